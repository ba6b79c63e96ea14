//! `audit` names a well-known bug where it is clear, and no other.

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::run::{run, run_on};

type Shuffle = fn(&mut [String], &mut StdRng);

/// What the audit makes of the shuffle, for numbers and for names in an order that is not ours.
fn looks_like(shuffle: Shuffle) -> [Value; 2] {
    let numbers = (0..52).map(|card| card.to_string()).collect();
    let suits = |rank| "CDHS".chars().map(move |suit| format!("{rank}{suit}"));
    let names = "23456789TJQKA".chars().flat_map(suits).collect();
    [numbers, names].map(|fresh: Vec<String>| {
        let mut generator = StdRng::seed_from_u64(7);
        let mut log = String::new();
        for _ in 0..3000 {
            let mut deck = fresh.clone();
            shuffle(&mut deck, &mut generator);
            log += &(deck.join(" ") + "\n");
        }
        let ran = run_on(log, "audit - --format json");
        assert_eq!(ran.status, 1, "{}", ran.err);
        serde_json::from_str::<Value>(&ran.out).unwrap()["looks_like"].clone()
    })
}

#[test]
fn each_known_bug_is_named() {
    let bugs: [(&str, Shuffle); 6] = [
        ("naive-swap", |deck, generator| {
            (0..52).for_each(|i| deck.swap(i, generator.random_range(0..52)))
        }),
        ("naive-swap", |deck, generator| {
            (0..52)
                .rev()
                .for_each(|i| deck.swap(i, generator.random_range(0..52)))
        }),
        ("off-by-one", |deck, generator| {
            (1..52)
                .rev()
                .for_each(|i| deck.swap(i, generator.random_range(0..i)))
        }),
        ("off-by-one", |deck, generator| {
            (0..51).for_each(|i| deck.swap(i, generator.random_range(i + 1..52)))
        }),
        ("cut", |deck, generator| {
            deck.rotate_left(generator.random_range(0..52))
        }),
        ("same-seed", |deck, _| {
            deck.shuffle(&mut StdRng::seed_from_u64(1))
        }),
    ];
    for (name, shuffle) in bugs {
        assert_eq!(looks_like(shuffle), [name; 2]);
    }
    run("audit --seed 7 --method off-by-one")
        .says(1, &["looks like the off-by-one slip", "random(0..=i)"]);
}

#[test]
fn another_fault_gets_no_name() {
    let faults: [Shuffle; 4] = [
        |_, _| {},
        // The loop stops one step early, which shows in four cells of the table alone.
        |deck, generator| {
            (2..52)
                .rev()
                .for_each(|i| deck.swap(i, generator.random_range(0..=i)))
        },
        |deck, generator| {
            (0..52).for_each(|_| {
                deck.swap(generator.random_range(0..52), generator.random_range(0..52))
            })
        },
        |deck, generator| deck[1..].shuffle(generator),
    ];
    for shuffle in faults {
        assert_eq!(looks_like(shuffle), [Value::Null, Value::Null]);
    }
    run("audit --seed 7 --riffles 5 --format json").says(1, &[r#""looks_like":null"#]);
}

#[test]
fn a_bug_is_named_where_the_last_deck_is_shuffled_again() {
    let mut generator = StdRng::seed_from_u64(7);
    let mut deck: Vec<usize> = (0..52).collect();
    let mut log = String::new();
    for _ in 0..1000 {
        (0..52).for_each(|i| deck.swap(i, generator.random_range(0..52)));
        log += &format!("{deck:?}\n");
    }
    run_on(log, "audit -").says(1, &["looks like the naive swap"]);
}
