//! A thread for the table's jobs, so that keys never wait for one.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::wakeup::Wakeup;
use crate::tui::job::Job;
use crate::tui::screens::fairness::Sampler;

/// Returns where to send it jobs. It sleeps between them, and ends once that is dropped.
pub fn start(wakeups: Sender<Wakeup>) -> io::Result<Sender<Job>> {
    let (jobs, queue) = mpsc::channel::<Job>();
    let mut sampler = Sampler::default();
    let work = move |job: Job| wakeups.send(Wakeup::JobResult(Box::new(job.run(&mut sampler))));
    thread::Builder::new().spawn(move || queue.iter().try_for_each(work))?;
    Ok(jobs)
}
