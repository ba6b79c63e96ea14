//! What a click does at each place of the last frame.

use ratatui::layout::{Position, Rect};

use super::action::Action;

#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Action)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, action: Action) {
        self.0.push((area, action));
    }

    /// The action of whatever was drawn last at this place.
    pub fn action_at(&self, place: Position) -> Option<Action> {
        let found = self.0.iter().rfind(|(area, _)| area.contains(place));
        found.map(|&(_, action)| action)
    }
}
