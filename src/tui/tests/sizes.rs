#![expect(clippy::disallowed_methods, reason = "French cards only")]
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::looks::TOUR;
use super::{open, open_at};
use crate::cards::{Card, Face};
use crate::game::{FaceUp, Game};
use crate::i18n::Language;
use crate::rig::Rig;
use crate::text::Text;
use crate::tui::palette::Palette;
use crate::tui::widgets::card::{Tile, Tone};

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
                rig.app.display.language = Language::ALL[(turn + usize::from(width + height)) % 3];
                let text = rig.text();
                let has = |text_of| text.contains(rig.app.display.language.text(text_of));
                let has_footer = has(Text::HintMore) || has(Text::HintClose);
                let size = rig.app.display.glyphs(&format!("{width}×{height}"));
                let says_what_it_needs = text.contains(&size);
                if width >= 80 && height >= 24 {
                    assert!(
                        has_footer,
                        "{arguments} {width}×{height}
{text}"
                    );
                } else if width >= 49 && height >= 15 {
                    assert_ne!(
                        has_footer, says_what_it_needs,
                        "{arguments}
{text}"
                    );
                }
            }
        }
    }
}

/// How many cards of this face can be read. One that bears its name twice counts once.
pub fn times_in_sight(card: Card, buffer: &Buffer, palette: &Palette) -> usize {
    let is_index = |place: &Position| has_index(card, *place, buffer, palette);
    let indices: Vec<Position> = buffer.area.positions().filter(is_index).collect();
    let is_first_on_its_card = |lower: &&Position| {
        !indices
            .iter()
            .any(|&upper| are_on_one_card(upper, **lower, buffer))
    };
    indices.iter().filter(is_first_on_its_card).count()
}

/// Whether unbroken paper runs down the card's left edge from one place, and along to the other.
fn are_on_one_card(upper: Position, lower: Position, buffer: &Buffer) -> bool {
    let is_paper =
        |x: u16, y: u16| buffer[(x, y)].bg == buffer[upper].bg && buffer[(x, y)].symbol() != "▄";
    let is_edge = |x: u16| {
        (upper.y..=lower.y).all(|y| is_paper(x, y)) && (x..=lower.x).all(|x| is_paper(x, lower.y))
    };
    // A large card's index keeps a column away from the edge.
    let has_edge = || is_edge(upper.x) || is_edge(upper.x.saturating_sub(1));
    upper.y < lower.y && upper.x <= lower.x && has_edge()
}

/// Whether the card's name starts here in its own ink: as `10♥`, as a rank over its suit, or in its
/// suit's line.
fn has_index(card: Card, place: Position, buffer: &Buffer, palette: &Palette) -> bool {
    let Position { x, y } = place;
    let inks = [Tone::Plain, Tone::Spent].map(|tone| Tile::Card(card).style(tone, palette).fg);
    if !inks.contains(&Some(buffer[place].fg)) {
        return false;
    }
    let symbol_at = |x: u16, y: u16| buffer.cell((x, y)).map_or("", |cell| cell.symbol());
    let text_at =
        |length: usize| -> String { (x..).take(length).map(|x| symbol_at(x, y)).collect() };
    let Face::Suited(rank, suit) = card.face() else {
        return text_at(2) == card.code() || text_at(5) == "JOKER";
    };
    let rank = rank.label();
    let is_in_joker =
        text_at(5) == "JOKER" || matches!(symbol_at(x.saturating_sub(1), y), "B" | "R");
    if text_at(rank.len()) != rank || is_in_joker {
        return false;
    }
    let is_suit = |symbol: &&str| ["♠", "♥", "♦", "♣"].contains(symbol);
    let after = x + rank.len() as u16;
    let beside = Some(symbol_at(after, y)).filter(is_suit);
    let under = (x..=after).map(|x| symbol_at(x, y + 1)).find(is_suit);
    let mut before = (0..x).rev().map(|x| symbol_at(x, y));
    let line_start = before.find(|symbol| !" 1023456789JQKA".contains(symbol));
    beside.or(under).or(line_start) == Some(&suit.symbol().to_string())
}

#[track_caller]
pub fn assert_in_sight(cards: &[Card], rig: &Rig) {
    let buffer = rig.buffer();
    let palette = Palette::of(rig.app.display);
    for &card in cards {
        let copies = cards.iter().filter(|&&other| other == card).count();
        let seen = times_in_sight(card, &buffer, &palette);
        assert_eq!(seen, copies, "{card} in\n{}", rig.text());
    }
}

#[test]
fn every_card_of_the_pool_and_the_hands_is_in_sight_from_60_by_18_up() {
    for game in Game::all_built_in() {
        for (width, height) in [
            (60, 18),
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
                // Two decks of wide suits need more.
                if symbol_width == 2 && width < 80 {
                    continue;
                }
                let mut rig = open_at(&format!("--game {}", game.name()), width, height);
                rig.app.learn_symbol_width(symbol_width);
                let pool = rig.app.table.table().pool().to_vec();
                assert_in_sight(&pool, rig.lacks("too small"));
                let received = rig.press("\n").app.table.table().received();
                let face_up = |(hand, cards): (&crate::game::Hand, &Vec<Card>)| match hand.face_up {
                    FaceUp::All => cards.clone(),
                    FaceUp::Last => cards[cards.len() - 1..].to_vec(),
                    FaceUp::None => Vec::new(),
                };
                let hands: Vec<Card> = game
                    .hands()
                    .iter()
                    .zip(received)
                    .flat_map(face_up)
                    .collect();
                assert_in_sight(&hands, &rig);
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
        rig.buffer();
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
        for layout in ["seats", "columns", "oval"] {
            let path = folder.path().join("game.toml");
            let deck = "[deck]\nranks = '7 8 9 10 J Q K A'\ncopies = 8";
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
                if width == 400 {
                    rig.press("\x1b\t\n").lacks("too small").shows("dealt once");
                }
            }
        }
    }
}
