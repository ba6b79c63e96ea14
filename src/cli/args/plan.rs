//! All the arguments that say which deals are wanted.

use clap::ArgMatches;
use clap::parser::ValueSource;

use super::{DealingArgs, FilterArgs, deal_count, help};
use crate::cli::io::Failure;
use crate::render::DisplayOptions;
use crate::run::PlanRequest;
use crate::text::Text;

/// Those that say how new deals are picked, or among how many.
pub const PICKING_OPTIONS: &str = "--seed --rng --give --number --method --landlord --tries";

#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct PlanArgs {
    #[command(flatten)]
    pub dealing: DealingArgs,
    #[command(flatten)]
    pub filter: FilterArgs,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = deal_count(), help_heading = help(Text::HeadingFilter), help = help(Text::OptionTries))]
    pub tries: Option<u64>,
}

impl PlanArgs {
    /// A request for one deal.
    pub fn request(&self, display: DisplayOptions) -> Result<PlanRequest, Failure> {
        let mut request = self.dealing.request(self.filter.read()?, display)?;
        request.tries = self.tries;
        Ok(request)
    }
}

/// The first of these options that the command line has. Each one's id must be its name.
pub fn first_given<'a>(matches: &ArgMatches, options: &[&'a str]) -> Option<&'a str> {
    let source = |option: &str| matches.value_source(option.trim_start_matches('-'));
    let mut options = options.iter().flat_map(|list| list.split_whitespace());
    options.find(|option| source(option) == Some(ValueSource::CommandLine))
}
