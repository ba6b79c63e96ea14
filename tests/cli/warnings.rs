//! Conditions warn of what the user cannot have meant, and keep their meaning.

use crate::run::{Folder, Ran, out, run, run_on};

fn odds(options: &str) -> Ran {
    run(&format!("odds --seed 7 --count 1000 {options}"))
}

#[test]
fn a_chain_of_comparisons_gets_its_right_spelling() {
    let chain = "--game bridge --where '15 <= hcp(south) <= 17'";
    let meant = "write '15 <= hcp(south) and hcp(south) <= 17'";
    odds(chain).says(0, &["100%", meant]);
    run(&format!("deal {chain}")).says(0, &[meant]);
    Folder::new()
        .run(&format!("seal k --count 1 {chain}"))
        .says(0, &[meant]);
    run_on(
        out("deal --seed 7 --format pbn"),
        &format!("show - {chain}"),
    )
    .says(0, &[meant]);
    odds("--where 'hcp(p2) > 3 and spades(p1) == hearts(p1) == 4'")
        .says(0, &["write 'spades(p1) == hearts(p1) and hearts(p1) == 4'"]);
    for meant in [
        "(hcp(p1) > 9) == (hcp(p2) > 9)",
        "hcp(p1) > 9 == hcp(p2) > 9",
        "1 + hcp(p1) + 1 > 9",
    ] {
        assert_eq!(odds(&format!("--where '{meant}'")).err, "", "{meant}");
    }
}

#[test]
fn a_shape_must_add_up_to_its_hand() {
    odds("--where 'shape(p1, any 4333 + any 5322)'").says(0, &["5322 adds up to 12", "has 13"]);
    odds("--where 'shape(p1, 77xx)'").says(0, &["77xx adds up to 14"]);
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
fn a_landlords_hand_is_pointed_to_its_bottom() {
    let with_landlord = |condition| odds(&format!("--game doudizhu --landlord 1 {condition}"));
    with_landlord("--where 'bombs(p1) > 0'").says(0, &["write 'p1 + bottom'"]);
    with_landlord("'bombs(p1)'").says(0, &["write 'p1 + bottom'"]);
    assert_eq!(
        with_landlord("--where 'bombs(p1 + bottom) > bombs(p1)'").err,
        ""
    );
    assert_eq!(with_landlord("--where 'bombs(p2) > 0'").err, "");
}

#[test]
fn a_hint_is_in_the_words_of_the_game() {
    for (game, example) in [
        ("bridge", "hcp(north)"),
        ("doudizhu", "bombs(p1)"),
        ("holdem", "count(p1, A)"),
    ] {
        odds(&format!("--game {game} --where '1 +'")).says(2, &[example]);
        odds(&format!("--game {game}")).is_refused(&[example]);
        odds(&format!("--game {game} '{example}'")).ok();
    }
}

#[test]
fn a_number_in_the_wrong_place_gets_a_warning() {
    odds("--where 'hcp(p1) == 15 or 16'").says(0, &["x == 1 or x == 16"]);
    odds("--where 'not hcp(p1) > 10'").says(0, &["not (x > 10)"]);
    odds("--where 'hcp(p1) == 15-17'").says(0, &["x >= 15 and x <= 17"]);
    odds("--game holdem --where 'p1 > 3'").says(2, &["is a hand", "count(p1, A)"]);
}
