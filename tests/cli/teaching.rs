use serde_json::Value;

use crate::run::{out, run};

fn objects(arguments: &str) -> Vec<Value> {
    out(arguments)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn a_trace_has_a_line_a_pick_in_each_format() {
    let json = out("trace --seed 7 --format json");
    assert!(json.starts_with(
        "{\"step\":1,\"range\":52,\"index\":47,\"card\":\"9C\",\"hand\":\"Player 1\"}\n"
    ));
    assert_eq!(json.lines().count(), 52);
    assert!(
        out("trace --seed 7 --format csv")
            .starts_with("step,range,index,card,hand\n1,52,47,9C,Player 1\n")
    );
    let handouts = ["retry", "off-by-one --lang zh-Hans", "naive-swap --ascii"];
    insta::assert_snapshot!(
        handouts
            .map(|rest| out(&format!("trace --seed 7 --cards 4 --method {rest}")))
            .concat()
    );
}

#[test]
fn a_trace_deals_the_same_cards_as_deal_does() {
    for method in [
        "swap-to-end",
        "swap-to-front",
        "retry",
        "naive-swap",
        "off-by-one",
    ] {
        let arguments = format!("--seed 7 --method {method} --pattern block --sort dealt");
        let steps = objects(&format!("trace --format json {arguments}"));
        assert!(
            steps
                .iter()
                .all(|step| step["card"].is_null() == step["hand"].is_null())
        );
        let cards: Vec<&str> = steps
            .iter()
            .filter_map(|step| step["card"].as_str())
            .collect();
        assert_eq!(
            cards.join(" ") + "\n",
            out(&format!("deal --format line {arguments}")).replace("| ", "")
        );
    }
}

#[test]
fn scattered_memory_fails_blocks_but_not_pages() {
    let requests = "alloc:A:4 alloc:B:4 alloc:C:4 alloc:D:4 free:A free:C alloc:E:6";
    let answers = objects(&format!(
        "memory --seed 7 --frames 16 --format json {requests} free:E"
    ));
    assert_eq!(
        answers[1]["contiguous"].to_string(),
        r#"{"frames":[4,5,6,7],"ok":true}"#
    );
    assert_eq!(
        answers[6]["contiguous"].to_string(),
        r#"{"frames":[],"ok":false}"#
    );
    assert_eq!(
        answers[6]["paged"].to_string(),
        r#"{"frames":[12,14,8,3,2,6],"ok":true}"#
    );
    assert_eq!(answers[7]["paged"], answers[6]["paged"]);
    run(&format!("memory {requests}")).says(
        0,
        &[". . . . B B B B . . . . D D D D  8 free, largest run 4"],
    );
    run("memory alloc:A:17").says(0, &["needs 17, and only 16 free"]);
}

#[test]
fn a_bad_request_is_refused_before_anything_is_printed() {
    run("memory alloc:A:1 free:B").is_refused(&["free:B", "no process 'B'"]);
    run("memory alloc:A:1 alloc:A:2").is_refused(&["alloc:A:2", "in use"]);
    run("memory alloc:A:0").is_refused(&["alloc:A:0", "at least 1"]);
    for malformed in [
        "alloc:A",
        "alloc::2",
        "free",
        "take:A:1",
        "alloc:A:-1",
        "free:A:1",
    ] {
        run(&format!("memory {malformed}")).is_refused(&[malformed, "alloc:NAME:PAGES"]);
    }
    run("memory --frames 0 free:A").is_refused(&["'0'", "1 to 65536"]);
}

#[test]
fn without_a_terminal_the_lecture_prints_its_words() {
    let outline = out("lecture memory");
    assert!(
        outline.starts_with("5. Memory is dealt too\n   Frames are cards\n"),
        "{outline}"
    );
    assert!(out("lecture").ends_with(&outline));
    run("lecture 8").is_refused(&["'8'", "1 to 7", "retry, swap, bias, c, memory, odds, recap"]);
    assert!(
        out("lecture --help").contains("1 to 7, or retry, swap, bias, c, memory, odds or recap")
    );
}
