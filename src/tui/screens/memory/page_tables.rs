//! Each process's page table: page numbers above, their frames below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::FRAMES;
use super::maps::label_style;
use crate::memory::Process;
use crate::text::{printable, shortened};
use crate::tui::palette::Palette;
use crate::tui::widgets::card::{CardWidget, Tile, Tone};
use crate::tui::widgets::geometry::{cells, last_row, middle_row, row};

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

pub struct PageTables<'a> {
    pub processes: &'a [Process],
    /// A frame that is in the air.
    pub absent: Option<usize>,
    /// A frame to point out.
    pub lit: Option<usize>,
    pub palette: &'a Palette,
}

impl PageTables<'_> {
    /// For each process: its name's place, and then each frame's.
    fn lay_out(&self, area: Rect) -> Vec<Vec<Rect>> {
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
        for process in self.processes {
            let length = cells(process.frames.len() + 1);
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

    pub fn slot_of(&self, frame: usize, area: Rect) -> Option<Rect> {
        let mut tables = self.processes.iter().zip(self.lay_out(area));
        tables.find_map(|(process, places)| {
            let page = process.frames.iter().position(|&own| own == frame)?;
            Some(places[page + 1])
        })
    }
}

impl Widget for &PageTables<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (process, places) in self.processes.iter().zip(self.lay_out(area)) {
            if places.iter().any(|place| place.bottom() > area.bottom()) {
                let more = Line::styled("…", self.palette.accent).right_aligned();
                more.render(last_row(area), buffer);
                return;
            }
            let name = places[0];
            buffer.set_style(name, label_style(&process.name, self.palette));
            let label = format!("{}:", printable(&process.name));
            Line::from(shortened(&label, name.width.into()))
                .centered()
                .render(middle_row(name), buffer);
            for (page, (&frame, &place)) in process.frames.iter().zip(&places[1..]).enumerate() {
                if area.height >= ROWS_FOR_NUMBERS {
                    let above = row(place, 0).offset(Offset::new(0, -1));
                    Line::styled(page.to_string(), self.palette.quiet)
                        .centered()
                        .render(above, buffer);
                }
                let tone = if self.lit == Some(frame) {
                    Tone::Picked
                } else {
                    Tone::Plain
                };
                if self.absent != Some(frame) {
                    CardWidget::new(Tile::Frame(frame), tone, self.palette).render(place, buffer);
                }
            }
        }
    }
}
