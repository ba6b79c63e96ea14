use insta::assert_snapshot;

use super::{open, open_at};
use crate::game::Game;

#[test]
fn the_opening_screen() {
    assert_snapshot!(open("").text());
}

#[test]
fn every_game_mid_flight_and_finished() {
    for name in Game::all_built_in().iter().map(Game::name) {
        for (width, height) in [(80, 24), (160, 45)] {
            let mut rig = open_at(&format!("--game {name}"), width, height);
            let flying = rig
                .press(&"n".repeat(13))
                .press("]]]")
                .type_keys("]")
                .wait(0.17)
                .text();
            let finished = rig.press("\n").text();
            assert_snapshot!(
                format!("{name}-{width}x{height}"),
                format!("{flying}\n{finished}")
            );
        }
    }
}

#[test]
fn chinese_ascii_and_a_small_window() {
    assert_snapshot!(
        "simplified",
        open("--game doudizhu --lang zh-Hans").press("\n2").text()
    );
    assert_snapshot!(
        "traditional",
        open("--game bridge --lang zh-Hant").press("nnnnn?").text()
    );
    assert_snapshot!("ascii", open("--ascii").press("nnnnn]").text());
    assert_snapshot!("small", open_at("", 50, 16).press(&"n".repeat(30)).text());
}
