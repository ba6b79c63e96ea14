//! Draws the Fairness screen.

use ratatui::layout::Rect;

use super::{Fairness, TINY_DECKS, bars, heat_map, verdicts};
use crate::audit::{PathCounts, Report, Verdict};
use crate::i18n::{Subject, Text, say};
use crate::tui::action::{Action, Topic};
use crate::tui::paint::{Canvas, Carve, Prose};
use crate::tui::widgets::chrome::{Chrome, bottom_line};
use crate::tui::widgets::sentence::{self, with_keys};

const LEAST_VERDICTS_WIDTH: u16 = 26;

pub fn draw(canvas: &mut Canvas, mut area: Rect, screen: &Fairness, notice: Option<&str>) {
    let chrome = Chrome::for_screen(area);
    let words = area.take_bottom(sentence::ROWS).padded(1);
    match &screen.exact {
        Some(counts) => {
            let title = canvas.language().text(Text::ExactTitle);
            let inside = chrome.pane(canvas, area, title, screen.setup.options().method.name());
            bars::draw(canvas, inside, counts, screen.setup.deck());
            sentence::draw(canvas, words, notice, |canvas| {
                exact_prose(canvas, screen, counts)
            });
        }
        None => {
            draw_sampled(canvas, area, chrome, screen);
            let report = screen
                .findings
                .as_ref()
                .map(|findings| &findings.report)
                .filter(|report| report.deals() > 0);
            sentence::draw(canvas, words, notice, |canvas| match report {
                Some(report) => sampled_prose(canvas, screen, report),
                None => with_keys(canvas, Prose::default(), Text::FairnessWelcome),
            });
        }
    }
}

fn draw_sampled(canvas: &mut Canvas, mut area: Rect, chrome: Chrome, screen: &Fairness) {
    let (palette, language, setup) = (canvas.palette, canvas.language(), &screen.setup);
    let side = area.take_right(LEAST_VERDICTS_WIDTH.max(area.width.saturating_sub(10) * 3 / 10));
    let deals = screen
        .findings
        .as_ref()
        .map_or(0, |findings| findings.report.deals());
    let method = setup.options().method.name();
    let map_area = chrome.pane(
        canvas,
        area,
        method,
        &say!(language, DealCount, count = deals),
    );
    canvas.on_click(
        Rect {
            width: canvas.width(method) + 2,
            height: 1,
            ..area
        },
        Action::Open(Topic::Method),
    );
    let tests_area = chrome.pane(canvas, side, language.text(Text::TitleTests), "");
    let Some(findings) = &screen.findings else {
        return;
    };

    heat_map::draw(canvas, map_area, &findings.heat);
    if chrome == Chrome::Box {
        let axis = bottom_line(area);
        let [first, last] = [0, setup.deck().len() - 1]
            .map(|index| format!(" {} ", language.card(setup.deck()[index])));
        canvas.centre(
            axis,
            &format!(" {} ", language.text(Text::HeatByPosition)),
            palette.quiet,
        );
        canvas.left(axis, &first, palette.text);
        canvas.right(axis, &last, palette.text);
    }
    let is_roomy = tests_area.width > LEAST_VERDICTS_WIDTH - 2;
    verdicts::draw(canvas, tests_area.padded(is_roomy.into()), &findings.report);
}

fn sampled_prose(canvas: &Canvas, screen: &Fairness, report: &Report) -> Prose {
    let (palette, language) = (canvas.palette, canvas.language());
    let verdict = language.verdict(report) + " ";
    let subject = Subject {
        game: screen.setup.game(),
        first_number: None,
    };
    match report
        .most_telling()
        .filter(|_| report.verdict() == Verdict::Fail)
    {
        Some(test) => Prose::of(verdict + "\n", palette.bad)
            .then(language.worst(&test.worst, subject), palette.text),
        None => {
            let is_tiny = TINY_DECKS.contains(&screen.setup.deck().len());
            let remark = language.text(if is_tiny {
                Text::ExactEndless
            } else {
                Text::AuditChance
            });
            Prose::of(verdict + if is_tiny { "" } else { "\n" }, palette.good)
                .then(remark, palette.quiet)
        }
    }
}

fn exact_prose(canvas: &Canvas, screen: &Fairness, counts: &PathCounts) -> Prose {
    let style = if counts.is_even() {
        canvas.palette.good
    } else {
        canvas.palette.bad
    };
    let told = canvas
        .language()
        .path_counts(counts, screen.setup.options().method);
    with_keys(
        canvas,
        Prose::of(told + "\n", style),
        Text::FairnessExactNext,
    )
}
