//! Decks of named cards on the table.

use std::fs;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::looks::TOUR;
use super::{open, open_at};
use crate::tui::widgets::card::{CardWidget, Tile, Tone};

const GAMES: [&str; 3] = ["mahjong", "tarot", "tests/data/green.toml"];

#[test]
fn the_tables_look_as_they_did() {
    for (name, game) in ["mahjong", "tarot", "green"].into_iter().zip(GAMES) {
        for (width, height) in [(80, 24), (160, 45)] {
            let mut rig = open_at(&format!("--game {game}"), width, height);
            let dealing = rig.press("nnnnnn").text();
            let finished = rig.press("\n").text();
            insta::assert_snapshot!(format!("{name}-{width}x{height}"), dealing + &finished);
        }
    }
}

#[test]
fn every_screen_draws_them_in_every_look() {
    for game in GAMES {
        for look in [
            "--ascii",
            "--theme mono",
            "--lang zh-Hans --theme four-colour",
        ] {
            for (width, height) in [(50, 16), (80, 24), (200, 55)] {
                let mut rig = open_at(&format!("--game {game} {look}"), width, height);
                for keys in TOUR {
                    let frame = rig.type_keys(keys).wait(0.15).frame();
                    assert!(frame.is_ascii() || look != "--ascii");
                }
            }
        }
    }
}

#[test]
fn a_tile_has_its_name_in_each_language() {
    for (language, tile, name) in [
        ("en", "萬", "3 characters"),
        ("zh-Hans", "万", "三万"),
        ("zh-Hant", "萬", "三萬"),
    ] {
        let mut rig = open(&format!("--game mahjong --lang {language}"));
        rig.press("i8\n").shows(tile).shows(name);
    }
}

#[test]
fn the_names_under_a_heat_map_do_not_collide() {
    let mut rig = open("--game mahjong --method naive-swap");
    rig.press("\t\t").shows("1m Card 7z");
}

#[test]
fn a_card_that_is_named_after_a_colour_has_it() {
    use crate::cards::{Art, CardColour, NamedFace};
    let colour = |name| NamedFace::new(name, Art::Plain).shown_colour();
    assert_eq!(colour("Red"), Some(CardColour::Red));
    assert_eq!(colour("綠球"), Some(CardColour::Green));
    assert_eq!(colour("Black Lotus"), None);
}

#[test]
fn a_long_name_is_whole_in_flight_and_in_the_code_and_never_broken() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("burn.toml");
    let list = crate::game::DeckList::read("30 Lightning Bolt\n30 Lightning Helix").unwrap();
    fs::write(&path, list.game("burn").file_of_list()).unwrap();
    let mut rig = open_at(&format!("--game {}", path.display()), 120, 36);
    rig.press("]")
        .shows("pool[i] = Lightning Helix")
        .shows("pool[n - 1] = Lightning Helix");

    let palette = rig.palette();
    let card = CardWidget::new(
        Tile::Card(rig.app.setup().deck()[0]),
        Tone::Picked,
        &palette,
    );
    let area = Rect::new(0, 0, 30, 20);
    let words_of = |draw: &dyn Fn(&mut Buffer)| {
        let mut buffer = Buffer::empty(area);
        draw(&mut buffer);
        let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
        text.replace('▄', " ").split_whitespace().join(" ")
    };
    for size in Rect::new(4, 1, 16, 14).positions() {
        let place = Rect::new(3, 2, size.x, size.y);
        let flying = words_of(&|buffer| card.render_in_flight(place, area, buffer));
        assert_eq!(flying, "Lightning Bolt", "{place}");
        let lying = words_of(&|buffer| card.render(place, buffer));
        assert!(lying.split(' ').count() <= 2, "{place}: {lying}");
    }
}

#[test]
fn the_largest_shoe_fits_an_ordinary_window() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shoe.toml");
    let hands = r#"hands = [{ name = "You", cards = 2 }, { name = "Bank", cards = 2 }]"#;
    fs::write(
        &path,
        format!("format = 1\nname = \"shoe\"\n{hands}\ndeck.copies = 9"),
    )
    .unwrap();
    let mut rig = open(&format!("--game {}", path.display()));
    rig.shows("468 left").press("\n").shows("Pool: 464 left");
}
