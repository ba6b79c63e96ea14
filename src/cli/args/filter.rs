//! The arguments that ask for certain deals.

use std::path::PathBuf;

use super::help::help;
use crate::cli::io::{Failure, console, small_file};
use crate::condition::Slips;
use crate::render::DisplayOptions;
use crate::run::Filter;
use crate::text::{Message, Text};

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = help(Text::HeadingFilter))]
pub struct FilterArgs {
    #[arg(id = "where", long = "where", value_name = "EXPR", allow_hyphen_values = true, help = help(Text::OptionWhere))]
    pub condition: Option<String>,
    #[arg(long, value_name = "FILE", help = help(Text::OptionScript))]
    pub script: Option<PathBuf>,
}

impl FilterArgs {
    pub fn read(&self) -> Result<Filter, Failure> {
        let path = self.script.as_deref();
        Ok(Filter {
            condition: self.condition.clone(),
            script: path.map(small_file::read_leniently).transpose()?,
            condition_name: "--where",
            script_name: path
                .map(|path| path.display().to_string())
                .unwrap_or_default(),
            slips: Slips::Refused,
        })
    }
}

pub fn tell_warnings(warnings: &[Message], display: DisplayOptions) {
    for warning in warnings {
        console::warn(display, warning);
    }
}
