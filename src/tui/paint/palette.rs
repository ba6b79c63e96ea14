//! Styles by role, for each theme.

use ratatui::style::{Color, Style};

use super::inks::{self, Cloth, Ink};
use crate::cli::{Look, Theme};

const HEAT_LEVELS: usize = inks::HEAT.len();

/// A style without a background keeps the one it is drawn on.
#[derive(Debug, Clone, Copy)]
pub struct Palette {
    pub ground: Style,
    pub text: Style,
    pub strong: Style,
    pub quiet: Style,
    pub faint: Style,
    pub line: Style,
    pub accent: Style,
    pub second_accent: Style,
    pub good: Style,
    pub bad: Style,
    /// The header, the footer and dialogs.
    pub rail: Style,
    pub selected: Style,

    pub paper: Style,
    pub shaded_paper: Style,
    pub picked_paper: Style,
    pub partner_paper: Style,
    pub wasted_paper: Style,
    /// These go on top of a paper.
    pub paper_edge: Style,
    pub pips: [Style; 4],
    /// The small joker's, then the big one's.
    pub jokers: [Style; 2],
    pub spent: Style,
    pub spent_red: Style,
    pub back: Style,
    pub labels: [Style; 8],
    pub heat: [Color; HEAT_LEVELS],
}

const PLAIN: Style = Style::new();

impl Palette {
    pub fn of(look: Look) -> Self {
        let pips = [
            inks::BLACK_PIP,
            inks::RED_PIP,
            inks::RED_PIP,
            inks::BLACK_PIP,
        ];
        match look.theme {
            Theme::Felt if look.has_colour() => Self::on_cloth(look, &inks::FELT, pips),
            Theme::FourColour if look.has_colour() => {
                Self::on_cloth(look, &inks::SLATE, inks::FOUR_PIPS)
            }
            Theme::Terminal if look.has_colour() => {
                Self::on_cloth(look, &inks::SLATE, pips).bare(look)
            }
            _ => Self::mono(),
        }
    }

    fn on_cloth(look: Look, cloth: &Cloth, pips: [Ink; 4]) -> Self {
        let ink = |ink: Ink| PLAIN.fg(ink.at(look.depth));
        let on = |text: Ink, ground: Ink| ink(text).bg(ground.at(look.depth));
        let paper = |ground: Ink| on(inks::BLACK_PIP, ground);
        Self {
            ground: on(inks::CHALK, cloth.ground),
            text: ink(inks::CHALK),
            strong: ink(inks::CHALK).bold(),
            quiet: ink(cloth.quiet),
            faint: ink(cloth.faint),
            line: ink(cloth.line),
            accent: ink(inks::GOLD).bold(),
            second_accent: ink(inks::SKY).bold(),
            good: ink(inks::MINT).bold(),
            bad: ink(inks::ROSE).bold(),
            rail: on(inks::RAIL_TEXT, inks::RAIL),
            selected: paper(inks::GOLD),
            paper: paper(inks::PAPER),
            shaded_paper: paper(inks::SHADED_PAPER),
            picked_paper: paper(inks::GOLD),
            partner_paper: paper(inks::SKY),
            wasted_paper: paper(inks::ROSE),
            paper_edge: ink(inks::PAPER_EDGE),
            pips: pips.map(ink),
            jokers: [
                on(inks::CHALK, inks::SMALL_JOKER),
                on(inks::GOLD, inks::RED_PIP),
            ],
            spent: on(inks::SPENT_TEXT, cloth.spent),
            spent_red: on(inks::SPENT_RED, cloth.spent),
            back: on(inks::SKY, inks::BACK),
            labels: inks::LABELS.map(paper),
            heat: inks::HEAT.map(|ink| ink.at(look.depth)),
        }
    }

    /// Keeps the cards, and leaves the rest to the terminal's own colours, be they light or dark.
    fn bare(self, look: Look) -> Self {
        let own = PLAIN.fg(Color::Reset);
        let grey = PLAIN.fg(inks::MIDDLE_GREY.at(look.depth));
        Self {
            ground: own,
            text: own,
            strong: own.bold(),
            quiet: own,
            faint: grey,
            line: grey,
            accent: PLAIN.fg(inks::FOUR_PIPS[1].at(look.depth)).bold(),
            second_accent: PLAIN.fg(inks::HEAT[1].at(look.depth)).bold(),
            good: PLAIN.fg(inks::FOUR_PIPS[3].at(look.depth)).bold(),
            bad: PLAIN.fg(Color::LightRed).bold(),
            rail: own,
            // White cards would vanish on a white terminal.
            paper: self.shaded_paper,
            shaded_paper: self.paper,
            spent: grey,
            spent_red: grey,
            ..self
        }
    }

    fn mono() -> Self {
        Self {
            ground: PLAIN,
            text: PLAIN,
            strong: PLAIN.bold(),
            quiet: PLAIN,
            faint: PLAIN.dim(),
            line: PLAIN.dim(),
            accent: PLAIN.bold(),
            second_accent: PLAIN.bold(),
            good: PLAIN.bold(),
            bad: PLAIN.bold(),
            rail: PLAIN,
            selected: PLAIN.reversed(),
            paper: PLAIN.reversed(),
            shaded_paper: PLAIN.reversed(),
            picked_paper: PLAIN.reversed().bold().underlined(),
            partner_paper: PLAIN.reversed().underlined(),
            wasted_paper: PLAIN.bold().underlined(),
            paper_edge: PLAIN,
            pips: [PLAIN; 4],
            jokers: [PLAIN.reversed(), PLAIN.reversed().bold()],
            spent: PLAIN.dim(),
            spent_red: PLAIN.dim(),
            back: PLAIN,
            labels: [PLAIN.reversed(); 8],
            heat: [Color::Reset; HEAT_LEVELS],
        }
    }
}
