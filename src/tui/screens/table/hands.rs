//! What each hand shows at this moment.

use ratatui::text::Span;

use super::TableScreen;
use crate::cards::Card;
use crate::i18n::say;
use crate::records::Board;
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::hand::{HandWidget, Held};
use crate::tui::widgets::seating::Place;

pub fn widget<'a>(
    screen: &TableScreen,
    hand: usize,
    place: &'a Place,
    palette: &'a Palette,
) -> HandWidget<'a> {
    let table = screen.table();
    let setup = table.setup();
    let game = setup.game();
    let language = palette.look.language;
    let served = screen.now().filter(|(step, _)| step.hand() == Some(hand));

    let own = &table.received()[hand];
    let given = setup.given().hand(hand).unwrap_or_default().len();
    let mut cards: Vec<(Card, Held)> = Vec::new();
    for (turn, &card) in own.iter().enumerate() {
        let is_face_down = screen.is_face_down(hand, turn) && turn >= given;
        let mut held = Held::plain(if is_face_down {
            Tile::Back
        } else {
            Tile::Card(card)
        });
        if turn < given {
            held.tone = Tone::Partner;
        }
        if served.is_some() && turn + 1 == own.len() {
            held.tone = Tone::Picked;
            held.is_lifted = true;
        }
        cards.push((card, held));
    }
    let landlord = setup
        .landlord()
        .filter(|landlord| landlord.hand == hand && screen.is_over());
    let bottom = landlord.map_or(&[][..], |landlord| &table.received()[landlord.bottom]);
    for &card in bottom {
        cards.push((
            card,
            Held {
                tile: Tile::Card(card),
                tone: Tone::Partner,
                is_lifted: true,
            },
        ));
    }
    if let Some(order) = setup.order().filter(|_| !screen.is_face_down(hand, 0)) {
        cards.sort_by_key(|&(card, _)| order.place(card));
    }

    let is_in_flight = served.is_some_and(|(_, moment)| moment.progress(Phase::HandOver) < 1.0);
    let mut widget = HandWidget {
        name: language.name(game.hands()[hand].name()),
        is_lit: served.is_some() || landlord.is_some(),
        arriving: cards
            .iter()
            .position(|(_, held)| held.is_lifted && is_in_flight),
        cards: cards.into_iter().map(|(_, held)| held).collect(),
        size: setup.hand_size(hand) + bottom.len(),
        notes: Vec::new(),
        place,
        palette,
    };
    if landlord.is_some() {
        widget.name = say!(language, Landlord, name = widget.name);
    }
    widget.note_seat(game, &Board::numbered(table.number()), hand);
    if given > 0 {
        widget.notes.push(Span::styled(
            say!(language, GivenCards, count = given),
            palette.partner,
        ));
    }
    if screen.is_over() && game.hands()[hand].is_player() {
        widget.mark_bombs(game);
    }
    widget
}
