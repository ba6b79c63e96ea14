//! A list of requests, run through the real allocators and kept frame by frame to step through.

use crate::memory::{BothAnswers, FrameMove, Machine, Paged, Request, Side};
use crate::tui::playhead::{Phase, Timeline};

pub struct LoggedRequest {
    pub request: Request,
    pub answers: BothAnswers,
}

/// One frame moving, or a request that moves none.
pub struct Beat {
    pub entry: usize,
    pub moved: Option<FrameMove>,
    /// After it. The contiguous side serves a request at once, on the request's first beat.
    pub machine: Machine,
}

pub struct RequestLog {
    pub empty: Machine,
    pub entries: Vec<LoggedRequest>,
    beats: Vec<Beat>,
    /// How many beats have begun.
    shown: usize,
}

impl RequestLog {
    pub fn new(empty: Machine, requests: impl IntoIterator<Item = Request>) -> Self {
        let mut log = Self {
            empty,
            entries: Vec::new(),
            beats: Vec::new(),
            shown: 0,
        };
        for request in requests {
            log.record(request);
        }
        log
    }

    /// The requests that have begun.
    pub fn begun(&self) -> &[LoggedRequest] {
        &self.entries[..self.beat().map_or(0, |beat| beat.entry + 1)]
    }

    pub fn beat(&self) -> Option<&Beat> {
        self.beats[..self.shown].last()
    }

    /// Whether the latest beat is its request's last.
    pub fn is_between_requests(&self) -> bool {
        let next = self.beats.get(self.shown);
        next.is_none_or(|next| next.entry == self.begun().len())
    }

    /// Both allocators, after the latest beat.
    pub fn machine(&self) -> &Machine {
        self.machine_after(self.shown)
    }

    pub fn paged_before_beat(&self) -> &Paged {
        &self.machine_after(self.shown.saturating_sub(1)).paged
    }

    pub fn failures(&self, side: Side) -> usize {
        let has_failed = |entry: &&LoggedRequest| entry.answers[side as usize].is_none();
        self.begun().iter().filter(has_failed).count()
    }

    pub fn finish_request(&mut self) {
        while !self.is_between_requests() {
            self.shown += 1;
        }
    }

    pub fn continue_with(&mut self, request: Request) {
        self.finish_request();
        self.entries.truncate(self.begun().len());
        self.beats.truncate(self.shown);
        self.record(request);
    }

    fn machine_after(&self, beats: usize) -> &Machine {
        let last = self.beats[..beats].last();
        last.map_or(&self.empty, |beat| &beat.machine)
    }

    fn record(&mut self, request: Request) {
        let mut machine = self.machine_after(self.beats.len()).clone();
        let mut moves = Vec::new();
        let keep = |paged: &Paged, moved| moves.push((paged.clone(), Some(moved)));
        let Ok(answers) = machine.apply(&request, keep) else {
            return;
        };
        if moves.is_empty() {
            moves.push((machine.paged.clone(), None));
        }
        for (paged, moved) in moves {
            machine.paged = paged;
            self.beats.push(Beat {
                entry: self.entries.len(),
                moved,
                machine: machine.clone(),
            });
        }
        self.entries.push(LoggedRequest { request, answers });
    }
}

impl Timeline for RequestLog {
    fn advance(&mut self) -> bool {
        let has_more = !self.is_at_end();
        self.shown += usize::from(has_more);
        has_more
    }

    fn retreat(&mut self) -> bool {
        let has_begun = self.shown > 0;
        self.shown -= usize::from(has_begun);
        has_begun
    }

    fn is_at_end(&self) -> bool {
        self.shown == self.beats.len()
    }

    fn phases(&self) -> &'static [Phase] {
        let Some(beat) = self.beat() else { return &[] };
        match self.entries[beat.entry].request {
            _ if beat.moved.is_none() => &[Phase::Miss],
            Request::Allocate { .. } => Phase::DRAW,
            Request::Free { .. } => &[Phase::HandBack, Phase::Swap, Phase::Grow],
        }
    }

    fn length(&self) -> usize {
        self.beats.len()
    }
}
