//! The language of conditions.

use card_table::{ArithmeticError, Card, Condition, Deal, Game};
use proptest::prelude::*;
use proptest::sample::select;

fn bridge() -> Game {
    Game::built_in("bridge").unwrap()
}

/// North holds ♠AKQ2 ♥KJ ♦Q ♣T98765.
fn value_of(text: &str) -> Result<bool, ArithmeticError> {
    let codes = "AS KS QS 2S KH JH QD TC 9C 8C 7C 6C 5C".split(' ');
    let north: Vec<Card> = codes.map(|code| code.parse().unwrap()).collect();
    Condition::new(text, &bridge())
        .unwrap()
        .holds(&Deal::from_hands([north]))
}

#[test]
fn every_word_has_its_value() {
    let truths = [
        "hcp(north) == 15 and hcp(north, spades) == 9 and control(north) == 4",
        "loser(north) == 5 && losers(north, heart) == 1 && loser(north, spades) == 0",
        "top3(north) == 5 && c13(north) == 19 && tens(p1) == 1 && pt3(north) == 2",
        "shape(north, 4216) && shape(north, any 6xxx - any 0xxx) && !shape(north, xxxx - 4xxx)",
        "hascard(north, TC) && not hascard(north, AC) && count(north, K) == 2",
        "count(north + south, clubs) == 6 && sets(north, 2) == 2 && !bombs(north) && !rocket(north)",
        "run(north) == 10 && run(north, 2) == 2 && suited_run(north) == 6 && longest(north) == 6",
        "poker(north) == straight_flush && straight_flush == 8 && high_card == 0 && trips == 3",
        "-7 / 2 == -3 && -7 % 2 == -1 && !0 + 1 == 2 && (2 == 2 < 3) == 0 && (0 ? 1 : 1 ? 2 : 3) == 2",
        "count = 3 bombs = count * 2 bombs == 6",
    ];
    for truth in truths {
        assert_eq!(value_of(truth), Ok(true), "{truth}");
    }
}

#[test]
fn only_a_needed_fault_is_an_error() {
    assert_eq!(
        value_of("bad = 1 / 0 (0 && bad) || (1 || bad) && (1 ? 1 : bad)"),
        Ok(true)
    );
    assert_eq!(
        value_of("bad = 1 % 0 1 && bad"),
        Err(ArithmeticError::DivisionByZero)
    );
    assert_eq!(
        value_of("9223372036854775807 + 1"),
        Err(ArithmeticError::Overflow)
    );
}

#[test]
fn a_chain_of_variables_is_worked_out_once_each() {
    let links: String = (1..500)
        .map(|link| format!("v{link} = v{0} && v{0} ", link - 1))
        .collect();
    assert_eq!(value_of(&format!("v0 = 1 {links} v499")), Ok(true));
}

#[test]
fn what_is_too_deep_or_too_long_is_refused() {
    let refusal = |text: String| Condition::new(&text, &bridge()).unwrap_err().to_string();
    for opening in ["(", "!", "-", "1?1:", "1||1&&1==1<1+1*("] {
        assert!(refusal(opening.repeat(50_000)).contains("nested"));
    }
    assert!(refusal("1+".repeat(50_000) + "1").contains("terms"));
}

const PIECES: &[&str] = &[
    "hcp", "shape", "count", "north", "p1", "any", "4333", "(", ")", ",", "+", "-", "/", "0", "1",
    "x", "=", "==", "?", ":", "&&", "AS", "/*", "*/", "\"", "#", "\n", "牌", " ", " ",
];

proptest! {
    #![proptest_config(crate::strategies::seeded(2000))]

    #[test]
    fn junk_is_compiled_or_refused_at_a_place(pieces in prop::collection::vec(select(PIECES), 0..12)) {
        let text = pieces.concat();
        if let Err(error) = Condition::new(&text, &bridge()) {
            prop_assert!(text.get(error.place()).is_some());
        }
    }
}
