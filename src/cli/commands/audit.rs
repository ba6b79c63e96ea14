//! `card-table audit`

use std::path::PathBuf;

use super::audit_files::{self, FileNotes, Gathered};
use super::{ReportFormat, exact};
use crate::audit::{Alpha, Audit, Report, Verdict};
use crate::cli::ExitStatus;
use crate::cli::Failure;
use crate::cli::console;
use crate::cli::dealing_args::{DealingArgs, deal_count};
use crate::cli::progress::Progress;
use crate::cli::text::ReportText;
use crate::dealing::Dealer;
use crate::i18n::{Subject, say};
use crate::look::Look;

const DEFAULT_COUNT: u64 = 20_000;
/// How many deals are made between two looks at the clock.
const PROGRESS_STEP: u64 = 4096;
const EXAMPLES: &str = "\
Examples:
  card-table audit club.pbn
  my-shuffle | card-table audit -
  card-table audit --method naive-swap --count 20000
  card-table audit --exact --cards 3 --method naive-swap";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct AuditArgs {
    /// Files of deals in any known format; - is standard input [default: deals of our own]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How many deals of our own [default: 20000]
    #[arg(long, value_name = "N", conflicts_with = "files", allow_negative_numbers = true, value_parser = deal_count())]
    count: Option<u64>,
    /// Count every path of the method through a tiny deck, given by --cards
    #[arg(long, conflicts_with_all = ["files", "count", "alpha"])]
    exact: bool,
    /// The chance of calling fair deals biased [default: 0.001]
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = alpha)]
    alpha: Option<Alpha>,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: ReportFormat,
    #[command(flatten)]
    dealing: DealingArgs,
}

fn alpha(text: &str) -> Result<Alpha, &'static str> {
    text.trim()
        .parse()
        .ok()
        .and_then(Alpha::new)
        .ok_or("give a chance above 0 and below 1, such as 0.001")
}

pub fn run(args: &AuditArgs, look: Look) -> Result<ExitStatus, Failure> {
    if args.exact {
        return exact::run(&args.dealing.setup()?, args.format, look);
    }
    let names_no_deal = args.dealing
        == DealingArgs {
            deck: args.dealing.deck.clone(),
            ..DealingArgs::default()
        };
    // Passing our own deals would mislead whoever pipes theirs in and forgets the dash.
    let piped = (names_no_deal && args.count.is_none() && console::has_piped_input())
        .then(|| PathBuf::from("-"));
    let files = if args.files.is_empty() {
        piped.as_slice()
    } else {
        &args.files
    };
    let mut gathered = match files {
        [] => own_deals(args, look)?,
        _ if names_no_deal => audit_files::gather(files, &args.dealing.deck.given()?, look)?,
        _ => {
            let options = "--seed, --rng, --method, --number, --sort and --landlord";
            return Err(Failure::Refused(format!(
                "{options} are for our own deals: leave them out, or the files"
            )));
        }
    };

    let report = gathered.audit.report(args.alpha.unwrap_or_default());
    let impossible = gathered.notes.impossible;
    let verdict = if impossible > 0 {
        Verdict::Fail
    } else {
        report.verdict()
    };
    let notes = gathered.notes.lines(&report, look.language);
    match args.format {
        ReportFormat::Json => {
            notes.iter().for_each(|note| console::note(look, note));
            console::print_data(&json(&report, verdict))?;
        }
        ReportFormat::Text => {
            let subject = Subject {
                game: &gathered.game,
                first_number: gathered.first_number,
            };
            let text = ReportText {
                report: &report,
                heat: &gathered.audit.heat(),
                subject,
                language: look.language,
            };
            let lead = (impossible > 0)
                .then(|| say!(look.language, VerdictImpossible, count = impossible));
            let lines: Vec<String> = [gathered.origin]
                .into_iter()
                .chain(notes)
                .chain([String::new()])
                .chain(lead)
                .collect();
            console::print(look, &(lines.join("\n") + "\n" + &text.render()))?;
        }
    }
    Ok(match verdict {
        Verdict::Pass => ExitStatus::Done,
        Verdict::Fail => ExitStatus::Finding,
        Verdict::TooFew => ExitStatus::CouldNot,
    })
}

fn own_deals(args: &AuditArgs, look: Look) -> Result<Gathered, Failure> {
    let count = args.count.unwrap_or(DEFAULT_COUNT);
    args.dealing.check_count(count)?;
    let setup = args.dealing.setup()?;
    args.dealing.picks.announce(setup.seed(), look);
    let mut audit = Audit::of_setup(&setup);
    let mut dealer = Dealer::new(&setup);
    let mut progress = Progress::new(Some(count), look);
    for (done, number) in (0..count).zip(args.dealing.first_number().onwards()) {
        if done.is_multiple_of(PROGRESS_STEP) {
            progress.set(done);
        }
        audit.add_deck(dealer.shuffle(number))?;
    }
    let game = look.language.name(setup.game().name());
    let options = setup.options();
    let origin = say!(
        look.language,
        AuditOwn,
        game = game,
        method = options.method.name(),
        generator = options.generator.name()
    );
    Ok(Gathered {
        audit,
        game: setup.game().clone(),
        first_number: None,
        origin,
        notes: FileNotes::default(),
    })
}

fn json(report: &Report, verdict: Verdict) -> String {
    let test = |test: &crate::audit::TestResult| {
        format!(
            r#"{{"name":"{}","p":{}}}"#,
            test.name(),
            serde_json::Value::from(test.p())
        )
    };
    let tests: Vec<String> = report.tests().iter().map(test).collect();
    format!(
        "{{\"deals\":{},\"verdict\":\"{}\",\"tests\":[{}]}}\n",
        report.deals(),
        verdict.name(),
        tests.join(",")
    )
}
