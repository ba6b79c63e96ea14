//! The arguments that say what a record states of its boards.

use super::help::help;
use super::values::{choice, parsed};
use crate::game::{BoardMarks, Seat, Vulnerability};
use crate::records::{Date, Occasion};
use crate::text::Text;

#[derive(Debug, Clone, Copy, Default, PartialEq, clap::Args)]
#[command(next_help_heading = help(Text::HeadingBoards))]
pub struct BoardArgs {
    #[arg(long, value_name = "SEAT", value_parser = choice(&Seat::ALL, Seat::name).or(Seat::from_text), help = help(Text::OptionDealer))]
    pub dealer: Option<Seat>,
    #[arg(long, value_name = "WHO", value_parser = choice(&Vulnerability::ALL, Vulnerability::name).or(Vulnerability::from_text), help = help(Text::OptionVulnerable))]
    pub vulnerable: Option<Vulnerability>,
}

impl BoardArgs {
    pub fn marks(self) -> BoardMarks {
        BoardMarks {
            dealer: self.dealer,
            vulnerable: self.vulnerable,
        }
    }
}

#[derive(Debug, Default, clap::Args)]
pub struct OccasionArgs {
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help(Text::OptionEvent))]
    event: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = help(Text::OptionSite))]
    site: Option<String>,
    #[arg(long, value_name = "YYYY.MM.DD", value_parser = parsed::<Date>, help = help(Text::OptionDate))]
    date: Option<Date>,
}

impl OccasionArgs {
    pub fn occasion(&self) -> Occasion {
        Occasion {
            event: self.event.clone(),
            site: self.site.clone(),
            date: self.date.clone(),
        }
    }
}
