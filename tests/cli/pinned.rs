//! What released versions made of stored files. A difference here breaks a promise to users.

use std::fmt::Write;
use std::fs;

use card_table::Game;
use sha2::{Digest, Sha256};

use crate::run::{out, run, run_on};

const SEALS: &str = "tests/data/seals";

/// What `check` says of a file, and a hash of all that `show` finds in it.
fn reading_of(name: &str, bytes: &[u8]) -> String {
    let checked = run_on(bytes, "check -");
    let shown = run_on(bytes, "show - --format json");
    let mut reading = format!("# {name}: status {}, ", checked.status);
    for byte in &Sha256::digest(&shown.bytes)[..6] {
        write!(reading, "{byte:02x}").unwrap();
    }
    format!("{reading}\n{}{}", checked.err, checked.out)
}

#[test]
fn other_peoples_logs_read_as_before() {
    let logs = fs::read_dir("tests/data/logs").unwrap();
    let mut paths: Vec<_> = logs.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut readings = String::new();
    for path in paths {
        let name = path.file_name().unwrap().to_string_lossy();
        readings += &reading_of(&name, &fs::read(&path).unwrap());
    }
    insta::assert_snapshot!(readings);
}

#[test]
fn our_own_files_read_as_before() {
    let mut files = Vec::new();
    let games = Game::all_built_in().iter().map(Game::name);
    let variations = [
        "standard --players 3",
        "standard --players 8",
        "standard --cards 48",
        "holdem --players 2",
        "doudizhu --landlord 2",
        "doudizhu --cards 53",
        "skat --cards 20",
    ];
    for game in games.chain(variations) {
        for format in ["text", "line", "json", "csv"] {
            files.push(format!("--game {game} --format {format}"));
        }
    }
    for format in ["pbn", "pbn-line", "lin", "dup", "bri", "dge", "dlm"] {
        files.push(format!("--game bridge --format {format}"));
    }
    files.push("--game doudizhu --format ranks".to_owned());

    let mut readings = String::new();
    for options in files {
        let written = run(&format!("deal --seed 7 --number 5 --count 3 {options}"));
        readings += &reading_of(&options, &written.bytes);
    }
    insta::assert_snapshot!(readings);
}

/// Between them these hold Chinese, accents, controls and direction marks, a script, an own game
/// and a copy of a built-in one.
#[test]
fn stored_seals_keep_their_fingerprints_and_their_deals() {
    let seals = [
        (
            "text",
            "--value Ａb－１２，3",
            "56b931f7878948e25fa0705eb28942be895d6174b92effa3a8f68be8d7a95304",
        ),
        (
            "script",
            "",
            "d2cd2f35f6db9ea0c4b4c6951dd7db5a74dc18b93ab81ffb7b98fd6edf4b5e0d",
        ),
        (
            "game-file",
            "",
            "028921a691b1336edaaed320f6683b6ff275ebf24e3ba022e0735916988ff2ab",
        ),
        (
            "players",
            "",
            "b010144a9d758073cab24c4b9e7640d311c7e82c708b0bab915a1f13ac15b370",
        ),
    ];
    for (name, value, fingerprint) in seals {
        let path = format!("{SEALS}/{name}");
        let key = format!("--key {path}.key {value}");
        assert_eq!(
            out(&format!("deal --seal {path}.seal {key} --format json")),
            fs::read_to_string(format!("{path}.json")).unwrap()
        );
        run(&format!("verify {path}.seal {path}.json {key}")).says(0, &[fingerprint, "Verified"]);
    }
}
