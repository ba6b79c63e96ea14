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
    cards: Pile<u32>,
    sets: Option<Sets>,
    /// For each of the deal's cards, its place in a shuffled pile.
    sources: Vec<u8>,
    deal: Deal,
    drawn: Vec<Card>,
}

/// Where hands are sorted and no card has a twin, a hand is just the union of its cards' bits.
#[derive(Clone)]
struct Sets {
    pile: Pile<CardSet>,
    /// For each place in a shuffled pile, the hand that gets it.
    owners: [u8; MAX_CARDS],
    /// After the last hand come the cards that are not dealt.
    hands: [CardSet; 2 * MAX_HANDS],
}

impl Sets {
    fn new(setup: &Setup) -> Option<Self> {
        let (deck, order) = (setup.deck(), setup.order()?);
        let mut owners = [MAX_HANDS as u8; MAX_CARDS];
        owners[..deck.len()]
            .iter_mut()
            .rev()
            .zip(setup.route())
            .for_each(|(owner, &hand)| *owner = hand);
        let pile = Pile::new(deck.iter().map(|&card| order.set_of(&[card])).collect());
        (order.set_of(deck).len() == deck.len()).then_some(Self {
            pile,
            owners,
            hands: Default::default(),
        })
    }

    #[inline]
    fn deal(&mut self, setup: &Setup, picks: &mut Picks, number: DealNumber) -> &[CardSet] {
        let Self { pile, owners, hands } = self;
        hands[..MAX_HANDS].fill(CardSet::default());
        pile.shuffle(setup.options().method, picks, number, |place, card| {
            hands[usize::from(owners[usize::from(place)]) % hands.len()].add(card);
        });
        if let Some(landlord) = setup.landlord() {
            hands[landlord.hand].add(hands[landlord.bottom]);
        }
        hands
    }
}

impl Dealer {
    /// A dealer of this setup's deals.
    pub fn new(setup: &Setup) -> Self {
        let deck = setup.deck();
        let sources_of = |hand: usize| {
            let turns = (0..deck.len()).rev().zip(setup.route());
            turns.filter(move |&(_, &to)| usize::from(to) == hand).map(|(source, _)| source as u8)
        };
        let mut sources = Vec::new();
        let mut deal = Deal::default();
        for hand in 0..setup.game().hands().len() {
            sources.extend(sources_of(hand));
            if let Some(landlord) = setup.landlord().filter(|landlord| landlord.hand == hand) {
                sources.extend(sources_of(landlord.bottom));
            }
            deal.cards.resize(sources.len(), deck[0]);
            deal.end_hand();
        }
        Self {
            setup: setup.clone(),
            picks: setup.picks(),
            cards: Pile::new(deck.iter().map(|card| card.to_word()).collect()),
            sets: Sets::new(setup),
            sources,
            deal,
            drawn: deck.to_vec(),
        }
    }

    /// The hands of one deal.
    pub fn deal(&mut self, number: DealNumber) -> &Deal {
        if let Some((sets, order)) = self.sets.as_mut().zip(self.setup.order()) {
            let sets = sets.deal(&self.setup, &mut self.picks, number);
            self.deal.hands_mut().zip(sets).for_each(|(hand, &set)| order.lay_out(set, hand));
            return &self.deal;
        }
        let pile =
            self.cards.shuffle(self.setup.options().method, &mut self.picks, number, |_, _| {});
        let card = |source: u8| Card::from_word(pile[usize::from(source)]);
        // Eight at a time, so that they are stored as one word.
        let (blocks, rest) = self.deal.cards.as_chunks_mut::<8>();
        let (block_sources, rest_sources) = self.sources.as_chunks::<8>();
        blocks
            .iter_mut()
            .zip(block_sources)
            .for_each(|(block, sources)| *block = sources.map(card));
        rest.iter_mut().zip(rest_sources).for_each(|(slot, &source)| *slot = card(source));
        if let Some(order) = self.setup.order() {
            self.deal.sort(order);
        }
        &self.deal
    }

    /// The whole deck of one deal, in the order of dealing.
    pub fn shuffle(&mut self, number: DealNumber) -> &[Card] {
        let pile =
            self.cards.shuffle(self.setup.options().method, &mut self.picks, number, |_, _| {});
        let backwards = pile[..self.drawn.len()].iter().rev();
        self.drawn
            .iter_mut()
            .zip(backwards)
            .for_each(|(card, &word)| *card = Card::from_word(word));
        &self.drawn
    }

    /// The first hands as sets in the setup's order, if it has one and the deck has no twins.
    #[inline]
    pub(crate) fn sets<const HANDS: usize>(
        &mut self,
        number: DealNumber,
    ) -> Option<&[CardSet; HANDS]> {
        self.sets.as_mut()?.deal(&self.setup, &mut self.picks, number).first_chunk()
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dealer").field("setup", &self.setup).finish_non_exhaustive()
    }
}
