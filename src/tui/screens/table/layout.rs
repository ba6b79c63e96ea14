//! Shares the screen out between the pool, the code, the sentence and the hands.

use ratatui::layout::{Rect, Size};

use crate::cli::Charset;
use crate::dealing::Setup;
use crate::tui::paint::Carve;
use crate::tui::widgets::chrome::Chrome;
use crate::tui::widgets::pool_grid::{PoolGrid, PoolStyle, most_pool_rows};
use crate::tui::widgets::seating::{Comfort, Seat, Seating};
use crate::tui::widgets::sentence;

/// From this size up, the code always stands beside the pool.
const LARGE: Size = Size::new(110, 28);
const CODE: Size = Size::new(40, 11);

pub struct TableLayout {
    pub pool: Rect,
    pub pool_chrome: Chrome,
    pub grid: PoolGrid,
    pub code: Option<Rect>,
    pub sentence: Rect,
    pub hands: Rect,
    pub seats: Vec<Seat>,
}

impl TableLayout {
    /// The best layout that shows every card, if any does.
    pub fn fit(setup: &Setup, area: Rect, charset: Charset) -> Option<Self> {
        let game = setup.game();
        let bottom = game.bottom().map_or(0, |bottom| setup.hand_size(bottom));
        let size = |hand: usize| {
            setup.hand_size(hand)
                + if game.hands()[hand].is_player() {
                    bottom
                } else {
                    0
                }
        };
        let sizes: Vec<usize> = (0..game.hands().len()).map(size).collect();
        let seating = Seating {
            game,
            sizes: &sizes,
            charset,
        };

        let styles = PoolStyle::all(charset);
        let attempt = |comfort, chrome, styles: &[PoolStyle]| {
            styles.iter().find_map(|&style| {
                Self::attempt(setup.deck().len(), area, style, chrome, &seating, comfort)
            })
        };
        // Wide labels leave enough blank to tell cards apart even where they touch.
        let roomy = if charset == Charset::WideSymbols {
            &styles[..]
        } else {
            &styles[..5]
        };
        attempt(Comfort::Roomy, Chrome::Box, roomy)
            .or_else(|| attempt(Comfort::Tight, Chrome::Box, &styles[3..5]))
            .or_else(|| attempt(Comfort::Tight, Chrome::Rule, &styles[4..]))
    }

    fn attempt(
        cards: usize,
        mut area: Rect,
        style: PoolStyle,
        pool_chrome: Chrome,
        seating: &Seating<'_>,
        comfort: Comfort,
    ) -> Option<Self> {
        let is_large = area.width >= LARGE.width && area.height >= LARGE.height;
        let code_size = if is_large { CODE } else { Size::ZERO };
        let pool_width = pool_chrome
            .inside(area)
            .width
            .saturating_sub(code_size.width);
        let height = (style.height(cards, pool_width)? + pool_chrome.rows()).max(code_size.height);
        // The hands are the point of dealing, so the pool may not crowd them.
        if height + sentence::ROWS >= area.height
            || (comfort == Comfort::Roomy && height > most_pool_rows(area))
        {
            return None;
        }
        let mut pool = area.take_top(height);
        let code = is_large.then(|| pool.take_right(code_size.width));
        let grid = style.place(cards, pool_chrome.inside(pool))?;
        let sentence = area.take_top(sentence::ROWS).padded(1);
        let seats = seating.fit(area, comfort)?;
        Some(Self {
            pool,
            pool_chrome,
            grid,
            code,
            sentence,
            hands: area,
            seats,
        })
    }
}
