//! Finds the groups of cards in a record's tree, each with the words that lead to it.

use super::element::Element;
use super::facts::Facts;
use super::suit_words::{FEWEST_SUITS, join_suits_and_ranks, read_holdings, starts_with_symbol};
use super::tree::{self, TextNode};
use crate::cards::Card;
use crate::records::judge::OwnNumbering;
use crate::records::raw::{CardGroup, CardToken, words};

/// The values of these keys are text, even where they look like cards.
const TEXT_KEYS: [&str; 6] = ["seed", "game", "event", "site", "name", "give"];
/// Beside a hand's cards, these keys say whose it is.
const OWNER_KEYS: [&str; 6] = ["name", "seat", "player", "position", "direction", "role"];
/// These keys say nothing of whose the cards are.
const PLAIN_KEYS: [&str; 4] = ["cards", "hand", "hands", "holding"];
/// A word of ranks this long shows that the words round it are hands too.
const SURE_RUN_OF_RANKS: usize = 10;
/// Fewer lone letters than this are likelier to be words than ranks.
const LEAST_RANK_LETTERS: usize = 3;
/// A short word among cards is a mistyped card. At the end of a run it must be shorter still.
const LONGEST_TYPO_CHARS: usize = 6;
const LONGEST_EDGE_TYPO_CHARS: usize = 3;
const LABEL_WORDS: usize = 4;
/// A card given as two numbers becomes one: its suit's times this, plus its rank's.
const SUIT_NUMBER_WEIGHT: u64 = 100;

/// All that a record holds.
#[derive(Default)]
pub struct FoundCards {
    pub groups: Vec<CardGroup>,
    pub facts: Facts,
    /// Whether words stand round the cards.
    pub has_text: bool,
}

pub struct Finder<'a> {
    own: Option<&'a OwnNumbering>,
    has_runs_of_ranks: bool,
    /// How many brackets are open.
    depth: usize,
    found: FoundCards,
}

impl<'a> Finder<'a> {
    pub fn find(nodes: &[TextNode], own: Option<&'a OwnNumbering>) -> FoundCards {
        let mut finder = Self {
            own,
            has_runs_of_ranks: has_run_of_ranks(nodes),
            depth: 0,
            found: FoundCards::default(),
        };
        finder.walk(nodes, "", "");
        finder.found
    }

    /// A text that cannot be taken apart has no groups.
    pub fn groups_in(text: &str, own: Option<&'a OwnNumbering>) -> Vec<CardGroup> {
        Self::find(&tree::parse(text).unwrap_or_default(), own).groups
    }

    fn card(&self, word: &str) -> Option<Card> {
        let own = self.own.and_then(|own| own.card_named(word));
        own.or_else(|| words::card(word))
    }

    /// Adds the groups of one list. `owner` is whose they are, unless the list says otherwise.
    fn walk(&mut self, nodes: &[TextNode], field: &str, owner: &str) {
        let (nodes, own_owner) = self.take_facts(nodes, field);
        let owner = own_owner.unwrap_or(owner);
        let elements = self.elements(&nodes);
        let count = |is_kind: fn(&&Element) -> bool| elements.iter().filter(is_kind).count();
        let has_bars = count(|element| matches!(element, Element::Bar)) > 0;
        let has_keys = count(|element| matches!(element, Element::Key(_))) > 0;
        let tokens = count(|element| element.is_token());
        let is_enclosed = !has_keys
            && tokens > 0
            && (has_bars || (self.depth > 0 && 2 * tokens > elements.len()));
        let mut words: Vec<&str> = Vec::new();
        let mut key = "";
        let mut rest = &elements[..];
        while let Some(element) = rest.first() {
            let run = run_length(rest, is_enclosed);
            let groups_before = self.found.groups.len();
            let mut add = |tokens| {
                self.found.groups.push(CardGroup {
                    field: joined(field, key),
                    label: label(&words, owner),
                    tokens,
                });
            };
            match element {
                // A lone number among words is one of them, as in "Player 2" or "table=4".
                Element::Token(CardToken::Number(_), word)
                    if run == 1 && elements.len() > 1 && !has_bars =>
                {
                    words.push(word)
                }
                _ if run > 0 => add(rest[..run].iter().map(Element::token).collect()),
                Element::Hand(tokens) => add(tokens.clone()),
                Element::Text("-" | "–" | "—") if has_bars || has_keys && rest.len() == 1 => {
                    add(Vec::new())
                }
                Element::Text(word) | Element::Key(word) => {
                    self.found.has_text = true;
                    words.extend(Some(word).filter(|word| !word.is_empty()));
                    key = word;
                }
                Element::List([]) if self.depth > 0 => add(Vec::new()),
                Element::List(inner) => {
                    self.depth += 1;
                    self.walk(inner, &joined(field, key), &label(&words, owner));
                    self.depth -= 1;
                    // Words in brackets, as in "Player 2 (landlord)", belong to the label.
                    if self.found.groups.len() == groups_before
                        && matches!(rest.get(1), Some(Element::Key("")))
                    {
                        rest = &rest[1..];
                    } else if has_keys {
                        words.clear();
                    }
                }
                Element::Token(..) | Element::Bar => {}
            }
            if self.found.groups.len() > groups_before {
                words.clear();
            }
            rest = &rest[run.max(1)..];
        }
    }

    /// Takes out each key whose value is no card. Returns the rest, and whose they are said to be.
    fn take_facts<'n>(
        &mut self,
        nodes: &'n [TextNode],
        field: &str,
    ) -> (Vec<&'n TextNode>, Option<&'n str>) {
        let mut kept = Vec::with_capacity(nodes.len());
        let mut owner = None;
        let mut rest = nodes;
        while let Some((node, after)) = rest.split_first() {
            rest = after;
            let (TextNode::Key(key), [value, following @ ..]) = (node, after) else {
                kept.push(node);
                continue;
            };
            let is_among = |keys: &[&str]| keys.iter().any(|known| known.eq_ignore_ascii_case(key));
            let ends_here = matches!(following, [] | [TextNode::Key(_), ..]);
            let text = match value {
                TextNode::Quoted(text, _) if is_among(&TEXT_KEYS) => Some(text),
                TextNode::Quoted(text, parts) if parts.len() < 2 && !self.is_cards(text) => {
                    Some(text)
                }
                TextNode::Word(word) if ends_here && !self.is_cards(word) => Some(word),
                _ => None,
            };
            // After a suit, a word is a rank.
            let Some(text) = text.filter(|_| words::suit(key).is_none()) else {
                kept.push(node);
                continue;
            };
            rest = following;
            self.found.has_text = true;
            if is_among(&OWNER_KEYS) {
                owner = owner.or(Some(text.as_str()));
            }
            if field.is_empty() {
                self.found.facts.0.push((key.clone(), text.clone()));
            }
        }
        (kept, owner)
    }

    fn is_cards(&self, word: &str) -> bool {
        matches!(word, "-" | "?")
            || self.card(word).is_some()
            || self.hand_in_a_word(word).is_some()
            || starts_with_symbol(word)
    }

    fn hand_in_a_word(&self, word: &str) -> Option<Vec<CardToken>> {
        let of_ranks = || words::run_of_ranks(word).filter(|_| self.has_runs_of_ranks);
        Card::from_dotted(word)
            .map(|cards| cards.into_iter().map(CardToken::Card).collect())
            .or_else(|| run_of_codes(word))
            .or_else(of_ranks)
            .filter(|tokens| !tokens.is_empty())
    }

    /// Reads the words of one list. It holds named cards or numbers, and the other kind is text.
    fn elements<'n>(&self, nodes: &[&'n TextNode]) -> Vec<Element<'n>> {
        let mut elements: Vec<Element> = nodes.iter().map(|node| self.element(node)).collect();
        read_holdings(&mut elements);
        join_suits_and_ranks(&mut elements);
        let is_suited = |element: &&Element| element.is_token() && element.token().has_suit();
        let suited = elements.iter().filter(is_suited).count();
        let texts = || elements.iter().filter_map(Element::text);
        let numbers = texts().filter_map(words::number).count();
        let letters = texts().filter_map(lone_rank).count();
        let words_in_all = texts().count();
        // A log line has a few numbers of its own.
        let is_of_cards = suited > 0 && 4 * suited >= numbers + letters;
        for element in &mut elements {
            let Some(word) = element.text() else { continue };
            let token = match word {
                "?" => Some(CardToken::UnknownHand),
                _ if is_of_cards => words::is_small_card(word).then_some(CardToken::HiddenCard),
                _ => {
                    let is_of_ranks = letters >= LEAST_RANK_LETTERS
                        || (self.depth > 0 && letters + numbers == words_in_all);
                    let rank = || lone_rank(word).filter(|_| is_of_ranks).map(CardToken::Rank);
                    words::number(word).map(CardToken::Number).or_else(rank)
                }
            };
            if let Some(token) = token {
                *element = Element::Token(token, word);
            }
        }
        elements
    }

    fn element<'n>(&self, node: &'n TextNode) -> Element<'n> {
        let of_word = |word: &'n str| match (self.hand_in_a_word(word), self.card(word)) {
            (Some(tokens), _) => Element::Hand(tokens),
            (None, Some(card)) => Element::Token(CardToken::Card(card), word),
            (None, None) => Element::Text(word),
        };
        match node {
            TextNode::Bar => Element::Bar,
            TextNode::Key(key) => Element::Key(key),
            TextNode::Word(word) => of_word(word),
            TextNode::Quoted(text, parts) if parts.len() < 2 => of_word(text.trim()),
            TextNode::Quoted(_, inner) | TextNode::List(inner) => {
                match self.card_in_brackets(inner) {
                    Some(token) => Element::Token(token, ""),
                    None => Element::List(inner),
                }
            }
        }
    }

    /// One card in parts: `('S', 'A')`, `{"suit": 0, "rank": 12}`, `【黑:Q】` or `"Red Joker"`.
    fn card_in_brackets(&self, nodes: &[TextNode]) -> Option<CardToken> {
        const MOST_PARTS: usize = 6;
        if nodes.len() > MOST_PARTS {
            return None;
        }
        let mut parts = Vec::new();
        let mut suit_number = None;
        for (index, node) in nodes.iter().enumerate() {
            match node {
                TextNode::Key(key) if words::suit(key).is_some() => parts.push(key.as_str()),
                TextNode::Key(key) if ["suit", "color"].contains(&key.to_lowercase().as_str()) => {
                    suit_number = Some(index / 2)
                }
                TextNode::Key(_) => {}
                TextNode::Word(word) | TextNode::Quoted(word, _) if word != "of" => {
                    parts.push(word)
                }
                TextNode::Word(_) | TextNode::Quoted(..) => {}
                TextNode::Bar | TextNode::List(_) => return None,
            }
        }
        let of_both = |suit, rank| {
            let rank = words::rank_or_its_number(rank)?;
            Some(Card::new(rank, words::suit(suit)?))
        };
        let is_joker = |card: &Card| card.suit().is_none();
        let card = match parts[..] {
            [one, other] => {
                let joker = |word: &str| words::card(word).filter(is_joker);
                let jokers = || joker(one).or(joker(other)).or(joker(&parts.concat()));
                let suited = of_both(one, other).or(of_both(other, one));
                let is_two_cards = self.card(one).is_some() && self.card(other).is_some();
                suited.or_else(jokers).filter(|_| !is_two_cards)
            }
            // In Chinese brackets, as a student's program prints a joker.
            [only] if !only.is_ascii() => self.card(only).filter(is_joker),
            _ => None,
        };
        let numbered = || {
            let suit = suit_number.filter(|_| parts.len() == 2)?;
            let weighted = words::number(parts.get(suit)?)?.checked_mul(SUIT_NUMBER_WEIGHT)?;
            let rank = words::number(parts[1 - suit])?;
            weighted.checked_add(rank).map(CardToken::Number)
        };
        card.map(CardToken::Card).or_else(numbered)
    }
}

/// How many of the first elements are one run of cards, with a typo here and there. Between bars
/// or brackets there is little else, so a typo may stand at either end too.
fn run_length(elements: &[Element], is_enclosed: bool) -> usize {
    let is_token = |index: usize| elements.get(index).is_some_and(Element::is_token);
    let is_typo = |index: usize| {
        let is_free = |word: &&str| *word != "-" && !ends_label(elements, index);
        let Some(word) = elements[index].text().filter(is_free) else {
            return false;
        };
        let length = word.chars().count();
        let is_among_cards = index > 0 && is_token(index + 1) && (index > 1 || is_token(index + 2));
        let is_like_a_card = length <= LONGEST_EDGE_TYPO_CHARS
            && !word.bytes().all(|byte| byte.is_ascii_lowercase());
        (is_among_cards && length <= LONGEST_TYPO_CHARS) || (is_enclosed && is_like_a_card)
    };
    (0..elements.len())
        .take_while(|&index| is_token(index) || is_typo(index))
        .count()
}

/// Whether this word is the "Player" of "Player 2:".
fn ends_label(elements: &[Element], index: usize) -> bool {
    match &elements[index + 1..] {
        [Element::Token(CardToken::Number(_), _), next, ..] => {
            matches!(next, Element::Key(_) | Element::Text(_))
        }
        following => matches!(following, [Element::Key(_), ..]),
    }
}

/// The last few words before some cards, unless they say nothing of whose the cards are.
fn label(words: &[&str], owner: &str) -> String {
    let label = words[words.len().saturating_sub(LABEL_WORDS)..].join(" ");
    let is_plain = label.is_empty() || PLAIN_KEYS.contains(&label.to_lowercase().as_str());
    if is_plain { owner.to_owned() } else { label }
}

fn joined(field: &str, key: &str) -> String {
    match (field, key) {
        ("", only) | (only, "") => only.to_owned(),
        _ => format!("{field}.{key}"),
    }
}

fn lone_rank(word: &str) -> Option<Card> {
    words::bare_rank(word.parse().ok().filter(char::is_ascii_alphabetic)?)
}

fn has_run_of_ranks(nodes: &[TextNode]) -> bool {
    let is_suit = |node: &&TextNode| match node {
        TextNode::Word(word) | TextNode::Key(word) => words::suit(word).is_some(),
        _ => false,
    };
    nodes.iter().any(|node| match node {
        TextNode::Word(word) => {
            word.len() >= SURE_RUN_OF_RANKS
                && words::number(word).is_none()
                && words::run_of_ranks(word).is_some()
                // Beside the suits' names, it is a long suit.
                && nodes.iter().filter(is_suit).count() < FEWEST_SUITS
        }
        TextNode::List(inner) | TextNode::Quoted(_, inner) => has_run_of_ranks(inner),
        TextNode::Key(_) | TextNode::Bar => false,
    })
}

/// Codes with nothing between them, as `ASKSTD`.
fn run_of_codes(word: &str) -> Option<Vec<CardToken>> {
    const FEWEST_CODES: usize = 3;
    let (codes, rest) = word.as_bytes().as_chunks::<2>();
    if codes.len() < FEWEST_CODES || !rest.is_empty() {
        return None;
    }
    let card = |code: &[u8; 2]| Card::from_text(str::from_utf8(code).ok()?).map(CardToken::Card);
    codes.iter().map(card).collect()
}
