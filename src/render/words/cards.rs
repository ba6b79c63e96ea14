//! The library's values, in words.

use std::ops::Range;

use itertools::Itertools;

use crate::cards::{Card, ChineseScript, Faces, Joker, Suit};
use crate::dealing::{Board, BoardName, Method};
use crate::game::{Game, Taker, Vulnerability};
use crate::i18n::{Language, say};
use crate::render::{Indexed, Printing};
use crate::text::{Text, printable};

/// `0..29`, with both ends included.
pub fn span(range: Range<usize>) -> String {
    format!("{}..{}", range.start, range.end.saturating_sub(1))
}

/// `A K 10`, or `void` if the hand has no card of this suit.
#[expect(clippy::disallowed_methods, reason = "only for bridge")]
pub fn ranks_in(hand: &[Card], suit: Suit, void: &str) -> String {
    let held = hand.iter().filter(|card| card.suit() == Some(suit));
    let ranks = held.filter_map(|card| Some(card.rank()?.label())).join(" ");
    if ranks.is_empty() { void.into() } else { ranks }
}

impl Language {
    pub fn suit(self, suit: Suit) -> &'static str {
        self.text(match suit {
            Suit::Spades => Text::Spades,
            Suit::Hearts => Text::Hearts,
            Suit::Diamonds => Text::Diamonds,
            Suit::Clubs => Text::Clubs,
        })
    }

    /// Any card of a game with these faces: `10♠`, `Bear Cub` or `三萬`.
    pub fn card(self, faces: &Faces, card: Card) -> String {
        match (Printing::of(faces, card), self.chinese_script()) {
            (Printing::Indexed(indexed), _) => self.indexed_card(indexed),
            (Printing::Tile(tile), Some(script)) => tile.in_chinese(script),
            (Printing::Tile(_) | Printing::Name(_), _) => faces.name(card).to_owned(),
        }
    }

    /// As `card`, with a tile's English in place of its code.
    pub fn card_in_full(self, faces: &Faces, card: Card) -> String {
        match (Printing::of(faces, card), self) {
            (Printing::Tile(tile), Self::English) => tile.in_english(),
            _ => self.card(faces, card),
        }
    }

    fn indexed_card(self, card: Indexed) -> String {
        match card {
            Indexed::Suited(rank, suit) => format!("{rank}{}", suit.symbol()),
            Indexed::Joker(Joker::Black) => say!(self, BlackJoker),
            Indexed::Joker(Joker::Red) => say!(self, RedJoker),
            Indexed::Trump(number) => say!(self, TrumpNumber, number),
            Indexed::Excuse => say!(self, Excuse),
        }
    }

    /// `None` for English.
    pub fn chinese_script(self) -> Option<ChineseScript> {
        match self {
            Self::English => None,
            Self::SimplifiedChinese => Some(ChineseScript::Simplified),
            Self::TraditionalChinese => Some(ChineseScript::Traditional),
        }
    }

    /// What the game's hand at this place is called.
    pub fn hand(self, game: &Game, hand: usize) -> String {
        self.name(game.hands()[hand].name())
    }

    pub fn hand_names(self, game: &Game) -> Vec<String> {
        game.hands()
            .iter()
            .map(|hand| self.name(hand.name()))
            .collect()
    }

    /// `Deal 7`
    pub fn deal(self, name: &BoardName) -> String {
        say!(self, DealNumber, number = printable(&name.to_string()))
    }

    /// What the method does.
    pub fn method(self, method: Method) -> &'static str {
        self.text(match method {
            Method::SwapToEnd => Text::AboutSwapToEnd,
            Method::SwapToFront => Text::AboutSwapToFront,
            Method::Retry => Text::AboutRetry,
            Method::NaiveSwap => Text::AboutNaiveSwap,
            Method::OffByOne => Text::AboutOffByOne,
        })
    }

    pub fn method_with_name(self, method: Method) -> String {
        format!("{} · {}", self.name(method.name()), self.method(method))
    }

    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(self.text(Text::ListComma))
    }

    /// The board's name, then its dealer and vulnerability where they are known.
    pub fn board(self, board: &Board) -> Vec<String> {
        let vulnerable = board.marks().vulnerable.map(|who| match who {
            Vulnerability::None => Text::VulnerableNone,
            Vulnerability::NorthSouth => Text::VulnerableNorthSouth,
            Vulnerability::EastWest => Text::VulnerableEastWest,
            Vulnerability::All => Text::VulnerableAll,
        });
        let name = printable(&board.name.to_string());
        let dealer = board.marks().dealer.map(|seat| self.name(seat.name()));
        let mut lines = vec![say!(self, Board, board = name)];
        lines.extend(dealer.map(|seat| say!(self, Dealer, seat)));
        lines.extend(vulnerable.map(|who| say!(self, Vulnerable, who = self.text(who))));
        lines.extend(board.number.map(|number| say!(self, DealNumber, number)));
        lines
    }

    /// What the game calls the player who takes its bottom cards.
    pub fn taker(self, game: &Game) -> &'static str {
        self.text(match game.taker() {
            Taker::Landlord => Text::TakerLandlord,
            Taker::Dealer => Text::TakerDealer,
            Taker::Bidder => Text::TakerBidder,
        })
    }

    /// A hand's name, as `Player 2 (landlord)` if it holds more cards than it was dealt.
    pub fn holder(self, game: &Game, hand: usize, cards: &[Card]) -> String {
        let name = self.hand(game, hand);
        if cards.len() > game.hands()[hand].size() {
            say!(self, WithTaker, name, taker = self.taker(game))
        } else {
            name
        }
    }

    /// A bridge hand's high-card points.
    pub fn points(self, hand: &[Card]) -> String {
        say!(self, Points, points = Card::points(hand))
    }
}
