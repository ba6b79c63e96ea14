use super::open;

#[test]
fn the_race_counts_picks_beside_the_expected_curve() {
    let mut rig = open("");
    rig.click("Race")
        .shows("expected: 236.0")
        .shows("picks 0 wasted 0 comparisons 0");
    rig.press(" ")
        .shows("picks 214 wasted 162")
        .shows("picks 52 wasted 0 comparisons 0");
    insta::assert_snapshot!(rig.text());
}

#[test]
fn the_race_steps_back_as_it_stepped_on() {
    let mut rig = open("--cards 6");
    rig.press("\t");
    let mut frames = Vec::new();
    while !rig.words().contains("retry took") {
        frames.push(rig.text());
        rig.press("→");
    }
    assert!(frames.len() > 6);
    for frame in frames.iter().rev() {
        assert_eq!(&rig.press("←").text(), frame);
    }
}

#[test]
fn a_screen_out_of_sight_stands_still() {
    let mut rig = open("");
    let before = rig.type_keys(" ").wait(1.0).app.table.table().dealt();
    assert!(!rig.type_keys("\t").is_moving());
    assert_eq!(rig.press("").app.table.table().dealt(), before);
}
