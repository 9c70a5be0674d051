//! Where the system keeps a user's things.

use std::{fs, io, path::PathBuf};

use directories::ProjectDirs;

fn project() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "ramrod")
}

/// For saves, levels and drafts. `None` if the user has no home folder.
pub(crate) fn data() -> Option<PathBuf> {
    project().map(|folders| folders.data_dir().to_owned())
}

pub(crate) fn settings() -> Option<PathBuf> {
    project().map(|folders| folders.config_dir().to_owned())
}

/// A new folder among the system's temporary files. Others can write there, so none is reused.
pub(crate) fn scratch(purpose: &str) -> io::Result<PathBuf> {
    let name = format!("ramrod-{purpose}-{}-{}", super::process_id(), crate::random::fresh_seed());
    let folder = std::env::temp_dir().join(name);
    fs::create_dir(&folder).map(|()| folder)
}
