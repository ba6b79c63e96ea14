//! `card-table trace`

use std::path::Path;

use serde_json::{Value, json};

use crate::cards::Card;
use crate::cli::args::{DealingArgs, examples, help};
use crate::cli::io::{Failure, FileArgs, refuse};
use crate::dealing::{Answers, Trace, TraceFrame};
use crate::game::Game;
use crate::records::{csv_cell, json_text};
use crate::render::{DisplayOptions, Encoding, Handout, pages};
use crate::text::{Text, message};

/// Enough for a whole deck of 54 with a row for each card, or for the naive swap's two passes.
const MOST_DRAWN_CARDS: usize = 6000;
const EXAMPLES: &[&str] = &[
    "card-table trace --seed 7 --cards 6 --method retry",
    "card-table trace --seed 7 --cards 6 --pool --exercise --output worksheet.md",
];

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
enum TraceFormat {
    Text,
    Json,
    Csv,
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
    #[command(flatten)]
    dealing: DealingArgs,
}

impl TraceFormat {
    fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "md" => Some(Self::Markdown),
            "jsonl" | "ndjson" => Some(Self::Json),
            extension => clap::ValueEnum::from_str(extension, true).ok(),
        }
    }
}

pub fn run(args: &TraceArgs, display: DisplayOptions) -> Result<(), Failure> {
    let setup = args.dealing.setup()?;
    let trace = Trace::new(&setup, args.dealing.first_number());
    let answers = if args.exercise {
        Answers::Blank
    } else {
        Answers::Shown
    };
    let named = args
        .format
        .or_else(|| TraceFormat::of_file(args.to.file()?));
    let format = named.unwrap_or(TraceFormat::Text);
    let handout = |spelling| Handout {
        trace: &trace,
        answers,
        shows_pool: args.pool,
        spelling,
    };
    let rows = || {
        (1..)
            .zip(&trace.frames)
            .map(|(number, frame)| facts(number, frame, setup.game(), args))
    };
    let text = match format {
        TraceFormat::Text => display.glyphs(&handout(args.to.spelling(display)).text()),
        TraceFormat::Markdown => handout(args.to.plain_spelling(display)).markdown(),
        TraceFormat::Json => rows().map(|facts| json(&facts)).collect(),
        TraceFormat::Csv => {
            let header = if args.pool {
                "step,range,index,card,hand,pool\n"
            } else {
                "step,range,index,card,hand\n"
            };
            header.to_owned()
                + &rows()
                    .map(|facts| csv(&facts))
                    .collect::<Result<String, _>>()?
        }
        TraceFormat::Svg => {
            let cards = trace.frames.len() * setup.pool().len();
            if cards > MOST_DRAWN_CARDS {
                return Err(refuse!(TraceTooLarge, cards, most = MOST_DRAWN_CARDS));
            }
            pages::trace_picture(&trace, answers, display.language)
        }
    };
    let mut output = args.to.open(if format == TraceFormat::Text {
        display.encoding
    } else {
        Encoding::Utf8
    })?;
    args.dealing.announce(&setup, display);
    if named.is_none() {
        args.to
            .warn_of_extension(message!(TraceExtensions), display);
    }
    output.write(text.as_bytes())?;
    output.finish()
}

/// A step's keys and values, in the order in which they are written.
fn facts(
    number: usize,
    frame: &TraceFrame,
    game: &Game,
    args: &TraceArgs,
) -> Vec<(&'static str, Value)> {
    let step = &frame.step;
    let hand = step.hand().filter(|_| !args.exercise);
    let mut facts = vec![
        ("step", json!(number)),
        (
            "range",
            json!(step.choices.as_ref().map(|choices| choices.len())),
        ),
        ("index", json!(step.index)),
        ("card", json!(hand.map(|_| step.card.code()))),
        ("hand", json!(hand.map(|hand| game.hands()[hand].name()))),
    ];
    if args.pool {
        let codes: Vec<&str> = frame.pool.iter().copied().map(Card::code).collect();
        facts.push(("pool", json!((!args.exercise).then_some(codes))));
    }
    facts
}

fn json(facts: &[(&str, Value)]) -> String {
    let pairs: Vec<String> = facts
        .iter()
        .map(|(key, value)| format!("\"{key}\":{}", json_text(value)))
        .collect();
    format!("{{{}}}\n", pairs.join(","))
}

fn csv(facts: &[(&str, Value)]) -> Result<String, Failure> {
    let mut cells = Vec::new();
    for (_, value) in facts {
        cells.push(match value {
            Value::Null => String::new(),
            Value::String(text) => csv_cell(message!(HandName), text)?,
            Value::Array(codes) => codes
                .iter()
                .filter_map(Value::as_str)
                .collect::<Vec<_>>()
                .join(" "),
            number => number.to_string(),
        });
    }
    Ok(cells.join(",") + "\n")
}
