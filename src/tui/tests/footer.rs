use super::{open, open_at};
use crate::i18n::Language;
use crate::rig::Rig;
use crate::text::Text;

fn footer(rig: &Rig) -> String {
    rig.text().lines().last().unwrap().trim().to_owned()
}

#[test]
fn deal_step_reshuffle_sort_and_the_other_screens_are_always_shown() {
    for &language in Language::ALL {
        for width in 50..=130 {
            let mut rig = open_at(&format!("--lang {}", language.tag()), width, 24);
            for keys in ["", "n", " ", "\n"] {
                let footer = footer(rig.type_keys(keys).wait(0.5));
                for wanted in [
                    Text::KeySpace,
                    Text::HintReshuffle,
                    Text::HintSort,
                    Text::HintMore,
                ] {
                    assert!(footer.contains(language.text(wanted)), "{width}: {footer}");
                }
                assert!(footer.contains(['←', '→']), "{width}: {footer}");
            }
        }
    }
}

#[test]
fn it_offers_the_screens_own_keys_and_fades_those_with_nowhere_to_go() {
    let mut rig = open("");
    assert_eq!(
        footer(&rig),
        "Space deal   ←→ step  Enter end  r reshuffle  s sort  Tab more  ? help  q quit"
    );
    let idle = rig.palette().idle.fg;
    assert!(rig.style_of("←").fg == idle && rig.style_of("Enter").fg != idle);
    assert!(rig.press("\n").style_of("←").fg != idle && rig.style_of("Enter").fg == idle);
    assert_eq!(
        footer(rig.press("\t\td")),
        "d deck size  g game  m method  h riffle  e seed  Tab more  ? help  q quit"
    );
    assert_eq!(footer(open("").press("i")), "Enter confirm  Esc close");
    assert_eq!(footer(open_at("", 120, 36).press("?")), "Esc close");
}

#[test]
fn no_key_leaves_its_place_as_the_table_plays() {
    for &language in Language::ALL {
        for width in (50..=200).step_by(5) {
            let mut rig = open_at(&format!("--lang {}", language.tag()), width, 36);
            let places = |rig: &Rig| {
                let footer = footer(rig);
                let column = |key| {
                    footer
                        .find(key)
                        .map(|start| crate::text::width(&footer[..start]))
                };
                ["←", " r ", " s ", "Tab", "? ", " q "].map(column)
            };
            let at_start = places(&rig);
            for keys in [" ", " ", "c", "v", "v\n"] {
                assert_eq!(
                    places(rig.type_keys(keys).wait(0.7)),
                    at_start,
                    "{}",
                    rig.text()
                );
            }
        }
    }
}

#[test]
fn space_goes_on_to_the_next_deal() {
    let mut rig = open("");
    assert!(rig.press("\n").type_keys(" ").shows("deal 2").is_moving());
    rig.press("").shows("deal 2").shows("dealt once");
    rig.press("\t\n").type_keys(" ").shows("deal 3");
}

#[test]
fn c_hides_the_code_and_shows_it() {
    let mut rig = open_at("", 200, 55);
    rig.shows("c code")
        .shows("while n")
        .press("c")
        .lacks("while n");
    rig.press("\n").lacks("while n").press("c").shows("while n");
}
