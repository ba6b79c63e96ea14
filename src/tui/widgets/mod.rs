//! What more than one screen draws.

pub mod card;
pub mod fan;
pub mod geometry;
pub mod groups;
pub mod hand;
pub mod held;
pub mod oval;
pub mod pane;
pub mod pixels;
pub mod pool;
pub mod pool_grid;
pub mod seating;
pub mod sentence;
#[cfg(test)]
mod tests;
