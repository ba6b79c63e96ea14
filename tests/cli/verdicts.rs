//! However deals are spelled, fair ones pass and rigged ones fail.

use card_table::{Card, DealNumber, Dealer, Game, Options, Seed, Setup};
use serde_json::json;

use crate::run::{out, run, run_on};

const DEALS: usize = 5000;
const HAND: usize = 17;

/// A Dou Dizhu deck, to be dealt in blocks.
struct Deck(Vec<Card>);

impl Deck {
    fn hands<T>(&self, spell: fn(Card) -> T) -> Vec<Vec<T>> {
        let sorted = |hand: &[Card]| {
            let mut hand = hand.to_vec();
            hand.sort_by_key(|&card| rank_number(card));
            hand.into_iter().map(spell).collect()
        };
        self.0.chunks(HAND).map(sorted).collect()
    }

    fn flat<T>(&self, spell: fn(Card) -> T) -> Vec<T> {
        self.0.iter().copied().map(spell).collect()
    }
}

fn number(card: Card) -> usize {
    // Not our own order.
    53 - Game::built_in("doudizhu")
        .unwrap()
        .deck()
        .iter()
        .position(|&own| own == card)
        .unwrap()
}

fn rank_number(card: Card) -> usize {
    const NUMBERS: [usize; 13] = [14, 17, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
    card.rank()
        .map_or(if card.code() == "BJ" { 20 } else { 30 }, |rank| {
            NUMBERS[rank as usize]
        })
}

fn hex(card: Card) -> String {
    format!("{:#04x}", number(card) / 13 * 16 + number(card) % 13 + 1)
}

fn chinese(card: Card) -> String {
    match card.suit().zip(card.rank()) {
        Some((suit, rank)) => {
            ["黑桃", "紅心", "方块", "梅花"][suit as usize].to_owned() + rank.label()
        }
        None => if card.code() == "BJ" {
            "小王"
        } else {
            "大王"
        }
        .to_owned(),
    }
}

fn object(card: Card) -> serde_json::Value {
    match card.suit().zip(card.rank()) {
        Some((suit, rank)) => json!({ "suit": format!("{suit:?}"), "rank": rank.label() }),
        None => {
            json!({ "suit": "joker", "rank": if card.code() == "BJ" { "black" } else { "red" } })
        }
    }
}

fn joined(items: &[impl ToString], gap: &str) -> String {
    items
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(gap)
}

const SPELLINGS: [fn(usize, &Deck) -> String; 15] = [
    |_, deck| format!("{:?}", deck.hands(Card::code)).replace('"', "'"),
    |_, deck| {
        format!("{:?}", deck.hands(number))
            .replace('[', "(")
            .replace(']', ")")
    },
    |_, deck| format!("{:?}", deck.flat(number)),
    |_, deck| joined(&deck.hands(number).concat(), ","),
    |row, deck| {
        format!(
            "{row},{},{}",
            1_767_000_000 + row,
            joined(&deck.flat(number), ",")
        )
    },
    |_, deck| joined(&deck.flat(hex), " "),
    |row, deck| {
        format!(
            "10:00:01 [main] INFO table={row} deck={} took 2s\n10:00:02 p1 plays 3 4 5",
            joined(&deck.flat(number), ",")
        )
    },
    |row, deck| {
        json!({ "id": row, "seats": [1, 2, 3], "data": { "cards": deck.flat(Card::code) } })
            .to_string()
    },
    |_, deck| {
        json!({ "bottom": deck.hands(number)[3], "players": deck.hands(number)[..3] }).to_string()
    },
    |_, deck| json!({ "hands": deck.hands(object) }).to_string(),
    |_, deck| format!("{:#}", json!({ "hands": deck.hands(Card::code)[..3] })),
    |_, deck| {
        joined(
            &deck
                .hands(chinese)
                .iter()
                .map(|hand| hand.join("、"))
                .collect::<Vec<_>>(),
            "；",
        )
    },
    |_, deck| format!("{:?}", deck.hands(rank_number)),
    |_, deck| {
        let letters = |hand: &Vec<&str>| hand.iter().map(|code| &code[..1]).collect::<String>();
        joined(
            &deck
                .hands(Card::code)
                .iter()
                .map(letters)
                .collect::<Vec<_>>(),
            " ",
        )
    },
    |_, deck| {
        let hands = deck.hands(chinese);
        let names = ["玩家1的牌：", "玩家2的牌：", "玩家3的牌：", "底牌："];
        let lines = |(name, hand): (&&str, Vec<String>)| {
            format!("{name}\n{}\n{}", hand[..2].join(" "), hand[2..].join(" "))
        };
        joined(
            &names.iter().zip(hands).map(lines).collect::<Vec<_>>(),
            "\n",
        )
    },
];

/// A rigged deck is dealt again, half the time, until its first hand has a bomb.
fn decks(is_rigged: bool) -> Vec<Deck> {
    let setup = Setup::new(
        Game::built_in("doudizhu").unwrap(),
        Seed::from(7),
        Options::default(),
    );
    let mut dealer = Dealer::new(&setup.unwrap());
    let has_bomb = |deck: &Deck| {
        deck.hands(rank_number)[0]
            .windows(4)
            .any(|four| four[0] == four[3])
    };
    let decks = DealNumber::FIRST
        .onwards()
        .map(|number| Deck(dealer.shuffle(number).to_vec()));
    let is_kept = |(index, deck): &(usize, Deck)| !is_rigged || index % 3 == 0 || has_bomb(deck);
    decks
        .enumerate()
        .filter(is_kept)
        .map(|(_, deck)| deck)
        .take(DEALS)
        .collect()
}

#[test]
fn fair_deals_pass_and_rigged_ones_fail_in_every_spelling() {
    for (decks, status) in [(decks(false), 0), (decks(true), 1)] {
        for spell in SPELLINGS {
            let log: String = decks
                .iter()
                .enumerate()
                .map(|(row, deck)| spell(row, deck) + "\n")
                .collect();
            let ran = run_on(log, "audit -");
            let is_right = ran.status == status
                && ran.out.contains("found in 5000 deals")
                && !ran.out.contains("impossible");
            assert!(is_right, "{}\n{}{}", spell(0, &decks[0]), ran.out, ran.err);
        }
    }
}

#[test]
fn the_report_opens_with_how_the_input_was_understood() {
    let log: String = decks(true)
        .iter()
        .map(|deck| format!("{:?}\n", deck.flat(number)))
        .collect();
    let opening = [
        "Deals read: doudizhu",
        "Numbering assumed",
        "both round and block",
        "not sorted",
        "only the description",
    ];
    run_on(log.clone(), "audit -")
        .says(1, &opening)
        .says(1, &["(block)"]);
    let report: serde_json::Value =
        serde_json::from_str(&run_on(log, "audit - --pattern block --format json").out).unwrap();
    let input = json!({ "game": "doudizhu", "cards": 54, "numbering": "deck-order", "pattern": "block", "sorted": false });
    assert_eq!(report["input"], input);
}

#[test]
fn sortedness_is_decided_file_by_file() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().display();
    out(&format!(
        "deal --seed 1 --count 500 --output {folder}/sorted.line"
    ));
    out(&format!(
        "deal --seed 2 --count 5000 --sort dealt --output {folder}/dealt.line"
    ));
    run(&format!("audit {folder}/dealt.line {folder}/sorted.line")).says(0, &["carry no order"]);
}

#[test]
fn the_same_board_under_another_event_is_a_repeat() {
    let boards = |event| {
        out(&format!(
            "deal --seed 7 --count 120 --format pbn --event {event}"
        ))
    };
    run_on(boards("Monday") + &boards("Friday"), "audit -")
        .says(1, &["120 pairs of deals were the same"]);
}
