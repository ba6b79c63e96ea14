//! The functions of the language, and their arguments.

use std::collections::BTreeSet;

use itertools::Itertools;
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::hands::card_bits;
use super::measure::{
    JOKER_BITS, Measure, POINT_COUNTS, SUITED_BITS, card_bit, cards_of, rank_bits, suit_bits,
};
use super::named_cards::{Preference, quoted_if_needed};
use super::node::{Node, NodeId, Operator};
use super::parser::{Parsed, Parser};
use super::script::ScriptOrigin;
use super::shapes::{ShapePattern, Shapes};
use crate::cards::{Card, Faces, Rank, Suit};
use crate::game::{Game, HandOrPart, Layout, MAX_CARDS, Role, Seat};
use crate::text::message;

const SUIT_NAMES: [&str; 4] = ["spades", "hearts", "diamonds", "clubs"];
/// These need the play of the cards, or tables that are `dealer`'s own.
const REFUSED: [&str; 7] = ["tricks", "trick", "score", "imps", "imp", "cccc", "quality"];
/// A hand of the game that has this name wins over it.
pub(super) const LANDLORD: &str = "landlord";
/// In a figure: any one player's hand. A landlord's has the bottom too.
const OWN_HAND: &str = "hand";
const CARDS_IN_A_BOMB: i64 = 4;
/// A shape may be long, but each pattern takes time to enter in its table.
const MOST_PATTERNS: usize = 2000;

#[derive(Clone, Copy, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Function {
    /// It has its suit's name.
    #[strum(disabled)]
    Length(Suit),
    /// It has its point count's names.
    #[strum(disabled)]
    Points(usize),
    Shape,
    #[strum(serialize = "hascard")]
    HasCard,
    #[strum(to_string = "loser", serialize = "losers")]
    Losers,
    Count,
    Sets,
    Bombs,
    Rocket,
    Run,
    SuitedRun,
    Longest,
    Poker,
    Wins,
    Ties,
}

impl Function {
    fn needs_french_cards(self) -> bool {
        !matches!(self, Self::HasCard | Self::Count | Self::Sets | Self::Bombs)
    }

    fn named(name: &str) -> Option<Self> {
        let mut counts = POINT_COUNTS.iter();
        let point_count = counts.position(|(names, _)| names.contains(&name));
        let length = suit_named(name).map(Self::Length);
        point_count
            .map(Self::Points)
            .or(length)
            .or(name.parse().ok())
    }
}

pub(super) fn function_names() -> Vec<&'static str> {
    let point_counts = POINT_COUNTS
        .iter()
        .flat_map(|(names, _)| names.iter().copied());
    let others = Function::iter().map(Into::into).chain(["rnd"]);
    point_counts.chain(SUIT_NAMES).chain(others).collect()
}

/// A call that makes sense in this game, for a hint.
pub(crate) fn example_call(game: &Game) -> String {
    let player = game.players().next().unwrap_or(0);
    let hand = numbered_hand(player);
    if let Some(named) = game.faces().named() {
        let cards = named.tags().next().unwrap_or(&named.faces()[0].name);
        format!("count({hand}, {})", quoted_if_needed(cards))
    } else if game.layout() == Layout::Compass {
        format!("hcp({})", word_for_hand(game, player))
    } else if game.has_bridge_hands() {
        format!("hcp({hand})")
    } else if game.has_bombs() {
        format!("bombs({hand})")
    } else {
        format!("count({hand}, A)")
    }
}

/// A condition that makes sense in this game, for a hint.
pub(crate) fn example_condition(game: &Game) -> String {
    let test = if game.has_bridge_hands() {
        ">= 20"
    } else {
        "> 0"
    };
    format!("{} {test}", example_call(game))
}

/// A hand's name as a condition spells it, or its number if the name is no single word.
pub(super) fn word_for_hand(game: &Game, hand: usize) -> String {
    let word = game.hands()[hand].name().to_lowercase();
    if word.chars().all(|c| c.is_ascii_alphabetic()) {
        word
    } else {
        numbered_hand(hand)
    }
}

/// `p1 + board`, for a hint.
pub(super) fn hand_with_open_cards(game: &Game) -> String {
    let open = game.hands_with(Role::Open);
    let words = open.map(|hand| word_for_hand(game, hand));
    [numbered_hand(0)].into_iter().chain(words).join(" + ")
}

/// The word for a hand that works in every game: `p1` is the first.
pub(super) fn numbered_hand(hand: usize) -> String {
    format!("p{}", hand + 1)
}

/// In the singular or the plural.
pub(super) fn suit_named(name: &str) -> Option<Suit> {
    let is_named = |suit: &Suit| {
        let plural = SUIT_NAMES[*suit as usize];
        name == plural || Some(name) == plural.strip_suffix('s')
    };
    Suit::ALL.into_iter().find(is_named)
}

fn with_open_cards(game: &Game, own: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let is_open = |section: HandOrPart| game.hands()[section.hand].role == Role::Open;
    let open = game.sections().into_iter().positions(is_open);
    open.chain(own).sorted().dedup().collect()
}

/// The sections that each player plays with, but for the players that have one of these.
fn rivals(game: &Game, sections: &[usize]) -> Vec<Vec<usize>> {
    game.players()
        .map(|player| game.sections_of(HandOrPart::whole(player)))
        .filter(|own| !sections.iter().any(|section| own.contains(section)))
        .map(|own| with_open_cards(game, own))
        .collect()
}

impl Parser<'_> {
    /// `None` unless a function's name comes next.
    pub(super) fn call(&mut self) -> Parsed<Option<NodeId>> {
        let name = self.peek().text;
        if REFUSED.contains(&name) {
            return Err(self.fault(message!(FunctionNotSupported, name)));
        }
        let Some(function) = Function::named(name) else {
            return Ok(None);
        };
        let game = self.script.game.clone();
        if game.faces().are_named() && function.needs_french_cards() {
            return Err(self.fault(message!(FunctionNeedsSuits, name, game = game.name())));
        }
        let start = self.take();
        self.expect("(")?;
        let mut sections = self.sections()?;
        if matches!(
            function,
            Function::Shape | Function::HasCard | Function::Count | Function::Sets
        ) {
            self.expect(",")?;
        }
        let measure = self.measure(function, &sections)?;
        self.expect(")")?;
        if matches!(measure, Measure::Showdown(_)) {
            self.script.has_showdown = true;
            let open = with_open_cards(&game, []);
            let named = open.iter().filter(|part| sections.contains(part)).count();
            if (1..open.len()).contains(&named) {
                self.slip(message!(ShowdownOfPart, name), self.place_since(start))?;
            }
            sections = with_open_cards(&game, sections);
        }
        let measured = self.add(Node::Measure(sections, measure))?;
        let (test, number) = match function {
            Function::HasCard | Function::Wins => (Operator::AtLeast, 1),
            // A deck without jokers has no rocket.
            Function::Rocket => (Operator::AtLeast, self.script.game.jokers().max(1) as i64),
            Function::Ties => (Operator::Equal, 0),
            _ => return Ok(Some(measured)),
        };
        let number = self.add(Node::Number(number))?;
        self.add(Node::Binary(test, measured, number)).map(Some)
    }

    /// Reads the arguments after the hand and its comma.
    fn measure(&mut self, function: Function, sections: &[usize]) -> Parsed<Measure> {
        let game = self.script.game.clone();
        let count = |cards| Measure::Count(card_bits(&game).mask(cards));
        Ok(match function {
            Function::Length(suit) => count(cards_of(suit_bits(suit))),
            Function::Points(point_count) => Measure::Points {
                point_count,
                cards: self.suit_or_all()?,
            },
            Function::Losers => Measure::Losers(self.suit_or_all()?),
            Function::Shape => Measure::Shape(self.shapes(sections)?),
            Function::HasCard => count(match game.faces() {
                Faces::French => cards_of(self.card()?),
                Faces::Named(named) => self.named_cards(named, Preference::Name)?,
            }),
            Function::Count => count(match game.faces() {
                Faces::French => cards_of(self.kind_of_card()?),
                Faces::Named(named) => self.named_cards(named, Preference::Tag)?,
            }),
            Function::Sets => {
                let least = self.number_in(1..=MAX_CARDS as i64)?;
                self.sets_of(least)
            }
            Function::Bombs => self.sets_of(CARDS_IN_A_BOMB),
            Function::Rocket => count(cards_of(JOKER_BITS)),
            Function::Run if self.take_if(",") => {
                Measure::Run(vec![SUITED_BITS], self.number_in(1..=MAX_CARDS as i64)?)
            }
            Function::Run => Measure::Run(vec![SUITED_BITS], 1),
            Function::SuitedRun => Measure::Run(Suit::ALL.map(suit_bits).to_vec(), 1),
            Function::Longest => Measure::LongestSuit,
            Function::Poker => Measure::PokerClass,
            Function::Wins | Function::Ties => Measure::Showdown(rivals(&game, sections)),
        })
    }

    fn sets_of(&mut self, least: i64) -> Measure {
        let game = &self.script.game;
        let masks = self.script.set_masks.get_or_insert_with(|| {
            let kinds = match game.faces() {
                Faces::French => Rank::ALL.map(rank_bits).map(cards_of).to_vec(),
                named => named.all().map(|card| vec![card]).collect(),
            };
            let bits = card_bits(game);
            kinds.into_iter().map(|cards| bits.mask(cards)).collect()
        });
        let kinds = masks.clone();
        Measure::Sets { kinds, least }
    }

    /// Those of one hand or part, or of several with `+` or `-` between them.
    fn sections(&mut self) -> Parsed<Vec<usize>> {
        let first = self.peek();
        let mut sections = self.sections_of_word()?;
        loop {
            if self.take_if("+") {
                sections.extend(self.sections_of_word()?);
            } else if self.take_if("-") {
                let mistake = self.fault(message!(NothingToLeaveOut, word = self.peek().text));
                let left_out = self.sections_of_word()?;
                if !left_out.is_subset(&sections) || left_out == sections {
                    return Err(mistake);
                }
                sections = &sections - &left_out;
            } else {
                break;
            }
        }
        let place = self.place_since(first);
        let is_by_name = !self.text[place.clone()].to_lowercase().contains(LANDLORD);
        if let Some(landlord) = self.script.landlord.filter(|_| is_by_name) {
            let has = |hand| {
                self.script
                    .game
                    .sections_of(HandOrPart::whole(hand))
                    .all(|section| sections.contains(&section))
            };
            if has(landlord.hand) && has(landlord.bottom) {
                self.adds_bottom = true;
            } else if has(landlord.hand) {
                self.without_bottom.get_or_insert(place);
            }
        }
        Ok(sections.into_iter().collect())
    }

    fn sections_of_word(&mut self) -> Parsed<BTreeSet<usize>> {
        let word = self.peek();
        let game = self.script.game.clone();
        let is_word = |known| {
            word.text.eq_ignore_ascii_case(known) && game.hand_or_part_named(known).is_none()
        };
        let is_landlord = is_word(LANDLORD);
        let is_own_hand = is_word(OWN_HAND) && self.origin == ScriptOrigin::Figure;
        self.script.has_own_hand |= is_own_hand;
        let own_hand = self.script.own_hand;
        let hands = match self.script.landlord {
            Some(landlord) if is_landlord || (is_own_hand && own_hand == landlord.hand) => {
                vec![landlord.hand, landlord.bottom]
            }
            None if is_landlord && game.bottom().is_some() => {
                let bottom = word_for_hand(&game, game.bottom().unwrap_or_default());
                return Err(self.fault(message!(NoLandlordYet, bottom)));
            }
            _ if is_own_hand => vec![own_hand],
            _ => return Ok(game.sections_of(self.hand()?).collect()),
        };
        self.take();
        let hands = hands.into_iter().map(HandOrPart::whole);
        Ok(hands.flat_map(|hand| game.sections_of(hand)).collect())
    }

    pub(super) fn hand(&mut self) -> Parsed<HandOrPart> {
        let game = &self.script.game;
        if let Some(hand) = game.hand_or_part_named(self.peek().text) {
            if let Some(warning) = game.former_player(self.peek().text) {
                self.warn(warning);
            }
            self.take();
            return Ok(hand);
        }
        let parts = game.hands().iter().flat_map(|hand| &hand.parts);
        let part_names = parts.map(|part| part.name.as_str());
        let own_names = game.hands().iter().map(|hand| hand.name());
        let seats = Seat::ALL
            .map(Seat::name)
            .into_iter()
            .filter(|name| game.hand_named(name).is_some());
        let names: Vec<String> = seats
            .chain(own_names)
            .chain(part_names)
            .chain(self.script.landlord.map(|_| LANDLORD))
            .map(|name| name.to_lowercase().replace(' ', "_"))
            .collect();
        let known: Vec<&str> = names.iter().map(String::as_str).collect();
        let mut words = (0..game.hands().len()).map(|hand| word_for_hand(game, hand));
        let wanted = message!(WantedHand, game = game.name(), names = words.join(", "));
        Err(self.unknown(wanted, &known))
    }

    fn suit_or_all(&mut self) -> Parsed<u64> {
        if !self.take_if(",") {
            return Ok(SUITED_BITS);
        }
        self.word(suit_named, message!(WantedSuit), &SUIT_NAMES)
            .map(suit_bits)
    }

    fn card(&mut self) -> Parsed<u64> {
        self.script.names_cards = true;
        self.word(Card::from_text, message!(WantedCard), &[])
            .map(card_bit)
    }

    fn kind_of_card(&mut self) -> Parsed<u64> {
        if Card::from_text(self.peek().text).is_some() {
            return self.card();
        }
        let read = |text: &str| match text {
            "joker" | "jokers" => Some(JOKER_BITS),
            _ => suit_named(text)
                .map(suit_bits)
                .or(Rank::from_text(text).map(rank_bits)),
        };
        let known = [&SUIT_NAMES[..], &["jokers"]].concat();
        self.word(read, message!(WantedCards), &known)
    }

    fn shapes(&mut self, sections: &[usize]) -> Parsed<Shapes> {
        let mut shapes = Shapes::none();
        for _ in 0..MOST_PATTERNS {
            let is_removed = self.take_if("-");
            if !is_removed && !self.take_if("+") {
                self.take_if(",");
            }
            let is_in_any_order = self.take_if("any");
            let pattern = self.word(ShapePattern::from_text, message!(WantedShape), &["any"])?;
            self.check_shape(pattern, sections)?;
            let patterns = if is_in_any_order {
                pattern.in_any_order()
            } else {
                vec![pattern]
            };
            for pattern in patterns {
                shapes.set(pattern, !is_removed);
            }
            let next = self.peek().text;
            if !["+", "-", ",", "any"].contains(&next) && ShapePattern::from_text(next).is_none() {
                return Ok(shapes);
            }
        }
        Err(self.fault(message!(TooManyShapes, most = MOST_PATTERNS)))
    }
}
