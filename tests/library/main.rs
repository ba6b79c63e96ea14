//! The library, through its public items alone.
#![expect(clippy::disallowed_methods, reason = "public cards are French")]

mod audit;
mod calibration;
mod conditions;
mod dealing;
mod errors;
mod first_release;
mod game_files;
mod lanes;
mod named;
#[cfg(feature = "records")]
mod records;
mod servers;
mod strategies;
