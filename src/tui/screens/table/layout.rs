//! Shares the screen out between the pool, the code, the sentence and the hands.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::{TableScreen, code};
use crate::dealing::Setup;
use crate::look::Look;
use crate::tui::widgets::geometry::{last_row, middle};
use crate::tui::widgets::pane::Spacing;
use crate::tui::widgets::pool_grid::{Indices, PoolGrid, PoolStyle};
use crate::tui::widgets::seating::{Place, Seating};
use crate::tui::widgets::sentence;

/// From this size up, the code is in sight unasked.
const ROOM_FOR_CODE: Size = Size::new(110, 28);
/// The hands are the point of dealing, so the pool gets only this much of the height.
const POOL_PERCENT: u16 = 48;
/// A few cards are a lecture slide, where the pool is the point.
const SLIDE_PERCENT: u16 = 70;
const GAUGE_ROWS: u16 = 1;

/// Whether the code is shown, against what the window's size would decide.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodePane {
    AsRoomAllows,
    Toggled,
}

pub struct TableLayout {
    pub spacing: Spacing,
    pub pool: Rect,
    /// `None` once the pool has given way to the hands.
    pub grid: Option<PoolGrid>,
    /// Empty where there is no room for it.
    pub gauge: Rect,
    pub code: Option<Rect>,
    pub sentence: Rect,
    pub hands: Rect,
    /// Empty while the code takes the hands' place.
    pub places: Vec<Place>,
}

/// How much ornament a layout keeps.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    /// Blank rows in the pool and round the sentence.
    Airy,
    Full,
    /// Hands may have their titles beside them.
    Crowded,
    /// No gauge, and one row for the sentence.
    Bare,
}

struct Fitting<'a> {
    seating: Seating<'a>,
    cards: usize,
    area: Rect,
    spacing: Spacing,
    /// The code pane's least size, if it is to stand beside the rest.
    code: Option<Size>,
    /// What the code needs if it takes the hands' place.
    least_hand_rows: u16,
}

impl TableLayout {
    /// The best layout that shows every card, if any does.
    pub fn fit(screen: &TableScreen, code_pane: CodePane, area: Rect, look: Look) -> Option<Self> {
        let setup = screen.table().setup();
        let spacing = Spacing::for_screen(area);
        let has_room = area.width >= ROOM_FOR_CODE.width && area.height >= ROOM_FOR_CODE.height;
        let is_usual = has_room && !screen.is_over();
        let shows_code = is_usual != (code_pane == CodePane::Toggled);
        let fitting = Fitting {
            seating: Seating::new(setup.game(), hand_sizes(setup), look),
            cards: setup.pool().len(),
            area: area.inner(spacing.outer()),
            spacing,
            code: (shows_code && has_room).then(|| code::least_size(setup)),
            least_hand_rows: if shows_code && !has_room {
                code::least_rows(setup, spacing)
            } else {
                0
            },
        };
        let mut layout = if screen.is_over() && !shows_code {
            fitting.finished()?
        } else {
            fitting.dealing(look)?
        };
        if shows_code && !has_room {
            layout.code = Some(layout.hands);
            layout.places.clear();
        }
        Some(layout)
    }
}

/// Any player may become landlord.
fn hand_sizes(setup: &Setup) -> Vec<usize> {
    let game = setup.game();
    let bottom = game.bottom().map_or(0, |bottom| setup.hand_size(bottom));
    let mut sizes: Vec<usize> = (0..game.hands().len())
        .map(|hand| setup.hand_size(hand))
        .collect();
    for player in game.players() {
        sizes[player] += bottom;
    }
    sizes
}

impl Fitting<'_> {
    /// The pool is down to its title.
    fn finished(&self) -> Option<TableLayout> {
        let mut layout = self.bands(self.spacing.rows(), Fit::Full);
        layout.places = self.seating.fit_somehow(layout.hands)?;
        Some(layout)
    }

    fn dealing(&self, look: Look) -> Option<TableLayout> {
        let styles = || PoolStyle::with_indices(look).chain(PoolStyle::dense(look));
        let airy = PoolStyle::with_indices(look).map(|style| (style, Fit::Airy));
        // A large screen keeps its air, at the cost of smaller cards.
        let airy = airy.filter(|_| self.spacing == Spacing::Roomy);
        let comfortable = PoolStyle::with_indices(look)
            .flat_map(|style| [(style, Fit::Airy), (style, Fit::Full)]);
        let mut attempts = airy
            .chain(comfortable)
            .chain(
                styles()
                    .take_while(|style| style.indices != Indices::None)
                    .map(|style| (style, Fit::Crowded)),
            )
            .chain(styles().map(|style| (style, Fit::Bare)));
        attempts.find_map(|(style, fit)| self.attempt(style, fit))
    }

    fn attempt(&self, style: PoolStyle, fit: Fit) -> Option<TableLayout> {
        let spacing = self.spacing;
        let full_width = spacing.body(self.area).width;
        let slide = style
            .grid(self.cards, full_width)
            .filter(|grid| grid.is_slide());
        let code_beside_pool = self.code.filter(|_| slide.is_none());
        let code_width = code_beside_pool.map_or(0, |code| code.width + spacing.gap());
        let grid = style.grid(self.cards, full_width.checked_sub(code_width)?)?;
        let gauge_rows = if fit == Fit::Bare { 0 } else { GAUGE_ROWS };
        let air = u16::from(fit == Fit::Airy && !grid.is_slide());
        let needed = grid
            .size()
            .height
            .saturating_add(spacing.rows() + gauge_rows + air);
        let percent = if grid.is_slide() {
            SLIDE_PERCENT
        } else {
            POOL_PERCENT
        };
        let is_smallest = style.face.height == 1 && fit != Fit::Airy;
        if needed >= self.area.height || (needed > self.area.height * percent / 100 && !is_smallest)
        {
            return None;
        }
        let mut layout = self.bands(
            needed.max(code_beside_pool.map_or(0, |code| code.height)),
            fit,
        );
        if layout.hands.height < self.least_hand_rows && fit != Fit::Bare {
            return None;
        }
        if let Some(code) = self.code {
            let beside = if slide.is_some() {
                &mut layout.hands
            } else {
                &mut layout.pool
            };
            let [rest, code_area] = Layout::horizontal([Fill(1), Length(code.width)])
                .spacing(spacing.gap())
                .areas(*beside);
            if code_area.height + 1 < code.height {
                return None;
            }
            *beside = rest;
            layout.code = Some(code_area);
        }
        let [_, cards, gauge] = Layout::vertical([Length(air), Fill(1), Length(gauge_rows)])
            .areas(spacing.body(layout.pool));
        layout.grid = Some(grid.centred_in(cards));
        layout.gauge = middle(last_row(gauge), Size::new(cards.width, gauge_rows));
        layout.places = match fit {
            Fit::Airy | Fit::Full => self.seating.fit_well(layout.hands, 3)?,
            Fit::Crowded => self.seating.fit_well(layout.hands, 2)?,
            Fit::Bare => self.seating.fit_somehow(layout.hands)?,
        };
        Some(layout)
    }

    fn bands(&self, pool_rows: u16, fit: Fit) -> TableLayout {
        let gap = u16::from(fit == Fit::Airy && self.spacing == Spacing::Tight);
        let sentence_rows = if fit == Fit::Bare { 1 } else { sentence::ROWS };
        let [pool, _, sentence, hands] = Layout::vertical([
            Length(pool_rows),
            Length(gap),
            Length(sentence_rows),
            Fill(1),
        ])
        .areas(self.area);
        TableLayout {
            spacing: self.spacing,
            pool,
            grid: None,
            gauge: Rect::ZERO,
            code: None,
            sentence: sentence.inner(Margin::new(self.spacing.inner().horizontal, 0)),
            hands,
            places: Vec::new(),
        }
    }
}
