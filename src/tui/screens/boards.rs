//! The Boards screen: a file's deals, one at a time.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use crate::cards::{Card, CardOrder};
use crate::dealing::{Sort, card_order};
use crate::game;
use crate::i18n::{Language, say};
use crate::records::{DealShape, FileAudit, Record, Status};
use crate::render::ShownHands;
use crate::text::{Text, printable, whole_words};
use crate::tui::context::Context;
use crate::tui::counter::Counter;
use crate::tui::glide::Positions;
use crate::tui::palette::Palette;
use crate::tui::playhead::{Motion, Playhead};
use crate::tui::sorting::sort_of;
use crate::tui::widgets::card::Tile;
use crate::tui::widgets::fan::{Capacity, Held, longest_suit, wide_cards};
use crate::tui::widgets::groups::Groups;
use crate::tui::widgets::hand::HandWidget;
use crate::tui::widgets::pane::{Pane, Spacing};
use crate::tui::widgets::seating::{Comfort, Place, Seating, Seats};
use crate::tui::widgets::sentence::Sentence;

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
    /// It has none of the records yet.
    pub audit: FileAudit,
}

pub struct BoardsScreen {
    pub boards: Arc<Boards>,
    /// Its step is the place of the deal in sight.
    pub playhead: Playhead<Counter>,
    /// `None` keeps the file's order.
    pub order: Option<CardOrder>,
    pub shown: ShownHands,
}

/// For the pane with the heading and the status, and for the hands.
fn bands(area: Rect) -> [Rect; 2] {
    let pane_rows = Spacing::for_screen(area).rows() + 1;
    Layout::vertical([Length(pane_rows), Fill(1)]).areas(area)
}

impl BoardsScreen {
    pub fn new(boards: Boards) -> Self {
        let order = card_order(&boards.shape.game, boards.sort).unwrap_or_default();
        Self {
            playhead: Playhead::new(Counter::up_to(boards.records.len() - 1), Motion::Still),
            boards: Arc::new(boards),
            order,
            shown: ShownHands::ALL,
        }
    }

    /// The sort that `s` goes to from the file's order.
    pub fn sorted(&self) -> Option<Sort> {
        sort_of(&self.boards.shape.game, self.boards.sort)
    }

    pub fn toggle_sort(&mut self) {
        if self.order.take().is_none() {
            let order_of = |sort| card_order(&self.boards.shape.game, sort).ok()?;
            self.order = self.sorted().and_then(order_of);
        }
    }

    pub fn fit(&self, area: Rect, palette: &Palette) -> Option<Seats> {
        let game = &self.boards.shape.game;
        let [_, hands] = bands(area);
        let groups = self.groups();
        let capacity = |hand| Capacity {
            cards: self.room_for(hand),
            groups: groups.most_in(&game.hands()[hand], self.room_for(hand)),
            wide: wide_cards(self.cards(hand)),
            face_down: 0,
            longest_suit: longest_suit(self.cards(hand)),
        };
        let in_sight = |hand| capacity(hand).hidden_if(self.is_hidden(hand));
        let capacities = (0..game.hands().len()).map(in_sight).collect();
        Seating::new(game, capacities, &groups, palette).fit(hands, Comfort::Cramped)
    }

    pub fn render(&self, context: &mut Context, area: Rect, seats: &Seats) {
        let palette = context.palette;
        let [top, _] = bands(area);
        let top = top.inner(context.spacing.outer());
        let body = context.spacing.body(top);
        let heading = whole_words(&self.heading(context.language()), body.width.into());
        context.draw(Pane::titled(&heading, context.spacing, palette), top);
        let mut status = self.status(palette);
        status.content = whole_words(&status.content, body.width.into()).into();
        context.draw_sentence(Sentence::of(&status.content, status.style), body);
        let seats = context.seats_now(seats);
        context.draw_hands(&seats, &self.hands(&seats, palette));
    }

    /// Where `render` puts everything while nothing glides.
    pub fn positions(&self, seats: Seats, palette: &Palette) -> Positions {
        let hands = self.hands(&seats, palette);
        Positions {
            spots: hands.iter().flat_map(HandWidget::spots).collect(),
            seats,
            pool: None,
        }
    }

    fn hands<'a>(&'a self, seats: &'a Seats, palette: &'a Palette) -> Vec<HandWidget<'a>> {
        let hand_at = |place| self.hand(place, palette);
        seats.places.iter().map(hand_at).collect()
    }

    fn groups(&self) -> Groups<'_> {
        Groups::of(&self.boards.shape.game, self.order.as_ref())
    }

    fn hand<'a>(&'a self, place: &'a Place, palette: &'a Palette) -> HandWidget<'a> {
        let hand = place.hand;
        let game = &self.boards.shape.game;
        let rules = &game.hands()[hand];
        let held = |(turn, &card)| match self.is_hidden(hand) {
            true => Held::new(Tile::Back, turn, rules),
            false => Held::new(Tile::Card(card), turn, rules),
        };
        let in_room = self.cards(hand).iter().take(self.room_for(hand));
        let mut cards: Vec<Held> = in_room.enumerate().map(held).collect();
        if !rules.has_parts() && !self.is_hidden(hand) {
            self.groups().sort(&mut cards);
        }
        let mut widget = HandWidget {
            hand: rules,
            is_lit: false,
            cards,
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

    fn is_hidden(&self, hand: usize) -> bool {
        !self.shown.has(hand)
    }

    pub fn record(&self) -> &Record {
        &self.boards.records[self.playhead.timeline.step]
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
            Status::Wrong | Status::Doubtful | Status::Unread if self.shown.hides_any() => {
                palette.span(Text::BoardsFaultHidden, palette.bad)
            }
            Status::Wrong | Status::Doubtful | Status::Unread => {
                let problems = self.record().problems.iter();
                let told =
                    problems.map(|problem| language.problem(problem, &self.boards.shape.game));
                Span::styled(format!("✗ {}", language.list(told)), palette.bad)
            }
            _ if self.boards.has_more && self.playhead.timeline.step + 1 == count => {
                Span::styled(say!(language, BoardsMore, count), palette.accent)
            }
            Status::Complete => palette.span(Text::BoardsComplete, palette.good),
            Status::Partial => palette.span(Text::BoardsPartial, palette.accent),
        }
    }
}
