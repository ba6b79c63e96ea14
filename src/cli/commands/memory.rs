//! `card-table memory`

use super::ReportFormat;
use crate::cli::args::{PickArgs, deal_number, examples, help, number_in, parsed};
use crate::cli::io::{Failure, console, refuse};
use crate::dealing::{DealNumber, Picks};
use crate::i18n::Language;
use crate::memory::{BothAnswers, Machine, Request, Side};
use crate::records::json_string;
use crate::render::{DisplayOptions, grid};
use crate::text::{Text, printable};

const MAX_FRAMES: usize = 65_536;
/// A longer map would not fit on a line.
const MAX_MAPPED_FRAMES: usize = 64;
const EXAMPLES: &[&str] =
    &["card-table memory alloc:A:4 alloc:B:4 alloc:C:4 alloc:D:4 free:A free:C alloc:E:6"];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct MemoryArgs {
    #[arg(required = true, value_name = "REQUEST", value_parser = parsed::<Request>, help = help(Text::OptionRequests))]
    requests: Vec<Request>,
    #[arg(long, value_name = "N", default_value_t = 16, allow_negative_numbers = true, value_parser = number_in(1, MAX_FRAMES), help = help(Text::OptionFrames))]
    frames: usize,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
    #[command(flatten)]
    picks: PickArgs,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_number, help = help(Text::OptionSeries))]
    number: Option<DealNumber>,
}

pub fn run(args: &MemoryArgs, display: DisplayOptions) -> Result<(), Failure> {
    let seed = args.picks.seed_or_fresh()?;
    let mut picks = Picks::unbatched(args.picks.generator(), &seed)?;
    picks.start(args.number.unwrap_or(DealNumber::FIRST));
    let mut machine = Machine::new(args.frames, picks);
    let apply = |machine: &mut Machine, request: &Request| {
        machine
            .apply(request, |_, _| {})
            .map_err(|error| refuse!(ErrorIn, name = request, error))
    };
    // A dry run, so that a bad request late in the list leaves no half result.
    let mut trial = machine.clone();
    args.requests
        .iter()
        .try_for_each(|request| apply(&mut trial, request).map(drop))?;

    args.picks.announce(&seed, display);
    for request in &args.requests {
        let answers = apply(&mut machine, request)?;
        match args.format {
            ReportFormat::Text => console::print(
                display,
                &text(&machine, request, &answers, display.language),
            )?,
            ReportFormat::Json => console::print_data(&json(request, &answers))?,
        }
    }
    Ok(())
}

fn json(request: &Request, answers: &BothAnswers) -> String {
    let [paged, contiguous] = answers.each_ref().map(|answer| {
        let frames = serde_json::Value::from(answer.as_deref().unwrap_or_default());
        format!(r#"{{"ok":{},"frames":{frames}}}"#, answer.is_some())
    });
    let request = json_string(&request.to_string());
    format!("{{\"request\":{request},\"paged\":{paged},\"contiguous\":{contiguous}}}\n")
}

fn text(machine: &Machine, request: &Request, answers: &BothAnswers, language: Language) -> String {
    let mut rows = Vec::new();
    for (side, answer) in Side::BOTH.into_iter().zip(answers) {
        let allotment = machine.allotment(side);
        let name = format!("  {}", language.side(side));
        rows.push(vec![name, language.answer(request, answer, allotment)]);
        let owners = allotment.owners();
        let map = owners
            .iter()
            .map(|owner| owner.map_or_else(|| ".".to_owned(), printable) + " ");
        let map: String = if owners.len() <= MAX_MAPPED_FRAMES {
            map.chain([" ".to_owned()]).collect()
        } else {
            String::new()
        };
        rows.push(vec![String::new(), map + &language.free_memory(allotment)]);
    }
    format!("{}\n{}", printable(&request.to_string()), grid(&rows))
}
