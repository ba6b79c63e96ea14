//! Bars and the cells of maps, in characters. The report and the Fairness screen draw with them.

use std::ops::Range;

/// The items that one of `cells` cells stands for: several, or one that it shares with others.
pub fn binned(cell: usize, cells: usize, items: usize) -> Range<usize> {
    let start = cell * items / cells;
    start..((cell + 1) * items / cells).max(start + 1)
}

/// `share` of `cells` cells.
pub fn bar(share: f64, cells: usize) -> String {
    "█".repeat((share.clamp(0.0, 1.0) * cells as f64).round() as usize)
}
