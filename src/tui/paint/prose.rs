//! Styled text that wraps, in English and in Chinese.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;

use super::{Canvas, cells};
use crate::i18n::{Piece, pieces, width};

const NEVER_STARTS_A_LINE: [char; 11] = [
    '，', '。', '：', '；', '、', '）', '！', '？', '」', '”', ' ',
];
const NEVER_ENDS_A_LINE: [&str; 3] = ["（", "「", "“"];

type Span = (String, Style);

#[derive(Debug, Clone, Default)]
pub struct Prose {
    spans: Vec<Span>,
}

/// One row of wrapped text.
type Line<'a> = Vec<(&'a str, Style)>;

impl Prose {
    pub fn of(text: impl Into<String>, style: Style) -> Self {
        Self::default().then(text, style)
    }

    /// A line feed in the text starts a new line.
    pub fn then(mut self, text: impl Into<String>, style: Style) -> Self {
        self.spans.push((text.into(), style));
        self
    }

    /// Adds a template, whose slots `value` fills with text of any style.
    pub fn then_filled(
        mut self,
        template: &str,
        style: Style,
        value: impl Fn(&str) -> Span,
    ) -> Self {
        self.spans.extend(pieces(template).map(|piece| match piece {
            Piece::Literal(text) => (text.to_owned(), style),
            Piece::Slot(name) => value(name),
        }));
        self
    }

    pub fn height(&self, canvas: &Canvas, width: u16) -> u16 {
        cells(self.wrap(canvas, width).len())
    }

    /// Draws as many lines as fit, from the first. Returns how many that was.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        self.draw_indented(canvas, area, |_| 0)
    }

    pub fn draw_centred(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        self.draw_indented(canvas, area, |spare| spare / 2)
    }

    fn draw_indented(&self, canvas: &mut Canvas, area: Rect, indent: fn(u16) -> u16) -> u16 {
        let lines = self.wrap(canvas, area.width);
        for (line, row) in lines.iter().zip(area.rows()) {
            let mut x = row.x + indent(row.width.saturating_sub(line_width(canvas, line)));
            for &(text, style) in line {
                x = canvas.text(x, row.y, text, style);
            }
        }
        cells(lines.len()).min(area.height)
    }

    fn wrap(&self, canvas: &Canvas, room: u16) -> Vec<Line<'_>> {
        let mut lines = Vec::new();
        let mut line = Line::new();
        let mut used = 0;
        // Where in `line` the next one could start.
        let mut last_break = 0;
        let graphemes = self
            .spans
            .iter()
            .flat_map(|(text, style)| text.graphemes(true).map(|g| (g, *style)));
        for (grapheme, style) in graphemes {
            if grapheme == "\n" {
                lines.push(std::mem::take(&mut line));
                (used, last_break) = (0, 0);
                continue;
            }
            if line
                .last()
                .is_some_and(|&(before, _)| may_break(before, grapheme))
            {
                last_break = line.len();
            }
            let needed = canvas.width(grapheme);
            if used + needed > room {
                if grapheme == " " {
                    last_break = line.len();
                }
                let rest = line.split_off(if last_break == 0 {
                    line.len()
                } else {
                    last_break
                });
                lines.push(std::mem::replace(&mut line, rest));
                (used, last_break) = (line_width(canvas, &line), 0);
                if grapheme == " " {
                    continue;
                }
            }
            line.push((grapheme, style));
            used += needed;
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }
}

fn line_width(canvas: &Canvas, line: &Line<'_>) -> u16 {
    line.iter().map(|(text, _)| canvas.width(text)).sum()
}

fn may_break(before: &str, after: &str) -> bool {
    let is_allowed =
        !after.starts_with(NEVER_STARTS_A_LINE) && !NEVER_ENDS_A_LINE.contains(&before);
    is_allowed && (before == " " || width(before) > 1 || width(after) > 1)
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;

    use super::*;
    use crate::cli::Look;

    fn wrapped(text: &str, width: u16) -> String {
        let mut canvas = Canvas::new(Size::new(width, 3), Look::default());
        let area = canvas.area();
        Prose::of(text, Style::new()).draw(&mut canvas, area);
        canvas.plain_text().trim_end().to_owned()
    }

    #[test]
    fn english_breaks_at_spaces_and_chinese_anywhere_but_before_a_stop() {
        assert_eq!(wrapped("one two three four", 7), "one two\nthree\nfour");
        assert_eq!(wrapped("洗牌发牌。地主", 8), "洗牌发\n牌。地主");
        assert_eq!(wrapped("unbreakable", 5), "unbre\nakabl\ne");
    }
}
