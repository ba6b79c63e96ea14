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
fn it_offers_only_keys_that_work_now() {
    let mut rig = open("");
    assert_eq!(
        footer(&rig),
        "Space deal  → step  Enter finish  r reshuffle  s sort  Tab more  ? help  q quit"
    );
    assert_eq!(
        footer(rig.press("\n")),
        "Space next deal  ← step back  r reshuffle  s sort  Tab more  ? help  q quit"
    );
    assert_eq!(
        footer(rig.press("\t\td")),
        "d deck size  g game  m method  h riffle  e seed  Tab more  ? help  q quit"
    );
    assert_eq!(
        footer(rig.press("\t")),
        "Space run  → step  Enter finish  a alloc  w workload  Tab more  ? help  q quit"
    );
    assert!(!footer(rig.press("\n")).contains("Space"));
    assert_eq!(footer(open("").press("i")), "Enter confirm  Esc close");
    assert_eq!(footer(open_at("", 120, 36).press("?")), "Esc close");
}

#[test]
fn space_goes_on_to_the_next_deal() {
    let mut rig = open("");
    assert!(rig.press("\n").type_keys(" ").shows("deal 2").is_moving());
    rig.press("").shows("deal 2").shows("dealt once");
    rig.press("\t\n").type_keys(" ").shows("deal 3");
}

#[test]
fn it_says_whether_c_shows_the_code_or_hides_it() {
    let mut rig = open_at("", 200, 55);
    rig.shows("c hide code")
        .press("c")
        .lacks("while n")
        .shows("c show code");
    rig.press("\n").lacks("while n").press("c").shows("while n");
}
