//! What a seal arranges, in words.

use crate::i18n::{Language, say};
use crate::seal::Seal;
use crate::text::printable;

/// Of a longer script, only the start is shown.
const MOST_LINES: usize = 40;

impl Language {
    /// A line each, and none if all is left to chance.
    pub(crate) fn arrangements(self, seal: &Seal) -> Vec<String> {
        let mut lines = Vec::new();
        for (option, text) in seal.arrangements() {
            let mut own = text.lines().map(str::trim).filter(|line| !line.is_empty());
            for (place, line) in own.by_ref().take(MOST_LINES).enumerate() {
                let title = if place == 0 { option } else { "" };
                lines.push(format!(
                    "  {title:8}  {}",
                    printable(&line.replace('\t', " "))
                ));
            }
            let count = own.count();
            if count > 0 {
                lines.push(format!("  {}", say!(self, SealMoreLines, count)));
            }
        }
        if !lines.is_empty() {
            lines.insert(0, say!(self, SealArranged));
        }
        lines
    }
}
