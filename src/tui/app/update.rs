//! From input to action, and what each action does.

use super::{App, Panel};
use crate::cli::Theme;
use crate::dealing::DealNumber;
use crate::i18n::{Language, Text, say};
use crate::tui::action::{Action, Screen, Topic, Transport};
use crate::tui::dialogs::Dialog;
use crate::tui::input::{Direction, Input};
use crate::tui::keys;
use crate::tui::paint::Canvas;
use crate::tui::screens::memory::MemoryScreen;

/// What only the event loop can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Redraw,
    Suspend,
    Quit,
}

impl App {
    /// `shown` is the frame that the user was looking at.
    pub fn handle(&mut self, input: Input, shown: &Canvas) -> Flow {
        let action = match (input, &mut self.dialog) {
            (Input::Key(key), _) if keys::system_action(key).is_some() => keys::system_action(key),
            (Input::Key(key), Some(dialog)) => dialog.press(key, self.screen),
            (Input::Key(key), None) => keys::action(self.screen, key),
            (Input::Click(place), _) => shown.action_at(place),
            (Input::Wheel(direction), None) => Some(Action::Transport(Transport::Step(direction))),
            (Input::Wheel(direction), Some(dialog)) => {
                dialog.scroll(direction, self.screen);
                None
            }
            (Input::Paste(text), Some(Dialog::Form(form))) => {
                form.paste(&text);
                None
            }
            (Input::Paste(_), _) => None,
        };
        action.map_or(Flow::Continue, |action| self.update(action))
    }

    pub fn update(&mut self, action: Action) -> Flow {
        (self.notice, self.memory.looked_up) = (None, None);
        if matches!(self.dialog, Some(Dialog::Help { .. })) {
            match action {
                Action::NextLanguage | Action::NextTheme | Action::Nothing | Action::Close => {}
                Action::Open(Topic::Help) => return self.update(Action::Close),
                // The help is for reading a key and pressing it.
                _ => self.dialog = None,
            }
        }
        match action {
            Action::Transport(transport) => self.player_mut().control(transport),
            Action::Speed(direction) => self.speed = self.speed.changed(direction),
            Action::Deal(direction) => self.turn_deal(direction),
            Action::ToggleSort => match &mut self.boards {
                Some(boards) => boards.toggle_sort(),
                None => self.table.toggle_sort(),
            },
            Action::ToggleCode => {
                self.panel = if self.panel == Panel::Code {
                    Panel::Hands
                } else {
                    Panel::Code
                }
            }
            Action::Landlord(player) => self.make_landlord(player),
            Action::Choose(index) => self.table.choose(index),
            Action::ForgetChoices => self.forget_choices(),
            Action::NextDeckSize => self.fairness.next_deck_size(self.table.table().setup()),
            Action::Workload => self.memory.run_workload(),
            Action::Example => {
                self.memory = MemoryScreen::new(self.setup(), self.number(), self.motion)
            }
            Action::NextLanguage => {
                self.look.language = Direction::On.beside(self.look.language, Language::ALL)
            }
            Action::NextTheme => self.next_theme(),
            Action::Tab(direction) => self.show(direction.beside(self.screen, Screen::TABS)),
            Action::Show(screen) => self.show(screen),
            Action::Open(topic) => self.open(topic),
            Action::Row(row) => self.take_row(row),
            Action::Confirm => self.confirm(),
            Action::Close if self.dialog.is_some() => self.dialog = None,
            Action::Close => self.panel = Panel::Hands,
            Action::Nothing => {}
            Action::Redraw => return Flow::Redraw,
            Action::Suspend => return Flow::Suspend,
            Action::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    fn turn_deal(&mut self, direction: Direction) {
        let number = self.number();
        let turned = match direction {
            Direction::Back => DealNumber::new(number.get() - 1),
            Direction::On => number.checked_add(1),
        };
        match turned {
            Some(number) => self.redeal(&self.setup().clone(), number),
            None => self.notice = Some(say!(self.look.language, NoDealThere, number = number)),
        }
    }

    fn make_landlord(&mut self, player: usize) {
        if self.setup().game().bottom().is_none() {
            return;
        }
        if self.table.table().is_finished() {
            self.table.playhead.land();
            self.table.set_landlord(player);
        } else {
            self.tell(Text::LandlordTooSoon);
        }
    }

    fn forget_choices(&mut self) {
        if self.table.table().is_altered() {
            self.redeal(&self.setup().clone(), self.number());
        }
    }

    fn next_theme(&mut self) {
        self.look.theme = Direction::On.beside(self.look.theme, Theme::ALL);
        self.notice = Some(say!(
            self.look.language,
            ThemeNow,
            theme = self.look.theme.name()
        ));
    }
}
