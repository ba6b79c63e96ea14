//! A statistic's mean, and its histogram as rows of bars.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::grid::grid;
use crate::condition::Statistic;
use crate::i18n::{Language, say};
use crate::render::charts;
use crate::run::{Measurement, Measurements};
use crate::text::printable;

/// A longer histogram is drawn with several values to a row.
const MOST_DRAWN_ROWS: i128 = 60;
const BAR_CELLS: usize = 40;

pub fn histograms(measurements: &Measurements, language: Language) -> String {
    let all = measurements.all.iter();
    all.map(|measurement| histogram(measurement, language))
        .collect()
}

fn histogram(measurement: &Measurement, language: Language) -> String {
    let Statistic { label, axes } = &measurement.statistic;
    let words: Vec<&str> = label.split_whitespace().collect();
    let label = printable(&words.join(" "));
    let mean = format!("{:.4}", measurement.mean());
    let interval = measurement.interval();
    let heading = match interval.map(|ends| ends.map(|end| format!("{end:.4}"))) {
        Some([low, high]) => say!(language, OddsMeanWithin, label, mean, low, high),
        None => say!(language, OddsMean, label, mean),
    };
    let heading = heading + "\n";
    let Some(range) = &axes[0].1 else {
        return heading;
    };
    let Some(counts) = &measurement.counts else {
        return heading + &say!(language, OddsTooManyValues) + "\n";
    };
    let rows = match axes.get(1) {
        Some((_, Some(second))) => {
            let row = |(&[one, other], &count): (&[i64; 2], &u64)| {
                let label = format!("{}, {}", name(one, range), name(other, second));
                (label, count)
            };
            counts.iter().map(row).collect()
        }
        _ => rows_of(counts, range),
    };
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let widest = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let digits = most.to_string().len();
    let cells = |(label, count): (String, u64)| {
        vec![
            format!("  {label:>widest$}"),
            format!("{count:>digits$}"),
            format!("{:>6.2}%", 100.0 * count as f64 / measurement.deals as f64),
            charts::bar(count as f64 / most as f64, BAR_CELLS),
        ]
    };
    heading + &grid(&rows.into_iter().map(cells).collect::<Vec<_>>())
}

fn name(value: i64, range: &RangeInclusive<i64>) -> String {
    if value < *range.start() {
        format!("<{}", range.start())
    } else if value > *range.end() {
        format!(">{}", range.end())
    } else {
        value.to_string()
    }
}

/// A row for each value from the least seen to the greatest, so that a gap shows as one.
fn rows_of(counts: &BTreeMap<[i64; 2], u64>, range: &RangeInclusive<i64>) -> Vec<(String, u64)> {
    let Some((least, greatest)) = counts.keys().next().zip(counts.keys().next_back()) else {
        return Vec::new();
    };
    let greatest = i128::from(greatest[0]);
    let mut low = i128::from(least[0]);
    let step = (greatest - low) / MOST_DRAWN_ROWS + 1;
    let mut rows = Vec::new();
    while low <= greatest {
        let ends = [low, greatest.min(low + step - 1)].map(|end| end as i64);
        let count = counts
            .range([ends[0], 0]..=[ends[1], 0])
            .map(|(_, count)| count)
            .sum();
        let [from, to] = ends.map(|end| name(end, range));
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
