//! Jobs, on threads.

use std::sync::mpsc::{Receiver, channel};

use bevy::tasks::Task;

use crate::platform::tasks::{Job, spawn};

/// Dropping the task abandons the job.
pub(crate) fn start<J: Job>(job: J) -> Task<J::Output> {
    spawn(async move { job.run() })
}

/// Runs jobs one after another, on every core but one, until the receiver is dropped. `jobs` is told
/// how many cores that is.
pub(crate) fn start_series<J: Job>(
    jobs: impl FnOnce(usize) -> Vec<J>,
) -> Option<Receiver<J::Output>> {
    let cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let ((sender, outputs), jobs) = (channel(), jobs(cores));
    // The pool's threads last until the work is done. A panic in it ends only the work.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).panic_handler(drop).build();
    pool.ok()?.spawn(move || _ = jobs.into_iter().try_for_each(|job| sender.send(job.run())));
    Some(outputs)
}
