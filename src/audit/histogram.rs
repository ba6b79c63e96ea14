//! How often a figure had each value, against its exact chances, and the test of that.

use std::collections::BTreeSet;
use std::iter::zip;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;

use super::fit::p_of_fit;
use super::statistic::Cell;
use super::{Counted, Test, TestResult, Worst};
use crate::condition::Script;
use crate::counting::{Budget, Fraction, count_ways};
use crate::dealing::Setup;
use crate::text::{Message, message};

/// Every range of values is looked at, to tell what was found.
const MOST_VALUES: usize = 500;
/// Rarer values would only lengthen a chart.
const LEAST_SHOWN: f64 = 0.005;
/// "1 or more" is plainer than "1", so a range with two ends has to tell much more.
const WEIGHT_OF_INNER_RANGE: f64 = 0.7;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Histogram {
    pub name: &'static str,
    /// One for each value that a fair hand can have, from the least.
    pub rows: Vec<HistogramRow>,
    pub hands: u64,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct HistogramRow {
    value: i64,
    /// The value, or its name if it has one.
    pub label: String,
    pub fair: f64,
    pub count: u64,
}

/// [`TestResult::name`] promises a name that lasts, so each different one is kept for good.
fn lasting(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name).copied();
    let name = kept.unwrap_or_else(|| name.to_owned().leak());
    names.insert(name);
    name
}

impl Histogram {
    /// An empty one for the script's only figure. `None` if that cannot be counted.
    pub fn of(script: &Script, setup: &Setup) -> Option<Self> {
        let figure = script.statistics.first()?;
        let condition = script.condition();
        let mut budget = Budget::QUICK;
        let ways = count_ways(setup, &condition, &mut budget).ok()?;
        let row = |(&[value, _], count): (&[i64; 2], _)| HistogramRow {
            value,
            label: figure.name_of(value),
            fair: Fraction::new(Clone::clone(count), &ways.all).to_f64(),
            count: 0,
        };
        let is_usable = (1..=MOST_VALUES).contains(&ways.met.len()) && condition.0.dice.is_empty();
        is_usable.then(|| Self {
            name: lasting(&figure.label),
            rows: ways.met.iter().map(row).collect(),
            hands: 0,
        })
    }

    /// `None` if no hand has this value. Nothing is added then.
    pub fn add(&mut self, value: i64) -> Option<()> {
        // Most figures take every value from their least on, which saves a search.
        let guess = value.abs_diff(self.rows[0].value) as usize;
        let index = match self.rows.get(guess) {
            Some(row) if row.value == value => guess,
            _ => self
                .rows
                .binary_search_by_key(&value, |row| row.value)
                .ok()?,
        };
        self.rows[index].count += 1;
        self.hands += 1;
        Some(())
    }

    pub fn seen(&self, row: &HistogramRow) -> f64 {
        row.count as f64 / self.hands.max(1) as f64
    }

    /// The rows to show: those of the values that are not too rare in `model`, which is of the same figure.
    pub fn rows_common_in(&self, model: &Self) -> Vec<&HistogramRow> {
        let is_common = |row: &HistogramRow| model.seen(row).max(row.fair) >= LEAST_SHOWN;
        let rows = zip(&self.rows, &model.rows).filter(|&(_, row)| is_common(row));
        rows.map(|(own, _)| own).collect()
    }

    /// Whether seen or fair.
    pub fn largest_share(&self) -> f64 {
        let shares = self.rows.iter().map(|row| self.seen(row).max(row.fair));
        shares.fold(0.0, f64::max)
    }

    /// `None` if it has but one value.
    pub fn test(&self) -> Option<TestResult> {
        let furthest = self.furthest_range()?;
        let cell = |row: &HistogramRow| Cell {
            count: row.count as f64,
            chance: row.fair,
        };
        let p = p_of_fit(&self.rows.iter().map(cell).collect_vec());
        Some(TestResult::new(
            Test::Figure(self.name),
            p,
            self.cell_of(furthest),
        ))
    }

    /// The rows whose share of the hands is the least likely.
    fn furthest_range(&self) -> Option<RangeInclusive<usize>> {
        // A range from the least value on is the same news as the rest of the values.
        let last = self.rows.len() - 1;
        let ranges = (1..=last).flat_map(|low| (low..=last).map(move |high| low..=high));
        let surprise = |range: &RangeInclusive<usize>| {
            let (seen, fair) = self.shares_of(range);
            let term = |seen: f64, fair: f64| match seen > 0.0 && fair > 0.0 {
                true => seen * (seen / fair).ln(),
                false => 0.0,
            };
            let weight = if *range.end() == last {
                1.0
            } else {
                WEIGHT_OF_INNER_RANGE
            };
            weight * (term(seen, fair) + term(1.0 - seen, 1.0 - fair))
        };
        let scored = ranges.map(|range| (surprise(&range), range));
        Some(scored.max_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    /// The high values that a fair hand has about half the time, by which to tell a bias's size.
    pub fn upper_half(&self) -> Option<Worst> {
        let last = self.rows.len() - 1;
        let tails = (1..=last).map(|low| self.cell_of(low..=last));
        let from_half = |tail: &Worst| (tail.expected - 0.5).abs();
        tails.min_by(|a, b| from_half(a).total_cmp(&from_half(b)))
    }

    /// The share of the hands that was seen in these rows, and the one that is fair.
    fn shares_of(&self, range: &RangeInclusive<usize>) -> (f64, f64) {
        let rows = self.rows[range.clone()].iter();
        let seen = rows.clone().map(|row| self.seen(row)).sum();
        (seen, rows.map(|row| row.fair).sum())
    }

    fn cell_of(&self, range: RangeInclusive<usize>) -> Worst {
        let low = &self.rows[*range.start()].label;
        let high = &self.rows[*range.end()].label;
        let values: Option<Message> = match self.rows.len() {
            2 if low == "1" => None,
            _ if low == high => Some(message!(Verbatim, text = low)),
            rows if *range.end() == rows - 1 => Some(message!(ValuesFrom, low)),
            _ => Some(message!(ValuesBetween, low, high)),
        };
        let (seen, fair) = self.shares_of(&range);
        Worst::new(Counted::Figure(self.name, values), seen, fair)
    }
}
