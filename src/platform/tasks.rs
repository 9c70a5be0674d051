//! Work that a later frame collects, and work that is shared among the cores.

#[cfg(feature = "gui")]
use bevy::tasks::{AsyncComputeTaskPool, Task};
use rayon::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

#[cfg(feature = "gui")]
pub(crate) use super::system::jobs::{start, start_series};

/// Work that takes longer than a frame. A desktop moves it to a thread. A browser's workers share no
/// memory with the page, so there it is serialised, and it must be listed in `game/browser.rs`.
pub(crate) trait Job: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    fn run(self) -> Self::Output;
}

/// Starts work that is short, or that often yields, since a browser does it between frames. Dropping
/// the task abandons it.
#[cfg(feature = "gui")]
pub(crate) fn spawn<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> Task<T> {
    AsyncComputeTaskPool::get().spawn(work)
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
