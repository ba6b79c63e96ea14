//! How a file was understood, and what is wrong with its deals, in words.

use crate::game::Game;
use crate::i18n::{Language, say};
use crate::records::{Assumption, DealShape, Numbering, Problem, RankScale, WrittenCard};
use crate::text::{Text, printable};

impl Language {
    /// A card as the file calls it.
    pub fn item(self, item: WrittenCard) -> String {
        match item {
            WrittenCard::Card(card) => self.card(card),
            WrittenCard::Rank(card) => card
                .rank()
                .map_or_else(|| self.card(card), |rank| rank.label().to_owned()),
            WrittenCard::Number(number) => number.to_string(),
        }
    }

    pub fn problem(self, problem: &Problem, game: &Game) -> String {
        // The code as well, since that is what to search the file for.
        let name = |&item: &WrittenCard| match item {
            WrittenCard::Card(card) => format!("{} ({card})", self.card(card)),
            WrittenCard::Rank(_) | WrittenCard::Number(_) => self.item(item),
        };
        match problem {
            Problem::Doubled { item, times } => {
                say!(self, ProblemDoubled, card = name(item), times)
            }
            Problem::Missing(item) => say!(self, ProblemMissing, card = name(item)),
            Problem::Foreign(item) => say!(self, ProblemForeign, card = name(item)),
            Problem::Unknown(text) => say!(self, ProblemUnknown, text = printable(text)),
            Problem::HandSize {
                hand,
                held,
                expected,
            } => {
                let hand = self.name(game.hands()[*hand].name());
                say!(self, ProblemHandSize, hand, held, expected)
            }
            Problem::HandCount { found, expected } => {
                say!(self, ProblemHandCount, found, expected)
            }
            Problem::NoFirstSeat => say!(self, ProblemNoFirstSeat),
            Problem::Suits(text) => say!(self, ProblemSuits, text = printable(text)),
            Problem::Unreadable(text) => say!(self, ProblemUnreadable, text = printable(text)),
            Problem::OpenComment => say!(self, ProblemOpenComment),
        }
    }

    /// Which cards the file's tokens were taken for.
    pub fn numbering(self, shape: &DealShape) -> String {
        let text = match &shape.numbering {
            Numbering::Names => Text::ReadNames,
            Numbering::Ranks(RankScale::DouZero) => Text::ReadRanksDouzero,
            Numbering::Ranks(RankScale::FaceValue) => Text::ReadRanksFaceValue,
            Numbering::Ranks(RankScale::FromZero) => Text::ReadRanksFromZero,
            Numbering::InDeckOrder(numbers) => {
                let pair = |index: usize| {
                    format!("{} = {}", numbers[index], self.card(shape.deck()[index]))
                };
                let last = numbers.len() - 1;
                return say!(
                    self,
                    ReadNumbers,
                    first = pair(0),
                    second = pair(last.min(1)),
                    last = pair(last)
                );
            }
        };
        self.text(text).to_owned()
    }

    pub fn assumption(self, assumption: &Assumption) -> String {
        match assumption {
            Assumption::Field(field) => say!(self, AssumedField, field = printable(field)),
            Assumption::Header { line } => say!(self, AssumedHeader, line),
            Assumption::Margins(count) => say!(self, AssumedMargins, count),
            Assumption::SeveralLines => say!(self, AssumedSeveralLines),
            Assumption::SeatsInOrder => say!(self, AssumedSeatsInOrder),
            Assumption::SeatsByRole => say!(self, AssumedSeatsByRole),
            Assumption::UnlistedPile => say!(self, AssumedUnlistedPile),
            Assumption::JustShortOf { game, by } => {
                say!(self, AssumedJustShort, game = game.name(), count = by)
            }
        }
    }
}
