//! Which of the three formats a file is in.

use super::{
    Node, Problems, Source,
    campaign::Campaign,
    format::{CampaignFormat, FactionFormat, LevelFormat, Record},
    tree_of,
};

/// A file that is not sound RON counts as a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FileKind {
    Campaign,
    Level,
    Faction,
}

impl FileKind {
    pub fn of(source: &Source) -> Self {
        let could_be_other = ["campaign", "faction"].iter().any(|it| source.text.contains(it));
        let tree = could_be_other.then(|| tree_of(source).ok()).flatten();
        tree.map_or(Self::Level, |tree| Self::of_tree(&tree))
    }

    pub fn of_tree(root: &Node) -> Self {
        match (root.field("campaign"), root.field("faction")) {
            (Some(_), _) => Self::Campaign,
            (_, Some(_)) => Self::Faction,
            _ => Self::Level,
        }
    }

    pub fn record(self) -> &'static Record {
        match self {
            Self::Campaign => CampaignFormat::RECORD,
            Self::Level => LevelFormat::RECORD,
            Self::Faction => FactionFormat::RECORD,
        }
    }

    /// The warnings of a sound file, or else all its problems.
    pub fn proofread(self, source: &Source) -> Result<Problems, Problems> {
        match self {
            Self::Campaign => Campaign::proofread(source, |_| ()).map(|(_, warnings)| warnings),
            Self::Level => super::proofread(source).map(|(_, warnings)| warnings),
            Self::Faction => super::read(source, |reader, node| reader.faction(node))
                .map(|(_, warnings)| warnings),
        }
    }
}
