//! Joins lines into deals, where a program prints a deal over several lines.

use std::slice;

use itertools::Itertools;
use strum::VariantArray;

use super::hints::ReadHints;
use super::recognise::Recogniser;
use super::sample::is_most;
use super::splitter::are_one_deck;
use crate::game::{Game, Layout, MAX_CARDS, MAX_HANDS, Seat};
use crate::records::input::Skipped;
use crate::records::judge::{DealShape, Distance, NEAR_MISS};
use crate::records::raw::{CardGroup, CardToken, RawRecord};

const PLAYER_WORDS: [&str; 2] = ["Player", "玩家"];

/// What a line of cards is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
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
pub fn title(line: &RawRecord) -> &str {
    match (line.labels().next(), &line.surroundings.above) {
        (None | Some(""), Some((above, _))) => above,
        (own, _) => own.unwrap_or_default(),
    }
}

fn is_of_one_suit(line: &RawRecord) -> bool {
    let suit = |token: &CardToken| match token {
        CardToken::Card(card) => card.suit(),
        _ => None,
    };
    line.size() > 1 && matches!(line.tokens().map(suit).all_equal_value(), Ok(Some(_)))
}

/// Why lines are believed to be grouped in some way, the strongest reason first.
#[derive(Clone, Copy, VariantArray)]
enum GroupingEvidence {
    /// Each deal has a heading, and each hand a title.
    Headings,
    /// As hands, they are exactly a game's deal.
    Hands,
    /// As hands, they are exactly a variant's, as for other players. Taken as rounds, such
    /// hands may well add up to a deck, so this ranks above that.
    HandsOfVariant,
    /// As hands or as rounds, they come near to a game's deal.
    NearGame,
    /// No game is known, and a deal ends where its first title comes again.
    RepeatedTitle,
}

impl LineGrouping {
    /// `None` if each line is a deal of its own.
    pub fn of(sample: &[RawRecord], hints: &ReadHints) -> Option<Self> {
        let mut sample = sample.to_vec();
        sample.retain(|line| !line.groups.is_empty());
        let [first, second, ..] = &sample[..] else {
            return None;
        };
        let tokens = |line: &RawRecord| line.tokens().cloned().collect::<Vec<CardToken>>();
        let with_one_group = sample.iter().filter(|line| line.groups.len() == 1).count();
        let are_decks = |pair: &[RawRecord]| are_one_deck(&tokens(&pair[0]), &tokens(&pair[1]));
        // The first deck may be a faulty one, so the later lines have their say too.
        let pairs_of_decks = sample.windows(2).filter(|pair| are_decks(pair)).count();
        let is_a_deck_a_line = are_decks(&sample) || is_most(pairs_of_decks, sample.len());
        if !is_most(with_one_group, sample.len()) || is_a_deck_a_line {
            return None;
        }
        let [first_title, second_title] = [first, second].map(title);
        let have_own_titles =
            !first_title.is_empty() && !second_title.is_empty() && first_title != second_title;
        let mut candidates = Self::candidates(&sample);
        // Lines of one suit each are no rounds, though they may well add up to a deck.
        let of_one_suit = sample.iter().filter(|line| is_of_one_suit(line)).count();
        if is_most(of_one_suit, sample.len()) {
            candidates.retain(|(grouping, _)| grouping.are_hands());
        }
        let most_parts = candidates.first().map_or(0, |(grouping, _)| grouping.parts);
        if have_own_titles && most_parts < MAX_HANDS {
            // The titles show where deals end, so no hand may be left over there.
            candidates.retain(|(grouping, _)| most_parts.is_multiple_of(grouping.parts));
        }
        let nearest = Self::nearest(&candidates, hints);
        let exact = nearest.filter(|&(_, distance)| distance == Distance::NONE);
        let starts_title = |word: &&str| first_title.starts_with(word);
        let are_titles_of_players = PLAYER_WORDS.iter().any(starts_title);
        let is_of_variant = |(grouping, deal): &&(Self, RawRecord)| {
            let recogniser = Recogniser::new(slice::from_ref(deal), hints);
            let fits = |shape: &DealShape| {
                grouping.are_hands()
                    && shape.distance(deal) == Distance::NONE
                    && shape.deck() == shape.game.deck()
            };
            let Some(shape) = recogniser.variant().filter(fits) else {
                return false;
            };
            // Against rounds that fit exactly, it takes some sign that the lines are hands.
            let has_piles = shape.game.players().count() < shape.game.hands().len();
            exact.is_none() || are_titles_of_players || has_piles
        };

        let by_titles = have_own_titles.then_some(Self {
            lines: LineMeaning::UnderTitles,
            parts: MAX_HANDS,
        });
        // Rows of FreeCell's columns may have their numbers as titles.
        let has_headings = first.name.is_some() && first_title.contains(char::is_alphabetic);

        let candidate = |evidence: &GroupingEvidence| match evidence {
            GroupingEvidence::Headings => by_titles.filter(|_| has_headings),
            GroupingEvidence::Hands => Some(exact?.0).filter(|exact| exact.are_hands()),
            GroupingEvidence::HandsOfVariant => Some(candidates.iter().find(is_of_variant)?.0),
            GroupingEvidence::NearGame => Some(nearest?.0),
            GroupingEvidence::RepeatedTitle => by_titles,
        };
        GroupingEvidence::VARIANTS.iter().find_map(candidate)
    }

    /// Every way that gives a whole first deal, with that deal.
    fn candidates(sample: &[RawRecord]) -> Vec<(Self, RawRecord)> {
        let mut candidates = Vec::new();
        for &lines in LineMeaning::VARIANTS {
            for parts in (2..=MAX_HANDS).rev() {
                let grouping = Self { lines, parts };
                candidates.extend(grouping.first_deal(sample).map(|deal| (grouping, deal)));
            }
        }
        candidates
    }

    /// The candidate that comes nearest to a game, if any comes near.
    fn nearest(candidates: &[(Self, RawRecord)], hints: &ReadHints) -> Option<(Self, Distance)> {
        let near = candidates.iter().filter_map(|(grouping, deal)| {
            let (_, distance) = Recogniser::new(slice::from_ref(deal), hints).nearest()?;
            // Only under a title is a line of the wrong size still believed to be a hand.
            let has_titles = deal.groups.iter().any(|group| !group.label.is_empty());
            let allowed = if has_titles { NEAR_MISS } else { 0 };
            (distance.shape <= allowed).then_some((*grouping, distance))
        });
        near.min_by_key(|&(_, distance)| distance)
    }

    fn are_hands(self) -> bool {
        self.lines != LineMeaning::Rounds
    }

    /// Whether no titles say where a hand ends.
    pub fn is_a_guess(self) -> bool {
        self.lines != LineMeaning::UnderTitles
    }

    /// `None` unless it has all its parts.
    fn first_deal(self, sample: &[RawRecord]) -> Option<RawRecord> {
        let mut joiner = Joiner::new(self);
        let mut skipped = Skipped::default();
        for line in sample {
            if joiner.ends_before(line) {
                break;
            }
            joiner.add(Box::new(line.clone()), &mut skipped);
        }
        joiner
            .open
            .filter(|_| joiner.parts == self.parts)
            .map(|deal| *deal)
    }
}

pub struct Joiner {
    grouping: LineGrouping,
    open: Option<Box<RawRecord>>,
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

    fn starts_part(&self, line: &RawRecord) -> bool {
        self.grouping.lines != LineMeaning::UnderTitles
            || !title(line).is_empty()
            || self.open.is_none()
    }

    fn ends_before(&self, line: &RawRecord) -> bool {
        let Some(open) = &self.open else { return false };
        let first_title = open.labels().next().unwrap_or_default();
        let has_other_titles = open.labels().any(|label| label != first_title);
        let starts_again =
            has_other_titles && !first_title.is_empty() && title(line) == first_title;
        let is_full = self.parts >= self.grouping.parts && self.starts_part(line);
        // A table with a row for each hand has the board's name in every row.
        let is_other_board = line.name.is_some() && line.name != open.name;
        is_full || starts_again || is_other_board || open.size() > 2 * MAX_CARDS
    }

    /// Returns the deal that the line comes after, if it starts another.
    pub fn take(&mut self, line: Box<RawRecord>, skipped: &mut Skipped) -> Option<Box<RawRecord>> {
        let ended = if self.ends_before(&line) {
            self.finish()
        } else {
            None
        };
        self.add(line, skipped);
        ended
    }

    pub fn finish(&mut self) -> Option<Box<RawRecord>> {
        self.parts = 0;
        self.open.take()
    }

    fn add(&mut self, mut line: Box<RawRecord>, skipped: &mut Skipped) {
        let starts_part = self.starts_part(&line);
        let label = title(&line).to_owned();
        if let Some((text, number)) = line.surroundings.above.take()
            && text != label
        {
            skipped.text.add(number);
        }
        let mut groups = std::mem::take(&mut line.groups);
        // West and East may share a line. Any other group on it is a count, a time or the like.
        let is_seated = |group: &mut CardGroup| Seat::from_text(&group.label).is_some();
        let neighbours: Vec<CardGroup> = groups.extract_if(1.., is_seated).collect();
        let groups = groups.into_iter();
        let Some(mut group) = groups.rev().max_by_key(|group| group.tokens.len()) else {
            return;
        };
        group.label = label;
        group.field.clear();
        line.surroundings.has_text = false;
        if self.grouping.lines == LineMeaning::Rounds {
            let is_as_wide = |game: &&Game| {
                game.layout() == Layout::Columns && game.players().count() == group.tokens.len()
            };
            let game = Game::all_built_in().iter().find(is_as_wide);
            line.stated.game = game.map(|game| game.name().to_owned());
        }
        self.parts += usize::from(starts_part);
        let open = self.open.get_or_insert(line);
        match open.groups.last_mut() {
            Some(last) if self.grouping.lines == LineMeaning::Rounds || !starts_part => {
                last.tokens.extend(group.tokens)
            }
            _ => open.groups.push(group),
        }
        self.parts += neighbours.len();
        open.groups.extend(neighbours);
    }
}
