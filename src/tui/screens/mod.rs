//! The screens. Each keeps its state apart from its view.

pub mod boards;
mod context;
pub mod fairness;
pub mod memory;
pub mod race;
pub mod table;

pub use context::Context;
