//! Cards are seen to go wherever they go, and no key waits for them.

use std::collections::HashSet;

use super::sizes::assert_in_sight;
use super::{open, open_at};
use crate::game::Game;
use crate::rig::Rig;

/// The different pictures until all is at rest, and how many seconds that takes.
fn film(rig: &mut Rig) -> (HashSet<String>, f32) {
    let mut pictures = HashSet::new();
    let mut seconds = 0.0;
    while rig.is_moving() {
        pictures.insert(rig.wait(0.02).text());
        seconds += 0.02;
    }
    (pictures, seconds)
}

#[test]
fn a_sort_a_reshuffle_and_the_end_each_take_half_a_second() {
    for (width, height) in [(80, 24), (160, 45)] {
        for (game, before, key) in [
            ("standard", "\n", "s"),
            ("standard", "nnnnnnnnnnnn", "s"),
            ("bridge", "\n", "s"),
            ("mahjong", "\n", "s"),
            ("standard", "\n", "r"),
            ("guandan", "nnnnnnnn", "r"),
            ("klondike", "\n", "R"),
            ("holdem", "nn", "\n"),
            ("doudizhu", "\n", "1"),
        ] {
            let arguments = format!("--game {game} --number 2");
            let mut rig = open_at(&arguments, width, height);
            let (pictures, seconds) = film(rig.press(before).type_keys(key));
            assert!(pictures.len() >= 4, "{game} {key}: {}", pictures.len());
            assert!((0.45..0.55).contains(&seconds), "{game} {key}: {seconds}");

            let mut still = open_at(&format!("{arguments} --no-motion"), width, height);
            assert!(!still.press(before).type_keys(key).is_moving());
            assert_eq!(still.wait(0.0).text(), rig.wait(0.0).text());
        }
    }
}

#[test]
fn a_glide_starts_where_the_cards_lay() {
    for key in ["s", "r"] {
        let mut rig = open_at("", 160, 45);
        let queen = rig.press("\n").places_of("Q♠")[0];
        assert_eq!(rig.type_keys(key).places_of("Q♠")[0], queen);
        assert_in_sight(rig.app.setup().deck(), &rig);
    }
}

#[test]
fn the_pool_folds_away_after_the_last_card_and_comes_back_before_it() {
    let mut rig = open("");
    rig.press("\n←").type_keys("→").wait(1.0);
    rig.shows("Pool swap-to-end").lacks("dealt once");
    assert!(film(&mut rig).0.len() >= 6);
    rig.shows("dealt once").lacks("swap-to-end");
    let (_, seconds) = film(rig.type_keys("←"));
    assert!((1.4..1.6).contains(&seconds), "{seconds}");
}

#[test]
fn any_key_cuts_a_glide_short_and_so_does_a_new_size() {
    let sorted = open("").press("\ns").text();
    let mut rig = open("");
    assert!(
        !rig.press("\n")
            .type_keys("s")
            .wait(0.2)
            .type_keys("z")
            .is_moving()
    );
    assert_eq!(rig.text(), sorted);
    rig.type_keys("r").wait(0.2).size = (60, 18).into();
    rig.frame();
    assert!(!rig.is_moving());
    assert_eq!(rig.type_keys("rrrnn").app.table.table().dealt(), 2);
}

#[test]
fn no_glide_writes_50_kb() {
    for game in Game::all_built_in_of_any_deck() {
        let mut rig = open(&format!("--game {}", game.name()));
        for key in ["\n", "s", "r"] {
            rig.frame();
            rig.type_keys(key);
            let bytes: usize = (0..60).map(|_| rig.frame().len()).sum();
            assert!(bytes < 50_000, "{} {key:?}: {bytes}", game.name());
        }
    }
}

#[test]
fn the_first_deal_starts_slowly_and_later_ones_do_not() {
    let mut rig = open("");
    let mut starts = Vec::new();
    let mut seconds = 0.0;
    rig.type_keys(" ");
    while rig.is_moving() {
        starts.resize(rig.wait(0.01).app.table.table().dealt(), seconds);
        seconds += 0.01;
    }
    let lengths: Vec<f32> = starts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(
        lengths[..3]
            .iter()
            .all(|length| (length - 2.0).abs() < 0.05)
    );
    assert!(lengths.windows(2).all(|pair| pair[1] < pair[0] + 0.02));
    assert!((24.0..26.0).contains(&seconds), "{seconds}");
    assert!(rig.type_keys(" ").wait(2.0).app.table.table().dealt() >= 4);
}

#[test]
fn a_step_takes_a_second_and_a_speed_that_was_set_stays() {
    let mut rig = open("");
    assert!((film(rig.type_keys("→")).1 - 1.0).abs() < 0.05);
    rig.shows("- + speed: 2.00 s a card").type_keys("-");
    assert!((film(rig.shows("3.00 s").type_keys("→")).1 - 3.0).abs() < 0.05);
    rig.type_keys(" ")
        .wait(60.0)
        .shows("3.00 s")
        .press("r")
        .shows("3.00 s");
    open("").type_keys("+").shows("1.40 s");
}

#[test]
fn one_sentence_tells_a_whole_step_while_it_runs() {
    let mut rig = open("");
    rig.type_keys(" ").wait(0.2);
    for clause in ["Pick at", "Swap it with", "Move the bar", "Deal it to"] {
        rig.shows("Pick at random: 9♣ . Swap it with K♣ , the last card before the bar.");
        assert_eq!(rig.style_of(clause).fg, rig.palette().strong.fg, "{clause}");
        rig.wait(0.58);
    }
}

#[test]
fn a_line_joins_the_two_cards_until_they_have_swapped() {
    for (width, height) in [(80, 24), (160, 45)] {
        let mut rig = open_at("", width, height);
        rig.press("]").shows("─△51");
        rig.press("]]]]")
            .shows("▲18─")
            .shows("─ swap ─")
            .shows("╮")
            .shows("╰");
        rig.press("]]").lacks("╮");
    }
}

#[test]
fn the_sort_key_leaves_a_puzzle_as_it_is() {
    for game in ["freecell", "klondike"] {
        let mut rig = open(&format!("--game {game}"));
        let dealt = rig.press("\n").lacks("s sort").text();
        rig.press("s").shows("stay in the order");
        assert_eq!(rig.press("\x1b").text(), dealt);
    }
}
