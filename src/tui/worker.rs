//! A thread for the Fairness screen's audits, so that keys never wait for one.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::message::Message;
use super::screens::fairness::{Job, Sampler};

/// It sleeps between jobs, and ends once this is dropped.
pub struct Worker {
    jobs: Sender<Job>,
    /// Until the findings of its last job have come.
    pub is_busy: bool,
}

impl Worker {
    pub fn start(messages: Sender<Message>) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let mut sampler = Sampler::default();
        let work = move || {
            queue
                .iter()
                .try_for_each(|job| messages.send(Message::Findings(Box::new(sampler.run(&job)))))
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
