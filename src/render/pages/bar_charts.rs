//! Histograms as one picture for a slide.

use super::canvas::{Canvas, MARGIN, label_width};
use crate::i18n::{Language, say};
use crate::render::OddsByHand;
use crate::render::colours::{CHALK, FELT, GOLD, PAPER};
use crate::render::histogram_rows::histogram_rows;
use crate::render::words::odds::{exact_odds_in_short, label_of, sampled_odds};
use crate::run::{Answer, AnsweredFigure};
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
    subtitle: Message,
    bars: Vec<Bar>,
}

struct Bar {
    /// What stands under it, and over it.
    name: String,
    label: String,
    value: f64,
}

impl BarChart {
    /// Of its sample if it has one, and else of its count.
    pub fn of(figure: AnsweredFigure) -> Option<Self> {
        let bar = |name, value| Bar {
            name,
            label: short_percent(value),
            value,
        };
        let mut bars = Vec::new();
        let subtitle = if let Some(sampled) = figure.sampled {
            let deals = sampled.deals;
            for (name, count) in histogram_rows(figure.statistic, sampled.counts.as_ref()?) {
                bars.push(bar(name, count as f64 / deals as f64));
            }
            let mean = format!("{:.2}", sampled.mean());
            message!(ChartOfSample, mean, deals)
        } else {
            let exact = figure.exact?;
            for (name, count) in histogram_rows(figure.statistic, &exact.counts) {
                bars.push(bar(name, exact.share_of(&count).to_f64()));
            }
            let mean = format!("{:.2}", exact.mean.to_f64());
            message!(ChartOfCount, mean)
        };
        Some(Self {
            title: label_of(figure.statistic),
            subtitle,
            bars,
        })
    }

    pub fn by_hand(table: &OddsByHand) -> Self {
        let bars = table.rows.iter().map(|row| Bar {
            name: row.size.to_string(),
            label: table.label(row),
            value: row.value.unwrap_or(0.0),
        });
        let is_sampled = table
            .rows
            .iter()
            .any(|row| row.exact.is_none() && row.value.is_some());
        Self {
            title: table.title.clone(),
            subtitle: match is_sampled {
                true => message!(ChartByHandSampled),
                false => message!(ChartByHandCounted),
            },
            bars: bars.collect(),
        }
    }

    /// Returns the baseline of what comes next.
    fn draw(&self, canvas: &mut Canvas, top: usize, language: Language) -> usize {
        canvas.text(MARGIN, top, &self.title, GOLD);
        canvas.text(
            MARGIN,
            top + LINE,
            &language.message(&self.subtitle),
            FELT.quiet,
        );
        let foot = top + 3 * LINE + TALLEST_BAR;
        let most = self
            .bars
            .iter()
            .map(|bar| bar.value)
            .fold(f64::MIN_POSITIVE, f64::max);
        let labels = self
            .bars
            .iter()
            .map(|bar| label_width(&bar.name).max(label_width(&bar.label)));
        let least_step = labels.fold(label_width("<0.1%"), usize::max) + BAR_GAP;
        let step = (USUAL_WIDTH / self.bars.len())
            .min(WIDEST_STEP)
            .max(least_step);
        for (place, bar) in self.bars.iter().enumerate() {
            let left = MARGIN + place * step;
            let middle = left + (step - BAR_GAP) / 2;
            // A value that can occur always shows.
            let height = (bar.value / most * TALLEST_BAR as f64).ceil() as usize;
            let colour = if bar.value == most { GOLD } else { PAPER };
            canvas.bar(left, foot, step - BAR_GAP, height, colour);
            canvas.label(middle, foot - height - LABEL_GAP, &bar.label, FELT.quiet);
            canvas.label(middle, foot + LINE - LABEL_GAP, &bar.name, CHALK);
        }
        foot + 3 * LINE
    }
}

/// Which deals the charts are of, for their foot.
pub fn condition_footnote(answer: &Answer, language: Language) -> Option<String> {
    if !answer.plan.script.has_condition() {
        return None;
    }
    let odds = match &answer.sample {
        Some(summary) => sampled_odds(summary),
        None => exact_odds_in_short(&answer.exact.as_ref()?.share),
    };
    Some(say!(language, ChartCondition, odds))
}

/// One chart under another.
pub fn bar_charts(
    mut charts: Vec<BarChart>,
    footnotes: &[String],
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
        canvas.text(MARGIN, y - LINE, footnote, FELT.quiet);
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
