//! How a file's lines make deals: which of their groups count, and which lines belong together.

use itertools::{Itertools, iproduct};

use super::sample::is_most;
use super::selection::Selection;
use crate::cards::Suit;
use crate::game::{Game, MAX_HANDS};
use crate::records::lexicon::Lexicon;
use crate::records::raw::{CardToken, RawRecord};

/// So many values may stand round a row's cards, in one run with them.
const WIDEST_MARGINS: usize = 6;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Arrangement {
    pub selection: Selection,
    pub joining: Joining,
    /// Whether a deal's lines are parts of one list, as rows across FreeCell's columns are.
    pub joins_rows: bool,
    pub margins: Margins,
    /// Whether nothing follows the cards as a rule, so that one more word is a faulty card.
    pub ends_with_cards: bool,
}

/// How many values beside a row's cards are none, such as its number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Margins {
    pub before: usize,
    pub after: usize,
}

/// Where a deal ends.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumIs)]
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

    pub fn joined(&self, joining: Joining) -> Self {
        Self {
            joining,
            ..self.clone()
        }
    }

    /// The ways to join these lines by their cards alone.
    pub fn guesses(&self, lines: &[RawRecord], lexicon: &Lexicon, own: Option<&Game>) -> Vec<Self> {
        let suit = |token: &CardToken| lexicon.faces()?.face(*token.try_as_card_ref()?).suit();
        let lists = lines.iter().filter(|line| line.size() > 1);
        let is_one_suit =
            |line: &&RawRecord| matches!(line.tokens().map(suit).all_equal_value(), Ok(Some(_)));
        // A typed diagram has a line a suit. Those add up to a deck too, but to no deal.
        let is_diagram = lists.take(Suit::ALL.len()).filter(is_one_suit).count() == Suit::ALL.len();
        // With a card a line, a deal has as many lines as some deck has cards.
        let games = Game::all_built_in_of_any_deck().iter().chain(own);
        let games = games.filter(|_| is_card_a_line(lines));
        let counts = (2..=MAX_HANDS).chain(games.map(|game| game.deck().len()));
        let counted = counts.unique().map(Joining::Counted);
        let joinings = counted.chain([Joining::Blocks]);
        let way = |(joins_rows, joining)| Self {
            joins_rows,
            ..self.joined(joining)
        };
        let ways = iproduct!([false, true], joinings).map(way);
        ways.filter(|way| !(way.joins_rows && is_diagram)).collect()
    }

    /// This with each choice of margins, the narrowest first.
    pub fn with_margins(&self) -> impl Iterator<Item = Self> {
        let of_width = |width| (0..=width).map(move |after| (width - after, after));
        let all = (1..=WIDEST_MARGINS).flat_map(of_width);
        all.map(|(before, after)| Self {
            margins: Margins { before, after },
            ..self.clone()
        })
    }

    /// Drops the margins from a deal.
    pub fn cut_margins(&self, deal: &mut RawRecord) {
        for _ in 0..self.margins.before {
            drop_value(deal, |_| 0);
        }
        for _ in 0..self.margins.after {
            drop_value(deal, |length| length.saturating_sub(1));
        }
    }
}

pub fn is_card_a_line(lines: &[RawRecord]) -> bool {
    lines.iter().all(|line| line.size() <= 1)
}

/// `end` gives the first place of so many, or the last. A group of that value alone goes with it,
/// unless the deal has no other.
fn drop_value(deal: &mut RawRecord, end: fn(usize) -> usize) {
    let groups = deal.groups.len();
    match deal.groups.get_mut(end(groups)) {
        Some(group) if group.tokens.len() > 1 => {
            group.bytes -= group.bytes / group.tokens.len();
            group.tokens.remove(end(group.tokens.len()));
        }
        Some(_) if groups > 1 => _ = deal.groups.remove(end(groups)),
        _ => {}
    }
}
