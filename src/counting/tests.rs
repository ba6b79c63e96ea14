//! Holds both ways of counting, and direct deals, to plain enumeration on small decks.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::budget::Budget;
use super::cases::count_cases;
use super::clauses::Clauses;
use super::exact::count_paths;
use super::ways::{Figures, Ways, figures_of};
use super::{CountError, DirectDealer, Fraction};
use crate::cards::Card;
use crate::condition::{Condition, Evaluator, Script, ScriptOrigin, Slips};
use crate::dealing::lanes::LANES;
use crate::dealing::{Deal, Dealer, Options, Seed, Setup};
use crate::game::Game;

/// Close enough together for straights and flushes, with twins and both jokers.
const CARDS: &str = "AS AS 2S 3S 4S 5S 5S KS QS AH AH 2H 5H KH AD 5D AC BJ RJ";
const DECK_SIZE: usize = 8;

fn cards(text: &str) -> Vec<Card> {
    let codes = text.split_whitespace();
    codes.map(|code| code.parse().unwrap()).collect()
}

/// Two players and a board in two parts, which leave one of eight cards undealt.
fn small_game(deck: &[Card]) -> Game {
    let mut without = [Card::all().collect_vec(), Card::all().collect_vec()].concat();
    for card in deck {
        without.remove(without.iter().position(|other| other == card).unwrap());
    }
    let without = without.iter().join(" ");
    let file = format!(
        r#"
        format = 1
        name = "small"
        runs = "A 2 3 4 5 Q K A"
        hands = [
            {{ name = "One", cards = 2 }},
            {{ name = "Two", cards = 2 }},
            {{ name = "Board", cards = 3, role = "open", parts = [
                {{ name = "Flop", cards = 2 }},
                {{ name = "Turn", cards = 1 }},
            ] }},
        ]
        deck = {{ jokers = "BJ RJ", copies = 2, without = "{without}" }}
        sort = {{ by = "dealt" }}
        "#
    );
    Game::from_toml(&file).unwrap()
}

/// A deal for each way to give the pool's cards to the sections, twins counted apart.
fn every_deal(setup: &Setup) -> Vec<Deal> {
    let by_section = setup.with_sections_as_hands();
    let route = by_section.route();
    let mut dealer = Dealer::new(setup);
    let is_first_order = |places: &Vec<usize>| {
        let mut pairs = (0..route.len()).tuple_combinations();
        pairs.all(|(one, other)| route[one] != route[other] || places[one] < places[other])
    };
    let deal_of = |places: Vec<usize>| {
        let order = places.iter().map(|&place| setup.pool()[place]);
        dealer.deal_in_order(&order.collect_vec()).clone()
    };
    let orders = (0..setup.pool().len()).permutations(route.len());
    orders.filter(is_first_order).map(deal_of).collect()
}

type Count = fn(&Setup, &Condition, &mut Budget) -> Result<Ways, CountError>;

/// The chance of each list of figures.
type Chances = BTreeMap<Figures, Fraction>;

fn chances(ways: Ways) -> Chances {
    let met = ways.met.into_iter();
    met.map(|(figures, count)| (figures, Fraction::new(count, &ways.all)))
        .collect()
}

/// `None` if the condition has no value for some deal.
fn enumerate(setup: &Setup, condition: &Condition) -> Option<Chances> {
    let sides = condition.0.dice.iter().map(|&sides| 0..sides as i64);
    let all_rolls = sides.multi_cartesian_product().collect_vec();
    let deals = every_deal(setup);
    let mut evaluator = Evaluator::new(condition);
    let mut ways = Ways {
        met: BTreeMap::new(),
        all: (deals.len() * all_rolls.len()).into(),
    };
    for (batch, rolls) in deals.chunks(LANES).cartesian_product(&all_rolls) {
        for (lane, deal) in batch.iter().enumerate() {
            evaluator.hands.put(lane, deal, setup.game());
        }
        evaluator.rolls = rolls.iter().map(|&roll| [roll; LANES]).collect();
        for lane in evaluator.run(batch.len()) {
            let mut figures = Vec::new();
            evaluator.keep(lane, &mut figures).ok()?;
            *ways.met.entry(figures_of(figures)).or_default() += 1_u8;
        }
    }
    Some(chances(ways))
}

fn words() -> impl Strategy<Value = String> {
    let hand = select(
        &[
            "p1",
            "p2",
            "flop",
            "turn",
            "p1 + board",
            "p2 + flop",
            "p1 + p2 + board",
        ][..],
    );
    let word = select(
        &[
            "spades(H)",
            "hearts(H)",
            "hcp(H)",
            "hcp(H, spades)",
            "control(H)",
            "top2(H)",
            "loser(H)",
            "loser(H, hearts)",
            "shape(H, any 11xx + 2xxx + 4xxx - x2xx)",
            "hascard(H, AS)",
            "count(H, 5)",
            "count(H, jokers)",
            "sets(H, 2)",
            "bombs(H)",
            "rocket(H)",
            "run(H)",
            "run(H, 2)",
            "suited_run(H)",
            "longest(H)",
            "poker(H)",
            "wins(H)",
            "ties(H)",
            "rnd(3)",
            "two_pair",
        ][..],
    );
    (word, hand).prop_map(|(word, hand)| word.replace('H', hand))
}

fn expressions() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![3 => words(), 1 => (0..5_u8).prop_map(|number| number.to_string())];
    let expression = leaf.prop_recursive(3, 8, 2, |inner| {
        let operator = select(
            &["and", "or", "==", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "%"][..],
        );
        let operands = || (inner.clone(), inner.clone());
        prop_oneof![
            8 => (operands(), operator).prop_map(|((a, b), operator)| format!("({a} {operator} {b})")),
            1 => (select(&["not", "-"][..]), inner.clone()).prop_map(|(sign, a)| format!("({sign} {a})")),
            1 => (operands(), inner.clone()).prop_map(|((a, b), test)| format!("({test} ? {a} : {b})")),
        ]
    });
    expression.prop_filter("few dice", |text| text.matches("rnd").count() <= 2)
}

fn setups() -> impl Strategy<Value = Setup> {
    let receivers = subsequence(&["p1", "p2", "flop", "turn", "board"][..], 0..=3);
    let deck = subsequence(cards(CARDS), DECK_SIZE).prop_shuffle();
    (deck, receivers, any::<bool>()).prop_map(|(deck, receivers, is_cut)| {
        let game = small_game(&deck);
        let options = Options {
            cards: (is_cut && receivers.is_empty()).then_some(DECK_SIZE - 2),
            ..Options::default()
        };
        let setup = Setup::new(game.clone(), Seed::from(7), options).unwrap();
        let receivers = receivers
            .iter()
            .map(|name| game.hand_or_part_named(name).unwrap());
        setup.give_all(receivers.zip(deck)).unwrap()
    })
}

/// Random conditions have slips too.
fn script_of(text: &str, game: &Game) -> Script {
    let mut script = Script::empty(game);
    script.slips = Slips::Kept;
    script.read(text, ScriptOrigin::File).unwrap();
    script
}

#[test]
fn named_cards_are_counted_as_enumeration_counts_them() {
    let file = r#"
        format = 2
        name = "small"
        hands = [{ name = "One", cards = 3 }, { name = "Two", cards = 3 }]
        deck.cards = [{ names = ["a", "b"], copies = 3, tags = "low" }, "c", { name = "d", tags = "low" }]
    "#;
    let game = Game::from_toml_of_any_deck(file).unwrap();
    let whole = Setup::new(game.clone(), Seed::from(7), Options::default()).unwrap();
    let text =
        "sets(p1, 2) + hascard(p2, c) > 0 action average count(p1 + p2, low) * 9 + sets(p2, 1)";
    let condition = script_of(text, &game).condition();
    for setup in [whole.give(1, &game.deck()[..1]).unwrap(), whole] {
        for count in [count_paths as Count, count_cases] {
            let mut budget = Budget::FULL;
            let ways = count(&setup, &condition, &mut budget).unwrap();
            assert_eq!(Some(chances(ways)), enumerate(&setup, &condition));
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(400))]

    #[test]
    fn both_ways_of_counting_agree_with_plain_enumeration(
        setup in setups(),
        test in expressions(),
        figure in expressions(),
    ) {
        let text = format!("pointcount 4 3 -2 0 0 0 0 0 0 1 condition {test} action average {figure}");
        let script = script_of(&text, setup.game());
        let condition = script.condition();
        let right = enumerate(&setup, &condition);
        for (count, takes_every_word) in [(count_paths as Count, false), (count_cases, true)] {
            let mut budget = Budget::FULL;
            match count(&setup, &condition, &mut budget) {
                Ok(ways) => prop_assert_eq!(&Some(chances(ways)), &right),
                Err(CountError::Arithmetic(_)) => prop_assert_eq!(&None, &right),
                Err(_) => prop_assert!(!takes_every_word && (text.contains("wins") || text.contains("ties"))),
            }
        }
    }

    #[test]
    fn a_direct_dealer_finds_a_deal_just_when_there_is_one(setup in setups(), test in expressions()) {
        let condition = Condition::new(&test, setup.game()).unwrap();
        if let Some(right) = enumerate(&setup, &condition) {
            let mut dealer = DirectDealer::new(&setup, &condition).unwrap();
            if let Some(odds) = dealer.odds() {
                let none = Fraction::new(0, &1_u8.into());
                prop_assert_eq!(odds, right.values().next().unwrap_or(&none));
            }
            let deal = dealer.next_deal(20_000).unwrap();
            prop_assert_eq!(deal.is_none(), right.is_empty());
            if let Some(deal) = deal.filter(|_| condition.0.needed_dice().is_empty()) {
                prop_assert_eq!(condition.holds(deal), Ok(true));
            }
        }
    }
}

/// Tests the deals, with the order of their cards, against the chance that `weight` gives each.
fn assert_spread_as(setup: &Setup, mut dealer: DirectDealer, weight: impl Fn(&Deal) -> usize) {
    const DEALS_PER_WEIGHT: usize = 20;
    const ALPHA: f64 = 1e-4;
    let mut plain = Dealer::new(setup);
    let mut expected = HashMap::new();
    for order in setup
        .pool()
        .iter()
        .copied()
        .permutations(setup.pool().len())
    {
        let deal = plain.deal_in_order(&order);
        *expected.entry(deal.clone()).or_insert(0) += weight(deal) * DEALS_PER_WEIGHT;
    }
    expected.retain(|_, count| *count > 0);
    let deals = (0..expected.values().sum()).map(|_| dealer.next_deal(u64::MAX).unwrap().cloned());
    let seen = deals.flatten().counts();

    assert!(expected.len() > 20 && seen.len() == expected.len());
    let term =
        |(deal, &count): (&Deal, &usize)| (seen[deal] as f64 - count as f64).powi(2) / count as f64;
    let statistic: f64 = expected.iter().map(term).sum();
    let p = ChiSquared::new(expected.len() as f64 - 1.0)
        .unwrap()
        .sf(statistic);
    assert!((ALPHA..1.0 - ALPHA).contains(&p), "{p}");
}

/// Six cards are left to chance, with twins among them, and one stays undealt.
fn setup_to_draw_from() -> Setup {
    let game = small_game(&cards("AS AS 2S KS AH 5H KH 5D"));
    let setup = Setup::new(game.clone(), Seed::from(7), Options::default()).unwrap();
    let receivers = ["p2", "turn"].map(|name| game.hand_or_part_named(name).unwrap());
    setup
        .give_all(receivers.into_iter().zip(cards("KH 5D")))
        .unwrap()
}

#[test]
fn direct_deals_are_uniform_with_rejection_and_without() {
    let setup = setup_to_draw_from();
    for (text, is_whole) in [
        ("hcp(p1) >= 7 and spades(p2 + flop) >= 2", true),
        ("sets(p1 + board, 2) >= 1 or hearts(flop) == 2", true),
        ("spades(p1) >= 1 and wins(p2)", false),
    ] {
        let condition = Condition::new(text, setup.game()).unwrap();
        let dealer = DirectDealer::new(&setup, &condition).unwrap();
        assert_eq!(dealer.odds().is_some(), is_whole);
        assert_spread_as(&setup, dealer, |deal| condition.holds(deal).unwrap().into());
    }
}

#[test]
fn direct_deals_are_uniform_where_only_some_clauses_fit_or_none() {
    let setup = setup_to_draw_from();
    let text = "spades(p1) >= 1 and hcp(flop) >= 3 and hcp(p1) != hcp(p2) and run(p1 + board) < 3";
    let condition = Condition::new(text, setup.game()).unwrap();
    let mut budget = Budget::FULL;
    let mut clauses = Clauses::new(&setup, &condition, &mut budget);
    budget.steps = 3000;
    let some = clauses.count_some(&mut budget, |_, _| false).unwrap();
    let share = some.share();
    assert!(condition.odds(&setup).unwrap() < share && share.to_f64() < 1.0);
    for counted in [Some(some), None] {
        let dealer = DirectDealer::of_count(&setup, &condition, counted);
        assert_spread_as(&setup, dealer, |deal| condition.holds(deal).unwrap().into());
    }
}

#[test]
fn a_die_thins_direct_deals_as_it_thins_a_search() {
    let setup = setup_to_draw_from();
    let compile = |text| Condition::new(text, setup.game()).unwrap();
    let condition = compile("hcp(p1) == 8 or (hcp(p1) == 3 and rnd(3) == 0)");
    let points = [(compile("hcp(p1) == 8"), 3), (compile("hcp(p1) == 3"), 1)];
    let weight = |deal: &Deal| {
        let met = points.iter().find(|(kind, _)| kind.holds(deal).unwrap());
        met.map_or(0, |&(_, weight)| weight)
    };
    assert_spread_as(
        &setup,
        DirectDealer::new(&setup, &condition).unwrap(),
        weight,
    );
}

impl Budget {
    pub const NONE: Self = Self {
        steps: 0,
        case_units: 0,
    };
}
