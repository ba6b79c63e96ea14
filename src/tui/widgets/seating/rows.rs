//! A row a hand, in the game's order. Many hands, or tiny ones, share their rows.

use ratatui::layout::{Rect, Size};

use super::{Comfort, Place, Seating, Seats, Title, length_of};
use crate::tui::card_sizes::{LEAST_PICTURE_FACE, Packing};
use crate::tui::widgets::fan::{Fan, Spread, TIGHT_PITCH};
use crate::tui::widgets::geometry::{cells, holds};

/// The largest card that may be overlapped. A taller one would be a blank strip.
const OVERLAPPED_FACE: Size = Size::new(4, 3);
const SMALLEST_FACE: Size = Size::new(3, 2);
/// Without its right margin, the last card of a group makes room for the gap after it.
const TRIMMED_FACE: Size = Size::new(TIGHT_PITCH, 2);
/// Between groups whose own cards touch.
const NARROW_GAP: u16 = 1;
const NO_GAP: u16 = 0;
/// A longer hand may take two lines, for the sake of larger cards.
const MOST_CARDS_IN_A_LINE: usize = 20;
/// How many cards more than half a line may take, so that it can end between two groups.
const LINE_SLACK: usize = 2;
/// Hands share a row while it holds no more than about this many cards.
const CARDS_IN_A_SHARED_ROW: usize = 16;
/// A hand's name takes about the room of this many cards.
const CARDS_FOR_A_NAME: usize = 2;
const MOST_ROWS: usize = 6;
/// Beside a hand, this holds a note such as `10 given`.
const NOTES_WIDTH: u16 = 12;
/// `27/27`, and a blank.
const COUNT_WIDTH: u16 = 6;
/// `P12`, and a blank.
const INITIALS_WIDTH: u16 = 4;
const COLUMN_GAP: u16 = 1;
/// A tray's upper and lower edges take a row each.
const TRAY_EDGES: u16 = 2;

/// One way to seat the hands.
#[derive(Clone, Copy)]
struct HandRows<'a> {
    hands: &'a [usize],
    columns: usize,
    fan: Fan,
    title: Title,
    comfort: Comfort,
}

pub fn fit(seating: &Seating, area: Rect, least: Comfort) -> Option<Seats> {
    let hands: Vec<usize> = seating.hands().collect();
    let comfortable = least.max(Comfort::Labels);
    let mut places = best(seating, &hands, area, comfortable);
    if least == Comfort::Cramped {
        places = places
            .or_else(|| best(seating, &hands, area, least))
            .or_else(|| with_piles_aside(seating, area));
    }
    Some(Seats {
        places: places?,
        ..Seats::default()
    })
}

fn best(seating: &Seating, hands: &[usize], area: Rect, comfort: Comfort) -> Option<Vec<Place>> {
    let sizes = hands.iter().map(|&hand| seating.capacities[hand].cards);
    let longest = sizes.max()?;
    let usual = usual_columns(hands.len(), longest);
    let others = (1..=hands.len()).filter(|_| comfort == Comfort::Cramped);
    let fans = fans(seating, longest, area, comfort);
    for columns in [usual].into_iter().chain(others) {
        for &fan in &fans {
            for title in titles(seating, hands, fan, comfort) {
                let rows = HandRows {
                    hands,
                    columns,
                    fan,
                    title,
                    comfort,
                };
                if let Some(places) = rows.places(seating, area) {
                    return Some(places);
                }
            }
        }
    }
    None
}

/// The window has no say in this, so that a hand keeps its place when the pool folds away.
fn usual_columns(hands: usize, longest: usize) -> usize {
    let fitting = CARDS_IN_A_SHARED_ROW / (longest + CARDS_FOR_A_NAME);
    let columns = fitting.max(hands.div_ceil(MOST_ROWS));
    hands.div_ceil(hands.div_ceil(columns))
}

/// Every way to lay a hand's cards, the best first: whole cards, overlapping ones, and labels.
fn fans(seating: &Seating, longest: usize, area: Rect, comfort: Comfort) -> Vec<Fan> {
    let mut fans = Vec::new();
    let mut plain_touching = Vec::new();
    let packing = seating.sizes.packing;
    let is_long = longest > MOST_CARDS_IN_A_LINE;
    let half = longest.div_ceil(2) + LINE_SLACK;
    for face in seating
        .sizes
        .whole()
        .filter(|&face| holds(area.as_size(), face))
    {
        fans.push(Fan::apart(face));
        if face == SMALLEST_FACE {
            continue;
        }
        if is_long {
            fans.push(Fan::apart(face).wrapped(half));
        }
        let may_touch = match packing {
            Packing::Apart => false,
            Packing::Touching | Packing::Overlapping => true,
            Packing::Tight => is_long || seating.groups_are_ranks,
        };
        let touching = may_touch.then(|| Fan::across(face, face.width, NARROW_GAP));
        // Only a picture is worth the loss of the gaps.
        if packing == Packing::Tight && !holds(face, LEAST_PICTURE_FACE) {
            plain_touching.extend(touching);
        } else {
            fans.extend(touching);
        }
    }
    fans.extend(plain_touching);
    fans.extend(close_fans(seating));
    if is_long {
        fans.extend(close_fans(seating).iter().map(|fan| fan.wrapped(half)));
    }
    if comfort == Comfort::Cards {
        return fans;
    }

    let label = seating.sizes.label;
    let grouped = Fan::across(label, label.width, NARROW_GAP);
    let touching = Fan::across(label, label.width, NO_GAP);
    let line_lengths = (2..=usize::from(area.height)).map(|lines| longest.div_ceil(lines));
    let in_more_lines = |fan: Fan| line_lengths.clone().map(move |length| fan.wrapped(length));
    fans.push(Fan::apart(label));
    if packing == Packing::Apart {
        // Names that touch run together, so more lines come first.
        fans.extend(in_more_lines(Fan::apart(label)));
    }
    fans.extend([grouped, touching]);
    // In a cramped window, whole names count for more than whole groups.
    if comfort > Comfort::Cramped {
        fans.extend([grouped.wrapped(half), touching.wrapped(half)]);
    }
    fans.extend(in_more_lines(touching));
    fans
}

/// The smallest whole cards, as close as the deck's faces allow.
fn close_fans(seating: &Seating) -> Vec<Fan> {
    let packing = seating.sizes.packing;
    let at_least_pitch = |face| Fan::across(face, SMALLEST_FACE.width, NARROW_GAP);
    let tight =
        |face, gap| (packing == Packing::Tight).then(|| Fan::across(face, TIGHT_PITCH, gap));
    let fans = [
        (packing >= Packing::Overlapping).then(|| at_least_pitch(OVERLAPPED_FACE)),
        (packing >= Packing::Touching).then(|| at_least_pitch(SMALLEST_FACE)),
        tight(SMALLEST_FACE, NARROW_GAP),
        tight(TRIMMED_FACE, NARROW_GAP).filter(|_| !seating.display.has_wide_suits()),
        tight(SMALLEST_FACE, NO_GAP),
    ];
    fans.into_iter().flatten().collect()
}

/// Every place for the titles, the best first.
fn titles(seating: &Seating, hands: &[usize], fan: Fan, comfort: Comfort) -> Vec<Title> {
    let names = hands.iter().map(|&hand| seating.name_widths[hand]);
    let name = names.max().unwrap_or(0).max(COUNT_WIDTH + 1);
    let mut titles = Vec::new();
    if seating.game.has_bombs() || seating.game.bottom().is_some() {
        titles.extend([Title::Above, Title::Beside(name.max(NOTES_WIDTH))]);
    }
    if fan.face.height == 1 {
        titles.push(Title::Beside(name + COUNT_WIDTH));
    }
    titles.extend([Title::Beside(name), Title::Above]);
    if comfort == Comfort::Cramped {
        titles.extend([COUNT_WIDTH, INITIALS_WIDTH].map(Title::Beside));
    }
    titles
}

/// Piles that lie face down need only their top card, in a column on the right.
fn with_piles_aside(seating: &Seating, area: Rect) -> Option<Vec<Place>> {
    let piles: Vec<usize> = seating.piles().collect();
    let fan = Fan::new(seating.sizes.label, Spread::Stacked);
    let width = piles.iter().map(|&pile| seating.name_widths[pile]).max()?;
    let each = Title::Above.added_to(fan.face);
    let has_room = length_of(piles.len(), each.height, 0) <= area.height;
    if !has_room || !piles.iter().all(|&pile| seating.is_face_down(pile)) {
        return None;
    }
    let main = Rect {
        width: area.width.checked_sub(width)?,
        ..area
    };
    let players: Vec<usize> = seating.players().collect();
    let mut places = best(seating, &players, main, Comfort::Cramped)?;
    let mut seat = Rect::new(main.right(), area.y, width, each.height);
    for pile in piles {
        places.push(Place::new(pile, seat, Title::Above, fan.face, fan));
        seat.y += each.height;
    }
    Some(places)
}

impl HandRows<'_> {
    /// `None` unless every hand fits.
    fn places(self, seating: &Seating, area: Rect) -> Option<Vec<Place>> {
        let tray_width = self.tray_width(area)?;
        let spare_columns = tray_width.checked_sub(self.least_tray_width(seating)?)?;
        let height_of = |row: &[usize]| {
            let heights = row.iter().map(|&hand| self.size_of(seating, hand).height);
            heights.max().unwrap_or(0)
        };
        let rows = self.hands.chunks(self.columns);
        let spare_rows = area.height.checked_sub(rows.clone().map(height_of).sum())?;
        let trays = cells(rows.len());
        let edges = self.edge_rows(trays, spare_rows)?;
        let spare_rows = spare_rows.saturating_sub(edges * trays);
        let between = u16::from(spare_rows > trays);
        // A card that is drawn half a row longer wants that much more of its tray.
        let overhang = if self.fan.is_squat() { between } else { 0 };

        let mut places = Vec::new();
        let mut y = area.y + (spare_rows - between * (trays - 1)) / 2;
        for row in rows {
            let height = height_of(row);
            for (column, &hand) in (0..).zip(row) {
                let x = area.x + self.margin() + column * (tray_width + COLUMN_GAP);
                let tray = Rect::new(x, y, tray_width, height + edges + overhang);
                let inside = Rect::new(x, y + edges / TRAY_EDGES, tray_width, height);
                let place = self.place(seating, hand, inside, spare_columns);
                places.push(place.on_tray(tray.intersection(area)));
            }
            y += height + edges + between;
        }
        Some(places)
    }

    /// The free columns beside the trays, and between a tray's side and its cards.
    fn margin(self) -> u16 {
        u16::from(self.comfort > Comfort::Cramped)
    }

    fn tray_width(self, area: Rect) -> Option<u16> {
        let free = 2 * self.margin() + length_of(self.columns, 0, COLUMN_GAP);
        Some(area.width.checked_sub(free)? / cells(self.columns))
    }

    fn least_tray_width(self, seating: &Seating) -> Option<u16> {
        let width_of = |&hand: &usize| {
            let width = self.size_of(seating, hand).width;
            match self.title {
                Title::Above => (width + 2 * self.margin()).max(seating.name_widths[hand]),
                // The name brings its own blank at the left.
                Title::Beside(_) => width + self.margin(),
            }
        };
        self.hands.iter().map(width_of).max()
    }

    /// With its title.
    fn size_of(self, seating: &Seating, hand: usize) -> Size {
        self.title.added_to(self.fan.size(seating.capacities[hand]))
    }

    /// A tray has a lower edge, and with more rows an upper one too. `None` if so many trays would
    /// be too close for the comfort asked for.
    fn edge_rows(self, trays: u16, spare_rows: u16) -> Option<u16> {
        // Squat cards reach into the free row, and would hide the edge between two trays.
        let wanted = 1 + u16::from(self.fan.is_wrapped() && self.fan.is_squat());
        // The last tray can do without its lower edge.
        if spare_rows + 1 >= wanted * trays {
            Some((spare_rows / trays).clamp(wanted, TRAY_EDGES))
        } else {
            (self.comfort == Comfort::Cramped).then_some(spare_rows / trays)
        }
    }

    /// The cards lie in the middle of their room.
    fn place(self, seating: &Seating, hand: usize, area: Rect, spare_columns: u16) -> Place {
        let cards = self.fan.size(seating.capacities[hand]);
        let mut place = Place::new(hand, area, self.title, cards, self.fan);
        if self.title == Title::Above {
            let indent = self.margin() + spare_columns / 2;
            place.cards.x += indent;
            // So that the name, after its blank, begins over the first card.
            place.title.x += indent.saturating_sub(1);
            place.title.width -= indent.saturating_sub(1);
        } else {
            let indent = spare_columns.div_ceil(2);
            place.cards.x += indent;
            // A blank keeps a lit name off a lit card.
            place.title.x += indent.saturating_sub(1);
        }
        place
    }
}
