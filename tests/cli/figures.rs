//! A game's figures, and the audit of one player's own hands by them.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::run::{Folder, out, run, run_on};

const LANDS: &str = "--deck '24 land, 20 elk, 16 wolf' --tag lands=land";

/// Each hand is the best of a few fair ones.
fn hands(
    deck: &[String],
    size: usize,
    offers: &[usize],
    games: usize,
    merit: impl Fn(&[&String]) -> i32,
) -> String {
    let mut generator = StdRng::seed_from_u64(7);
    let mut log = String::new();
    for _ in 0..games {
        let offers = offers[generator.random_range(0..offers.len())];
        let offered = (0..offers).map(|_| deck.sample(&mut generator, size).collect::<Vec<_>>());
        let mut hand = offered.max_by_key(|hand| merit(hand)).unwrap();
        hand.sort();
        log += &(hand.into_iter().cloned().collect::<Vec<_>>().join(" ") + "\n");
    }
    log
}

fn deck(names: &str, copies: usize) -> Vec<String> {
    names
        .split(' ')
        .flat_map(|name| vec![name.to_owned(); copies])
        .collect()
}

fn sets(hand: &[&String], size: usize) -> i32 {
    let mut sorted = hand.to_vec();
    sorted.sort();
    sorted
        .chunk_by(|a, b| a == b)
        .filter(|set| set.len() >= size)
        .count() as i32
}

fn lands(offers: usize) -> String {
    let deck = [deck("land", 24), deck("elk", 20), deck("wolf", 16)].concat();
    let off_three = |hand: &[&String]| {
        hand.iter()
            .filter(|card| **card == "land")
            .count()
            .abs_diff(3)
    };
    hands(&deck, 7, &[offers], 200, |hand| -(off_three(hand) as i32))
}

fn doudizhu(offers: &[usize], games: usize, merit: impl Fn(&[&String]) -> i32) -> String {
    let deck = [deck("3 4 5 6 7 8 9 10 J Q K A 2", 4), deck("小王 大王", 1)].concat();
    hands(&deck, 17, offers, games, merit)
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn test_names(report: &str) -> Vec<String> {
    let tests = json(report)["tests"].as_array().unwrap().clone();
    tests
        .iter()
        .map(|test| test["name"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_tuned_figure_is_found_and_told_in_the_players_terms() {
    let audit = |log: String, game: &str| run_on(log, &format!("audit - {game}"));
    audit(lands(2), LANDS).says(1, &["Found: lands (", "of your 200 hands; fair is"]);
    let bombs = doudizhu(&[3], 200, |hand| sets(hand, 4));
    audit(bombs, "--game doudizhu").says(1, &["Found: bombs (1 or more) in", "fair is 9.6%."]);
    let high = |hand: &[&String]| {
        hand.iter()
            .filter(|card| card.ends_with(['2', '王']))
            .count() as i32
    };
    let weak = doudizhu(&[1, 2], 500, |hand| -high(hand));
    audit(weak, "--game doudizhu").says(1, &["Found: 2s and jokers"]);
    let tiles = out("deal --seed 7 --game mahjong --hand 136 --format line");
    let pairs = hands(&deck(tiles.trim(), 1), 13, &[2], 200, |hand| sets(hand, 2));
    audit(pairs, "--game mahjong --lang zh-Hans").says(1, &["你的 200 手牌里，“对子”"]);
}

#[test]
fn a_pass_comes_last_and_says_what_it_cannot_show() {
    let report = run_on(lands(1), &format!("audit - {LANDS}")).ok();
    let end: Vec<&str> = report.lines().rev().take(3).collect();
    assert_eq!(end[0], "Pass: no bias found in 200 deals.");
    assert!(
        end[1].contains("could still hide: lands (3 or more) in up to 79"),
        "{report}"
    );
    assert!(end[2].contains("only when they were striking prove nothing"));
    let report = run_on(doudizhu(&[1], 200, |_| 0), "audit - --game doudizhu").ok();
    for word in ["Player", "unshuffled", "Pattern", "sorted", "(across)"] {
        assert!(!report.contains(word), "{word} in {report}");
    }
}

#[test]
fn figures_are_among_the_tests_beside_the_names_that_programs_know() {
    let names = |game: &str| {
        test_names(&out(&format!(
            "audit --seed 7 --count 200 --format json {game}"
        )))
    };
    for (game, expected) in [
        ("--game bridge", &["hand-patterns", "high-card-points"][..]),
        (
            "--game doudizhu --lang zh-Hans",
            &["bombs", "the rocket", "longest run", "rockets-and-bombs"],
        ),
        (
            "--game skat --figure 'count(hand, 7)'",
            &["jacks", "count(hand, 7)"],
        ),
    ] {
        let names = names(game);
        assert!(
            expected
                .iter()
                .all(|name| names.iter().any(|own| own == name)),
            "{names:?}"
        );
    }
}

#[test]
fn every_built_in_figure_is_counted_and_named_in_chinese() {
    let games = out("games");
    for game in games
        .lines()
        .filter_map(|line| line.split_whitespace().next())
    {
        let report = out(&format!(
            "audit --seed 7 --count 100 --format json --game {game}"
        ));
        assert_eq!(json(&report).get("left_out"), None, "{game}");
        let odds = out(&format!("odds --game {game} --lang zh-Hant"));
        let titles: Vec<&str> = odds.lines().filter(|line| line.contains("平均")).collect();
        let is_english = |title: &&str| title.starts_with(|first: char| first.is_ascii_lowercase());
        assert!(
            titles.len() >= 2 && !titles.iter().any(is_english),
            "{odds}"
        );
    }
}

#[test]
fn odds_with_no_question_gives_the_figures() {
    run("odds --game doudizhu").says(
        0,
        &["bombs: mean exactly 140/1431", "'hand' is that of Player 1"],
    );
    run(&format!("odds {LANDS}")).says(0, &["lands: mean exactly 14/5", "pairs: mean"]);
}

#[test]
fn a_figure_that_cannot_be_tested_is_left_out_by_name() {
    let ran = run("audit --seed 7 --count 200 --game holdem --figure 'wins(hand)'");
    ran.says(0, &["cannot be counted: wins(hand)."]);
    let ranks = doudizhu(&[1], 200, |_| 0);
    let ran = run_on(
        ranks,
        "audit - --game doudizhu --figure 'spades(hand)' --format json",
    );
    assert_eq!(json(&ran.ok())["left_out"][0], "spades(hand)");
}

#[test]
fn a_game_files_figures_change_no_deal_and_their_mistakes_are_named() {
    let folder = Folder::new();
    let write = |figures: &str| {
        let file =
            format!("format = 1\nname = 'mine'\nhands = [{{ name = 'Me', cards = 5 }}]\n{figures}");
        std::fs::write(folder.path("mine.toml"), file).unwrap();
    };
    write("");
    let deal = folder.run("deal --game mine.toml --seed 7").ok();
    folder
        .run("odds --game mine.toml")
        .says(0, &["longest suit", "pairs", "high-card points"]);
    write("figures = [{ name = '<b>aces', value = 'aces(hand)' }]");
    assert_eq!(folder.run("deal --game mine.toml --seed 7").ok(), deal);
    folder
        .run("audit --game mine.toml --seed 7 --count 200 -o report.html")
        .says(0, &["Pass"]);
    let page = std::fs::read_to_string(folder.path("report.html")).unwrap();
    assert!(
        page.contains("<caption>&lt;b&gt;aces") && !page.contains("<b>"),
        "{page}"
    );
    write("figures = [{ name = 'aces', value = 'acse(hand)' }]");
    for command in ["odds", "audit --seed 7"] {
        folder
            .run(&format!("{command} --game mine.toml"))
            .says(2, &["aces", "acse"]);
    }
    write("figures = [{ name = 'a', value = '1' }, { name = 'a', value = '2' }]");
    folder
        .run("odds --game mine.toml")
        .is_refused(&["line 4", "'a'"]);
}

#[test]
fn a_log_of_values_gives_what_its_hands_give() {
    let log = lands(2);
    let audit = |log: &[u8]| {
        run_on(
            log,
            &format!("audit - {LANDS} --figure 'count(hand, lands)' --format json"),
        )
    };
    let p = |log: &[u8]| {
        let report = json(&audit(log).out);
        let tests = report["tests"].as_array().unwrap().iter();
        tests
            .filter(|test| test["name"] == "lands")
            .map(|test| test["p"].as_f64().unwrap())
            .sum::<f64>()
    };
    let rows = |title: &str, row: fn(usize, usize) -> String| {
        let values = log.lines().map(|hand| hand.matches("land").count());
        (1..)
            .zip(values)
            .fold(title.to_owned(), |all, (game, value)| {
                all + &row(game, value)
            })
    };
    for values in [
        rows("", |_, value| format!("{value}\n")),
        rows("", |_, value| format!("{value} ")),
        rows("\u{feff}game,lands\r\n", |game, value| {
            format!("{game},{value}\r\n")
        }),
        rows("局;地\n", |game, value| format!("{game};\"{value}.0\"\n")),
        rows("won\tLands\n", |game, value| {
            format!("{}\t{value}\n", game % 3 / 2)
        }),
    ] {
        assert_eq!(p(values.as_bytes()), p(log.as_bytes()), "{values}");
    }
    assert!(p(log.as_bytes()) > 0.0);
    let values = rows("game,lands\n", |game, value| format!("{game},{value}\n"));
    audit((values.clone() + "201,8\n").as_bytes()).says(2, &["line 202", "'8'"]);
    run_on(values, &format!("audit - {LANDS}")).says(2, &["no verdict", "--figure"]);
    let words = rows("game,opener,won\n", |game, value| {
        format!("{game},{value} lands,{}\n", game % 2)
    });
    audit(words.as_bytes()).says(2, &["game, opener, won", "--field"]);
    let two = rows("mine,theirs\n", |_, value| {
        format!("{value},{}\n", 7 - value)
    });
    audit(two.as_bytes()).says(2, &["mine, theirs", "--field"]);
}

#[test]
fn a_column_of_mostly_noughts_is_no_deck_of_one_card() {
    let values: String = (1..=200)
        .map(|game| format!("{game},{}\n", u8::from(game % 10 == 0)))
        .collect();
    let log = format!("game,bombs\n{values}");
    run_on(log.clone(), "audit - --game doudizhu --figure 炸弹").says(0, &["Pass"]);
    run_on(log.clone(), "audit - --game doudizhu").says(2, &["no verdict", "--figure"]);
    let ran = run_on(log, "audit - --game doudizhu --figure 'bmobs(hand)'");
    assert!(
        ran.err.contains("bmobs") && !ran.err.contains("neither"),
        "{}",
        ran.err
    );
}

#[test]
fn a_few_hands_that_are_next_to_impossible_fail() {
    let points = out("deal --seed 7 --hand 13 --count 200 --format line");
    let worth = |card: &str| "JQKA".find(&card[..1]).map_or(0, |place| place + 1);
    let value = |hand: &str| format!("{}\n", hand.split(' ').map(worth).sum::<usize>());
    let fair: String = points.lines().map(value).collect();
    run_on(fair.clone(), "audit - --figure 'hcp(hand)'").says(0, &["Pass"]);
    run_on(fair + "37\n37\n", "audit - --figure 'hcp(hand)'").says(1, &["high-card points (37)"]);
}

#[test]
fn hands_that_come_again_fail_though_they_have_no_suits() {
    let fair = doudizhu(&[1], 190, |_| 0);
    let again: String = fair.split_inclusive('\n').step_by(19).collect();
    run_on(fair + &again, "audit - --game doudizhu")
        .says(1, &["Found: 10 pairs of deals were the same"]);
}

#[test]
fn a_figure_that_names_a_seat_is_that_seats() {
    let deals =
        out("deal --seed 7 --game bridge --count 200 --where 'hcp(east) >= 11' --format pbn-line");
    run_on(deals, "audit - --figure 'hcp(east) >= 11'")
        .says(1, &["hcp(east) >= 11 100% of the time"]);
}

#[test]
fn hole_cards_are_read_as_players_write_them_or_get_no_verdict() {
    run("odds --game holdem --hand 2").says(0, &["a pocket pair: mean exactly 1/17"]);
    let hands = out("deal --seed 7 --game holdem --hand 2 --count 2000 --format line");
    let written = |marks: [char; 2]| {
        let hand = |line: &str| match line.chars().collect::<Vec<_>>()[..] {
            [one, _, _, other, _] if one == other => format!("{one}{other}\n"),
            [one, suit, _, other, other_suit] => {
                format!("{one}{other}{}\n", marks[usize::from(suit == other_suit)])
            }
            _ => panic!("{line}"),
        };
        hands.lines().map(hand).collect::<String>()
    };
    run_on(written(['o', 's']), "audit - --game holdem").says(0, &["no bias found in 2000 deals"]);
    run_on(written(['u', 'z']), "audit - --game holdem").says(2, &["no verdict"]);
}

#[test]
fn basic_lands_are_a_figure_without_a_tag() {
    let list = "--deck '14 Forest, 10 Island, 4 Ox, 4 Elk, 4 Owl, 4 Cat, 4 Bat, 4 Eel, 4 Ant, 4 Bee, 4 Fox'";
    run(&format!("odds {list}")).says(0, &["Forest + Island: mean exactly 14/5"]);
}

#[test]
fn a_favoured_player_is_found_though_all_hands_together_are_fair() {
    let deals =
        out("deal --seed 7 --game bridge --count 120 --where 'hcp(east) >= 9' --format pbn-line");
    run_on(deals, "audit -").says(
        1,
        &[
            "Found: East had high-card points (9 or more) 100%",
            "high-card points · East",
        ],
    );
}

/// Each hand with its like cards together, in the order in which each first comes.
fn grouped(deals: &str) -> String {
    let hand = |hand: &str| {
        let cards: Vec<&str> = hand.split(' ').collect();
        let first_like = |card: &&str| cards.iter().position(|other| other[..1] == card[..1]);
        let mut grouped = cards.clone();
        grouped.sort_by_key(first_like);
        grouped.join(" ")
    };
    let line = |line: &str| line.split(" | ").map(hand).collect::<Vec<_>>().join(" | ") + "\n";
    deals.lines().map(line).collect()
}

#[test]
fn fair_hands_pass_however_their_writer_groups_them() {
    let list = "--deck '24 land, 4 ox, 4 elk, 4 cat, 4 bat, 4 ant, 4 fox, 4 hen, 4 jay, 4 ram'";
    for (game, hand) in [
        ("--game doudizhu", ""),
        ("--game doudizhu", "--hand 17"),
        (list, ""),
    ] {
        let deals = out(&format!(
            "deal --seed 7 {game} {hand} --sort dealt --count 400 --format line"
        ));
        run_on(grouped(&deals), &format!("audit - {game}")).says(0, &["no bias found in 400"]);
    }
}

#[test]
fn a_deck_lists_hands_that_come_again_fail() {
    let list =
        "--deck '12 land, 12 isle, 4 ox, 4 elk, 4 cat, 4 bat, 4 ant, 4 fox, 4 hen, 4 jay, 4 ram'";
    let hands = out(&format!("deal --seed 7 {list} --count 150 --format line"));
    run_on(hands.repeat(2), &format!("audit - {list}")).says(1, &["pairs of deals were the same"]);
}

#[test]
fn a_first_deal_is_no_header_and_rows_of_values_are_no_faulty_decks() {
    let deals = out("deal --seed 7 --game holdem --count 200 --format line");
    let by_street = |line: &str| {
        let (hands, board) = line
            .rsplit_once(" | ")
            .unwrap()
            .0
            .rsplit_once(" | ")
            .unwrap();
        format!(
            "{hands} | {} | {} | {}\n",
            &board[..8],
            &board[9..11],
            &board[12..]
        )
    };
    let log: String = deals.lines().map(by_street).collect();
    run_on(log, "audit - --game holdem").says(2, &["Line 1 was read as"]);
    let rows = "3 2 4 1 2 2 4\n2 2 2 2 4 3 3\n2 1 3 4 2 2 2\n4 4 1 2 3 3 2\n".repeat(40);
    run_on(rows, "audit - --deck '24 land, 36 spell'").says(2, &[]);
}
