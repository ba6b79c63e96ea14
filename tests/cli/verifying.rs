//! `verify` says only what is so.

use std::fs;

use crate::run::{Folder, Ran, out};

/// A folder with the seal `k`, and its deals as lines.
fn sealed(options: &str) -> (Folder, String) {
    let folder = Folder::new();
    folder.run(&format!("seal k {options}")).ok();
    let deals = folder
        .run("deal --seal k.seal --key k.key --format line")
        .out;
    (folder, deals)
}

fn verify(folder: &Folder, deals: &str) -> Ran {
    fs::write(folder.path("played"), deals).unwrap();
    folder.run("verify k.seal played --key k.key")
}

/// The line with two cards of one hand exchanged.
fn exchanged(line: &str, hand: usize, places: [usize; 2]) -> String {
    let cards_of = |hand| str::split(hand, ' ').collect::<Vec<_>>();
    let mut hands: Vec<_> = line.trim_end().split(" | ").map(cards_of).collect();
    hands[hand].swap(places[0], places[1]);
    let hands: Vec<String> = hands.iter().map(|cards| cards.join(" ")).collect();
    hands.join(" | ")
}

#[test]
fn order_is_compared_just_where_the_game_has_one() {
    const BOARD: usize = 6;
    for (game, hand, places, status) in [
        ("freecell", 2, [0, 1], 1),
        ("klondike", 7, [3, 9], 1),
        ("holdem", BOARD, [0, 4], 1),
        ("holdem", BOARD, [3, 4], 1),
        ("holdem", BOARD, [0, 2], 0),
        ("holdem", 0, [0, 1], 0),
        ("standard", 0, [0, 12], 0),
    ] {
        let (folder, deal) = sealed(&format!("--game {game} --count 1"));
        verify(&folder, &deal).says(0, &["Verified"]);
        let said = if status == 0 {
            "Verified"
        } else {
            "differs in the order"
        };
        verify(&folder, &exchanged(&deal, hand, places)).says(status, &[said]);
    }
}

#[test]
fn another_landlord_than_the_seals_differs() {
    let (folder, deal) = sealed("--game doudizhu --landlord 2 --count 1");
    verify(&folder, &deal).says(0, &["Verified"]);
    let key = fs::read_to_string(folder.path("k.key")).unwrap();
    let with = |options| {
        out(&format!(
            "deal --game doudizhu --seed {key} --format line {options}"
        ))
    };
    verify(&folder, &with("--landlord 3")).says(1, &["who takes the bottom"]);
    verify(&folder, &with("")).says(0, &["Verified"]);
}

#[test]
fn what_a_seal_arranges_is_told_when_it_is_made_and_when_it_is_verified() {
    let folder = Folder::new();
    fs::write(folder.path("s.dl"), "strong = hcp(south) > 12\n").unwrap();
    let told = [
        "arranges",
        "1=AS KS",
        "strong = hcp(south) > 12",
        "--where   strong",
    ];
    folder
        .run("seal k --count 2 --give N=AsKs --script s.dl --where strong")
        .says(0, &told);
    let deals = folder
        .run("deal --seal k.seal --key k.key --format line")
        .out;
    verify(&folder, &deals).says(0, &told);

    let (folder, deals) = sealed("--count 2");
    assert!(!verify(&folder, &deals).ok().contains("arranges"));
}

#[test]
fn a_seal_whose_search_falls_short_is_called_short() {
    let (folder, deals) = sealed("--count 999 --where 'hcp(p1) >= 10' --tries 100");
    let found = format!("finds only {} in 100", deals.lines().count());
    verify(&folder, &deals).says(0, &["asks for 999", &found, "Verified, but short"]);
}

#[test]
fn what_proves_nothing_is_status_2_with_its_cause() {
    let (folder, deals) = sealed("--game bridge --count 2");
    for format in ["html", "svg"] {
        let page = folder.run(&format!("deal --seal k.seal --key k.key --format {format}"));
        verify(&folder, &page.out).is_refused(&["HTML sheet"]);
    }
    let (first_hand, _) = deals.split_once(" | ").unwrap();
    verify(&folder, &deals.replacen(first_hand, "?", 1)).says(2, &["could not be read whole"]);
    let pbn = folder
        .run("deal --seal k.seal --key k.key --format pbn")
        .out;
    let second_deal = pbn.replacen("[Scoring", "[Deal \"N:- - - -\"]\n[Scoring", 1);
    verify(&folder, &second_deal).says(2, &["No verdict"]);
    folder
        .run("verify k.seal played --key k.seal")
        .is_refused(&["'k.seal' is no key"]);
    fs::write(folder.path("k.key"), "\n").unwrap();
    verify(&folder, &deals).is_refused(&["'k.key' is empty"]);
}

#[test]
fn seal_needs_a_name_and_offers_only_what_it_takes() {
    let folder = Folder::new();
    for name in ["./", ".", "../"] {
        folder
            .run(&format!("seal {name} --count 1"))
            .is_refused(&["names a folder"]);
    }
    assert_eq!(folder.contents(), []);
    for language in ["en", "zh-Hans"] {
        let help = out(&format!("seal --help --lang {language}"));
        let refused = ["--seed", "--rng", "naive-swap"];
        assert!(!refused.iter().any(|word| help.contains(word)), "{help}");
    }
}

#[test]
fn a_later_round_verifies_though_its_format_has_no_boards() {
    let (folder, _) = sealed("--game bridge --count 12");
    folder.run("deal --seal k.seal --key k.key -o all.pbn").ok();
    let verify_round = |name: &str, options: &str| {
        folder
            .run(&format!("show all.pbn --boards 5-8 -o {name} {options}"))
            .ok();
        folder.run(&format!("verify k.seal {name} --key k.key --subset"))
    };
    for name in ["round.bri", "round.pbn-line"] {
        verify_round(name, "").says(0, &["the seal's board 5", "4 of the seal's 12"]);
    }
    verify_round("round.pbn", "--renumber").says(1, &["the seal's board 5", "Board 1 differs"]);
}
