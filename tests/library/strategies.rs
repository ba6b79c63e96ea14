//! Random setups for property tests.

use card_table::{DealNumber, Game, Generator, Method, Options, Pattern, Seed, Setup, Sort};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub const SKAT: &str = include_str!("../data/skat.toml");

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(52),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn setup(game: &str, change: impl FnOnce(&mut Options)) -> Setup {
    let mut options = Options::default();
    change(&mut options);
    Setup::new(Game::built_in(game).unwrap(), Seed::from(7), options).unwrap()
}

fn any_game() -> impl Strategy<Value = Game> {
    let largest = "format = 1\nname = 'largest'\nhands = [{ name = 'All', cards = 256 }]\n\
                   [deck]\nranks = '7 8 9 10 J Q K A'\ncopies = 8";
    let mut games = Game::all_built_in().to_vec();
    games.extend([SKAT, largest].map(|file| Game::from_toml(file).unwrap()));
    select(games)
}

pub fn any_setup() -> impl Strategy<Value = Setup> {
    let choices = (
        select(Generator::ALL),
        select(Method::ALL),
        select(Pattern::ALL),
        select(Sort::ALL),
    );
    let numbers = (any::<u32>(), proptest::option::of(0..256usize), 0..4usize);
    (any_game(), choices, numbers).prop_map(|(game, choices, (seed, cards, landlord))| {
        let mut options = Options::default();
        (
            options.generator,
            options.method,
            options.pattern,
            options.sort,
        ) = choices;
        options.cards = cards.map(|cards| 1 + cards % game.deck().len());
        options.landlord = (game.name() == "doudizhu" && landlord > 0).then_some(landlord);
        Setup::new(game, Seed::from(seed), options).unwrap()
    })
}

pub fn any_number() -> impl Strategy<Value = DealNumber> {
    let numbers = prop_oneof![1..100u64, 1..=u64::MAX, u64::MAX - 20..=u64::MAX];
    numbers.prop_map(|number| DealNumber::new(number).unwrap())
}
