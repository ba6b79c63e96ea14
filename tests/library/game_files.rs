use card_table::{DealNumber, Game, Options, Pattern, Seed, Setup, Table};
use proptest::prelude::*;

use crate::strategies::{SKAT, seeded};

fn dealt_skat(file: &str, pattern: Pattern) -> Table {
    let mut options = Options::default();
    options.pattern = pattern;
    let setup = Setup::new(Game::from_toml(file).unwrap(), Seed::from(7), options).unwrap();
    let mut table = Table::new(&setup, DealNumber::FIRST);
    while table.step().is_some() {}
    table
}

#[test]
fn skat_is_dealt_3_then_2_to_the_skat_then_4_and_3() {
    let route = |pattern| -> String {
        let table = dealt_skat(SKAT, pattern);
        table
            .steps()
            .iter()
            .map(|step| step.hand().unwrap().to_string())
            .collect()
    };
    assert_eq!(route(Pattern::Round), "00011122233000011112222000111222");
    assert_eq!(route(Pattern::Block), "00000000001111111111222222222233");
}

#[test]
fn a_bom_crlf_or_another_letter_case_changes_nothing() {
    let plain = dealt_skat(SKAT, Pattern::Round).deal();
    let saved = [
        format!("\u{feff}{SKAT}"),
        SKAT.replace('\n', "\r\n"),
        SKAT.to_uppercase(),
        SKAT.to_lowercase(),
        SKAT.replace(r#""C S H D""#, r#"["♣", "♠", "♥", "♦"]"#),
    ];
    for file in saved {
        assert_eq!(dealt_skat(&file, Pattern::Round).deal(), plain, "{file}");
    }
}

#[test]
fn mistakes_name_their_line_and_cause() {
    let many: String = (0..13)
        .map(|i| format!("{{ name = 'h{i}', cards = 1 }},"))
        .collect();
    let small_hands = SKAT.replace("cards = 10", "cards = 1");
    let cases = [
        (
            SKAT.replace("suits =", "siuts ="),
            20,
            "unknown key 'siuts'",
        ),
        (
            SKAT.replace("cards = 2, role", "cards = 3, role"),
            9,
            "33 cards are dealt",
        ),
        (
            SKAT.replace("[deck]", "[deck]\ncopies = 17"),
            20,
            "544 cards",
        ),
        (
            small_hands.replace("hands = [", &format!("hands = [{many}")),
            9,
            "17 hands",
        ),
        (format!("{SKAT}#{}", "x".repeat(1 << 20)), 27, "1 MiB"),
        (
            SKAT.replace("format = 1", "format = 3\nnew = 1"),
            1,
            "format 3 needs a newer",
        ),
        (SKAT.replace("format = 1", ""), 1, "format = 1"),
        (
            SKAT.replace("cards = 4", "cards = 5"),
            16,
            "'Forehand' 11 cards",
        ),
        (
            SKAT.replace("cards = 4", "cards = 3"),
            12,
            "'Forehand' 9 cards",
        ),
        (
            SKAT.replace("to = \"Skat\"", "to = \"Scat\""),
            14,
            "no hand is named 'Scat'",
        ),
        (
            SKAT.replace("7 8 9 10", "7 8 9 11"),
            21,
            "'11' is not a rank",
        ),
        (SKAT.replace("C S H D", "C S H C"), 20, "'C' twice"),
        (
            SKAT.replace("Rearhand", "forehand"),
            8,
            "two hands are named",
        ),
        (
            SKAT.replace("cards = 3 }", "cards = -3 }"),
            13,
            "from 1 to 512, not -3",
        ),
        (
            SKAT.replace("about", "layout = 'compass'\nabout"),
            3,
            "four hands of 13",
        ),
        (SKAT.replace("\"skat\"", "skat"), 2, "not valid TOML"),
    ];
    for (file, line, cause) in cases {
        let error = Game::from_toml(&file).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.line(), Some(line), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_file_is_refused_or_deals_in_full(at in 0..SKAT.len(), cut in 0..12usize, new in "[ -~\n]{0,3}") {
        let file = format!("{}{new}{}", &SKAT[..at], &SKAT[(at + cut).min(SKAT.len())..]);
        match Game::from_toml(&file) {
            Ok(game) => {
                let cards: usize = game.hands().iter().map(|hand| hand.size()).sum();
                prop_assert_eq!(dealt_skat(&file, Pattern::Round).dealt(), cards);
            }
            Err(error) => prop_assert!(error.line().is_some()),
        }
    }
}
