//! Page frames dealt from the same pool as cards, beside a contiguous allocator.
//!
//! A `Machine` gives each `Request` to both sides: to `Paged`, which draws frames from a `Pool`, and to
//! first fit. Each side keeps an `Allotment` of which process has which frames.

mod allotment;
mod machine;
mod paged;
mod request;
mod workload;

pub use allotment::{Allotment, PAGE_BYTES, PageTables};
pub use machine::{Answer, BothAnswers, Machine, Side};
pub use paged::{FrameMove, Paged};
pub use request::Request;
pub use workload::workload;
