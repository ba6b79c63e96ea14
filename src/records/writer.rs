use super::holding::Holdings;
use super::{Board, BoardName, Format, Seat, Source, csv, holding, json, line, pbn, ranks};
use crate::cards::{Card, CardOrder};
use crate::dealing::{Deal, DealNumber, Dealer};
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
            _ if format.is_for_bridge() && !(is_whole && game.has_bridge_hands()) => {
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
    pub fn header(&self) -> &[u8] {
        match self {
            Self::Csv { header } => header.as_bytes(),
            Self::Pbn(_) => pbn::HEADER.as_bytes(),
            Self::Line | Self::Json(_) | Self::PbnLine | Self::Ranks => &[],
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

    /// The order in which it takes a hand's cards quickest. `asked` is the one that the user wants.
    pub fn quickest_order(&self, asked: Option<&CardOrder>) -> Option<CardOrder> {
        match self {
            Self::Pbn(_) | Self::PbnLine => Some(holding::ORDER.clone()),
            // It has an order of its own.
            Self::Ranks => None,
            _ => asked.cloned(),
        }
    }

    /// Appends one deal from a dealer of [`Writer::quickest_order`], by the shortest way.
    #[inline(always)]
    pub fn write_dealt(
        &self,
        board: &Board,
        dealer: &mut Dealer,
        number: DealNumber,
        out: &mut Vec<u8>,
    ) {
        if matches!(self, Self::Line | Self::Pbn(_) | Self::PbnLine)
            && let Some((mut hands, order)) = dealer.sets(number)
        {
            return match self {
                Self::Line => line::write(hands, order, out),
                _ => self.write_holdings(
                    board,
                    &std::array::from_fn(|_| hands.next().unwrap_or_default()),
                    out,
                ),
            };
        }
        self.write(board, dealer.deal(number), out);
    }

    #[inline(always)]
    fn write_holdings(&self, board: &Board, holdings: &Holdings, out: &mut Vec<u8>) {
        match self {
            Self::Pbn(template) => template.write(board, holdings, out),
            _ => holding::write(holdings, Seat::North, out),
        }
        out.push(b'\n');
    }
}
