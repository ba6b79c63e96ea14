//! Each method's code: in plain words, or in C where a C library makes the picks.

use crate::dealing::{Method, Setup};
use crate::tui::playhead::Phase;
use crate::tui::widgets::geometry::cells;

/// Stand round the part of an unfair method that differs from the right code.
pub const FAULT_MARKS: [char; 2] = ['«', '»'];

pub struct Listing {
    pub lines: Vec<&'static str>,
    /// For an unfair method, the line that picks as it should be.
    pub right_pick: Option<&'static str>,
    pick_line: u16,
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
        }
    }

    /// The swap follows the pick, and a card is counted off just before it is dealt.
    pub fn lit_line(&self, phase: Phase) -> u16 {
        let before_deal = self.lines.iter().take_while(|line| !line.contains("deal("));
        let deal_line = cells(before_deal.count());
        match phase {
            Phase::Pick => self.pick_line,
            Phase::Swap | Phase::Miss => self.pick_line + 1,
            Phase::Shrink | Phase::Grow => deal_line - 1,
            Phase::HandOver | Phase::HandBack => deal_line,
        }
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
