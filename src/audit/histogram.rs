//! How often a figure had each value, against its exact chances, and the test of that.

use std::collections::BTreeSet;
use std::iter::zip;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;

use super::fit::p_of_fit;
use super::statistic::{Cell, least_found, surprise, with_furthest};
use super::{LEAST_DEALS, Label, Test, TestResult, Worst};
use crate::condition::Script;
use crate::counting::{Budget, Fraction, count_ways};
use crate::dealing::Setup;
use crate::text::message;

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
    pub(super) rows: Vec<HistogramRow>,
    pub hands: u64,
    /// The name of the player, if it has only their hands.
    pub player: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct HistogramRow {
    value: i64,
    /// The value, or its name if it has one.
    label: String,
    fair: f64,
    count: u64,
}

/// One row of a chart.
pub(crate) struct Bar<'a> {
    pub label: &'a str,
    /// What was seen, and what is fair.
    pub shares: [f64; 2],
    longest: f64,
}

impl Bar<'_> {
    /// Those of its shares, where the chart is so wide.
    pub fn lengths(&self, width: usize) -> [usize; 2] {
        self.shares
            .map(|share| ((share / self.longest).min(1.0) * width as f64).round() as usize)
    }

    /// In cells: a `bar` for what was seen, and a `mark` at what is fair, which may need one more.
    pub fn cells<T: Clone>(&self, width: usize, bar: T, mark: T, blank: T) -> Vec<T> {
        let [seen, fair] = self.lengths(width);
        let mut cells = vec![bar; seen];
        cells.resize(width + 1, blank);
        cells[fair] = mark;
        cells
    }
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
            player: None,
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

    fn seen(&self, row: &HistogramRow) -> f64 {
        row.count as f64 / self.hands.max(1) as f64
    }

    /// `model` is of the same figure. It chooses the rows and the scale, so that two can be compared.
    /// Only the longest bars are kept, if there are more than `most`.
    pub fn bars(&self, model: &Self, most: usize) -> Vec<Bar<'_>> {
        let height = |row: &HistogramRow| model.seen(row).max(row.fair);
        let longest = model.rows.iter().map(height).fold(0.0, f64::max);
        let rows = zip(&self.rows, &model.rows).filter(|(_, row)| height(row) >= LEAST_SHOWN);
        let rows = rows.k_largest_by(most, |a, b| height(a.1).total_cmp(&height(b.1)));
        let rows = rows.sorted_by_key(|(row, _)| row.value);
        let bars = rows.map(|(row, _)| Bar {
            label: &row.label,
            shares: [self.seen(row), row.fair],
            longest,
        });
        bars.collect()
    }

    /// `None` if it has but one value, or too few hands.
    pub fn test(&self) -> Option<TestResult> {
        if self.hands < LEAST_DEALS {
            return None;
        }
        let last = self.rows.len() - 1;
        // A range from the least value on is the same news as the rest of the values.
        let tails = (1..=last).map(|low| low..=last);
        let inner = (1..last).flat_map(|low| (low..last).map(move |high| low..=high));
        let (tail_surprise, tail) = self.furthest_of(tails)?;
        let cell = |row: &HistogramRow| Cell {
            count: row.count as f64,
            chance: row.fair,
        };
        let p = p_of_fit(&self.rows.iter().map(cell).collect_vec());
        let p = with_furthest(p, &tail, self.hands as f64, last);
        let told = match self.furthest_of(inner) {
            Some((surprise, inner)) if surprise * WEIGHT_OF_INNER_RANGE > tail_surprise => inner,
            _ => tail,
        };
        Some(TestResult::new(Test::Figure(self.name), p, told))
    }

    /// The range of rows whose share of the hands is the least likely, after its [`surprise`].
    fn furthest_of(
        &self,
        ranges: impl Iterator<Item = RangeInclusive<usize>>,
    ) -> Option<(f64, Worst)> {
        let scored = ranges.map(|range| {
            let (seen, fair) = self.shares_of(&range);
            (surprise(seen, fair), range)
        });
        let (surprise, range) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((surprise, self.cell_of(range)))
    }

    /// The high values that a fair hand has about half the time, with the share that might have passed.
    pub fn hidden_bias(&self, threshold: f64) -> Option<Worst> {
        let last = self.rows.len() - 1;
        let tails = (1..=last).map(|low| self.cell_of(low..=last));
        let from_half = |tail: &Worst| (tail.expected - 0.5).abs();
        let mut tail = tails.min_by(|a, b| from_half(a).total_cmp(&from_half(b)))?;
        tail.seen = least_found(tail.expected, threshold, self.hands as f64, last);
        Some(tail)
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
        let is_yes_or_no = self.rows.iter().map(|row| row.value).eq([0, 1]);
        let values = match range.end() + 1 == self.rows.len() {
            _ if is_yes_or_no => None,
            _ if low == high => Some(message!(Verbatim, text = low)),
            true => Some(message!(ValuesFrom, low)),
            false => Some(message!(ValuesBetween, low, high)),
        };
        let (seen, fair) = self.shares_of(&range);
        Worst::new(Vec::from_iter(values.map(Label::Values)), seen, fair)
    }
}
