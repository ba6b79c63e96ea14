//! Odds in the box for a condition, and deals that are drawn from a count.

use super::open;
use crate::rig::Rig;

impl Rig {
    /// Does the work of the other thread until there is none.
    fn finish_jobs(&mut self) -> &mut Self {
        while self.app.job().is_some() {
            self.wait(0.0);
        }
        self
    }
}

#[test]
fn the_box_shows_the_odds_of_what_is_typed_once_the_other_thread_has_them() {
    let mut rig = open("--game bridge");
    rig.type_keys("/spades(north) >= 10").lacks("1 in");
    rig.finish_jobs()
        .shows("Counted: 0.0004208%, or 1 in 237,649.");
    rig.press(" and").lacks("1 in");
    rig.press(" hearts(north) > 3")
        .shows("no deal meets the condition");
    open("--game holdem").press("/wins(p1)").shows("About 15.");
}

#[test]
fn a_rare_wish_is_drawn_from_the_count_and_dealt_like_any_other() {
    let mut rig = open("--game bridge");
    rig.type_keys("/spades(north) >= 12\n").finish_jobs();
    rig.shows("drawn from the count").shows("52 left");
    rig.press("nnn")
        .shows("49 left")
        .shows("draw 1 from the count");
    rig.press("\n").shows("All 52 cards dealt once");
    let first = rig.app.table.table().deal();
    let spades = first
        .hand(0)
        .unwrap()
        .iter()
        .filter(|card| card.to_string().ends_with('S'));
    assert!(spades.count() >= 12);

    rig.press("r").press("\n").shows("draw 2 from the count");
    assert_ne!(rig.app.table.table().deal(), first);
    let replay = rig.closing_words();
    assert!(
        replay.contains("--number 2") && replay.contains("--direct --where"),
        "{replay}"
    );
    rig.press("R").press("\n");
    assert_eq!(rig.app.table.table().deal(), first);
}

#[test]
fn a_common_wish_gets_one_of_the_seeds_own_deals_and_a_hopeless_one_none() {
    let mut rig = open("--game bridge");
    rig.type_keys("/hcp(north) >= 20\n").finish_jobs();
    rig.shows("meets the condition").lacks("count");
    rig.type_keys("/ and hcp(south) > 20\n").finish_jobs();
    rig.shows("No deal meets the condition");
}
