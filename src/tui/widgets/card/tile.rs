//! What a card-shaped thing shows, and on which paper.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::cards::{Card, Rank, Suit};
use crate::render::Printing;
use crate::render::colours::{self, BLACK_INK, TRUMP_INK};
use crate::render::tiles;
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;

/// What a card-shaped thing shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Card(Card),
    Back,
    /// A page frame, by its number.
    Frame(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// To tell it from neighbours that it touches.
    Shaded,
    InPool,
    Picked,
    Partner,
    /// A wasted pick, or part of a bomb.
    Marked,
    /// It would raise the watched odds, or is one of the winning five.
    Helping,
    Spent,
}

impl Tone {
    /// That of the picked card, in this phase.
    pub fn of_pick(phase: Phase) -> Self {
        match phase {
            Phase::Miss => Self::Marked,
            _ => Self::Picked,
        }
    }

    pub(super) fn paper(self, palette: &Palette) -> Style {
        match self {
            Self::Plain => palette.paper,
            Self::Shaded => palette.shaded_paper,
            Self::InPool => palette.pool_paper,
            Self::Picked => palette.picked_paper,
            Self::Partner => palette.partner_paper,
            Self::Marked => palette.marked_paper,
            Self::Helping => palette.helping_paper,
            Self::Spent => palette.spent_paper,
        }
    }
}

impl Tile {
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Card(card) => Some(card),
            Self::Back | Self::Frame(_) => None,
        }
    }

    /// Whether, as a French card, its index takes two columns.
    #[expect(clippy::disallowed_methods, reason = "only French cards lie so close")]
    pub fn has_wide_index(self) -> bool {
        matches!(self, Self::Card(card) if card.rank().is_none_or(|rank| rank == Rank::Ten))
    }

    pub(super) fn paper(self, tone: Tone, palette: &Palette) -> Style {
        match tone {
            Tone::Plain | Tone::Shaded | Tone::InPool if self == Self::Back => palette.back,
            _ => tone.paper(palette),
        }
    }

    /// Its ink on its paper.
    pub fn style(self, tone: Tone, palette: &Palette) -> Style {
        let paper = self.paper(tone, palette);
        let of_suit = |suit: Suit| palette.suits[suit as usize];
        let ink = match self {
            _ if tone == Tone::Spent => return paper,
            Self::Card(card) => match Printing::of(&palette.faces, card) {
                Printing::Indexed(card) => card.ink_suit().map_or(palette.ink(TRUMP_INK), of_suit),
                Printing::Tile(tile) => palette.ink(tiles::ink(tile)),
                Printing::Name(face) => {
                    palette.ink(face.colour.map_or(BLACK_INK, colours::ink_of_colour))
                }
            },
            Self::Frame(_) => of_suit(Suit::Spades),
            Self::Back => return paper,
        };
        paper.patch(ink)
    }

    pub fn name(self, palette: &Palette) -> String {
        match self {
            Self::Card(card) => palette.card_name(card),
            Self::Back => "?".to_owned(),
            Self::Frame(frame) => frame.to_string(),
        }
    }

    /// Its name on its own paper, to stand in a sentence.
    pub fn chip(self, tone: Tone, palette: &Palette) -> Span<'static> {
        let name = self.name(palette);
        Span::styled(format!("\u{a0}{name}\u{a0}"), self.style(tone, palette))
    }
}
