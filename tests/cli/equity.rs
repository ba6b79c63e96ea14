//! `card-table equity`

use serde_json::Value;

use crate::run::{out, run};

fn hands(arguments: &str) -> Vec<Value> {
    let json: Value =
        serde_json::from_str(&out(&format!("equity {arguments} --format json"))).unwrap();
    json["hands"].as_array().unwrap().clone()
}

/// The shares are those of OMPEval's full enumeration, to its ten digits.
#[test]
fn shares_are_those_of_another_program() {
    let known: [(&str, &[f64]); 7] = [
        ("AsKs QhQd", &[0.4621445725, 0.5378554275]),
        ("AKs QQ", &[0.4604852585, 0.5395147415]),
        ("QhQs TT+", &[0.5001250946, 0.4998749054]),
        ("AsKs any", &[0.6704463231, 0.3295536769]),
        ("QQ+,AK 22+,A2s+,KTs+,ATo+", &[0.6629093172, 0.3370906828]),
        (
            "AsAh KdKc 7h6h Qc2d Js9s 5c5d",
            &[
                0.3421316053,
                0.1564226169,
                0.1503239069,
                0.06514713094,
                0.1727567649,
                0.1132179751,
            ],
        ),
        ("AA KK QQ", &[0.6697932914, 0.1774573215, 0.1527493871]),
    ];
    for (arguments, shares) in known {
        let hands = hands(arguments);
        assert_eq!(hands.len(), shares.len());
        for (hand, share) in hands.iter().zip(shares) {
            assert!(
                (hand["equity"].as_f64().unwrap() - share).abs() <= 0.5e-10,
                "{arguments}: {hand}"
            );
            assert!(hand["exact"]["numerator"].is_string() && hand["interval"].is_null());
        }
    }
}

#[test]
fn wins_are_those_that_odds_counts_and_dead_cards_are_out() {
    let win = hands("AsAh KdKc --board Ks7d2c")[0]["win"]
        .as_f64()
        .unwrap();
    assert!((win - 17.0 / 198.0).abs() < 1e-15);
    assert_eq!(
        hands("AsAh KdKc --board Ks7d2c --dead AdAc")[0]["equity"],
        0.0
    );
    let tie = &hands("2s3h 2d3c --board AsKhQdJcTs")[0];
    assert_eq!([&tie["win"], &tie["tie"], &tie["equity"]], [0.0, 1.0, 0.5]);
}

#[test]
fn a_range_means_what_it_spells_out() {
    for (range, spelled) in [
        ("TT+", "TT,JJ,QQ,KK,AA"),
        ("55-22", "22,33,44,55"),
        ("Q9s+", "Q9s,QTs,QJs"),
        ("A2o-A4o", "A2o,A3o,A4o"),
        ("T9s-76s", "76s,87s,98s,T9s"),
        ("AK+", "AKs,AKo"),
        ("ka，AKs,", "AK"),
        ("109s", "Ts9s,Th9h,Td9d,Tc9c"),
        ("'A♠ 10♥'", "AsTh"),
    ] {
        let share = |range| hands(&format!("{range} 8c8d --board 2h7sJd"))[0]["exact"].clone();
        assert_eq!(share(range), share(spelled), "{range}");
    }
}

#[test]
fn what_is_too_wide_to_count_is_sampled_with_an_interval() {
    let hand = &hands("any any any")[0];
    let [low, high] = [0, 1].map(|end| hand["interval"][end].as_f64().unwrap());
    assert!(hand["exact"].is_null() && low < 1.0 / 3.0 && 1.0 / 3.0 < high && high - low < 0.002);
}

#[test]
fn a_mistake_is_named_with_the_way_out() {
    for (arguments, told) in [
        ("AsKs", "for each of 2 to 10 players, not 1"),
        ("AsKs AsQd", "AS is given twice"),
        ("AsKs QQ --board As2d3d", "AS is given twice"),
        ("AsKs QQ --board 2d2d3d", "2D is given twice"),
        ("AsKs QQ --board 2d3d4d5d6d7d", "the board has 6 cards"),
        ("AsKs QQ --dead BJ", "'BJ' is no list of hold'em cards"),
        ("AsKs QQ,AAs", "'AAs' is no hand or range"),
        ("AsKs 22-A5s", "'22-A5s' is no hand or range"),
        ("AsKsQs QQ", "'AsKsQs' is no hand or range"),
        ("76s+ QQ", "76s-AKs"),
        ("AA AA AA", "no way was found"),
    ] {
        run(&format!("equity {arguments}")).is_refused(&[told]);
    }
}
