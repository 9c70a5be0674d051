//! What `check` would say of the work, found on a worker thread after each edit.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Bench, Opened,
    work::{Revision, Work},
};
use crate::{
    game::pacing::Awake,
    level::{self, Finding},
    manuscript::{Manuscript, Trail},
    rules::Space,
};

/// A longer list is no more use, and each has to be found its place.
const MOST_LISTED: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Faults>()
        .add_observer(|_: On<Opened>, mut faults: ResMut<Faults>| *faults = default())
        .add_systems(Update, proofread.in_set(Bench::Reckon));
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Faults {
    pub listed: Vec<Fault>,
    pub errors: usize,
    pub warnings: usize,
}

#[derive(Clone, PartialEq)]
pub(super) struct Fault {
    pub finding: Finding,
    /// The value at fault, the entry that holds it, and where that is on the map.
    pub trail: Trail,
    pub entry: Trail,
    pub space: Option<Space>,
}

fn find(text: &Manuscript) -> Faults {
    let problems =
        level::proofread(text.source()).map_or_else(|errors| errors, |(_, warnings)| warnings);
    let placed = |finding: &Finding| {
        let (trail, space) = text.place_of(finding.span.start);
        Fault { finding: finding.clone(), entry: text.entry_of(&trail), trail, space }
    };
    let all = problems.findings();
    let errors = all.iter().filter(|finding| finding.is_error).count();
    Faults {
        listed: all.iter().take(MOST_LISTED).map(placed).collect(),
        errors,
        warnings: all.len() - errors,
    }
}

/// One reading runs at a time, so a quick hand cannot pile them up.
fn proofread(
    work: Res<Work>,
    mut reading: Local<Option<Task<Faults>>>,
    mut read: Local<Option<Revision>>,
    mut faults: ResMut<Faults>,
    mut awake: ResMut<Awake>,
) {
    if let Some(task) = &mut *reading {
        awake.stay();
        let Some(found) = check_ready(task) else { return };
        *reading = None;
        faults.set_if_neq(found);
    }
    if read.replace(work.revision()) != Some(work.revision()) {
        let text = Manuscript::clone(&work);
        *reading = Some(AsyncComputeTaskPool::get().spawn(async move { find(&text) }));
        awake.stay();
    }
}
