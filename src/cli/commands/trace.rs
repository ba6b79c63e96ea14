//! `card-table trace`

use serde::Serialize;

use crate::cards::Card;
use crate::cli::args::{DealingArgs, FileArgs, choice, examples, help};
use crate::cli::io::{Failure, refuse};
use crate::dealing::Table;
use crate::records::{csv_cell, json_text};
use crate::render::{Answers, DisplayOptions, Handout, Spelling, SuitStyle, pages};
use crate::run::Plan;
use crate::text::{Message, Text, message};

/// Enough for a whole deck of 54 with a row for each card, or for the naive swap's two passes.
const MOST_DRAWN_CARDS: usize = 6000;
const EXAMPLES: &[&str] = &[
    "card-table trace --seed 7 --cards 6 --method retry",
    "card-table trace --seed 7 --cards 6 --pool --exercise --output worksheet.md",
];

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
enum TraceFormat {
    Text,
    #[value(aliases = ["jsonl", "ndjson"])]
    Json,
    Csv,
    #[value(alias = "md")]
    Markdown,
    Svg,
}

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct TraceArgs {
    #[arg(long, help = help(Text::OptionPool))]
    pool: bool,
    #[arg(long, help = help(Text::OptionExercise))]
    exercise: bool,
    #[arg(long, value_enum, ignore_case = true, help = help(Text::OptionFormat))]
    format: Option<TraceFormat>,
    #[command(flatten)]
    to: FileArgs,
    #[arg(long, default_value_t, value_parser = choice(SuitStyle::ALL, SuitStyle::name), help = help(Text::OptionSuits))]
    suits: SuitStyle,
    #[command(flatten)]
    dealing: DealingArgs,
}

pub fn run(args: &TraceArgs, display: DisplayOptions) -> Result<(), Failure> {
    let plan = args.dealing.plan(display)?;
    let setup = &plan.setup;
    let answers = if args.exercise {
        Answers::Blank
    } else {
        Answers::Shown
    };
    let format = args.to.format(args.format, Text::TraceExtensions)?;
    let format = format.unwrap_or(TraceFormat::Text);
    let handout = |spelling| Handout {
        setup,
        number: plan.first,
        answers,
        shows_pool: args.pool,
        spelling,
    };
    let rows = step_rows(&plan, args, format).into_iter();
    let text = match format {
        TraceFormat::Text => display.glyphs(&handout(args.to.spelling(display, args.suits)).text()),
        TraceFormat::Markdown => handout(Spelling::plain(display, args.suits)).markdown(),
        TraceFormat::Json => rows.map(|row| json_text(&row) + "\n").collect(),
        TraceFormat::Csv => {
            let pool = if args.pool { ",pool" } else { "" };
            let rows: Result<String, Message> = rows.map(|row| row.csv()).collect();
            format!("step,range,index,card,hand{pool}\n{}", rows?)
        }
        TraceFormat::Svg => {
            let cards = rows.len() * setup.pool().len();
            if cards > MOST_DRAWN_CARDS {
                return Err(refuse!(TraceTooLarge, cards, most = MOST_DRAWN_CARDS));
            }
            pages::trace_picture(Table::new(setup, plan.first), answers, display.language)
        }
    };
    let mut output = args.to.open(format == TraceFormat::Text, display)?;
    args.dealing.announce(&plan, display);

    output.write(text.as_bytes())?;
    output.finish()
}

/// One step, for programs. An exercise leaves its answers out.
#[derive(Serialize)]
struct StepRow<'a> {
    step: usize,
    range: Option<usize>,
    index: usize,
    card: Option<&'a str>,
    hand: Option<&'a str>,
    /// The key is there only with `--pool`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pool: Option<Option<Vec<&'a str>>>,
}

fn step_rows<'a>(plan: &'a Plan, args: &TraceArgs, format: TraceFormat) -> Vec<StepRow<'a>> {
    let game = plan.setup.game();
    // JSON has names, and CSV has codes, as in `deal`.
    let word = |&card: &Card| match format {
        TraceFormat::Csv => game.faces().code(card),
        _ => game.faces().name(card),
    };
    let mut table = Table::new(&plan.setup, plan.first);
    let mut rows = Vec::new();
    while let Some(step) = table.step().cloned() {
        let hand = step.hand().filter(|_| !args.exercise);
        let pool = || (!args.exercise).then(|| table.pool().iter().map(word).collect());
        rows.push(StepRow {
            step: table.steps().len(),
            range: step.choices.as_ref().map(|choices| choices.len()),
            index: step.index,
            card: hand.map(|_| word(&step.card)),
            hand: hand.map(|hand| game.hands()[hand].name()),
            pool: args.pool.then(pool),
        });
    }
    rows
}

impl StepRow<'_> {
    fn csv(&self) -> Result<String, Message> {
        let mut cells = vec![
            self.step.to_string(),
            self.range.map_or(String::new(), |range| range.to_string()),
            self.index.to_string(),
            csv_cell(message!(KindCard), self.card.unwrap_or_default())?,
            csv_cell(message!(HandName), self.hand.unwrap_or_default())?,
        ];
        if let Some(pool) = &self.pool {
            let codes = pool.as_deref().unwrap_or_default().join(" ");
            cells.push(csv_cell(message!(KindCard), &codes)?);
        }
        Ok(cells.join(",") + "\n")
    }
}
