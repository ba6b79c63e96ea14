//! All the arguments that say which deals are wanted.

use super::{DealingArgs, FilterArgs, deal_count, help};
use crate::cli::io::Failure;
use crate::render::DisplayOptions;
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
    /// The first option given that says how new deals are picked, or among how many.
    pub fn first_picking_option(&self) -> Option<&'static str> {
        let dealing = &self.dealing;
        first_given(&[
            ("--seed", dealing.picks.seed.is_some()),
            ("--rng", dealing.picks.rng.is_some()),
            ("--give", !dealing.give.is_empty()),
            ("--number", dealing.number.is_some()),
            ("--method", dealing.method.is_some()),
            ("--landlord", dealing.landlord.is_some()),
            ("--tries", self.tries.is_some()),
        ])
    }

    /// A request for one deal.
    pub fn request(&self, display: DisplayOptions) -> Result<PlanRequest, Failure> {
        let mut request = self.dealing.request(self.filter.read()?, display)?;
        request.tries = self.tries;
        Ok(request)
    }
}

/// Each option comes with whether it is given.
pub fn first_given(options: &[(&'static str, bool)]) -> Option<&'static str> {
    let found = options.iter().find(|(_, is_given)| *is_given);
    found.map(|&(option, _)| option)
}
