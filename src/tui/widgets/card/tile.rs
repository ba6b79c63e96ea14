//! What a card-shaped thing shows, and on which paper.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::cards::{Card, Face, Joker, Rank, Suit};
use crate::i18n::say;
use crate::render::DisplayOptions;
use crate::render::colours::ink_of;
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
}

impl Tile {
    /// Its name on one line, in three cells or fewer.
    pub(super) fn label(self, display: DisplayOptions) -> String {
        match self {
            Self::Card(card) => match card.face() {
                Face::Suited(..) => display.language.card(card),
                Face::Joker(Joker::Red) => say!(display.language, RedJokerLabel),
                Face::Joker(Joker::Black) => say!(display.language, BlackJokerLabel),
            },
            Self::Back => "?".to_owned(),
            Self::Frame(frame) => frame.to_string(),
        }
    }

    pub fn card(self) -> Option<Card> {
        match self {
            Self::Card(card) => Some(card),
            Self::Back | Self::Frame(_) => None,
        }
    }

    /// Whether its index takes two columns.
    pub fn has_wide_index(self) -> bool {
        matches!(self, Self::Card(card) if card.rank().is_none_or(|rank| rank == Rank::Ten))
    }

    pub(super) fn paper(self, tone: Tone, palette: &Palette) -> Style {
        match tone {
            Tone::Picked => palette.picked_paper,
            Tone::Partner => palette.partner_paper,
            Tone::Marked => palette.marked_paper,
            Tone::Spent => palette.spent_paper,
            _ if self == Self::Back => palette.back,
            Tone::Plain => palette.paper,
            Tone::Shaded => palette.shaded_paper,
            Tone::InPool => palette.pool_paper,
        }
    }

    /// Its ink on its paper.
    pub fn style(self, tone: Tone, palette: &Palette) -> Style {
        let paper = self.paper(tone, palette);
        let suit = match self {
            _ if tone == Tone::Spent => return paper,
            Self::Card(card) => ink_of(card),
            Self::Frame(_) => Suit::Spades,
            Self::Back => return paper,
        };
        paper.patch(palette.suits[suit as usize])
    }

    /// Its name on its own paper, to stand in a sentence.
    pub fn chip(self, tone: Tone, palette: &Palette) -> Span<'static> {
        match self {
            Self::Card(card) => self.on_paper(&palette.language().card(card), tone, palette),
            Self::Back | Self::Frame(_) => self.short_chip(tone, palette),
        }
    }

    /// As [`Tile::chip`], but with a joker's name cut short.
    pub fn short_chip(self, tone: Tone, palette: &Palette) -> Span<'static> {
        self.on_paper(&self.label(palette.display), tone, palette)
    }

    fn on_paper(self, name: &str, tone: Tone, palette: &Palette) -> Span<'static> {
        Span::styled(format!("\u{a0}{name}\u{a0}"), self.style(tone, palette))
    }
}
