//! Which of a game's hands each group of cards is.

use itertools::Itertools;

use crate::game::{Game, Hand, MAX_HANDS, Seat};
use crate::records::raw::titles::{PILE_NAMES, ROLE_NAMES, is_among, plain_name};
use crate::records::raw::{CardGroup, words};

const COLUMN_WORDS: [&str; 4] = ["Column", "列", "欄", "疊"];

pub fn is_column(title: &str) -> bool {
    number_in(title).is_some() && COLUMN_WORDS.iter().any(|word| title.contains(word))
}

/// Whether a label names a player by role, which is settled only after the deal.
pub fn is_role(label: &str) -> bool {
    last_word_or_all(label).any(|name| turn_of(&name).is_some())
}

fn turn_of(role: &str) -> Option<usize> {
    ROLE_NAMES.iter().position(|names| is_among(role, names))
}

pub fn compass_point(label: &str) -> Option<Seat> {
    label.rsplit([' ', '_', '.']).find_map(Seat::from_text)
}

fn last_word_or_all(label: &str) -> impl Iterator<Item = String> {
    let last_word = label.rsplit(' ').next().unwrap_or(label);
    [label, last_word].into_iter().map(plain_name)
}

fn number_in(label: &str) -> Option<usize> {
    const NUMERALS: &str = "一二三四五六七八";
    let digits = words::digit_runs(label).next_back();
    let number = digits.and_then(|digits| digits.parse().ok());
    number.or_else(|| Some(NUMERALS.chars().position(|c| label.contains(c))? + 1))
}

/// The hand that a label names. Players may be counted from 0 or from 1.
fn hand_named(label: &str, first_player: usize, game: &Game) -> Option<usize> {
    let hands = game.hands();
    if let Some(hand) = hands.iter().position(|hand| hand.name() == label) {
        return Some(hand);
    }
    let by_name = |name: String| {
        let is_own = |hand: &Hand| !name.is_empty() && plain_name(hand.name()) == name;
        let own = hands.iter().position(is_own).filter(|_| first_player == 1);
        let is_pile = |names: &str| names.split(' ').any(|pile| name.starts_with(pile));
        let pile = PILE_NAMES.iter().find(|(_, names)| is_pile(names));
        let pile = pile.and_then(|(role, _)| hands.iter().position(|hand| hand.role == *role));
        own.or(pile).or_else(|| game.players().nth(turn_of(&name)?))
    };
    let by_compass = || game.hand_at(compass_point(label)?);
    let place = || number_in(label)?.checked_sub(first_player);
    let by_number = || game.players().nth(place()?);
    let named = last_word_or_all(label).find_map(by_name);
    named.or_else(by_compass).or_else(by_number)
}

/// Whether some player's label names no seat, so that its place in the record has to.
pub fn are_seated_by_place(groups: &[CardGroup], game: &Game) -> bool {
    let named = named_hands(groups, game);
    let is_player = |&hand: &usize| game.hands()[hand].is_player();
    let unnamed = named.iter().positions(Option::is_none);
    let labels = unnamed.map(|group| &groups[group].label);
    !named.iter().flatten().any(is_player) && !labels.filter(|label| !label.is_empty()).all_equal()
}

/// The group that each of the game's hands has, if any. Those that are too many come last.
///
/// Labels decide where they can. Other groups keep their order, as far as their sizes allow.
pub fn seat(groups: &[CardGroup], game: &Game, sizes: &[usize]) -> Vec<Option<usize>> {
    let size_of = |group: usize| groups[group].tokens.len();
    let is_in_place = |(group, hand): (usize, &Hand)| {
        let label = &groups[group].label;
        *label == hand.name() || (label.is_empty() && size_of(group) == sizes[group])
    };
    let is_in_order =
        groups.len() == sizes.len() && game.hands().iter().enumerate().all(is_in_place);
    if is_in_order || groups.len() > MAX_HANDS {
        return (0..groups.len()).map(Some).collect();
    }
    let named = named_hands(groups, game);
    let is_player = |hand: usize| game.hands()[hand].is_player();
    let mut unnamed = named.iter().positions(Option::is_none).collect_vec();
    // A lone list is a player's, even if a pile is as large.
    let is_open =
        |&hand: &usize| !named.contains(&Some(hand)) && (groups.len() > 1 || is_player(hand));
    let open_sizes = (0..sizes.len()).filter(is_open).map(|hand| sizes[hand]);
    let unnamed_sizes = unnamed.iter().counts_by(|&group| size_of(group));
    let has_room = |(size, count)| open_sizes.clone().filter(|&own| own == size).count() >= count;
    let do_sizes_decide = unnamed_sizes.into_iter().all(has_room);

    let mut seated = Vec::new();
    for (hand, &size) in sizes.iter().enumerate() {
        let fits = |&group: &usize| is_open(&hand) && (!do_sizes_decide || size_of(group) == size);
        let by_name = named.iter().position(|&own| own == Some(hand));
        let take_next = || Some(unnamed.remove(unnamed.iter().position(fits)?));
        seated.push(by_name.or_else(take_next));
    }
    seated.extend(unnamed.into_iter().map(Some));
    seated
}

/// The hand that each group's label names, where that can be trusted.
fn named_hands(groups: &[CardGroup], game: &Game) -> Vec<Option<usize>> {
    let labels = || groups.iter().map(|group| group.label.as_str());
    let first_player = usize::from(!labels().any(|label| number_in(label) == Some(0)));
    let hand_of = |label| hand_named(label, first_player, game);
    let named = labels().map(hand_of).collect_vec();
    let is_unique = |hand: &usize| named.iter().filter(|&&other| other == Some(*hand)).count() == 1;
    let is_player = |hand: &usize| game.hands()[*hand].is_player();
    // One label before a whole list, such as "table 2", names no hand.
    let hands = named.iter().flatten().copied();
    let players = hands.filter(is_unique).filter(is_player);
    let are_players_named = players.count() > 1 || matches!(groups, [only] if only.owner.is_some());
    let is_trusted = |hand: &usize| is_unique(hand) && (are_players_named || !is_player(hand));
    named.iter().map(|hand| hand.filter(is_trusted)).collect()
}
