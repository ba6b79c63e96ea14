//! Hold'em on the table: each player's share and hand beside the seat, and who wins.

use itertools::Itertools;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Span, Text};

use super::{TableScreen, odds_pane};
use crate::cards::Card;
use crate::condition::{BestFive, POKER_CARDS};
use crate::game::Role;
use crate::i18n::say;
use crate::run::{Unit, has_pot};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::cells;
use crate::tui::widgets::hand::initials;
use crate::tui::widgets::seating::Seats;

/// A player's hand, once five of its cards are in sight.
fn best_five(screen: &TableScreen, player: usize) -> Option<BestFive> {
    let hands = screen.setup.game().hands();
    if !has_pot(&screen.setup) || !hands[player].is_player() || screen.is_hidden(player) {
        return None;
    }
    let mut seen = screen.seen(screen.dealt_in_sight());
    seen.retain(|(to, _)| to.hand == player || hands[to.hand].role == Role::Open);
    let cards = seen.iter().map(|&(_, card)| card).collect_vec();
    (cards.len() >= POKER_CARDS).then(|| BestFive::of(&cards))
}

/// Those who take the pot. There are none until the deal is over, with every player in sight.
pub fn winners(screen: &TableScreen) -> Vec<(usize, BestFive)> {
    let players = screen.setup.game().players().filter(|_| screen.is_over());
    let hand_of = |player| Some((player, best_five(screen, player)?));
    let hands: Option<Vec<_>> = players.map(hand_of).collect();
    let hands = hands.into_iter().flatten();
    hands.max_set_by_key(|(_, five)| five.strength)
}

/// Who wins, and with what.
pub fn verdict(screen: &TableScreen, palette: &Palette) -> Option<String> {
    let language = palette.language();
    let winners = winners(screen);
    let (_, five) = winners.first()?;
    let name_of = |(player, _): &(usize, _)| language.hand(screen.setup.game(), *player);
    let names = language.list(winners.iter().map(name_of));
    let hand = language.poker_hand(five);
    let card_name = |&card: &Card| palette.card_name(card);
    let cards = five.cards.iter().map(card_name).join(" ");
    Some(match winners.len() {
        1 => say!(language, Wins, names, hand, cards),
        _ => say!(language, SharePot, names, hand),
    })
}

/// A player's share of the pot, while it is in doubt.
fn share(screen: &TableScreen, player: usize, palette: &Palette) -> Option<Span<'static>> {
    let is_shown = screen.odds.are_of_pot() && !screen.is_over() && !screen.is_hidden(player);
    let mut players = screen.setup.game().players().filter(|_| is_shown);
    let row = players.position(|other| other == player)?;
    let mean = screen.means(screen.dealt_in_sight()).get(row)?;
    let style = match row == screen.followed() {
        true => palette.good,
        false => palette.strong,
    };
    Some(Span::styled(odds_pane::number(mean, Unit::Chance), style))
}

/// Each player's share and hand go beside the seat, within `room`. Where all is taken, the first of
/// them goes in the title.
pub fn render(context: &mut Context, seats: &Seats, room: Rect, screen: &TableScreen) {
    let with_gaps = |seat: Rect| seat.outer(Margin::new(1, 0));
    let mut taken = Vec::from_iter(seats.oval);
    taken.extend(seats.places.iter().map(|place| with_gaps(place.seat)));
    for place in &seats.places {
        let mut remarks = Vec::from_iter(share(screen, place.hand, context.palette));
        let hand = best_five(screen, place.hand).map(|five| context.language().poker_hand(&five));
        remarks.extend(hand.map(|hand| Span::styled(hand, context.palette.text)));
        let Some(first) = remarks.first().cloned() else {
            continue;
        };
        let text = Text::from_iter(remarks);
        let size = Size::new(cells(text.width()), cells(text.height()));
        let seat = with_gaps(place.seat);
        let to_middle_of_cards = (place.cards.height + size.height).div_ceil(2);
        let y = seat.bottom().saturating_sub(to_middle_of_cards);
        let beside = |x| Rect::new(x, y, size.width, size.height);
        let [right, left] = [seat.right(), seat.x.saturating_sub(size.width)].map(beside);
        // With a free row under it, so that it is not taken for the next seat's.
        let below = Rect::new(place.seat.x, seat.bottom(), size.width, size.height + 1);
        let is_taken = |area: Rect| taken.iter().any(|other| other.intersects(area));
        let is_free = |&area: &Rect| room.union(area) == room && !is_taken(area);
        if let Some(area) = [right, left, below].into_iter().find(is_free) {
            taken.push(with_gaps(area));
            context.draw(text, area);
        } else {
            let name = context.language().hand(screen.setup.game(), place.hand);
            let name = Span::styled(initials(&name) + " ", context.palette.strong);
            let line = name + first;
            let title = with_gaps(place.title).intersection(room);
            if line.width() <= title.width.into() {
                context.cover(title);
                context.draw(line.centered(), title);
            }
        }
    }
}
