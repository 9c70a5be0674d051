//! What `check` would say of the work, found on a worker thread after each edit.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{
    EditorSystems, LevelOpened,
    open_level::{OpenLevel, Revision},
};
use crate::{
    level::{
        self, Finding,
        edit::{LevelDocument, NodePath},
    },
    platform::tasks,
    rules::Space,
    ui::pacing::Awake,
};

/// A longer list is no more use, and each has to be found its place.
const MOST_LISTED: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Faults>()
        .add_observer(|_: On<LevelOpened>, mut faults: ResMut<Faults>| *faults = default())
        .add_systems(Update, proofread.in_set(EditorSystems::Reckon));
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
    pub node_path: NodePath,
    pub entry: NodePath,
    pub space: Option<Space>,
}

fn find(text: &LevelDocument) -> Faults {
    let problems =
        level::proofread(text.source()).map_or_else(|errors| errors, |(_, warnings)| warnings);
    let placed = |finding: &Finding| {
        let (node_path, space) = text.place_of(finding.span.start);
        Fault { finding: finding.clone(), entry: text.entry_of(&node_path), node_path, space }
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
    open_level: Res<OpenLevel>,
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
    if read.replace(open_level.revision()) != Some(open_level.revision()) {
        let text = LevelDocument::clone(&open_level);
        *reading = Some(tasks::spawn(async move { find(&text) }));
        awake.stay();
    }
}
