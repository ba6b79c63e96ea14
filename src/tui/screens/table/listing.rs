//! Each method's code: in plain words, or in C where a C library makes the picks.

use crate::dealing::{Method, Setup};
use crate::tui::playhead::Phase;

/// Stand round the part of an unfair method that differs from the right code.
pub const FAULT_MARKS: [char; 2] = ['«', '»'];
/// From the line that picks to the line that counts the card off.
const LINES_TO_COUNT: u16 = 2;

pub struct Listing {
    pub lines: Vec<&'static str>,
    /// For an unfair method, the line that picks as it should be.
    pub right_pick: Option<&'static str>,
    pick_line: u16,
    /// A line that belongs to no phase.
    unlit_line: Option<u16>,
}

impl Listing {
    pub fn of(setup: &Setup) -> Self {
        let method = setup.options().method;
        let is_c = setup.options().generator.replays_c();
        let code = if is_c { in_c } else { in_words };
        let pick_line = if is_c { 2 } else { 1 };
        let right = match method {
            Method::NaiveSwap => Some(Method::SwapToFront),
            Method::OffByOne => Some(Method::SwapToEnd),
            _ => None,
        };
        let right_line = right.map(|right| code(right)[usize::from(pick_line)]);
        Self {
            lines: code(method).to_vec(),
            right_pick: right_line.map(|line| line.trim().trim_start_matches("int ")),
            pick_line,
            // The naive swap counts on while it shuffles, but its range does not shrink.
            unlit_line: (method == Method::NaiveSwap && !is_c)
                .then_some(pick_line + LINES_TO_COUNT),
        }
    }

    /// The four phases are on the four statements from the pick on.
    pub fn lit_line(&self, phase: Phase) -> u16 {
        let later = match phase {
            Phase::Pick => 0,
            Phase::Swap | Phase::Miss => 1,
            Phase::Shrink | Phase::Grow => 2,
            Phase::HandOver | Phase::HandBack => 3,
        };
        let mut statements = (0..)
            .zip(&self.lines)
            .skip(self.pick_line.into())
            .filter(|&(number, line)| *line != "}" && Some(number) != self.unlit_line);
        statements
            .nth(later)
            .map_or(self.pick_line, |(number, _)| number)
    }
}

fn in_words(method: Method) -> &'static [&'static str] {
    match method {
        Method::SwapToEnd => &[
            "while n > 0:",
            "    i = pick(0, n - 1)",
            "    swap(pool[i], pool[n - 1])",
            "    n = n - 1",
            "    deal(pool[n])",
        ],
        Method::OffByOne => &[
            "while n > 0:",
            "    i = pick(0, n - «2»)",
            "    swap(pool[i], pool[n - 1])",
            "    n = n - 1",
            "    deal(pool[n])",
        ],
        Method::SwapToFront => &[
            "while k < n:",
            "    i = pick(k, n - 1)",
            "    swap(pool[i], pool[k])",
            "    k = k + 1",
            "    deal(pool[k - 1])",
        ],
        Method::NaiveSwap => &[
            "while k < n:",
            "    i = pick(«0», n - 1)",
            "    swap(pool[i], pool[k])",
            "    k = k + 1",
            "for k = 0 to n - 1:",
            "    deal(pool[k])",
        ],
        Method::Retry => &[
            "while cards_needed():",
            "    i = pick(0, n - 1)",
            "    if taken[i]: continue",
            "    taken[i] = true",
            "    deal(pool[i])",
        ],
    }
}

fn in_c(method: Method) -> &'static [&'static str] {
    match method {
        Method::SwapToEnd => &[
            "srand(seed);",
            "while (n > 0) {",
            "    int i = rand() % n;",
            "    swap(&pool[i], &pool[n - 1]);",
            "    n--;",
            "    deal(pool[n]);",
            "}",
        ],
        Method::OffByOne => &[
            "srand(seed);",
            "while (n > 1) {",
            "    int i = rand() % «(n - 1)»;",
            "    swap(&pool[i], &pool[n - 1]);",
            "    n--;",
            "    deal(pool[n]);",
            "}",
            "deal(pool[0]);",
        ],
        Method::SwapToFront => &[
            "srand(seed);",
            "while (k < n) {",
            "    int i = k + rand() % (n - k);",
            "    swap(&pool[i], &pool[k]);",
            "    k++;",
            "    deal(pool[k - 1]);",
            "}",
        ],
        Method::NaiveSwap => &[
            "srand(seed);",
            "for (k = 0; k < n; k++) {",
            "    int i = «rand() % n»;",
            "    swap(&pool[i], &pool[k]);",
            "}",
            "for (k = 0; k < n; k++)",
            "    deal(pool[k]);",
        ],
        Method::Retry => &[
            "srand(seed);",
            "while (cards_needed()) {",
            "    int i = rand() % n;",
            "    if (taken[i]) continue;",
            "    taken[i] = 1;",
            "    deal(pool[i]);",
            "}",
        ],
    }
}
