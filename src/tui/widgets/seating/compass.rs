//! North above, South below, West and East at the sides, with a line a suit.

use ratatui::layout::{Margin, Rect, Size};

use super::{Comfort, Place, Seating, Seats, Title, length_of};
use crate::game::Seat;
use crate::tui::widgets::fan::{Fan, Spread};
use crate::tui::widgets::geometry::{holds, middle};

/// A suit this long lies apart, whatever the window. About one hand in five has a longer one.
const USUAL_SUIT: usize = 5;
/// A seat is wide enough for a suit this long, if the window is.
const LONG_SUIT: usize = 7;
/// A name, the points, and two notes.
const TITLE_WIDTH: u16 = 29;
const SEATS_ACROSS: u16 = 3;
const SEAT_GAP: u16 = 1;
const WIDEST_GAP: u16 = 4;
/// One above North and one under South, where they can be spared.
const MARGIN_ROWS: u16 = 2;

pub fn fit(seating: &Seating, area: Rect, least: Comfort) -> Option<Seats> {
    let by_suit = |face| Fan::new(face, Spread::BySuit);
    let diagram = Fan::new(Size::new(1, 1), Spread::Diagram);
    let faces = seating.sizes.whole().chain([seating.sizes.label]);
    let mut fans = faces.map(by_suit).chain([diagram]);
    fans.find_map(|fan| seats(seating, fan, area, least))
}

fn seats(seating: &Seating, fan: Fan, area: Rect, comfort: Comfort) -> Option<Seats> {
    let is_diagram = fan.spread == Spread::Diagram;
    let padding = u16::from(!is_diagram);
    let capacities = seating.capacities.iter();
    let capacity = capacities.max_by_key(|hand| hand.longest_suit)?;
    let needed = fan.size(*capacity);
    let apart = |cards| length_of(cards, fan.face.width, 1);

    let room = area.width.saturating_sub((SEATS_ACROSS + 1) * SEAT_GAP) / SEATS_ACROSS;
    let width = room.min((apart(LONG_SUIT) + 2 * padding).max(TITLE_WIDTH));
    let cards = Size::new(width.checked_sub(2 * padding)?, needed.height);
    // Under cards, the tray has a lower edge.
    let height = Title::Above.added_to(cards).height + padding + u16::from(fan.is_squat());
    let between = u16::from(is_diagram && comfort == Comfort::Cards);
    let spare_rows = area.height.checked_sub(2 * height + between)?;
    if cards.width < needed.width.max(apart(USUAL_SUIT)) {
        return None;
    }

    // West and East stand between North and South, or beside both where rows are few.
    let margins = if spare_rows > MARGIN_ROWS {
        MARGIN_ROWS
    } else {
        0
    };
    let down = length_of(SEATS_ACROSS.into(), height, SEAT_GAP).min(area.height - margins);
    let across = length_of(SEATS_ACROSS.into(), width, WIDEST_GAP).min(area.width - 2 * SEAT_GAP);
    let compass = middle(area, Size::new(across, down));
    let centre = middle(compass, Size::new(width, height));
    let place_of = |hand: usize| {
        let mut tray = centre;
        match Seat::ALL[hand] {
            Seat::North => tray.y = compass.y,
            Seat::East => tray.x = compass.right() - width,
            Seat::South => tray.y = compass.bottom() - height,
            Seat::West => tray.x = compass.x,
        }
        let content = tray.inner(Margin::new(padding, 0));
        let fan = own_fan(seating, hand, fan, cards.width);
        let cards_fit = holds(cards, fan.size(seating.capacities[hand]));
        let mut place = Place::new(hand, content, Title::Above, cards, fan);
        place.title = Rect { height: 1, ..tray };
        cards_fit.then(|| place.on_tray(tray))
    };
    let corner = Rect::new(compass.x + 1, compass.y, width - 1, centre.y - compass.y);
    Some(Seats {
        places: seating.hands().map(place_of).collect::<Option<_>>()?,
        corner: Some(corner),
        oval: None,
    })
}

/// Cards that lie as they were dealt, or face down, fill the lines whatever their suits.
fn own_fan(seating: &Seating, hand: usize, by_suit: Fan, width: u16) -> Fan {
    let capacity = seating.capacities[hand];
    if capacity.groups > 1 && capacity.face_down == 0 {
        return by_suit;
    }
    let face = match by_suit.spread {
        Spread::Diagram => seating.sizes.label,
        _ => by_suit.face,
    };
    let per_line = usize::from((width + 1) / (face.width + 1));
    let mut fan = Fan::across(face, face.width + 1, 0);
    fan.line_gap = by_suit.line_gap;
    fan.wrapped(per_line.min(USUAL_SUIT))
}
