//! Deals as people really log them: each is read rightly, or refused with the way out.

use std::fs;

use crate::run::{Ran, out, run, run_on};

fn log(name: &str) -> String {
    format!("tests/data/logs/{name}")
}

/// Each deal's hands, with the cards of each in one order.
pub fn hands_of(lines: &str) -> Vec<Vec<Vec<&str>>> {
    fn sorted(hand: &str) -> Vec<&str> {
        let mut cards: Vec<&str> = hand.split(' ').collect();
        cards.sort_unstable();
        cards
    }
    lines
        .lines()
        .map(|line| line.split(" | ").map(sorted).collect())
        .collect()
}

fn shown(name: &str) -> Ran {
    run(&format!("show {} --format line", log(name)))
}

#[test]
fn each_sample_gives_its_hands_and_says_what_was_assumed() {
    let assumed = ["Numbering assumed: 0 = A♥", "Pattern assumed: round"];
    let samples: [(&str, &str, &[&str]); 16] = [
        ("nested-codes.txt", "doudizhu", &[]),
        ("nested-integers.txt", "doudizhu", &assumed[..1]),
        ("log-hands.jsonl", "doudizhu", &[]),
        ("chinese-names.txt", "doudizhu", &[]),
        ("list-of-decks.json", "doudizhu", &assumed),
        ("log-deck.jsonl", "doudizhu", &assumed),
        ("log-prefix.txt", "doudizhu", &assumed),
        ("column-numbers.csv", "doudizhu", &["taken as a header"]),
        ("guandan-jokers.txt", "guandan", &[]),
        ("guandan-integers.txt", "guandan", &["53 = Red-Joker"]),
        ("seats-nsew.csv", "bridge", &[]),
        ("seats-by-name.jsonl", "bridge", &[]),
        ("deal-in-a-row.txt", "bridge", &[]),
        ("control-byte.pbn", "bridge", &[]),
        ("escaped-quote.pbn", "bridge", &[]),
        ("freecell-columns.txt", "freecell", &[]),
    ];
    for (name, game, notes) in samples {
        let right = fs::read_to_string(log(&format!("{game}.line"))).unwrap();
        assert_eq!(
            hands_of(&shown(name).says(0, notes).out),
            hands_of(&right),
            "{name}"
        );
        run(&format!("check {}", log(name))).says(0, &[&format!("({game},"), "0 wrong"]);
    }
}

#[test]
fn the_other_samples_give_their_results() {
    let bridge = fs::read_to_string(log("bridge.line")).unwrap();
    let bridge = hands_of(&bridge);
    assert_eq!(hands_of(&shown("class-program.txt").out), bridge[..1]);
    let open_brace = shown("open-brace.pbn");
    open_brace.says(0, &["holds a Deal tag", "line 3"]);
    assert_eq!(
        hands_of(&open_brace.out),
        [bridge[0].clone(), bridge[2].clone()]
    );
    let json = out(&format!("show {} --format json", log("repeated-tag.pbn")));
    assert!(
        json.lines().count() == 1 && json.contains(r#""number":7,"dealer":"S""#),
        "{json}"
    );

    let check = |name, options| run(&format!("check {} {options}", log(name)));
    check("one-suit-lesson.pbn", "").says(0, &["1 partial"]);
    check("rank-numbers.jsonl", "").says(0, &["(doudizhu,", "3 complete", "without suits"]);
    check("lost-card.txt", "--game doudizhu").says(1, &["53 is missing", "3 wrong"]);
    check("lost-card.txt", "").says(2, &["1 card short of doudizhu"]);
    shown("rank-numbers.jsonl").says(2, &["no suits", "--format ranks"]);
}

#[test]
fn our_own_text_reads_back_in_every_language() {
    for game in [
        "standard",
        "bridge",
        "doudizhu --landlord 2",
        "guandan",
        "holdem",
        "freecell",
        "standard --cards 6",
    ] {
        let deals = format!("deal --seed 7 --number 5 --count 3 --game {game}");
        let right = out(&format!("{deals} --format csv"));
        for look in [
            "en",
            "en --suits names",
            "en --ascii",
            "zh-Hans",
            "zh-Hans --suits names",
            "zh-Hant --suits names",
        ] {
            let ran = run_on(
                out(&format!("{deals} --lang {look}")),
                "show - --format csv",
            );
            assert_eq!(
                (ran.out.as_str(), ran.err.as_str()),
                (right.as_str(), ""),
                "{game} {look}"
            );
        }
    }
}

#[test]
fn doubt_is_status_2_with_the_way_out() {
    let deck = format!("{:?}", (0..54).rev().collect::<Vec<_>>());
    let twice =
        format!("{{\"before\": {deck}, \"data\": {{\"after\": {deck}}}, \"seats\": [1, 2, 3]}}\n");
    run_on(twice.clone(), "check -").is_refused(&["before or data.after", "--field"]);
    run_on(twice.clone(), "check - --field data.after").says(0, &["1 complete"]);
    run_on(twice, "check - --field cards").is_refused(&["'cards'", "data.after"]);

    let lines = out("deal --seed 7 --game doudizhu --count 3 --format line");
    let odd_jokers = lines.replace("BJ", "W1").replace("RJ", "W2");
    let one_deal = odd_jokers.lines().next().unwrap();
    run_on(one_deal, "check -").is_refused(&["'W", "--numbering"]);
    for command in ["check -", "check - --game doudizhu"] {
        run_on(odd_jokers.clone(), command).is_refused(&["'W", "--numbering"]);
    }
    run_on(odd_jokers, "check - --numbering W1=BJ,W2=RJ").says(0, &["3 complete"]);
    run_on(lines.clone(), "check - --game holdem").is_refused(&["--game"]);

    let json = out("deal --seed 7 --count 3 --format json");
    run_on(&json[..json.len() - 60], "check -")
        .says(2, &["2 complete", "could not be read, first at line 3"]);
    let pbn = out("deal --seed 7 --format pbn");
    for other in [lines, json, deck] {
        run_on(pbn.clone() + &other, "check -").says(2, &["1 complete", "could not be read"]);
    }
}

#[test]
fn a_numbering_may_be_a_list_of_cards() {
    let shown = run_on(
        "3 1 2 4\n2 1 4 3\n",
        "show - --format line --numbering 'AS 3S 2S 4S'",
    );
    assert_eq!(shown.out, "2S | AS | 3S | 4S\n3S | AS | 4S | 2S\n");
    run_on("1 2", "check - --numbering 'AS ZZ'").is_refused(&["'ZZ'"]);
}

#[test]
fn cut_decks_and_huge_numbers_read_back() {
    let json = out("deal --seed 7 --cards 50 --number 18446744073709551615 --format json");
    assert!(json.contains(r#""cards":50"#));
    assert_eq!(
        run_on(json.clone(), "show - --game standard --format json").out,
        json
    );
    run_on(
        json.replace(r#""cards":50,"#, ""),
        "check - --game standard",
    )
    .says(0, &["1 complete"]);
    run_on("AS\nAS\n", "check -").says(0, &["2 complete"]);
}

#[test]
fn a_list_of_decks_of_any_length_streams() {
    let decks = vec![format!("{:?}", (0..52).collect::<Vec<_>>()); 8000].join(",");
    assert!(decks.len() > 1 << 20);
    run_on(format!("[{decks}]"), "check -").says(0, &["8000 complete"]);
    run_on(format!("{{\"decks\": [{decks}]}}"), "check -").says(0, &["8000 complete"]);
}

#[test]
fn show_says_which_tags_it_drops_and_lets_no_direction_mark_through() {
    let deal = out("deal --seed 7 --format pbn-line");
    let pbn = format!(
        "[Board \"a\u{202e}b\"]\n[West \"Li\"]\n[Deal \"{}\"]\n",
        deal.trim()
    );
    let ran = run_on(pbn, "show - --format json");
    assert!(
        ran.says(0, &["tags were dropped: West"])
            .out
            .contains(r"a\u202eb")
    );
}

#[test]
fn numbers_with_exponents_are_read_as_numpy_saves_them() {
    let deck: Vec<String> = (0..52)
        .rev()
        .map(|card| format!("{}.{}00e+01", card / 10, card % 10))
        .collect();
    let deck = deck.join(" ");
    crate::run::run_on(format!("{deck}\n{deck}\n"), "check -").says(0, &["2 complete"]);
}
