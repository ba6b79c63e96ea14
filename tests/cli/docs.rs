//! Runs the examples in the README and the docs.
//!
//! In a `console` block, each `$` line must print what stands under it; `…` is any lines. In an
//! `sh` block, each line that uses the program is run. Every command of a pipeline must succeed,
//! unless the line's comment ends in another status. They run on any machine, so they may use no
//! other programs than those that POSIX names.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use crate::run::{PROGRAM, out};

const SKAT: &str = include_str!("../data/skat.toml");
const GREEN: &str = include_str!("../data/green.toml");

fn shell(line: &str, folder: &Path) -> Output {
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        env::var("PATH").unwrap()
    );
    let mut shell = Command::new("bash");
    shell
        .args(["-o", "pipefail", "-c", line])
        .current_dir(folder)
        .env("PATH", path)
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE");
    shell
        .env("HOME", folder)
        .stdin(Stdio::null())
        .output()
        .unwrap()
}

/// 0, or the `1` of a comment that ends in `status 1`.
fn stated_status(line: &str) -> i32 {
    let comment = line.rsplit_once(" # ").map_or("", |(_, comment)| comment);
    let ending = comment
        .rsplit_once("status ")
        .or(comment.rsplit_once("状态 "));
    ending.map_or(0, |(_, status)| status.parse().unwrap())
}

fn run_example(line: &str, folder: &Path) -> Output {
    let output = shell(line, folder);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(
        output.status.code(),
        Some(stated_status(line)),
        "{line}\n{errors}"
    );
    // `|| echo` would hide these.
    assert!(
        !errors.contains("not found") && !errors.contains("panicked"),
        "{line}\n{errors}"
    );
    output
}

fn matches(expected: &[&str], printed: &[&str]) -> bool {
    match expected.split_first() {
        None => printed.iter().all(|line| line.is_empty()),
        Some((&"…", rest)) => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        Some((line, rest)) => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

/// Returns how many commands it ran.
fn run_page(text: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("skat.toml"), SKAT).unwrap();
    fs::write(folder.path().join("green.toml"), GREEN).unwrap();
    let hands = out("deal --seed 7 --game doudizhu --hand 17 --count 200 --format line");
    fs::write(folder.path().join("my-hands.txt"), hands).unwrap();
    let mut ran = 0;
    for block in text.split("```").skip(1).step_by(2) {
        if block.starts_with("console\n") {
            for example in block.split("\n$ ").skip(1) {
                let lines: Vec<&str> = example.lines().collect();
                // A command goes on while a quotation is open.
                let is_whole = |&count: &usize| shlex::split(&lines[..count].join("\n")).is_some();
                let (command, expected) = lines.split_at((1..=lines.len()).find(is_whole).unwrap());
                let output = run_example(&command.join("\n"), folder.path());
                let printed = String::from_utf8_lossy(&output.stdout);
                let printed_lines: Vec<&str> = printed.lines().collect();
                assert!(matches(expected, &printed_lines), "{example}\n{printed}");
                ran += 1;
            }
        } else if block.starts_with("sh\n") {
            let uses_program =
                |line: &&str| line.contains("card-table") && !line.starts_with("cargo");
            for line in block.lines().filter(uses_program) {
                run_example(line, folder.path());
                ran += 1;
            }
        }
    }
    ran
}

fn pages() -> Vec<std::path::PathBuf> {
    fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain(["README.md".into()])
        .collect()
}

#[test]
fn every_example_does_what_its_page_says() {
    let ran: usize = pages()
        .iter()
        .map(|page| run_page(&fs::read_to_string(page).unwrap()))
        .sum();
    assert!(ran > 40, "{ran}");
    for (page, file) in [("docs/game-files.md", SKAT), ("docs/any-deck.md", GREEN)] {
        assert!(fs::read_to_string(page).unwrap().contains(file), "{page}");
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                page.with_file_name(target).exists(),
                "{target} in {}",
                page.display()
            );
        }
    }
}
