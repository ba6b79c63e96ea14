//! Exact odds, direct deals, and what a search is told by a count.

use serde_json::{Value, json};

use crate::run::{Folder, out, run, run_on};

/// The arguments of `odds`, a tab, and the fraction, which was worked out by other means.
const RIGHT_ODDS: &str = include_str!("../data/odds.tsv");
const TWELVE_SPADES: &str = "--game bridge --seed 7 --where 'spades(north) >= 12'";
const IMPOSSIBLE: &str =
    "--game bridge --seed 7 --where 'hcp(south) >= 25 and longest(south) == 13'";
const TOO_LARGE: &str = "--game bridge --seed 7 --where 'hcp(north) >= 22 \
    and longest(east) == 7 and hcp(east) >= 5 and hcp(east) <= 9 \
    and longest(west) == 7 and hcp(west) >= 5 and hcp(west) <= 9'";

fn odds(arguments: &str) -> Value {
    serde_json::from_str(&out(&format!("odds --format json {arguments}"))).unwrap()
}

fn fraction(text: &str) -> Value {
    let (numerator, denominator) = text.split_once('/').unwrap();
    json!({ "numerator": numerator, "denominator": denominator })
}

#[test]
fn exact_odds_are_right_to_the_digit() {
    assert_eq!(RIGHT_ODDS.lines().count(), 14);
    for line in RIGHT_ODDS.lines() {
        let (arguments, right) = line.split_once('\t').unwrap();
        let expected = json!({ "results": [], "exact": fraction(right) });
        assert_eq!(odds(&format!("--exact {arguments}")), expected, "{line}");
    }
}

#[test]
fn a_short_deck_and_other_numbers_of_players_are_counted() {
    let short = odds("--exact --cards 8 --where 'count(p1, A) + count(p1, 2) == 2'");
    assert_eq!(short["exact"], fraction("1/28"));
    // The first of five players gets 11 cards, and the last 10.
    let uneven = odds("--exact --players 5 'count(p1, AS) - count(p5, AS)'");
    assert_eq!(uneven["results"][0]["exact_mean"], fraction("1/52"));
}

#[test]
fn a_histogram_is_of_the_deals_that_are_kept() {
    let counted = odds(&format!("--exact {TWELVE_SPADES} 'spades(north)'"));
    let rows = json!([
        { "value": 12, "exact": fraction("507/508") },
        { "value": 13, "exact": fraction("1/508") },
    ]);
    assert_eq!(counted["results"][0]["histogram"], rows);
    assert_eq!(counted["results"][0]["exact_mean"], fraction("6097/508"));
}

#[test]
fn the_five_card_hands_are_those_of_every_poker_book() {
    let counted = odds("--exact --game holdem 'poker(board)'");
    let hands = [
        1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40,
    ];
    let rows = counted["results"][0]["histogram"].as_array().unwrap();
    assert_eq!(rows.len(), hands.len());
    for (row, hands) in rows.iter().zip(hands) {
        let number = |key: &str| row["exact"][key].as_str().unwrap().parse::<u64>().unwrap();
        assert_eq!(
            number("numerator") * 2_598_960,
            hands * number("denominator")
        );
    }
}

#[test]
fn sampled_odds_add_the_exact_figure_if_the_setup_is_fair() {
    let question = "--game holdem --seed 7 --count 1000 --where 'sets(p1, 2)' 'count(p1, A)'";
    let sampled = odds(question);
    assert_eq!(sampled["tried"], 1000);
    assert_eq!(sampled["exact"], fraction("1/17"));
    let no_aces = &sampled["results"][0]["histogram"][0];
    assert_eq!(no_aces["exact"], fraction("12/13"));
    assert_eq!(
        odds(&format!("{question} --method naive-swap")).get("exact"),
        None
    );
}

#[test]
fn what_cannot_be_counted_is_refused_with_the_way_out() {
    run(&format!("odds --exact {TOO_LARGE}")).is_refused(&["too large", "sample"]);
    run("odds --exact --game holdem --where 'wins(p1)'").is_refused(&["too large", "sample"]);
    run("odds --exact '1 / spades(p1)'").is_refused(&["in some deals", "divides by 0"]);
    for command in ["odds --exact", "deal --direct"] {
        let with = |option| run(&format!("{command} {TWELVE_SPADES} {option}"));
        with("--method naive-swap").is_refused(&["naive-swap", "leave out --method"]);
        with("--rng msvc").is_refused(&["msvc", "leave out --rng"]);
    }
    run("deal --direct").is_refused(&["--where"]);
}

#[test]
fn a_histogram_is_saved_as_a_picture_in_which_its_label_stays_text() {
    let folder = Folder::new();
    folder
        .run("odds --exact --game holdem 'poker(board)' --output classes.svg")
        .ok();
    let picture = &folder.contents()[0].1;
    assert!(
        picture.contains(">two_pair<") && picture.contains(">42.3%<"),
        "{picture}"
    );

    let script = "action frequency \"<b> & 牌\" (spades(north), 2, 4)";
    let picture = run_on(script, "odds --seed 7 --count 100 --script - --format svg").ok();
    assert!(picture.contains("&lt;b&gt; &amp; 牌") && !picture.contains("<b>"));
    run("odds --where 1 --format svg").is_refused(&["give an expression"]);
}

#[test]
fn direct_deals_meet_the_condition_and_are_the_same_on_any_threads() {
    for wish in [TWELVE_SPADES, TOO_LARGE] {
        let deal = |threads| {
            out(&format!(
                "deal --direct {wish} --count 60 --format line --threads {threads}"
            ))
        };
        let deals = deal(1);
        assert_eq!(deals.lines().count(), 60);
        assert_eq!(deals, deal(3));
        let sift = format!("show - --format line {}", wish.replace("--seed 7", ""));
        assert_eq!(run_on(deals.as_str(), &sift).ok(), deals);
    }
}

#[test]
fn direct_deals_are_boards_in_order_that_claim_no_seed() {
    let deals = out(&format!(
        "deal --direct {TOO_LARGE} --count 3 --format json"
    ));
    for (board, line) in (1..).zip(deals.lines()) {
        let deal: Value = serde_json::from_str(line).unwrap();
        assert_eq!(
            (&deal["number"], &deal["seed"]),
            (&json!(board), &Value::Null)
        );
    }
    let folder = Folder::new();
    folder
        .run("seal friday --game bridge --count 8 --where 'hcp(north) > 30' --direct")
        .is_refused(&["--direct", "another release"]);
    assert_eq!(folder.contents(), []);
}

#[test]
fn a_hopeless_search_ends_and_a_long_one_names_the_quick_way() {
    run(&format!("deal {IMPOSSIBLE}")).is_refused(&["no deal meets"]);
    run(&format!("deal {IMPOSSIBLE} --direct")).is_refused(&["no deal meets"]);
    run(&format!("deal {TWELVE_SPADES} --tries 600000"))
        .says(2, &["1 deal in 1,250,026,692", "--direct", "Found 0 of 1"]);
}

#[test]
fn a_hopeless_wish_that_no_graph_holds_is_refused_at_once() {
    let hands = "--game holdem --players 2 --give 1=AsAh --give 2=KdKc";
    let wish = "poker(p1 + board) == quads and wins(p2) and wins(p1)";
    run(&format!("deal {hands} --direct --where '{wish}'")).says(2, &["no deal meets"]);
}

#[test]
fn a_histogram_of_too_many_rows_is_not_counted() {
    run("odds --exact 'rnd(200000)' --format json").says(2, &["--exact"]);
}

#[test]
fn sorting_a_hand_whose_part_is_measured_is_warned_of() {
    let deal = "deal --game holdem --seed 7 --where 'count(flop, A) == 2'";
    assert_eq!(run(deal).err, "");
    run(&format!("{deal} --sort suit")).says(0, &["'Flop'", "--sort dealt"]);
}

#[test]
fn too_many_points_are_hopeless_among_any_shapes() {
    let points = "hcp(north) >= 12 and hcp(east) >= 12 and hcp(south) >= 12 and hcp(west) >= 5";
    let shapes = "spades(north) >= 5 and hearts(east) >= 5 and clubs(south) >= 5";
    for way in ["--direct", ""] {
        run(&format!(
            "deal --game bridge {way} --where '{shapes} and {points}'"
        ))
        .says(2, &["no deal meets"]);
    }
}

#[test]
fn a_question_that_is_not_what_it_seems_is_pointed_out() {
    let heads_up = "odds --game holdem --players 2 --exact";
    run(&format!("{heads_up} --give 3=Qs 'count(p1, Q)'")).says(0, &["'3' is the hand 'Board'"]);
    run(&format!("{heads_up} 'count(p3, Q)'")).says(0, &["'p3' is the hand 'Board'"]);
    for wish in ["flush", "flush(p1)", "1 and pair"] {
        run(&format!("{heads_up} --where '{wish}'")).says(2, &["poker(p1 + board) == "]);
    }
    run("deal --exact").says(2, &["deal takes --direct"]);
}
