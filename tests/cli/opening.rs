//! `card-table FILE`, where there is no terminal.

use std::fs;

use crate::run::{out, run};

#[test]
fn a_file_is_dealt_or_shown_as_what_it_is() {
    assert_eq!(
        out("tests/data/skat.toml --seed 7 --seats 2"),
        out("deal --game tests/data/skat.toml --seed 7 --seats 2")
    );
    assert_eq!(
        out("tests/data/logs/bridge.line --game bridge --seats S"),
        out("show tests/data/logs/bridge.line --game bridge --seats S")
    );
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("burn.txt");
    fs::write(&list, "40 Mountain\nSideboard\n3 Smash\n").unwrap();
    let ran = run(&format!("'{}' --seed 7", list.display()));
    assert!(ran.err.contains("The sideboard was left out"), "{ran:?}");
    assert_eq!(ran.ok().matches("Mountain").count(), 7);
}

#[test]
fn a_word_that_names_nothing_and_an_option_that_cannot_apply_are_refused() {
    for slip in ["dael", "dael --count 3"] {
        run(slip).is_refused(&["'dael'", "'deal'"]);
    }
    run("missing.pbn").is_refused(&["'missing.pbn'", "no such file"]);
    run("bridge").is_refused(&["--game bridge"]);
    run("tests/data/logs/bridge.line --seed 7").is_refused(&["--seed", "already dealt"]);
    run("--seats 9").is_refused(&["9"]);
}
