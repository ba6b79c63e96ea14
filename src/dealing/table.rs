//! Deals one step at a time, forwards and backwards.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use super::{Deal, DealNumber, Method, Outcome, Picks, Pool, Setup, Step, Swap};
use crate::cards::Card;

/// One deal in progress: the pool, its live range and the hands.
///
/// A step is O(1), and can be undone exactly. Stepped to its end, a table holds the deal that
/// [`Dealer`](super::Dealer) makes.
#[derive(Clone)]
pub struct Table {
    setup: Setup,
    number: DealNumber,
    picks: Picks,
    /// Every pick made so far, by step, so that an undone step picks the same again.
    picked: Vec<usize>,
    /// Indices chosen in place of the seed's picks, by step.
    chosen: BTreeMap<usize, usize>,
    pool: Pool<Card>,
    /// `retry` moves nothing, so it marks what it has dealt.
    taken: Vec<bool>,
    hands: Vec<Vec<Card>>,
    dealt: usize,
    steps: Vec<Step>,
}

impl Table {
    /// A full pool, and hands that hold only their given cards.
    pub fn new(setup: &Setup, number: DealNumber) -> Self {
        let mut picks = setup.picks();
        picks.start(number);
        Self {
            setup: setup.clone(),
            number,
            picks,
            picked: Vec::new(),
            chosen: BTreeMap::new(),
            pool: Pool::new(setup.pool().to_vec()),
            taken: vec![false; setup.pool().len()],
            hands: setup.given().hands().map(<[Card]>::to_vec).collect(),
            dealt: 0,
            steps: Vec::new(),
        }
    }

    /// A table whose picks deal the cards in this order, in place of the seed's. The setup's method
    /// must be a fair one.
    pub(crate) fn in_order(setup: &Setup, number: DealNumber, order: &[Card]) -> Self {
        let mut table = Self::new(setup, number);
        for &card in order.iter().take(setup.route().len()) {
            // So that a card that is drawn after these has its own pick.
            table.picks.pick(table.live().len());
            table.picked.extend(table.find_live(|live| live == card));
            table.step();
        }
        while table.undo().is_some() {}
        table
    }

    /// The first index with such a card that has not been dealt.
    pub(crate) fn find_live(&self, is_wanted: impl Fn(Card) -> bool) -> Option<usize> {
        self.live()
            .find(|&index| !self.is_dealt(index) && is_wanted(self.pool()[index]))
    }

    /// Deals on until so many cards are out, and keeps this live card for later. The setup's method
    /// must be a fair one.
    pub(crate) fn deal_around(&mut self, kept: Card, dealt: usize) {
        while self.dealt < dealt && self.step().is_some() {
            if self.find_live(|card| card == kept).is_none() {
                self.undo();
                let other = self.find_live(|card| card != kept);
                if !other.is_some_and(|index| self.choose(index)) {
                    return;
                }
            }
        }
    }

    /// The setup that is being dealt.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The deal's number.
    pub fn number(&self) -> DealNumber {
        self.number
    }

    /// Every card of the deck, at its present index. Dealt cards stay, outside the live range.
    pub fn pool(&self) -> &[Card] {
        self.pool.items()
    }

    /// The live range of the pool. With [`Method::Retry`] it never shrinks.
    pub fn live(&self) -> Range<usize> {
        self.pool.live()
    }

    /// Whether the card at this index of the pool has been dealt.
    pub fn is_dealt(&self, index: usize) -> bool {
        self.taken
            .get(index)
            .is_some_and(|&taken| taken || !self.live().contains(&index))
    }

    /// How many cards have been dealt.
    pub fn dealt(&self) -> usize {
        self.dealt
    }

    /// Whether every hand is full, or the cards have run out.
    pub fn is_finished(&self) -> bool {
        self.dealt == self.setup.route().len()
    }

    /// The steps made so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The hands so far, in the setup's sort. A landlord has the bottom once the deal is finished.
    pub fn deal(&self) -> Deal {
        let mut deal = Deal::from_hands(&self.hands);
        if self.is_finished() {
            self.setup.finish(&mut deal);
        } else if let Some(order) = self.setup.order() {
            deal.sort(order);
        }
        deal
    }

    /// Makes one pick, or deals one card that takes none. `None` once the deal is finished.
    pub fn step(&mut self) -> Option<&Step> {
        if self.is_finished() {
            return None;
        }
        let choices = self.choices();
        let index = choices
            .clone()
            .map_or(self.live().start, |choices| self.pick(choices));
        let partner = match self.setup.options().method {
            Method::SwapToEnd | Method::OffByOne => Some(self.live().end - 1),
            Method::SwapToFront => Some(self.live().start),
            Method::NaiveSwap => Some(self.steps.len()),
            Method::Retry => None,
        };
        let partner = partner.filter(|_| choices.is_some());
        let card = self.pool()[index];
        let swap = partner.map(|index| Swap {
            index,
            card: self.pool()[index],
        });
        let outcome = self.apply(index);
        self.steps.push(Step {
            choices,
            index,
            card,
            swap,
            outcome,
        });
        self.steps.last()
    }

    /// Takes back the last step, and returns it. `None` at the start.
    pub fn undo(&mut self) -> Option<Step> {
        let step = self.steps.pop()?;
        if let Some(hand) = step.hand() {
            self.hands[hand].pop();
            self.dealt -= 1;
        }
        match self.setup.options().method {
            _ if self.is_shuffling() => self.pool.swap(step.index, step.resting_index()),
            Method::SwapToEnd | Method::OffByOne => self.pool.grow_at_end(step.index),
            Method::SwapToFront | Method::NaiveSwap => self.pool.grow_at_front(step.index),
            Method::Retry => self.taken[step.index] = step.outcome == Outcome::Wasted,
        }
        Some(step)
    }

    /// The indices that the next step picks among, if it takes a pick.
    pub fn choices(&self) -> Option<Range<usize>> {
        let live = self.live();
        let choices = match self.setup.options().method {
            _ if self.is_finished() => return None,
            Method::NaiveSwap if !self.is_shuffling() => return None,
            Method::OffByOne => live.start..live.end - 1,
            _ => live,
        };
        (!choices.is_empty()).then_some(choices)
    }

    /// Makes the next step pick this index, in place of the seed's.
    ///
    /// Returns `false`, and changes nothing, unless it is one of [`Table::choices`]. The choice
    /// outlives [`Table::undo`], so stepping back and on again gives the same cards.
    #[must_use]
    pub fn choose(&mut self, index: usize) -> bool {
        let allowed = self.choices().unwrap_or_default().contains(&index);
        if allowed {
            let step = self.steps.len();
            self.chosen.retain(|&earlier, _| earlier < step);
            self.chosen.insert(step, index);
        }
        allowed
    }

    /// Whether an index has been chosen, so that this is no longer the seed's deal.
    pub fn is_altered(&self) -> bool {
        !self.chosen.is_empty()
    }

    /// Whether the last step's index was chosen.
    pub(crate) fn last_was_chosen(&self) -> bool {
        let last = self.steps.len().checked_sub(1);
        last.is_some_and(|last| self.chosen.contains_key(&last))
    }

    /// Changes how the hands are shown, which leaves every step as it is.
    pub(crate) fn arrange(
        &mut self,
        sort: super::Sort,
        landlord: Option<usize>,
    ) -> Result<(), super::SetupError> {
        self.setup = self
            .setup
            .with(|options| (options.sort, options.landlord) = (sort, landlord))?;
        Ok(())
    }

    /// Makes room in its one hand for another card, if there is one. The steps so far stand.
    pub(crate) fn ask_for_another_card(&mut self) {
        if let Some(setup) = self.setup.with_another_card() {
            self.setup = setup;
        }
    }

    /// Each hand's own cards, in the order received.
    pub(crate) fn received(&self) -> &[Vec<Card>] {
        &self.hands
    }

    /// `naive-swap` swaps every place before it deals a card.
    fn is_shuffling(&self) -> bool {
        self.setup.options().method == Method::NaiveSwap && self.steps.len() < self.pool().len()
    }

    fn pick(&mut self, choices: Range<usize>) -> usize {
        let step = self.steps.len();
        // Drawn even under a choice, so that later steps keep their picks.
        if step == self.picked.len() {
            self.picked
                .push(choices.start + self.picks.pick(choices.len()));
        }
        self.chosen.get(&step).copied().unwrap_or(self.picked[step])
    }

    fn apply(&mut self, index: usize) -> Outcome {
        if self.is_shuffling() {
            self.pool.swap(index, self.steps.len());
            return Outcome::Shuffled;
        }
        let card = match self.setup.options().method {
            Method::SwapToEnd | Method::OffByOne => *self.pool.draw_to_end(index),
            Method::SwapToFront | Method::NaiveSwap => *self.pool.draw_to_front(index),
            Method::Retry if self.taken[index] => return Outcome::Wasted,
            Method::Retry => {
                self.taken[index] = true;
                self.pool()[index]
            }
        };
        let hand = usize::from(self.setup.route()[self.dealt]);
        self.hands[hand].push(card);
        self.dealt += 1;
        Outcome::Dealt(hand)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("number", &self.number)
            .field("pool", &self.pool)
            .field("hands", &self.hands)
            .finish_non_exhaustive()
    }
}
