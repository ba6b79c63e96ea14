//! Each process's page table: page numbers above, their frames below.

use ratatui::layout::{Offset, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::maps::label_style;
use super::{FRAMES, MemoryScreen};
use crate::memory::{FrameMove, PageTables};
use crate::text::{printable, shortened};
use crate::tui::context::Context;
use crate::tui::playhead::{Moment, Phase};
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::geometry::{between, cells, last_row, middle_row, row};
use crate::tui::widgets::pool_grid::PoolGrid;

/// From the largest down.
const FACES: [Size; 5] = [
    Size::new(9, 5),
    Size::new(7, 3),
    Size::new(5, 3),
    Size::new(3, 1),
    Size::new(2, 1),
];
/// The size is judged on a full memory and a few names, so that it seldom changes as frames come.
const USUAL_CELLS: usize = FRAMES + 8;

/// With fewer rows, the tables do without their page numbers.
const ROWS_FOR_NUMBERS: u16 = 4;

/// For each process: its name's place, and then each frame's.
fn lay_out(processes: &PageTables, area: Rect) -> Vec<Vec<Rect>> {
    let number_rows = u16::from(area.height >= ROWS_FOR_NUMBERS);
    let columns = |face: Size| ((area.width + 1) / (face.width + 1)).max(1);
    let holds_all = |&face: &Size| {
        columns(face) * (area.height / (face.height + number_rows)) >= cells(USUAL_CELLS)
    };
    let [.., smallest] = FACES;
    let face = FACES.into_iter().find(holds_all).unwrap_or(smallest);
    let columns = columns(face);
    let place = |cell: u16| {
        let x = area.x + cell % columns * (face.width + 1);
        let y = area.y + cell / columns * (face.height + number_rows) + number_rows;
        Rect::new(x, y, face.width, face.height)
    };
    let mut next = 0;
    let mut tables = Vec::new();
    for frames in processes.values() {
        let length = cells(frames.len() + 1);
        if next % columns + length > columns {
            next = next.next_multiple_of(columns);
        }
        tables.push((next..next + length).map(place).collect());
        next += length;
        // An empty place keeps two tables in one row apart.
        if !next.is_multiple_of(columns) {
            next += 1;
        }
    }
    tables
}

/// Also draws a frame on its way to or from the pool, which lies in `grid`.
pub fn render(context: &mut Context, area: Rect, grid: PoolGrid, screen: &MemoryScreen) {
    let palette = context.palette;
    // A frame in the air has its place in the table at its other end.
    let is_going_back = |moment: Moment| moment.progress(Phase::HandBack) < 1.0;
    let is_in_the_air = |moment| is_going_back(moment) || moment.progress(Phase::HandOver) < 1.0;
    let processes = &screen.paged_shown(is_going_back).processes;
    let flying = screen.now().filter(|&(_, moment)| is_in_the_air(moment));
    let mut flight = None;
    for ((process, frames), places) in processes.iter().zip(lay_out(processes, area)) {
        if places.iter().any(|place| place.bottom() > area.bottom()) {
            let more = Line::styled("…", palette.accent).right_aligned();
            context.draw(more, last_row(area));
            break;
        }
        let name = places[0];
        context.draw(Block::new().style(label_style(process, palette)), name);
        let label = format!("{}:", printable(process));
        let label = Line::from(shortened(&label, name.width.into()));
        context.draw(label.centered(), middle_row(name));
        for (page, (&frame, &place)) in frames.iter().zip(&places[1..]).enumerate() {
            if area.height >= ROWS_FOR_NUMBERS {
                let number = Line::styled(page.to_string(), palette.quiet);
                context.draw(number.centered(), row(place, 0).offset(Offset::new(0, -1)));
            }
            if let Some((moved, moment)) = flying.filter(|(moved, _)| moved.frame == frame) {
                flight = place_in_flight(moved, moment, grid, place).zip(Some(frame));
            } else if screen.looked_up == Some(frame) {
                context.draw_card(Tile::Frame(frame), Tone::Picked, place);
            } else {
                context.draw_card(Tile::Frame(frame), Tone::Plain, place);
            }
        }
    }
    if let Some((place, frame)) = flight {
        context.draw_card(Tile::Frame(frame), Tone::Picked, place);
    }
}

/// Between the pool and the frame's `slot` in its table. `None` until it sets off.
fn place_in_flight(moved: FrameMove, moment: Moment, grid: PoolGrid, slot: Rect) -> Option<Rect> {
    if let Some(progress) = moment.during(Phase::HandOver) {
        return Some(between(grid.card(moved.partner), slot, progress));
    }
    let progress = moment.during(Phase::HandBack)?;
    Some(between(slot, grid.card(moved.index), progress))
}
