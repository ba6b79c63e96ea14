//! What each hand shows at this moment.

use ratatui::text::Span;

use super::{TableScreen, showdown};
use crate::cards::Card;
use crate::i18n::say;
use crate::tui::palette::Palette;
use crate::tui::playhead::Phase;
use crate::tui::widgets::card::{Tile, Tone};
use crate::tui::widgets::fan::{Capacity, Held, longest_suit, wide_cards};
use crate::tui::widgets::groups::Groups;
use crate::tui::widgets::hand::HandWidget;
use crate::tui::widgets::seating::{Place, Seats};

pub fn groups(screen: &TableScreen) -> Groups<'_> {
    let setup = screen.table().setup();
    Groups::of(setup.game(), setup.order())
}

/// What each hand needs room for.
pub fn capacities(screen: &TableScreen, groups: &Groups) -> Vec<Capacity> {
    let table = screen.table();
    let size_of = |(hand, received): (usize, &Vec<Card>)| {
        let dealt = table.setup().hand_size(hand);
        let given = table.setup().given().hand(hand).unwrap_or_default().len();
        let face_down = (given..dealt).filter(|&turn| screen.is_face_down(hand, turn));
        let bottom = taken_bottom(screen, hand).unwrap_or_default();
        let possible = if screen.is_over() {
            received
        } else {
            table.setup().deck()
        };
        let cards = dealt + bottom.len();
        let capacity = Capacity {
            cards,
            groups: groups.most_in(&table.setup().game().hands()[hand], cards),
            wide: wide_cards(possible) + wide_cards(bottom),
            face_down: face_down.count(),
            longest_suit: longest_suit(received),
        };
        capacity.hidden_if(screen.is_hidden(hand))
    };
    table.received().iter().enumerate().map(size_of).collect()
}

/// The bottom cards, once this hand has taken them.
fn taken_bottom(screen: &TableScreen, hand: usize) -> Option<&[Card]> {
    let landlord = screen.table().setup().landlord()?;
    let has_taken = landlord.hand == hand && screen.is_over();
    has_taken.then(|| screen.table().received()[landlord.bottom].as_slice())
}

pub fn widgets<'a>(
    screen: &'a TableScreen,
    seats: &'a Seats,
    palette: &'a Palette,
) -> Vec<HandWidget<'a>> {
    let groups = groups(screen);
    let widget_at = |place| widget(screen, &groups, place, palette);
    let mut widgets: Vec<HandWidget> = seats.places.iter().map(widget_at).collect();
    let winners = showdown::winners(screen);
    let is_winning = |card| winners.iter().any(|(_, five)| five.cards.contains(&card));
    let cards = widgets.iter_mut().flat_map(|widget| &mut widget.cards);
    for held in cards.filter(|_| !winners.is_empty()) {
        match held.tile.card().is_some_and(is_winning) {
            true if palette.display.has_colour() => held.tone = Tone::Helping,
            // Without colours, the winning cards stand out as the others fade.
            false if !palette.display.has_colour() => held.tone = Tone::Spent,
            _ => {}
        }
    }
    widgets
}

fn widget<'a>(
    screen: &'a TableScreen,
    groups: &Groups,
    place: &'a Place,
    palette: &'a Palette,
) -> HandWidget<'a> {
    let hand = place.hand;
    let table = screen.table();
    let setup = table.setup();
    let game = setup.game();
    let rules = &game.hands()[hand];
    let served = screen.now().filter(|(step, _)| step.hand() == Some(hand));
    let own = &table.received()[hand];
    let given = setup.given().hand(hand).unwrap_or_default().len();
    let bottom = taken_bottom(screen, hand);

    let mut cards: Vec<Held> = Vec::new();
    for (turn, &card) in own.iter().chain(bottom.unwrap_or_default()).enumerate() {
        let position = setup.positions(hand).get(turn).copied();
        let mut held = Held::new(Tile::Card(card), position.unwrap_or(turn), rules);
        let is_from_pool = (given..own.len()).contains(&turn);
        if !is_from_pool {
            held.tone = Tone::Partner;
        }
        if screen.is_hidden(hand) || (is_from_pool && screen.is_face_down(hand, turn)) {
            held.tile = Tile::Back;
        }
        if served.is_some() && turn + 1 == own.len() {
            held.tone = Tone::Picked;
        }
        cards.push(held);
    }
    if rules.has_parts() {
        cards.sort_by_key(|held| held.group);
    } else if !screen.is_face_down(hand, given) {
        // Sorting, or a gap, would tell of a face-down card.
        groups.sort(&mut cards);
    }

    let progress = served.map_or(1.0, |(_, moment)| moment.progress(Phase::HandOver));
    let mut widget = HandWidget {
        hand: rules,
        is_lit: served.is_some(),
        arriving: (progress < 1.0).then_some(progress),
        cards,
        size: setup.hand_size(hand) + bottom.map_or(0, <[Card]>::len),
        notes: Vec::new(),
        place,
        palette,
    };
    if bottom.is_some() {
        widget.note_taker(game);
    }
    widget.note_seat(game, &screen.board(), hand);
    if given > 0 {
        let note = say!(palette.language(), GivenCards, count = given);
        widget.notes.push(Span::styled(note, palette.partner));
    }
    if screen.is_over() && rules.is_player() {
        widget.mark_bombs(game);
    }
    let mut rarities = screen.rarities().iter();
    if let Some(rarity) = rarities.find(|rarity| rarity.player == hand) {
        let note = Span::styled(palette.language().rarity(rarity), palette.quiet);
        if note.width() < place.title.width.into() {
            widget.notes.push(note);
        }
    }
    widget
}
