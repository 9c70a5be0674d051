//! Work that is done off the main thread.

#[cfg(feature = "gui")]
use bevy::tasks::{AsyncComputeTaskPool, Task};
use rayon::prelude::*;

/// Starts work whose result a later frame collects. Dropping the task abandons it.
#[cfg(feature = "gui")]
pub(crate) fn spawn<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> Task<T> {
    AsyncComputeTaskPool::get().spawn(work)
}

/// Starts long work on every core but one. `work` is told how many it has. Returns whether it began.
pub(crate) fn spawn_on_spare_cores(work: impl FnOnce(usize) + Send + 'static) -> bool {
    let cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    // The pool's threads last until the work is done. A panic in it ends only the work.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).panic_handler(drop).build();
    pool.map(|pool| pool.spawn(move || work(cores))).is_ok()
}

/// How many cores [`parallel_map`] would use.
pub(crate) fn cores() -> usize {
    rayon::current_num_threads()
}

/// Maps `items` on every core, and keeps their order.
pub(crate) fn parallel_map<I: Send, T: Send>(
    items: impl IntoIterator<Item = I>,
    map: impl Fn(I) -> T + Sync + Send,
) -> Vec<T> {
    Vec::from_iter(items).into_par_iter().map(map).collect()
}

/// Tells this copy of the game from any other that is running.
pub(crate) fn process_id() -> u32 {
    std::process::id()
}
