use ratatui::buffer::CellWidth;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::{open, open_at};
use crate::game::Game;
use crate::render::{ColourDepth, Encoding, Theme};
use crate::rig::Rig;

/// Every screen at rest and in motion, and every dialog.
pub const TOUR: [&str; 18] = [
    "",
    "nn]",
    "]",
    "]",
    "]",
    "c",
    "?",
    "\x1bg",
    "\x1bm",
    "\x1be0\t0\n",
    "\x1b\x1b\n1",
    "vwa.x\n",
    "\x1bv\tnnn",
    "\t→",
    "d",
    "\tnnnnn",
    "v9\n",
    "w\n",
];

fn tour_bytes(rig: &mut Rig) -> Vec<u8> {
    TOUR.iter()
        .flat_map(|keys| rig.type_keys(keys).wait(0.15).frame())
        .collect()
}

/// The parameters of every sequence that sets a style.
fn style_codes(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let codes = |sequence: &str| {
        let end = sequence.find(char::is_alphabetic)?;
        sequence[end..]
            .starts_with('m')
            .then(|| sequence[..end].to_owned())
    };
    text.split("\x1b[").filter_map(codes).collect()
}

#[test]
fn ascii_in_english_writes_nothing_else() {
    for game in Game::all_built_in() {
        for (width, height) in [(20, 5), (80, 24), (200, 55)] {
            let mut rig = open_at(
                &format!("--ascii --seed 发牌 --game {}", game.name()),
                width,
                height,
            );
            assert!(tour_bytes(&mut rig).is_ascii() && rig.closing_words().is_ascii());
        }
    }
}

#[test]
fn every_glyph_that_we_draw_has_an_ascii_twin() {
    for game in Game::all_built_in() {
        for (width, height) in [(80, 24), (200, 55)] {
            let mut rig = open_at(&format!("--game {}", game.name()), width, height);
            let display = crate::render::DisplayOptions {
                charset: crate::render::Charset::Ascii,
                ..rig.app.display
            };
            for keys in TOUR {
                let text = rig.type_keys(keys).wait(0.15).text();
                let lacking = text.chars().find(|&c| c != '?' && display.glyph(c) == '?');
                assert_eq!(lacking, None, "{text}");
            }
        }
    }
}

#[test]
fn a_gbk_terminal_gets_gbk() {
    let mut display = open("--lang zh-Hans --ascii").app.display;
    display.encoding = Encoding::Gbk;
    let bytes = Rig::open_in("--game doudizhu", display, 80, 24).frame();
    let (text, has_errors) = encoding_rs::GBK.decode_without_bom_handling(&bytes);
    assert!(!has_errors && text.contains('池'), "{text}");
}

#[test]
fn colours_are_sent_only_in_the_form_that_the_terminal_declares() {
    let has = |depth, theme, form: &str| {
        let mut rig = open("");
        rig.app.display.depth = depth;
        rig.app.display.theme = theme;
        style_codes(&tour_bytes(&mut rig))
            .iter()
            .any(|codes| codes.contains(form))
    };
    for theme in [Theme::Felt, Theme::Terminal, Theme::FourColour] {
        assert!(has(ColourDepth::TrueColour, theme, "38;2;"));
        assert!(
            has(ColourDepth::Ansi256, theme, "38;5;") && !has(ColourDepth::Ansi256, theme, "8;2;")
        );
        assert!(!has(ColourDepth::Ansi16, theme, "38;") && !has(ColourDepth::Ansi16, theme, "48;"));
    }
}

#[test]
fn without_colour_none_is_set_and_the_pick_and_live_range_still_show() {
    for (depth, theme) in [
        (ColourDepth::None, Theme::Felt),
        (ColourDepth::TrueColour, Theme::Mono),
    ] {
        let mut rig = open("");
        rig.app.display.depth = depth;
        rig.app.display.theme = theme;
        let buffer = rig
            .press("n]")
            .shows("▲18")
            .shows("┃")
            .shows("✓51")
            .buffer();
        let pool = Rect::new(0, 2, 80, 7).positions();
        let solid = pool.filter(|&place| buffer[place].modifier.contains(Modifier::REVERSED));
        assert_eq!(
            solid
                .map(|place| buffer[place].symbol())
                .collect::<String>(),
            " 6♥"
        );
        let codes = style_codes(&tour_bytes(&mut rig)).join(";");
        assert!(
            codes
                .split(';')
                .all(|code| ["0", "1", "2", "4", "7"].contains(&code)),
            "{codes}"
        );
    }
}

#[test]
fn four_colour_has_four_and_the_terminal_theme_keeps_the_background() {
    let pips = open("--theme four-colour").palette().suits;
    assert_eq!(
        pips.iter().collect::<std::collections::HashSet<_>>().len(),
        4
    );
    assert_eq!(
        open("").press("t").buffer()[(20, 15)].bg,
        ratatui::style::Color::Reset
    );
}

#[test]
fn switching_language_keeps_the_place() {
    let mut rig = open("--game doudizhu");
    let english = rig.press("nnn]").text();
    rig.press("l")
        .shows("剩 51 张")
        .shows("底牌")
        .shows("发牌")
        .shows("洗牌");
    rig.press("l").shows("剩 51 張").shows("發牌");
    assert_eq!(rig.press("l").text(), english);
}

#[test]
fn wide_symbols_get_two_cells_and_nothing_else_is_of_doubtful_width() {
    use unicode_width::UnicodeWidthStr;
    for arguments in [
        "--game doudizhu",
        "--lang zh-Hans --game guandan",
        "--lang zh-Hant --game bridge",
    ] {
        let mut rig = open(arguments);
        rig.app.learn_symbol_width(2);
        for keys in TOUR {
            let buffer = rig.type_keys(keys).wait(0.15).lacks("80×24").buffer();
            for cell in buffer.content() {
                let symbol = cell.symbol();
                assert_eq!(
                    usize::from(cell.cell_width()),
                    symbol.width_cjk(),
                    "{symbol}"
                );
                let is_doubtful = symbol.width() != symbol.width_cjk();
                assert_eq!(is_doubtful, ["♠", "♥", "♣"].contains(&symbol), "{symbol}");
            }
        }
    }
}

#[test]
fn painting_only_the_changes_leaves_the_same_screen_as_the_frame() {
    // At both parities, flying cards and dialogs cut through Chinese text.
    for width in [80, 81] {
        let mut rig = open_at("--lang zh-Hans --game doudizhu", width, 24);
        let mut terminal = vt100::Parser::new(24.try_into().unwrap(), width.try_into().unwrap(), 0);
        for keys in [" "].iter().chain(&[""; 12]).chain(&TOUR) {
            rig.type_keys(keys);
            for _ in 0..6 {
                terminal.process(&rig.frame());
                let rows = terminal
                    .screen()
                    .rows(0, width)
                    .map(|row| row.trim_end().to_owned() + "\n");
                assert_eq!(rows.collect::<String>(), rig.text());
            }
        }
    }
}

#[test]
fn a_whole_deal_writes_under_50_kb_a_second_and_a_still_frame_nothing() {
    for game in Game::all_built_in() {
        let mut rig = open(&format!("--game {}", game.name()));
        rig.frame();
        assert_eq!(rig.frame(), b"");
        rig.type_keys(" ");
        let frames: Vec<usize> =
            std::iter::from_fn(|| rig.is_moving().then(|| rig.frame().len())).collect();
        let worst_second = frames
            .windows(60)
            .map(|second| second.iter().sum::<usize>())
            .max();
        assert!(
            worst_second.is_some_and(|bytes| bytes < 50_000),
            "{}: {worst_second:?}",
            game.name()
        );
    }
}
