use super::open;

#[test]
fn the_map_fills_by_itself_and_a_method_can_be_switched() {
    let mut rig = open("--theme mono");
    assert!(
        rig.type_keys("\t\t")
            .wait(2.1)
            .shows("no bias found in 320 deals")
            .is_moving()
    );
    rig.type_keys("m4")
        .wait(9.3)
        .shows("bias found in 20000 deals")
        .shows("✗ card by position");
    insta::assert_snapshot!(rig.text());
}

#[test]
fn it_steps_back_as_it_stepped_on() {
    let mut rig = open("--theme mono");
    let before = rig.press("\t\t⇤→→").shows("110 deals").text();
    assert_eq!(rig.press("→→←←").text(), before);
}

#[test]
fn it_asks_for_no_work_while_paused_or_hidden() {
    let mut rig = open("");
    assert!(rig.type_keys("\t\t").app.job().is_some());
    assert!(rig.wait(1.0).press(" ").app.job().is_none() && !rig.is_moving());
    assert!(rig.type_keys("→\t").app.job().is_none() && !rig.is_moving());
}

#[test]
fn a_tiny_deck_shows_exact_counts_as_bars() {
    let mut rig = open("--method naive-swap");
    insta::assert_snapshot!(
        rig.type_keys("\t\td")
            .shows("27 paths over 6 orders, from 4 to 5 each")
            .text()
    );
    rig.type_keys("d")
        .shows("256 paths over 24 orders")
        .type_keys("m1")
        .shows("24 paths evenly");
    rig.type_keys("m3")
        .wait(1.0)
        .shows("paths never end")
        .type_keys("d")
        .wait(1.0)
        .shows("K♣");
}
