use std::fmt;

use super::chacha::take_pick;
use super::{Deal, DealNumber, Method, Picks, Setup, shuffle};
use crate::cards::Card;
use crate::game::MAX_CARDS;

/// Makes whole deals, fast: it allocates nothing per deal.
///
/// Any deal is reached at once, and deals in a row are cheapest. For threads, make a dealer each.
#[derive(Clone)]
pub struct Dealer {
    setup: Setup,
    picks: Picks,
    /// Both are full size, so that a one-byte index needs no bounds check.
    pool: [Card; MAX_CARDS],
    drawn: [Card; MAX_CARDS],
    /// For each of the deal's cards, its place in `drawn`.
    sources: Vec<u8>,
    deal: Deal,
}

impl Dealer {
    /// A dealer of this setup's deals.
    pub fn new(setup: &Setup) -> Self {
        let turns_of = |hand: usize| {
            let turns = (0..=u8::MAX).zip(setup.route());
            turns.filter(move |&(_, &to)| usize::from(to) == hand).map(|(turn, _)| turn)
        };
        let filler = setup.deck()[0];
        let mut sources = Vec::new();
        let mut deal = Deal::default();
        for hand in 0..setup.game().hands().len() {
            sources.extend(turns_of(hand));
            if let Some(landlord) = setup.landlord().filter(|landlord| landlord.hand == hand) {
                sources.extend(turns_of(landlord.bottom));
            }
            deal.cards.resize(sources.len(), filler);
            deal.end_hand();
        }
        let pool = [filler; MAX_CARDS];
        Self { setup: setup.clone(), picks: setup.picks(), pool, drawn: pool, sources, deal }
    }

    /// The hands of one deal.
    pub fn deal(&mut self, number: DealNumber) -> &Deal {
        self.shuffle(number);
        for (card, &source) in self.deal.cards.iter_mut().zip(&self.sources) {
            *card = self.drawn[usize::from(source)];
        }
        if let Some(order) = self.setup.order() {
            self.deal.sort(order);
        }
        &self.deal
    }

    /// The whole deck of one deal, in the order of dealing.
    pub fn shuffle(&mut self, number: DealNumber) -> &[Card] {
        let deck = self.setup.deck();
        let drawn = &mut self.drawn[..deck.len()];
        self.picks.start(number);
        match (self.setup.options().method, &mut self.picks) {
            // The default gets a loop of its own, with the word in a register.
            (Method::SwapToEnd, Picks::Batched { words, runs, .. }) => {
                let pool = &mut self.pool;
                pool[..deck.len()].copy_from_slice(deck);
                for run in &*runs {
                    let mut word = words.for_run(run);
                    let mut live = run.top;
                    for card in &mut drawn[deck.len() - run.top..][..run.len] {
                        let picked = take_pick(&mut word, live) % MAX_CARDS;
                        live -= 1;
                        *card = pool[picked];
                        pool[picked] = pool[live % MAX_CARDS];
                    }
                }
            }
            (method, picks) => {
                drawn.copy_from_slice(deck);
                shuffle(method, drawn, |range| picks.pick(range));
            }
        }
        drawn
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dealer").field("setup", &self.setup).finish_non_exhaustive()
    }
}
