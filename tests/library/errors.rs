//! What a program gets back for each kind of bad input.

use card_table::*;

fn setup(game: &str, seed: &str, change: impl FnOnce(&mut Options)) -> Result<Setup, SetupError> {
    let mut options = Options::default();
    change(&mut options);
    Setup::new(Game::built_in(game).unwrap(), Seed::new(seed)?, options)
}

#[track_caller]
fn assert_names<T>(result: Result<T, impl std::error::Error>, parts: &[&str]) {
    let told = result.err().expect("it is refused").to_string();
    let words: Vec<&str> = told
        .split([' ', ',', ':', ';', '.', '(', ')', '\'', '"'])
        .collect();
    assert!(parts.iter().all(|part| words.contains(part)), "{told}");
}

#[test]
fn a_setup_that_cannot_be_dealt_names_the_value() {
    assert_eq!(Seed::new(" "), Err(SetupError::EmptySeed));
    assert_names("0".parse::<DealNumber>(), &["0"]);
    assert_names(
        setup("bridge", "x", |options| {
            options.generator = Generator::Glibc
        }),
        &["x", "glibc"],
    );
    assert_names(
        setup("bridge", "7", |options| options.cards = Some(53)),
        &["53", "52"],
    );
    assert_names(
        setup("bridge", "7", |options| options.landlord = Some(1)),
        &["bridge", "bottom"],
    );
    assert_names(
        setup("doudizhu", "7", |options| options.landlord = Some(4)),
        &["4", "3"],
    );
}

#[test]
fn cards_that_cannot_be_given_are_refused_by_kind() {
    let holdem = setup("holdem", "7", |_| {}).unwrap();
    let cards = &holdem.deck()[..3];
    let twice = holdem.give(0, &[cards[0], cards[0]]);
    assert!(matches!(
        twice,
        Err(SetupError::GivenTooOften {
            times: 2,
            copies: 1,
            ..
        })
    ));
    let too_many = holdem.give(0, cards);
    assert!(matches!(
        too_many,
        Err(SetupError::HandOverfilled {
            given: 3,
            size: 2,
            ..
        })
    ));
    let nowhere = holdem.give(8, cards);
    assert!(matches!(
        nowhere,
        Err(SetupError::NoSuchHand { hands: 8, .. })
    ));
}

#[test]
fn an_unknown_name_is_told_with_the_known_ones() {
    assert_names(Game::built_in("brige"), &["brige", "bridge"]);
    assert_names("riffle".parse::<Method>(), &["riffle", "swap-to-end"]);
    assert_names("1S".parse::<Card>(), &["1S"]);
    assert_names("AS | ZZ".parse::<Deal>(), &["ZZ"]);
    assert_names(Game::default().with_players(17), &["17", "16"]);
    assert_names(
        Game::built_in("bridge").unwrap().with_players(3),
        &["bridge", "3"],
    );
}

#[test]
fn a_mistake_in_a_text_has_its_place() {
    let error = Game::from_toml("format = 1\nname = = 7").unwrap_err();
    assert_eq!(error.line(), Some(2));
    let text = "hcp(nort) > 1";
    let error = Condition::new(text, &Game::built_in("bridge").unwrap()).unwrap_err();
    assert_eq!(&text[error.place()], "nort");
}
