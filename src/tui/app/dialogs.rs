//! Opening each dialog, and acting on its answer.

use super::App;
use crate::dealing::{DealNumber, Options, Seed, Setup, SetupError, Sort};
use crate::game::{BoardMarks, Game};
use crate::memory::Request;
use crate::render::span;
use crate::text::Text;
use crate::tui::action::{Direction, Topic};
use crate::tui::dialogs::{Choice, Dialog, Field, Form, Help, Picker};

impl App {
    pub(super) fn open(&mut self, topic: Topic) {
        self.playback_mut().settle();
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
                    Field::offering(Text::FieldSeed, self.setup().seed()),
                    Field::offering(Text::FieldNumber, self.number()),
                ],
            ),
            Topic::Players => form(
                Text::FieldPlayers,
                vec![Field::offering(
                    Text::FieldPlayers,
                    self.setup().game().players().count(),
                )],
            ),
            Topic::Condition => {
                let text = self.filter.as_ref().and_then(|filter| filter.text.clone());
                let field = Field::filled(Text::FieldCondition, text.unwrap_or_default());
                form(Text::TitleCondition, vec![field])
            }
            Topic::Index => {
                self.table.playhead.land();
                let Some(choices) = self.table.table().choices() else {
                    self.tell(Text::NoPickToChoose);
                    return;
                };
                form(
                    Text::TitleIndex,
                    vec![Field::hinted(Text::FieldIndex, span(choices))],
                )
            }
            Topic::Allocate => {
                self.memory.finish_request();
                form(Text::TitleAllocate, self.memory.allocation_fields())
            }
            Topic::Free => {
                self.memory.finish_request();
                let processes: Vec<_> = self
                    .memory
                    .names()
                    .into_iter()
                    .map(Choice::Process)
                    .collect();
                if processes.is_empty() {
                    self.tell(Text::NoProcesses);
                    return;
                }
                Some(Dialog::Picker(Picker::new(
                    Text::TitleFree,
                    processes,
                    Vec::new(),
                )))
            }
            Topic::Address => {
                self.memory.finish_request();
                let Some(fields) = self.memory.address_fields() else {
                    self.tell(Text::NoProcesses);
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

    pub(super) fn take_row(&mut self, row: usize) {
        match &mut self.dialog {
            Some(Dialog::Form(form)) => form.focus = row.min(form.fields.len() - 1),
            Some(Dialog::Picker(picker)) => {
                if let Some(choice) = picker.choice(row).cloned() {
                    self.dialog = None;
                    self.take(choice);
                }
            }
            Some(Dialog::Help(_)) | None => {}
        }
    }

    pub(super) fn confirm(&mut self) {
        if let Some(Dialog::Picker(picker)) = &self.dialog {
            self.take_row(picker.cursor());
            return;
        }
        let Some(Dialog::Form(mut form)) = self.dialog.take() else {
            return;
        };
        let answer = match form.topic {
            Topic::Seed => self.take_seed(&form),
            Topic::Players => self.take_players(&form),
            Topic::Condition => self.take_condition(form.fields[0].value()),
            Topic::Index => self.typed_index(&form).map(|index| self.choose(index)),
            Topic::Allocate => self.memory.allocate(&form, self.display.language),
            Topic::Address => self
                .memory
                .look_up(&form, self.display.language)
                .map(|told| self.notice = Some(told)),
            Topic::Help | Topic::Game | Topic::Method | Topic::Free => Ok(()),
        };
        if let Err(error) = answer {
            form.error = Some(error);
            self.dialog = Some(Dialog::Form(form));
        }
    }

    fn game_picker(&self) -> Picker {
        let own = Some(self.first_setup.game()).filter(|game| game.source().is_none());
        let games = Game::all_built_in()
            .iter()
            .chain(own)
            .cloned()
            .map(Choice::Game);
        let game = self.setup().game();
        let players = game
            .allowed_players()
            .map(|_| Choice::Players(game.players().count()));
        Picker::new(
            Text::TitleGame,
            games.chain(players).collect(),
            vec![Choice::Game(
                game.as_built_in().unwrap_or_else(|| game.clone()),
            )],
        )
    }

    fn take(&mut self, choice: Choice) {
        let mut game = self.setup().game().clone();
        let mut options = self.setup().options();
        match choice {
            Choice::Game(chosen) => {
                // These were meant for the game before.
                options = Options {
                    cards: None,
                    landlord: None,
                    sort: Sort::Game,
                    ..options
                };
                game = chosen;
            }
            Choice::Players(_) => return self.open(Topic::Players),
            Choice::Method(method) => options.method = method,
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
            self.marks = BoardMarks::default();
        }
        let old = self.setup().clone();
        let setup_with = |seed| match is_same_game {
            true => old.with_seed(seed, options),
            false => Setup::new(game.clone(), seed, options),
        };
        let mut setup = setup_with(old.seed().clone());
        if matches!(setup, Err(SetupError::SeedNotANumber { .. })) {
            self.tell(Text::SeedFromClock);
            setup = setup_with((self.seed_for_c)());
        }
        if let Ok(setup) = setup {
            self.redeal(&setup, self.number());
            self.start_search(self.number(), Direction::Forward);
        }
    }

    fn take_players(&mut self, form: &Form) -> Result<(), String> {
        let language = self.display.language;
        let game = self.setup().game();
        let (fewest, most) = game
            .allowed_players()
            .map_or((0, 0), |allowed| allowed.into_inner());
        let players = form.fields[0].number(fewest as u64..=most as u64, language)?;
        let game = game
            .with_players(players as usize)
            .map_err(|error| language.message(&error.into()))?;
        self.take(Choice::Game(game));
        Ok(())
    }

    fn take_seed(&mut self, form: &Form) -> Result<(), String> {
        let language = self.display.language;
        let options = self.setup().options();
        let seed = &form.fields[0];
        let number = &form.fields[1];
        let seed = if options.generator.replays_c() {
            Seed::from(seed.number(0..=u32::MAX.into(), language)? as u32)
        } else {
            Seed::new(seed.value()).map_err(|_| language.text(Text::NeedsSeed))?
        };
        // A new seed starts at its first deal.
        let is_new_series = !number.is_edited() && seed != *self.setup().seed();
        let number = if is_new_series {
            None
        } else {
            DealNumber::new(number.number(1..=u64::MAX, language)?)
        };
        let setup = self
            .setup()
            .with_seed(seed, options)
            .map_err(|error| language.message(&error.into()))?;
        self.redeal(&setup, number.unwrap_or(DealNumber::FIRST));
        self.start_search(self.number(), Direction::Forward);
        Ok(())
    }

    fn typed_index(&self, form: &Form) -> Result<usize, String> {
        let choices = self.table.table().choices().unwrap_or(0..1);
        Ok(form.fields[0].number(
            choices.start as u64..=choices.end as u64 - 1,
            self.display.language,
        )? as usize)
    }
}
