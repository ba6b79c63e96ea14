//! A column a hand, as in solitaire, with the piles on the left.

use ratatui::layout::{Rect, Size};

use super::{Comfort, NAME_PADDING, Place, Seating, Seats, Title};
use crate::tui::widgets::fan::{Fan, Spread};
use crate::tui::widgets::geometry::{cells, middle};

/// A covered card shows its index, and where there is room a hairline under that.
const PITCHES: [u16; 2] = [2, 1];
const LARGE_CARD_HEIGHT: u16 = 7;
/// Two names with only one blank between them would read as one.
const TITLE_GAP: u16 = 2;
/// A gap between columns may be as wide as a card's width divided by this.
const GAP_DIVISOR: u16 = 3;

pub fn fit(seating: &Seating, area: Rect, least: Comfort) -> Option<Seats> {
    // Smaller cards have their suit in the second row, which the next card would cover.
    let mut faces = seating.sizes.indexed.to_vec();
    if least < Comfort::Cards {
        let label = seating.sizes.label;
        faces.extend([Size::new(label.width + 2, 1), label]);
    }
    faces.into_iter().find_map(|face| {
        // A label has no row for a hairline, and a large card looks wrong without one.
        let suits_face =
            |&pitch: &u16| pitch <= face.height && (pitch > 1 || face.height < LARGE_CARD_HEIGHT);
        let mut pitches = PITCHES.into_iter().filter(suits_face);
        pitches.find_map(|pitch| seats(seating, face, pitch, area))
    })
}

fn seats(seating: &Seating, face: Size, pitch: u16, area: Rect) -> Option<Seats> {
    let is_stock =
        |hand: usize| !seating.game.hands()[hand].is_player() && seating.is_face_down(hand);
    let fan_of = |hand: usize| match is_stock(hand) {
        true => Fan::new(face, Spread::Stacked),
        false => Fan::new(face, Spread::Down { pitch }),
    };
    let cards_of = |hand: usize| fan_of(hand).size(seating.capacities[hand]);
    // A stock's cards cannot be counted, so its count has a row under its name.
    let title_rows = |hand: usize| 1 + u16::from(is_stock(hand));
    let width_of = |hand: usize| match is_stock(hand) {
        true => face.width.max(seating.name_widths[hand] - NAME_PADDING),
        false => face.width,
    };
    let hands: Vec<usize> = seating.piles().chain(seating.players()).collect();
    let count = cells(hands.len());

    let height_of = |&hand: &usize| title_rows(hand) + cards_of(hand).height;
    let height = hands.iter().map(height_of).max()?;
    let cards_width: u16 = hands.iter().map(|&hand| width_of(hand)).sum();
    let widest_name = seating.name_widths.iter().max()?;
    let widest_gap = (face.width / GAP_DIVISOR).max(widest_name.saturating_sub(face.width));
    let gap = (area.width.checked_sub(cards_width)? / (count + 1)).min(widest_gap.max(1));
    if gap == 0 || height > area.height {
        return None;
    }

    let mut next = middle(area, Size::new(cards_width + gap * (count - 1), height));
    let mut places = Vec::new();
    for hand in hands {
        let title_width = width_of(hand) + gap.saturating_sub(TITLE_GAP);
        let title = next.resize(Size::new(title_width, title_rows(hand)));
        let mut place = Place::new(hand, next, Title::Above, cards_of(hand), fan_of(hand));
        place.cards.y = title.bottom();
        place.title = title;
        place.seat = title.union(place.cards);
        places.push(place);
        next.x += width_of(hand) + gap;
    }
    Some(Seats {
        places,
        ..Seats::default()
    })
}
