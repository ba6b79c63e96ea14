//! The library, through its public items alone.

mod audit;
mod calibration;
mod conditions;
mod dealing;
mod game_files;
mod strategies;
