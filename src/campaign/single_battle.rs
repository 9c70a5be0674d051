//! Any one battle of a campaign by itself, so that a designer need not play up to it.

use std::{path::Path, sync::Arc};

use super::{CampaignState, NORMAL_GRADE};
use crate::{
    ai::Grade,
    level::{self, FileKind, Problems, campaign::Campaign},
    notation::{quoted, same_name},
    rules::Level,
};

/// The level at `path` with these `flags` set. Of a campaign, it is the one `battle`, or else each.
pub(crate) fn single_battles(
    path: &Path,
    battle: Option<&str>,
    flags: &[String],
) -> Result<Vec<Level>, Problems> {
    let source = level::find(path)?;
    let refuse = |message: String, hint: String| Problems::of_file(&source.name, &message, &hint);
    if FileKind::of(&source) != FileKind::Campaign {
        return match battle {
            Some(_) => Err(refuse(
                "`--battle` is for a campaign, and this is not one".into(),
                String::new(),
            )),
            None => Ok(vec![level::with_flags(level::load(path)?, flags)?]),
        };
    }
    let campaign = Arc::new(Campaign::proofread(&source, |_| ())?.0);
    let ids: Vec<_> = campaign.stages.iter().map(|stage| stage.id.as_str()).collect();
    let wanted: Vec<_> =
        (0..ids.len()).filter(|&it| battle.is_none_or(|name| same_name(ids[it], name))).collect();
    if let Some(name) = battle.filter(|_| wanted.is_empty()) {
        return Err(refuse(
            format!("this campaign has no battle `{}`", quoted(name)),
            format!("its battles are: {}", ids.join(", ")),
        ));
    }
    if let Some(name) = flags.iter().find(|flag| campaign.flag_called(flag).is_none()) {
        return Err(refuse(
            format!("this campaign has no flag `{}`", quoted(name)),
            format!("its flags are: {}", campaign.flags.join(", ")),
        ));
    }
    wanted
        .into_iter()
        .map(|stage| campaign.single_battle(stage, flags).map_err(|why| refuse(why, String::new())))
        .collect()
}

impl Campaign {
    /// With the company that set out, unhurt and on the first day.
    pub fn single_battle(
        self: &Arc<Self>,
        stage: usize,
        flags: &[String],
    ) -> Result<Level, String> {
        let flags: std::collections::BTreeSet<_> =
            flags.iter().filter_map(|id| self.flag_called(id)).collect();
        let grades =
            self.difficulties.into_iter().zip([Grade::Recruit, NORMAL_GRADE, Grade::Captain]);
        let mut named = grades.filter(|(flag, _)| flag.is_some_and(|flag| flags.contains(&flag)));
        let enemy = named.next().map_or(NORMAL_GRADE, |(_, grade)| grade);
        let camp = CampaignState::begin_at(Arc::clone(self), enemy, 0, stage, flags);
        camp.field().map_err(|error| camp.why(&error))
    }
}
