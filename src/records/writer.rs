use super::holding::Holdings;
use super::{Board, BoardName, Format, Seat, Source, csv, holding, json, pbn, ranks};
use crate::cards::Card;
use crate::dealing::{Deal, DealNumber, Dealer, Setup};
use crate::game::Game;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    #[error("the {} format needs {needs}, which {game} does not have{cut}: use line, json or csv", format.name())]
    Misfit {
        format: Format,
        needs: &'static str,
        game: String,
        cut: String,
    },
    #[error("the {} format cannot hold the {what} '{text}': {remedy}", format.name())]
    Text {
        format: Format,
        what: &'static str,
        text: String,
        remedy: String,
    },
}

/// Writes deals in one format. All that the deals share is laid out once, here.
#[derive(Debug, Clone)]
pub enum Writer {
    Line,
    Json(json::Template),
    Csv { header: String },
    Pbn(pbn::Template),
    PbnLine,
    Ranks,
}

impl Writer {
    /// `deck` is the part of the game's deck in use.
    pub fn new(
        format: Format,
        game: &Game,
        deck: &[Card],
        source: &Source,
    ) -> Result<Self, WriteError> {
        let is_whole = deck.len() == game.deck().len();
        let misfit = |needs| {
            let cut = if is_whole {
                String::new()
            } else {
                format!(" with {} cards", deck.len())
            };
            Err(WriteError::Misfit {
                format,
                needs,
                game: game.name().to_owned(),
                cut,
            })
        };
        match format {
            Format::Pbn | Format::PbnLine if !(is_whole && game.has_bridge_hands()) => {
                misfit("52 cards in four hands of 13")
            }
            Format::Ranks if game.deck().iter().all(|card| card.suit().is_some()) => {
                misfit("a deck with jokers, as in Dou Dizhu")
            }
            Format::Line => Ok(Self::Line),
            Format::Json => Ok(Self::Json(json::Template::new(
                game,
                deck.len(),
                source.origin.as_ref(),
            ))),
            Format::Csv => csv::header(game).map(|header| Self::Csv { header }),
            Format::Pbn => pbn::Template::new(&source.occasion).map(Self::Pbn),
            Format::PbnLine => Ok(Self::PbnLine),
            Format::Ranks => Ok(Self::Ranks),
        }
    }

    /// What stands before the first deal.
    pub fn header(&self) -> &str {
        match self {
            Self::Csv { header } => header,
            Self::Pbn(_) => pbn::HEADER,
            Self::Line | Self::Json(_) | Self::PbnLine | Self::Ranks => "",
        }
    }

    /// Refuses a board's name that the format cannot hold. A number always fits.
    pub fn check(&self, board: &Board) -> Result<(), WriteError> {
        match (self, &board.name) {
            (Self::Csv { .. }, BoardName::Other(name)) => csv::check("board", name),
            (Self::Pbn(_), BoardName::Other(name)) => pbn::check("Board", name),
            _ => Ok(()),
        }
    }

    /// Whether reading the deal back gives this board. The bare formats promise no board at all.
    pub fn holds(&self, board: &Board) -> bool {
        let by_cycle = Board {
            stated_dealer: None,
            stated_vulnerable: None,
            ..board.clone()
        };
        !matches!(self, Self::Csv { .. })
            || (board.dealer(), board.vulnerable()) == (by_cycle.dealer(), by_cycle.vulnerable())
    }

    /// Appends one deal, with its line end.
    pub fn write(&self, board: &Board, deal: &Deal, out: &mut Vec<u8>) {
        match self {
            Self::Line => deal.write_line(out),
            Self::Json(template) => template.write(board, deal, out),
            Self::Csv { .. } => csv::write(board, deal, out),
            Self::Pbn(_) | Self::PbnLine => {
                return self.write_holdings(board, &holding::of_deal(deal), out);
            }
            Self::Ranks => ranks::write(deal, out),
        }
        out.push(b'\n');
    }

    /// Deals these numbers and appends them, by the shortest way that the format allows.
    pub fn write_run(
        &self,
        setup: &Setup,
        numbers: impl Iterator<Item = DealNumber>,
        out: &mut Vec<u8>,
    ) {
        let writes_holdings = matches!(self, Self::Pbn(_) | Self::PbnLine);
        let mut dealer = match self {
            _ if writes_holdings => Dealer::new(&setup.with_order(Some(holding::ORDER.clone()))),
            // It has an order of its own.
            Self::Ranks => Dealer::new(&setup.with_order(None)),
            _ => Dealer::new(setup),
        };
        for number in numbers {
            let board = Board::numbered(number);
            match writes_holdings
                .then(|| dealer.sets(number).copied())
                .flatten()
            {
                Some(holdings) => self.write_holdings(&board, &holdings, out),
                None => self.write(&board, dealer.deal(number), out),
            }
        }
    }

    #[inline]
    fn write_holdings(&self, board: &Board, holdings: &Holdings, out: &mut Vec<u8>) {
        match self {
            Self::Pbn(template) => template.write(board, holdings, out),
            _ => holding::write(holdings, Seat::North, out),
        }
        out.push(b'\n');
    }
}
