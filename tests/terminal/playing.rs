use crate::pty::{PROGRAM, Pty, command};

#[test]
fn a_deal_plays_to_its_end_and_quitting_prints_its_command() {
    let mut pty = Pty::table(&[]);
    pty.sees("52 left")
        .send("+++++++ ")
        .sees("All 52 cards dealt once")
        .sees("2    7    Q     A    Q    K     4");
    assert!(pty.send("q").ends().success());
    pty.sees("card-table --game standard --seed 7 --number 1");
}

#[test]
fn the_replay_command_brings_an_awkward_seed_back() {
    let seed = "-it's \"$HOME\" 发牌\x1b[2J!";
    let mut pty = Pty::run(command(PROGRAM, &["--seed", seed]));
    pty.sees("quit")
        .resize(200, 24)
        .sees("language")
        .send("q")
        .ends();
    let replay =
        pty.screen()
            .contents()
            .lines()
            .last()
            .unwrap()
            .replacen("card-table", "\"$0\" deal", 1);
    let dealt = |command: &mut std::process::Command| command.output().unwrap().stdout;
    let again = dealt(std::process::Command::new("bash").args(["-c", &replay, PROGRAM]));
    assert!(!again.is_empty());
    assert_eq!(
        again,
        dealt(std::process::Command::new(PROGRAM).args(["deal", "--seed", seed]))
    );
}

#[test]
fn the_language_comes_from_the_flag_then_the_locale() {
    let cases = [
        ("zh_CN.UTF-8", None, "发牌"),
        ("zh_HK.UTF-8", None, "發牌"),
        ("de_DE", None, "Pool"),
        ("zh_TW", Some("en"), "Pool"),
    ];
    for (locale, flag, word) in cases {
        let mut command = command(PROGRAM, &flag.map_or(vec![], |flag| vec!["--lang", flag]));
        command.env("LANG", locale);
        Pty::run(command).sees(word);
    }
}

#[test]
fn full_width_keys_pastes_clicks_and_the_wheel_arrive() {
    let mut pty = Pty::table(&[]);
    pty.send("ｅ\x1b[200~发牌 q\x1b[201~\r").sees("seed 发牌 q");
    pty.send("\x1b[<65;10;10M")
        .sees("51 left")
        .send("\x1b[<0;38;24M\x1b[<0;38;24m")
        .sees("deal 2");
    assert!(pty.send("ｑ").ends().success());
}

#[test]
fn key_releases_are_ignored_and_esc_takes_no_key_with_it() {
    let mut pty = Pty::table(&["--no-motion"]);
    pty.send("\x1b[110;1:1u\x1b[110;1:3u\x1b\x1b[C\x1bs")
        .sees("· dealt")
        .sees("50 left");
}

#[test]
fn a_terminal_with_wide_symbols_gets_a_table_made_for_it() {
    for (column, gauge) in [(2, "━━━━"), (3, "====")] {
        let mut pty = Pty::run(command(PROGRAM, &[]));
        pty.until("asked", |pty| pty.has_written("♠\x1b[6n"))
            .send(&format!("\x1b[2;{column}R"))
            .sees(gauge);
    }
}

#[test]
fn a_terminal_that_never_answers_gets_the_table_and_keeps_its_keys() {
    let mut pty = Pty::run(command(PROGRAM, &["--no-motion"]));
    pty.send("nn")
        .until("asked", |pty| pty.has_written("\x1b[6n"));
    pty.send("n").sees("49 left");
}

#[test]
fn ascii_and_no_color_hold_for_every_byte() {
    let mut command = command(PROGRAM, &["--ascii", "--game", "doudizhu"]);
    command.env("NO_COLOR", "1");
    let mut pty = Pty::run(command);
    pty.sees("54 left")
        .send("\r1")
        .sees("20/20")
        .send("q")
        .ends();
    assert!(pty.bytes.is_ascii() && pty.has_written("7m"));
    assert!(
        !["38;", "48;", "39m", "49m", "[m", "[;m"]
            .iter()
            .any(|code| pty.has_written(code))
    );
}

#[test]
fn it_follows_the_window_through_any_size() {
    let mut pty = Pty::table(&[]);
    pty.send("nnn")
        .sees("49 left")
        .resize(0, 0)
        .resize(1, 1)
        .resize(30, 5)
        .sees("too small");
    pty.resize(160, 45).sees("while n > 0").sees("49 left");
}

#[test]
fn a_files_deals_can_be_browsed_even_from_a_pipe() {
    let script = "{ \"$0\" deal --seed 7 --format pbn --count 2; echo '[Deal \"N:A... A... 2... 3...\"]'; } | \"$0\" show -";
    let mut pty = Pty::run(command("sh", &["-c", script, PROGRAM]));
    pty.sees("1 of 3")
        .sees("13 HCP")
        .send("n")
        .sees("Board 2 · Dealer: East · Vulnerable: N-S");
    pty.send("\r")
        .sees("A♠ (AS) is doubled")
        .resize(50, 16)
        .sees("3 of 3");
    assert!(pty.send("q").ends().success() && pty.is_as_it_was());
}

#[test]
fn no_unfinished_sequence_locks_the_keys() {
    for start in ["\x1b]", "\x1bP", "\x1b[", "\x1b[<0;12", "\x1b[200~text"] {
        let mut pty = Pty::table(&[]);
        pty.send(start).until("took the key", |pty| {
            pty.send("\r");
            pty.screen().contents().contains("dealt once")
        });
        assert!(pty.send("q").ends().success(), "{start:?}");
    }
}

#[test]
fn a_late_answer_of_the_terminal_changes_nothing() {
    let mut pty = Pty::table(&["--no-motion"]);
    pty.send("\x1b]11;rgb:1c1c/1717/1313\x1b\\n")
        .sees("51 left")
        .sees("standard · seed 7 · deal 1");
}

#[test]
fn y_reaches_the_terminals_clipboard() {
    // "card-table --game standard --seed 7 --number 1", in Base64.
    let copied = "\x1b]52;c;Y2FyZC10YWJsZSAtLWdhbWUgc3RhbmRhcmQgLS1zZWVkIDcgLS1udW1iZXIgMQ==";
    Pty::table(&[])
        .send("y")
        .until("copied", |pty| pty.has_written(copied));
}

#[test]
fn a_file_opens_on_the_table_as_what_it_is() {
    Pty::table(&["tests/data/skat.toml"]).sees("32 left");
    for show in [&[][..], &["show"]] {
        let arguments = [
            show,
            &["tests/data/careless/opening-lead.pbn", "--seats", "S"],
        ]
        .concat();
        let mut pty = Pty::run(command(PROGRAM, &arguments));
        pty.sees("Boards").sees("11 HCP").sees("quit");
        assert!(!pty.screen().contents().contains("13 HCP"));
        pty.send("v").sees("13 HCP");
    }
}

#[test]
fn alt_f3_is_no_cursor_report_and_the_consoles_shift_tab_works() {
    let mut pty = Pty::table(&["--no-motion"]);
    pty.send("\x1b[1;3Rn").sees("51 left").sees("━━━━");
    pty.send("\x1b\t").sees("Free frames");
}

#[test]
fn a_terminal_of_no_size_gets_the_size_that_the_environment_gives() {
    let mut command = command(PROGRAM, &[]);
    command.env("COLUMNS", "49");
    let mut pty = Pty::run(command);
    pty.sees("quit").report_size(0, 0).sees("49×24");
}

#[test]
fn a_condition_on_the_command_line_is_met_with_no_key() {
    Pty::table(&["--where", "hcp(p1) >= 20"]).sees("meets the condition. Press Space");
}
