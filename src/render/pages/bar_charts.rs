//! Histograms as one picture for a slide.

use super::canvas::{Canvas, MARGIN, label_width};
use crate::condition::Statistic;
use crate::counting::Fraction;
use crate::i18n::Language;
use crate::render::colours::{CHALK, FELT, GOLD, PAPER};
use crate::render::histogram_rows::histogram_rows;
use crate::render::words::odds::{exact_odds_in_short, label_of, sampled_odds};
use crate::run::{ExactMeasurement, Measurement, SearchSummary};
use crate::text::{Message, message};

/// More could not be read on a slide.
const MOST_BARS: usize = 500;
const LINE: usize = 30;
const TALLEST_BAR: usize = 380;
const BAR_GAP: usize = 6;
const LABEL_GAP: usize = 8;
/// A chart of few bars spreads them out to about this width.
const USUAL_WIDTH: usize = 900;
const WIDEST_STEP: usize = 110;

pub struct BarChart {
    title: String,
    mean: Message,
    /// Each with its share of the deals.
    bars: Vec<(String, f64)>,
}

impl BarChart {
    pub fn of_sample(measurement: &Measurement) -> Self {
        let Measurement {
            statistic, deals, ..
        } = measurement;
        let counts = measurement.counts.iter();
        let rows = counts.flat_map(|counts| histogram_rows(statistic, counts));
        let bars = rows.map(|(label, count)| (label, count as f64 / *deals as f64));
        let mean = format!("{:.2}", measurement.mean());
        Self::new(statistic, message!(ChartOfSample, mean, deals), bars)
    }

    pub fn exact(measurement: &ExactMeasurement) -> Self {
        let rows = histogram_rows(&measurement.statistic, &measurement.counts).into_iter();
        let bars = rows.map(|(label, count)| (label, measurement.share_of(&count).to_f64()));
        let mean = format!("{:.2}", measurement.mean.to_f64());
        Self::new(&measurement.statistic, message!(ChartOfCount, mean), bars)
    }

    fn new(
        statistic: &Statistic,
        mean: Message,
        bars: impl Iterator<Item = (String, f64)>,
    ) -> Self {
        Self {
            title: label_of(statistic),
            mean,
            bars: bars.collect(),
        }
    }

    /// Returns the baseline of what comes next.
    fn draw(&self, canvas: &mut Canvas, top: usize, language: Language) -> usize {
        canvas.text(MARGIN, top, &self.title, GOLD);
        canvas.text(
            MARGIN,
            top + LINE,
            &language.message(&self.mean),
            FELT.quiet,
        );
        let foot = top + 3 * LINE + TALLEST_BAR;
        let most = self.bars.iter().map(|bar| bar.1).fold(0.0, f64::max);
        let labels = self.bars.iter().map(|(label, _)| label_width(label));
        let least_step = labels.fold(label_width("<0.1%"), usize::max) + BAR_GAP;
        let step = (USUAL_WIDTH / self.bars.len())
            .min(WIDEST_STEP)
            .max(least_step);
        for (place, (label, share)) in self.bars.iter().enumerate() {
            let left = MARGIN + place * step;
            let middle = left + (step - BAR_GAP) / 2;
            // A value that can occur always shows.
            let height = (share / most * TALLEST_BAR as f64).ceil() as usize;
            let colour = if *share == most { GOLD } else { PAPER };
            canvas.bar(left, foot, step - BAR_GAP, height, colour);
            canvas.label(
                middle,
                foot - height - LABEL_GAP,
                &short_percent(*share),
                FELT.quiet,
            );
            canvas.label(middle, foot + LINE - LABEL_GAP, label, CHALK);
        }
        foot + 3 * LINE
    }
}

/// Which deals the charts are of, for their foot.
pub fn sample_footnote(summary: &SearchSummary) -> Message {
    message!(ChartCondition, odds = sampled_odds(summary))
}

pub fn exact_footnote(odds: &Fraction) -> Message {
    message!(ChartCondition, odds = exact_odds_in_short(odds))
}

/// One chart under another.
pub fn bar_charts(
    mut charts: Vec<BarChart>,
    footnotes: &[Message],
    language: Language,
) -> Result<String, Message> {
    charts.retain(|chart| !chart.bars.is_empty());
    let bars: usize = charts.iter().map(|chart| chart.bars.len()).sum();
    if bars > MOST_BARS {
        return Err(message!(TooManyBars, bars, most = MOST_BARS));
    }
    let first = charts.first().ok_or(message!(NothingToChart))?;
    let mut canvas = Canvas::default();
    let mut y = MARGIN + LINE / 2;
    for chart in &charts {
        y = chart.draw(&mut canvas, y, language);
    }
    for footnote in footnotes {
        canvas.text(MARGIN, y - LINE, &language.message(footnote), FELT.quiet);
        y += LINE;
    }
    Ok(canvas.finish(&first.title))
}

fn short_percent(share: f64) -> String {
    match 100.0 * share {
        0.0 => "0".to_owned(),
        ..0.05 => "<0.1%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}
