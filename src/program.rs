//! The `card-table` program. It is no part of the library's interface.

pub use crate::cli::main;
#[cfg(feature = "rig")]
pub use crate::rig::Rig;
