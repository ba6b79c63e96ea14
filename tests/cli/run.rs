use assert_cmd::Command;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_card-table");

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub bytes: Vec<u8>,
    pub err: String,
}

/// `arguments` are split as a shell would split them.
pub fn run_on(input: impl Into<Vec<u8>>, arguments: &str) -> Ran {
    let mut command = Command::new(PROGRAM);
    command
        .args(shlex::split(arguments).unwrap())
        .env_remove("LANGUAGE")
        .env("LC_ALL", "C");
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
