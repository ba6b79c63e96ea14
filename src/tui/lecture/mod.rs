//! The lecture: the chapters of assets/lecture.toml, and a place in them.
//!
//! A [`Slide`] says how to set the table up and what to do on it. `App` does that, and `caption`
//! draws the slide's words above the screen.

pub mod caption;
mod chapters;
mod large_text;

pub use chapters::{Chapter, chapters};
use chapters::{Scene, SlideContent};

use super::action::{Control, Direction};
use super::context::Detail;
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

    pub fn beside(self, direction: Direction) -> Option<Self> {
        self.nearest_of(Self::all(), direction)
    }

    /// The nearest first slide of a chapter, which going back may be this chapter's own.
    pub fn chapter_beside(self, direction: Direction) -> Option<Self> {
        let mut firsts = Self::all();
        firsts.retain(|slide| slide.scene == 0 && slide.index == 0);
        self.nearest_of(firsts, direction)
    }

    fn nearest_of(self, slides: Vec<Self>, direction: Direction) -> Option<Self> {
        let slides = slides.into_iter();
        match direction {
            Direction::Back => slides.filter(|&slide| slide < self).max(),
            Direction::Forward => slides.filter(|&slide| slide > self).min(),
        }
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
        let scenes = &self.chapter().scenes;
        let slides_in =
            |scenes: &[Scene]| scenes.iter().map(|scene| scene.slides.len()).sum::<usize>();
        let place = slides_in(&scenes[..self.scene]) + self.index + 1;
        (place, slides_in(scenes))
    }

    pub fn headline(self) -> Text {
        self.content().headline
    }

    pub fn caption(self) -> Text {
        self.content().caption
    }

    pub(super) fn detail(self) -> Detail {
        self.content().shows
    }

    pub(super) fn scene(self) -> &'static Scene {
        &self.chapter().scenes[self.scene]
    }

    /// What it does on the screen.
    pub(super) fn control(self) -> Option<Control> {
        self.content().does
    }

    /// What has been done in its scene before it.
    pub(super) fn controls_before(self) -> impl Iterator<Item = Control> {
        let scene = self.scene();
        let skipped = std::iter::repeat_n(Control::Step(Direction::Forward), scene.skipped_steps);
        let earlier = scene.slides[..self.index].iter();
        skipped.chain(earlier.filter_map(|slide| slide.does))
    }

    fn content(self) -> &'static SlideContent {
        &self.scene().slides[self.index]
    }
}
