//! Saving: after every Activation, on leaving, when the battle is over, and when the player asks.

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowCloseRequested};

use super::{
    Fixture, Stage,
    input::{Control, Controls},
    notice::Notice,
    screens::Screen,
    start::ClearAway,
    theme::ButtonApp,
};
use crate::{
    ecs::{Answered, CurrentRecord, Happened, Wind},
    record::{Kept, Series, Shelf},
    rules::Event,
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    let is_playing = resource_exists::<Keeping>.and_then(resource_exists::<CurrentRecord>);
    app.insert_resource(Saves(Shelf::usual()))
        .add_buttons::<SaveNow>()
        .add_systems(
            Update,
            (autosave, save_on_request, keep_unsaved.run_if(on_message::<WindowCloseRequested>))
                .chain()
                .in_set(Stage::Play)
                .run_if(is_playing),
        )
        .add_systems(
            OnExit(Screen::Battle),
            keep_unsaved.run_if(resource_exists::<Keeping>).before(ClearAway),
        );
}

/// Where saves go, if the user has anywhere.
#[derive(Resource)]
pub(super) struct Saves(pub Option<Shelf>);

/// The battle in play is being kept. A replay is not.
#[derive(Resource)]
pub(super) struct Keeping {
    series: Series,
    has_unsaved: bool,
    /// So that a full disk is not announced after every Activation.
    is_failing: bool,
}

impl Keeping {
    pub fn new(series: Series) -> Self {
        Self { series, has_unsaved: false, is_failing: false }
    }
}

#[derive(Message, Clone, Copy)]
pub(super) struct SaveNow;

#[derive(SystemParam)]
struct Keeper<'w> {
    saves: Res<'w, Saves>,
    record: Res<'w, CurrentRecord>,
    fixture: Res<'w, Fixture>,
    keeping: ResMut<'w, Keeping>,
    notices: MessageWriter<'w, Notice>,
}

impl Keeper<'_> {
    fn keep(&mut self, kept: Kept) {
        let shelf = self.saves.0.as_ref().ok_or_else(|| say!("saves-nowhere"));
        let written = shelf.and_then(|shelf| {
            shelf
                .keep(&self.keeping.series, kept, &self.record, self.fixture.bots)
                .map_err(|error| error.to_string())
        });
        let was_failing = std::mem::replace(&mut self.keeping.is_failing, written.is_err());
        self.keeping.has_unsaved &= written.is_err();
        self.notices.write_batch(match written {
            Ok(path) if kept == Kept::Saved => {
                Some(Notice::Passing(say!("saves-written", file = path.display())))
            }
            Ok(_) => was_failing.then(|| Notice::Passing(say!("saves-recovered"))),
            Err(why) => (kept != Kept::Auto || !was_failing).then_some(Notice::Warning(why)),
        });
    }
}

fn autosave(
    mut happened: MessageReader<Happened>,
    mut answers: MessageReader<Answered>,
    mut windings: MessageReader<Wind>,
    mut keeper: Keeper,
) {
    keeper.keeping.has_unsaved |= answers.read().count() + windings.read().count() > 0;
    let due = happened.read().filter_map(|happened| match happened.event {
        Event::ActivationEnded { .. } => Some(Kept::Auto),
        Event::Ended(_) => Some(Kept::Finished),
        _ => None,
    });
    due.last().into_iter().for_each(|kept| keeper.keep(kept));
}

fn save_on_request(controls: Controls, mut requests: MessageReader<SaveNow>, mut keeper: Keeper) {
    if requests.read().count() > 0 || controls.just_pressed(&Control::Save) {
        keeper.keep(Kept::Saved);
    }
}

fn keep_unsaved(mut keeper: Keeper) {
    if keeper.keeping.has_unsaved {
        // It is the last chance, so a failure is told even if it was before.
        keeper.keeping.is_failing = false;
        keeper.keep(if keeper.record.battle().verdict().is_some() {
            Kept::Finished
        } else {
            Kept::Auto
        });
    }
}
