//! Saving: after every decision, so that nothing is lost however the process ends, and when the
//! player asks.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{BattleSetup, campaign::CurrentCampaign, notice::Notice};
use crate::{
    ecs::{Answered, CurrentRecord, Happened, Seek},
    record::{SaveFolder, SaveReason, Series},
    rules::Event,
    text::say,
    ui::{
        ButtonApp, FrameSystems,
        input::{Control, Controls},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_playing = resource_exists::<Autosave>.and_then(resource_exists::<CurrentRecord>);
    app.add_buttons::<SaveNow>().add_systems(
        Update,
        (autosave, save_on_request).chain().in_set(FrameSystems::Play).run_if(is_playing),
    );
}

/// Where saves go, if the user has anywhere.
#[derive(Resource)]
pub(super) struct Saves(pub Option<SaveFolder>);

/// The battle in play is being kept. A replay is not.
#[derive(Resource)]
pub(super) struct Autosave {
    series: Series,
    has_unsaved: bool,
    /// So that a full disk is not announced after every order.
    is_failing: bool,
}

impl Autosave {
    pub fn new(series: Series) -> Self {
        Self { series, has_unsaved: false, is_failing: false }
    }
}

#[derive(Message, Clone, Copy)]
pub(super) struct SaveNow;

#[derive(SystemParam)]
pub(super) struct SaveContext<'w> {
    saves: Res<'w, Saves>,
    record: Res<'w, CurrentRecord>,
    setup: Res<'w, BattleSetup>,
    autosave: ResMut<'w, Autosave>,
    current_campaign: Option<ResMut<'w, CurrentCampaign>>,
    notices: MessageWriter<'w, Notice>,
}

impl SaveContext<'_> {
    fn write(&mut self, kept: SaveReason) -> Result<PathBuf, String> {
        let save_folder = self.saves.0.as_ref().ok_or_else(|| say!("saves-nowhere"))?;
        let mut autosave =
            || self.autosave.series.keep(save_folder, kept, &self.record.sealed(self.setup.bots));
        let path = match self
            .current_campaign
            .as_mut()
            .filter(|it| it.campaign_state.is_fighting(&self.record))
        {
            // The campaign's file holds the battle. The save folder has it too once it is over, as
            // a replay.
            Some(current_campaign) => {
                current_campaign.campaign_state.follow(&self.record);
                let path = current_campaign.keep(&self.saves)?;
                (kept == SaveReason::Finished)
                    .then(autosave)
                    .transpose()
                    .map_err(|it| it.to_string())?;
                path
            }
            None => autosave().map_err(|error| error.to_string())?,
        };
        self.autosave.has_unsaved = false;
        if std::mem::take(&mut self.autosave.is_failing) {
            self.notices.write(Notice::AllClear(say!("saves-recovered")));
        }
        Ok(path)
    }

    fn keep(&mut self, kept: SaveReason) {
        let notice = match self.write(kept) {
            Ok(path) => (kept == SaveReason::Saved)
                .then(|| Notice::Passing(say!("saves-written", file = path.display()))),
            Err(why) => {
                let was_failing = std::mem::replace(&mut self.autosave.is_failing, true);
                (kept != SaveReason::Auto || !was_failing).then_some(Notice::Warning(why))
            }
        };
        self.notices.write_batch(notice);
    }

    /// Saves whatever is not saved yet, or says why it cannot be.
    pub fn secure(&mut self) -> Result<(), String> {
        if self.autosave.has_unsaved {
            let is_over = self.record.battle().verdict().is_some();
            self.write(if is_over { SaveReason::Finished } else { SaveReason::Auto })?;
        }
        Ok(())
    }
}

fn autosave(
    mut happened: MessageReader<Happened>,
    mut answers: MessageReader<Answered>,
    mut windings: MessageReader<Seek>,
    mut keeper: SaveContext,
) {
    let has_changed = answers.read().count() + windings.read().count() > 0;
    keeper.autosave.has_unsaved |= has_changed;
    if happened.read().filter(|it| matches!(it.event, Event::Ended(_))).count() > 0 {
        keeper.keep(SaveReason::Finished);
    } else if has_changed {
        keeper.keep(SaveReason::Auto);
    }
}

fn save_on_request(
    controls: Controls,
    mut requests: MessageReader<SaveNow>,
    mut keeper: SaveContext,
) {
    if requests.read().count() > 0 || controls.just_pressed(&Control::Save) {
        keeper.keep(SaveReason::Saved);
    }
}
