//! Deals in bulk, by the quickest way that the setup allows.

use std::fmt;

use super::lanes::{InstructionSet, LANES, LanePicks, Lanes, Rows, SetDealer};
use super::{Deal, DealNumber, Picks, Setup, shuffle, turns_of};
use crate::cards::{Card, CardBits, SortedDeck, SortedWord};

/// A deal at most this far after the one before it is worth dealing its neighbours for.
const NEAR: u64 = 4;

/// Makes whole deals, fast: it allocates nothing per deal.
///
/// Any deal is reached at once, and deals in a row are cheapest. For threads, make a dealer each.
#[derive(Clone)]
pub struct Dealer {
    setup: Setup,
    instructions: InstructionSet,
    sorted: Option<SortedLanes>,
    rows_picks: Option<LanePicks>,
    rows: Rows,
    rows_batch: LaneBatch,
    /// For a deal that is made alone.
    picks: Picks,
    pool: Vec<Card>,
    /// The turns at which the hands get their cards, hand after hand.
    turns: Vec<Vec<u16>>,
    /// Hands of the right sizes, with their given cards in front.
    blank: Deal,
    deal: Deal,
}

/// The sorted hands of one deal, as bits.
#[derive(Clone, Copy)]
pub(crate) struct DealtSets<'a> {
    pub deck: &'a SortedDeck,
    pub hands: usize,
    sets: &'a [Lanes<u64>],
    lane: usize,
}

impl<'a> DealtSets<'a> {
    /// Each word of one hand, with what its bits stand for.
    #[inline(always)]
    pub fn hand(self, hand: usize) -> impl Iterator<Item = (u64, &'a SortedWord)> {
        let bits_in = move |word: usize| self.sets[word * self.hands + hand][self.lane % LANES];
        let words = self.deck.words.iter().enumerate();
        words.map(move |(word, cards)| (bits_in(word), cards))
    }
}

/// Which deals some lanes hold.
#[derive(Clone, Copy, Default)]
struct LaneBatch {
    first: Option<DealNumber>,
    last_asked: Option<DealNumber>,
}

impl LaneBatch {
    /// `deal_batch` fills the lanes from this deal on. `None` if the deal is better made alone.
    #[inline(always)]
    fn lane_of(&mut self, number: DealNumber, deal_batch: impl FnOnce()) -> Option<usize> {
        let after = |earlier: Option<DealNumber>| number.get().checked_sub(earlier?.get());
        let step = after(self.last_asked.replace(number));
        match after(self.first) {
            Some(lane) if lane < LANES as u64 => Some(lane as usize),
            _ if step.is_some_and(|step| (1..=NEAR).contains(&step)) => {
                deal_batch();
                self.first = Some(number);
                Some(0)
            }
            _ => None,
        }
    }
}

/// The lanes for sorted hands.
#[derive(Clone)]
struct SortedLanes {
    dealer: SetDealer,
    deck: SortedDeck,
    hands: usize,
    batch: LaneBatch,
}

impl SortedLanes {
    fn new(setup: &Setup) -> Option<Self> {
        let order = setup.order()?;
        Some(Self {
            dealer: SetDealer::new(setup, &CardBits::in_a_row(setup.deck(), order))?,
            deck: SortedDeck::new(setup.deck(), order, setup.game().faces()),
            hands: setup.game().hands().len(),
            batch: LaneBatch::default(),
        })
    }

    #[inline(always)]
    fn sets(&mut self, number: DealNumber, instructions: InstructionSet) -> Option<DealtSets<'_>> {
        let deal_batch = || self.dealer.deal(number, instructions);
        Some(DealtSets {
            lane: self.batch.lane_of(number, deal_batch)?,
            deck: &self.deck,
            hands: self.hands,
            sets: self.dealer.sets(),
        })
    }
}

impl Dealer {
    /// A dealer of this setup's deals.
    pub fn new(setup: &Setup) -> Self {
        let mut turns = Vec::new();
        let mut blank = Vec::new();
        for (hand, given) in setup.given().hands().enumerate() {
            let own_turns = turns_of(setup.route(), hand);
            turns.push(own_turns.map(|turn| turn as u16).collect());
            let mut cards = given.to_vec();
            cards.resize(setup.hand_size(hand), Card::FILLER);
            blank.push(cards);
        }
        let blank = Deal::from_hands(blank);
        Self {
            setup: setup.clone(),
            instructions: InstructionSet::best(),
            sorted: SortedLanes::new(setup),
            rows_picks: LanePicks::new(setup, setup.pool().len()),
            rows: Rows::default(),
            rows_batch: LaneBatch::default(),
            picks: setup.picks(),
            pool: setup.pool().to_vec(),
            turns,
            deal: blank.clone(),
            blank,
        }
    }

    /// The hands of one deal.
    pub fn deal(&mut self, number: DealNumber) -> &Deal {
        let landlord = self.setup.landlord();
        if landlord.is_some() || !self.setup.given().cards().is_empty() {
            self.deal.copy_from(&self.blank);
        }
        if let Some(sorted) = &mut self.sorted
            && let Some(sets) = sorted.sets(number, self.instructions)
        {
            let hands = self.deal.hands_mut().enumerate();
            self.instructions.run(
                #[inline(always)]
                || {
                    for (hand, mut cards) in hands {
                        for (bits, word) in sets.hand(hand) {
                            cards = word.lay_out(bits, cards);
                        }
                    }
                },
            );
            if landlord.is_none() {
                return &self.deal;
            }
        } else {
            self.fill_hands(number);
        }
        self.setup.finish(&mut self.deal);
        &self.deal
    }

    /// The hands that get these cards, which are in the order of dealing.
    pub(crate) fn deal_in_order(&mut self, order: &[Card]) -> &Deal {
        self.deal.copy_from(&self.blank);
        take_turns(order, self.deal.hands_mut().zip(&self.turns));
        self.setup.finish(&mut self.deal);
        &self.deal
    }

    /// The whole pool of one deal, in the order of dealing. Given cards are not in it.
    pub fn shuffle(&mut self, number: DealNumber) -> &[Card] {
        match self.rows_lane(number) {
            Some(lane) => &self.rows.row(lane)[..self.pool.len()],
            None => &self.pool,
        }
    }

    /// A deal's hands as sets in the setup's order, where that is the quickest way to them.
    #[inline(always)]
    pub(crate) fn sets(&mut self, number: DealNumber) -> Option<DealtSets<'_>> {
        if self.setup.landlord().is_some() {
            return None;
        }
        self.sorted.as_mut()?.sets(number, self.instructions)
    }

    /// Without a lane, the deal has been made alone, in `pool`.
    #[inline]
    fn rows_lane(&mut self, number: DealNumber) -> Option<usize> {
        let fresh = self.setup.pool();
        if let Some(lanes) = &mut self.rows_picks {
            let deal_batch = || {
                self.instructions.run(
                    #[inline(always)]
                    || self.rows.deal(fresh, lanes.draw(number)),
                );
            };
            if let Some(lane) = self.rows_batch.lane_of(number, deal_batch) {
                return Some(lane);
            }
        }
        let method = self.setup.options().method;
        self.picks.start(number);
        self.pool.copy_from_slice(fresh);
        shuffle(method, &mut self.pool, |range| self.picks.pick(range));
        None
    }

    fn fill_hands(&mut self, number: DealNumber) {
        let lane = self.rows_lane(number);
        let hands = self.deal.hands_mut().zip(&self.turns);
        match lane {
            Some(lane) => take_turns(self.rows.row(lane), hands),
            None => take_turns(&self.pool, hands),
        }
    }
}

/// Fills each hand after its given cards.
#[inline(always)]
fn take_turns<'a>(row: &[Card], hands: impl Iterator<Item = (&'a mut [Card], &'a Vec<u16>)>) {
    for (hand, turns) in hands {
        let given = hand.len() - turns.len();
        for (card, &turn) in hand[given..].iter_mut().zip(turns) {
            *card = row[usize::from(turn)];
        }
    }
}

impl fmt::Debug for Dealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dealer")
            .field("setup", &self.setup)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::dealing::{Options, Seed, Sort, Table};
    use crate::game::Game;

    fn assert_lanes_match_the_table(setup: &Setup, first: u64, count: usize) {
        for instructions in <InstructionSet as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
        {
            let mut dealer = Dealer {
                instructions,
                ..Dealer::new(setup)
            };
            for number in DealNumber::new(first).unwrap().onwards().take(count) {
                let mut table = Table::new(setup, number);
                while table.step().is_some() {}
                assert_eq!(
                    dealer.deal(number),
                    &table.deal(),
                    "{instructions:?}, deal {number}"
                );
            }
        }
    }

    /// The generator's own tests show that deal 4 of this seed throws a word away.
    #[test]
    fn a_thrown_away_run_is_dealt_as_on_the_table() {
        for sort in [Sort::Game, Sort::Dealt] {
            let options = Options {
                sort,
                ..Options::default()
            };
            let setup = Setup::new(Game::default(), Seed::from(42), options).unwrap();
            assert_lanes_match_the_table(&setup, 1, 2000);
        }
    }

    #[test]
    fn the_largest_deck_is_dealt_as_on_the_table() {
        let hands = r#"hands = [{ name = "One", cards = 300 }, { name = "Two", cards = 150 }]"#;
        let deck = "deck = { suits = 'S H', ranks = 'A 2 3 4', copies = 64 }";
        let game = Game::from_toml(&format!("format = 1\nname = 'shoe'\n{hands}\n{deck}")).unwrap();
        for sort in [Sort::Rank, Sort::Dealt] {
            let options = Options {
                sort,
                ..Options::default()
            };
            let setup = Setup::new(game.clone(), Seed::from(7), options).unwrap();
            assert_lanes_match_the_table(&setup, 1, 40);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(64))]

        #[test]
        fn every_instruction_set_deals_as_the_table_does(
            game in select(Game::all_built_in_of_any_deck()),
            sort in select(Sort::ALL),
            seed: u32,
            first in select(&[1, 1000, (1 << 32) - 20, u64::MAX - 40][..]),
            cut in 0..8_usize,
            given in 0..2_usize,
            has_landlord: bool,
        ) {
            prop_assume!(crate::dealing::card_order(&game, sort).is_ok());
            let options = Options {
                sort,
                cards: Some(game.deck().len() - cut),
                landlord: game.bottom().filter(|_| has_landlord).map(|_| 2),
                ..Options::default()
            };
            let setup = Setup::new(game.clone(), Seed::from(seed), options).unwrap();
            let setup = setup.give(1, &game.deck()[5..5 + given]).unwrap();
            assert_lanes_match_the_table(&setup, first, 70);
        }
    }
}
