//! Tells early in a search that it is hopeless, or will be long.
//!
//! Most searches are over in less time than a count takes, so the count waits until one is not.

use crate::cli::io::{Failure, Progress, console, refuse, tell};
use crate::counting::count_quickly;
use crate::render::{DisplayOptions, odds};
use crate::run::{Plan, SearchSummary};
use crate::text::{Message, message};

pub const TRIES_BEFORE_FORECAST: u64 = 500_000;
/// A search for deals that are commoner than 1 in so many is about as quick as `--direct`.
const RARE: u64 = 1000;
/// A few seconds' worth.
const MANY_TRIES: f64 = 50e6;
const DAYS_A_YEAR: f64 = 365.25;
/// From here up, years are written as `3e9`.
const YEARS_AS_A_POWER: f64 = 1e6;

/// It fails if no deal can meet the condition.
pub fn forecast(
    plan: &Plan,
    summary: &SearchSummary,
    progress: &mut Progress,
    display: DisplayOptions,
) -> Result<(), Failure> {
    let SearchSummary { tried, kept, .. } = *summary;
    let seconds_a_try = progress.started.elapsed().as_secs_f64() / tried as f64;
    let wanted = plan.count as f64;
    let looks_long = kept < tried / RARE && wanted * tried as f64 > MANY_TRIES * kept as f64;
    if kept > 0 && !looks_long {
        return Ok(());
    }
    // A count of only a part gives the most that the odds can be.
    let telling = count_quickly(&plan.setup, &plan.script.condition())
        .filter(|count| count.is_whole || wanted / count.share().to_f64() >= MANY_TRIES);
    let Some(count) = telling else {
        if kept == 0 && tried < plan.tries {
            progress.clear();
            tell!(display, NoneSoFar, tried, tries = plan.tries);
        }
        return Ok(());
    };
    let share = count.share();
    // A search that ends at its script's `generate` is complete, however few it finds.
    if share.is_zero() && plan.are_tries_from_script {
        progress.clear();
        console::warn(display, &message!(NoDealCan));
        return Ok(());
    }
    if share.is_zero() {
        return Err(refuse!(NoDealCan));
    }
    let needed = wanted / share.to_f64();
    if needed < MANY_TRIES || tried == plan.tries {
        return Ok(());
    }
    progress.clear();
    let one_in = odds::exact_one_in(&share);
    let time = in_words(needed * seconds_a_try);
    if count.is_whole {
        tell!(display, LongSearch, one_in, time);
    } else {
        tell!(display, LongSearchAtLeast, one_in, time);
    }
    if needed > plan.tries as f64 {
        tell!(display, SearchGivesUp, tries = plan.tries);
    }
    Ok(())
}

/// In the largest unit that it has at least two of.
fn in_words(seconds: f64) -> Message {
    let minutes = seconds / 60.0;
    let hours = minutes / 60.0;
    let days = hours / 24.0;
    let years = days / DAYS_A_YEAR;
    let whole = |amount: f64| format!("{:.0}", amount.max(1.0));
    if years >= YEARS_AS_A_POWER {
        message!(InYears, count = format!("{years:.0e}"))
    } else if years >= 2.0 {
        message!(InYears, count = whole(years))
    } else if days >= 2.0 {
        message!(InDays, count = whole(days))
    } else if hours >= 2.0 {
        message!(InHours, count = whole(hours))
    } else if minutes >= 2.0 {
        message!(InMinutes, count = whole(minutes))
    } else {
        message!(InSeconds, count = whole(seconds))
    }
}
