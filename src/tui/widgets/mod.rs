//! What more than one screen draws.

mod art;
pub mod card;
pub mod fan;
pub mod geometry;
pub mod hand;
pub mod pane;
pub mod pool;
pub mod pool_grid;
pub mod seating;
pub mod sentence;
#[cfg(test)]
mod tests;
