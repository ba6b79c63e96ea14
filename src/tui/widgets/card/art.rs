//! The cards' art, from assets/cards/.
//!
//! A file holds sheets, from the smallest up, with a blank line between them. A sheet's first line
//! names its figures, which stand side by side under their names. `#` begins a comment.

use std::sync::LazyLock;

use ratatui::layout::{Position, Rect, Size};

use crate::tui::widgets::geometry::{cells, holds, middle};

const BLANK: u8 = b'.';
const SCALES: [u16; 3] = [1, 2, 3];

pub static PORTRAITS: LazyLock<Drawings> =
    LazyLock::new(|| Drawings::read(include_str!("../../../../assets/cards/portraits.txt")));
pub static SUITS: LazyLock<Drawings> =
    LazyLock::new(|| Drawings::read(include_str!("../../../../assets/cards/suits.txt")));
pub static PIPS: LazyLock<Drawings> =
    LazyLock::new(|| Drawings::read(include_str!("../../../../assets/cards/pips.txt")));
pub static LARGE_PIPS: LazyLock<Drawings> =
    LazyLock::new(|| Drawings::read(include_str!("../../../../assets/cards/large-pips.txt")));
pub static TILES: LazyLock<Drawings> =
    LazyLock::new(|| Drawings::read(include_str!("../../../../assets/cards/tiles.txt")));
pub static TRUMPS: LazyLock<Drawings> =
    LazyLock::new(|| Drawings::read(include_str!("../../../../assets/cards/trumps.txt")));

/// The figures of one file.
pub struct Drawings(Vec<Drawing>);

/// A grid of letters.
pub struct Drawing {
    name: &'static str,
    rows: Vec<&'static str>,
}

/// A figure in pixels, enlarged and put in its place.
#[derive(Clone, Copy)]
pub struct Scaled {
    pub figure: &'static Drawing,
    pub scale: u16,
    pub size: Size,
    pub corner: Position,
}

impl Drawings {
    fn read(text: &'static str) -> Self {
        let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
        let mut figures = Vec::new();
        for sheet in lines.split(|line| line.is_empty()) {
            let Some((names, rows)) = sheet.split_first() else {
                continue;
            };
            for (column, name) in names.split_whitespace().enumerate() {
                let own_part = |row: &&'static str| row.split_whitespace().nth(column);
                let rows = rows.iter().filter_map(own_part).collect();
                figures.push(Drawing { name, rows });
            }
        }
        Self(figures)
    }

    /// The figures of this name, from the largest down.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &Drawing> {
        let figures = self.0.iter().rev();
        figures.filter(move |figure| figure.name == name)
    }

    /// The largest of the figures of this name that fits so many pixels, in the middle of them.
    pub fn largest(&'static self, name: &str, room: Size) -> Option<Scaled> {
        let at_each_scale =
            |figure: &'static Drawing| SCALES.map(|scale| figure.centred_in(room, scale));
        let fitting = self.named(name).flat_map(at_each_scale).flatten();
        // Detail counts for more than size.
        fitting.max_by_key(|scaled| scaled.size.height * scaled.figure.size().height)
    }
}

impl Drawing {
    pub fn size(&self) -> Size {
        let width = self.rows.first().map_or(0, |row| row.len());
        Size::new(cells(width), cells(self.rows.len()))
    }

    /// `None` for a blank, and outside the figure.
    pub fn letter_at(&self, place: Position) -> Option<u8> {
        let row = self.rows.get(usize::from(place.y))?;
        let letter = *row.as_bytes().get(usize::from(place.x))?;
        (letter != BLANK).then_some(letter)
    }

    /// `None` unless it fits so many pixels at this scale.
    pub fn centred_in(&'static self, room: Size, scale: u16) -> Option<Scaled> {
        let size = Size::new(self.size().width * scale, self.size().height * scale);
        holds(room, size).then(|| Scaled {
            figure: self,
            scale,
            size,
            corner: middle(room.into(), size).as_position(),
        })
    }

    /// Where its letters come to lie when it is stretched to this size.
    pub fn places_in(&self, size: Size) -> Vec<Position> {
        let own = self.size();
        let mut places = Vec::new();
        for place in Rect::from(own).positions() {
            if self.letter_at(place).is_some() {
                let x = stretched(place.x, own.width, size.width);
                let y = stretched(place.y, own.height, size.height);
                places.push(Position::new(x, y));
            }
        }
        places
    }
}

impl Scaled {
    pub fn letter_at(&self, pixel: Position) -> Option<u8> {
        let x = pixel.x.checked_sub(self.corner.x)? / self.scale;
        let y = pixel.y.checked_sub(self.corner.y)? / self.scale;
        self.figure.letter_at(Position::new(x, y))
    }
}

/// The first and the last place stay at the ends.
fn stretched(place: u16, from: u16, to: u16) -> u16 {
    let share = f32::from(place) / f32::from(from.saturating_sub(1).max(1));
    (share * f32::from(to.saturating_sub(1))).round() as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_is_a_rectangle() {
        for art in [&PORTRAITS, &SUITS, &PIPS, &LARGE_PIPS] {
            assert!(!art.0.is_empty());
            for figure in &art.0 {
                let width = usize::from(figure.size().width);
                let is_even = figure.rows.iter().all(|row| row.len() == width);
                assert!(width > 0 && is_even, "{:?}", figure.rows);
            }
        }
    }

    #[test]
    fn a_card_has_as_many_pips_as_its_rank_says() {
        for figure in PIPS.0.iter().chain(&LARGE_PIPS.0) {
            let pips = figure.places_in(figure.size()).len();
            assert_eq!(pips.to_string(), figure.name, "{:?}", figure.rows);
        }
    }
}
