//! The program has no way to be made to panic or fail, so this test binary plays its part.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::mpsc;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::session::Session;
use crate::render::Encoding;

const ENDING: &str = "CARD_TABLE_TEST_ENDING";

fn hold_the_terminal_and_fail(ending: &str) -> std::io::Result<()> {
    let session = Session::open(&mpsc::channel().0, Encoding::Utf8)?;
    session.writer().write_all(b"on the table")?;
    assert!(ending != "panic", "the message of the panic");
    Err(std::io::Error::other("the message of the error"))
}

#[test]
fn an_error_or_a_panic_gives_the_terminal_back_and_its_message_stays() {
    if let Ok(ending) = std::env::var(ENDING) {
        return hold_the_terminal_and_fail(&ending).unwrap();
    }
    for ending in ["error", "panic"] {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "an_error_or_a_panic_gives_the_terminal_back"]);
        command.env(ENDING, ending);
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        let _ = pty
            .master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut bytes);
        assert!(!child.wait().unwrap().success());

        let mut parser = vt100::Parser::new(50.try_into().unwrap(), 100.try_into().unwrap(), 0);
        parser.process(&bytes);
        let screen = parser.screen();
        assert!(String::from_utf8_lossy(&bytes).contains("on the table"));
        assert!(
            screen
                .contents()
                .contains(&format!("the message of the {ending}"))
        );
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios().unwrap(), modes);
    }
}

/// This is why the program reads the terminal itself. If it fails, crossterm's reader may do.
#[test]
fn crossterms_reader_loses_every_key_after_a_paste_with_no_end() {
    use crossterm::event::{self, Event};

    if std::env::var(ENDING).is_ok() {
        crossterm::terminal::enable_raw_mode().unwrap();
        println!("ready");
        while let Ok(Event::Key(key)) = event::read() {
            println!("key {}", key.code);
        }
        println!("done");
        return;
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "crossterms_reader_loses"]);
    command.env(ENDING, "paste");
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut lines = BufReader::new(pty.master.try_clone_reader().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut keyboard = pty.master.take_writer().unwrap();
    lines.find(|line| line.contains("ready")).unwrap();
    keyboard.write_all(b"\x1b[200~").unwrap();
    std::thread::sleep(std::time::Duration::from_millis(2100));
    // The paste's end comes last, only so that the reader shows what it has swallowed.
    keyboard.write_all(b"q\x1b[201~").unwrap();
    assert_eq!(lines.next().unwrap().trim(), "done");
    child.wait().unwrap();
}
