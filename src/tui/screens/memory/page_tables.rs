//! Each process's page table: page numbers above, their frames below.

use ratatui::layout::{Rect, Size};

use super::FRAMES;
use super::maps::label_style;
use crate::i18n::printable;
use crate::memory::Process;
use crate::tui::paint::{Canvas, cells};
use crate::tui::widgets::tile::{Seen, Tile, Tone};

/// From the largest down: a frame's size, and the rows above it for its page's number.
const STYLES: [(Size, u16); 6] = [
    (Size::new(9, 7), 1),
    (Size::new(7, 5), 1),
    (Size::new(5, 4), 1),
    (Size::new(3, 1), 1),
    (Size::new(2, 1), 1),
    (Size::new(2, 1), 0),
];

/// Where a process's name and each of its frames go.
pub struct Block {
    name: Rect,
    has_page_numbers: bool,
    pub frames: Vec<Rect>,
}

/// With the largest frames at which all the tables fit.
pub fn lay_out(canvas: &Canvas, area: Rect, processes: &[Process]) -> Vec<Block> {
    let attempt = |(face, above): (Size, u16)| {
        let is_airy = above > 0 && area.height > 2 * face.height + 2;
        let (mut x, mut y) = (area.x, area.y + above);
        let line_height = face.height + above + u16::from(is_airy);
        let block = |process: &Process| {
            let name_width =
                canvas.width(&printable(&process.name)).min(2 * face.width) + face.width.min(3) - 1;
            if x > area.x
                && x + name_width + cells(process.frames.len()) * (face.width + 1) > area.right()
            {
                (x, y) = (area.x, y + line_height);
            }
            let name = Rect::new(x, y, name_width, face.height);
            x += name_width + 1;
            let frames = process.frames.iter().map(|_| {
                if x + face.width > area.right() {
                    (x, y) = (name.right() + 1, y + line_height);
                }
                x += face.width + 1;
                Rect::new(x - face.width - 1, y, face.width, face.height)
            });
            let frames = frames.collect();
            x += face.width.min(3) - 1;
            Block {
                name,
                has_page_numbers: above > 0,
                frames,
            }
        };
        processes.iter().map(block).collect::<Vec<_>>()
    };
    let fits = |blocks: &Vec<Block>| {
        blocks
            .iter()
            .flat_map(|block| &block.frames)
            .all(|cell| cell.bottom() <= area.bottom())
    };
    // The size is judged on a full memory's worth of cells, so it seldom changes as frames come.
    let holds_all = |&(face, above): &(Size, u16)| {
        face.height == 1
            || (area.width / (face.width + 1)) * (area.height / (face.height + above))
                >= cells(FRAMES) + 4
    };
    STYLES
        .into_iter()
        .filter(holds_all)
        .map(attempt)
        .find(fits)
        .unwrap_or_else(|| attempt(STYLES[STYLES.len() - 1]))
}

/// `absent` is a frame that is in the air, and `lit` one to point out.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    processes: &[Process],
    absent: Option<usize>,
    lit: Option<usize>,
) {
    let is_in_sight = |cell: &Rect| cell.bottom() <= area.bottom();
    for (process, block) in processes.iter().zip(lay_out(canvas, area, processes)) {
        if !is_in_sight(&block.name) {
            canvas.right(
                Rect {
                    y: area.bottom() - 1,
                    ..area
                },
                "…",
                canvas.palette.accent,
            );
            break;
        }
        let style = label_style(canvas, &process.name);
        canvas.fill(block.name, style);
        canvas.centre(
            Rect {
                y: block.name.y + (block.name.height - 1) / 2,
                ..block.name
            },
            &printable(&process.name),
            style,
        );
        for (page, (&frame, cell)) in process
            .frames
            .iter()
            .zip(block.frames.into_iter().filter(is_in_sight))
            .enumerate()
        {
            if block.has_page_numbers {
                canvas.centre(
                    Rect {
                        y: cell.y - 1,
                        ..cell
                    },
                    &page.to_string(),
                    canvas.palette.quiet,
                );
            }
            if absent != Some(frame) {
                Tile::Frame(frame).draw(
                    canvas,
                    cell,
                    if lit == Some(frame) {
                        Tone::Picked
                    } else {
                        Tone::Plain
                    },
                    Seen::Whole,
                );
            }
        }
    }
}
