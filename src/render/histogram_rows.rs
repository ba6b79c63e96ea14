//! A histogram's rows, each with its label, for text and pictures alike.

use std::collections::BTreeMap;
use std::iter::Sum;

use itertools::Itertools;

use crate::condition::Statistic;
use crate::counting::Figures;

/// A longer histogram is drawn with several values to a row.
const MOST_DRAWN_ROWS: i128 = 60;
const MOST_ROWS_A_VALUE: i128 = 2;

/// A row for each value from the least seen to the greatest, so that a gap shows as one. But a few
/// values that lie far apart get just their own rows, as do pairs of values. An average has none.
pub fn histogram_rows<Count: Clone + Sum>(
    statistic: &Statistic,
    counts: &BTreeMap<Figures, Count>,
) -> Vec<(String, Count)> {
    let values = counts.keys().map(|values| i128::from(values[0]));
    let ends = values.minmax().into_option();
    let Some((mut low, greatest)) = ends.filter(|_| statistic.has_histogram()) else {
        return Vec::new();
    };
    let seen = counts.len() as i128;
    let are_far_apart = seen <= MOST_DRAWN_ROWS && greatest - low >= MOST_ROWS_A_VALUE * seen;
    if are_far_apart || statistic.axes.len() > 1 {
        let row = |(values, count): (&Figures, &Count)| (label(statistic, values), count.clone());
        return counts.iter().map(row).collect();
    }
    let step = (greatest - low) / MOST_DRAWN_ROWS + 1;
    let mut rows = Vec::new();
    while low <= greatest {
        let ends = [low, greatest.min(low + step - 1)].map(|end| [end as i64, 0]);
        let within = counts.range(ends[0]..=ends[1]);
        let count = within.map(|(_, count)| count.clone()).sum();
        let labels = ends.iter().map(|end| label(statistic, end));
        rows.push((labels.dedup().join(".."), count));
        low += step;
    }
    rows
}

/// A value that is not in its range is told only by the end that it lies beyond.
fn label(statistic: &Statistic, values: &Figures) -> String {
    let name = |axis: usize| match &statistic.axes[axis].range {
        Some(range) if values[axis] < *range.start() => format!("<{}", range.start()),
        Some(range) if values[axis] > *range.end() => format!(">{}", range.end()),
        _ if axis == 0 => statistic.name_of(values[axis]),
        _ => values[axis].to_string(),
    };
    (0..statistic.axes.len()).map(name).join(", ")
}
