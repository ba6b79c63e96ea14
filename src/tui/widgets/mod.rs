//! What more than one screen draws.
//!
//! `seating` gives each hand a place and a `fan`, in which `hand` lays each `card`. `pool` lays its
//! cards out by a `pool_grid`. A `pane` frames them, and a `sentence` tells what happens.

pub mod card;
pub mod fan;
pub mod geometry;
pub mod groups;
pub mod hand;
pub mod oval;
pub mod pane;
pub mod pixels;
pub mod pool;
pub mod pool_grid;
pub mod seating;
pub mod sentence;
pub mod spot;
mod swap_link;
#[cfg(test)]
mod tests;
