//! One card, at any size: a label, a rank over its suit, or a whole face with its picture.

mod art;
mod picture;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Fill, Widget};
pub use tile::{Tile, Tone};

use self::picture::Picture;
use super::geometry::{cells, holds};
use crate::cards::{Card, Face, Joker};
use crate::render::DisplayOptions;
use crate::text::{Text, width};
use crate::tui::palette::{Palette, is_solid};
use crate::tui::widgets::geometry::middle_row;

/// The sizes that have a picture, from the largest down. The art is drawn to fit them.
pub const PICTURE_FACES: [Size; 10] = [
    Size::new(35, 25),
    Size::new(29, 21),
    Size::new(25, 18),
    Size::new(17, 14),
    Size::new(15, 11),
    Size::new(13, 9),
    Size::new(11, 9),
    Size::new(9, 7),
    Size::new(7, 5),
    LEAST_PICTURE_FACE,
];
pub const LEAST_PICTURE_FACE: Size = Size::new(5, 4);
/// Whole cards without a picture, from the largest down.
const SMALL_FACES: [Size; 3] = [Size::new(4, 3), Size::new(4, 2), Size::new(3, 2)];
/// The longest name is a ten with its suit.
const LABEL_WIDTH: u16 = 3;
/// The least size for a border, or for a margin round the back's pattern.
const FRAMED: Size = Size::new(5, 3);
/// The least height for a second index in the opposite corner.
const TWO_CORNERS_HEIGHT: u16 = 5;
/// From this width up, an index keeps a column away from the edge.
const INSET_WIDTH: u16 = 11;

/// Every size of card that is more than a label, from the largest down.
pub fn whole_faces() -> impl Iterator<Item = Size> {
    PICTURE_FACES.into_iter().chain(SMALL_FACES)
}

/// The size of a card that is only its name, on one line.
pub fn label_face(display: DisplayOptions) -> Size {
    Size::new(LABEL_WIDTH + u16::from(display.has_wide_suits()), 1)
}

#[derive(Clone, Copy)]
pub struct CardWidget<'a> {
    tile: Tile,
    tone: Tone,
    palette: &'a Palette,
}

impl<'a> CardWidget<'a> {
    pub fn new(tile: Tile, tone: Tone, palette: &'a Palette) -> Self {
        Self {
            tile,
            tone,
            palette,
        }
    }

    fn style(self) -> Style {
        self.tile.style(self.tone, self.palette)
    }

    /// Its name on one line, and the cells that this takes.
    fn label(self) -> (String, u16) {
        let display = self.palette.display;
        let label = self.tile.label(display);
        let has_suit = self.tile.card().and_then(Card::suit).is_some();
        let has_wide_suit = has_suit && display.has_wide_suits();
        let needed = cells(width(&label)) + u16::from(has_wide_suit);
        (label, needed)
    }

    fn render_label(self, area: Rect, buffer: &mut Buffer) {
        let (label, needed) = self.label();
        let x = area.width.saturating_sub(needed).div_ceil(2);
        put(&label, Position::new(x, 0), area, buffer, self.style());
    }

    fn render_back(self, area: Rect, buffer: &mut Buffer) {
        let margin = if holds(area.as_size(), FRAMED) {
            Margin::new(1, u16::from(area.height > FRAMED.height))
        } else {
            Margin::new(0, 0)
        };
        Fill::new("░")
            .style(self.style())
            .render(area.inner(margin), buffer);
    }

    /// Its rank, and under that its suit.
    fn render_small_face(self, card: Card, area: Rect, buffer: &mut Buffer) {
        let symbol = symbol_of(card).to_string();
        let (upper, lower) = match card.face() {
            Face::Suited(rank, _) => (rank.label(), symbol.as_str()),
            Face::Joker(joker) => self.joker_corner(joker),
        };
        let rank_width = cells(width(upper));
        let is_narrow = area.width <= LABEL_WIDTH;
        let (rank_x, suit_x) = if is_narrow || card.suit().is_none() {
            (1, 1)
        } else {
            let suit_x = area.width / 2;
            (suit_x.saturating_sub(rank_width), suit_x)
        };
        put(upper, Position::new(rank_x, 0), area, buffer, self.style());
        put(lower, Position::new(suit_x, 1), area, buffer, self.style());
    }

    fn joker_corner(self, joker: Joker) -> (&'static str, &'static str) {
        let corner = self.palette.language().text(match joker {
            Joker::Red => Text::RedJokerCorner,
            Joker::Black => Text::BlackJokerCorner,
        });
        corner.split_once(' ').unwrap_or((corner, ""))
    }

    /// An index in two corners, and the picture between them.
    fn render_whole_face(self, card: Card, area: Rect, buffer: &mut Buffer) {
        let style = self.style();
        let language = self.palette.language();
        let (label, label_width) = self.label();
        let inset = u16::from(area.width >= INSET_WIDTH);
        let index = match card.face() {
            Face::Suited(..) => &label,
            Face::Joker(Joker::Red) => language.text(Text::RedJokerWord),
            Face::Joker(Joker::Black) => language.text(Text::BlackJokerWord),
        };
        put(index, Position::new(inset, 0), area, buffer, style);

        let mut between = Rect {
            y: area.y + 1,
            height: area.height - 1,
            ..area
        };
        if area.height >= TWO_CORNERS_HEIGHT {
            let corner = Position::new(area.width - inset - label_width, area.height - 1);
            put(&label, corner, area, buffer, style);
            between.height -= 1;
        }
        let picture = Picture {
            card,
            style,
            is_faded: self.tone == Tone::Spent,
            palette: self.palette,
        };
        picture.render(between, buffer);
    }
}

impl Widget for CardWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let paper = self.tile.paper(self.tone, self.palette);
        Clear.render(area, buffer);
        // With its ink on the blanks too, a card takes fewer changes of colour to send.
        let fg = self.style().fg;
        buffer.set_style(area, Style { fg, ..paper });
        if !is_solid(paper) && holds(area.as_size(), FRAMED) {
            Block::bordered()
                .border_type(BorderType::Rounded)
                .render(area, buffer);
            area = area.inner(Margin::new(1, 1));
        }
        match self.tile {
            Tile::Back => self.render_back(area, buffer),
            Tile::Frame(frame) => {
                let label = Line::styled(frame.to_string(), self.style()).centered();
                label.render(middle_row(area), buffer);
            }
            Tile::Card(_) if area.height == 1 => self.render_label(area, buffer),
            Tile::Card(card) if holds(area.as_size(), LEAST_PICTURE_FACE) => {
                self.render_whole_face(card, area, buffer);
            }
            Tile::Card(card) => self.render_small_face(card, area, buffer),
        }
    }
}

/// Its suit, or a joker's star.
pub fn symbol_of(card: Card) -> char {
    match card.face() {
        Face::Suited(_, suit) => suit.symbol(),
        Face::Joker(Joker::Red) => '★',
        Face::Joker(Joker::Black) => '☆',
    }
}

/// Writes at a place counted from the area's corner, as far as the area goes.
fn put(text: &str, place: Position, area: Rect, buffer: &mut Buffer, style: Style) {
    if place.x < area.width && place.y < area.height {
        let room = usize::from(area.width - place.x);
        buffer.set_stringn(area.x + place.x, area.y + place.y, text, room, style);
    }
}
