//! A French or a tarot card: a label, a rank over its suit, or a whole face with its picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{CardWidget, put};
use crate::cards::Joker;
use crate::i18n::Language;
use crate::render::Indexed;
use crate::text::{Text, width};
use crate::tui::card_sizes::{LABEL_WIDTH, LEAST_INDEXED_FACE, LEAST_PICTURE_FACE};
use crate::tui::widgets::geometry::{below, cells, holds};

/// The least height for a second index in the opposite corner.
const TWO_CORNERS_HEIGHT: u16 = 5;
/// From this width up, an index keeps a column away from the edge.
const INSET_WIDTH: u16 = 11;

impl Indexed {
    /// Its suit, or else a star.
    pub fn symbol(self) -> String {
        match self {
            Self::Suited(_, suit) => suit.symbol().to_string(),
            Self::Joker(Joker::Red) | Self::Trump(_) => "★".to_owned(),
            Self::Joker(Joker::Black) | Self::Excuse => "☆".to_owned(),
        }
    }

    /// Its name on one line, in three cells or fewer.
    pub(super) fn label(self, language: Language) -> String {
        match self {
            Self::Joker(Joker::Red) => language.text(Text::RedJokerLabel).to_owned(),
            Self::Joker(Joker::Black) => language.text(Text::BlackJokerLabel).to_owned(),
            _ => format!("{}{}", self.rank(), self.symbol()),
        }
    }

    /// Its name on two lines.
    fn corner(self, language: Language) -> (String, String) {
        let corner = match self {
            Self::Joker(Joker::Red) => language.text(Text::RedJokerCorner),
            Self::Joker(Joker::Black) => language.text(Text::BlackJokerCorner),
            _ => return (self.rank(), self.symbol()),
        };
        let (upper, lower) = corner.split_once(' ').unwrap_or((corner, ""));
        (upper.to_owned(), lower.to_owned())
    }
}

impl CardWidget<'_> {
    pub(super) fn render_indexed(self, card: Indexed, area: Rect, buffer: &mut Buffer) {
        if area.width == 1 {
            put(&card.symbol(), Position::ORIGIN, area, buffer, self.style());
        } else if area.height == 1 {
            let (label, needed) = self.label(card);
            let x = area.width.saturating_sub(needed).div_ceil(2);
            put(&label, Position::new(x, 0), area, buffer, self.style());
        } else if holds(area.as_size(), LEAST_INDEXED_FACE) {
            self.render_whole_face(card, area, buffer);
        } else {
            self.render_small_face(card, area, buffer);
        }
    }

    /// Its name on one line, and the cells that this takes.
    fn label(self, card: Indexed) -> (String, u16) {
        let label = card.label(self.palette.language());
        let has_wide_suit =
            matches!(card, Indexed::Suited(..)) && self.palette.display.has_wide_suits();
        let needed = cells(width(&label)) + u16::from(has_wide_suit);
        (label, needed)
    }

    /// Its rank, and under that its suit.
    fn render_small_face(self, card: Indexed, area: Rect, buffer: &mut Buffer) {
        let (upper, lower) = card.corner(self.palette.language());
        let is_narrow = area.width <= LABEL_WIDTH;
        let (rank_x, suit_x) = if is_narrow || matches!(card, Indexed::Joker(_)) {
            (1, 1)
        } else {
            let suit_x = area.width / 2;
            (suit_x.saturating_sub(cells(width(&upper))), suit_x)
        };
        put(&upper, Position::new(rank_x, 0), area, buffer, self.style());
        put(&lower, Position::new(suit_x, 1), area, buffer, self.style());
    }

    /// An index in two corners, and the picture between them.
    fn render_whole_face(self, card: Indexed, area: Rect, buffer: &mut Buffer) {
        let style = self.style();
        let language = self.palette.language();
        let (label, label_width) = self.label(card);
        let inset = u16::from(area.width >= INSET_WIDTH);
        let has_picture = holds(area.as_size(), LEAST_PICTURE_FACE);
        let index = match card {
            Indexed::Joker(Joker::Red) if has_picture => language.text(Text::RedJokerWord),
            Indexed::Joker(Joker::Black) if has_picture => language.text(Text::BlackJokerWord),
            _ => &label,
        };
        put(index, Position::new(inset, 0), area, buffer, style);

        let mut between = below(area, 1);
        if area.height >= TWO_CORNERS_HEIGHT {
            let corner = Position::new(area.width - inset - label_width, area.height - 1);
            put(&label, corner, area, buffer, style);
            between.height -= 1;
        }
        if has_picture {
            self.render_picture(card, between, buffer);
        } else {
            self.render_symbol(card, between, buffer);
        }
    }
}
