//! Each method's code: in plain words, or in C where a C library makes the picks.

use crate::dealing::{Method, Options};
use crate::tui::playhead::Phase;

/// Stand round the part of an unfair method that differs from the right code.
pub const FAULT_MARKS: [char; 2] = ['«', '»'];

pub fn lines(options: Options) -> &'static [&'static str] {
    match options.generator.replays_c() {
        true => in_c(options.method),
        false => in_words(options.method),
    }
}

/// For an unfair method, the line that picks as it should be.
pub fn right_pick(options: Options) -> Option<&'static str> {
    let method = match options.method {
        Method::NaiveSwap => Method::SwapToFront,
        Method::OffByOne => Method::SwapToEnd,
        _ => return None,
    };
    let right = lines(Options { method, ..options });
    let line = right[line_of(Phase::Pick, right)];
    Some(line.trim().trim_start_matches("int "))
}

/// The swap follows the pick, and a card is counted off just before it is dealt.
pub fn line_of(phase: Phase, lines: &[&str]) -> usize {
    let first_with = |code| lines.iter().take_while(|line| !line.contains(code)).count();
    match phase {
        Phase::Pick => first_with(" i = "),
        Phase::Swap | Phase::Miss => first_with(" i = ") + 1,
        Phase::Shrink | Phase::Grow => first_with("deal(") - 1,
        Phase::HandOver | Phase::HandBack => first_with("deal("),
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
