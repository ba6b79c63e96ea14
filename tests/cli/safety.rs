//! Nothing is lost, and nothing hangs.

use std::fs;

use crate::run::{Folder, out, run_on};

#[test]
fn no_command_writes_over_a_file_that_it_reads() {
    let folder = Folder::new();
    folder.run("seal k --count 2").ok();
    fs::write(folder.path("s.dl"), "hcp(north) > 3").unwrap();
    fs::write(folder.path("g.txt"), out("games skat")).unwrap();
    for name in ["list.txt", "OLD.KEY", "old.Seal"] {
        fs::write(folder.path(name), "60 Elk").unwrap();
    }
    fs::hard_link(folder.path("k.key"), folder.path("twin")).unwrap();
    let before = folder.contents();
    for command in [
        "deal --seal k.seal --key k.key -o k.key",
        "deal --seal k.seal --key k.key -o ./k.seal",
        "deal --seal k.seal --key k.key -o twin",
        "deal -o k.key",
        "deal --script s.dl -o s.dl",
        "deal --game g.txt -o g.txt",
        "trace --game g.txt -o g.txt",
        "games --from list.txt -o list.txt",
        "deal -o OLD.KEY",
        "odds 'hcp(p1)' -o old.Seal",
    ] {
        folder
            .run(&format!("{command} --force"))
            .is_refused(&["never written over"]);
    }
    assert_eq!(folder.contents(), before);
}

#[test]
fn a_file_is_converted_in_place_only_if_nothing_is_dropped() {
    let folder = Folder::new();
    let whole = out("deal --game bridge --seed 7 --count 2 --format pbn");
    let cases = [
        (whole.replace("West \"?", "West \"Li"), ""),
        (whole.replace("Q72", "Qxx"), ""),
        (whole.replace("[Scoring", "{Lead the queen}\n[Scoring"), ""),
        (whole.replace("[Scoring", "; a note\n[Scoring"), ""),
        (
            out("deal --seed 7 --format lin").replace("pg||", "mb|1N|"),
            "--format lin",
        ),
        (out("deal --seed 7 --format json"), "--format line"),
        (
            out("deal --seed 7 --format json").replace("{\"game", "{\"note\":\"keep\",\"game"),
            "--format json",
        ),
        (whole.clone(), "--format html"),
        (whole.clone(), "--boards 1"),
        (whole.clone(), "--where 'hcp(north) > 12'"),
        (whole.replace("Event \"?", "Event \"Cup"), "--format lin"),
    ];
    for (text, options) in cases {
        fs::write(folder.path("x.pbn"), &text).unwrap();
        let ran = folder.run(&format!("show x.pbn -o ./x.pbn --force {options}"));
        ran.says(2, &["was left as it is"]);
        assert_eq!(folder.contents(), [("x.pbn".to_owned(), text)]);
    }
    folder.run("deal --game bridge --count 2 -o z.json").ok();
    folder.run("show z.json -o z.json --force --sort rank").ok();
    fs::write(folder.path("x.pbn"), whole).unwrap();
    folder.run("show x.pbn -o x.pbn --force --site Hall").ok();
    assert!(folder.contents()[0].1.contains("[Site \"Hall\"]"));
}

#[test]
fn a_search_that_falls_short_keeps_the_old_file_and_names_its_own() {
    let folder = Folder::new();
    let search = "deal --seed 7 --where 'hcp(p1) > 15' --count 99 --tries 50";
    let found = folder.run(&format!("{search} --format line")).out;
    folder
        .run(&format!("{search} -o a.line"))
        .says(2, &["of 99"]);
    assert_eq!(folder.contents(), [("a.line".to_owned(), found.clone())]);

    fs::write(folder.path("a.line"), "old").unwrap();
    for name in ["a.partial.line", "a.partial-2.line"] {
        folder
            .run(&format!("{search} -o a.line --force"))
            .says(2, &[name]);
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), found);
    }
    assert_eq!(fs::read_to_string(folder.path("a.line")).unwrap(), "old");
}

#[test]
fn no_short_run_replaces_an_old_file() {
    let folder = Folder::new();
    fs::write(folder.path("s.dl"), "generate 50 produce 99 hcp(north) > 9").unwrap();
    let deals = out("deal --seed 7 --count 20 --format line");
    fs::write(folder.path("faulty.line"), deals.replacen("AS", "KS", 1)).unwrap();
    for command in [
        "deal --script s.dl --seed 7",
        "odds 'hcp(p1)' --count 99 --tries 50",
        "show faulty.line",
    ] {
        fs::write(folder.path("a.txt"), "old").unwrap();
        let ran = folder.run(&format!("{command} -o a.txt --force"));
        assert!(ran.status > 0 && ran.err.contains("a.partial"), "{ran:?}");
        assert_eq!(fs::read_to_string(folder.path("a.txt")).unwrap(), "old");
    }
    folder.run("deal --script s.dl --seed 7 -o new.txt").ok();
}

#[test]
fn no_format_lets_a_direction_mark_through() {
    let deal = out("deal --seed 7 --format pbn-line");
    let pbn = format!("[Board \"a\u{202e}b\"]\n[Deal \"{}\"]\n", deal.trim());
    let game = "format = 1\nname = 'g'\nhands = [{ name = \"a\\u202eb\", cards = 2 }]";
    for format in ["csv", "json", "text", "html", "svg"] {
        let of_board = run_on(pbn.clone(), &format!("show - --format {format}")).ok();
        let of_hand = run_on(game, &format!("deal --game - --format {format}")).ok();
        for written in [of_board, of_hand] {
            assert!(
                written.contains("202e") && !written.contains('\u{202e}'),
                "{format}"
            );
        }
    }
}

#[cfg(unix)]
mod processes {
    use std::io::{Read, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Stdio};
    use std::thread::sleep;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    const A_MOMENT: Duration = Duration::from_millis(10);
    /// Far more than the second that is promised, so that a busy machine passes too.
    const MOST_MOMENTS: usize = 2000;

    fn start(folder: &Folder, arguments: &str) -> Child {
        let mut command = folder.command(arguments);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        command.spawn().unwrap()
    }

    fn wait_until(mut is_done: impl FnMut() -> bool) {
        for _ in 0..MOST_MOMENTS {
            if is_done() {
                return;
            }
            sleep(A_MOMENT);
        }
        panic!("it never happened");
    }

    fn assert_ends_by(signal: Signal, mut child: Child) {
        kill_process(Pid::from_child(&child), signal).unwrap();
        wait_until(|| child.try_wait().unwrap().is_some());
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
    }

    #[test]
    fn a_signal_ends_a_command_that_waits_for_input_and_leaves_no_file() {
        for signal in [Signal::INT, Signal::TERM] {
            let folder = Folder::new();
            let mut child = start(&folder, "show - -o a.pbn");
            let deals = out("deal --seed 7 --count 200 --format pbn-line");
            child
                .stdin
                .as_mut()
                .unwrap()
                .write_all(deals.as_bytes())
                .unwrap();
            wait_until(|| !folder.contents().is_empty());
            assert_ends_by(signal, child);
            assert_eq!(folder.contents(), []);
        }
    }

    #[test]
    fn interrupted_odds_leave_the_old_file() {
        let folder = Folder::new();
        fs::write(folder.path("a.txt"), "old").unwrap();
        let child = start(
            &folder,
            "odds 'hcp(p1)' --count 999999999999 -o a.txt --force",
        );
        wait_until(|| folder.contents().len() > 1);
        assert_ends_by(Signal::INT, child);
        assert_eq!(fs::read_to_string(folder.path("a.txt")).unwrap(), "old");
    }

    #[test]
    fn a_pipe_that_stays_silent_stops_only_an_audit_that_may_be_meant_for_it() {
        for (options, status) in [("--count 200", 2), ("--count 200 --seed 7", 0)] {
            let mut child = start(&Folder::new(), &format!("audit {options}"));
            wait_until(|| child.try_wait().unwrap().is_some());
            assert_eq!(child.wait().unwrap().code(), Some(status));
        }
    }

    #[test]
    fn a_signal_ends_a_search_that_writes_to_a_full_pipe() {
        let mut child = start(
            &Folder::new(),
            "deal --where 'hcp(p1) > 3' --count 99999999",
        );
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        // Long enough for the pipe to fill.
        sleep(50 * A_MOMENT);
        assert_ends_by(Signal::TERM, child);
    }

    #[test]
    fn a_verdict_stands_when_the_pipes_reader_has_left() {
        let folder = Folder::new();
        folder.run("seal k --count 2").ok();
        let biased = out("deal --seed 7 --count 500 --method off-by-one --format line");
        let wrong = biased.replacen("KC", "QC", 1);
        for (arguments, input) in [
            ("check -", &wrong),
            ("audit -", &wrong),
            ("verify k.seal - --key k.key", &biased),
        ] {
            let mut child = start(&folder, arguments);
            drop(child.stdout.take());
            // `check` may leave before it has read all.
            let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
            assert_eq!(child.wait().unwrap().code(), Some(1), "{arguments}");
        }
    }
}
