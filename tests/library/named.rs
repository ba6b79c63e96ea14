//! Games of named cards.

use card_table::{
    Alpha, ArithmeticError, DealNumber, Game, Method, NamedAudit, NamedCondition, NamedDealer,
    NamedDirectDealer, NamedGame, NamedSetup, Options, Seed, Verdict,
};
use proptest::prelude::*;

use crate::strategies::seeded;

const GREEN: &str = include_str!("../data/green.toml");

fn setup_of(game: &NamedGame, seed: u32, options: Options) -> NamedSetup {
    NamedSetup::new(game.clone(), Seed::from(seed), options).unwrap()
}

#[test]
fn no_named_card_passes_for_a_french_one() {
    for error in [Game::from_toml(GREEN), Game::built_in("mahjong")].map(Result::unwrap_err) {
        assert!(error.to_string().contains("NamedGame"), "{error}");
    }
    assert!(
        Game::all_built_in()
            .iter()
            .all(|game| NamedGame::built_in(game.name()).is_err())
    );
}

#[test]
fn mahjong_and_tarot_are_built_in() {
    let games = NamedGame::all_built_in();
    let decks: Vec<_> = games
        .iter()
        .map(|game| (game.name(), game.deck().len()))
        .collect();
    assert_eq!(decks, [("mahjong", 136), ("tarot", 78)]);
}

#[test]
fn the_fresh_deck_is_the_entries_in_order() {
    let game = NamedGame::from_toml(GREEN).unwrap();
    let deck = game.deck();
    let names = [23, 24, 55, 56, 57, 58, 59].map(|index| deck[index].name());
    assert_eq!(
        names,
        [
            "Forest", "Bear Cub", "Bear Cub", "Wolf", "Wolf", "Elk", "Elk"
        ]
    );
    assert_eq!(
        game.cards_in("Bear Cub, wolf").unwrap(),
        [deck[24], deck[56]]
    );
    let cub = game.card("BEAR_CUB").unwrap();
    assert_eq!(
        (cub.label(), cub.has_tag("Cheap"), cub.has_tag("land")),
        (Some("Bear"), true, false)
    );
}

#[test]
fn mistakes_name_their_line_and_cause() {
    let many: Vec<String> = (0..256).map(|number| number.to_string()).collect();
    for (right, wrong, line, cause) in [
        ("format = 2", "format = 1", 6, "format = 2"),
        ("\"Elk\"", "\"bear_cub\"", 9, "'bear_cub'"),
        ("\"Elk\"", "\"|\"", 9, "'|'"),
        ("\"Elk\"", "\"E\\u001b[2J\"", 9, "control"),
        ("\"Elk\"", &many.join(","), 9, "255"),
        ("copies = 24", "copies = 480", 6, "516 cards"),
        ("\"green\" }", "\"teal\" }", 7, "purple"),
        ("[\"Wolf\", \"Elk\"]", "\"Wolf Elk\"", 9, "a list"),
        ("name = \"Forest\", ", "", 7, "'name'"),
        ("[deck]", "bombs = true\n[deck]", 5, "ranks"),
    ] {
        let error = NamedGame::from_toml(&GREEN.replace(right, wrong)).unwrap_err();
        assert!(
            error.line() == Some(line) && error.to_string().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_condition_is_counted_and_keeps_to_its_game() {
    let game = NamedGame::from_toml(GREEN).unwrap();
    let setup = setup_of(&game, 7, Options::default());
    let wolves = NamedCondition::new("count(hand, Wolf)", &game).unwrap();
    // C(58, 7) / C(60, 7)
    assert_eq!(wolves.histogram(&setup).unwrap()[&0].to_string(), "689/885");

    let tarot = NamedGame::built_in("tarot").unwrap();
    let mut dealer = NamedDealer::new(&setup_of(&tarot, 7, Options::default()));
    let other_deal = dealer.deal(DealNumber::FIRST);
    assert_eq!(wolves.holds(other_deal), Err(ArithmeticError::OtherGame));
}

#[test]
fn cards_that_cannot_be_given_are_refused_by_name() {
    let game = NamedGame::from_toml(GREEN).unwrap();
    let setup = setup_of(&game, 7, Options::default());
    for (names, named) in [(&["Moose"][..], "Moose"), (&["Elk"; 3], "Elk")] {
        let error = setup.give(0, names).unwrap_err();
        assert!(error.to_string().contains(named), "{error}");
    }
}

#[test]
fn a_game_may_seat_more_players() {
    let file = GREEN.replace("[deck]", "players = { fewest = 1, most = 3 }\n[deck]");
    let game = NamedGame::from_toml(&file).unwrap();
    assert_eq!(game.with_players(3).unwrap().hands().len(), 3);
    assert!(game.with_players(4).is_err());
}

#[test]
fn a_file_without_a_format_is_told_the_one_that_it_needs() {
    let named = NamedGame::from_toml(&GREEN.replace("format = 2", "")).unwrap_err();
    assert!(named.to_string().contains("format = 2"), "{named}");
    let french = Game::from_toml("name = 'a'").unwrap_err();
    assert!(french.to_string().contains("format = 1"), "{french}");
}

#[test]
fn an_audit_takes_names() {
    let game = NamedGame::built_in("tarot").unwrap();
    for (method, verdict) in [
        (Method::SwapToEnd, Verdict::Pass),
        (Method::NaiveSwap, Verdict::Fail),
    ] {
        let mut options = Options::default();
        options.method = method;
        let mut dealer = NamedDealer::new(&setup_of(&game, 7, options));
        let mut audit = NamedAudit::new(&game);
        for number in DealNumber::FIRST.onwards().take(3000) {
            audit.add_deck(&dealer.shuffle(number)).unwrap();
        }
        assert!(audit.add_deck(&["AS"; 78]).is_err() && audit.add_deal(&[["EX"]]).is_err());
        assert_eq!(audit.report(Alpha::default()).verdict(), verdict);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The decks reach over several words of bits, and twins lie across their edges.
    #[test]
    fn searches_and_direct_deals_agree_with_the_cards(
        copies in prop::collection::vec(1..=50_usize, 3..=10),
        least in 1..=3_usize,
        seed: u32,
    ) {
        let entry = |(place, copies)| format!("{{ name = 'c{place}', copies = {copies}, tags = 't{}' }}", place % 2);
        let entries: Vec<String> = copies.iter().enumerate().map(entry).collect();
        let size = copies.iter().sum::<usize>().min(18) / 2;
        let hands = format!("hands = [{{ name = 'a', cards = {size} }}, {{ name = 'b', cards = {size} }}]");
        let file = format!("format = 2\nname = 'x'\n{hands}\ndeck.cards = [{}]", entries.join(","));
        let game = NamedGame::from_toml(&file).unwrap();
        let setup = setup_of(&game, seed, Options::default()).give(1, &["c1"]).unwrap();
        let condition = NamedCondition::new(&format!("sets(a, {least}) > count(b, t1) - 2"), &game).unwrap();
        let is_met = |deal: card_table::NamedDeal| {
            let hands: Vec<_> = deal.hands().collect();
            let sets = hands[0].chunk_by(|one, next| one == next).filter(|set| set.len() >= least);
            sets.count() + 2 > hands[1].iter().filter(|card| card.has_tag("t1")).count()
        };
        let mut dealer = NamedDealer::new(&setup);
        for start in DealNumber::FIRST.onwards().take(6) {
            let first = start.onwards().take(50).find(|&number| is_met(dealer.deal(number)));
            prop_assert_eq!(condition.first(&setup, start, 50), Ok(first));
            let deal = dealer.deal(start);
            prop_assert_eq!(condition.holds(deal), Ok(is_met(deal)));
        }
        let mut direct = NamedDirectDealer::new(&setup, &condition).unwrap();
        prop_assert!(direct.next_deal(1000).unwrap().is_none_or(is_met));
    }
}
