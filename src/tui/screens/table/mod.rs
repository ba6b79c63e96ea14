//! The Table screen: one deal, card by card.

mod code;
mod hands;
mod layout;
mod listing;
mod odds;
mod odds_pane;
mod pool;

mod sentence;
mod showdown;
mod summary;
mod view;

pub use layout::{CodePane, TableLayout};
pub use odds::{Answer, CountJob, Odds};
pub use view::{positions, render};

use crate::dealing::{Board, Outcome, Setup, Sort, Step, Table};
use crate::game::{BoardMarks, FaceUp, Role, Taker};
use crate::render::ShownHands;
use crate::run::Question;
use crate::tui::action::Direction;
use crate::tui::context::Detail;
use crate::tui::playhead::{Moment, Motion, Phase, Playhead, Timeline};
use crate::tui::sorting::sort_of;
use crate::tui::widgets::card::Tile;

impl Timeline for Table {
    fn advance(&mut self) -> bool {
        self.step().is_some()
    }

    fn retreat(&mut self) -> bool {
        self.undo().is_some()
    }

    fn is_at_end(&self) -> bool {
        self.is_finished()
    }

    fn phases(&self) -> &'static [Phase] {
        let Some(step) = self.steps().last() else {
            return &[];
        };
        match (step.outcome, &step.choices, step.swap) {
            (Outcome::Wasted, ..) => &[Phase::Pick, Phase::Miss],
            (Outcome::Shuffled, ..) => &[Phase::Pick, Phase::Swap],
            (Outcome::Dealt(_), None, _) => &[Phase::Shrink, Phase::HandOver],
            (Outcome::Dealt(_), _, None) => &[Phase::Pick, Phase::Shrink, Phase::HandOver],
            (Outcome::Dealt(_), ..) => Phase::DRAW,
        }
    }

    fn length(&self) -> usize {
        self.setup().route().len()
    }
}

pub struct TableScreen {
    pub playhead: Playhead<Table>,
    pub shown: ShownHands,
    /// The sort that `s` goes to from dealt order.
    pub sorted: Option<Sort>,
    /// The table's, without the cards that were drawn by key. Those belong to one deal only.
    pub setup: Setup,
    pub odds: Odds,
    pub detail: Detail,
    pub code_pane: CodePane,
    /// A script's, in place of those that go with a board's number.
    pub marks: BoardMarks,
    /// Follows the playhead only at `catch_up`, so that the change can be seen to happen.
    is_over: bool,
}

impl TableScreen {
    pub fn new(table: Table, odds: Odds, marks: BoardMarks, motion: Motion) -> Self {
        let setup = table.setup();
        Self {
            shown: ShownHands::ALL,
            odds,
            marks,
            code_pane: CodePane::AsRoomAllows,
            detail: Detail::All,
            setup: setup.clone(),
            sorted: sort_of(setup.game(), setup.options().sort),
            is_over: table.is_finished(),
            playhead: Playhead::new(table, motion),
        }
    }

    /// Puts another deal in this one's place. A question belongs to its game.
    pub fn lay(&mut self, table: Table, detail: Detail) {
        let setup = table.setup();
        self.odds = match setup.game() == self.setup.game() {
            true => self.odds.renewed(setup),
            false => Odds::new(setup, Question::usual(setup)),
        };
        self.detail = detail;
        self.setup = setup.clone();
        self.sorted = sort_of(setup.game(), setup.options().sort);
        self.playhead = Playhead::new(table, self.playhead.motion);
        self.catch_up();
    }

    /// The deal as a bridge board.
    pub fn board(&self) -> Board {
        Board::numbered(self.table().number(), self.marks)
    }

    pub fn table(&self) -> &Table {
        &self.playhead.timeline
    }

    /// Whether the last card has been dealt, and has landed.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether the playhead has just reached the end of the deal, or left it.
    pub fn is_behind(&self) -> bool {
        self.is_over != self.has_ended()
    }

    pub fn catch_up(&mut self) {
        self.is_over = self.has_ended();
    }

    fn has_ended(&self) -> bool {
        !self.playhead.can_go(Direction::Forward)
    }

    /// Whether only some seats are shown. Nothing may then give the other cards away.
    pub fn hides_seats(&self) -> bool {
        self.shown.hides_any()
    }

    /// Whether the bottom has cards for a player to take.
    pub fn has_bottom(&self) -> bool {
        let setup = self.table().setup();
        setup
            .game()
            .bottom()
            .is_some_and(|bottom| setup.hand_size(bottom) > 0)
    }

    fn is_hidden(&self, hand: usize) -> bool {
        let setup = self.table().setup();
        // A landlord shows the bottom to all before taking it. Other takers do not.
        let is_shown_to_all = self.is_over
            && setup.game().taker() == Taker::Landlord
            && setup
                .landlord()
                .is_some_and(|landlord| landlord.bottom == hand);
        !self.shown.has(hand) && !is_shown_to_all
    }

    /// The step that is being shown, and how far. `None` before the deal and after it.
    pub fn now(&self) -> Option<(&Step, Moment)> {
        let step = self.table().steps().last().filter(|_| !self.is_over());
        step.zip(self.playhead.moment())
    }

    /// `turn` counts the hand's cards from 0.
    fn is_face_down(&self, hand: usize, turn: usize) -> bool {
        let setup = self.table().setup();
        let rules = &setup.game().hands()[hand];
        let waits = matches!(rules.role, Role::Bottom | Role::Hidden) && !self.is_over();
        match rules.face_up {
            _ if self.is_hidden(hand) => true,
            FaceUp::All => waits,
            FaceUp::Last => waits || turn + 1 < setup.hand_size(hand),
            FaceUp::None => true,
        }
    }

    /// A step's card, unless it must not be given away yet.
    fn tile_of(&self, step: &Step) -> Tile {
        let turn = |hand: usize| {
            let mut cards = self.table().received()[hand].iter();
            cards.rposition(|&card| card == step.card).unwrap_or(0)
        };
        match step.hand() {
            Some(hand) if self.is_face_down(hand, turn(hand)) => Tile::Back,
            None if self.hides_seats() => Tile::Back,
            _ => Tile::Card(step.card),
        }
    }

    pub fn toggle_sort(&mut self) {
        let setup = self.table().setup();
        let sort = match (setup.order(), setup.game().own_sort()) {
            (None, _) => self.sorted.unwrap_or_default(),
            (Some(_), Some(_)) => Sort::Dealt,
            (Some(_), None) => Sort::Game,
        };
        self.arrange(sort, setup.options().landlord);
    }

    pub fn set_landlord(&mut self, player: usize) {
        self.arrange(self.table().setup().options().sort, Some(player));
        self.odds = self.odds.renewed(self.table().setup());
    }

    pub fn ask_for_another_card(&mut self) {
        self.playhead.land();
        self.playhead.timeline.ask_for_another_card();
        self.odds = self.odds.renewed(self.table().setup());
    }

    /// Picks the card at this index: next, or when the followed odds next get a card.
    /// Returns whether it can be: a click may be on a card that has just been dealt.
    pub fn choose(&mut self, mut index: usize) -> bool {
        self.playhead.land();
        let table = self.table();
        if let Some(turn) = self.next_turn(table.dealt())
            && table.live().contains(&index)
            && !table.is_dealt(index)
        {
            let card = table.pool()[index];
            self.playhead.skip(|table| table.deal_around(card, turn));
            let table = self.table();
            if table.is_dealt(index) || table.pool()[index] != card {
                index = table.find_live(|live| live == card).unwrap_or(index);
            }
        }
        self.playhead.timeline.choose(index)
    }

    fn arrange(&mut self, sort: Sort, landlord: Option<usize>) {
        // A key for a player that this game lacks does nothing.
        let _ = self.playhead.timeline.arrange(sort, landlord);
        let arranged = self
            .setup
            .with(|options| *options = self.table().setup().options());
        self.setup = arranged.unwrap_or_else(|_| self.setup.clone());
    }
}
