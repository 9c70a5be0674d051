//! A journey's file. It is sealed and written as a battle's is, and holds the campaign's texts, the
//! state, and any battle that is under way.

use std::{
    borrow::Cow,
    cmp::Reverse,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{Journey, state::State};
use crate::{
    level::campaign::{Campaign, Papers},
    record::{self, Body, Contents, SaveError, Series, Shelf},
    text::say,
};

#[derive(Serialize, Deserialize)]
struct File<'a> {
    papers: Cow<'a, Papers>,
    state: State,
    battle: Option<Body<'a>>,
}

/// A journey that has been opened.
#[derive(Clone)]
pub(crate) struct Kept {
    pub journey: Journey,
    /// What the player should be told, if it is not just as it was left.
    pub notice: Option<String>,
}

/// One journey's files on the shelf.
#[derive(Clone)]
pub(crate) struct Shelved {
    pub series: Series,
    pub written: SystemTime,
    /// From the latest that will open, or else why the very latest will not.
    pub kept: Result<Kept, SaveError>,
}

impl Journey {
    /// On any failure, what was at `path` is left whole.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        let file = File {
            papers: Cow::Borrowed(&self.campaign.papers),
            state: self.state(),
            battle: self.battle().map(|record| record.body(self.players())),
        };
        record::seal(path, Contents::Campaign, &file)
    }

    /// Writes a new autosave, and keeps the few before it.
    pub fn shelve(&self, shelf: &Shelf, series: &Series) -> Result<PathBuf, SaveError> {
        shelf.of_campaigns().keep_by(series, record::Kept::Auto, |path| self.save(path))
    }

    pub fn open(path: &Path) -> Result<Kept, SaveError> {
        let open = |File { papers, state, battle }| {
            let campaign = Campaign::from_papers("campaign", &papers)
                .map_err(|problems| say!("save-bad-level", problems = problems))?;
            let (record, notice) = match battle.map(Body::open) {
                Some(Ok(save)) => (Some(save.record), save.notice),
                Some(Err(why)) => (None, Some(say!("camp-battle-lost", why = why))),
                None => (None, None),
            };
            let journey = Self::restored(campaign.into(), state, record)
                .map_err(|part| say!("save-bad-state", part = part))?;
            Ok(Kept { journey, notice })
        };
        open(record::unseal(path, Contents::Campaign)?).map_err(|why| SaveError::new(path, why))
    }
}

impl Shelved {
    /// `None` if it is over, or will not open.
    pub fn under_way(&self) -> Option<&Kept> {
        self.kept.as_ref().ok().filter(|kept| !kept.journey.is_over())
    }
}

/// The journeys on the shelf, the latest first. Each is opened only when it is reached, and
/// those last played before `since` never are.
pub(crate) fn journeys(shelf: &Shelf, since: Option<SystemTime>) -> impl Iterator<Item = Shelved> {
    let mut all = Vec::from_iter(shelf.of_campaigns().autosaves());
    all.retain(|(_, files)| files.first().map(|&(written, _)| written) >= since);
    all.sort_by_key(|(_, files)| Reverse(files.first().map(|&(written, _)| written)));
    all.into_iter().filter_map(|(series, files)| {
        let ((written, latest), earlier) = files.split_first()?;
        let kept = Journey::open(latest).or_else(|error| {
            let sound = earlier.iter().find_map(|(_, path)| Journey::open(path).ok());
            let notice = Some(say!("saves-passed-over", error = error));
            sound.map(|kept| Kept { notice, ..kept }).ok_or(error)
        });
        Some(Shelved { series, written: *written, kept })
    })
}
