//! How a file's lines make deals: which of their groups count, and which lines belong together.

use itertools::{Itertools, iproduct};

use super::sample::is_most;
use super::selection::Selection;
use crate::cards::{Faces, Suit};
use crate::game::MAX_HANDS;
use crate::records::raw::{CardToken, RawRecord};

/// So many values may stand round a row's cards, in one run with them.
const WIDEST_MARGINS: usize = 6;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Arrangement {
    pub selection: Selection,
    pub joining: Joining,
    /// Whether joined lines are parts of one list, as rows across FreeCell's columns are, and no hands.
    pub joins_rows: bool,
    /// How many values before a row's cards are none, such as its number, and how many after them.
    pub margins: [usize; 2],
    /// Whether nothing follows the cards as a rule, so that one more word is a faulty card.
    pub ends_with_cards: bool,
}

/// Where a deal ends.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Joining {
    /// With its line.
    #[default]
    Single,
    /// Where a title comes again. A line without one goes on with the hand above.
    Titles,
    /// At a line without cards.
    Blocks,
    /// After so many lines.
    Counted(usize),
}

impl Arrangement {
    /// A deal a line. `lines` have only the selected groups.
    pub fn of(selection: Selection, lines: &[RawRecord]) -> Self {
        let with_cards = lines.iter().filter(|line| !line.groups.is_empty()).count();
        let groups = lines.iter().flat_map(|line| &line.groups);
        let mut after = groups.map(|group| &group.words_after).collect_vec();
        after.retain(|words| !words.is_empty());
        Self {
            selection,
            ends_with_cards: !is_most(after.len(), with_cards) && after.iter().all_unique(),
            ..Self::default()
        }
    }

    pub fn joined(&self, joining: Joining, joins_rows: bool) -> Self {
        Self {
            joining,
            joins_rows,
            ..self.clone()
        }
    }

    /// The ways to join these lines by their cards alone.
    pub fn guesses(&self, lines: &[RawRecord]) -> Vec<Self> {
        let suit = |token: &CardToken| match token {
            &CardToken::Card(card) => Faces::French.face(card).suit(),
            _ => None,
        };
        let lists = lines.iter().filter(|line| line.size() > 1);
        let is_one_suit =
            |line: &&RawRecord| matches!(line.tokens().map(suit).all_equal_value(), Ok(Some(_)));
        // A typed diagram has a line a suit. Those add up to a deck too, but to no deal.
        let is_diagram = lists.take(Suit::ALL.len()).filter(is_one_suit).count() == Suit::ALL.len();
        let counted = (2..=MAX_HANDS).map(Joining::Counted);
        let ways = iproduct!([false, true], counted.chain([Joining::Blocks]))
            .filter(|&(joins_rows, _)| !(joins_rows && is_diagram));
        ways.map(|(joins_rows, joining)| self.joined(joining, joins_rows))
            .collect()
    }

    /// This with each choice of margins, the narrowest first.
    pub fn with_margins(&self) -> impl Iterator<Item = Self> {
        let of_count = |count| (0..=count).map(move |after| [count - after, after]);
        let all = (1..=WIDEST_MARGINS).flat_map(of_count);
        all.map(|margins| Self {
            margins,
            ..self.clone()
        })
    }

    pub fn is_counted(&self) -> bool {
        matches!(self.joining, Joining::Counted(_))
    }

    /// Drops the margins from a deal. A group that is left with nothing was one of them.
    pub fn cut_margins(&self, deal: &mut RawRecord) {
        let [before, after] = self.margins;
        for step in 0..(before + after).min(deal.size()) {
            let last = |length: usize| length.saturating_sub(1);
            let end = |length| if step < before { 0 } else { last(length) };
            let place = end(deal.groups.len());
            match deal.groups.get_mut(place) {
                Some(group) if group.tokens.len() > 1 => {
                    group.bytes -= group.bytes / group.tokens.len();
                    group.tokens.remove(end(group.tokens.len()));
                }
                Some(_) => _ = deal.groups.remove(place),
                None => {}
            }
        }
    }
}
