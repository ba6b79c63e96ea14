//! Means and histograms of the figures of the deals that were kept.

use std::collections::BTreeMap;

use crate::condition::{Script, Statistic};

/// Rows of all histograms together. Past this, a histogram is given up, and its mean kept.
const MOST_ROWS: usize = 100_000;

/// One for each statistic of a script.
pub struct Measurements {
    pub all: Vec<Measurement>,
    /// How many values they take of each deal.
    figures: usize,
}

pub struct Measurement {
    pub statistic: Statistic,
    pub deals: u64,
    /// By the figures' values. One that is out of its range counts as just outside it.
    pub counts: Option<BTreeMap<[i64; 2], u64>>,
    /// Of the first figure.
    sum: i128,
}

impl Measurements {
    pub fn new(script: &Script) -> Self {
        let measurement = |statistic: &Statistic| Measurement {
            statistic: statistic.clone(),
            deals: 0,
            counts: Some(BTreeMap::new()),
            sum: 0,
        };
        Self {
            all: script.statistics.iter().map(measurement).collect(),
            figures: script.figures(),
        }
    }

    /// `figures` are those of one deal after another.
    pub fn add(&mut self, figures: &[i64]) {
        if self.figures == 0 {
            return;
        }
        let most_rows = MOST_ROWS / self.all.len();
        for mut deal in figures.chunks(self.figures) {
            for measurement in &mut self.all {
                let (own, rest) = deal.split_at(measurement.statistic.axes.len());
                measurement.add(own, most_rows);
                deal = rest;
            }
        }
    }
}

impl Measurement {
    fn add(&mut self, figures: &[i64], most_rows: usize) {
        self.deals += 1;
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

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.deals as f64
    }
}
