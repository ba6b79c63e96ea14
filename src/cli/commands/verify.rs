//! `card-table verify`

use std::collections::HashMap;
use std::path::PathBuf;

use crate::cards::Card;
use crate::cli::args::{examples, help};
use crate::cli::io::{DealFile, ExitStatus, Failure, console, refuse};
use crate::dealing::{Board, BoardName, Deal, DealNumber, Dealer};
use crate::i18n::{Language, say};
use crate::records::{DealShape, ReadHints, Record, Status};
use crate::render::DisplayOptions;
use crate::run::{BoardNumbers, Plan};
use crate::seal::{KeyArgs, MOST_DEALS, Seal};
use crate::text::{Text, fill, printable};

/// A match lists each board in two rooms.
const MOST_RECORDS: usize = 2 * MOST_DEALS as usize;

#[derive(Debug, clap::Args)]
#[command(
    after_help = examples(&["card-table verify friday.seal friday.pbn --key friday.key --value 030917224148"])
)]
pub struct VerifyArgs {
    #[arg(help = help(Text::OptionPublishedSeal))]
    seal: PathBuf,
    #[arg(help = help(Text::OptionFile))]
    file: PathBuf,
    #[arg(long, help = help(Text::OptionSubset))]
    subset: bool,
    #[command(flatten)]
    key: KeyArgs,
}

/// What is compared of a file's deal.
struct Played {
    name: Option<BoardName>,
    board: Board,
    status: Status,
    hands: Deal,
}

/// The file's deals against the seal's.
#[derive(Default)]
struct Comparison {
    same: usize,
    faults: Vec<(Text, BoardName)>,
}

pub fn run(args: &VerifyArgs, display: DisplayOptions) -> Result<ExitStatus, Failure> {
    let language = display.language;
    let seal = Seal::read(&args.seal)?;
    let Some(opened) = seal.open(&args.key, display)? else {
        let fingerprint = say!(language, SealFingerprint, fingerprint = seal.fingerprint());
        console::print(
            display,
            &format!("{fingerprint}\n{}\n", language.text(Text::VerifyWrongKey)),
        )?;
        return Ok(ExitStatus::Finding);
    };
    let plan = &opened.plan;
    let options = plan.setup.options();
    let given = ReadHints {
        game: Some(plan.setup.game().clone()),
        cards: options.cards,
        pattern: Some(options.pattern),
        ..ReadHints::default()
    };
    let mut file = DealFile::open(&args.file, &given, display)?;
    let shape = file.shape().clone();
    let mut played = Vec::new();
    while let Some(record) = file.read()? {
        if played.len() == MOST_RECORDS {
            return Err(refuse!(TooManyToVerify, most = MOST_RECORDS));
        }
        played.push(Played::of(record, &shape));
    }
    file.tell_skipped();

    let mut dealer = Dealer::new(&plan.setup.without_landlord());
    let numbers = plan.numbers(display)?;
    let sealed: Vec<(DealNumber, Deal)> = numbers
        .into_iter()
        .map(|number| (number, comparable(dealer.deal(number), &shape)))
        .collect();
    // Of deals to order, some formats carry the board and some the deal's number.
    let [by_board, by_number] = [BoardNumbers::Boards, BoardNumbers::DealNumbers]
        .map(|numbers| compare(plan, &sealed, &played, numbers));
    let mut comparison = if by_number.same > by_board.same {
        by_number
    } else {
        by_board
    };
    comparison
        .faults
        .retain(|&(fault, _)| !(args.subset && fault == Text::VerifyMissing));

    let mut lines = vec![opened.account.clone()];
    if !shape.numbering.has_suits() {
        lines.push(language.text(Text::VerifyNoSuits).to_owned());
    }
    lines.extend(comparison.lines(sealed.len(), seal.public.is_some(), language));
    console::print(display, &display.glyphs(&(lines.join("\n") + "\n")))?;
    Ok(comparison.exit_status())
}

impl Played {
    fn of(record: &Record, shape: &DealShape) -> Self {
        Self {
            name: record.name.clone(),
            board: record.board(),
            status: record.status,
            hands: comparable(&shape.without_landlord(&record.deal), shape),
        }
    }

    /// A dealer or a vulnerability counts only where the file states it.
    fn has_seats_of(&self, board: &Board) -> bool {
        self.board
            .stated_dealer
            .is_none_or(|dealer| board.dealer() == Some(dealer))
            && self
                .board
                .stated_vulnerable
                .is_none_or(|who| board.vulnerable() == Some(who))
    }
}

fn comparable(deal: &Deal, shape: &DealShape) -> Deal {
    let as_known = |&card: &Card| {
        if shape.numbering.has_suits() {
            card
        } else {
            card.without_suit()
        }
    };
    Deal::from_hands(deal.hands().map(|hand| {
        let mut cards: Vec<Card> = hand.iter().map(as_known).collect();
        cards.sort_unstable();
        cards
    }))
}

fn compare(
    plan: &Plan,
    sealed: &[(DealNumber, Deal)],
    played: &[Played],
    numbers: BoardNumbers,
) -> Comparison {
    let boards: Vec<Board> = (0..)
        .zip(sealed)
        .map(|(before, &(number, _))| plan.board(number, before, numbers))
        .collect();
    let places: HashMap<&BoardName, usize> =
        boards.iter().map(|board| &board.name).zip(0..).collect();
    let mut is_seen = vec![false; sealed.len()];
    let mut is_same = is_seen.clone();
    let mut faults = Vec::new();
    for (position, deal) in played.iter().enumerate() {
        let place = match &deal.name {
            Some(name) => places.get(name).copied(),
            None => Some(position).filter(|&position| position < sealed.len()),
        };
        let name = place
            .map_or(&deal.board.name, |place| &boards[place].name)
            .clone();
        match place {
            _ if deal.status == Status::Unread => faults.push((Text::VerifyUnread, name)),
            None => faults.push((Text::VerifyExtra, name)),
            Some(place) if deal.status != Status::Complete || deal.hands != sealed[place].1 => {
                faults.push((Text::VerifyDiffers, name))
            }
            Some(place) if !deal.has_seats_of(&boards[place]) => {
                faults.push((Text::VerifyOtherSeats, name))
            }
            Some(place) => is_same[place] = true,
        }
        if let Some(place) = place {
            is_seen[place] = true;
        }
    }
    let missing = boards.iter().zip(is_seen).filter(|(_, is_seen)| !is_seen);
    faults.extend(missing.map(|(board, _)| (Text::VerifyMissing, board.name.clone())));
    faults.dedup();
    Comparison {
        same: is_same.into_iter().filter(|&is_same| is_same).count(),
        faults,
    }
}

impl Comparison {
    fn lines(&self, count: usize, has_value: bool, language: Language) -> Vec<String> {
        let fault = |(text, name): &(Text, BoardName)| {
            fill(language.text(*text), |_| printable(&name.to_string()))
        };
        let mut lines: Vec<String> = self.faults.iter().map(fault).collect();
        let verdict = match self.faults.is_empty() {
            true if self.same == count => Text::VerifyAll,
            true => Text::VerifySome,
            false => Text::VerifyFailed,
        };
        lines.push(fill(language.text(verdict), |slot| {
            if slot == "same" { self.same } else { count }.to_string()
        }));
        if self.same == 0 && has_value {
            lines.push(language.text(Text::VerifyCheckValue).to_owned());
        } else if !self.faults.is_empty()
            && self
                .faults
                .iter()
                .all(|&(fault, _)| fault == Text::VerifyMissing)
        {
            lines.push(language.text(Text::VerifyTrySubset).to_owned());
        }
        lines
    }

    fn exit_status(&self) -> ExitStatus {
        if self.faults.is_empty() {
            ExitStatus::Done
        } else if self
            .faults
            .iter()
            .all(|&(fault, _)| fault == Text::VerifyUnread)
        {
            ExitStatus::CouldNot
        } else {
            ExitStatus::Finding
        }
    }
}
