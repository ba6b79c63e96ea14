//! Runs the examples in the README and the docs.
//!
//! In a `console` block, each `$` line must print what stands under it; `…` is any lines. In an
//! `sh` block, each line that uses the program must succeed. None is skipped, so they may use
//! no other programs than those that POSIX names.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use crate::run::PROGRAM;

const SKAT: &str = include_str!("../data/skat.toml");

fn shell(line: &str, folder: &Path) -> Output {
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        env::var("PATH").unwrap()
    );
    let mut shell = Command::new("sh");
    shell
        .args(["-c", line])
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
    let mut ran = 0;
    for (kind, block) in text
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.split_once('\n'))
    {
        for example in format!("\n{block}")
            .split("\n$ ")
            .skip(1)
            .filter(|_| kind == "console")
        {
            let lines: Vec<&str> = example.lines().collect();
            let output = shell(lines[0], folder.path());
            let printed = String::from_utf8_lossy(&output.stdout);
            assert!(
                matches(&lines[1..], &printed.lines().collect::<Vec<_>>()),
                "{}\n{printed}",
                lines[0]
            );
            assert!(output.status.success() || lines.len() > 1, "{}", lines[0]);
            ran += 1;
        }
        for line in block.lines().filter(|line| {
            kind == "sh" && line.contains("card-table") && !line.starts_with("cargo")
        }) {
            let output = shell(line, folder.path());
            // Deals from a fresh seed fail an audit once in a thousand times, and should.
            let is_finding = line.contains("audit") && output.status.code() == Some(1);
            let errors = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success() || is_finding, "{line}\n{errors}");
            assert!(!errors.contains("not found"), "{line}\n{errors}");
            ran += 1;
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
    assert!(
        fs::read_to_string("docs/game-files.md")
            .unwrap()
            .contains(SKAT)
    );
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
