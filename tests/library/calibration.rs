//! On fair deals, each test's p-values must be uniform, and false alarms within alpha.

use std::collections::BTreeMap;

use card_table::{
    Alpha, Audit, DealNumber, Dealer, Game, NamedAudit, NamedDealer, NamedGame, NamedSetup,
    Options, Report, Seed, Setup, Verdict,
};

use crate::strategies::SKAT;

/// Kolmogorov and Smirnov's distances: how far they lie below the uniform distribution, and above it.
fn distances_from_uniform(p_values: &mut [f64]) -> [f64; 2] {
    p_values.sort_by(f64::total_cmp);
    let step = 1.0 / p_values.len() as f64;
    let gaps = || {
        (0..)
            .zip(&*p_values)
            .map(|(index, p)| p - f64::from(index) * step)
    };
    [
        step - gaps().fold(1.0, f64::min),
        gaps().fold(0.0, f64::max),
    ]
}

/// The most events that a true rate gives, but for a chance of about one in a thousand.
fn most_allowed(runs: usize, rate: f64) -> usize {
    let expected = runs as f64 * rate;
    (expected + 3.1 * expected.sqrt() + 1.5) as usize
}

fn calibrate(game: &Game, runs: usize, deals: usize) {
    let setup = Setup::new(
        game.clone(),
        Seed::new("calibration").unwrap(),
        Options::default(),
    )
    .unwrap();
    let mut dealer = Dealer::new(&setup);
    let mut numbers = DealNumber::FIRST.onwards();
    let empty = Audit::new(game);
    check_reports(game.name(), runs, deals, || {
        let mut audit = empty.clone();
        for number in numbers.by_ref().take(deals) {
            audit.add_deck(dealer.shuffle(number)).unwrap();
        }
        audit.report(Alpha::default())
    });
}

/// The same for sorted hands of named cards.
fn calibrate_named(game: &NamedGame, runs: usize, deals: usize) {
    let seed = Seed::new("calibration").unwrap();
    let mut dealer =
        NamedDealer::new(&NamedSetup::new(game.clone(), seed, Options::default()).unwrap());
    let mut numbers = DealNumber::FIRST.onwards();
    let empty = NamedAudit::new(game);
    check_reports(game.name(), runs, deals, || {
        let mut audit = empty.clone();
        for number in numbers.by_ref().take(deals) {
            audit
                .add_deal(&dealer.deal(number).hands().collect::<Vec<_>>())
                .unwrap();
        }
        audit.report(Alpha::default())
    });
}

/// The tests whose p-values are uniform. Any other has few possible ones, such as that of a figure with
/// a few values, or 1 for no repeat. It may lie above the uniform, but never below.
const UNIFORM_TESTS: [&str; 10] = [
    "card-hand",
    "unshuffled-hand",
    "card-position",
    "neighbours",
    "shared-hand",
    "next-hand",
    "next-position",
    "rising-sequences",
    "hand-patterns",
    "high-card-points",
];

fn check_reports(game: &str, runs: usize, deals: usize, mut next_report: impl FnMut() -> Report) {
    let mut p_values: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let mut alarms = 0;
    for _ in 0..runs {
        let report = next_report();
        alarms += usize::from(report.verdict() == Verdict::Fail);
        report
            .tests()
            .iter()
            .for_each(|test| p_values.entry(test.name()).or_default().push(test.p()));
    }

    println!("{game}, {runs} runs of {deals} deals: {alarms} false alarms");
    let mut faults = Vec::new();
    for (name, p_values) in &mut p_values {
        let below = |level: f64| p_values.iter().filter(|&&p| p <= level).count();
        let tails = [0.05, 0.01, 0.001].map(|level| (below(level), most_allowed(runs, level)));
        let [too_low, too_high] = distances_from_uniform(p_values);
        // For a few cards of one hand, this test is of one small count.
        let is_small_count = game.starts_with("own hand") && *name == "next-hand";
        let distance = if UNIFORM_TESTS.contains(name) && !is_small_count {
            too_low.max(too_high)
        } else {
            too_low
        };
        println!(
            "  {name:18} distance {distance:.3}, at or below 0.05, 0.01, 0.001: {:?}",
            tails.map(|(seen, _)| seen)
        );
        // More runs than that would show the steps in which a count moves.
        let is_uniform = distance < 1.95 / (runs.min(1000) as f64).sqrt();
        if !is_uniform || tails.iter().any(|(seen, most)| seen > most) {
            faults.push(*name);
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(alarms <= most_allowed(runs, Alpha::default().get()));
}

fn games() -> impl Iterator<Item = Game> {
    let built_in = ["bridge", "doudizhu", "guandan", "holdem", "freecell"]
        .map(|name| Game::built_in(name).unwrap());
    built_in.into_iter().chain([Game::from_toml(SKAT).unwrap()])
}

#[test]
fn short_form() {
    games().for_each(|game| calibrate(&game, 200, 100));
    calibrate(&Game::default(), 40, 2000);
    calibrate(&three_names(), 200, 100);
    calibrate_own_hands(200, 100);
}

/// A built-in game's file, with one hand in place of its own.
fn with_one_hand(file: &str, cards: usize) -> String {
    let figures_and_deck = &file[file.find("figures = [").unwrap()..];
    let runs = file
        .lines()
        .find(|line| line.starts_with("runs"))
        .unwrap_or_default();
    let hands = format!("hands = [{{ name = 'Hand', cards = {cards} }}]");
    format!("format = 2\nname = 'own hand of {cards}'\n{runs}\n{hands}\n{figures_and_deck}")
}

/// Its hands repeat now and then, which tries the test of repeats on twins.
const DECK_LIST: &str = "format = 2
name = 'own hand of 7'
hands = [{ name = 'Hand', cards = 7 }]
deck.cards = [
    { name = 'Forest', copies = 12, tags = 'lands' },
    { names = ['Isle', 'Moor', 'Peak'], copies = 4, tags = 'lands' },
    { names = ['Ox', 'Elk', 'Owl', 'Cat', 'Bat', 'Eel'], copies = 4, tags = 'creatures' },
    { names = ['Ant', 'Bee', 'Fox', 'Hen', 'Jay', 'Ram'], copies = 2 },
]";

fn calibrate_own_hands(runs: usize, games: usize) {
    let doudizhu = with_one_hand(include_str!("../../assets/games/doudizhu.toml"), 17);
    calibrate(&Game::from_toml(&doudizhu).unwrap(), runs, games);
    let mahjong = with_one_hand(include_str!("../../assets/games/mahjong.toml"), 13);
    for file in [&mahjong, DECK_LIST] {
        calibrate_named(&NamedGame::from_toml(file).unwrap(), runs, games);
    }
}

#[test]
#[ignore = "takes a minute with --release; docs/auditing.md has its results"]
fn own_hands_in_full() {
    calibrate_own_hands(10_000, 100);
    calibrate_own_hands(10_000, 1000);
}

#[test]
#[ignore = "takes a minute or two with --release; docs/auditing.md has its results"]
fn in_full() {
    for deals in [100, 10_000] {
        games().for_each(|game| calibrate(&game, 1000, deals));
    }
}

/// The numbering of twins makes up most of what the tests see of this deck.
fn three_names() -> Game {
    let deck = "deck = { suits = 'S', ranks = 'A 2 3', copies = 20 }";
    let hands = "hands = [{ name = 'Hand', cards = 20 }]";
    Game::from_toml(&format!("format = 1\nname = 'few'\n{hands}\n{deck}")).unwrap()
}

#[test]
#[ignore = "takes a minute with --release"]
fn decks_of_many_twins() {
    for game in [three_names(), thin_game(4, 78, 6)] {
        calibrate(&game, 1000, 100);
        calibrate(&game, 1000, 2000);
    }
}

/// A few cards to each of some players, from several decks: most counts are then very thin.
fn thin_game(players: usize, cards: usize, decks: usize) -> Game {
    let hands: Vec<String> = (0..players)
        .map(|hand| format!("{{ name = 'P{hand}', cards = {cards} }}"))
        .collect();
    let hands = hands.join(",");
    Game::from_toml(&format!(
        "format = 1\nname = 'thin'\nhands = [{hands}]\n[deck]\ncopies = {decks}"
    ))
    .unwrap()
}

const THIN_SHAPES: [(usize, usize, usize); 6] = [
    (7, 2, 4),
    (2, 2, 4),
    (1, 2, 1),
    (2, 1, 2),
    (3, 3, 1),
    (16, 2, 4),
];

fn false_alarms(game: &Game, runs: usize) -> usize {
    let setup = Setup::new(game.clone(), Seed::from(1), Options::default()).unwrap();
    let mut dealer = Dealer::new(&setup);
    let mut numbers = DealNumber::FIRST.onwards();
    let empty = Audit::new(game);
    let is_alarm = |_: &usize| {
        let mut audit = empty.clone();
        for number in numbers.by_ref().take(100) {
            audit.add_deck(dealer.shuffle(number)).unwrap();
        }
        audit.report(Alpha::default()).verdict() == Verdict::Fail
    };
    (0..runs).filter(is_alarm).count()
}

#[test]
fn a_test_whose_counts_are_too_thin_is_left_out() {
    let game = thin_game(7, 2, 4);
    let setup = Setup::new(game.clone(), Seed::from(1), Options::default()).unwrap();
    let mut dealer = Dealer::new(&setup);
    let mut audit = Audit::new(&game);
    for number in DealNumber::FIRST.onwards().take(100) {
        audit.add_deal(dealer.deal(number)).unwrap();
    }
    let report = audit.report(Alpha::default());
    let names: Vec<&str> = report.tests().iter().map(|test| test.name()).collect();
    assert!(
        names.contains(&"card-hand")
            && !names.contains(&"shared-hand")
            && !names.contains(&"neighbours")
    );
}

#[test]
#[ignore = "takes a minute or two with --release; docs/auditing.md has its results"]
fn thin_shapes_in_full() {
    const RUNS: usize = 20_000;
    let alarms = THIN_SHAPES
        .map(|(players, cards, decks)| false_alarms(&thin_game(players, cards, decks), RUNS));
    println!("false alarms in {RUNS} runs for each of {THIN_SHAPES:?}: {alarms:?}");
    assert!(
        alarms
            .iter()
            .all(|&alarms| alarms <= most_allowed(RUNS, Alpha::default().get()))
    );
}
