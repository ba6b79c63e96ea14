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
        [range] => rows_of(counts, range, statistic.value_names),
        [first, second] => {
            let row = |(&[one, other], count): (&Figures, &Count)| {
                let one = name(one, first, statistic.value_names);
                let other = name(other, second, &[]);
                (format!("{one}, {other}"), count.clone())
            };
            counts.iter().map(row).collect()
        }
        _ => Vec::new(),
    }
}

fn name(value: i64, range: &RangeInclusive<i64>, names: &[&str]) -> String {
    if value < *range.start() {
        format!("<{}", range.start())
    } else if value > *range.end() {
        format!(">{}", range.end())
    } else {
        let name = usize::try_from(value)
            .ok()
            .and_then(|value| names.get(value));
        name.map_or_else(|| value.to_string(), ToString::to_string)
    }
}

/// A row for each value from the least seen to the greatest, so that a gap shows as one. But a few
/// values that lie far apart get just their own rows.
fn rows_of<Count: Clone + Sum>(
    counts: &BTreeMap<Figures, Count>,
    range: &RangeInclusive<i64>,
    names: &[&str],
) -> Vec<(String, Count)> {
    let Some((least, greatest)) = counts.keys().next().zip(counts.keys().next_back()) else {
        return Vec::new();
    };
    let greatest = i128::from(greatest[0]);
    let mut low = i128::from(least[0]);
    let seen = counts.len() as i128;
    if seen <= MOST_DRAWN_ROWS && greatest - low >= MOST_ROWS_A_VALUE * seen {
        let row =
            |(values, count): (&Figures, &Count)| (name(values[0], range, names), count.clone());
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
        let [from, to] = ends.map(|end| name(end, range, names));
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
