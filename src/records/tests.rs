use std::io::{Cursor, Read};

use proptest::prelude::*;
use proptest::sample::select;

use super::error::RecordError;
use super::file_encoder::FileEncoder;
use super::formats::{self, FileContents, holdings};
use super::hints::ReadHints;
use super::judge::{DealShape, Record, Status};
use super::provenance::{Origin, Provenance};
use super::reader::DealReader;
use crate::cards::CardCounts;
use crate::dealing::{Board, BoardName, DealNumber, Dealer, Options, Pattern, Seed, Setup, Sort};
use crate::game::{BoardMarks, Game, Seat, Vulnerability};
use crate::records::RecordFormat;
use crate::records::judge::as_dealt;
use crate::text::{Explain, Message, message};

const ONE: &str = "N:Q72.AKQ.984.Q963 KJ98.J64.AT7.A87 A54.T972.KJ3.K54 T63.853.Q652.JT2";
const TWO: &str = "N:Q7654.AK.Q98.T87 92.84.AT32.KJ963 A3.Q9762.K64.AQ2 KJT8.JT53.J75.54";
const VOIDS: &str = "N:.AKQJT98765432.. AKQJT98765432... ...AKQJT98765432 ..AKQJT98765432.";

fn read_all(bytes: impl Into<Vec<u8>>) -> Result<(DealShape, Vec<Record>), RecordError> {
    let mut reader = DealReader::new(Box::new(Cursor::new(bytes.into())), &ReadHints::default())?;
    let mut records = Vec::new();
    while let Some(record) = reader.read()? {
        records.push(record);
    }
    Ok((reader.shape, records))
}

/// Each complete deal as a `pbn-line`, and any other by its status.
#[track_caller]
fn bridge(text: impl Into<Vec<u8>>) -> Vec<String> {
    let line = |record: &Record| {
        let mut line = Vec::new();
        match record.status {
            Status::Complete => {
                holdings::write(&holdings::of_deal(&record.deal), Seat::North, &mut line)
            }
            other => line.extend(format!("{other:?}").bytes()),
        }
        String::from_utf8(line).unwrap().trim_end().to_owned()
    };
    read_all(text).unwrap().1.iter().map(line).collect()
}

fn written(setup: &Setup, format: RecordFormat, count: usize) -> Result<Vec<u8>, Message> {
    let contents = FileContents {
        game: setup.game(),
        cards: setup.deck().len(),
        provenance: &Provenance {
            origin: Some(Origin::of(setup)),
            ..Provenance::default()
        },
    };
    let mut file = FileEncoder::new(format.row(), format.encoder(&contents)?);
    let mut dealer = Dealer::new(setup);
    for number in DealNumber::FIRST.onwards().take(count) {
        file.add(
            &Board::numbered(number, BoardMarks::default()),
            dealer.deal(number),
        )?;
    }
    file.finish();
    Ok(file.bytes)
}

fn seed_7(format: RecordFormat) -> String {
    let setup = Setup::new(
        Game::built_in("bridge").unwrap(),
        Seed::from(7),
        Options::default(),
    )
    .unwrap();
    String::from_utf8(written(&setup, format, 2).unwrap()).unwrap()
}

const LOGS: [&str; 6] = [
    include_str!("../../tests/data/logs/class-program.txt"),
    include_str!("../../tests/data/logs/list-of-decks.json"),
    include_str!("../../tests/data/logs/log-prefix.txt"),
    include_str!("../../tests/data/logs/rank-numbers.jsonl"),
    include_str!("../../tests/data/logs/seats-nsew.csv"),
    include_str!("../../tests/data/logs/nested-codes.txt"),
];

const READABLE: [RecordFormat; 5] = [
    RecordFormat::Line,
    RecordFormat::Json,
    RecordFormat::Csv,
    RecordFormat::Pbn,
    RecordFormat::PbnLine,
];

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for text in READABLE.map(seed_7).map(|text| text.replace('\r', "")) {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
            text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let saved = [
            format!("\u{feff}{text}").into_bytes(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \t\n").into_bytes(),
            text.replace(' ', "\u{a0}").into_bytes(),
            text.to_lowercase().into_bytes(),
            text.to_uppercase().into_bytes(),
            format!("\n\n{}", text.trim_end()).into_bytes(),
            format!("Club night\n\n{text}\n\n").into_bytes(),
        ];
        for bytes in saved {
            assert_eq!(
                bridge(bytes.clone()),
                [ONE, TWO],
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

#[test]
fn cards_and_tables_read_as_people_type_them() {
    let line = seed_7(RecordFormat::Line);
    let csv = seed_7(RecordFormat::Csv);
    let json = seed_7(RecordFormat::Json);
    let reordered = |row: &str| row.split(',').rev().collect::<Vec<_>>().join("\t") + "\tremark\n";
    let pretty = |line| {
        format!(
            "{:#}",
            serde_json::from_str::<serde_json::Value>(line).unwrap()
        )
    };
    let typed = [
        line.replace('T', "10")
            .replace('S', "♠")
            .replace('H', "♥\u{fe0f}"),
        line.lines()
            .map(|row| format!("# a comment\n| {row} |\n"))
            .collect(),
        csv.replace("\n2,", "\n#N/A,"),
        line.replace(" | ", "|").replace(' ', ", "),
        format!(
            "sep=;\nHand records;;;;\n;;;;\n{}",
            csv.replace(',', ";").replace('\n', "\n;;;;\n")
        ),
        csv.lines().map(reordered).collect(),
        csv.lines()
            .skip(1)
            .map(|row| format!("\"{}\"\n", row.replace(',', "\",\"")))
            .collect(),
        json.lines().map(pretty).collect::<Vec<_>>().join("\n"),
        format!(
            "[\n{}\n]",
            json.lines().map(pretty).collect::<Vec<_>>().join(",\n")
        ),
        format!("[{}]", json.trim().replace('\n', ",")),
    ];
    for text in typed {
        assert_eq!(bridge(text.clone()), [ONE, TWO], "{text}");
    }
}

#[test]
fn other_dealers_output_reads_with_its_voids() {
    let deal = " AKQJT98765432  |AKQJT98765432   |   AKQJT98765432|  AKQJT98765432 \n";
    assert_eq!(
        bridge(
            "Q72 AKQ 984 Q963|KJ98 J64 AT7 A87|A54 T972 KJ3 K54|T63 853 Q652 JT2\n".to_owned()
                + deal
                + deal.trim()
        ),
        [ONE, VOIDS, VOIDS]
    );
    let dealer = "n Q72.AKQ.984.Q963 e KJ98.J64.AT7.A87 s A54.T972.KJ3.K54 w T63.853.Q652.JT2 \nGenerated 1 hands\nTime needed 0.0 sec\n";
    assert_eq!(bridge(dealer), [ONE]);
}

#[test]
fn a_whole_deck_reads_as_codes_or_integers_from_0_or_1() {
    let codes: Vec<String> = Game::default()
        .deck()
        .iter()
        .rev()
        .map(ToString::to_string)
        .collect();
    let numbers = |first: usize| (first..first + 52).rev().collect::<Vec<_>>();
    let wrapped = format!("{:?}", numbers(0))
        .replace(',', "")
        .replace(" 30 ", " 30\n ");
    let expected = bridge(codes.join(" "));
    for text in [
        format!("{codes:?}"),
        codes.join(","),
        format!("{:?}", numbers(0)),
        format!("{:?}", numbers(1)),
        wrapped,
    ] {
        assert_eq!(bridge(text.clone()), expected, "{text}");
    }
    for (size, game) in [
        (3, "deck"),
        (53, "deck"),
        (54, "doudizhu"),
        (108, "guandan"),
        (256, "deck"),
        (312, "deck"),
    ] {
        let (shape, records) =
            read_all(format!("{:?}\n", (0..size).collect::<Vec<_>>()).repeat(2)).unwrap();
        assert_eq!(
            (shape.game.name(), shape.deck().len(), records[1].status),
            (game, size, Status::Complete)
        );
    }
}

#[test]
fn pbn_comments_strings_and_free_text_hide_no_deal_and_invent_none() {
    let text = format!(
        "% a {{ in column 1, AS KS, QH JH\n{{ spans lines\n\n[Deal \"{TWO}\"]\n% still inside }} [Event \"a; {{b}} \\\"c\\\" D:\\\"]\n\
         [Board\n \"1-1\" ] ; [Deal \"{TWO}\"] {{\n[Dealer \"s \"][Vulnerable \"N-S \"] [deal \"{ONE}\"]\n\
         [ScoreTable \"Names\\20L;Score\"]\n1 \"Li {{ and [Deal\" 420\n\n\
         [Site \"x\"]\n[Deal \"{TWO}\"]\n[Deal \"{VOIDS}\"]\n\nHands dealt: 3 [all]\nAverage: 10.0\n"
    );
    assert_eq!(bridge(text.clone()), [ONE, TWO, VOIDS]);
    let first = &read_all(text).unwrap().1[0];
    assert_eq!(
        first.provenance.occasion.event.as_deref(),
        Some("a; {b} \"c\" D:\\")
    );
    assert_eq!(
        (first.board.name.to_string(), first.line),
        ("1-1".to_owned(), 8)
    );
    assert_eq!(
        (first.board.stated.dealer, first.board.stated.vulnerable),
        (Some(Seat::South), Some(Vulnerability::NorthSouth))
    );
}

#[test]
fn pbn_values_are_inherited_as_the_standard_says() {
    let text = format!(
        "[Event \"A\"][Site \"##Here\"][Deal \"{ONE}\"]\n\n[Event \"#\"][Deal \"#\"]\n\n[Vulnerable \"Both\"][Deal \"{TWO}\"]"
    );
    let records = read_all(text.clone()).unwrap().1;
    let occasions: Vec<_> = records
        .iter()
        .map(|r| {
            (
                r.provenance.occasion.event.as_deref(),
                r.provenance.occasion.site.as_deref(),
            )
        })
        .collect();
    assert_eq!(
        occasions,
        [
            (Some("A"), Some("Here")),
            (Some("A"), Some("Here")),
            (None, Some("Here"))
        ]
    );
    assert_eq!(
        (bridge(text), records[2].board.stated.vulnerable),
        (
            vec![ONE.into(), ONE.into(), TWO.into()],
            Some(Vulnerability::All)
        )
    );
}

#[test]
fn a_hash_reaches_past_games_without_the_tag_and_a_new_value_ends_a_double_hash() {
    let games = [
        "[Event \"A\"][Site \"##Here\"]",
        "[Site \"There\"]",
        "[Event \"#\"]",
    ];
    let text: String = games
        .iter()
        .map(|tags| format!("{tags}[Deal \"{ONE}\"]\n\n"))
        .collect();
    let last = read_all(text).unwrap().1.pop().unwrap().provenance.occasion;
    assert_eq!((last.event.as_deref(), last.site), (Some("A"), None));
}

#[test]
fn a_file_without_empty_lines_keeps_every_board_and_its_tags() {
    let text = format!(
        "[Board \"1\"][Deal \"{ONE}\"]\n[Board \"2\"]\n[Board \"3\"][Dealer \"W\"][Deal \"{TWO}\"]"
    );
    let records = read_all(text).unwrap().1;
    let boards: Vec<_> = records
        .iter()
        .map(|record| (record.board.name.to_string(), record.board.stated.dealer))
        .collect();
    assert_eq!(
        boards,
        [
            ("1".into(), None),
            ("2".into(), None),
            ("3".into(), Some(Seat::West))
        ]
    );
}

#[test]
fn an_inherited_value_is_cut_so_that_memory_grows_in_step_with_the_file() {
    let text = format!(
        "[Event \"##{}\"]\n[Deal \"{ONE}\"]\n\n[Deal \"#\"]",
        "\\\"".repeat(100_000)
    );
    let records = read_all(text).unwrap().1;
    assert_eq!(
        records[1]
            .provenance
            .occasion
            .event
            .as_ref()
            .map(String::len),
        Some(998)
    );
}

/// The event of a PBN file that was saved in this way.
fn event_saved_as(event: &str, save: impl Fn(&str) -> Vec<u8>) -> String {
    let bytes = save(&format!("[Event \"{event}\"]\n[Deal \"{ONE}\"]\n"));
    assert_eq!(bridge(bytes.clone()), [ONE]);
    let record = read_all(bytes).unwrap().1.remove(0);
    record.provenance.occasion.event.unwrap()
}

#[test]
fn a_file_may_be_in_utf_16_and_is_told_so_if_it_lacks_its_mark() {
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let unmarked = |text: &str| text.encode_utf16().flat_map(bytes_of).collect::<Vec<u8>>();
        let marked = |text: &str| unmarked(&format!("\u{feff}{text}"));
        assert_eq!(event_saved_as("Café 桥牌", marked), "Café 桥牌");
        let error = read_all(unmarked(ONE)).unwrap_err().to_string();
        assert!(
            error.contains("UTF-16 without a byte order mark"),
            "{error}"
        );
    }
}

#[test]
fn a_file_may_be_in_gbk() {
    let save = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    assert_eq!(event_saved_as("周五桥牌比赛", save), "周五桥牌比赛");
    assert_eq!(bridge(save(LOGS[0])), bridge(LOGS[0]));
}

#[test]
fn a_file_may_be_in_big5() {
    let save = |text: &str| encoding_rs::BIG5.encode(text).0.into_owned();
    assert_eq!(event_saved_as("週五橋牌比賽", save), "週五橋牌比賽");
    let line = seed_7(RecordFormat::Line);
    let named = |code: &str| match code.split_at(1) {
        (rank, "S") => format!("黑桃{rank}"),
        (rank, "H") => format!("紅心{rank}"),
        (rank, "D") => format!("方塊{rank}"),
        (rank, "C") => format!("梅花{rank}"),
        _ => code.to_owned(),
    };
    let row = |row: &str| row.split(' ').map(named).collect::<Vec<_>>().join(" ") + "\n";
    assert_eq!(
        bridge(save(&line.lines().map(row).collect::<String>())),
        [ONE, TWO]
    );
}

#[test]
fn a_file_may_be_in_latin_1() {
    let save = |text: &str| text.chars().map(|c| c as u8).collect();
    for event in [
        "Café",
        "Göteborg på fredag",
        "Coupe d'été",
        "Año 2026",
        "Øst-Vest",
        "1½ £5",
    ] {
        assert_eq!(event_saved_as(event, save), event);
    }
}

#[test]
fn the_encoding_is_told_however_late_the_first_chinese_comes() {
    let early = format!("[Deal \"{ONE}\"]\n\n").repeat(5000);
    let text = format!("{early}[Event \"周五桥牌比赛\"]\n[Deal \"{TWO}\"]\n");
    let last = read_all(encoding_rs::GBK.encode(&text).0)
        .unwrap()
        .1
        .pop()
        .unwrap();
    assert_eq!(last.provenance.occasion.event.unwrap(), "周五桥牌比赛");
}

#[test]
fn a_pbn_deal_is_complete_partial_or_wrong() {
    let cases = [
        (
            "w:t63.853.q652.jt2 27q.AKQ.984.Q963 KJ98.J64.A107.A87 SA54.HT972.DKJ3.CK54",
            ONE,
        ),
        (
            "N:♠Q72♥AKQ♦984♣Q963 KJ98.J64.AT7.A87 A54.T972.KJ3.K54 T63.853.Q652.JT2",
            ONE,
        ),
        ("N:Q72.AKQ.984.Q963 - ... -", "Partial"),
        ("N:A.K.. .A.K. ..A.K K...A", "Partial"),
        (&ONE.replace("Q72", "Qxx"), "Partial"),
        ("", "Partial"),
        ("N:A.K.. A..K. ..A.K K...A", "Wrong"),
        (&ONE.replace("Q72", "Q7"), "Wrong"),
        (&ONE.replace("Q72", "Q7Z"), "Wrong"),
        (&ONE.replace("Q72.", "Q72"), "Wrong"),
        (&ONE[2..], "Unread"),
        (&ONE.replace("Q963", "Q963."), ONE),
    ];
    for (deal, expected) in cases {
        assert_eq!(bridge(format!("[Deal \"{deal}\"]")), [expected], "{deal}");
    }
    for damage in ["{ never closed", "[Deal N:A.K]", "[Deal \"N:A.K", ONE] {
        assert_eq!(
            bridge(format!("[Deal \"{ONE}\"]\n\n{damage}\n")),
            [ONE, "Unread"],
            "{damage}"
        );
    }
}

#[test]
fn endless_lines_and_comments_and_binary_files_are_refused_at_once() {
    let refusal = |start: &'static str, byte| {
        let input = Box::new(start.as_bytes().chain(std::io::repeat(byte)));
        let error = DealReader::new(input, &ReadHints::default()).err();
        error.unwrap().message()
    };
    assert_eq!(refusal("", b'A'), message!(RecordTooLong, line = 1));
    assert_eq!(
        refusal("[Board \"1\"]\n{", b'\n'),
        message!(RecordTooLong, line = 2)
    );
    assert_eq!(refusal("", 0), message!(BinaryData, line = 1));
    assert_eq!(read_all("").unwrap_err().message(), message!(NoDeals));
}

#[test]
fn json_keeps_any_board_and_the_strict_reader_takes_it() {
    let setup = Setup::new(
        Game::default(),
        Seed::new("a \"}\u{202e}").unwrap(),
        Options::default(),
    )
    .unwrap();
    let provenance = Provenance {
        origin: Some(Origin::of(&setup)),
        ..Provenance::default()
    };
    let contents = FileContents {
        game: setup.game(),
        cards: 52,
        provenance: &provenance,
    };
    let encoder = RecordFormat::Json.encoder(&contents).unwrap();
    let marks = BoardMarks {
        dealer: Some(Seat::West),
        vulnerable: Some(Vulnerability::All),
    };
    for (name, number, stated) in [
        ("7", None, BoardMarks::default()),
        ("7", DealNumber::new(900), marks),
        ("{AS KS}", None, marks),
    ] {
        let board = Board {
            name: BoardName::from_text(name),
            number,
            stated,
        };
        let mut line = Vec::new();
        encoder.write(
            &board,
            formats::Hands::Due(&mut Dealer::new(&setup), DealNumber::FIRST),
            &mut line,
        );
        assert!(formats::read_line(str::from_utf8(&line).unwrap().trim_end()).is_some());
        let record = read_all(line).unwrap().1.remove(0);
        assert_eq!((record.board, &record.provenance), (board, &provenance));
    }
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let choices = (
        select(Game::all_built_in()),
        select(Pattern::ALL),
        select(Sort::ALL),
    );
    (
        choices,
        any::<u32>(),
        proptest::option::weighted(0.3, 0..108usize),
        0..4usize,
    )
        .prop_map(|((game, pattern, sort), seed, cards, landlord)| {
            let cards = cards.map(|cards| 1 + cards % game.deck().len());
            let landlord = game
                .bottom()
                .and(Some(landlord))
                .filter(|&player| player > 0);
            Setup::new(
                game,
                Seed::from(seed),
                Options {
                    pattern,
                    sort,
                    cards,
                    landlord,
                    ..Options::default()
                },
            )
            .unwrap()
        })
}

proptest! {
    #![proptest_config(crate::seeded_cases(600))]

    #[test]
    fn the_strict_reader_of_json_agrees_with_the_tokenizer(setup in any_setup()) {
        let text = String::from_utf8(written(&setup, RecordFormat::Json, 3).unwrap()).unwrap();
        let loose = text.replace("{\"game", "{ \"game");
        prop_assert!(text.lines().all(|line| formats::read_line(line).is_some()));
        prop_assert!(loose.lines().all(|line| formats::read_line(line).is_none()));
        prop_assert_eq!(format!("{:?}", read_all(text).unwrap().1), format!("{:?}", read_all(loose).unwrap().1));
    }

    #[test]
    fn whatever_is_written_reads_back(setup in any_setup(), format in select(RecordFormat::ALL)) {
        // These two leave out the suits.
        prop_assume!(!matches!(format, RecordFormat::Ranks | RecordFormat::DouZero));
        let is_bridge = format.is_for_bridge();
        let has_bridge_hands = setup.deck().len() == 52 && setup.game().has_bridge_hands();
        let written = written(&setup, format, 3);
        prop_assert_eq!(written.is_ok(), has_bridge_hands || !is_bridge);
        let Ok(bytes) = written else { return Ok(()) };
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let (_, records) = read_all(bytes).map_err(|error| TestCaseError::fail(format!("{error}: {text}")))?;
        let order = if is_bridge { Some(holdings::ORDER.clone()) } else { setup.order().cloned() };
        let mut dealer = Dealer::new(&setup.with_order(order));
        prop_assert_eq!(records.len(), 3);
        for (record, number) in records.iter().zip(DealNumber::FIRST.onwards()) {
            prop_assert_eq!((record.status, &record.deal), (Status::Complete, dealer.deal(number)), "{}", text);
            prop_assert_eq!(&record.board.name, &BoardName::Number(number));
        }
    }

    #[test]
    fn no_bytes_panic_a_reader_or_pass_as_a_deal_that_is_none(
        format in 0..7 + LOGS.len(),
        edits in proptest::collection::vec((any::<prop::sample::Index>(), 0..30usize, "[\\[\\]{}\"\\\\;%#|,.:xN1 \n♠发-]{0,4}", any::<u8>()), 0..6),
    ) {
        let deck = format!("{:?}\n", (0..52).collect::<Vec<_>>()).repeat(2);
        let deal = "Q72 AKQ 984 Q963|KJ98 J64 AT7 A87|A54 T972 KJ3 K54|T63 853 Q652 JT2\n".repeat(2);
        let mut bytes = READABLE.map(seed_7).into_iter().chain([deck, deal]).chain(LOGS.map(String::from)).nth(format).unwrap().into_bytes();
        for (at, cut, text, byte) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + cut), text.bytes().chain((byte > 230).then_some(byte)));
        }
        if let Ok((shape, records)) = read_all(bytes) {
            for record in records.iter().filter(|record| record.status == Status::Complete) {
                let deal = as_dealt(&record.deal, record.landlord);
                prop_assert_eq!(CardCounts::of(deal.cards()).beyond(&shape.counts), 0);
                prop_assert_eq!(&deal.hands().map(<[_]>::len).collect::<Vec<_>>(), &shape.sizes);
            }
        }
    }
}
