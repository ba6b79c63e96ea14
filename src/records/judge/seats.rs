//! Which of a game's hands each group of cards is.

use itertools::Itertools;

use crate::game::{Game, Hand, Role, Seat};
use crate::records::raw::{CardGroup, words};

/// What people call the hands that are no player's, in lower case and without punctuation.
const PILE_NAMES: [(Role, &[&str]); 3] = [
    (
        Role::Bottom,
        &[
            "bottom",
            "kitty",
            "dipai",
            "threelandlordcards",
            "landlordcards",
            "底牌",
        ],
    ),
    (Role::Open, &["board", "community", "公共牌"]),
    (Role::Hidden, &["burn", "burnt", "burned", "烧牌", "燒牌"]),
];
/// Dou Dizhu's players by their roles, in the order of play.
const ROLE_NAMES: [&[&str]; 3] = [
    &["landlord", "地主"],
    &["landlorddown", "地主下家", "下家"],
    &["landlordup", "地主上家", "上家"],
];
const COLUMN_WORDS: [&str; 4] = ["Column", "列", "欄", "疊"];

/// So that `Player 1`, `PLAYER_1` and `player1` are one name.
pub fn plain_name(name: &str) -> String {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn is_column(title: &str) -> bool {
    number_in(title).is_some() && COLUMN_WORDS.iter().any(|word| title.contains(word))
}

/// Whether a label names a player by role, which is settled only after the deal.
pub fn is_role(label: &str) -> bool {
    last_word_or_all(label).any(|name| ROLE_NAMES.concat().contains(&name.as_str()))
}

pub fn compass_point(label: &str) -> Option<Seat> {
    label.rsplit([' ', '_', '.']).find_map(Seat::from_text)
}

fn last_word_or_all(label: &str) -> impl Iterator<Item = String> {
    [label, label.rsplit(' ').next().unwrap_or(label)]
        .into_iter()
        .map(plain_name)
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
        let is_own = |hand: &Hand| plain_name(hand.name()) == name;
        let own = hands.iter().position(is_own).filter(|_| first_player == 1);
        let is_pile = |names: &[&str]| names.iter().any(|pile| name.starts_with(pile));
        let pile = PILE_NAMES.iter().find(|(_, names)| is_pile(names));
        let pile = pile.and_then(|(role, _)| hands.iter().position(|hand| hand.role == *role));
        let is_role = |names: &&[&str]| names.contains(&name.as_str());
        let turn = ROLE_NAMES.iter().position(is_role);
        own.or(pile).or_else(|| game.players().nth(turn?))
    };
    let by_compass = || game.hand_at(compass_point(label)?);
    let by_number = || {
        let place = number_in(label)?.checked_sub(first_player)?;
        game.players().nth(place)
    };
    let named = last_word_or_all(label).find_map(by_name);
    named.or_else(by_compass).or_else(by_number)
}

/// How the groups of a record were given to hands.
pub struct GroupOrder {
    /// The groups, in the order of the game's hands. Any that are too many come last.
    pub order: Vec<usize>,
    /// Whether some player's label named no seat, so that its place in the record had to.
    pub is_by_place: bool,
}

/// Labels decide where they can. Other groups keep their order, as far as their sizes allow.
pub fn seat(groups: &[CardGroup], game: &Game, sizes: &[usize]) -> GroupOrder {
    let labels = || groups.iter().map(|group| group.label.as_str());
    let is_from_zero = labels().any(|label| number_in(label) == Some(0));
    let mut named: Vec<Option<usize>> = labels()
        .map(|label| Some(label).filter(|label| !label.is_empty()))
        .map(|label| hand_named(label?, usize::from(!is_from_zero), game))
        .collect();

    // One label before a whole list, such as "table 2", names no hand.
    let is_unique = |hand: &usize| named.iter().filter(|&&other| other == Some(*hand)).count() == 1;
    let is_player = |hand: &usize| game.hands()[*hand].is_player();
    let unique = named.iter().flatten().copied().filter(is_unique);
    let are_players_named = unique.filter(is_player).count() > 1;
    let is_trusted = |hand: &usize| is_unique(hand) && (are_players_named || !is_player(hand));
    named = named.iter().map(|hand| hand.filter(is_trusted)).collect();

    let mut unnamed = named.iter().positions(Option::is_none).collect_vec();
    let labels = unnamed.iter().map(|&group| &groups[group].label);
    let is_by_place = !are_players_named && !labels.filter(|label| !label.is_empty()).all_equal();
    let size_of = |group: usize| groups[group].tokens.len();
    let open_hands = (0..sizes.len()).filter(|&hand| !named.contains(&Some(hand)));
    let wanted = open_hands.map(|hand| sizes[hand]).sorted();
    let do_sizes_decide = wanted.eq(unnamed.iter().map(|&group| size_of(group)).sorted());

    let mut order = Vec::with_capacity(groups.len());
    for (hand, &size) in sizes.iter().enumerate() {
        let fits = |&group: &usize| !do_sizes_decide || size_of(group) == size;
        if let Some(group) = named.iter().position(|&own| own == Some(hand)) {
            order.push(group);
        } else if let Some(place) = unnamed.iter().position(fits) {
            order.push(unnamed.remove(place));
        }
    }
    order.extend(unnamed);
    GroupOrder { order, is_by_place }
}
