//! Nothing on the screen gives a hidden card away.

use super::sizes::assert_in_sight;
use super::{open, open_at};
use crate::dealing::Method;
use crate::rig::Rig;

/// South's cards are the same in every deal, so every other difference would be a leak.
const SOUTH_IS_GIVEN: &str = "--game bridge --give S=AKQ.T32.987.JT54 --seats S";

#[test]
fn two_deals_that_differ_only_in_hidden_cards_look_the_same_throughout() {
    let methods = Method::ALL
        .iter()
        .filter(|&&method| method != Method::Retry);
    for method in methods {
        for (width, height) in [(60, 18), (80, 24), (160, 45)] {
            let mut rigs = ["one", "other"].map(|seed| {
                let arguments = format!("{SOUTH_IS_GIVEN} --method {method} --seed {seed}");
                open_at(&arguments, width, height)
            });
            for key in "]]]]]nnn←cigmd/\te\x1by  s\ns←\nrnR".chars() {
                let [one, other] = rigs.each_mut().map(|rig| {
                    rig.type_keys(&key.to_string());
                    [0.1, 0.2, 0.3].map(|seconds| rig.wait(seconds).buffer())
                });
                assert!(one == other, "{method} {key:?}\n{}", rigs[0].text());
            }
        }
    }
}

#[test]
fn retry_does_not_show_where_its_cards_came_from() {
    let mut rig = open("--method retry --seats 2");
    rig.press("n").shows("▲51").lacks("♣").lacks("index 47");
}

#[test]
fn v_reveals_all_and_hides_the_same_seats_again() {
    let mut rig = open_at("--seats 2,3", 120, 36);
    let hidden = rig.press("\n").lacks("seed").text();
    let hands = rig.app.table.table().received().to_vec();
    assert_in_sight(&hands[1..3].concat(), &rig);
    assert!(rig.closing_words().ends_with(" --seats 2,3\n"));
    assert_in_sight(&hands.concat(), rig.press("v").shows("seed 7"));
    assert_eq!(rig.press("v").text(), hidden);
}

#[test]
fn without_seats_v_shows_south_or_the_first_player_and_the_open_cards() {
    let seen = |rig: &mut Rig, hands: &[usize]| {
        let received = rig.press("v\n").app.table.table().received().to_vec();
        let buffer = rig.buffer();
        for (hand, cards) in received.iter().enumerate() {
            for &card in cards {
                let times = super::sizes::times_in_sight(card, &buffer, &rig.palette());
                assert_eq!(times, usize::from(hands.contains(&hand)), "{}", rig.text());
            }
        }
    };
    seen(&mut open("--game bridge"), &[2]);
    seen(&mut open("--game holdem"), &[0, 6]);
    seen(&mut open("--game doudizhu"), &[0]);
    seen(&mut open("--game doudizhu --landlord 2"), &[0, 3]);
}

#[test]
fn a_hidden_seed_can_be_kept_and_its_picks_are_not_dealt_another_way() {
    let mut rig = open("--seats 4");
    rig.press("ex\x08\t5\n").shows("deal 5");
    for key in ["g", "m", "d"] {
        rig.press(key).shows("would give the hidden cards away");
    }
    assert!(
        rig.closing_words()
            .ends_with("--seed 7 --number 5 --seats 4\n")
    );
}

#[test]
fn each_new_deal_starts_hidden_only_for_whoever_asked_for_seats() {
    assert!(open("--seats 2").press("\nv ").app.hides_seats());
    assert!(open("").press("vr").app.hides_seats());
    assert!(!open("").press("vvr").app.hides_seats());
}

#[test]
fn nothing_is_hidden_where_one_player_holds_it_all() {
    for arguments in [
        "--game freecell",
        "--game tests/data/green.toml",
        "--seats 1,2,3,4",
    ] {
        assert!(!open(arguments).press("v").app.hides_seats(), "{arguments}");
    }
}
