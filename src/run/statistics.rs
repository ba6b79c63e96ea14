//! Means and histograms of the figures of the deals that were kept.

use std::collections::BTreeMap;

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::estimate::ALPHA;
use crate::condition::Statistic;
use crate::counting::{Figures, MOST_ROWS, QUANTILE};

#[derive(Default)]
pub struct Measurement {
    pub statistic: Statistic,
    pub deals: u64,
    /// By the figures' values. One that is out of its range counts as just outside it.
    pub counts: Option<BTreeMap<Figures, u64>>,
    /// Of the first figure.
    sum: i128,
    /// Its first value. Squares are taken from there, so that large values lose no digits.
    origin: i64,
    sum_of_squares: f64,
}

/// `all` has one for each statistic of a script, and `figures` are those of one deal after another.
pub(super) fn add_figures(all: &mut [Measurement], mut figures: &[i64]) {
    // Past its part of the rows, a histogram is given up, and its mean kept.
    let most_rows = MOST_ROWS / all.len().max(1);
    while !figures.is_empty() {
        for measurement in all.iter_mut() {
            let (own, rest) = figures.split_at(measurement.statistic.axes.len());
            measurement.add(own, most_rows);
            figures = rest;
        }
    }
}

/// The row of the histogram that a deal with these figures counts in.
pub(super) fn row_of(statistic: &Statistic, figures: &[i64]) -> Figures {
    let mut row = [0; 2];
    for ((cell, &figure), axis) in row.iter_mut().zip(figures).zip(&statistic.axes) {
        *cell = match &axis.range {
            Some(range) => figure.clamp(
                range.start().saturating_sub(1),
                range.end().saturating_add(1),
            ),
            None => figure,
        };
    }
    row
}

impl Measurement {
    pub(super) fn new(statistic: &Statistic) -> Self {
        Self {
            statistic: statistic.clone(),
            counts: Some(BTreeMap::new()),
            ..Self::default()
        }
    }

    fn add(&mut self, figures: &[i64], most_rows: usize) {
        if self.deals == 0 {
            self.origin = figures[0];
        }
        self.deals += 1;
        self.sum_of_squares += (figures[0] as f64 - self.origin as f64).powi(2);
        self.sum += i128::from(figures[0]);
        let Some(counts) = &mut self.counts else {
            return;
        };
        *counts.entry(row_of(&self.statistic, figures)).or_default() += 1;
        if counts.len() > most_rows {
            self.counts = None;
        }
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.deals as f64
    }

    /// Student's interval for the mean, at 95%. `None` unless the figure was seen to vary.
    pub fn interval(&self) -> Option<[f64; 2]> {
        /// With so many deals, Student's quantile is the normal one.
        const MANY_DEALS: f64 = 10_000.0;
        let deals = self.deals as f64;
        let from_origin = (self.sum - i128::from(self.origin) * i128::from(self.deals)) as f64;
        let spread = self.sum_of_squares - from_origin * from_origin / deals;
        let quantile = if deals > MANY_DEALS {
            QUANTILE
        } else {
            StudentsT::new(0.0, 1.0, deals - 1.0)
                .ok()?
                .inverse_cdf(1.0 - ALPHA / 2.0)
        };
        let reach = quantile * (spread / (deals - 1.0) / deals).sqrt();
        (spread > 0.0).then(|| [self.mean() - reach, self.mean() + reach])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::condition::{Script, ScriptOrigin};
    use crate::game::Game;

    #[test]
    fn a_mean_has_students_interval_for_any_number_of_deals() {
        let mut script = Script::empty(&Game::default());
        script.read("hcp(p1)", ScriptOrigin::Figure).unwrap();
        let mut measurements = [Measurement::new(&script.statistics[0])];
        add_figures(&mut measurements, &[1]);
        assert_eq!(measurements[0].interval(), None);
        add_figures(&mut measurements, &[2, 3]);
        let [low, high] = measurements[0].interval().unwrap();
        assert_eq!(format!("{low:.3} {high:.3}"), "-0.484 4.484");
        for figure in (1..=3).cycle().take(11_000) {
            add_figures(&mut measurements, &[figure]);
            let [low, high] = measurements[0].interval().unwrap();
            assert!(low < 2.0 && 2.0 < high && high < 4.0);
        }
    }
}
