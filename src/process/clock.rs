//! The one seed that comes from the clock.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::dealing::Seed;

/// What `srand(time(NULL))` would take now.
pub fn seed_from_clock() -> Seed {
    let elapsed = SystemTime::now().duration_since(UNIX_EPOCH);
    Seed::from(elapsed.unwrap_or_default().as_secs() as u32)
}
