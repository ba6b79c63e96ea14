//! Styles by role, for each theme.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use ratatui::widgets::LineGauge;

use super::card_sizes::CardSizes;
use super::short_names::short_names;
use crate::cards::{Card, Faces};
use crate::i18n::Language;
use crate::render::colours::{self, Cloth, Colour};
use crate::render::{ColourDepth, DisplayOptions, Theme};
use crate::text::{Text, shortened};

const PLAIN: Style = Style::new();

/// All that a widget needs to know of how it should look.
///
/// A style without a background keeps the one that it is drawn on.
#[derive(Debug, Clone, Default)]
pub struct Palette {
    pub display: DisplayOptions,
    pub faces: Faces,
    pub sizes: CardSizes,
    /// For named cards, by their ids. Each fits a label, and no two are alike.
    pub short_names: Vec<String>,
    /// Whether backgrounds can tell panes apart. Where they cannot, lines do.
    pub has_tones: bool,

    pub ground: Style,
    /// Panes and trays.
    pub hollow: Style,
    /// The header, the footer, the code and dialogs.
    pub rail: Style,

    pub text: Style,
    pub strong: Style,
    pub quiet: Style,
    pub faint: Style,
    /// On the rail: a key that would do nothing just now.
    pub idle: Style,
    pub line: Style,
    /// Gold: the picked card's marks, and whatever matters most.
    pub accent: Style,
    /// Blue: the marks of the card that it swaps with.
    pub partner: Style,
    pub good: Style,
    pub bad: Style,
    pub selected: Style,

    pub paper: Style,
    pub pool_paper: Style,
    pub shaded_paper: Style,
    pub picked_paper: Style,
    pub partner_paper: Style,
    pub marked_paper: Style,
    pub helping_paper: Style,
    pub spent_paper: Style,
    pub back: Style,
    /// These go on top of a paper.
    pub hairline: Style,
    pub suits: [Style; 4],
    /// What a portrait wears in each suit.
    pub robes: [Color; 4],

    pub labels: [Style; 8],
    pub heat: [Color; colours::HEAT.len()],
}

impl Palette {
    /// For French cards.
    pub fn of(display: DisplayOptions) -> Self {
        match display.theme {
            _ if !display.has_colour() => Self::mono(display),
            Theme::FourColour => Self::on_cloth(display, &colours::SLATE, colours::FOUR_INKS),
            Theme::Terminal => Self::on_own_background(display),
            Theme::Felt | Theme::Mono => Self::on_cloth(display, &colours::FELT, colours::TWO_INKS),
        }
    }

    pub fn with_faces(mut self, faces: &Faces) -> Self {
        if let Some(named) = faces.named() {
            self.faces = faces.clone();
            self.sizes = CardSizes::named(named, self.display);
            self.short_names = short_names(named.faces(), self.sizes.label.width.into());
        }
        self
    }

    /// To write on a card's paper in this colour.
    pub fn ink(&self, colour: Colour) -> Style {
        match self.colour(colour) {
            Some(colour) => PLAIN.fg(colour).patch(dark_bold(self.display)),
            None => PLAIN,
        }
    }

    /// `None` on a table without colours.
    pub fn colour(&self, colour: Colour) -> Option<Color> {
        self.display
            .has_colour()
            .then(|| colour.at(self.display.depth))
    }

    /// Any card of the deck, in words that are short enough for a sentence.
    pub fn card_name(&self, card: Card) -> String {
        const LONGEST: usize = 20;
        let name = self.language().card_in_full(&self.faces, card);
        shortened(&name, LONGEST)
    }

    pub fn language(&self) -> Language {
        self.display.language
    }

    /// A text of the catalogue, in the user's language.
    pub fn span(&self, text: Text, style: Style) -> Span<'static> {
        Span::styled(self.language().text(text), style)
    }

    /// A thin bar, filled to this share. It leaves its first cell blank, after a label that it does not have.
    pub fn gauge(&self, share: f64, style: Style) -> LineGauge<'static> {
        LineGauge::default()
            .ratio(share)
            .label("")
            .filled_symbol("━")
            .unfilled_symbol(if self.has_tones { "━" } else { "─" })
            .filled_style(style.not_bold())
            .unfilled_style(self.line)
    }

    pub fn good_if(&self, is_good: bool) -> Style {
        if is_good { self.good } else { self.bad }
    }

    fn on_cloth(display: DisplayOptions, cloth: &Cloth, inks: [Colour; 4]) -> Self {
        let ink = |colour: Colour| PLAIN.fg(colour.at(display.depth));
        let on = |text: Colour, ground: Colour| ink(text).bg(ground.at(display.depth));
        let paper = |ground: Colour| on(colours::BLACK_INK, ground);
        Self {
            display,
            faces: Faces::French,
            sizes: CardSizes::french(display),
            short_names: Vec::new(),
            has_tones: display.depth != ColourDepth::Ansi16,
            ground: on(colours::CHALK, cloth.ground),
            hollow: on(colours::CHALK, cloth.hollow),
            rail: on(colours::RAIL_TEXT, colours::RAIL),
            text: ink(colours::CHALK),
            strong: ink(colours::CHALK).bold(),
            quiet: ink(cloth.quiet),
            faint: ink(cloth.faint),
            idle: ink(colours::HINT_INK),
            line: ink(cloth.line),
            accent: ink(colours::GOLD).bold(),
            partner: ink(colours::SKY).bold(),
            good: ink(colours::MINT).bold(),
            bad: ink(colours::ROSE).bold(),
            selected: paper(colours::GOLD).patch(dark_bold(display)),
            paper: paper(colours::PAPER),
            pool_paper: paper(colours::PAPER),
            shaded_paper: paper(colours::SHADED_PAPER),
            picked_paper: paper(colours::GOLD),
            partner_paper: paper(colours::SKY),
            marked_paper: paper(colours::BLUSH),
            helping_paper: paper(colours::MINT),
            spent_paper: on(cloth.spent_ink, cloth.spent_paper),
            back: on(colours::BACK_PATTERN, colours::BACK),
            hairline: ink(colours::HAIRLINE),
            suits: inks.map(|colour| ink(colour).patch(dark_bold(display))),
            robes: inks.map(|colour| match colour {
                colours::BLACK_INK => colours::DARK_ROBE.at(display.depth),
                _ => colour.at(display.depth),
            }),
            labels: colours::LABELS.map(paper),
            heat: colours::HEAT.map(|colour| colour.at(display.depth)),
        }
    }

    /// Keeps the cards, and leaves the rest to the terminal's own colours, be they light or dark.
    fn on_own_background(display: DisplayOptions) -> Self {
        let cards = Self::on_cloth(display, &colours::SLATE, colours::TWO_INKS);
        let ink = |colour: Colour| PLAIN.fg(colour.at(display.depth));
        let own = PLAIN.fg(Color::Reset);
        let grey = ink(colours::MIDDLE_GREY);
        Self {
            has_tones: false,
            ground: own,
            hollow: own,
            rail: own,
            text: own,
            strong: own.bold(),
            quiet: own,
            faint: grey,
            idle: grey,
            line: grey,
            accent: ink(colours::AMBER).bold(),
            partner: ink(colours::STEEL).bold(),
            good: ink(colours::TEAL).bold(),
            bad: ink(colours::BRICK).bold(),
            // White cards would vanish on a white terminal.
            paper: cards.shaded_paper,
            pool_paper: cards.shaded_paper,
            shaded_paper: cards.paper,
            spent_paper: grey,
            ..cards
        }
    }

    /// What is not listed is plain. In the pool only the picked card is solid, so that nothing outshines it.
    fn mono(display: DisplayOptions) -> Self {
        Self {
            display,
            sizes: CardSizes::french(display),
            strong: PLAIN.bold(),
            faint: PLAIN.dim(),
            idle: PLAIN.dim(),
            line: PLAIN.dim(),
            accent: PLAIN.bold(),
            partner: PLAIN.bold(),
            good: PLAIN.bold(),
            bad: PLAIN.bold(),
            selected: PLAIN.reversed(),
            paper: PLAIN.reversed(),
            shaded_paper: PLAIN.reversed(),
            picked_paper: PLAIN.reversed().bold(),
            partner_paper: PLAIN.bold(),
            marked_paper: PLAIN.reversed().bold(),
            helping_paper: PLAIN.bold().underlined(),
            spent_paper: PLAIN.dim(),
            labels: [PLAIN.reversed(); 8],
            ..Self::default()
        }
    }
}

/// Among 16 colours, bold turns black to grey.
fn dark_bold(display: DisplayOptions) -> Style {
    if display.depth == ColourDepth::Ansi16 {
        PLAIN
    } else {
        PLAIN.bold()
    }
}

/// Whether a blank in this style can be told from the screen's own background.
pub fn is_solid(style: Style) -> bool {
    style.bg.is_some() || style.add_modifier.contains(Modifier::REVERSED)
}
