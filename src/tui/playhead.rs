//! Playing any sequence of undoable steps, phase by phase, on elapsed time.

use std::time::Duration;

use super::action::Control;
use super::action::Direction::{self, Back, Forward};
use super::speed::{Speed, WATCHED_SECONDS_A_CARD};

const HALFWAY: f32 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Flying,
    Still,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Pick,
    Swap,
    Shrink,
    HandOver,
    /// A pick or a request comes to nothing.
    Miss,
    HandBack,
    Grow,
}

impl Phase {
    /// The four phases of a draw.
    pub const DRAW: &[Self] = &[Self::Pick, Self::Swap, Self::Shrink, Self::HandOver];

    /// Its share of one card's time.
    fn weight(self) -> f32 {
        match self {
            Self::Pick | Self::Miss => 0.24,
            Self::Swap => 0.38,
            Self::HandOver | Self::HandBack => 0.26,
            Self::Shrink | Self::Grow => 0.12,
        }
    }
}

pub trait Timeline {
    /// Makes the next step, unless there is none.
    fn advance(&mut self) -> bool;
    fn retreat(&mut self) -> bool;
    /// Whether there is no next step.
    fn is_at_end(&self) -> bool;
    /// The phases of the latest step; none at the start.
    fn phases(&self) -> &'static [Phase];
    /// How many cards' time the whole should take.
    fn length(&self) -> usize;
}

/// How far the latest step has been shown. The model itself is always at that step's end.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    pub phases: &'static [Phase],
    at: f32,
}

impl Moment {
    pub fn phase(self) -> Phase {
        self.phases[(self.at.ceil() as usize).clamp(1, self.phases.len()) - 1]
    }

    /// From 0 to 1. A phase that the step lacks counts as over.
    pub fn progress(self, phase: Phase) -> f32 {
        let index = self.phases.iter().position(|&own| own == phase);
        index.map_or(1.0, |index| (self.at - index as f32).clamp(0.0, 1.0))
    }

    /// The phase's progress, while it is under way.
    pub fn during(self, phase: Phase) -> Option<f32> {
        Some(self.progress(phase)).filter(|&progress| 0.0 < progress && progress < 1.0)
    }

    /// Whether the edge of the live range has yet to pass the card.
    pub fn is_before_edge(self) -> bool {
        self.progress(Phase::Shrink).min(self.progress(Phase::Grow)) < HALFWAY
    }

    pub fn is_over(self) -> bool {
        self.at >= self.phases.len() as f32
    }

    /// Whether the two cards of the swap are nearer their new places than their old.
    pub fn is_swapped(self) -> bool {
        self.progress(Phase::Swap) >= HALFWAY
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum State {
    Paused,
    Playing,
    /// A goal, and what asked for it, which decides the pace.
    Towards(f32, Control),
}

pub struct Playhead<T: ?Sized> {
    pub motion: Motion,
    /// How many of the latest step's phases have been shown.
    at: f32,
    state: State,
    pub timeline: T,
}

/// Whatever a screen plays, as the app drives it.
pub type Playback = Playhead<dyn Timeline>;

impl<T: Timeline + ?Sized> Playhead<T> {
    pub fn new(timeline: T, motion: Motion) -> Self
    where
        T: Sized,
    {
        Self {
            at: timeline.phases().len() as f32,
            timeline,
            motion,
            state: State::Paused,
        }
    }

    /// `None` at the start.
    pub fn moment(&self) -> Option<Moment> {
        let at = match self.motion {
            Motion::Still => self.at.ceil().max(1.0),
            Motion::Flying => self.at,
        };
        let phases = self.timeline.phases();
        (!phases.is_empty()).then_some(Moment { phases, at })
    }

    /// Whether it runs through whole steps, too fast for a sentence a phase.
    pub fn is_running_through(&self) -> bool {
        match self.state {
            State::Paused => false,
            State::Playing => true,
            State::Towards(_, control) => !matches!(control, Control::Phase(_)),
        }
    }

    /// Settles, and shows the latest step to its end.
    pub fn land(&mut self) {
        self.settle();
        self.at = self.end();
    }

    /// Makes steps that are not shown one by one.
    pub fn skip(&mut self, steps: impl FnOnce(&mut T)) {
        steps(&mut self.timeline);
        self.at = self.end();
    }

    fn end(&self) -> f32 {
        self.timeline.phases().len() as f32
    }

    /// Where the motion under way can stop with no card in the air.
    fn resting_place(&self) -> f32 {
        match self.state {
            State::Towards(goal, _) => goal,
            State::Playing | State::Paused => self.at.ceil(),
        }
    }

    fn head_for(&mut self, at: f32, control: Control) {
        self.state = State::Towards(at, control);
        if self.motion == Motion::Still || at == self.at {
            self.settle();
        }
    }

    /// Whether there is anything left to show.
    fn begin_step_if_due(&mut self) -> bool {
        if self.at >= self.end() && self.timeline.advance() {
            self.at = 0.0;
        }
        self.at < self.end()
    }

    /// Spends up to this many cards' time on the way to `goal`, and returns what is left of it.
    fn run_to(&mut self, goal: f32, mut cards: f32) -> f32 {
        while self.at != goal {
            let stop = if goal > self.at {
                self.at.floor() + 1.0
            } else {
                self.at.ceil() - 1.0
            };
            let weight = self.timeline.phases()[self.at.min(stop) as usize].weight();
            let needed = (stop - self.at).abs() * weight;
            if needed > cards {
                let moved = (cards / weight).copysign(stop - self.at);
                self.at = (self.at + moved).clamp(self.at.min(stop), self.at.max(stop));
                return 0.0;
            }
            self.at = stop;
            cards -= needed;
        }
        cards
    }

    pub fn is_playing(&self) -> bool {
        self.state == State::Playing
    }

    pub fn is_moving(&self) -> bool {
        self.state != State::Paused
    }

    /// Whether anything is left to show in this direction.
    pub fn can_go(&self, direction: Direction) -> bool {
        match direction {
            Back => !self.timeline.phases().is_empty(),
            Forward => !self.timeline.is_at_end() || self.at < self.end(),
        }
    }

    /// Skips what is left of the motion under way, and pauses on a phase: a key never waits.
    pub fn settle(&mut self) {
        self.at = self.resting_place();
        self.state = State::Paused;
        if self.at == 0.0 {
            self.timeline.retreat();
            self.at = self.end();
        }
    }

    pub fn control(&mut self, control: Control) {
        if control == Control::PlayOrPause && self.is_playing() {
            self.head_for(self.resting_place(), control);
            return;
        }
        self.settle();
        let goal = match control {
            Control::Jump(Back) => return self.skip(|timeline| while timeline.retreat() {}),
            Control::Jump(Forward) => return self.skip(|timeline| while timeline.advance() {}),
            Control::Step(Back) => 0.0,
            Control::Phase(Back) => (self.at.ceil() - 1.0).max(0.0),
            _ if !self.begin_step_if_due() => return,
            Control::PlayOrPause => {
                self.state = State::Playing;
                return;
            }
            Control::Step(Forward) => self.end(),
            Control::Phase(Forward) => self.at.floor() + 1.0,
        };
        self.head_for(goal, control);
    }

    pub fn tick(&mut self, elapsed: Duration, speed: Speed) {
        let seconds_a_card = speed.seconds_a_card(self.timeline.length());
        match self.state {
            State::Paused => {}
            State::Towards(goal, control) => {
                let seconds_a_step = speed.seconds_a_step(self.timeline.length());
                let seconds_a_card = match control {
                    Control::Step(_) => seconds_a_step,
                    Control::Phase(_) => seconds_a_step.max(WATCHED_SECONDS_A_CARD),
                    Control::PlayOrPause | Control::Jump(_) => seconds_a_card,
                };
                self.run_to(goal, elapsed.as_secs_f32() / seconds_a_card);
                if self.at == goal {
                    self.settle();
                }
            }
            State::Playing => {
                let mut cards = elapsed.as_secs_f32() / seconds_a_card;
                while cards > 0.0 {
                    if !self.begin_step_if_due() {
                        self.settle();
                        return;
                    }
                    cards = self.run_to(self.end(), cards);
                }
            }
        }
    }
}
