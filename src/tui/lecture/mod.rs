//! The lecture: the chapters of assets/lecture.toml, and a place in them.
//!
//! A [`Slide`] says how to set the table up and what to do on it. `App` does that, and `caption`
//! draws the slide's words above the screen. Showing a slide sets its scene up afresh and replays the
//! slides before it, so it looks the same however it was reached.

pub mod caption;
mod chapters;
mod large_text;

pub use chapters::{Chapter, chapters};
use chapters::{Scene, SlideContent};

use super::action::{Control, Direction};
use crate::text::Text;

/// A place in the lecture. An earlier one is less than a later one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slide {
    chapter: usize,
    scene: usize,
    /// Among the slides of its scene.
    index: usize,
}

impl Slide {
    /// The whole lecture, in order.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for (chapter, Chapter { scenes, .. }) in chapters().iter().enumerate() {
            for (scene, Scene { slides, .. }) in scenes.iter().enumerate() {
                all.extend((0..slides.len()).map(|index| Self {
                    chapter,
                    scene,
                    index,
                }));
            }
        }
        all
    }

    /// The first slide of the chapter with this name, or this number from 1.
    pub fn of_chapter(name: &str) -> Option<Self> {
        let is_named = |slide: &Self| {
            slide.chapter().name.eq_ignore_ascii_case(name)
                || name.parse() == Ok(slide.chapter_number())
        };
        Self::all().into_iter().find(is_named)
    }

    /// The nearest slide on that side that is wanted.
    pub fn nearest(self, direction: Direction, is_wanted: fn(&Self) -> bool) -> Option<Self> {
        let mut slides = Self::all().into_iter().filter(is_wanted);
        match direction {
            Direction::Back => slides.rfind(|&slide| slide < self),
            Direction::Forward => slides.find(|&slide| slide > self),
        }
    }

    pub fn opens_chapter(&self) -> bool {
        self.scene == 0 && self.index == 0
    }

    pub fn chapter(self) -> &'static Chapter {
        &chapters()[self.chapter]
    }

    /// From 1.
    pub fn chapter_number(self) -> usize {
        self.chapter + 1
    }

    /// Its number in its chapter, from 1, and how many slides that has.
    pub fn place_in_chapter(self) -> (usize, usize) {
        let mut slides = Self::all();
        slides.retain(|slide| slide.chapter == self.chapter);
        (slides.partition_point(|&slide| slide <= self), slides.len())
    }

    pub fn headline(self) -> Text {
        self.content().headline
    }

    pub fn caption(self) -> Text {
        self.content().caption
    }

    pub(super) fn scene(self) -> &'static Scene {
        &self.chapter().scenes[self.scene]
    }

    /// What has been done in its scene before it.
    pub(super) fn controls_before(self) -> impl Iterator<Item = Control> {
        let scene = self.scene();
        let skipped = std::iter::repeat_n(Control::Step(Direction::Forward), scene.skipped_steps);
        let earlier = scene.slides[..self.index].iter();
        skipped.chain(earlier.filter_map(|slide| slide.does))
    }

    pub(super) fn content(self) -> &'static SlideContent {
        &self.scene().slides[self.index]
    }
}
