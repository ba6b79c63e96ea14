//! The odds on the table.

use ratatui::style::Color;
use terminput::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::{open, open_at};
use crate::rig::Rig;
use crate::tui::job::Job;

const TO_THE_FLOP: &str = "→→→→→→→→→→";

/// Player 3 has four spades, against a straight.
fn on_the_flop(width: u16, height: u16) -> Rig {
    let mut rig = open_at("--game holdem --players 3", width, height);
    rig.press(TO_THE_FLOP).press("↑");
    rig
}

/// The indices that are marked as helping.
fn lit(rig: &Rig) -> Vec<usize> {
    let words = rig.words();
    words
        .split(' ')
        .filter_map(|word| word.strip_prefix('+')?.parse().ok())
        .collect()
}

fn mint(rig: &Rig) -> Option<Color> {
    rig.palette().helping_paper.bg
}

#[test]
fn the_first_launch_has_the_code_and_holdem_its_odds() {
    open_at("", 140, 40)
        .press("")
        .shows("while n > 0")
        .lacks("Odds");
    let mut rig = open_at("--game holdem", 140, 40);
    rig.press("")
        .shows("Odds share of the pot")
        .shows("once all have")
        .lacks("while n");
    rig.press("c").shows("while n > 0").lacks("Odds");
    rig.press("c").shows("Odds share of the pot");
    rig.press("g1").shows("while n > 0");
}

#[test]
fn shares_and_the_cards_that_help_are_counted_and_lit() {
    let mut rig = on_the_flop(140, 40);
    for phrase in [
        "exact",
        "60.5%",
        "0.7%",
        "38.8%",
        "Player 3, card by card",
        "10♣ Q♠ J♠ · · · ·",
        "10 of 42 help, on the turn",
    ] {
        rig.shows(phrase);
    }
    assert_eq!(lit(&rig), [1, 2, 4, 5, 6, 8, 9, 12, 21, 34]);
    on_the_flop(80, 24)
        .shows("share of the pot Player 3: 38.8% + 10 of 42 help, on the turn")
        .shows("60.5%");
}

#[test]
fn stepping_back_rewinds_without_a_new_count() {
    let mut rig = on_the_flop(140, 40);
    let before = rig.text();
    rig.press("→").press("→").lacks("38.8%");
    assert_eq!(rig.press("←").press("←").text(), before);
    assert!(rig.app.job().is_none());
}

#[test]
fn odds_that_are_not_counted_yet_are_never_shown_as_current() {
    let mut rig = on_the_flop(140, 40);
    let Some(Job::Count(_)) = rig.type_keys("→→→").app.job() else {
        panic!("a count is due")
    };
    rig.shows("━ …")
        .lacks("60.5%")
        .lacks("━ 38.8%")
        .lacks("help,");

    // An answer to the question before is of no use, though the cards are the same.
    let late = rig.app.job().unwrap().run(&mut Default::default());
    rig.type_keys("osuited cards\n").app.receive(late);
    rig.lacks("%").press("").shows("100%");
}

#[test]
fn a_lit_card_that_is_chosen_goes_where_it_helps() {
    let mut rig = on_the_flop(140, 40);
    rig.press("i1\n")
        .shows("2♠ goes to Board")
        .shows("Player 3 ━")
        .shows("100%");
    on_the_flop(140, 40)
        .click("+34")
        .press("")
        .shows("9♦ goes to Board");
    on_the_flop(140, 40).press("i0\n").shows("7♣ goes to Board");
    // No count need be back for that.
    on_the_flop(140, 40)
        .press("→")
        .type_keys("←↓i1\n")
        .press("")
        .shows("2♠ goes to Board");
    open_at("--game holdem --players 3", 140, 40)
        .press("i0\n")
        .shows("A♠ goes to Player 1");

    // Every ace comes to its hand, even one that the seed would have dealt on the way.
    for number in 1..30 {
        let mut rig = open(&format!("--cards 8 --number {number} --watch aces(p4)"));
        rig.press("").press("i0\n").shows("A♠ goes to Player 4");
    }
}

#[test]
fn a_figure_is_offered_and_any_question_can_be_typed() {
    let mut rig = open_at("--game doudizhu", 140, 40);
    rig.press("o")
        .shows("bombs the rocket 2s and jokers")
        .press("↓\n");
    // Both jokers are among 17 of 54 cards.
    rig.shows("Odds the rocket")
        .shows("9.5%")
        .shows("2 of 54 help, for Player 1");
    rig.press("oaces(p2\n")
        .shows("Watch")
        .press(")\n")
        .shows("exact mean")
        .shows("1.26")
        .shows("for Player 2");
    rig.press("r")
        .shows("Odds aces(p2)")
        .press("o↓↑\n")
        .shows("while n > 0");
    open("--game doudizhu --watch 炸弹")
        .press("")
        .shows("bombs Player 1: 0.098 on average");
    open("--game bridge").press("o").lacks("patterns");
}

#[test]
fn a_landlords_hand_has_the_bottom_and_a_drawn_card_counts() {
    let mut rig = open_at("--game doudizhu --landlord 2 --watch aces(hand)", 140, 40);
    rig.press("").shows("1.26").shows("1.48");
    let mut rig = open("--hand 5 --watch aces(hand)+kings(hand)+queens(hand)+count(hand,spades)");
    rig.press("").shows("2.40").press("\nk⇤").shows("2.88");
}

#[test]
fn a_biased_deal_has_no_odds_and_a_sample_is_marked() {
    open("--watch pairs --method naive-swap")
        .press("")
        .shows("is biased, so it has no exact odds");
    open_at("--watch pairs --rng msvc", 140, 40)
        .press("")
        .shows("dealing is biased")
        .lacks("help,");
    open_at("--game holdem --watch wins(p1)", 140, 40)
        .press("")
        .shows("~ sampled")
        .shows("~15.");
    open("--watch 1/aces(p1)").press("").shows("by 0");
}

#[test]
fn holdem_ends_on_each_hand_and_the_winning_five() {
    let mut rig = open("--game holdem --seed 101");
    rig.press("\n")
        .shows("Player 1 wins: flush, Q♠ J♠ 10♠ 6♠ 4♠.");
    for class in ["two pair", "straight", "A high"] {
        rig.shows(class);
    }
    let is_lit =
        |name: &str| rig.buffer()[rig.places_of(name).pop().unwrap()].style().bg == mint(&rig);
    assert!(["10♠", "J♠", "4♠", "Q♠", "6♠"].into_iter().all(is_lit));
    assert!(!["A♥", "8♦", "3♠"].into_iter().any(is_lit));
    let board = "--give flop=AsKsQs --give turn=Js --give river=Ts";
    open(&format!("--game holdem --players 2 {board}"))
        .press("\n")
        .shows("share the pot: straight flush");
}

#[test]
fn another_game_ends_on_its_rarest_hand() {
    let mut rig = open("--game doudizhu --give 2=3S,3H,3D,3C,9S,9H,9D,9C");
    rig.press("\n")
        .shows("Rarest: Player 2 · 2 bombs: 1 hand in 552");
    open("--hand 7").press("\n").shows("Rarest: Hand");
    open("--game klondike").press("\n").lacks("hand in");
    open("--method off-by-one").press("\n").lacks("hand in");
}

/// Two deals that differ only in hidden cards must look the same, step after step.
#[test]
fn one_seats_odds_give_no_hidden_card_away() {
    let games = [
        (
            "--game holdem --players 3 --give 1=AsKs --give flop=2s7s9d --give turn=Th --give river=3c",
            ["2=QhQd", "2=4d5c"],
        ),
        (
            "--cards 8 --give 1=AS,2S --watch hcp(p2)+count(p3,8)",
            ["2=8S", "2=3S"],
        ),
    ];
    for (game, hidden) in games {
        let mut rigs =
            hidden.map(|cards| open_at(&format!("{game} --give {cards} --seats 1"), 140, 40));
        for keys in ["", "→", "→", "↓", "→", "\n"] {
            let [one, other] = rigs.each_mut().map(|rig| rig.press(keys).text());
            assert_eq!(one, other);
        }
    }
    let mut rig = open_at("--game holdem --seed 101 --seats 1", 140, 40);
    rig.press(TO_THE_FLOP)
        .press("→→→→→→")
        .shows("~ sampled")
        .shows("of 47 help");
    assert!(lit(&rig).is_empty());
    rig.press("\n")
        .shows("flush")
        .lacks("wins")
        .press("v")
        .shows("Player 1 wins");
}

#[test]
fn each_of_ten_players_has_a_share_and_a_hand_in_a_small_window() {
    let mut rig = open("--game holdem --players 10");
    let text = rig.press(&"→".repeat(24)).text();
    assert_eq!(text.matches('%').count(), 11, "{text}");
    let text = rig.press("\n").text();
    let hands = ["high", "pair", "trips", "straight", "flush", "full house"];
    let named: usize = hands.iter().map(|hand| text.matches(hand).count()).sum();
    assert_eq!(named, 11, "{text}");
}

#[test]
fn a_question_that_has_no_meaning_for_a_while_says_so_and_comes_back() {
    let mut rig = open("--game doudizhu");
    rig.press("\n2obombs(landlord)\n")
        .press("r")
        .press("n")
        .shows("No odds here");
    rig.press("\n2").shows("bombs(landlord) Value: ");
}

#[test]
fn a_sample_lights_no_card_that_cannot_help() {
    let question = "longest(p1)+sets(p1,2)+sets(p2,2)+longest(p3)";
    open(&format!("--watch {question}"))
        .press("")
        .shows("~0 of 52 help");
}

#[test]
fn a_click_on_a_pool_that_has_just_shrunk_does_nothing() {
    let mut rig = open_at("--watch pairs", 140, 40);
    let place = rig.press("").places_of("45")[0];
    rig.frame();
    let (column, row) = (place.x, place.y);
    let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
    rig.type_keys("d").send(Event::Mouse(MouseEvent {
        kind,
        column,
        row,
        modifiers,
    }));
    rig.press("").shows("3 left");
}

#[test]
fn a_narrow_line_of_odds_keeps_its_question_and_cuts_no_word() {
    let mut rig = open_at("--game doudizhu --watch bombs", 55, 48);
    let screen = rig.wait(0.0).text();
    let line = screen.lines().find(|line| line.contains("on average"));
    assert_eq!(
        line.map(str::trim),
        Some("bombs  Player 1: 0.098 on average")
    );
}
