//! A few fields to type into.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;

use super::{TextField, window};
use crate::text::Text;
use crate::tui::action::{Action, Edit, Topic};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::typed_odds::TypedOdds;
use crate::tui::widgets::geometry::{cells, middle, row, widest};
use crate::tui::widgets::sentence::Sentence;

const WIDTH: u16 = 60;

pub struct Form {
    pub topic: Topic,
    title: Text,
    pub fields: Vec<TextField>,
    pub focus: usize,
    /// Why the last Enter was refused. What was typed stays.
    pub error: Option<String>,
    /// The latest that were worked out. Only the box of the condition shows them.
    pub odds: TypedOdds,
    /// Texts for its one field, which the arrows go through.
    pub offers: Vec<String>,
}

impl Form {
    pub fn new(topic: Topic, title: Text, fields: Vec<TextField>) -> Self {
        Self {
            topic,
            title,
            fields,
            focus: 0,
            error: None,
            offers: Vec::new(),
            odds: TypedOdds::default(),
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Text(request) => self.fields[self.focus].edit(request),
            Edit::Move(direction) if !self.offers.is_empty() => {
                let field = &mut self.fields[0];
                let present = self.offers.iter().position(|offer| offer == field.value());
                field.offer(
                    &self.offers
                        [present.map_or(0, |place| direction.turn(place, self.offers.len()))],
                );
            }
            Edit::Move(direction) | Edit::MoveToEnd(direction) => {
                self.focus = direction.turn(self.focus, self.fields.len());
            }
        }
        self.error = None;
    }

    /// Terminals send a pasted line end as CR, and a copied line often brings its own.
    pub fn paste(&mut self, text: &str) {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.fields[self.focus].paste(text.trim_end_matches('\n'));
        self.error = None;
    }

    /// What stands under the fields. The odds keep their row while there are none, so that the box
    /// does not jump.
    fn remark(&self, palette: &Palette) -> Option<Sentence> {
        if let Some(error) = &self.error {
            return Some(Sentence::of(error, palette.bad));
        }
        if !self.offers.is_empty() {
            let add = |list: Sentence, offer: &String| {
                let style = if offer == self.fields[0].value() {
                    palette.selected
                } else {
                    palette.text
                };
                list.then(&format!(" {offer} ").replace(' ', "\u{a0}"), style)
                    .then(" ", palette.text)
            };
            return Some(self.offers.iter().fold(Sentence::default(), add));
        }
        let is_current = self.odds.text == self.fields[0].value();
        let answer = self.odds.answer.as_ref().filter(|_| is_current);
        let answer = answer.map(|answer| palette.language().message(answer));
        let odds = Sentence::of(&answer.unwrap_or_default(), palette.strong);
        (self.topic == Topic::Condition).then_some(odds)
    }

    /// It lies in `preferred`, and grows upwards into the rest of `area` only if it must.
    pub fn render(&self, context: &mut Context, area: Rect, preferred: Rect) {
        let palette = context.palette;
        let language = context.language();
        let inner_width = WIDTH.min(area.width.saturating_sub(window::FRAME.width));
        let remark = self.remark(palette);
        let remark_rows = remark
            .as_ref()
            .map_or(0, |remark| remark.rows(inner_width).max(1));
        let field_rows = cells(self.fields.len());
        let least_rows = field_rows + remark_rows + window::FRAME.height;
        let air = u16::from(least_rows + 2 <= preferred.height);

        let height = preferred.height.max(least_rows).min(area.height);
        let lower = Rect::new(area.x, area.bottom() - height, area.width, height);
        let size = Size::new(inner_width, field_rows + remark_rows + 2 * air);
        // Beside the window, only the ends of names and counts would show.
        let band_rows = size.height + window::FRAME.height;
        let band = middle(lower, Size::new(lower.width, band_rows));
        context.cover(band);
        let room = window::open(context, lower, self.title, size);
        let [_, fields, _, remark_area] =
            Layout::vertical([Length(air), Length(field_rows), Length(air), Fill(1)]).areas(room);

        let labels = self.fields.iter().map(|field| language.text(field.label));
        let columns = Layout::horizontal([Length(widest(labels)), Fill(1)]).spacing(2);
        for (index, field) in self.fields.iter().enumerate() {
            let row = row(fields, cells(index));
            context.hotspots.add(row, Action::Row(index));
            let [label, input] = columns.areas(row);
            let has_focus = index == self.focus;
            let style = if has_focus {
                palette.accent
            } else {
                palette.rail
            };
            context.draw(Span::styled(language.text(field.label), style), label);
            field.render(context, input, has_focus);
        }
        context.draw(remark.unwrap_or_default(), remark_area);
    }
}
