//! Seats a game's hands in an area, with the largest cards that fit.

use ratatui::layout::{Rect, Size};

use super::chrome::Chrome;
use super::fan::{Cut, Fan};
use crate::cli::Charset;
use crate::game::{Game, Layout};
use crate::tui::paint::{Carve, cells};

/// Below this, a ring of seats leaves each too little.
const RING: Size = Size::new(100, 14);
const ANY_ROWS: u16 = u16::MAX;

const BORDERED_CUTS: [Cut; 5] = [
    Cut::new(13, 9, 5),
    Cut::new(11, 7, 4),
    Cut::new(9, 7, 3),
    Cut::new(7, 5, 3),
    Cut::new(5, 4, 3),
];
const TALL_STRIP: Cut = Cut::new(3, 3, 3);
const STRIP: Cut = Cut::new(3, 2, 3);
const SLIM: Cut = Cut::new(2, 2, 2);

#[derive(Debug, Clone, Copy)]
pub struct Seat {
    pub area: Rect,
    pub chrome: Chrome,
    pub fan: Fan,
}

/// How much may be given up to make the hands fit.
#[derive(Clone, Copy, PartialEq)]
pub enum Comfort {
    Roomy,
    Tight,
}

/// A way to show a hand.
type Dress = (Cut, Chrome, u16);

pub struct Seating<'a> {
    pub game: &'a Game,
    /// The most cards that each hand will hold.
    pub sizes: &'a [usize],
    pub charset: Charset,
}

/// The width of `10♠`.
pub fn label_width(charset: Charset) -> u16 {
    if charset == Charset::WideSymbols {
        4
    } else {
        3
    }
}

impl Seating<'_> {
    pub fn fit(&self, area: Rect, comfort: Comfort) -> Option<Vec<Seat>> {
        if self.game.layout() == Layout::Columns {
            let columns = self.columns(area);
            if columns.is_some() || comfort == Comfort::Roomy {
                return columns;
            }
        }
        let width = label_width(self.charset);
        let label = Cut::new(width, 1, width);
        let most_rows = cells(self.sizes.iter().max().map_or(0, |size| size / 9)).max(2);
        let bordered = BORDERED_CUTS.map(|cut| (cut, Chrome::Box, most_rows));
        let roomy = [
            (TALL_STRIP, Chrome::Box, 1),
            (STRIP, Chrome::Box, 1),
            (STRIP, Chrome::Rule, 1),
        ];
        let tight = [
            (STRIP, Chrome::Box, ANY_ROWS),
            (
                Cut {
                    closest: width + 1,
                    ..label
                },
                Chrome::Box,
                ANY_ROWS,
            ),
            (SLIM, Chrome::Rule, 1),
            (label, Chrome::Label(7), 1),
            (SLIM, Chrome::Label(7), 1),
            (label, Chrome::Label(7), ANY_ROWS),
            (SLIM, Chrome::Label(4), ANY_ROWS),
            (label, Chrome::Label(4), ANY_ROWS),
        ];
        let tight = if comfort == Comfort::Tight {
            &tight[..]
        } else {
            &[]
        };

        let first_fit = |dresses: &[Dress], plans: &[Vec<Rect>]| {
            dresses
                .iter()
                .find_map(|&dress| plans.iter().find_map(|plan| self.dress(plan, dress, label)))
        };
        first_fit(&bordered, &self.rings(area))
            .or_else(|| first_fit(&[&bordered[..], &roomy, tight].concat(), &self.grids(area)))
    }

    /// A pile with no room for the players' size of card takes the smallest.
    fn dress(
        &self,
        plan: &[Rect],
        (cut, chrome, most_rows): Dress,
        smallest: Cut,
    ) -> Option<Vec<Seat>> {
        let seat = |((&area, &size), hand): ((&Rect, &usize), &crate::game::Hand)| {
            let fan = |cut| Fan::across(chrome.inside(area), size, cut, most_rows);
            let may_shrink = !hand.is_player() && cut.face.height <= 2;
            Some(Seat {
                area,
                chrome,
                fan: fan(cut).or_else(|| fan(smallest).filter(|_| may_shrink))?,
            })
        };
        plan.iter()
            .zip(self.sizes)
            .zip(self.game.hands())
            .map(seat)
            .collect()
    }

    fn columns(&self, area: Rect) -> Option<Vec<Seat>> {
        let plan = area.split_columns(self.sizes.len());
        let width = label_width(self.charset);
        let boxed = [(13, 9), (11, 7), (9, 5), (9, 4), (width + 3, 1), (width, 1)]
            .map(|face| (face, Chrome::Box));
        boxed
            .into_iter()
            .chain([((width, 1), Chrome::Rule)])
            .find_map(|(face, chrome)| {
                let seat = |(&area, &size)| {
                    Some(Seat {
                        area,
                        chrome,
                        fan: Fan::down(chrome.inside(area), size, face.into())?,
                    })
                };
                plan.iter().zip(self.sizes).map(seat).collect()
            })
    }

    fn players_and_piles(&self) -> (Vec<usize>, Vec<usize>) {
        (0..self.sizes.len()).partition(|&hand| self.game.hands()[hand].is_player())
    }

    /// Plans with a player at each side, and the other hands above and below, between them.
    fn rings(&self, area: Rect) -> Vec<Vec<Rect>> {
        let (players, piles) = self.players_and_piles();
        let (left, top, right, bottom) = match (&players[..], piles.is_empty()) {
            _ if area.width < RING.width || area.height < RING.height => return Vec::new(),
            (&[north, east, south, west], true) => (west, vec![north], east, vec![south]),
            (&[first, second, third], false) => (first, piles, third, vec![second]),
            ([_, _, _, _, ..], false) => return vec![self.round_the_piles(area, &players, &piles)],
            _ => return Vec::new(),
        };
        let plan = |side_percent: u32| {
            let mut middle = area;
            let side = (u32::from(area.width) * side_percent / 100) as u16;
            let mut places = vec![
                (left, middle.take_left(side)),
                (right, middle.take_right(side)),
            ];
            for (row, hands) in middle.split_rows(2).into_iter().zip([&top, &bottom]) {
                places.extend(hands.iter().copied().zip(row.split_columns(hands.len())));
            }
            in_hand_order(places)
        };
        [30, 28, 26, 24, 22].map(plan).to_vec()
    }

    /// The piles in the middle, and the players clockwise in a column at each side.
    fn round_the_piles(&self, mut area: Rect, players: &[usize], piles: &[usize]) -> Vec<Rect> {
        let (right, left) = players.split_at(players.len().div_ceil(2));
        let side = area.width * 3 / 10;
        let side_seats = |area: Rect, count: usize| -> Vec<Rect> {
            if area.height >= 7 * cells(count) {
                return area.split_rows(count);
            }
            let rows = area.split_rows(2);
            [
                rows[0].split_columns(count.div_ceil(2)),
                rows[1].split_columns(count / 2),
            ]
            .concat()
        };
        let mut places: Vec<_> = left
            .iter()
            .rev()
            .copied()
            .zip(side_seats(area.take_left(side), left.len()))
            .collect();
        places.extend(
            right
                .iter()
                .copied()
                .zip(side_seats(area.take_right(side), right.len())),
        );
        places.extend(piles.iter().copied().zip(area.split_rows(piles.len())));
        in_hand_order(places)
    }

    /// Plans of plain rows, the best shaped first.
    fn grids(&self, area: Rect) -> Vec<Vec<Rect>> {
        let (players, piles) = self.players_and_piles();
        let hands: Vec<usize> = (0..self.sizes.len()).collect();
        let mut plans = Vec::new();
        if piles.is_empty() && hands.len() == 4 {
            plans.push(rows_of(area, &[&[0, 1], &[3, 2]]));
        } else if !piles.is_empty() && players.len() > 3 {
            let (top, bottom) = players.split_at(players.len().div_ceil(2));
            let bottom: Vec<usize> = bottom.iter().rev().copied().collect();
            plans.push(rows_of(area, &[top, &piles, &bottom]));
        } else if !piles.is_empty() {
            let widest = piles
                .iter()
                .map(|&pile| cells(self.sizes[pile]))
                .max()
                .unwrap_or(0);
            let mut rest = area;
            let side = rest.take_right(16.max(widest * 4 + 3));
            let mut places: Vec<_> = piles
                .iter()
                .copied()
                .zip(side.split_rows(piles.len()))
                .collect();
            places.extend(players.iter().copied().zip(rest.split_rows(players.len())));
            plans.push(in_hand_order(places));
        }
        let widths = 1..=hands.len().min(8);
        plans.extend(
            widths.map(|columns| rows_of(area, &hands.chunks(columns).collect::<Vec<_>>())),
        );
        plans
    }
}

fn rows_of(area: Rect, rows: &[&[usize]]) -> Vec<Rect> {
    let places = rows.iter().zip(area.split_rows(rows.len()));
    in_hand_order(
        places
            .flat_map(|(hands, row)| hands.iter().copied().zip(row.split_columns(hands.len())))
            .collect(),
    )
}

fn in_hand_order(mut places: Vec<(usize, Rect)>) -> Vec<Rect> {
    places.sort_by_key(|&(hand, _)| hand);
    places.into_iter().map(|(_, area)| area).collect()
}
