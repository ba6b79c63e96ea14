//! The arguments that say which cards go to which hands. Reading a file needs these too.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::help::help;
use super::values::{InvalidValue, choice, whole_number};
use crate::cli::io::small_file::{self, GameText};
use crate::cli::io::{Failure, console, refuse};
use crate::dealing::Pattern;
use crate::game::{DeckList, Game, GameChanges, GameError};
use crate::i18n::{Language, is_name_of};
use crate::render::{DisplayOptions, GameSource};
use crate::text::{Explain, Message, Text, message, printable};

/// For a list that comes without a file's name.
const USUAL_NAME: &str = "my deck";

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct DeckArgs {
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "deck", help = help(Text::OptionGame))]
    pub game: Option<PathBuf>,
    #[command(flatten)]
    pub own: OwnDeckArgs,
    #[arg(long, value_name = "N", conflicts_with_all = ["deck", "hand"], allow_negative_numbers = true, value_parser = whole_number, help = help(Text::OptionPlayers))]
    pub players: Option<usize>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole_number, help = help(Text::OptionCards))]
    pub cards: Option<usize>,
    #[arg(long, value_parser = choice(Pattern::ALL, Pattern::name), help = help(Text::OptionPattern))]
    pub pattern: Option<Pattern>,
}

/// Those that `games` takes too.
#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct OwnDeckArgs {
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help = help(Text::OptionDeck))]
    pub deck: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = hand_sizes, help = help(Text::OptionHand))]
    pub hand: Option<RangeInclusive<usize>>,
    #[arg(long, value_name = "TAG=CARDS", help = help(Text::OptionTag))]
    pub tag: Vec<String>,
}

/// `7`, or `7..12` with both its ends.
fn hand_sizes(text: &str) -> Result<RangeInclusive<usize>, InvalidValue> {
    let ends = ["..=", "..", "-"]
        .iter()
        .find_map(|sign| text.split_once(sign));
    let (first, last) = ends.unwrap_or((text, text));
    match (whole_number(first), whole_number(last)) {
        (Ok(first), Ok(last)) if (1..=last).contains(&first) => Ok(first..=last),
        _ => Err(InvalidValue(message!(GiveHandSizes))),
    }
}

#[derive(Default)]
pub struct ChosenGame {
    pub game: Game,
    /// The file and the changes from which a seal makes the game again. A list is stored as the game
    /// that results, so that no seal depends on how one is read.
    pub file: Option<String>,
    pub changes: GameChanges,
    /// If it comes from a list: what there is to say of its reading.
    pub list_notes: Option<Vec<Message>>,
}

/// A path that `--game` takes for a file's, whatever the file is called.
pub fn as_game_file(path: &Path) -> PathBuf {
    match built_in_game(&path.to_string_lossy()) {
        Ok(_) => Path::new(".").join(path),
        Err(_) => path.to_owned(),
    }
}

impl DeckArgs {
    /// What the command that brings a deal back must say of its game.
    pub fn source(&self) -> GameSource {
        GameSource {
            file: self.game.clone(),
            list: self.own.deck.clone(),
            tags: self.own.tag.clone(),
        }
    }

    /// `None` if no option speaks of the game. `--players` or `--hand` alone means the default one.
    /// It tells how a list was read.
    pub fn load(&self, display: DisplayOptions) -> Result<Option<ChosenGame>, Failure> {
        let mut chosen = ChosenGame::default();
        if let Some(path) = &self.game {
            chosen = game_named(path, display.language)?;
        } else if let Some(text) = &self.own.deck {
            let list = DeckList::typed(text).map_err(|error| error_in("--deck", &error))?;
            chosen.game = list.game(USUAL_NAME);
            chosen.list_notes = Some(list.notes());
        } else if self.own == OwnDeckArgs::default() && self.players.is_none() {
            return Ok(None);
        }
        chosen.changes = self.changes()?;
        chosen.game = chosen.changes.applied_to(chosen.game)?;
        if let Some(players) = self.players {
            chosen.game = chosen.game.with_players(players)?;
        }
        if let Some(notes) = &chosen.list_notes {
            let cards = chosen.game.deck().len();
            let size = match chosen.changes.hand {
                Some(_) => message!(ListSize, cards),
                None => message!(ListRead, cards, hand = chosen.game.route().len()),
            };
            for note in notes.iter().chain([&size]) {
                console::note(display, &display.language.message(note));
            }
            chosen.file = Some(chosen.game.file_of_list());
            chosen.changes = GameChanges::default();
        }
        Ok(Some(chosen))
    }

    fn changes(&self) -> Result<GameChanges, Failure> {
        let hand = match &self.own.hand {
            Some(sizes) if sizes.start() < sizes.end() => return Err(refuse!(HandSizesNeedOdds)),
            sizes => sizes.as_ref().map(|sizes| *sizes.start()),
        };
        if let (Some(hand), Some(cards)) = (hand, self.cards)
            && hand > cards
        {
            return Err(refuse!(HandSizeOutOfRange, hand, cards));
        }
        let tags = self.own.tag.clone();
        Ok(GameChanges { hand, tags })
    }
}

/// A built-in game, or else that of a game file or a deck list.
fn game_named(path: &Path, language: Language) -> Result<ChosenGame, Failure> {
    let mut chosen = ChosenGame::default();
    let name = path.to_string_lossy();
    let unknown = match built_in_game(&name) {
        Ok(game) => return Ok(ChosenGame { game, ..chosen }),
        Err(unknown) => unknown,
    };
    let text = small_file::read_game(path, language).map_err(|error| {
        if error == message!(IoNotFound) {
            refuse!(OrGameFile, error = unknown.message())
        } else {
            small_file::unreadable(path, error)
        }
    })?;
    let in_file = |error| error_in(&name, &error);
    match text {
        GameText::Rules(text) => {
            chosen.game = Game::from_toml_of_any_deck(&text).map_err(in_file)?;
            chosen.file = Some(text);
        }
        GameText::List(text, encoding_note) => {
            let list = DeckList::read(&text).map_err(in_file)?;
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let has_stem = path.is_file() && !stem.trim().is_empty();
            chosen.game = list.game(if has_stem { &stem } else { USUAL_NAME });
            chosen.list_notes = Some(encoding_note.into_iter().chain(list.notes()).collect());
        }
    }
    Ok(chosen)
}

fn error_in(name: &str, error: &GameError) -> Failure {
    refuse!(ErrorIn, name = printable(name), error = error.message())
}

/// By its name in any language.
pub fn built_in_game(name: &str) -> Result<Game, GameError> {
    let mut games = Game::all_built_in_of_any_deck().iter();
    let shown = games.find(|game| is_name_of(name, game.name()));
    shown
        .cloned()
        .map_or_else(|| Game::built_in_of_any_deck(name), Ok)
}
