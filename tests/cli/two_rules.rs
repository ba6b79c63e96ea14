//! A fault is called only where no reading explains it, and only what was read whole passes.

use std::fs;

use itertools::Itertools;

use crate::run::{Folder, out, run_on};

/// Fair deals, a line each.
fn lines(options: &str, count: usize) -> Vec<String> {
    let text = out(&format!(
        "deal --seed 7 --sort dealt --format line --count {count} {options}"
    ));
    text.lines().map(String::from).collect()
}

fn decks(count: usize) -> Vec<String> {
    let deck = |line: &String| line.replace(" | ", " ");
    lines("", count).iter().map(deck).collect()
}

fn json_list(cards: &str) -> String {
    format!("{:?}", cards.split(' ').collect_vec())
}

#[test]
fn something_else_in_the_place_of_a_card_is_never_passed_over() {
    let mut lists = decks(6).iter().map(|deck| json_list(deck)).collect_vec();
    let log = |lists: &[String]| {
        lists
            .iter()
            .map(|list| format!("{{\"deck\": {list}}}"))
            .join("\n")
    };
    let sound = lists[2].clone();
    for (faulty, word) in [
        (sound.replace(']', ", null]"), "null"),
        (sound.replace(']', ", \"Joker\"]"), "Joker"),
    ] {
        lists[2] = faulty;
        run_on(log(&lists), "check -").says(1, &[word, "5 complete", "1 wrong"]);
    }
    lists[2] = String::from("[]");
    run_on(log(&lists), "check -").says(2, &["5 complete", "first at line 3"]);
}

#[test]
fn a_learned_deck_that_is_near_a_known_one_does_not_pass() {
    let all = decks(200);
    let log = |change: fn(&String) -> String| all.iter().map(change).join("\n");
    let two_aces = log(|deck| deck.replace("KC", "AS"));
    run_on(two_aces.clone(), "check -").says(2, &["--game standard"]);
    run_on(two_aces, "check - --game standard").says(1, &["AS", "200 wrong"]);
    let fixed_jokers = log(|deck| format!("{deck} Joker Joker"));
    run_on(fixed_jokers, "audit -").says(2, &["Joker"]);
}

#[test]
fn the_same_boards_on_another_day_are_repeats() {
    let deals = lines("--game bridge", 100);
    let mut log = String::from("Date,Board,North,East,South,West\n");
    for (day, (board, deal)) in (1..=2).cartesian_product((1..).zip(&deals)) {
        log += &format!("2026.03.0{day},{board},{}\n", deal.replace(" | ", ","));
    }
    run_on(log, "audit -").says(1, &["200 deals", "✗ repeated deals"]);
    let one_run = out("deal --seed 7 --count 100");
    run_on(one_run.repeat(2), "audit -").says(1, &["200 deals"]);
}

#[test]
fn other_rows_and_lists_are_no_deals() {
    let deals = lines("--game bridge", 3);
    let row = |(board, deal): (usize, &String)| format!("{board},{}\n", deal.replace(" | ", ","));
    let rows: String = (1..).zip(&deals).map(row).collect();
    let sheet = format!(
        "Board,North,East,South,West\nno.,cards,cards,cards,cards\n{rows}Total,39,39,39,39\n"
    );
    run_on(sheet, "check -").says(0, &["3 complete, 0 partial, 0 wrong"]);

    let fresh = decks(1)[0].split(' ').sorted().join(" ");
    let both = |deck| format!("Before: {fresh}\nAfter: {deck}\n");
    let log: String = decks(200).iter().map(both).collect();
    run_on(log, "audit -").says(0, &["200 deals"]);
}

#[test]
fn ones_own_hands_are_partial_deals() {
    let own = |line: &String| line.split(" | ").next().unwrap().to_owned();
    let mut hands = lines("--game bridge", 200).iter().map(own).collect_vec();
    run_on(hands.join("\n"), "check -").says(0, &["200 partial, 0 wrong", "Line 1 was read as"]);
    run_on(hands.join("\n"), "audit - --format json").says(0, &["\"partial\":true"]);
    hands[7] = format!("AS AS{}", &hands[7][5..]);
    run_on(hands.join("\n"), "check -").says(2, &["first at line 8", "--game"]);
    run_on(hands.join("\n"), "check - --game bridge").says(1, &[":8:", "doubled", "1 wrong"]);
}

#[test]
fn hands_under_peoples_names_are_one_deal() {
    let deal = |(number, line): (usize, &String)| {
        let hands = ["Ann", "Bo", "Cy", "Di"].iter().zip(line.split(" | "));
        let hands = hands
            .map(|(name, hand)| format!("{name}: {hand}\n"))
            .join("");
        format!("=== Game {number} ===\n{hands}")
    };
    let log: String = lines("", 5).iter().enumerate().map(deal).collect();
    run_on(log, "check -").says(0, &["5 complete"]);
}

#[test]
fn tiles_are_read_as_players_and_their_programs_write_them() {
    let right = "1m 2m 3m 5m 5p 6p 7p 5s 1z 4z 5z 6z 7z";
    for hand in [
        right,
        "1m 2m 3m 0m 0p 6p 7p 0s 1z 4z 5z 6z 7z",
        "1m 2m 3m 5mr 5pr 6p 7p 5sr E N P F C",
        "1235m567p5s14567z",
        "0,4,8,16,52,56,60,88,108,120,124,128,132",
    ] {
        let log = format!("{hand}\n");
        run_on(log, "check - --game mahjong").says(0, &[right, "1 partial, 0 wrong"]);
    }
}

#[test]
fn a_header_of_our_own_may_be_cards_too() {
    let folder = Folder::new();
    let hands = "hands = [{ name = 'East', cards = 2 }, { name = 'West', cards = 2 }]";
    let game = format!(
        "format = 2\nname = 'winds'\n{hands}\n[deck]\ncards = ['East', 'West', 'ox', 'elk']"
    );
    fs::write(folder.path("winds.toml"), game).unwrap();
    folder
        .run("deal --game winds.toml --count 3 -o deals.csv")
        .ok();
    folder
        .run("check deals.csv --game winds.toml")
        .says(0, &["3 complete, 0 partial"]);
}

#[test]
fn where_two_games_fit_and_it_matters_the_user_is_asked() {
    let hands = lines("--players 8", 3).join("\n");
    run_on(hands.clone(), "show - --format json").is_refused(&["freecell", "--players 8"]);
    run_on(hands.clone(), "show - --players 8 --format json").says(0, &["\"standard\""]);
    run_on(hands, "check -").says(0, &["3 complete", "--players 8"]);
}

#[test]
fn cards_without_suits_answer_for_their_ranks_only() {
    let deal = "deal --game doudizhu --seed 1 --count 500 --format";
    let [ranks, with_suits] = ["ranks", "line"].map(|format| out(&format!("{deal} {format}")));
    let show = |log: &String, test| {
        run_on(
            log.clone(),
            &format!("show - --format ranks --where '{test}'"),
        )
    };
    assert_eq!(show(&ranks, "bombs(p1) > 0").ok().lines().count(), 49);
    for test in [
        "count(p2, A) == 3",
        "run(p1, 2) > 2",
        "rocket(p3)",
        "hascard(p1, RJ)",
        "hcp(p1) > 18",
    ] {
        assert_eq!(
            show(&ranks, test).ok(),
            show(&with_suits, test).ok(),
            "{test}"
        );
    }
    for test in [
        "spades(p1) > 4",
        "hascard(p1, AS)",
        "hcp(p1, clubs) > 0",
        "longest(p1) > 5",
    ] {
        show(&ranks, test).says(2, &["has no suits"]);
    }
}

#[test]
fn each_item_of_one_long_list_is_a_deal_or_a_doubt() {
    let pbn = out("deal --seed 7 --format pbn-line");
    let (sound, doubled) = (pbn.trim(), pbn.trim().replace("Q72", "Q77"));
    run_on(format!("{:?}", [sound, &doubled, sound]), "check -")
        .says(1, &["2 complete", "1 wrong"]);
    run_on(format!("{:?}", decks(5)), "check -").says(0, &["5 complete"]);
    let lists = decks(3).iter().map(|deck| json_list(deck)).join(", ");
    for end in [", None]", ", \"error\"]", ", 7]", ","] {
        run_on(format!("[{lists}{end}"), "check -").says(2, &["3 complete"]);
    }
    let padded = |deck| {
        format!(
            "{{\"deck\": {deck:?}, \"note\": \"{}\"}}",
            "z".repeat(40_000)
        )
    };
    let large = format!("[{}]", decks(60).iter().map(padded).join(",\n"));
    run_on(large, "check -").says(0, &["60 complete"]);
}

#[test]
fn a_line_that_is_laid_out_like_the_deals_is_no_mere_text() {
    let with_line = |line: &str, of_deck: fn(&String) -> String| {
        let mut lines = decks(40).iter().map(of_deck).collect_vec();
        lines.insert(20, line.to_owned());
        run_on(lines.join("\n"), "check -")
    };
    for line in ["deck:", "deck: ERROR"] {
        with_line(line, |deck| format!("deck: {deck}")).says(2, &["40 complete", "line 21"]);
    }
    let hand = |deck: &String| format!("Your hand: {} -> High Card", &deck[..14]);
    with_line("Your hand: null -> Two Pair", hand).says(2, &["40 partial", "line 21"]);
    with_line("Your hand: AS KS QS JS -> Flush", hand).says(2, &["40 partial", "line 21"]);
    let lost_first = format!(
        "{}\n{}",
        "undefined ".repeat(5),
        decks(40).iter().map(|deck| &deck[..14]).join("\n")
    );
    run_on(lost_first, "check -").says(2, &["40 partial", "line 1."]);
    with_line("ASKSQSJSTS9Snull", |deck| deck.replace(' ', "")).says(2, &["line 21"]);
}

#[test]
fn a_card_a_row_is_a_deck_or_is_refused() {
    let row = |(game, deck): (usize, &String)| {
        deck.split(' ')
            .map(|card| format!("{game},2,{card}\n"))
            .join("")
    };
    let rows: String = decks(120).iter().enumerate().map(row).collect();
    run_on(format!("game_id,player,card\n{rows}"), "audit -").says(0, &["120 deals"]);
    let first_cards = |deck: &String| deck[..26].replace(' ', "\n");
    run_on(
        decks(120).iter().map(first_cards).join("\n"),
        "audit - --game standard",
    )
    .is_refused(&[]);
}

#[test]
fn a_players_notes_have_sets_jokers_and_hands_of_two_sizes() {
    let notes = "大王22AAKQJ1010987553\n小王 2 AA KK Q 99 77 8 5 4 333\n22 AA Q JJ 9 77 55 444 33\n2 2 A K Q J J 10 9 8 7 6 6 5 5 4 4 4 3 3\n";
    run_on(notes, "check - --game doudizhu").says(0, &["4 partial, 0 wrong"]);
    let hand = |(place, line): (usize, &String)| {
        line.split(" | ")
            .nth(usize::from(place % 4 > 0))
            .unwrap()
            .to_owned()
    };
    let hands = lines("--game mahjong", 200)
        .iter()
        .enumerate()
        .map(hand)
        .join("\n");
    run_on(hands, "check - --game mahjong").says(0, &["200 partial, 0 wrong"]);
}

#[test]
fn two_plain_jokers_that_move_belong_to_the_deck() {
    let deck = |line: &String| {
        line.replace(" | ", " ")
            .replace("BJ", "Joker")
            .replace("RJ", "Joker")
    };
    let log = lines("--game doudizhu", 150).iter().map(deck).join("\n");
    run_on(log, "audit -").says(0, &["150 deals", "54 cards"]);
}

/// Work that grew with the square of these would take hours.
#[test]
fn a_long_run_of_marks_and_spaces_is_read_once() {
    let tag = format!("[Event \"{}{}", "\\\"".repeat(200_000), " ".repeat(400_000));
    let deal = out("deal --seed 7 --format pbn");
    run_on(format!("{deal}{tag}\n"), "check -").says(0, &["1 complete"]);
    let wide = (0..20_000).map(|column| format!("t{column}")).join(",");
    let table = format!(
        "{wide}\n{}\n{}",
        wide.replace('t', "u"),
        "a,b\n".repeat(20_000)
    );
    run_on(table, "check -").is_refused(&[]);
}
