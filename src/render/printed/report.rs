//! An audit's report for people: the verdict, the tests, a heat map and bars.

use super::grid;
use crate::audit::{Figure, FigureRow, Heat, LEAST_DEALS, Report, Test, TestResult, Verdict};
use crate::game::Layout;
use crate::i18n::{Language, say};
use crate::render::AuditSubject;
use crate::render::charts::{HEAT_GLYPHS, bar, binned, evidence, heat_level};
use crate::render::words::{p_value, rounded};
use crate::text::{Text, pad, width};

const EVIDENCE_CELLS: usize = 6;
const FIGURE_CELLS: usize = 40;
const HEAT_COLUMNS: usize = 64;
const HEAT_ROWS: usize = 26;
/// Rarer figures would only lengthen the list.
const LEAST_LISTED: f64 = 0.005;

pub struct ReportText<'a> {
    pub report: &'a Report,
    pub heat: &'a Heat,
    pub subject: AuditSubject<'a>,
    /// For the verdict's own line, which may be all that is read.
    pub verdict_note: Option<Text>,
    pub language: Language,
}

impl ReportText<'_> {
    pub fn render(&self) -> String {
        let report = self.report;
        let language = self.language;
        let mut verdict = language.verdict(report);
        verdict.extend(self.verdict_note.map(|note| language.text(note)));
        verdict += "\n";
        if report.verdict() == Verdict::Fail
            && let Some(test) = report.strongest_test()
        {
            let worst = language.worst(&test.worst, self.subject);
            verdict += &format!("  {worst}{}\n", pattern_of(test));
        }
        let mut parts = vec![verdict];
        if report.verdict() != Verdict::TooFew {
            parts.push(self.tests());
        }
        if report.deals() >= LEAST_DEALS {
            parts.push(self.heat_map());
        }
        let same_kind = |a: &FigureRow, b: &FigureRow| {
            matches!(a.figure, Figure::Points(_)) == matches!(b.figure, Figure::Points(_))
        };
        if report.deals() > 0 {
            let kinds = report.figures.chunk_by(same_kind);
            let wanted = kinds.filter(|rows| self.is_worth_listing(rows[0].figure));
            parts.extend(wanted.map(|rows| self.figures(rows)));
        }
        parts.join("\n")
    }

    /// Bridge's two tables are long, and say little to the players of other games.
    fn is_worth_listing(&self, figure: Figure) -> bool {
        let test = match figure {
            Figure::Pattern(_) => Test::HandPatterns,
            Figure::Points(_) => Test::HighCardPoints,
            Figure::BothJokers | Figure::FourOfAKind => return true,
        };
        let mut failed = self.report.failed_tests();
        self.subject.game.layout() == Layout::Compass || failed.any(|failed| failed.test == test)
    }

    fn tests(&self) -> String {
        let report = self.report;
        let language = self.language;
        let title = |text| language.text(text).to_owned();
        let mut rows = vec![vec![
            title(Text::TitleTest),
            "p".to_owned(),
            title(Text::TitleEvidence),
            title(Text::TitleFurthest),
        ]];
        for test in report.tests() {
            let mark = if report.fails(test) { '✗' } else { '✓' };
            let evidence = bar(evidence(test.p(), report.threshold()), EVIDENCE_CELLS);
            rows.push(vec![
                format!("{mark} {}{}", language.test(test.test), pattern_of(test)),
                p_value(test.p()),
                pad(&evidence, EVIDENCE_CELLS) + "│",
                language.worst(&test.worst, self.subject),
            ]);
        }
        let threshold = rounded(report.threshold());
        let alpha = report.alpha.get();
        let tests = report.tests().len();
        let rule = say!(language, AuditThreshold, threshold, alpha, tests);
        let chance = language.text(Text::AuditChance);
        format!("{}{rule}\n{chance}\n", grid(&rows))
    }

    fn heat_map(&self) -> String {
        let heat = self.heat;
        let language = self.language;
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
                false => language.hand(self.subject.game, places.start),
            };
            let glyphs: String = (0..columns).map(glyph).collect();
            rows.push(vec![label, format!("│{glyphs}│")]);
        }
        let [first, last] =
            [0, heat.cards - 1].map(|index| language.audited_card(self.subject, index));
        let first = pad(&first, columns.saturating_sub(width(&last) + 1));
        rows.push(vec![String::new(), format!(" {first} {last}")]);

        let legend: String = HEAT_GLYPHS.iter().collect();
        let title = language.text(if self.report.knows_order {
            Text::HeatByPosition
        } else {
            Text::HeatByHand
        });
        let rare = language.text(Text::HeatRare);
        let common = language.text(Text::HeatCommon);
        let calm = language.text(Text::HeatCalm);
        let map = grid(&rows);
        format!("{title}\n{map}{rare} [{legend}] {common}; {calm}\n")
    }

    fn figures(&self, figures: &[FigureRow]) -> String {
        let language = self.language;
        let shares = figures.iter().map(|row| row.seen.max(row.exact));
        let most = shares.fold(0.0, f64::max);
        let mut rows = vec![vec![
            String::new(),
            say!(language, TitleSeen),
            say!(language, TitleExact),
        ]];
        for row in figures.iter().filter(|row| row.exact >= LEAST_LISTED) {
            // The bar is what was seen, and the mark stands at the exact odds.
            let seen_bar = pad(&bar(row.seen / most, FIGURE_CELLS), FIGURE_CELLS + 1);
            let mut cells: Vec<char> = seen_bar.chars().collect();
            cells[bar(row.exact / most, FIGURE_CELLS).chars().count()] = '│';
            let [seen, exact] =
                [row.seen, row.exact].map(|share| format!("{:7.4}%", share * 100.0));
            let marked_bar = cells.into_iter().collect();
            rows.push(vec![language.figure(row.figure), seen, exact, marked_bar]);
        }
        grid(&rows)
    }
}

/// Nothing, unless the decks were dealt out in another pattern for this test.
fn pattern_of(test: &TestResult) -> String {
    test.pattern
        .map_or_else(String::new, |pattern| format!(" ({})", pattern.name()))
}
