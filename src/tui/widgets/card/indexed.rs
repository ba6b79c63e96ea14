//! A French or a tarot card: a label, a rank over its suit, or a whole face with its picture.
#![expect(clippy::disallowed_methods, reason = "French cards only")]

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::picture::{Motif, Picture};
use super::{CardWidget, Tone, put};
use crate::cards::{Card, Face, Joker, Rank, Suit, TarotCard};
use crate::i18n::Language;
use crate::render::colours::ink_of;
use crate::text::{Text, width};
use crate::tui::deck_look::{Indexed, LABEL_WIDTH, LEAST_INDEXED_FACE, LEAST_PICTURE_FACE};
use crate::tui::widgets::geometry::{cells, holds};

/// The least height for a second index in the opposite corner.
const TWO_CORNERS_HEIGHT: u16 = 5;
/// From this width up, an index keeps a column away from the edge.
const INSET_WIDTH: u16 = 11;
const EXCUSE_INDEX: &str = "EX";

impl Indexed {
    pub(super) fn suit(self) -> Option<Suit> {
        match self {
            Self::French(card) => card.suit(),
            Self::Tarot(card) => card.index().map(|(_, suit)| suit),
        }
    }

    /// The suit whose ink it is printed in. Trumps have their own.
    pub(super) fn ink_suit(self) -> Option<Suit> {
        match self {
            Self::French(card) => Some(ink_of(card.face())),
            Self::Tarot(_) => self.suit(),
        }
    }

    /// Its suit, or else a star.
    pub fn symbol(self) -> String {
        let is_excuse = matches!(self, Self::Tarot(TarotCard::Excuse));
        let is_hollow = is_excuse || self.joker() == Some(Joker::Black);
        let star = if is_hollow { '☆' } else { '★' };
        self.suit().map_or(star, Suit::symbol).to_string()
    }

    fn joker(self) -> Option<Joker> {
        match self {
            Self::French(card) => match card.face() {
                Face::Joker(joker) => Some(joker),
                Face::Suited(..) => None,
            },
            Self::Tarot(_) => None,
        }
    }

    /// What stands before its symbol. A joker has nothing there.
    fn rank(self) -> String {
        match self {
            Self::French(card) => card.rank().map_or("", Rank::label).to_owned(),
            Self::Tarot(TarotCard::Trump(number)) => number.to_string(),
            Self::Tarot(card) => card
                .index()
                .map_or(EXCUSE_INDEX, |(rank, _)| rank)
                .to_owned(),
        }
    }

    /// Its name on one line, in three cells or fewer.
    pub(super) fn label(self, language: Language) -> String {
        match self.joker() {
            Some(Joker::Red) => language.text(Text::RedJokerLabel).to_owned(),
            Some(Joker::Black) => language.text(Text::BlackJokerLabel).to_owned(),
            None => format!("{}{}", self.rank(), self.symbol()),
        }
    }

    /// Its name on two lines.
    fn corner(self, language: Language) -> (String, String) {
        let corner = match self.joker() {
            Some(Joker::Red) => language.text(Text::RedJokerCorner),
            Some(Joker::Black) => language.text(Text::BlackJokerCorner),
            None => return (self.rank(), self.symbol()),
        };
        let (upper, lower) = corner.split_once(' ').unwrap_or((corner, ""));
        (upper.to_owned(), lower.to_owned())
    }

    pub(super) fn motif(self) -> Motif {
        let of_suited = |rank, suit| match rank {
            Rank::Jack | Rank::Queen | Rank::King => Motif::Portrait(rank.label()),
            Rank::Ace => Motif::Ace(suit),
            _ => Motif::Pips(rank, suit),
        };
        match self {
            Self::French(card) => match card.face() {
                Face::Suited(rank, suit) => of_suited(rank, suit),
                Face::Joker(_) => Motif::Fool(card.code()),
            },
            Self::Tarot(TarotCard::Suited(rank, suit)) => of_suited(rank, suit),
            Self::Tarot(TarotCard::Knight(_)) => Motif::Portrait("C"),
            Self::Tarot(TarotCard::Trump(number)) => Motif::Trump(number),
            Self::Tarot(TarotCard::Excuse) => Motif::Fool(Card::joker(Joker::Red).code()),
        }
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
        let has_wide_suit = card.suit().is_some() && self.palette.display.has_wide_suits();
        let needed = cells(width(&label)) + u16::from(has_wide_suit);
        (label, needed)
    }

    /// Its rank, and under that its suit.
    fn render_small_face(self, card: Indexed, area: Rect, buffer: &mut Buffer) {
        let (upper, lower) = card.corner(self.palette.language());
        let is_narrow = area.width <= LABEL_WIDTH;
        let (rank_x, suit_x) = if is_narrow || card.joker().is_some() {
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
        let index = match card.joker().filter(|_| has_picture) {
            None => &label,
            Some(Joker::Red) => language.text(Text::RedJokerWord),
            Some(Joker::Black) => language.text(Text::BlackJokerWord),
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
        if has_picture && !(self.touches && picture.reaches_edges(between)) {
            picture.render(between, buffer);
        } else {
            picture.render_symbol(between, buffer);
        }
    }
}
