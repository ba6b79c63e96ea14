//! An SVG picture of cards on the felt. Suits are paths, so that no font can lack them.

use super::escaped;
use crate::render::colours::{Colour, FELT, GOLD, SKY};
use crate::text::width;

pub const CARD_WIDTH: usize = 56;
pub const CARD_HEIGHT: usize = 78;
pub const MARGIN: usize = 28;
const TEXT_SIZE: usize = 18;
const LABEL_SIZE: usize = 14;
const RING_GAP: usize = 4;
const ARCH_HEIGHT: usize = 26;

/// Each fills a square of 100, from spades to clubs; the last is a joker's star.
pub const PIPS: [&str; 5] = [
    "M50 0C38 22 6 38 6 62C6 84 34 88 46 72C45 85 40 94 32 100H68C60 94 55 85 54 72C66 88 94 84 94 62C94 38 62 22 50 0Z",
    "M50 98C38 74 3 56 3 28C3 0 42 -5 50 26C58 -5 97 0 97 28C97 56 62 74 50 98Z",
    "M50 0Q68 28 90 50Q68 72 50 100Q32 72 10 50Q32 28 50 0Z",
    "M35 40A23 23 0 1 1 65 40A23 23 0 1 1 55 71Q56 90 68 100H32Q44 90 45 71A23 23 0 1 1 35 40Z",
    "M50 2L62 37H99L69 59L80 95L50 73L20 95L31 59L1 37H38Z",
];

#[derive(Default)]
pub struct Canvas {
    body: String,
    right: usize,
    bottom: usize,
}

/// A generous guess, since the font is the viewer's.
pub fn text_width(text: &str) -> usize {
    width(text) * TEXT_SIZE * 5 / 8
}

pub fn label_width(text: &str) -> usize {
    text_width(text) * LABEL_SIZE / TEXT_SIZE
}

/// `shape` has its other attributes.
pub fn rectangle([x, y, width, height]: [usize; 4], shape: &str) -> String {
    format!("<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {shape}/>")
}

impl Canvas {
    fn reach(&mut self, right: usize, bottom: usize) {
        self.right = self.right.max(right);
        self.bottom = self.bottom.max(bottom);
    }

    /// `y` is its baseline.
    pub fn text(&mut self, x: usize, y: usize, text: &str, colour: Colour) {
        let safe = escaped(text);
        self.body += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"{colour}\">{safe}</text>\n");
        self.reach(x + text_width(text), y);
    }

    /// Small text, with its middle at `x`.
    pub fn label(&mut self, x: usize, y: usize, text: &str, colour: Colour) {
        self.body += &format!(
            "<text x=\"{x}\" y=\"{y}\" fill=\"{colour}\" font-size=\"{LABEL_SIZE}\" text-anchor=\"middle\">{}</text>\n",
            escaped(text)
        );
        self.reach(x + label_width(text) / 2, y);
    }

    /// One bar of a chart, standing on `foot`.
    pub fn bar(&mut self, x: usize, foot: usize, width: usize, height: usize, colour: Colour) {
        let shape = format!("rx=\"2\" fill=\"{colour}\"");
        self.body += &(rectangle([x, foot - height, width, height], &shape) + "\n");
        self.reach(x + width, foot);
    }

    /// A card's paper, with the elements of its face on it.
    pub fn card(&mut self, x: usize, y: usize, face: &str, paper: Colour) {
        self.body +=
            &format!("<g transform=\"translate({x} {y})\"><use href=\"#paper\" fill=\"{paper}\"/>");
        self.body += face;
        self.body += "</g>\n";
        self.reach(x + CARD_WIDTH, y + CARD_HEIGHT);
    }

    /// A line round a card. `dashes` is SVG's pattern, so that two rings differ without colour.
    pub fn ring(&mut self, x: usize, y: usize, colour: Colour, dashes: &str) {
        let width = CARD_WIDTH + 2 * RING_GAP;
        let height = CARD_HEIGHT + 2 * RING_GAP;
        let shape = format!(
            "rx=\"9\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"3.5\" stroke-dasharray=\"{dashes}\""
        );
        self.body += &(rectangle([x - RING_GAP, y - RING_GAP, width, height], &shape) + "\n");
    }

    /// An upright bar, a little taller than the cards at `y`.
    pub fn edge(&mut self, x: usize, y: usize) {
        self.body += &format!(
            "<path d=\"M{x} {}v{}\" stroke=\"{GOLD}\" stroke-width=\"5\"/>\n",
            y - 8,
            CARD_HEIGHT + 16
        );
    }

    /// An arch over the cards at `y`, between two places.
    pub fn arch(&mut self, from: usize, to: usize, y: usize) {
        let foot = y - RING_GAP - 1;
        let top = y - ARCH_HEIGHT;
        self.body += &format!(
            "<path d=\"M{from} {foot}C{from} {top} {to} {top} {to} {foot}\" fill=\"none\" stroke=\"{SKY}\" stroke-width=\"2.5\"/>\n"
        );
    }

    pub fn finish(self, title: &str) -> String {
        let width = self.right + MARGIN;
        let height = self.bottom + MARGIN;
        let pips: String = (0..)
            .zip(PIPS)
            .map(|(id, path)| format!("<path id=\"pip{id}\" d=\"{path}\"/>\n"))
            .collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" \
             font-family=\"Helvetica, Arial, sans-serif\" font-size=\"{TEXT_SIZE}\" font-weight=\"bold\">\n<title>{}</title>\n<defs>\n\
             <rect id=\"paper\" width=\"{CARD_WIDTH}\" height=\"{CARD_HEIGHT}\" rx=\"6\" stroke=\"{}\"/>\n{pips}</defs>\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"14\" fill=\"{}\"/>\n{}</svg>\n",
            escaped(title),
            FELT.hollow,
            FELT.ground,
            self.body
        )
    }
}
