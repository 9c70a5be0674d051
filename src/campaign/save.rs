//! A campaign's file. It is sealed and written as a battle's is, and holds the campaign's texts, the
//! state, and any battle that is under way.

use std::{
    borrow::Cow,
    cmp::Reverse,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{CampaignState, json::CampaignJson};
use crate::{
    level::campaign::{Campaign, CampaignSources},
    record::{self, Body, SaveError, SaveFolder, SaveKind, Sealed, Series},
    text::say,
};

#[derive(Serialize, Deserialize)]
struct CampaignFile<'a> {
    papers: Cow<'a, CampaignSources>,
    state: CampaignJson,
    battle: Option<Body<'a>>,
}

/// A campaign that has been opened.
#[derive(Clone)]
pub(crate) struct OpenedCampaign {
    pub campaign_state: CampaignState,
    /// What the player should be told, if it is not just as it was left.
    pub notice: Option<String>,
}

/// One campaign's files in the save folder.
#[derive(Clone)]
pub(crate) struct CampaignFiles {
    pub series: Series,
    pub written: SystemTime,
    /// From the latest that will open, or else why the very latest will not.
    pub kept: Result<OpenedCampaign, SaveError>,
}

impl CampaignState {
    pub fn sealed(&self) -> Sealed<'_> {
        let file = CampaignFile {
            papers: Cow::Borrowed(&self.campaign.sources),
            state: self.state(),
            battle: self.battle().map(|record| record.body(self.players())),
        };
        Sealed::new(SaveKind::Campaign, &file, self.battle())
    }

    /// Writes a new autosave, and keeps the few before it.
    pub fn autosave(
        &self,
        save_folder: &SaveFolder,
        series: &mut Series,
    ) -> Result<PathBuf, SaveError> {
        series.keep(&save_folder.of_campaigns(), record::SaveReason::Auto, &self.sealed())
    }

    pub fn open(path: &Path) -> Result<OpenedCampaign, SaveError> {
        let (file, version) = record::unseal(path, SaveKind::Campaign)?;
        CampaignFile::open(file, version).map_err(|why| SaveError::new(path, why))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<OpenedCampaign, String> {
        let (file, version) = record::unseal_bytes(bytes, SaveKind::Campaign)?;
        CampaignFile::open(file, version)
    }
}

impl CampaignFile<'_> {
    fn open(self, version: u64) -> Result<OpenedCampaign, String> {
        let campaign = Campaign::from_sources("campaign", &self.papers)
            .map_err(|problems| say!("save-bad-level", problems = problems))?;
        let (record, notice) = match self.battle.map(|body| body.open(version)) {
            Some(Ok(save)) => (Some(save.record), save.notice),
            Some(Err(why)) => (None, Some(say!("camp-battle-lost", why = why))),
            None => (None, None),
        };
        let campaign_state = CampaignState::restored(campaign.into(), self.state, record)
            .map_err(|part| say!("save-bad-state", part = part))?;
        Ok(OpenedCampaign { campaign_state, notice })
    }
}

impl CampaignFiles {
    /// `None` if it is over, or will not open.
    pub fn under_way(&self) -> Option<&OpenedCampaign> {
        self.kept.as_ref().ok().filter(|kept| !kept.campaign_state.is_over())
    }
}

/// The campaigns in the save folder, the latest first. Each is opened only when it is reached, and
/// those last played before `since` never are.
pub(crate) fn campaign_states(
    save_folder: &SaveFolder,
    since: Option<SystemTime>,
) -> impl Iterator<Item = CampaignFiles> {
    let mut all = Vec::from_iter(save_folder.of_campaigns().autosaves());
    all.retain(|(_, files)| files.first().map(|&(written, _)| written) >= since);
    all.sort_by_key(|(_, files)| Reverse(files.first().map(|&(written, _)| written)));
    all.into_iter().filter_map(|(series, files)| {
        let ((written, latest), earlier) = files.split_first()?;
        let kept = CampaignState::open(latest).or_else(|error| {
            let sound = earlier.iter().find_map(|(_, path)| CampaignState::open(path).ok());
            let notice = Some(say!("saves-passed-over", error = error));
            sound.map(|kept| OpenedCampaign { notice, ..kept }).ok_or(error)
        });
        Some(CampaignFiles { series, written: *written, kept })
    })
}
