use ratatui::layout::Rect;

use super::{open, open_at};
use crate::rig::Rig;

#[test]
fn it_opens_paused_and_gives_no_pass_until_the_sample_is_whole() {
    let mut rig = open("");
    assert!(
        !rig.press("\t\t")
            .shows("naive-swap wrong swap-to-end right")
            .shows("100 deals")
            .shows("Press Space")
            .is_moving()
    );
    rig.type_keys(" ")
        .wait(1.85)
        .shows("320 deals: no bias found yet.")
        .lacks("Pass")
        .lacks("✓");
    assert_ne!(rig.style_of("no bias").fg, rig.palette().good.fg);
    rig.press("\n")
        .shows("Pass: no bias found in 200000 deals.");
    assert_eq!(rig.style_of("Pass").fg, rig.palette().good.fg);
}

#[test]
fn both_maps_start_as_noise_and_only_the_fair_one_settles() {
    const WRONG: u16 = 5;
    const RIGHT: u16 = 31;
    let lit_cells = |rig: &Rig, x: u16| {
        let buffer = rig.buffer();
        let map = Rect::new(x, 2, 17, 14).positions();
        map.filter(|&place| buffer[place].symbol() != "░").count()
    };
    let mut rig = open("--theme mono");
    assert!(lit_cells(rig.press("\t\t"), WRONG) > 150 && lit_cells(&rig, RIGHT) > 150);
    assert_eq!(lit_cells(rig.press("\n"), RIGHT), 0, "{}", rig.text());
    rig.type_keys("m4 ")
        .wait(8.75)
        .shows("bias found in 20000 deals")
        .shows("✗ · where each card lands");
    assert!(lit_cells(rig.shows("The diagonal:"), WRONG) > 100);
    insta::assert_snapshot!(rig.text());
    rig.press("m5\n")
        .shows("no card can stay where it started")
        .shows("K♣ starts there, and came first in 0% of the deals; 1.92% is fair.");
}

#[test]
fn reshuffling_takes_a_sample_that_shares_no_deal_with_the_last() {
    let mut rig = open("");
    let first_deal = |rig: &mut Rig| rig.type_keys("→").app.fairness.job().unwrap().first.get();
    assert_eq!(first_deal(rig.press("\t\t")), 1);
    assert_eq!(first_deal(rig.press("r")), 200_001);
}

#[test]
fn it_steps_back_as_it_stepped_on() {
    let mut rig = open("--theme mono");
    let before = rig.press("\t\t⇤→").shows("110 deals").text();
    assert_eq!(rig.press("→→←←").text(), before);
}

#[test]
fn it_asks_for_no_work_while_paused_or_hidden() {
    let mut rig = open("");
    assert!(rig.type_keys("\t\t ").app.job().is_some());
    assert!(rig.wait(1.0).press(" ").app.job().is_none() && !rig.is_moving());
    assert!(rig.type_keys("→\t").app.job().is_none() && !rig.is_moving());
}

#[test]
fn a_tiny_deck_shows_exact_counts_as_bars() {
    let mut rig = open("--method naive-swap");
    insta::assert_snapshot!(
        rig.type_keys("\t\td")
            .shows("27 paths over 6 orders, from 4 to 5 each")
            .text()
    );
    rig.type_keys("d")
        .shows("256 paths over 24 orders")
        .type_keys("m1")
        .shows("24 paths evenly");
    rig.type_keys("m3 ")
        .wait(1.0)
        .shows("paths never end")
        .type_keys("d ")
        .wait(1.0)
        .shows("K♣");
}

#[test]
fn the_diagonal_is_in_sight_when_the_sentence_tells_of_it() {
    for seed in ["7", "demo"] {
        let mut rig = open_at(&format!("--seed {seed}"), 200, 55);
        rig.press("\t\t").press(&"n".repeat(30));
        let buffer = rig.shows("3200 deals").shows("The diagonal").buffer();
        let heat = rig.palette().heat;
        // How much warmer than calm the cells are that lie so far right of the diagonal.
        let warmth = |offset: u16| {
            let level = |y: u16| {
                let colour = buffer[(7 + offset + y * 6 / 5, 3 + y)].bg;
                heat.iter().position(|&own| own == colour).unwrap() as i32 - 3
            };
            (2..25).map(level).sum::<i32>()
        };
        assert!(
            warmth(2) > 23 && warmth(20) < 12,
            "{} {}",
            warmth(2),
            warmth(20)
        );
        rig.shows("hand patterns").shows("% ▆▆");
    }
}

#[test]
fn an_example_never_speaks_against_its_sentence() {
    let mut rig = open("");
    rig.press("\t\t");
    let mut examples = 0;
    for _ in 0..50 {
        if let Some((_, rest)) = rig.press("→").words().split_once("came first in ") {
            let seen: f64 = rest.split('%').next().unwrap().parse().unwrap();
            assert!(seen > 2.0, "{}", rig.text());
            examples += 1;
        }
    }
    assert!(examples > 5);
}

#[test]
fn the_right_way_stands_beside_a_wrong_one() {
    let mut rig = open_at("--method naive-swap", 120, 36);
    rig.press("\t\t\n")
        .shows("naive-swap wrong swap-to-end right")
        .shows("✗ ✓ where each card lands 0");
    rig.press("d")
        .shows("fair share: 4.5")
        .shows("fair share: 1");
    open_at("--method naive-swap", 60, 18)
        .press("\t\t\n")
        .shows("Fail")
        .shows("naive-swap wrong swap-to-end right");
    open("--method swap-to-front")
        .press("\t\t\n")
        .shows("swap-to-front · Pass")
        .shows("naive-swap · Fail")
        .lacks("swap-to-end");
}

#[test]
fn a_small_window_keeps_every_orders_count() {
    for (width, height) in [(50, 16), (60, 18), (80, 24)] {
        let mut rig = open_at("--cards 4 --method naive-swap", width, height);
        let words = rig.press("\t\t").shows("fair share: 10.7").words();
        let words: Vec<&str> = words.split(' ').collect();
        let after_cards = words.windows(2).filter(|pair| pair[0].ends_with('♠'));
        let counts = after_cards.filter_map(|pair| pair[1].parse::<u64>().ok());
        assert_eq!(counts.sum::<u64>(), 256, "{}", rig.text());
    }
}

#[test]
fn a_card_with_a_twin_is_no_example() {
    open("--game guandan --method off-by-one")
        .press("\t\t\n")
        .shows("no card can stay")
        .lacks("came first");
}

#[test]
fn riffles_are_tested_beside_the_right_way_until_a_method_is_chosen() {
    let mut rig = open("");
    rig.press("\t\th\n")
        .type_keys(" ")
        .wait(5.0)
        .shows("7 riffles")
        .shows("✗ · runs of the old order")
        .shows("rising sequences");
    rig.press(" h\n").shows("8 riffles");
    rig.press("h99\n").shows("0 to 50");
    rig.press("\x08\x080\n").lacks("riffles");
    rig.press("h\nm1").lacks("7 riffles");
}
