//! Saving: after every Activation, on leaving, when the battle is over, and when the player asks.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Fixture, Stage,
    campaigning::Campaigning,
    input::{Control, Controls},
    notice::Notice,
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
    app.add_buttons::<SaveNow>().add_systems(
        Update,
        (autosave, save_on_request).chain().in_set(Stage::Play).run_if(is_playing),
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
    /// Whether the last file written was of the finished battle.
    is_finished: bool,
    /// So that a full disk is not announced after every Activation.
    is_failing: bool,
}

impl Keeping {
    pub fn new(series: Series) -> Self {
        Self { series, has_unsaved: false, is_finished: false, is_failing: false }
    }
}

#[derive(Message, Clone, Copy)]
pub(super) struct SaveNow;

#[derive(SystemParam)]
pub(super) struct Keeper<'w> {
    saves: Res<'w, Saves>,
    record: Res<'w, CurrentRecord>,
    fixture: Res<'w, Fixture>,
    keeping: ResMut<'w, Keeping>,
    campaigning: Option<ResMut<'w, Campaigning>>,
    notices: MessageWriter<'w, Notice>,
}

impl Keeper<'_> {
    fn write(&mut self, kept: Kept) -> Result<PathBuf, String> {
        let shelf = self.saves.0.as_ref().ok_or_else(|| say!("saves-nowhere"))?;
        let shelve = || shelf.keep(&self.keeping.series, kept, &self.record, self.fixture.bots);
        let path = match self.campaigning.as_mut().filter(|it| it.journey.is_fighting(&self.record))
        {
            // The campaign's file holds the battle. The shelf has it too once it is over, as a replay.
            Some(campaigning) => {
                campaigning.journey.follow(&self.record);
                let path = campaigning.keep(&self.saves)?;
                (kept == Kept::Finished).then(shelve).transpose().map_err(|it| it.to_string())?;
                path
            }
            None => shelve().map_err(|error| error.to_string())?,
        };
        self.keeping.has_unsaved = false;
        self.keeping.is_finished =
            kept == Kept::Finished || self.keeping.is_finished && kept == Kept::Saved;
        if std::mem::take(&mut self.keeping.is_failing) {
            self.notices.write(Notice::AllClear(say!("saves-recovered")));
        }
        Ok(path)
    }

    fn keep(&mut self, kept: Kept) {
        let notice = match self.write(kept) {
            Ok(path) => (kept == Kept::Saved)
                .then(|| Notice::Passing(say!("saves-written", file = path.display()))),
            Err(why) => {
                let was_failing = std::mem::replace(&mut self.keeping.is_failing, true);
                (kept != Kept::Auto || !was_failing).then_some(Notice::Warning(why))
            }
        };
        self.notices.write_batch(notice);
    }

    /// Saves whatever is not saved yet, or says why it cannot be.
    pub fn secure(&mut self) -> Result<(), String> {
        if self.keeping.has_unsaved {
            let is_over = self.record.battle().verdict().is_some();
            self.write(if is_over { Kept::Finished } else { Kept::Auto })?;
        }
        Ok(())
    }
}

fn autosave(
    mut happened: MessageReader<Happened>,
    mut answers: MessageReader<Answered>,
    mut windings: MessageReader<Wind>,
    mut keeper: Keeper,
) {
    let has_changed = answers.read().count() + windings.read().count() > 0;
    keeper.keeping.has_unsaved |= has_changed;
    let due = happened.read().filter_map(|happened| match happened.event {
        Event::ActivationEnded { .. } => Some(Kept::Auto),
        Event::Ended(_) => Some(Kept::Finished),
        _ => None,
    });
    // Finishing cleared the autosaves away, so an ending that is undone needs a new one.
    let is_reopened = has_changed && keeper.keeping.is_finished;
    due.last().or(is_reopened.then_some(Kept::Auto)).into_iter().for_each(|kept| keeper.keep(kept));
}

fn save_on_request(controls: Controls, mut requests: MessageReader<SaveNow>, mut keeper: Keeper) {
    if requests.read().count() > 0 || controls.just_pressed(&Control::Save) {
        keeper.keep(Kept::Saved);
    }
}
