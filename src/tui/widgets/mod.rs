//! The parts that screens are made of.

pub mod chrome;
pub mod fan;
pub mod footer;
pub mod hand;
pub mod header;
pub mod pool;
pub mod pool_grid;
pub mod seating;
pub mod sentence;
pub mod tile;
