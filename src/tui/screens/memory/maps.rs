//! One allocator's map of physical memory.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::script::Script;
use super::{FRAMES, MemoryScreen};
use crate::i18n::{Text, printable, say};
use crate::memory::{Allotment, Side};
use crate::tui::paint::{Canvas, Carve, cells};
use crate::tui::widgets::chrome::{Chrome, Titles, bottom_line};

/// A process keeps its colour on both sides and in its page table.
pub fn label_style(canvas: &Canvas, name: &str) -> Style {
    let labels = canvas.palette.labels;
    labels[name.bytes().map(usize::from).sum::<usize>() % labels.len()]
}

pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    chrome: Chrome,
    side: Side,
    allotment: &Allotment,
    screen: &MemoryScreen,
) {
    let (palette, language, script) =
        (canvas.palette, canvas.language(), &screen.playhead.timeline);
    let has_failed = script
        .begun()
        .last()
        .is_some_and(|entry| entry.answers[side as usize].is_none());
    let titles = Titles {
        name: language.side(side),
        name_style: if has_failed {
            palette.bad
        } else {
            palette.strong
        },
        count: &language.free_memory(allotment),
        line_style: if has_failed {
            palette.bad.not_bold()
        } else {
            palette.line
        },
    };
    let mut top = chrome.draw(canvas, area, &titles);
    let failures = say!(language, Failures, count = script.failures(side)) + " ";
    let failure_style = if script.failures(side) > 0 {
        palette.bad
    } else {
        palette.quiet
    };
    top.width -= canvas
        .right(top, &format!(" {failures}"), failure_style)
        .width;
    if side == Side::Contiguous && top.width > 12 {
        canvas.left(
            top,
            &format!("{} ", language.text(Text::FirstFit)),
            palette.quiet,
        );
    }
    if chrome == Chrome::Box {
        draw_answer(canvas, bottom_line(area), side, script);
    }

    let inside = chrome.inside(area);
    let pitch = inside.width / cells(FRAMES);
    let mut map = inside.middle(Size::new(pitch * cells(FRAMES) - 1, inside.height.min(8)));
    let numbers = map.take_bottom(u16::from(map.height > 1));
    let owners = allotment.owners();
    for (frame, owner) in owners.iter().enumerate() {
        let x = map.x + cells(frame) * pitch;
        let cell = Rect {
            x,
            width: pitch - 1,
            ..map
        };
        let is_looked_up = side == Side::Paged && screen.looked_up == Some(frame);
        let (mark, number_style) = if is_looked_up {
            ("▲", palette.accent)
        } else {
            ("", palette.quiet)
        };
        canvas.centre(
            Rect {
                x,
                width: cell.width,
                ..numbers
            },
            &format!("{mark}{frame}"),
            number_style,
        );
        let (label, style) = owner.map_or(("·".to_owned(), palette.spent), |name| {
            (printable(name), label_style(canvas, name))
        });
        // A contiguous block is drawn as one.
        let joins_next =
            side == Side::Contiguous && owner.is_some() && owners.get(frame + 1) == Some(owner);
        canvas.fill(
            Rect {
                width: cell.width + u16::from(joins_next),
                ..cell
            },
            style,
        );
        canvas.centre(cell.middle(Size::new(cell.width, 1)), &label, style);
    }
}

fn draw_answer(canvas: &mut Canvas, line: Rect, side: Side, script: &Script) {
    let is_known = side == Side::Contiguous || script.is_between_requests();
    let Some(entry) = script.begun().last().filter(|_| is_known) else {
        return;
    };
    let answer = &entry.answers[side as usize];
    let told = canvas
        .language()
        .answer(&entry.request, answer, &entry.after[side as usize]);
    let style = if answer.is_some() {
        canvas.palette.quiet
    } else {
        canvas.palette.bad
    };
    canvas.left(
        line,
        &format!(" {} {told} ", printable(&entry.request.to_string())),
        style,
    );
}
