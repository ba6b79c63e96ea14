//! The screens. Each keeps its state apart from its view.

pub mod table;
