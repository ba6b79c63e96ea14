use std::fmt;

use super::pile::Pile;
use super::{Deal, DealNumber, Picks, Setup};
use crate::cards::{Card, CardSet};
use crate::game::{MAX_CARDS, MAX_HANDS};

/// Makes whole deals, fast: it allocates nothing per deal.
///
/// Any deal is reached at once, and deals in a row are cheapest. For threads, make a dealer each.
#[derive(Clone)]
pub struct Dealer {
    setup: Setup,
    picks: Picks,
    in_turn: Row,
    /// Hand after hand, and then the cards that are not dealt.
    by_hand: Row,
    sets: Option<Sets>,
    deal: Deal,
}

/// Deals each card to its own place in a row.
#[derive(Clone)]
struct Row {
    pile: Pile<u32, u8>,
    cards: Box<[[Card; MAX_CARDS]; 2]>,
}

impl Row {
    /// `draws` lists the draws in the order of their places.
    fn new(deck: &[Card], draws: &[usize]) -> Self {
        let mut places = vec![0; deck.len()];
        (0..=u8::MAX)
            .zip(draws)
            .for_each(|(place, &draw)| places[draw] = place);
        let pile = Pile::new(deck.iter().map(|card| card.to_word()).collect(), |draw| {
            places[draw]
        });
        Self {
            pile,
            cards: Box::new([[deck[0]; MAX_CARDS]; 2]),
        }
    }

    #[inline]
    fn deal(&mut self, setup: &Setup, picks: &mut Picks, number: DealNumber) -> &[Card] {
        let is_second = self.pile.claim_second(number);
        if !is_second {
            let [first, second] = &mut *self.cards;
            self.pile
                .deal_pair(setup.options().method, picks, number, |place, words| {
                    [first[usize::from(place)], second[usize::from(place)]] =
                        words.map(Card::from_word);
                });
        }
        &self.cards[usize::from(is_second)]
    }
}

/// Where hands are sorted and no card has a twin, a hand is just the union of its cards' bits.
#[derive(Clone)]
struct Sets {
    /// Each draw's goal is its hand.
    pile: Pile<CardSet, u8>,
    /// Past the last hand go the cards that are not dealt.
    hands: Box<[[CardSet; MAX_CARDS]; 2]>,
}

impl Sets {
    fn new(setup: &Setup) -> Option<Self> {
        let deck = setup.deck();
        let order = setup
            .order()
            .filter(|order| order.set_of(deck).len() == deck.len())?;
        let pile = Pile::new(
            deck.iter().map(|&card| order.set_of(&[card])).collect(),
            |draw| hand_of(setup, draw),
        );
        Some(Self {
            pile,
            hands: Box::new([[CardSet::default(); MAX_CARDS]; 2]),
        })
    }

    #[inline]
    fn deal(&mut self, setup: &Setup, picks: &mut Picks, number: DealNumber) -> &[CardSet] {
        let is_second = self.pile.claim_second(number);
        if !is_second {
            let [first, second] = &mut *self.hands;
            first[..MAX_HANDS].fill(CardSet::default());
            second[..MAX_HANDS].fill(CardSet::default());
            self.pile
                .deal_pair(setup.options().method, picks, number, |hand, cards| {
                    first[usize::from(hand)].add(cards[0]);
                    second[usize::from(hand)].add(cards[1]);
                });
        }
        let hands = &mut self.hands[usize::from(is_second)];
        if let Some(landlord) = setup.landlord() {
            hands[landlord.hand].add(hands[landlord.bottom]);
        }
        hands
    }
}

/// A number past every hand's, for a draw that is not dealt.
fn hand_of(setup: &Setup, draw: usize) -> u8 {
    setup.route().get(draw).copied().unwrap_or(MAX_HANDS as u8)
}

impl Dealer {
    /// A dealer of this setup's deals.
    pub fn new(setup: &Setup) -> Self {
        let deck = setup.deck();
        let in_turn: Vec<usize> = (0..deck.len()).collect();
        let mut by_hand = in_turn.clone();
        by_hand.sort_by_key(|&draw| hand_of(setup, draw));
        let taken = |hand| {
            setup
                .landlord()
                .filter(|landlord| landlord.hand == hand)
                .map_or(0, |landlord| setup.hand_size(landlord.bottom))
        };
        let hands = (0..setup.game().hands().len())
            .map(|hand| vec![deck[0]; setup.hand_size(hand) + taken(hand)]);
        Self {
            setup: setup.clone(),
            picks: setup.picks(),
            in_turn: Row::new(deck, &in_turn),
            by_hand: Row::new(deck, &by_hand),
            sets: Sets::new(setup),
            deal: Deal::from_hands(hands),
        }
    }

    /// The hands of one deal.
    pub fn deal(&mut self, number: DealNumber) -> &Deal {
        let Self {
            setup, picks, deal, ..
        } = self;
        if let Some((sets, order)) = self.sets.as_mut().zip(setup.order()) {
            deal.hands_mut()
                .zip(sets.deal(setup, picks, number))
                .for_each(|(hand, &set)| order.lay_out(set, hand));
            return deal;
        }
        let dealt = &self.by_hand.deal(setup, picks, number)[..setup.route().len()];
        deal.cards[..dealt.len()].copy_from_slice(dealt);
        if let Some(landlord) = setup.landlord() {
            // The later hands move up, and a copy of the bottom goes in the gap.
            let bottom = deal.span(landlord.bottom);
            let end = deal.span(landlord.hand).end;
            deal.cards[end - bottom.len()..].rotate_right(bottom.len());
            deal.cards.copy_within(bottom.clone(), end - bottom.len());
        }
        if let Some(order) = setup.order() {
            deal.sort(order);
        }
        deal
    }

    /// The whole deck of one deal, in the order of dealing.
    pub fn shuffle(&mut self, number: DealNumber) -> &[Card] {
        &self.in_turn.deal(&self.setup, &mut self.picks, number)[..self.setup.deck().len()]
    }

    /// The first hands as sets in the setup's order, if it has one and the deck has no twins.
    #[inline]
    #[cfg(feature = "cli")]
    pub(crate) fn sets<const HANDS: usize>(
        &mut self,
        number: DealNumber,
    ) -> Option<&[CardSet; HANDS]> {
        self.sets
            .as_mut()?
            .deal(&self.setup, &mut self.picks, number)
            .first_chunk()
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dealer")
            .field("setup", &self.setup)
            .finish_non_exhaustive()
    }
}
