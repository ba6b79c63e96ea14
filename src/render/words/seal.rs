//! What a seal says, in words.

use crate::i18n::{Language, say};
use crate::seal::Seal;
use crate::text::printable;

impl Language {
    /// Its fingerprint, then its public text, and what it arranges. `value` is the public one as it
    /// was used, which a new seal does not have yet.
    pub(crate) fn seal(self, seal: &Seal, value: Option<String>) -> Vec<String> {
        let fingerprint = say!(self, SealFingerprint, fingerprint = seal.fingerprint());
        let public = match (seal.public.as_deref().map(printable), value) {
            (Some(public), Some(value)) => say!(self, SealValue, public, value),
            (Some(_), None) => say!(self, SealSpelling),
            (None, _) => say!(self, SealNoPublic),
        };
        [vec![fingerprint, public], self.arrangements(seal)].concat()
    }

    /// A line each, and none if all is left to chance.
    fn arrangements(self, seal: &Seal) -> Vec<String> {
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
