//! Every lane's cards in the order of dealing, for hands that a set of bits cannot hold.

use super::{LANES, Lanes};
use crate::cards::Card;
use crate::game::MAX_CARDS;

/// Full size, so that a one-byte index needs no bounds check.
type Row = [Card; MAX_CARDS];

#[derive(Clone, Default)]
pub struct Rows {
    pools: Vec<Row>,
    rows: Vec<Row>,
}

impl Rows {
    pub fn row(&self, lane: usize) -> &Row {
        &self.rows[lane]
    }

    /// The lanes take turns, so that no draw waits for the one before it.
    #[inline(always)]
    pub fn deal(&mut self, fresh: &[Card], picks_by_last: &[Lanes<u64>]) {
        if self.rows.is_empty() {
            self.rows = vec![[Card::FILLER; MAX_CARDS]; LANES];
            self.pools = self.rows.clone();
        }
        let pools = &mut self.pools[..LANES];
        let rows = &mut self.rows[..LANES];
        for pool in &mut *pools {
            pool[..fresh.len()].copy_from_slice(fresh);
        }
        for (turn, (last, picks)) in picks_by_last.iter().enumerate().rev().enumerate() {
            for lane in 0..LANES {
                let picked = picks[lane] as usize % MAX_CARDS;
                // Half of the swap is enough: nothing looks behind the edge.
                rows[lane][turn % MAX_CARDS] = pools[lane][picked];
                pools[lane][picked] = pools[lane][last % MAX_CARDS];
            }
        }
    }
}
