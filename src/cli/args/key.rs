//! The arguments that open a seal.

use std::path::{Path, PathBuf};

use super::help::help;
use crate::cli::io::{Failure, refuse, small_file};
use crate::i18n::Language;
use crate::run::Plan;
use crate::seal::Seal;
use crate::text::Text;

#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = help(Text::HeadingSealed))]
pub struct KeyArgs {
    #[arg(long, value_name = "FILE", help = help(Text::OptionKey))]
    pub key: Option<PathBuf>,
    #[arg(long, value_name = "V", allow_hyphen_values = true, help = help(Text::OptionValue))]
    pub value: Option<String>,
}

impl KeyArgs {
    /// The plan, unless the key is another seal's, and the seal's lines, with its fingerprint first.
    pub fn open(
        &self,
        path: &Path,
        language: Language,
    ) -> Result<(Option<Plan>, Vec<String>), Failure> {
        let seal = Seal::parse(&small_file::read_leniently(path)?, &path.to_string_lossy())?;
        let key_path = self.key.as_deref().ok_or_else(|| refuse!(SealNeedsKey))?;
        let key = small_file::read_leniently(key_path)?;
        if key.trim().is_empty() {
            return Err(refuse!(EmptyKey, path = key_path.display()));
        }
        if Seal::parse(&key, "").is_ok() {
            return Err(refuse!(NotAKey, path = key_path.display()));
        }
        let value = self.value.as_deref();
        let lines = language.seal(&seal, seal.plain_value(value)?);
        Ok((seal.open(&key, value)?, lines))
    }
}
