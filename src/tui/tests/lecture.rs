use crate::i18n::Language;
use crate::rig::Rig;
use crate::tui::lecture::Slide;

/// What the class must see on each slide, once it has come to rest.
const SEEN: [&[&str]; 7] = [
    &[
        "retry 52 left",
        "214 picks, 162 wasted",
        "214 picks, 162 wasted",
        "retry took 214 picks",
        "236.0 expected",
    ],
    &[
        "n = 6",
        "Picked index 1 of 0..5",
        "Q♠ moves to index 5",
        "The live range shrinks to 0..4",
        "Q♠ goes to Player 1",
        "All 6 cards dealt once",
        "swap(pool[i], pool[n - 1])",
        "6 left",
    ],
    &[
        "i = pick(0, n - 2)",
        "off-by-one · biased",
        "Fail: bias found in 200000 deals",
        "swap-to-end right",
        "while k < n:",
        "Right: i = pick(k, n - 1)",
        "naive-swap · Fail",
        "fair share: 4.5",
    ],
    &[
        "int i = rand() % n;",
        "rand() gave 41",
        "msvc: not for real play",
        "7♦",
    ],
    &[
        "16 free",
        "15 free",
        "The live range grows to 0..0",
        "8 free, but no run of 6",
        "0 with pages, 1 with contiguous blocks",
    ],
    &[
        "4 of 52 help",
        "67.1%",
        "5 of 35 help, on the turn",
        "help, on the river",
    ],
    &["deal(pool[n])", "card-table audit"],
];

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

fn has_large_headline(rig: &Rig) -> bool {
    rig.text().lines().take(6).any(|line| line.contains('▄'))
}

#[test]
fn one_key_walks_every_chapter() {
    for (width, height) in [(80, 24), (120, 36)] {
        let mut rig = Rig::open("lecture", width, height);
        for (chapter, seen) in (1..).zip(SEEN) {
            for (place, phrase) in (1..).zip(seen) {
                rig.press("")
                    .shows(phrase)
                    .shows(&format!("{place}/{}", seen.len()));
                assert_eq!(rig.app.slide.map(Slide::chapter_number), Some(chapter));
                rig.type_keys(" ");
            }
        }
        assert_eq!(rig.app.slide, Slide::all().pop());
    }
}

#[test]
fn every_slides_words_are_whole_in_every_language() {
    for &language in Language::ALL {
        for (width, height) in [(60, 18), (80, 24), (100, 30), (100, 32)] {
            let mut rig = Rig::open(&format!("lecture --lang {}", language.tag()), width, height);
            for slide in Slide::all() {
                let screen = rig.press("").text();
                let shows = |text| squeezed(&screen).contains(&squeezed(language.text(text)));
                assert!(shows(slide.caption()), "{screen}");
                assert!(height != 24 || shows(slide.headline()), "{screen}");
                assert!(height < 30 || has_large_headline(&rig), "{screen}");
                rig.type_keys("⇟");
            }
        }
    }
}

#[test]
fn a_slide_shows_only_its_subject() {
    for (width, height) in [(80, 24), (120, 30), (160, 45)] {
        let mut rig = Rig::open("lecture", width, height);
        for _ in Slide::all() {
            for ornament in ["Fairness", "seed 7", "speed:", " 0/1", " 0/6", "Tests"] {
                rig.press("").lacks(ornament);
            }
            rig.type_keys(" ");
        }
    }
}

#[test]
fn the_proof_ends_with_an_order_in_sight() {
    let mut rig = Rig::open("lecture 2", 120, 30);
    rig.press("     ").shows("its own order");
    let order = rig.app.table.table().received()[0].clone();
    let column = |&card| rig.places_of(&rig.palette().card_name(card))[0].x;
    assert!(order.len() == 6 && order.iter().map(column).is_sorted());
}

#[test]
fn going_back_shows_each_slide_as_it_was_whatever_was_pressed() {
    let mut rig = Rig::open("lecture", 80, 24);
    let mut screens = Vec::new();
    for _ in Slide::all() {
        screens.push(rig.press("").text());
        rig.type_keys("→");
    }
    for screen in screens.iter().rev().skip(1) {
        assert_eq!(&rig.type_keys("nrdc\t").press("←").text(), screen);
    }
}

#[test]
fn a_chapter_is_reached_by_number_name_or_key() {
    for arguments in ["lecture 3", "lecture BIAS", "lecture ３"] {
        Rig::open(arguments, 100, 24).shows("3. One wrong character · 1/8");
    }
    Rig::open("lecture", 100, 24)
        .press("NNN ")
        .shows("4. Your own")
        .press("P")
        .shows("1/4")
        .press("P")
        .shows("3. One");
}

#[test]
fn the_class_can_choose_an_index_and_the_help_names_the_keys_that_are_left() {
    let mut rig = Rig::open("lecture swap", 80, 24);
    rig.press("       ")
        .shows("Your turn")
        .press("i2\n")
        .shows("K♠ goes to Player 1");
    rig.press("?")
        .shows("Space the next slide")
        .shows("p n a step back");
}
