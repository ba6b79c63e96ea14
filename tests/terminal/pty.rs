//! A pseudo-terminal with an emulator behind it.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_card-table");
/// Only a hang takes this long, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(20);

pub struct Pty {
    line: Option<Line>,
    child: Box<dyn Child + Send + Sync>,
    first_modes: String,
    emulator: vt100::Parser,
    pub bytes: Vec<u8>,
}

/// The terminal's end. Dropping it hangs up: the writer sends a last Enter as it goes, and
/// what that draws wakes the reading thread, which then finds nobody listening.
struct Line {
    output: Receiver<Vec<u8>>,
    writer: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
}

/// `program` with only a terminal's usual variables set.
pub fn command(program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    command
}

impl Pty {
    /// The table on seed 7, once it has drawn itself.
    pub fn table(arguments: &[&str]) -> Self {
        let mut pty = Self::run(command(PROGRAM, &[&["--seed", "7"], arguments].concat()));
        pty.sees("quit");
        pty
    }

    pub fn run(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        let line = Line {
            output,
            writer: pair.master.take_writer().unwrap(),
            master: pair.master,
        };
        Self {
            line: Some(line),
            child,
            first_modes,
            emulator: vt100::Parser::new(at_least_one(24), at_least_one(80), 0),
            bytes: Vec::new(),
        }
    }

    fn line(&mut self) -> &mut Line {
        self.line.as_mut().unwrap()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.line().writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// Returns how many bytes came.
    pub fn listen(&mut self, time: Duration) -> usize {
        let started = Instant::now();
        let before = self.bytes.len();
        while let Some(left) = time.checked_sub(started.elapsed())
            && let Some(Ok(bytes)) = self
                .line
                .as_ref()
                .map(|line| line.output.recv_timeout(left))
        {
            self.emulator.process(&bytes);
            self.bytes.extend(bytes);
        }
        self.bytes.len() - before
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !is_so(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "never {what}:\n{}",
                self.screen().contents()
            );
            if self.listen(Duration::from_millis(5)) == 0 {
                thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contents().contains(text))
    }

    pub fn has_written(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.bytes).contains(text)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator
            .set_size(at_least_one(rows), at_least_one(cols));
        self.report_size(cols, rows)
    }

    /// Tells the program a size, which need not be the true one.
    pub fn report_size(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.line()
            .master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Waits until the process has been stopped.
    #[cfg(target_os = "linux")]
    pub fn stops(&mut self) -> &mut Self {
        self.until("stopped", |pty| {
            let status = std::fs::read_to_string(format!("/proc/{}/status", pty.id()));
            status.unwrap().contains("(stopped)")
        })
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.id().cast_signed()).unwrap(), signal).unwrap();
        self
    }

    pub fn hang_up(&mut self) -> &mut Self {
        self.line = None;
        self
    }

    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        self.until("ended", |pty| pty.child.try_wait().unwrap().is_some());
        self.listen(PATIENCE);
        self.child.wait().unwrap()
    }

    pub fn is_as_it_was(&mut self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && screen.bgcolor() == vt100::Color::Default
            && format!("{:?}", self.line().master.get_termios()) == self.first_modes
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

fn at_least_one(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap_or(NonZeroU16::MIN)
}
