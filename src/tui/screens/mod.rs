//! The screens. Each keeps its state apart from its view.
//!
//! A screen's `mod.rs` has its state and its `Timeline`. Its `view.rs` reads as its layout, and calls
//! a file for each panel.

pub mod boards;

pub mod fairness;
pub mod memory;
pub mod race;
pub mod table;
