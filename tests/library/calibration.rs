//! On fair deals, each test's p-values must be uniform, and false alarms within alpha.

use std::collections::BTreeMap;

use card_table::{Alpha, Audit, DealNumber, Dealer, Game, Options, Seed, Setup, Verdict};

use crate::strategies::SKAT;

/// Kolmogorov and Smirnov's distance from the uniform distribution.
fn distance_from_uniform(p_values: &mut [f64]) -> f64 {
    p_values.sort_by(f64::total_cmp);
    let count = p_values.len() as f64;
    let gap =
        |(index, p): (usize, &f64)| (p - index as f64 / count).max((index + 1) as f64 / count - p);
    p_values.iter().enumerate().map(gap).fold(0.0, f64::max)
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
    let mut p_values: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    let mut alarms = 0;
    for _ in 0..runs {
        let mut audit = empty.clone();
        numbers
            .by_ref()
            .take(deals)
            .for_each(|number| audit.add_deck(dealer.shuffle(number)).unwrap());
        let report = audit.report(Alpha::default());
        alarms += usize::from(report.verdict() == Verdict::Fail);
        report
            .tests()
            .iter()
            .for_each(|test| p_values.entry(test.name()).or_default().push(test.p()));
    }

    println!(
        "{}, {runs} runs of {deals} deals: {alarms} false alarms",
        game.name()
    );
    let mut faults = Vec::new();
    for (name, p_values) in &mut p_values {
        let below = |level: f64| p_values.iter().filter(|&&p| p <= level).count();
        let tails = [0.05, 0.01, 0.001].map(|level| (below(level), most_allowed(runs, level)));
        let distance = distance_from_uniform(p_values);
        println!(
            "  {name:18} distance {distance:.3}, at or below 0.05, 0.01, 0.001: {:?}",
            tails.map(|(seen, _)| seen)
        );
        // With no repeat the p-value is 1, and rightly so: this test can only be held to its tail.
        let is_uniform = *name == "repeats" || distance < 1.95 / (runs as f64).sqrt();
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
}

#[test]
#[ignore = "takes a minute or two with --release; docs/auditing.md has its results"]
fn in_full() {
    for deals in [100, 10_000] {
        games().for_each(|game| calibrate(&game, 1000, deals));
    }
}
