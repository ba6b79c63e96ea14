//! What a game server needs: a pool, names, sorting and JSON.

use std::collections::HashMap;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use card_table::*;

fn source() -> SeededSource {
    SeededSource::new(&Seed::from(7), DealNumber::FIRST)
}

#[test]
fn a_pool_draws_each_order_equally_often() {
    let mut source = source();
    let mut pool = Pool::new(["a", "b", "c"].map(String::from).to_vec());
    let mut counts: HashMap<String, usize> = HashMap::new();
    for _ in 0..60_000 {
        pool.put_all_back();
        *counts
            .entry(pool.draw_several(3, &mut source).unwrap().concat())
            .or_default() += 1;
    }
    assert!(
        counts.len() == 6 && counts.values().all(|count| count.abs_diff(10_000) < 400),
        "{counts:?}"
    );
}

#[test]
fn a_pool_takes_back_only_what_was_drawn() {
    let mut pool = Pool::new((0..52).collect());
    assert_eq!(pool.draw(&mut source()), Some(&47));
    assert_eq!(pool.draw_several(52, &mut source()), None);
    assert!(!pool.put_back(&3) && pool.left() == 51);
    assert!(pool.put_back(&47) && pool.left() == 52);
}

#[test]
fn a_word_that_would_favour_some_items_is_thrown_away() {
    let mut words = [0, u64::MAX].into_iter();
    assert_eq!(
        Pool::new(vec![0, 1, 2]).draw(&mut || words.next().unwrap()),
        Some(&2)
    );
}

fn reads_back<T: FromStr<Err: Debug> + Display + PartialEq + Debug>(values: &[T]) {
    for value in values {
        assert_eq!(&value.to_string().parse::<T>().unwrap(), value);
    }
}

#[test]
fn every_enum_reads_back_from_its_name() {
    let cards: Vec<Card> = (0..=u8::MAX).filter_map(Card::from_index).collect();
    assert!(cards.len() == 54 && cards.is_sorted() && cards[53].index() == 53);
    reads_back(&cards.iter().map(|card| card.face()).collect::<Vec<_>>());
    reads_back(&Rank::ALL);
    reads_back(&Suit::ALL);
    reads_back(&[Joker::Black, Joker::Red]);
    reads_back(Method::ALL);
    reads_back(Generator::ALL);
    reads_back(Pattern::ALL);
    reads_back(Sort::ALL);
    reads_back(Verdict::ALL);
    reads_back(&[Outcome::Dealt(12), Outcome::Wasted]);
    assert!(
        "up".parse::<Sort>()
            .unwrap_err()
            .to_string()
            .contains("game, suit")
    );
}

#[test]
fn a_hand_is_sorted_by_its_game() {
    let mut hand: Vec<Card> = ["7C", "AH", "JD", "TC"]
        .map(|code| code.parse().unwrap())
        .into();
    Game::built_in("skat").unwrap().sort(&mut hand);
    assert_eq!(format!("{hand:?}"), "[JD, TC, 7C, AH]");
}

#[test]
#[cfg(feature = "serde")]
fn a_deal_goes_through_json() {
    let deal: Deal = "AS RJ | - | TD".parse().unwrap();
    let json = serde_json::to_string(&deal).unwrap();
    assert_eq!(json, r#"[["AS","RJ"],[],["TD"]]"#);
    assert_eq!(serde_json::from_str::<Deal>(&json).unwrap(), deal);
}
