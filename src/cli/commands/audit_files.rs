//! Feeds files' deals to an audit, each board once.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use crate::audit::{Audit, Order, Report};
use crate::cards::CardCounts;
use crate::cli::Failure;
use crate::cli::deal_file::DealFile;
use crate::game::Game;
use crate::i18n::{Language, say};
use crate::look::Look;
use crate::records::{Given, Notation, Record, Status};

/// About 36 MiB.
const MOST_BOARDS: usize = 1 << 21;

/// An audit with all its deals in.
pub struct Gathered {
    pub audit: Audit,
    pub game: Game,
    pub first_number: Option<usize>,
    /// Where the deals came from, in words.
    pub origin: String,
    pub notes: FileNotes,
}

#[derive(Default)]
pub struct FileNotes {
    pub impossible: u64,
    same_board: u64,
    boards: HashSet<u64>,
}

impl FileNotes {
    /// Whatever limits the report.
    pub fn lines(&self, report: &Report, language: Language) -> Vec<String> {
        let lines = [
            (self.same_board > 0).then(|| say!(language, AuditSameBoard, count = self.same_board)),
            (self.boards.len() == MOST_BOARDS)
                .then(|| say!(language, AuditBoardLimit, count = MOST_BOARDS)),
            (report.searched < report.deals())
                .then(|| say!(language, AuditSearchLimit, count = report.searched)),
            (!report.knows_order).then(|| say!(language, AuditNoOrder)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// The same cards on another board, day or seed are a true repeat, which the audit must see.
    fn is_same_board_again(&mut self, record: &Record) -> bool {
        let Some(name) = &record.name else {
            return false;
        };
        let mut hasher = DefaultHasher::new();
        let seed = record.source.origin.as_ref().map(|origin| &origin.seed);
        (name, &record.source.occasion.date, seed).hash(&mut hasher);
        record
            .deal
            .hands()
            .for_each(|hand| CardCounts::of(hand).hash(&mut hasher));
        let board = hasher.finish();
        let is_again = if self.boards.len() < MOST_BOARDS {
            !self.boards.insert(board)
        } else {
            self.boards.contains(&board)
        };
        self.same_board += u64::from(is_again);
        is_again
    }
}

/// There must be at least one path.
pub fn gather(paths: &[PathBuf], given: &Given, look: Look) -> Result<Gathered, Failure> {
    let first = DealFile::open(&paths[0], given, look)?;
    let shape = first.shape().clone();
    let mut audit = Audit::of_cards(&shape.game, shape.deck().len(), shape.pattern);
    let mut notes = FileNotes::default();
    for file in [Ok(first)].into_iter().chain(
        paths[1..]
            .iter()
            .map(|path| DealFile::open(path, given, look)),
    ) {
        let mut file = file?;
        if !file.shape().deals_like(&shape) {
            let [this, others] = [file.shape(), &shape]
                .map(|shape| format!("{} with {} cards", shape.game.name(), shape.deck().len()));
            return Err(Failure::Refused(format!(
                "'{}' is {this}, not {others}: audit it on its own",
                file.name
            )));
        }
        while let Some(record) = file.read()? {
            if record.status != Status::Complete || notes.is_same_board_again(record) {
                continue;
            }
            match record.notation {
                Notation::Numbers => audit.add_indices(
                    &record
                        .numbers
                        .iter()
                        .map(|&index| index as u8)
                        .collect::<Vec<_>>(),
                ),
                Notation::Deck => audit.add_deck(&record.deck)?,
                Notation::Hands => {
                    audit.add_hands(&shape.without_landlord(&record.deal), Order::Unknown)?
                }
                Notation::Suits | Notation::Nothing => {
                    audit.add_hands(&record.deal, Order::Sorted)?
                }
            }
        }
        file.tell_passed_over();
        notes.impossible += file.counts.wrong.count;
    }
    let origin = say!(
        look.language,
        AuditRead,
        game = look.language.name(shape.game.name()),
        cards = shape.deck().len()
    );
    Ok(Gathered {
        audit,
        origin,
        first_number: shape.first_number,
        game: shape.game,
        notes,
    })
}
