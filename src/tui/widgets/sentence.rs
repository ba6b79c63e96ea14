//! The lines that tell what is happening, and what to press.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{self, Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use unicode_width::UnicodeWidthChar;

use super::geometry::cells;
use crate::text::{TemplatePart, Text, template_parts};
use crate::tui::palette::Palette;

pub const ROWS: u16 = 2;

/// `Paragraph` breaks lines only at spaces, and takes this invisible one as such.
const BREAK: char = '\u{200b}';
const NEVER_STARTS_A_LINE: [char; 10] = ['，', '。', '：', '；', '、', '）', '！', '？', '」', '”'];
const NEVER_ENDS_A_LINE: [char; 3] = ['（', '「', '“'];

/// Styled text that wraps, in English and in Chinese.
#[derive(Debug, Clone, Default)]
pub struct Sentence {
    text: text::Text<'static>,
    /// The text as it was before each aside.
    shorter: Vec<text::Text<'static>>,
}

impl Sentence {
    pub fn of(text: &str, style: Style) -> Self {
        Self::default().then(text, style)
    }

    pub fn of_keys(text: Text, palette: &Palette) -> Self {
        Self::default().line_of_keys(text, palette)
    }

    pub fn centred(mut self) -> Self {
        self.text = self.text.centered();
        self
    }

    /// A line feed in the text starts a new line.
    pub fn then(mut self, text: &str, style: Style) -> Self {
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 {
                self = self.new_line();
            }
            self.text.push_span(Span::styled(with_breaks(part), style));
        }
        self
    }

    /// Adds spans on a new line.
    pub fn line_of_spans(self, line: Line) -> Self {
        let add = |sentence: Self, span: &Span| {
            sentence.then(&span.content, line.style.patch(span.style))
        };
        line.iter().fold(self.new_line(), add)
    }

    /// In an empty sentence, that is the first line.
    pub fn new_line(mut self) -> Self {
        self.text.push_line(Line::default());
        self
    }

    /// Adds a text on a new line.
    pub fn line(self, text: &str, style: Style) -> Self {
        self.new_line().then(text, style)
    }

    /// Adds a template. `value` fills its slots, with spans that are in `style` unless they say
    /// otherwise.
    pub fn then_filled(
        mut self,
        template: &str,
        style: Style,
        value: impl Fn(&str) -> Span<'static>,
    ) -> Self {
        for part in template_parts(template) {
            match part {
                TemplatePart::Literal(text) => self = self.then(text, style),
                TemplatePart::Slot(name) => {
                    let mut span = value(name);
                    if span.style == Style::new() {
                        span.style = style;
                    }
                    // So that a line never ends between "Player" and its number.
                    span.content = span.content.replace(' ', "\u{a0}").into();
                    self.text.push_span(span);
                }
            }
        }
        self
    }

    /// Adds a text on a new line. Its slots name keys, which are drawn as key caps.
    pub fn line_of_keys(self, text: Text, palette: &Palette) -> Self {
        let language = palette.language();
        let template = language.text(text);
        let cap = |slot: &str| match slot {
            "space" => key_cap(language.text(Text::KeySpace), palette),
            "left" => key_cap("←", palette),
            "right" => key_cap("→", palette),
            letter => key_cap(letter, palette),
        };
        self.new_line().then_filled(template, palette.strong, cap)
    }

    /// What is added from here on is a remark, which is left out where there is no room for the
    /// whole of it.
    pub fn aside(mut self) -> Self {
        self.shorter.push(self.text.clone());
        self
    }

    /// How many rows it takes at this width, with its asides.
    pub fn rows(&self, width: u16) -> u16 {
        cells(self.paragraph().line_count(width))
    }

    fn paragraph(&self) -> Paragraph<'static> {
        Paragraph::new(self.text.clone()).wrap(Wrap { trim: true })
    }
}

pub fn key_cap(label: &str, palette: &Palette) -> Span<'static> {
    Span::styled(format!(" {label} "), palette.selected)
}

impl Widget for Sentence {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        while let Some(shorter) = self.shorter.pop()
            && self.rows(area.width) > area.height
        {
            self.text = shorter;
        }
        self.paragraph().render(area, buffer);
    }
}

/// Chinese may break after any character, but keeps its punctuation with its words.
fn with_breaks(text: &str) -> String {
    let mut broken = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        broken.push(c);
        let next = chars.peek();
        let is_held = next.is_some_and(|next| NEVER_STARTS_A_LINE.contains(next));
        if c.width() == Some(2) && !is_held && !NEVER_ENDS_A_LINE.contains(&c) {
            broken.push(BREAK);
        }
    }
    broken
}
