//! Saving the deal, copying its command, and opening a file.

use std::fs;
use std::path::Path;

use terminput::{Event, KeyCode};

use super::{open, open_at};
use crate::rig::Rig;
use crate::tui::app::Flow;

const FIRST_PBN_LINE: &str = "[Deal \"N:Q72.AKQ.984.Q963";

impl Rig {
    fn save(&mut self, path: &Path) -> &mut Self {
        self.press(&format!("w{}\n", path.display()))
    }

    fn open_file(&mut self, path: &Path) -> &mut Self {
        self.press("g").click("Open a file");
        self.press(&format!("{}\n", path.display()))
    }
}

#[test]
fn a_deal_is_saved_whole_and_replaces_a_file_only_when_told_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.PBN");
    let mut rig = open("--game bridge");
    rig.press("nn").save(&path).shows("The whole deal is saved");
    let first = fs::read_to_string(&path).unwrap();
    assert!(first.contains(FIRST_PBN_LINE), "{first}");

    rig.press("r").save(&path).shows("That file exists");
    rig.press("\n").shows("Save this deal").press("\n\x1b");
    assert_eq!(fs::read_to_string(&path).unwrap(), first);
    rig.save(&path).press("↓\n").shows("is saved");
    assert!(fs::read_to_string(&path).unwrap().contains("[Board \"2\"]"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_name_that_will_not_do_is_told_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    for (name, reason) in [
        ("a.png", "names no format"),
        ("a.pbn", "52"),
        ("missing/a.txt", "cannot write"),
        ("", "is a folder"),
    ] {
        let mut rig = open("--game doudizhu");
        rig.save(&folder.path().join(name))
            .shows(reason)
            .shows("Save this deal");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_file_says_no_more_than_is_true_and_a_page_no_more_than_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |rig: &mut Rig, name: &str| {
        rig.save(&folder.path().join(name));
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    assert!(saved(&mut open(""), "own.json").contains(r#""seed":"7""#));
    assert!(!saved(open("").press("i3\n"), "altered.json").contains(r#""seed":"7""#));
    let page = saved(&mut open("--game bridge --seats S"), "south.txt");
    assert!(page.contains("South") && !page.contains("West"), "{page}");
    assert!(saved(open("--game holdem").press("v"), "one.txt").contains("Board"));
    assert_eq!(
        saved(open("--game holdem").press("s"), "sorted.line"),
        saved(&mut open("--game holdem"), "dealt.line")
    );
}

#[test]
fn y_copies_the_command_unless_there_is_none() {
    let y = || Event::Key(KeyCode::Char('y').into());
    let mut rig = open("--game skat");
    let command = "card-table --game skat --seed 7 --number 2";
    assert_eq!(rig.press("r").send(y()), Flow::Copy(command.to_owned()));
    rig.shows(command).press("\ny").shows(command);
    assert_eq!(rig.press("⇤i0\n").send(y()), Flow::Continue);
    rig.shows("no seed brings it back");
}

#[test]
fn a_lone_hand_draws_another_card_for_one_deal() {
    let y = || Event::Key(KeyCode::Char('y').into());
    let command = |number, hand| {
        let options = format!("--seed 7 --number {number} --hand {hand} --tag 'a=1m'");
        Flow::Copy(format!("card-table --game mahjong {options}"))
    };
    let mut rig = open("--game mahjong --hand 7 --tag a=1m");
    rig.press("\n").shows("Press k to draw").press("k\nk\n");
    rig.shows("You drew").shows("9/9");
    assert_eq!(
        rig.press("⇤").wait(1.0).text(),
        open("--game mahjong --hand 9").text()
    );
    assert_eq!(rig.send(y()), command(1, 9));
    assert_eq!(rig.press("r").send(y()), command(2, 7));
    open("--hand 52")
        .press("\n")
        .lacks("Press k")
        .press("k")
        .shows("52 cards");
    open("").press("\n").lacks("k draw");
}

#[test]
fn g_opens_a_game_a_deck_list_or_deals() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("burn.txt");
    fs::write(&list, "20 Mountain\n20 Shock\nSideboard\n3 Smash\n").unwrap();
    let deals = folder.path().join("club.pbn");
    open("--game bridge --number 17").save(&deals);

    let mut rig = open_at("", 120, 36);
    rig.open_file(Path::new("tests/data/euchre.toml"))
        .shows("euchre");
    assert!(
        rig.closing_words()
            .contains("--game tests/data/euchre.toml --seed 7")
    );
    rig.open_file(&list)
        .shows("40 left")
        .shows("The sideboard was left out");
    assert!(rig.closing_words().contains("burn.txt --seed 7"));
    rig.open_file(&deals).shows("1 of 1").shows("Board 17");
    assert_eq!(rig.closing_words(), "");
    rig.press("w").shows("board-17.pbn").press("\x1b");
    rig.save(&folder.path().join("a.bri"))
        .shows("bri has no place");
    assert!(rig.type_keys("s").is_moving());
    assert_eq!(rig.press("v").places_of("HCP").len(), 1);
    rig.save(&deals)
        .shows("never written over")
        .press("\x1bvg1")
        .shows("52 left");
}

#[test]
fn a_file_that_cannot_be_opened_is_told_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("letter.txt"), "Dear reader,\nhello.\n").unwrap();
    fs::write(folder.path().join("game"), "format = 1\nhands = 3\n").unwrap();
    for (name, reason) in [
        ("letter.txt", "holds neither deals"),
        ("game", "line "),
        ("missing", "cannot read"),
        ("", "is a folder"),
    ] {
        let mut rig = open("");
        let before = rig.press("n").text();
        rig.open_file(&folder.path().join(name)).shows(reason);
        assert_eq!(rig.press("\x1b").text(), before);
    }
}

#[test]
fn a_file_of_decks_fills_a_map_beside_a_fair_dealers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cut.txt");
    let deck = |cut: usize| {
        (0..52)
            .map(|card| format!("{} ", (card + cut * cut / 7) % 52))
            .collect::<String>()
            + "\n"
    };
    fs::write(&path, (0..1000).map(deck).collect::<String>()).unwrap();
    let mut rig = open_at("", 120, 36);
    rig.open_file(&path)
        .type_keys("\t")
        .wait(0.1)
        .shows("a fair dealer");
    rig.lacks("in 1000 deals");
    rig.press("\n")
        .wait(1.0)
        .shows("this file · Fail: bias found in 1000 deals")
        .shows("a mere cut");
    rig.shows("✗ ✓ which card comes next");
    assert_eq!(rig.text().matches("who gets each card").count(), 1);
    rig.press("\t").lacks("a fair dealer");
}

#[test]
fn own_hands_without_suits_open_on_their_figures_with_the_verdict_in_sight() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    let ranks: Vec<&str> = "3 4 5 6 7 8 9 10 J Q K A 2".split(' ').collect();
    let hand = |game: usize| {
        let bomb = [ranks[game % 13]; 3].join(" ");
        format!(
            "{} {bomb} {}\n",
            ranks.join(" "),
            ["小王", "大王"][game % 2]
        )
    };
    fs::write(&path, (0..150).map(hand).collect::<String>()).unwrap();
    let mut rig = open("");
    rig.open_file(&path)
        .wait(10.0)
        .shows("Ranks without suits")
        .shows("Fail: bias found in 150 deals");
    rig.shows("100% ▆").shows("✗ ✓ bombs");
}
