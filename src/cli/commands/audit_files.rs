//! Feeds files' deals to an audit, each board once.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use crate::audit::{Alpha, Audit, Heat, Order, Report};
use crate::cards::CardCounts;
use crate::cli::io::{DealFile, Failure, StatusCounts, refuse};
use crate::dealing::Pattern;
use crate::i18n::{Language, say};
use crate::records::{DealShape, Notation, ReadHints, Record, Status};
use crate::render::DisplayOptions;
use crate::text::{Text, message};

/// About 36 MiB.
const MOST_BOARDS: usize = 1 << 21;
/// Cards keep their order this well in the hands of a sorted deal.
const SORTED_AGREEMENT: f64 = 0.8;
/// They keep it no better than this when sorted hands are joined and dealt round again.
const MIXED_AGREEMENT: f64 = 0.7;

/// Files' deals, all in.
pub struct FileAudit {
    pub shape: DealShape,
    audit: Audit,
    /// Whole decks may have been dealt either way, so these are the same decks dealt in blocks.
    in_blocks: Option<Audit>,
    pub is_of_decks: bool,
    pub counts: StatusCounts,
    /// What the readers took for granted, in words.
    pub assumptions: Vec<String>,
    same_board: u64,
    boards: HashSet<u64>,
}

impl FileAudit {
    /// There must be at least one path.
    pub fn of_files(
        paths: &[PathBuf],
        given: &ReadHints,
        display: DisplayOptions,
    ) -> Result<Self, Failure> {
        let first = DealFile::open(&paths[0], given, display)?;
        let shape = first.shape().clone();
        let mut audit = Self {
            audit: empty_audit(&shape, shape.pattern.unwrap_or_default()),
            shape,
            in_blocks: None,
            is_of_decks: false,
            counts: StatusCounts::default(),
            assumptions: Vec::new(),
            same_board: 0,
            boards: HashSet::new(),
        };
        audit.add_file(first)?;
        for path in &paths[1..] {
            audit.add_file(DealFile::open(path, given, display)?)?;
        }
        Ok(audit)
    }

    fn add_file(&mut self, mut file: DealFile) -> Result<(), Failure> {
        if !file.shape().deals_like(&self.shape) {
            let [this, others] = [file.shape(), &self.shape].map(|shape| {
                let game = shape.game.name();
                let cards = shape.deck().len();
                if shape.numbering.has_suits() {
                    message!(GameWithCards, game, cards)
                } else {
                    message!(GameWithoutSuits, game, cards)
                }
            });
            return Err(refuse!(FileOfOtherGame, file = file.name, this, others));
        }
        self.is_of_decks |= file.is_of_decks();
        if file.is_of_decks() && self.shape.pattern.is_none() && self.in_blocks.is_none() {
            let in_blocks = empty_audit(&self.shape, Pattern::Block);
            self.in_blocks = Some(in_blocks).filter(|in_blocks| !in_blocks.deals_like(&self.audit));
        }
        self.assumptions.extend(file.assumptions());
        while let Some(record) = file.read()? {
            if record.status != Status::Complete || self.is_same_board_again(record) {
                continue;
            }
            for audit in [Some(&mut self.audit), self.in_blocks.as_mut()]
                .into_iter()
                .flatten()
            {
                add_record(audit, record, &self.shape)?;
            }
        }
        for audit in [Some(&mut self.audit), self.in_blocks.as_mut()]
            .into_iter()
            .flatten()
        {
            audit.end_series();
        }
        file.tell_passed_over();
        self.counts += file.counts;
        Ok(())
    }

    /// The same cards on another board, or at another event, on another day or from another
    /// seed, are a true repeat, which the audit must see.
    fn is_same_board_again(&mut self, record: &Record) -> bool {
        let Some(name) = &record.name else {
            return false;
        };
        let mut hasher = DefaultHasher::new();
        let occasion = &record.source.occasion;
        let seed = record.source.origin.as_ref().map(|origin| &origin.seed);
        (name, &occasion.event, &occasion.date, seed).hash(&mut hasher);
        for hand in record.deal.hands() {
            CardCounts::of(hand).hash(&mut hasher);
        }
        let board = hasher.finish();
        let is_again = self.boards.contains(&board);
        if self.boards.len() < MOST_BOARDS {
            self.boards.insert(board);
        }
        self.same_board += u64::from(is_again);
        is_again
    }

    /// Also settles `shape.pattern`, unless both were tested.
    pub fn report(&mut self, alpha: Alpha) -> (Report, Heat) {
        self.find_joined_hands();
        let mut report = self.audit.report(alpha);
        match &mut self.in_blocks {
            Some(in_blocks) => report.add_hand_tests(in_blocks.report(alpha), Pattern::Block),
            None => self.shape.pattern = Some(self.shape.pattern.unwrap_or_default()),
        }
        (report, self.audit.heat())
    }

    /// A row of sorted hands, end to end, looks like a deck that was hardly shuffled.
    fn find_joined_hands(&mut self) {
        let is_sorted = |audit: &Audit| audit.order_agreement() > SORTED_AGREEMENT;
        let is_mixed = self.audit.order_agreement() < MIXED_AGREEMENT;
        if let Some(in_blocks) = self
            .in_blocks
            .take_if(|in_blocks| is_sorted(in_blocks) && is_mixed)
        {
            self.audit = in_blocks;
            self.shape.pattern = Some(Pattern::Block);
        }
        if self.shape.pattern == Some(Pattern::Block) && self.is_of_decks && is_sorted(&self.audit)
        {
            self.audit.forget_order();
        }
    }

    /// Whatever limits the report.
    pub fn limits(&self, language: Language) -> Vec<String> {
        let lines = [
            (!self.shape.numbering.has_suits())
                .then(|| language.text(Text::AuditNoSuits).to_owned()),
            (self.same_board > 0).then(|| say!(language, AuditSameBoard, count = self.same_board)),
            (self.boards.len() == MOST_BOARDS)
                .then(|| say!(language, AuditBoardLimit, count = MOST_BOARDS)),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn empty_audit(shape: &DealShape, pattern: Pattern) -> Audit {
    let mut audit = Audit::of_cards(&shape.game, shape.deck().len(), pattern);
    if !shape.numbering.has_suits() {
        audit.forget_suits(shape.deck());
    }
    audit
}

fn add_record(audit: &mut Audit, record: &Record, shape: &DealShape) -> Result<(), Failure> {
    match record.notation {
        Notation::Deck if record.indices.is_empty() => audit.add_deck(&record.deck)?,
        Notation::Deck => audit.add_indices(&record.indices),
        Notation::Hands => {
            audit.add_hands(&shape.without_landlord(&record.deal), Order::Unknown)?
        }
        Notation::Unordered | Notation::Nothing => audit.add_hands(&record.deal, Order::Sorted)?,
    }
    Ok(())
}
