use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::run::{out, run, run_on};

fn game_with_hand(name: &str) -> String {
    format!("format = 1\nname = 'x'\nhands = [{{ name = \"{name}\", cards = 1 }}]\n[deck]")
}

#[test]
fn text_has_a_shape_for_each_layout_and_speaks_each_language() {
    let runs = [
        "--count 2",
        "--game bridge --number 2",
        "--game freecell --rng msvc --suits letters",
        "--game holdem --suits names",
        "--game doudizhu --landlord 2 --lang zh-Hans --suits names",
        "--game bridge --lang zh-Hant --suits names",
        "--game doudizhu --ascii --cards 2",
    ];
    assert_snapshot!(
        runs.map(|arguments| out(&format!("deal --seed 1 {arguments}")))
            .concat()
    );
}

#[test]
fn json_holds_all_that_makes_the_deal_again() {
    let deal: Value = serde_json::from_str(&out("deal --seed 7 --cards 2 --format json")).unwrap();
    let hand =
        |player: u8, cards: &[&str]| json!({ "name": format!("Player {player}"), "cards": cards });
    let expected = json!({
        "game": "standard", "cards": 2, "seed": "7", "rng": "chacha", "method": "swap-to-end", "pattern": "round", "number": 1,
        "hands": [hand(1, &["2S"]), hand(2, &["AS"]), hand(3, &[]), hand(4, &[])],
    });
    assert_eq!(deal, expected);
}

#[test]
fn csv_ranks_and_pbn_line_are_as_documented() {
    let deal = |arguments: &str| out(&format!("deal --seed 7 {arguments}"));
    assert_eq!(
        deal("--cards 2 --format csv"),
        "number,Player 1,Player 2,Player 3,Player 4\n1,2S,AS,,\n"
    );
    assert_eq!(
        deal("--game doudizhu --format ranks"),
        "3467889TTJJQKA22R 3455677789TQQKK22 334556689TJJQKAAB 49A\n"
    );
    assert_eq!(
        deal("--format pbn-line"),
        "N:Q72.AKQ.984.Q963 KJ98.J64.AT7.A87 A54.T972.KJ3.K54 T63.853.Q652.JT2\n"
    );
}

#[test]
fn pbn_is_strict_export_form_and_never_holds_the_seed() {
    let ran =
        run(r#"deal --seed 7 --number 2 --format pbn --event 'Café "A" \' --date 2026-03-14"#);
    let expected =
        b"% PBN 2.1\r\n% EXPORT\r\n[Event \"Caf\xe9 \\\"A\\\" \\\\\"]\r\n[Site \"?\"]\r\n\
        [Date \"2026.03.14\"]\r\n[Board \"2\"]\r\n[West \"?\"]\r\n[North \"?\"]\r\n[East \"?\"]\r\n\
        [South \"?\"]\r\n[Dealer \"E\"]\r\n[Vulnerable \"NS\"]\r\n\
        [Deal \"E:92.84.AT32.KJ963 A3.Q9762.K64.AQ2 KJT8.JT53.J75.54 Q7654.AK.Q98.T87\"]\r\n\
        [Scoring \"?\"]\r\n[Declarer \"?\"]\r\n[Contract \"?\"]\r\n[Result \"?\"]\r\n\r\n";
    assert_eq!(
        ran.bytes.escape_ascii().to_string(),
        expected.escape_ascii().to_string()
    );
    assert!(!out("deal --seed secret --format pbn").contains("secret"));
}

#[test]
fn users_text_stays_text() {
    let seed = "\"\\\x1b[2J\u{9b}\n发牌";
    let line = out(&format!("deal --format json --seed '{seed}'"));
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap()["seed"], seed);
    assert!(!line.trim_end().contains(char::is_control));

    let header = |name| {
        run_on(game_with_hand(name), "deal --game - --format csv")
            .out
            .lines()
            .next()
            .map(String::from)
    };
    assert_eq!(header("=SUM(A1)").unwrap(), "number,'=SUM(A1)");
    assert_eq!(header(r#"@a, \"b\""#).unwrap(), r#"number,"'@a, ""b""""#);
    assert!(
        run_on(game_with_hand(r"\u001b[2J"), "deal --game -")
            .out
            .contains(r"\u{1b}[2J:")
    );
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    run("deal --game doudizhu --format pbn").is_refused(&["pbn", "doudizhu", "four hands of 13"]);
    run("deal --cards 51 --format pbn-line").is_refused(&["51 cards"]);
    run("deal --game bridge --format ranks").is_refused(&["ranks", "jokers"]);
    run("deal --format pbn --event 桥牌").is_refused(&["桥牌", "ISO 8859-1"]);
    run("deal --format pbn --site 'a\nb'").is_refused(&["Site"]);
    run("deal --format pbn --event '#'").is_refused(&["same as before"]);
    run(&format!("deal --format pbn --event {}", "x".repeat(244))).is_refused(&["243"]);
    run("deal --format pbn --date 2026.02.30").is_refused(&["2026.02.30", "YYYY.MM.DD"]);
    run_on(game_with_hand(r"a\tb"), "deal --game - --format csv").is_refused(&["hand name"]);
}
