//! Runs the steps of reading: settles them on a file's first deals, and then follows them.

use std::collections::{HashMap, VecDeque};
use std::io::Read;

use super::infer::{FieldChoice, Joiner, LineGrouping, ReadHints, Recogniser};
use super::input::{ReadError, Skipped};
use super::judge::{DealShape, seats};
use super::parser::RecordParser;
use super::raw::{CardToken, Notation, Record};
use crate::cards::Card;
use crate::game::Game;

/// The game is judged from this many deals, so that a faulty first one does not mislead.
const SAMPLE_DEALS: usize = 32;
/// They are looked for among this many records, of which a log has many about other things.
const SAMPLE_RECORDS: usize = 512;
const SAMPLE_BYTES: u64 = 4 << 20;

/// Something that the reader took for granted, and that the user should hear of.
#[derive(Debug, Clone, PartialEq)]
pub enum Assumption {
    /// The cards are in this field, and other lists were passed over.
    Field(String),
    /// The first row counts 0, 1, 2 and so on.
    Header { line: u64 },
    /// This many values beside each deck are no cards.
    Margins(usize),
    /// A deal runs over several lines.
    SeveralLines,
    /// The hands' labels name no seats.
    SeatsInOrder,
    /// The players are named by their roles, which are settled after the deal.
    SeatsByRole,
    /// The last hand is not listed, and is taken to be the rest of the deck.
    UnlistedPile,
    /// Every deal is a few cards short of this game's.
    JustShortOf { game: Game, by: usize },
}

/// Reads deals in any known format, one at a time, in a fixed amount of memory.
pub struct DealReader {
    source: DealCollector,
    shape: DealShape,
    assumptions: Vec<Assumption>,
    is_of_decks: bool,
    sample: VecDeque<Record>,
    record: Record,
    count: u64,
}

/// Records that hold just a deal's cards each, not yet read as cards.
struct DealCollector {
    parser: RecordParser,
    /// Records that were read ahead.
    waiting: VecDeque<Record>,
    joiner: Option<Joiner>,
    fields: FieldChoice,
    own_numbers: HashMap<u64, Card>,
    /// Among words, fewer cards than this are no deal.
    fewest_cards: usize,
}

impl DealCollector {
    fn next_line(&mut self, record: &mut Record) -> Result<bool, ReadError> {
        match self.waiting.pop_front() {
            Some(waiting) => *record = waiting,
            None => return self.parser.read(record),
        }
        Ok(true)
    }

    fn next(&mut self, record: &mut Record) -> Result<bool, ReadError> {
        loop {
            let has_more = self.next_line(record)?;
            let skipped = &mut self.parser.skipped;
            if let Some(joiner) = self
                .joiner
                .as_mut()
                .filter(|_| !has_more || !record.groups.is_empty())
            {
                let joined = if has_more {
                    joiner.take(std::mem::take(record), skipped)
                } else {
                    joiner.finish()
                };
                match joined {
                    Some(deal) => *record = deal,
                    None if has_more => continue,
                    None => return Ok(false),
                }
            } else if !has_more {
                return Ok(false);
            } else {
                if let Some((_, line)) = record.above.take() {
                    skipped.text.add(line);
                }
                if record.groups.is_empty() {
                    return Ok(true);
                }
                let found = record.size();
                self.fields.apply(record);
                let is_about_other_things =
                    record.has_text && record.groups.len() < 3 && record.size() < self.fewest_cards;
                if record.groups.is_empty() && found >= self.fewest_cards.max(1) {
                    // It has a deal's worth of cards, but not where the other records have theirs.
                    record.give_up_on(&self.parser.last_text());
                } else if is_about_other_things || record.groups.is_empty() {
                    self.parser.skipped.text.add(record.line);
                    continue;
                }
            }
            number_cards(record, &self.own_numbers);
            return Ok(true);
        }
    }
}

fn number_cards(record: &mut Record, cards: &HashMap<u64, Card>) {
    for token in record.groups.iter_mut().flat_map(|group| &mut group.tokens) {
        if let CardToken::Number(number) = token
            && let Some(&card) = cards.get(number)
        {
            *token = CardToken::Card(card);
        }
    }
}

/// Whether a row counts up one by one, as a table's header does that numbers its columns.
fn is_header(row: &Record, next: &Record) -> bool {
    let counts_from = |row: &Record, first| {
        row.tokens()
            .cloned()
            .eq((first..).map(CardToken::Number).take(row.size()))
    };
    let counts_up = |row| counts_from(row, 0) || counts_from(row, 1);
    row.is_bare_row && row.size() > 2 && counts_up(row) && !counts_up(next)
}

impl DealReader {
    pub fn new(input: Box<dyn Read>, hints: &ReadHints) -> Result<Self, ReadError> {
        let mut assumptions = Vec::new();
        let mut source = settle_source(RecordParser::new(input, hints)?, hints, &mut assumptions)?;
        let mut sample = Vec::new();
        let mut record = Record::default();
        while sample.len() < SAMPLE_DEALS && source.next(&mut record)? {
            sample.push(record.clone());
        }
        if sample.is_empty() {
            return Err(ReadError::NoDeals);
        }
        if let Some(own) = &hints.numbering {
            source.own_numbers = own.by_number(&sample)?;
            sample
                .iter_mut()
                .for_each(|record| number_cards(record, &source.own_numbers));
        }
        let (shape, just_short_of) = Recogniser::new(&sample, hints).recognise()?;
        let first = sample.iter().find(|record| !record.groups.is_empty());
        assumptions.extend(
            first
                .into_iter()
                .flat_map(|first| assumed_of(first, &shape)),
        );
        assumptions.extend(just_short_of.map(|game| Assumption::JustShortOf {
            by: game.deck().len() - shape.deck().len(),
            game,
        }));
        Ok(Self {
            is_of_decks: first.is_some_and(|first| shape.is_deck(first)),
            source,
            shape,
            assumptions,
            sample: sample.into(),
            record,
            count: 0,
        })
    }

    pub fn shape(&self) -> &DealShape {
        &self.shape
    }

    pub fn assumptions(&self) -> &[Assumption] {
        &self.assumptions
    }

    /// Whether the deals are whole decks, which the reader deals out.
    pub fn is_of_decks(&self) -> bool {
        self.is_of_decks
    }

    pub fn skipped(&self) -> &Skipped {
        &self.source.parser.skipped
    }

    /// The next deal, judged. The record is lent, so that its memory serves the one after.
    pub fn read(&mut self) -> Result<Option<&mut Record>, ReadError> {
        match self.sample.pop_front() {
            Some(record) => self.record = record,
            None if self.source.next(&mut self.record)? => {}
            None => return Ok(None),
        }
        self.count += 1;
        self.record.ordinal = self.count;
        self.shape.read(&mut self.record);
        self.shape.judge(&mut self.record);
        Ok(Some(&mut self.record))
    }
}

/// Settles which part of which lines makes a deal.
fn settle_source(
    mut parser: RecordParser,
    hints: &ReadHints,
    assumptions: &mut Vec<Assumption>,
) -> Result<DealCollector, ReadError> {
    let mut ahead = Vec::new();
    let mut record = Record::default();
    let mut whole_deals = 0;
    while ahead.len() < SAMPLE_RECORDS
        && whole_deals < SAMPLE_DEALS
        && (ahead.is_empty() || parser.bytes_read() < SAMPLE_BYTES)
        && parser.read(&mut record)?
    {
        whole_deals +=
            usize::from(record.groups.is_empty() || record.size() >= Game::default().deck().len());
        ahead.push(record.clone());
    }
    if let [first, second, ..] = &ahead[..]
        && is_header(first, second)
    {
        assumptions.push(Assumption::Header {
            line: ahead.remove(0).line,
        });
    }
    let (fields, is_known_game) = FieldChoice::choose(&ahead, hints)?;
    let grouping = if is_known_game {
        None
    } else {
        LineGrouping::of(&ahead, hints)
    };
    let is_titled = ahead.iter().any(|line| line.name.is_some());
    if grouping.is_some_and(LineGrouping::is_a_guess) && !is_titled {
        assumptions.push(Assumption::SeveralLines);
    }
    if grouping.is_none() {
        assumptions.extend(fields.names_if_choice().map(Assumption::Field));
    }
    let largest = fields.applied_to(&ahead).iter().map(Record::size).max();
    Ok(DealCollector {
        parser,
        waiting: ahead.into(),
        joiner: grouping.map(Joiner::new),
        fields,
        own_numbers: HashMap::new(),
        fewest_cards: largest.unwrap_or(0).div_ceil(2).max(2),
    })
}

fn assumed_of(first: &Record, shape: &DealShape) -> Vec<Assumption> {
    let mut read = first.clone();
    shape.read(&mut read);
    let margins = shape.margins.iter().sum();
    let is_by_place =
        !shape.is_deck(first) && seats::seat(&first.groups, &shape.game, &shape.sizes).is_by_place;
    let is_by_role = first
        .groups
        .iter()
        .filter(|group| seats::is_role(&group.label))
        .count()
        > 1;
    let assumed = [
        (margins > 0, Assumption::Margins(margins)),
        (is_by_place, Assumption::SeatsInOrder),
        (is_by_role, Assumption::SeatsByRole),
        (
            read.notation == Notation::Unordered,
            Assumption::UnlistedPile,
        ),
    ];
    assumed
        .into_iter()
        .filter_map(|(holds, assumption)| holds.then_some(assumption))
        .collect()
}
