//! Holds mid-deal odds to their definition, and shares of a pot to plain enumeration.

use itertools::Itertools;
use num_rational::BigRational;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use super::{Question, Watch, rarest_figures};
use crate::cards::Card;
use crate::condition::measure::{SUITED_BITS, bits_of, cards_of};
use crate::condition::{figures_of, strengths};
use crate::counting::{Budget, Mean, Showdown, all_holdings};
use crate::dealing::{DealNumber, Dealer, Gift, Options, Seed, Setup};
use crate::game::{Figure, Game, HandOrPart};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn setup_of(name: &str) -> Setup {
    let mut games = Game::all_built_in_of_any_deck().iter();
    let game = games.find(|game| game.name() == name).unwrap();
    Setup::new(game.clone(), Seed::from(7), Options::default()).unwrap()
}

/// Each card of a deal with its section, in the order of dealing.
fn gifts(setup: &Setup, number: u64) -> Vec<Gift> {
    let sections = setup.game().sections();
    let route = setup.with_sections_as_hands().route().to_vec();
    let order = Dealer::new(setup)
        .shuffle(DealNumber::new(number).unwrap())
        .to_vec();
    route
        .iter()
        .map(|&section| sections[usize::from(section)])
        .zip(order)
        .collect()
}

fn typed(text: &str) -> Question {
    Question::Figure(Figure::amount(text, text))
}

fn exact(mean: &Mean) -> BigRational {
    assert_eq!(mean.margin, None);
    mean.value.0.clone()
}

/// The odds before the next card are the mean of those after it. Those that come from one count are
/// what a count of their own gives.
fn check_next_card(setup: &Setup, question: Question, seen: &[Gift], to: HandOrPart, row: usize) {
    let watch = Watch::new(question, setup).unwrap();
    let row = row % watch.rows.len();
    let before = setup.knowing(seen).unwrap();
    let after = watch.means_after(&before, row, to).unwrap();
    let cards = after.iter().map(|&(card, _)| card).sorted().collect_vec();
    assert_eq!(cards, before.pool().iter().copied().sorted().collect_vec());

    let sum: BigRational = after.iter().map(|(_, mean)| exact(mean)).sum();
    let count = BigRational::from_integer(after.len().into());
    assert_eq!(sum / count, exact(&watch.means(&before).unwrap()[row]));
    for (card, mean) in after.iter().step_by(after.len().div_ceil(3)) {
        let given = before.give_all([(to, *card)]).unwrap();
        assert_eq!(mean, &watch.means(&given).unwrap()[row]);
    }
}

/// For each player: the sum of their shares, and the number of deals.
fn enumerated(showdown: &Showdown) -> (Vec<BigRational>, u64) {
    let mut sums = vec![BigRational::default(); showdown.ranges.len()];
    let mut deals = 0;
    for holdings in showdown
        .ranges
        .iter()
        .map(|range| range.iter().copied())
        .multi_cartesian_product()
    {
        let held = holdings.iter().fold(0, |held, holding| held | holding);
        if held.count_ones() as usize != 2 * holdings.len() || held & !showdown.deck != 0 {
            continue;
        }
        let to_come = 5 - showdown.board.count_ones() as usize;
        for rest in cards_of(showdown.deck & !held)
            .into_iter()
            .combinations(to_come)
        {
            let all = strengths(&holdings, showdown.board | bits_of(&rest));
            let winners = all
                .iter()
                .positions(|own| Some(own) == all.iter().max())
                .collect_vec();
            for &winner in &winners {
                sums[winner] += BigRational::new(1.into(), winners.len().into());
            }
            deals += 1;
        }
    }
    (sums, deals)
}

/// Short decks, some of few suits or of few ranks, so that flushes, sets and alike suits are common.
fn showdowns() -> impl Strategy<Value = (Vec<Card>, usize, Vec<Vec<usize>>)> {
    let few_suits = Card::all().take(29).collect_vec();
    let few_ranks = cards_of(SUITED_BITS)
        .into_iter()
        .filter(|card| card.id() % 13 < 5)
        .collect_vec();
    let deck = select(vec![cards_of(SUITED_BITS), few_suits, few_ranks])
        .prop_flat_map(|cards| subsequence(cards, 16))
        .prop_shuffle();
    let range = proptest::collection::vec(0..120_usize, 1..4);
    (deck, 0..=5_usize, proptest::collection::vec(range, 2..=4))
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_figures_odds_are_the_mean_of_those_after_the_next_card(
        game in select(vec!["bridge", "doudizhu", "mahjong", "guandan", "holdem", "tarot"]),
        number in 1..1000_u64,
        (figure, dealt, row) in (0..99_usize, 0..999_usize, 0..99_usize),
    ) {
        let setup = setup_of(game);
        let figures = figures_of(setup.game()).into_iter().map(Question::Figure).collect_vec();
        let gifts = gifts(&setup, number);
        let dealt = dealt % gifts.len();
        // Mostly for the hand that gets the card.
        let row = if row % 4 == 0 { row / 4 } else { gifts[dealt].0.hand };
        check_next_card(&setup, figures[figure % figures.len()].clone(), &gifts[..dealt], gifts[dealt].0, row);
    }

    #[test]
    fn typed_odds_and_shares_are_the_mean_of_those_after_the_next_card(
        question in select(vec![
            Question::Pot,
            typed("wins(p2)"),
            typed("aces(p1 + flop) - 2 * kings(board)"),
            typed("hearts(board) > rnd(3)"),
        ]),
        (number, dealt, row) in (1..1000_u64, 14..20_usize, 0..6_usize),
    ) {
        let setup = setup_of("holdem");
        let gifts = gifts(&setup, number);
        check_next_card(&setup, question, &gifts[..dealt], gifts[dealt].0, row);
    }

    #[test]
    fn shares_are_those_of_plain_enumeration((deck, shown, ranges) in showdowns()) {
        let (board, deck) = (bits_of(&deck[..shown]), bits_of(&deck));
        let holdings = all_holdings().filter(|holding| holding & !deck == 0).collect_vec();
        let range = |places: &Vec<usize>| places.iter().map(|&place| holdings[place]).unique().collect();
        let showdown = Showdown { ranges: ranges.iter().map(range).collect(), board, deck: deck & !board };
        let (sums, deals) = enumerated(&showdown);
        let mut budget = Budget::FULL;
        let shares = showdown.shares(&mut budget, 0).unwrap_or_default();
        prop_assert_eq!(shares.is_empty(), deals == 0);
        for (share, sum) in shares.iter().zip(sums) {
            prop_assert_eq!(share.deals, deals);
            prop_assert_eq!(exact(&share.equity), sum / BigRational::from_integer(deals.into()));
        }
    }
}

#[test]
fn shares_before_the_flop_are_the_mean_of_those_after_its_first_card() {
    let setup = setup_of("holdem");
    let gifts = gifts(&setup, 1);
    check_next_card(&setup, Question::Pot, &gifts[..13], gifts[13].0, 2);
}

#[test]
fn a_sample_is_marked_and_holds_the_counted_share_within_its_margin() {
    let deck = bits_of(
        &cards_of(SUITED_BITS)
            .into_iter()
            .filter(|card| card.id() % 13 < 4)
            .collect_vec(),
    );
    // The ranges overlap, so a sample that drew them one after another would be off.
    let range = |every: usize| {
        all_holdings()
            .filter(|holding| holding & !deck == 0)
            .take(30)
            .step_by(every)
            .collect()
    };
    let shares = |mut budget| {
        let showdown = Showdown {
            ranges: vec![range(1), range(2), range(7)],
            board: 0,
            deck,
        };
        showdown.shares(&mut budget, 200_000).unwrap()
    };
    for (counted, sampled) in shares(Budget::FULL).iter().zip(shares(Budget::NONE)) {
        let off = counted.equity.value.to_f64() - sampled.equity.value.to_f64();
        let margin = sampled.equity.margin.unwrap();
        assert!(counted.equity.margin.is_none() && off.abs() < 1.5 * margin && margin < 0.003);
    }
}

#[test]
fn a_hand_is_as_rare_as_its_best_figure_and_an_unseen_one_has_none() {
    let setup = setup_of("doudizhu");
    let cards = "3S 3H 3D 3C 9S 9H 9D 9C 4S 5S 5H 7S 7H JS JH KS KH".split(' ');
    let seen = cards
        .map(|code| (HandOrPart::whole(1), code.parse().unwrap()))
        .collect_vec();
    let [rarity] = &rarest_figures(&setup, &seen)[..] else {
        panic!("one hand was seen")
    };
    assert_eq!(
        (
            rarity.player,
            rarity.figure.name.as_str(),
            rarity.value.as_deref()
        ),
        (1, "bombs", Some("2"))
    );
    assert_eq!(rarity.chance.recip().round(), 552.0);
}
