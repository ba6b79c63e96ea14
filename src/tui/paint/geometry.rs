//! Cutting up rectangles, and moving between them.

use ratatui::layout::{Rect, Size};

/// A count of things as a count of cells.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// `part` out of `whole`, as a rounded share of `length`.
pub fn share(length: u16, part: f64, whole: f64) -> u16 {
    (f64::from(length) * (part / whole).clamp(0.0, 1.0)).round() as u16
}

/// Each `take` cuts a strip off the rectangle, or as much of one as is left.
pub trait Carve: Sized {
    fn take_top(&mut self, height: u16) -> Self;
    fn take_bottom(&mut self, height: u16) -> Self;
    fn take_left(&mut self, width: u16) -> Self;
    fn take_right(&mut self, width: u16) -> Self;
    /// Rows that differ by one cell at most, the taller ones first.
    fn split_rows(self, count: usize) -> Vec<Self>;
    fn split_columns(self, count: usize) -> Vec<Self>;
    /// A rectangle of this size, or as near as fits, in the middle.
    fn middle(self, size: Size) -> Self;
    fn padded(self, sides: u16) -> Self;
}

impl Carve for Rect {
    fn take_top(&mut self, height: u16) -> Self {
        let strip = Self {
            height: height.min(self.height),
            ..*self
        };
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    fn take_bottom(&mut self, height: u16) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self {
            y: self.bottom(),
            height,
            ..*self
        }
    }

    fn take_left(&mut self, width: u16) -> Self {
        let strip = Self {
            width: width.min(self.width),
            ..*self
        };
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    fn take_right(&mut self, width: u16) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self {
            x: self.right(),
            width,
            ..*self
        }
    }

    fn split_rows(mut self, count: usize) -> Vec<Self> {
        (1..=cells(count))
            .rev()
            .map(|left| self.take_top(self.height.div_ceil(left)))
            .collect()
    }

    fn split_columns(mut self, count: usize) -> Vec<Self> {
        (1..=cells(count))
            .rev()
            .map(|left| self.take_left(self.width.div_ceil(left)))
            .collect()
    }

    fn middle(self, size: Size) -> Self {
        let (width, height) = (size.width.min(self.width), size.height.min(self.height));
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    fn padded(mut self, sides: u16) -> Self {
        self.take_left(sides);
        self.take_right(sides);
        self
    }
}

/// The place and size `progress` of the way along, setting off and arriving gently.
pub fn between(from: Rect, to: Rect, progress: f32) -> Rect {
    let eased = progress * progress * (3.0 - 2.0 * progress);
    let mix = |from: u16, to: u16| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * eased).round() as u16
    };
    Rect::new(
        mix(from.x, to.x),
        mix(from.y, to.y),
        mix(from.width, to.width),
        mix(from.height, to.height),
    )
}

/// As [`between`], but `lift` rows higher halfway, so that two cards can pass each other.
pub fn arc(from: Rect, to: Rect, progress: f32, lift: f32) -> Rect {
    let place = between(from, to, progress);
    let y = f32::from(place.y) - lift * (progress * std::f32::consts::PI).sin();
    Rect {
        y: y.round() as u16,
        ..place
    }
}
