use ratatui::layout::Size;

use super::looks::TOUR;
use super::{open, open_at};
use crate::game::Game;
use crate::i18n::Language;

#[test]
fn no_size_panics_in_any_language_screen_or_phase() {
    let widths = [0, 1, 2, 7, 49, 50, 51, 64, 79, 80, 101, 110, 133];
    let heights = [0, 1, 2, 15, 16, 17, 20, 24, 30, 41];
    let games = Game::all_built_in()
        .iter()
        .map(|game| format!("--game {}", game.name()));
    let others = [
        "--cards 1",
        "--method retry --game doudizhu --cards 3",
        "--game tests/data/skat.toml --method naive-swap",
    ];
    for (turn, arguments) in games.chain(others.map(String::from)).enumerate() {
        let mut rig = open(&arguments);
        rig.app.learn_symbol_width(1 + turn as u16 % 2);
        for keys in TOUR {
            rig.type_keys(keys).wait(0.15);
            for (width, height) in widths
                .into_iter()
                .flat_map(|width| heights.map(|height| (width, height)))
            {
                rig.size = Size::new(width, height);
                rig.app.look.language = Language::ALL[(turn + usize::from(width + height)) % 3];
                assert_eq!(
                    rig.text().lines().count(),
                    if width == 0 {
                        rig.text().len()
                    } else {
                        height.into()
                    }
                );
            }
        }
    }
}

#[test]
fn every_card_of_the_pool_and_the_hands_is_in_sight_from_80_by_24_up() {
    for game in Game::all_built_in() {
        for (width, height) in [
            (80, 24),
            (80, 40),
            (100, 30),
            (120, 24),
            (120, 36),
            (160, 45),
            (200, 55),
            (300, 80),
        ] {
            for symbol_width in [1, 2] {
                let mut rig = open_at(&format!("--game {}", game.name()), width, height);
                rig.app.learn_symbol_width(symbol_width);
                let text = rig.press("\n").lacks("too small").text();
                let table = rig.app.table.table();
                let cards = || table.pool().iter().chain(table.received().iter().flatten());
                let pips = cards().filter(|card| card.suit().is_some()).count();
                let tens = cards().filter(|card| card.code().starts_with('T')).count();
                let context = format!("{} {width}×{height}\n{text}", game.name());
                assert!(
                    text.matches(['♠', '♥', '♦', '♣']).count() >= pips,
                    "{context}"
                );
                assert!(text.matches("10").count() >= tens, "{context}");
            }
        }
    }
}

#[test]
fn a_small_window_drops_ornament_and_then_says_what_it_needs() {
    for game in ["standard", "bridge", "doudizhu", "holdem", "freecell"] {
        open_at(&format!("--game {game}"), 50, 16)
            .lacks("too small")
            .shows("left");
    }
    open_at("", 49, 16).shows("It needs 50×16, and is 49×16.");
    open_at("--game guandan", 50, 16).shows("too small");
}

#[test]
fn resizing_mid_deal_loses_nothing() {
    let mut rig = open("");
    let before = rig.type_keys(" ").wait(3.3).text();
    for size in [(0, 0), (200, 55), (30, 9), (80, 24)] {
        rig.size = size.into();
        rig.canvas();
    }
    assert_eq!(rig.text(), before);
}

#[test]
fn the_most_extreme_game_files_find_a_size_that_shows_them() {
    let many: Vec<String> = (0..16)
        .map(|hand| format!("{{ name = '{} {hand}', cards = 16 }}", "很长".repeat(20)))
        .collect();
    let folder = tempfile::tempdir().unwrap();
    for hands in [
        many.join(","),
        "{ name = 'All', cards = 256 }".to_owned(),
        "{ name = 'One', cards = 1 }".to_owned(),
    ] {
        for layout in ["seats", "columns"] {
            let (path, deck) = (
                folder.path().join("game.toml"),
                "[deck]\nranks = '7 8 9 10 J Q K A'\ncopies = 8",
            );
            std::fs::write(
                &path,
                format!("format = 1\nname = 'x'\nlayout = '{layout}'\nhands = [{hands}]\n{deck}"),
            )
            .unwrap();
            for (width, height) in [(50, 16), (80, 24), (120, 36), (400, 120)] {
                let mut rig = open_at(&format!("--game {}", path.display()), width, height);
                for keys in TOUR {
                    rig.type_keys(keys).wait(0.15).frame();
                }
                assert!(width < 400 || !rig.press("\x1b\t\n").words().contains("too small"));
            }
        }
    }
}
