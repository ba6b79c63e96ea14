//! Every lane's hands as bits, which is all that sorted hands and conditions need.

use super::owners::Owners;
use super::{InstructionSet, LANES, LanePicks, Lanes};
use crate::cards::{CardBits, WORD_BITS};
use crate::dealing::{DealNumber, Setup};

#[derive(Clone)]
pub struct SetDealer {
    picks: LanePicks,
    owners: Owners,
    /// Laid out as `sets` are.
    given: Vec<u64>,
    sets: Vec<Lanes<u64>>,
}

impl SetDealer {
    /// `bits` are those of the setup's deck. `None` if the setup is not dealt in lanes.
    pub fn new(setup: &Setup, bits: &CardBits) -> Option<Self> {
        let picks = LanePicks::new(setup, setup.route().len())?;
        let hands = setup.game().hands().len();
        let mut bit_of = bits.copy_by_copy();
        let mut given = vec![0; bits.words() * hands];
        for (hand, cards) in setup.given().hands().enumerate() {
            for bit in cards.iter().filter_map(&mut bit_of) {
                given[bit / WORD_BITS * hands + hand] |= 1 << (bit % WORD_BITS);
            }
        }
        let pool: Vec<usize> = setup.pool().iter().filter_map(bit_of).collect();
        Some(Self {
            picks,
            owners: Owners::new(setup, &pool, bits.words()),
            sets: vec![[0; LANES]; given.len()],
            given,
        })
    }

    /// Word after word, and in each, hand after hand. No landlord has taken the bottom.
    #[inline(always)]
    pub fn sets(&self) -> &[Lanes<u64>] {
        &self.sets
    }

    /// Deals `first` and the deals after it.
    pub fn deal(&mut self, first: DealNumber, instructions: InstructionSet) {
        instructions.run(
            #[inline(always)]
            || {
                let picks = self.picks.draw(first);
                self.owners.deal(picks, &self.given, &mut self.sets);
            },
        );
    }
}
