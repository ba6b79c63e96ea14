//! Shares the screen out between the pool, the code, the sentence and the hands.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::{TableScreen, code, hands, summary};
use crate::tui::deck_look::CardSizes;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::{holds, last_row, middle};
use crate::tui::widgets::pane::Spacing;
use crate::tui::widgets::pool_grid::{Indices, PoolGrid, PoolStyle};
use crate::tui::widgets::seating::{Comfort, Seating, Seats};
use crate::tui::widgets::sentence::{self, Sentence};

/// From this size up, the code stands beside the rest, and is in sight unasked.
const ROOM_FOR_CODE: Size = Size::new(110, 26);
/// The hands are the point of dealing, so the pool gets only this much of the height.
const POOL_PERCENT: u16 = 48;
/// A few cards are a lecture slide, where the pool is the point.
const SLIDE_PERCENT: u16 = 75;
const GAUGE_ROWS: u16 = 1;
const SUMMARY_INDENT: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodePane {
    /// Shown during a deal, in a large window.
    AsRoomAllows,
    Shown,
    Hidden,
}

impl CodePane {
    pub fn is_in_sight(self, screen: &TableScreen, room: Size) -> bool {
        match self {
            Self::AsRoomAllows => holds(room, ROOM_FOR_CODE) && !screen.is_over(),
            Self::Shown => true,
            Self::Hidden => false,
        }
    }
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
    pub seats: Seats,
}

/// How much ornament a layout keeps.
#[derive(Clone, Copy, PartialEq)]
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
    fn is_bare(self) -> bool {
        matches!(self, Self::Bare | Self::Cramped)
    }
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
    pub fn fit(
        screen: &TableScreen,
        code_pane: CodePane,
        area: Rect,
        palette: &Palette,
    ) -> Option<Self> {
        let setup = screen.table().setup();
        let spacing = Spacing::for_screen(area);
        let has_room = holds(area.as_size(), ROOM_FOR_CODE);
        let shows_code = code_pane.is_in_sight(screen, area.as_size());
        let groups = hands::groups(screen);
        let capacities = hands::capacities(screen, &groups);
        let fitting = Fitting {
            seating: Seating::new(setup.game(), capacities, &groups, palette),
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
            fitting.finished(&summary::sentence(screen.table(), palette))?
        } else {
            fitting.dealing(palette.deck.sizes)?
        };
        if shows_code && !has_room {
            layout.code = Some(layout.hands);
            layout.seats = Seats::default();
        }
        Some(layout)
    }
}

impl Fitting<'_> {
    /// The pool has folded away, and left its rows to the hands.
    fn finished(&self, summary: &Sentence) -> Option<TableLayout> {
        // The hands keep their own margins.
        let whole = self.area.outer(self.spacing.outer());
        let inside = Margin::new(SUMMARY_INDENT, 0);
        let air = u16::from(self.spacing == Spacing::Roomy);
        let rows = summary.rows(whole.inner(inside).width);
        let [_, sentence, hands] =
            Layout::vertical([Length(air), Length(rows), Fill(1)]).areas(whole);
        Some(TableLayout {
            spacing: self.spacing,
            pool: Rect::ZERO,
            grid: None,
            gauge: Rect::ZERO,
            code: None,
            sentence: sentence.inner(inside),
            hands,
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
        let slide = style
            .grid(self.cards, full_width)
            .filter(|grid| grid.is_slide());
        let code_beside_pool = self.code.filter(|_| slide.is_none());
        let code_width = code_beside_pool.map_or(0, |code| code.width + spacing.gap());
        let grid = style.grid(self.cards, full_width.checked_sub(code_width)?)?;
        let gauge_rows = if fit.is_bare() { 0 } else { GAUGE_ROWS };
        let air = u16::from(fit == Fit::Airy && !grid.is_slide());
        let other_rows = spacing.rows() + gauge_rows + air;
        let needed = grid.size().height.saturating_add(other_rows);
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
        let code_rows = code_beside_pool.map_or(0, |code| code.height);
        let mut layout = self.bands(needed.max(code_rows), fit);
        if layout.hands.height < self.least_hand_rows && fit != Fit::Cramped {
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
        let comfort = match fit {
            Fit::Airy | Fit::Full => Comfort::Cards,
            Fit::Crowded | Fit::Bare => Comfort::Labels,
            Fit::Cramped => Comfort::Cramped,
        };
        if self.least_hand_rows == 0 {
            layout.seats = self
                .seating
                .fit(layout.hands.outer(spacing.outer()), comfort)?;
        }
        Some(layout)
    }

    fn bands(&self, pool_rows: u16, fit: Fit) -> TableLayout {
        let gap = u16::from(fit == Fit::Airy && self.spacing == Spacing::Tight);
        let sentence_rows = if fit.is_bare() { 1 } else { sentence::ROWS };
        let [pool, gap, sentence] = [pool_rows, gap, sentence_rows].map(Length);
        let bands = Layout::vertical([pool, gap, sentence, Fill(1)]);
        let [pool, _, sentence, hands] = bands.areas(self.area);
        TableLayout {
            spacing: self.spacing,
            pool,
            grid: None,
            gauge: Rect::ZERO,
            code: None,
            sentence: sentence.inner(Margin::new(self.spacing.inner().horizontal, 0)),
            hands,
            seats: Seats::default(),
        }
    }
}
