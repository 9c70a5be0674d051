//! Jobs, in workers. Each worker runs its own copy of this program.

use std::{
    any::type_name,
    sync::mpsc::{Receiver, channel},
};

use bevy::tasks::{AsyncComputeTaskPool, Task};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::page;
use crate::platform::tasks::Job;

const SAME_PROGRAM: &str = "the page and its workers are the same program";

/// A job that the page has been given. It is taken out of the queue when this is dropped.
struct Queued(Promise);

impl Drop for Queued {
    fn drop(&mut self) {
        page::drop_job(&self.0);
    }
}

async fn run_in_worker<J: Job>(job: J) -> J::Output {
    let input = postcard::to_allocvec(&job).expect("a job can be serialised");
    let queued = Queued(page::start_job(type_name::<J>(), &input));
    let output = JsFuture::from(queued.0.clone()).await.expect("the page reports a failure itself");
    postcard::from_bytes(&Uint8Array::from(output).to_vec()).expect(SAME_PROGRAM)
}

/// Dropping the task abandons the job.
pub(crate) fn start<J: Job>(job: J) -> Task<J::Output> {
    AsyncComputeTaskPool::get().spawn_local(run_in_worker(job))
}

/// Runs jobs one after another, until the receiver is dropped. `jobs` is told that it has one core.
pub(crate) fn start_series<J: Job>(
    jobs: impl FnOnce(usize) -> Vec<J>,
) -> Option<Receiver<J::Output>> {
    let ((sender, outputs), jobs) = (channel(), jobs(1));
    wasm_bindgen_futures::spawn_local(async move {
        for job in jobs {
            if sender.send(run_in_worker(job).await).is_err() {
                break;
            }
        }
    });
    Some(outputs)
}

/// A kind of job, by name, and how a worker runs one.
pub(crate) type JobKind = (&'static str, fn(&[u8]) -> Vec<u8>);

pub(crate) fn kind<J: Job>() -> JobKind {
    (type_name::<J>(), |input| {
        let job: J = postcard::from_bytes(input).expect(SAME_PROGRAM);
        postcard::to_allocvec(&job.run()).expect("an output can be serialised")
    })
}

/// Makes this worker run the jobs that the page sends it.
pub(crate) fn serve(kinds: Vec<JobKind>) {
    let run = move |name: String, input: Vec<u8>| {
        let kind = kinds.iter().find(|kind| kind.0 == name);
        kind.unwrap_or_else(|| panic!("{name} is not listed as a job")).1(&input)
    };
    page::serve_jobs(Closure::<dyn Fn(String, Vec<u8>) -> Vec<u8>>::new(run).into_js_value());
}
