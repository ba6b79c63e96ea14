//! One allocator's map of physical memory.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::log::RequestLog;
use super::{FRAMES, MemoryScreen};
use crate::i18n::say;
use crate::memory::{Allotment, Side};
use crate::text::{Text, printable, whole_words, width};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::playhead::Moment;
use crate::tui::widgets::geometry::{cells, middle, middle_row};

/// With fewer rows, a map does without its frames' numbers, and then without the last answer.
const ROWS_FOR_NUMBERS: u16 = 3;
const ROWS_FOR_ANSWER: u16 = 4;

/// A process keeps its colour on both sides and in its page table.
pub fn label_style(name: &str, palette: &Palette) -> Style {
    palette.labels[name.bytes().map(usize::from).sum::<usize>() % palette.labels.len()]
}

fn allotment_shown(screen: &MemoryScreen, side: Side) -> &Allotment {
    match side {
        // The map changes when the edge passes the frame, so that it counts as the pool does.
        Side::Paged => screen.paged_shown(Moment::is_before_edge),
        Side::Contiguous => screen.playhead.timeline.machine().allotment(side),
    }
}

pub fn render(context: &mut Context, area: Rect, side: Side, screen: &MemoryScreen) {
    let [title, frames, numbers, answer] = Layout::vertical([
        Length(1),
        Fill(1),
        Length(u16::from(area.height >= ROWS_FOR_NUMBERS)),
        Length(u16::from(area.height >= ROWS_FOR_ANSWER)),
    ])
    .areas(area);
    render_title(context, title, side, screen);
    render_answer(context, answer, side, &screen.playhead.timeline);

    let palette = context.palette;
    let pitch = (area.width + 1) / cells(FRAMES);
    let map = middle(frames, Size::new(pitch * cells(FRAMES) - 1, frames.height));
    let owners = allotment_shown(screen, side).owners();
    for (frame, owner) in owners.iter().enumerate() {
        let cell = Rect::new(map.x + cells(frame) * pitch, map.y, pitch - 1, map.height);
        let (label, style) = match owner {
            Some(name) => (printable(name), label_style(name, palette)),
            None => ("·".to_owned(), palette.hollow.patch(palette.faint)),
        };
        // A contiguous block is drawn as one.
        let joins_next =
            side == Side::Contiguous && owner.is_some() && owners.get(frame + 1) == Some(owner);
        let width = cell.width + u16::from(joins_next);
        context.draw(Block::new().style(style), Rect { width, ..cell });
        context.draw(Line::from(label).centered(), middle_row(cell));

        let number = if side == Side::Paged && screen.looked_up == Some(frame) {
            Line::styled(format!("▲{frame}"), palette.accent)
        } else {
            Line::styled(frame.to_string(), palette.quiet)
        };
        let under = Rect::new(cell.x, numbers.y, cell.width, numbers.height);
        context.draw(number.centered(), under);
    }
}

fn render_title(context: &mut Context, area: Rect, side: Side, screen: &MemoryScreen) {
    let palette = context.palette;
    let language = context.language();
    let allotment = allotment_shown(screen, side);
    let failures = screen.playhead.timeline.failures(side);
    let style = match failures {
        0 => palette.quiet,
        _ => palette.bad,
    };
    let free = Span::styled(language.free_memory(allotment) + "  ", palette.quiet);
    let state = free + Span::styled(say!(language, Failures, count = failures), style);
    let mut title = Line::from(Span::styled(language.side(side), palette.strong));
    let remark = format!("  {}", language.text(Text::FirstFit));
    let has_room = title.width() + width(&remark) + state.width() < usize::from(area.width);
    if side == Side::Contiguous && has_room {
        title.push_span(Span::styled(remark, palette.quiet));
    }
    context.draw(state.right_aligned(), area);
    context.draw(title, area);
}

fn render_answer(context: &mut Context, area: Rect, side: Side, log: &RequestLog) {
    let is_known = side == Side::Contiguous || log.is_between_requests();
    let Some(entry) = log.begun().last().filter(|_| is_known) else {
        return;
    };
    let answer = &entry.answers[side as usize];
    let after = log.machine().allotment(side);
    let told = context.language().answer(&entry.request, answer, after);
    let style = if answer.is_some() {
        context.palette.text
    } else {
        context.palette.bad
    };
    let request = printable(&entry.request.to_string());
    let told = whole_words(&format!("{request} {told}"), area.width.into());
    context.draw(Line::styled(told, style).right_aligned(), area);
}
