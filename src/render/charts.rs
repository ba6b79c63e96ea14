//! Bars and heat, in characters. The report and the Fairness screen draw with them.

use std::ops::Range;

/// The borders between the levels of heat, in standard deviations from what is fair. Chance
/// alone puts about one cell in 400 past the inner ones, so that a fair shuffle looks calm.
const HEAT_BORDERS: [f64; 6] = [-7.0, -4.5, -3.0, 3.0, 4.5, 7.0];
/// The same for the Fairness screen, as shares of what is fair. Chance shrinks on this scale as the
/// deals add up, and a bias stays.
const EXCESS_BORDERS: [f64; 6] = [-0.22, -0.11, -0.04, 0.04, 0.11, 0.22];
/// From far too rare to far too common, in the report.
pub const HEAT_GLYPHS: [char; 7] = ['=', '-', '.', ' ', ':', '+', '#'];

pub fn heat_level(surprise: f64) -> usize {
    HEAT_BORDERS.partition_point(|&border| border < surprise)
}

pub fn excess_level(excess: f64) -> usize {
    EXCESS_BORDERS.partition_point(|&border| border < excess)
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
