//! How many colours the terminal declares.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    Ansi16,
    #[default]
    Ansi256,
    TrueColour,
}

impl ColourDepth {
    /// `variable` gives an environment variable's value, or nothing if it is not set.
    pub fn declared(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM").to_ascii_lowercase();
        let colour_term = variable("COLORTERM").to_ascii_lowercase();
        // GNU screen inherits COLORTERM from the terminal round it, and garbles true colour.
        let is_gnu_screen = term.starts_with("screen") && variable("TMUX").is_empty();
        let has_true_colour = matches!(colour_term.as_str(), "truecolor" | "24bit");
        if !variable("NO_COLOR").is_empty() || (term == "dumb" && !Self::is_forced(&variable)) {
            Self::None
        } else if (has_true_colour && !is_gnu_screen) || term.ends_with("-direct") {
            Self::TrueColour
        } else if term.contains("256") || (cfg!(windows) && term.is_empty()) {
            Self::Ansi256
        } else {
            Self::Ansi16
        }
    }

    /// Whether colour is wanted even where the output is no terminal.
    pub fn is_forced(variable: impl Fn(&str) -> String) -> bool {
        !matches!(variable("CLICOLOR_FORCE").as_str(), "" | "0")
    }
}

#[cfg(test)]
mod tests {
    use super::ColourDepth::{self, Ansi16, Ansi256, TrueColour};
    use crate::i18n::fake_environment;

    #[test]
    fn colour_goes_only_as_deep_as_the_terminal_declares() {
        for (variables, depth) in [
            ("TERM=xterm", Ansi16),
            ("TERM=tmux-256color NO_COLOR=", Ansi256),
            ("TERM=xterm COLORTERM=truecolor", TrueColour),
            ("COLORTERM=24bit NO_COLOR=1", ColourDepth::None),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Ansi256),
            ("TERM=screen-256color TMUX=1 COLORTERM=24bit", TrueColour),
            ("TERM=dumb", ColourDepth::None),
            ("TERM=dumb CLICOLOR_FORCE=1", Ansi16),
            ("NO_COLOR=1 CLICOLOR_FORCE=1", ColourDepth::None),
        ] {
            let declared = ColourDepth::declared(fake_environment(variables));
            assert_eq!(declared, depth, "{variables}");
        }
    }
}
