//! What fills a card between its corners: pips in their places, an ace's suit, or a portrait.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::{Color, Style};

use super::art::{Drawing, Drawings, LARGE_PIPS, PIPS, PORTRAITS, SUITS, TRUMPS};
use super::put;
use crate::cards::{Joker, Suit};
use crate::render::colours;
use crate::tui::deck_look::Indexed;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::holds;
use crate::tui::widgets::pixels;

/// A ten has this many pips across, and this many down.
const MOST_PIPS: Size = Size::new(3, 4);
/// In fewer pixels, a suit on its own is harder to know than its character.
const LEAST_ACE_WIDTH: u16 = 7;
const SCALES: [u16; 3] = [1, 2, 3];
/// Tarot's ace is a plain 1.
const ACES: [&str; 2] = ["A", "1"];

pub struct Picture<'a> {
    pub card: Indexed,
    /// Its ink on its paper.
    pub style: Style,
    /// A faded card has no colours but its ink.
    pub is_faded: bool,
    pub palette: &'a Palette,
}

/// A figure in pixels, enlarged.
#[derive(Clone, Copy)]
struct Scaled {
    figure: &'static Drawing,
    scale: u16,
}

impl Scaled {
    /// The largest of the figures of this name that fits so many pixels.
    fn largest(art: &'static Drawings, name: &str, room: Size) -> Option<Self> {
        let figures = art
            .named(name)
            .flat_map(|figure| SCALES.map(|scale| Self { figure, scale }));
        figures
            .filter(|scaled| holds(room, scaled.size()))
            // Detail counts for more than size.
            .max_by_key(|scaled| scaled.size().height * scaled.figure.size().height)
    }

    fn size(self) -> Size {
        let size = self.figure.size();
        Size::new(size.width * self.scale, size.height * self.scale)
    }
}

impl Picture<'_> {
    /// `area` is as wide as the card.
    pub fn render(&self, area: Rect, buffer: &mut Buffer) {
        let inside = area.inner(Margin::new(1, 0));
        if let Some(figure) = self.figure(pixels::size_of(inside)) {
            return self.paint_centred(figure, inside, buffer);
        }
        match self.card {
            Indexed::Suited(rank, suit) if !ACES.contains(&rank) => self
                .render_large_pips(rank, suit, inside, buffer)
                .or_else(|| self.render_pips(rank, area, buffer))
                .unwrap_or_else(|| self.render_name(area, buffer)),
            Indexed::Trump(_) => self.render_name(area, buffer),
            _ => self.render_symbol(area, buffer),
        }
    }

    /// Whether its pips would stand at the card's edges, as a ten's do where they are crowded.
    pub fn reaches_edges(&self, area: Rect) -> bool {
        let Indexed::Suited(rank, _) = self.card else {
            return false;
        };
        let places = pip_places(rank, area).unwrap_or_default();
        places.iter().any(|place| place.x == 0)
    }

    /// Its suit or its star, once.
    pub fn render_symbol(&self, area: Rect, buffer: &mut Buffer) {
        let place = Position::new(area.width / 2, area.height / 2);
        put(&self.card.symbol(), place, area, buffer, self.style);
    }

    /// Without half blocks every other row of pixels is lost, which a portrait survives but a suit
    /// does not.
    fn largest_suit(&self, suit: Suit, room: Size) -> Option<Scaled> {
        self.largest_in_ink(&SUITS, &suit.letter().to_string(), room)
    }

    fn largest_in_ink(&self, art: &'static Drawings, name: &str, room: Size) -> Option<Scaled> {
        if self.style.bg.is_none() || !self.palette.display.has_half_blocks() {
            return None;
        }
        Scaled::largest(art, name, room)
    }

    /// The one figure that stands in its middle, if it has such and that fits so many pixels.
    fn figure(&self, room: Size) -> Option<Scaled> {
        let has_portrait = !self.is_faded && self.palette.display.has_portraits();
        let portrait = |name| Scaled::largest(&PORTRAITS, name, room).filter(|_| has_portrait);
        match self.card {
            Indexed::Suited(rank, suit)
                if ACES.contains(&rank) && room.width >= LEAST_ACE_WIDTH =>
            {
                self.largest_suit(suit, room)
            }
            Indexed::Suited(rank, _) => portrait(rank),
            Indexed::Joker(Joker::Black) => portrait("BJ"),
            Indexed::Joker(Joker::Red) | Indexed::Excuse => portrait("RJ"),
            Indexed::Trump(number) => {
                let star = self.largest_in_ink(&TRUMPS, "star", room);
                self.trump(number, room).or(star.filter(|_| !self.is_faded))
            }
        }
    }

    /// Every trump has the scale of the widest, and none is drawn where that does not fit.
    fn trump(&self, number: u8, room: Size) -> Option<Scaled> {
        const WIDEST: &str = "20";
        let scale = self.largest_in_ink(&TRUMPS, WIDEST, room)?.scale;
        let figure = TRUMPS.named(&number.to_string()).next()?;
        Some(Scaled { figure, scale })
    }

    fn render_large_pips(
        &self,
        rank: &str,
        suit: Suit,
        area: Rect,
        buffer: &mut Buffer,
    ) -> Option<()> {
        let room = pixels::size_of(area);
        let gaps_down = MOST_PIPS.height - 1;
        let room_for_one = Size::new(
            room.width / MOST_PIPS.width,
            room.height.saturating_sub(gaps_down) / MOST_PIPS.height,
        );
        let scaled = self.largest_suit(suit, room_for_one)?;
        let corners = Size::new(
            room.width - scaled.size().width + 1,
            room.height - scaled.size().height + 1,
        );
        for corner in LARGE_PIPS.named(rank).next()?.places_in(corners) {
            self.paint(scaled, corner, area, buffer);
        }
        Some(())
    }

    fn render_pips(&self, rank: &str, area: Rect, buffer: &mut Buffer) -> Option<()> {
        let places = pip_places(rank, area)?;
        if self.palette.display.has_wide_suits() && !leave_room_for_wide_suits(&places, area.width)
        {
            return None;
        }
        let pip = self.card.symbol();
        for place in places {
            put(&pip, place, area, buffer, self.style);
        }
        Some(())
    }

    fn render_name(&self, area: Rect, buffer: &mut Buffer) {
        let place = Position::new(area.width / 2 - 1, area.height / 2);
        let label = self.card.label(self.palette.language());
        put(&label, place, area, buffer, self.style);
    }

    fn paint_centred(&self, scaled: Scaled, area: Rect, buffer: &mut Buffer) {
        let room = pixels::size_of(area);
        let corner = Position::new(
            (room.width - scaled.size().width) / 2,
            (room.height - scaled.size().height) / 2,
        );
        self.paint(scaled, corner, area, buffer);
    }

    fn paint(&self, scaled: Scaled, corner: Position, area: Rect, buffer: &mut Buffer) {
        pixels::paint(area, buffer, self.palette.display, |pixel| {
            let x = pixel.x.checked_sub(corner.x)? / scaled.scale;
            let y = pixel.y.checked_sub(corner.y)? / scaled.scale;
            self.colour_of(scaled.figure.letter_at(Position::new(x, y))?)
        });
    }

    fn colour_of(&self, letter: u8) -> Option<Color> {
        let colour = match letter {
            b'r' => match self.card.ink_suit() {
                Some(suit) => return Some(self.palette.robes[suit as usize]),
                None => colours::TRUMP_INK,
            },
            b'g' => colours::BRASS,
            b'f' => colours::SKIN,
            b'w' => colours::SILVER,
            b'h' => colours::BROWN,
            b'e' => colours::BLACK_INK,
            b'm' => colours::RED_INK,
            b'b' => colours::ROYAL_BLUE,
            _ => return self.style.fg,
        };
        Some(colour.at(self.palette.display.depth))
    }
}

/// Where the pips lie that are written as characters, if they fit.
fn pip_places(rank: &str, area: Rect) -> Option<Vec<Position>> {
    let mut figures = PIPS.named(rank);
    let figure = figures.find(|figure| holds(area.as_size(), figure.size()))?;
    Some(figure.places_in(area.as_size()))
}

/// A wide suit covers the cell after it.
fn leave_room_for_wide_suits(places: &[Position], width: u16) -> bool {
    places.iter().all(|place| {
        let next = Position::new(place.x + 1, place.y);
        next.x < width && !places.contains(&next)
    })
}
