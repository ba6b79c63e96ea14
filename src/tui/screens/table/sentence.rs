//! What is happening, in words. Every index named is where its card lies in that phase.

use ratatui::text::Span;

use super::TableScreen;
use crate::cards::{Card, CardCounts};
use crate::dealing::{Method, Outcome, Step, Table};
use crate::i18n::{Text, say, span};
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::sentence::{Sentence, key_cap};

/// The landlord's keys are the digits.
const MOST_LANDLORD_KEYS: usize = 9;

pub fn of(screen: &TableScreen, palette: &Palette) -> Sentence {
    match screen.now() {
        Some((step, moment)) => of_step(screen, step, moment.phase(), palette),
        None if screen.is_over() => of_finished_deal(screen.table(), palette),
        None => {
            let method = palette
                .look
                .language
                .method_named(screen.table().setup().options().method);
            Sentence::default()
                .then_keys(Text::Welcome, palette)
                .new_line()
                .then(&method, palette.quiet)
        }
    }
}

fn of_step(screen: &TableScreen, step: &Step, phase: Phase, palette: &Palette) -> Sentence {
    let table = screen.table();
    let language = palette.look.language;
    let tone = if phase == Phase::Miss {
        Tone::Marked
    } else {
        Tone::Picked
    };
    let hands = table.setup().game().hands();
    let value = |slot: &str| match slot {
        "card" => screen.tile_of(step).chip(tone, palette),
        "other" => {
            Tile::Card(step.swap.map_or(step.card, |swap| swap.card)).chip(Tone::Partner, palette)
        }
        "index" => Span::raw(step.index.to_string()),
        "partner" => Span::raw(step.resting_index().to_string()),
        "range" => Span::raw(span(step.choices.clone().unwrap_or_default())),
        "live" => Span::raw(span(table.live())),
        _ => Span::raw(
            step.hand()
                .map_or_else(String::new, |hand| language.name(hands[hand].name())),
        ),
    };
    let (main, aside) = clauses(screen, step, phase);
    let sentence = Sentence::default().then_filled(language.text(main), palette.strong, value);
    match aside {
        Some(aside) => sentence.then(" ", palette.quiet).then_filled(
            language.text(aside),
            palette.quiet,
            value,
        ),
        None => sentence,
    }
}

/// What the phase does, and a quieter remark on it.
fn clauses(screen: &TableScreen, step: &Step, phase: Phase) -> (Text, Option<Text>) {
    let table = screen.table();
    let method = table.setup().options().method;
    let has_moved = step.resting_index() != step.index;
    let is_shuffle = step.outcome == Outcome::Shuffled;
    match phase {
        Phase::Pick => {
            let picked = if table.last_was_chosen() {
                Text::SayChose
            } else {
                Text::SayPicked
            };
            let next = step.swap.map(|_| match method {
                _ if !has_moved => Text::SayNextItself,
                Method::NaiveSwap => Text::SayNextPlace,
                Method::SwapToFront => Text::SayNextFirst,
                _ => Text::SayNextLast,
            });
            (picked, next)
        }
        Phase::Swap if has_moved => (Text::SaySwap, is_shuffle.then_some(Text::SayNothingDealt)),
        Phase::Swap => (
            Text::SaySwapItself,
            is_shuffle.then_some(Text::SayNothingDealt),
        ),
        Phase::Shrink if step.choices.is_none() => (Text::SayNoPick, None),
        Phase::Shrink if method == Method::Retry => (Text::SayMark, None),
        Phase::Shrink if table.live().is_empty() => (Text::SayShrinkEmpty, Some(Text::SayOutside)),
        Phase::Shrink => (Text::SayShrink, Some(Text::SayOutside)),
        Phase::Miss => (Text::SayMiss, Some(Text::SayWasted)),
        Phase::HandOver | Phase::HandBack | Phase::Grow => {
            let is_face_down = screen.tile_of(step) == Tile::Back;
            let goes = if is_face_down {
                Text::SayHandOverFaceDown
            } else {
                Text::SayHandOver
            };
            (goes, has_moved.then_some(Text::SayTookItsPlace))
        }
    }
}

/// The check trusts nothing but the cards that the hands and the pool hold.
fn of_finished_deal(table: &Table, palette: &Palette) -> Sentence {
    let language = palette.look.language;
    let setup = table.setup();
    let held: Vec<&Card> = table.received().iter().flatten().collect();
    let undealt = (0..table.pool().len()).filter(|&index| !table.is_dealt(index));
    let rest: Vec<&Card> = undealt.map(|index| &table.pool()[index]).collect();
    let found = CardCounts::of(held.iter().chain(&rest).copied());
    let deck = CardCounts::of(setup.deck());
    let doubled = found.beyond(&deck);
    let missing = deck.beyond(&found);
    let check = if doubled + missing > 0 {
        Sentence::of(
            &say!(language, CheckFailed, doubled = doubled, missing = missing),
            palette.bad,
        )
    } else if rest.is_empty() {
        Sentence::of(&say!(language, CheckAll, count = held.len()), palette.good)
    } else {
        Sentence::of(
            &say!(language, CheckSome, count = held.len(), rest = rest.len()),
            palette.good,
        )
    };
    let sentence = check.new_line();
    if setup.game().bottom().is_some() && setup.landlord().is_none() {
        let players = setup.game().players().count().min(MOST_LANDLORD_KEYS);
        let keys: Vec<String> = (1..=players).map(|player| player.to_string()).collect();
        let caps = |_: &str| key_cap(&keys.join(" "), palette);
        sentence.then_filled(language.text(Text::NextLandlord), palette.strong, caps)
    } else if table.is_altered() {
        sentence.then_keys(Text::NextAltered, palette)
    } else {
        sentence.then_keys(Text::NextReshuffle, palette)
    }
}
