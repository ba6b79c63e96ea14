//! `card-table audit --figure`, for a log that holds just that figure's values.

use std::io::{self, Cursor};

use serde_json::json;

use crate::audit::{Alpha, Histogram, Report};
use crate::cli::io::{Failure, refuse};
use crate::condition::Script;
use crate::dealing::{Pattern, Setup};
use crate::i18n::say;
use crate::records::{
    DealReader, DealShape, Numbering, Occurrences, ReadHints, decoded, read_values,
};
use crate::render::{AuditResult, DisplayOptions, figure_named, what_is_dealt};
use crate::text::{Message, message};

/// A larger file is read as deals.
pub const MOST_VALUE_BYTES: usize = 16 << 20;

/// `None` if the log is to be read as deals.
pub fn audit_values(
    bytes: &[u8],
    name: &str,
    figure: &str,
    hints: &ReadHints,
    alpha: Alpha,
    display: DisplayOptions,
) -> Result<Option<AuditResult>, Failure> {
    let input = || Cursor::new(bytes.to_vec());
    let as_deals = DealReader::new(Box::new(input()), hints);
    if bytes.len() == MOST_VALUE_BYTES || as_deals.is_ok_and(|reader| !reader.may_hold_values()) {
        return Ok(None);
    }
    let game = hints.game.clone().unwrap_or_default();
    let figure = &figure_named(figure, &game);
    let cards = hints.cards.unwrap_or(game.deck().len());
    let setup = Setup::without_seed(&game, cards, Pattern::default())?;
    let neither = |error: Message| refuse!(NeitherDealsNorValues, name, error);
    let mut script = Script::for_setup(&setup);
    script
        .read_figure(figure)
        .map_err(|error| neither(error.message))?;
    let histogram = Histogram::of(&script, &setup);
    let mut histogram = histogram.ok_or_else(|| neither(message!(FigureNotCounted)))?;
    let text = io::read_to_string(decoded(input(), hints.region)?.0)?;
    let column = read_values(&text, hints.field.as_deref(), &mut histogram).map_err(neither)?;

    let language = display.language;
    let figure = language.name(&figure.name);
    let cards = setup.hand_size(script.own_hand);
    let mut opening = what_is_dealt([&setup], display);
    opening.push(say!(language, ReadValues, name, column, figure, cards));
    Ok(Some(AuditResult {
        report: Report::of_values(histogram, alpha),
        heat: None,
        shape: DealShape::new(&game, setup.deck().len(), None, Numbering::Names),
        opening,
        impossible: Occurrences::default(),
        input: Some(json!({ "game": game.name(), "cards": setup.deck().len(), "values": true })),
    }))
}
