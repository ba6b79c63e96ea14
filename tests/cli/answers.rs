//! An answer says what it is an answer to.

use crate::run::{Folder, out, run, run_on};

#[test]
fn odds_name_the_game_the_players_the_given_cards_and_the_cut() {
    let duel =
        "odds --game holdem --give 1=AsKs --give flop=QhQd2c --count 99 --where 'wins(p1)' --ascii";
    run(duel).says(
        0,
        &[
            "holdem, 52 cards, 6 players",
            "Player 1: AS KS",
            "Flop: QH QD 2C",
            "--players",
        ],
    );
    assert!(!out(&format!("{duel} --players 2")).contains("--players"));
    run("odds --cards 20 --exact 'aces(p1)'").says(0, &["first 20 of its 52 cards"]);
    run("odds --game doudizhu --landlord 2 --exact 'bombs(p1)'")
        .says(0, &["Player 2 is the landlord"]);
}

#[test]
fn a_figure_comes_before_its_condition() {
    for way in ["--exact", "--count 999"] {
        let text = out(&format!("odds {way} --where 'spades(p1) > 4' 'aces(p1)'"));
        assert!(text.starts_with("aces(p1): mean"), "{text}");
        assert!(text.find("meet the condition").unwrap() < text.find("Exactly").unwrap());
    }
}

#[test]
fn values_far_apart_get_a_row_each() {
    let rows = |figure| {
        out(&format!("odds --exact '{figure}'"))
            .matches('%')
            .count()
    };
    assert_eq!(rows("aces(p1) * 1000"), 5);
    assert_eq!(rows("aces(p1) + (aces(p1) == 4)"), 6);
}

#[test]
fn an_overflow_is_called_one() {
    run("odds --exact 'hcp(p1) * 1000000000 * 1000000000'").is_refused(&["overflows"]);
    run("odds --exact 'hcp(p1) * 1000000000 * 1000000'").is_refused(&["too large"]);
}

#[test]
fn direct_deals_give_up_after_ten_million_draws() {
    let hopeless = "deal --direct --game holdem --players 2 --where 'wins(p1) and wins(p2)'";
    run(hopeless).says(2, &["0 of 1 in 10000000 deals"]);
}

#[test]
fn an_audit_never_passes_its_own_deals_for_those_that_were_piped_in() {
    let deals = out("deal --seed 7 --method off-by-one --count 200 --format line");
    for options in [
        "--count 1000",
        "--seed 7",
        "--riffles 7",
        "--exact --cards 3",
    ] {
        run_on(deals.as_str(), &format!("audit {options}")).is_refused(&["piped in", "audit -"]);
    }
    run("audit --count 200 --seed 7").says(0, &["200 deals. These are card-table's own"]);
    run("audit --count 200 --seed 7 --format json").says(0, &["\"own_deals\":true"]);
    run_on("24 Forest\n36 Elk", "audit --game - --count 200 --seed 7").says(0, &["one hand of 7"]);
}

#[test]
fn a_files_name_never_promises_another_format() {
    let folder = Folder::new();
    for command in [
        "deal -o d.png",
        "deal --format svg -o d.PNG",
        "trace -o t.html",
        "odds 'hcp(p1)' -o o.pbn",
        "games skat -o g.json",
    ] {
        folder.run(command).is_refused(&["writes no ."]);
    }
    assert_eq!(folder.contents(), []);
    for command in [
        "deal -o run.1",
        "trace -o t.log",
        "deal --format line -o d.dat",
    ] {
        folder.run(command).ok();
    }
}
