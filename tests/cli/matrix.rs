//! The same shuffles in every layout, for every deck, and for all that may be seen of a deal.
//!
//! A fair log never fails and a rigged one never passes. Each gets its verdict wherever the log or
//! the options say what the deck is.

use std::fs;

use itertools::{Itertools, iproduct};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::run::Folder;

const DEALS: usize = 200;
const RANDOM_LOGS: u64 = 80;
const FIRST_CARDS: usize = 5;

type Lists = [Vec<String>];

struct Deck {
    cards: Vec<String>,
    hands: Vec<usize>,
    built_in: Option<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Seen {
    Deck,
    Hands,
    OwnHand,
    FirstCards,
}

const ALL_SEEN: [Seen; 4] = [Seen::Deck, Seen::Hands, Seen::OwnHand, Seen::FirstCards];

fn words(text: &str) -> Vec<String> {
    text.split(',').map(String::from).collect()
}

/// Each of the first words, followed by each of the second.
fn pairs(first: &str, second: &str) -> Vec<String> {
    let all = iproduct!(words(first), words(second));
    all.map(|(first, second)| first + &second).collect()
}

fn copies(cards: Vec<String>, count: usize) -> Vec<String> {
    vec![cards; count].concat()
}

fn decks() -> Vec<Deck> {
    let ranks = "A,2,3,4,5,6,7,8,9,10,J,Q,K";
    let digits = "1,2,3,4,5,6,7,8,9";
    let jokers = words("小王,大王");
    let numbers = |range: std::ops::Range<u32>| range.map(|n| n.to_string()).collect_vec();
    let chinese = [pairs("黑桃,红桃,方块,梅花", ranks), jokers.clone()].concat();
    let no_suits = [copies(words(ranks), 4), jokers].concat();
    let tiles = [pairs(digits, "m,p,s"), pairs("1,2,3,4,5,6,7", "z")].concat();
    let coloured = [pairs("pink_,teal_,gold_", digits), words("flip,flip")].concat();
    let creatures = copies(pairs("Pale ,Marsh ,Young ", "Heron,Otter,Newt"), 3);
    let spells = [copies(words("Meadow"), 18), creatures].concat();
    let all: [(_, &[usize], _); 10] = [
        (pairs(ranks, "S,H,D,C"), &[13; 4], Some("standard")),
        (numbers(0..52), &[13; 4], Some("standard")),
        (chinese, &[17, 17, 17, 3], Some("doudizhu")),
        (no_suits, &[17, 17, 17, 3], Some("doudizhu")),
        (
            pairs("7,8,9,T,J,Q,K,A", "♠,♥,♦,♣"),
            &[10, 10, 10, 2],
            Some("skat"),
        ),
        (copies(tiles, 4), &[14, 13, 13, 13], Some("mahjong")),
        (numbers(0..136), &[13; 4], Some("mahjong")),
        (copies(coloured, 2), &[7; 3], None),
        (spells, &[7; 2], None),
        (numbers(1..41), &[10; 4], None),
    ];
    let deck = |(cards, hands, built_in): (_, &[usize], _)| Deck {
        cards,
        hands: hands.to_vec(),
        built_in,
    };
    all.into_iter().map(deck).collect()
}

impl Deck {
    fn game_file(&self) -> String {
        let hand = |(place, size)| format!("{{ name = 'Player {}', cards = {size} }}", place + 1);
        let hands = self.hands.iter().enumerate().map(hand).join(", ");
        let copies = self.cards.iter().counts();
        let card = |name| format!("{{ name = '{name}', copies = {} }}", copies[name]);
        let cards = self.cards.iter().unique().map(card).join(", ");
        format!("format = 2\nname = 'own'\nhands = [{hands}]\n[deck]\ncards = [{cards}]\n")
    }

    fn has_spaces(&self) -> bool {
        self.cards.iter().any(|card| card.contains(' '))
    }

    /// A rigged shuffle brings one card and its twins to the top, two times in three.
    fn shuffled(&self, is_rigged: bool, rng: &mut StdRng) -> Vec<String> {
        let mut cards = self.cards.clone();
        cards.shuffle(rng);
        if is_rigged && rng.random_ratio(2, 3) {
            let favoured = &self.cards[self.cards.len() - 5];
            cards.sort_by_key(|card| card != favoured);
        }
        cards
    }

    fn seen(&self, cards: Vec<String>, seen: Seen) -> Vec<Vec<String>> {
        let sizes = match seen {
            Seen::Deck => &[cards.len()][..],
            Seen::Hands => &self.hands,
            Seen::OwnHand => &self.hands[..1],
            Seen::FirstCards => &[FIRST_CARDS],
        };
        let mut cards = cards.into_iter();
        let list = |&size| cards.by_ref().take(size).collect();
        sizes.iter().map(list).collect()
    }
}

fn joined(lists: &Lists, between_cards: &str, between_lists: &str) -> String {
    let mut lists = lists.iter().map(|list| list.join(between_cards));
    lists.join(between_lists)
}

fn as_json(lists: &Lists) -> Value {
    let card = |word: &String| word.parse::<u64>().map_or(json!(word), Value::from);
    let list = |list: &Vec<String>| list.iter().map(card).collect::<Value>();
    match lists {
        [only] => list(only),
        _ => lists.iter().map(list).collect(),
    }
}

fn titled(lists: &Lists, title: impl Fn(usize) -> String) -> String {
    let line = |(seat, list): (usize, &Vec<String>)| title(seat) + &list.join(", ") + "\n";
    (1..).zip(lists).map(line).collect()
}

/// Each writes the deal of this number.
const LAYOUTS: [fn(usize, &Lists) -> String; 10] = [
    |_, lists| joined(lists, ",", " | "),
    |_, lists| joined(lists, ", ", " / "),
    |n, lists| format!("Round {n}: {}", joined(lists, ", ", "; ")),
    |n, lists| {
        format!(
            "2026/03/14 10:{:02}:{:02} INFO table=4 dealt {}",
            n / 60,
            n % 60,
            joined(lists, ",", " | ")
        )
    },
    |_, lists| as_json(lists).to_string().replace('"', "'"),
    |n, lists| format!("{n}. [{}]", joined(lists, ", ", "] [")),
    |n, lists| json!({"id": n, "data": {"cards": as_json(lists)}, "ok": true}).to_string(),
    |_, lists| titled(lists, |seat| format!("Player {seat}: ")),
    |_, lists| titled(lists, |_| String::new()),
    |n, lists| {
        let titles = (1..=lists.len())
            .map(|seat| format!("hand {seat}"))
            .join(",");
        let header = if n == 1 {
            format!("game,{titles}\n")
        } else {
            String::new()
        };
        format!("{header}{n},\"{}\"", joined(lists, ", ", "\",\""))
    },
];

/// A layout put together from the parts that logs are made of.
fn random_layout(deck: &Deck, rng: &mut StdRng) -> impl Fn(usize, &Lists) -> String + use<> {
    let mut pick = |choices: &[&'static str]| *choices.choose(rng).unwrap();
    let card_gaps = [",", ", ", "、", " ", "  "];
    let between_cards = pick(&card_gaps[..if deck.has_spaces() { 3 } else { 5 }]);
    let between_lists = pick(&[" | ", " / ", "; ", "\t", "|"]);
    let (open, close) = pick(&[" ", " ", "[ ]", "( )", "{ }"])
        .split_once(' ')
        .unwrap();
    let before = pick(&[
        "",
        "N: ",
        "#N ",
        "deal N -> ",
        "第N局：",
        "[main] game=N deck=",
        "1767000N\t",
    ]);
    let after = pick(&[
        "",
        "",
        " (took 3 ms)",
        ";",
        " # ok",
        "\n---",
        "\nplayer N joined table 3",
    ]);
    move |n, lists| {
        let [before, after] = [before, after].map(|text| text.replace('N', &n.to_string()));
        let cards = joined(lists, between_cards, &[close, between_lists, open].concat());
        format!("{before}{open}{cards}{close}{after}")
    }
}

/// What is wrong with the audits of a fair log and of a rigged one. One of them names its game.
fn faults(
    deck: &Deck,
    seen: Seen,
    layout: impl Fn(usize, &Lists) -> String,
    seed: u64,
) -> Vec<String> {
    let fault = |is_rigged| fault(deck, seen, &layout, seed, is_rigged);
    [false, true].into_iter().filter_map(fault).collect()
}

fn fault(
    deck: &Deck,
    seen: Seen,
    layout: impl Fn(usize, &Lists) -> String,
    seed: u64,
    is_rigged: bool,
) -> Option<String> {
    let mut rng = StdRng::seed_from_u64(seed);
    let is_named = rng.random::<bool>() == is_rigged;
    let deal = |n| layout(n, &deck.seen(deck.shuffled(is_rigged, &mut rng), seen)) + "\n";
    let log: String = (1..=DEALS).map(deal).collect();
    let folder = Folder::new();
    fs::write(folder.path("log.txt"), &log).unwrap();
    fs::write(folder.path("own.toml"), deck.game_file()).unwrap();
    let mut command = String::from("audit log.txt --format json --alpha 0.00001");
    if is_named {
        command += &format!(" --game {}", deck.built_in.unwrap_or("own.toml"));
    }
    let ran = folder.run(&command);
    let is_known =
        is_named || seen == Seen::Deck || (seen == Seen::Hands && deck.built_in.is_some());
    let is_right = match ran.status {
        2 => !is_known,
        status => {
            status == i32::from(is_rigged) && ran.out.contains(&format!("\"deals\":{DEALS},"))
        }
    };
    let start: String = log.chars().take(200).collect();
    (!is_right).then(|| {
        format!(
            "{command}: {seen:?}, rigged: {is_rigged}\n{start}\n{}{}",
            ran.err, ran.out
        )
    })
}

fn assert_no_faults(faults: impl Iterator<Item = Vec<String>>) {
    let faults = faults.flatten().join("\n\n");
    assert!(faults.is_empty(), "{faults}");
}

fn assert_every_layout_and_deck_shows(seen: Seen) {
    let decks = decks();
    let logs = iproduct!(&decks, LAYOUTS).zip(1000 * seen as u64..);
    assert_no_faults(logs.map(|((deck, layout), seed)| faults(deck, seen, layout, seed)));
}

#[test]
fn whole_decks_get_their_verdicts() {
    assert_every_layout_and_deck_shows(Seen::Deck);
}

#[test]
fn all_hands_get_their_verdicts() {
    assert_every_layout_and_deck_shows(Seen::Hands);
}

#[test]
fn own_hands_get_their_verdicts() {
    assert_every_layout_and_deck_shows(Seen::OwnHand);
}

#[test]
fn the_first_cards_drawn_get_their_verdicts() {
    assert_every_layout_and_deck_shows(Seen::FirstCards);
}

#[test]
fn logs_in_random_layouts_get_their_verdicts() {
    let decks = decks();
    let mut rng = StdRng::seed_from_u64(52);
    assert_no_faults((0..RANDOM_LOGS).map(|seed| {
        let deck = decks.choose(&mut rng).unwrap();
        let seen = *ALL_SEEN.choose(&mut rng).unwrap();
        faults(deck, seen, random_layout(deck, &mut rng), seed)
    }));
}
