//! The answer to one question: in a sample, with the interval that this allows, or exactly.

use itertools::Itertools;

use super::histogram::{exact_histogram, histograms};
use super::{Spelling, SuitStyle};
use crate::dealing::Setup;
use crate::game::Layout;
use crate::i18n::{Language, say};
use crate::render::DisplayOptions;
use crate::render::words::odds::{exact_mean, exact_odds, sampled_odds};
use crate::run::{Answer, Plan};

/// The figures come first, since a condition beside them only says which deals they are of.
pub fn odds_text(answer: &Answer, display: DisplayOptions) -> String {
    let language = display.language;
    let Plan { setup, script, .. } = &answer.plan;
    let figures = figures(answer, language);
    let mut lines = match &answer.sample {
        _ if script.has_condition() => odds_of_condition(answer, language),
        Some(summary) => vec![say!(language, OddsTried, tried = summary.tried)],
        None => Vec::new(),
    };
    if script.has_condition() && !figures.is_empty() {
        lines.insert(0, say!(language, OddsAmongKept));
    }
    lines.extend(what_is_dealt([setup], display));
    if script.has_own_hand {
        let hand = language.hand(setup.game(), script.own_hand);
        lines.push(say!(language, AskedOwnHand, hand));
    }
    let players = setup.game().players().count();
    if script.has_showdown && players > 2 && setup.game().allowed_players().is_some() {
        lines.push(say!(language, AskedShowdown, players));
    }
    figures + &lines.join("\n") + "\n"
}

/// Whatever was counted comes after all that was sampled.
fn figures(answer: &Answer, language: Language) -> String {
    let counted = answer.figures().filter_map(|figure| figure.exact);
    let Some(summary) = &answer.sample else {
        return counted
            .map(|figure| exact_histogram(figure, language))
            .collect();
    };
    let means = counted.map(|figure| language.message(&exact_mean(figure)) + "\n");
    let sampled = (summary.kept > 0).then(|| histograms(&summary.measurements, language));
    sampled.into_iter().chain(means).collect()
}

fn odds_of_condition(answer: &Answer, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(summary) = &answer.sample {
        lines.push(language.message(&sampled_odds(summary)));
        if summary.has_enough && summary.estimate().share.is_some() {
            lines.push(say!(language, OddsLastLeftOut));
        }
        if summary.kept == 0 && answer.plan.script.names_cards && !answer.is_impossible() {
            lines.push(say!(language, TryGive));
        }
    }
    let exact = answer.exact.iter().map(|exact| exact_odds(&exact.share));
    lines.extend(exact.map(|odds| language.message(&odds)));
    lines
}

/// The game, its deck and its players, and then any given cards. Several setups differ only in the
/// size of their one hand.
pub fn what_is_dealt<'a>(
    setups: impl IntoIterator<Item = &'a Setup>,
    display: DisplayOptions,
) -> Vec<String> {
    let language = display.language;
    let setups = setups.into_iter().collect_vec();
    let setup = setups[0];
    let game = setup.game();
    let cards = setup.deck().len();
    let deck = match game.deck().len() {
        whole if whole > cards => say!(language, AskedCut, cards, whole),
        _ => say!(language, AskedCards, cards),
    };
    let players = game.players().count();
    let hands = match game.lone_hand() {
        Some(_) if setups.len() > 1 => say!(language, AskedOneHand),
        Some(_) => say!(language, AskedHand, size = setup.hand_size(0)),
        None if game.layout() == Layout::Columns => say!(language, AskedColumns, players),
        None => say!(language, AskedPlayers, players),
    };
    let name = language.name(game.name());
    let mut lines = vec![say!(language, AskedGame, name, deck, hands)];
    let spelling = Spelling::plain(display, SuitStyle::default());
    for (receiver, cards) in setup.gifts() {
        let hand = language.name(game.name_of(receiver));
        let cards = spelling.cards(game.faces(), &cards);
        lines.push(say!(language, AskedGiven, hand, cards));
    }
    if let Some(landlord) = setup.landlord() {
        let hand = language.hand(game, landlord.hand);
        lines.push(say!(
            language,
            AskedLandlord,
            hand,
            taker = language.taker(game)
        ));
    }
    lines
}
