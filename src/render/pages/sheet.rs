//! The hand record that a club gives out, as a web page.

use itertools::Itertools;

use super::{escaped, page};
use crate::cards::{AnyFace, Card, Face, Suit};
use crate::dealing::{Board, Deal};
use crate::game::{Layout, Seat};
use crate::i18n::say;
use crate::records::Occasion;
use crate::records::formats::holdings;
use crate::render::printed::DealView;
use crate::render::words::ranks_in;
use crate::text::Text;

const STYLE: &str = include_str!("../../../assets/sheet.css");

pub fn sheet(view: &DealView, occasion: &Occasion, deals: &[(Board, Deal)]) -> String {
    let language = view.language();
    let untitled = language.text(Text::SheetTitle);
    let title = escaped(occasion.event.as_deref().unwrap_or(untitled));
    let date = occasion.date.as_ref().filter(|date| date.is_known());
    let details = [occasion.site.as_deref(), date.map(|date| date.as_str())];
    let details = details.into_iter().flatten().map(escaped).join(" · ");
    let section = |(board, deal): &(Board, Deal)| match view.game.layout() {
        Layout::Compass => compass(view, board, deal),
        Layout::Seats | Layout::Oval | Layout::Columns => rows(view, board, deal),
    };
    let sections: String = deals.iter().map(section).collect();
    let body =
        format!("<header><h1>{title}</h1><p>{details}</p></header>\n<main>\n{sections}</main>\n");
    page(&title, STYLE, &body, language)
}

fn compass(view: &DealView, board: &Board, deal: &Deal) -> String {
    let language = view.language();
    let paragraph = |line: &String| format!("<p>{}</p>", escaped(line));
    let facts: String = language.board(board)[1..].iter().map(paragraph).collect();
    let marks = board.marks();
    let mut hands = String::new();
    let mut table = String::new();
    let mut points = String::new();
    for (seat, cards) in Seat::ALL.into_iter().zip(deal.hands()) {
        let place = seat.name().to_lowercase();
        let name = escaped(&view.names[seat as usize]);
        if view.shown.has(seat as usize) {
            hands += &format!(
                "<div class=\"hand {place}\" role=\"group\" aria-label=\"{name}\">{}</div>\n",
                suits(cards)
            );
            points += &format!("<span class=\"{place}\">{}</span>", Card::points(cards));
        }
        let initial: String = language.name(seat.name()).chars().take(1).collect();
        let is_vulnerable = marks.vulnerable.is_some_and(|who| who.includes(seat));
        let vulnerable = if is_vulnerable { " vulnerable" } else { "" };
        let is_dealer = marks.dealer == Some(seat);
        let dealer = if is_dealer { " dealer" } else { "" };
        table += &format!("<span class=\"{place}{vulnerable}{dealer}\">{initial}</span>");
    }
    let name = escaped(&board.name.to_string());
    let label = escaped(&say!(language, Board, board = board.name));
    let unit = language.text(Text::SheetPoints);
    format!(
        "<section class=\"board\"><div class=\"compass\">\n<h2 aria-label=\"{label}\">{name}</h2><div class=\"facts\">{facts}</div>\n{hands}\
         <div class=\"table\">{table}</div>\n<div class=\"points\">{points}<small>{unit}</small></div>\n</div></section>\n"
    )
}

fn suits(cards: &[Card]) -> String {
    let mut sorted = cards.to_vec();
    holdings::ORDER.sort(&mut sorted);
    let line = |suit: Suit| {
        let ranks = ranks_in(&sorted, suit, "—");
        format!("<p>{} {ranks}</p>", pip(suit))
    };
    Suit::ALL.map(line).concat()
}

fn pip(suit: Suit) -> String {
    let is_red = matches!(suit, Suit::Hearts | Suit::Diamonds);
    let ink = if is_red { "red" } else { "black" };
    format!("<i class=\"{ink}\">{}</i>", suit.symbol())
}

fn rows(view: &DealView, board: &Board, deal: &Deal) -> String {
    let language = view.language();
    let game = &view.game;
    let card = |&card: &Card| match game.faces().face(card) {
        AnyFace::French(Face::Suited(rank, suit)) => {
            format!("<b>{}{}</b> ", rank.label(), pip(suit))
        }
        _ => format!("<b>{}</b> ", escaped(&language.card(game.faces(), card))),
    };
    let mut rows = String::new();
    for (hand, cards) in view.shown.of(deal) {
        let name = language.holder(game, hand, cards);
        let cards: String = cards.iter().map(card).collect();
        rows += &format!("<tr><th>{}</th><td>{cards}</td></tr>\n", escaped(&name));
    }
    let title = escaped(&say!(language, DealNumber, number = board.name));
    format!("<section class=\"deal\"><h2>{title}</h2>\n<table>\n{rows}</table></section>\n")
}
