//! Characters that need care: those that would command a terminal, and accents typed apart.

use std::path::{Path, PathBuf};

use crate::{notation::composed, platform::files, text::is_control};

/// `text` with each unprintable character spelled out as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match is_control(letter) {
            true => safe.extend(letter.escape_default()),
            false => safe.push(letter),
        }
    }
    safe
}

/// `path` with its accents as the disk has them, since only some systems tell the two ways apart.
pub(super) fn as_on_disk(path: &Path) -> PathBuf {
    let spelling = |name: &std::ffi::OsStr| composed(name.to_string_lossy().into_owned());
    let mut found = PathBuf::new();
    for part in path {
        let twin = || {
            let entries = files::list(&Path::new(".").join(&found));
            let mut names = entries.filter_map(|entry| Some(entry.file_name()?.to_owned()));
            names.find(|name| spelling(name) == spelling(part))
        };
        let is_there = part.is_ascii() || files::exists(&found.join(part));
        let name = if is_there { None } else { twin() };
        found.push(name.as_deref().unwrap_or(part));
    }
    found
}
