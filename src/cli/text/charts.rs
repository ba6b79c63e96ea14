//! Bars and heat, in characters. The report and the Fairness screen share these scales.

use std::ops::Range;

/// The heat scale is fixed, so that noise fades as deals are added and bias stays.
/// These are the borders between its levels, as shares above or below what is fair.
pub const HEAT_BORDERS: [f64; 6] = [-0.2, -0.12, -0.05, 0.05, 0.12, 0.2];
pub const HEAT_GLYPHS: [char; 7] = ['=', '-', '.', ' ', ':', '+', '#'];

pub fn heat_level(excess: f64) -> usize {
    HEAT_BORDERS
        .iter()
        .filter(|&&border| excess > border)
        .count()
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
