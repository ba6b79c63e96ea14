//! A trace for people: as a table of plain text, or of Markdown.

use super::{DealText, Spelling, grid};
use crate::cards::Card;
use crate::dealing::{Answers, Board, Outcome, Trace, TraceFrame};
use crate::game::BoardMarks;
use crate::i18n::say;
use crate::render::words::span;
use crate::text::{Text, printable};

const BLANK: &str = "________";
const NOTHING: &str = "-";

pub struct Handout<'a> {
    pub trace: &'a Trace,
    pub answers: Answers,
    pub shows_pool: bool,
    pub spelling: Spelling,
}

impl Handout<'_> {
    pub fn text(&self) -> String {
        let table = &self.trace.table;
        let hands = match self.answers {
            Answers::Shown => DealText::new(table.setup().game(), self.spelling).render(
                &Board::numbered(table.number(), BoardMarks::default()),
                &table.deal(),
            ),
            Answers::Blank => grid(
                &self
                    .hands()
                    .map(|(name, cards)| vec![name, cards])
                    .collect::<Vec<_>>(),
            ),
        };
        format!(
            "{}\n\n{}\n{hands}",
            self.opening().join("\n"),
            grid(&self.rows())
        )
    }

    pub fn markdown(&self) -> String {
        let language = self.spelling.display.language;
        let table = &self.trace.table;
        let seed = say!(
            language,
            StatusSeed,
            seed = printable(table.setup().seed().as_str())
        );
        let deal = say!(language, DealNumber, number = table.number());
        let mut paragraphs: Vec<String> = self
            .opening()
            .iter()
            .map(|line| escaped(line) + "\n")
            .collect();
        paragraphs.insert(1, escaped(&format!("{deal} · {seed}")) + "\n");
        let row = |cells: &Vec<String>| {
            format!(
                "| {} |\n",
                cells
                    .iter()
                    .map(|cell| escaped(cell))
                    .collect::<Vec<_>>()
                    .join(" | ")
            )
        };
        let rows = self.rows();
        let rule = format!("|{}\n", "---|".repeat(rows[0].len()));
        paragraphs.push(row(&rows[0]) + &rule + &rows[1..].iter().map(row).collect::<String>());
        paragraphs.push(
            self.hands()
                .map(|(name, cards)| format!("- {} {}\n", escaped(&name), escaped(&cards)))
                .collect(),
        );
        paragraphs.join("\n")
    }

    /// The method, and the pool to start from where the reader will follow it.
    fn opening(&self) -> Vec<String> {
        let language = self.spelling.display.language;
        let setup = self.trace.table.setup();
        let mut lines = vec![language.method_named(setup.options().method)];
        if self.shows_pool || self.answers == Answers::Blank {
            lines.push(say!(
                language,
                TraceStart,
                cards = self.spelling.cards(setup.pool())
            ));
        }
        lines
    }

    fn hands(&self) -> impl Iterator<Item = (String, String)> {
        let language = self.spelling.display.language;
        let deal = self.trace.table.deal();
        let hands = self.trace.table.setup().game().hands().iter().enumerate();
        hands.map(move |(place, hand)| {
            let name = say!(language, HandTitle, name = language.name(hand.name()));
            (
                name,
                self.answer(self.spelling.cards(deal.hand(place).unwrap_or_default())),
            )
        })
    }

    fn answer(&self, answer: String) -> String {
        match self.answers {
            Answers::Shown => answer,
            Answers::Blank => BLANK.to_owned(),
        }
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let language = self.spelling.display.language;
        let mut titles = vec![
            Text::TraceStep,
            Text::TraceRange,
            Text::TraceIndex,
            Text::TraceCard,
            Text::TraceSwap,
            Text::TraceResult,
        ];
        titles.extend(self.shows_pool.then_some(Text::TracePool));
        let mut rows = vec![
            titles
                .into_iter()
                .map(|title| language.text(title).to_owned())
                .collect(),
        ];
        rows.extend(
            (1..)
                .zip(&self.trace.frames)
                .map(|(number, frame)| self.row(number, frame)),
        );
        rows
    }

    fn row(&self, number: usize, frame: &TraceFrame) -> Vec<String> {
        let language = self.spelling.display.language;
        let step = &frame.step;
        let swap = match step.swap {
            None => NOTHING.to_owned(),
            Some(swap) if swap.index == step.index => language.text(Text::TraceItself).to_owned(),
            Some(swap) => say!(
                language,
                TracePartner,
                card = self.spelling.card(swap.card),
                index = swap.index
            ),
        };
        let outcome = match step.outcome {
            Outcome::Dealt(hand) => {
                language.name(self.trace.table.setup().game().hands()[hand].name())
            }
            Outcome::Wasted => language.text(Text::PhaseMiss).to_owned(),
            Outcome::Shuffled => NOTHING.to_owned(),
        };
        let mut row = vec![
            number.to_string(),
            step.choices
                .clone()
                .map_or_else(|| NOTHING.to_owned(), span),
            step.index.to_string(),
        ];
        row.extend(
            [self.spelling.card(step.card), swap, outcome].map(|answer| self.answer(answer)),
        );
        row.extend(self.shows_pool.then(|| self.answer(self.pool(frame))));
        row
    }

    /// Dealt cards are in brackets.
    fn pool(&self, frame: &TraceFrame) -> String {
        let cards: Vec<_> = frame.pool.iter().zip(&frame.is_dealt).collect();
        let stretch = |stretch: &[(&Card, &bool)]| {
            let text = stretch
                .iter()
                .map(|&(&card, _)| self.spelling.card(card))
                .collect::<Vec<_>>()
                .join(" ");
            if *stretch[0].1 {
                format!("({text})")
            } else {
                text
            }
        };
        cards
            .chunk_by(|one, next| one.1 == next.1)
            .map(stretch)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// Keeps a user's text from ending a cell, or from becoming a link, a tag or emphasis.
fn escaped(text: &str) -> String {
    if text == BLANK {
        return text.to_owned();
    }
    let mut safe = String::new();
    for c in text.chars() {
        match c {
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '&' => safe += "&amp;",
            '\\' | '|' | '`' | '*' | '_' | '[' | ']' | '~' | '#' | '$' => safe.extend(['\\', c]),
            _ => safe.push(c),
        }
    }
    safe
}
