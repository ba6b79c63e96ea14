//! Means and histograms of the figures of the deals that were kept.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::condition::{Script, Statistic};
use crate::i18n::say;
use crate::render::{DisplayOptions, charts, grid};
use crate::text::{Text, printable};

/// Rows of all histograms together. Past this, a histogram is given up, and its mean kept.
const MOST_ROWS: usize = 100_000;
/// A longer histogram is drawn with several values to a row.
const MOST_DRAWN_ROWS: i128 = 60;
const BAR_CELLS: usize = 40;

pub struct Measurements {
    measurements: Vec<Measurement>,
    figures: usize,
    deals: u64,
}

struct Measurement {
    statistic: Statistic,
    /// Of the first figure.
    sum: i128,
    /// By the figures' values. One that is out of its range counts as just outside it.
    counts: Option<BTreeMap<[i64; 2], u64>>,
}

impl Measurements {
    pub fn new(script: &Script) -> Self {
        let measurement = |statistic: &Statistic| Measurement {
            statistic: statistic.clone(),
            sum: 0,
            counts: Some(BTreeMap::new()),
        };
        Self {
            measurements: script.statistics.iter().map(measurement).collect(),
            figures: script.figures(),
            deals: 0,
        }
    }

    /// `figures` are those of one deal after another.
    pub fn add(&mut self, figures: &[i64]) {
        if self.figures == 0 {
            return;
        }
        let most_rows = MOST_ROWS / self.measurements.len();
        for mut deal in figures.chunks(self.figures) {
            self.deals += 1;
            for measurement in &mut self.measurements {
                let (own, rest) = deal.split_at(measurement.statistic.axes.len());
                measurement.add(own, most_rows);
                deal = rest;
            }
        }
    }

    pub fn json(&self) -> Vec<Value> {
        self.measurements
            .iter()
            .map(|measurement| measurement.json(self.deals))
            .collect()
    }

    pub fn text(&self, display: DisplayOptions) -> String {
        self.measurements
            .iter()
            .map(|measurement| measurement.text(self.deals, display))
            .collect()
    }
}

impl Measurement {
    fn add(&mut self, figures: &[i64], most_rows: usize) {
        self.sum += i128::from(figures[0]);
        let Some(counts) = &mut self.counts else {
            return;
        };
        let mut row = [0; 2];
        for ((cell, &figure), (_, range)) in row.iter_mut().zip(figures).zip(&self.statistic.axes) {
            *cell = match range {
                Some(range) => figure.clamp(
                    range.start().saturating_sub(1),
                    range.end().saturating_add(1),
                ),
                None => figure,
            };
        }
        *counts.entry(row).or_default() += 1;
        if counts.len() > most_rows {
            self.counts = None;
        }
    }

    fn mean(&self, deals: u64) -> f64 {
        self.sum as f64 / deals as f64
    }

    fn json(&self, deals: u64) -> Value {
        let value = |axis: usize, value: i64| match &self.statistic.axes[axis].1 {
            Some(range) if value < *range.start() => json!("low"),
            Some(range) if value > *range.end() => json!("high"),
            _ => json!(value),
        };
        let row = |(&[first, second], &count): (&[i64; 2], &u64)| match self.statistic.axes.len() {
            1 => json!({ "value": value(0, first), "count": count }),
            _ => json!({ "values": [value(0, first), value(1, second)], "count": count }),
        };
        let histogram = self
            .counts
            .as_ref()
            .map(|counts| counts.iter().map(row).collect::<Vec<_>>());
        json!({ "label": self.statistic.label, "mean": self.mean(deals), "histogram": histogram })
    }

    fn text(&self, deals: u64, display: DisplayOptions) -> String {
        let label = printable(
            &self
                .statistic
                .label
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
        );
        let mean = format!("{:.4}", self.mean(deals));
        let heading = say!(display.language, OddsMean, label, mean) + "\n";
        let Some(range) = &self.statistic.axes[0].1 else {
            return heading;
        };
        let Some(counts) = &self.counts else {
            return heading + display.language.text(Text::OddsTooManyValues) + "\n";
        };
        let rows = match self.statistic.axes.get(1) {
            Some((_, Some(second))) => {
                let label = |&[one, other]: &[i64; 2]| {
                    format!("{}, {}", name(one, range), name(other, second))
                };
                counts
                    .iter()
                    .map(|(values, &count)| (label(values), count))
                    .collect()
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
                format!("{:>6.2}%", 100.0 * count as f64 / deals as f64),
                charts::bar(count as f64 / most as f64, BAR_CELLS),
            ]
        };
        heading + &grid(&rows.into_iter().map(cells).collect::<Vec<_>>())
    }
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
        rows.push((
            if from == to {
                from
            } else {
                format!("{from}..{to}")
            },
            count,
        ));
        low += step;
    }
    rows
}
