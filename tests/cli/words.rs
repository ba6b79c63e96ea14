//! Runs, poker, the parts of a hand, `rnd`, `title` and `seed`.

use std::fs;

use serde_json::Value;

use crate::run::{Folder, out, run, run_on};

/// The value of an expression that the given cards decide.
fn value(arguments: &str, expression: &str) -> f64 {
    let json = out(&format!(
        "odds --seed 7 --count 50 --format json {arguments} '{expression}'"
    ));
    let odds: Value = serde_json::from_str(&json).unwrap();
    let result = &odds["results"][0];
    assert_eq!(result["histogram"].as_array().unwrap().len(), 1, "{json}");
    result["mean"].as_f64().unwrap()
}

#[test]
fn each_game_has_its_own_ranks_that_run() {
    let flop = |cards: &str| value(&format!("--game holdem --give flop={cards}"), "run(flop)");
    assert_eq!(["As2h3d", "QsKhAd", "KsAh2d"].map(flop), [3.0, 3.0, 2.0]);
    let bottom = |cards: &str| {
        value(
            &format!("--game doudizhu --give bottom={cards}"),
            "run(bottom)",
        )
    };
    assert_eq!(
        ["QsKhAd", "KsAh2d", "2s3h4d", "2sBJRJ"].map(bottom),
        [3.0, 2.0, 2.0, 0.0]
    );
    let hand = "--give 1=AKQJ2.A32.432.32";
    assert_eq!(
        value(&format!("--game bridge {hand}"), "suited_run(p1)"),
        4.0
    );
    assert_eq!(
        value(&format!("--game standard {hand}"), "suited_run(p1)"),
        3.0
    );
    assert_eq!(value(&format!("--game standard {hand}"), "run(p1, 2)"), 3.0);
}

#[test]
fn a_game_file_says_which_ranks_run() {
    let folder = Folder::new();
    let game = |runs: &str| {
        let file = format!(
            "format = 1\nname = 'two'\nruns = '{runs}'\nhands = [{{ name = 'One', cards = 2 }}]"
        );
        fs::write(folder.path("two.toml"), file).unwrap();
        folder.run("odds --exact --game two.toml --where 'run(one) == 2'")
    };
    game("K 2 7").says(0, &["Exactly 16/663:"]);
    game("K 2 Z").says(2, &["line 3", "'Z'"]);
}

#[test]
fn a_kicker_wins_and_a_board_that_plays_ties() {
    let table = "--game holdem --players 2 --give 1=AsKd --give 2=AhQd";
    let outcome = |board: &str| {
        let cards = format!("{table} --give board={board}");
        ["wins(p1)", "wins(p2)", "ties(p1)"].map(|word| value(&cards, word))
    };
    assert_eq!(outcome("Ac9c7d4h2s"), [1.0, 0.0, 0.0]);
    assert_eq!(outcome("Qc9c7d4h2s"), [0.0, 1.0, 0.0]);
    assert_eq!(outcome("9c8c7d6h5s"), [0.0, 0.0, 1.0]);
}

#[test]
fn a_card_given_to_a_part_lies_there_in_every_record() {
    let wish = "--game holdem --give river=AS --give flop=2H";
    let line = out(&format!("deal --seed 7 {wish} --format line"));
    assert!(line.ends_with("| 2H QH 8C 7C AS | AD JC 4S\n"), "{line}");
    let json = out(&format!("deal --seed 7 {wish} --format json"));
    assert_eq!(run_on(json.as_str(), "show - --format json").ok(), json);

    let folder = Folder::new();
    folder.run(&format!("seal night {wish} --count 3")).ok();
    let sealed = folder
        .run("deal --seal night.seal --key night.key --format line")
        .ok();
    let boards = sealed.lines().map(|line| line.split(" | ").nth(6).unwrap());
    assert_eq!(
        boards
            .filter(|board| board.starts_with("2H") && board.ends_with("AS"))
            .count(),
        3
    );
    run("deal --game holdem --give turn=AsKs").is_refused(&["Turn", "2 cards"]);
}

#[test]
fn a_die_is_rolled_from_the_seed_and_changes_no_card() {
    let kept = out(
        "deal --seed 7 --count 5 --format csv --no-header --where 'rnd(10) == 3 and rnd(2) == 1'",
    );
    let numbers: Vec<&str> = kept
        .lines()
        .map(|line| line.split(',').next().unwrap())
        .collect();
    assert_eq!(numbers, ["5", "10", "12", "35", "48"]);
    let alone = out(&format!(
        "deal --seed 7 --format csv --no-header --number {}",
        numbers[0]
    ));
    assert!(kept.starts_with(&alone));

    let line = out("deal --seed 7 --format line");
    run_on(line, "show - --where 'rnd(2)'").is_refused(&["'rnd'", "seed"]);
    run("odds --exact --where 'rnd(6) + rnd(6) == 5'").says(0, &["Exactly 1/6:"]);
    run("odds --exact --where 'die = rnd(6) die + die == 5'").says(0, &["Exactly 0:"]);
}

#[test]
fn a_title_and_a_seed_give_way_to_options() {
    let script = "title \"Stayman\" seed 7 produce 1 condition hcp(south) > 15";
    let deal =
        |options: &str| run_on(script, &format!("deal --script - --format pbn {options}")).ok();
    assert!(deal("").contains("[Event \"Stayman\"]"));
    assert_eq!(deal(""), deal("--seed 7"));
    assert_ne!(deal(""), deal("--seed 8"));
    assert!(deal("--event Club").contains("[Event \"Club\"]"));
}

#[test]
fn a_variable_wins_over_each_new_word() {
    for word in [
        "run", "longest", "poker", "flush", "wins", "flop", "rnd", "title", "seed",
    ] {
        let script = format!("{word} = 41 condition {word} + 1 == 42");
        run_on(script, "odds --exact --game holdem --script -").says(0, &["Exactly 1/1:"]);
    }
}
