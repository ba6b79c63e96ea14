//! `card-table odds`

use super::odds_json::JsonOdds;
use crate::cli::args::{FileArgs, PlanArgs, deal_count, examples, help, number_in, tell_warnings};
use crate::cli::io::{ExitStatus, Failure, WatchedSearch, refuse};
use crate::condition::{Script, ScriptOrigin, Statistic, example_call};
use crate::counting::Budget;
use crate::dealing::DealRange;
use crate::records::json_text;
use crate::render::odds::label_of;
use crate::render::pages::{BarChart, bar_charts, condition_footnote};
use crate::render::{DisplayOptions, Encoding, OddsByHand, odds_text, what_is_dealt};
use crate::run::{Answer, ExactOdds, Plan, PlanRequest, read_into};
use crate::terminal::Interrupt;
use crate::text::{Explain, Text, message, printable};

const DEFAULT_COUNT: u64 = 1_000_000;
const EXAMPLES: &[&str] = &[
    "card-table odds --game doudizhu --landlord 1 --where 'bombs(landlord) > 0'",
    "card-table odds --game holdem --give 1=AsKs --exact 'poker(p1 + flop)'",
    "card-table odds --game bridge --exact 'hcp(north)' --output points.svg",
    "card-table odds --deck '24 land, 36 spell' --hand 7..12 --where 'count(hand, land) >= 4'",
];

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
enum OddsFormat {
    Text,
    Json,
    Svg,
    Csv,
    #[value(alias = "md")]
    Markdown,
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

/// What is written.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    OneAnswer,
    /// A row for each size of hand.
    ByHand,
}

pub fn run(args: &OddsArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let format = args.format()?;
    let layout = args.layout(format)?;
    let mut answers = args.questions(display)?;
    let first = &answers[0];
    let has_bars =
        layout == Layout::ByHand || first.script.statistics.iter().any(Statistic::has_histogram);
    if format == OddsFormat::Svg && !has_bars {
        let example = example_call(first.plan.setup.game());
        return Err(refuse!(ChartNeedsFigure, example));
    }
    let mut output = args.to.open(match format {
        OddsFormat::Text => display.encoding,
        _ => Encoding::Utf8,
    })?;
    output.ignore_interrupts();
    tell_warnings(&first.script.warnings, display);

    let interrupt = Interrupt::catch()?;
    let mut is_announced = false;
    for answer in &mut answers {
        if args.exact {
            count(answer)?;
        } else {
            answer.exact = ExactOdds::count(&answer.plan.setup, &answer.script, Budget::QUICK).ok();
        }
        // A row has room for one figure, and the exact one is better.
        let is_enough = layout == Layout::ByHand && args.count.is_none() && answer.is_counted();
        if !args.exact && !is_enough {
            if !std::mem::replace(&mut is_announced, true) {
                args.plan.dealing.announce(&answer.plan, display);
            }
            sample(answer, args.threads, &interrupt, display)?;
        }
        // One answer has its sample so far to show.
        if args.exact || layout == Layout::ByHand {
            interrupt.check()?;
        }
    }
    if !is_announced {
        args.plan.dealing.warn_of_gifts(&answers[0].plan, display);
    }

    let text = match layout {
        Layout::OneAnswer => args.one_answer(&answers[0], format, display)?,
        Layout::ByHand => args.by_hand(&answers, format, display)?,
    };
    output.write(text.as_bytes())?;
    let is_cut_short = args
        .count
        .is_some_and(|count| answers[0].plan.tries < count);
    if interrupt.check().is_ok() && !is_cut_short {
        output.finish()?;
        return Ok(ExitStatus::Done);
    }
    output.finish_as_partial(display)?;
    interrupt.check()?;
    Ok(ExitStatus::CouldNot)
}

impl OddsArgs {
    /// The format that `--format` or the file's name asks for.
    fn format(&self) -> Result<OddsFormat, Failure> {
        let of_file = clap::ValueEnum::from_str(&self.to.extension(), true).ok();
        self.to
            .check_extension(of_file.is_some(), Text::OddsExtensions)?;
        Ok(self.format.or(of_file).unwrap_or(OddsFormat::Text))
    }

    fn layout(&self, format: OddsFormat) -> Result<Layout, Failure> {
        let needs_rows = matches!(format, OddsFormat::Csv | OddsFormat::Markdown);
        match &self.plan.dealing.deck.own.hand {
            Some(sizes) if needs_rows || sizes.start() < sizes.end() => Ok(Layout::ByHand),
            None if needs_rows => Err(refuse!(RowsNeedHand)),
            _ => Ok(Layout::OneAnswer),
        }
    }

    /// One for each size of hand, or else just one. None is answered yet.
    fn questions(&self, display: DisplayOptions) -> Result<Vec<Answer>, Failure> {
        // The game is read once, since it may come through a pipe.
        let mut dealing = self.plan.dealing.clone();
        let sizes = dealing.deck.own.hand.take();
        dealing.deck.own.hand = sizes.as_ref().map(|sizes| *sizes.end()..=*sizes.end());
        let mut request = dealing.request(self.plan.filter.read()?, display)?;
        let Some(sizes) = sizes else {
            return Ok(vec![self.question(&request)?]);
        };
        let of_size = |size| {
            request.game = request.game.with_one_hand(size);
            self.question(&request)
        };
        sizes.map(of_size).collect()
    }

    fn question(&self, request: &PlanRequest) -> Result<Answer, Failure> {
        let mut plan = Plan::new(request)?;
        if plan.script.is_none() && self.figure.is_none() {
            return Err(refuse!(NoQuestion, example = example_call(&request.game)));
        }
        let mut script = plan
            .script
            .take()
            .unwrap_or_else(|| Script::for_setup(&plan.setup));
        if let Some(figure) = &self.figure {
            read_into(&mut script, figure, ScriptOrigin::Figure, "EXPR")?;
        }
        // Here `--count` is of the deals to try. Only a script's `produce` limits those that are kept.
        let stated = self.count.or(script.generate).or(self.plan.tries);
        let asked = stated.unwrap_or(DEFAULT_COUNT);
        plan.tries = asked.min(self.plan.tries.unwrap_or(asked));
        plan.count = script
            .produce
            .filter(|_| self.count.is_none())
            .unwrap_or(u64::MAX);
        if !self.exact {
            DealRange::new(plan.first, plan.tries)?;
        }
        Ok(Answer {
            plan,
            script,
            sample: None,
            exact: None,
        })
    }

    /// A slide or a page is read without its command, so it says which deals it is of.
    fn footnotes(&self, answers: &[Answer], display: DisplayOptions) -> Vec<String> {
        let language = display.language;
        let mut lines = what_is_dealt(answers.iter().map(|answer| &answer.plan.setup), display);
        let condition = self.plan.filter.condition.iter();
        let condition = condition.map(|text| message!(ChartWhere, text = printable(text)));
        lines.extend(condition.map(|line| language.message(&line)));
        lines
    }

    fn one_answer(
        &self,
        answer: &Answer,
        format: OddsFormat,
        display: DisplayOptions,
    ) -> Result<String, Failure> {
        Ok(match format {
            OddsFormat::Json => json_text(&JsonOdds::of(answer)) + "\n",
            OddsFormat::Svg if answer.sample.is_none() && answer.is_impossible() => {
                return Err(refuse!(NoDealCan));
            }
            OddsFormat::Svg => {
                let mut footnotes = self.footnotes(std::slice::from_ref(answer), display);
                footnotes.extend(condition_footnote(answer, display.language));
                bar_charts(BarChart::all_of(answer), &footnotes, display.language)?
            }
            _ => display.glyphs(&odds_text(answer, display)),
        })
    }

    fn by_hand(
        &self,
        answers: &[Answer],
        format: OddsFormat,
        display: DisplayOptions,
    ) -> Result<String, Failure> {
        let table = OddsByHand::new(answers, display.language);
        let footnotes = self.footnotes(answers, display);
        Ok(match format {
            OddsFormat::Text => display.glyphs(&table.text(&footnotes)),
            OddsFormat::Markdown => table.markdown(&footnotes),
            OddsFormat::Csv => table.csv(),
            OddsFormat::Json => json_text(&JsonOdds::by_hand(answers)) + "\n",
            OddsFormat::Svg => bar_charts(
                vec![BarChart::by_hand(&table)],
                &footnotes,
                display.language,
            )?,
        })
    }
}

/// All of it must be counted.
fn count(answer: &mut Answer) -> Result<(), Failure> {
    let exact = ExactOdds::count(&answer.plan.setup, &answer.script, Budget::FULL)?;
    for (counted, statistic) in exact.measurements.iter().zip(&answer.script.statistics) {
        if let Err(error) = counted {
            let name = label_of(statistic);
            return Err(refuse!(ErrorIn, name, error = error.message()));
        }
    }
    answer.exact = Some(exact);
    Ok(())
}

fn sample(
    answer: &mut Answer,
    threads: Option<u16>,
    interrupt: &Interrupt,
    display: DisplayOptions,
) -> Result<(), Failure> {
    let search = WatchedSearch {
        plan: &answer.plan,
        script: &answer.script,
        threads,
        interrupt: interrupt.clone(),
        display,
    };
    let summary = search.run(|_, _, _| Ok(()))?;
    // Odds that leave out the deals with no value would mislead.
    if let Some(fault) = summary.fault {
        return Err(fault.into());
    }
    answer.sample = Some(summary);
    Ok(())
}
