//! The games that a file's deals may be of.

use std::slice;

use super::hints::ReadHints;
use crate::game::{Game, Hand, Layout};
use crate::records::judge::{compass_point, plain_name};
use crate::records::raw::{BRIDGE_CARDS, CardToken, RawRecord};

/// The games for their usual or stated number of players, the likeliest first.
pub fn likely_games(records: &[RawRecord], hints: &ReadHints) -> Vec<Game> {
    let stated = stated_game(records);
    if let Some(game) = &hints.game {
        let with_players = stated.filter(|stated| stated.as_built_in().as_ref() == Some(game));
        return vec![with_players.unwrap_or_else(|| game.clone())];
    }
    let mut games = Game::all_built_in().to_vec();
    let Some(first) = records.iter().find(|record| !record.groups.is_empty()) else {
        // All of them are in one of bridge's notations.
        games.retain(|game| game.layout() == Layout::Compass);
        return games;
    };
    // Many games share each short deck, so only hands can tell one.
    games.retain(|game| first.groups.len() > 1 || game.deck().len() >= BRIDGE_CARDS);
    // Our `ranks` is written only for games with jokers.
    if first.surroundings.is_strict && !first.tokens().any(CardToken::is_card) {
        games.sort_by_key(|game| game.jokers() == 0);
    }
    games.splice(..0, stated);
    games.sort_by_key(|game| naming(game, first));
    games
}

/// The games for each number of players that they allow, unless the user has given the number.
/// Records seldom hold the burnt cards, so each game is there without them too.
pub fn variants(hints: &ReadHints) -> Vec<Game> {
    let named = hints.game.as_ref();
    let mut variants = Vec::new();
    for game in named.map_or(Game::all_built_in(), slice::from_ref) {
        match game
            .allowed_players()
            .filter(|_| game.chosen_players().is_none())
        {
            Some(allowed) => {
                variants.extend(allowed.flat_map(|players| game.with_players(players)))
            }
            None => variants.extend(named.cloned()),
        }
    }
    let unburnt = variants
        .iter()
        .filter_map(Game::without_burnt_cards)
        .collect();
    [variants, unburnt].concat()
}

/// How a record's words point to a game, the strongest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    Game,
    Hands,
    Nothing,
}

fn naming(game: &Game, record: &RawRecord) -> Naming {
    let labels = || record.labels();
    let is_named = |hand: &Hand| labels().any(|label| plain_name(label) == plain_name(hand.name()));
    let is_at_compass =
        game.layout() == Layout::Compass && labels().all(|label| compass_point(label).is_some());
    if record.stated.game.as_deref().map(plain_name) == Some(plain_name(game.name())) {
        Naming::Game
    } else if is_at_compass || game.hands().iter().all(is_named) {
        Naming::Hands
    } else {
        Naming::Nothing
    }
}

/// The built-in game that our own JSON names, with its number of players.
fn stated_game(records: &[RawRecord]) -> Option<Game> {
    let record = records.iter().find(|record| !record.groups.is_empty())?;
    let game = Game::built_in(record.stated.game.as_deref()?).ok()?;
    let for_players = |players| game.with_players(players).ok();
    let game = record.stated.players.and_then(for_players).unwrap_or(game);
    (record.groups.len() == game.hands().len() || record.stated.cards.is_some()).then_some(game)
}
