//! A thread for the table's jobs, so that keys never wait for one.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::wakeup::Wakeup;
use crate::tui::job::Job;
use crate::tui::screens::fairness::Sampler;

/// It sleeps between jobs, and ends once this is dropped.
pub struct Worker {
    jobs: Sender<Job>,
    /// Until its last job is done.
    pub is_busy: bool,
}

impl Worker {
    pub fn start(wakeups: Sender<Wakeup>) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let mut sampler = Sampler::default();
        let work = move || {
            queue.iter().try_for_each(|job| {
                wakeups.send(Wakeup::JobResult(Box::new(job.run(&mut sampler))))
            })
        };
        thread::Builder::new().spawn(work)?;
        Ok(Self {
            jobs,
            is_busy: false,
        })
    }

    /// Jobs never queue up: a busy worker is offered the newest one once it is free.
    pub fn offer(&mut self, job: Option<Job>) {
        if let Some(job) = job.filter(|_| !self.is_busy) {
            self.is_busy = self.jobs.send(job).is_ok();
        }
    }
}
