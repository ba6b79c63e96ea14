//! The arguments that name a deal, which mean the same in every command.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::filter::Filter;
use super::number_in;
use super::values::choice;
use crate::cards::Card;
use crate::cli::io::{Failure, console, refuse, small_file};
use crate::condition::Script;
use crate::dealing::{DealNumber, Generator, Method, Options, Pattern, Seed, Setup, Sort};
use crate::game::{Game, GameError};
use crate::i18n::{is_name_of, say};
use crate::render::DisplayOptions;
use crate::run::given_cards;
use crate::text::{Message, message};

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "The deal")]
pub struct DealingArgs {
    #[command(flatten)]
    pub deck: DeckArgs,
    #[command(flatten)]
    pub picks: PickArgs,
    /// Put cards in a hand before the deal, such as '1=AS KS'; once for each hand
    #[arg(long, value_name = "HAND=CARDS")]
    pub give: Vec<String>,
    /// The first deal's number [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_number)]
    pub number: Option<DealNumber>,
    /// How to deal [default: swap-to-end]
    #[arg(long, value_parser = choice(Method::ALL, Method::name).or(method_named))]
    pub method: Option<Method>,
    /// The order of each hand [default: game]
    #[arg(long, value_parser = choice(Sort::ALL, Sort::name))]
    pub sort: Option<Sort>,
    /// Give the bottom cards to player P
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = whole_number)]
    pub landlord: Option<usize>,
}

/// Which cards go to which hands. Reading a file needs these too.
#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct DeckArgs {
    /// A name from 'card-table games', or a game file
    #[arg(long, value_name = "NAME|FILE", help_heading = None, display_order = 0)]
    pub game: Option<PathBuf>,
    /// How many players, at standard or holdem
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole_number)]
    pub players: Option<usize>,
    /// The game itself, once it has been read.
    #[arg(skip)]
    pub loaded: Option<Game>,
    /// Use only the first N cards of the deck
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole_number)]
    pub cards: Option<usize>,
    /// Who gets which card [default: round]
    #[arg(long, value_parser = choice(Pattern::ALL, Pattern::name))]
    pub pattern: Option<Pattern>,
}

/// Where picks come from.
#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct PickArgs {
    /// Any text; the same seed gives the same deals [default: a fresh one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = None, display_order = 0)]
    pub seed: Option<Seed>,
    /// The random generator [default: chacha]
    #[arg(long, value_parser = choice(Generator::ALL, Generator::name))]
    pub rng: Option<Generator>,
}

pub fn deal_number(text: &str) -> Result<DealNumber, Message> {
    text.parse()
        .map_err(|_| message!("deals are numbered 1 to {most}", most = u64::MAX))
}

/// The range depends on the game, so the setup checks it.
fn whole_number(text: &str) -> Result<usize, Message> {
    text.trim()
        .parse()
        .map_err(|_| message!("give a whole number from 1 up to what the game has"))
}

pub fn deal_count() -> impl Fn(&str) -> Result<u64, Message> + Clone {
    number_in(1, u64::MAX)
}

impl PickArgs {
    pub fn generator(&self) -> Generator {
        self.rng.unwrap_or_default()
    }

    pub fn seed_or_fresh(&self) -> Result<Seed, Failure> {
        match &self.seed {
            Some(seed) => Ok(seed.clone()),
            None if self.generator().replays_c() => Ok(Seed::of_time(SystemTime::now())),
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
                console::note(display, &say!(language, ClockSeed, seed = seed))
            }
            None => console::note(display, &say!(language, FreshSeed, seed = seed)),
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
            return Err(refuse!(
                "every card is given, so nothing is left to test: give fewer"
            ));
        }
        Ok(setup.of_pool())
    }

    /// A script deals bridge, and may give cards. What the command line says wins over it.
    pub fn setup_for(&self, filter: &Filter) -> Result<(Setup, Option<Script>), Failure> {
        let game = match self.deck.game()? {
            Some(game) => game,
            None if filter.script.is_some() => Game::built_in("bridge")?,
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
            refuse!("--count {count} runs past the last deal number, {last}: from deal {first}, give at most {most}", count, last, first, most)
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
    let is_first = Game::built_in(&name).is_ok_and(|game| game.is_of_first_release());
    if let Ok(game) = &built_in
        && (is_first || !path.is_file())
    {
        return Ok((game.clone(), None));
    }
    let text = small_file::read(path).map_err(|error| match built_in {
        Err(unknown) if error.kind() == io::ErrorKind::NotFound => Failure::caused(
            message!("{error}, or give a game file's path"),
            unknown.message(),
        ),
        _ => Failure::caused(
            message!("cannot read the game file '{name}': {error}", name),
            Message::of_io(&error),
        ),
    })?;
    let game = Game::from_toml(&text)
        .map_err(|error| Failure::caused(message!("{name}: {error}", name), error.message()))?;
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
