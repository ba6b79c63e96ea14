//! A card that has only its name: that name, and as room allows its colour, an emblem and its tag.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::{CardWidget, put_centred};
use crate::cards::{Card, NamedFace};
use crate::render::colours::{self, Colour};
use crate::text::{first_cells, fits_unbroken, shortened, unbroken_parts, width, wrapped};
use crate::tui::widgets::geometry::{cells, holds, middle};
use crate::tui::widgets::pixels;

/// From this height up, a card has its colour along its foot.
const FOOT_HEIGHT: u16 = 3;
/// From this size up, it has a panel with an emblem, and from this height up its first tag.
const PANEL_FACE: Size = Size::new(9, 7);
const TAG_HEIGHT: u16 = 8;
/// From this width up, its name keeps a column away from each edge.
const INSET_WIDTH: u16 = 13;
/// The rows over a panel: more on a narrow card, where a name takes more lines.
const NAME_ROWS: u16 = 2;
const NARROW_NAME_ROWS: u16 = 3;
/// A card in flight grows up to this wide to show its name.
const WIDEST_NAME: u16 = 24;
/// An emblem is this many pixels wide and high, before it is enlarged.
const EMBLEM_SIDE: u16 = 5;

impl CardWidget<'_> {
    pub(super) fn render_named(
        self,
        card: Card,
        face: &NamedFace,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let inset = u16::from(area.width >= INSET_WIDTH);
        let room = usize::from(area.width - 2 * inset);
        let has_panel = holds(area.as_size(), PANEL_FACE) && self.has_pixels();
        let has_tag = area.height >= TAG_HEIGHT;
        let rows = match area.height {
            _ if has_panel && inset == 0 => NARROW_NAME_ROWS,
            _ if has_panel => NAME_ROWS,
            FOOT_HEIGHT.. => area.height - 1,
            _ => area.height,
        };
        let short = &self.palette.short_names[card.id()];
        let lines = name_lines(face, short, room, rows.into());
        let top = (rows - cells(lines.len()))
            .div_ceil(2)
            .min(rows.saturating_sub(1) / 2);
        for (y, line) in (top..).zip(&lines) {
            put_centred(line, y, area, buffer, self.style());
        }
        if has_panel {
            let height = area.height - rows - u16::from(has_tag);
            let panel = Rect::new(area.x + 1, area.y + rows, area.width - 2, height);
            self.render_panel(face, self.paint_of(card, face), panel, buffer);
        } else if area.height >= FOOT_HEIGHT && !has_tag {
            self.render_foot(self.paint_of(card, face), area, buffer);
        }
        if let Some(tag) = face.tags.first().filter(|_| has_tag) {
            let style = self.style().not_bold();
            put_centred(&shortened(tag, room), area.height - 1, area, buffer, style);
        }
    }

    /// In a deck without colours, each name gets a pale one, so that twins are seen at a glance.
    fn paint_of(self, card: Card, face: &NamedFace) -> Colour {
        let named = self.palette.faces.named();
        let all = named.map_or(&[][..], |named| named.faces());
        match face.shown_colour() {
            Some(colour) => colours::paint_of(colour),
            None if all.iter().any(|face| face.colour.is_some()) => colours::HAIRLINE,
            None => colours::LABELS[card.id() % colours::LABELS.len()],
        }
    }

    fn render_panel(self, face: &NamedFace, paint: Colour, area: Rect, buffer: &mut Buffer) {
        let Some(paint) = self.colour(paint) else {
            return;
        };
        let is_dark = face.shown_colour().is_some_and(colours::is_dark);
        let figure = self.palette.colour(if is_dark {
            colours::PAPER
        } else {
            colours::DARK_ROBE
        });
        // Its last row of pixels stays paper.
        let mut room = pixels::size_of(area);
        room.height -= 1;
        let scale = (room.width.min(room.height).saturating_sub(2) / EMBLEM_SIDE).max(1);
        let side = EMBLEM_SIDE * scale;
        let place = middle(room.into(), Size::new(side, side));
        let is_set = emblem(&face.name);
        let is_in_figure = |pixel: Position| {
            place.contains(pixel)
                && is_set((pixel.x - place.x) / scale, (pixel.y - place.y) / scale)
        };
        pixels::paint(area, buffer, self.palette.display, |pixel| {
            (pixel.y < room.height).then(|| figure.filter(|_| is_in_figure(pixel)).unwrap_or(paint))
        });
    }
}

/// The name if it fits without breaking a word, or else the label. Failing both, a wide card shortens
/// its long words, a narrow one begins its first and last words, and one of a single row has its short name.
fn name_lines(face: &NamedFace, short: &str, room: usize, rows: usize) -> Vec<String> {
    let mut names = [&face.name].into_iter().chain(&face.label);
    match names.find(|name| fits_unbroken(name, room, rows)) {
        Some(name) => wrapped(name, room, rows),
        None if rows > 1 && room > width(short) => {
            let mut words = unbroken_parts(&face.name).map(|word| within(word, room));
            wrapped(&words.join(""), room, rows)
        }
        None if rows > 1 && face.name.contains(' ') => {
            let mut words = face.name.split_whitespace();
            let ends = words.next().into_iter().chain(words.next_back());
            ends.map(|word| first_cells(word, room).to_owned())
                .collect()
        }
        None => vec![first_cells(short, room).to_owned()],
    }
}

/// A word as it is, or shortened to a line of its own.
fn within(word: &str, room: usize) -> String {
    if width(word.trim_end()) > room {
        shortened(word.trim_end(), room) + " "
    } else {
        word.to_owned()
    }
}

/// The least width at which a card so high shows its whole name, if any up to `WIDEST_NAME` does.
pub fn width_for_name(face: &NamedFace, height: u16) -> Option<u16> {
    let rows = height.min(NAME_ROWS).into();
    let fitting = (1..=WIDEST_NAME).find(|&room| fits_unbroken(&face.name, room.into(), rows))?;
    Some(fitting + 2 * u16::from(fitting >= INSET_WIDTH))
}

/// Tells the pixels of a small figure that follows from a name, and is the same to the left and the right.
fn emblem(name: &str) -> impl Fn(u16, u16) -> bool {
    const HALF: u16 = EMBLEM_SIDE.div_ceil(2);
    // FNV-1a, so that a card looks the same in every run.
    let hash = name.bytes().fold(0x811c_9dc5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    let bits = hash ^ hash >> 16;
    move |x, y| {
        let from_edge = x.min(EMBLEM_SIDE - 1 - x);
        // The middle pixel is always set, so that no emblem is empty.
        let is_middle = from_edge == HALF - 1 && y == HALF - 1;
        is_middle || bits >> (y * HALF + from_edge) & 1 == 1
    }
}
