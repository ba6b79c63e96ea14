use proptest::prelude::*;

use super::{open, open_at};
use crate::cards::CardCounts;
use crate::dealing::Dealer;
use crate::game::Game;
use crate::rig::Rig;

fn seconds_to_finish(rig: &mut Rig) -> f32 {
    rig.type_keys(" ");
    let mut seconds = 0.0;
    while !rig.app.table.is_over() {
        rig.wait(0.01);
        seconds += 0.01;
    }
    seconds
}

#[test]
fn it_opens_paused_on_a_full_pool_with_a_hint() {
    assert!(
        !open("")
            .shows("52 left")
            .shows("Press Space to deal")
            .is_moving()
    );
}

#[test]
fn back_undoes_forward_by_phase_and_by_card_with_every_method() {
    for method in crate::dealing::Method::ALL {
        for (on, back) in [("]", "["), ("→", "←")] {
            let mut rig = open(&format!("--cards 6 --method {}", method.name()));
            let mut frames = Vec::new();
            while !rig.app.table.is_over() {
                frames.push(rig.text());
                rig.press(on);
            }
            for frame in frames.iter().rev() {
                assert_eq!(&rig.press(back).text(), frame);
            }
        }
    }
}

#[test]
fn cards_travel_and_a_key_never_waits_for_them() {
    let mut rig = open("");
    rig.type_keys("---n");
    let frames: std::collections::HashSet<String> =
        (0..60).map(|_| rig.wait(0.05).text()).collect();
    assert!(frames.len() > 25, "{} different frames", frames.len());
    assert_eq!(rig.type_keys("⇤nnnnn").app.table.table().dealt(), 5);
}

#[test]
fn speeds_run_from_three_seconds_a_card_to_a_second_a_deal() {
    for game in Game::all_built_in() {
        let cards: usize = game.hands().iter().map(|hand| hand.size()).sum();
        let slowest = 3.0 * cards as f32;
        for (keys, expected) in [
            ("++++++++----", 16.0),
            ("+++++++++", 1.0),
            ("---------", slowest),
        ] {
            let seconds =
                seconds_to_finish(open(&format!("--game {}", game.name())).type_keys(keys));
            assert!(
                (seconds / expected - 1.0).abs() < 0.02,
                "{} {keys}: {seconds}",
                game.name()
            );
        }
    }
}

#[test]
fn keys_do_not_speed_up_the_animation() {
    let mut rig = open("");
    rig.type_keys(" ");
    for _ in 0..98 {
        rig.type_keys("tt").wait(0.05);
    }
    // The first cards take two seconds each.
    assert_eq!(rig.app.table.table().dealt(), 3);
}

#[test]
fn sorting_switches_at_any_moment_and_keeps_the_place() {
    let mut rig = open("");
    rig.press(&"n".repeat(12))
        .press("]]]")
        .type_keys("]")
        .wait(0.1);
    let sorted = rig.shows("sorted").text();
    assert!(
        rig.type_keys("s")
            .wait(0.5)
            .shows("· dealt")
            .shows("Player 1 9 3 Q")
            .is_moving()
    );
    assert_eq!(rig.type_keys("s").wait(0.5).text(), sorted);
    open("--game holdem")
        .shows("· dealt")
        .press("s")
        .shows("sorted")
        .press("s")
        .shows("· dealt");
}

#[test]
fn the_bottom_lies_face_down_until_a_landlord_can_take_it() {
    let mut rig = open("--game doudizhu");
    rig.press("2").shows("once the deal is finished");
    rig.press("\n←")
        .shows("◆")
        .press("→")
        .lacks("◆")
        .shows("Press 1 2 3")
        .lacks("20/20");
    rig.press("2")
        .shows("Player 2 20/20 landlord")
        .shows("★")
        .shows("☆");
    rig.press("r\n")
        .lacks("20/20")
        .click("Player 3")
        .shows("Player 3 20/20 landlord");
    open("--game doudizhu --landlord 1")
        .lacks("landlord")
        .press("r\n")
        .shows("Player 1 20/20 landlord");
}

#[test]
fn a_finished_deal_is_checked_and_can_be_brought_back() {
    let mut rig = open("--game doudizhu --method retry --pattern block");
    rig.press("rrR\n3s").shows("All 54 cards dealt once");
    let command = "card-table --game doudizhu --seed 7 --number 2 --method retry --pattern block --sort dealt --landlord 3\n";
    assert!(rig.closing_words().ends_with(command));
    open("--game holdem")
        .press("\n")
        .shows("20 cards dealt once, in 20 picks.")
        .shows("w saves · y copies · Pool: 32 left");
}

#[test]
fn deal_numbers_stop_at_both_ends() {
    open("").press("R").shows("This is the first deal.");
    open("--number 18446744073709551615")
        .press("r")
        .shows("This is the last deal.");
}

#[test]
fn each_method_has_its_own_sentences_and_the_biased_are_labelled() {
    open("--method swap-to-front")
        .press("]")
        .shows("the first live card")
        .lacks("biased");
    open("--method retry --cards 2")
        .press("i0\n")
        .press("i0\n")
        .shows("already dealt")
        .shows("×0")
        .shows("1 left");
    open("--method off-by-one")
        .press("]")
        .shows("of 0..50")
        .shows("off-by-one · biased");
    let mut naive = open("--method naive-swap");
    naive
        .press(&"n".repeat(52))
        .shows("Nothing is dealt yet")
        .shows("52 left")
        .shows("naive-swap · biased");
    naive
        .press("]")
        .shows("Next is index 0: 3♥ , with no pick.")
        .shows("51 left");
}

#[test]
fn a_chosen_index_marks_the_deal_and_withdraws_its_seed() {
    let mut rig = open("");
    rig.type_keys("i3")
        .shows("▲3")
        .press("\n")
        .shows("4♠ goes to Player 1")
        .shows("altered")
        .lacks("seed 7");
    assert!(!rig.closing_words().contains("--seed"));
    rig.press("u")
        .shows("seed 7")
        .click("Q♥")
        .press("[[[")
        .shows("You chose index 24")
        .shows("altered");
    open("--method off-by-one")
        .press("i51\n")
        .shows("from 0 to 50")
        .lacks("altered");
}

#[test]
fn without_motion_a_step_is_there_at_once() {
    assert!(
        !open("--no-motion")
            .type_keys("n")
            .shows("51 left")
            .shows("1/13")
            .is_moving()
    );
    let mut rig = open("--no-motion --cards 2");
    rig.type_keys(" ");
    let frames: std::collections::HashSet<String> =
        (0..300).map(|_| rig.wait(0.01).text()).collect();
    assert!(
        frames.len() <= 9,
        "a frame a phase, and one at rest: {}",
        frames.len()
    );
}

proptest! {
    #![proptest_config(crate::seeded_cases(60))]

    #[test]
    fn no_sequence_of_actions_loses_a_card_or_changes_the_deal(
        actions in proptest::collection::vec(("w\x1b|[ nnnp\\]\\]\\[\n⇤rRs+gme123ltc?↓↑\t\x1baifvxydu-]", 0.0..0.4f32), 0..60),
        size in (40..130u16, 12..40u16),
    ) {
        let mut rig = open_at("", size.0, size.1);
        for (key, seconds) in actions {
            rig.type_keys(&key).wait(seconds).frame();
            let table = rig.app.table.table();
            let waiting = table.pool().iter().enumerate().filter(|&(index, _)| !table.is_dealt(index));
            let cards = waiting.map(|(_, card)| card).chain(table.received().iter().flatten());
            prop_assert_eq!(CardCounts::of(cards), CardCounts::of(table.setup().deck()));
        }
        let mut table = rig.app.table.table().clone();
        while table.step().is_some() {}
        let is_the_seeds = Dealer::new(table.setup()).deal(table.number()) == &table.deal();
        prop_assert!(is_the_seeds || table.is_altered());
    }
}

#[test]
fn the_spent_pool_gives_way_and_comes_back() {
    let mut rig = open("");
    rig.press("\n").shows("0 left").lacks("49 50 51");
    rig.press("←").shows("1 left").shows("49 50 51");
}

#[test]
fn bombs_and_the_rocket_are_marked_once_the_deal_is_finished() {
    let mut rig = open("--game doudizhu --cards 54 --number 1 --pattern block");
    // The jokers, and then the four aces.
    for index in [53, 52, 0, 13, 26, 39] {
        rig.press(&format!("i{index}\n"));
    }
    rig.lacks("rocket")
        .press("\n")
        .shows("Player 1 17/17 rocket bomb A");
}

#[test]
fn reshuffling_says_why_the_pool_is_in_order() {
    open("").press("\nr").shows("the picks do the shuffling");
}

#[test]
fn a_condition_finds_its_deals_both_ways_and_esc_stops_a_search() {
    let mut rig = Rig::open("--game bridge --seed 7 --where hcp(south)>=20", 80, 24);
    let first = rig.wait(0.0).app.number();
    let second = rig.type_keys("r").wait(0.0).app.number();
    assert!(first.get() > 1 && second > first);
    assert_eq!(rig.type_keys("R").wait(0.0).app.number(), first);

    assert!(rig.type_keys("/&&0\n").wait(0.0).app.job().is_some());
    assert!(rig.type_keys("\x1b").app.job().is_none());
    assert_eq!(rig.app.number(), first);
}

#[test]
fn the_code_pane_shows_c_with_the_working_of_the_pick() {
    let mut rig = Rig::open(
        "--rng msvc --seed 1 --method naive-swap --no-motion",
        80,
        24,
    );
    rig.type_keys("c]")
        .shows("rand() gave 41, and")
        .shows("41 % 52 = 41")
        .shows("Right: i = k + rand() % (n - k);");
}

#[test]
fn keys_change_the_size_of_the_deck_and_the_number_of_players() {
    let mut rig = Rig::open("--seed 7", 80, 24);
    let sizes = [(); 6].map(|()| rig.type_keys("d").app.setup().deck().len());
    assert_eq!(sizes, [3, 4, 6, 8, 13, 52]);
    assert_eq!(rig.type_keys("g↑\n5\n").app.setup().game().hands().len(), 5);
}

#[test]
fn every_screen_works_when_every_card_is_given() {
    let mut rig = Rig::open("--cards 2 --give 1=AS --give 2=2S --seed 1", 80, 24);
    rig.shows("All 2 cards");
    for _ in 0..4 {
        rig.type_keys("→]\n←d\t").wait(1.0).lacks("too small");
    }
}

#[test]
fn a_pause_settles_on_a_phase() {
    let mut stepped = open("--seed demo");
    let phases: Vec<String> = (0..40).map(|_| stepped.press("]").text()).collect();
    for hundredths in (5..=320).step_by(7) {
        for pause in [" ", "?\x1b", "\t\t\t\t"] {
            let mut rig = open("--seed demo");
            rig.type_keys(" ")
                .wait(hundredths as f32 / 100.0)
                .type_keys(pause)
                .wait(0.8);
            assert!(
                !rig.is_moving() && phases.contains(&rig.text()),
                "{}",
                rig.text()
            );
        }
    }
}

#[test]
fn the_finished_table_keeps_the_lesson() {
    open("--method retry")
        .press("\n")
        .shows("214 picks, 162 wasted");
    open("--method off-by-one --rng glibc")
        .press("\n")
        .shows("off-by-one · biased")
        .shows("glibc: not for real play");
}

#[test]
fn a_condition_in_force_is_shown() {
    let mut rig = open("");
    rig.press("/hcp(p1) >= 20\n")
        .press("\n")
        .shows("where hcp(p1) >= 20");
    rig.press("/ and hcp(p2) < 15\n")
        .press("\n")
        .shows("condition on");
    rig.press(&format!("/{}\n", "\x08".repeat(40)))
        .press("n")
        .lacks("condition")
        .lacks("where");
}

#[test]
fn the_code_pane_has_one_i() {
    let mut rig = open_at("", 200, 55);
    rig.press("nn]")
        .shows("Earlier steps")
        .shows("index 18 6♥ → Player 2")
        .shows("speed: 2.00 s a card");
    assert_eq!(
        rig.words().matches("i = ").count(),
        2,
        "its line of code, and its value"
    );
}

#[test]
fn the_box_refuses_a_chain_and_takes_a_warning_at_the_second_enter() {
    let mut rig = open("");
    rig.press("/1 < hcp(p1) < 3\n").shows("hcp(p1) < 3'");
    rig.press("\n")
        .shows("hcp(p1) < 3'")
        .lacks("meets the condition");
    let mut rig = open("--game holdem --players 2");
    rig.press("/aces(p3) > 0\n").shows("Enter uses it");
    rig.press("\n")
        .lacks("Enter uses it")
        .shows("meets the condition");
    open("--game holdem --players 2 --where aces(p3)>0").shows("Enter uses it");
    open("--game doudizhu --landlord 2")
        .press("/bombs(landlord) > 0\n")
        .shows("meets the condition");
    open("--game doudizhu")
        .press("/")
        .shows("such as bombs(p1) > 0");
}
