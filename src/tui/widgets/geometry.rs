//! Small sums with rectangles that `Layout` does not do.

use std::f32::consts::PI;

use ratatui::layout::{Rect, Size};

use crate::text::width;

/// A count of things as a count of cells.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// The width of the widest of these texts.
pub fn widest(texts: impl IntoIterator<Item: AsRef<str>>) -> u16 {
    let widths = texts.into_iter().map(|text| width(text.as_ref()));
    cells(widths.max().unwrap_or(0))
}

/// Whether something of this size fits in the room.
pub fn holds(room: Size, size: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}

/// One row of an area, counted from its top. Past the bottom it is empty.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect::new(area.x, area.y.saturating_add(index), area.width, 1).intersection(area)
}

/// An area without so many of its upper rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect::new(area.x, area.y + rows, area.width, area.height - rows)
}

pub fn middle_row(area: Rect) -> Rect {
    middle(area, Size::new(area.width, 1))
}

pub fn last_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}

/// A rectangle of this size, or as near as fits, in the middle.
pub fn middle(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect::new(x, y, width, height)
}

/// The place and size `progress` of the way along, setting off and arriving gently.
pub fn between(from: Rect, to: Rect, progress: f32) -> Rect {
    let eased = progress * progress * (3.0 - 2.0 * progress);
    let mix = |from: u16, to: u16| {
        let distance = f32::from(to) - f32::from(from);
        (f32::from(from) + distance * eased).round() as u16
    };
    let width = mix(from.width, to.width);
    let height = mix(from.height, to.height);
    Rect::new(mix(from.x, to.x), mix(from.y, to.y), width, height)
}

/// As [`between`], but `lift` rows higher halfway, so that two cards can pass each other.
pub fn arc(from: Rect, to: Rect, progress: f32, lift: f32) -> Rect {
    let mut place = between(from, to, progress);
    place.y = (f32::from(place.y) - lift * (progress * PI).sin()).round() as u16;
    place
}
