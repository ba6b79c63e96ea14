use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_card-table");

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub bytes: Vec<u8>,
    pub err: String,
}

/// `arguments` are split as a shell would split them.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .args(shlex::split(arguments).unwrap())
        .env_remove("LANGUAGE")
        .env("LC_ALL", "C");
    command
}

pub fn run_on(input: impl Into<Vec<u8>>, arguments: &str) -> Ran {
    run_command(command(arguments), input.into())
}

fn run_command(command: Command, input: Vec<u8>) -> Ran {
    let arguments = format!("{command:?}");
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let status = output.status.code().unwrap();
    assert!(status <= 2, "{arguments} crashed: {}", text(&output.stderr));
    Ran {
        status,
        out: text(&output.stdout),
        err: text(&output.stderr),
        bytes: output.stdout,
    }
}

pub fn run(arguments: &str) -> Ran {
    run_on("", arguments)
}

/// The output of a command that must succeed.
#[track_caller]
pub fn out(arguments: &str) -> String {
    let ran = run(arguments);
    assert_eq!(ran.status, 0, "{arguments}: {}", ran.err);
    ran.out
}

impl Ran {
    /// The output, if it succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    /// Exit status 2, no output, and one line that holds all these parts.
    #[track_caller]
    pub fn is_refused(&self, parts: &[&str]) {
        assert_eq!(
            (self.status, self.out.as_str(), self.err.lines().count()),
            (2, "", 1),
            "{self:?}"
        );
        assert!(
            parts.iter().all(|part| self.err.contains(part)) && !self.err.contains('\x1b'),
            "{}",
            self.err
        );
    }

    #[track_caller]
    pub fn says(&self, status: i32, parts: &[&str]) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert!(
            self.status == status && parts.iter().all(|part| all.contains(part)),
            "{}: {all}",
            self.status
        );
        self
    }
}

/// An empty folder to run commands in, which is deleted afterwards.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.current_dir(&self.0);
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        run_command(self.command(arguments), Vec::new())
    }

    /// Each file's name and text, by name.
    pub fn contents(&self) -> Vec<(String, String)> {
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.0).unwrap() {
            let entry = entry.unwrap();
            let name = entry.file_name().to_string_lossy().into_owned();
            files.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
        files.sort();
        files
    }
}
