//! Logs of decks that no game has.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::run::{out, run_on};

type Deck = Vec<String>;
type Shuffle = fn(&mut Deck, &mut StdRng);

fn fair(deck: &mut Deck, random: &mut StdRng) {
    deck.shuffle(random);
}

fn naive(deck: &mut Deck, random: &mut StdRng) {
    for place in 0..deck.len() {
        let other = random.random_range(0..deck.len());
        deck.swap(place, other);
    }
}

/// Each of the first words joined to each of the second, so many times on the spot.
fn cards(firsts: &str, seconds: &str, copies: usize) -> Deck {
    let with = |first| {
        seconds
            .split(' ')
            .map(move |second| vec![format!("{first}{second}"); copies])
    };
    firsts.split(' ').flat_map(with).flatten().collect()
}

fn uno() -> Deck {
    let coloured = cards("R Y G B", "1 2 3 4 5 6 7 8 9 Skip Reverse +2", 2);
    [cards("R Y G B", "0", 1), coloured, cards("Wild", " +4", 4)].concat()
}

fn mahjong() -> Deck {
    [
        cards("1 2 3 4 5 6 7 8 9", "m p s", 4),
        cards("1 2 3 4 5 6 7", "z", 4),
    ]
    .concat()
}

fn sixty() -> Deck {
    [
        cards("Forest", "", 24),
        cards("Elk Wolf Bear", "_Cub _Pack _King", 4),
    ]
    .concat()
}

fn shoe() -> Deck {
    vec![cards("A 2 3 4 5 6 7 8 9 T J Q K", "S H D C", 1); 6].concat()
}

/// Twins share a number.
fn as_numbers(deck: &Deck) -> Deck {
    let mut names = deck.clone();
    names.sort();
    names.dedup();
    let number = |name| names.binary_search(name).unwrap().to_string();
    deck.iter().map(number).collect()
}

fn log(
    deck: &Deck,
    shuffle: Shuffle,
    count: usize,
    line: impl Fn(usize, &Deck) -> String,
) -> String {
    let mut random = StdRng::seed_from_u64(7);
    let record = |number| {
        let mut deck = deck.clone();
        shuffle(&mut deck, &mut random);
        line(number, &deck) + "\n"
    };
    (1..=count).map(record).collect()
}

fn bare(_: usize, deck: &Deck) -> String {
    deck.join(" ")
}

#[test]
fn a_fair_log_passes_and_the_naive_swap_fails() {
    let numbered_shoe = (0..312).map(|number| number.to_string()).collect();
    for deck in [
        uno(),
        mahjong(),
        sixty(),
        shoe(),
        as_numbers(&uno()),
        as_numbers(&sixty()),
        numbered_shoe,
    ] {
        let size = format!("{} cards", deck.len());
        run_on(log(&deck, fair, 5000, bare), "audit -").says(0, &["Pass", "learned", &size]);
        run_on(log(&deck, naive, 5000, bare), "audit -").says(1, &["Fail", "learned", &size]);
    }
}

#[test]
fn a_deck_is_learned_in_any_layout() {
    let layouts: [fn(usize, &Deck) -> String; 10] = [
        |_, deck| format!("{deck:?}"),
        |_, deck| deck.join(", ").replace('_', " "),
        |_, deck| deck.join("|"),
        |_, deck| format!("[('a', '{}')]", deck.join("'), ('a', '")).replace('\'', ""),
        |_, deck| {
            format!(
                "[Card {{ back: Red, face: {} }}]",
                deck.join(" }, Card { back: Red, face: ")
            )
        },
        |number, deck| format!("{number}\t{}", deck.join("\t")),
        |number, deck| format!(r#"{{"id": {number}, "seats": ["a", "b", "c"], "deck": {deck:?}}}"#),
        |number, deck| {
            format!(
                "2026-01-01 10:00:{number:02} INFO game={number} deck: {}",
                deck.join(" ")
            )
        },
        |number, deck| {
            format!(
                "[INFO] round {number}\n[INFO] shuffled [{}]",
                deck.join(", ")
            )
        },
        |_, deck| format!("{} | {}", deck[..25].join(" "), deck[25..].join(" ")),
    ];
    for deck in [uno(), sixty(), as_numbers(&mahjong())] {
        let summary = format!("(deck, {} cards): 40 complete", deck.len());
        for layout in layouts {
            run_on(log(&deck, fair, 40, layout), "check -").says(0, &["learned", &summary]);
        }
    }
}

#[test]
fn a_record_that_differs_from_the_others_is_wrong() {
    let log = log(&uno(), fair, 40, bare).replacen("R0", "G0", 1);
    run_on(log, "check -").says(
        1,
        &["-:1:", "R0 is missing", "G0 is doubled", "39 complete"],
    );
}

#[test]
fn a_stray_word_at_the_end_of_one_record_is_wrong() {
    let line = |number, deck: &Deck| match number {
        20 => deck.join(" ") + " Purple7",
        _ => deck.join(" "),
    };
    run_on(log(&uno(), fair, 40, line), "check -").says(1, &["-:20:", "Purple7", "39 complete"]);
}

#[test]
fn a_wall_that_always_lacks_a_tile_is_not_learned() {
    let mut wall = mahjong();
    wall[0] = "7z".to_owned();
    run_on(log(&wall, fair, 40, bare), "check -")
        .says(2, &["do not fit mahjong", "1m is missing", "7z is doubled"]);
}

#[test]
fn numbers_are_not_passed_off_as_french_cards() {
    let shown = run_on("10 30 20 20 40\n20 40 10 30 20\n", "show - --format line");
    assert_eq!(shown.ok(), "10 40 | 30 | 20 | 20\n20 20 | 40 | 10 | 30\n");
}

#[test]
fn a_few_names_that_look_french_do_not_make_the_deck_so() {
    for size in [12, 15, 60] {
        let deck = (1..=size).map(|number| format!("c{number}")).collect();
        run_on(log(&deck, fair, 40, bare), "check -")
            .says(0, &[&format!("(deck, {size} cards): 40 complete")]);
    }
}

#[test]
fn the_words_of_a_name_are_not_taken_for_cards() {
    let spaced = |_, deck: &Deck| deck.join(" ").replace('_', " ");
    let glued = [
        cards("Bear_Cub Old_Troll", "", 4),
        cards("a b c d e f g h", "", 2),
    ]
    .concat();
    for deck in [
        glued,
        cards("Red_ Blue_ Green_", "1 2 3 4 5 6 7 8 9", 2),
        sixty(),
    ] {
        run_on(log(&deck, fair, 200, spaced), "audit -").is_refused(&["longer name", "commas"]);
    }
    let titled = [
        cards("Jace,", "_the_Wise", 4),
        cards("a b c d e f g h", "", 2),
    ]
    .concat();
    let with_commas = |_, deck: &Deck| deck.join(", ").replace('_', " ");
    run_on(log(&titled, fair, 200, with_commas), "audit -").is_refused(&["'Jace'", "quotes"]);
    let cut: Shuffle = |deck, random| {
        let place = random.random_range(0..deck.len());
        deck.rotate_left(place);
    };
    run_on(
        log(&cards("a b c d e f", "g h i j k", 1), cut, 200, bare),
        "audit -",
    )
    .says(1, &["Fail"]);
}

#[test]
fn a_word_that_never_moves_is_not_guessed_at() {
    let after = |word: &'static str| move |_, deck: &Deck| format!("{word} {}", deck.join(" "));
    run_on(log(&uno(), fair, 200, after("Alpha")), "audit -").is_refused(&["'Alpha'", "--game"]);
    run_on(log(&uno(), fair, 200, after("shuffled")), "audit -").says(0, &["108 cards"]);
    run_on(log(&uno(), fair, 200, after("R10")), "audit -").says(1, &["109 cards"]);
}

#[test]
fn hands_alone_need_their_game() {
    let game = "--game tests/data/green.toml";
    let hands = out(&format!("deal --seed 7 --count 500 --format line {game}"));
    run_on(hands.clone(), "audit -").is_refused(&["--game"]);
    run_on(hands, &format!("audit - {game}")).says(0, &["Pass"]);
}

#[test]
fn a_deck_past_a_limit_is_refused_with_that_limit() {
    let counted = |prefix: &str, count| {
        (0..count)
            .map(|number| format!("{prefix}{number}"))
            .collect()
    };
    for prefix in ["", "c"] {
        run_on(log(&counted(prefix, 300), fair, 5, bare), "check -").is_refused(&["300", "256"]);
        run_on(log(&counted(prefix, 600), fair, 5, bare), "check -").is_refused(&["600", "512"]);
    }
}
