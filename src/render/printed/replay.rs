//! The command that brings a deal back.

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

/// `source` counts unless the game is a built-in one.
pub fn replay_command(
    setup: &Setup,
    number: DealNumber,
    source: &GameSource,
    display: DisplayOptions,
) -> String {
    let quote = |text: &str| quoted(text, display);
    let source = match setup.game().source() {
        Some(_) => &GameSource::default(),
        None => source,
    };
    let game = match (&source.file, &source.list) {
        (Some(path), _) => ("game", quoted_path(path, display)),
        (None, Some(list)) => ("deck", quote(list)),
        (None, None) => ("game", setup.game().name().to_owned()),
    };
    let seed = quote(setup.seed().as_str());
    let mut options = vec![game, ("seed", seed), ("number", number.to_string())];
    let lone_hand = setup.game().lone_hand();
    options.extend(lone_hand.map(|size| ("hand", size.to_string())));
    options.extend(source.tags.iter().map(|tag| ("tag", quote(tag))));
    let players = setup.game().chosen_players();
    options.extend(players.map(|players| ("players", players.to_string())));
    let arguments = |options: Options| {
        let number = |number: Option<usize>| number.map(|n| n.to_string()).unwrap_or_default();
        [
            ("rng", options.generator.name().to_owned()),
            ("method", options.method.name().to_owned()),
            ("pattern", options.pattern.name().to_owned()),
            ("sort", options.sort.name().to_owned()),
            ("cards", number(options.cards)),
            ("landlord", number(options.landlord)),
        ]
    };
    let defaults = arguments(Options::default());
    let own = arguments(setup.options());
    options.extend(own.into_iter().filter(|given| !defaults.contains(given)));
    for given in setup.given_texts() {
        options.push(("give", quote(&given)));
    }
    format!("card-table{}", written(options))
}

/// What that command also needs for a deal that was drawn from a count.
pub fn direct_options(
    condition: Option<&str>,
    script: Option<&Path>,
    display: DisplayOptions,
) -> String {
    let script = script.map(|path| ("script", quoted_path(path, display)));
    let condition = condition.map(|text| ("where", quoted(text, display)));
    format!(" --direct{}", written(script.into_iter().chain(condition)))
}

/// Each option has a flag, and a value that is quoted already.
fn written(options: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let option = |(flag, value)| format!(" --{flag} {value}");
    options.into_iter().map(option).collect()
}

fn quoted(text: &str, display: DisplayOptions) -> String {
    let is_bare = |c: char| c.is_ascii_alphanumeric() || "-_./".contains(c);
    if text.chars().all(is_bare) {
        text.to_owned()
    } else if cfg!(windows) {
        powershell_word(text)
    } else {
        shell_word(text, display)
    }
}

fn quoted_path(path: &Path, display: DisplayOptions) -> String {
    // It would be taken for an option.
    if path.to_string_lossy().starts_with('-') {
        return quoted_path(&Path::new(".").join(path), display);
    }
    quoted(&path.to_string_lossy(), display)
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
        let command = replay_command(
            &setup,
            DealNumber::FIRST,
            &GameSource {
                file: Some("-mine.toml".into()),
                ..GameSource::default()
            },
            DisplayOptions::default(),
        );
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
