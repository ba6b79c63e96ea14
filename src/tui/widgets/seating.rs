//! Gives every hand a place, with the largest cards at which all of them fit.

use ratatui::layout::{Flex, Layout, Rect, Size};

use super::card::{Tile, label_width};
use super::fan::{Fan, Spread, TIGHT_PITCH};
use super::geometry::cells;
use crate::game::{self, Game, Role};
use crate::i18n::width;
use crate::look::Look;

/// A size of card, and the closest that such cards may lie.
#[derive(Clone, Copy)]
struct CardSize {
    face: Size,
    closest: u16,
}

const fn card_size(width: u16, height: u16, closest: u16) -> CardSize {
    CardSize {
        face: Size::new(width, height),
        closest,
    }
}

/// The best first.
const CARD_SIZES: [CardSize; 17] = [
    card_size(23, 16, 6),
    card_size(19, 14, 6),
    card_size(17, 12, 5),
    card_size(15, 10, 4),
    card_size(13, 9, 4),
    card_size(11, 8, 3),
    card_size(11, 7, 3),
    card_size(9, 6, 4),
    card_size(7, 5, 3),
    card_size(3, 5, 3),
    card_size(5, 4, 3),
    card_size(3, 4, 3),
    card_size(5, 3, 3),
    card_size(3, 3, 3),
    card_size(3, 3, TIGHT_PITCH),
    card_size(3, 2, 3),
    card_size(3, 2, TIGHT_PITCH),
];
/// Cards that nobody plays lie in a small pile.
const PILE: CardSize = card_size(7, 5, 3);
const STOCK_ROW: usize = 12;
/// Cards this tall look cramped without free rows round them.
const AIRY_HEIGHT: u16 = 6;
const AIRY_MARGINS: u16 = 4;
/// In hands this small, large cards lie apart.
const FEW_CARDS: usize = 3;
/// Cards this tall want one free row between two hands.
const LOOSE_HEIGHT: u16 = 4;
const SHORT_TITLE_WIDTH: u16 = 3;
const COLUMN_TITLE_WIDTH: u16 = 10;
const LONGEST_SIDE_TITLE: u16 = 12;
/// A title above gets at least this, so that a short tray still shows a name and a count.
const LEAST_TITLE_WIDTH: u16 = 15;

/// One hand's place.
#[derive(Debug, Clone)]
pub struct Place {
    pub title: Rect,
    pub tray: Rect,
    pub fan: Fan,
    pub has_room_to_lift: bool,
}

impl Place {
    pub fn area(&self) -> Rect {
        self.title.union(self.tray)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Title {
    Above,
    /// On the left, in this many columns.
    Beside(u16),
}

/// Which hand sits where.
struct Plan {
    rows: Vec<Vec<usize>>,
    /// Piles that stand in a column of their own, on the right.
    side: Vec<usize>,
}

pub struct Seating<'a> {
    game: &'a Game,
    /// The most cards that each hand may come to hold.
    sizes: Vec<usize>,
    /// How many cards of the deck have a wide index.
    wide_cards: usize,
    look: Look,
}

impl<'a> Seating<'a> {
    pub fn new(game: &'a Game, sizes: Vec<usize>, look: Look) -> Self {
        let deck = game.deck().iter();
        let wide_cards = deck
            .filter(|&&card| Tile::Card(card).has_wide_index())
            .count();
        Self {
            game,
            sizes,
            wide_cards,
            look,
        }
    }

    /// Each hand's place, with its title above it and cards of this height or more.
    pub fn fit_well(&self, area: Rect, least_height: u16) -> Option<Vec<Place>> {
        let plans = self.plans();
        let fans = self.fans(area).into_iter();
        let mut fans = fans.filter(|fan| fan.face.height >= least_height);
        fans.find_map(|fan| {
            plans
                .iter()
                .find_map(|plan| self.place(plan, fan, Title::Above, area))
        })
    }

    /// Each hand's place, dropping ornament until every card is in sight.
    pub fn fit_somehow(&self, area: Rect) -> Option<Vec<Place>> {
        self.fit_well(area, 2).or_else(|| self.fit_tightly(area))
    }

    fn fit_tightly(&self, area: Rect) -> Option<Vec<Place>> {
        let names = self
            .game
            .hands()
            .iter()
            .map(|hand| self.look.language.name(hand.name()));
        let longest = names.map(|name| cells(width(&name))).max().unwrap_or(0);
        let titles = [
            Title::Above,
            Title::Beside((longest + 2).min(LONGEST_SIDE_TITLE)),
            Title::Beside(SHORT_TITLE_WIDTH + 1),
            Title::Beside(SHORT_TITLE_WIDTH),
        ];
        let mut plans = self.plans();
        let mut fans = self.fans(area);
        if self.game.layout() == game::Layout::Compass {
            plans.push(Plan {
                rows: (0..self.sizes.len()).map(|hand| vec![hand]).collect(),
                side: Vec::new(),
            });
        } else {
            // A bridge hand never breaks, but any other may go on in a second row.
            let label = label_width(self.look);
            let per_row = area.width.saturating_sub(SHORT_TITLE_WIDTH + 1) / label;
            let spread = Spread::Across {
                per_row: usize::from(per_row.max(1)),
            };
            fans.push(Fan {
                face: Size::new(label, 1),
                pitch: label,
                spread,
            });
        }
        let attempt = |fan, title| {
            plans
                .iter()
                .find_map(|plan| self.place(plan, fan, title, area))
        };
        fans.into_iter()
            .find_map(|fan| titles.into_iter().find_map(|title| attempt(fan, title)))
    }

    /// Every way to lay a hand's cards, the best first.
    fn fans(&self, area: Rect) -> Vec<Fan> {
        let label = label_width(self.look);
        let labels = [
            card_size(label + 2, 1, label + 1),
            card_size(label, 1, label),
        ];
        let is_in_columns = self.game.layout() == game::Layout::Columns;
        let has_few_cards = self
            .game
            .players()
            .all(|player| self.sizes[player] <= FEW_CARDS);
        let mut fans = Vec::new();
        for CardSize { face, closest } in CARD_SIZES.into_iter().chain(labels) {
            if face.height > area.height
                || (is_in_columns && face.width < label + u16::from(face.height > 1))
            {
                continue;
            }
            if is_in_columns {
                // Large cards want more than their top line in sight.
                let least = if face.height < AIRY_HEIGHT { 1 } else { 2 };
                let pitches = (least..=(face.height / 2).max(least)).rev();
                fans.extend(pitches.map(|pitch| Fan {
                    face,
                    pitch,
                    spread: Spread::Down,
                }));
                continue;
            }
            let spread = Spread::Across {
                per_row: usize::MAX,
            };
            // Cards lie apart, or overlap clearly.
            let loosest = if closest == TIGHT_PITCH {
                closest
            } else {
                closest.max(face.width * 2 / 3)
            };
            let apart = (face.width > label).then_some(face.width + 1);
            let may_overlap = !has_few_cards || face.height < AIRY_HEIGHT;
            let pitches = apart
                .into_iter()
                .chain((closest..=loosest).rev().filter(|_| may_overlap));
            fans.extend(pitches.map(|pitch| Fan {
                face,
                pitch,
                spread,
            }));
        }
        fans
    }

    /// Every way to seat the hands, the best first.
    fn plans(&self) -> Vec<Plan> {
        let (players, piles): (Vec<usize>, Vec<usize>) =
            (0..self.sizes.len()).partition(|&hand| self.game.hands()[hand].is_player());
        let rows_only = |rows| Plan {
            rows,
            side: Vec::new(),
        };
        match self.game.layout() {
            game::Layout::Compass => return vec![rows_only(vec![vec![0], vec![3, 1], vec![2]])],
            game::Layout::Columns => {
                return vec![Plan {
                    rows: vec![players],
                    side: piles,
                }];
            }
            game::Layout::Seats => {}
        }
        let mut plans = Vec::new();
        let mut row_counts: Vec<usize> = (1..=players.len()).collect();
        // Two rows face each other, as at a table.
        row_counts.sort_by_key(|&count| count != 2);
        for count in row_counts {
            let per_row = players.len().div_ceil(count);
            let mut rows: Vec<Vec<usize>> =
                players.chunks(per_row).map(<[usize]>::to_vec).collect();
            if rows.len() != count {
                continue;
            }
            let mut centre = count;
            if count == 2 {
                // So that the deal goes round clockwise.
                rows[1].reverse();
                centre = 1;
            }
            if piles.is_empty() {
                plans.push(rows_only(rows));
                continue;
            }
            let mut with_own_row = rows.clone();
            with_own_row.insert(centre, piles.clone());
            plans.push(rows_only(with_own_row));
            plans.push(Plan {
                rows: rows.clone(),
                side: piles.clone(),
            });
            rows[count - 1].extend(&piles);
            plans.push(rows_only(rows));
        }
        plans
    }

    fn fan_of(&self, hand: usize, fan: Fan) -> Fan {
        let role = self.game.hands()[hand].role();
        let face = if fan.face.height > PILE.face.height {
            PILE.face
        } else {
            fan.face
        };
        let across = Spread::Across {
            per_row: usize::MAX,
        };
        match fan.spread {
            // A stock that stays face down needs only show how thick it is.
            Spread::Down
                if role != Role::Player
                    && self.game.hands()[hand].face_up == game::FaceUp::None =>
            {
                Fan {
                    face,
                    pitch: 1,
                    spread: Spread::Across { per_row: STOCK_ROW },
                }
            }
            Spread::Across { .. } if role == Role::Hidden && face.height > 1 => Fan {
                face,
                pitch: PILE.closest.min(fan.pitch),
                ..fan
            },
            Spread::Down if role != Role::Player => Fan {
                face,
                pitch: label_width(self.look),
                spread: across,
            },
            _ => fan,
        }
    }

    fn tray_size(&self, hand: usize, fan: Fan) -> Size {
        self.fan_of(hand, fan)
            .tray(self.sizes[hand], self.wide_cards)
    }

    /// With its title.
    fn seat_size(&self, hand: usize, fan: Fan, title: Title) -> Size {
        let tray = self.tray_size(hand, fan);
        let is_player = self.game.hands()[hand].is_player();
        match title {
            Title::Beside(columns) => Size::new(tray.width + columns, tray.height),
            Title::Above if is_player && fan.spread != Spread::Down => {
                Size::new(tray.width.max(LEAST_TITLE_WIDTH), tray.height + 1)
            }
            Title::Above => Size::new(tray.width, tray.height + 1),
        }
    }

    /// `None` unless every hand fits.
    fn place(&self, plan: &Plan, fan: Fan, title: Title, area: Rect) -> Option<Vec<Place>> {
        let (gap, air) = match fan.face.height {
            AIRY_HEIGHT.. => (3, 2),
            LOOSE_HEIGHT.. => (2, 1),
            _ if title == Title::Above && fan.spread != Spread::Down => (2, 0),
            _ => (1, 0),
        };
        let seat = |&hand: &usize| self.seat_size(hand, fan, title);
        let row_size = |hands: &Vec<usize>| {
            let width: usize = hands
                .iter()
                .map(|hand| usize::from(seat(hand).width + gap))
                .sum();
            let height = hands.iter().map(|hand| seat(hand).height).max();
            Size::new(cells(width).saturating_sub(gap), height.unwrap_or(0))
        };
        let rows: Vec<Size> = plan.rows.iter().map(row_size).collect();
        let main_width = rows.iter().map(|row| row.width).max()?;
        let side_width = plan
            .side
            .iter()
            .map(|hand| seat(hand).width + gap)
            .max()
            .unwrap_or(0);
        let spare_columns = area
            .width
            .checked_sub(main_width)?
            .checked_sub(side_width)?;
        if fan.face.height >= AIRY_HEIGHT && spare_columns < AIRY_MARGINS {
            return None;
        }
        let row_heights: Vec<u16> = rows.iter().map(|row| row.height).collect();
        let side_heights: Vec<u16> = plan.side.iter().map(|hand| seat(hand).height).collect();
        let spare_rows = |heights: &[u16]| area.height.checked_sub(heights.iter().sum());
        let air_each = |heights: &[u16]| Some(spare_rows(heights)? / cells(heights.len().max(1)));
        let free_rows = air_each(&row_heights)?.min(air_each(&side_heights)?);
        if free_rows < air {
            return None;
        }
        let lift = u16::from(free_rows > 1 && title == Title::Above && fan.spread != Spread::Down);
        let stack = |heights: &[u16], area: Rect| {
            let spare = spare_rows(heights).unwrap_or(0) - lift * cells(heights.len());
            let between = (spare / cells(heights.len() + 1))
                .max(u16::from(spare + 1 >= cells(heights.len())));
            let margins = spare - between * cells(heights.len().saturating_sub(1));
            let heights = heights.iter().map(|height| height + lift);
            Layout::vertical(heights)
                .vertical_margin(margins / 2)
                .spacing(between)
                .split(area)
        };

        // Spare columns widen the gaps and the margins alike.
        let most_seats = cells(plan.rows.iter().map(Vec::len).max()?);
        let extra = spare_columns / (most_seats + 1 + u16::from(side_width > 0));
        let main_width = main_width + extra * (most_seats - 1);
        let [main, side] = Layout::horizontal([main_width, side_width.saturating_sub(gap)])
            .flex(Flex::Center)
            .spacing(if side_width > 0 { gap + extra } else { 0 })
            .areas(area);
        let mut places = vec![None; self.sizes.len()];
        for ((hands, size), &band) in plan
            .rows
            .iter()
            .zip(&rows)
            .zip(stack(&row_heights, main).iter())
        {
            let spacing =
                gap + extra.min((main_width - size.width) / cells(hands.len() - 1).max(1));
            let widths = hands.iter().map(|hand| seat(hand).width);
            let seats = Layout::horizontal(widths)
                .flex(Flex::Center)
                .spacing(spacing)
                .split(band);
            for (&hand, &seat) in hands.iter().zip(seats.iter()) {
                let mut place = self.place_in(seat, hand, fan, title, lift);
                if fan.spread == Spread::Down {
                    // A column is narrower than its name.
                    let room = (seat.width + spacing - 1).min(area.right() - seat.x);
                    place.title.width = room.min(COLUMN_TITLE_WIDTH).max(seat.width);
                }
                places[hand] = Some(place);
            }
        }
        for (&hand, &seat) in plan.side.iter().zip(stack(&side_heights, side).iter()) {
            places[hand] = Some(self.place_in(seat, hand, fan, title, lift));
        }
        places.into_iter().collect()
    }

    /// `lift` is the number of free rows between the title and the tray.
    fn place_in(&self, seat: Rect, hand: usize, fan: Fan, title: Title, lift: u16) -> Place {
        let mut tray = seat.resize(self.tray_size(hand, fan));
        let title = match title {
            Title::Above => {
                tray.y += 1 + lift;
                Rect { height: 1, ..seat }
            }
            Title::Beside(columns) => {
                tray.x += columns;
                seat.resize(Size::new(columns, tray.height))
            }
        };
        Place {
            title,
            tray,
            fan: self.fan_of(hand, fan),
            has_room_to_lift: lift > 0,
        }
    }
}
