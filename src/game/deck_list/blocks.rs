//! Follows a list's titles, and cuts its cards into blocks. A block without a title may not belong to
//! the deck, which only its size can tell.

use super::entry::Entry;
use super::heading::{Section, is_kind_of_card, tags_of};
use super::line::ListLine;
use super::{Lines, card_or_title, sum_of};
use crate::game::GameError;
use crate::text::{Message, message, quotable};

/// The sizes that Magic's rules give.
const LIMITED_DECK: usize = 40;
const CONSTRUCTED_DECK: usize = 60;
const LARGE_DECK: usize = 80;
const COMMANDER_DECK: usize = 100;
const MOST_IN_A_SIDEBOARD: usize = 15;
const MOST_COMMANDERS: usize = 2;
/// Blocks that add up to one of these are one deck.
const USUAL_SIZES: [usize; 4] = [
    CONSTRUCTED_DECK,
    LARGE_DECK,
    COMMANDER_DECK - 1,
    COMMANDER_DECK,
];
/// A deck, an extra deck and a sideboard.
const MOST_PILES: usize = 3;
/// A title and two cards. With one card, its count is too often the title's by chance.
const LEAST_LINES_OF_A_SUM: usize = 3;

/// What stands over a block.
#[derive(Clone, Copy, Default, PartialEq)]
enum Opening {
    #[default]
    EmptyLine,
    /// One of the owner's own, or in a language that is not known here.
    UnknownTitle,
    KnownTitle,
}

#[derive(Default)]
pub struct Block {
    pub section: Section,
    pub tags: Vec<String>,
    /// Each with its line.
    pub entries: Vec<(usize, Entry)>,
    opening: Opening,
}

impl Block {
    fn new(section: Section, tags: Vec<String>, opening: Opening) -> Self {
        Self {
            section,
            tags,
            entries: Vec::new(),
            opening,
        }
    }

    /// The block that this line opens, if it does.
    fn next(&self, line: &ListLine) -> Result<Option<Self>, Message> {
        let titled = |section| Some(Self::new(section, Vec::new(), Opening::KnownTitle));
        Ok(match line {
            ListLine::Blank if self.entries.is_empty() => None,
            ListLine::Blank if self.section == Section::Commander => titled(Section::Deck),
            ListLine::Blank => Some(Self::new(
                self.section,
                self.tags.clone(),
                Opening::EmptyLine,
            )),
            ListLine::Section(section, _) => titled(*section),
            ListLine::Heading(title) => Some(self.under_heading(&title.words)?),
            _ => None,
        })
    }

    /// A section that is sorted under headings has one over its first card too. So in any other, a
    /// heading may mean that the deck goes on.
    fn under_heading(&self, title: &str) -> Result<Self, Message> {
        let has_cards = !self.entries.is_empty() || self.opening == Opening::EmptyLine;
        let is_kind = is_kind_of_card(title);
        let section = match self.section {
            Section::Commander if has_cards => Section::Deck,
            section if section == Section::Deck || !has_cards || !self.tags.is_empty() => section,
            Section::Sideboard if !is_kind => Section::Sideboard,
            _ => return Err(message!(ListHeadingOutside, title = quotable(title))),
        };
        let is_known = is_kind || (self.entries.is_empty() && self.opening == Opening::KnownTitle);
        let opening = if is_known {
            Opening::KnownTitle
        } else {
            Opening::UnknownTitle
        };
        Ok(Self::new(section, tags_of(title), opening))
    }

    /// How many of its cards are in this section.
    fn cards_in(&self, section: Section) -> usize {
        let entries = self.entries.iter().map(|(_, entry)| entry);
        let entries = entries.filter(|entry| entry.section.unwrap_or(self.section) == section);
        sum_of(entries.map(|entry| entry.copies))
    }

    /// Its first line, if that states the sum of the others as a heading would.
    fn sum_line(&self) -> Option<&(usize, Entry)> {
        let is_untitled =
            self.opening == Opening::EmptyLine && self.entries.len() >= LEAST_LINES_OF_A_SUM;
        let is_sum = |(_, first): &&(usize, Entry)| {
            first.is_bare && self.cards_in(Section::Deck) / 2 == first.copies
        };
        self.entries.first().filter(|_| is_untitled).filter(is_sum)
    }
}

pub fn blocks_of(lines: Lines) -> Result<Vec<Block>, GameError> {
    let mut blocks = Vec::new();
    let mut block = Block::default();
    for (number, line) in lines {
        let next = block.next(&line);
        if let Some(next) = next.map_err(|cause| GameError::on_line(number, cause))? {
            blocks.push(std::mem::replace(&mut block, next));
        } else if let ListLine::Entry(entry) = line {
            block.entries.push((number, entry));
        }
    }
    blocks.push(block);
    blocks.retain(|block| !block.entries.is_empty());
    settle_untitled(&mut blocks)?;
    Ok(blocks)
}

/// Some clients part the sideboard or the commander from the deck with only an empty line.
fn settle_untitled(blocks: &mut [Block]) -> Result<(), GameError> {
    let cards_in = |section| sum_of(blocks.iter().map(|block| block.cards_in(section)));
    let size = cards_in(Section::Deck);
    let is_usual = USUAL_SIZES.contains(&size.saturating_add(cards_in(Section::Commander)));
    let names_sideboard = cards_in(Section::Sideboard) > 0;
    let mut deck: Vec<&mut Block> = blocks.iter_mut().collect();
    deck.retain(|block| block.cards_in(Section::Deck) > 0);
    let sum_lines: Option<Vec<_>> = deck.iter().map(|block| block.sum_line()).collect();
    if let Some([(line, entry), _, ..]) = sum_lines.as_deref() {
        return Err(card_or_title(*line, entry));
    }
    let count = deck.len();
    let is_lone = |block: &Block| block.entries.len() == 1 && block.opening == Opening::EmptyLine;
    let starts_with_lone_line = deck.first().is_some_and(|first| is_lone(first));
    let mut above = 0;
    for (index, block) in deck.iter_mut().enumerate() {
        let rest = size - above;
        let follows_deck = !names_sideboard && (above == LIMITED_DECK || above >= CONSTRUCTED_DECK);
        let is_untitled = block.opening == Opening::EmptyLine;
        if follows_deck && is_untitled && count == 2 && rest <= MOST_IN_A_SIDEBOARD {
            block.section = Section::AfterDeck;
            break;
        }
        let may_be_outside = match block.opening {
            Opening::EmptyLine => {
                follows_deck && (!is_usual || (size == COMMANDER_DECK && rest <= MOST_COMMANDERS))
            }
            Opening::UnknownTitle => {
                !is_usual
                    && count <= MOST_PILES
                    && [LIMITED_DECK, CONSTRUCTED_DECK].contains(&above)
            }
            Opening::KnownTitle => false,
        };
        // Such as `5 Color Humans`, or a commander.
        let follows_name = index == 1
            && starts_with_lone_line
            && above <= MOST_IN_A_SIDEBOARD
            && size != CONSTRUCTED_DECK
            && (USUAL_SIZES.contains(&rest) || rest == LIMITED_DECK);
        if may_be_outside || follows_name {
            let cause = message!(ListBlockInDoubt, above, rest);
            return Err(GameError::on_line(block.entries[0].0, cause));
        }
        above = above.saturating_add(block.cards_in(Section::Deck));
    }
    Ok(())
}
