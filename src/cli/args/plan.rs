//! All the arguments that say which deals are wanted.

use super::{DealingArgs, FilterArgs, deal_count, help};
use crate::cli::io::Failure;
use crate::run::PlanRequest;
use crate::text::Text;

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
    pub fn request(&self) -> Result<PlanRequest, Failure> {
        let mut request = self.dealing.request(self.filter.read()?)?;
        request.tries = self.tries;
        Ok(request)
    }
}
