//! A file's first deals, as one lexicon and one arrangement have them.

use itertools::Itertools;

use crate::dealing::Pattern;
use crate::records::hints::ReadHints;
use crate::records::judge::DealShape;
use crate::records::lexicon::Lexicon;
use crate::records::raw::{CardToken, RawRecord};

/// So many deals settle a game.
pub const SAMPLE_DEALS: usize = 32;

/// So many numbers or names are not alike in several records by chance.
pub const CONVINCING_CARDS: usize = 20;

pub fn is_most(part: usize, all: usize) -> bool {
    2 * part > all
}

#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub deals: &'a [RawRecord],
    /// The first of those whose size is the commonest. Among equals, it is no short one, and
    /// not one that is mostly faults.
    pub typical: &'a RawRecord,
    pub lexicon: &'a Lexicon,
    pub hints: &'a ReadHints,
}

impl<'a> Sample<'a> {
    /// `None` if no deal has cards.
    pub fn of(deals: &'a [RawRecord], lexicon: &'a Lexicon, hints: &'a ReadHints) -> Option<Self> {
        let alike = deals.iter().counts_by(RawRecord::size);
        let with_cards = deals.iter().rev().filter(|deal| deal.size() > 0);
        let largest = alike.keys().copied().max()?;
        let known = |deal: &RawRecord| deal.tokens().filter(|token| token.is_known()).count();
        let is_clear = |deal: &RawRecord| 4 * known(deal) >= 3 * deal.size();
        let is_long = |deal: &RawRecord| 2 * deal.size() > largest;
        let merit = |deal: &&RawRecord| (alike[&deal.size()], is_long(deal), is_clear(deal));
        let typical = with_cards.max_by_key(merit)?;
        Some(Self {
            deals,
            typical,
            lexicon,
            hints,
        })
    }

    pub fn count(&self, test: impl Fn(&RawRecord) -> bool) -> usize {
        self.deals.iter().filter(|deal| test(deal)).count()
    }

    pub fn mostly(&self, test: impl Fn(&RawRecord) -> bool) -> bool {
        is_most(self.count(test), self.deals.len())
    }

    /// How many have no fault as deals of this shape.
    pub fn sound(&self, shape: &DealShape) -> usize {
        self.count(|deal| shape.cards_of(deal).problems.is_empty())
    }

    pub fn is_single(&self) -> bool {
        self.deals.len() == 1
    }

    pub fn is_one_list(&self) -> bool {
        self.typical.groups.len() == 1
    }

    /// Whether several deals differ, as shuffles do and a repeated date does not.
    pub fn is_dealt_again(&self) -> bool {
        self.count(|deal| deal.tokens().ne(self.typical.tokens())) > 0
    }

    /// Whether its cards are names or ranks, and no mere numbers.
    pub fn has_names(&self) -> bool {
        let is_name = |token: &CardToken| token.is_card() || token.is_rank();
        self.typical.tokens().any(is_name)
    }

    /// How many cards the deck has, as the user or the records state it.
    pub fn stated_cards(&self) -> Option<usize> {
        let is_of_a_game = self.typical.stated_game.is_some();
        // In a stranger's log, a key `cards` may mean anything.
        let stated = self.typical.stated_cards.filter(|_| is_of_a_game);
        self.hints.cards.or(stated)
    }

    pub fn stated_pattern(&self) -> Option<Pattern> {
        let origin = self.typical.provenance.origin.as_ref();
        self.hints.pattern.or(origin.map(|origin| origin.pattern))
    }
}
