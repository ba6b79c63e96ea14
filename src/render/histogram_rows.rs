//! A histogram's rows, each with its label, for text and pictures alike.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::RangeInclusive;

use crate::condition::Statistic;
use crate::counting::Figures;

/// A longer histogram is drawn with several values to a row.
const MOST_DRAWN_ROWS: i128 = 60;
const MOST_ROWS_A_VALUE: i128 = 2;

/// None for an average.
pub fn histogram_rows<Count: Clone + Sum>(
    statistic: &Statistic,
    counts: &BTreeMap<Figures, Count>,
) -> Vec<(String, Count)> {
    let ranges = statistic.axes.iter().filter_map(|axis| axis.range.as_ref());
    match ranges.collect::<Vec<_>>()[..] {
        [range] => rows_of(counts, range, statistic),
        [first, second] => {
            let row = |(&[one, other], count): (&Figures, &Count)| {
                let one = outside(one, first).unwrap_or_else(|| statistic.name_of(one));
                let other = outside(other, second).unwrap_or_else(|| other.to_string());
                (format!("{one}, {other}"), count.clone())
            };
            counts.iter().map(row).collect()
        }
        _ => Vec::new(),
    }
}

/// The row of a value that is not in the range.
fn outside(value: i64, range: &RangeInclusive<i64>) -> Option<String> {
    let below = (value < *range.start()).then(|| format!("<{}", range.start()));
    below.or((value > *range.end()).then(|| format!(">{}", range.end())))
}

/// A row for each value from the least seen to the greatest, so that a gap shows as one. But a few
/// values that lie far apart get just their own rows.
fn rows_of<Count: Clone + Sum>(
    counts: &BTreeMap<Figures, Count>,
    range: &RangeInclusive<i64>,
    statistic: &Statistic,
) -> Vec<(String, Count)> {
    let name = |value| outside(value, range).unwrap_or_else(|| statistic.name_of(value));
    let Some((least, greatest)) = counts.keys().next().zip(counts.keys().next_back()) else {
        return Vec::new();
    };
    let greatest = i128::from(greatest[0]);
    let mut low = i128::from(least[0]);
    let seen = counts.len() as i128;
    if seen <= MOST_DRAWN_ROWS && greatest - low >= MOST_ROWS_A_VALUE * seen {
        let row = |(values, count): (&Figures, &Count)| (name(values[0]), count.clone());
        return counts.iter().map(row).collect();
    }
    let step = (greatest - low) / MOST_DRAWN_ROWS + 1;
    let mut rows = Vec::new();
    while low <= greatest {
        let ends = [low, greatest.min(low + step - 1)].map(|end| end as i64);
        let count = counts
            .range([ends[0], 0]..=[ends[1], 0])
            .map(|(_, count)| count.clone())
            .sum();
        let [from, to] = ends.map(name);
        let label = if from == to {
            from
        } else {
            format!("{from}..{to}")
        };
        rows.push((label, count));
        low += step;
    }
    rows
}
