//! Every lane's cards in the order of dealing, for hands that are not sorted.

use super::{LANES, Lanes};
use crate::cards::Card;
use crate::game::MAX_CARDS;

/// Full size, so that a masked index needs no bounds check. With one line of the cache more, the
/// rows do not all compete for the same few places in it.
const ROW_BYTES: usize = MAX_CARDS + 64;

type Row = [Card; ROW_BYTES];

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
            self.rows = vec![[Card::FILLER; ROW_BYTES]; LANES];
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
