//! What is being done to the battle, so that a panic can be repeated.

use bevy_ecs::prelude::*;

use crate::{
    ai::Grade,
    notation::write_order,
    record::Moment,
    rules::{Level, Order},
};

/// Between systems, it holds something only if that panicked.
#[derive(Resource, Default)]
pub(crate) struct CrashContext(Option<(Job, Moment)>);

pub(crate) enum Job {
    Order(Order),
    Thought(Grade),
    Hint,
}

impl CrashContext {
    /// Does `work`, which is `job` on a record that stands at `moment`.
    pub fn during<T>(&mut self, job: Job, moment: Moment, work: impl FnOnce() -> T) -> T {
        let earlier = self.enter(job, moment);
        let result = work();
        *self = earlier;
        result
    }

    /// Notes that `job` has begun, and gives the context to put back when it ends. That may not be
    /// empty, since the rest of a frame's systems still run after one has panicked.
    pub(super) fn enter(&mut self, job: Job, moment: Moment) -> Self {
        Self(self.0.replace((job, moment)))
    }

    /// The line of text play that does the same, and where the record stood.
    pub fn as_a_line(&self, level: &Level) -> Option<(String, Moment)> {
        let (job, moment) = self.0.as_ref()?;
        let line = match job {
            Job::Order(order) => write_order(level, order),
            Job::Thought(grade) => format!("ai {}", grade.name()),
            Job::Hint => "hint".to_owned(),
        };
        Some((line, moment.clone()))
    }
}
