//! Finding a campaign's texts: built in, in a folder, or in a save.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::{
    level::{Problems, RuleTables, Source, builtin, files_in, read::Reader, tree_of},
    notation::{find, same_name},
    platform::files,
};

/// The texts that a campaign was read from, which a save keeps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CampaignSources {
    pub campaign: String,
    /// By name.
    pub levels: BTreeMap<String, String>,
}

pub(crate) fn is_a_campaign(source: &Source) -> bool {
    source.text.contains("campaign")
        && tree_of(source).is_ok_and(|root| root.field("campaign").is_some())
}

/// The campaigns in the folders within `levels`.
pub(crate) fn campaigns_in(levels: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = files::list(levels).flat_map(|folder| files_in(&folder)).collect();
    files.retain(|file| Source::open(file).is_ok_and(|source| is_a_campaign(&source)));
    files.sort();
    files
}

impl Campaign {
    pub const BUILT_IN: &str = builtin::CAMPAIGN;

    pub fn built_in() -> Result<Self, Problems> {
        let source = builtin::built_in_text(Self::BUILT_IN)?;
        Self::read(&source, &mut |name| builtin::text_of(name)).map(|(campaign, _)| campaign)
    }

    /// The file at `path`, or else the built-in campaign of that name.
    pub fn load(path: &Path) -> Result<Self, Problems> {
        Self::proofread(&builtin::find(path)?, path, |_| ()).map(|(campaign, _)| campaign)
    }

    /// The campaign that was found at `path`, and its warnings. `meet` is shown each of its levels.
    pub fn proofread(
        source: &Source,
        path: &Path,
        mut meet: impl FnMut(&Source),
    ) -> Result<(Self, Problems), Problems> {
        let folder = path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        let files = if files::is_file(path) { files_in(folder) } else { Vec::new() };
        let is_called = |file: &Path, name: &str| {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            same_name(&stem, name) || same_name(builtin::unnumbered(&stem), name)
        };
        Self::read(source, &mut |name| {
            let file = files.iter().find(|file| is_called(file, name));
            let found = file.map(|file| Source::open(file)).or_else(|| builtin::text_of(name));
            found.inspect(|found| found.iter().for_each(&mut meet))
        })
    }

    pub fn from_sources(name: &str, sources: &CampaignSources) -> Result<Self, Problems> {
        let levels = || sources.levels.iter().map(|(name, text)| (name.as_str(), text));
        let mut level =
            |name: &str| find(name, levels()).map(|text| Source::from_bytes(name, text.as_bytes()));
        let source = Source::from_bytes(name, sources.campaign.as_bytes())?;
        Self::read(&source, &mut level).map(|(campaign, _)| campaign)
    }

    fn read(source: &Source, levels: &mut Levels) -> Result<(Self, Problems), Problems> {
        Reader::read(source, RuleTables::standard(), |reader, node| reader.campaign(node, levels))
    }
}

/// Gives the text of a level by its name, if there is one.
pub(super) type Levels<'a> = dyn FnMut(&str) -> Option<Result<Source, Problems>> + 'a;
