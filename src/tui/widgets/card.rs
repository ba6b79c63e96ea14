//! One card, at any size: a label, a plain face, a face with a large pip, or a lecture slide.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Fill, Widget};

use super::art::Picture;
use super::geometry::{cells, last_row, middle, row};
use crate::cards::{Card, Face, Joker, Rank, Suit};
use crate::i18n::{Text, width};
use crate::look::{Charset, Look};
use crate::tui::palette::{Palette, is_solid};

/// The least size for a border, or for a margin round the back's pattern.
const FRAMED: Size = Size::new(5, 3);
/// The least size for a second index in the opposite corner.
const TWO_CORNERS: Size = Size::new(5, 4);
/// The least size for a pip in the middle.
const CENTRE_PIP: Size = Size::new(7, 5);
/// What a large pip leaves free for the corners, in pixels.
const PIP_MARGINS: Size = Size::new(4, 6);
/// What a slide's rank and pip leave free, in pixels.
const SLIDE_MARGINS: Size = Size::new(2, 2);
/// Left of it lies the hairline.
const INDEX_COLUMN: u16 = 1;

/// What a card-shaped thing shows.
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
    /// To tell it from neighbours that it touches.
    Shaded,
    InPool,
    Picked,
    Partner,
    /// A wasted pick, or part of a bomb.
    Marked,
    Spent,
}

/// How a card lies among its neighbours. A covered card is given only the area that is in sight.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lie {
    Alone,
    OnTop,
    CoveredAtRight,
    CoveredBelow,
}

impl Tile {
    /// Its name on one line, in three cells or fewer.
    fn label(self, look: Look) -> String {
        match self {
            Self::Card(card) => match card.face() {
                Face::Suited(..) => look.language.card(card),
                Face::Joker(joker) => {
                    joker_text(joker, look, Text::RedJokerLabel, Text::BlackJokerLabel).to_owned()
                }
            },
            Self::Back => "?".to_owned(),
            Self::Frame(frame) => frame.to_string(),
        }
    }

    /// Whether its index takes two columns.
    pub fn has_wide_index(self) -> bool {
        matches!(self, Self::Card(card) if card.rank().is_none_or(|rank| rank == Rank::Ten))
    }

    fn paper(self, tone: Tone, palette: &Palette) -> Style {
        match tone {
            Tone::Picked => palette.picked_paper,
            Tone::Partner => palette.partner_paper,
            Tone::Marked => palette.marked_paper,
            Tone::Spent => palette.spent_paper,
            _ if self == Self::Back => palette.back,
            Tone::Plain => palette.paper,
            Tone::Shaded => palette.shaded_paper,
            Tone::InPool => palette.pool_paper,
        }
    }

    /// Its ink on its paper.
    fn style(self, tone: Tone, palette: &Palette) -> Style {
        let paper = self.paper(tone, palette);
        let suit = match self {
            _ if tone == Tone::Spent => return paper,
            Self::Card(card) if card == Card::joker(Joker::Red) => Suit::Hearts,
            Self::Card(card) => card.suit().unwrap_or(Suit::Spades),
            Self::Frame(_) => Suit::Spades,
            Self::Back => return paper,
        };
        paper.patch(palette.suits[suit as usize])
    }

    /// Its name on its own paper, to stand in a sentence.
    pub fn chip(self, tone: Tone, palette: &Palette) -> Span<'static> {
        match self {
            Self::Card(card) => self.on_paper(&palette.look.language.card(card), tone, palette),
            Self::Back | Self::Frame(_) => self.short_chip(tone, palette),
        }
    }

    /// As [`Tile::chip`], but with a joker's name cut short.
    pub fn short_chip(self, tone: Tone, palette: &Palette) -> Span<'static> {
        self.on_paper(&self.label(palette.look), tone, palette)
    }

    fn on_paper(self, name: &str, tone: Tone, palette: &Palette) -> Span<'static> {
        Span::styled(format!("\u{a0}{name}\u{a0}"), self.style(tone, palette))
    }
}

fn joker_text(joker: Joker, look: Look, red: Text, black: Text) -> &'static str {
    look.language
        .text(if joker == Joker::Red { red } else { black })
}

/// How wide a card must be to show its name on one line.
pub fn label_width(look: Look) -> u16 {
    if look.charset == Charset::WideSymbols {
        4
    } else {
        3
    }
}

#[derive(Clone, Copy)]
pub struct CardWidget<'a> {
    pub tile: Tile,
    pub tone: Tone,
    pub lie: Lie,
    pub palette: &'a Palette,
}

impl<'a> CardWidget<'a> {
    pub fn alone(tile: Tile, tone: Tone, palette: &'a Palette) -> Self {
        Self {
            tile,
            tone,
            lie: Lie::Alone,
            palette,
        }
    }

    pub fn style(self) -> Style {
        self.tile.style(self.tone, self.palette)
    }

    fn render_label(self, area: Rect, buffer: &mut Buffer) {
        let look = self.palette.look;
        let mut label = self.tile.label(look);
        // A wide suit covers the cell after it.
        if look.charset == Charset::WideSymbols && matches!(self.tile, Tile::Card(_)) {
            label.push(' ');
        }
        let spare = area.width.saturating_sub(cells(width(&label)));
        let indent = match self.lie {
            Lie::Alone => spare.div_ceil(2),
            _ => spare.min(INDEX_COLUMN),
        };
        put(&label, indent, 0, area, buffer, self.style());
    }

    fn render_back(self, area: Rect, buffer: &mut Buffer) {
        let margin = match self.lie {
            _ if !is_at_least(area, FRAMED) => Margin::new(0, 0),
            Lie::CoveredBelow => Margin::new(1, 0),
            _ => Margin::new(1, u16::from(area.height > FRAMED.height)),
        };
        Fill::new("░")
            .style(self.style())
            .render(area.inner(margin), buffer);
    }

    fn render_face(self, card: Card, area: Rect, buffer: &mut Buffer) {
        if self.lie == Lie::Alone && self.render_slide(card, area, buffer) {
            return;
        }
        let style = self.style();
        let is_small_and_alone = self.lie == Lie::Alone && area.height < TWO_CORNERS.height;

        let index = self.index(card, area.height);
        for (y, text) in (0..).zip(&index) {
            let spare = area.width.saturating_sub(cells(width(text)));
            let left = if is_small_and_alone {
                spare / 2
            } else {
                spare.min(INDEX_COLUMN)
            };
            put(text, left, y, area, buffer, style);
        }
        if self.lie == Lie::CoveredAtRight || !is_at_least(area, TWO_CORNERS) {
            return;
        }
        let pip = card
            .suit()
            .map_or("★".to_owned(), |suit| suit.symbol().to_string());
        let corner = card.rank().map_or(pip.as_str(), |rank| rank.label());
        let right = |text: &str| area.width.saturating_sub(cells(width(text)) + 1);
        put(corner, right(corner), area.height - 1, area, buffer, style);
        if self.render_large_pip(card, area, buffer) {
            return;
        }
        if is_at_least(area, CENTRE_PIP) && card.suit().is_some() {
            put(&pip, area.width / 2, area.height / 2, area, buffer, style);
        }
    }

    /// The lines of the top left corner. A joker spells its name downwards, as real ones do.
    fn index(self, card: Card, height: u16) -> Vec<String> {
        match card.face() {
            Face::Suited(rank, suit) => vec![rank.label().to_owned(), suit.symbol().to_string()],
            Face::Joker(joker) => {
                let look = self.palette.look;
                let spellings = joker_text(joker, look, Text::RedJokerIndex, Text::BlackJokerIndex);
                let mut spellings = spellings.split('|').map(|spelling| spelling.split(' '));
                let fitting = spellings.find(|lines| cells(lines.clone().count()) <= height);
                fitting.into_iter().flatten().map(str::to_owned).collect()
            }
        }
    }

    fn can_draw(self, picture: Picture) -> bool {
        self.palette.look.has_half_blocks() || !picture.needs_half_blocks()
    }

    /// Returns whether there was room.
    fn render_large_pip(self, card: Card, area: Rect, buffer: &mut Buffer) -> bool {
        let room = Size::new(area.width, area.height * 2);
        let fits = |pip: &Picture| {
            self.can_draw(*pip)
                && pip.size().width + PIP_MARGINS.width <= room.width
                && pip.size().height + PIP_MARGINS.height <= room.height
        };
        let Some(pip) = Picture::pips(card).find(fits) else {
            return false;
        };
        let left = (room.width - pip.size().width).div_ceil(2);
        let top = (room.height - pip.size().height).div_ceil(2);
        pip.paint(left, top, area, buffer, self.style());
        true
    }

    /// A large rank at the top left, and a large pip at the bottom right. Returns whether there
    /// was room.
    fn render_slide(self, card: Card, area: Rect, buffer: &mut Buffer) -> bool {
        let room = Size::new(area.width, area.height * 2);
        let fits = |&(rank, pip): &(Picture, Picture)| {
            self.can_draw(rank)
                && self.can_draw(pip)
                && pip.size().height <= rank.size().height
                && rank.size().width.max(pip.size().width) + SLIDE_MARGINS.width <= room.width
                && rank.size().height + pip.size().height + SLIDE_MARGINS.height <= room.height
        };
        let with_pips = |rank| Picture::pips(card).map(move |pip| (rank, pip));
        let Some((rank, pip)) = Picture::ranks(card).flat_map(with_pips).find(fits) else {
            return false;
        };
        let spare_rows = room.height - rank.size().height - pip.size().height;
        let top = (spare_rows / 3).clamp(1, SLIDE_MARGINS.height);
        let side = ((room.width - rank.size().width) / 2).clamp(1, SLIDE_MARGINS.width);
        let pip_left = (room.width - pip.size().width).saturating_sub(side);
        let pip_top = room.height - pip.size().height - top;
        rank.paint(side, top, area, buffer, self.style());
        pip.paint(pip_left, pip_top, area, buffer, self.style());
        // The pictures are not text, so a screen reader or a search would miss the card.
        let label = self.tile.label(self.palette.look);
        put(
            &label,
            INDEX_COLUMN,
            area.height - 1,
            area,
            buffer,
            self.style(),
        );
        true
    }
}

impl Widget for CardWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let paper = self.tile.paper(self.tone, self.palette);
        Clear.render(area, buffer);
        buffer.set_style(area, paper);
        if !is_solid(paper) && is_at_least(area, FRAMED) && self.lie == Lie::Alone {
            Block::bordered()
                .border_type(BorderType::Rounded)
                .render(area, buffer);
            area = area.inner(Margin::new(1, 1));
        }
        match self.tile {
            Tile::Back => self.render_back(area, buffer),
            Tile::Frame(_) => {
                let label = Line::styled(self.tile.label(self.palette.look), self.style());
                label
                    .centered()
                    .render(middle(area, Size::new(area.width, 1)), buffer);
            }
            Tile::Card(_) if area.height == 1 => self.render_label(area, buffer),
            Tile::Card(_) if self.lie == Lie::CoveredBelow => {
                self.render_label(row(area, 0), buffer);
                Fill::new("▁")
                    .style(self.palette.hairline)
                    .render(last_row(area), buffer);
            }
            Tile::Card(card) => self.render_face(card, area, buffer),
        }
    }
}

fn is_at_least(area: Rect, size: Size) -> bool {
    area.width >= size.width && area.height >= size.height
}

/// Writes at a place counted from the area's corner, as far as the area goes.
fn put(text: &str, x: u16, y: u16, area: Rect, buffer: &mut Buffer, style: Style) {
    if x < area.width && y < area.height {
        buffer.set_stringn(
            area.x + x,
            area.y + y,
            text,
            usize::from(area.width - x),
            style,
        );
    }
}
