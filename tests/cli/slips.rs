//! A condition that cannot mean what it says is refused, but where its deals must stay as they are.

use std::fs;

use crate::run::{Folder, Ran, out, run, run_on};

/// Each with its right spelling.
const IN_DEALERS_WORDS: [(&str, &str); 10] = [
    ("spades(p1) or hearts(p1) >= 5", "spades(p1) >= 5"),
    ("15 <= hcp(p1) <= 17", "15 <= hcp(p1) and hcp(p1) <= 17"),
    (
        "hcp(p2) > 3 and spades(p1) == hearts(p1) == 4",
        "spades(p1) == hearts(p1) and hearts(p1) == 4",
    ),
    ("hcp(p1) == 15 or 16", "hcp(p1) == 15 or hcp(p1) == 16"),
    ("aces(p1) == 0 or 1", "aces(p1) == 0 or aces(p1) == 1"),
    ("hcp(p1) != 15-17", "hcp(p1) >= 15 and hcp(p1) <= 17"),
    ("not hcp(p1) < 10", "not (hcp(p1) < 10)"),
    ("!hcp(p1) + hcp(p3) < 25", "not (hcp(p1) + hcp(p3) < 25)"),
    ("hcp(p1) / 40 == 0", "100 * hcp(p1) / 40"),
    ("1 / 2 == 0", "100 * 1 / 2"),
];

fn odds(options: &str) -> Ran {
    run(&format!("odds --seed 7 --count 1000 {options}"))
}

#[test]
fn a_slip_is_refused_with_a_spelling_that_is_taken() {
    let deal = out("deal --seed 7 --format pbn");
    for (slip, meant) in IN_DEALERS_WORDS {
        let advice = format!("'{meant}'");
        odds(&format!("'{slip}'")).says(2, &[&advice]);
        for command in ["odds", "deal", "seal k --count 1", ""] {
            let folder = Folder::new();
            folder
                .run(&format!("{command} --where '{slip}'"))
                .says(2, &[&advice]);
            assert_eq!(folder.contents(), []);
        }
        run_on(deal.as_str(), &format!("show - --where '{slip}'")).says(2, &[&advice]);
        assert_eq!(odds(&format!("--where {advice}")).err, "");
    }
    odds("--where 'hcp(p1) == (15 or 16)'").says(2, &["x == 15 or x == 16"]);
    odds("--where 'hcp(p1) in 15..17'").says(2, &["no ranges"]);
    odds("--game holdem --where flush").says(2, &["poker(p1 + board) == flush"]);
    odds("--where 'hascard(p1, AS) == 2'").says(2, &["only 0 or 1"]);
    odds("--game holdem --where 'p1 > 3'").says(2, &["is a hand", "count(p1, A)"]);
}

#[test]
fn what_only_looks_like_a_slip_is_taken() {
    for meant in [
        "(hcp(p1) > 9) == (hcp(p2) > 9)",
        "hcp(p1) > 9 == hcp(p2) > 9",
        "1 + hcp(p1) + 1 > 9",
        "hcp(p1) - hcp(p2) == -3",
        "hcp(p1) == 17-2",
        "!spades(p1) + !hearts(p1) >= 1",
        "!hascard(p1, AS) == !hascard(p1, KS)",
        "notable = 3; notable > hcp(p1)",
        "on = 1; hcp(p1) == 9 and on",
        "hcp(p1) / 37 == 0",
        "aces(p1) and kings(p1) > 0",
        "bombs(p1) and hcp(p1) > 9",
    ] {
        assert_eq!(odds(&format!("--where '{meant}'")).err, "", "{meant}");
    }
}

#[test]
fn a_script_keeps_dealers_meaning_with_a_warning() {
    for (slip, meant) in IN_DEALERS_WORDS {
        run_on(slip, "odds --script - --count 1").says(0, &["warning", meant]);
    }
    run_on("15 <= hcp(p1) <= 17", "odds --script -").says(0, &["Exactly 1/1: 100%"]);
    run_on("wins(p1) + ties(p1) / 2", "odds --game holdem --script -").says(2, &["always 0"]);
}

#[test]
fn a_stored_seal_keeps_its_deals() {
    for (game, slip) in [
        ("bridge", "15 <= hcp(p1) <= 17"),
        ("bridge", "not shape(p1, 5322)"),
        ("holdem", "wins(p1 + flop) + ties(p1) / 2 >= 0"),
        ("doudizhu --landlord 1", "bombs(p1) >= 0"),
    ] {
        let folder = Folder::new();
        folder
            .run(&format!("seal s --game {game} --count 3 --where 777"))
            .ok();
        let deal = "deal --seal s.seal --key s.key --format line";
        let all = folder.run(deal).ok();
        let seal = fs::read_to_string(folder.path("s.seal")).unwrap();
        fs::write(
            folder.path("s.seal"),
            seal.replace("\"777\"", &format!("\"{slip}\"")),
        )
        .unwrap();
        assert_eq!(folder.run(deal).says(0, &["warning"]).out, all);
    }
}

#[test]
fn a_shape_must_add_up_to_its_hand() {
    odds("--where 'shape(p1, any 4333 + any 5322)'").says(2, &["5322 adds up to 12", "has 13"]);
    odds("--where 'shape(p1, 77xx)'").says(2, &["77xx adds up to 14"]);
    for sound in [
        "--where 'shape(p1, any 5332 + 76xx)'",
        "--where 'shape(p1 + p3, 8666)'",
        "--cards 20 --where 'shape(p1, 3200)'",
        "--game doudizhu --where 'shape(p1, 4443 + 5444)'",
    ] {
        assert_eq!(odds(sound).err, "", "{sound}");
    }
}

#[test]
fn a_showdown_is_of_the_whole_board() {
    for slip in [
        "wins(p1 + flop)",
        "ties(p1 + flop + turn)",
        "wins(p1 + board - river)",
    ] {
        odds(&format!("--game holdem '{slip}'")).says(2, &["whole board", "--give flop="]);
    }
    odds("--game holdem 'wins(p1 + board) + poker(p1 + flop)'").ok();
    odds("--game holdem 'wins(p1) + ties(p1) / 2'").says(2, &["'ties(p1) / 2' is always 0"]);
}

#[test]
fn the_landlord_has_the_bottom() {
    let exact = |options: &str| run(&format!("odds --game doudizhu --exact {options}"));
    exact("--landlord 1 --where 'bombs(p1) > 0'").says(2, &["write 'landlord'"]);
    for slip in [
        "bombs(p1) + count(bottom, 2)",
        "bombs(landlord) + rocket(p1)",
    ] {
        exact(&format!("--landlord 1 '{slip}'")).says(2, &["write 'landlord'"]);
    }
    exact("--landlord 1 'bombs(p1)'").says(2, &["write 'landlord'"]);
    exact("--where 'bombs(landlord) > 0'").says(2, &["--landlord 1"]);
    exact("--landlord 2 --where 'bombs(landlord) > 0'").says(0, &["22670621227/119430459435"]);
    exact(
        "--landlord 2 --give 2=BJ --give bottom=RJ 'rocket(landlord) - rocket(landlord - bottom)'",
    )
    .says(0, &["exactly 1\n"]);
    exact("--landlord 1 'bombs(p2 - bottom)'").says(2, &["must be a part"]);
    assert_eq!(
        exact("--landlord 1 --where 'bombs(p1 + bottom) > bombs(p1)'").err,
        ""
    );
    assert_eq!(exact("--landlord 1 --where 'bombs(p2) > 0'").err, "");
}

#[test]
fn a_hint_is_in_the_words_of_the_game() {
    for (game, example) in [
        ("bridge", "hcp(north)"),
        ("doudizhu", "bombs(p1)"),
        ("holdem", "count(p1, A)"),
    ] {
        odds(&format!("--game {game} --where '1 +'")).says(2, &[example]);
        odds(&format!("--game {game} '{example}'")).ok();
    }
}
