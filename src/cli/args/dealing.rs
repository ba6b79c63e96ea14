//! The arguments that name a deal, which mean the same in every command.

use super::deck::DeckArgs;
use super::help::help;
use super::values::{choice, deal_number, parsed, whole_number};
use crate::cli::io::{Failure, console, tell};
use crate::dealing::{DealNumber, Generator, Method, Options, Seed, Sort};
use crate::game::{BoardMarks, Game};
use crate::i18n::is_name_of;
use crate::process::seed_from_clock;
use crate::records::typed_cards;
use crate::render::DisplayOptions;
use crate::run::{Filter, OtherSpellings, Plan, PlanRequest, parse_given};
use crate::text::Text;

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

/// Where picks come from.
#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct PickArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = parsed::<Seed>, help = help(Text::OptionSeed))]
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
        let generator = self.generator();
        match self.seed {
            Some(_) => {}
            None if generator.replays_c() => tell!(display, ClockSeed, seed),
            None => tell!(display, FreshSeed, seed),
        }
        if generator.replays_c() {
            tell!(display, WarnCGenerator, generator);
        }
    }
}

impl DealingArgs {
    /// For one deal, with no condition.
    pub fn plan(&self, display: DisplayOptions) -> Result<Plan, Failure> {
        Ok(Plan::new(&self.request(Filter::default(), display)?)?)
    }

    /// A request for one deal.
    pub fn request(&self, filter: Filter, display: DisplayOptions) -> Result<PlanRequest, Failure> {
        let chosen = self.deck.load(display)?;
        let is_left_to_script = chosen.is_none() && filter.script.is_some();
        let mut chosen = chosen.unwrap_or_default();
        if is_left_to_script {
            chosen.game = Game::of_scripts();
        }
        Ok(PlanRequest {
            given: parse_given(&self.give, &chosen.game, TYPED)?,
            game: chosen.game,
            game_file: chosen.file,
            game_changes: chosen.changes,
            seed: self.picks.seed_or_fresh()?,
            is_seed_fresh: self.picks.seed.is_none(),
            options: Options {
                generator: self.picks.generator(),
                method: self.method.unwrap_or_default(),
                pattern: self.deck.pattern.unwrap_or_default(),
                sort: self.sort.unwrap_or_default(),
                cards: self.deck.cards,
                landlord: self.landlord,
            },
            filter,
            first: self.number.unwrap_or(DealNumber::FIRST),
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
        self.announce_picks(plan, display);
        self.warn_of_gifts(plan, display);
    }

    pub fn announce_picks(&self, plan: &Plan, display: DisplayOptions) {
        // A script's seed counts as given.
        let mut picks = self.picks.clone();
        picks.seed = picks.seed.or(plan.script.seed.clone());
        picks.announce(plan.setup.seed(), display);
        let method = plan.setup.options().method;
        if !method.is_fair() {
            let method = display.language.name(method.name());
            tell!(display, WarnBiased, method);
        }
    }
}

fn method_named(name: &str) -> Option<Method> {
    let mut methods = Method::ALL.iter().copied();
    methods.find(|method| is_name_of(name, method.name()))
}
