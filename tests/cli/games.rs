//! The later games, and other numbers of players.

use assert_cmd::Command;

use crate::run::{PROGRAM, out, run, run_on};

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
fn a_users_file_wins_over_a_later_built_in_name() {
    let folder = tempfile::tempdir().unwrap();
    let game = "format = 1\nname = 'own'\nhands = [{ name = 'A', cards = 1 }]\n[deck]\nranks = 'A'\nsuits = 'S H'\ncopies = 2\nwithout = 'AS AS'";
    let first_line = |name: &str| {
        std::fs::write(folder.path().join(name), game).unwrap();
        let output = Command::new(PROGRAM)
            .current_dir(&folder)
            .args(["deal", "--format", "line", "--game", name])
            .output()
            .unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(first_line("skat"), "AH\n");
    assert_eq!(first_line("bridge").matches('|').count(), 3);
    run_on(game.replace("AS AS", "AS AS AS"), "deal --game -").is_refused(&["line 8", "AS"]);
}
