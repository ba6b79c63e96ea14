//! The arguments that name a deal, which mean the same in every command.

use std::path::{Path, PathBuf};

use super::help::help;
use super::values::{choice, deal_number, parsed, whole_number};
use crate::cli::io::{Failure, console, refuse, small_file, tell};
use crate::dealing::{DealNumber, Generator, Method, Options, Pattern, Seed, Setup, Sort};
use crate::game::{BoardMarks, DeckList, Game, GameError};
use crate::i18n::is_name_of;
use crate::records::typed_cards;
use crate::render::{DisplayOptions, GameFile};
use crate::run::{Filter, OtherSpellings, Plan, PlanRequest, SeedSource, parse_given};
use crate::terminal::seed_from_clock;
use crate::text::{Explain, Text, message};

/// How people may type hands and cards.
pub(super) const TYPED: OtherSpellings = OtherSpellings {
    is_translation: is_name_of,
    cards: typed_cards,
};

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
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = whole_number, help = help(Text::OptionCards))]
    pub cards: Option<usize>,
    #[arg(long, value_parser = choice(Pattern::ALL, Pattern::name), help = help(Text::OptionPattern))]
    pub pattern: Option<Pattern>,
    /// That of `card-table FILE`, in place of `game`.
    #[arg(skip)]
    pub opened: Option<(Game, GameFile)>,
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

    fn seed_source(&self) -> SeedSource {
        match self.seed {
            Some(_) => SeedSource::Stated,
            None => SeedSource::Fresh,
        }
    }

    /// Tells a seed that the user did not give, and warns of a C generator.
    pub fn announce(&self, seed: &Seed, display: DisplayOptions) {
        self.announce_from(self.seed_source(), seed, display);
    }

    fn announce_from(&self, source: SeedSource, seed: &Seed, display: DisplayOptions) {
        let generator = self.generator();
        match source {
            SeedSource::Stated => {}
            SeedSource::Fresh if generator.replays_c() => tell!(display, ClockSeed, seed),
            SeedSource::Fresh => tell!(display, FreshSeed, seed),
        }
        if generator.replays_c() {
            tell!(display, WarnCGenerator, generator);
        }
    }
}

impl DealingArgs {
    pub fn first_number(&self) -> DealNumber {
        self.number.unwrap_or(DealNumber::FIRST)
    }

    /// For one deal, with no condition.
    pub fn plan(&self) -> Result<Plan, Failure> {
        Ok(Plan::new(&self.request(Filter::default())?)?)
    }

    /// Only the cards that are left to chance can be tested for bias.
    pub fn pool_setup(&self) -> Result<Setup, Failure> {
        let setup = self.plan()?.setup;
        if setup.route().is_empty() {
            return Err(refuse!(AllCardsGiven));
        }
        Ok(setup.of_pool())
    }

    /// A request for one deal.
    pub fn request(&self, filter: Filter) -> Result<PlanRequest, Failure> {
        let (game, game_file) = match self.deck.load()? {
            Some(loaded) => loaded,
            None if filter.script.is_some() => (Game::of_scripts(), None),
            None => (Game::default(), None),
        };
        Ok(PlanRequest {
            given: parse_given(&self.give, &game, TYPED)?,
            game,
            game_file,
            seed: self.picks.seed_or_fresh()?,
            seed_source: self.picks.seed_source(),
            options: Options {
                generator: self.picks.generator(),
                method: self.method.unwrap_or_default(),
                pattern: self.deck.pattern.unwrap_or_default(),
                sort: self.sort.unwrap_or_default(),
                cards: self.deck.cards,
                landlord: self.landlord,
            },
            filter,
            first: self.first_number(),
            count: Some(1),
            tries: None,
            marks: BoardMarks::default(),
        })
    }

    pub fn warn_of_gifts(&self, plan: &Plan, display: DisplayOptions) {
        let receivers = self.give.iter().filter_map(|gift| gift.split_once('='));
        for (name, _) in receivers {
            if let Some(warning) = plan.setup.game().former_player(name.trim()) {
                console::warn(display, &warning);
            }
        }
    }

    /// Comes after every check, so that a refusal is the only line on standard error.
    pub fn announce(&self, plan: &Plan, display: DisplayOptions) {
        self.picks
            .announce_from(plan.seed_source, plan.setup.seed(), display);
        self.warn_of_gifts(plan, display);
        let method = plan.setup.options().method;
        if !method.is_fair() {
            let method = display.language.name(method.name());
            tell!(display, WarnBiased, method);
        }
    }
}

impl DeckArgs {
    /// Where the game comes from, should it be no built-in one.
    pub fn game_file(&self) -> Option<GameFile> {
        match &self.opened {
            Some((_, file)) => Some(file.clone()),
            None => self.game.clone().map(GameFile::Rules),
        }
    }

    /// The game, with its text if it comes from a file. `--players` alone means the default game.
    pub fn load(&self) -> Result<Option<(Game, Option<String>)>, Failure> {
        let loaded = match &self.opened {
            Some((game, _)) => Some((game.clone(), None)),
            None => self.game.as_deref().map(load_game).transpose()?,
        };
        let Some(players) = self.players else {
            return Ok(loaded);
        };
        let (game, text) = loaded.unwrap_or_default();
        Ok(Some((game.with_players(players)?, text)))
    }
}

/// A built-in game by its name, or else a file's game with the file's text.
fn load_game(path: &Path) -> Result<(Game, Option<String>), Failure> {
    let name = path.to_string_lossy();
    let unknown = match built_in_game(&name) {
        Ok(game) => return Ok((game, None)),
        Err(unknown) => unknown,
    };
    let text = small_file::read(path).map_err(|error| {
        if error == message!(IoNotFound) {
            refuse!(OrGameFile, error = unknown.message())
        } else {
            refuse!(CannotReadGame, name, error)
        }
    })?;
    let game = Game::from_toml_of_any_deck(&text).map_err(|error| match DeckList::read(&text) {
        Ok(_) => refuse!(GameIsDeckList, name),
        Err(_) => refuse!(ErrorIn, name, error = error.message()),
    })?;
    Ok((game, Some(text)))
}

/// By its name in any language.
pub fn built_in_game(name: &str) -> Result<Game, GameError> {
    let mut games = Game::all_built_in_of_any_deck().iter();
    let shown = games.find(|game| is_name_of(name, game.name()));
    shown
        .cloned()
        .map_or_else(|| Game::built_in_of_any_deck(name), Ok)
}

fn method_named(name: &str) -> Option<Method> {
    let mut methods = Method::ALL.iter().copied();
    methods.find(|method| is_name_of(name, method.name()))
}
