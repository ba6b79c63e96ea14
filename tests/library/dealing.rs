use std::collections::HashSet;

use card_table::{Card, DealNumber, Dealer, Game, Method, Options, Seed, Setup, Sort, Table};
use proptest::prelude::*;

use crate::strategies::{any_number, any_setup, seeded, setup};

/// The order of dealing at the end of every possible sequence of picks.
fn every_order(table: &mut Table, orders: &mut Vec<Vec<Card>>) {
    let Some(choices) = table.choices() else {
        return orders.push(table.steps().iter().map(|step| step.card).collect());
    };
    for index in choices {
        assert!(table.choose(index));
        table.step();
        every_order(table, orders);
        table.undo();
    }
}

#[test]
fn each_sequence_of_picks_gives_its_own_order_and_all_orders_appear() {
    for method in [Method::SwapToEnd, Method::SwapToFront] {
        for cards in 1..=6 {
            let setup = setup("standard", |o| (o.method, o.cards) = (method, Some(cards)));
            let mut orders = Vec::new();
            every_order(&mut Table::new(&setup, DealNumber::FIRST), &mut orders);
            let factorial: usize = (1..=cards).product();
            assert_eq!(orders.len(), factorial);
            assert_eq!(orders.iter().collect::<HashSet<_>>().len(), factorial);
        }
    }
}

#[test]
fn a_choice_alters_the_deal_and_survives_stepping_back() {
    let mut table = Table::new(&setup("standard", |_| {}), DealNumber::FIRST);
    assert!(!table.choose(52));
    assert!(!table.is_altered());
    assert!(table.choose(0));
    let chosen = table.step().cloned().unwrap();
    assert_eq!(chosen.card.code(), "AS");
    table.undo();
    assert_eq!(table.step(), Some(&chosen));
    assert!(table.is_altered());
}

#[test]
fn the_landlord_gains_the_bottom_which_stays_listed() {
    let setup = setup("doudizhu", |o| {
        (o.landlord, o.sort) = (Some(2), Sort::Dealt)
    });
    let deal = Dealer::new(&setup).deal(DealNumber::FIRST).clone();
    assert_eq!(
        deal.hands().map(<[Card]>::len).collect::<Vec<_>>(),
        [17, 20, 17, 3]
    );
    assert_eq!(deal.hand(1).map(|hand| &hand[17..]), deal.hand(3));
    assert_eq!(deal.hand(4), None);
}

#[test]
fn white_space_round_a_seed_does_not_count() {
    let deal = |seed| {
        let setup = Setup::new(
            Game::default(),
            Seed::new(seed).unwrap(),
            Options::default(),
        );
        Dealer::new(&setup.unwrap()).deal(DealNumber::FIRST).clone()
    };
    assert_eq!(deal(" 7\u{3000}\n"), deal("7"));
    assert_ne!(deal("07"), deal("7"));
}

#[test]
fn fresh_seeds_are_64_hex_digits_and_differ() {
    let seed = Seed::fresh().unwrap();
    assert_eq!(
        seed.as_str().bytes().filter(u8::is_ascii_hexdigit).count(),
        64
    );
    assert_ne!(seed, Seed::fresh().unwrap());
}

fn sorted_codes(cards: impl IntoIterator<Item = Card>) -> Vec<&'static str> {
    let mut codes: Vec<_> = cards.into_iter().map(Card::code).collect();
    codes.sort_unstable();
    codes
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_bulk_path_equals_the_table_stepped(setup in any_setup(), first in any_number()) {
        let mut dealer = Dealer::new(&setup);
        for number in first.onwards().take(3).chain([DealNumber::FIRST; 2]).chain(first.onwards().take(2)) {
            let mut table = Table::new(&setup, number);
            while table.step().is_some() {}
            prop_assert_eq!(dealer.deal(number), &table.deal());
            let dealt: Vec<Card> = table.steps().iter().filter(|step| step.hand().is_some()).map(|step| step.card).collect();
            prop_assert!(dealer.shuffle(number).starts_with(&dealt));
        }
    }

    #[test]
    fn back_undoes_forward_and_no_card_is_lost_or_doubled(
        setup in any_setup(),
        forwards in proptest::collection::vec(proptest::bool::weighted(0.75), 0..200),
    ) {
        let state = |table: &Table| {
            let dealt: Vec<bool> = (0..table.pool().len()).map(|i| table.is_dealt(i)).collect();
            (table.pool().to_vec(), table.live(), dealt, table.deal())
        };
        let mut table = Table::new(&setup, DealNumber::FIRST);
        let mut seen = vec![state(&table)];
        for forward in forwards {
            if forward { table.step(); } else { table.undo(); }
            match seen.get(table.steps().len()) {
                Some(before) => prop_assert_eq!(before, &state(&table)),
                None => seen.push(state(&table)),
            }
            if setup.options().landlord.is_none() {
                let waiting = (0..table.pool().len()).filter(|&i| !table.is_dealt(i));
                let mut cards: Vec<Card> = waiting.map(|i| table.pool()[i]).collect();
                cards.extend(table.deal().hands().flatten());
                prop_assert_eq!(sorted_codes(cards), sorted_codes(setup.deck().iter().copied()));
            }
        }
    }
}
