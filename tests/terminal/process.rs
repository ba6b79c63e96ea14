use std::time::Duration;

use rustix::process::Signal;

use crate::pty::{PROGRAM, Pty, command};

const A_SECOND: Duration = Duration::from_secs(1);

#[test]
fn after_a_key_or_a_signal_the_terminal_is_as_it_was() {
    for key in ["q", "\x03", "e\x03"] {
        let mut pty = Pty::table(&[]);
        assert!(!pty.is_as_it_was());
        assert!(
            pty.send(key).ends().success() && pty.is_as_it_was(),
            "{key:?}"
        );
    }
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut pty = Pty::table(&[]);
        assert!(
            pty.send(" ").signal(signal).ends().signal().is_some() && pty.is_as_it_was(),
            "{signal:?}"
        );
    }
}

#[test]
fn bad_input_leaves_the_terminal_untouched() {
    let mut pty = Pty::run(command(PROGRAM, &["--game", "snap"]));
    assert_eq!(pty.ends().exit_code(), 2);
    assert!(pty.has_written("snap") && !pty.bytes.contains(&0x1b) && pty.is_as_it_was());
}

#[test]
fn it_ends_when_the_terminal_goes_away_with_or_without_sighup() {
    for gets_sighup in [true, false] {
        let mut command = command(PROGRAM, &[]);
        command.set_controlling_tty(gets_sighup);
        let mut pty = Pty::run(command);
        pty.sees("quit");
        let status = pty.hang_up().ends();
        let was_ended_by_sighup = status.signal().is_some();
        assert!(gets_sighup || !was_ended_by_sighup, "{status}");
    }
}

#[test]
fn ctrl_z_suspends_and_fg_repaints() {
    let mut shell = command("bash", &["--norc", "--noprofile", "--noediting", "-i"]);
    shell.env("HISTFILE", "/dev/null");
    let mut pty = Pty::run(shell);
    // Through a second shell, as a wrapper script would start it.
    pty.send(&format!("sh -c '\"{PROGRAM}\"; exit'\r"))
        .sees("quit")
        .send("nn")
        .sees("50 left");
    pty.send("\x1a")
        .sees("Stopped")
        .until("gave the terminal back", Pty::is_as_it_was);
    // The shell's answer shows that it is reading again.
    pty.send("echo $((40 + 2))th\r").sees("42th");
    pty.send("fg\r")
        .sees("50 left")
        .send("n")
        .sees("49 left")
        .send("q")
        .sees("--number 1");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_shell_to_take_fg_enter_resumes() {
    let mut pty = Pty::table(&[]);
    pty.send("n")
        .sees("51 left")
        .send("\x1a")
        .sees("Press Enter")
        .stops();
    assert!(pty.is_as_it_was());
    pty.send("\r").sees("51 left").send("q").sees("--number 1");
}

#[test]
fn five_hundred_keys_at_once_cost_a_few_frames() {
    let mut pty = Pty::table(&["--method", "retry"]);
    assert!(pty.send(&("\x1b[C".repeat(500) + "q")).ends().success());
    // The backend ends every frame with this.
    let frames = String::from_utf8_lossy(&pty.bytes)
        .matches("\x1b[0m")
        .count();
    assert!((1..250).contains(&frames), "{frames}");
}

/// How often the process's threads have been given a CPU.
#[cfg(target_os = "linux")]
fn wakings(pty: &Pty) -> Vec<String> {
    let threads = std::fs::read_dir(format!("/proc/{}/task", pty.id())).unwrap();
    let status = threads
        .map(|thread| std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap());
    status
        .map(|status| {
            status
                .lines()
                .filter(|line| line.contains("ctxt_switches"))
                .collect()
        })
        .collect()
}

#[test]
#[cfg(target_os = "linux")]
fn while_paused_it_writes_nothing_and_never_wakes() {
    for (start, running, pause) in [
        (" ", "51 left", " "),
        ("\t\t ", "no bias", " "),
        ("\t\t ", "no bias", "\t"),
    ] {
        let mut pty = Pty::table(&[]);
        pty.send(start).sees(running).send(pause);
        pty.until("came to rest", |pty| {
            let before = wakings(pty);
            pty.listen(Duration::from_millis(200)) == 0 && wakings(pty) == before
        });
        let before = wakings(&pty);
        assert_eq!(pty.listen(A_SECOND), 0);
        assert_eq!(wakings(&pty), before);
    }
}

#[test]
fn a_dumb_terminal_gets_one_deal_as_plain_text() {
    let mut command = command(PROGRAM, &["--seed", "7"]);
    command.env("TERM", "dumb");
    let mut pty = Pty::run(command);
    assert!(pty.ends().success());
    assert!(pty.has_written("Player 1:  2♠ 7♠ Q♠") && !pty.bytes.contains(&0x1b));
}

#[test]
fn a_long_run_shows_progress_and_ctrl_c_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("deals.txt");
    std::fs::write(&file, "old").unwrap();
    let slow = [
        "deal",
        "--method",
        "retry",
        "--threads",
        "1",
        "--count",
        "9999999999",
        "--force",
        "--output",
    ];
    let mut pty = Pty::run(command(
        PROGRAM,
        &[&slow[..], &[file.to_str().unwrap()]].concat(),
    ));
    assert!(pty.sees("0% ").send("\x03").ends().signal().is_some());
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
