//! Bars and heat, in characters. The report and the Fairness screen share these scales.

use std::ops::Range;

/// The borders between the levels of heat, in standard deviations from what is fair. Chance
/// alone puts about one cell in 400 past the inner ones, so that a fair shuffle looks calm.
const HEAT_BORDERS: [f64; 6] = [-7.0, -4.5, -3.0, 3.0, 4.5, 7.0];
/// For a map that has a cell for every card at every position. Chance lights one of a 52-card
/// deck's cells in about one map in ten thousand.
const STRICT_HEAT_BORDERS: [f64; 6] = [-12.0, -8.0, -5.5, 5.5, 8.0, 12.0];
/// From far too rare to far too common.
pub const HEAT_GLYPHS: [char; 7] = ['=', '-', '.', ' ', ':', '+', '#'];

pub fn heat_level(surprise: f64) -> usize {
    HEAT_BORDERS.partition_point(|&border| border < surprise)
}

pub fn strict_heat_level(surprise: f64) -> usize {
    STRICT_HEAT_BORDERS.partition_point(|&border| border < surprise)
}

/// The items that one of `cells` cells stands for: several, or one that it shares with others.
pub fn binned(cell: usize, cells: usize, items: usize) -> Range<usize> {
    let start = cell * items / cells;
    start..((cell + 1) * items / cells).max(start + 1)
}

/// `share` of `cells` cells.
pub fn bar(share: f64, cells: usize) -> String {
    "█".repeat((share.clamp(0.0, 1.0) * cells as f64).round() as usize)
}

/// How far a p-value has come towards the one that fails, on a log scale: 1 is there.
pub fn evidence(p: f64, threshold: f64) -> f64 {
    (p.ln() / threshold.ln()).clamp(0.0, 1.0)
}
