//! What `audit` finds, in words.

use std::ops::Range;

use itertools::Itertools;

use crate::audit::{
    Bug, Counted, Histogram, LEAST_DEALS, PathCounts, Report, Test, TestResult, Verdict, Worst,
};
use crate::cards::Card;
use crate::dealing::{Method, Shuffling};
use crate::game::{Game, Layout};
use crate::i18n::{Language, say};
use crate::records::{DealShape, Numbering};
use crate::text::{Message, Text};

/// What an audit's cards and hands are called.
pub struct AuditSubject {
    pub game: Game,
    deck: Vec<Card>,
    numbering: Numbering,
}

impl AuditSubject {
    /// For cards that go by their names.
    pub fn named(game: &Game, deck: &[Card]) -> Self {
        Self {
            game: game.clone(),
            deck: deck.to_vec(),
            numbering: Numbering::Names,
        }
    }

    /// Whether its figures are what people look at: in one hand, or in a game of points or of bombs.
    pub fn goes_by_figures(&self, report: &Report) -> bool {
        report.is_of_one_hand || self.game.layout() == Layout::Compass || self.game.has_bombs()
    }

    fn has_twins(&self) -> bool {
        !self.numbering.has_suits() || !self.deck.iter().all_unique()
    }

    pub fn of_file(shape: &DealShape) -> Self {
        Self {
            numbering: shape.numbering.clone(),
            ..Self::named(&shape.game, shape.deck())
        }
    }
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
    pub fn finding(self, report: &Report, subject: &AuditSubject) -> Option<String> {
        let Some(test) = report.telling_failure() else {
            return self.hidden_bias(report, subject);
        };
        let [seen, fair] = [test.worst.seen, test.worst.expected].map(short_percent);
        let found = match &test.worst.cell {
            Counted::Figure(name, values) if report.is_of_one_hand => {
                let figure = self.figure(name, values.as_ref());
                let hands = report.deals();
                say!(self, FoundInYourHands, figure, seen, hands, fair)
            }
            _ => self.worst(report, &test.worst, subject) + &pattern_of(test),
        };
        Some(say!(self, AuditFound, found))
    }

    fn hidden_bias(self, report: &Report, subject: &AuditSubject) -> Option<String> {
        let figure = report
            .figures
            .first()
            .filter(|_| subject.goes_by_figures(report));
        let example = figure.and_then(|figure| figure.hidden_bias(report.threshold()));
        let example = example.or_else(|| report.hidden_in_a_card.clone());
        let example = example.filter(|_| report.verdict() == Verdict::Pass)?;
        let [most, fair] = [example.seen, example.expected].map(short_percent);
        Some(match example.cell {
            Counted::Figure(name, values) => {
                let figure = self.figure(name, values.as_ref());
                say!(self, HiddenInFigure, figure, most, fair)
            }
            _ => say!(self, HiddenInCard, most, fair),
        })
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
    fn figure(self, name: &str, values: Option<&Message>) -> String {
        let name = self.name(name);
        match values {
            Some(values) => say!(self, FigureWithValues, name, values = values.clone()),
            None => say!(self, FigureHeld, name),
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
    pub fn audited_card(self, subject: &AuditSubject, index: usize) -> String {
        self.written(
            subject.game.faces(),
            subject.numbering.written(index, &subject.deck),
        )
    }

    pub(crate) fn worst(self, report: &Report, worst: &Worst, subject: &AuditSubject) -> String {
        let name = |&index: &usize| {
            let card = self.audited_card(subject, index);
            // The shares are those of one copy, which a player would not expect.
            match report.is_of_one_hand && subject.has_twins() {
                true => say!(self, OneCopyOf, card),
                false => card,
            }
        };
        let owner = |hand: &Option<usize>| match *hand {
            Some(hand) => self.hand(&subject.game, hand),
            None => say!(self, Undealt),
        };
        let place = |positions: &Option<Range<usize>>| match positions {
            None => say!(self, Undealt),
            Some(one) if one.len() == 1 => say!(self, Position, position = one.end),
            Some(Range { start, end }) => {
                say!(self, Position, position = format!("{}–{end}", start + 1))
            }
        };
        let what = match &worst.cell {
            Counted::CardInHand { card, .. } if report.is_of_one_hand => {
                say!(self, WorstCardHeld, card = name(card))
            }
            Counted::HandToHand { .. } if report.is_of_one_hand => say!(self, WorstHeldAgain),
            Counted::CardInHand { card, hand } => {
                say!(self, WorstCardInHand, card = name(card), hand = owner(hand))
            }
            Counted::CardAt { card, positions } => {
                let place = place(positions);
                say!(self, WorstCardAt, card = name(card), place)
            }
            Counted::Followed { card, by } => {
                say!(self, WorstFollowed, card = name(card), other = name(by))
            }
            Counted::Together { card, with } => {
                say!(self, WorstTogether, card = name(card), other = name(with))
            }
            Counted::Unshuffled { from, to } => {
                say!(self, WorstUnshuffled, from = owner(from), to = owner(to))
            }
            Counted::HandToHand { from, to } => {
                say!(self, WorstHandToHand, from = owner(from), to = owner(to))
            }
            Counted::PlaceToPlace { from, to } => {
                say!(self, WorstPlaceToPlace, from = place(from), to = place(to))
            }
            Counted::Figure(name, values) => {
                let figure = self.figure(name, values.as_ref());
                let of_player = report.figures.iter().find(|figure| figure.name == *name);
                match of_player.and_then(|figure| figure.player.as_ref()) {
                    Some(player) => say!(self, WorstOwnFigure, hand = self.name(player), figure),
                    None => say!(self, WorstFigure, figure),
                }
            }
            Counted::RisingSequences => {
                let [seen, expected] =
                    [worst.seen, worst.expected].map(|mean| format!("{mean:.2}"));
                return say!(self, WorstRising, seen, expected);
            }
            Counted::Repeats => {
                let expected = rounded(worst.expected);
                return say!(self, WorstRepeats, seen = worst.seen, expected);
            }
        };
        let [seen, expected] = [worst.seen, worst.expected].map(short_percent);
        say!(self, Worst, what, seen, expected)
    }

    pub(crate) fn path_counts(self, counts: &PathCounts, method: Method) -> String {
        let method = self.name(method.name());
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
