//! Draws the Fairness screen: a map or bars, the tests beside them, and the verdict.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use super::heat_map::HeatMap;
use super::{FairnessScreen, TINY_DECKS, bars, verdicts};
use crate::audit::{PathCounts, Report, Verdict};
use crate::dealing::Method;
use crate::i18n::{Subject, Text, say};
use crate::tui::action::{Action, Topic};
use crate::tui::palette::Palette;
use crate::tui::screens::Context;
use crate::tui::widgets::pane::{Pane, Spacing};
use crate::tui::widgets::sentence::Sentence;

const LEAST_TESTS_WIDTH: u16 = 27;
const TESTS_PERCENT: u16 = 30;
/// Enough for the longest verdict, with what it means. A narrow screen needs more.
const SENTENCE_CELLS: u16 = 300;
const LEAST_SENTENCE_ROWS: u16 = 3;

pub fn render(context: &mut Context, area: Rect, screen: &FairnessScreen) {
    let palette = context.palette;
    let spacing = Spacing::for_screen(area);
    let sentence_rows = SENTENCE_CELLS.div_ceil(area.width).max(LEAST_SENTENCE_ROWS);
    let [panes, sentence] =
        Layout::vertical([Fill(1), Length(sentence_rows)]).areas(area.inner(spacing.outer()));
    let sentence = sentence.inner(Margin::new(spacing.inner().horizontal, 0));
    let method = screen.setup.options().method;
    if let Some(counts) = &screen.exact {
        let pane = Pane::titled(context.language().text(Text::ExactTitle), spacing, palette);
        context.draw(
            pane.note(Span::styled(
                context.language().name(method.name()),
                palette.accent,
            )),
            panes,
        );
        bars::render(context, spacing.body(panes), counts, screen.setup.deck());
        context.draw_sentence(exact_sentence(counts, method, palette), sentence);
    } else {
        render_sample(context, panes, spacing, screen);
        context.draw_sentence(sample_sentence(screen, palette), sentence);
    }
}

fn render_sample(context: &mut Context, area: Rect, spacing: Spacing, screen: &FairnessScreen) {
    let palette = context.palette;
    let language = context.language();
    let tests_width = LEAST_TESTS_WIDTH.max(area.width * TESTS_PERCENT / 100);
    let [map, tests] = Layout::horizontal([Fill(1), Length(tests_width)])
        .spacing(spacing.gap())
        .areas(area);

    let deals = screen.report().map_or(0, Report::deals);
    let count = Span::styled(say!(language, DealCount, count = deals), palette.accent);
    let method = &context
        .language()
        .name(screen.setup.options().method.name());
    context.draw(Pane::titled(method, spacing, palette).note(count), map);
    context
        .hotspots
        .add(spacing.header(map), Action::Open(Topic::Method));
    let heat = screen.findings.as_ref().map(|findings| &findings.heat);
    context.draw(
        HeatMap {
            heat,
            deck: screen.setup.deck(),
            palette,
        },
        spacing.body(map),
    );

    context.draw(
        Pane::titled(language.text(Text::TitleTests), spacing, palette).dark(),
        tests,
    );
    match screen.report() {
        Some(report) => {
            let unfailed = if screen.is_complete() {
                Span::styled("✓", palette.good)
            } else {
                Span::styled("·", palette.text)
            };
            verdicts::render(context, spacing.body(tests), report, unfailed);
        }
        None => {
            let waiting = Sentence::default()
                .new_line()
                .then(language.text(Text::FairnessWaiting), palette.rail);
            context.draw(waiting, spacing.body(tests));
        }
    }
}

fn sample_sentence(screen: &FairnessScreen, palette: &Palette) -> Sentence {
    let language = palette.look.language;
    let Some(report) = screen.report() else {
        let welcome = Sentence::default().then_keys(Text::FairnessWelcome, palette);
        return welcome
            .new_line()
            .then(language.text(Text::HeatMeaning), palette.quiet);
    };
    if report.verdict() == Verdict::Fail
        && let Some(test) = report.strongest_test()
    {
        let subject = Subject::named(screen.setup.game(), screen.setup.deck());
        let meaning = match screen.setup.options().method {
            Method::NaiveSwap => Text::HeatDiagonal,
            Method::OffByOne => Text::HeatLine,
            _ => Text::HeatMeaning,
        };
        return Sentence::of(&language.verdict(report), palette.bad)
            .then(&format!("\n{}\n", language.text(meaning)), palette.text)
            .then(&language.worst(&test.worst, subject), palette.quiet);
    }
    let verdict = match report.verdict() {
        Verdict::Pass if screen.is_complete() => {
            Sentence::of(&language.verdict(report), palette.good)
        }
        Verdict::Pass => Sentence::of(
            &say!(language, VerdictNotYet, deals = report.deals()),
            palette.strong,
        ),
        _ => Sentence::of(&language.verdict(report), palette.strong),
    };
    let is_tiny = TINY_DECKS.contains(&screen.setup.deck().len());
    let remark = if is_tiny {
        Text::ExactEndless
    } else {
        Text::HeatMeaning
    };
    verdict
        .new_line()
        .then(language.text(remark), palette.quiet)
}

fn exact_sentence(counts: &PathCounts, method: Method, palette: &Palette) -> Sentence {
    let style = if counts.is_even() {
        palette.good
    } else {
        palette.bad
    };
    let told = palette.look.language.path_counts(counts, method);
    Sentence::of(&told, style)
        .new_line()
        .then_keys(Text::FairnessExactNext, palette)
}
