//! Giving the lecture: setting the table up for a slide.

use super::{App, watch_of};
use crate::dealing::DealNumber;
use crate::tui::action::{Action, Control, Direction};
use crate::tui::lecture::Slide;
use crate::tui::screens::table::{CodePane, Odds};
use crate::tui::speed::Speed;

impl App {
    /// The slide that this action turns to, if it turns to one.
    pub(super) fn slide_after(&self, action: Action) -> Option<Slide> {
        match action {
            Action::Slide(direction) => self.slide?.nearest(direction, |_| true),
            // Going back, that may be this chapter's own first slide.
            Action::Chapter(direction) => self.slide?.nearest(direction, Slide::opens_chapter),
            _ => None,
        }
    }

    /// Starts its scene afresh, so that the caption is true whatever keys came before.
    pub(super) fn show_slide(&mut self, slide: Slide) {
        let scene = slide.scene();
        self.slide = Some(slide);
        self.filter = None;
        self.tab = scene.screen;
        self.table.code_pane = if scene.shows_code {
            CodePane::Shown
        } else {
            CodePane::Hidden
        };
        self.fairness.forget_choices();
        self.redeal(&scene.setup(), DealNumber::FIRST);
        let watch = scene
            .watch
            .as_ref()
            .and_then(|text| watch_of(text, self.setup()).ok());
        self.table.odds = Odds::new(self.setup(), watch.map(|watch| watch.question));
        self.speed = Speed::STEADY;
        for _ in 0..scene.faster {
            self.speed = self.speed_after(Direction::Forward);
        }

        for control in slide.controls_before() {
            self.playback_mut().control(match control {
                Control::PlayOrPause => Control::Jump(Direction::Forward),
                control => control,
            });
        }
        if let Some(control) = slide.content().does {
            self.playback_mut().control(control);
        }
    }
}
