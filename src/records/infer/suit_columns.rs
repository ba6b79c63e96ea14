//! Tables that give each suit of a hand a column of its own.

use itertools::Itertools;

use crate::cards::Suit;
use crate::records::raw::words;

/// For each column, the hand and the suit that its title names, as `North Spades` does.
pub struct SuitColumns(Vec<Option<(String, Suit)>>);

impl SuitColumns {
    /// `None` unless the titles name all the suits of each hand.
    pub fn of(titles: &[String]) -> Option<Self> {
        let columns = titles
            .iter()
            .map(|title| hand_and_suit(title))
            .collect_vec();
        let suits_of_hands = columns
            .iter()
            .flatten()
            .unique()
            .counts_by(|(hand, _)| hand);
        let are_whole = suits_of_hands.values().all_equal_value() == Ok(&Suit::ALL.len());
        are_whole.then_some(Self(columns))
    }

    /// A title for each hand, in place of those of its suits.
    pub fn titles(&self, titles: &[String]) -> Vec<String> {
        self.merged(titles, str::to_owned)
    }

    /// A cell for each hand, such as `♠Q72 ♥AKQ ♦984 ♣Q963`, in place of those of its suits.
    pub fn cells(&self, cells: &[String]) -> Vec<String> {
        self.merged(cells, |hand| {
            let mut holdings = Vec::new();
            for (column, cell) in self.0.iter().zip(cells) {
                if let Some((_, suit)) = column.as_ref().filter(|(own, _)| own == hand) {
                    holdings.push(format!("{}{cell}", suit.symbol()));
                }
            }
            holdings.join(" ")
        })
    }

    fn merged(&self, row: &[String], cell_of: impl Fn(&str) -> String) -> Vec<String> {
        let mut merged = Vec::new();
        let mut hands = Vec::new();
        for (place, cell) in row.iter().enumerate() {
            match self.0.get(place) {
                Some(Some((hand, _))) if hands.contains(&hand) => {}
                Some(Some((hand, _))) => {
                    hands.push(hand);
                    merged.push(cell_of(hand));
                }
                _ => merged.push(cell.clone()),
            }
        }
        merged
    }
}

/// The suit stands last. A lone letter before it must be parted from it, since `NS` is a side.
fn hand_and_suit(title: &str) -> Option<(String, Suit)> {
    const GAPS: [char; 4] = [' ', '_', '.', '-'];
    title.char_indices().find_map(|(place, _)| {
        let (hand, name) = title.split_at(place);
        let is_letter = name.len() == 1;
        let stands_alone = hand.is_empty() || hand.ends_with(GAPS);
        let suit = words::suit(name).filter(|_| stands_alone || !is_letter)?;
        Some((hand.trim_end_matches(GAPS).to_owned(), suit))
    })
}
