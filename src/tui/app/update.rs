//! From event to action, and what each action does.

use ratatui::layout::Position;
use terminput::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind, ScrollDirection};

use super::App;
use crate::dealing::DealNumber;
use crate::i18n::Language;
use crate::render::Theme;
use crate::text::message;
use crate::tui::StepSize;
use crate::tui::action::{Action, Control, Direction, Edit, Hotspots, Tab};
use crate::tui::dialogs::Dialog;
use crate::tui::keys::{self, Scope};
use crate::tui::screens::memory::MemoryScreen;
use crate::tui::screens::table::CodePane;

/// Decks that a class can follow card by card.
const SMALL_DECKS: [usize; 5] = [3, 4, 6, 8, 13];

/// What only the event loop can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Flow {
    Continue,
    /// This text, to the clipboard.
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

impl App {
    /// `hotspots` are those of the frame that the user was looking at.
    pub fn handle(&mut self, event: Event, hotspots: &Hotspots) -> Flow {
        if matches!(&event, Event::Key(key) if key.kind != KeyEventKind::Release) {
            self.glide = None;
        }
        let action = match event {
            Event::Key(key) => keys::first_action(&self.scopes(), key),
            Event::Mouse(mouse) => self.mouse_action(mouse, hotspots),
            Event::Paste(text) => {
                if let Some(Dialog::Form(form)) = &mut self.dialog {
                    form.paste(&text);
                }
                None
            }
            Event::FocusGained | Event::FocusLost | Event::Resize { .. } => None,
        };
        let mut flow = Flow::Continue;
        match action {
            Some(Action::ToggleSort) if !self.offers(Action::ToggleSort) => {
                self.tell(message!(StaysAsDealt))
            }
            Some(action) if !self.offers(action) => {}
            Some(action) if self.would_give_away(action) => self.tell(message!(WouldGiveAway)),
            Some(action) if self.rearranges(action) => {
                flow = self.gliding(|app| app.update(action))
            }
            Some(action) => flow = self.update(action),
            None => {}
        }
        self.fold_if_due();
        flow
    }

    /// Whether the action may put cards elsewhere, other than by a step, which has its own motion.
    fn rearranges(&self, action: Action) -> bool {
        match action {
            Action::Control(Control::PlayOrPause) => self.plays_on_to_next_deal(),
            // Another deal of a file has nothing to do with the one before.
            Action::Control(Control::Jump(_)) => self.screen_scope() == Scope::Table,
            Action::Deal(_) | Action::ForgetChoices | Action::Landlord(_) | Action::Slide(_) => {
                true
            }
            Action::ToggleSort | Action::ToggleSeats | Action::ToggleCode | Action::AnotherCard => {
                true
            }
            _ => false,
        }
    }

    fn mouse_action(&self, mouse: MouseEvent, hotspots: &Hotspots) -> Option<Action> {
        let direction = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                return hotspots.action_at(Position::new(mouse.column, mouse.row));
            }
            MouseEventKind::Scroll(ScrollDirection::Up) => Direction::Back,
            MouseEventKind::Scroll(ScrollDirection::Down) => Direction::Forward,
            _ => return None,
        };
        Some(match self.dialog {
            Some(_) => Action::Edit(Edit::Move(direction)),
            None if self.slide.is_some() => Action::Slide(direction),
            None => Action::Control(Control::Step(direction)),
        })
    }

    fn update(&mut self, action: Action) -> Flow {
        self.notice = None;
        self.glide = None;
        // Its result would otherwise break in on whatever this key begins.
        self.opening = None;
        self.memory.looked_up = None;
        let keeps_help = matches!(
            action,
            Action::NextLanguage
                | Action::NextTheme
                | Action::Edit(_)
                | Action::Nothing
                | Action::Close
        );
        if matches!(self.dialog, Some(Dialog::Help(_))) && !keeps_help {
            self.dialog = None;
        }
        match action {
            Action::Control(Control::PlayOrPause) if self.plays_on_to_next_deal() => {
                self.play_next_deal()
            }
            Action::Control(control) => self.control(control),
            Action::Slide(_) | Action::Chapter(_) => {
                if let Some(slide) = self.slide_after(action) {
                    self.show_slide(slide);
                }
            }
            Action::Speed(direction) => self.speed = self.speed_after(direction),
            Action::Deal(direction) => self.turn_deal(direction),
            Action::ToggleSort => match &mut self.boards {
                Some(boards) => boards.toggle_sort(),
                None => self.table.toggle_sort(),
            },
            Action::ToggleSeats => self.toggle_seats(),
            Action::Copy => return self.copy_command(),
            Action::ToggleCode => self.table.toggle_code(self.body()),
            Action::Follow(direction) => self.table.follow(direction),
            Action::ToggleStepSize => self.toggle_step_size(),
            Action::Landlord(player) => self.make_landlord(player),
            Action::AnotherCard => self.draw_another_card(),
            Action::Choose(index) => self.choose(index),
            Action::ForgetChoices => self.forget_choices(),
            Action::NextDeckSize if self.screen_scope() == Scope::Table => self.next_deck_size(),
            Action::NextDeckSize => self.fairness.next_deck_size(&self.table.setup),
            Action::Workload => self.memory.run_workload(),
            Action::Example => {
                self.memory = MemoryScreen::new(self.setup(), self.number(), self.launch.motion)
            }
            Action::NextLanguage => {
                self.display.language =
                    Direction::Forward.beside(self.display.language, Language::ALL);
            }
            Action::NextTheme => self.next_theme(),
            Action::NextTab(direction) => self.show(direction.beside(self.tab, self.tabs())),
            Action::Show(tab) => self.show(tab),
            Action::Open(topic) => self.open(topic),
            Action::Edit(edit) => self.edit(edit),
            Action::Row(row) => self.take_row(row),
            Action::Confirm => self.confirm(),
            Action::Close if self.dialog.is_some() => self.dialog = None,
            Action::Close if self.search.is_some() => self.stop_search(),
            Action::Close => self.table.code_pane = CodePane::AsRoomAllows,
            Action::Nothing => {}
            Action::Redraw => return Flow::Redraw,
            Action::Suspend => return Flow::Suspend,
            Action::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    pub(super) fn choose(&mut self, index: usize) {
        if self.gliding(|app| app.table.choose(index)) {
            self.control(Control::Step(Direction::Forward));
        }
    }

    fn control(&mut self, control: Control) {
        let has_phases = matches!(self.screen_scope(), Scope::Table | Scope::Memory);
        let control = match control {
            Control::Step(direction) if has_phases && self.step_size == StepSize::Phase => {
                Control::Phase(direction)
            }
            _ => control,
        };
        let turns_file =
            self.screen_scope() == Scope::Boards && self.has_effect(Action::Control(control));
        self.playback_mut().control(control);
        if turns_file {
            self.hide_new_deal();
        }
    }

    fn show(&mut self, tab: Tab) {
        self.playback_mut().settle();
        self.tab = tab;
    }

    /// Under a condition the next deal must be found first, and then waits for a key.
    fn play_next_deal(&mut self) {
        self.turn_deal(Direction::Forward);
        if self.filter.is_none() {
            self.notice = None;
            self.control(Control::PlayOrPause);
        }
    }

    fn turn_deal(&mut self, direction: Direction) {
        let number = self.number();
        let (turned, at_end) = match direction {
            Direction::Back => (DealNumber::new(number.get() - 1), message!(FirstDeal)),
            Direction::Forward => (number.checked_add(1), message!(LastDeal)),
        };
        let Some(turned) = turned else {
            self.tell(at_end);
            return;
        };
        if self.filter.is_some() {
            self.start_search(turned, direction);
            return;
        }
        self.redeal(&self.setup().clone(), turned);
        if matches!(self.tab, Tab::Table | Tab::Race) {
            self.tell(message!(Reshuffled, number = turned));
        }
    }

    /// A size that the given cards do not fit is passed over.
    fn next_deck_size(&mut self) {
        let whole = self.setup().game().deck().len();
        let present = self.setup().deck().len() % whole;
        let is_larger = |size: &usize| (present + 1..whole).contains(size);
        let larger = SMALL_DECKS.into_iter().filter(is_larger).map(Some);
        let cut_to = |cards| self.setup().with(|options| options.cards = cards).ok();
        if let Some(setup) = larger.chain([None]).find_map(cut_to) {
            self.redeal(&setup, self.number());
            self.tell(message!(DeckSizeNow, cards = setup.deck().len()));
            self.start_search(self.number(), Direction::Forward);
        }
    }

    fn toggle_step_size(&mut self) {
        self.step_size = Direction::Forward.beside(self.step_size, StepSize::ALL);
        self.tell(match self.step_size {
            StepSize::Card => message!(StepByCard),
            StepSize::Phase => message!(StepByPhase),
        });
    }

    fn make_landlord(&mut self, player: usize) {
        if self.table.table().is_finished() {
            self.table.playhead.land();
            self.table.set_landlord(player);
        } else {
            let taker = self.display.language.taker(self.setup().game());
            self.tell(message!(LandlordTooSoon, taker));
        }
    }

    fn draw_another_card(&mut self) {
        self.table.ask_for_another_card();
        if !self.playback().is_playing() {
            self.control(Control::PlayOrPause);
        }
    }

    fn forget_choices(&mut self) {
        if self.table.table().is_altered() {
            self.show_deal(self.number(), self.drawn.clone());
        }
    }

    fn next_theme(&mut self) {
        self.display.theme = Direction::Forward.beside(self.display.theme, Theme::ALL);
        let theme = self.display.theme.name();
        self.tell(message!(ThemeNow, theme));
    }
}
