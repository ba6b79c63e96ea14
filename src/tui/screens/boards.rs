//! The Boards screen: a file's deals, one at a time.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::cards::{Card, CardOrder};
use crate::dealing::{Sort, card_order};
use crate::game;
use crate::i18n::{Language, say};
use crate::records::{DealShape, Record, Status};
use crate::text::{Text, printable, whole_words};
use crate::tui::action::{Control, Direction};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::playhead::Playback;
use crate::tui::speed::Speed;
use crate::tui::widgets::fan::{Capacity, longest_suit, wide_cards};
use crate::tui::widgets::groups::Groups;
use crate::tui::widgets::hand::HandWidget;
use crate::tui::widgets::held::Held;
use crate::tui::widgets::oval::Oval;
use crate::tui::widgets::pane::{Pane, Spacing};
use crate::tui::widgets::seating::{Comfort, Place, Seating, Seats};

/// A wrong hand may be of any size. This many cards too many are still shown.
const MOST_SURPLUS: usize = 3;

/// A file's deals, to browse.
pub struct Boards {
    pub file: String,
    pub shape: DealShape,
    /// At least one.
    pub records: Vec<Record>,
    pub has_more: bool,
    pub sort: Sort,
}

pub struct BoardsScreen {
    pub boards: Boards,
    pub place: usize,
    /// `None` keeps the file's order.
    pub order: Option<CardOrder>,
}

pub struct BoardsLayout {
    spacing: Spacing,
    heading: Rect,
    seats: Seats,
}

impl BoardsScreen {
    pub fn new(boards: Boards) -> Self {
        let order = card_order(&boards.shape.game, boards.sort).unwrap_or_default();
        Self {
            boards,
            place: 0,
            order,
        }
    }

    pub fn toggle_sort(&mut self) {
        if self.order.take().is_none() {
            let mut sorts = [self.boards.sort, Sort::Game, Sort::Suit].into_iter();
            self.order = sorts.find_map(|sort| card_order(&self.boards.shape.game, sort).ok()?);
        }
    }

    pub fn fit(&self, area: Rect, palette: &Palette) -> Option<BoardsLayout> {
        let game = &self.boards.shape.game;
        let spacing = Spacing::for_screen(area);
        let [heading, hands] = Layout::vertical([Length(spacing.rows() + 1), Fill(1)]).areas(area);
        let groups = self.groups();
        let capacity = |hand| Capacity {
            cards: self.room_for(hand),
            groups: groups.most_in(&game.hands()[hand], self.room_for(hand)),
            wide: wide_cards(self.cards(hand)),
            face_down: 0,
            longest_suit: longest_suit(self.cards(hand)),
        };
        let capacities = (0..game.hands().len()).map(capacity).collect();
        let seating = Seating::new(game, capacities, &groups, palette);
        Some(BoardsLayout {
            spacing,
            heading: heading.inner(spacing.outer()),
            seats: seating.fit(hands, Comfort::Cramped)?,
        })
    }

    pub fn render(&self, context: &mut Context, layout: &BoardsLayout) {
        let palette = context.palette;
        let body = layout.spacing.body(layout.heading);
        let heading = whole_words(&self.heading(context.language()), body.width.into());
        let pane = Pane::titled(&heading, layout.spacing, palette);
        context.draw(pane, layout.heading);
        let mut status = match context.notice {
            Some(notice) => Span::styled(notice, palette.accent),
            None => self.status(palette),
        };
        status.content = whole_words(&status.content, body.width.into()).into();
        context.draw(status, body);
        if let Some(area) = layout.seats.oval {
            context.draw(Oval(palette), area);
        }
        for place in &layout.seats.places {
            context.draw(&self.hand(place, palette), place.seat);
        }
    }

    fn groups(&self) -> Groups {
        Groups::of(&self.boards.shape.game, self.order.as_ref())
    }

    fn hand<'a>(&'a self, place: &'a Place, palette: &'a Palette) -> HandWidget<'a> {
        let hand = place.hand;
        let game = &self.boards.shape.game;
        let rules = &game.hands()[hand];
        let mut cards = self.cards(hand).to_vec();
        cards.truncate(self.room_for(hand));
        if let Some(order) = self.order.as_ref().filter(|_| !rules.has_parts()) {
            order.sort(&mut cards);
        }
        let groups = (!rules.has_parts()).then(|| self.groups());
        let held = |(turn, card)| Held::new(card, turn, rules, groups.as_ref());
        let mut widget = HandWidget {
            hand: rules,
            is_lit: false,
            cards: cards.into_iter().enumerate().map(held).collect(),
            size: self.boards.shape.sizes[hand],
            arriving: None,
            notes: Vec::new(),
            place,
            palette,
        };
        if self.record().landlord.map(|landlord| landlord.hand) == Some(hand) {
            widget.note_taker(game);
            widget.size = widget.cards.len();
        }
        widget.note_seat(game, &self.record().board, hand);
        widget.mark_bombs(game);
        widget
    }

    fn record(&self) -> &Record {
        &self.boards.records[self.place]
    }

    fn cards(&self, hand: usize) -> &[Card] {
        self.record().deal.hand(hand).unwrap_or_default()
    }

    fn room_for(&self, hand: usize) -> usize {
        let game = &self.boards.shape.game;
        let size = self.boards.shape.sizes[hand];
        let most = size + game.bottom_size() + MOST_SURPLUS;
        self.cards(hand).len().clamp(size, most)
    }

    fn heading(&self, language: Language) -> String {
        let record = self.record();
        let mut parts = if self.boards.shape.game.layout() == game::Layout::Compass {
            language.board(&record.board)
        } else {
            vec![language.deal(&record.board.name)]
        };
        parts.push(say!(language, BoardsLine, line = record.line));
        parts.extend(record.provenance.occasion.event.as_deref().map(printable));
        parts.join(" · ")
    }

    fn status(&self, palette: &Palette) -> Span<'static> {
        let language = palette.language();
        let count = self.boards.records.len();
        match self.record().status {
            Status::Wrong | Status::Doubtful | Status::Unread => {
                let problems = self.record().problems.iter();
                let told =
                    problems.map(|problem| language.problem(problem, &self.boards.shape.game));
                Span::styled(format!("✗ {}", language.list(told)), palette.bad)
            }
            _ if self.boards.has_more && self.place + 1 == count => {
                Span::styled(say!(language, BoardsMore, count), palette.accent)
            }
            Status::Complete => palette.span(Text::BoardsComplete, palette.good),
            Status::Partial => palette.span(Text::BoardsPartial, palette.accent),
        }
    }
}

/// Nothing here moves by itself.
impl Playback for BoardsScreen {
    fn control(&mut self, control: Control) {
        let last = self.boards.records.len() - 1;
        self.place = match control {
            Control::Step(Direction::Forward) => last.min(self.place + 1),
            Control::Step(Direction::Back) => self.place.saturating_sub(1),
            Control::Jump(Direction::Forward) => last,
            Control::Jump(Direction::Back) => 0,
            Control::PlayOrPause | Control::Phase(_) => self.place,
        };
    }

    fn can_go(&self, direction: Direction) -> bool {
        match direction {
            Direction::Back => self.place > 0,
            Direction::Forward => self.place + 1 < self.boards.records.len(),
        }
    }

    fn tick(&mut self, _: Duration, _: Speed) {}

    fn settle(&mut self) {}

    fn is_playing(&self) -> bool {
        false
    }

    fn is_moving(&self) -> bool {
        false
    }
}
