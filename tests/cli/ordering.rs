//! Given cards, conditions, scripts and odds.

use serde_json::Value;

use crate::run::{Ran, out, run, run_on};

const SCRIPT: &str = "\
# North opens 1NT.
produce 3
dealer west  vulnerable ns
predeal south SAK, H2
flat = shape(north, any 4333 + any 4432 + any 5332 - 5xxx) /* no five spades */
condition flat and hcp(north) >= 15 // strong
action printall, average \"points\" hcp(north), frequency (spades(north), 2, 3)
";

fn odds(arguments: &str) -> Value {
    serde_json::from_str(&run(&format!("odds --seed 7 --format json {arguments}")).ok()).unwrap()
}

fn json_lines(run: Ran) -> Vec<Value> {
    run.ok()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn given_cards_and_conditions_deal_the_pinned_cards() {
    let pinned = [
        (
            "--give '1=AS KS'",
            "AS 6S KS 3H 9H 4D 6D TD QD KD 8C QC KC | 2S 3S 9S JS",
        ),
        (
            "--give '2=KC AS' --sort dealt",
            "8C AD JC JD 7C 5D QD 6S 3D 9D QC 8H 2H | AS KC JS 2S",
        ),
        (
            "--game bridge --number 5 --give South=AQ542.KJ87.32.AK --give W=QD",
            "TS 6S QH 9H 4H AD TD 8D",
        ),
        (
            "--game doudizhu --give '1=BJ RJ' --give Bottom=2S --pattern block --method swap-to-front",
            "RJ BJ AH AD KC KS QD JH",
        ),
        (
            "--game guandan --give '3=RJ 2H 2H' --sort dealt",
            "6S 6D JH JC TS 5D TS 4H AS KH",
        ),
        (
            "--game bridge --where 'hcp(south) >= 20'",
            "7S 3S TH 7H 6H TD 6D 5D 4D 3D",
        ),
        (
            "--game holdem --give '1=AS KS' --where 'count(p1 + board, spades) >= 5'",
            "AS KS | TC 8H | 7H 3S",
        ),
    ];
    for (arguments, start) in pinned {
        let line = run(&format!("deal --seed 7 --format line {arguments}")).ok();
        assert!(line.starts_with(start), "{arguments}: {line}");
    }
}

#[test]
fn cards_that_cannot_be_given_are_named() {
    run("deal --give 1=AS --give 2=AS").is_refused(&["AS", "too often"]);
    run("deal --game holdem --give '1=AS KS QS'").is_refused(&["Player 1", "3 cards"]);
    run("deal --give 9=AS").is_refused(&["'9'", "1 to 4"]);
    run("deal --give 1=ZZ").is_refused(&["'ZZ'"]);
}

#[test]
fn kept_deals_are_the_same_on_any_threads_and_can_be_dealt_again() {
    let wish = "deal --game bridge --seed 7 --number 50 --where 'hcp(south) > 22' --count 200 --format json";
    let kept = json_lines(run(&format!("{wish} --threads 1")));
    assert_eq!(kept, json_lines(run(&format!("{wish} --threads 3"))));
    assert_eq!(kept[199]["board"], 200);
    let again = json_lines(run(&format!(
        "deal --game bridge --seed 7 --format json --number {}",
        kept[199]["number"]
    )));
    assert_eq!(again[0]["hands"], kept[199]["hands"]);
}

#[test]
fn converted_json_keeps_its_board_and_given_cards() {
    let json = run("deal --game bridge --seed 7 --give 'S=AS KS' --where 'hcp(north) > 18' --count 3 --format json").ok();
    assert!(json.contains(r#""give":"3=AS KS""#));
    assert_eq!(run_on(json.as_str(), "show - --format json").ok(), json);
}

#[test]
fn a_script_sets_the_count_the_seats_and_the_cards() {
    let dealt = run_on(SCRIPT, "deal --seed 7 --script - --format pbn");
    assert!(dealt.err.contains("points: mean 1"));
    let pbn = dealt.ok();
    assert_eq!(
        pbn.matches("[Dealer \"W\"]\r\n[Vulnerable \"NS\"]").count(),
        3
    );
    assert_eq!(
        run_on(SCRIPT, "deal --seed 7 --script - --format line --count 5")
            .ok()
            .lines()
            .count(),
        5
    );
}

#[test]
fn show_keeps_the_deals_that_a_search_would() {
    let wish = "--game doudizhu --where 'bombs(p1 + bottom) > bombs(p1)' --format line";
    let all = run("deal --game doudizhu --seed 7 --landlord 1 --count 300 --format line").ok();
    let searched = run(&format!(
        "deal --seed 7 --landlord 1 --count 300 --tries 300 {wish}"
    ));
    assert_eq!(searched.status, 2);
    assert!(searched.out.lines().count() > 10);
    assert_eq!(
        run_on(all.as_str(), &format!("show - {wish}")).ok(),
        searched.out
    );
}

#[test]
fn a_search_that_finds_nothing_says_what_to_try() {
    run("deal --seed 7 --where 'hascard(p1, AS) && hcp(p1) > 30' --tries 1000")
        .says(2, &["1000 deals", "--give"]);
    run_on(
        "generate 100 condition hcp(north) > 30",
        "deal --seed 7 --script -",
    )
    .says(0, &["100 deals"]);
    run_on("generate 100 condition 0", "deal --seed 7 --script -")
        .says(0, &["no deal meets", "100 deals"]);
}

#[test]
fn a_mistake_is_shown_in_its_line() {
    let told = run_on("x = 1\ncondition hpc(north) > x\n", "deal --script -").err;
    assert!(
        told.contains("line 2") && told.contains("did you mean 'hcp'"),
        "{told}"
    );
    assert!(
        told.ends_with("  condition hpc(north) > x\n            ^^^\n"),
        "{told}"
    );
}

#[test]
fn odds_agree_with_those_worked_out_exactly() {
    let exact = [
        // 4 × C(13, 4) × C(13, 3)³ of the C(52, 13) hands.
        (
            "--game bridge --where 'shape(north, any 4333)'",
            4.0 * 715.0 * 286_f64.powi(3) / 635_013_559_600.0,
        ),
        (
            "--game doudizhu --where 'rocket(p1 + bottom)'",
            20.0 * 19.0 / (54.0 * 53.0),
        ),
        ("--game holdem --where 'sets(p1, 2)'", 3.0 / 51.0),
        (
            "--game guandan --where 'count(p1, AS) == 2'",
            27.0 * 26.0 / (108.0 * 107.0),
        ),
        (
            "--game guandan --give 1=AS --where 'count(p1, AS) == 2'",
            26.0 / 107.0,
        ),
    ];
    for (arguments, chance) in exact {
        let odds = odds(&format!("--count 200000 {arguments}"));
        let share = odds["kept"].as_f64().unwrap() / 200_000.0;
        let spread = (chance * (1.0 - chance) / 200_000.0).sqrt();
        assert!(
            (share - chance).abs() < 4.0 * spread,
            "{arguments}: {share}"
        );
    }
    let points = &odds("--game bridge --count 200000 'hcp(north)'")["results"][0];
    assert!((points["mean"].as_f64().unwrap() - 10.0).abs() < 0.04);
    assert_eq!(points["histogram"][0]["value"], 0);
}

#[test]
fn odds_of_nothing_are_an_upper_bound() {
    let answer = run("odds --seed 7 --count 3000 --where 0").ok();
    assert!(
        answer.contains("less than 0.0998%") && answer.contains("1 in 1002"),
        "{answer}"
    );
}

/// A figure's value for a North that holds ♠AKQ2 ♥KJ ♦Q ♣T98765, after these statements.
fn points_after(statements: &str, figure: &str) -> (f64, String) {
    let script =
        format!("{statements} predeal north SAKQ2, HKJ, DQ, CT98765 action average {figure}");
    let ran = run_on(script, "odds --seed 7 --script - --count 1 --format json");
    let odds: serde_json::Value = serde_json::from_str(&ran.out).expect(&ran.err);
    (odds["results"][0]["mean"].as_f64().unwrap(), ran.err)
}

#[test]
fn pointcount_sets_the_points_from_the_ace_down() {
    assert_eq!(points_after("", "hcp(north)").0, 15.0);
    assert_eq!(points_after("pointcount 6 4 2 1", "hcp(north)").0, 19.0);
    assert_eq!(
        points_after("pointcount 6 4 2 1", "hcp(north, hearts)").0,
        5.0
    );
    // The ranks that it leaves out count nothing, and the other counts stay.
    assert_eq!(points_after("pointcount 1", "hcp(north)").0, 1.0);
    assert_eq!(points_after("pointcount 1", "control(north)").0, 4.0);
    let to_the_two = "pointcount 0 0 0 0 100 0 0 0 0 0 0 0 -1";
    assert_eq!(points_after(to_the_two, "hcp(north)").0, 99.0);
    run_on(format!("{to_the_two} 5"), "deal --script -").says(2, &["13"]);
}

#[test]
fn altcount_numbers_the_counts_as_the_dealer_program_does_and_says_so() {
    for (number, count) in [(0, "hcp"), (1, "control"), (2, "tens"), (11, "c13")] {
        let (points, told) = points_after(
            &format!("altcount {number} 100 10 1"),
            &format!("{count}(north)"),
        );
        assert_eq!(points, 122.0, "{count}");
        assert!(told.contains(&format!("altcount {number}")), "{told}");
    }
    assert_eq!(points_after("altcount 2 100", "pt0(north)").0, 100.0);
    assert_eq!(points_after("altcount 2 100", "pt2(north)").0, 2.0);
    run_on("altcount 12 1", "deal --script -").says(2, &["12", "11"]);
}

#[test]
fn odds_that_stop_at_a_hit_say_so_and_a_mean_has_an_interval() {
    let odds = |produce: u32, format: &str| {
        let script = format!("produce {produce}\ncondition hcp(south) >= 20");
        run_on(
            script,
            &format!("odds --seed 7 --script - --format {format}"),
        )
        .ok()
    };
    assert!(odds(1, "text").contains("One hit gives no estimate"));
    let json: serde_json::Value = serde_json::from_str(&odds(3, "json")).unwrap();
    let tried = json["tried"].as_f64().unwrap();
    assert_eq!(json["estimate"]["share"], 2.0 / (tried - 1.0));

    // A hand's points have a standard deviation of 4.129.
    let json = out("odds --seed 7 --count 40000 --format json 'hcp(p1)'");
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let [low, high] = [0, 1].map(|end| json["results"][0]["interval"][end].as_f64().unwrap());
    assert!(
        low < 10.0
            && 10.0 < high
            && ((high - low) / (2.0 * 1.96 * 4.129 / 200.0) - 1.0).abs() < 0.02
    );
}
