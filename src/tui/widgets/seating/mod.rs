//! Gives every hand a seat, as its game is played, with the largest cards at which all fit.
//!
//! Each layout has a file that tries its fans from the best down, and returns the first [`Seats`]
//! that fit. Where a layout finds no room at all, the hands sit in rows.

mod columns;
mod compass;
mod oval;
mod rows;

use ratatui::layout::{Rect, Size};

use super::fan::{Capacity, Fan};
use super::geometry::cells;
use super::groups::Groups;
use crate::game::{Game, Layout};
use crate::render::DisplayOptions;
use crate::text::width;
use crate::tui::card_sizes::CardSizes;
use crate::tui::palette::Palette;

/// A name has a blank on each side, which lights up with it.
const NAME_PADDING: u16 = 2;
const LONGEST_NAME: u16 = 14;

/// The least that a seating may offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Comfort {
    /// Hands may touch, go by their initials and give up the game's own layout.
    Cramped,
    /// Cards may be a single row high.
    Labels,
    Cards,
}

#[derive(Clone, Default)]
pub struct Seats {
    /// A hand that gets no card has none.
    pub places: Vec<Place>,
    /// The table that the players sit round, where there is room to draw it.
    pub oval: Option<Rect>,
    /// The free corner beside North.
    pub corner: Option<Rect>,
}

/// One hand's place.
#[derive(Debug, Clone)]
pub struct Place {
    /// Its index among the game's hands.
    pub hand: usize,
    /// Holds all of the rest.
    pub seat: Rect,
    pub title: Rect,
    pub cards: Rect,
    pub fan: Fan,
    /// Whether its title names the hand's parts, and not the hand.
    pub names_parts: bool,
    /// Whether the seat is set off from the table.
    pub has_tray: bool,
    /// Its cards fade, like those that the pool has dealt.
    pub is_out_of_play: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Title {
    Above,
    /// On the left, in this many columns.
    Beside(u16),
}

pub struct Seating<'a> {
    game: &'a Game,
    capacities: Vec<Capacity>,
    name_widths: Vec<u16>,
    groups_are_ranks: bool,
    sizes: CardSizes,
    display: DisplayOptions,
}

impl Seats {
    pub fn place_of(&self, hand: usize) -> Option<&Place> {
        self.places.iter().find(|place| place.hand == hand)
    }
}

impl Title {
    /// The room for cards of this size with their title.
    fn added_to(self, cards: Size) -> Size {
        match self {
            Self::Above => Size::new(cards.width, cards.height + 1),
            Self::Beside(columns) => Size::new(cards.width + columns, cards.height),
        }
    }
}

impl Place {
    /// The title and the cards fill `area` from its corner.
    fn new(hand: usize, area: Rect, title: Title, cards: Size, fan: Fan) -> Self {
        let mut cards = area.resize(cards);
        let title = match title {
            Title::Above => {
                cards.y += 1;
                Rect { height: 1, ..area }
            }
            Title::Beside(columns) => {
                cards.x += columns;
                area.resize(Size::new(columns, cards.height))
            }
        };
        Self {
            hand,
            seat: title.union(cards),
            title,
            cards,
            fan,
            names_parts: false,
            has_tray: false,
            is_out_of_play: false,
        }
    }

    fn on_tray(self, seat: Rect) -> Self {
        Self {
            seat,
            has_tray: true,
            ..self
        }
    }
}

impl<'a> Seating<'a> {
    pub fn new(
        game: &'a Game,
        capacities: Vec<Capacity>,
        groups: &Groups,
        palette: &Palette,
    ) -> Self {
        let names = palette.language().hand_names(game);
        let padded = |name: &String| cells(width(name)).min(LONGEST_NAME) + NAME_PADDING;
        Self {
            game,
            capacities,
            name_widths: names.iter().map(padded).collect(),
            groups_are_ranks: groups.are_ranks(),
            sizes: palette.sizes,
            display: palette.display,
        }
    }

    /// `None` unless every card is in sight, with this comfort or more.
    pub fn fit(&self, area: Rect, least: Comfort) -> Option<Seats> {
        let own = match self.game.layout() {
            Layout::Seats => return rows::fit(self, area, least),
            Layout::Oval => oval::fit(self, area, least),
            Layout::Compass => compass::fit(self, area, least),
            Layout::Columns => columns::fit(self, area, least),
        };
        match own {
            None if least == Comfort::Cramped => rows::fit(self, area, least),
            own => own,
        }
    }

    /// Those that get a card. A small deck may not reach them all.
    pub fn hands(&self) -> impl Iterator<Item = usize> {
        (0..self.capacities.len()).filter(|&hand| self.capacities[hand].cards > 0)
    }

    fn players(&self) -> impl Iterator<Item = usize> {
        self.hands()
            .filter(|&hand| self.game.hands()[hand].is_player())
    }

    /// The hands that are no player's.
    fn piles(&self) -> impl Iterator<Item = usize> {
        self.hands()
            .filter(|&hand| !self.game.hands()[hand].is_player())
    }

    fn is_face_down(&self, hand: usize) -> bool {
        self.capacities[hand].face_down >= self.capacities[hand].cards
    }
}

/// The length of so many things of this length with this gap between them.
fn length_of(count: usize, each: u16, gap: u16) -> u16 {
    cells(count).saturating_mul(each + gap).saturating_sub(gap)
}
