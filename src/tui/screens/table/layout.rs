//! Shares the screen out between the pool, the code or the odds, the sentence and the hands.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::{TableScreen, code, hands, odds_pane, summary};
use crate::tui::card_sizes::CardSizes;
use crate::tui::context::Detail;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::{holds, last_row, middle};
use crate::tui::widgets::pane::{PANE_GAP, Spacing, side_by_side};
use crate::tui::widgets::pool_grid::{Indices, PoolLayout, PoolStyle};
use crate::tui::widgets::seating::{Comfort, Seating, Seats};
use crate::tui::widgets::sentence;

/// From this size up, the code or the odds stand beside the rest, and are in sight unasked.
const ROOM_FOR_SIDE_PANE: Size = Size::new(110, 26);
/// The hands are the point of dealing, so the pool gets only this much of the height.
const POOL_PERCENT: u16 = 48;
/// The pool gets this much where it has only a few cards and is the point, or above a single hand.
const SLIDE_PERCENT: u16 = 75;
const GAUGE_ROWS: u16 = 1;
const SUMMARY_INDENT: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodePane {
    /// Shown during a deal, in a large window, unless odds are watched.
    AsRoomAllows,
    Shown,
    Hidden,
}

impl TableScreen {
    fn shows_code(&self, room: Size) -> bool {
        match self.code_pane {
            // Its values are the picks.
            _ if self.hides_seats() => false,
            CodePane::AsRoomAllows if self.odds.watch().is_some() => false,
            CodePane::AsRoomAllows => holds(room, ROOM_FOR_SIDE_PANE) && !self.is_over(),
            CodePane::Shown => true,
            CodePane::Hidden => false,
        }
    }

    pub fn toggle_code(&mut self, room: Size) {
        self.code_pane = match self.odds.watch() {
            _ if !self.shows_code(room) => CodePane::Shown,
            Some(_) => CodePane::AsRoomAllows,
            None => CodePane::Hidden,
        };
    }
}

pub struct TableLayout {
    /// `None` once it has given way to the hands.
    pub pool: Option<PoolLayout>,
    pub sentence: Rect,
    /// All that lies under the sentence.
    pub lower: Rect,
    /// Empty while the hands are out of sight.
    pub seats: Seats,
}

/// How much ornament a layout keeps, from the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    /// Blank rows in the pool and round the sentence.
    Airy,
    Full,
    /// The hands may hold labels, and the pool may do without some indices.
    Crowded,
    /// No gauge, and one row for the sentence.
    Bare,
    /// As bare, and the hands may touch.
    Cramped,
}

impl Fit {
    fn sentence_rows(self) -> u16 {
        if self < Self::Bare { sentence::ROWS } else { 1 }
    }

    fn comfort(self) -> Comfort {
        match self {
            Self::Airy | Self::Full => Comfort::Cards,
            Self::Crowded | Self::Bare => Comfort::Labels,
            Self::Cramped => Comfort::Cramped,
        }
    }
}

struct Fitting<'a> {
    seating: Seating<'a>,
    rest: Rest,
    cards: usize,
    area: Rect,
    spacing: Spacing,
    /// The least size of the pane that is to stand beside the rest.
    side: Option<Size>,
    /// In place of the odds.
    shows_code: bool,
}

/// What stands under the pool and its sentence.
#[derive(Clone, Copy, PartialEq)]
enum Rest {
    Hands,
    /// In a small window, where it needs so many rows.
    Code(u16),
    Nothing,
}

impl TableLayout {
    /// The best layout that shows every card, if any does.
    pub fn fit(screen: &TableScreen, area: Rect, palette: &Palette) -> Option<Self> {
        let setup = screen.table().setup();
        let spacing = Spacing::for_screen(area);
        let has_room = match screen.detail {
            Detail::Subject => area.width >= ROOM_FOR_SIDE_PANE.width,
            Detail::Outcome | Detail::All => holds(area.as_size(), ROOM_FOR_SIDE_PANE),
        };
        let shows_code = screen.shows_code(area.as_size());
        let groups = hands::groups(screen);
        let capacities = hands::capacities(screen, &groups);
        let side = match shows_code {
            true => Some(code::least_size(setup)),
            false => screen.odds.watch().map(odds_pane::least_size),
        };
        let mut fitting = Fitting {
            seating: Seating::new(setup.game(), capacities, &groups, palette),
            cards: setup.pool().len(),
            area: area.inner(spacing.outer()),
            spacing,
            side: side.filter(|_| has_room),
            shows_code,
            rest: match screen.detail {
                _ if shows_code && !has_room => Rest::Code(code::least_rows(setup, spacing)),
                Detail::Subject => Rest::Nothing,
                Detail::Outcome | Detail::All => Rest::Hands,
            },
        };
        if screen.is_over() && !shows_code {
            return fitting.finished(screen, palette);
        }
        fitting.dealing(palette.sizes).or_else(|| {
            // The odds can do with a line.
            fitting.side.take_if(|_| !shows_code)?;
            fitting.dealing(palette.sizes)
        })
    }
}

impl Fitting<'_> {
    /// The pool has folded away, and left its rows to the hands.
    fn finished(&self, screen: &TableScreen, palette: &Palette) -> Option<TableLayout> {
        // The hands keep their own margins.
        let whole = self.area.outer(self.spacing.outer());
        let inside = Margin::new(SUMMARY_INDENT, 0);
        let air = u16::from(self.spacing == Spacing::Roomy);
        let width = whole.inner(inside).width;
        let rows = summary::sentence(screen, width, palette).rows(width);
        let [_, sentence, hands] =
            Layout::vertical([Length(air), Length(rows), Fill(1)]).areas(whole);
        Some(TableLayout {
            pool: None,
            sentence: sentence.inner(inside),
            lower: hands,
            seats: self.seating.fit(hands, Comfort::Cramped)?,
        })
    }

    fn dealing(&self, sizes: CardSizes) -> Option<TableLayout> {
        let styles = || PoolStyle::all(sizes, self.cards);
        let airy = PoolStyle::with_indices(sizes).map(|style| (style, Fit::Airy));
        // A large screen keeps its air, at the cost of smaller cards.
        let airy = airy.filter(|_| self.spacing == Spacing::Roomy);
        let comfortable = PoolStyle::with_indices(sizes)
            .flat_map(|style| [(style, Fit::Airy), (style, Fit::Full)]);
        let with_some_indices = styles().take_while(|style| style.indices != Indices::None);
        let mut attempts = airy
            .chain(comfortable)
            .chain(with_some_indices.map(|style| (style, Fit::Crowded)))
            .chain(styles().map(|style| (style, Fit::Bare)))
            .chain(PoolStyle::dense(sizes, self.cards).map(|style| (style, Fit::Cramped)));
        attempts.find_map(|(style, fit)| self.attempt(style, fit))
    }

    fn attempt(&self, style: PoolStyle, fit: Fit) -> Option<TableLayout> {
        let spacing = self.spacing;
        let full_width = spacing.body(self.area).width;
        let is_slide = style
            .grid(self.cards, full_width)
            .is_some_and(|grid| grid.is_slide());
        let is_side_by_hands = is_slide && self.rest == Rest::Hands;
        let side_by_pool = self.side.filter(|_| !is_side_by_hands);
        let side_width = side_by_pool.map_or(0, |size| size.width + PANE_GAP);
        let grid = style.grid(self.cards, full_width.checked_sub(side_width)?)?;
        let gauge_rows = if fit < Fit::Bare { GAUGE_ROWS } else { 0 };
        let air = u16::from(fit == Fit::Airy && !grid.is_slide());
        let other_rows = spacing.rows() + gauge_rows + air;
        let needed = grid.size().height.saturating_add(other_rows);
        let is_smallest = style.face.height == 1 && fit != Fit::Airy;
        let most_rows = match self.rest {
            Rest::Nothing => self
                .area
                .height
                .saturating_sub(fit.sentence_rows() + self.gap(fit)),
            _ if is_smallest => self.area.height.saturating_sub(1),
            _ if grid.is_slide() || self.seating.hands().count() == 1 => {
                self.area.height * SLIDE_PERCENT / 100
            }
            _ => self.area.height * POOL_PERCENT / 100,
        };
        if needed > most_rows {
            return None;
        }

        let pool_rows = match self.rest {
            Rest::Nothing => most_rows,
            _ => needed.max(side_by_pool.map_or(0, |size| size.height)),
        };
        let bands = [pool_rows, self.gap(fit), fit.sentence_rows()].map(Length);
        let [mut pane, _, sentence, mut lower] =
            Layout::vertical(bands.into_iter().chain([Fill(1)])).areas(self.area);
        let mut side = None;
        if let Some(least) = self.side {
            let beside = if is_side_by_hands {
                &mut lower
            } else {
                &mut pane
            };
            let [other, area] = side_by_side(*beside, [Fill(1), Length(least.width)]);
            if area.height + 1 < least.height {
                return None;
            }
            *beside = other;
            side = Some(area);
        }
        let mut seats = Seats::default();
        match self.rest {
            Rest::Hands => {
                seats = self
                    .seating
                    .fit(lower.outer(spacing.outer()), fit.comfort())?
            }
            Rest::Code(rows) if lower.height < rows && fit != Fit::Cramped => return None,
            Rest::Code(_) => side = Some(lower),
            Rest::Nothing => {}
        }
        let [_, cards, gauge] =
            Layout::vertical([Length(air), Fill(1), Length(gauge_rows)]).areas(spacing.body(pane));
        let pool = PoolLayout {
            pane,
            grid: grid.centred_in(cards),
            gauge: middle(last_row(gauge), Size::new(cards.width, gauge_rows)),
            code: side.filter(|_| self.shows_code),
            odds: side.filter(|_| !self.shows_code),
        };
        Some(TableLayout {
            pool: Some(pool),
            sentence: sentence.inner(Margin::new(spacing.inner().horizontal, 0)),
            lower,
            seats,
        })
    }

    /// The rows between the pool and the sentence.
    fn gap(&self, fit: Fit) -> u16 {
        u16::from(fit == Fit::Airy && self.spacing == Spacing::Tight)
    }
}
