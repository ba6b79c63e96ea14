//! Each game sits as it is played, during the deal and after it.

use ratatui::layout::Position;

use super::sizes::{assert_in_sight, times_in_sight};
use super::{open, open_at};
use crate::rig::Rig;
use crate::tui::palette::Palette;

const SIZES: [(u16, u16); 4] = [(60, 18), (80, 24), (120, 36), (200, 55)];

/// Calls `check` before the deal and after it, at each size and with each width of suit.
fn at_every_size(arguments: &str, check: impl Fn(&Rig)) {
    for (width, height) in SIZES {
        for symbol_width in [1, 2] {
            if symbol_width == 2 && width < 80 {
                continue;
            }
            let mut rig = open_at(arguments, width, height);
            rig.app.learn_symbol_width(symbol_width);
            check(&rig);
            check(rig.press("\n"));
        }
    }
}

/// The summary above the seats may name a hand too.
fn seat_of(rig: &Rig, name: &str) -> Position {
    let text = rig.text();
    let is_seat = |place: &Position| {
        let line = text.lines().nth(place.y.into()).unwrap();
        !line.contains("Rarest") && !line.contains("wins")
    };
    rig.places_of(name).into_iter().find(is_seat).unwrap()
}

#[test]
fn standard_and_the_chinese_games_sit_in_rows_in_order() {
    for game in ["standard", "doudizhu", "guandan", "shengji", "paodekuai"] {
        at_every_size(&format!("--game {game}"), |rig| {
            let players = 1..=rig.app.setup().game().players().count();
            let seats: Vec<Position> = players
                .map(|player| seat_of(rig, &format!("Player {player}")))
                .collect();
            let is_under = |pair: &[Position]| pair[0].x == pair[1].x && pair[0].y < pair[1].y;
            assert!(seats.windows(2).all(is_under), "{}", rig.text());
        });
    }
}

#[test]
fn bridge_sits_at_the_compass() {
    at_every_size("--game bridge", |rig| {
        let [north, east, south, west] =
            ["North  ", "East  ", "South  ", "West  "].map(|seat| seat_of(rig, seat));
        assert!(
            north.y < west.y && west.y == east.y && east.y < south.y,
            "{}",
            rig.text()
        );
        assert!(west.x < north.x && north.x == south.x && south.x < east.x);
    });
    open_at("--game bridge --seed demo", 60, 18)
        .press("\n")
        .shows("♠ Q J 10 9 2")
        .shows("♦ Q 7 6 4 3");
}

#[test]
fn thirteen_cards_of_one_suit_stay_in_their_line() {
    for (width, height) in SIZES {
        let text = open_at("--game bridge --give 1=AKQJT98765432...", width, height)
            .press("\n")
            .text();
        let has_all = |line: &str| {
            "A K Q J 10 9 8 7 6 5 4 3 2"
                .split(' ')
                .all(|rank| line.contains(rank))
        };
        assert!(text.lines().any(has_all), "{text}");
    }
}

#[test]
fn holdem_sits_clockwise_round_its_board() {
    at_every_size("--game holdem", |rig| {
        let [one, two, three, four, five, six] =
            [1, 2, 3, 4, 5, 6].map(|player| seat_of(rig, &format!("Player {player}")));
        let burn = seat_of(rig, "Burn");
        assert!(two.y < three.y && three.y == six.y && six.y < five.y);
        assert!(one.y == two.y && two.y < burn.y && burn.y < four.y && four.y == five.y);
        assert!(
            six.x < one.x && one.x < two.x && two.x < three.x && five.x < four.x,
            "{}",
            rig.text()
        );
    });
    for players in 2..=10 {
        let mut rig = open(&format!("--game holdem --players {players}"));
        let text = rig.press("\n").shows("Flop Turn River").text();
        // A crowded seat has its initials, and then its hand.
        let names = [format!("Player {players}"), format!("P{players} ")];
        assert!(names.iter().any(|name| text.contains(name)), "{text}");
    }
}

#[test]
fn klondikes_face_down_cards_can_be_counted() {
    for (arguments, edge) in [("", "▄"), ("--ascii", "="), ("--theme mono", "━")] {
        for (width, height) in SIZES {
            let mut rig = open_at(&format!("--game klondike {arguments}"), width, height);
            let buffer = rig.press("\n").shows("24/24").buffer();
            let name = if rig.text().contains("Column") {
                "Column "
            } else {
                "C"
            };
            for column in 1..=7 {
                let title = seat_of(&rig, &format!("{name}{column}"));
                let under = (title.y + 1..height).map(|y| buffer[(title.x, y)].symbol());
                assert_eq!(
                    under.take_while(|&symbol| symbol == edge).count(),
                    column - 1,
                    "{}",
                    rig.text()
                );
            }
        }
    }
}

#[test]
fn whole_cards_grow_with_the_window_and_suits_stand_apart() {
    for ((width, height), card_width) in [
        ((80, 24), 4),
        ((120, 36), 7),
        ((160, 45), 9),
        ((200, 55), 13),
    ] {
        let mut rig = open_at("--seed demo", width, height);
        let buffer = rig.press("\n").buffer();
        let paper = rig.palette().paper.bg;
        let top = buffer
            .area
            .positions()
            .find(|&place| Some(buffer[place].bg) == paper)
            .unwrap();
        let is_paper: Vec<bool> = (top.x..width)
            .map(|x| Some(buffer[(x, top.y)].bg) == paper)
            .collect();
        let runs: Vec<usize> = is_paper
            .chunk_by(|a, b| a == b)
            .map(<[bool]>::len)
            .collect();
        let cards: Vec<usize> = runs.iter().copied().step_by(2).collect();
        let gaps: Vec<usize> = runs.iter().copied().skip(1).step_by(2).take(12).collect();
        assert_eq!(cards, [card_width; 13]);
        // Player 1 has two spades, four hearts, three diamonds and four clubs.
        assert_eq!(gaps, [1, 2, 1, 1, 1, 2, 1, 1, 2, 1, 1, 1]);
    }
}

#[test]
fn a_landlords_twenty_cards_lie_in_one_line() {
    for (width, height) in [(80, 24), (120, 36), (200, 55)] {
        let text = open_at("--game doudizhu", width, height)
            .press("\n2")
            .text();
        let suits_in = |line: &str| line.matches(['♠', '♥', '♦', '♣']).count();
        assert!(text.lines().any(|line| suits_in(line) >= 18), "{text}");
    }
}

#[test]
fn the_games_file_names_the_taker_and_says_whether_there_are_bombs() {
    open("--game shengji")
        .press("\n")
        .shows("give the dealer")
        .lacks("bomb")
        .press("2")
        .shows("33/33 dealer")
        .lacks("landlord");
    open("--game shengji --lang zh-Hans")
        .press("\n2")
        .shows("庄家")
        .lacks("地主");
    open("--game paodekuai --give 1=9.9.9.9")
        .press("\n")
        .shows("bomb 9");
    open("--give 1=9.9.9.9").press("\n").lacks("bomb");
}

#[test]
fn a_scripts_dealer_and_vulnerability_hold_until_the_game_changes() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("boards.dl");
    std::fs::write(&script, "dealer west\nvulnerable ns\n").unwrap();
    let mut rig = open(&format!("--script {}", script.display()));
    for keys in ["", "r\n"] {
        rig.press(keys)
            .shows("Dealer: West")
            .shows("Vulnerable: N-S");
    }
    rig.press("g1g3").shows("Dealer: East");
}

#[test]
fn klondike_shows_only_each_columns_last_card() {
    let mut rig = open("--game klondike");
    let buffer = rig.press("\n").buffer();
    let (_stock, columns) = rig.app.table.table().received().split_last().unwrap();
    for card in rig.app.setup().deck() {
        let is_last = columns.iter().any(|column| column.last() == Some(card));
        assert_eq!(
            times_in_sight(*card, &buffer, &Palette::of(rig.app.display)),
            usize::from(is_last),
            "{card}"
        );
    }
}

#[test]
fn a_void_is_a_dash() {
    open("--game bridge --give 1=AKQJT.AKQJ..AKQJ")
        .press("\n")
        .shows("♦ –");
    open_at("--game bridge --give 1=AKQJT.AKQJ..AKQJ", 60, 18)
        .press("\n")
        .shows("♦ –");
}

#[test]
fn a_hand_with_parts_has_room_for_the_bottom() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("parts.toml");
    let parts = "[{ name = 'x', cards = 8 }, { name = 'y', cards = 7 }]";
    let hands = format!(
        "{{ name = 'P', cards = 15, parts = {parts} }}, {{ name = 'B', cards = 8, role = 'bottom', face-up = 'none' }}"
    );
    std::fs::write(&path, format!("format = 1\nname = 'x'\nhands = [{hands}]")).unwrap();
    for width in 80..=130 {
        let mut rig = open_at(&format!("--game {}", path.display()), width, 24);
        rig.press("\n1");
        assert_in_sight(&rig.app.table.table().received().concat(), &rig);
    }
}

#[test]
fn a_hand_that_gets_no_card_has_no_seat() {
    for game in crate::game::Game::all_built_in_of_any_deck() {
        at_every_size(&format!("--game {} --cards 3", game.name()), |rig| {
            let text = rig.text();
            assert!(
                !text.contains("/0") && !text.contains("too small"),
                "{text}"
            );
        });
    }
}

#[test]
fn a_name_stands_next_to_its_cards() {
    for (width, height) in [(80, 24), (120, 36), (160, 45), (200, 55)] {
        let mut rig = open_at("", width, height);
        let buffer = rig.press("nn").buffer();
        let name = rig.places_of("Player 1").pop().unwrap();
        let is_card = |&x: &u16| Some(buffer[(x, name.y)].bg) == rig.palette().paper.bg;
        let gap = (name.x + 8..width).position(|x| is_card(&x));
        assert!(matches!(gap, Some(1..=2)), "{}", rig.text());
    }
}

#[test]
fn guandans_cards_lie_apart_where_rows_are_spare() {
    let mut rig = open_at("--game guandan", 160, 45);
    let buffer = rig.press("\n").lacks("JOKERJOKER").buffer();
    for ten in rig.places_of("10♥") {
        assert_eq!(Some(buffer[(ten.x - 1, ten.y)].bg), rig.palette().hollow.bg);
    }
}

#[test]
fn bridge_in_dealt_order_is_not_grouped_by_suit() {
    let mut rig = open_at("--game bridge", 120, 36);
    rig.press("\ns").shows("· dealt").shows("9 3 Q Q K");
    assert_in_sight(rig.app.setup().deck(), &rig);
}

#[test]
fn each_of_many_bombs_is_named() {
    for (width, height) in SIZES {
        let mut rig = open_at("--game guandan --seed final", width, height);
        rig.press("\n")
            .shows("bomb A")
            .shows("bomb 2")
            .shows("bomb 10");
    }
}
