//! A thread for audits and searches, so that keys never wait for one.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::message::Message;
use super::screens::fairness::{self, Findings, Sampler};
use super::seeker::{Seeking, Sought};

pub enum Job {
    Audit(fairness::Job),
    Search(Seeking),
}

pub enum Done {
    Audit(Findings),
    Search { serial: u64, sought: Sought },
}

impl Job {
    pub fn run(self, sampler: &mut Sampler) -> Done {
        match self {
            Self::Audit(job) => Done::Audit(sampler.run(&job)),
            Self::Search(seeking) => Done::Search {
                serial: seeking.serial,
                sought: seeking.try_stretch(),
            },
        }
    }
}

/// It sleeps between jobs, and ends once this is dropped.
pub struct Worker {
    jobs: Sender<Job>,
    /// Until its last job is done.
    pub is_busy: bool,
}

impl Worker {
    pub fn start(messages: Sender<Message>) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let mut sampler = Sampler::default();
        let work = move || {
            queue
                .iter()
                .try_for_each(|job| messages.send(Message::Done(Box::new(job.run(&mut sampler)))))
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
