use terminput::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEventKind, ScrollDirection};

use super::{open, open_at};
use crate::tui::app::Flow;

#[test]
fn the_game_picker_works_by_arrow_digit_and_click() {
    open("")
        .press("g↓\n")
        .shows("doudizhu · seed 7")
        .shows("54 left");
    open("--cards 5").press("g４").shows("108 left");
    open("").press("g").click("holdem").shows("Burn");
    open("--game tests/data/skat.toml")
        .press("g1g7")
        .shows("Forehand")
        .shows("32 left");
}

#[test]
fn a_c_generator_keeps_a_numeric_seed_and_else_takes_the_clock() {
    open("")
        .press("m8")
        .shows("seed 7")
        .shows("msvc: not for real play");
    open("--seed words")
        .press("m7")
        .shows("the clock's seconds")
        .lacks("seed words");
    open("--rng glibc")
        .press("eabc\n")
        .shows("“abc” will not do")
        .shows("0 to 4294967295");
}

#[test]
fn seed_entry_takes_chinese_pastes_and_keys_that_would_be_commands() {
    open("--number 5")
        .press("e发牌q\x08\n")
        .shows("seed 发牌 · deal 1");
    open("").press("e\t４２\n").shows("seed 7 · deal 42");
    let mut rig = open("");
    rig.press("e").send(Event::Paste("q \x1b[2J\r".to_owned()));
    rig.press("\n");
    assert_eq!(rig.app.setup().seed().as_str(), "q \x1b[2J");
    assert!(!rig.text().contains('\x1b') && !rig.closing_words().contains('\x1b'));
}

#[test]
fn a_refused_entry_keeps_what_was_typed() {
    open("")
        .press("emine\t0\n")
        .shows("“0” will not do")
        .shows("mine")
        .press("\x089\n")
        .shows("seed mine · deal 9");
    open("").press("e  \n").shows("cannot be blank");
}

#[test]
fn esc_closes_and_never_quits_and_ctrl_c_always_does() {
    for keys in ["", "?", "g", "m", "e", "i"] {
        let mut rig = open("");
        let before = rig.text();
        assert_eq!(
            rig.press(keys).send(Event::Key(KeyCode::Esc.into())),
            Flow::Continue
        );
        assert_eq!(rig.text(), before);
        assert_eq!(
            rig.press(keys).send(Event::Key(
                KeyEvent::new(KeyCode::Char('c')).modifiers(KeyModifiers::CTRL)
            )),
            Flow::Quit
        );
    }
}

#[test]
fn the_help_has_five_basic_keys_first_and_scrolls_in_a_small_window() {
    let text = open("").press("?").lacks("▼").text();
    let rows = text
        .lines()
        .skip_while(|row| !row.contains("Start here"))
        .skip(1);
    let first_key = |row: &str| {
        row.split('│')
            .nth(1)
            .unwrap()
            .chars()
            .take(6)
            .collect::<String>()
    };
    let keys: Vec<String> = rows.take(6).map(first_key).collect();
    assert_eq!(
        keys,
        [" Space", " ← →  ", " r R  ", " s    ", " q    ", "      "]
    );
    assert_eq!(text.matches(" / ").count(), 1, "only as the key that it is");
    open("").press("??").lacks("Start here");
    open("").press("?n").lacks("Start here").shows("51 left");
    open_at("", 50, 16)
        .press("?")
        .lacks("this help")
        .press(&"↓".repeat(30))
        .shows("? Esc this help");
}

#[test]
fn the_footer_can_be_clicked_and_the_wheel_steps() {
    let mut rig = open("");
    rig.click("→")
        .press("")
        .shows("51 left")
        .click("reshuffle")
        .shows("deal 2")
        .click("Enter")
        .press("")
        .shows("0 left");
    rig.mouse(MouseEventKind::Scroll(ScrollDirection::Up), (9, 9).into());
    rig.press("")
        .shows("1 left")
        .click("help")
        .shows("Keys")
        .click("Table")
        .lacks("Keys");
}

#[test]
fn the_landlords_keys_are_offered_only_for_the_players_that_there_are() {
    open("").press("?").lacks("bottom");
    open("--game doudizhu")
        .press("?")
        .shows("1 2 3 who takes the bottom");
}

#[test]
fn a_text_boxs_cursor_hides_nothing_and_can_be_moved() {
    let mut rig = open("--seed demo");
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    terminal.process(&rig.press("e").frame());
    let seed = rig.places_of("demo").pop().unwrap();
    assert_eq!(terminal.screen().cursor_position(), (seed.y, seed.x + 4));
    rig.press("←←发\x08-⇤a\n").shows("seed ade-mo");
    open("--number 5").press("ex\t←\n").shows("seed x · deal 1");
    rig.press("enew\n").shows("seed new");
}

#[test]
fn the_box_for_an_index_leaves_the_indices_in_sight() {
    for (width, height) in [(50, 16), (60, 18), (80, 24), (120, 36), (200, 55)] {
        let mut rig = open_at("--cards 6", width, height);
        rig.press("i")
            .shows("Choose the next index")
            .shows("0 1 2 3 4 5");
        rig.press("9\n").shows("from 0 to 5").shows("0 1 2 3 4 5");
    }
}
