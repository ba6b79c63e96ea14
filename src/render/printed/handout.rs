//! A trace for people: as a table of plain text, or of Markdown.

use itertools::Itertools;

use super::grid::{BLANK, markdown_joined, markdown_table};
use super::{DealView, Spelling, grid};
use crate::cards::Card;
use crate::dealing::{Board, DealNumber, Dealer, Outcome, Setup, Step, Table};
use crate::game::BoardMarks;
use crate::i18n::say;
use crate::render::ShownHands;
use crate::render::words::span;
use crate::text::{Text, printable};

const NOTHING: &str = "-";

/// Whether a trace tells what came of each pick, or leaves that to a student.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    Shown,
    Blank,
}

pub struct Handout<'a> {
    pub setup: &'a Setup,
    pub number: DealNumber,
    pub answers: Answers,
    pub shows_pool: bool,
    pub spelling: Spelling,
}

impl Handout<'_> {
    pub fn text(&self) -> String {
        let board = Board::numbered(self.number, BoardMarks::default());
        let view = DealView::new(self.setup.game(), self.spelling, ShownHands::ALL);
        let hands = match self.answers {
            Answers::Shown => view.text(&board, Dealer::new(self.setup).deal(self.number)),
            Answers::Blank => grid(&self.hands()),
        };
        let opening = self.opening().join("\n");
        format!("{opening}\n\n{}\n{hands}", grid(&self.rows()))
    }

    pub fn markdown(&self) -> String {
        let language = self.spelling.display.language;
        let seed = printable(self.setup.seed().as_str());
        let seed = say!(language, StatusSeed, seed);
        let deal = say!(language, DealNumber, number = self.number);
        let mut opening = self.opening();
        opening.insert(1, format!("{deal} · {seed}"));
        let opening = markdown_joined(&opening, "\n\n");

        let steps = markdown_table(&self.rows());
        let item = |hand: &Vec<String>| format!("- {}\n", markdown_joined(hand, " "));
        let hands: String = self.hands().iter().map(item).collect();
        format!("{opening}\n\n{steps}\n{hands}")
    }

    /// The method, and the pool to start from where the reader will follow it.
    fn opening(&self) -> Vec<String> {
        let language = self.spelling.display.language;
        let mut lines = vec![language.method_with_name(self.setup.options().method)];
        if self.shows_pool || self.answers == Answers::Blank {
            let cards = self.cards(self.setup.pool());
            lines.push(say!(language, TraceStart, cards));
        }
        lines
    }

    /// Each hand's title and its cards.
    fn hands(&self) -> Vec<Vec<String>> {
        let language = self.spelling.display.language;
        let names = language.hand_names(self.setup.game());
        let mut dealer = Dealer::new(self.setup);
        let mut rows = Vec::new();
        for (name, cards) in names.iter().zip(dealer.deal(self.number).hands()) {
            let cards = self.answer(self.cards(cards));
            rows.push(vec![say!(language, HandTitle, name), cards]);
        }
        rows
    }

    fn cards(&self, cards: &[Card]) -> String {
        self.spelling.cards(self.setup.game().faces(), cards)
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
        let title = |&title: &Text| language.text(title).to_owned();
        let mut rows = vec![titles.iter().map(title).collect()];
        let mut table = Table::new(self.setup, self.number);
        while let Some(step) = table.step().cloned() {
            rows.push(self.row(&step, &table));
        }
        rows
    }

    /// `table` is as the step left it.
    fn row(&self, step: &Step, table: &Table) -> Vec<String> {
        let language = self.spelling.display.language;
        let number = table.steps().len();
        let swap = match step.swap {
            None => NOTHING.to_owned(),
            Some(swap) if swap.index == step.index => say!(language, TraceItself),
            Some(swap) => {
                let card = self.cards(&[swap.card]);
                say!(language, TracePartner, card, index = swap.index)
            }
        };
        let outcome = match step.outcome {
            Outcome::Dealt(hand) => language.hand(self.setup.game(), hand),
            Outcome::Wasted => say!(language, PhaseMiss),
            Outcome::Shuffled => NOTHING.to_owned(),
        };
        let choices = step.choices.clone().map_or(NOTHING.to_owned(), span);
        let answers = [self.cards(&[step.card]), swap, outcome];
        let mut row = vec![number.to_string(), choices, step.index.to_string()];
        row.extend(answers.map(|answer| self.answer(answer)));
        row.extend(self.shows_pool.then(|| self.answer(self.pool(table))));
        row
    }

    /// Dealt cards are in brackets.
    fn pool(&self, table: &Table) -> String {
        let cards = table.pool().iter().enumerate();
        let mut runs = Vec::new();
        for (is_dealt, run) in &cards.chunk_by(|&(index, _)| table.is_dealt(index)) {
            let text = self.cards(&run.map(|(_, &card)| card).collect_vec());
            runs.push(if is_dealt { format!("({text})") } else { text });
        }
        runs.join(" ")
    }
}
