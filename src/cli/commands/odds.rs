//! `card-table odds`

use super::odds_json::JsonOdds;
use crate::cli::args::{
    FileArgs, FilterArgs, PlanArgs, deal_count, examples, help, number_in, tell_warnings,
};
use crate::cli::io::{ExitStatus, Failure, WatchedSearch, refuse};
use crate::condition::{Script, ScriptOrigin, Slips, Statistic, example_call, figures_of};
use crate::counting::Budget;
use crate::dealing::DealRange;
use crate::i18n::{Language, say};
use crate::records::json_text;
use crate::render::odds::label_of;
use crate::render::pages::{BarChart, bar_charts, condition_footnote};
use crate::render::{DisplayOptions, OddsByHand, odds_text, what_is_dealt};
use crate::run::{Answer, ExactOdds, Plan, PlanRequest, read_into};
use crate::text::{Explain, Text, printable};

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

pub fn run(args: &OddsArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let format = args.to.format(args.format, Text::OddsExtensions)?;
    let format = format.unwrap_or(OddsFormat::Text);
    let questions = args.questions(format, display)?;
    let plan = &questions[questions.len() - 1];
    let is_by_hand = args.wants_rows(format, &plan.script)?;
    let mut output = args.to.open(format == OddsFormat::Text, display)?;
    output.ignore_interrupts();
    tell_warnings(&plan.script.warnings, display);
    args.plan.dealing.warn_of_gifts(plan, display);
    let is_cut_short = args.count.is_some_and(|count| plan.tries < count);

    let search = WatchedSearch::new(args.threads, display)?;
    let mut answers: Vec<Answer> = Vec::new();
    for plan in questions {
        let mut answer = Answer {
            exact: args.counted(&plan)?,
            sample: None,
            plan,
        };
        // Where there is room for one figure each, the exact one is better.
        let is_in_brief = is_by_hand || args.asks_nothing();
        let is_enough = is_in_brief && args.count.is_none() && answer.is_counted();
        if !args.exact && !is_enough {
            if answers.iter().all(|earlier| earlier.sample.is_none()) {
                args.plan.dealing.announce_picks(&answer.plan, display);
            }
            let sample = search.run(&answer.plan, None, |_, _, _| Ok(()))?;
            // Odds that leave out the deals with no value would mislead.
            if let Some(fault) = sample.fault {
                return Err(fault.into());
            }
            answer.sample = Some(sample);
        }
        answers.push(answer);
        if search.interrupt.check().is_err() {
            break;
        }
    }

    let table = is_by_hand.then(|| OddsByHand::new(&answers, display.language));
    let text = args.text(&answers, table, format, display)?;
    output.write(text.as_bytes())?;
    let is_whole = search.interrupt.check().is_ok() && !is_cut_short;
    output.finish_as(is_whole, display)?;
    if is_whole {
        return Ok(ExitStatus::Done);
    }
    search.interrupt.check()?;
    Err(refuse!(OddsCutShort))
}

impl OddsArgs {
    /// The game's own figures are then given.
    fn asks_nothing(&self) -> bool {
        self.figure.is_none() && self.plan.filter == FilterArgs::default()
    }

    /// Whether each size of hand gets a row. Refuses a question that the format cannot hold.
    fn wants_rows(&self, format: OddsFormat, script: &Script) -> Result<bool, Failure> {
        let needs_rows = matches!(format, OddsFormat::Csv | OddsFormat::Markdown);
        let sizes = self.plan.dealing.deck.own.hand.as_ref();
        let has_rows = sizes.is_some_and(|sizes| needs_rows || sizes.start() < sizes.end());
        let has_bars = script.statistics.iter().any(Statistic::has_histogram);
        match format {
            _ if has_rows && format != OddsFormat::Json && script.statistics.len() > 1 => {
                Err(refuse!(RowsHoldOneFigure))
            }
            _ if has_rows => Ok(true),
            _ if needs_rows => Err(refuse!(RowsNeedHand)),
            OddsFormat::Svg if !has_bars => Err(refuse!(
                ChartNeedsFigure,
                example = example_call(&script.game)
            )),
            _ => Ok(false),
        }
    }

    /// One for each size of hand, or else just one.
    fn questions(&self, format: OddsFormat, display: DisplayOptions) -> Result<Vec<Plan>, Failure> {
        // The game is read once, since it may come through a pipe.
        let mut dealing = self.plan.dealing.clone();
        let sizes = dealing.deck.own.hand.take();
        dealing.deck.own.hand = sizes.as_ref().map(|sizes| *sizes.end()..=*sizes.end());
        let mut request = dealing.request(self.plan.filter.read()?, display)?;
        let names = if format == OddsFormat::Json {
            Language::English
        } else {
            display.language
        };
        let largest = self.question(&request, names)?;
        // A division or a shape that suits the largest hand is no slip in a smaller one.
        request.filter.slips = Slips::Kept;
        let mut questions = Vec::new();
        for size in sizes.map_or(0..0, |sizes| *sizes.start()..*sizes.end()) {
            request.game = request.game.with_one_hand(size);
            questions.push(self.question(&request, names)?);
        }
        questions.push(largest);
        Ok(questions)
    }

    /// `names` is the language in which the game's figures are named.
    fn question(&self, request: &PlanRequest, names: Language) -> Result<Plan, Failure> {
        let mut plan = Plan::new(request)?;
        let script = &mut plan.script;
        if let Some(figure) = &self.figure {
            read_into(script, figure, ScriptOrigin::Figure, "EXPR")?;
        }
        if self.asks_nothing() {
            for mut figure in figures_of(&request.game) {
                figure.name = names.name(&figure.name);
                if let Err(error) = script.read_figure(&figure) {
                    return Err(refuse!(ErrorIn, name = figure.name, error = error.message));
                }
            }
            if script.statistics.is_empty() {
                return Err(refuse!(NoQuestion, example = example_call(&request.game)));
            }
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
        Ok(plan)
    }

    /// With `--exact` all of it must be counted, and else whatever is quick.
    fn counted(&self, plan: &Plan) -> Result<Option<ExactOdds>, Failure> {
        let Plan { setup, script, .. } = plan;
        if !self.exact {
            return Ok(ExactOdds::count(setup, script, Budget::QUICK).ok());
        }
        let exact = ExactOdds::count(setup, script, Budget::FULL)?;
        for (counted, statistic) in exact.measurements.iter().zip(&script.statistics) {
            if let Err(error) = counted {
                let name = label_of(statistic);
                return Err(refuse!(ErrorIn, name, error = error.message()));
            }
        }
        Ok(Some(exact))
    }

    /// Without a table, there is just one answer.
    fn text(
        &self,
        answers: &[Answer],
        table: Option<OddsByHand>,
        format: OddsFormat,
        display: DisplayOptions,
    ) -> Result<String, Failure> {
        let language = display.language;
        // A slide or a page is read without its command, so it says which deals it is of.
        let mut footnotes = what_is_dealt(answers.iter().map(|answer| &answer.plan.setup), display);
        if let Some(text) = &self.plan.filter.condition {
            footnotes.push(say!(language, ChartWhere, text = printable(text)));
        }
        let answer = &answers[0];
        Ok(match (table, format) {
            (Some(table), OddsFormat::Text) => display.glyphs(&table.text(&footnotes)),
            (Some(table), OddsFormat::Markdown) => table.markdown(&footnotes),
            (Some(table), OddsFormat::Csv) => table.csv(),
            (Some(_), OddsFormat::Json) => json_text(&JsonOdds::by_hand(answers)) + "\n",
            (Some(table), OddsFormat::Svg) => {
                bar_charts(vec![BarChart::by_hand(&table)], &footnotes, language)?
            }
            (None, OddsFormat::Json) => json_text(&JsonOdds::of(answer)) + "\n",
            (None, OddsFormat::Svg) if answer.sample.is_none() && answer.is_impossible() => {
                return Err(refuse!(NoDealCan));
            }
            (None, OddsFormat::Svg) => {
                footnotes.extend(condition_footnote(answer, language));
                let charts = answer.figures().filter_map(BarChart::of);
                bar_charts(charts.collect(), &footnotes, language)?
            }
            (None, _) => display.glyphs(&odds_text(answer, display)),
        })
    }
}
