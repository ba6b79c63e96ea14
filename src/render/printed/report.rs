//! An audit's report for people: the tests, a heat map, the figures' bars, and last the verdict.

use itertools::Itertools;
use serde_json::Value;
use statrs::function::erf::erfc_inv;

use super::grid;
use crate::audit::{Counted, Heat, Histogram, LEAST_DEALS, Report, Test, TestResult, Verdict};
use crate::game::Layout;
use crate::i18n::{Language, say};
use crate::render::AuditSubject;
use crate::render::charts::{HEAT_GLYPHS, bar, binned, evidence, heat_axes, heat_level};
use crate::render::words::{p_value, rounded, short_percent};
use crate::text::{Text, pad, width};

const EVIDENCE_CELLS: usize = 6;
const FIGURE_CELLS: usize = 40;
const HEAT_COLUMNS: usize = 64;
const HEAT_ROWS: usize = 26;
/// A bias is found nine times in ten if it lies so many standard deviations past the threshold.
const SURE_MARGIN: f64 = 1.28;

pub struct AuditResult {
    pub report: Report,
    /// A log of values has none.
    pub heat: Option<Heat>,
    pub subject: AuditSubject,
    /// Where the deals came from, and how they were read.
    pub opening: Vec<String>,
    /// How many deals were impossible, and so not tested.
    pub impossible: u64,
    /// How a file was understood, for programs. `None` for our own deals.
    pub input: Option<Value>,
}

impl AuditResult {
    pub fn verdict(&self) -> Verdict {
        match self.impossible {
            0 => self.report.verdict(),
            _ => Verdict::Fail,
        }
    }

    /// The verdict comes last, where it stays on screen.
    pub fn text(&self, language: Language) -> String {
        let charts = self
            .charted()
            .into_iter()
            .rev()
            .map(|figure| bars(figure, language));
        let conclusion = self.conclusion(language).join("\n") + "\n";
        [self.details(language)]
            .into_iter()
            .chain(charts)
            .chain([conclusion])
            .join("\n")
    }

    /// The opening, and whatever limits the report.
    pub fn notes(&self, language: Language) -> Vec<String> {
        let report = &self.report;
        let mut lines = self.opening.clone();
        if report.searched < report.deals() {
            lines.push(say!(language, AuditSearchLimit, count = report.searched));
        }
        if !report.left_out.is_empty() {
            let names = language.list(report.left_out.iter().map(|name| language.name(name)));
            lines.push(say!(language, AuditLeftOut, names));
        }
        lines
    }

    /// The notes, the tests and the map.
    pub fn details(&self, language: Language) -> String {
        let mut parts = vec![self.notes(language).join("\n") + "\n"];
        if self.report.verdict() != Verdict::TooFew {
            parts.push(self.tests(language));
        }
        let has_map = self.report.deals() >= LEAST_DEALS && !self.report.is_of_one_hand;
        parts.extend(
            self.heat
                .iter()
                .filter(|_| has_map)
                .map(|heat| self.heat_map(heat, language)),
        );
        parts.join("\n")
    }

    /// The figures that get bars, from the one with the most evidence. Among whole deals, only
    /// those who play for points or for bombs expect them all.
    pub fn charted(&self) -> Vec<&Histogram> {
        let report = &self.report;
        let game = &self.subject.game;
        let shows_all =
            report.is_of_one_hand || game.layout() == Layout::Compass || game.has_bombs();
        let found = report.telling_failure().map(|test| test.test);
        let is_found = |figure: &Histogram| found == Some(Test::Figure(figure.name));
        let mut figures = report.figures_by_evidence();
        figures.retain(|figure| figure.hands > 0 && (shows_all || is_found(figure)));
        figures
    }

    /// What was found or could have been missed, and on the last line the verdict.
    pub fn conclusion(&self, language: Language) -> Vec<String> {
        let report = &self.report;
        let mut lines = Vec::new();
        if report.is_of_one_hand && self.input.is_some() {
            lines.push(say!(language, AuditStrikingHands));
        }
        match (report.verdict(), report.telling_failure()) {
            (Verdict::Fail, Some(test)) => lines.push(self.finding(test, language)),
            (Verdict::Pass, _) => lines.push(self.hidden_bias(language)),
            _ => {}
        }
        lines.extend(report.looks_like.map(|bug| language.bug(bug).to_owned()));
        let verdict = language.verdict(report);
        lines.push(match (self.impossible, &self.input) {
            (0, None) => say!(language, VerdictOwn, verdict),
            (0, Some(_)) => verdict,
            (count, _) => say!(language, VerdictImpossible, count, verdict),
        });
        lines
    }

    fn finding(&self, test: &TestResult, language: Language) -> String {
        let report = &self.report;

        let [seen, fair] = [test.worst.seen, test.worst.expected].map(short_percent);
        let found = match &test.worst.cell {
            Counted::Figure(name, values) if report.is_of_one_hand && self.input.is_some() => {
                let figure = language.figure(name, values.as_ref());
                say!(
                    language,
                    FoundInYourHands,
                    figure,
                    seen,
                    hands = report.deals(),
                    fair
                )
            }
            _ => language.worst(report, &test.worst, &self.subject) + &pattern_of(test),
        };
        say!(language, AuditFound, found)
    }

    /// By the first figure, or else by an even chance. The arcsine makes a share's noise even.
    fn hidden_bias(&self, language: Language) -> String {
        let report = &self.report;
        let example = report.figures.first().and_then(Histogram::upper_half);
        let fair = example.as_ref().map_or(0.5, |example| example.expected);
        let deviations = 2_f64.sqrt() * erfc_inv(report.threshold() / 2.0) + SURE_MARGIN;
        let shift = deviations / (2.0 * (report.deals() as f64).sqrt());
        let most = (fair.sqrt().asin() + shift)
            .min(std::f64::consts::FRAC_PI_2)
            .sin()
            .powi(2);
        let [fair, most] = [fair, most].map(short_percent);
        match example.map(|example| example.cell) {
            Some(Counted::Figure(name, values)) => {
                say!(
                    language,
                    HiddenInFigure,
                    figure = language.figure(name, values.as_ref()),
                    most,
                    fair
                )
            }
            _ => say!(language, HiddenInChance, most, fair),
        }
    }

    fn tests(&self, language: Language) -> String {
        let report = &self.report;
        let title = |text| language.text(text).to_owned();
        let mut rows = vec![vec![
            title(Text::TitleTest),
            "p".to_owned(),
            title(Text::TitleEvidence),
            title(Text::TitleFurthest),
        ]];
        for test in report.shown_tests() {
            let mark = if report.fails(test) { '✗' } else { '✓' };
            let evidence = bar(evidence(test.p(), report.threshold()), EVIDENCE_CELLS);
            rows.push(vec![
                format!(
                    "{mark} {}{}",
                    language.test(test.test, report),
                    pattern_of(test)
                ),
                p_value(test.p()),
                pad(&evidence, EVIDENCE_CELLS) + "│",
                language.worst(report, &test.worst, &self.subject),
            ]);
        }
        let threshold = rounded(report.threshold());
        let alpha = report.alpha.get();
        let tests = report.tests().len();
        let rule = say!(language, AuditThreshold, threshold, alpha, tests);
        let chance = language.text(Text::AuditChance);
        format!("{}{rule}\n{chance}\n", grid(&rows))
    }

    fn heat_map(&self, heat: &Heat, language: Language) -> String {
        let columns = heat.cards.div_ceil(heat.cards.div_ceil(HEAT_COLUMNS));
        let lines = heat.places().div_ceil(heat.places().div_ceil(HEAT_ROWS));
        let mut rows = Vec::new();
        for places in (0..lines).map(|line| binned(line, lines, heat.places())) {
            let glyph = |column| {
                let cards = binned(column, columns, heat.cards);
                HEAT_GLYPHS[heat_level(heat.surprise(cards, places.clone()))]
            };
            let label = match self.report.knows_order {
                true => (places.start + 1).to_string(),
                false => language.hand(&self.subject.game, places.start),
            };
            let glyphs: String = (0..columns).map(glyph).collect();
            rows.push(vec![label, format!("│{glyphs}│")]);
        }
        let [first, last] =
            [0, heat.cards - 1].map(|index| language.audited_card(&self.subject, index));
        let first = pad(&first, columns.saturating_sub(width(&last) + 1));
        rows.push(vec![String::new(), format!(" {first} {last}")]);

        let legend: String = HEAT_GLYPHS.iter().collect();
        let title = language.text(heat_axes(&self.report));
        let rare = language.text(Text::HeatRare);
        let common = language.text(Text::HeatCommon);
        let calm = language.text(Text::HeatCalm);
        let map = grid(&rows);
        format!("{title}\n{map}{rare} [{legend}] {common}; {calm}\n")
    }
}

/// The bar is what was seen, and the mark stands at what is fair.
fn bars(figure: &Histogram, language: Language) -> String {
    let most = figure.largest_share();
    let mut rows = vec![vec![
        language.name(figure.name),
        say!(language, TitleSeen),
        say!(language, TitleFair),
    ]];
    for row in figure.rows_common_in(figure) {
        let seen_bar = pad(
            &bar(figure.seen(row) / most, FIGURE_CELLS),
            FIGURE_CELLS + 1,
        );
        let mut cells: Vec<char> = seen_bar.chars().collect();
        cells[bar(row.fair / most, FIGURE_CELLS).chars().count()] = '│';
        let [seen, fair] =
            [figure.seen(row), row.fair].map(|share| format!("{:5.1}%", share * 100.0));
        rows.push(vec![
            format!("  {}", row.label),
            seen,
            fair,
            cells.into_iter().collect(),
        ]);
    }
    grid(&rows)
}

/// Nothing, unless the decks were dealt out in another pattern for this test.
fn pattern_of(test: &TestResult) -> String {
    test.pattern
        .map_or_else(String::new, |pattern| format!(" ({})", pattern.name()))
}
