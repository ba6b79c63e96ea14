//! What each hand shows at this moment.

use super::TableScreen;
use crate::cards::Card;
use crate::game::{Layout, Role};
use crate::i18n::say;
use crate::records::Board;
use crate::tui::paint::Canvas;
use crate::tui::playhead::Phase;
use crate::tui::widgets::hand::{Attention, HandView, bridge_notes};
use crate::tui::widgets::tile::Tile;

pub fn view(canvas: &Canvas, screen: &TableScreen, hand: usize) -> HandView {
    let (table, language) = (screen.table(), canvas.language());
    let (setup, game) = (table.setup(), table.setup().game());
    let is_face_down =
        !screen.is_over() && matches!(game.hands()[hand].role(), Role::Bottom | Role::Hidden);
    let landlord = setup.landlord().filter(|_| screen.is_over());
    let bottom = landlord
        .filter(|landlord| landlord.hand == hand)
        .map(|landlord| &table.received()[landlord.bottom]);

    // Each card, and whether it is among the newest.
    let own = &table.received()[hand];
    let mut cards: Vec<(Card, bool)> = own
        .iter()
        .enumerate()
        .map(|(turn, &card)| (card, bottom.is_none() && turn + 1 == own.len()))
        .collect();
    cards.extend(bottom.into_iter().flatten().map(|&card| (card, true)));
    if let Some(order) = setup.order().filter(|_| !is_face_down) {
        cards.sort_by_key(|&(card, _)| order.place(card));
    }
    let mut newest: Vec<usize> = (0..cards.len()).filter(|&place| cards[place].1).collect();

    let is_served = table
        .steps()
        .last()
        .is_some_and(|step| step.hand() == Some(hand));
    let flight = screen
        .playhead
        .moment()
        .map(|moment| moment.progress(Phase::HandOver));
    let arriving = flight
        .filter(|&progress| is_served && progress < 1.0)
        .and_then(|progress| Some((newest.pop()?, progress)));
    if let Some((place, _)) = arriving {
        cards.remove(place);
    }
    let cards: Vec<Card> = cards.into_iter().map(|(card, _)| card).collect();

    let name = language.name(game.hands()[hand].name());
    HandView {
        name: if bottom.is_some() {
            say!(language, Landlord, name = name)
        } else {
            name
        },
        tiles: cards
            .iter()
            .map(|&card| {
                if is_face_down {
                    Tile::Back
                } else {
                    Tile::Card(card)
                }
            })
            .collect(),
        size: setup.hand_size(hand) + bottom.map_or(0, Vec::len),
        newest,
        arriving,
        attention: match landlord {
            Some(_) if bottom.is_some() => Attention::Latest,
            _ if screen.is_over() || !is_served => Attention::None,
            _ if arriving.is_some() => Attention::Lit,
            _ => Attention::Latest,
        },
        notes: match game.layout() {
            Layout::Compass => bridge_notes(canvas, &Board::numbered(table.number()), hand, &cards),
            Layout::Seats | Layout::Columns => Vec::new(),
        },
    }
}
