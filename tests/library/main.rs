//! The library, through its public items alone.

mod audit;
mod calibration;
mod conditions;
mod dealing;
mod first_release;
mod game_files;
mod servers;
mod strategies;
