//! What a seal arranges, in words.

use crate::i18n::{Language, say};
use crate::seal::Seal;
use crate::text::printable;

impl Language {
    /// A line each, and none if all is left to chance.
    pub(crate) fn arrangements(self, seal: &Seal) -> Vec<String> {
        let mut lines = Vec::new();
        for (option, text) in seal.arrangements() {
            let own = text.lines().map(str::trim).filter(|line| !line.is_empty());
            for (place, line) in own.enumerate() {
                let title = if place == 0 { option } else { "" };
                lines.push(format!(
                    "  {title:8}  {}",
                    printable(&line.replace('\t', " "))
                ));
            }
        }
        if !lines.is_empty() {
            lines.insert(0, say!(self, SealArranged));
        }
        lines
    }
}
