//! What each line of a plain deck list is, as far as its words tell.

use strum::{EnumIs, EnumTryAs};

use super::entry::{Entry, counted, without_bare_set};
use super::heading::{Section, Title, is_known_title, is_total, section_named, title_in};
use super::read_each;
use crate::game::GameError;
use crate::text::{Message, half_width, is_among, message, quotable};

const COMMENT_MARKS: [&str; 2] = ["//", "#"];
const BULLETS: [&str; 3] = ["* ", "- ", "• "];
/// Pokémon's old client puts its banners between rows of these.
const BANNER_MARK: &str = "*****";
/// A comment of more words is no heading.
const MOST_HEADING_WORDS: usize = 2;
/// They open a note after a card's name, and no heading has one.
const NOTE_MARKS: [char; 3] = ['(', '[', '*'];
/// What a list may say of itself, as in `Energy: Water`.
const FACTS: &str = "energy format author description layout";

#[derive(Debug, Clone, PartialEq, EnumIs, EnumTryAs)]
pub enum ListLine {
    Blank,
    Remark,
    DeckName(String),
    Section(Section, Title),
    /// Such as `lands`.
    Heading(Title),
    Total(Title),
    Entry(Entry),
}

impl ListLine {
    /// The kind of title that these words make.
    pub fn title(words: String, stated: Option<usize>) -> Self {
        let title = Title { words, stated };
        match section_named(&title.words) {
            Some(section) => Self::Section(section, title),
            None if is_total(&title.words) => Self::Total(title),
            None => Self::Heading(title),
        }
    }

    /// `Lands (24):`, `Total Cards - 60` or `Ramp (10)`. But in `Stage 1:` the number is a word.
    pub fn read_title(text: &str) -> Self {
        let words = title_in(text);
        let after_words = text.to_lowercase().replacen(&words, "", 1);
        let digits = after_words.trim_matches(|c: char| !c.is_ascii_digit());
        let is_before_colon =
            after_words.trim_start().starts_with(digits) && text.ends_with([':', '：']);
        let is_count = is_known_title(&words) || !is_before_colon;
        match digits.parse().ok() {
            Some(number) if !is_count => Self::title(format!("{words} {number}"), None),
            stated => Self::title(words, stated),
        }
    }

    pub fn heads_cards(&self) -> bool {
        self.is_section() || self.is_heading()
    }
}

/// How a heading is written.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Plain,
    Comment,
    LowerCaseComment,
}

/// What the lines round one tell of it.
#[derive(Default)]
struct Surroundings<'a> {
    /// The text of the line above, and those of all below.
    above: &'a str,
    below: &'a [&'a str],
    has_cards_above: bool,
    has_name_above: bool,
    /// Forge's files have lines such as `Name=Woods` under titles such as `[metadata]`.
    has_keys: bool,
    /// That of the heading that it stands under.
    style: Option<Style>,
}

pub fn read_all(texts: &[&str]) -> Result<Vec<ListLine>, GameError> {
    let mut surroundings = Surroundings::default();
    let mut lines = read_each(texts, |index, text| {
        surroundings.below = &texts[index + 1..];
        let line = surroundings.read(without_bullet(text))?;
        surroundings.pass(text, &line);
        Ok(line)
    })?;
    take_off_bare_sets(&mut lines);
    Ok(lines)
}

impl<'a> Surroundings<'a> {
    fn pass(&mut self, text: &'a str, line: &ListLine) {
        self.above = text;
        self.has_cards_above |= line.is_entry();
        self.has_name_above |= line.is_deck_name();
        self.has_keys |= text.starts_with('[') && (line.heads_cards() || line.is_total());
        self.style = match line {
            ListLine::Section(Section::Deck | Section::Commander, _) => None,
            _ if line.heads_cards() => Some(style_of(text)),
            ListLine::Entry(entry) if is_known_title(&entry.name) => Some(Style::Plain),
            _ => self.style,
        };
    }

    fn read(&self, text: &str) -> Result<ListLine, Message> {
        if !text.contains(char::is_alphanumeric) {
            return Ok(ListLine::Blank);
        }
        if let Some(words) = comment_in(text) {
            return Ok(self.comment(words, style_of(text)));
        }
        if let Some((copies, rest)) = counted(text) {
            if rest.ends_with([':', '：']) {
                return Ok(ListLine::title(title_in(rest), Some(copies)));
            }
            return Entry::of_line(text, copies, rest).map(ListLine::Entry);
        }
        if let Some(line) = self.labelled(text)? {
            return Ok(line);
        }
        let words = title_in(text);
        let is_over_cards = self.next_card().is_some();
        let is_marked = is_marked_as_heading(text, &words) || self.is_unlike_the_cards(text);
        if is_known_title(&words) {
            Ok(ListLine::read_title(text))
        } else if text.starts_with(BANNER_MARK) {
            Ok(ListLine::Remark)
        } else if words.ends_with(" deck") && self.has_cards_above && is_over_cards {
            Ok(ListLine::Section(Section::OtherDeck, Title::default()))
        } else if is_marked && is_over_cards {
            Ok(ListLine::read_title(text))
        } else if self.may_name_the_deck() {
            Ok(ListLine::DeckName(text.to_owned()))
        } else {
            Err(message!(ListLineHasNoCount, text = quotable(text)))
        }
    }

    /// `Ramp` is, where it starts a block of cards that are written as `1x Elk (m21) 3`.
    fn is_unlike_the_cards(&self, text: &str) -> bool {
        let card = self.next_card().unwrap_or_default();
        let count = card.split(' ').next().unwrap_or_default();
        let is_spelled_out = count.ends_with('x') && card.contains(NOTE_MARKS);
        self.above.is_empty() && !text.contains(NOTE_MARKS) && is_spelled_out
    }

    /// The next line that is not empty, if it has a count.
    fn next_card(&self) -> Option<&str> {
        let next = self.below.iter().find(|next| !next.is_empty())?;
        Some(without_bullet(next)).filter(|next| counted(next).is_some())
    }

    /// A line that stands alone above all cards and headings.
    fn may_name_the_deck(&self) -> bool {
        let next = self.below.first().copied().unwrap_or_default();
        let is_apart =
            self.above.is_empty() && (next.is_empty() || is_known_title(&title_in(next)));
        is_apart && !self.has_cards_above && !self.has_name_above && self.style.is_none()
    }

    /// `// 24 Lands` is a heading, and so is `// Ramp` in a list that writes its headings so. But
    /// `# 4 Wolf` is a card that was taken out.
    fn comment(&self, words: &str, own_style: Style) -> ListLine {
        let count_and_rest = counted(words);
        let title = title_in(count_and_rest.map_or(words, |(_, rest)| rest));
        let is_short = title.split_whitespace().count() <= MOST_HEADING_WORDS;
        let is_like_a_heading = match self.style {
            None => true,
            Some(Style::Plain) => false,
            Some(style) => style == own_style || self.above.is_empty(),
        };
        let is_title = is_short && count_and_rest.is_none() && !title.contains(':');
        if is_known_title(&title) || (is_title && is_like_a_heading && self.next_card().is_some()) {
            // Nothing keeps the count in a comment up to date.
            ListLine::title(title, None)
        } else {
            ListLine::Remark
        }
    }

    /// `SB: 2 Negate`, `Commander: Atraxa`, `Energy: Water` or `Name=Woods`.
    fn labelled(&self, text: &str) -> Result<Option<ListLine>, Message> {
        let parts = text.split_once([':', '：', '=']).or(text.split_once(' '));
        let Some((label, rest)) = parts.filter(|(label, _)| !label.is_empty()) else {
            return Ok(None);
        };
        let sign = text[label.len()..].chars().next().map(half_width);
        let label = label.trim().to_lowercase();
        let rest = rest.trim();
        // A count alone makes it a heading.
        let has_words = rest.trim_end_matches("cards").contains(char::is_alphabetic);
        Ok(match (sign, section_named(&label)) {
            _ if label == "name" && !rest.is_empty() && !self.has_cards_above => {
                Some(ListLine::DeckName(rest.to_owned()))
            }
            (Some('='), _) if self.has_keys => Some(ListLine::Remark),
            (Some(':'), _) if !has_words => None,
            (Some(':'), Some(Section::Deck)) => Some(ListLine::DeckName(rest.to_owned())),
            (Some(':'), Some(section)) => {
                let (copies, name) = counted(rest).unwrap_or((1, rest));
                let mut entry = Entry::of_line(text, copies, name)?;
                entry.section = Some(section);
                Some(ListLine::Entry(entry))
            }
            (Some(':'), None) if is_among(label.split(' ').next().unwrap_or_default(), FACTS) => {
                Some(ListLine::Remark)
            }
            _ => None,
        })
    }
}

/// Pokémon's lists give each card's printing without brackets, as in `Pikachu SVI 63`. In a list
/// where few names end so, that is part of the name.
fn take_off_bare_sets(lines: &mut [ListLine]) {
    let entries = || lines.iter().filter_map(ListLine::try_as_entry_ref);
    let with_set = entries().filter_map(|entry| without_bare_set(&entry.name));
    if 2 * with_set.count() < entries().count() {
        return;
    }
    for entry in lines.iter_mut().filter_map(ListLine::try_as_entry_mut) {
        if let Some(name) = without_bare_set(&entry.name) {
            entry.name = name.to_owned();
            entry.is_bare = false;
        }
    }
}

fn without_bullet(text: &str) -> &str {
    let rest = BULLETS.iter().find_map(|bullet| text.strip_prefix(bullet));
    rest.unwrap_or(text).trim_start()
}

fn comment_in(text: &str) -> Option<&str> {
    let is_comment = COMMENT_MARKS.iter().any(|mark| text.starts_with(mark));
    is_comment.then(|| text.trim_start_matches(['/', '#']).trim())
}

fn style_of(heading: &str) -> Style {
    match comment_in(heading) {
        None => Style::Plain,
        Some(words) if words.starts_with(char::is_lowercase) => Style::LowerCaseComment,
        Some(_) => Style::Comment,
    }
}

/// `Ramp:` is, but `Kaboom!` and `Elk (M10) 146` are cards without a count.
fn is_marked_as_heading(text: &str, title: &str) -> bool {
    let is_marked = title != text.to_lowercase().trim_end_matches('!');
    let ends_in_bare_number = text.rsplit_once(' ').is_some_and(|(before, last)| {
        last.parse::<usize>().is_ok() && before.ends_with(char::is_alphanumeric)
    });
    is_marked && !title.is_empty() && !title.contains(NOTE_MARKS) && !ends_in_bare_number
}
