//! `card-table audit`

use std::path::PathBuf;

use serde_json::{Value, json};

use super::audit_files::FileAudit;
use super::{ReportFormat, exact};
use crate::audit::{Alpha, Audit, Heat, Report, TestResult, Verdict};
use crate::cli::args::{DealingArgs, InvalidValue, LogArgs, deal_count, examples, help};
use crate::cli::io::{ExitStatus, Failure, Progress, console, refuse};
use crate::dealing::{Dealer, Pattern};
use crate::i18n::say;
use crate::records::Numbering;
use crate::render::{AuditSubject, DisplayOptions, ReportText};
use crate::text::{Text, message};

const DEFAULT_COUNT: u64 = 20_000;
/// How many deals are made between two looks at the clock.
const PROGRESS_STEP: u64 = 4096;
const EXAMPLES: &[&str] = &[
    "card-table audit club.pbn",
    "my-shuffle | card-table audit -",
    "card-table audit --method naive-swap --count 20000",
    "card-table audit --exact --cards 3 --method naive-swap",
];

#[derive(Debug, clap::Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct AuditArgs {
    #[arg(value_name = "FILE", help = help(Text::OptionAuditFiles))]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "N", conflicts_with = "files", allow_negative_numbers = true, value_parser = deal_count(), help = help(Text::OptionAuditCount))]
    count: Option<u64>,
    #[arg(long, conflicts_with_all = ["files", "count", "alpha"], help = help(Text::OptionExact))]
    exact: bool,
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = alpha, help = help(Text::OptionAlpha))]
    alpha: Option<Alpha>,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = help(Text::OptionReportFormat))]
    format: ReportFormat,
    #[command(flatten)]
    log: LogArgs,
    #[command(flatten)]
    dealing: DealingArgs,
}

fn alpha(text: &str) -> Result<Alpha, InvalidValue> {
    let alpha = text.trim().parse().ok().and_then(Alpha::new);
    alpha.ok_or(InvalidValue(message!(NotAChance)))
}

/// An audit's result, with all that must be said before it.
struct AuditResult<'a> {
    report: Report,
    heat: Heat,
    subject: AuditSubject<'a>,
    verdict: Verdict,
    /// Where the deals came from, and what limits the report.
    opening: Vec<String>,
    /// How a file was understood, for programs.
    input: Option<Value>,
}

pub fn run(args: &AuditArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    if args.exact {
        return exact::run(&args.dealing.pool_setup()?, args.format, display);
    }
    let only_deck = DealingArgs {
        deck: args.dealing.deck.clone(),
        ..DealingArgs::default()
    };
    let names_no_deal = args.dealing == only_deck;
    // Passing our own deals would mislead whoever pipes theirs in and forgets the dash.
    let is_piped = args.log != LogArgs::default() || console::has_piped_input();
    match &args.files[..] {
        [] if names_no_deal && args.count.is_none() && is_piped => {
            audit_files(&[PathBuf::from("-")], args, display)
        }
        [] => audit_own_deals(args, display),
        files if names_no_deal => audit_files(files, args, display),
        _ => Err(refuse!(OnlyForOwnDeals)),
    }
}

fn audit_own_deals(args: &AuditArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let count = args.count.unwrap_or(DEFAULT_COUNT);
    args.dealing.check_count(count)?;
    let setup = args.dealing.pool_setup()?;
    args.dealing.picks.announce(setup.seed(), display);
    let mut audit = Audit::of_setup(&setup);
    let mut dealer = Dealer::new(&setup);
    let mut progress = Progress::new(Some(count), display);
    for (done, number) in (0..count).zip(args.dealing.first_number().onwards()) {
        if done.is_multiple_of(PROGRESS_STEP) {
            progress.set(done);
        }
        audit.add_deck(dealer.shuffle(number))?;
    }
    progress.clear();
    let options = setup.options();
    let origin = say!(
        display.language,
        AuditOwn,
        game = display.language.name(setup.game().name()),
        method = display.language.name(options.method.name()),
        generator = options.generator.name()
    );
    let report = audit.report(args.alpha.unwrap_or_default());
    let outcome = AuditResult {
        verdict: report.verdict(),
        report,
        heat: audit.heat(),
        subject: AuditSubject::named(setup.game(), setup.deck()),
        opening: vec![origin],
        input: None,
    };
    outcome.print(args.format, display)
}

fn audit_files(
    files: &[PathBuf],
    args: &AuditArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let language = display.language;
    let given = args.log.given(&args.dealing.deck)?;
    let mut gathered = FileAudit::of_files(files, &given, display)?;
    let (report, heat) = gathered.report(args.alpha.unwrap_or_default());
    let FileAudit { shape, counts, .. } = &gathered;

    let game = language.name(shape.game.name());
    let dealt = match shape.pattern {
        None => language.text(Text::ReadBothPatterns).to_owned(),
        Some(pattern) => say!(language, ReadPattern, pattern = pattern.name()),
    };
    let order = language.text(if report.knows_order {
        Text::ReadInDealtOrder
    } else {
        Text::AuditNoOrder
    });
    let mut opening = vec![say!(language, AuditRead, game, cards = shape.deck().len())];
    opening.extend([language.numbering(shape), dealt, order.to_owned()]);
    opening.extend(gathered.assumptions.iter().cloned());
    opening.extend(gathered.limits(language));

    let is_assumed = matches!(shape.numbering, Numbering::InDeckOrder(_));
    let mut verdict = report.verdict();
    if verdict == Verdict::Fail && is_assumed {
        opening.push(language.text(Text::AuditAnyNumbering).to_owned());
    }
    if counts.wrong.count > 0 {
        verdict = Verdict::Fail;
        opening.push(format!(
            "\n{}",
            say!(language, VerdictImpossible, count = counts.wrong.count)
        ));
    } else if verdict == Verdict::Pass && counts.unread.count > counts.complete {
        // A pass for the few that could be read would say little of the file.
        verdict = Verdict::TooFew;
    }
    let input = json!({
        "game": shape.game.name(),
        "cards": shape.deck().len(),
        "numbering": match &shape.numbering {
            _ if given.numbering.is_some() => "given",
            Numbering::Names => "names",
            Numbering::InDeckOrder(_) => "deck-order",
            Numbering::Ranks(_) => "ranks",
        },
        "pattern": shape.pattern.map_or("both", Pattern::name),
        "sorted": !report.knows_order,
    });
    let subject = AuditSubject {
        game: &shape.game,
        deck: shape.deck(),
        numbering: &shape.numbering,
    };
    AuditResult {
        report,
        heat,
        subject,
        verdict,
        opening,
        input: Some(input),
    }
    .print(args.format, display)
}

impl AuditResult<'_> {
    fn print(
        mut self,
        format: ReportFormat,
        display: DisplayOptions,
    ) -> Result<ExitStatus, Failure> {
        let language = display.language;
        if self.report.searched < self.report.deals() {
            self.opening.push(say!(
                language,
                AuditSearchLimit,
                count = self.report.searched
            ));
        }
        match format {
            ReportFormat::Json => {
                for line in self.opening.iter().skip(1) {
                    console::note(display, line);
                }
                console::print_data(&self.json())?;
            }
            ReportFormat::Text => {
                let text = ReportText {
                    report: &self.report,
                    heat: &self.heat,
                    subject: self.subject,
                    language,
                };
                console::print(
                    display,
                    &format!("{}\n\n{}", self.opening.join("\n"), text.render()),
                )?;
            }
        }
        Ok(match self.verdict {
            Verdict::Pass => ExitStatus::Done,
            Verdict::Fail => ExitStatus::Finding,
            Verdict::TooFew => ExitStatus::CouldNot,
        })
    }

    fn json(&self) -> String {
        let test = |test: &TestResult| {
            let mut object = json!({ "name": test.name(), "p": test.p() });
            if let Some(pattern) = test.pattern {
                object["pattern"] = pattern.name().into();
            }
            object
        };
        let tests: Value = self.report.tests().iter().map(test).collect();
        let input = self
            .input
            .as_ref()
            .map_or_else(String::new, |input| format!(r#","input":{input}"#));
        let deals = self.report.deals();
        let verdict = self.verdict.name();
        format!("{{\"deals\":{deals},\"verdict\":\"{verdict}\",\"tests\":{tests}{input}}}\n")
    }
}
