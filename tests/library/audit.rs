use card_table::{
    Alpha, Audit, Card, DealNumber, Dealer, Game, Method, Report, Setup, Sort, Verdict,
};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::strategies::setup;

/// Each deck is `shuffle` of the one before.
fn audit_of(deals: usize, mut shuffle: impl FnMut(&mut Vec<Card>, &mut StdRng)) -> Report {
    let game = Game::default();
    let mut generator = StdRng::seed_from_u64(7);
    let mut audit = Audit::new(&game);
    let mut deck = game.deck().to_vec();
    for _ in 0..deals {
        shuffle(&mut deck, &mut generator);
        audit.add_deck(&deck).unwrap();
    }
    audit.report(Alpha::default())
}

fn audit_hands(setup: &Setup, deals: usize) -> Report {
    let mut audit = Audit::new(setup.game());
    let mut dealer = Dealer::new(setup);
    DealNumber::FIRST
        .onwards()
        .take(deals)
        .for_each(|number| audit.add_deal(dealer.deal(number)).unwrap());
    audit.report(Alpha::default())
}

fn alarms(report: &Report) -> Vec<&'static str> {
    report
        .tests()
        .iter()
        .filter(|test| test.p() < 1e-6)
        .map(|test| test.name())
        .collect()
}

fn fresh(deck: &mut [Card]) {
    deck.copy_from_slice(Game::default().deck());
}

#[test]
fn a_fair_shuffle_passes_every_test() {
    let report = audit_of(20_000, |deck, generator| deck.shuffle(generator));
    assert_eq!(
        (report.verdict(), report.deals(), report.tests().len()),
        (Verdict::Pass, 20_000, 12)
    );
}

#[test]
fn the_biased_methods_fail_in_every_game_even_with_sorted_hands() {
    for method in [Method::NaiveSwap, Method::OffByOne] {
        for (game, sort) in [
            ("standard", Sort::Game),
            ("doudizhu", Sort::Dealt),
            ("guandan", Sort::Dealt),
            ("holdem", Sort::Game),
        ] {
            let report = audit_hands(
                &setup(game, |o| (o.method, o.sort) = (method, sort)),
                20_000,
            );
            assert_eq!(report.verdict(), Verdict::Fail, "{game} {method:?}");
        }
    }
}

#[test]
fn a_mere_cut_has_flat_positions_and_still_fails() {
    let mut cuts = (0..52).cycle();
    let report = audit_of(52 * 20, |deck, _| {
        fresh(deck);
        deck.rotate_left(cuts.next().unwrap());
    });
    assert!(alarms(&report).contains(&"neighbours") && !alarms(&report).contains(&"card-position"));
}

#[test]
fn a_sort_with_a_random_comparator_fails() {
    fn merge_sort(cards: &[Card], generator: &mut StdRng) -> Vec<Card> {
        if cards.len() < 2 {
            return cards.to_vec();
        }
        let (left, right) = cards.split_at(cards.len() / 2);
        let mut halves = [merge_sort(left, generator), merge_sort(right, generator)];
        let mut merged = Vec::new();
        while halves.iter().all(|half| !half.is_empty()) {
            merged.push(halves[generator.random_range(0..2)].remove(0));
        }
        [merged, halves.concat()].concat()
    }
    assert_eq!(
        audit_of(2000, |deck, generator| *deck =
            merge_sort(Game::default().deck(), generator))
        .verdict(),
        Verdict::Fail
    );
}

#[test]
fn a_generator_with_few_seeds_shows_in_the_repeats() {
    let report = audit_of(1000, |deck, generator| {
        fresh(deck);
        deck.shuffle(&mut StdRng::seed_from_u64(generator.random::<u16>().into()));
    });
    assert_eq!(alarms(&report), ["repeats"]);
}

#[test]
fn a_biased_shuffle_of_the_last_deck_shows_only_from_deal_to_deal() {
    let report = audit_of(20_000, |deck, generator| {
        (1..52).for_each(|last| deck.swap(last, generator.random_range(0..last)))
    });
    assert_eq!(alarms(&report), ["next-hand", "next-position"]);
}

#[test]
fn sorted_hands_carry_no_order_and_hands_as_dealt_do() {
    for game in Game::all_built_in() {
        for sort in [Sort::Suit, Sort::Rank, Sort::Dealt] {
            let report = audit_hands(&setup(game.name(), |o| o.sort = sort), 300);
            let uses_order = report
                .tests()
                .iter()
                .any(|test| test.name() == "card-position");
            assert_eq!(
                (report.verdict(), uses_order),
                (Verdict::Pass, sort == Sort::Dealt),
                "{} {sort:?}",
                game.name()
            );
        }
    }
}

#[test]
fn too_few_deals_is_a_verdict_unless_they_repeat() {
    let verdicts = [0, 1, 99, 100]
        .map(|deals| audit_of(deals, |deck, generator| deck.shuffle(generator)).verdict());
    assert_eq!(
        verdicts,
        [
            Verdict::TooFew,
            Verdict::TooFew,
            Verdict::TooFew,
            Verdict::Pass
        ]
    );
    assert_eq!(audit_of(2, |_, _| {}).verdict(), Verdict::Fail);
}

#[test]
fn an_impossible_deal_is_refused_and_not_counted() {
    let game = Game::default();
    let mut audit = Audit::new(&game);
    let mut doubled = game.deck().to_vec();
    doubled[0] = doubled[1];
    assert!(audit.add_deck(&doubled).is_err() && audit.add_deck(&game.deck()[1..]).is_err());
    assert!(
        audit
            .add_deal(&card_table::Deal::from_hands(game.deck().chunks(26)))
            .is_err()
    );
    assert_eq!(audit.deals(), 0);
}
