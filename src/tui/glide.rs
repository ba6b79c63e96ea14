//! Whatever changes place is seen to go there: a sort, a reshuffle, and the pool folding away.
//!
//! The state changes at once, so no key waits. A `Glide` only remembers where each card lay before
//! and how much time has gone, and the screen draws the cards part of the way.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::palette::Palette;
use super::widgets::card::Tone;
use super::widgets::geometry::{arc, between};
use super::widgets::pane::Spacing;
use super::widgets::pool_grid::PoolLayout;
use super::widgets::seating::{Place, Seats};
use super::widgets::spot::{Holder, Spot};

const DURATION: Duration = Duration::from_millis(500);
/// Each picture repaints most of the window. A small window gets few, which keeps even two decks
/// under 50 KB a second, and its cards have few cells to go.
const FEW_PICTURES: f32 = 8.0;
const MANY_PICTURES: f32 = 16.0;
/// Cards that change places in one hand step aside by this many rows, to pass each other.
const PASSING_ROWS: f32 = 1.0;
/// A lower card would seem to leave its hand.
const LEAST_LIFTED_HEIGHT: u16 = 5;
const HALFWAY: f32 = 0.5;
/// Whether two spots have the same face, and whether the same holder. The surest sign that they
/// hold the same card comes first.
const LIKENESSES: [(bool, bool); 4] = [(true, true), (true, false), (false, true), (false, false)];

/// Where everything on a screen lies.
pub struct Positions {
    /// Later ones cover earlier ones.
    pub spots: Vec<Spot>,
    pub seats: Seats,
    pub pool: Option<PoolLayout>,
}

struct Journey {
    from: Spot,
    to: Spot,
}

pub struct Glide {
    journeys: Vec<Journey>,
    pub before: Positions,
    pictures: f32,
    elapsed: Duration,
}

impl Glide {
    /// `None` if no card changes its place.
    pub fn between(before: Positions, after: &Positions, spacing: Spacing) -> Option<Self> {
        let mut journeys = journeys(&before.spots, &after.spots);
        // The pool draws these itself.
        journeys.retain(|journey| journey.is_moving() || journey.to.holder != Holder::Pool);
        journeys.iter().any(Journey::is_moving).then_some(Self {
            journeys,
            before,
            pictures: match spacing {
                Spacing::Tight => FEW_PICTURES,
                Spacing::Roomy => MANY_PICTURES,
            },
            elapsed: Duration::ZERO,
        })
    }

    /// Returns the time that is left over, once it has ended.
    pub fn tick(&mut self, elapsed: Duration) -> Option<Duration> {
        self.elapsed += elapsed;
        self.elapsed.checked_sub(DURATION)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.elapsed.div_duration_f32(DURATION) * self.pictures).ceil() / self.pictures
    }

    /// Whether a card is on its way to this place.
    pub fn is_bound_for(&self, area: Rect) -> bool {
        self.journeys.iter().any(|journey| journey.to.area == area)
    }

    /// The seats as they are now, on their way to these.
    pub fn seats(&self, after: &Seats) -> Seats {
        let now = |from: Rect, to: Rect| between(from, to, self.progress());
        let place_now = |to: &Place| {
            let from = self.before.seats.place_of(to.hand).unwrap_or(to);
            let mut title = now(from.title, to.title);
            // In less room, a name would flicker through its shorter forms.
            title.width = to.title.width;
            Place {
                seat: now(from.seat, to.seat),
                title,
                cards: now(from.cards, to.cards),
                ..to.clone()
            }
        };
        let before = &self.before.seats;
        Seats {
            places: after.places.iter().map(place_now).collect(),
            oval: after.oval.map(|to| now(before.oval.unwrap_or(to), to)),
            corner: after.corner.map(|to| now(before.corner.unwrap_or(to), to)),
        }
    }

    pub fn render_cards(&self, buffer: &mut Buffer, palette: &Palette) {
        for journey in &self.journeys {
            journey.spot_at(self.progress()).render(buffer, palette);
        }
    }
}

impl Journey {
    fn is_moving(&self) -> bool {
        self.from.area != self.to.area
    }

    /// A card that is turned up or down is turned halfway.
    fn spot_at(&self, progress: f32) -> Spot {
        let Self { from, to } = *self;
        let distance = f32::from(to.area.x) - f32::from(from.area.x);
        let is_in_one_line = from.area.y == to.area.y && from.area.height == to.area.height;
        let passes_another = is_in_one_line && distance.abs() > f32::from(to.area.width);
        let lift = match passes_another && to.area.height >= LEAST_LIFTED_HEIGHT {
            true => PASSING_ROWS.copysign(distance),
            false => 0.0,
        };
        let mut spot = if progress < HALFWAY { from } else { to };
        // Cards that go left are told from those that they meet.
        if passes_another && distance < 0.0 && spot.tone == Tone::Plain && progress < 1.0 {
            spot.tone = Tone::Shaded;
        }
        Spot {
            area: arc(from.area, to.area, progress, lift),
            // Nobody sees the half row of a moving card, so its bytes are saved.
            is_squat: to.is_squat && !self.is_moving(),
            ..spot
        }
    }
}

/// Finds where each card comes from by what is in sight, so that no hidden card is given away.
fn journeys(before: &[Spot], after: &[Spot]) -> Vec<Journey> {
    let mut unused = before.to_vec();
    let mut origins: Vec<Option<Spot>> = vec![None; after.len()];
    for likeness in LIKENESSES {
        for (origin, to) in origins.iter_mut().zip(after) {
            let is_so_alike =
                |from: &Spot| (from.tile == to.tile, from.holder == to.holder) == likeness;
            if origin.is_none() {
                let found = unused.iter().position(is_so_alike);
                *origin = found.map(|place| unused.remove(place));
            }
        }
    }
    let journey_to = |(origin, &to): (Option<Spot>, &Spot)| {
        // The bottom cards stay in sight when a player takes them, so two journeys start at each.
        let twin = before.iter().copied().find(|from| from.tile == to.tile);
        let from = origin.or(twin).unwrap_or(to);
        Journey { from, to }
    };
    origins.into_iter().zip(after).map(journey_to).collect()
}
