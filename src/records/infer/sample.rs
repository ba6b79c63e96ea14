//! A file's first deals, and the shapes that they could have in a given game.

use itertools::Itertools;
use strum::VariantArray;

use crate::cards::Card;
use crate::dealing::Pattern;
use crate::game::{Game, MAX_CARDS};
use crate::records::judge::{
    DealShape, Distance, Margins, NEAR_MISS, Numbering, RankScale, numbers_in,
};
use crate::records::raw::{CardToken, RawRecord};

/// How many values may stand before a whole deck, or after it, in one run with it.
pub const WIDEST_MARGIN: usize = 6;

pub fn is_most(part: usize, all: usize) -> bool {
    2 * part > all
}

pub struct DealSample<'a> {
    pub all: &'a [RawRecord],
    /// Those that have some cards.
    pub records: Vec<&'a RawRecord>,
    /// The first record whose number of cards is the commonest.
    pub typical: Option<&'a RawRecord>,
}

impl<'a> DealSample<'a> {
    pub fn new(all: &'a [RawRecord]) -> Self {
        let records: Vec<&RawRecord> = all.iter().filter(|record| record.size() > 0).collect();
        let sizes: Vec<usize> = records.iter().map(|record| record.size()).collect();
        let alike = |size: usize| sizes.iter().filter(|&&other| other == size).count();
        let ranked = records.iter().zip(&sizes).rev();
        let commonest = ranked.max_by_key(|&(_, &size)| (alike(size), size));
        let typical = commonest.map(|(&record, _)| record);
        Self {
            all,
            records,
            typical,
        }
    }

    /// How many of the records this holds for.
    pub fn count(&self, test: impl Fn(&RawRecord) -> bool) -> usize {
        self.records.iter().filter(|record| test(record)).count()
    }

    pub fn is_single(&self) -> bool {
        self.records.len() == 1
    }

    /// Whether most have the right hands of the deck's cards, doubled or not.
    pub fn mostly_fits(&self, shape: &DealShape) -> bool {
        let fitting = self.count(|record| shape.distance(record).shape == 0);
        is_most(fitting, self.records.len())
    }

    pub fn is_mostly_sound(&self, shape: &DealShape) -> bool {
        is_most(self.exact_fits(shape), self.records.len())
    }

    /// How many are faultless deals of this shape.
    pub fn exact_fits(&self, shape: &DealShape) -> usize {
        self.count(|record| shape.distance(record) == Distance::NONE)
    }

    /// The game's shape under each numbering, and with any margins, that the tokens may have.
    pub fn shapes(&self, game: &Game, cards: usize, pattern: Option<Pattern>) -> Vec<DealShape> {
        let shape = |numbering| DealShape::new(game, cards, pattern, numbering);
        let Some(typical) = self.typical else {
            return vec![shape(Numbering::Names)];
        };
        let numberings = self.numberings(typical, game, cards);
        let mut shapes: Vec<DealShape> = numberings.into_iter().map(shape).collect();
        let surplus = typical.size().saturating_sub(cards);
        // Only several records alike can show that some values are no cards.
        if typical.groups.len() != 1 || !(1..=WIDEST_MARGIN).contains(&surplus) || self.is_single()
        {
            return shapes;
        }
        for mut shape in shapes.clone() {
            for margins in Margins::all_of(surplus) {
                shape.margins = margins;
                let fits = self.is_mostly_sound(&shape);
                if fits && shape.numbering.has_suits() && !self.could_be_larger_deck() {
                    shapes.push(shape.clone());
                }
            }
        }
        shapes
    }

    /// Whether every record has the same numbers once each, and all could be cards.
    fn could_be_larger_deck(&self) -> bool {
        let all = numbers_in(self.records.iter().copied());
        let has_all_once = |record: &&RawRecord| {
            numbers_in([*record]).len() == record.size() && record.size() == all.len()
        };
        self.records.iter().all(has_all_once)
            && all.iter().all(|&number| number <= MAX_CARDS as u64)
    }

    fn numberings(&self, typical: &RawRecord, game: &Game, cards: usize) -> Vec<Numbering> {
        let deck = &game.deck()[..cards];
        let is_numeric =
            |token: &&CardToken| matches!(token, CardToken::Number(_) | CardToken::Rank(_));
        let is_sure = |token: &&CardToken| token.has_suit() || matches!(token, CardToken::Named(_));
        if typical.tokens().filter(is_sure).count() >= typical.tokens().filter(is_numeric).count() {
            return vec![Numbering::Names];
        }
        // Twins may share a number, or have one each.
        let faces = deck.iter().unique().count();
        let mut lengths = vec![faces, deck.len()];
        lengths.dedup();
        let mut numberings = Vec::new();
        for &length in &lengths {
            let from = |first: u64| in_deck_order((first..).take(length).collect(), game, deck);
            numberings.extend([from(0), from(1)]);
        }
        if !game.faces().are_named() {
            numberings.extend(RankScale::VARIANTS.iter().copied().map(Numbering::Ranks));
        }

        // Any other numbers count if they recur. In a lone record, a few odd ones are faults.
        let used: Vec<u64> = numbers_in([typical]).into_iter().collect();
        let are_meant = if self.is_single() {
            let odd = used.iter().filter(|&&number| number > used.len() as u64);
            odd.count() > NEAR_MISS
        } else {
            self.count(|record| numbers_in([record]).iter().eq(&used)) > 1
        };
        if lengths.contains(&used.len()) && are_meant {
            numberings.push(in_deck_order(used, game, deck));
        }
        numberings
    }
}

/// `numbers` has one for each card of the deck, or one for each face.
fn in_deck_order(numbers: Vec<u64>, game: &Game, deck: &[Card]) -> Numbering {
    if numbers.len() == deck.len() || !game.faces().are_named() {
        return Numbering::InDeckOrder(numbers);
    }
    // French twins come pack after pack, but named ones stand together.
    let known = deck.iter().take_while(|card| card.id() < numbers.len());
    let mut in_order: Vec<u64> = Vec::new();
    for number in known.map(|card| numbers[card.id()]) {
        // The list starts again where the deck has copies of all of it.
        if in_order.last() > Some(&number) {
            break;
        }
        in_order.push(number);
    }
    Numbering::InDeckOrder(in_order)
}
