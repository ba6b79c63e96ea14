//! What is happening to a frame, in words.

use ratatui::text::Span;

use super::MemoryScreen;
use crate::i18n::say;
use crate::memory::{Request, Side};
use crate::render::span;
use crate::text::{Text, printable};
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::sentence::Sentence;

pub fn of(screen: &MemoryScreen, palette: &Palette) -> Sentence {
    let language = palette.language();
    let log = &screen.playhead.timeline;
    let Some(beat) = log.beat() else {
        return Sentence::of_keys(Text::MemoryWelcome, palette);
    };
    let entry = &log.entries[beat.entry];
    let name = printable(entry.request.name());
    if beat.moved.is_none() {
        let answer = &entry.answers[Side::Paged as usize];
        let told = language.answer(&entry.request, answer, &beat.machine.paged.allotment);
        let remark = say!(language, FrameNone, name);
        return Sentence::of(&told, palette.strong).line(&remark, palette.quiet);
    }
    let Some((moved, moment)) = screen.now() else {
        let [paged, contiguous] = Side::BOTH.map(|side| log.failures(side));
        let failures = say!(language, MemoryDone, paged, contiguous);
        return Sentence::of(&failures, palette.accent).line_of_keys(Text::MemoryNext, palette);
    };

    let pool = &beat.machine.paged.pool;
    let is_freeing = matches!(entry.request, Request::Free { .. });
    let clause = match moment.phase() {
        Phase::Pick | Phase::Miss => Text::FramePicked,
        Phase::Swap if moved.index == moved.partner => Text::SaySwapItself,
        Phase::Swap if is_freeing => Text::FrameSwapIn,
        Phase::Swap => Text::FrameSwapOut,
        Phase::Shrink if pool.live().is_empty() => Text::SayShrinkEmpty,
        Phase::Shrink => Text::SayShrink,
        Phase::HandOver => Text::FrameHandOver,
        Phase::HandBack => Text::FrameHandBack,
        Phase::Grow => Text::FrameGrow,
    };
    let value = |slot: &str| match slot {
        "frame" | "card" => Tile::Frame(moved.frame).chip(Tone::Picked, palette),
        "other" => Tile::Frame(pool.items()[moved.index]).chip(Tone::Partner, palette),
        "index" => Span::raw(moved.index.to_string()),
        "page" => Span::raw(moved.page.to_string()),
        "range" => Span::raw(span(log.paged_before_beat().pool.live())),
        "live" => Span::raw(span(pool.live())),
        _ => Span::raw(name.clone()),
    };
    Sentence::default().then_filled(language.text(clause), palette.strong, value)
}
