//! What people call hands, and lists of cards.

pub use crate::text::is_among;
use std::iter;

use foldhash::HashMap;

use crate::game::{Game, Role, Seat};

/// The hands that are no player's. Like all names here, they are in the form of [`plain_name`].
pub const PILE_NAMES: [(Role, &str); 3] = [
    (Role::Bottom, BOTTOM_NAMES),
    (Role::Open, "board community 公共牌"),
    (Role::Hidden, "burn burnt burned 烧牌 燒牌"),
];
const BOTTOM_NAMES: &str = "bottom kitty dipai threelandlordcards landlordcards 底牌";

/// Dou Dizhu's players by their roles, in the order of play.
pub const ROLE_NAMES: [&str; 3] = [
    "landlord 地主",
    "landlorddown 地主下家 下家",
    "landlordup 地主上家 上家",
];

/// With a number, each names a player.
const PLAYER_WORDS: &str = "player p seat 玩家 第个玩家的牌 第個玩家的牌 玩家的牌";

/// These say that cards follow, but not whose.
const WORDS_FOR_CARDS: &str = "cards card hand hands holding tiles deck wall shoe library order \
    shuffle shuffled deal dealt gets has holds 牌 的牌 手牌 洗牌 发牌 發牌 牌山";

/// Knows the names of hands, whatever their numbers.
#[derive(Default)]
pub struct HandTitles(HashMap<String, Role>);

impl HandTitles {
    /// The usual ones, those of the built-in games, and those of the user's game.
    pub fn new(own: Option<&Game>) -> Self {
        let games = Game::all_built_in_of_any_deck().iter().chain(own);
        let hands = games
            .flat_map(Game::hands)
            .map(|hand| (hand.role, hand.name()));
        let players = ROLE_NAMES.into_iter().chain([PLAYER_WORDS]);
        let usual = players.map(|names| (Role::Player, names)).chain(PILE_NAMES);
        let usual = usual.flat_map(|(role, names)| iter::repeat(role).zip(names.split(' ')));
        let all = usual.chain(hands);
        let titles = all.map(|(role, name)| (letters_of(name), role));
        Self(titles.filter(|(name, _)| !name.is_empty()).collect())
    }

    /// The role of the hand that a label names.
    pub fn owner(&self, label: &str) -> Option<Role> {
        let mut words = label.rsplit(' ');
        let last_word = words.find(|word| word.contains(char::is_alphabetic))?;
        let end = label.rsplit([' ', '_', '.']).next()?;
        if Seat::from_text(end).is_some() {
            return Some(Role::Player);
        }
        let known = |name| self.0.get(&letters_of(name)).copied();
        known(label).or_else(|| known(last_word))
    }
}

/// So that `Player 1`, `PLAYER_1` and `player1` are one name.
pub fn plain_name(name: &str) -> String {
    let kept = name.chars().filter(|c| c.is_alphanumeric());
    kept.flat_map(char::to_lowercase).collect()
}

fn letters_of(name: &str) -> String {
    let mut letters = plain_name(name);
    letters.retain(char::is_alphabetic);
    letters
}

/// So that `p1` and `p2` are of one kind.
pub fn without_digits(name: &str) -> String {
    name.replace(|c: char| c.is_ascii_digit(), "")
}

pub fn is_word_for_cards(word: &str) -> bool {
    is_among(word, WORDS_FOR_CARDS)
}
