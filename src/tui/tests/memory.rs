use super::{open, open_at};
use crate::rig::Rig;

fn memory() -> Rig {
    let mut rig = open("");
    rig.click("Memory");
    rig
}

#[test]
fn the_example_fails_with_blocks_and_succeeds_with_pages() {
    let mut rig = memory();
    rig.shows("alloc:A:4").shows("16 free").press(" ");
    rig.shows("alloc:E:6 ✗ failed: 8 free, but no run of 6")
        .shows("alloc:E:6 ✓ got frames");
    insta::assert_snapshot!(rig.text());
    open_at("", 50, 16)
        .press("\t\t\t\n")
        .shows("E: 12 14 8 3 2 6");
}

#[test]
fn every_phase_steps_back_as_it_stepped_on() {
    let mut rig = memory();
    let mut frames = Vec::new();
    while !rig.words().contains("Failed requests") {
        frames.push(rig.text());
        rig.press("]");
    }
    assert_eq!(frames.len(), 22 * 4 + 8 * 3);
    for frame in frames.iter().rev() {
        assert_eq!(&rig.press("[").text(), frame);
    }
}

#[test]
fn users_allocate_and_free_by_key() {
    let mut rig = memory();
    rig.press("f")
        .shows("No process holds memory")
        .press("a3\t浏览器\n")
        .shows("13 free")
        .shows("alloc:浏览器:3");
    rig.press("a14\n")
        .shows("needs 14, and only 13 free")
        .shows("1 failed")
        .shows("13 free");
    rig.press("a0\n")
        .shows("“0” will not do")
        .press("\x081\t浏览器\n")
        .shows("is in use");
    rig.press("\x1bf\n")
        .shows("16 free")
        .press("x")
        .shows("alloc:E:6");
}

#[test]
fn an_address_is_taken_apart_and_looked_up() {
    let mut rig = memory();
    rig.press("\nv0x1388\n")
        .shows("page 1, offset 904")
        .shows("14 × 4096 + 904 = 58248")
        .shows("▲14");
    rig.press("v24576\n")
        .shows("0 to 24575")
        .press("\x1bv1\tA\n")
        .shows("Choose from B, D, E");
}

#[test]
fn a_workload_counts_each_sides_failures() {
    let mut rig = memory();
    rig.press("w").shows("Failed requests");
    let script = &rig.app.memory.playhead.timeline;
    let [paged, contiguous] = crate::memory::Side::BOTH.map(|side| script.failures(side));
    assert_eq!(script.entries.len(), 100);
    assert!(paged < contiguous, "{paged} {contiguous}");
}

#[test]
fn the_pool_and_the_map_agree_on_what_is_free() {
    let mut rig = memory();
    while !rig.app.is_at_end() {
        let words = rig.press("]").words();
        let count_after = |title: &str| words.split(title).nth(1)?.split(' ').next();
        assert_eq!(
            count_after("Free frames "),
            count_after("Paged "),
            "{}",
            rig.text()
        );
    }
}
