//! What `audit` finds, in words.

use itertools::Itertools;

use crate::audit::{
    Bug, Histogram, LEAST_DEALS, Label, PathCounts, Report, Test, TestResult, Verdict, Worst,
};
use crate::dealing::Shuffling;
use crate::game::{Game, Layout};
use crate::i18n::{Language, say};
use crate::records::DealShape;
use crate::text::Text;

/// Whether its figures are what people look at: in one hand, or in a game of points or of bombs.
pub fn goes_by_figures(report: &Report, game: &Game) -> bool {
    report.is_of_one_hand || game.layout() == Layout::Compass || game.has_bombs()
}

fn has_twins(shape: &DealShape) -> bool {
    !shape.numbering.has_suits() || !shape.deck().iter().all_unique()
}

/// Nothing, unless the decks were dealt out in another pattern for this test.
pub fn pattern_of(test: &TestResult) -> String {
    test.pattern
        .map_or_else(String::new, |pattern| format!(" ({})", pattern.name()))
}

/// A share as a percentage, in few digits.
pub fn short_percent(share: f64) -> String {
    rounded(share * 100.0) + "%"
}

/// Three significant digits at most, and no zeros after the point.
pub fn rounded(number: f64) -> String {
    if number != 0.0 && number < 1e-3 {
        return format!("{number:.1e}");
    }
    let decimals = (2.0 - number.log10().floor()).clamp(0.0, 5.0) as usize;
    let text = format!("{number:.decimals$}");
    if text.contains('.') {
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    } else {
        text
    }
}

/// Five characters at most.
pub fn p_value(p: f64) -> String {
    match p {
        ..1e-99 => "0".to_owned(),
        ..1e-3 => format!("{p:.0e}"),
        _ => format!("{p:.3}"),
    }
}

impl Language {
    pub fn verdict(self, report: &Report) -> String {
        let deals = report.deals();
        match report.verdict() {
            Verdict::Pass => say!(self, VerdictPass, deals),
            Verdict::Fail => say!(self, VerdictFail, deals),
            Verdict::TooFew if deals >= LEAST_DEALS => say!(self, VerdictNoChance),
            Verdict::TooFew => say!(self, VerdictTooFew, deals, least = LEAST_DEALS),
        }
    }

    /// Its name in a report, and the plainer one on the table.
    pub(crate) fn test(self, test: Test, report: &Report) -> [String; 2] {
        let texts = match test {
            Test::CardHand if report.is_of_one_hand => [Text::TestEachCard; 2],
            Test::SharedHand if report.is_of_one_hand => [Text::TestCardsTogether; 2],
            Test::NextHand if report.is_of_one_hand => [Text::TestHandAfterHand; 2],
            Test::CardHand => [Text::TestCardHand, Text::PlainCardHand],
            Test::UnshuffledHand => [Text::TestUnshuffledHand, Text::PlainUnshuffledHand],
            Test::CardPosition => [Text::TestCardPosition, Text::PlainCardPosition],
            Test::Neighbours => [Text::TestNeighbours, Text::PlainNeighbours],
            Test::SharedHand => [Text::TestSharedHand, Text::PlainSharedHand],
            Test::NextHand => [Text::TestNextHand, Text::PlainNextHand],
            Test::NextPosition => [Text::TestNextPosition, Text::PlainNextPosition],
            Test::RisingSequences => [Text::TestRisingSequences, Text::PlainRisingSequences],
            Test::Repeats => [Text::TestRepeats, Text::PlainRepeats],
            Test::Figure(name) => return [name; 2].map(|name| self.name(name)),
        };
        texts.map(|text| self.text(text).to_owned())
    }

    /// What was found, or else what could have been missed.
    pub fn finding(self, report: &Report, shape: &DealShape) -> Option<String> {
        let Some(test) = report.telling_failure() else {
            return self.hidden_bias(report, shape);
        };
        let [seen, fair] = [test.worst.seen, test.worst.expected].map(short_percent);
        let found = match test.test {
            Test::Figure(name) if report.is_of_one_hand => {
                let figure = self.figure(name, &test.worst);
                let hands = report.deals();
                say!(self, FoundInYourHands, figure, seen, hands, fair)
            }
            _ => self.worst(report, test, shape) + &pattern_of(test),
        };
        Some(say!(self, AuditFound, found))
    }

    fn hidden_bias(self, report: &Report, shape: &DealShape) -> Option<String> {
        if report.verdict() != Verdict::Pass {
            return None;
        }
        if goes_by_figures(report, &shape.game)
            && let Some(histogram) = report.figures.first()
            && let Some(example) = histogram.hidden_bias(report.threshold())
        {
            let figure = self.figure(histogram.name, &example);
            let [most, fair] = [example.seen, example.expected].map(short_percent);
            return Some(say!(self, HiddenInFigure, figure, most, fair));
        }
        let [most, fair] = report.hidden_in_a_card?.map(short_percent);
        Some(say!(self, HiddenInCard, most, fair))
    }

    pub fn shuffling(self, shuffling: Shuffling) -> String {
        match shuffling {
            Shuffling::Method(method) => self.name(method.name()),
            Shuffling::Riffles(count) => say!(self, Riffles, count),
        }
    }

    /// The title of a figure's bars.
    pub(crate) fn histogram(self, histogram: &Histogram) -> String {
        let names = [histogram.name]
            .into_iter()
            .chain(histogram.player.as_deref());
        names.map(|name| self.name(name)).join(" · ")
    }

    /// `bombs (1 or more)`, for a cell of a figure.
    fn figure(self, name: &str, cell: &Worst) -> String {
        let name = self.name(name);
        match &cell.labels[..] {
            [Label::Values(values)] => say!(self, FigureWithValues, name, values = values.clone()),
            _ => say!(self, FigureHeld, name),
        }
    }

    pub(crate) fn bug(self, bug: Bug) -> &'static str {
        self.text(match bug {
            Bug::NaiveSwap => Text::BugNaiveSwap,
            Bug::OffByOne => Text::BugOffByOne,
            Bug::Cut => Text::BugCut,
            Bug::SameSeed => Text::BugSameSeed,
        })
    }

    /// The card at this index of the audited deck.
    pub fn audited_card(self, shape: &DealShape, index: usize) -> String {
        self.written(
            shape.game.faces(),
            shape.numbering.written(index, shape.deck()),
        )
    }

    fn label(self, label: &Label, report: &Report, shape: &DealShape) -> String {
        match label {
            // The shares are those of one copy, which a player would not expect.
            Label::Card(index) if report.is_of_one_hand && has_twins(shape) => {
                say!(self, OneCopyOf, card = self.audited_card(shape, *index))
            }
            Label::Card(index) => self.audited_card(shape, *index),
            Label::Hand(hand) => self.hand(&shape.game, *hand),
            Label::Positions(one) if one.len() == 1 => say!(self, Position, position = one.end),
            Label::Positions(range) => {
                let position = format!("{}–{}", range.start + 1, range.end);
                say!(self, Position, position)
            }
            Label::Undealt => say!(self, Undealt),
            Label::Values(values) => self.message(values),
        }
    }

    /// The cell of this test that lies furthest from what is fair.
    pub fn worst(self, report: &Report, test: &TestResult, shape: &DealShape) -> String {
        let worst = &test.worst;
        let row = || self.label(&worst.labels[0], report, shape);
        let column = || self.label(&worst.labels[1], report, shape);
        let what = match test.test {
            Test::CardHand if report.is_of_one_hand => say!(self, WorstCardHeld, card = row()),
            Test::NextHand if report.is_of_one_hand => say!(self, WorstHeldAgain),
            Test::CardHand => say!(self, WorstCardInHand, card = row(), hand = column()),
            Test::CardPosition => say!(self, WorstCardAt, card = row(), place = column()),
            Test::Neighbours => say!(self, WorstFollowed, card = row(), other = column()),
            Test::SharedHand => say!(self, WorstTogether, card = row(), other = column()),
            Test::UnshuffledHand => say!(self, WorstUnshuffled, from = row(), to = column()),
            Test::NextHand => say!(self, WorstHandToHand, from = row(), to = column()),
            Test::NextPosition => say!(self, WorstPlaceToPlace, from = row(), to = column()),
            Test::Figure(name) => {
                let figure = self.figure(name, worst);
                let of_player = report.figures.iter().find(|figure| figure.name == name);
                match of_player.and_then(|figure| figure.player.as_ref()) {
                    Some(player) => say!(self, WorstOwnFigure, hand = self.name(player), figure),
                    None => say!(self, WorstFigure, figure),
                }
            }
            Test::RisingSequences => {
                let [seen, expected] =
                    [worst.seen, worst.expected].map(|mean| format!("{mean:.2}"));
                return say!(self, WorstRising, seen, expected);
            }
            Test::Repeats => {
                let expected = rounded(worst.expected);
                return say!(self, WorstRepeats, seen = worst.seen, expected);
            }
        };
        let [seen, expected] = [worst.seen, worst.expected].map(short_percent);
        say!(self, Worst, what, seen, expected)
    }

    pub(crate) fn path_counts(self, counts: &PathCounts) -> String {
        let method = self.name(counts.method.name());
        let paths = counts.paths;
        let orders = counts.orders.len();
        let (fewest, most) = counts.spread();
        if counts.is_even() {
            say!(self, ExactEven, method, paths, orders, most)
        } else {
            say!(self, ExactUneven, method, paths, orders, fewest, most)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_three_digits_and_no_idle_zeros() {
        let texts = [25.0, 27.94, 1.923, 100.0, 1234.0, 0.0, 0.000_12].map(rounded);
        assert_eq!(texts, ["25", "27.9", "1.92", "100", "1234", "0", "1.2e-4"]);
        assert_eq!([0.5, 0.000_24, 0.0].map(p_value), ["0.500", "2e-4", "0"]);
    }
}
