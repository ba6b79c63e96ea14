//! Orders to sort cards by.

use super::{Card, FACES, MAX_NAMES};

pub(crate) const WORD_BITS: usize = u64::BITS as usize;

/// An order of all cards, to sort hands by.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CardOrder {
    /// Each card's place, by card id.
    place: [u8; MAX_NAMES],
    by_place: [Card; MAX_NAMES],
}

impl CardOrder {
    /// Named cards in the order in which their deck lists them.
    pub fn as_listed() -> Self {
        Self {
            place: std::array::from_fn(|id| id as u8),
            by_place: std::array::from_fn(|place| Card::at(place as u8)),
        }
    }

    /// For French cards. Those with equal keys keep the order of [`Card::all`].
    pub fn by_key<K: Ord>(key: impl Fn(Card) -> K) -> Self {
        let mut order = Self::as_listed();
        order.by_place[..FACES].sort_by_key(|&card| key(card));
        for (place, card) in (0..=u8::MAX).zip(order.by_place) {
            order.place[card.id()] = place;
        }
        order
    }

    pub fn place(&self, card: Card) -> u8 {
        self.place[card.id()]
    }

    pub fn card_at(&self, place: u8) -> Card {
        self.by_place[usize::from(place)]
    }

    /// A counting sort where the places fit one word, which is several times quicker.
    pub fn sort(&self, hand: &mut [Card]) {
        let mut counts = [0_u16; WORD_BITS];
        let mut places = 0_u64;
        for &card in &*hand {
            let place = usize::from(self.place(card));
            if place >= WORD_BITS {
                return hand.sort_unstable_by_key(|&card| self.place(card));
            }
            counts[place] += 1;
            places |= 1 << place;
        }
        for card in hand {
            let place = places.trailing_zeros() as usize % WORD_BITS;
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
