//! A small window leaves words and numbers out, but never cuts one.

use std::collections::HashSet;

use super::looks::TOUR;
use super::open_at;
use crate::game::Game;
use crate::i18n::Language;

/// What the screens write that is in no language's file: code, keys, cards and initials.
const OTHER_WORDS: &str = "while swap pool deal taken continue true false cards needed \
    Enter Home End Esc Tab Shift PgUp PgDn Ctrl RJ BJ JOKER alloc chacha glibc msvc";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() > 1)
}

/// Without what a window half covers.
fn in_front(screen: &str) -> String {
    let lines = screen.lines().filter(|line| !line.contains(['╭', '╰']));
    let inside = lines.map(|line| line.split('│').nth(1).unwrap_or(line));
    inside.collect::<Vec<_>>().join("\n")
}

#[test]
fn no_word_is_cut_on_any_screen() {
    let known = [include_str!("../../../assets/locales/en.toml"), OTHER_WORDS]
        .join(" ")
        .replace("\\n", " ");
    let known: HashSet<&str> = words(&known).collect();
    let games = Game::all_built_in()
        .iter()
        .map(|game| format!("--game {}", game.name()));
    let methods = [
        "--method retry",
        "--method naive-swap",
        "--method off-by-one --cards 6",
    ];
    for arguments in games.chain(methods.map(String::from)) {
        for (width, height) in [(50, 16), (60, 18), (70, 20), (80, 24)] {
            let mut rig = open_at(&arguments, width, height);
            for keys in TOUR {
                let screen = rig.press(keys).text();
                let cut = words(&in_front(&screen))
                    .find(|word| !known.contains(word))
                    .map(str::to_owned);
                assert_eq!(cut, None, "{arguments}\n{screen}");
            }
        }
    }
}

#[test]
fn every_count_is_whole() {
    for game in Game::all_built_in() {
        let sizes: Vec<String> = game
            .hands()
            .iter()
            .map(|hand| hand.size().to_string())
            .collect();
        for &language in Language::ALL {
            for width in 50..=80 {
                let arguments = format!("--game {} --lang {}", game.name(), language.tag());
                let mut rig = open_at(&arguments, width, 18);
                for keys in ["n", "\n"] {
                    let screen = rig.press(keys).text();
                    assert!(
                        width < 60 || !screen.contains(&format!("{width}×18")),
                        "{screen}"
                    );
                    for after in screen.split('/').skip(1) {
                        let size: String = after.chars().take_while(char::is_ascii_digit).collect();
                        assert!(sizes.contains(&size), "{screen}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_landlord_is_asked_for_in_the_smallest_window() {
    for (width, height) in [(50, 16), (60, 18)] {
        open_at("--game doudizhu", width, height)
            .press("\n")
            .shows("Press 1 2 3 to give the landlord the bottom.");
    }
}
