//! What is on the table when it closes.

use crate::dealing::Table;
use crate::render::DisplayOptions;

pub struct LastDeal {
    pub table: Table,
    pub origin: DealOrigin,
    /// As they were chosen by then.
    pub display: DisplayOptions,
}

pub enum DealOrigin {
    /// One of the seed's numbered deals.
    Seed,
    /// A draw from the count of a condition, with its text unless it is a script's.
    Count(Option<String>),
}
