//! Handviewer links, which hold either LIN or a parameter for each hand.

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::SEATS;
use crate::game::Seat;

pub fn is_link(line: &str) -> bool {
    line.contains("?lin=")
        || line.contains("&lin=")
        || (line.contains("handviewer") && line.contains('?'))
}

/// Each link stands alone, so its LIN starts a board and ends its last pair.
pub fn lin_of_link(link: &str) -> Option<String> {
    let lin = parameter(link, "lin").or_else(|| lin_of_hands(link))?;
    Some(format!("pn||{lin}|"))
}

fn lin_of_hands(link: &str) -> Option<String> {
    // A bar would end the tag.
    let value = |name| Some(parameter(link, name)?.replace('|', ""));
    let hands = SEATS.map(|seat| value(seat.letter()));
    if hands.iter().all(Option::is_none) {
        return None;
    }
    let hands = hands.map(Option::unwrap_or_default).iter().join(",");
    let dealer = value("d").and_then(|letter| Seat::from_text(&letter));
    let place = SEATS.iter().position(|&seat| Some(seat) == dealer);
    let digit = place.map_or(0, |place| place + 1);
    let board = value("b").unwrap_or_default();
    let vulnerable = value("v").unwrap_or_default();
    Some(format!("md|{digit}{hands}|ah|{board}|sv|{vulnerable}"))
}

fn parameter(link: &str, name: &str) -> Option<String> {
    let (_, query) = link.split_once(['?', '&'])?;
    // A link that was copied out of a page's source has `&amp;`.
    let pairs = query.split('&').map(|pair| pair.trim_start_matches("amp;"));
    let mut pairs = pairs.filter_map(|pair| pair.split_once('='));
    let (_, value) = pairs.find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    // In a page, a link ends at its closing quote.
    let value = value.split('"').next()?.trim().replace('+', " ");
    Some(percent_decode_str(&value).decode_utf8_lossy().into_owned())
}
