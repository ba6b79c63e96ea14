//! What every view is handed.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Block, Clear, Widget};

use crate::i18n::Language;
use crate::text::Text;
use crate::tui::action::{Action, Hotspots};
use crate::tui::glide::Glide;
use crate::tui::palette::Palette;
use crate::tui::speed::Speed;
use crate::tui::widgets::card::{CardWidget, Tile, Tone};
use crate::tui::widgets::geometry::cells;
use crate::tui::widgets::hand::HandWidget;
use crate::tui::widgets::oval;
use crate::tui::widgets::pane::{Pane, Spacing};
use crate::tui::widgets::seating::Seats;
use crate::tui::widgets::sentence::Sentence;

pub struct Context<'a, 'buffer> {
    pub frame: &'a mut Frame<'buffer>,
    pub palette: &'a Palette,
    /// That of the screen's panes.
    pub spacing: Spacing,
    pub hotspots: Hotspots,
    pub notice: Option<&'a str>,
    /// A notice is shown all the same.
    pub hides_sentence: bool,
    /// Where the screen has left room for the notice.
    pub notice_area: Option<Rect>,
    pub glide: Option<&'a Glide>,
    pub detail: Detail,
    pub speed: Speed,
    /// An index that is being typed, for the pool to point at.
    pub typed_index: Option<usize>,
}

/// How much of a screen is shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Detail {
    /// Outside the lecture.
    #[serde(skip)]
    All,
    /// A slide that also shows where things end up: the hands, or both maps of memory.
    Outcome,
    /// A slide that shows only the pool, or the heat maps.
    #[default]
    Subject,
}

impl<'a> Context<'a, '_> {
    pub fn language(&self) -> Language {
        self.palette.language()
    }

    pub fn pane(&self, title: Text) -> Pane<'a> {
        Pane::titled(self.language().text(title), self.spacing, self.palette)
    }

    pub fn draw(&mut self, widget: impl Widget, area: Rect) {
        self.frame.render_widget(widget, area);
    }

    pub fn draw_card(&mut self, tile: Tile, tone: Tone, area: Rect) {
        self.draw(CardWidget::new(tile, tone, self.palette), area);
    }

    /// The seats as they stand in this frame.
    pub fn seats_now(&self, seats: &Seats) -> Seats {
        match self.glide {
            Some(glide) => glide.seats(seats),
            None => seats.clone(),
        }
    }

    /// Draws these hands at the `seats_now`. During a glide, that has the cards.
    pub fn draw_hands(&mut self, seats: &Seats, hands: &[HandWidget]) {
        let buffer = self.frame.buffer_mut();
        if let Some(area) = seats.oval {
            oval::render(area, buffer, self.palette);
        }
        match self.glide {
            Some(glide) => {
                hands.iter().for_each(|hand| hand.render_seat(buffer));
                glide.render_cards(buffer, self.palette);
            }
            None => hands.iter().for_each(|hand| hand.render(buffer)),
        }
    }

    /// Hides what has been drawn in the area under bare ground.
    pub fn cover(&mut self, area: Rect) {
        self.draw(Clear, area);
        self.draw(Block::new().style(self.palette.ground), area);
    }

    /// The same, for the whole of the area's rows.
    pub fn cover_rows(&mut self, area: Rect) {
        let width = self.frame.area().width;
        self.cover(Rect::new(0, area.y, width, area.height));
    }

    /// Draws text that can be clicked, from column `x` of the row. Returns the column after it.
    pub fn button(&mut self, text: Span, x: u16, row: Rect, action: Action) -> u16 {
        let area = Rect::new(x, row.y, cells(text.width()), 1);
        self.hotspots.add(area.intersection(row), action);
        self.draw(text, area.intersection(row));
        area.right()
    }

    /// A notice may hold a command or a file's name, so it covers as much of the body as it needs.
    pub fn draw_notice(&mut self, body: Rect) {
        let Some((notice, area)) = self.notice.zip(self.notice_area) else {
            return;
        };
        let notice = Sentence::of(notice, self.palette.accent);
        let height = notice.rows(area.width).max(area.height);
        let needed = Rect { height, ..area }.clamp(body);
        if height > area.height {
            self.cover_rows(needed);
        }
        self.draw(notice, needed);
    }

    /// Draws the screen's sentence, unless a notice is to take its place.
    pub fn draw_sentence(&mut self, sentence: Sentence, area: Rect) {
        match self.notice {
            Some(_) => self.notice_area = Some(area),
            None if self.hides_sentence => {}
            None => self.draw(sentence, area),
        }
    }
}
