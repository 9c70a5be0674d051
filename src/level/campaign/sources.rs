//! Finding a campaign's texts: built in, in a folder, or in a save.

use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::{
    level::{Neighbours, Problems, RuleTables, Source, builtin, read::Reader},
    notation::find,
    rules::Attachments,
};

/// The texts that a campaign was read from, which a save keeps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CampaignSources {
    pub campaign: String,
    /// By name.
    pub levels: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Attachments::is_empty")]
    pub files: Attachments,
}

impl Campaign {
    pub const BUILT_IN: [&str; 2] = builtin::CAMPAIGNS;

    /// The file at `path`, or else the built-in campaign of that name.
    pub fn load(path: &Path) -> Result<Self, Problems> {
        Self::proofread(&builtin::find(path)?, |_| ()).map(|(campaign, _)| campaign)
    }

    /// The campaign and its warnings. `meet` is shown each of its levels.
    pub fn proofread(
        source: &Source,
        mut meet: impl FnMut(&Source),
    ) -> Result<(Self, Problems), Problems> {
        let beside = &source.neighbours;
        Self::read(source, &mut |name| {
            let found = beside
                .ron_called(name)
                .map(|file| beside.source(&file))
                .or_else(|| builtin::text_of(name));
            found.inspect(|found| found.iter().for_each(&mut meet))
        })
    }

    pub fn from_sources(name: &str, sources: &CampaignSources) -> Result<Self, Problems> {
        let levels = || sources.levels.iter().map(|(name, text)| (name.as_str(), text));
        let mut level =
            |name: &str| find(name, levels()).map(|text| Source::from_bytes(name, text.as_bytes()));
        let neighbours = Neighbours::Held(sources.files.clone().into());
        let source =
            Source { neighbours, ..Source::from_bytes(name, sources.campaign.as_bytes())? };
        Self::read(&source, &mut level).map(|(campaign, _)| campaign)
    }

    fn read(source: &Source, levels: &mut Levels) -> Result<(Self, Problems), Problems> {
        Reader::read(source, RuleTables::standard(), |reader, node| reader.campaign(node, levels))
    }
}

/// Gives the text of a level by its name, if there is one.
pub(super) type Levels<'a> = dyn FnMut(&str) -> Option<Result<Source, Problems>> + 'a;
