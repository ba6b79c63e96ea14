//! Chinese throughout, and material to hand out.

use assert_cmd::Command;

use crate::run::{PROGRAM, out, run, run_on};

#[test]
fn help_and_errors_follow_the_language() {
    run("deal --help --lang zh-Hans").says(0, &["用法", "种子"]);
    run("--lang=zh-Hant --help").says(0, &["用法", "種子"]);
    run("deal --cards 99 --lang zh-Hans").is_refused(&["99", "张牌"]);
    run("deal --count x --lang zh-Hans").is_refused(&["“x”", "整数"]);
    run("deal --sed 7 --lang zh-Hant").is_refused(&["--seed", "是不是"]);
    run("check nowhere --lang zh-Hans").is_refused(&["nowhere", "不存在"]);
}

#[test]
fn games_and_methods_take_their_chinese_names() {
    let deal = |names| out(&format!("deal --seed 7 --format json {names}"));
    assert_eq!(
        deal("--game 斗地主 --method 换到开头"),
        deal("--game doudizhu --method swap-to-front")
    );
    assert_eq!(deal("--game 摜蛋"), deal("--game guandan"));
}

#[test]
fn the_environment_sets_a_language_that_the_option_overrules() {
    let printed = |options: &[&str]| {
        let mut command = Command::new(PROGRAM);
        command
            .env("LC_ALL", "C.UTF-8")
            .env("CARD_TABLE_LANG", "zh-Hans")
            .args(["deal", "--seed", "7"]);
        String::from_utf8(command.args(options).output().unwrap().stdout).unwrap()
    };
    assert!(printed(&[]).contains("玩家") && printed(&["--lang", "en"]).contains("Player"));
}

#[test]
fn a_worksheet_has_the_picks_and_its_key_the_rest() {
    let trace = "trace --seed 10 --cards 4 --pool";
    assert!(out(&format!("{trace} --format json")).starts_with(r#"{"step":1,"range":4,"index":2,"card":"3S","hand":"Player 1","pool":["AS","2S","4S","3S"]}"#));
    assert!(
        out(&format!("{trace} --format markdown"))
            .contains("| 1 | 0..3 | 2 | 3♠ | 4♠ at 3 | Player 1 | A♠ 2♠ 4♠ (3♠) |")
    );
    let worksheet = out(&format!("{trace} --exercise"));
    assert_eq!(worksheet.matches("3♠").count(), 1, "{worksheet}");
}

#[test]
fn a_users_text_stays_text_in_markdown_and_svg() {
    let game = "format = 1\nname = '<g>'\nhands = [{ name = \"a|b\\n<i>\", cards = 2 }]\n[deck]";
    let markdown = run_on(game, "trace --game - --seed '|*' --format markdown").ok();
    assert!(
        markdown.contains(r"| a\|b\\n&lt;i&gt; |") && markdown.contains(r"seed \|\*"),
        "{markdown}"
    );
    for command in ["deal", "trace"] {
        let svg = run_on(game, &format!("{command} --game - --seed 7 --format svg")).ok();
        assert!(svg.contains("&lt;i&gt;") && !svg.contains("<i>") && !svg.contains('♠'));
    }
    run("deal --count 17 --format svg").is_refused(&["16"]);
    run("trace --game guandan --format svg").is_refused(&["--cards"]);
}

#[test]
fn chinese_help_lists_the_arguments_in_their_order() {
    let help = out("verify --help --lang zh-Hant");
    assert!(help.rfind("  <SEAL>").unwrap() < help.rfind("  <FILE>").unwrap());
}

#[test]
fn chinese_help_has_none_of_claps_english() {
    let commands = [
        "", "deal", "odds", "show", "audit", "trace", "seal", "verify", "memory",
    ];
    for command in commands {
        let help = out(&format!("{command} --help --lang zh-Hans"));
        for english in [
            "Usage",
            "Options",
            "Arguments",
            "Commands",
            "Print",
            "default",
            "possible",
        ] {
            assert!(!help.contains(english), "{english} in {help}");
        }
    }
}
