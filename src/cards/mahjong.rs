//! Mahjong's tiles, and what they are called.

use itertools::iproduct;
use strum::VariantArray;

const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MahjongTile {
    /// From 1 to 9.
    Suited(u8, TileSuit),
    Honour(Honour),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum TileSuit {
    Characters,
    Dots,
    Bamboo,
}

/// In the order of their codes, `1z` to `7z`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Honour {
    East,
    South,
    West,
    North,
    White,
    Green,
    Red,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChineseScript {
    Simplified,
    Traditional,
}

impl TileSuit {
    /// As in a tile's code.
    pub fn letter(self) -> char {
        ['m', 'p', 's'][self as usize]
    }

    pub fn sign(self, script: ChineseScript) -> char {
        self.signs()[script as usize]
    }

    /// Simplified, traditional, and then what other regions write.
    fn signs(self) -> &'static [char] {
        match self {
            Self::Characters => &['万', '萬'],
            Self::Dots => &['筒', '筒', '饼', '餅'],
            Self::Bamboo => &['条', '條', '索'],
        }
    }
}

impl Honour {
    pub fn sign(self, script: ChineseScript) -> char {
        let signs = match script {
            ChineseScript::Simplified => ['东', '南', '西', '北', '白', '发', '中'],
            ChineseScript::Traditional => ['東', '南', '西', '北', '白', '發', '中'],
        };
        signs[self as usize]
    }

    /// The first is its name in English.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::East => &["east wind", "east", "E", "东风", "東風"],
            Self::South => &["south wind", "south", "S", "南风", "南風"],
            Self::West => &["west wind", "west", "W", "西风", "西風"],
            Self::North => &["north wind", "north", "N", "北风", "北風"],
            Self::White => &["white dragon", "P", "白板"],
            Self::Green => &["green dragon", "F", "发财", "發財", "発"],
            Self::Red => &["red dragon", "C", "红中", "紅中"],
        }
    }
}

impl MahjongTile {
    /// `1m` to `9m`, `1p` to `9p`, `1s` to `9s`, or `1z` to `7z`.
    pub fn from_code(code: &str) -> Option<Self> {
        let suited = iproduct!(1..=9, TileSuit::VARIANTS);
        let suited = suited.map(|(number, &suit)| Self::Suited(number, suit));
        let honours = Honour::VARIANTS.iter().copied().map(Self::Honour);
        let mut tiles = suited.chain(honours);
        tiles.find(|tile| tile.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> String {
        match self {
            Self::Suited(number, suit) => format!("{number}{}", suit.letter()),
            Self::Honour(honour) => format!("{}z", honour as usize + 1),
        }
    }

    pub fn numeral(number: u8) -> char {
        NUMERALS[usize::from(number) - 1]
    }

    /// `三萬`, or `東`.
    pub fn in_chinese(self, script: ChineseScript) -> String {
        match self {
            Self::Suited(number, suit) => {
                String::from_iter([Self::numeral(number), suit.sign(script)])
            }
            Self::Honour(honour) => honour.sign(script).to_string(),
        }
    }

    /// `3 characters`, or `east wind`.
    pub fn in_english(self) -> String {
        let name = match self {
            Self::Suited(1, TileSuit::Characters) => "1 character",
            Self::Suited(1, TileSuit::Dots) => "1 dot",
            Self::Suited(number, TileSuit::Characters) => &format!("{number} characters"),
            Self::Suited(number, TileSuit::Dots) => &format!("{number} dots"),
            Self::Suited(number, TileSuit::Bamboo) => &format!("{number} bamboo"),
            Self::Honour(honour) => honour.names()[0],
        };
        name.to_owned()
    }

    /// All that it is called, beside its code.
    pub(super) fn other_names(self) -> Vec<String> {
        let scripts = [ChineseScript::Simplified, ChineseScript::Traditional];
        let mut names = vec![self.in_english()];
        names.extend(scripts.map(|script| self.in_chinese(script)));
        let nicknames: &[&str] = match self {
            // In Japanese sets, one five of each suit is red.
            Self::Suited(5, TileSuit::Characters) => &["0m", "5mr", "r5m", "伍万", "伍萬"],
            Self::Suited(5, TileSuit::Dots) => &["0p", "5pr", "r5p"],
            Self::Suited(5, TileSuit::Bamboo) => &["0s", "5sr", "r5s"],
            Self::Suited(1, TileSuit::Bamboo) => &["幺鸡", "幺雞"],
            Self::Suited(..) => &[],
            Self::Honour(honour) => honour.names(),
        };
        names.extend(nicknames.iter().map(|&name| name.to_owned()));
        if let Self::Suited(number, suit) = self {
            for sign in suit.signs() {
                names.push(format!("{number}{sign}"));
                names.push(format!("{}{sign}", Self::numeral(number)));
            }
        }
        names
    }
}
