//! `card-table odds`

use std::path::Path;

use super::odds_json::JsonOdds;
use crate::cli::args::{FileArgs, PlanArgs, deal_count, examples, help, number_in, tell_warnings};
use crate::cli::io::{ExitStatus, Failure, Output, WatchedSearch, refuse};
use crate::condition::{Script, ScriptOrigin, Statistic, example_call};
use crate::counting::Budget;
use crate::dealing::DealRange;
use crate::records::json_text;
use crate::render::odds::label_of;
use crate::render::pages::{BarChart, bar_charts, exact_footnote, sample_footnote};
use crate::render::{DisplayOptions, Encoding, exact_odds_text, odds_text};
use crate::run::{ExactOdds, Plan, read_into};
use crate::terminal::Interrupt;
use crate::text::{Explain, Message, Text, message, printable};

const DEFAULT_COUNT: u64 = 1_000_000;
const EXAMPLES: &[&str] = &[
    "card-table odds --game doudizhu --where 'bombs(p1 + bottom) > 0'",
    "card-table odds --game holdem --give 1=AsKs --exact 'poker(p1 + flop)'",
    "card-table odds --game bridge --exact 'hcp(north)' --output points.svg",
];

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
enum OddsFormat {
    Text,
    Json,
    Svg,
}

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct OddsArgs {
    #[arg(value_name = "EXPR", help = help(Text::OptionFigure))]
    figure: Option<String>,
    #[arg(long, conflicts_with_all = ["count", "tries"], help = help(Text::OptionOddsExact))]
    exact: bool,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_count(), help = help(Text::OptionOddsCount))]
    count: Option<u64>,
    #[arg(long, value_enum, ignore_case = true, help = help(Text::OptionFormat))]
    format: Option<OddsFormat>,
    #[command(flatten)]
    to: FileArgs,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number_in(1, u16::MAX), help = help(Text::OptionThreads))]
    threads: Option<u16>,
    #[command(flatten)]
    plan: PlanArgs,
}

impl OddsArgs {
    /// The format that `--format` or the file's name asks for.
    fn named_format(&self) -> Option<OddsFormat> {
        let of_file =
            |path: &Path| clap::ValueEnum::from_str(path.extension()?.to_str()?, true).ok();
        self.format.or(self.to.file().and_then(of_file))
    }

    fn format(&self) -> OddsFormat {
        self.named_format().unwrap_or(OddsFormat::Text)
    }

    /// Which deals a chart is of, since a slide is shown without its command.
    fn footnotes(&self, of_odds: Option<Message>) -> Vec<Message> {
        let gifts = self.plan.dealing.give.iter();
        let given = gifts.map(|gift| message!(ChartGiven, gift = printable(gift)));
        let condition = self.plan.filter.condition.iter();
        let condition = condition.map(|text| message!(ChartWhere, text = printable(text)));
        given.chain(condition).chain(of_odds).collect()
    }

    fn open(&self, display: DisplayOptions) -> Result<Output, Failure> {
        let output = self.to.open(match self.format() {
            OddsFormat::Text => display.encoding,
            OddsFormat::Json | OddsFormat::Svg => Encoding::Utf8,
        })?;
        if self.named_format().is_none() {
            self.to.warn_of_extension(message!(OddsExtensions), display);
        }
        Ok(output)
    }
}

pub fn run(args: &OddsArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let filter = args.plan.filter.read()?;
    let mut plan = Plan::new(&args.plan.dealing.request(filter)?)?;
    let example = example_call(plan.setup.game());
    if plan.script.is_none() && args.figure.is_none() {
        return Err(refuse!(NoQuestion, example));
    }
    let empty = || Script::empty(plan.setup.game());
    let mut script = plan.script.take().unwrap_or_else(empty);
    if let Some(figure) = &args.figure {
        read_into(&mut script, figure, ScriptOrigin::Figure, "EXPR")?;
    }
    if args.format() == OddsFormat::Svg && !script.statistics.iter().any(Statistic::has_histogram) {
        return Err(refuse!(ChartNeedsFigure, example));
    }
    if args.exact {
        count(args, &plan, &script, display)
    } else {
        sample(args, plan, &script, display)
    }
}

fn count(
    args: &OddsArgs,
    plan: &Plan,
    script: &Script,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let mut output = args.open(display)?;
    args.plan.dealing.warn_of_gifts(plan, display);
    tell_warnings(&script.warnings_for(&plan.setup), display);
    let exact = ExactOdds::count(&plan.setup, script, Budget::FULL)?;
    for (counted, statistic) in exact.measurements.iter().zip(&script.statistics) {
        if let Err(error) = counted {
            let name = label_of(statistic);
            return Err(refuse!(ErrorIn, name, error = error.message()));
        }
    }
    let text = match args.format() {
        OddsFormat::Text => display.glyphs(&exact_odds_text(&exact, script, display.language)),
        OddsFormat::Json => json_text(&JsonOdds::exact(&exact, script)) + "\n",
        OddsFormat::Svg if exact.share.is_zero() => return Err(refuse!(NoDealCan)),
        OddsFormat::Svg => {
            let charts = exact.counted().map(BarChart::exact).collect();
            let footnote = script.has_condition().then(|| exact_footnote(&exact.share));
            bar_charts(charts, &args.footnotes(footnote), display.language)?
        }
    };
    output.write(text.as_bytes())?;
    output.finish()?;
    Ok(ExitStatus::Done)
}

fn sample(
    args: &OddsArgs,
    mut plan: Plan,
    script: &Script,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    // Here `--count` is of the deals to try. Only a script's `produce` limits those that are kept.
    let stated = args.count.or(script.generate).or(args.plan.tries);
    let asked = stated.unwrap_or(DEFAULT_COUNT);
    plan.tries = asked.min(args.plan.tries.unwrap_or(asked));
    let most_kept = script.produce.filter(|_| args.count.is_none());
    plan.count = most_kept.unwrap_or(u64::MAX);
    DealRange::new(plan.first, plan.tries)?;
    let mut output = args.open(display)?;
    args.plan.dealing.announce(&plan, display);
    tell_warnings(&script.warnings_for(&plan.setup), display);
    let search = WatchedSearch {
        plan: &plan,
        script,
        threads: args.threads,
        interrupt: Interrupt::catch()?,
        display,
    };
    output.ignore_interrupts();
    let summary = search.run(|_, _, _| Ok(()))?;
    // Odds that leave out the deals with no value would mislead.
    if let Some(fault) = summary.fault {
        return Err(fault.into());
    }
    let count = || {
        search.interrupt.check().ok()?;
        ExactOdds::count(&plan.setup, script, Budget::QUICK).ok()
    };
    let text = match args.format() {
        OddsFormat::Text => display.glyphs(&odds_text(
            &summary,
            count().as_ref(),
            script,
            display.language,
        )),
        OddsFormat::Json => {
            json_text(&JsonOdds::of_sample(&summary, count().as_ref(), script)) + "\n"
        }
        OddsFormat::Svg => {
            let charts = summary.measurements.all.iter().map(BarChart::of_sample);
            let footnote = script.has_condition().then(|| sample_footnote(&summary));
            bar_charts(
                charts.collect(),
                &args.footnotes(footnote),
                display.language,
            )?
        }
    };
    output.write(text.as_bytes())?;
    output.finish()?;
    search.check_end(&summary)?;
    let is_cut_short = args.count.is_some_and(|count| summary.tried < count);
    Ok(if is_cut_short {
        ExitStatus::CouldNot
    } else {
        ExitStatus::Done
    })
}
