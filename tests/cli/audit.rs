use serde_json::{Value, json};

use crate::run::{Ran, out, run, run_on};

fn report(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn our_default_passes_and_the_biased_methods_fail() {
    for (method, status, verdict) in [
        ("swap-to-end", 0, "pass"),
        ("naive-swap", 1, "fail"),
        ("off-by-one", 1, "fail"),
    ] {
        let ran = run(&format!(
            "audit --seed 7 --count 20000 --format json --method {method}"
        ));
        let report = report(&ran);
        assert_eq!(
            (ran.status, &report["verdict"], &report["deals"]),
            (status, &json!(verdict), &json!(20000))
        );
        assert!(
            report["tests"]
                .as_array()
                .unwrap()
                .iter()
                .all(|test| test["name"].is_string() && test["p"].is_f64())
        );
    }
    run("audit --seed 7 --count 99").says(2, &["Too few deals"]);
    run("audit --seed 7 --count 500 --alpha 0.999").says(1, &["Fail"]);
}

#[test]
fn the_report_is_in_plain_words_with_a_heat_map_and_bars() {
    insta::assert_snapshot!(run("audit --seed 7 --game bridge --method naive-swap").out);
    run("audit --seed 7 --game doudizhu").says(
        0,
        &[
            "no bias found in 20000 deals",
            "the rocket",
            "9.5%",
            "bombs",
            "9.4%",
        ],
    );
    assert!(out("audit --seed 7 --count 200 --ascii").is_ascii());
    run("audit --seed 7 --count 200 --lang zh-Hans").says(0, &["未发现偏差"]);
}

#[test]
fn tiny_decks_pass_when_fair_and_never_panic() {
    run("audit --seed 7 --cards 1").says(2, &["Too few cards"]);
    for cards in [2, 3, 4, 5, 7, 12] {
        for game in ["standard", "holdem --pattern block"] {
            run(&format!("audit --seed 7 --cards {cards} --game {game}")).says(0, &["no bias"]);
        }
    }
    run("audit --seed 7 --cards 3 --method naive-swap").says(1, &["Fail"]);
}

#[test]
fn a_board_played_at_many_tables_counts_once() {
    let boards = out("deal --seed 7 --game bridge --count 120 --format pbn");
    run_on(boards.repeat(3), "audit -").says(
        0,
        &[
            "no bias found in 120 deals",
            "240 deals repeated a board",
            "no order",
        ],
    );
    run_on(
        out("deal --seed 7 --count 120 --format pbn-line").repeat(2),
        "audit -",
    )
    .says(1, &["120 pairs of deals were the same"]);
}

#[test]
fn integers_from_any_shuffle_can_be_piped_in() {
    let cut = |by: usize| {
        format!(
            "{:?}\n",
            (0..10).map(|item| 1 + (item + by) % 10).collect::<Vec<_>>()
        )
    };
    run_on((0..200).map(cut).collect::<String>(), "audit")
        .says(1, &["10 cards", "was followed by"]);
}

#[test]
fn an_impossible_deal_fails_the_audit_and_a_partial_one_is_passed_over() {
    let deals = out("deal --seed 7 --count 150 --format pbn-line");
    run_on(deals.clone() + "N:- - - -\n", "audit -").says(0, &["150 deals", "1 partial"]);
    run_on(deals.replacen("Q72", "Q77", 1), "audit -").says(1, &["1 deal is impossible", "line 1"]);
}

#[test]
fn exact_counts_every_path_of_a_tiny_deck() {
    let ran = run("audit --exact --cards 3 --method naive-swap --format json");
    let orders = json!({ "AS 2S 3S": 4, "AS 3S 2S": 5, "2S AS 3S": 5, "2S 3S AS": 5, "3S AS 2S": 4, "3S 2S AS": 4 });
    assert_eq!(
        (ran.status, report(&ran)),
        (1, json!({ "paths": 27, "orders": orders }))
    );
    run("audit --exact --cards 6").says(0, &["720 paths evenly over 720 orders"]);
    run("audit --exact --cards 3 --method off-by-one")
        .says(1, &["2 paths over 6 orders, from 0 to 1"]);
}

#[test]
fn what_cannot_be_audited_is_refused() {
    run("audit --exact --cards 3 --method retry").is_refused(&["never end"]);
    run("audit --exact --cards 9 --method naive-swap").is_refused(&["9 cards", "1 to 8"]);
    run("audit --exact").is_refused(&["52 cards", "1 to 9"]);
    run("audit --alpha 1").is_refused(&["'1'", "below 1"]);
    run("audit - --method retry").is_refused(&["our own deals"]);
    run("audit - --count 5").is_refused(&["--count"]);
}

#[test]
fn riffles_fail_until_there_are_enough() {
    let audit = |riffles| run(&format!("audit --seed 7 --count 10000 --riffles {riffles}"));
    for riffles in [8, 9, 10] {
        audit(riffles).says(1, &["✗ rising sequences", "26.50 expected"]);
    }
    audit(16).says(0, &["16 riffles", "✓ rising sequences"]);
    audit(0).is_refused(&["--riffles", "1 to 50"]);
    run("audit --riffles 7 --method retry").is_refused(&["--riffles", "--method"]);
}

#[test]
fn bridges_long_tables_are_printed_for_bridge_or_where_they_tell_most() {
    let has_tables = |options: &str| {
        let deals = out(&format!(
            "deal --seed 7 --count 500 --format json {options}"
        ));
        let report = run_on(deals, "audit -").out;
        let has_row = |start: &str| report.lines().any(|line| line.starts_with(start));
        [has_row("  4432 "), has_row("high-card points ")]
    };
    assert_eq!(has_tables("--game bridge"), [true; 2]);
    assert_eq!(has_tables(""), [false; 2]);
    assert_eq!(
        has_tables("--where 'longest(p1) == 4 and longest(p2) == 4'"),
        [true, false]
    );
}
