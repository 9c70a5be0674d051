//! Why a map cannot be imported, and where.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use roxmltree::{Node, TextPos};

use super::report::harmless;

#[derive(Debug, thiserror::Error)]
pub(crate) struct ImportError {
    file: Option<PathBuf>,
    place: Option<TextPos>,
    message: String,
    hint: &'static str,
}

impl ImportError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { file: None, place: None, message: message.into(), hint: "" }
    }

    pub(super) fn of(node: Node, message: impl Into<String>) -> Self {
        Self::new(message).at_node(node)
    }

    pub(super) fn at_node(self, node: Node) -> Self {
        self.at(node.document().text_pos_at(node.range().start))
    }

    pub(super) fn at(self, place: TextPos) -> Self {
        Self { place: Some(place), ..self }
    }

    /// For a fault that was found in a rewritten form of its file.
    pub(super) fn moved(self, to: impl FnOnce(TextPos) -> Option<TextPos>) -> Self {
        Self { place: self.place.and_then(to), ..self }
    }

    pub(super) fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    /// Names the file, unless one that it refers to has been named already.
    pub(super) fn in_file(self, path: &Path) -> Self {
        Self { file: self.file.or_else(|| Some(path.to_owned())), ..self }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            let place = self.place.map(|place| format!(":{place}")).unwrap_or_default();
            write!(f, "{}{place}: ", harmless(&file.to_string_lossy()))?;
        }
        f.write_str(&harmless(&self.message))?;
        match self.hint {
            "" => Ok(()),
            hint => write!(f, "\n  help: {hint}"),
        }
    }
}
