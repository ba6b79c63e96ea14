//! One question's answer for each size of hand, as a table.

use std::fmt::Write;

use super::grid::{grid, markdown_table, markdown_text};
use crate::counting::Fraction;
use crate::i18n::{Language, say};
use crate::render::charts::bar;
use crate::render::words::odds::{decimal, exact_percent, label_of, percent};
use crate::run::{Answer, Measurement, SearchSummary};

const BAR_CELLS: usize = 28;

/// Of the first figure's mean, or without a figure, of the condition's chance.
pub struct OddsByHand {
    pub title: String,
    pub rows: Vec<HandRow>,
    is_of_means: bool,
    language: Language,
}

pub struct HandRow {
    pub size: usize,
    /// `None` for a mean of no deals.
    pub value: Option<f64>,
    pub exact: Option<Fraction>,
    /// At 95%, if it was sampled and not counted.
    interval: Option<[f64; 2]>,
}

impl HandRow {
    fn of(answer: &Answer) -> Self {
        let (exact, sampled, interval) = if let Some(figure) = answer.figures().next() {
            let sampled = figure.sampled.filter(|sampled| sampled.deals > 0);
            (
                figure.exact.map(|exact| &exact.mean),
                sampled.map(Measurement::mean),
                sampled.and_then(Measurement::interval),
            )
        } else {
            let estimate = answer.sample.as_ref().map(SearchSummary::estimate);
            (
                answer.exact.as_ref().map(|exact| &exact.share),
                estimate.and_then(|estimate| estimate.share),
                estimate.map(|estimate| estimate.interval),
            )
        };
        Self {
            size: answer.plan.setup.hand_size(0),
            value: exact.map(Fraction::to_f64).or(sampled),
            exact: exact.cloned(),
            interval: interval.filter(|_| exact.is_none()),
        }
    }
}

impl OddsByHand {
    /// There must be an answer.
    pub fn new(answers: &[Answer], language: Language) -> Self {
        let figure = answers[0].plan.script.statistics.first();
        Self {
            title: match figure {
                Some(figure) => say!(language, TitleMeanOf, label = label_of(figure)),
                None => say!(language, TitleChance),
            },
            rows: answers.iter().map(HandRow::of).collect(),
            is_of_means: figure.is_some(),
            language,
        }
    }

    fn number(&self, value: f64) -> String {
        if self.is_of_means {
            decimal(value)
        } else {
            percent(value)
        }
    }

    /// A row's value, in few digits.
    pub fn label(&self, row: &HandRow) -> String {
        row.value.map_or("-".to_owned(), |value| self.number(value))
    }

    /// The titles, and then each row's size, its value, and what that rests on.
    fn cells(&self) -> Vec<Vec<String>> {
        let language = self.language;
        let cells_of = |row: &HandRow| {
            let interval = row.interval.map(|ends| ends.map(|end| self.number(end)));
            let value = match &row.exact {
                Some(share) if !self.is_of_means => exact_percent(share),
                _ => self.label(row),
            };
            let grounds = match (&row.exact, interval) {
                (Some(exact), _) => exact.to_string(),
                (None, Some([low, high])) => say!(language, RowSampled, low, high),
                (None, None) if row.value.is_some() => say!(language, RowNeverVaried),
                (None, None) => say!(language, RowOfNoDeals),
            };
            vec![row.size.to_string(), value, grounds]
        };
        let mut rows = vec![vec![
            say!(language, TitleHandSize),
            self.title.clone(),
            say!(language, TitleExact),
        ]];
        rows.extend(self.rows.iter().map(cells_of));
        rows
    }

    pub fn text(&self, footnotes: &[String]) -> String {
        let values = self.rows.iter().map(|row| row.value.unwrap_or(0.0));
        let most = values.clone().fold(f64::MIN_POSITIVE, f64::max);
        let bars = values.map(|value| bar(value.max(0.0) / most, BAR_CELLS));
        let mut cells = self.cells();
        cells[0].insert(2, String::new());
        for (row, bar) in cells[1..].iter_mut().zip(bars) {
            row.insert(2, bar);
        }
        grid(&cells) + &footnotes.join("\n") + "\n"
    }

    pub fn markdown(&self, footnotes: &[String]) -> String {
        let paragraphs = footnotes
            .iter()
            .map(|line| format!("\n{}\n", markdown_text(line)));
        markdown_table(&self.cells()) + &paragraphs.collect::<String>()
    }

    /// It holds only numbers. A fraction has two cells, since a spreadsheet takes 1/2 for a date.
    pub fn csv(&self) -> String {
        let value = if self.is_of_means { "mean" } else { "chance" };
        let mut text = format!("hand,{value},numerator,denominator,low,high\n");
        for row in &self.rows {
            let value = row.value.map_or(String::new(), |value| value.to_string());
            let exact = row.exact.as_ref();
            let parts = exact.map(|exact| [exact.numerator(), exact.denominator()]);
            let ends = row.interval.map(|ends| ends.map(|end| end.to_string()));
            let [parts, ends] = [parts, ends].map(|pair| pair.unwrap_or_default().join(","));
            let _ = writeln!(text, "{},{value},{parts},{ends}", row.size);
        }
        text
    }
}
