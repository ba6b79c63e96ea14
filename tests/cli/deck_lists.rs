//! Deck lists, and the options that make a game of one.

use std::fs;

use crate::run::{Folder, Ran, run, run_on};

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
        "4 Bear Cub|M10|2",
        "2 [ABC#310] Bear Cub\n2 [ABD#11] Bear Cub # from the box",
        "4 Bear Cub [M21:123] [foil]",
        "Energy: Water\n4 Bear Cub A2b 22",
        "****** My List ******\n\n* 3 Bear Cub P-A 6\n* 1 Bear Cub XYEnergy 8\n\nTotal Cards - 4",
        "Green Stompy\n\n4 Bear Cub\n-----",
        "4 card deck\n4 Bear Cub",
        "4 Bear Cub\n4 cards total",
        "Name,Count\nBear Cub (ABC) 1,4.0\nGrand Total,4",
        "#created by me\n#main\n4 Bear Cub",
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
        "Total War",
        "Card Destruction",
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
        [r#""Pikachu", copies = 4, tags = ["pokémon", "pokemon"]"#]
    );
    assert_eq!(
        entries("Count,Name,Type\n2,\"Elk, the Wise\",Legendary Creature — Elk"),
        [r#""Elk, the Wise", copies = 2, tags = ["creature"]"#]
    );
    assert_eq!(
        entries("4 Pokémon\n4 Pikachu SVI 63\n2 Energy\n2 Water SVE 3")[..1],
        entries(pokemon)
    );
    assert_eq!(entries("16 Forest\n44 Cards").len(), 2);
    assert_eq!(entries("16 Lands\n44 Spells").len(), 2);
}

#[test]
fn a_sideboard_is_left_out_and_said_to_be() {
    for list in [
        "60 Elk\nSideboard\n2 Wolf",
        "60 Elk\nSide Board:\n2 Wolf",
        "60 Elk\n\n2 Sideboard Cards\n2 Wolf",
        "60 Elk\nSideboard\nTotal: 2\n2 Wolf",
        "Count,Name,Sideboard\n60,Elk,FALSE\n2,Wolf,TRUE",
        "[metadata]\nName=Woods\nformat=old\n[Main]\n60 Elk|ABC|1\n[Sideboard]\n2 Wolf+|ABC",
        "<cockatrice_deck><zone name='main'><card number='60' name='Elk'/></zone>\
         <zone name='side'><card number='2' name='Wolf'/></zone></cockatrice_deck>",
        "<Deck><Cards Quantity='60' Sideboard='false' Name='Elk'/>\
         <Cards Quantity='2' Sideboard='true' Name='Wolf'/></Deck>",
        "60 Elk\nSB: 2 Wolf",
        "60 Elk\n2 SIDEBOARD\n2 Wolf",
        "60 Elk\n// 2 Sideboard\n2 Wolf",
        "Card Name,Quantity,Sideboarded\nElk,60,No\nWolf,2,Yes",
        "Count,Name,Board\n60,Elk,main\n2,Wolf,side",
        "60 Elk\n// Sideboard (2)\nCreatures\n2 Wolf",
        "60 Elk\n2 Wolf [Sideboard]",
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
fn each_pile_that_is_left_out_gets_its_reason() {
    for (list, reason) in [
        ("60 Elk\n\n2 Wolf\n", "follows a whole deck"),
        ("60 Elk\n2 Wolf [Ideas{noDeck}]", "sets it aside"),
        ("60 Elk\n2 Wolf [token]", "tokens"),
        ("60 Elk\nTokens (2)\n2 Cat", "tokens"),
        ("Main Deck:\n60 Elk\nExtra Deck:\nXyz:\n2 Ox", "kept apart"),
        (
            "Quantity,Name,Categories\n60,Elk,Ramp\n2,Ox,\"Maybeboard,Draw\"",
            "sets it aside",
        ),
        ("Board,Qty,Name\nmain,60,Elk\nacquire,2,Ox", "sets it aside"),
        ("主卡：\n60 灰棕熊\n备牌2：\n2 狼", "sideboard"),
        ("60 Elk\n2 Wolf # !Commander", "commander"),
        ("60 Elk\n\nDisplay Commander\n2 Wolf", "commander"),
        ("60 Elk\n\nPlanar Deck\n2 Far Meadow", "kept apart"),
        ("[Main]\n60 Elk\n[Schemes]\n2 Plot", "kept apart"),
    ] {
        from(list).says(0, &[reason, ": 2 cards", "has 60 cards"]);
    }
    let ydk = format!(
        "#created by me\n#main\n{}#extra\n21\n!side\n31\n",
        "11\n12\n".repeat(20)
    );
    from(&ydk).says(
        0,
        &[
            "\"11\", copies = 20",
            "kept apart",
            "sideboard",
            "has 40 cards",
        ],
    );
}

#[test]
fn a_line_with_a_count_is_a_card_unless_the_list_shows_otherwise() {
    for (list, size) in [
        ("20 Forest\n4 Battle\n4 Elk", 28),
        ("24 Lands\n24 Forest\n36 Creatures\n36 Elk", 60),
        ("24x Lands\n24 Forest", 48),
        (
            "COMMANDER\n1 Old Bear\n40 LANDS\n40 Forest\n59 CREATURES\n59 Elk",
            99,
        ),
        ("Land\n40x Forest (m21) 2\n\nRamp\n59x Elf (m21) 3", 99),
        ("24 Lands\n4 Bolt\n20 Creatures\n12 Removal", 60),
        ("Stage 1:\n4 Otter\nStage 2:\n3 Seal", 7),
        (
            "Pokémon: 1\n2 Otter ABC 1\n2 Otter ABC 1 PH\nTotal Cards: 4",
            4,
        ),
        ("增殖的G×3\n\"7 Colored Fish\" x3", 6),
        (
            "1x Old Bear (abc) 139 [Tokens]\n30x Forest (abc) 1 [Land]",
            31,
        ),
        ("Name,Count\nLand,24\nSpell,36\nTotal,60", 60),
        ("40 Elk\n\n20 Forest", 60),
        ("Monster\n20 Elk\nSpell\n12 Rain\nTrap\n8 Net", 40),
        (
            "Pokémon 1\n4 Otter ABC 1\n\nEnergy 1\n56 Water Energy ABC 2",
            60,
        ),
    ] {
        from(list).says(0, &[&format!("has {size} cards")]);
    }
}

#[test]
fn what_could_be_read_two_ways_is_refused_with_a_way_out_that_works() {
    for (list, line, mended) in [
        (
            "10 Energy\n6 Attack\n4 Defend",
            1,
            "10x Energy\n6 Attack\n4 Defend",
        ),
        (
            "36 Elk\n24 Lands\n24 Forest",
            2,
            "36 Elk\nLands:\n24 Forest",
        ),
        (
            "60 card green deck\n60 Elk",
            1,
            "60 card green deck:\n60 Elk",
        ),
        (
            "4 Ramp\n2 Elk\n2 Ox\n\n6 Draw\n3 Owl\n3 Cat",
            1,
            "Ramp:\n2 Elk\n2 Ox\n\n6 Draw\n3 Owl\n3 Cat",
        ),
        ("40 Elk\n\n44 Wolf", 3, "Deck\n40 Elk\n\nDeck\n44 Wolf"),
        (
            "30 Elk\n\n30 Ox\n\n15 Wolf",
            5,
            "30 Elk\n\n30 Ox\n\nSideboard\n15 Wolf",
        ),
        ("1 Old Bear\n\n99 Elk", 3, "Commander\n1 Old Bear\n\n99 Elk"),
        (
            "30 Elk\nSideboard\n2 Ox\nLands\n30 Forest",
            4,
            "30 Elk\nSideboard\n2 Ox\nDeck\nLands\n30 Forest",
        ),
        (
            "60 Elk\n15 Sideboard\n14 Wolf",
            2,
            "60 Elk\n14 Sideboard\n14 Wolf",
        ),
        ("59 Elk\n60 Total", 2, "60 Elk\n60 Total"),
        ("59 Elk\nTotal Cards: 60", 2, "60 Elk\nTotal Cards: 60"),
        (
            "Lands (24)\n24 Forest\n\n36 Elf",
            1,
            "Lands (24)\n24 Forest\n\nCreatures\n36 Elf",
        ),
        (
            "24 Lands\n23 Forest\n36 Spells\n37 Bolt",
            1,
            "23 Lands\n23 Forest\n37 Spells\n37 Bolt",
        ),
        (
            "5 Color Humans\n\nDeck\n24 Forest\n36 Elf",
            4,
            "// 5 Color Humans\n\nDeck\n24 Forest\n36 Elf",
        ),
        (
            "Pakka:\n60 Elk\nVarakortit:\n15 Wolf",
            4,
            "Deck\n60 Elk\nSideboard\n15 Wolf",
        ),
        (
            "30 Elk\nTokens:\n2 Krenko\nRamp:\n30 Elf",
            4,
            "30 Elk\nMakers:\n2 Krenko\nRamp:\n30 Elf",
        ),
        (
            "Commander\n1 Bear\n49 Forest\n\n50 Island",
            2,
            "Commander\n1 Bear\nDeck\n49 Forest\n\n50 Island",
        ),
        ("red = 5\n3 blue", 1, "5 red\n3 blue"),
        (
            "7 Colored Fish x3\nPot x37",
            1,
            "\"7 Colored Fish\" x3\nPot x37",
        ),
        (
            "Count,Name,Sideboard\n4,Elk,2",
            2,
            "Count,Name,Sideboard\n4,Elk,no",
        ),
    ] {
        from(list).is_refused(&[&format!("line {line}:")]);
        from(mended).ok();
    }
}

#[test]
fn a_comment_under_a_heading_does_not_end_it() {
    let lands = |list: &str| {
        entries(list)
            .iter()
            .filter(|card| card.contains("\"land\""))
            .count()
    };
    assert_eq!(
        lands("Lands\n2 Forest\n// Good stuff\n2 Island\nCreatures\n4 Elk"),
        2
    );
    assert_eq!(lands("// Lands\n2 Forest\n// good stuff\n2 Island"), 2);
    assert_eq!(lands("// Lands\n2 Forest\n// Ramp\n2 Elk"), 1);
}

#[test]
fn a_list_is_decoded_as_a_log_is() {
    let latin = b"Count,Name\n4,Pok\xe9 Otter\n16.0,Water".to_vec();
    run_on(latin, "games --from -").says(0, &["Poké Otter", "windows-1252"]);
    let chinese = encoding_rs::GBK
        .encode("24 树林\r\n36 灰棕熊\r\n")
        .0
        .into_owned();
    run_on(
        chinese,
        "deal --game - --lang zh-Hans --hand 60 --format json",
    )
    .says(0, &["灰棕熊"]);
    let wide: Vec<u8> = "\u{feff}60 Elk"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    run_on(wide, "games --from -").says(0, &["has 60 cards"]);
}

#[test]
fn a_list_past_the_limits_is_refused() {
    from(&"// a remark\n".repeat(100_000)).is_refused(&["1 MiB"]);
    from(&format!("4 Elk{}", " #a]".repeat(200_000))).is_refused(&["line 1", "2000 bytes"]);
    from(&format!("<Deck>{}", "<a>".repeat(100_000))).is_refused(&["too large"]);
    from("<Deck><Cards Quantity='4' Name='Elk'/>").is_refused(&["damaged"]);
    from("<Deck>\n<Cards Name='Elk'/></Deck>").is_refused(&["line 2", "count"]);
    from("<html/>").is_refused(&["Cockatrice"]);
}

#[test]
fn one_command_gives_the_odds_of_a_list() {
    let arena = "Deck\n10 Forest (ABC) 1\n6 Island (ABC) 2\n44 Elk (ABC) 3\n\nSideboard\n2 Wolf";
    let question = "--hand 20 --exact --where 'count(hand, land) == 0'";
    run_on(
        arena,
        &format!("odds --game - --tag land=Forest,Island {question}"),
    )
    .says(0, &["29822/70986027"]);
    run(&format!("odds --deck '16 land, 44 spell' {question}")).says(0, &["29822/70986027"]);
    let urn = "odds --deck '5 red，3 blue' --hand 2 --exact --where 'count(hand, red) == 2'";
    run(urn).says(0, &["Exactly 5/14"]);
    run("odds --game holdem --hand 5 --exact --where 'poker(hand) == quads'").says(0, &["1/4165"]);
}

#[test]
fn a_typed_list_is_never_guessed_at() {
    run("deal --deck '24 Forest, Island'").is_refused(&["'Island' has no count"]);
    run("deal --deck '5 red 3 blue'").is_refused(&["second count"]);
    run("games --deck '4 Jace, the Wise; 4 Lands; 4 Elk'")
        .says(0, &["\"Jace, the Wise\"", "has 12 cards"]);
    run("deal --deck '4 Elk' --hand 5").is_refused(&["--hand from 1 to 4"]);
    run("deal --hand 9 --cards 8").is_refused(&["--hand from 1 to 8"]);
    run("deal --hand 7..9").is_refused(&["only odds"]);
    run("deal --deck '4 Elk' --tag land=Forest").is_refused(&["'Forest' is no card", "Elk"]);
    run("deal --deck '4 Elk' --tag Elk").is_refused(&["land=Forest,Island"]);
    run("deal --tag high=AS").is_refused(&["no named cards"]);
}

#[test]
fn an_unknown_tag_points_to_the_option_and_to_no_other_card() {
    let ask = |word| {
        run(&format!(
            "odds --deck '20 Island, 40 Goblin Guide' 'count(hand, {word})'"
        ))
    };
    for word in ["land", "goblin"] {
        let asked = ask(word);
        asked.says(2, &[&format!("--tag {word}=")]);
        assert!(!asked.err.contains("did you mean"), "{}", asked.err);
    }
    ask("Iland").says(2, &["did you mean 'Island'"]);
    ask("Goblin Guide").says(2, &["did you mean '\"Goblin Guide\"'"]);
}

#[test]
fn a_list_deals_as_its_game_file_does() {
    let folder = Folder::new();
    fs::write(folder.path("list.txt"), "16 Forest\n44 Elk\n").unwrap();
    let changes = "--hand 9 --tag land=Forest";
    folder
        .run(&format!(
            "games --from list.txt {changes} --output mine.toml"
        ))
        .ok();
    let deals = "--seed 7 --count 9 --where 'count(hand, land) > 3' --format json";
    let of_list = folder
        .run(&format!("deal --game list.txt {changes} {deals}"))
        .ok();
    assert_eq!(
        of_list,
        folder.run(&format!("deal --game mine.toml {deals}")).ok()
    );
    fs::write(folder.path("hands.json"), of_list).unwrap();
    folder
        .run("check hands.json --game list.txt --hand 9")
        .says(0, &["9 complete"]);
    folder
        .run("games --from list.txt -o mine.toml")
        .says(2, &["--force"]);
    folder
        .run("games mahjong --hand 14")
        .says(2, &["only a list"]);
    let one_hand = run("deal --game holdem --hand 5 --count 3 --format json").ok();
    run_on(one_hand, "check -").says(0, &["3 complete"]);
}

#[test]
fn a_seal_keeps_the_game_that_results() {
    for (game, wish) in [
        (
            "--game list.txt --hand 9 --tag land=Forest",
            "count(hand, land) > 3",
        ),
        (
            "--game mahjong --hand 9 --tag 'one=1m, 1p' --tag two=2m",
            "count(hand, one) > count(hand, two)",
        ),
    ] {
        let folder = Folder::new();
        fs::write(folder.path("list.txt"), "16 Forest\n44 Elk\n").unwrap();
        let options = format!("{game} --where '{wish}' --count 3");
        folder.run(&format!("seal s {options}")).ok();
        let key = fs::read_to_string(folder.path("s.key")).unwrap();
        let dealt = folder
            .run(&format!("deal {options} --seed {key} --format line"))
            .ok();
        fs::remove_file(folder.path("list.txt")).unwrap();
        assert_eq!(
            folder
                .run("deal --seal s.seal --key s.key --format line")
                .ok(),
            dealt
        );
        fs::write(folder.path("dealt.txt"), dealt).unwrap();
        folder.run("verify s.seal dealt.txt --key s.key").ok();
    }
}

#[test]
fn a_range_of_sizes_gives_a_row_for_each_in_every_format() {
    let odds = "odds --deck '5 red, 3 blue' --hand 1..3 --where 'count(hand, red) >= 2'";
    let in_format = |format| run(&format!("{odds} --format {format}"));
    in_format("text").says(0, &["\n1      0%", "5/14\n3      71.43%", "5/7\n"]);
    in_format("markdown").says(0, &["| 2 | 35.71% | 5/14 |"]);
    in_format("csv").says(
        0,
        &[
            "hand,chance,numerator,denominator,low,high\n1,0,0,1,,\n",
            ",5,7,,\n",
        ],
    );
    in_format("svg").says(0, &[">35.71%<", "count(hand, red) &gt;= 2"]);
    let json: serde_json::Value = serde_json::from_str(&in_format("json").ok()).unwrap();
    assert_eq!(json["rows"][2]["hand"], 3);
    assert_eq!(json["rows"][2]["exact"]["denominator"], "7");
    run(&format!("{odds} 'count(hand, blue)'")).says(0, &["Mean of", "no deal meets", "3/4"]);
    run(&format!("{odds} --method naive-swap")).says(0, &["sampled (95% interval"]);
    run("odds --hand 1..4 'aces(hand) / 2'").says(0, &["Mean of"]);
    run("odds 'hcp(p1)' --format csv").is_refused(&["--hand 7..12"]);
}
