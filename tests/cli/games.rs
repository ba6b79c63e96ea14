//! The later games, and other numbers of players.

use crate::run::{Folder, out, run, run_on};

#[test]
fn every_game_reads_back_without_being_named() {
    for game in [
        "skat",
        "shengji",
        "paodekuai",
        "klondike",
        "holdem --players 9",
        "standard --players 5",
    ] {
        let deal = |format| {
            out(&format!(
                "deal --seed 7 --count 3 --game {game} --format {format}"
            ))
        };
        for format in ["line", "json", "csv", "text"] {
            assert_eq!(
                run_on(deal(format), "show - --format csv").ok(),
                deal("csv"),
                "{game} as {format}"
            );
        }
    }
}

#[test]
fn the_usual_number_of_players_changes_nothing() {
    let deal = |options| out(&format!("deal --seed 7 --format json {options}"));
    assert_eq!(deal("--game holdem --players 6"), deal("--game holdem"));
    assert_eq!(deal("--players 4"), deal(""));
    let eight = deal("--players 8");
    assert!(eight.contains(r#""players":8"#));
    assert_eq!(run_on(eight.as_str(), "show - --format json").ok(), eight);
    run("deal --game holdem --players 11").is_refused(&["2 to 10", "11"]);
    run("deal --game bridge --players 3").is_refused(&["bridge", "3"]);
}

#[test]
fn a_built_in_name_wins_over_a_file_and_says_so() {
    let folder = Folder::new();
    let game = "format = 1\nname = 'own'\nhands = [{ name = 'A', cards = 1 }]\n[deck]\nranks = 'A'\nsuits = 'S H'\ncopies = 2\nwithout = 'AS AS'";
    for name in ["skat", "bridge"] {
        std::fs::write(folder.path(name), game).unwrap();
        let deal = |game: &str| format!("deal --seed 7 --format line --game {game}");
        let by_name = folder.run(&deal(name));
        by_name.says(0, &[&format!("--game ./{name}")]);
        assert_eq!(by_name.out, out(&deal(name)));
        assert_eq!(folder.run(&deal(&format!("./{name}"))).ok(), "AH\n");
    }
    run_on(game.replace("AS AS", "AS AS AS"), "deal --game -").is_refused(&["line 8", "AS"]);
}

#[test]
fn a_stored_copy_without_the_keys_for_display_is_still_the_built_in_game() {
    let holdem = include_str!("../data/holdem-without-display.toml");
    assert_eq!(
        run_on(holdem, "deal --game - --players 9 --seed 7").ok(),
        out("deal --game holdem --players 9 --seed 7")
    );
    let in_rows = holdem.replace("hands = [", "layout = \"seats\"\nhands = [");
    assert_eq!(
        run_on(in_rows, "deal --game - --players 3 --seed 7").ok(),
        out("deal --game holdem --players 3 --seed 7")
    );
    let shengji = out("games shengji").replace("bombs = false\ntaker = \"dealer\"\n", "");
    let dealt = run_on(shengji, "deal --game - --landlord 2 --seed 7").ok();
    assert_eq!(dealt, out("deal --game shengji --landlord 2 --seed 7"));
}

#[test]
fn a_file_of_the_second_format_means_the_same_under_any_name() {
    let copy = out("games doudizhu").replace("format = 1", "format = 2");
    let lines = copy.split_inclusive('\n');
    let copy: String = lines.filter(|line| !line.starts_with("runs")).collect();
    let odds = "odds --game - --exact --where 'run(p1) >= 9'";
    let answer = |text: String| text.lines().next().unwrap().to_owned();
    let [named_alike, renamed] = [copy.clone(), copy.replace("\"doudizhu\"", "\"mine\"")]
        .map(|file| answer(run_on(file, odds).ok()));
    assert_eq!(named_alike, renamed);
    assert_ne!(
        named_alike,
        answer(out(&odds.replace("--game -", "--game doudizhu")))
    );
}

#[test]
fn sheng_jis_bottom_goes_to_the_dealer_and_reads_back() {
    let deal = |options| {
        out(&format!(
            "deal --game shengji --landlord 2 --seed 7 {options}"
        ))
    };
    for (language, title) in [("en", "Player 2 (dealer):"), ("zh-Hans", "玩家 2（庄家）")] {
        let text = deal(format!("--lang {language}"));
        assert!(text.contains(title), "{text}");
        assert_eq!(
            run_on(text, "show - --format line").ok(),
            deal("--format line".to_owned())
        );
    }
}

#[test]
fn mistakes_in_the_keys_for_display_are_named() {
    let with = |old, new| run_on(out("games holdem").replace(old, new), "deal --game -");
    with("\"Turn\", cards = 1", "\"Turn\", cards = 2")
        .is_refused(&["line 15", "6 cards", "holds 5"]);
    with("layout = \"oval\"", "bombs = \"yes\"").is_refused(&["line 4", "true or false"]);
    with("layout = \"oval\"", "taker = \"king\"").is_refused(&["king", "landlord, dealer"]);
}

#[test]
fn a_file_says_which_numbers_of_players_it_takes() {
    let deal = |key: &str, players: usize| {
        let hands = "{ name = 'A', cards = 5 }, { name = 'B', cards = 5 }";
        let file = format!("format = 1\nname = 'x'\n{key}\nhands = [{hands}]");
        run_on(
            file,
            &format!("deal --game - --seed 7 --format line --players {players}"),
        )
    };
    let sizes_of = |line: String| -> Vec<usize> {
        line.split('|')
            .map(|hand| hand.split_whitespace().count())
            .collect()
    };
    let same = "players = { fewest = 2, most = 12 }";
    assert_eq!(sizes_of(deal(same, 3).ok()), [5, 5, 5]);
    let whole = "players = { fewest = 2, most = 4, share = 'whole-deck' }";
    assert_eq!(sizes_of(deal(whole, 3).ok()), [18, 17, 17]);
    // The deck has cards for only ten.
    deal(same, 11).is_refused(&["2 to 10", "11"]);
    deal("", 3).is_refused(&["2 players", "3"]);
    deal("players = { fewest = 3, most = 2 }", 3).is_refused(&["line 3", "2"]);
}
