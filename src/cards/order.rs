//! Orders to sort cards by, and sets of cards as bits in such an order.

use super::Card;

/// Cards without twins, a bit each, by their places in some [`CardOrder`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct CardSet(u64);

impl CardSet {
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

/// An order of all 54 cards, to sort hands by.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CardOrder {
    /// Each card's place, by card id. Sized so that a masked index needs no bounds check.
    place: [u8; 64],
    by_place: [Card; 64],
    codes: [[u8; 4]; 64],
}

impl CardOrder {
    /// Cards with equal keys keep the order of [`Card::all`].
    pub fn by_key<K: Ord>(key: impl Fn(Card) -> K) -> Self {
        let mut cards: Vec<Card> = Card::all().collect();
        cards.sort_by_key(|&card| key(card));
        let mut order = Self {
            place: [0; 64],
            by_place: [cards[0]; 64],
            codes: [[b' '; 4]; 64],
        };
        for (place, &card) in (0..).zip(&cards) {
            order.place[card.id()] = place;
            order.by_place[usize::from(place)] = card;
            order.codes[usize::from(place)][..2].copy_from_slice(card.code().as_bytes());
        }
        order
    }

    pub fn place(&self, card: Card) -> u8 {
        self.place[card.id() % 64]
    }

    /// The code of the card at this place, and two spaces.
    #[inline(always)]
    #[cfg(feature = "cli")]
    pub fn padded_code(&self, place: u32) -> &[u8; 4] {
        &self.codes[place as usize % 64]
    }

    pub fn set_of(&self, cards: &[Card]) -> CardSet {
        let bits = cards.iter().map(|&card| 1 << self.place(card));
        CardSet(bits.fold(0, |all, bit| all | bit))
    }

    /// Fills `hand` with the set's cards, in this order.
    #[inline(always)]
    pub fn lay_out(&self, CardSet(mut places): CardSet, hand: &mut [Card]) {
        for card in hand {
            // The top bit is never a card's; with it set, counting zeros needs no special case.
            *card = self.by_place[(places | 1 << 63).trailing_zeros() as usize];
            places &= places.wrapping_sub(1);
        }
    }

    /// A counting sort, since a hand may hold twins.
    pub fn sort(&self, hand: &mut [Card]) {
        let mut counts = [0u16; 64];
        for &card in &*hand {
            counts[usize::from(self.place(card)) % 64] += 1;
        }
        let mut places = self.set_of(hand).0;
        for card in hand {
            let place = places.trailing_zeros() as usize % 64;
            *card = self.by_place[place];
            counts[place] -= 1;
            places &= places.wrapping_sub(u64::from(counts[place] == 0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorts_hands_with_and_without_twins() {
        let backwards = CardOrder::by_key(|card| std::cmp::Reverse(card.id()));
        for (hand, sorted) in [
            ("AS RJ 2H", "[RJ, 2H, AS]"),
            ("AS RJ AS 2H", "[RJ, 2H, AS, AS]"),
        ] {
            let mut hand: Vec<Card> = hand.split(' ').filter_map(Card::from_text).collect();
            backwards.sort(&mut hand);
            assert_eq!(format!("{hand:?}"), sorted);
        }
    }
}
