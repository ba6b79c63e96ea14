//! The games that a file's deals may be of.

use super::hints::ReadHints;
use crate::game::{Game, Hand, Layout};
use crate::records::judge::{compass_point, plain_name};
use crate::records::raw::RawRecord;

/// Those that deals need only come near to, the likeliest first.
pub fn likely_games(records: &[RawRecord], hints: &ReadHints) -> Vec<Game> {
    let stated = stated_game(records);
    if let Some(game) = &hints.game {
        let with_players = stated.filter(|stated| stated.as_built_in().as_ref() == Some(game));
        return vec![with_players.unwrap_or_else(|| game.clone())];
    }
    let common = Game::all_built_in().iter().filter(|game| game.is_common());
    let mut games = Vec::from_iter(stated.filter(|game| !game.is_common()));
    games.extend(common.cloned());
    let Some(first) = records.iter().find(|record| !record.groups.is_empty()) else {
        // All of them are in one of bridge's notations.
        games.retain(|game| game.layout() == Layout::Compass);
        return games;
    };
    games.sort_by_key(|game| naming(game, first));
    games
}

/// Those that deals must fit exactly: the rare games, and any game for another number of players.
pub fn rare_games(hints: &ReadHints) -> Vec<Game> {
    let mut games = Vec::new();
    match &hints.game {
        Some(game) if game.chosen_players().is_some() => {}
        Some(game) => games.extend(for_any_players(game)),
        None => {
            for game in Game::all_built_in() {
                games.extend(for_any_players(game));
                games.push(game.clone());
            }
        }
    }
    games.retain(|game| !game.is_common());
    games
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

/// The game for each number of players that it allows.
fn for_any_players(game: &Game) -> impl Iterator<Item = Game> {
    let allowed = game.allowed_players().into_iter().flatten();
    allowed.filter_map(|players| game.with_players(players).ok())
}
