use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::run::{PROGRAM, out, run, run_on};

/// These are the promise that a seed gives the same cards in every release.
#[test]
fn every_pinned_deal_comes_out_the_same() {
    let vectors = include_str!("../data/vectors.tsv");
    assert_eq!(vectors.lines().count(), 46);
    for (arguments, expected) in vectors.lines().map(|line| line.split_once('\t').unwrap()) {
        assert_eq!(
            out(&format!("deal --format line {arguments}")).trim_end(),
            expected,
            "{arguments}"
        );
    }
}

#[test]
fn bad_input_gets_one_line_with_the_value_and_what_is_allowed() {
    let cases: [(&str, &[&str]); 16] = [
        ("--game snap", &["'snap'", "standard, doudizhu"]),
        ("--game '\x1b[2J'", &["standard"]),
        ("--seed ' '", &["empty"]),
        ("--cards 0", &["0 cards", "1 to 52"]),
        ("--cards 55 --game doudizhu", &["55", "1 to 54"]),
        ("--number 0", &["'0'", "1 to 18446744073709551615"]),
        ("--number -1", &["'-1'"]),
        ("--count 0", &["'0'", "from 1"]),
        (
            "--number 18446744073709551614 --count 3",
            &["--count 3", "at most 2"],
        ),
        ("--landlord 1", &["standard has no bottom"]),
        ("--landlord 4 --game doudizhu", &["4", "1 to 3"]),
        ("--method riffle", &["'riffle'", "swap-to-end"]),
        ("--lang fr", &["'fr'", "zh-Hans"]),
        ("--threads 0", &["'0'"]),
        (
            "--rng glibc --seed 4294967296",
            &["'4294967296'", "0 to 4294967295"],
        ),
        ("--sed 7", &["'--sed'", "--seed"]),
    ];
    for (arguments, parts) in cases {
        run(&format!("deal {arguments}")).is_refused(parts);
    }
    run("--seed 7 deal").is_refused(&["after the command"]);
}

#[test]
fn a_fresh_seed_goes_to_standard_error_and_repeats_the_deal() {
    for generator in ["chacha", "msvc"] {
        let first = run(&format!("deal --rng {generator}"));
        let seed = first.err.split_whitespace().nth(1).unwrap();
        assert_eq!(
            out(&format!("deal --rng {generator} --seed {seed}")),
            first.out
        );
    }
    assert_eq!(run("deal --seed 7").err, "");
}

#[test]
fn unfair_ways_of_dealing_warn() {
    run("deal --method naive-swap").says(0, &["naive-swap is biased"]);
    run("deal --method off-by-one").says(0, &["off-by-one is biased"]);
    run("deal --rng glibc").says(0, &["clock's seconds", "not for real play"]);
}

#[test]
fn c_seeds_count_on_with_the_deal_number_and_wrap() {
    let deal = |arguments: &str| out(&format!("deal --format line --rng msvc {arguments}"));
    assert_eq!(deal("--seed 4294967295 --number 3"), deal("--seed 1"));
}

#[test]
fn with_output_piped_the_table_prints_one_deal() {
    assert_eq!(
        out("--seed 7 --game doudizhu"),
        out("deal --seed 7 --game doudizhu")
    );
}

#[test]
fn a_reader_that_leaves_early_ends_the_run_quietly() {
    let mut command = Command::new(PROGRAM);
    command.args(["deal", "--seed", "7", "--count", "18446744073709551615"]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[test]
fn the_bytes_are_the_same_for_any_threads_and_any_cut() {
    for format in ["text", "line", "json", "csv", "pbn", "pbn-line"] {
        let deal = |arguments: &str| out(&format!("deal --seed 7 --format {format} {arguments}"));
        let whole = deal("--count 9000 --threads 1");
        assert!(
            whole == deal("--count 9000 --threads 3")
                && whole == deal("--count 9000 --threads 500")
        );
        assert!(whole == deal("--count 1") + &deal("--number 2 --count 8999 --no-header"));
    }
    assert_eq!(
        out("deal --format line --number 18446744073709551614 --count 2")
            .lines()
            .count(),
        2
    );
}

#[test]
fn each_built_in_game_prints_a_file_that_deals_the_same() {
    let list = out("games");
    assert_eq!(list.lines().count(), 12);
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        let file = out(&format!("games {name}"));
        let utf16: Vec<u8> = format!("\u{feff}{file}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(
            run_on(utf16, "deal --seed 7 --game -").out,
            out(&format!("deal --seed 7 --game {name}"))
        );
    }
    run("games snap").is_refused(&["'snap'"]);
    run_on("format = 1\nnmae = 'x'", "deal --game -").is_refused(&["line 2", "'nmae'"]);
    run_on("#".repeat(5 << 20), "deal --game -").is_refused(&["1 MiB"]);
}

#[test]
fn completions_and_the_manual_know_the_commands() {
    assert!(out("completions bash").contains("--landlord"));
    let manual = out("man");
    assert!(manual.contains(".TH card-table 1") && manual.contains("\\-\\-threads"));
}
