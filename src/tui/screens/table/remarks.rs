//! What the odds say of each hand, and what a deal ends on: a winner, or its rarest hand.

use itertools::Itertools;
use ratatui::layout::{Margin, Offset, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::{TableScreen, odds_pane};
use crate::cards::{Card, Rank};
use crate::condition::{BestFive, POKER_CARDS, PokerClass};
use crate::game::Role;
use crate::i18n::say;
use crate::run::{Question, has_pot};
use crate::tui::context::Context;
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::{cells, middle};
use crate::tui::widgets::seating::Seats;

/// In a narrower window, the hands need the row.
const ROOM_FOR_RAREST: u16 = 72;

/// A poker player's hand, once five of its cards are in sight.
fn best_five(screen: &TableScreen, player: usize) -> Option<BestFive> {
    let setup = screen.table().setup();
    let hands = setup.game().hands();
    let seen = screen.seen(screen.dealt_in_sight()).into_iter();
    let own = seen.filter(|(to, _)| to.hand == player || hands[to.hand].role == Role::Open);
    let cards = own.map(|(_, card)| card).collect_vec();
    let is_shown = hands[player].is_player() && !screen.is_hidden(player) && has_pot(setup);
    (is_shown && cards.len() >= POKER_CARDS).then(|| BestFive::of(&cards))
}

/// Those who take the pot. There are none until the deal is over, with every player in sight.
pub fn winners(screen: &TableScreen) -> Vec<(usize, BestFive)> {
    let players = screen.setup.game().players().filter(|_| screen.is_over());
    let hands: Option<Vec<_>> = players
        .map(|player| Some((player, best_five(screen, player)?)))
        .collect();
    hands
        .into_iter()
        .flatten()
        .max_set_by_key(|(_, five)| five.strength)
}

/// Its watched odds, its poker hand, and how rare it is.
pub fn of_hand(screen: &TableScreen, hand: usize, palette: &Palette) -> Vec<Span<'static>> {
    let language = palette.language();
    let mut remarks = Vec::new();
    if let Some(watch) = screen
        .odds
        .watch()
        .filter(|_| !screen.is_over() && !screen.is_hidden(hand))
        && let Some(row) = watch.rows.iter().position(|row| row.player == Some(hand))
        && let Some(means) = screen.means(screen.dealt_in_sight())
    {
        let style = if row == screen.followed() {
            palette.good
        } else {
            palette.strong
        };
        remarks.push(Span::styled(
            odds_pane::number(means.get(row), watch),
            style,
        ));
    }
    if let Some(five) = best_five(screen, hand) {
        let wins = winners(screen).iter().any(|&(winner, _)| winner == hand);
        let style = if wins { palette.good } else { palette.quiet };
        remarks.push(Span::styled(
            language.poker_class(PokerClass::of(five.strength)),
            style,
        ));
    }
    let rarities = screen
        .rarities()
        .iter()
        .filter(|rarity| rarity.player == hand);
    remarks.extend(rarities.map(|rarity| Span::styled(language.rarity(rarity), palette.quiet)));
    remarks
}

/// Round an oval, titles are too short for remarks. Each goes to the first free side of its seat.
pub fn render_beside(context: &mut Context, seats: &Seats, room: Rect, screen: &TableScreen) {
    let with_gaps = seats
        .places
        .iter()
        .map(|place| place.seat.outer(Margin::new(1, 0)));
    let mut taken = with_gaps.chain(seats.oval).collect_vec();
    for place in &seats.places {
        let remarks = Text::from_iter(of_hand(screen, place.hand, context.palette));
        let size = Size::new(cells(remarks.width()), cells(remarks.height()));
        let Rect { x, y, .. } = place.seat;
        let level = Rect {
            y: middle(place.cards, size).y,
            ..Rect::from(size)
        };
        let right = Rect {
            x: place.seat.right() + 1,
            ..level
        };
        let left = Rect { x, ..level }.offset(Offset::new(-i32::from(size.width + 1), 0));
        let below = Rect::new(x, place.seat.bottom(), size.width, size.height).clamp(room);
        let above = Rect {
            y: y.saturating_sub(size.height),
            ..below
        };
        let is_free = |area: &Rect| {
            room.union(*area) == room && !taken.iter().any(|other| other.intersects(*area))
        };
        if let Some(area) = [right, left, below, above].into_iter().find(is_free) {
            taken.push(area);
            context.draw(remarks, area);
        }
    }
}

/// The summary's lines. One that waits for a count is empty meanwhile, so that the cards stay put.
pub fn ending(screen: &TableScreen, room: u16, palette: &Palette) -> Vec<Line<'static>> {
    let language = palette.language();
    let name_of = |hand: usize| language.hand(screen.setup.game(), hand);
    let mut lines = Vec::new();
    let winners = winners(screen);
    if let Some((_, five)) = winners.first() {
        let names = language.list(winners.iter().map(|&(player, _)| name_of(player)));
        let class = language.poker_class(PokerClass::of(five.strength));
        let height = |card: &&Card| palette.deck.faces.face(**card).rank().map(Rank::ace_high);
        let cards = five.cards.iter().sorted_by_key(height).rev();
        let cards = cards.map(|&card| palette.card_name(card)).join(" ");
        let told = match winners.len() {
            1 => say!(language, Wins, names, class, cards),
            _ => say!(language, SharePot, names, class),
        };
        lines.push(Line::styled(told, palette.strong));
    }
    match screen.odds.watch() {
        Some(watch) if winners.is_empty() || !matches!(watch.question, Question::Pot) => {
            lines.push(odds_pane::line(screen, watch, room, palette));
        }
        None if screen.ends_on_rarities() && room >= ROOM_FOR_RAREST => {
            let rarest = screen
                .rarities()
                .iter()
                .min_by(|a, b| a.chance.total_cmp(&b.chance));
            let told = rarest.map(|rarest| {
                say!(
                    language,
                    RarestHand,
                    hand = name_of(rarest.player),
                    rarity = language.rarity(rarest)
                )
            });
            lines.push(Line::styled(told.unwrap_or_default(), palette.text));
        }
        _ => {}
    }
    lines
}
