//! The Boards screen: a file's deals, one at a time.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::cards::{Card, CardOrder};
use crate::cli::{Boards, Charset};
use crate::dealing::{Sort, card_order};
use crate::game::Layout;
use crate::i18n::{Text, printable, say};
use crate::records::{Record, Status};
use crate::tui::action::Transport;
use crate::tui::input::Direction;
use crate::tui::paint::{Canvas, Carve, Prose};
use crate::tui::playhead::Player;
use crate::tui::speed::Speed;
use crate::tui::widgets::hand::{HandView, bridge_notes};
use crate::tui::widgets::seating::{Comfort, Seat, Seating};
use crate::tui::widgets::sentence;
use crate::tui::widgets::tile::Tile;

/// A wrong hand may be of any size. This many cards too many are still shown.
const MOST_SURPLUS: usize = 3;

pub struct BoardsScreen {
    pub boards: Boards,
    pub place: usize,
    /// `None` keeps the file's order.
    pub order: Option<CardOrder>,
}

pub struct BoardsLayout {
    sentence: Rect,
    seats: Vec<Seat>,
}

impl BoardsScreen {
    pub fn new(boards: Boards) -> Self {
        Self {
            order: card_order(&boards.shape.game, boards.sort),
            boards,
            place: 0,
        }
    }

    pub fn toggle_sort(&mut self) {
        let sorts = [self.boards.sort, Sort::Game, Sort::Suit]
            .into_iter()
            .filter(|_| self.order.is_none());
        self.order = sorts
            .filter_map(|sort| card_order(&self.boards.shape.game, sort))
            .next();
    }

    pub fn fit(&self, mut area: Rect, charset: Charset) -> Option<BoardsLayout> {
        let game = &self.boards.shape.game;
        let sizes: Vec<usize> = (0..game.hands().len())
            .map(|hand| self.room_for(hand))
            .collect();
        let (seating, sentence) = (
            Seating {
                game,
                sizes: &sizes,
                charset,
            },
            area.take_top(sentence::ROWS).padded(1),
        );
        let seats = seating
            .fit(area, Comfort::Roomy)
            .or_else(|| seating.fit(area, Comfort::Tight))?;
        Some(BoardsLayout { sentence, seats })
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &BoardsLayout, notice: Option<&str>) {
        let (language, record, game) = (canvas.language(), self.record(), &self.boards.shape.game);
        sentence::draw(canvas, layout.sentence, notice, |canvas| self.prose(canvas));
        for (hand, seat) in layout.seats.iter().enumerate() {
            let mut cards: Vec<Card> = self
                .cards(hand)
                .iter()
                .copied()
                .take(self.room_for(hand))
                .collect();
            self.order.iter().for_each(|order| order.sort(&mut cards));
            let name = language.name(game.hands()[hand].name());
            let is_landlord = record.landlord == Some(hand);
            let is_bridge = game.layout() == Layout::Compass;
            let view = HandView {
                name: if is_landlord {
                    say!(language, Landlord, name = name)
                } else {
                    name
                },
                size: if is_landlord {
                    cards.len()
                } else {
                    self.boards.shape.hand_size(hand)
                },
                notes: if is_bridge {
                    bridge_notes(canvas, &record.board(), hand, &cards)
                } else {
                    Vec::new()
                },
                tiles: cards.into_iter().map(Tile::Card).collect(),
                ..HandView::default()
            };
            view.draw(canvas, seat);
        }
    }

    fn record(&self) -> &Record {
        &self.boards.records[self.place]
    }

    fn cards(&self, hand: usize) -> &[Card] {
        self.record().deal.hand(hand).unwrap_or_default()
    }

    fn room_for(&self, hand: usize) -> usize {
        let game = &self.boards.shape.game;
        let size = self.boards.shape.hand_size(hand);
        let bottom = game
            .bottom()
            .map_or(0, |bottom| game.hands()[bottom].size());
        self.cards(hand)
            .len()
            .clamp(size, size + bottom + MOST_SURPLUS)
    }

    fn prose(&self, canvas: &Canvas) -> Prose {
        let (palette, language, record) = (canvas.palette, canvas.language(), self.record());
        let mut heading = match self.boards.shape.game.layout() {
            Layout::Compass => language.board(&record.board()),
            Layout::Seats | Layout::Columns => vec![say!(
                language,
                DealNumber,
                number = printable(&record.board().name.to_string())
            )],
        };
        heading.push(say!(language, BoardsLine, line = record.line));
        heading.extend(record.source.occasion.event.as_deref().map(printable));
        let heading = canvas.shorten(&heading.join(" · "), canvas.area().width - 2) + "\n";
        let (status, style) = match record.status {
            Status::Wrong => {
                let problems = record
                    .problems
                    .iter()
                    .map(|problem| language.problem(problem, &self.boards.shape.game));
                (format!("✗ {}", language.list(problems)), palette.bad)
            }
            _ if self.boards.has_more && self.place + 1 == self.boards.records.len() => (
                say!(language, BoardsMore, count = self.boards.records.len()),
                palette.accent,
            ),
            Status::Complete => (language.text(Text::BoardsComplete).to_owned(), palette.good),
            Status::Partial => (
                language.text(Text::BoardsPartial).to_owned(),
                palette.accent,
            ),
        };
        Prose::of(heading, palette.strong)
            .then(canvas.shorten(&status, canvas.area().width - 2), style)
    }
}

/// Nothing here moves by itself.
impl Player for BoardsScreen {
    fn control(&mut self, transport: Transport) {
        let last = self.boards.records.len() - 1;
        self.place = match transport {
            Transport::Step(Direction::On) => last.min(self.place + 1),
            Transport::Step(Direction::Back) => self.place.saturating_sub(1),
            Transport::Jump(Direction::On) => last,
            Transport::Jump(Direction::Back) => 0,
            Transport::PlayOrPause | Transport::Phase(_) => self.place,
        };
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
