//! How a file was understood, and what is wrong with its deals, in words.

use crate::audit::Report;
use crate::cards::{Card, Faces};
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::records::{
    CardToken, DealShape, FileAudit, MOST_BOARDS, Notation, Numbering, Problem, RankScale,
    ReadHints, Record, glimpse,
};
use crate::text::{Text, printable};

impl Language {
    /// All that the user's language says of their files.
    pub fn read_hints(self) -> ReadHints {
        ReadHints {
            region: self.chinese_script(),
            ..ReadHints::default()
        }
    }

    /// A card as the file calls it.
    pub fn written(self, faces: &Faces, written: CardToken) -> String {
        match written {
            CardToken::Card(card) => self.card(faces, card),
            CardToken::Rank(card) if faces.face(card).is_joker() => self.card(faces, card),
            _ => written.word(faces),
        }
    }

    pub fn problem(self, problem: &Problem, game: &Game) -> String {
        let faces = game.faces();
        let name = |written: &CardToken| {
            let shown = self.written(faces, written.clone());
            match *written {
                // The code as well, since that is what to search the file for.
                CardToken::Card(card) if shown != faces.name(card) => {
                    format!("{shown} ({})", faces.name(card))
                }
                _ => shown,
            }
        };
        match problem {
            Problem::Doubled { written, times, .. } => {
                say!(self, ProblemDoubled, card = name(written), times)
            }
            Problem::Missing(written) => say!(self, ProblemMissing, card = name(written)),
            Problem::Foreign(written) => say!(self, ProblemForeign, card = name(written)),
            Problem::Unknown(text) => say!(self, ProblemUnknown, text = printable(text)),
            Problem::HandSize {
                hand,
                held,
                expected,
            } => {
                let hand = self.hand(game, *hand);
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

    /// A record as it was understood, in a line.
    pub fn understood(self, record: &Record, shape: &DealShape) -> String {
        let written = |&card: &Card| match shape.numbering {
            Numbering::Ranks(_) => self.written(shape.game.faces(), CardToken::Rank(card)),
            _ => self.card(shape.game.faces(), card),
        };
        let words = |cards: &[Card]| cards.iter().map(written).collect();
        let is_all_seen = |hand| record.deal.hand(hand) == Some(record.deal.cards());
        let name = |hand| match hand {
            _ if shape.shows_first_cards() && is_all_seen(hand) => say!(self, ReadFirstCards),
            _ if shape.seen.is_some() && is_all_seen(hand) => say!(self, ReadHand),
            _ if hand < shape.sizes.len() => self.hand(&shape.game, hand),
            _ => String::new(),
        };
        let hands = record
            .deal
            .hands()
            .enumerate()
            .filter(|(_, cards)| !cards.is_empty());
        let lists: Vec<_> = match record.notation {
            Notation::Deck => vec![(say!(self, ReadDeck), words(&record.deck))],
            _ => hands
                .map(|(hand, cards)| (name(hand), words(cards)))
                .collect(),
        };
        let cards = if lists.is_empty() {
            say!(self, ReadNoCards)
        } else {
            glimpse(&lists)
        };
        printable(&say!(self, ReadAs, line = record.line, cards))
    }

    /// Which cards the file's tokens were taken for.
    pub fn numbering(self, shape: &DealShape) -> String {
        let text = match &shape.numbering {
            Numbering::Names => Text::ReadNames,
            Numbering::InDeckOrder(_) if shape.has_numbers_for_names() => Text::ReadOwnNumbers,
            Numbering::Ranks(RankScale::DouZero) => Text::ReadRanksDouzero,
            Numbering::Ranks(RankScale::FaceValue) => Text::ReadRanksFaceValue,
            Numbering::Ranks(RankScale::FromZero) => Text::ReadRanksFromZero,
            Numbering::InDeckOrder(numbers) => {
                let pair = |index: usize| {
                    let card = self.card(shape.game.faces(), shape.deck()[index]);
                    format!("{} = {card}", numbers[index])
                };
                let end = numbers.len() - 1;
                let [first, second, last] = [0, end.min(1), end].map(pair);
                return match shape.game.faces() {
                    Faces::French => say!(self, ReadNumbers, first, second, last),
                    Faces::Named(_) => say!(self, ReadNumbersOfNames, first, second, last),
                };
            }
        };
        self.text(text).to_owned()
    }

    /// How an audit understood its files, a line each.
    pub fn how_audited(self, shape: &DealShape, report: &Report) -> Vec<String> {
        let game = self.name(shape.game.name());
        let mut lines = vec![say!(self, AuditRead, game, cards = shape.deck().len())];
        if !report.is_of_one_hand || shape.numbering != Numbering::Names {
            lines.push(self.numbering(shape));
        }
        lines.push(match shape.pattern {
            _ if report.is_of_one_hand => say!(self, ReadOneHand),
            _ if shape.seen.is_some() => say!(self, ReadInPart),
            None => say!(self, ReadBothPatterns),
            Some(pattern) => say!(self, ReadPattern, pattern),
        });
        match report.knows_order {
            _ if report.is_of_one_hand => {}
            true => lines.push(say!(self, ReadInDealtOrder)),
            false => lines.push(say!(self, AuditNoOrder)),
        }
        lines
    }

    /// Whatever limits an audit's report, a line each.
    pub fn audit_limits(self, audit: &FileAudit) -> Vec<String> {
        let mut lines = Vec::new();
        if !audit.shape.numbering.has_suits() {
            lines.push(say!(self, AuditNoSuits));
        }
        if audit.same_board > 0 {
            lines.push(say!(self, AuditSameBoard, count = audit.same_board));
        }
        if audit.is_full() {
            lines.push(say!(self, AuditBoardLimit, count = MOST_BOARDS));
        }
        lines
    }
}
