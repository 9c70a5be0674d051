//! A level's text, changed in place. Every edit replaces as few bytes as it can, so a designer's
//! comments, order and layout stay wherever they were not edited.

mod block;
mod clipboard;
mod entries;
mod form;
mod ground;
mod history;
mod inputs;
mod layout;
mod node_path;
mod places;
mod references;
mod resize;
#[cfg(test)]
mod tests;
mod things;
mod values;

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

pub(crate) use block::{Flip, SpaceBlock};
pub(crate) use clipboard::Clip;
pub(crate) use entries::Entry;
pub(crate) use form::{Blank, FormRow};
pub(crate) use ground::Ink;
pub(crate) use history::History;
pub(crate) use node_path::NodePath;
pub(crate) use resize::Margins;
pub(crate) use things::{Stamp, Thing};

pub(crate) use super::format::EntryKind;
use crate::{
    level::{self, Node, PartialLevel, Problems, Source},
    rules::{Level, Space},
};

/// Its text is always sound RON with a map in it, though it may be no sound level.
#[derive(Clone)]
pub(crate) struct LevelDocument {
    source: Source,
    tree: Arc<Node>,
    /// As it was when the map was last readable.
    last_partial_level: Arc<PartialLevel>,
    /// Read on demand, since one edit may be many splices.
    partial_level: OnceLock<Result<Arc<PartialLevel>, Problems>>,
}

/// Why an edit was not made.
#[derive(Clone, Debug)]
pub(crate) enum EditError {
    Unreadable(Problems),
    NotANumber,
    Taken(Space),
    NoFooting(Space),
    /// A map is from 1 to 256 spaces each way.
    Size,
    /// What the edit names is not there, or is not of the shape that it should be.
    Astray,
}

pub(crate) type EditResult<T = ()> = Result<T, EditError>;

/// Bytes to take out, and what to put in their place.
type Splice = (Range<usize>, String);

impl LevelDocument {
    pub fn new(source: Source) -> Result<Self, Problems> {
        let (tree, partial_level) =
            (level::tree_of(&source)?, Arc::new(PartialLevel::read(&source)?));
        let last_partial_level = Arc::clone(&partial_level);
        Ok(Self {
            source,
            tree: tree.into(),
            last_partial_level,
            partial_level: Ok(partial_level).into(),
        })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// What can be drawn of it.
    pub fn level(&self) -> &Arc<Level> {
        &self.partial_level().level
    }

    /// A copy with `edit` made, whole or not at all.
    pub fn edited<T>(
        &self,
        edit: impl FnOnce(&mut Self) -> EditResult<T>,
    ) -> EditResult<(Self, T)> {
        let mut copy = self.clone();
        let made = edit(&mut copy)?;
        Source::from_bytes(&copy.source.name, &copy.source.to_bytes())
            .map_err(EditError::Unreadable)?;
        copy.last_partial_level =
            copy.read_partial_level().clone().map_err(EditError::Unreadable)?;
        Ok((copy, made))
    }

    fn read_partial_level(&self) -> &Result<Arc<PartialLevel>, Problems> {
        self.partial_level.get_or_init(|| PartialLevel::read(&self.source).map(Arc::new))
    }

    fn partial_level(&self) -> &Arc<PartialLevel> {
        self.read_partial_level().as_ref().unwrap_or(&self.last_partial_level)
    }

    fn written(&self, node: &Node) -> &str {
        &self.text()[node.span.clone()]
    }

    /// `splices` do not overlap. Of two at one place, the earlier comes first in the text.
    fn splice(&mut self, mut splices: Vec<Splice>) -> EditResult {
        splices.retain(|(span, new)| self.text()[span.clone()] != *new);
        if splices.is_empty() {
            return Ok(());
        }
        splices.sort_by_key(|(span, _)| span.start);
        let (mut text, mut copied) = (String::with_capacity(self.text().len()), 0);
        for (span, new) in &splices {
            text.extend([&self.text()[copied..span.start], new]);
            copied = span.end;
        }
        text += &self.text()[copied..];
        let Source { name, encoding, neighbours, .. } = &self.source;
        let source = Source {
            text,
            name: name.clone(),
            encoding: *encoding,
            neighbours: neighbours.clone(),
        };
        self.tree = level::tree_of(&source).map_err(EditError::Unreadable)?.into();
        (self.source, self.partial_level) = (source, OnceLock::new());
        Ok(())
    }
}
