//! A guess may not convict, and text is a deal only on real evidence of cards.

use std::fs;

use card_table::{Deal, Game, Hand};
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::run::{Ran, out, run, run_on};

const DEAL: &str = "N:Q72.AKQ.984.Q963 KJ98.J64.AT7.A87 A54.T972.KJ3.K54 T63.853.Q652.JT2";

fn sample(name: &str) -> String {
    format!("tests/data/careless/{name}")
}

fn check(name: &str) -> Ran {
    run(&format!("check {}", sample(name)))
}

/// Our deals as a program would log them, which is no strict format.
fn logged(lines: &str) -> String {
    let hands = |line: &str| format!("[[{}]]\n", line.replace(" | ", "],["));
    lines.lines().map(hands).collect()
}

#[test]
fn a_fault_convicts_only_in_a_strict_format_a_named_game_or_among_sound_deals() {
    let sound = out("deal --seed 7 --count 2 --format line");
    let faulty = out("deal --seed 7 --format line").replace("KC", "QC");
    let doubt = [
        "(QC) is doubled",
        "only a guess",
        "--game standard",
        "0 wrong",
    ];
    run_on(logged(&faulty), "check -").says(2, &doubt);
    run_on(logged(&faulty), "show - --format line").says(2, &["only a guess"]);
    run_on(logged(&faulty), "audit -").says(2, &["no verdict"]);

    run_on(faulty.clone(), "check -").says(1, &["1 wrong"]);
    run_on(logged(&faulty), "check - --game standard").says(1, &["1 wrong"]);
    run_on(logged(&(faulty + &sound)), "check -").says(1, &["2 complete", "1 wrong"]);
}

#[test]
fn a_fair_game_of_another_deck_is_never_called_wrong() {
    let mut rng = StdRng::seed_from_u64(7);
    let mut tiles: Vec<u32> = (0..136).map(|tile| tile / 4).collect();
    let mut shoe = Game::default().deck().repeat(6);
    let mut mahjong = String::new();
    let mut from_shoe = String::new();
    for _ in 0..200 {
        tiles.shuffle(&mut rng);
        shoe.shuffle(&mut rng);
        mahjong += &format!("{:?}\n", tiles[..52].chunks(13).collect::<Vec<_>>());
        from_shoe += &format!("{}\n", Deal::from_hands(shoe[..52].chunks(13)));
    }
    // Two jokers in the place of two cards, as some play Spades.
    let deals = out("deal --seed 7 --count 200 --format line");
    let with_jokers = deals.replace("2C", "BJ").replace("2D", "RJ");
    for log in [mahjong, from_shoe, with_jokers] {
        run_on(log.clone(), "check -").says(2, &["--game"]);
        run_on(log, "audit -").says(2, &["--game"]);
    }
}

#[test]
fn a_dealer_that_doubles_cards_is_convicted_once_its_game_is_named() {
    let mut rng = StdRng::seed_from_u64(7);
    let mut deck = || [0; 52].map(|_| rng.random_range(0..52));
    let log: String = (0..5).map(|_| format!("{:?}\n", deck())).collect();
    run_on(log.clone(), "check -").is_refused(&["more often than", "--game standard"]);
    run_on(log, "check - --game standard").says(1, &["5 wrong"]);
}

#[test]
fn text_without_cards_holds_no_deal() {
    check("seats-only.xml").is_refused(&["no deals found"]);
    check("dates-only.txt").is_refused(&["no deals found"]);
    check("poker-history.txt").is_refused(&["line 11", "hand history"]);
    for text in [
        "2026,4,12\n2026,4,12\n",
        "Blinds (1/2)\n",
        "took 2s 3s 4s\n",
    ] {
        run_on(text, "check -").is_refused(&["no deals found"]);
    }
    run_on("deck: 10 30 20\ndeck: 20 10 30\n", "check -").says(0, &["2 complete"]);
}

#[test]
fn holdem_needs_no_burnt_cards_and_its_players_may_come_and_go() {
    check("holdem-no-burns.txt").says(0, &["2 deals (holdem", "0 wrong"]);
    let without_burn = |options: &str| -> String {
        let deals = out(&format!(
            "deal --seed 7 --game holdem --format line {options}"
        ));
        let cut = |line: &str| line.rsplit_once(" | ").unwrap().0.to_owned() + "\n";
        deals.lines().map(cut).collect()
    };
    let fair = without_burn("--players 4 --count 2000");
    let numbered =
        "[[3, 17], [40, 8], [1, 2, 30, 44, 51]]\n[[9, 0], [21, 5], [7, 12, 33, 48, 50]]\n";
    run_on(numbered, "check -").says(0, &["(holdem", "2 complete"]);
    run_on(fair.clone(), "audit -").says(0, &["Pass"]);
    run_on(fair.clone(), "check - --game holdem").says(0, &["2000 complete"]);
    run_on(without_burn("--count 2000 --method off-by-one"), "audit -").says(1, &["Fail"]);
    run_on(fair + &without_burn("--players 3"), "check -").says(2, &["0 wrong"]);
}

#[test]
fn a_teachers_diagram_is_partial_and_a_damaged_deal_is_wrong() {
    check("opening-lead.pbn").says(0, &["1 partial"]);
    let verdict = |deal: &str| run_on(format!("[Deal \"{deal}\"]"), "check -");
    verdict(&DEAL.replace("T63.853.Q652.JT2", "..Q.")).says(0, &["1 partial"]);
    verdict("N:Q72.AKQ.984.Q963 - A54.T972.KJ3.K54 ..K.").says(1, &["(KD) is doubled"]);
    verdict("N:Q72.AKQ.984.Q96 - A54.T972.KJ3.K54 -").says(1, &["12 cards"]);
}

#[test]
fn a_second_deal_tag_and_a_foreign_date_each_get_a_warning() {
    let warnings = ["second Deal tag", "line 3", "“17/03/2026”", "1 deal ("];
    check("two-deal-tags.pbn").says(0, &warnings);
    let board_last = format!("[Deal \"{DEAL}\"][Board \"1\"]\n[Deal \"{DEAL}\"][Board \"2\"]");
    run_on(board_last, "check -").says(0, &["2 complete"]);
}

#[test]
fn bridge_hands_read_as_players_write_them() {
    let three = fs::read_to_string(sample("bridge.pbn-line")).unwrap();
    let shown = |name| out(&format!("show {} --format pbn-line", sample(name)));
    for name in [
        "suit-symbols.csv",
        "column-a-suit.csv",
        "row-a-hand.csv",
        "board-column.md",
    ] {
        assert_eq!(shown(name), three, "{name}");
    }
    let by_symbols = fs::read_to_string(sample("suit-symbols.txt")).unwrap();
    let respelled = |marks: [&str; 4]| {
        let pairs = ['♠', '♥', '♦', '♣'].into_iter().zip(marks);
        pairs.fold(by_symbols.clone(), |text, (symbol, mark)| {
            text.replace(symbol, mark)
        })
    };
    for text in [
        by_symbols.clone(),
        by_symbols.replace('T', "10").replace(" ♥", "♥"),
        respelled(["♠ ", "♥ ", "♦ ", "♣ "]),
        respelled(["S", "H", "D", "C"]),
        respelled(["S:", "H:", "D:", "C:"]),
        DEAL.replace(' ', "\t"),
        "E:KJ98.J64.AT7.A87,A54.T972.KJ3.K54,T63.853.Q652.JT2,Q72.AKQ.984.Q963".to_owned(),
    ] {
        let read = run_on(text.clone(), "show - --format pbn-line").ok();
        assert_eq!(read.trim_end(), DEAL, "{text}");
    }
    run_on(DEAL.replace("N:", "X:"), "check -").says(2, &["whose hand is first"]);
}

#[test]
fn a_handviewer_link_may_list_the_hands() {
    let link = fs::read_to_string(sample("handviewer.txt")).unwrap();
    let link = link.replace("d=n&v=-&b=1", "d=w&v=e&b=5");
    let tags = [
        "[Board \"5\"]",
        "[Dealer \"W\"]",
        "[Vulnerable \"EW\"]",
        "W:QT65.Q73.Q982.A4 J874.2.3.J876532 K.KJT96.AK754.K9 A932.A854.JT6.QT",
    ];
    run_on(link, "show - --format pbn").says(0, &tags);
}

#[test]
fn a_skat_servers_record_lists_the_hands_in_turn() {
    check("skat.sgf").says(0, &["(skat, 32 cards): 1 complete"]);
    let line = out(&format!("show {} --format line", sample("skat.sgf")));
    assert!(line.starts_with("TD 9S TS 7S JC JS JH 8H TC 8C | QH") && line.ends_with("| 7D AC\n"));
}

#[test]
fn our_own_cut_decks_read_back() {
    for game in Game::all_built_in() {
        let whole: usize = game.hands().iter().map(Hand::size).sum();
        for cards in [4, 13, whole - 8, whole - 3, whole - 1] {
            for format in ["text", "line", "csv", "ranks"] {
                let deal = format!("deal --seed 9 --game {} --cards {cards}", game.name());
                if format == "ranks" && game.deck().iter().all(|card| card.suit().is_some()) {
                    continue;
                }
                let written = out(&format!("{deal} --format {format}"));
                let summary = format!("{cards} cards): 1 complete");
                run_on(written, "check -").says(0, &[&summary]);
            }
        }
    }
}

#[test]
fn a_hand_may_be_named_like_a_comment() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("odd.toml");
    let hands = r##"hands = [{ name = "#", cards = 5 }, { name = "% 2", cards = 5 }]"##;
    fs::write(&game, format!("format = 1\nname = \"odd\"\n{hands}\n")).unwrap();
    let options = format!("--game '{}'", game.display());
    let right = out(&format!("deal --seed 7 --count 2 --format line {options}"));
    for format in ["text", "text --lang zh-Hans", "csv", "json"] {
        let written = out(&format!(
            "deal --seed 7 --count 2 --format {format} {options}"
        ));
        let read = run_on(written, &format!("show - --format line {options}"));
        assert_eq!(read.ok(), right, "{format}");
    }
}

#[test]
fn prose_source_code_and_rankings_are_never_convicted() {
    for text in [
        "provided as an unofficial build.\n* `*/a.gni` - The rules.\n",
        "before = [n.clone() for n in after]\nbefore = before[0]\n",
        "import os\nfirst = rows[0]\n\n[1]\n",
        "Judge,a,b,c,d,e,f\nAnn,1,2,3,4,5,6\nBob,2,1,3,4,6,5\nCy,1,2,2,4,5,6\n",
    ] {
        assert_eq!(run_on(text, "check -").status, 2, "{text}");
    }
}

#[test]
fn sound_deals_convict_no_deal_of_other_players() {
    let deals = |options: &str| out(&format!("deal --seed 7 --count 3 --format line {options}"));
    let president = deals("") + &deals("") + &deals("--players 6");
    for log in [logged(&president), president] {
        run_on(log, "check -").says(2, &["0 wrong"]);
    }
    let poker = deals("--game holdem") + &deals("--game holdem --players 3");
    run_on(logged(&poker), "check - --game holdem").says(2, &["0 wrong", "number of players"]);
    let to_the_flop = "AS KD | 7C 7H | 8D 8S KC 2H 6H\n3H 3D | AC QS | 5D 7S JC\n";
    run_on(to_the_flop, "check -").says(0, &["1 complete, 1 partial"]);
}

#[test]
fn cards_that_never_come_are_bias_only_in_a_named_game() {
    let cut = out("deal --seed 9 --game holdem --cards 36 --count 500 --format line");
    run_on(cut.clone(), "check -").says(0, &["16 cards of holdem never come", "500 complete"]);
    run_on(cut.clone(), "audit -").is_refused(&["no verdict", "--cards"]);
    run_on(cut.clone(), "audit - --game holdem --cards 36").says(0, &["Pass"]);
    run_on(cut, "audit - --game holdem").says(1, &["Fail"]);
}

#[test]
fn a_teachers_remarks_and_hidden_hands_spoil_no_deal() {
    let hands = fs::read_to_string(sample("suit-symbols.txt")).unwrap();
    let by_suits = "| Seat | ♠ | ♥ | ♦ | ♣ |\n|--|--|--|--|--|\n| South | A54 | T972 | KJ3 | K54 |\n\
        | West | T63 | 853 | Q652 | JT2 |\n| North | Q72 | AKQ | 984 | Q963 |\n\
        | East | KJ98 | J64 | AT7 | A87 |\n";
    for text in [
        format!("Contract: 4♠ by South. Opening lead ♥8\n{hands}1♠ Pass 4♠ Pass\nLead: ♠K\n"),
        hands.replace('\n', " 9 points\n"),
        hands.replace("\nSouth", "   South"),
        hands
            .replace(" ♥", "♥")
            .replace(" ♦", "♦")
            .replace(" ♣", "♣"),
        by_suits.to_owned(),
    ] {
        let read = run_on(text.clone(), "show - --game bridge --format pbn-line");
        assert_eq!(read.ok().trim_end(), DEAL, "{text}");
    }
    let freak = "N: ♠ AKQJT98765432 ♥ — ♦ — ♣ —\nE: ♥AKQJT98765432\nS: ♦AKQJT98 ♣AKQJT9\nW: ♦765432 ♣8765432\n";
    run_on(freak, "check -").says(0, &["1 deal (bridge, 52 cards): 1 complete"]);

    let north_and_south: String = hands.split_inclusive('\n').step_by(2).collect();
    run_on(north_and_south, "check -").says(0, &["1 partial"]);
    for seats in ["N", "S", "NS", "EW"] {
        let sheet = out(&format!(
            "deal --game bridge --seed 7 --count 3 --seats {seats}"
        ));
        run_on(sheet, "check -").says(0, &["3 partial"]);
    }
}

#[test]
fn one_odd_cell_moves_no_seat() {
    let table = out("deal --seed 7 --game holdem --count 3 --format csv");
    let first_hand = table.lines().nth(1).unwrap().split(',').nth(1).unwrap();
    let ran = run_on(table.replacen(first_hand, "absent", 1), "check -");
    ran.says(1, &["“absent”", "2 complete"]);
}

#[test]
fn a_typed_compass_is_read_by_its_titles_and_never_as_a_deck() {
    let compass = "North\n♠ Q72\n♥ AKQ\n♦ 984\n♣ Q963\nWest   East\n♠ T63   ♠ KJ98\n♥ 853   ♥ J64\n\
        ♦ Q652   ♦ AT7\n♣ JT2   ♣ A87\nSouth\n♠ A54\n♥ T972\n♦ KJ3\n♣ K54\n";
    assert_eq!(
        run_on(compass, "show - --format pbn-line").ok().trim_end(),
        DEAL
    );
    let untitled: String = compass
        .split_inclusive('\n')
        .filter(|line| !line.is_ascii())
        .collect();
    assert_eq!(run_on(untitled, "show - --format line").status, 2);
}

#[test]
fn a_hand_under_its_seat_may_go_on_in_the_next_line() {
    let line = out("deal --seed 7 --game bridge --format line");
    let mut wrapped = String::new();
    for (seat, hand) in ["North", "East", "South", "West"]
        .into_iter()
        .zip(line.split(" | "))
    {
        let (first_eight, rest) = hand.split_at(24);
        wrapped += &format!("{seat}: {first_eight}\n{rest}\n");
    }
    assert_eq!(run_on(wrapped, "show - --format line").ok(), line);
}

#[test]
fn a_buggy_shuffle_of_a_small_deck_is_convicted_and_no_doubt_ends_in_a_pass() {
    let mut rng = StdRng::seed_from_u64(7);
    let mut log = String::new();
    for trial in 0..300 {
        let mut deck: Vec<u32> = (0..10).collect();
        deck.shuffle(&mut rng);
        if trial % 3 == 0 {
            deck[0] = deck[1];
        }
        log += &format!("Trial {trial}: {deck:?}\n");
    }
    run_on(log, "audit -").says(1, &["100 deals are impossible"]);
    run_on(r#"{"id": 1, "deck": ["QS", "AS", "JS", "KS"]}"#, "check -").says(0, &["1 complete"]);

    let deals = |options: &str| out(&format!("deal --seed 7 --format line {options}"));
    let mixed = deals("--count 500") + &deals("--players 3");
    run_on(mixed, "audit -").says(2, &["no verdict"]);
}
