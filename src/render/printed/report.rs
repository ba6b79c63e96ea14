//! An audit's report for people: the tests, a heat map, the figures' bars, and last the verdict.

use serde_json::Value;

use super::grid;
use crate::audit::{Heat, Histogram, LEAST_DEALS, Report, Test, Verdict};

use crate::i18n::{Language, say};
use crate::records::{DealShape, Occurrences};
use crate::render::charts::{bar, binned};
use crate::render::words::{goes_by_figures, p_value, pattern_of, rounded};
use crate::text::{Text, pad, width};

const EVIDENCE_CELLS: usize = 6;
const FIGURE_CELLS: usize = 40;
const HEAT_COLUMNS: usize = 64;
const HEAT_ROWS: usize = 26;
/// The borders between the levels of heat, in standard deviations from what is fair. Chance
/// alone puts about one cell in 400 past the inner ones, so that a fair shuffle looks calm.
const HEAT_BORDERS: [f64; 6] = [-7.0, -4.5, -3.0, 3.0, 4.5, 7.0];
/// From far too rare to far too common.
const HEAT_GLYPHS: [char; 7] = ['=', '-', '.', ' ', ':', '+', '#'];

pub struct AuditResult {
    pub report: Report,
    /// A log of values has none.
    pub heat: Option<Heat>,
    /// It names the cards and the hands.
    pub shape: DealShape,
    /// Where the deals came from, and how they were read.
    pub opening: Vec<String>,
    /// The deals that were impossible, and so not tested.
    pub impossible: Occurrences,
    /// How a file was understood, for programs. `None` for our own deals.
    pub input: Option<Value>,
}

impl AuditResult {
    pub fn verdict(&self) -> Verdict {
        match self.impossible.count {
            0 => self.report.verdict(),
            _ => Verdict::Fail,
        }
    }

    /// The verdict comes last, where it stays on screen.
    pub fn text(&self, language: Language) -> String {
        let mut parts = vec![self.details(language)];
        for figure in self.charted().into_iter().rev() {
            parts.push(bars(figure, language));
        }
        parts.push(self.conclusion(language).join("\n") + "\n");
        parts.join("\n")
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
        let heat = self.heat.as_ref().filter(|_| has_map);
        parts.extend(heat.map(|heat| self.heat_map(heat, language)));
        parts.join("\n")
    }

    /// The figures that get bars, from the one with the most evidence.
    pub fn charted(&self) -> Vec<&Histogram> {
        let report = &self.report;
        let shows_all = goes_by_figures(report, &self.shape.game);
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
        lines.extend(language.finding(report, &self.shape));
        lines.extend(report.looks_like.map(|bug| language.bug(bug).to_owned()));
        let verdict = language.verdict(report);
        let Occurrences { count, first_line } = self.impossible;
        lines.push(match (count, &self.input) {
            (0, None) => say!(language, VerdictOwn, verdict),
            (0, Some(_)) => verdict,
            _ => say!(
                language,
                VerdictImpossible,
                count,
                line = first_line,
                verdict
            ),
        });
        lines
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
        for test in report.tests() {
            let mark = if report.fails(test) { '✗' } else { '✓' };
            let evidence = bar(report.evidence(test), EVIDENCE_CELLS);
            rows.push(vec![
                format!(
                    "{mark} {}{}",
                    language.test(test.test, report)[0],
                    pattern_of(test)
                ),
                p_value(test.p()),
                pad(&evidence, EVIDENCE_CELLS) + "│",
                language.worst(report, test, &self.shape),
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
                let surprise = heat.surprise(cards, places.clone());
                HEAT_GLYPHS[HEAT_BORDERS.partition_point(|&border| border < surprise)]
            };
            let label = match self.report.knows_order {
                true => (places.start + 1).to_string(),
                false => language.hand(&self.shape.game, places.start),
            };
            let glyphs: String = (0..columns).map(glyph).collect();
            rows.push(vec![label, format!("│{glyphs}│")]);
        }
        let [first, last] =
            [0, heat.cards - 1].map(|index| language.audited_card(&self.shape, index));
        let first = pad(&first, columns.saturating_sub(width(&last) + 1));
        rows.push(vec![String::new(), format!(" {first} {last}")]);

        let legend: String = HEAT_GLYPHS.iter().collect();
        let title = language.text(heat.axes);
        let rare = language.text(Text::HeatRare);
        let common = language.text(Text::HeatCommon);
        let calm = language.text(Text::HeatCalm);
        let map = grid(&rows);
        format!("{title}\n{map}{rare} [{legend}] {common}; {calm}\n")
    }
}

/// The bar is what was seen, and the mark stands at what is fair.
fn bars(figure: &Histogram, language: Language) -> String {
    let [seen, fair] = [say!(language, TitleSeen), say!(language, TitleFair)];
    let mut rows = vec![vec![language.histogram(figure), seen, fair]];
    for row in figure.bars(figure, usize::MAX) {
        let [seen, fair] = row.shares.map(|share| format!("{:5.1}%", share * 100.0));
        let bar = row.cells(FIGURE_CELLS, "█", "│", " ").concat();
        rows.push(vec![format!("  {}", row.label), seen, fair, bar]);
    }
    grid(&rows)
}
