//! The Memory screen: page frames dealt like cards, beside a contiguous allocator.

mod log;
mod maps;
mod page_tables;
mod requests;
mod sentence;
mod view;

use std::num::NonZeroUsize;

use itertools::Itertools;
use log::RequestLog;
pub use view::render;

use crate::dealing::{DealNumber, Picks, Setup};
use crate::i18n::Language;
use crate::memory::{Allotment, FrameMove, Machine, PAGE_BYTES, PageTables, Request, workload};
use crate::text::{Message, Text, message, printable};
use crate::tui::Motion;
use crate::tui::action::Control;
use crate::tui::dialogs::{Form, TextField};
use crate::tui::playhead::{Moment, Playhead, Timeline};

const FRAMES: usize = 16;
const EXAMPLE: &str = "alloc:A:4 alloc:B:4 alloc:C:4 alloc:D:4 free:A free:C alloc:E:6";
const WORKLOAD_REQUESTS: usize = 100;
const MAX_NAME_CHARS: usize = 8;
const USUAL_PAGES: usize = 4;
const MOST_PAGES: u64 = 9999;
/// The addresses offered: one on page 0, and one on page 1.
const EXAMPLE_ADDRESSES: [u64; 2] = [1000, 5000];

pub struct MemoryScreen {
    pub playhead: Playhead<RequestLog>,
    /// The frame of the address last looked up, until the next action.
    pub looked_up: Option<usize>,
    /// These run on, so that each workload is a new one.
    workload_picks: Picks,
}

impl MemoryScreen {
    pub fn new(setup: &Setup, number: DealNumber, motion: Motion) -> Self {
        let picks = setup.free_picks(number);
        let requests = EXAMPLE.split(' ').filter_map(|text| text.parse().ok());
        let log = RequestLog::new(Machine::new(FRAMES, picks), requests);
        // Another series than the allocator's, or the requests would echo its picks.
        let workload_picks = setup.free_picks(number.checked_add(1).unwrap_or(DealNumber::FIRST));
        Self {
            playhead: Playhead::new(log, motion),
            looked_up: None,
            workload_picks,
        }
    }

    /// The frame that is being shown moving, and how far. `None` before the requests and after.
    fn now(&self) -> Option<(FrameMove, Moment)> {
        let log = &self.playhead.timeline;
        let moment = self.playhead.moment()?;
        let is_over = log.is_at_end() && moment.is_over();
        Some((log.beat()?.moved?, moment)).filter(|_| !is_over)
    }

    /// The paged side, held back by a beat while the moment is too early for the change.
    fn paged_shown(&self, is_early: impl Fn(Moment) -> bool) -> &Allotment {
        let log = &self.playhead.timeline;
        match self.now() {
            Some((_, moment)) if is_early(moment) => &log.paged_before_beat().allotment,
            _ => &log.machine().paged.allotment,
        }
    }

    pub fn run_workload(&mut self) {
        let empty = self.playhead.timeline.empty.clone();
        let requests = workload(empty.clone(), WORKLOAD_REQUESTS, &mut self.workload_picks);
        self.playhead = Playhead::new(RequestLog::new(empty, requests), self.playhead.motion);
        self.playhead.control(Control::PlayOrPause);
    }

    /// Shows the request under way to its end, so that the user's next one has a settled start.
    pub fn finish_request(&mut self) {
        self.playhead.land();
        self.playhead.timeline.finish_request();
        self.playhead.land();
    }

    /// The processes that either side holds, the oldest first.
    pub fn names(&self) -> Vec<String> {
        let machine = self.playhead.timeline.machine();
        machine.names().unique().cloned().collect()
    }

    pub fn has_processes(&self) -> bool {
        !self.paged_processes().is_empty()
    }

    pub fn allocation_fields(&self) -> Vec<TextField> {
        let names = self.names();
        let mut letters = ('A'..='Z').map(String::from);
        let unused = letters.find(|name| !names.contains(name));
        vec![
            TextField::offering(Text::FieldPages, USUAL_PAGES),
            TextField::offering(Text::FieldProcess, unused.unwrap_or_default()),
        ]
    }

    /// `None` while no process has pages.
    pub fn address_fields(&self) -> Option<Vec<TextField>> {
        let (newest, frames) = self.paged_processes().last()?;
        let address = EXAMPLE_ADDRESSES[usize::from(frames.len() > 1)];
        Some(vec![
            TextField::offering(Text::FieldAddress, address),
            TextField::offering(Text::FieldProcess, newest),
        ])
    }

    pub fn allocate(&mut self, form: &Form) -> Result<(), Message> {
        let pages = form.fields[0].number(1..=MOST_PAGES)? as usize;
        let name = form.fields[1].value().trim();
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) || name.contains([':', '：']) {
            return Err(message!(NameUnfit, most = MAX_NAME_CHARS));
        }
        if self.names().iter().any(|used| used == name) {
            return Err(message!(NameInUse, name = printable(name)));
        }
        let pages = NonZeroUsize::new(pages).unwrap_or(NonZeroUsize::MIN);
        self.request(Request::Allocate {
            name: name.to_owned(),
            pages,
        });
        Ok(())
    }

    /// Takes the place of the requests still to come.
    pub fn request(&mut self, request: Request) {
        self.playhead.timeline.continue_with(request);
        self.playhead.control(Control::PlayOrPause);
    }

    /// The translation, in words.
    pub fn look_up(&mut self, form: &Form, language: Language) -> Result<Message, Message> {
        let name = form.fields[1].value().trim();
        let processes = self.paged_processes();
        let Some(frames) = processes.get(name) else {
            let names = language.list(processes.keys().map(|name| printable(name)));
            return Err(message!(NoSuchProcess, name = printable(name), names));
        };
        let last_address = frames.len() as u64 * PAGE_BYTES - 1;
        let address = form.fields[0].number(0..=last_address)?;
        let page = (address / PAGE_BYTES) as usize;
        let offset = address % PAGE_BYTES;
        let frame = frames[page];
        self.looked_up = Some(frame);
        Ok(message!(
            Translation,
            name = printable(name),
            address,
            page,
            offset,
            frame,
            size = PAGE_BYTES,
            physical = frame as u64 * PAGE_BYTES + offset
        ))
    }

    fn paged_processes(&self) -> &PageTables {
        &self.playhead.timeline.machine().paged.allotment.processes
    }
}
