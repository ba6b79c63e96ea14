//! The options that bring a deal back, and the command that has them.

use std::path::{Path, PathBuf};

use crate::dealing::{DealNumber, Options, Setup};
use crate::render::DisplayOptions;
use crate::text::is_unprintable;

/// What `--game`, `--deck` and `--tag` said.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct GameSource {
    pub file: Option<PathBuf>,
    pub list: Option<String>,
    pub tags: Vec<String>,
}

#[derive(Default)]
pub struct Replay {
    /// Each one's name, and its value without quotes. A flag has none.
    pub options: Vec<(&'static str, Option<String>)>,
    pub names_a_file: bool,
}

impl Replay {
    /// `source` counts unless the game is a built-in one.
    pub fn of(setup: &Setup, number: DealNumber, source: &GameSource) -> Self {
        let source = match setup.game().source() {
            Some(_) => &GameSource::default(),
            None => source,
        };
        let mut replay = Self::default();
        match (&source.file, &source.list) {
            (Some(path), _) => replay.add_path("game", path),
            (None, Some(list)) => replay.add("deck", [list]),
            (None, None) => replay.add("game", [setup.game().name()]),
        }
        replay.add("seed", [setup.seed().as_str()]);
        replay.add("number", [number]);
        replay.add("hand", setup.game().lone_hand());
        replay.add("tag", &source.tags);
        replay.add("players", setup.game().chosen_players());
        let own = setup.options();
        let usual = Options::default();
        replay.add("rng", unless_usual(own.generator, usual.generator));
        replay.add("method", unless_usual(own.method, usual.method));
        replay.add("pattern", unless_usual(own.pattern, usual.pattern));
        replay.add("sort", unless_usual(own.sort, usual.sort));
        replay.add("cards", own.cards);
        replay.add("landlord", own.landlord);
        replay.add("give", setup.given_texts());
        replay
    }

    /// Once for each of the values.
    pub fn add(&mut self, name: &'static str, values: impl IntoIterator<Item: ToString>) {
        for value in values {
            self.options.push((name, Some(value.to_string())));
        }
    }

    /// What a deal that was drawn from a count also needs.
    pub fn add_direct(&mut self, condition: Option<&str>, script: Option<&Path>) {
        self.options.push(("direct", None));
        if let Some(script) = script {
            self.add_path("script", script);
        }
        self.add("where", condition);
    }

    fn add_path(&mut self, name: &'static str, path: &Path) {
        // It would be taken for an option.
        if path.to_string_lossy().starts_with('-') {
            return self.add_path(name, &Path::new(".").join(path));
        }
        self.add(name, [path.display()]);
        self.names_a_file = true;
    }

    pub fn command(&self, display: DisplayOptions) -> String {
        let mut command = "card-table".to_owned();
        for (name, value) in &self.options {
            command += &format!(" --{name}");
            if let Some(value) = value {
                command += &format!(" {}", quoted(value, display));
            }
        }
        command
    }
}

fn unless_usual<T: PartialEq>(own: T, usual: T) -> Option<T> {
    (own != usual).then_some(own)
}

fn quoted(text: &str, display: DisplayOptions) -> String {
    let is_bare =
        |c: char| c.is_ascii_alphanumeric() || "-_./".contains(c) || (c == ',' && !cfg!(windows));
    if text.chars().all(is_bare) {
        text.to_owned()
    } else if cfg!(windows) {
        powershell_word(text)
    } else {
        shell_word(text, display)
    }
}

fn shell_word(text: &str, display: DisplayOptions) -> String {
    let needs_escape = |c: char| is_unprintable(c) || (display.is_pure_ascii() && !c.is_ascii());
    if !text.contains(needs_escape) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    // Octal escapes end after three digits in every shell; hex ones do not.
    let escape = |byte: u8| match byte {
        b'\'' | b'\\' | b'!' | ..=0x1f | 0x7f.. => format!("\\{byte:03o}"),
        _ => char::from(byte).to_string(),
    };
    format!("$'{}'", text.bytes().map(escape).collect::<String>())
}

fn powershell_word(text: &str) -> String {
    let escape = |c: char| match c {
        '`' | '"' | '$' | '“' | '”' | '„' => format!("`{c}"),
        _ if is_unprintable(c) => format!("$([char]{})", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_file_is_not_taken_for_an_option() {
        let game = crate::game::Game::of_deck(Default::default(), vec!["AS".parse().unwrap()], &[]);
        let setup = Setup::new(game, 7.into(), Options::default()).unwrap();
        let replay = Replay::of(
            &setup,
            DealNumber::FIRST,
            &GameSource {
                file: Some("-mine.toml".into()),
                ..GameSource::default()
            },
        );
        let command = replay.command(DisplayOptions::default());
        assert!(command.contains("--game ./-mine.toml "), "{command}");
    }

    #[test]
    fn seeds_are_quoted_for_the_shell() {
        let word = |text| shell_word(text, DisplayOptions::default());
        assert_eq!(quoted("7", DisplayOptions::default()), "7");
        assert_eq!(word("it's $(x) 发牌"), r"'it'\''s $(x) 发牌'");
        assert_eq!(word("a\x1b[2J'"), r"$'a\033[2J\047'");
        assert_eq!(
            powershell_word("$x \"y\"\x1b"),
            "\"`$x `\"y`\"$([char]27)\""
        );
    }
}
