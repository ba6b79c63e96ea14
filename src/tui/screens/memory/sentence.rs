//! What is happening to a frame, in words.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::MemoryScreen;
use crate::i18n::{Text, printable, say, span};
use crate::memory::{Request, Side};
use crate::tui::paint::{Canvas, Prose};
use crate::tui::playhead::Phase;
use crate::tui::widgets::sentence::{fitted, with_keys};

pub fn prose(canvas: &Canvas, screen: &MemoryScreen, area: Rect) -> Prose {
    let (palette, language, script) =
        (canvas.palette, canvas.language(), &screen.playhead.timeline);
    let Some((beat, moment)) = script.beat().zip(screen.playhead.moment()) else {
        return with_keys(canvas, Prose::default(), Text::MemoryWelcome);
    };
    let entry = &script.entries()[beat.entry];
    let name = printable(entry.request.name());
    let Some(moved) = beat.moved else {
        let answer = language.answer(
            &entry.request,
            &entry.answers[Side::Paged as usize],
            beat.paged.allotment(),
        );
        return Prose::of(
            format!("{answer}\n{}", say!(language, FrameNone, name = name)),
            palette.strong,
        );
    };
    if script.is_at_end() && moment.is_over() {
        let [paged, contiguous] = Side::BOTH.map(|side| script.failures(side));
        let tally = say!(language, MemoryDone, paged = paged, contiguous = contiguous);
        return with_keys(
            canvas,
            Prose::of(tally + "\n", palette.accent),
            Text::MemoryNext,
        );
    }

    let pool = beat.paged.pool();
    let clause = |phase| match phase {
        Phase::Pick | Phase::Miss => Text::FramePicked,
        Phase::Swap if moved.index == moved.partner => Text::SaySwapItself,
        Phase::Swap if matches!(entry.request, Request::Free { .. }) => Text::FrameSwapIn,
        Phase::Swap => Text::FrameSwapOut,
        Phase::Shrink if pool.live().is_empty() => Text::SayShrinkEmpty,
        Phase::Shrink => Text::SayShrink,
        Phase::HandOver => Text::FrameHandOver,
        Phase::HandBack => Text::FrameHandBack,
        Phase::Grow => Text::FrameGrow,
    };
    let value = |slot: &str, style: Style| match slot {
        "frame" => (moved.frame.to_string(), palette.paper),
        "other" => (pool.items()[moved.index].to_string(), palette.paper),
        "index" => (moved.index.to_string(), style),
        "page" => (moved.page.to_string(), style),
        "range" => (span(script.paged_before_beat().pool().live()), style),
        "live" => (span(pool.live()), style),
        _ => (name.clone(), style),
    };
    fitted(
        canvas,
        area,
        &moment.begun().map(clause).collect::<Vec<_>>(),
        value,
    )
}
