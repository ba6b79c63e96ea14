//! Draws the Memory screen.

use super::{MemoryLayout, MemoryScreen, maps, page_tables, requests, sentence};
use crate::i18n::{Text, say};
use crate::memory::{Paged, Side};
use crate::tui::paint::{Canvas, Carve, between};
use crate::tui::playhead::{Moment, Phase};
use crate::tui::widgets;
use crate::tui::widgets::chrome::{Chrome, bottom_line};
use crate::tui::widgets::pool::{End, PoolMotion, PoolView};
use crate::tui::widgets::tile::{Seen, Tile, Tone};

pub fn draw(
    canvas: &mut Canvas,
    layout: &MemoryLayout,
    screen: &MemoryScreen,
    notice: Option<&str>,
) {
    let (language, script) = (canvas.language(), &screen.playhead.timeline);
    let motion = script
        .beat()
        .and_then(|beat| beat.moved)
        .zip(screen.playhead.moment());
    let progress = |phase| motion.map_or(1.0, |(_, moment): (_, Moment)| moment.progress(phase));
    let (is_arriving, is_leaving) = (
        progress(Phase::HandOver) < 1.0,
        progress(Phase::HandBack) < 1.0,
    );
    let pool_motion = motion.map(|(moved, moment)| PoolMotion {
        picked: moved.index,
        partner: Some(moved.partner),
        moment,
    });
    let pool = pool_view(script.paged(), pool_motion);

    requests::draw(canvas, layout.requests, script);
    let free = say!(language, FramesFree, count = pool.left());
    layout
        .chrome
        .pane(canvas, layout.pool, language.text(Text::FreeFrames), &free);
    if layout.chrome == Chrome::Box {
        pool.draw_gauge(canvas, bottom_line(layout.pool).padded(1));
    }
    widgets::sentence::draw(canvas, layout.sentence, notice, |canvas| {
        sentence::prose(canvas, screen, layout.sentence)
    });

    let mapped = if is_arriving {
        script.paged_before_beat()
    } else {
        script.paged()
    };
    for ((side, area), allotment) in Side::BOTH
        .into_iter()
        .zip(layout.maps)
        .zip([mapped.allotment(), script.contiguous()])
    {
        maps::draw(canvas, area, layout.chrome, side, allotment, screen);
    }

    // A frame in the air keeps its place in the table that it is bound for, or has left.
    let tabled = if is_leaving {
        script.paged_before_beat()
    } else {
        script.paged()
    };
    let processes = tabled.allotment().processes();
    let absent = motion
        .filter(|_| is_arriving || is_leaving)
        .map(|(moved, _)| moved.frame);
    let (title, key) = (
        language.text(Text::PageTables),
        language.text(Text::PageTablesKey),
    );
    let key = if layout.chrome == Chrome::Box {
        key
    } else {
        ""
    };
    let tables = layout
        .chrome
        .pane(canvas, layout.tables, title, key)
        .padded(1);
    page_tables::draw(canvas, tables, processes, absent, screen.looked_up);

    pool.draw(canvas, &layout.grid);
    let Some((moved, moment)) = motion else {
        return;
    };
    let blocks = page_tables::lay_out(canvas, tables, processes);
    let mut slots = processes
        .iter()
        .zip(&blocks)
        .flat_map(|(process, block)| process.frames.iter().zip(&block.frames));
    let Some((_, &slot)) = slots.find(|&(&frame, _)| frame == moved.frame) else {
        return;
    };
    let place = match (
        moment.during(Phase::HandOver),
        moment.during(Phase::HandBack),
    ) {
        (Some(progress), _) => between(layout.grid.cell(moved.partner), slot, progress),
        (_, Some(progress)) => between(slot, layout.grid.cell(moved.index), progress),
        _ => return,
    };
    Tile::Frame(moved.frame).draw(canvas, place, Tone::Picked, Seen::Whole);
}

fn pool_view(paged: &Paged, motion: Option<PoolMotion>) -> PoolView {
    let (frames, live) = (paged.pool().items(), paged.pool().live());
    PoolView {
        tiles: frames.iter().copied().map(Tile::Frame).collect(),
        spent: (0..frames.len())
            .map(|index| !live.contains(&index))
            .collect(),
        live: Some((live, End::Back)),
        motion,
        lit: None,
    }
}
