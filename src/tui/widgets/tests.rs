use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::card::{CardWidget, Lie, Tile, Tone};
use super::pane::{Pane, Spacing};
use super::sentence::Sentence;
use crate::look::{Look, Theme};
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
        let palette = Palette::of(Look {
            theme,
            ..Look::default()
        });
        for place in Rect::new(0, 0, 26, 20).positions() {
            let area = Rect::new(1, 1, place.x, place.y);
            let mut buffer = Buffer::empty(Rect::new(0, 0, 28, 22));
            Pane::titled("A long title", Spacing::Roomy, &palette).render(area, &mut buffer);
            for tile in [tile("TH"), tile("RJ"), Tile::Back, Tile::Frame(12)] {
                for lie in [
                    Lie::Alone,
                    Lie::OnTop,
                    Lie::CoveredAtRight,
                    Lie::CoveredBelow,
                ] {
                    let card = CardWidget {
                        tile,
                        tone: Tone::InPool,
                        lie,
                        palette: &palette,
                    };
                    card.render(area, &mut buffer);
                }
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

#[test]
fn a_joker_spells_its_name_downwards() {
    let palette = Palette::of(Look::default());
    let joker = CardWidget {
        lie: Lie::CoveredAtRight,
        ..CardWidget::alone(tile("RJ"), Tone::Plain, &palette)
    };
    assert_eq!(drawn(joker, 3, 6), [" ★", " J", " O", " K", " E", " R"]);
}

#[test]
fn english_breaks_at_spaces_and_chinese_anywhere_but_before_a_stop() {
    let wrapped = |text, width| drawn(Sentence::of(text, Default::default()), width, 2);
    assert_eq!(wrapped("one two three", 8), ["one two", "three"]);
    assert_eq!(wrapped("洗牌发牌。地主", 8), ["洗 牌 发", "牌 。 地 主"]);
}
