//! Games of named cards, through every command.

use std::fs;

use serde_json::Value;

use crate::run::{Folder, out, run, run_on};

const GREEN: &str = "--game tests/data/green.toml";
/// Names that mean something to a spreadsheet, a page, a list or `--give`.
const AWKWARD: &str = r#"
format = 2
name = "awkward"
hands = [{ name = "One", cards = 4 }, { name = "Two", cards = 4 }]
deck.cards = ["=1+1", "<b>&", "Jace, the Wise", 'say "hi"', "a;b=c", "灰棕熊", "x|y", 7]
"#;

/// Names that hold the signs that part cards, hands and labels.
const PUNCTUATED: &str = r#"
format = 2
name = "punctuated"
hands = [{ name = "Hand", cards = 9 }]
deck.copies = 2
deck.cards = [
    "孔明，卧龙", "甲、乙", "丙：丁", "Sheoldred, the Apocalypse", "Circle: Red", "Who; What", "[Red]",
    'Kongming, "Sleeping Dragon"', "'Tis", '"q"', "Fire // Ice", "(a", "Café",
]
"#;

fn with_game(file: &str) -> Folder {
    let folder = Folder::new();
    fs::write(folder.path("game.toml"), file).unwrap();
    folder
}

#[test]
fn named_cards_are_dealt_by_the_rules_of_french_ones() {
    let ranks = "A23456789TJQK";
    let codes = "SHDC"
        .chars()
        .flat_map(|suit| ranks.chars().map(move |rank| format!("{rank}{suit}")));
    let hands = "hands = [{ name = 'One', cards = 100 }, { name = 'Two', cards = 90 }]";
    let named = format!(
        "format = 2\nname = 'a'\n{hands}\ndeck = {{ copies = 8, cards = {:?} }}",
        codes.collect::<Vec<_>>()
    );
    let french = format!("format = 1\nname = 'a'\n{hands}\ndeck.copies = 8");
    for options in [
        "",
        "--sort dealt",
        "--method retry",
        "--give '2=AS AS' --where 'count(p1, KH) > 3'",
    ] {
        let command = format!("deal --game game.toml --seed 7 --count 40 --format line {options}");
        let [named, french] = [&named, &french].map(|file| with_game(file).run(&command).ok());
        assert_eq!(named, french, "{options}");
    }
}

#[test]
fn every_format_reads_back_in_every_language() {
    let folders = [AWKWARD, PUNCTUATED].map(with_game);
    let flag = |folder: &Folder| format!("--game '{}'", folder.path("game.toml").display());
    let [awkward, punctuated] = folders.each_ref().map(flag);
    for (game, told) in [
        ("--game mahjong", ""),
        ("--game tarot", ""),
        (GREEN, GREEN),
        (&awkward, &awkward),
        (&punctuated, &punctuated),
    ] {
        let deals = format!("deal --seed 7 --count 40 {game}");
        let right = out(&format!("{deals} --format line"));
        for look in [
            "line",
            "json",
            "csv",
            "text",
            "text --suits names",
            "text --lang zh-Hans",
            "text --lang zh-Hant",
        ] {
            let written = out(&format!("{deals} --format {look}"));
            let read = run_on(written, &format!("show - --format line {told}"));
            assert_eq!(
                (read.out.as_str(), read.err.as_str()),
                (right.as_str(), ""),
                "{game} {look}"
            );
        }
    }
}

#[test]
fn names_stay_text() {
    let folder = with_game(AWKWARD);
    let printed = |command: &str| {
        folder
            .run(&format!(
                "{command} --game game.toml --seed 7 --give 1==1+1"
            ))
            .ok()
    };
    assert!(printed("deal --format csv").contains("'=1+1"));
    let json: Value = serde_json::from_str(&printed("deal --format json")).unwrap();
    assert_eq!(json["hands"][0]["cards"][0], "=1+1");
    for page in [
        "deal --format svg",
        "deal --format html",
        "trace --format svg",
        "trace --format markdown",
    ] {
        let page = printed(page);
        assert!(
            page.contains("&lt;b&gt;&amp;") && !page.contains("<b>&<"),
            "{page}"
        );
    }
    let trace = folder
        .run("trace --game game.toml --seed 7 --format csv")
        .ok();
    assert!(
        trace.contains(",'=1+1,") && trace.contains(r#","Jace,_the_Wise","#),
        "{trace}"
    );
}

#[test]
fn a_seal_keeps_its_deck_and_its_given_cards() {
    let folder = with_game(AWKWARD);
    folder
        .run("seal cup --game game.toml --count 3 --give '1=a;b=c, Jace, the Wise' --give Two=7")
        .ok();
    fs::remove_file(folder.path("game.toml")).unwrap();
    folder
        .run("deal --seal cup.seal --key cup.key --output cup.csv")
        .ok();
    folder
        .run("verify cup.seal cup.csv --key cup.key")
        .says(0, &["3"]);
    let deals = folder
        .run("deal --seal cup.seal --key cup.key --format line")
        .ok();
    for deal in deals.lines() {
        let (one, two) = deal.split_once(" | ").unwrap();
        assert!(
            one.contains("Jace,_the_Wise") && one.contains("a;b=c") && two.ends_with('7'),
            "{deal}"
        );
    }
}

#[test]
fn odds_are_exact_for_tags_names_and_sets() {
    // C(36, 7) / C(60, 7); 1 - C(58, 7) / C(60, 7); C(34, 7) 6^7 / C(136, 14).
    for (game, condition, odds) in [
        (GREEN, "count(hand, LAND) == 0", "2108/97527"),
        (GREEN, "hascard(hand, wolf)", "196/885"),
        ("--game mahjong", "sets(e, 2) == 7", "1653696/4667300307875"),
    ] {
        run(&format!("odds {game} --exact --where '{condition}'")).says(0, &[odds]);
    }
    let by_name = |name| {
        out(&format!(
            "odds {GREEN} --exact --where 'count(hand, {name}) > 4'"
        ))
    };
    assert_eq!(by_name("\"Bear Cub\""), by_name("bear_cub"));
    assert_eq!(by_name("cheap"), by_name("bear_cub"));
    let direct = "deal --game mahjong --direct --where 'count(东, 字) == 14' --format line";
    assert_eq!(
        out(direct)
            .split(" | ")
            .next()
            .unwrap()
            .matches('z')
            .count(),
        14
    );
}

#[test]
fn a_name_is_found_however_it_is_typed() {
    let folder = with_game(PUNCTUATED);
    // C(24, 7) / C(26, 9) = 36/325.
    for name in ["Cafe\u{301}", r#""Kongming, ""Sleeping Dragon""""#] {
        let command = format!("odds --game game.toml --exact --where 'count(hand, {name}) == 2'");
        folder.run(&command).says(0, &["36/325"]);
    }
    for (game, typed, codes) in [
        ("mahjong", "伍万 幺鸡 3饼", "5m 1s 3p"),
        ("tarot", "petit 黑桃K ♥C", "T1 KS CH"),
    ] {
        let given = |cards| out(&format!("deal --game {game} --seed 7 --give '1={cards}'"));
        assert_eq!(given(typed), given(codes));
    }
}

#[test]
fn what_needs_suits_refuses_by_name() {
    for format in ["pbn", "pbn-line", "ranks", "lin", "douzero"] {
        run(&format!("deal --game tarot --format {format}")).is_refused(&[format, "tarot"]);
    }
    for word in ["hcp", "spades", "run", "poker", "rocket", "longest"] {
        run(&format!("odds --game tarot '{word}(p1)'")).says(2, &[word, "suits", "tarot"]);
    }
    run("deal --game mahjong --sort suit").is_refused(&["suit", "mahjong"]);
    run("check - --game mahjong --numbering 1=AS").is_refused(&["--numbering", "mahjong"]);
    run(&format!("odds {GREEN} 'count(hand, Bear Cub)'")).says(2, &["\"Bear Cub\""]);
    run(&format!("deal {GREEN} --give Hand=Moose")).is_refused(&["'Moose'", "Forest"]);
    run(&format!("deal {GREEN} --give 'Hand=Elk Elk Elk'")).is_refused(&["Elk", "2", "3"]);
}
