//! A teacher's set of boards: joined, cut, renumbered, and shown a hand at a time.

use std::fs;

use crate::run::{Folder, out, run, run_on};

/// Each board's values of these tags.
fn tags(pbn: &str, names: &[&str]) -> Vec<String> {
    let value = |line: &str| {
        let (name, rest) = line.strip_prefix('[')?.split_once(" \"")?;
        names
            .contains(&name)
            .then(|| rest.trim_end_matches("\"]").to_owned())
    };
    let values: Vec<String> = pbn.lines().filter_map(value).collect();
    values
        .chunks(names.len())
        .map(|board| board.join(" "))
        .collect()
}

fn topics() -> Folder {
    let folder = Folder::new();
    folder
        .run("deal --game bridge --seed a --count 2 -o a.pbn")
        .ok();
    folder
        .run("deal --game bridge --seed b --count 3 -o b.lin")
        .ok();
    folder
}

#[test]
fn joined_boards_count_from_one_and_keep_their_dealer_and_vulnerability() {
    let folder = topics();
    let joined = folder.run("show a.pbn b.lin --renumber --format pbn");
    assert_eq!(joined.err, "");
    assert_eq!(
        tags(&joined.out, &["Board", "Dealer", "Vulnerable"]),
        ["1 N None", "2 E NS", "3 N None", "4 E NS", "5 S EW"]
    );
    let apart =
        ["a.pbn", "b.lin"].map(|file| folder.run(&format!("show {file} --format pbn")).ok());
    assert_eq!(
        tags(&joined.out, &["Deal"]),
        tags(&apart.concat(), &["Deal"])
    );
}

#[test]
fn joining_without_renumbering_warns_of_repeated_numbers() {
    let folder = topics();
    let warning = ["2 board numbers are repeated", "--renumber"];
    folder
        .run("show a.pbn b.lin --format pbn")
        .says(0, &warning);
    folder.run("deal --game skat --seed 1 -o c.json").ok();
    folder
        .run("show a.pbn c.json -o d.pbn")
        .says(2, &["'c.json' is skat"]);
    assert!(!folder.path("d.pbn").exists());
}

#[test]
fn both_rooms_of_a_board_get_one_new_number() {
    let board = out("deal --game bridge --seed 7 --number 9 --format pbn");
    let shown = run_on(board.repeat(2), "show - --renumber --format pbn").ok();
    assert_eq!(tags(&shown, &["Board"]), ["1", "1"]);
}

#[test]
fn a_set_is_cut_by_its_own_numbers() {
    let set = out("deal --game bridge --seed 7 --count 48 --format pbn");
    let shown = |options: &str| run_on(set.clone(), &format!("show - --format pbn {options}"));
    let second_round = out("deal --game bridge --seed 7 --number 25 --count 24 --format pbn");
    assert_eq!(shown("--boards 25-48").ok(), second_round);
    assert_eq!(
        tags(&shown("--boards 1,3,5-7").ok(), &["Board"]),
        ["1", "3", "5", "6", "7"]
    );
    let renumbered = shown("--boards 26-27 --renumber").ok();
    assert_eq!(
        tags(&renumbered, &["Board", "Vulnerable"]),
        ["1 All", "2 None"]
    );
    shown("--boards 47-50").says(0, &["first that is missing is 49"]);
    shown("--boards 60").says(2, &["none of the boards"]);
    assert_eq!(shown("--boards 1-4 --where 'hcp(north) > 12'").err, "");
    for list in ["8-5", "0", "1,,2", "x"] {
        shown(&format!("--boards {list}")).is_refused(&[list, "25-48"]);
    }
}

#[test]
fn a_pupil_sees_only_the_chosen_hands() {
    let deal = |options: &str| out(&format!("deal --game bridge --seed 7 {options}"));
    let south = deal("--seats S");
    assert!(south.contains("South") && south.contains("A 5 4") && !south.contains("Q 7 2"));
    assert_eq!(south.matches("HCP").count(), 1);
    assert_eq!(deal("--seats NS"), deal("--seats north,3"));
    assert_eq!(run_on(deal("--format pbn"), "show - --seats s").ok(), south);

    let sheet = deal("--seats NS --format html");
    assert_eq!(sheet.matches("class=\"hand ").count(), 2);
    assert!(sheet.contains("Q 7 2") && !sheet.contains("K J 9 8") && !sheet.contains("east\">14<"));
    let picture = deal("--seats W --format svg");
    assert!(picture.contains(">West<") && !picture.contains(">East<"));

    let rows = out("deal --game doudizhu --seed 7 --seats 2");
    assert!(rows.contains("Player 2") && !rows.contains("Player 1") && !rows.contains("Bottom"));
    run("deal --seats S --format pbn").is_refused(&["--seats", "pbn", "html"]);
    run("deal --game bridge --seats NX").is_refused(&["'NX'", "North"]);
}

#[test]
fn given_cards_are_taken_as_players_type_them() {
    let given = |cards: &str| run(&format!("deal --seed 7 --format line --give '1={cards}'"));
    let right = given("AS KS TH").ok();
    for cards in [
        "AsKsTh",
        "asks10h",
        "黑桃A 黑桃K 红桃10",
        "黑桃A黑桃K紅心10",
        "♠AK ♥10",
        "♠ A K ♥ T",
    ] {
        assert_eq!(given(cards).ok(), right, "{cards}");
    }
    given("AsKx").is_refused(&["'AsKx'"]);
}

#[test]
fn notes_tell_only_of_what_was_there() {
    let folder = topics();
    let noted = |command: &str| folder.run(command).says(0, &[]).err.clone();
    assert_eq!(noted("show a.pbn -o a.hands"), "");
    assert_eq!(noted("show a.pbn -o a.txt"), "");
    folder
        .run("deal --game bridge --number 9 --event Cup -o cup.pbn")
        .ok();
    assert!(noted("show cup.pbn a.pbn -o both.html").contains("different events"));
    assert_eq!(
        noted("show cup.pbn a.pbn --event Lesson -o lesson.html"),
        ""
    );
    let pbn = fs::read_to_string(folder.path("a.pbn")).unwrap();
    fs::write(
        folder.path("c.pbn"),
        pbn.replace("Date \"?", "Date \"????.??.??"),
    )
    .unwrap();
    assert_eq!(noted("show c.pbn -o c.dup"), "");
    assert_eq!(
        noted("show c.pbn --event Cup -o d.lin"),
        "lin has no place for the event\n"
    );
}
