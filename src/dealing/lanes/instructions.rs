//! Runs code with the widest vector instructions that the processor has.

use std::sync::LazyLock;

use multiversion::multiversion;
use strum::{EnumString, VariantArray};

/// Names a narrower set, so that one machine can time them all.
const LIMIT_VARIABLE: &str = "CARD_TABLE_INSTRUCTIONS";

/// Each is safe on any processor: one that lacks it runs the plain code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum InstructionSet {
    Plain,
    Avx2,
    Avx512,
}

impl InstructionSet {
    pub fn best() -> Self {
        static BEST: LazyLock<InstructionSet> = LazyLock::new(|| {
            let limit = std::env::var(LIMIT_VARIABLE).unwrap_or_default();
            limit.parse().unwrap_or(InstructionSet::Avx512)
        });
        *BEST
    }

    /// Only what is inlined into `work` gets the instructions, so mark it `#[inline(always)]`.
    #[inline(always)]
    pub fn run<Work: FnOnce()>(self, work: Work) {
        match self {
            Self::Plain => work(),
            Self::Avx2 => up_to_avx2(work),
            Self::Avx512 => up_to_avx512(work),
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn up_to_avx2<Work: FnOnce()>(work: Work) {
    work();
}

#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512dq+avx512vl+avx512vpopcntdq+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt",
))]
fn up_to_avx512<Work: FnOnce()>(work: Work) {
    work();
}
