//! One card, drawn from cells at any size.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;

use crate::cards::{Card, Face, Joker, Rank, Suit};
use crate::i18n::Text;
use crate::tui::paint::{Canvas, Carve, Palette, cells};

/// From this size up, a card has a border.
pub const BORDERED: Size = Size::new(5, 4);
/// From this size up, a card has room for a picture.
const PICTURED: Size = Size::new(9, 7);
/// From this size up, a card has all its pips.
const PIPPED: Size = Size::new(13, 9);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Card(Card),
    Back,
    /// A page frame, by its number.
    Frame(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Every other card, where cards touch and have no edges.
    Shaded,
    Picked,
    Partner,
    Wasted,
    Spent,
}

/// How much of a card the next one leaves in sight.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seen {
    Whole,
    Left,
    Top,
}

#[derive(Clone, Copy)]
struct Styles {
    paper: Style,
    pip: Style,
    edge: Style,
}

fn reaches(area: Rect, size: Size) -> bool {
    area.width >= size.width && area.height >= size.height
}

pub fn is_bordered(area: Rect) -> bool {
    reaches(area, BORDERED)
}

impl Tile {
    /// The style of the tile's text, on its paper.
    pub fn style(self, palette: &Palette, tone: Tone) -> Style {
        self.styles(palette, tone).pip
    }

    pub fn edge_style(self, palette: &Palette, tone: Tone) -> Style {
        self.styles(palette, tone).edge
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, tone: Tone, seen: Seen) {
        let styles = self.styles(&canvas.palette, tone);
        canvas.fill(area, styles.paper);
        let mut inside = area;
        if is_bordered(area) {
            canvas.border(area, styles.edge);
            inside = area.inner(Margin::new(1, 1));
        }
        if self == Self::Back {
            return canvas.tile(inside, "▒", styles.paper);
        }
        let is_one_row = inside.height == 1 || seen == Seen::Top;
        let [rank, suit] = self.index(canvas, is_one_row && inside.width < 4);
        if is_one_row {
            let label = if inside.width < 3 && !suit.is_empty() {
                suit
            } else {
                rank + &suit
            };
            // A wide pip has no room in the narrowest cell, which then stays blank.
            let spare = inside.width.checked_sub(canvas.width(&label));
            let indent = |spare: u16| {
                if is_bordered(area) {
                    0
                } else {
                    spare.div_ceil(2)
                }
            };
            spare.map(|spare| canvas.text(inside.x + indent(spare), inside.y, &label, styles.pip));
            return;
        }
        let is_centred = seen == Seen::Whole && inside.width < 5 || suit.is_empty();
        let top = inside.y
            + if suit.is_empty() {
                (inside.height - 1) / 2
            } else {
                0
            };
        for (y, text) in (top..inside.bottom()).zip([&rank, &suit]) {
            let indent = if is_centred {
                inside.width.saturating_sub(canvas.width(text)) / 2
            } else {
                0
            };
            canvas.text(inside.x + indent, y, text, styles.pip);
        }
        if let Self::Card(card) = self
            && seen == Seen::Whole
            && !is_centred
            && inside.height >= 3
        {
            picture(canvas, area, card, styles.pip);
        }
    }

    /// The two lines in a card's corner.
    fn index(self, canvas: &Canvas, is_cramped: bool) -> [String; 2] {
        let language = canvas.language();
        let joker = |first, second, star| {
            [
                language.text(first),
                if is_cramped {
                    star
                } else {
                    language.text(second)
                },
            ]
            .map(String::from)
        };
        match self {
            Self::Card(card) => match card.face() {
                Face::Suited(rank, suit) => [rank.label().to_owned(), suit.symbol().to_string()],
                Face::Joker(Joker::Black) => {
                    joker(Text::BlackJokerIndex, Text::BlackJokerSecond, "☆")
                }
                Face::Joker(Joker::Red) => joker(Text::RedJokerIndex, Text::RedJokerSecond, "★"),
            },
            Self::Frame(number) => [number.to_string(), String::new()],
            Self::Back => Default::default(),
        }
    }

    fn styles(self, palette: &Palette, tone: Tone) -> Styles {
        let plain = |paper: Style| Styles {
            paper,
            pip: paper,
            edge: paper,
        };
        let face = match self {
            Self::Back => return plain(palette.back),
            Self::Card(card) => Some(card.face()),
            Self::Frame(_) => None,
        };
        let paper = match (tone, face) {
            (
                Tone::Spent,
                Some(Face::Suited(_, Suit::Hearts | Suit::Diamonds) | Face::Joker(Joker::Red)),
            ) => {
                return Styles {
                    pip: palette.spent_red,
                    edge: palette.spent.patch(palette.line),
                    ..plain(palette.spent)
                };
            }
            (Tone::Spent, _) => {
                return Styles {
                    edge: palette.spent.patch(palette.line),
                    ..plain(palette.spent)
                };
            }
            (Tone::Plain | Tone::Shaded, Some(Face::Joker(joker))) => {
                return plain(palette.jokers[joker as usize]);
            }
            (Tone::Plain, _) => palette.paper,
            (Tone::Shaded, _) => palette.shaded_paper,
            (Tone::Picked, _) => palette.picked_paper,
            (Tone::Partner, _) => palette.partner_paper,
            (Tone::Wasted, _) => palette.wasted_paper,
        };
        let colour = match face {
            Some(Face::Suited(_, suit)) => suit,
            Some(Face::Joker(Joker::Red)) => Suit::Hearts,
            Some(Face::Joker(Joker::Black)) | None => Suit::Spades,
        };
        Styles {
            paper,
            pip: paper.patch(palette.pips[colour as usize]),
            edge: paper.patch(palette.paper_edge),
        }
    }
}

/// What a card in full view shows besides its corner.
fn picture(canvas: &mut Canvas, area: Rect, card: Card, style: Style) {
    let inside = area.inner(Margin::new(1, 1));
    let last_row = Rect {
        y: inside.bottom() - 1,
        ..inside
    };
    let Face::Suited(rank, suit) = card.face() else {
        canvas.centre(last_row, canvas.language().text(Text::JokerWord), style);
        if reaches(area, PICTURED) {
            draw_lines(canvas, inside, &["\\|/", "o.o", "\\_/"], style);
        }
        return;
    };
    let pip = suit.symbol().to_string();
    canvas.right(last_row, rank.label(), style);
    if !reaches(area, PICTURED) {
        // Too small for two pips, so the corner's moves to the middle.
        canvas.tile(
            Rect {
                y: inside.y + 1,
                height: 1,
                ..inside
            },
            " ",
            style,
        );
    }
    // Wide pips would run into each other.
    let has_room = reaches(area, PIPPED) && canvas.width(&pip) == 1;
    let lines = if has_room { pips(rank) } else { &["o"] };
    let lines: Vec<String> = lines
        .iter()
        .map(|line| line.replace('o', &pip).replace('?', rank.label()))
        .collect();
    draw_lines(canvas, inside, &lines, style);
}

fn draw_lines(canvas: &mut Canvas, area: Rect, lines: &[impl AsRef<str>], style: Style) {
    for (row, line) in area
        .middle(Size::new(area.width, cells(lines.len())))
        .rows()
        .zip(lines)
    {
        canvas.centre(row, line.as_ref(), style);
    }
}

/// `o` is a pip, and `?` the rank.
fn pips(rank: Rank) -> &'static [&'static str] {
    match rank {
        Rank::Ace => &["o"],
        Rank::Two => &["o", "", "", "", "o"],
        Rank::Three => &["o", "", "o", "", "o"],
        Rank::Four => &["o   o", "", "", "", "o   o"],
        Rank::Five => &["o   o", "", "o", "", "o   o"],
        Rank::Six => &["o   o", "", "o   o", "", "o   o"],
        Rank::Seven => &["o   o", "o", "o   o", "", "o   o"],
        Rank::Eight => &["o   o", "o", "o   o", "o", "o   o"],
        Rank::Nine => &["o   o", "o   o", "o", "o   o", "o   o"],
        Rank::Ten => &["o   o", "o o o", "", "o o o", "o   o"],
        Rank::Jack | Rank::Queen | Rank::King => &["╭───╮", "│o  │", "│ ? │", "│  o│", "╰───╯"],
    }
}
