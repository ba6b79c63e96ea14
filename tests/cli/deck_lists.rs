//! `games --from`

use std::fs;

use crate::run::{Folder, Ran, run_on};

fn from(list: &str) -> Ran {
    run_on(list, "games --from -")
}

/// The entries of the game's deck, each without its braces.
fn entries(list: &str) -> Vec<String> {
    let file = from(list).ok();
    let entries = file
        .lines()
        .filter_map(|line| line.strip_prefix("    { name = "));
    entries
        .map(|entry| entry.trim_end_matches(" },").to_owned())
        .collect()
}

#[test]
fn two_commands_give_the_odds_of_no_land() {
    let folder = Folder::new();
    fs::write(folder.path("list.txt"), "\u{feff}16 Forest\r\n44 Elk\r\n").unwrap();
    let file = folder.run("games --from list.txt --hand 20").ok();
    fs::write(folder.path("mine.toml"), file).unwrap();
    let odds = folder.run("odds --game mine.toml --exact --where 'count(hand, Forest) == 0'");
    odds.says(0, &["29822/70986027"]);
}

#[test]
fn a_card_is_read_however_a_site_writes_it() {
    for list in [
        "4 Bear Cub",
        "4x Bear Cub (ABC) 123",
        "4 x Bear Cub (abc) 12a *F*",
        "Bear Cub x4",
        "4\tBear Cub [M21]",
        "4 [M21] Bear Cub",
        "4 [ANB:112] Bear Cub",
        "4 Bear Cub <254> [M21] (F)",
        "4 Bear Cub (m10)",
        "4;Bear Cub;;",
        "# 2x (1) Elk\n4 Bear Cub",
        "4,\"Bear Cub\"",
        "# 2 Wolf\n4 Bear Cub\n\n4 Cards",
        "主卡组\n4 Bear Cub",
        "Name,Set,Quantity\nBear Cub,M10,4\n,,",
        "My deck,\n\nCount,Name\n4,Bear Cub",
        "Name,Count\nBear Cub,4\nTotal,4",
        "Commander\n// my favourite\n1 Wolf\n\n4 Bear Cub",
        "sep=;\n数量;名称\n4;Bear Cub",
        "### Cubs\n# Class: Druid\n#\n# 4x (2) Bear Cub\n#   1x (5) Elk\n#\nAAECAZICAA==",
        "４× Bear Cub ^Have,#37d67a^",
        "Deck\n3 Bear Cub (ABC) 1\n1 bear cub (XYZ) 2\n0 Elk",
    ] {
        assert_eq!(entries(list), [r#""Bear Cub", copies = 4"#], "{list}");
    }
    for name in [
        "Fire // Ice",
        "Wild (red)",
        "Room (1a)",
        "RED 5",
        "Xenagos",
        "灰棕熊",
        "Circle: Red",
        "Jace, the Wise",
        "Borrowing 100,000 Arrows",
    ] {
        assert_eq!(
            entries(&format!("2 {name}")),
            [format!("\"{name}\", copies = 2")]
        );
    }
}

#[test]
fn headings_and_categories_become_tags() {
    for list in [
        "Lands\n2 Forest",
        "Lands (2)\n2 Forest",
        "// Lands\n2 Forest",
        "LANDS:\n2 Forest",
        "2 Lands\n2 Forest",
        "// 2 Lands\n2 Forest",
        "Count\tName\tCategory\n2\tForest\tLands",
        "2x Forest (znr) 278 [Lands]",
    ] {
        assert_eq!(
            entries(list),
            [r#""Forest", copies = 2, tags = ["land", "lands"]"#],
            "{list}"
        );
    }
    let pokemon = "Pokémon: 4\n4 Pikachu SVI 63\n\nTotal Cards: 4";
    assert_eq!(
        entries(pokemon),
        [r#""Pikachu", copies = 4, tags = ["pokémon"]"#]
    );
    assert_eq!(
        entries("Count,Name,Type\n2,\"Elk, the Wise\",Legendary Creature — Elk"),
        [r#""Elk, the Wise", copies = 2, tags = ["creature"]"#]
    );
    assert_eq!(entries("4 Pokémon\n4 Pikachu SVI 63"), entries(pokemon));
    assert_eq!(entries("16 Forest\n44 Cards").len(), 2);
    assert_eq!(entries("16 Lands\n44 Spells").len(), 2);
}

#[test]
fn a_sideboard_is_left_out_and_said_to_be() {
    for list in [
        "60 Elk\nSideboard\n2 Wolf",
        "60 Elk\n\n2 Wolf\n",
        "60 Elk\nSB: 2 Wolf",
        "60 Elk\n2 SIDEBOARD\n2 Wolf",
        "60 Elk\n// 2 Sideboard\n2 Wolf",
        "Card Name,Quantity,Sideboarded\nElk,60,No\nWolf,2,Yes",
        "Count,Name,Board\n60,Elk,main\n2,Wolf,side",
        "60 Elk\n// Sideboard (2)\nCreatures\n2 Wolf",
        "60 Elk\n2 Wolf [Maybeboard{noDeck}]",
        "套牌\n60 Elk\n\n备牌\n2 Wolf",
    ] {
        from(list).says(0, &["sideboard was left out: 2 cards", "has 60 cards"]);
    }
    from("60 Elk\n60 Cards\nSideboard\n2 Wolf\n2 Cards").says(0, &["out: 2 cards", "has 60 cards"]);
    from("Commander\n1 Wolf\n\n99 Elk").says(0, &["commander", "has 99 cards"]);
    from("48 Elk\n\n12 Forest").says(0, &["has 60 cards"]);
}

#[test]
fn a_faulty_list_is_refused_with_its_line() {
    let many: String = (0..256).map(|number| format!("1 card{number}\n")).collect();
    from(&many).is_refused(&["line 256", "255"]);
    from("4 Elk\nForest\n").is_refused(&["line 2", "'Forest'", "count"]);
    from("Kaboom!\n4 Elk").is_refused(&["line 1", "count"]);
    from("Wolf (M10) 146\n4 Elk").is_refused(&["line 1", "count"]);
    from("4,Elk,M10,146").is_refused(&["line 1", "Count and Name"]);
    from("Count,Name\n4,Elk\n,Wolf").is_refused(&["line 3", "',Wolf'"]);
    from("4 Creatures\n4 Elk\n24 Lands\n23 Forest").is_refused(&["line 3", "24", "23"]);
    from("4 Elk\n509 Forest").is_refused(&["line 2", "513", "512"]);
    from("99999999999999999999999 Elk").is_refused(&["512"]);
    from("4 E\x1b[2Jlk").is_refused(&["line 1", "control"]);
    from("Sideboard\n4 Elk").is_refused(&["no cards"]);
    run_on("4 Elk", "games --from - --hand 5").is_refused(&["--hand", "4"]);
}

#[test]
fn a_list_given_as_a_game_is_sent_to_the_right_command() {
    let folder = Folder::new();
    fs::write(folder.path("list.txt"), "16 Forest\n44 Elk\n").unwrap();
    folder
        .run("deal --game list.txt")
        .is_refused(&["list.txt", "games --from"]);
}
