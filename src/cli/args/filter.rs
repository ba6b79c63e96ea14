//! `--where` and `--script`

use std::path::PathBuf;

use super::help::help;
use super::values::deal_count;
use crate::cli::io::{Failure, console, small_file};
use crate::condition::{ConditionError, Script, ScriptOrigin};
use crate::game::Game;
use crate::render::DisplayOptions;
use crate::text::{Text, message, printable, width};

/// How much of a long line is shown on each side of a mistake.
const CONTEXT_CHARS: usize = 60;

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = help(Text::HeadingFilter))]
pub struct FilterArgs {
    #[arg(long = "where", value_name = "EXPR", allow_hyphen_values = true, help = help(Text::OptionWhere))]
    pub condition: Option<String>,
    #[arg(long, value_name = "FILE", help = help(Text::OptionScript))]
    pub script: Option<PathBuf>,
}

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct TriesArgs {
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_count(), help = help(Text::OptionTries))]
    pub tries: Option<u64>,
}

/// The texts of a wish, which a seal stores.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Filter {
    pub condition: Option<String>,
    pub script: Option<String>,
    /// What a mistake in the script is said to be in.
    pub script_name: String,
}

impl FilterArgs {
    pub fn read(&self) -> Result<Filter, Failure> {
        let path = self.script.as_deref();
        Ok(Filter {
            condition: self.condition.clone(),
            script: path.map(small_file::read_leniently).transpose()?,
            script_name: path
                .map(|path| path.display().to_string())
                .unwrap_or_default(),
        })
    }
}

impl Filter {
    /// `None` if nothing is wished for. `--where` may use the script's variables.
    pub fn compile(&self, game: &Game) -> Result<Option<Script>, Failure> {
        if self.script.is_none() && self.condition.is_none() {
            return Ok(None);
        }
        let mut script = Script::empty(game);
        if let Some(text) = &self.script {
            read_into(&mut script, text, ScriptOrigin::File, &self.script_name)?;
        }
        if let Some(text) = &self.condition {
            read_into(&mut script, text, ScriptOrigin::Condition, "--where")?;
        }
        Ok(Some(script))
    }
}

pub fn read_into(
    script: &mut Script,
    text: &str,
    origin: ScriptOrigin,
    name: &str,
) -> Result<(), Failure> {
    script
        .read(text, origin)
        .map_err(|error| mistake(error, text, name))
}

pub fn tell_warnings(script: &Script, display: DisplayOptions) {
    for warning in &script.warnings {
        console::warn(display, warning);
    }
}

/// Shows the line at fault, with marks under the place.
fn mistake(error: ConditionError, text: &str, name: &str) -> Failure {
    let place = error.place();
    let shown = |part: &mut dyn Iterator<Item = char>| {
        printable(&part.collect::<String>().replace('\t', " "))
    };
    let in_line = |c: &char| !matches!(c, '\n' | '\r');
    let before: Vec<char> = text[..place.start]
        .chars()
        .rev()
        .take_while(in_line)
        .take(CONTEXT_CHARS)
        .collect();
    let before = shown(&mut before.into_iter().rev());
    let marked = shown(
        &mut text[place.clone()]
            .chars()
            .take_while(in_line)
            .take(CONTEXT_CHARS),
    );
    let after = shown(
        &mut text[place.end..]
            .chars()
            .take_while(in_line)
            .take(CONTEXT_CHARS),
    );
    let line = text[..place.start].matches('\n').count() + 1;
    let indent = " ".repeat(width(&before));
    let marks = "^".repeat(width(&marked).max(1));
    Failure::Mistake {
        message: message!(ErrorInScript, name, line, mistake = error.message),
        excerpt: format!("  {before}{marked}{after}\n  {indent}{marks}"),
    }
}
