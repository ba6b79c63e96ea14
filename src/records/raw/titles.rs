//! What people call hands, and lists of cards.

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

/// Whose cards a label says they are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Player,
    Pile,
}

/// Knows the names of hands, whatever their numbers.
#[derive(Clone)]
pub struct HandTitles(HashMap<String, Owner>);

impl HandTitles {
    /// The usual ones, those of the built-in games, and those of the user's game.
    pub fn new(own: Option<&Game>) -> Self {
        let mut titles = HashMap::default();
        let mut add = |names: &str, owner| {
            titles.extend(
                names
                    .split_whitespace()
                    .map(|name| (name.to_owned(), owner)),
            );
        };
        add(PLAYER_WORDS, Owner::Player);
        add(&ROLE_NAMES.join(" "), Owner::Player);
        add(&PILE_NAMES.map(|(_, names)| names).join(" "), Owner::Pile);
        let games = Game::all_built_in_of_any_deck().iter().chain(own);
        for hand in games.flat_map(Game::hands) {
            match hand.role {
                Role::Player => add(&letters_of(hand.name()), Owner::Player),
                _ => add(&letters_of(hand.name()), Owner::Pile),
            }
        }
        Self(titles)
    }

    pub fn owner(&self, label: &str) -> Option<Owner> {
        let mut words = label.rsplit(' ');
        let last_word = words.find(|word| word.contains(char::is_alphabetic))?;
        let end = label.rsplit([' ', '_', '.']).next()?;
        if Seat::from_text(end).is_some() {
            return Some(Owner::Player);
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

/// Whether it is one of these words, which spaces part, in any letter case.
pub fn is_among(word: &str, known: &str) -> bool {
    let mut known = known.split_ascii_whitespace();
    known.any(|one| one.eq_ignore_ascii_case(word))
}
