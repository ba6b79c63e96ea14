//! What fills a card between its corners: pips in their places, an ace's suit, or a portrait.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};

use super::art::{Drawing, Drawings, LARGE_PIPS, PIPS, PORTRAITS, SUITS, Scaled, TRUMPS};
use super::{CardWidget, Tone, put};
use crate::cards::{Joker, Suit};
use crate::render::colours;
use crate::render::{Indexed, Printing};
use crate::tui::widgets::geometry::holds;
use crate::tui::widgets::pixels;

/// A ten has this many pips across, and this many down.
const MOST_PIPS: Size = Size::new(3, 4);
/// In fewer pixels, a suit on its own is harder to know than its character.
const LEAST_ACE_WIDTH: u16 = 7;
/// Tarot's ace is a plain 1.
const ACES: [&str; 2] = ["A", "1"];

impl CardWidget<'_> {
    /// `area` is as wide as the card.
    pub(super) fn render_picture(self, card: Indexed, area: Rect, buffer: &mut Buffer) {
        let inside = area.inner(Margin::new(1, 0));
        let pips = pip_places(card, area);
        // A ten's pips stand at the card's edges where they are crowded.
        if self.touches && pips.iter().flatten().any(|place| place.x == 0) {
            return self.render_symbol(card, area, buffer);
        }
        if let Some(figures) = self.figures(card, pixels::size_of(inside)) {
            return self.paint(&figures, inside, buffer);
        }
        let are_suits_wide = self.palette.display.has_wide_suits();
        if let Some(places) = pips
            && (!are_suits_wide || leave_room_for_wide_suits(&places, area.width))
        {
            let pip = card.symbol();
            for place in places {
                put(&pip, place, area, buffer, self.style());
            }
            return;
        }
        let is_ace = matches!(card, Indexed::Suited(rank, _) if ACES.contains(&rank));
        if is_ace || matches!(card, Indexed::Joker(_) | Indexed::Excuse) {
            return self.render_symbol(card, area, buffer);
        }
        let place = Position::new(area.width / 2 - 1, area.height / 2);
        let label = card.label(self.palette.language());
        put(&label, place, area, buffer, self.style());
    }

    /// Its suit or its star, once.
    pub(super) fn render_symbol(self, card: Indexed, area: Rect, buffer: &mut Buffer) {
        let place = Position::new(area.width / 2, area.height / 2);
        put(&card.symbol(), place, area, buffer, self.style());
    }

    /// Without half blocks every other row of pixels is lost, which a portrait survives but a suit
    /// does not.
    fn largest_suit(self, suit: Suit, room: Size) -> Option<Scaled> {
        self.largest_in_ink(&SUITS, &suit.letter().to_string(), room)
    }

    pub(super) fn largest_in_ink(
        self,
        art: &'static Drawings,
        name: &str,
        room: Size,
    ) -> Option<Scaled> {
        art.largest(name, room).filter(|_| self.has_pixels())
    }

    /// The one figure that stands in its middle, or its large pips, if they fit so many pixels.
    fn figures(self, card: Indexed, room: Size) -> Option<Vec<Scaled>> {
        // A faded card has no colours but its ink.
        let is_faded = self.tone == Tone::Spent;
        let has_portrait = !is_faded && self.palette.display.has_portraits();
        let portrait = |name| PORTRAITS.largest(name, room).filter(|_| has_portrait);
        let figure = match card {
            Indexed::Suited(rank, suit)
                if ACES.contains(&rank) && room.width >= LEAST_ACE_WIDTH =>
            {
                self.largest_suit(suit, room)
            }
            Indexed::Suited(rank, suit) => match LARGE_PIPS.named(rank).next() {
                Some(places) => return self.large_pips(places, suit, room),
                None => portrait(rank),
            },
            Indexed::Joker(Joker::Black) => portrait("BJ"),
            Indexed::Joker(Joker::Red) | Indexed::Excuse => portrait("RJ"),
            Indexed::Trump(number) => {
                let star = self.largest_in_ink(&TRUMPS, "star", room);
                self.trump(number, room).or(star.filter(|_| !is_faded))
            }
        };
        Some(vec![figure?])
    }

    /// Every trump has the scale of the widest, and none is drawn where that does not fit.
    fn trump(self, number: u8, room: Size) -> Option<Scaled> {
        const WIDEST: &str = "20";
        let scale = self.largest_in_ink(&TRUMPS, WIDEST, room)?.scale;
        let figure = TRUMPS.named(&number.to_string()).next()?;
        figure.centred_in(room, scale)
    }

    fn large_pips(self, places: &Drawing, suit: Suit, room: Size) -> Option<Vec<Scaled>> {
        let gaps_down = MOST_PIPS.height - 1;
        let room_for_one = Size::new(
            room.width / MOST_PIPS.width,
            room.height.saturating_sub(gaps_down) / MOST_PIPS.height,
        );
        let pip = self.largest_suit(suit, room_for_one)?;
        let corners = Size::new(
            room.width - pip.size.width + 1,
            room.height - pip.size.height + 1,
        );
        let pip_at = |corner| Scaled { corner, ..pip };
        Some(places.places_in(corners).into_iter().map(pip_at).collect())
    }

    /// Gives each letter of the art its colour. A spent card has only its ink.
    pub(super) fn paint(self, figures: &[Scaled], area: Rect, buffer: &mut Buffer) {
        let printing = self.printing();
        let ink = self.style().fg;
        let colour_of = |letter| {
            let colour = match (letter, printing?) {
                (b'r', Printing::Indexed(card)) => match card.ink_suit() {
                    Some(suit) => return Some(self.palette.robes[suit as usize]),
                    None => colours::TRUMP_INK,
                },
                (b'g', _) => colours::BRASS,
                (b'f', _) => colours::SKIN,
                (b'w', _) => colours::SILVER,
                (b'h', _) => colours::BROWN,
                (b'e', _) => colours::BLACK_INK,
                (b'm', _) => colours::RED_INK,
                (b'n', _) => colours::BAMBOO_INK,
                (b'b', Printing::Tile(_)) => colours::DOTS_INK,
                (b'b', _) => colours::ROYAL_BLUE,
                _ => return ink,
            };
            self.colour(colour).or(ink)
        };
        for figure in figures {
            let colour_at = |pixel| colour_of(figure.letter_at(pixel)?);
            pixels::paint(area, buffer, self.palette.display, colour_at);
        }
    }
}

/// Where the pips lie that are written as characters, if it has such and they fit.
fn pip_places(card: Indexed, area: Rect) -> Option<Vec<Position>> {
    let Indexed::Suited(rank, _) = card else {
        return None;
    };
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
