use super::holdings::{self, Holdings};
use super::{Format, csv, douzero, json, lin, line, machine, pbn, ranks};
use crate::cards::{Card, CardOrder};
use crate::dealing::{Board, BoardName, Deal, DealNumber, Dealer};
use crate::game::{Game, Seat};
use crate::records::provenance::Provenance;
use crate::text::{Explain, Message, message};

/// Why a format cannot hold some deals.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.in_english())]
pub struct WriteError(pub(crate) Message);

impl Explain for WriteError {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

impl WriteError {
    /// `what` names the text, and `remedy` the way out.
    pub fn text(format: Format, what: Message, text: &str, remedy: Message) -> Self {
        Self(message!(
            FormatCannotHold,
            format = format.name(),
            what,
            text,
            remedy
        ))
    }

    fn distance(format: &str, needs: Message, game: &Game, deck: &[Card]) -> Self {
        let name = game.name();
        Self(if deck.len() == game.deck().len() {
            message!(FormatNeeds, format, needs, name)
        } else {
            message!(
                FormatNeedsWholeDeck,
                format,
                needs,
                name,
                cards = deck.len()
            )
        })
    }
}

/// Refuses a game that a format for bridge cannot hold.
pub fn check_is_bridge(format: &str, game: &Game, deck: &[Card]) -> Result<(), WriteError> {
    if deck.len() == game.deck().len() && game.has_bridge_hands() {
        return Ok(());
    }
    Err(WriteError::distance(
        format,
        message!(NeedsBridge),
        game,
        deck,
    ))
}

/// Writes deals in one format. All that the deals share is laid out once, here.
#[derive(Debug, Clone)]
pub enum Writer {
    Line,
    Json(json::Template),
    Csv { header: String },
    Pbn(pbn::write::Template),
    PbnLine,
    Ranks,
    Lin,
    Bri,
    Dge,
    DouZero,
}

impl Writer {
    /// `deck` is the part of the game's deck in use.
    pub fn new(
        format: Format,
        game: &Game,
        deck: &[Card],
        source: &Provenance,
    ) -> Result<Self, WriteError> {
        if format.is_for_bridge() {
            check_is_bridge(format.name(), game, deck)?;
        }
        let distance = |needs| Err(WriteError::distance(format.name(), needs, game, deck));
        match format {
            Format::DouZero if deck.len() < game.deck().len() || !douzero::fits(game) => {
                distance(message!(NeedsDoudizhu))
            }
            Format::Ranks if game.deck().iter().all(|card| card.suit().is_some()) => {
                distance(message!(NeedsJokers))
            }
            Format::Line => Ok(Self::Line),
            Format::Json => Ok(Self::Json(json::Template::new(
                game,
                deck.len(),
                source.origin.as_ref(),
            ))),
            Format::Csv => csv::header(game).map(|header| Self::Csv { header }),
            Format::Pbn => pbn::write::Template::new(&source.occasion).map(Self::Pbn),
            Format::PbnLine => Ok(Self::PbnLine),
            Format::Ranks => Ok(Self::Ranks),
            Format::Lin => Ok(Self::Lin),
            Format::Bri => Ok(Self::Bri),
            Format::Dge => Ok(Self::Dge),
            Format::DouZero => Ok(Self::DouZero),
        }
    }

    /// What stands before the first deal.
    pub fn header(&self) -> &[u8] {
        match self {
            Self::Csv { header } => header.as_bytes(),
            Self::Pbn(_) => pbn::write::HEADER.as_bytes(),
            Self::DouZero => douzero::HEADER,
            _ => &[],
        }
    }

    /// What stands after the last deal.
    pub fn footer(&self) -> &[u8] {
        match self {
            Self::DouZero => douzero::FOOTER,
            _ => &[],
        }
    }

    /// Refuses a board's name that the format cannot hold. A number always fits.
    pub fn check(&self, board: &Board) -> Result<(), WriteError> {
        match (self, &board.name) {
            (Self::Csv { .. }, BoardName::Other(name)) => csv::check(message!(BoardName), name),
            (Self::Pbn(_), BoardName::Other(name)) => pbn::write::check("Board", name),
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
                return self.write_holdings(board, &holdings::of_deal(deal), out);
            }
            Self::Ranks => ranks::write(deal, out),
            Self::Lin => return lin::write::write(board, &holdings::of_deal(deal), out),
            Self::Bri => return machine::write_bri(&holdings::of_deal(deal), out),
            Self::Dge => return machine::write_dge(&holdings::of_deal(deal), out),
            Self::DouZero => return douzero::write(deal, out),
        }
        out.push(b'\n');
    }

    /// The order in which it takes a hand's cards quickest. `asked` is the one that the user wants.
    pub fn quickest_order(&self, asked: Option<&CardOrder>) -> Option<CardOrder> {
        match self {
            Self::Pbn(_) | Self::PbnLine => Some(holdings::ORDER.clone()),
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
            _ => holdings::write(holdings, Seat::North, out),
        }
        out.push(b'\n');
    }
}
