//! The shapes that deals may have in a known game: whole, from a cut deck, or seen only in part.

use itertools::{Itertools, iproduct};

use super::sample::{Sample, is_most};
use crate::dealing::Pattern;
use crate::game::{Game, Layout};
use crate::records::judge::{DealShape, NEAR_MISS};
use crate::records::lexicon::Lexicon;
use crate::records::raw::{BRIDGE_CARDS, RawRecord, Source};

/// A deal is nothing like a game if more than one card in this many is not of its deck.
const CARDS_A_STRANGER: usize = 4;

impl Sample<'_> {
    /// The likeliest first.
    pub fn known_shapes(&self) -> Vec<DealShape> {
        let mut games = self.games();
        games.extend(games.clone().iter().flat_map(|game| self.variants(game)));
        let mut shapes = Vec::new();
        for game in &games {
            let cards = self.stated_cards().unwrap_or(game.deck().len());
            let whole = self.numbered(game, cards, self.stated_pattern());
            shapes.extend(whole.into_iter().filter_map(|shape| self.as_seen(shape)));
            shapes.extend(self.cut_decks(game));
        }
        // Many games share each short deck, so only hands can tell one.
        let is_told = |shape: &DealShape| {
            let has_hands = !shape.is_deck(self.typical) && !shape.shows_first_cards();
            has_hands || shape.game.deck().len() >= BRIDGE_CARDS || self.hints.game.is_some()
        };
        shapes.retain(is_told);
        // Deals that a game fits as a whole are no part of a larger one's.
        let fits = |shape: &DealShape| shape.cards_of(self.typical).problems.is_empty();
        let is_whole = shapes.iter().any(|shape| shape.is_whole() && fits(shape));
        shapes.retain(|shape| shape.seen.is_none() || !is_whole);
        shapes
    }

    /// The game's shape under each numbering that the tokens may have.
    fn numbered(&self, game: &Game, cards: usize, pattern: Option<Pattern>) -> Vec<DealShape> {
        let has_room = self.typical.size() <= cards + game.bottom_size() + NEAR_MISS;
        if !has_room || !(1..=game.deck().len()).contains(&cards) {
            return Vec::new();
        }
        let shape = |numbering| DealShape::new(game, cards, pattern, numbering);
        let numberings = self.numberings(game, cards);
        numberings.into_iter().map(shape).collect()
    }

    /// The shape with as much of it as the deals show. `None` if they are not laid out like it.
    fn as_seen(&self, mut shape: DealShape) -> Option<DealShape> {
        let read = shape.cards_of(self.typical);
        let distance = shape.distance(&read);
        if distance.strangers > self.typical.size().div_ceil(CARDS_A_STRANGER) {
            return None;
        }
        // A few cards short of the whole deck is a slip, and no part of a deal.
        let shows_whole_deal = if shape.lists_all_cards(&read) {
            read.listed() + shape.near_miss() >= shape.deck().len()
        } else {
            read.listed() >= shape.route.len()
        };
        if shows_whole_deal {
            return (distance.misplaced <= shape.near_miss()).then_some(shape);
        }
        // For now, a list of any length will do.
        shape.seen = Some(vec![1]);
        let read = shape.cards_of(self.typical);
        let hands = read.deal.hands().enumerate();
        let sizes = hands.map(|(hand, cards)| cards.len() + read.blanks_in(hand));
        let mut sizes = sizes.collect_vec();
        let is_steady = self.mostly(|deal| deal.size() == self.typical.size());
        if self.is_one_list() && !is_steady {
            self.hints.game.as_ref()?;
            // In a game that the user named, each list may go on as far as its play did.
            let shortest = self.deals.iter().map(RawRecord::size).min()?;
            sizes = sizes.into_iter().map(|size| size.min(shortest)).collect();
        }
        let players = shape.game.players().filter_map(|hand| sizes.get(hand));
        let (fewest, most) = players.filter(|&&size| size > 0).minmax().into_option()?;
        let are_even = most - fewest <= 1 && shape.distance(&read).misplaced == 0;
        shape.seen = Some(sizes);
        (are_even && (self.hints.game.is_some() || self.may_be_part_of(&shape))).then_some(shape)
    }

    /// Any few cards are part of some game, so without the user's word that takes a usual game
    /// and sound records.
    fn may_be_part_of(&self, shape: &DealShape) -> bool {
        let is_of_own_game =
            self.typical.source == Source::Format && self.typical.stated_game.is_some();
        let has_usual_players = shape.game.chosen_players().is_none()
            && self.typical.groups.len() <= shape.game.players().count();
        let is_usual = has_usual_players || !shape.shows_first_cards();
        let has_players = shape.game.layout() != Layout::Columns;
        is_usual && has_players && !is_of_own_game && is_most(self.sound(shape), self.deals.len())
    }

    /// The first cards of the game's deck, as `--cards` deals them.
    fn cut_decks(&self, game: &Game) -> Vec<DealShape> {
        let typical = self.typical;
        let size = typical.size();
        let is_ruled_out = match self.hints.game {
            // A few cards short of the user's game is a fault. But a record with its seed is ours.
            Some(_) => size + NEAR_MISS >= game.deck().len() && typical.provenance.origin.is_none(),
            // Mere numbers say nothing of which deck they were cut from.
            None => matches!(self.lexicon, Lexicon::Numbers),
        };
        let has_its_hands = self.is_one_list() || typical.groups.len() == game.hands().len();
        if is_ruled_out || !has_its_hands || self.stated_cards().is_some() {
            return Vec::new();
        }
        let mut shapes = Vec::new();
        // A landlord's bottom cards are listed twice.
        let sizes = size.saturating_sub(game.bottom_size())..=size.min(game.deck().len() - 1);
        let stated = self.stated_pattern();
        for (cards, pattern) in iproduct!(sizes.rev(), [stated, stated.or(Some(Pattern::Block))]) {
            shapes.extend(self.numbered(game, cards, pattern));
        }
        shapes.retain(|shape| {
            let distance = shape.distance_of(typical);
            let is_exact =
                distance.misplaced + distance.strangers == 0 && size >= shape.deck().len();
            is_exact && self.sound(shape) > 0 && (!self.is_single() || shape.is_in_order(typical))
        });
        shapes
    }
}
