//! Opening each dialog, and acting on its answer.

use super::App;
use crate::condition::example_condition;
use crate::dealing::{DealNumber, MOST_RIFFLES, Seed, Setup, SetupError, Sort};
use crate::game::{BoardMarks, Game};
use crate::i18n::say;
use crate::memory::Request;
use crate::render::span;
use crate::text::{Message, Text, message};
use crate::tui::action::{Direction, Edit, Tab, Topic};
use crate::tui::dialogs::{Choice, Dialog, Form, Help, Picker, TextField};
use crate::tui::host::Existing;

/// The number that card players are often told is enough.
const USUAL_RIFFLES: u8 = 7;

impl App {
    pub(super) fn open(&mut self, topic: Topic) {
        self.playback_mut().settle();
        let language = self.display.language;
        let form = |title, fields| Some(Dialog::Form(Form::new(topic, title, fields)));
        self.dialog = match topic {
            Topic::Help => {
                let help = Help::new(&self.scopes_under_dialog(), |action| self.offers(action));
                Some(Dialog::Help(help))
            }
            Topic::Game => Some(Dialog::Picker(self.game_picker())),
            Topic::Method => Some(Dialog::Picker(Picker::of_dealing(self.setup().options()))),
            Topic::Seed => form(
                Text::TitleSeed,
                vec![
                    match self.hides_seats() {
                        true => TextField::hinted(Text::FieldSeed, say!(language, SeedHidden)),
                        false => TextField::offering(Text::FieldSeed, self.setup().seed()),
                    },
                    TextField::offering(Text::FieldNumber, self.number()),
                ],
            ),
            Topic::Players => {
                let players = self.setup().game().players().count();
                let field = TextField::offering(Text::FieldPlayers, players);
                form(Text::FieldPlayers, vec![field])
            }
            Topic::File => return self.ask_for_name(topic, String::new(), None),
            Topic::Save => return self.ask_for_name(topic, self.usual_file_name(), None),
            Topic::Riffles => {
                // Each time it offers one more, so that a class can step up to enough.
                let next = self
                    .fairness
                    .riffles
                    .map_or(USUAL_RIFFLES, |riffles| riffles + 1);
                let field = TextField::offering(Text::FieldRiffles, next.min(MOST_RIFFLES));
                form(Text::TitleRiffles, vec![field])
            }
            Topic::Condition => {
                let field = match self.condition_text() {
                    Some(text) => TextField::filled(Text::FieldCondition, text.clone()),
                    None => {
                        let example = example_condition(self.setup().game());
                        TextField::hinted(Text::FieldCondition, say!(language, SuchAs, example))
                    }
                };
                form(Text::TitleCondition, vec![field])
            }
            Topic::Question => Some(Dialog::Form(self.question_form())),
            Topic::Index => {
                self.table.playhead.land();
                let Some(choices) = self.table.table().choices() else {
                    self.tell(message!(NoPickToChoose));
                    return;
                };
                let field = TextField::hinted(Text::FieldIndex, span(choices));
                form(Text::TitleIndex, vec![field])
            }
            Topic::Allocate => {
                self.memory.finish_request();
                form(Text::TitleAllocate, self.memory.allocation_fields())
            }
            Topic::Free => {
                self.memory.finish_request();
                let names = self.memory.names();
                let processes: Vec<_> = names.into_iter().map(Choice::Process).collect();
                if processes.is_empty() {
                    self.tell(message!(NoProcesses));
                    return;
                }
                let picker = Picker::new(Text::TitleFree, processes, Vec::new());
                Some(Dialog::Picker(picker))
            }
            Topic::Address => {
                self.memory.finish_request();
                let Some(fields) = self.memory.address_fields() else {
                    self.tell(message!(NoProcesses));
                    return;
                };
                form(Text::TitleAddress, fields)
            }
        };
    }

    /// The index typed so far, for the pool to point at.
    pub fn index_being_chosen(&self) -> Option<usize> {
        match &self.dialog {
            Some(Dialog::Form(form)) if form.topic == Topic::Index => self.typed_index(form).ok(),
            _ => None,
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let room = self.body();
        match (&mut self.dialog, edit) {
            (Some(Dialog::Help(help)), Edit::Move(side)) => help.scroll(side, room, self.display),
            (Some(Dialog::Picker(picker)), _) => picker.edit(edit),
            (Some(Dialog::Form(form)), _) => form.edit(edit),
            (Some(Dialog::Help(_)) | None, _) => {}
        }
    }

    pub(super) fn take_row(&mut self, row: usize) {
        match &mut self.dialog {
            Some(Dialog::Form(form)) => form.focus = row.min(form.fields.len() - 1),
            Some(Dialog::Picker(picker)) => {
                if let Some(choice) = picker.choices.get(row).cloned() {
                    self.dialog = None;
                    self.take(choice);
                }
            }
            Some(Dialog::Help(_)) | None => {}
        }
    }

    pub(super) fn confirm(&mut self) {
        if let Some(Dialog::Picker(picker)) = &self.dialog {
            self.take_row(picker.cursor);
            return;
        }
        let Some(Dialog::Form(mut form)) = self.dialog.take() else {
            return;
        };
        let language = self.display.language;
        let answer = match form.topic {
            Topic::Seed => self.take_seed(&form),
            Topic::Players => self.take_players(&form),
            Topic::File => form.fields[0]
                .file_name()
                .map(|name| self.start_opening(name)),
            Topic::Save => form.fields[0]
                .file_name()
                .map(|name| self.save(name, Existing::Keep)),
            Topic::Riffles => self.take_riffles(&form),
            Topic::Condition => self.take_condition(&form),
            Topic::Question => self.take_question(&form),
            Topic::Index => self.typed_index(&form).map(|index| self.choose(index)),
            Topic::Allocate => self.memory.allocate(&form),
            Topic::Address => self
                .memory
                .look_up(&form, language)
                .map(|told| self.tell(told)),
            Topic::Help | Topic::Game | Topic::Method | Topic::Free => Ok(()),
        };
        if let Err(error) = answer {
            form.error = Some(language.message(&error));
            self.dialog = Some(Dialog::Form(form));
        }
    }

    fn game_picker(&self) -> Picker {
        let own = Some(self.launch.setup.game()).filter(|game| game.source().is_none());
        let games = Game::all_built_in_of_any_deck().iter().chain(own).cloned();
        let game = self.setup().game();
        let mut choices: Vec<Choice> = games.map(Choice::Game).collect();
        choices.push(Choice::File);
        if self.boards.is_some() {
            return Picker::new(Text::TitleGame, choices, vec![Choice::File]);
        }
        let players = Choice::Players(game.players().count());
        choices.extend(game.allowed_players().map(|_| players));
        let in_use = Choice::Game(game.as_built_in().unwrap_or_else(|| game.clone()));
        Picker::new(Text::TitleGame, choices, vec![in_use])
    }

    pub(super) fn take(&mut self, choice: Choice) {
        let mut game = self.setup().game().clone();
        let mut options = self.setup().options();
        match choice {
            Choice::Game(chosen) => {
                // These were meant for the game before.
                options.cards = None;
                options.landlord = None;
                options.sort = Sort::Game;
                game = chosen;
            }
            Choice::Players(_) => return self.open(Topic::Players),
            Choice::File => return self.open(Topic::File),
            Choice::OtherName(name) => return self.ask_for_name(Topic::Save, name, None),
            Choice::Replace(name) => return self.save(name, Existing::Replace),
            Choice::Method(method) => {
                options.method = method;
                self.fairness.riffles = None;
            }
            Choice::Generator(generator) => options.generator = generator,
            Choice::Pattern(pattern) => options.pattern = pattern,
            Choice::Process(name) => {
                self.memory.request(Request::Free { name });
                return;
            }
        }
        // Given cards, a condition and a script's board belong to their game.
        let is_same_game = &game == self.setup().game();
        if !is_same_game {
            self.filter = None;
            self.table.marks = BoardMarks::default();
        }
        let old = self.setup().clone();
        let setup_with = |seed| match is_same_game {
            true => old.with_seed(seed, options),
            false => Setup::new(game.clone(), seed, options),
        };
        let mut setup = setup_with(old.seed().clone());
        if matches!(setup, Err(SetupError::SeedNotANumber { .. })) {
            self.tell(message!(SeedFromClock));
            setup = setup_with((self.launch.host.seed_for_c)());
        }
        if let Ok(setup) = setup {
            self.redeal(&setup, self.number());
            if self.boards.take().is_some() {
                self.tab = Tab::Table;
            }
            self.start_search(self.number(), Direction::Forward);
        }
    }

    fn take_players(&mut self, form: &Form) -> Result<(), Message> {
        let game = self.setup().game();
        let (fewest, most) = game.allowed_players().unwrap_or(0..=0).into_inner();
        let players = form.fields[0].number(fewest as u64..=most as u64)?;
        let game = game.with_players(players as usize)?;
        self.take(Choice::Game(game));
        Ok(())
    }

    fn take_riffles(&mut self, form: &Form) -> Result<(), Message> {
        let riffles = form.fields[0].number(0..=MOST_RIFFLES.into())? as u8;
        self.fairness.riffles = Some(riffles).filter(|&riffles| riffles > 0);
        self.fairness.restart(&self.setup().clone(), self.number());
        Ok(())
    }

    fn take_seed(&mut self, form: &Form) -> Result<(), Message> {
        let options = self.setup().options();
        let seed = &form.fields[0];
        let number = &form.fields[1];
        let seed = if self.hides_seats() && seed.value().is_empty() {
            self.setup().seed().clone()
        } else if options.generator.replays_c() {
            Seed::from(seed.number(0..=u32::MAX.into())? as u32)
        } else {
            Seed::new(seed.value()).map_err(|_| message!(NeedsSeed))?
        };
        // A new seed starts at its first deal.
        let is_new_series = !number.is_edited && seed != *self.setup().seed();
        let number = if is_new_series {
            None
        } else {
            DealNumber::new(number.number(1..=u64::MAX)?)
        };
        let setup = self.setup().with_seed(seed, options)?;
        self.redeal(&setup, number.unwrap_or(DealNumber::FIRST));
        self.start_search(self.number(), Direction::Forward);
        Ok(())
    }

    fn typed_index(&self, form: &Form) -> Result<usize, Message> {
        let choices = self.table.table().choices().unwrap_or(0..1);
        let allowed = choices.start as u64..=choices.end as u64 - 1;
        Ok(form.fields[0].number(allowed)? as usize)
    }
}
