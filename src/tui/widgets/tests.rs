use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::card::{CardWidget, Tile, Tone};
use super::pane::{Pane, Spacing};
use super::sentence::Sentence;
use crate::render::{Charset, ColourDepth, DisplayOptions, Theme, colours};
use crate::tui::card_sizes::{INDEXED_FACES, LEAST_PICTURE_FACE};
use crate::tui::palette::Palette;

fn drawn(widget: impl Widget, width: u16, height: u16) -> Vec<String> {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width + 1, height));
    widget.render(Rect::new(0, 0, width, height), &mut buffer);
    let line = |row: Rect| {
        row.positions()
            .map(|place| buffer[place].symbol())
            .collect::<String>()
    };
    buffer
        .area
        .rows()
        .map(|row| line(row).trim_end().to_owned())
        .collect()
}

fn tile(code: &str) -> Tile {
    Tile::Card(code.parse().unwrap())
}

#[test]
fn cards_and_panes_keep_within_any_area_down_to_none() {
    for theme in [Theme::Felt, Theme::Mono] {
        let palette = Palette::of(DisplayOptions {
            theme,
            ..DisplayOptions::default()
        });
        for place in Rect::new(0, 0, 26, 20).positions() {
            let area = Rect::new(1, 1, place.x, place.y);
            let mut buffer = Buffer::empty(Rect::new(0, 0, 28, 22));
            Pane::titled("A long title", Spacing::Roomy, &palette).render(area, &mut buffer);
            for tile in [
                tile("TH"),
                tile("AC"),
                tile("KS"),
                tile("RJ"),
                Tile::Back,
                Tile::Frame(12),
            ] {
                CardWidget::new(tile, Tone::InPool, &palette).render(area, &mut buffer);
            }
            let mut outside = buffer
                .area
                .positions()
                .filter(|&place| !area.contains(place));
            assert!(
                outside.all(|place| buffer[place] == Default::default()),
                "{area}"
            );
        }
    }
}

fn card_in(display: DisplayOptions, code: &str, width: u16, height: u16) -> Vec<String> {
    drawn(
        CardWidget::new(tile(code), Tone::Plain, &Palette::of(display)),
        width,
        height,
    )
}

#[test]
fn pips_lie_in_their_places() {
    let seven = [
        "7♥",
        "  ♥   ♥",
        "    ♥",
        "  ♥   ♥",
        "",
        "  ♥   ♥",
        "       7♥",
    ];
    assert_eq!(card_in(DisplayOptions::default(), "7H", 9, 7), seven);
    assert_eq!(
        card_in(DisplayOptions::default(), "TS", 4, 3),
        ["10", "  ♠", ""]
    );
}

fn picture_faces() -> impl Iterator<Item = Size> {
    let faces = INDEXED_FACES.into_iter();
    faces.filter(|face| face.width >= LEAST_PICTURE_FACE.width)
}

#[test]
fn every_size_with_written_pips_has_as_many_as_the_rank_and_none_touch() {
    for face in picture_faces().filter(|face| face.width < 17) {
        for (pips, rank) in (2..).zip("23456789T".chars()) {
            let card = card_in(
                DisplayOptions::default(),
                &format!("{rank}D"),
                face.width,
                face.height,
            );
            assert!(!card.iter().any(|row| row.contains("♦♦")), "{card:#?}");
            assert_eq!(card.concat().matches('♦').count(), pips + 2, "{card:#?}");
        }
    }
}

#[test]
fn a_portrait_gives_way_to_a_plain_face_without_colours_or_blocks() {
    let usual = DisplayOptions::default();
    let wide_symbols = DisplayOptions {
        charset: Charset::WideSymbols,
        ..usual
    };
    let plain_looks = [
        DisplayOptions {
            charset: Charset::Ascii,
            ..usual
        },
        DisplayOptions {
            depth: ColourDepth::Ansi16,
            ..usual
        },
        DisplayOptions {
            theme: Theme::Mono,
            ..usual
        },
    ];
    for face in picture_faces() {
        for code in ["JS", "QH", "KD", "RJ", "BJ"] {
            let has_portrait = |display| {
                let mut buffer = Buffer::empty(face.into());
                CardWidget::new(tile(code), Tone::Plain, &Palette::of(display))
                    .render(face.into(), &mut buffer);
                let skin = colours::SKIN.at(display.depth);
                buffer
                    .content
                    .iter()
                    .any(|cell| cell.bg == skin || cell.fg == skin)
            };
            assert!(
                has_portrait(usual) && has_portrait(wide_symbols),
                "{code} {face}"
            );
            assert!(!plain_looks.into_iter().any(has_portrait), "{code} {face}");
        }
    }
    assert_eq!(
        card_in(plain_looks[2], "QH", 7, 5),
        ["Q♥", "", "  Q♥", "", "     Q♥"]
    );
}

#[test]
fn a_portrait_has_eyes_and_a_smaller_card_is_plain() {
    let palette = Palette::of(DisplayOptions {
        depth: ColourDepth::TrueColour,
        ..DisplayOptions::default()
    });
    let black = colours::BLACK_INK.at(ColourDepth::TrueColour);
    for face in picture_faces() {
        for code in ["JH", "QH", "KD", "RJ"] {
            let mut buffer = Buffer::empty(face.into());
            CardWidget::new(tile(code), Tone::Plain, &palette).render(face.into(), &mut buffer);
            let is_eye = |cell: &&Cell| cell.bg == black || cell.fg == black;
            assert!(
                buffer.content.iter().filter(is_eye).count() >= 2,
                "{code} {face}"
            );
        }
    }
    for (code, index) in [("TH", "10♥"), ("QH", "Q♥")] {
        assert_eq!(card_in(palette.display, code, 5, 4), [index, "", "  ♥", ""]);
    }
}

#[test]
fn a_jokers_name_is_never_broken() {
    assert_eq!(card_in(DisplayOptions::default(), "RJ", 7, 5)[0], "JOKER");
    assert_eq!(card_in(DisplayOptions::default(), "RJ", 5, 4)[0], "RJ★");
    assert_eq!(
        card_in(DisplayOptions::default(), "RJ", 4, 3),
        [" RJ", " ★", ""]
    );
    assert_eq!(card_in(DisplayOptions::default(), "BJ", 3, 1), ["BJ☆"]);
}

#[test]
fn english_breaks_at_spaces_and_chinese_anywhere_but_before_a_stop() {
    let wrapped = |text, width| drawn(Sentence::of(text, Default::default()), width, 2);
    assert_eq!(wrapped("one two three", 8), ["one two", "three"]);
    assert_eq!(wrapped("洗牌发牌。地主", 8), ["洗 牌 发", "牌 。 地 主"]);
}
