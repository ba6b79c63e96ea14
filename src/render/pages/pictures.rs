//! Pictures for slides: the hands of some deals, and the pool of one deal step by step.

use super::canvas::{CARD_HEIGHT, CARD_WIDTH, Canvas, MARGIN, text_width};
use super::faces::face;
use crate::dealing::{Board, Deal, Outcome, Step, Table};
use crate::game::Layout;
use crate::i18n::{Language, say};
use crate::render::colours::{BLUSH, CHALK, FELT, GOLD, HAIRLINE, PAPER, SKY};
use crate::render::printed::{Answers, DealView};
use crate::text::Text;

const GAP: usize = 16;
const LINE: usize = 34;
const CARD_STEP: usize = CARD_WIDTH + 3;
const CARDS_IN_A_ROW: usize = 27;
/// With room for the rings, the edge and the arch.
const POOL_STEP: usize = CARD_WIDTH + 22;
const POOL_ROW: usize = CARD_HEIGHT + 36;

pub fn hands_picture(view: &DealView, deals: &[(Board, Deal)]) -> String {
    let DealView { game, names, .. } = view;
    let language = view.language();
    let left = MARGIN + GAP + names.iter().map(|name| text_width(name)).max().unwrap_or(0);
    let mut canvas = Canvas::default();
    let mut y = MARGIN;
    for (board, deal) in deals {
        let heading = match game.layout() {
            Layout::Compass => language.board(board).join(" · "),
            _ => language.deal(&board.name),
        };
        canvas.text(MARGIN, y + GAP, &heading, GOLD);
        y += LINE;
        for (hand, cards) in view.shown.of(deal).filter(|(_, cards)| !cards.is_empty()) {
            canvas.text(MARGIN, y + CARD_HEIGHT / 2 + 6, &names[hand], CHALK);
            for row in cards.chunks(CARDS_IN_A_ROW) {
                for (place, &card) in row.iter().enumerate() {
                    canvas.card(
                        left + place * CARD_STEP,
                        y,
                        &face(game.faces(), card, language),
                        PAPER,
                    );
                }
                y += CARD_HEIGHT + GAP;
            }
        }
        y += GAP;
    }
    canvas.finish(&language.name(game.name()))
}

/// `table` is at its start.
pub fn trace_picture(mut table: Table, answers: Answers, language: Language) -> String {
    let setup = table.setup().clone();
    let faces = setup.game().faces();
    let title = language.method_with_name(setup.options().method);
    let left = MARGIN + GAP + text_width("000. i = 000");
    let mut canvas = Canvas::default();
    canvas.text(MARGIN, MARGIN + GAP, &title, GOLD);
    let legend = language.text(Text::TraceLegend);
    canvas.text(MARGIN, MARGIN + GAP + LINE, legend, FELT.quiet);
    let x = |index: usize| left + index * POOL_STEP;
    let mut y = MARGIN + 3 * LINE;
    for (index, &card) in setup.pool().iter().enumerate() {
        canvas.text(x(index) + GAP, y - GAP / 2, &index.to_string(), FELT.quiet);
        canvas.card(x(index), y, &face(faces, card, language), PAPER);
    }
    while let Some(step) = table.step().cloned() {
        y += POOL_ROW;
        let baseline = y + CARD_HEIGHT / 2 + 6;
        let label = format!("{}.  i = {}", table.steps().len(), step.index);
        canvas.text(MARGIN, baseline, &label, CHALK);
        if answers == Answers::Blank {
            (0..table.pool().len()).for_each(|index| canvas.card(x(index), y, "", PAPER));
            continue;
        }
        draw_pool(&mut canvas, &step, &table, [left, y], language);
        let outcome = match step.outcome {
            Outcome::Dealt(hand) => language.hand(setup.game(), hand),
            Outcome::Wasted => say!(language, PhaseMiss),
            Outcome::Shuffled => continue,
        };
        canvas.text(x(table.pool().len()) + GAP / 2, baseline, &outcome, CHALK);
    }
    canvas.finish(&title)
}

fn draw_pool(
    canvas: &mut Canvas,
    step: &Step,
    table: &Table,
    [left, y]: [usize; 2],
    language: Language,
) {
    let x = |index: usize| left + index * POOL_STEP;
    let faces = table.setup().game().faces();
    let picked = step.resting_index();
    for (index, &card) in table.pool().iter().enumerate() {
        let paper = match step.outcome {
            Outcome::Wasted if index == picked => BLUSH,
            _ if index == picked => GOLD,
            _ if index == step.index => SKY,
            _ if table.is_dealt(index) => HAIRLINE,
            _ => PAPER,
        };
        canvas.card(x(index), y, &face(faces, card, language), paper);
    }
    canvas.ring(x(picked), y, GOLD, "none");
    if picked != step.index {
        canvas.ring(x(step.index), y, SKY, "7 5");
        let middle = |index| x(index) + CARD_WIDTH / 2;
        canvas.arch(middle(step.index), middle(picked), y);
    }
    let between = (POOL_STEP - CARD_WIDTH) / 2;
    if table.live().start > 0 {
        canvas.edge(x(table.live().start) - between, y);
    } else if table.live().end < table.pool().len() {
        canvas.edge(x(table.live().end) - between, y);
    }
}
