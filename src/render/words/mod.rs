//! The values of the layers above, in words. Each file adds methods to `Language`.

mod audit;
mod cards;
mod figures;
pub mod odds;
mod reading;
mod seal;

pub use audit::{goes_by_figures, p_value, pattern_of, rounded, short_percent};
pub use cards::{ranks_in, span};
pub use figures::figure_named;
