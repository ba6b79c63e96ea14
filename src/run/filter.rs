//! The texts that ask for certain deals, and how a mistake in them is shown.

use std::ops::Range;

use crate::condition::{Script, ScriptOrigin, Slips};
use crate::text::{Message, message, printable, width};

/// How much of a long line is shown on each side of a mistake.
const CONTEXT_CHARS: usize = 60;

#[derive(Debug, Clone, Default)]
pub struct Filter {
    pub condition: Option<String>,
    pub script: Option<String>,
    /// What a mistake in each text is said to be in.
    pub condition_name: &'static str,
    pub script_name: String,
    pub slips: Slips,
}

/// Why no plan can be made, or a command cannot do its work.
#[derive(Debug)]
pub struct Refusal {
    pub message: Message,
    /// The line of a condition that is at fault, with marks under the place. It is safe to print.
    pub excerpt: Option<String>,
}

impl<Error: Into<Message>> From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self {
            message: error.into(),
            excerpt: None,
        }
    }
}

impl Filter {
    pub fn has_text(&self) -> bool {
        self.script.is_some() || self.condition.is_some()
    }

    /// Reads its texts into an empty script. The condition may use the variables of the other.
    pub fn compile(&self, mut script: Script) -> Result<Script, Refusal> {
        script.slips = self.slips;
        if let Some(text) = &self.script {
            read_into(&mut script, text, ScriptOrigin::File, &self.script_name)?;
        }
        if let Some(text) = &self.condition {
            read_into(
                &mut script,
                text,
                ScriptOrigin::Condition,
                self.condition_name,
            )?;
        }
        Ok(script)
    }
}

/// `name` is what a mistake in the text is said to be in.
pub fn read_into(
    script: &mut Script,
    text: &str,
    origin: ScriptOrigin,
    name: &str,
) -> Result<(), Refusal> {
    script.read(text, origin).map_err(|error| {
        let line = text[..error.place().start].matches('\n').count() + 1;
        Refusal {
            excerpt: Some(excerpt(text, error.place())),
            message: message!(ErrorInScript, name, line, mistake = error.message),
        }
    })
}

fn excerpt(text: &str, place: Range<usize>) -> String {
    let shown = |part: &str| printable(&part.replace('\t', " "));
    let before = up_to_line_break(text[..place.start].chars().rev());
    let before = shown(&before.chars().rev().collect::<String>());
    let marked = shown(&up_to_line_break(text[place.clone()].chars()));
    let after = shown(&up_to_line_break(text[place.end..].chars()));
    let indent = " ".repeat(width(&before));
    let marks = "^".repeat(width(&marked).max(1));
    format!("  {before}{marked}{after}\n  {indent}{marks}")
}

/// The first few characters, as far as a line break.
fn up_to_line_break(chars: impl Iterator<Item = char>) -> String {
    let line = chars.take_while(|c| !matches!(c, '\n' | '\r'));
    line.take(CONTEXT_CHARS).collect()
}
