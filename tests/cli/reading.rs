use card_table::Game;

use crate::run::{out, run, run_on};

fn deals(arguments: &str) -> String {
    out(&format!("deal --seed 7 {arguments}"))
}

#[test]
fn check_names_each_fault_with_its_place_and_carries_on() {
    let good = deals("--game bridge --count 4 --format pbn");
    let damaged = good
        .replacen("Q72.", "Q7A.", 1)
        .replacen("E:92.84.", "E:9Z.8.", 1)
        .replacen("[Deal \"S:", "[Deal \"\"]\r\n[Note \"", 1);
    let ran = run_on(damaged, "check -");
    assert_eq!(ran.status, 1);
    insta::assert_snapshot!(ran.out);
    run_on(good, "check -").says(
        0,
        &["4 deals (bridge, 52 cards): 4 complete, 0 partial, 0 wrong"],
    );
}

#[test]
fn a_lone_faulty_deal_is_not_taken_for_a_smaller_game() {
    let line = deals("--format line");
    run_on(line.replace(" KC", ""), "check -")
        .says(1, &["K♣ (KC) is missing", "has 12 cards, not 13"]);
    run_on(line.replace("KC", "RJ"), "check -").says(1, &["RJ) is unknown in this deck"]);
    run_on(
        line.clone() + "hello\n" + &deals("--game doudizhu --format line"),
        "check - --game standard",
    )
    .says(
        1,
        &["1 line of text, first at line 2", "1 complete", "1 wrong"],
    );
    let numbers = format!("{:?}", (0..52).collect::<Vec<_>>());
    run_on(numbers.replace(" 7,", " 8,"), "check -")
        .says(2, &["7 is missing", "8 is doubled", "--game standard"]);
}

#[test]
fn the_game_follows_from_the_deals_and_game_settles_a_doubt() {
    for game in ["standard", "doudizhu", "guandan", "holdem", "freecell"] {
        run_on(deals(&format!("--game {game} --format line")), "check -")
            .says(0, &[&format!("({game},")]);
    }
    run_on(
        deals("--game doudizhu --landlord 2 --format csv"),
        "check -",
    )
    .says(0, &["1 complete"]);
    let own = deals("--game tests/data/euchre.toml --format line --count 3");
    let one_deal = own.lines().next().unwrap();
    run_on(one_deal, "check -").is_refused(&["(5) | TS KH JD AD (4)", "--game"]);
    run_on(own.clone(), "check -").says(0, &["learned", "24 cards"]);
    run_on(own, "check - --game tests/data/euchre.toml").says(0, &["3 complete"]);
}

#[test]
fn unreadable_input_is_refused_and_other_files_are_still_checked() {
    run("check no-such-file").is_refused(&["no-such-file"]);
    run_on(b"\x89PNG\r\n\x1a\n\0\0".to_vec(), "check -").is_refused(&["binary"]);
    run_on("Dear diary\n", "show - --format line").is_refused(&["no deals found"]);
    run_on(deals("--format line"), "check src -").says(2, &["cannot read 'src'", "1 complete"]);
}

#[test]
fn show_converts_between_all_formats() {
    let formats = ["line", "json", "csv", "pbn", "pbn-line"];
    for from in formats {
        for to in ["line", "csv", "pbn", "pbn-line", "text"] {
            let ran = run_on(
                deals(&format!("--game bridge --count 3 --format {from}")),
                &format!("show - --game bridge --format {to}"),
            );
            assert_eq!(
                (ran.out, ran.err),
                (
                    deals(&format!("--game bridge --count 3 --format {to}")),
                    String::new()
                ),
                "{from} to {to}"
            );
        }
    }
    let json = deals("--game doudizhu --method retry --sort dealt --number 9 --format json");
    assert_eq!(run_on(json.clone(), "show - --format json").out, json);
}

#[test]
fn show_keeps_the_board_and_says_what_it_passed_over() {
    let deal = deals("--format pbn-line");
    let file = format!(
        "[Board \"1-1\"][Dealer \"W\"][Vulnerable \"Both\"][Event \"桥\"][Deal \"{}\"]\n\n[Deal \"\"]\n",
        deal.trim()
    );
    let kept = [
        "[Board \"1-1\"]",
        "[Dealer \"W\"]",
        "[Vulnerable \"All\"]",
        "[Deal \"W:T63.",
    ];
    run_on(file.clone(), "show - --format pbn")
        .says(0, &kept)
        .says(0, &["passed over 1 deal: 1 partial", "event or site"]);
    run_on(
        run_on(file.clone(), "show - --format json").out,
        "show - --format pbn",
    )
    .says(0, &kept);
    run_on(file, "show - --format csv").says(0, &["\n1-1,QS 7S", "that csv cannot hold"]);
    run_on(
        format!("Title\n{deal}{}", deal.replace("Q72", "Q7")),
        "show - --format pbn-line",
    )
    .says(1, &[&deal, "1 line of text", "1 wrong"]);
}

#[test]
fn chinese_text_reads_back_from_gbk_and_big5() {
    let (gbk, big5) = (encoding_rs::GBK, encoding_rs::BIG5);
    for game in Game::all_built_in().iter().map(Game::name) {
        for (language, encoding) in [("zh-Hans", gbk), ("zh-Hant", gbk), ("zh-Hant", big5)] {
            let options = format!("--game {game} --lang {language} --suits letters");
            let text = out(&format!("deal --seed 3 --number 4 {options}"));
            let expected = run_on(text.as_str(), "show - --format csv").ok();
            let read = run_on(encoding.encode(&text).0, "show - --format csv");
            assert_eq!(read.ok(), expected, "{options} in {}", encoding.name());
        }
    }
}

#[test]
fn a_guess_at_the_encoding_is_told_and_so_is_the_way_out() {
    let log = include_str!("../data/logs/class-program.txt");
    run_on(encoding_rs::GBK.encode(log).0, "check -").says(0, &["was read as GBK"]);
    let mixed = [log.as_bytes(), b"# caf\xe9\n"].concat();
    run_on(mixed, "check -").says(2, &["was read as windows-1252", "save the file as UTF-8"]);
}
