//! The files beside a level or a campaign, which it may name: levels, factions and pictures. A name is
//! only ever matched against a folder's list, so no name can lead out of that folder.

use std::{path::PathBuf, sync::Arc};

use super::{FileKind, Problems, Source, builtin, source::LARGEST_FILE};
use crate::{notation::same_name, platform::files, rules::Attachments};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Neighbours {
    #[default]
    None,
    Folder(PathBuf),
    /// A folder within `levels/`.
    BuiltIn(&'static str),
    /// Those that a save or a pack holds.
    Held(Arc<Attachments>),
}

impl Neighbours {
    /// Those of the file at `path`, which need not exist.
    pub fn of(path: &std::path::Path) -> Self {
        Self::Folder(files::folder_of(path).to_owned())
    }

    /// In order. Hidden files are the working files of text editors.
    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<_> = match self {
            Self::None => Vec::new(),
            Self::Folder(folder) => files::list(folder)
                .filter_map(|it| Some(it.file_name()?.to_str()?.to_owned()))
                .collect(),
            Self::BuiltIn(folder) => {
                builtin::folder(folder).map(|(name, _)| name.to_owned()).collect()
            }
            Self::Held(held) => held.0.keys().cloned().collect(),
        };
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names
    }

    /// The name of the RON file that `stem` means. A number before a file's name only sets its order.
    pub fn ron_called(&self, stem: &str) -> Option<String> {
        self.names().into_iter().find(|name| {
            let own = ron_stem(name);
            own.is_some_and(|own| same_name(own, stem) || same_name(builtin::unnumbered(own), stem))
        })
    }

    pub fn ron_files(&self) -> Vec<String> {
        self.names().into_iter().filter(|name| ron_stem(name).is_some()).collect()
    }

    /// Each RON file's name, kind and text.
    pub fn sources(&self) -> Vec<(String, FileKind, Result<Source, Problems>)> {
        let read = |name: String| {
            let source = self.source(&name);
            (name, source.as_ref().map_or(FileKind::Level, FileKind::of), source)
        };
        self.ron_files().into_iter().map(read).collect()
    }

    /// What a level could call each faction among them.
    pub fn factions(&self) -> Vec<String> {
        let factions = self.sources().into_iter().filter(|it| it.1 == FileKind::Faction);
        factions.filter_map(|(name, ..)| ron_stem(&name).map(str::to_owned)).collect()
    }

    /// `name` is one of [`Self::names`].
    pub fn bytes(&self, name: &str) -> Result<Vec<u8>, files::ReadError> {
        let held = match self {
            Self::Folder(folder) => return files::read(&folder.join(name), LARGEST_FILE as u64),
            Self::BuiltIn(folder) => builtin::folder(folder).find(|it| it.0 == name).map(|it| it.1),
            Self::Held(held) => held.0.get(name).map(Vec::as_slice),
            Self::None => None,
        };
        held.map(<[u8]>::to_vec).ok_or(files::ReadError::NotOrdinary)
    }

    /// The same, as text.
    pub fn source(&self, name: &str) -> Result<Source, Problems> {
        let source = match self {
            Self::Folder(folder) => Source::open(&folder.join(name)),
            _ => Source::from_bytes(name, &self.bytes(name).unwrap_or_default()),
        };
        Ok(Source { neighbours: self.clone(), ..source? })
    }
}

pub(crate) fn ron_stem(name: &str) -> Option<&str> {
    name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("ron")).map(|it| it.0)
}
