//! Learns a deck that no game has, from records that all hold the same cards.

use std::slice;

use itertools::Itertools;

use super::sample::{CONVINCING_CARDS, Sample, is_most};
use crate::cards::{Art, Card, CardCounts, FACES, Faces, MAX_NAMES, NamedFace};
use crate::game::{Game, MAX_CARDS, MAX_HANDS};
use crate::records::hints::ReadHints;
use crate::records::judge::{DealShape, Distance, Numbering};
use crate::records::lexicon::Lexicon;
use crate::records::raw::titles::is_among;
use crate::records::raw::{BRIDGE_CARDS, CardGroup, CardToken, RawRecord};

/// A few cards may be alike by chance, as hands from a deck of few names are, so then nearly all
/// records must agree.
const PERCENT_IF_FEW: usize = 90;

/// A deck that is no further from a known one, as by one rank, may be that one with a fault.
const FEW_CARDS_OFF: usize = 4;

impl Sample<'_> {
    /// The deck that most deals hold, and for numbers the one that counts up: a shuffle that
    /// doubles cards leaves no two deals alike.
    pub fn learned_shapes(&self) -> Vec<DealShape> {
        let size = self.typical.size();
        let is_other_size = self.stated_cards().is_some_and(|cards| cards != size);
        let is_owned = self.is_one_list() && self.typical.groups[0].owner.is_some();
        let is_one_hand = is_owned && (self.is_single() || size < CONVINCING_CARDS);
        let is_too_large = size > MAX_CARDS || self.typical.groups.len() > MAX_HANDS;
        if self.hints.game.is_some() || is_other_size || is_one_hand || is_too_large {
            return Vec::new();
        }
        let counted = |first| (first..).take(size).map(CardToken::Number).collect_vec();
        let mut decks = vec![counted(0), counted(1)];
        decks.retain(|deck| self.typical.tokens().all(|token| deck.contains(token)));
        decks.extend(self.shared_cards());
        let shapes = decks.iter().filter_map(|deck| self.shape_of(deck));
        // Other cards in the place of a known deck's are faults, and the deals are judged as that
        // deck's.
        let extra_cards =
            |shape: &DealShape| self.near_deck(shape).map_or(0, |(_, off)| off.extra());
        shapes.filter(|shape| extra_cards(shape) == 0).collect()
    }

    /// The cards that most deals hold, sorted.
    fn shared_cards(&self) -> Option<Vec<CardToken>> {
        let sorted = |deal: &RawRecord| deal.tokens().sorted().cloned().collect_vec();
        let counts = self.deals.iter().counts_by(sorted);
        let (deck, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        let is_long = deck.len() >= CONVINCING_CARDS;
        let first = &self.typical.groups[0];
        if self.is_single() {
            let is_even = deck.iter().counts().values().all_equal();
            let is_called_so = deck.len() > 2 && first.is_called_cards();
            return (self.is_one_list() && is_even && (is_long || is_called_so)).then_some(deck);
        }
        let is_usual = is_most(count, self.deals.len()) && deck.len() == self.typical.size();
        let are_enough = is_long || 100 * count >= PERCENT_IF_FEW * self.deals.len();
        // A list that always holds the same cards is a deck by itself, and no hand beside others.
        let is_as_first =
            |list: &CardGroup| list.tokens.iter().sorted().eq(first.tokens.iter().sorted());
        let are_joined =
            !self.is_one_list() && self.count(|deal| is_as_first(&deal.groups[0])) >= count;
        Some(deck).filter(|_| is_usual && are_enough && !are_joined && self.is_dealt_again())
    }

    /// `None` if some token is no card, or if the names are too many.
    fn shape_of(&self, deck: &[CardToken]) -> Option<DealShape> {
        let (faces, cards, numbering) = match self.lexicon.faces() {
            Some(faces) => {
                let cards = deck.iter().map(|token| Numbering::Names.card(token, &[]));
                let cards = cards.collect::<Option<_>>()?;
                (faces.clone(), cards, Numbering::Names)
            }
            None => {
                let numbers = deck.iter().cloned().map(CardToken::try_as_number);
                let numbers: Vec<u64> = numbers.collect::<Option<_>>()?;
                let (faces, cards) = numbered_deck(&numbers)?;
                (faces, cards, Numbering::InDeckOrder(numbers))
            }
        };
        // One list is a whole deck, and no hand.
        let hands = self.typical.labels().zip(self.typical.group_sizes());
        let hands = hands.filter(|_| !self.is_one_list()).collect_vec();
        let game = Game::of_deck(faces, cards, &hands);
        let mut shape = DealShape::new(&game, deck.len(), self.stated_pattern(), numbering);
        shape.is_learned = true;
        Some(shape)
    }

    /// The known game whose deck is a few cards off this learned or cut one, and how far. The
    /// user's word for its size settles that, and whole packs are a deck of their own.
    pub fn near_deck(&self, shape: &DealShape) -> Option<(Game, Distance)> {
        let is_its_deck = |game: &Game| {
            game.faces() == shape.game.faces() && shape.counts == CardCounts::of(game.deck())
        };
        if self.stated_cards().is_some() || Game::all_built_in().iter().any(is_its_deck) {
            return None;
        }
        let spelled = |token| self.lexicon.word_for(token);
        let mut words = self.typical.tokens().map(spelled).collect_vec();
        // Many decks have a plain joker or two, and that is no fault of theirs.
        words.retain(|word| !is_among(word, "joker 王"));
        let mut near = Vec::new();
        for lexicon in &Lexicon::all_known() {
            let mut deck = RawRecord::default();
            let mut list = CardGroup::default();
            for word in &words {
                let tokens = lexicon.tokens_in(word);
                list.tokens
                    .extend(tokens.unwrap_or(vec![CardToken::Unknown(word.clone())]));
            }
            deck.groups.push(list);
            let hints = ReadHints::default();
            let known = Sample::of(slice::from_ref(&deck), lexicon, &hints)?.known_shapes();
            for known in known.into_iter().filter(DealShape::is_whole) {
                let off = known.distance_of(&deck);
                // Which numbers are twins is only assumed, so other copies are no sign of a fault.
                let has_twins = known.numbering.has_twins_in(known.deck());
                if off.doubled == 0 || !has_twins {
                    near.push((off, known.game));
                }
            }
        }
        near.sort_by_key(|(off, _)| (off.cards_off(), off.misplaced, off.extra()));
        let (off, game) = near.into_iter().next()?;
        let are_packs = shape.deck().len().is_multiple_of(BRIDGE_CARDS) && off.extra() == 0;
        ((1..=FEW_CARDS_OFF).contains(&off.cards_off()) && !are_packs).then_some((game, off))
    }
}

/// These sorted numbers as names. A shoe with a number a card has too many, and is French packs.
fn numbered_deck(numbers: &[u64]) -> Option<(Faces, Vec<Card>)> {
    if numbers.iter().dedup().count() > MAX_NAMES {
        let is_pack =
            |&pack: &usize| numbers.len().is_multiple_of(pack) && numbers.iter().all_unique();
        let pack = [BRIDGE_CARDS, FACES].into_iter().find(is_pack)?;
        let shoe = Card::all().take(pack).cycle().take(numbers.len());
        return Some((Faces::French, shoe.collect()));
    }
    let mut faces = Vec::new();
    let mut deck = Vec::new();
    for ((copies, number), place) in numbers.iter().dedup_with_count().zip(0..=u8::MAX) {
        faces.push(NamedFace::new(&number.to_string(), Art::Plain));
        deck.extend(vec![Card::at(place); copies]);
    }
    Some((Faces::of_named(faces), deck))
}
