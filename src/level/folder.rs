//! The user's own folder of levels.

use std::path::{Path, PathBuf};

use crate::platform::{files, folders};

/// `None` if the user has no home folder.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    folders::data().map(|data| data.join("levels"))
}

/// Its `.ron` files, by name. Hidden ones are the working files of text editors.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let is_a_level = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"))
            && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
    };
    let mut files: Vec<_> = files::list(folder).filter(is_a_level).collect();
    files.sort();
    files
}
