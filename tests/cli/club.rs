//! A club night: files for machines and for online play, the sheet, and seals.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sha2::{Digest, Sha256};

use crate::run::{Ran, out, run, run_on};

const FORMATS: [&str; 5] = ["lin", "dup", "bri", "dge", "dlm"];
const HANDS: &str = "SAJT9752HAT5D9C84,SKHQ8742DQJ532CQ7,SQ864HK3DA7CA9532";
const DEAL: &str = "N:Q864.K3.A7.A9532 3.J96.KT864.KJT6 AJT9752.AT5.9.84 K.Q8742.QJ532.Q7\n";

fn written(format: &str) -> Vec<u8> {
    run(&format!(
        "deal --game bridge --seed formats --count 18 --format {format}"
    ))
    .bytes
}

fn hex(bytes: &[u8]) -> String {
    Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// `@` stands for the folder.
fn run_in(folder: &Path, arguments: &str) -> Ran {
    run(&arguments.replace(
        '@',
        &format!("{}/", folder.to_string_lossy().replace('\\', "/")),
    ))
}

/// BigDeal writes the same bytes; deal-convert writes the same DLM, but for its headline.
#[test]
fn the_bytes_are_those_of_other_programs() {
    let hashes = [
        "e124c02f71a813b2",
        "ad7bd89948079d56",
        "910b272ed22075b0",
        "e5d782e2662cd5b0",
        "5c7298edca01a6b0",
    ];
    assert_eq!(
        FORMATS.map(|format| hex(&written(format))[..16].to_owned()),
        hashes
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_club_format_makes_the_round_trip(seed: u32, number in 1..60, count in 1..40) {
        let deal = format!("deal --game bridge --seed {seed} --number {number} --count {count}");
        for format in FORMATS {
            let kept = if matches!(format, "bri" | "dge") { "pbn-line" } else { "pbn" };
            let file = run(&format!("{deal} --format {format}")).bytes;
            prop_assert_eq!(run_on(file, &format!("show - --format {kept}")).ok(), out(&format!("{deal} --format {kept}")));
        }
    }
}

#[test]
fn a_cut_off_or_damaged_file_is_never_called_sound() {
    for format in FORMATS {
        let whole = written(format);
        let place = if format == "dlm" { 390 } else { 290 };
        run_on(&whole[..place], "check -").says(2, &["cut off"]);
        let mut damaged = whole;
        let place = if format == "dlm" { 205 } else { 20 };
        damaged[place] = b'!';
        run_on(damaged, "check -").says(2, &["17 complete", "could not be read"]);
    }
}

#[test]
fn lin_is_read_as_people_have_it() {
    let (start, end) = HANDS.split_at(9);
    let spellings = [
        format!(
            "% helper\r\nqx|o1|sv|o||sk||md|3{},|ah|Bd 7|",
            HANDS.to_lowercase()
        ),
        format!("vg|Cup|\nrs|,|\nqx|c7|nt|好牌|md|3{start}\r\n{end}|sv|N|"),
        format!("https://example.org/handviewer.html?a=b&lin=ah%7CBoard+7%7Cmd%7C3{HANDS}%7C&c=d"),
    ];
    for lin in spellings {
        assert_eq!(run_on(lin.as_str(), "show - --format pbn-line").ok(), DEAL);
        assert!(
            run_on(lin, "show - --format pbn")
                .ok()
                .contains("[Board \"7\"]")
        );
    }
    run_on("md|1SAKHQ,,S32D4|", "check -").says(0, &["1 partial"]);
    run_on("https://example.org/handviewer.html?myhand=M-1", "check -").says(2, &["holds no deal"]);
}

#[test]
fn what_a_format_cannot_hold_is_told_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| run_in(folder.path(), arguments);
    run("deal --game bridge --count 100 -o @x.dup").is_refused(&["1 to 99", "100"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    run("deal --game bridge --seed 7 --number 5 --dealer w --event Cup -o @x.pbn").says(0, &[]);
    run("show @x.pbn -o @x.bri").says(
        0,
        &[
            "renames 1",
            "dealer or vulnerability",
            "no place for the event",
        ],
    );
    run("show @x.pbn -o @x.pdf").is_refused(&[".pdf", ".html"]);
    let rooms = format!("qx|o1|md|3{HANDS}|qx|c1|md|3{HANDS}|");
    assert_eq!(run_on(rooms, "show - --format bri").bytes.len(), 128);
}

#[test]
fn the_sheet_escapes_text_and_fetches_nothing() {
    let sheet = out(
        "deal --game bridge --seed 7 --count 3 --event '<script>&' --lang zh-Hans --format html",
    );
    assert!(sheet.contains("&lt;script&gt;&amp;") && sheet.contains("lang=\"zh-Hans\""));
    assert_eq!(sheet.matches("<section").count(), 3);
    assert!(
        !["<script", "http", "url("]
            .iter()
            .any(|part| sheet.contains(part))
    );
}

#[test]
fn douzero_gets_the_landlord_and_the_player_after() {
    let pickle =
        run("deal --game doudizhu --seed 7 --number 2 --landlord 2 --format douzero").bytes;
    let holds = |part: &[u8]| pickle.windows(part.len()).any(|window| window == part);
    assert!(
        pickle.starts_with(b"\x80\x02]}(")
            && pickle.ends_with(b"three_landlord_cards](K\x03K\x05K\x0beua.")
    );
    assert!(
        holds(b"K\x14eX\x0b\0\0\0landlord_up](K\x04K\x05") && holds(b"landlord_down](K\x04K\x04")
    );
}

#[test]
fn sealed_deals_are_verified_in_every_format_and_changes_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), arguments);
    let made =
        run("seal @n --game bridge --count 4 --number 9 --where 'hcp(s) > 15' --public index").ok();
    let secret = fs::read_to_string(folder.path().join("n.key")).unwrap();
    let key = "--key @n.key --value 43,275.91";
    for format in ["pbn", "json", "csv", "line", "text"]
        .iter()
        .chain(&FORMATS)
    {
        let dealt = run(&format!("deal --seal @n.seal {key} -o @n.{format}"));
        let file = fs::read(folder.path().join(format!("n.{format}"))).unwrap();
        assert!(
            !format!("{made}{}{}", dealt.err, String::from_utf8_lossy(&file))
                .contains(secret.trim())
        );
        run(&format!(
            "verify @n.seal @n.{format} --key @n.key --value ４３２７５．９１"
        ))
        .says(0, &["Verified"]);
    }
    let lin = fs::read_to_string(folder.path().join("n.lin")).unwrap();
    let boards: Vec<&str> = lin.lines().collect();
    fs::write(folder.path().join("some.lin"), boards[1]).unwrap();
    run(&format!("verify @n.seal @some.lin {key}")).says(1, &["Board 1 is missing"]);
    run(&format!("verify @n.seal @some.lin {key} --subset")).says(0, &["1 of"]);
    let changed = format!("{}qx|o2|md|4{HANDS}|qx|o5|md|3{HANDS}|", boards[0]);
    fs::write(folder.path().join("changed.lin"), changed).unwrap();
    run(&format!("verify @n.seal @changed.lin {key}"))
        .says(1, &["Board 2 differs", "Board 5 is extra"]);
    run("verify @n.seal @n.pbn --key @n.key --value 1").says(1, &["--value"]);
    run("verify @n.seal @n.pbn --key @n.lin --value 1").says(1, &["key is not"]);
    run("verify @n.seal @n.pbn --key @n.key --value é1").is_refused(&["é1"]);
    run(&format!("deal --seal @n.seal {key} --number 2")).is_refused(&["--number"]);
    run("seal @n --count 1").is_refused(&["n.key", "exists"]);
    run("seal @m --count 1 --seed 7").is_refused(&["--seed"]);
}

#[test]
fn the_fingerprint_and_the_seed_are_as_documented() {
    let folder = tempfile::tempdir().unwrap();
    let commitment = hex(b"card-table/seal/1:secret");
    let lines = format!(
        "commitment = \"{commitment}\"\ncount = 1\nformat = 1\ngame = \"bridge\"\nmethod = \"swap-to-end\"\n\
         number = \"1\"\npattern = \"round\"\npublic = \"x\"\nsort = \"game\"\n"
    );
    fs::write(
        folder.path().join("seal"),
        lines.replace(" = ", "=").replace('\n', "  \r\n"),
    )
    .unwrap();
    fs::write(folder.path().join("key"), "secret\r\n").unwrap();
    let dealt = run_in(
        folder.path(),
        "deal --seal @seal --key @key --value 'A-1' --format line",
    );
    assert!(
        dealt
            .err
            .contains(&hex(format!("card-table/plan/1:\n{lines}").as_bytes()))
    );
    assert_eq!(
        dealt.ok(),
        out("deal --game bridge --seed secret/a1 --format line")
    );
}
