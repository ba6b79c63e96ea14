//! A statistic's mean, and its histogram as rows of bars.

use super::grid::grid;
use crate::counting::Fraction;
use crate::i18n::{Language, say};
use crate::render::charts;
use crate::render::histogram_rows::histogram_rows;
use crate::render::words::odds::{exact_mean, sampled_mean};
use crate::run::{ExactMeasurement, Measurement};

const BAR_CELLS: usize = 40;
/// Shorter, to leave room for the fraction.
const EXACT_BAR_CELLS: usize = 28;

pub fn histograms(measurements: &[Measurement], language: Language) -> String {
    let all = measurements.iter();
    all.map(|measurement| histogram(measurement, language))
        .collect()
}

fn histogram(measurement: &Measurement, language: Language) -> String {
    let heading = language.message(&sampled_mean(measurement)) + "\n";
    if !measurement.statistic.has_histogram() {
        return heading;
    }
    let Some(counts) = &measurement.counts else {
        return heading + &say!(language, OddsTooManyValues) + "\n";
    };
    let rows = histogram_rows(&measurement.statistic, counts);
    let most = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let widest = widest_label(&rows);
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

pub(super) fn exact_histogram(measurement: &ExactMeasurement, language: Language) -> String {
    let heading = language.message(&exact_mean(measurement)) + "\n";
    let rows = histogram_rows(&measurement.statistic, &measurement.counts);
    let most = rows.iter().map(|(_, count)| count).max();
    let most = most.map_or(1.0, |most| measurement.share_of(most).to_f64());
    let widest = widest_label(&rows);
    let cells = |(label, count): (String, _)| {
        let share = measurement.share_of(&count);
        vec![
            format!("  {label:>widest$}"),
            format!("{:>9}", row_percent(&share)),
            charts::bar(share.to_f64() / most, EXACT_BAR_CELLS),
            share.to_string(),
        ]
    };
    heading + &grid(&rows.into_iter().map(cells).collect::<Vec<_>>())
}

/// A value that can occur is never shown as 0%.
fn row_percent(share: &Fraction) -> String {
    let percent = format!("{:.4}%", 100.0 * share.to_f64());
    if percent == "0.0000%" && !share.is_zero() {
        "<0.0001%".to_owned()
    } else {
        percent
    }
}

fn widest_label<Count>(rows: &[(String, Count)]) -> usize {
    rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0)
}
