//! The game that a list makes, and its file.

use itertools::Itertools;

use super::DeckList;
use crate::cards::{CardOrder, Faces};
use crate::game::Game;
use crate::game::changes::LONE_HAND;
use crate::game::file::LATEST_FORMAT;
use crate::game::file_hands::MAX_NAME_CHARS;
use crate::text::printable;

/// The opening hand of the games that deck lists are written for.
const USUAL_HAND: usize = 7;

impl DeckList {
    /// With the usual opening hand. `name` is for a list that gives none.
    pub fn game(&self, name: &str) -> Game {
        let name = printable(self.name.as_deref().unwrap_or(name));
        let faces = self.faces.values().cloned().collect();
        let deck = self.deck.iter().copied().sorted().collect_vec();
        let hands = [(LONE_HAND, USUAL_HAND.min(deck.len()))];
        Game::of_deck(Faces::of_named(faces), deck, &hands).changed(|rules| {
            rules.name = name.chars().take(MAX_NAME_CHARS).collect();
            rules.sort = Some(CardOrder::as_listed());
        })
    }
}

impl Game {
    /// The file of a game that was made from a deck list.
    pub(crate) fn file_of_list(&self) -> String {
        let quoted = |text: &str| toml::Value::from(text).to_string();
        let mut file = format!("format = {LATEST_FORMAT}\nname = {}\n", quoted(self.name()));
        let cards = self.route().len();
        file += &format!("hands = [{{ name = \"{LONE_HAND}\", cards = {cards} }}]\n");
        file += "\n[deck]\ncards = [\n";
        let faces = self.faces().named().map_or(&[][..], |named| named.faces());
        for (face, (copies, _)) in faces.iter().zip(self.deck().iter().dedup_with_count()) {
            file += &format!("    {{ name = {}, copies = {copies}", quoted(&face.name));
            if !face.tags.is_empty() {
                let tags = face.tags.iter().map(|tag| quoted(tag)).join(", ");
                file += &format!(", tags = [{tags}]");
            }
            file += " },\n";
        }
        file + "]\n"
    }
}
