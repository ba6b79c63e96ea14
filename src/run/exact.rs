//! A script's odds, means and histograms, counted and not sampled.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::statistics::row_of;
use crate::condition::{Script, Statistic};
use crate::counting::{Budget, CountError, Figures, Fraction, Ways, count_ways};
use crate::dealing::Setup;

pub struct ExactOdds {
    /// Of the deals that meet the condition.
    pub share: Fraction,
    /// One for each statistic, but none if no deal meets the condition.
    pub measurements: Vec<Result<ExactMeasurement, CountError>>,
}

/// Of the deals that meet the condition.
pub struct ExactMeasurement {
    pub statistic: Statistic,
    /// Of the first figure.
    pub mean: Fraction,
    /// By the figures' values, as for a sample.
    pub counts: BTreeMap<Figures, BigUint>,
    deals: BigUint,
}

impl ExactOdds {
    /// Each statistic is counted on its own, since together they would multiply the states.
    pub fn count(setup: &Setup, script: &Script, mut budget: Budget) -> Result<Self, CountError> {
        let count = |statistics: &[Statistic], budget: &mut Budget| {
            count_ways(setup, &script.condition_measuring(statistics), budget)
        };
        // The first statistic's count gives the condition's odds too, which saves a count.
        let mut statistics = script.statistics.chunks(1);
        let first = statistics.next();
        let first = first.map(|first| budget.with_reserve(|budget| count(first, budget)));
        let share = match &first {
            Some(Ok(ways)) => ways.odds(),
            _ => count(&[], &mut budget)?.odds(),
        };
        let mut measurements = Vec::new();
        if !share.is_zero() {
            let others = statistics.map(|other| count(other, &mut budget));
            for (ways, statistic) in first.into_iter().chain(others).zip(&script.statistics) {
                measurements.push(ways.map(|ways| ExactMeasurement::new(statistic, ways)));
            }
        }
        Ok(Self {
            share,
            measurements,
        })
    }
}

impl ExactMeasurement {
    fn new(statistic: &Statistic, ways: Ways) -> Self {
        let mut counts: BTreeMap<Figures, BigUint> = BTreeMap::new();
        let mean = ways.mean();
        for (figures, count) in ways.met {
            *counts.entry(row_of(statistic, &figures)).or_default() += count;
        }
        Self {
            statistic: statistic.clone(),
            mean,
            deals: counts.values().sum(),
            counts,
        }
    }

    pub fn share_of(&self, count: &BigUint) -> Fraction {
        Fraction::new(count.clone(), &self.deals)
    }
}
