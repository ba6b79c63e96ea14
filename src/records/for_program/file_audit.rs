//! Feeds files' deals to an audit, each board once.

use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter;

use crate::audit::{Alpha, Audit, HandOrder, Heat, ImpossibleDeal, Report, Suits, Verdict};
use crate::dealing::Pattern;
use crate::game::Figure;
use crate::records::input::Occurrences;
use crate::records::judge::{DealShape, Lack, Record, Status, as_dealt};
use crate::records::raw::Notation;
use crate::records::reader::DealReader;
use crate::text::{Message, message};

/// How many boards are remembered, in about 36 MiB.
pub const MOST_BOARDS: usize = 1 << 21;
/// Cards keep their order this well in the hands of a sorted deal.
const SORTED_AGREEMENT: f64 = 0.8;
/// They keep it no better than this when sorted hands are joined and dealt round again.
const MIXED_AGREEMENT: f64 = 0.7;

/// If more than one record in this many is left out, that alone may make the rest look biased.
const DEALS_A_LEFT_OUT: u64 = 100;

#[derive(Clone)]
pub struct FileAudit {
    pub shape: DealShape,
    figures: Vec<Figure>,
    pub audit: Audit,
    /// Whole decks may have been dealt either way, so these are the same decks dealt in blocks.
    in_blocks: Option<Audit>,
    is_of_decks: bool,
    /// How many records were a board that had been counted already.
    pub same_board: u64,
    /// How many partial deals were tested.
    pub partial: u64,
    /// Whether some lists were tested only as far as the shortest goes.
    has_cut_lists: bool,
    /// How many deals are impossible.
    pub wrong: Occurrences,
    unjudged: u64,
    /// How many sound deals were passed over.
    passed_over: u64,
    /// Whether the deals list only part of a deck that nobody named, and which of its cards never came.
    pub is_deck_a_guess: bool,
    pub unseen: Option<Lack>,
    /// Why the deals may be other than those that were dealt, which is then all that a failure shows.
    pub misreading: Option<Message>,
    boards: HashSet<u64>,
}

impl FileAudit {
    pub fn new(shape: DealShape, figures: Vec<Figure>) -> Self {
        Self {
            audit: empty_audit(&shape, shape.pattern.unwrap_or_default(), &figures),
            figures,
            shape,
            in_blocks: None,
            is_of_decks: false,
            same_board: 0,
            partial: 0,
            has_cut_lists: false,
            wrong: Occurrences::default(),
            unjudged: 0,
            passed_over: 0,
            is_deck_a_guess: false,
            unseen: None,
            misreading: None,
            boards: HashSet::new(),
        }
    }

    /// Refuses a file of another game than the first. `file` is its name.
    pub fn start_file(&mut self, file: &str, reader: &DealReader) -> Result<(), Message> {
        if !reader.shape.deals_like(&self.shape) || reader.shape.seen != self.shape.seen {
            return Err(reader.shape.unlike(file, &self.shape));
        }
        self.is_of_decks |= reader.is_of_decks;
        if self.is_of_decks && self.shape.pattern.is_none() && self.in_blocks.is_none() {
            let in_blocks = empty_audit(&self.shape, Pattern::Block, &self.figures);
            self.in_blocks = Some(in_blocks).filter(|in_blocks| !in_blocks.deals_like(&self.audit));
        }
        Ok(())
    }

    /// Passes over a deal that is faulty, or shows less than the others.
    pub fn add(&mut self, record: &Record) -> Result<(), ImpossibleDeal> {
        let seen = self.shape.cards_seen(&record.deal);
        let is_usable = match record.status {
            Status::Complete => seen.is_some() || self.shape.seen.is_none(),
            Status::Partial => seen.is_some(),
            Status::Wrong | Status::Doubtful | Status::Unread => false,
        };
        match record.status {
            Status::Wrong => self.wrong.add(record.line),
            Status::Doubtful | Status::Unread => self.unjudged += 1,
            Status::Complete | Status::Partial => self.passed_over += u64::from(!is_usable),
        }
        self.partial += u64::from(is_usable && record.status == Status::Partial);
        if !is_usable || self.is_same_board_again(record) {
            return Ok(());
        }
        let hands = seen.map_or_else(|| as_dealt(&record.deal, record.landlord), Cow::Owned);
        self.has_cut_lists |=
            self.shape.shows_first_cards() && hands.cards().len() < record.deal.cards().len();
        // People write their own hand down in any order, and the game is the same.
        let held = hands.hands().filter(|hand| !hand.is_empty());
        let is_part_of_deck = hands.cards().len() < self.shape.deck().len();
        let is_own_hand = held.count() == 1 && is_part_of_deck && !self.shape.shows_first_cards();
        for audit in iter::once(&mut self.audit).chain(&mut self.in_blocks) {
            match record.notation {
                Notation::Deck if record.indices.is_empty() => audit.add_deck(&record.deck)?,
                Notation::Deck => audit.add_numbered_deck(&record.indices),
                Notation::Hands if !is_own_hand => audit.add_hands(&hands, HandOrder::Unknown)?,
                _ => audit.add_hands(&hands, HandOrder::Sorted)?,
            }
        }
        Ok(())
    }

    pub fn end_file(&mut self) {
        for audit in iter::once(&mut self.audit).chain(&mut self.in_blocks) {
            audit.end_series();
        }
    }

    /// Whether later boards can no longer be known again.
    pub fn is_full(&self) -> bool {
        self.boards.len() == MOST_BOARDS
    }

    /// The same cards on another board, at another event or on another day are a true repeat,
    /// which the audit must see.
    fn is_same_board_again(&mut self, record: &Record) -> bool {
        if !record.has_own_name || !record.may_be_replayed {
            return false;
        }
        let mut hasher = DefaultHasher::new();
        let occasion = &record.provenance.occasion;
        (&record.board.name, &occasion.event, &record.day).hash(&mut hasher);
        for hand in record.deal.hands() {
            let mut sorted = hand.to_vec();
            sorted.sort_unstable();
            sorted.hash(&mut hasher);
        }
        let board = hasher.finish();
        let is_again = self.boards.contains(&board);
        if !self.is_full() {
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
        report.looks_like = self.audit.known_bug(&report);
        (report, self.audit.heat())
    }

    /// The report's verdict, or what keeps the deals from one. A pass needs all to have been read
    /// whole, and a failure a deck that is sure.
    pub fn verdict(&self, report: &Report) -> Result<Verdict, Message> {
        let count = self.unjudged;
        let sound = report.deals() + self.passed_over + self.same_board;
        let unjudged = message!(MostUnjudged, count, sound);
        let in_doubt = |Lack { game, count }: &Lack| message!(DeckInDoubt, count, game);
        // Who takes the bottom depends on the cards, so the hands that are left are no fair sample.
        let may_lack_takers = report.is_of_one_hand && self.shape.game.bottom().is_some();
        let doubt = match report.verdict() {
            Verdict::Pass if self.wrong.count == 0 && count == 0 => {
                self.shape.lack.as_ref().map(in_doubt)
            }
            _ if self.misreading.is_some() => self.misreading.clone(),
            _ if self.wrong.count > 0 => return Ok(Verdict::Fail),
            _ if count > sound => Some(unjudged),
            Verdict::Pass => Some(unjudged),
            Verdict::Fail if self.is_deck_a_guess && count > 0 => Some(unjudged),
            Verdict::Fail if count * DEALS_A_LEFT_OUT > sound => Some(unjudged),
            Verdict::Fail if may_lack_takers && self.passed_over * DEALS_A_LEFT_OUT > sound => {
                Some(message!(TakersPassedOver, count = self.passed_over))
            }
            Verdict::Fail if self.has_cut_lists && !report.knows_order => {
                Some(message!(SortedListsCut))
            }
            Verdict::Fail => self.unseen.as_ref().map(in_doubt),
            Verdict::TooFew => None,
        };
        doubt.map_or(Ok(report.verdict()), Err)
    }

    /// A row of sorted hands, end to end, looks like a deck that was hardly shuffled.
    fn find_joined_hands(&mut self) {
        let is_sorted =
            |audit: &Audit| audit.order_agreement() > SORTED_AGREEMENT && !audit.is_only_cut();
        let is_mixed = self.audit.order_agreement() < MIXED_AGREEMENT;
        let are_joined = |in_blocks: &mut Audit| is_sorted(in_blocks) && is_mixed;
        if let Some(in_blocks) = self.in_blocks.take_if(are_joined) {
            self.audit = in_blocks;
            self.shape.pattern = Some(Pattern::Block);
        }
        let is_in_blocks = self.shape.pattern == Some(Pattern::Block) && self.is_of_decks;
        if is_in_blocks && is_sorted(&self.audit) {
            self.audit.forget_order();
        }
    }
}

fn empty_audit(shape: &DealShape, pattern: Pattern, figures: &[Figure]) -> Audit {
    let mut game = shape.game.clone();
    if let Some(sizes) = &shape.seen {
        // In a fair shuffle, any places are like any others.
        let turns = |(hand, &size)| iter::repeat_n(hand, size);
        let route: Vec<u8> = (0..).zip(sizes).flat_map(turns).collect();
        game = game.with_pool(shape.deck(), &route);
    }
    let suits = match shape.numbering.has_suits() {
        true => Suits::Known,
        false => Suits::Unknown,
    };
    Audit::of_cards(&game, shape.deck().len(), pattern, figures, suits)
}
