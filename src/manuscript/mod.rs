//! A level's text, changed in place. Every edit replaces as few bytes as it can, so a designer's
//! comments, order and layout stay wherever they were not edited.

mod block;
mod clip;
mod entries;
mod form;
mod ground;
mod history;
mod layout;
mod menus;
mod places;
mod reshape;
mod schema;
#[cfg(test)]
mod tests;
mod things;
mod trail;
mod values;

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

pub(crate) use block::{Block, Flip};
pub(crate) use clip::Clip;
pub(crate) use entries::{Entry, Sort};
pub(crate) use form::{Blank, Row};
pub(crate) use ground::Ink;
pub(crate) use history::History;
pub(crate) use reshape::Margins;
pub(crate) use things::{Stamp, Thing};
pub(crate) use trail::Trail;

use crate::{
    level::{self, Node, Problems, Source, StandIn},
    rules::{Level, Space},
};

/// Its text is always sound RON with a map in it, though it may be no sound level.
#[derive(Clone)]
pub(crate) struct Manuscript {
    source: Source,
    tree: Arc<Node>,
    /// As it was when the map was last readable.
    last_stand_in: Arc<StandIn>,
    /// Read on demand, since one edit may be many splices.
    stand_in: OnceLock<Result<Arc<StandIn>, Problems>>,
}

/// Why an edit was not made.
#[derive(Clone, Debug)]
pub(crate) enum Objection {
    Unreadable(Problems),
    NotANumber,
    Taken(Space),
    NoFooting(Space),
    /// A map is from 1 to 256 spaces each way.
    Size,
    /// What the edit names is not there, or is not of the shape that it should be.
    Astray,
}

pub(crate) type Outcome<T = ()> = Result<T, Objection>;

/// Bytes to take out, and what to put in their place.
type Splice = (Range<usize>, String);

impl Manuscript {
    pub fn new(source: Source) -> Result<Self, Problems> {
        let (tree, stand_in) = (level::tree_of(&source)?, Arc::new(StandIn::read(&source)?));
        let last_stand_in = Arc::clone(&stand_in);
        Ok(Self { source, tree: tree.into(), last_stand_in, stand_in: Ok(stand_in).into() })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// What can be drawn of it.
    pub fn level(&self) -> &Arc<Level> {
        &self.stand_in().level
    }

    /// A copy with `edit` made, whole or not at all.
    pub fn edited<T>(&self, edit: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<(Self, T)> {
        let mut copy = self.clone();
        let made = edit(&mut copy)?;
        Source::from_bytes(&copy.source.name, &copy.source.to_bytes())
            .map_err(Objection::Unreadable)?;
        copy.last_stand_in = copy.read_stand_in().clone().map_err(Objection::Unreadable)?;
        Ok((copy, made))
    }

    fn read_stand_in(&self) -> &Result<Arc<StandIn>, Problems> {
        self.stand_in.get_or_init(|| StandIn::read(&self.source).map(Arc::new))
    }

    fn stand_in(&self) -> &Arc<StandIn> {
        self.read_stand_in().as_ref().unwrap_or(&self.last_stand_in)
    }

    fn written(&self, node: &Node) -> &str {
        &self.text()[node.span.clone()]
    }

    /// `splices` do not overlap. Of two at one place, the earlier comes first in the text.
    fn splice(&mut self, mut splices: Vec<Splice>) -> Outcome {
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
        let source = Source { text, name: self.source.name.clone(), ..self.source };
        self.tree = level::tree_of(&source).map_err(Objection::Unreadable)?.into();
        (self.source, self.stand_in) = (source, OnceLock::new());
        Ok(())
    }
}
