//! A question that is followed through a deal. Its odds are those of a setup in which the cards that
//! have been seen are given.

use std::iter::zip;

use itertools::Itertools;

use crate::cards::Card;
use crate::condition::measure::{JOKER_BITS, bits_of};
use crate::condition::{Condition, Finder, Matches, Script, Search};
use crate::counting::{
    BOARD_CARDS, Budget, CountError, HOLE_CARDS, MOST_PLAYERS, Mean, Showdown, all_holdings,
    count_ways, means_after_next_card,
};
use crate::dealing::{DealNumber, Setup};
use crate::game::{Figure, HandOrPart, Role};
use crate::text::{Message, message};

/// How many deals stand in for a count that is not quick: for the odds, and for those after each card.
const SAMPLE_SIZE: usize = 50_000;
const SAMPLE_SIZE_A_CARD: usize = 3000;
const LEAST_SAMPLE_SIZE: usize = 32;

#[derive(Debug, Clone)]
pub enum Question {
    /// Each player's share of it.
    Pot,
    /// A condition is a figure that is 0 or 1.
    Figure(Figure),
}

impl Question {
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
    let size_of = |hand| setup.hand_size(hand);
    (2..=MOST_PLAYERS).contains(&game.players().count())
        && game.players().all(|player| size_of(player) == HOLE_CARDS)
        && game.hands_with(Role::Open).map(size_of).sum::<usize>() == BOARD_CARDS
        && !game.faces().are_named()
        && setup.deck().iter().all_unique()
        && bits_of(setup.deck()) & JOKER_BITS == 0
}

/// A question, compiled for one setup.
pub struct Watch {
    pub question: Question,
    /// One for each player, or a single one if the question names its hands.
    pub rows: Vec<WatchedRow>,
    pub unit: Unit,
    pub warning: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    /// Or a share of the pot.
    Chance,
    Amount,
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
            unit: Unit::Chance,
            warning: None,
        };
        let Question::Figure(figure) = &watch.question else {
            if !has_pot(setup) {
                return Err(message!(NoPot));
            }
            let is_open = |section: &&HandOrPart| game.hands()[section.hand].role == Role::Open;
            let row_of = |player| WatchedRow {
                player: Some(player),
                sections: sections.iter().filter(is_open).copied().collect(),
                figure: None,
            };
            watch.rows.extend(game.players().map(row_of));
            return Ok(watch);
        };
        let script_of =
            |player| Script::of_figure(figure, setup, player).map_err(|error| error.message);
        let usual = Script::for_setup(setup).own_hand;
        let script = script_of(usual)?;
        let players = game.players().filter(|&player| setup.hand_size(player) > 0);
        let is_for_each = script.has_own_hand || game.lone_hand().is_some();
        let players = players.filter(|_| is_for_each).map(Some);
        watch.warning = script.warnings.first().cloned();
        for player in players.pad_using(1, |_| None) {
            let script = script_of(player.unwrap_or(usual))?;
            let condition = script.condition();
            // `wins` measures its own hand first, and then the rivals.
            let nodes = condition.0.nodes.iter();
            let own = nodes.flat_map(|node| node.measured().into_iter().take(1).flatten());
            if !script.is_yes_or_no() {
                watch.unit = Unit::Amount;
            }
            watch.rows.push(WatchedRow {
                player,
                sections: own.unique().map(|&section| sections[section]).collect(),
                figure: Some(condition),
            });
        }
        Ok(watch)
    }

    /// One for each row.
    pub fn means(&self, setup: &Setup) -> Result<Vec<Mean>, Message> {
        let mut effort = self.effort(SAMPLE_SIZE, self.rows.len());
        let figures = self.rows.iter().filter_map(|row| row.figure.as_ref());
        match self.question {
            Question::Pot => effort.shares(setup),
            Question::Figure(_) => figures.map(|figure| effort.mean(setup, figure)).collect(),
        }
    }

    /// What each card of the pool would make of a row's mean, if it went to this section next.
    pub fn means_after(
        &self,
        setup: &Setup,
        row: usize,
        to: HandOrPart,
    ) -> Result<Vec<(Card, Mean)>, Message> {
        let cards = setup.pool().iter().sorted();
        let copies = cards.dedup_with_count().collect_vec();
        let mut effort = self.effort(SAMPLE_SIZE_A_CARD, copies.len());
        let figure = self.rows[row].figure.as_ref();
        let section = setup.game().sections_of(to).start;
        let at_once = |figure| means_after_next_card(setup, figure, section, &mut effort.budget);
        if let Some(means) = figure.and_then(at_once) {
            return Ok(means);
        }
        let mut means = Vec::new();
        for (count, &card) in copies {
            let after = setup.give_all([(to, card)])?;
            let mean = match figure {
                Some(figure) => effort.mean(&after, figure)?,
                None => effort.shares(&after)?.swap_remove(row),
            };
            means.extend(std::iter::repeat_n((card, mean), count));
        }
        Ok(means)
    }

    /// For so many means. A long question gets smaller samples, since other work waits behind it.
    fn effort(&self, sample_size: usize, means: usize) -> Effort {
        let (budget, most) = match &self.rows[0].figure {
            Some(figure) => (Budget::QUICK, Budget::QUICK.cases_of(figure) / means),
            None => (Budget::INSTANT, sample_size),
        };
        let sample_size = most.clamp(LEAST_SAMPLE_SIZE, sample_size);
        Effort {
            budget,
            sample_size,
        }
    }
}

/// What one step's odds may take.
struct Effort {
    budget: Budget,
    sample_size: usize,
}

impl Effort {
    fn mean(&mut self, setup: &Setup, figure: &Condition) -> Result<Mean, Message> {
        match count_ways(setup, figure, &mut self.budget) {
            Err(CountError::TooLarge) => {}
            counted => return Ok(Mean::exact(counted?.mean())),
        }
        let mut found = Matches::default();
        Search::new(setup, figure).all(DealNumber::FIRST, self.sample_size as u64, &mut found);
        if let Some((_, error)) = found.fault {
            return Err(CountError::Arithmetic(error).into());
        }
        let once_each = found.figures.iter().map(|&value| (value, 1));
        Ok(Mean::sampled(&once_each.collect_vec(), 1))
    }

    /// A player whose cards are not given may hold any.
    fn shares(&mut self, setup: &Setup) -> Result<Vec<Mean>, Message> {
        let pool = bits_of(setup.pool());
        let mut showdown = Showdown {
            ranges: Vec::new(),
            board: 0,
            deck: pool,
        };
        for (hand, given) in zip(setup.game().hands(), setup.given().hands().map(bits_of)) {
            if hand.is_player() {
                let holdings = all_holdings().filter(|holding| holding & !pool == given);
                showdown.ranges.push(holdings.collect());
                showdown.deck |= given;
            } else if hand.role == Role::Open {
                showdown.board |= given;
            }
        }
        let shares = showdown.shares(&mut self.budget, self.sample_size);
        let shares = shares.ok_or_else(|| message!(NoPot))?;
        Ok(shares.into_iter().map(|share| share.equity).collect())
    }
}
