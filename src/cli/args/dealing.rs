//! The arguments that name a deal, which mean the same in every command.

use std::path::{Path, PathBuf};

use super::filter::Filter;
use super::help::help;
use super::values::{choice, deal_number, parsed, whole_number};
use crate::cards::Card;
use crate::cli::io::{Failure, console, refuse, small_file};
use crate::condition::Script;
use crate::dealing::{DealNumber, Generator, Method, Options, Pattern, Seed, Setup, Sort};
use crate::game::{Game, GameError};
use crate::i18n::{is_name_of, say};
use crate::render::DisplayOptions;
use crate::run::given_cards;
use crate::terminal::seed_from_clock;
use crate::text::{Message, Text, message};

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = help(Text::HeadingDeal))]
pub struct DealingArgs {
    #[command(flatten)]
    pub deck: DeckArgs,
    #[command(flatten)]
    pub picks: PickArgs,
    #[arg(long, value_name = "HAND=CARDS", help = help(Text::OptionGive))]
    pub give: Vec<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_number, help = help(Text::OptionNumber))]
    pub number: Option<DealNumber>,
    #[arg(long, value_parser = choice(Method::ALL, Method::name).or(method_named), help = help(Text::OptionMethod))]
    pub method: Option<Method>,
    #[arg(long, value_parser = choice(Sort::ALL, Sort::name), help = help(Text::OptionSort))]
    pub sort: Option<Sort>,
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = whole_number, help = help(Text::OptionLandlord))]
    pub landlord: Option<usize>,
}

/// Which cards go to which hands. Reading a file needs these too.
#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct DeckArgs {
    #[arg(long, value_name = "NAME|FILE", help_heading = None, display_order = 0, help = help(Text::OptionGame))]
    pub game: Option<PathBuf>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole_number, help = help(Text::OptionPlayers))]
    pub players: Option<usize>,
    /// The game itself, once it has been read.
    #[arg(skip)]
    pub loaded: Option<Game>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole_number, help = help(Text::OptionCards))]
    pub cards: Option<usize>,
    #[arg(long, value_parser = choice(Pattern::ALL, Pattern::name), help = help(Text::OptionPattern))]
    pub pattern: Option<Pattern>,
}

/// Where picks come from.
#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct PickArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = parsed::<Seed>, help_heading = None, display_order = 0, help = help(Text::OptionSeed))]
    pub seed: Option<Seed>,
    #[arg(long, value_parser = choice(Generator::ALL, Generator::name), help = help(Text::OptionRng))]
    pub rng: Option<Generator>,
}

impl PickArgs {
    pub fn generator(&self) -> Generator {
        self.rng.unwrap_or_default()
    }

    pub fn seed_or_fresh(&self) -> Result<Seed, Failure> {
        match &self.seed {
            Some(seed) => Ok(seed.clone()),
            None if self.generator().replays_c() => Ok(seed_from_clock()),
            None => Ok(Seed::fresh()?),
        }
    }

    /// Tells a seed that the user did not give, and warns of a C generator.
    pub fn announce(&self, seed: &Seed, display: DisplayOptions) {
        let language = display.language;
        let generator = self.generator();
        match self.seed {
            Some(_) => {}
            None if generator.replays_c() => {
                console::note(display, &say!(language, ClockSeed, seed))
            }
            None => console::note(display, &say!(language, FreshSeed, seed)),
        }
        if generator.replays_c() {
            console::note(
                display,
                &say!(language, WarnCGenerator, generator = generator.name()),
            );
        }
    }
}

impl DealingArgs {
    pub fn first_number(&self) -> DealNumber {
        self.number.unwrap_or(DealNumber::FIRST)
    }

    pub fn setup(&self) -> Result<Setup, Failure> {
        Ok(self.setup_for(&Filter::default())?.0)
    }

    /// Only the cards that are left to chance can be tested for bias.
    pub fn pool_setup(&self) -> Result<Setup, Failure> {
        let setup = self.setup()?;
        if setup.route().is_empty() {
            return Err(refuse!(AllCardsGiven));
        }
        Ok(setup.of_pool())
    }

    /// A script deals bridge, and may give cards. What the command line says wins over it.
    pub fn setup_for(&self, filter: &Filter) -> Result<(Setup, Option<Script>), Failure> {
        let game = match self.deck.game()? {
            Some(game) => game,
            None if filter.script.is_some() => Game::of_scripts(),
            None => Game::default(),
        };
        let script = filter.compile(&game)?;
        let mut given = given_cards::parse(&self.give, &game)?;
        let is_overruled = |&(hand, card): &(usize, Card)| {
            given.iter().any(|&(to, other)| to == hand || other == card)
        };
        let predeal = script.iter().flat_map(|script| &script.predeal).copied();
        let predeal: Vec<(usize, Card)> = predeal.filter(|given| !is_overruled(given)).collect();
        given.extend(predeal);
        let options = Options {
            generator: self.picks.generator(),
            method: self.method.unwrap_or_default(),
            pattern: self.deck.pattern.unwrap_or_default(),
            sort: self.sort.unwrap_or_default(),
            cards: self.deck.cards,
            landlord: self.landlord,
        };
        let setup = Setup::new(game, self.picks.seed_or_fresh()?, options)?;
        Ok((given_cards::give(setup, &given)?, script))
    }

    pub fn check_count(&self, count: u64) -> Result<(), Failure> {
        let first = self.first_number();
        first.checked_add(count - 1).map(drop).ok_or_else(|| {
            let last = u64::MAX;
            let most = u64::MAX - (first.get() - 1);
            refuse!(CountPastLastDeal, count, last, first, most)
        })
    }

    /// Comes after every check, so that a refusal is the only line on standard error.
    pub fn announce(&self, setup: &Setup, display: DisplayOptions) {
        self.picks.announce(setup.seed(), display);
        let method = setup.options().method;
        if !method.is_fair() {
            console::note(
                display,
                &say!(
                    display.language,
                    WarnBiased,
                    method = display.language.name(method.name())
                ),
            );
        }
    }
}

impl DeckArgs {
    /// `--players` alone means the standard game.
    pub fn game(&self) -> Result<Option<Game>, Failure> {
        let game = match (&self.loaded, &self.game) {
            (None, Some(path)) => Some(load_game(path)?.0),
            _ => self.loaded.clone(),
        };
        match self.players {
            Some(players) => Ok(Some(game.unwrap_or_default().with_players(players)?)),
            None => Ok(game),
        }
    }

    /// Reads the game now, and returns its text if it comes from a file.
    pub fn load(&mut self) -> Result<Option<String>, Failure> {
        let (game, text) = self.game.as_deref().map(load_game).transpose()?.unzip();
        self.loaded = game;
        Ok(text.flatten())
    }
}

/// With its text, if it comes from a file. One of the first built-in names wins over a file of
/// that name, so that scripts do not depend on their folder. A file wins over every name that was
/// added later, so that it keeps its meaning.
fn load_game(path: &Path) -> Result<(Game, Option<String>), Failure> {
    let name = path.to_string_lossy();
    let built_in = built_in_game(&name);
    let is_first = Game::built_in(&name).is_ok_and(|game| game.is_common());
    if let Ok(game) = &built_in
        && (is_first || !path.is_file())
    {
        return Ok((game.clone(), None));
    }
    let text = small_file::read(path).map_err(|error| match built_in {
        Err(unknown) if error == message!(IoNotFound) => {
            refuse!(OrGameFile, error = Message::from(unknown))
        }
        _ => refuse!(CannotReadGame, name, error),
    })?;
    let game = Game::from_toml(&text)
        .map_err(|error| refuse!(ErrorIn, name, error = Message::from(error)))?;
    Ok((game, Some(text)))
}

/// By its name in any language.
pub fn built_in_game(name: &str) -> Result<Game, GameError> {
    let shown = Game::all_built_in()
        .iter()
        .find(|game| is_name_of(name, game.name()));
    shown.cloned().map_or_else(|| Game::built_in(name), Ok)
}

fn method_named(name: &str) -> Option<Method> {
    Method::ALL
        .iter()
        .copied()
        .find(|method| is_name_of(name, method.name()))
}
