//! The players clockwise round a table, with the piles in its middle.

use ratatui::layout::{Margin, Rect, Size};

use super::{Comfort, Place, Seating, Seats, Title, length_of};
use crate::game::Role;
use crate::text::width;
use crate::tui::widgets::fan::Fan;
use crate::tui::widgets::geometry::{cells, holds, middle};

/// With fewer players, nobody sits at the table's ends.
const PLAYERS_FOR_ENDS: usize = 4;
/// What the rim and a little cloth add to the piles.
const RIM_ROOM: Size = Size::new(6, 2);
/// Cards this tall are not worth a crowded table.
const LARGE_CARD_HEIGHT: u16 = 7;
/// The table is at most this many times as large as its piles.
const MOST_GROWTH: u16 = 2;
/// Kept free round the players.
const MARGIN: Margin = Margin::new(2, 1);
/// Wider than the gaps within a hand, so that two hands never read as one.
const SEAT_GAP: u16 = 3;
/// Between the table's rim and a player at its end.
const END_GAP: u16 = 1;

pub fn fit(seating: &Seating, area: Rect, least: Comfort) -> Option<Seats> {
    let label = Some(seating.sizes.label).filter(|_| least < Comfort::Cards);
    let players = seating.players().count();
    let ends = if players >= PLAYERS_FOR_ENDS { 2 } else { 0 };
    let mut faces = seating.sizes.whole().chain(label);
    faces.find_map(|face| {
        let fit = |ends| Ring::new(seating, face, ends).best_seats(area);
        fit(ends).or_else(|| fit(0))
    })
}

/// One way to seat the hands.
struct Ring<'a> {
    seating: &'a Seating<'a>,
    fan: Fan,
    players: Vec<usize>,
    /// A player's cards with their title.
    seat: Size,
    /// How many players sit at the table's ends: none or two.
    ends: usize,
    /// Each as it would lie in the screen's corner.
    piles: Vec<Place>,
}

impl<'a> Ring<'a> {
    fn new(seating: &'a Seating, face: Size, ends: usize) -> Self {
        let fan = Fan::apart(face);
        let players: Vec<usize> = seating.players().collect();
        let width_of = |&hand: &usize| {
            fan.size(seating.capacities[hand])
                .width
                .max(seating.name_widths[hand])
        };
        let widest = players.iter().map(width_of).max().unwrap_or(0);
        Self {
            seating,
            fan,
            seat: Title::Above.added_to(Size::new(widest, face.height)),
            players,
            ends,
            piles: seating
                .piles()
                .map(|hand| pile(seating, hand, face))
                .collect(),
        }
    }

    /// With a margin, unless that costs the rim or smallish cards their size.
    fn best_seats(&self, area: Rect) -> Option<Seats> {
        let with_margin = self.seats(area.inner(MARGIN));
        if self.fan.face.height > LARGE_CARD_HEIGHT {
            return with_margin;
        }
        let both = with_margin.into_iter().chain(self.seats(area));
        both.min_by_key(|seats| seats.oval.is_none())
    }

    /// `None` unless every hand fits.
    fn seats(&self, area: Rect) -> Option<Seats> {
        let room = Size::new(
            area.width
                .checked_sub(cells(self.ends) * (self.seat.width + END_GAP))?,
            area.height.checked_sub(2 * self.seat.height)?,
        );
        let has_room = |pile_gap: u16, distance: u16| {
            let centre = self.centre(pile_gap);
            let width = centre.width + RIM_ROOM.width + 2 * distance;
            let height = centre.height + RIM_ROOM.height + 2 * distance;
            holds(room, Size::new(width, height))
        };
        let has_rim = has_room(0, 0);
        let pile_gap = u16::from(has_room(1, 0));
        let distance = u16::from(has_room(1, 1));
        let is_crowded = self.fan.face.height >= LARGE_CARD_HEIGHT && distance == 0;
        let centre = self.centre(pile_gap);
        // Even where no rim is drawn, its room keeps the players' cards off the piles.
        let with_cloth = Size::new(centre.width + RIM_ROOM.width, centre.height);
        if !holds(room, with_cloth) || self.side_width() > area.width || is_crowded {
            return None;
        }
        let size = Size::new(
            (centre.width * MOST_GROWTH)
                .max(self.side_width())
                .min(room.width - 2 * distance),
            (centre.height * MOST_GROWTH).min(room.height - 2 * distance),
        );
        let table = middle(area, size);
        let mut places = self.player_places(table, distance, area);
        places.extend(self.pile_places(table, pile_gap));
        Some(Seats {
            places,
            oval: has_rim.then_some(table),
            corner: None,
        })
    }

    fn pile_places(&self, table: Rect, pile_gap: u16) -> Vec<Place> {
        let mut places = self.piles.clone();
        let mut y = middle(table, self.centre(pile_gap)).y;
        for place in &mut places {
            let x = middle(table, place.seat.as_size()).x;
            for part in [&mut place.seat, &mut place.title, &mut place.cards] {
                part.x += x;
                part.y += y;
            }
            y = place.seat.bottom() + pile_gap;
        }
        places
    }

    /// The piles, one above the other. It is no smaller than a seat, which may stand beside it.
    fn centre(&self, pile_gap: u16) -> Size {
        let sizes = self.piles.iter().map(|pile| pile.seat.as_size());
        let widths = sizes.clone().map(|size| size.width);
        let width = widths.max().unwrap_or(self.seat.width);
        let height =
            sizes.map(|size| size.height).sum::<u16>() + length_of(self.piles.len(), 0, pile_gap);
        Size::new(width, height.max(self.seat.height))
    }

    /// How many players sit along the upper side. The lower one has as many, or one fewer.
    fn upper_players(&self) -> usize {
        (self.players.len() - self.ends).div_ceil(2)
    }

    fn side_width(&self) -> u16 {
        length_of(self.upper_players(), self.seat.width, SEAT_GAP)
    }

    /// Clockwise, from the left of the upper side. They sit back from the table by `distance`.
    fn player_places(&self, table: Rect, distance: u16, area: Rect) -> Vec<Place> {
        let seat = self.seat;
        let margin = Margin::new(distance + END_GAP, distance);
        let ring = table.outer(margin);
        let side_width = table.width.max(self.side_width());
        let side = middle(area, Size::new(side_width, seat.height));
        let side_at = |y| Rect { y, ..side };
        let end = middle(table, seat);
        let end_at = |x| (self.ends > 0).then_some(Rect { x, ..end });
        let lower_players = self.players.len() - self.ends - self.upper_players();
        let upper = side_at(ring.y - seat.height);
        let lower = side_at(ring.bottom());

        let mut spots = spread(self.upper_players(), seat, upper);
        spots.extend(end_at(ring.right()));
        spots.extend(spread(lower_players, seat, lower).into_iter().rev());
        spots.extend(end_at(ring.x.saturating_sub(seat.width)));
        let place = |(&hand, spot): (&usize, Rect)| {
            let cards = self.fan.size(self.seating.capacities[hand]);
            Place::new(hand, spot, Title::Above, cards, self.fan)
        };
        self.players.iter().zip(spots).map(place).collect()
    }
}

/// So many seats along one side, from the left, each in the middle of its share.
fn spread(count: usize, seat: Size, side: Rect) -> Vec<Rect> {
    let count = cells(count);
    let share = |index: u16| Rect {
        x: side.x + index * (side.width + SEAT_GAP) / count,
        width: (side.width + SEAT_GAP) / count - SEAT_GAP,
        ..side
    };
    (0..count).map(|index| middle(share(index), seat)).collect()
}

/// An open pile has cards as large as the players'. Any other takes one row.
fn pile(seating: &Seating, hand: usize, face: Size) -> Place {
    let rules = &seating.game.hands()[hand];
    let name_width = seating.name_widths[hand];
    let (fan, title) = match rules.role {
        Role::Open => (Fan::apart(face), Title::Above),
        _ => (Fan::apart(seating.sizes.label), Title::Beside(name_width)),
    };
    let cards = fan.size(seating.capacities[hand]);
    let mut place = Place::new(hand, Rect::from(title.added_to(cards)), title, cards, fan);
    let names_fit = rules.parts.iter().all(|part| {
        let room = part.size * usize::from(fan.face.width + 1);
        width(&seating.display.language.name(&part.name)) <= room
    });
    // Among several open piles, each needs its own name.
    let hands = seating.game.hands().iter();
    let open_piles = hands.filter(|hand| hand.role == Role::Open);
    place.is_out_of_play = rules.role == Role::Hidden;
    place.names_parts =
        rules.has_parts() && names_fit && title == Title::Above && open_piles.count() == 1;
    place
}
