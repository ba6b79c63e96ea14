//! Where the report of `card-table audit` goes, and in which format.

use serde::Serialize;
use serde_json::{Value, json};

use crate::audit::{Test, TestResult, Verdict};
use crate::cli::args::FileArgs;
use crate::cli::io::{ExitStatus, Failure, console};
use crate::records::json_text;
use crate::render::pages::report_page;
use crate::render::{AuditResult, DisplayOptions};

#[derive(Debug, Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum AuditFormat {
    Text,
    Json,
    #[value(alias = "htm")]
    Html,
}

#[derive(Serialize)]
struct JsonReport<'a> {
    deals: u64,
    verdict: &'static str,
    tests: Vec<Value>,
    looks_like: Option<&'static str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    left_out: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<&'a Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_deals: Option<bool>,
}

pub fn write_report(
    result: AuditResult,
    format: AuditFormat,
    to: &FileArgs,
    display: DisplayOptions,
) -> Result<ExitStatus, Failure> {
    let language = display.language;
    let text = match format {
        AuditFormat::Text => display.glyphs(&result.text(language)),
        AuditFormat::Html => report_page(&result, language),
        AuditFormat::Json => {
            for line in result.notes(language).iter().skip(1) {
                console::note(display, line);
            }
            json_text(&json_report(&result)) + "\n"
        }
    };
    let mut output = to.open(format == AuditFormat::Text, display)?;
    match output.write(text.as_bytes()).and_then(|()| output.finish()) {
        // The verdict stands though the pipe's reader has left.
        Err(failure) if !failure.is_closed_pipe() => return Err(failure),
        _ if to.file().is_some() => console::note(display, &result.conclusion(language).join("\n")),
        _ => {}
    }
    Ok(match result.verdict() {
        Verdict::Pass => ExitStatus::Done,
        Verdict::Fail => ExitStatus::Finding,
        Verdict::TooFew => ExitStatus::CouldNot,
    })
}

fn json_report(result: &AuditResult) -> JsonReport<'_> {
    let report = &result.report;
    let mut tests: Vec<Value> = report.tests().iter().map(json_test).collect();
    let test_of = |figure| report.strongest_of(Test::Figure(figure));
    if let Some((rockets, bombs)) = test_of("the rocket").zip(test_of("bombs")) {
        let p = (2.0 * rockets.p().min(bombs.p())).min(1.0);
        tests.push(json!({ "name": "rockets-and-bombs", "p": p }));
    }
    JsonReport {
        deals: report.deals(),
        verdict: result.verdict().name(),
        tests,
        looks_like: report.looks_like.map(Into::into),
        left_out: &report.left_out,
        input: result.input.as_ref(),
        own_deals: result.input.is_none().then_some(true),
    }
}

fn json_test(test: &TestResult) -> Value {
    let mut object = json!({ "name": test.name(), "p": test.p() });
    if let Some(pattern) = test.pattern {
        object["pattern"] = pattern.name().into();
    }
    object
}
