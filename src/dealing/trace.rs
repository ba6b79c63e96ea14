//! A whole deal, step by step, with the pool as each step left it.

use std::ops::Range;

use super::{DealNumber, Setup, Step, Table};
use crate::cards::Card;

pub(crate) struct Trace {
    /// At its end.
    pub table: Table,
    pub frames: Vec<TraceFrame>,
}

/// A step, and the pool after it.
pub(crate) struct TraceFrame {
    pub step: Step,
    pub pool: Vec<Card>,
    pub live: Range<usize>,
    pub is_dealt: Vec<bool>,
}

/// Whether a trace tells what came of each pick, or leaves that to a student.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answers {
    Shown,
    Blank,
}

impl Trace {
    pub fn new(setup: &Setup, number: DealNumber) -> Self {
        let mut table = Table::new(setup, number);
        let mut frames = Vec::new();
        while let Some(step) = table.step().cloned() {
            let pool = table.pool().to_vec();
            let is_dealt = (0..pool.len()).map(|index| table.is_dealt(index)).collect();
            frames.push(TraceFrame {
                step,
                pool,
                live: table.live(),
                is_dealt,
            });
        }
        Self { table, frames }
    }
}
