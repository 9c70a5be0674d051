//! The page's storage has the desktop's folders, under one root.

use std::{io, path::PathBuf};

pub(crate) fn data() -> Option<PathBuf> {
    Some("/".into())
}

pub(crate) fn settings() -> Option<PathBuf> {
    data()
}

pub(crate) fn scratch(_purpose: &str) -> io::Result<PathBuf> {
    Err(io::ErrorKind::Unsupported.into())
}
