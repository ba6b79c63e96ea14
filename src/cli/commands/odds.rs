//! `card-table odds`

use serde::Serialize;
use serde_json::{Value, json};

use super::ReportFormat;
use crate::cli::args::{PlanArgs, deal_count, examples, help, number_in, tell_warnings};
use crate::cli::io::{ExitStatus, Failure, WatchedSearch, console, refuse};
use crate::condition::{Script, ScriptOrigin, Statistic, example_call};
use crate::dealing::DealRange;
use crate::render::{DisplayOptions, odds_text};
use crate::run::{Estimate, Measurement, Plan, read_into};
use crate::terminal::Interrupt;
use crate::text::Text;

const DEFAULT_COUNT: u64 = 1_000_000;
const EXAMPLES: &[&str] = &[
    "card-table odds --game doudizhu --where 'bombs(p1 + bottom) > 0'",
    "card-table odds --game bridge 'hcp(north)'",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct OddsArgs {
    #[arg(value_name = "EXPR", help = help(Text::OptionFigure))]
    figure: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_count(), help = help(Text::OptionOddsCount))]
    count: Option<u64>,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = help(Text::OptionOddsFormat))]
    format: ReportFormat,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number_in(1, u16::MAX), help = help(Text::OptionThreads))]
    threads: Option<u16>,
    #[command(flatten)]
    plan: PlanArgs,
}

#[derive(Serialize)]
struct JsonOdds {
    tried: u64,
    kept: u64,
    results: Vec<Value>,
    /// Only for a search that stopped at a hit, whose odds are not `kept / tried`.
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<Value>,
}

pub fn run(args: &OddsArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let filter = args.plan.filter.read()?;
    let mut plan = Plan::new(&args.plan.dealing.request(filter)?)?;
    if plan.script.is_none() && args.figure.is_none() {
        return Err(refuse!(
            NoQuestion,
            example = example_call(plan.setup.game())
        ));
    }
    let empty = || Script::empty(plan.setup.game());
    let mut script = plan.script.take().unwrap_or_else(empty);
    if let Some(figure) = &args.figure {
        read_into(&mut script, figure, ScriptOrigin::Figure, "EXPR")?;
    }
    // Here `--count` is of the deals to try. Only a script's `produce` limits those that are kept.
    let stated = args.count.or(script.generate).or(args.plan.tries);
    let asked = stated.unwrap_or(DEFAULT_COUNT);
    plan.tries = asked.min(args.plan.tries.unwrap_or(asked));
    let most_kept = script.produce.filter(|_| args.count.is_none());
    plan.count = most_kept.unwrap_or(u64::MAX);
    DealRange::new(plan.first, plan.tries)?;
    args.plan.dealing.announce(&plan.setup, display);
    tell_warnings(&script.warnings_for(&plan.setup), display);
    let search = WatchedSearch {
        plan: &plan,
        script: &script,
        threads: args.threads,
        interrupt: Interrupt::catch()?,
        display,
    };
    let summary = search.run(|_, _| Ok(()))?;
    // Odds that leave out the deals with no value would mislead.
    if let Some(fault) = summary.fault {
        return Err(fault.into());
    }
    match args.format {
        ReportFormat::Text => {
            console::print(display, &odds_text(&summary, &script, display.language))?
        }
        ReportFormat::Json => console::print_json(&JsonOdds {
            tried: summary.tried,
            kept: summary.kept,
            results: summary.measurements.all.iter().map(json_result).collect(),
            estimate: (summary.has_enough && script.has_condition()).then(|| {
                let Estimate { share, interval } = summary.estimate();
                json!({ "share": share, "interval": interval })
            }),
        })?,
    }
    search.check_end(&summary)?;
    let is_cut_short = args.count.is_some_and(|count| summary.tried < count);
    Ok(if is_cut_short {
        ExitStatus::CouldNot
    } else {
        ExitStatus::Done
    })
}

fn json_result(measurement: &Measurement) -> Value {
    let Statistic { label, axes } = &measurement.statistic;
    let value = |axis: usize, value: i64| match &axes[axis].1 {
        Some(range) if value < *range.start() => json!("low"),
        Some(range) if value > *range.end() => json!("high"),
        _ => json!(value),
    };
    let row = |(&[first, second], &count): (&[i64; 2], &u64)| match axes.len() {
        1 => json!({ "value": value(0, first), "count": count }),
        _ => json!({ "values": [value(0, first), value(1, second)], "count": count }),
    };
    let counts = measurement.counts.as_ref();
    let histogram: Option<Value> = counts.map(|counts| counts.iter().map(row).collect());
    json!({
        "label": label,
        "mean": measurement.mean(),
        "interval": measurement.interval(),
        "histogram": histogram,
    })
}
