//! Joins lines into deals, where a program prints a deal over several lines.

use super::recognise::{NEAR_MISS, ReadHints, Recogniser};
use super::splitter::are_one_deck;
use crate::game::{Game, Layout, MAX_CARDS, MAX_HANDS};
use crate::records::input::Skipped;
use crate::records::judge::Distance;
use crate::records::raw::{CardToken, Record};

/// What a line of cards is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum LineMeaning {
    /// Each is a hand.
    Hands,
    /// One with a title starts a hand, and those after it go on with that hand.
    UnderTitles,
    /// Each is one round of the deal, as FreeCell's columns are printed side by side.
    Rounds,
}

/// How a deal lies on its lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LineGrouping {
    lines: LineMeaning,
    /// How many hands, or rounds, a deal has.
    parts: usize,
}

/// The label of a line's hand: the words before its cards, or else the line above it.
fn title(line: &Record) -> &str {
    let own = line.groups.first().map_or("", |group| &group.label);
    let above = line.above.as_ref().map_or("", |(text, _)| text);
    if own.is_empty() { above } else { own }
}

impl LineGrouping {
    /// `None` if each line is a deal of its own.
    pub fn of(sample: &[Record], hints: &ReadHints) -> Option<Self> {
        let sample: Vec<Record> = sample
            .iter()
            .filter(|line| !line.groups.is_empty())
            .cloned()
            .collect();
        let tokens = |line: &Record| line.tokens().cloned().collect::<Vec<CardToken>>();
        let [first, second, ..] = &sample[..] else {
            return None;
        };
        let is_hand_a_line =
            2 * sample.iter().filter(|line| line.groups.len() == 1).count() > sample.len();
        if !is_hand_a_line || are_one_deck(&tokens(first), &tokens(second)) {
            return None;
        }
        let ways = [
            LineMeaning::Hands,
            LineMeaning::UnderTitles,
            LineMeaning::Rounds,
        ];
        let groupings = ways.into_iter().flat_map(|lines| {
            (2..=MAX_HANDS)
                .rev()
                .map(move |parts| Self { lines, parts })
        });
        let fitting = groupings.clone().filter_map(|grouping| {
            let deal = grouping.first_deal(&sample)?;
            let (_, distance) = Recogniser::new(std::slice::from_ref(&deal), hints).nearest()?;
            // Only a title can vouch for a hand of the wrong size.
            let allowed = if deal.groups.iter().all(|group| group.label.is_empty()) {
                0
            } else {
                NEAR_MISS
            };
            (distance.shape <= allowed).then_some((grouping, distance))
        });
        let best = fitting.min_by_key(|&(_, distance)| distance);
        let is_exact = best.is_some_and(|(_, distance)| distance == Distance::default());
        // Taken as rounds, a later game's hands may add up to an earlier game's deck, or nearly.
        let is_of_later_game = |grouping: &Self| {
            let Some(deal) = grouping
                .first_deal(&sample)
                .filter(|_| grouping.lines != LineMeaning::Rounds)
            else {
                return false;
            };
            let shape = Recogniser::new(std::slice::from_ref(&deal), hints).later_game(&deal);
            let is_of_players = ["Player", "玩家"]
                .iter()
                .any(|word| title(first).starts_with(word));
            shape.is_some_and(|shape| {
                !is_exact
                    || is_of_players
                    || shape.game.players().count() < shape.game.hands().len()
            })
        };
        let known = best.map(|(grouping, _)| grouping);
        let later = || groupings.clone().find(is_of_later_game);
        let known = known
            .filter(|known| is_exact && known.lines != LineMeaning::Rounds)
            .or_else(later)
            .or(known);
        // For any other game, a deal ends where its first title comes again.
        let is_titled =
            !title(first).is_empty() && !title(second).is_empty() && title(first) != title(second);
        known.or(is_titled.then_some(Self {
            lines: LineMeaning::UnderTitles,
            parts: MAX_HANDS,
        }))
    }

    /// Whether no titles say where a hand ends.
    pub fn is_a_guess(self) -> bool {
        self.lines != LineMeaning::UnderTitles
    }

    /// `None` unless it has all its parts.
    fn first_deal(self, sample: &[Record]) -> Option<Record> {
        let mut joiner = Joiner::new(self);
        let mut skipped = Skipped::default();
        for line in sample {
            if joiner.ends_before(line) {
                break;
            }
            joiner.add(line.clone(), &mut skipped);
        }
        joiner.open.filter(|_| joiner.parts == self.parts)
    }
}

pub struct Joiner {
    grouping: LineGrouping,
    open: Option<Record>,
    parts: usize,
}

impl Joiner {
    pub fn new(grouping: LineGrouping) -> Self {
        Self {
            grouping,
            open: None,
            parts: 0,
        }
    }

    fn starts_part(&self, line: &Record) -> bool {
        self.grouping.lines != LineMeaning::UnderTitles
            || !title(line).is_empty()
            || self.open.is_none()
    }

    fn ends_before(&self, line: &Record) -> bool {
        let Some(open) = &self.open else { return false };
        let first_title = open.groups.first().map_or("", |group| &group.label);
        let has_other_titles = open.groups.iter().any(|group| group.label != first_title);
        let starts_again =
            has_other_titles && !first_title.is_empty() && title(line) == first_title;
        let is_full = self.parts == self.grouping.parts && self.starts_part(line);
        is_full || starts_again || line.name.is_some() || open.size() > 2 * MAX_CARDS
    }

    /// Returns the deal that the line comes after, if it starts another.
    pub fn take(&mut self, line: Record, skipped: &mut Skipped) -> Option<Record> {
        let ended = if self.ends_before(&line) {
            self.finish()
        } else {
            None
        };
        self.add(line, skipped);
        ended
    }

    pub fn finish(&mut self) -> Option<Record> {
        self.parts = 0;
        self.open.take()
    }

    fn add(&mut self, mut line: Record, skipped: &mut Skipped) {
        let starts_part = self.starts_part(&line);
        let label = title(&line).to_owned();
        if let Some((text, number)) = line.above.take()
            && text != label
        {
            skipped.text.add(number);
        }
        // Any other group on the line is a count, a time or the like.
        let groups = std::mem::take(&mut line.groups).into_iter();
        let Some(mut group) = groups.rev().max_by_key(|group| group.tokens.len()) else {
            return;
        };
        group.label = label;
        group.field.clear();
        line.has_text = false;
        if self.grouping.lines == LineMeaning::Rounds {
            let is_as_wide = |game: &&Game| {
                game.layout() == Layout::Columns && game.players().count() == group.tokens.len()
            };
            line.stated.game = Game::all_built_in()
                .iter()
                .find(is_as_wide)
                .map(|game| game.name().to_owned());
        }
        self.parts += usize::from(starts_part);
        let open = self.open.get_or_insert(line);
        match open.groups.last_mut() {
            Some(last) if self.grouping.lines == LineMeaning::Rounds || !starts_part => {
                last.tokens.extend(group.tokens)
            }
            _ => open.groups.push(group),
        }
    }
}
