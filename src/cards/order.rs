use super::{Card, FACES};

/// An order of all 54 cards, to sort hands by.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CardOrder {
    /// Each card's place, by card id. Sized so that a masked index needs no bounds check.
    place: [u8; 64],
    by_place: [Card; 64],
}

impl CardOrder {
    /// Cards with equal keys keep the order of [`Card::all`].
    pub fn by_key<K: Ord>(key: impl Fn(Card) -> K) -> Self {
        let mut cards: Vec<Card> = Card::all().collect();
        cards.sort_by_key(|&card| key(card));
        let mut order = Self { place: [0; 64], by_place: [cards[0]; 64] };
        for (place, &card) in (0..).zip(&cards) {
            order.place[card.id()] = place;
            order.by_place[usize::from(place)] = card;
        }
        order
    }

    pub fn place(&self, card: Card) -> u8 {
        self.place[card.id() % 64]
    }

    pub fn sort(&self, hand: &mut [Card]) {
        // A hand without twins is a set of bits, and reading those out in turn is the sort.
        let mut places = hand.iter().fold(0u64, |bits, &card| bits | 1 << self.place(card));
        if places.count_ones() as usize != hand.len() {
            return self.sort_with_twins(hand);
        }
        for card in hand {
            *card = self.by_place[places.trailing_zeros() as usize % 64];
            places &= places - 1;
        }
    }

    fn sort_with_twins(&self, hand: &mut [Card]) {
        let mut counts = [0; FACES];
        for &card in &*hand {
            counts[usize::from(self.place(card))] += 1;
        }
        let runs = self.by_place.iter().zip(counts);
        let sorted = runs.flat_map(|(&card, count)| std::iter::repeat_n(card, count));
        for (slot, card) in hand.iter_mut().zip(sorted) {
            *slot = card;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorts_hands_with_and_without_twins() {
        let backwards = CardOrder::by_key(|card| std::cmp::Reverse(card.id()));
        for (hand, sorted) in [("AS RJ 2H", "[RJ, 2H, AS]"), ("AS RJ AS 2H", "[RJ, 2H, AS, AS]")] {
            let mut hand: Vec<Card> = hand.split(' ').filter_map(Card::from_text).collect();
            backwards.sort(&mut hand);
            assert_eq!(format!("{hand:?}"), sorted);
        }
    }
}
