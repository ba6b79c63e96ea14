//! The library, through its public items alone.

mod dealing;
mod game_files;
mod strategies;
