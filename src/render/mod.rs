//!

mod charset;
pub mod charts;
pub mod colours;
mod depth;
mod display;
pub mod pages;
mod printed;
mod theme;
mod words;

pub use charset::{Charset, Encoding};
pub use depth::ColourDepth;
pub use display::DisplayOptions;
pub use printed::{DealText, Handout, ReportText, Spelling, SuitStyle, grid, replay_command};
pub use theme::Theme;
pub use words::{AuditSubject, p_value, rounded, span};
