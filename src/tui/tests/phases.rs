//! In every phase the colours, the marks, the sentence and the code agree.

use ratatui::layout::Position;

use super::{open, open_at};
use crate::cards::Faces;
use crate::rig::Rig;

impl Rig {
    /// The card in the pool above this mark lies on the paper of this card in the sentence.
    #[track_caller]
    fn marks(&mut self, mark: &str, card: &str) -> &mut Self {
        let buffer = self.buffer();
        let mark_place = self.places_of(mark)[0];
        let paper = buffer[Position::new(mark_place.x, mark_place.y - 1)].bg;
        let palette = self.palette();
        let expected = if mark.starts_with('▲') {
            palette.picked_paper
        } else {
            palette.partner_paper
        };
        assert_eq!(Some(paper), expected.bg, "{mark}");
        for place in self.places_of(card) {
            assert_eq!(buffer[place].bg, paper, "{card} at {place}");
        }
        self
    }

    #[track_caller]
    fn lights(&mut self, line: &str) -> &mut Self {
        assert_eq!(self.style_of(line).bg, self.palette().selected.bg, "{line}");
        self
    }
}

#[test]
fn gold_and_blue_follow_their_cards() {
    let mut rig = open_at("--cards 6", 120, 36);
    rig.press("→]")
        .shows("Picked index 2 of 0..4: 3♠ Next it swaps with 5♠ , the last live card.");
    rig.marks("▲2", "3♠")
        .marks("△4", "5♠")
        .lights("i = pick(0, n - 1)");
    rig.shows("n = 5 i = 2")
        .shows("pool[i] = 3♠ pool[n - 1] = 5♠");

    rig.press("]")
        .shows("3♠ moves to index 4, and 5♠ to index 2.");
    rig.marks("▲4", "3♠").marks("△2", "5♠").lights("swap(pool");
    rig.shows("pool[i] = 5♠ pool[n - 1] = 3♠").shows("5 left");

    rig.press("]")
        .shows("shrinks to 0..3. 3♠ at index 4 is now outside it.");
    rig.marks("▲4", "3♠")
        .lights("n = n - 1")
        .shows("n = 4 i = 2")
        .shows("4 left")
        .lacks("2/2");

    rig.press("]")
        .shows("3♠ goes to Player 2. 5♠ took its place at index 2.");
    rig.marks("▲4", "3♠")
        .marks("△2", "5♠")
        .lights("deal(pool[n])")
        .shows("pool[n] = 3♠");
}

#[test]
fn a_card_may_swap_with_itself() {
    open("")
        .press("i51\n[[")
        .shows("K♣ swaps with itself, and stays at index 51.")
        .lacks("△");
}

#[test]
fn the_code_is_a_key_away_in_a_small_window() {
    open("")
        .lacks("while n > 0")
        .press("c]]")
        .lights("swap(pool")
        .press("\x1b")
        .lacks("while");
}

#[test]
fn a_clicker_can_stop_on_each_phase() {
    open("")
        .press("b⇟⇟")
        .shows("by phase")
        .shows("moves to index 51")
        .shows("52 left");
    open("--step phase")
        .press("⇟")
        .shows("Picked index 47")
        .press("b⇟")
        .shows("51 left");
}

#[test]
fn the_c_modes_keep_the_strip_of_phases() {
    let mut rig = open("--rng glibc --seed 1 --pattern block --method off-by-one");
    rig.press("]")
        .shows("pick swap shrink hand over")
        .shows("glibc: not for real play");
}

#[test]
fn a_swaps_flight_leaves_the_title_alone() {
    for (width, height) in [(80, 24), (120, 36)] {
        let mut rig = open_at("--seed 4 --cards 6", width, height);
        rig.press("]").type_keys("]");
        while rig.wait(0.02).is_moving() {
            rig.shows("Pool swap-to-end pick swap shrink hand over 6 left");
        }
    }
}

#[test]
fn a_card_dealt_face_down_is_not_named() {
    let mut rig = open_at("--game holdem", 120, 36);
    let burnt = rig.press(&"n".repeat(13)).app.table.table().steps()[12].card;
    let name = rig.app.display.language.card(&Faces::French, burnt);
    rig.shows("A card goes face down to Burn.");
    for keys in ["", "[", "[", "[", "nn"] {
        rig.press(keys).lacks(&name);
    }
}
