//! A question that is followed through a deal. Its odds are those of a setup in which the cards that
//! have been seen are given.

use itertools::Itertools;

use crate::cards::{Card, CardCounts};
use crate::condition::measure::{Cards, SUITED_BITS, bits_of, card_bit};
use crate::condition::{Condition, Finder, Matches, Script, Search, figures_of};
use crate::counting::{
    BOARD_CARDS, Budget, CountError, HOLE_CARDS, MOST_PLAYERS, Mean, Showdown, all_holdings,
    count_ways, means_after_next_card,
};
use crate::dealing::{DealNumber, Setup};
use crate::game::{Figure, HandOrPart, Role};
use crate::text::{Message, message};

/// How many deals stand in for a count that is not quick: for the odds, and for those after each card.
const SAMPLE_SIZE: usize = 100_000;
const SAMPLE_SIZE_A_CARD: usize = 5000;

#[derive(Debug, Clone)]
pub enum Question {
    /// Each player's share of it.
    Pot,
    /// A condition is a figure that is 0 or 1.
    Figure(Figure),
}

impl Question {
    /// Those that the game offers.
    pub fn all_of(setup: &Setup) -> Vec<Self> {
        let amounts = figures_of(setup.game())
            .into_iter()
            .filter(|figure| figure.is_amount);
        Self::usual(setup)
            .into_iter()
            .chain(amounts.map(Self::Figure))
            .collect()
    }

    /// The one that is watched unasked.
    pub fn usual(setup: &Setup) -> Option<Self> {
        has_pot(setup).then_some(Self::Pot)
    }

    /// As a game's file would have it, in English.
    pub fn name(&self) -> &str {
        match self {
            Self::Pot => "share of the pot",
            Self::Figure(figure) => &figure.name,
        }
    }
}

/// Whether it is dealt like hold'em: two cards each and five open ones, from one pack without jokers.
pub fn has_pot(setup: &Setup) -> bool {
    let game = setup.game();
    let open = game
        .hands()
        .iter()
        .positions(|hand| hand.role == Role::Open);
    let is_suited = |&card: &Card| card_bit(card) & SUITED_BITS != 0;
    (2..=MOST_PLAYERS).contains(&game.players().count())
        && game
            .players()
            .all(|player| setup.hand_size(player) == HOLE_CARDS)
        && open.map(|hand| setup.hand_size(hand)).sum::<usize>() == BOARD_CARDS
        && !game.faces().are_named()
        && setup.deck().iter().all(is_suited)
        && setup.deck().iter().all_unique()
}

/// A question, compiled for one setup.
pub struct Watch {
    pub question: Question,
    /// One for each player, or a single one if the question names its hands.
    pub rows: Vec<WatchedRow>,
    /// Whether its means are chances or shares.
    pub is_chance: bool,
    pub warning: Option<Message>,
}

pub struct WatchedRow {
    pub player: Option<usize>,
    /// The hands and parts whose next card may help.
    pub sections: Vec<HandOrPart>,
    /// `None` for the pot.
    figure: Option<Condition>,
}

impl Watch {
    pub fn new(question: Question, setup: &Setup) -> Result<Self, Message> {
        let game = setup.game();
        let sections = game.sections();
        let mut watch = Self {
            question,
            rows: Vec::new(),
            is_chance: true,
            warning: None,
        };
        let Question::Figure(figure) = &watch.question else {
            let is_open = |section: &&HandOrPart| game.hands()[section.hand].role == Role::Open;
            let row_of = |player| WatchedRow {
                player: Some(player),
                sections: sections.iter().filter(is_open).copied().collect(),
                figure: None,
            };
            watch.rows.extend(game.players().map(row_of));
            return has_pot(setup)
                .then_some(watch)
                .ok_or_else(|| message!(NoPot));
        };
        let script_of =
            |player| Script::of_figure(figure, setup, player).map_err(|error| error.message);
        let usual = Script::for_setup(setup).own_hand;
        let script = script_of(usual)?;
        let players = game.players().filter(|&player| setup.hand_size(player) > 0);
        let mut players = players
            .filter(|_| script.has_own_hand)
            .map(Some)
            .collect_vec();
        if players.is_empty() {
            players.push(None);
        }
        watch.warning = script.warnings.first().cloned();
        for player in players {
            let script = script_of(player.unwrap_or(usual))?;
            let condition = script.condition();
            // A showdown measures its own hand first, and then the rivals.
            let measured = condition
                .0
                .nodes
                .iter()
                .filter_map(|node| node.measured().first().copied());
            watch.is_chance &= script.is_yes_or_no();
            watch.rows.push(WatchedRow {
                player,
                sections: measured
                    .flatten()
                    .unique()
                    .map(|&section| sections[section])
                    .collect(),
                figure: Some(condition),
            });
        }
        Ok(watch)
    }

    /// One for each row.
    pub fn means(&self, setup: &Setup) -> Result<Vec<Mean>, Message> {
        let mut budget = Budget::QUICK;
        let figures = self.rows.iter().filter_map(|row| row.figure.as_ref());
        match self.question {
            Question::Pot => shares(setup, &mut budget, SAMPLE_SIZE),
            Question::Figure(_) => figures
                .map(|figure| mean(setup, figure, &mut budget, SAMPLE_SIZE))
                .collect(),
        }
    }

    /// What each card of the pool would make of a row's mean, if it went to this section next.
    pub fn means_after(
        &self,
        setup: &Setup,
        row: usize,
        to: HandOrPart,
    ) -> Result<Vec<(Card, Mean)>, Message> {
        let mut budget = Budget::QUICK;
        let figure = self.rows[row].figure.as_ref();
        let section = setup.game().sections_of(to).start;
        let at_once =
            figure.and_then(|figure| means_after_next_card(setup, figure, section, &mut budget));
        if let Some(means) = at_once {
            return Ok(means);
        }
        let mut means = Vec::new();
        let copies = CardCounts::of(setup.pool());
        for &card in setup.pool().iter().unique() {
            let after = setup.give_all([(to, card)])?;
            let mean = match figure {
                Some(figure) => mean(&after, figure, &mut budget, SAMPLE_SIZE_A_CARD)?,
                None => shares(&after, &mut budget, SAMPLE_SIZE_A_CARD)?.swap_remove(row),
            };
            means.extend(std::iter::repeat_n((card, mean), copies.get(card)));
        }
        Ok(means)
    }
}

fn mean(
    setup: &Setup,
    figure: &Condition,
    budget: &mut Budget,
    sample_size: usize,
) -> Result<Mean, Message> {
    match count_ways(setup, figure, budget) {
        Err(CountError::TooLarge) => {}
        counted => return Ok(Mean::exact(counted?.mean())),
    }
    let mut found = Matches::default();
    Search::new(setup, figure).all(DealNumber::FIRST, sample_size as u64, &mut found);
    if let Some((_, error)) = found.fault {
        return Err(CountError::Arithmetic(error).into());
    }
    let counts = found.figures.into_iter().sorted().dedup_with_count();
    Ok(Mean::sampled(
        &counts
            .map(|(count, value)| (value, count as u64))
            .collect_vec(),
        1,
    ))
}

/// A player whose cards are not given may hold any.
fn shares(setup: &Setup, budget: &mut Budget, sample_size: usize) -> Result<Vec<Mean>, Message> {
    let pool = bits_of(setup.pool());
    let mut showdown = Showdown {
        ranges: Vec::new(),
        board: 0,
        deck: pool,
    };
    for (hand, given) in setup
        .game()
        .hands()
        .iter()
        .zip(setup.given().hands().map(bits_of))
    {
        if hand.is_player() {
            let is_possible =
                |holding: &Cards| holding & given == given && holding & !(given | pool) == 0;
            showdown
                .ranges
                .push(all_holdings().filter(is_possible).collect());
            showdown.deck |= given;
        } else if hand.role == Role::Open {
            showdown.board |= given;
        }
    }
    let shares = showdown
        .shares(budget, sample_size)
        .ok_or_else(|| message!(NoPot))?;
    Ok(shares.into_iter().map(|share| share.equity).collect())
}
