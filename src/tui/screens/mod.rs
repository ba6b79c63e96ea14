//! The screens. Each keeps its state apart from its view.

pub mod boards;

pub mod fairness;
pub mod memory;
pub mod race;
pub mod table;
