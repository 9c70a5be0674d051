//! Writing the copy of a file: tags, and attributes that have been checked.

use std::{fmt::Display, ops::RangeInclusive, path::Path, str::FromStr};

use roxmltree::Node;

use super::{CheckedFiles, MOST_BYTES};
use crate::{import::error::ImportError, notation::quoted, text::is_control};

/// Of groups within groups, and of properties within properties.
pub(super) const DEEPEST: usize = 32;
const LONGEST_NAME: usize = 200;

pub(super) const PIXELS: RangeInclusive<f32> = -1e9..=1e9;
pub(super) const TILE_SIZES: RangeInclusive<u32> = 0..=1 << 16;
pub(super) const ANY: RangeInclusive<u32> = 0..=u32::MAX;

pub(super) struct Copier<'a, 'r> {
    pub checked_files: &'a mut CheckedFiles<'r>,
    pub path: &'a Path,
    pub out: String,
    /// How often the `tiled` crate will copy this file in its turn.
    uses: usize,
}

impl<'a, 'r> Copier<'a, 'r> {
    pub fn new(checked_files: &'a mut CheckedFiles<'r>, path: &'a Path, uses: usize) -> Self {
        Self { checked_files, path, out: String::new(), uses }
    }

    /// Counts what is in this file, or is brought into it, towards the limit for all the files.
    pub fn count(&mut self, bytes: usize) -> Result<(), ImportError> {
        self.checked_files.bytes =
            self.checked_files.bytes.saturating_add(bytes.saturating_mul(self.uses));
        if self.checked_files.bytes <= MOST_BYTES {
            return Ok(());
        }
        let limit = format!("the limit of {} MiB", MOST_BYTES >> 20);
        Err(ImportError::new(format!("with its tilesets and templates, the map is over {limit}"))
            .hint("a template, or the defaults of a class, count once for each use"))
    }

    /// Starts a tag, to be followed by its attributes and then `>` or `/>`.
    pub fn start(&mut self, tag: &str) -> &mut Self {
        self.put("<").put(tag)
    }

    pub fn put(&mut self, markup: &str) -> &mut Self {
        self.out += markup;
        self
    }

    pub fn set(&mut self, attribute: &str, value: impl Display) -> &mut Self {
        self.put(&format!(r#" {attribute}="{}""#, escaped(&value.to_string())))
    }

    /// The name and the class.
    pub fn names(&mut self, node: Node) -> &mut Self {
        for (attribute, value) in [("name", node.attribute("name")), ("type", class_of(node))] {
            if let Some(value) = value {
                self.set(attribute, short(value));
            }
        }
        self
    }

    /// Copies each of these that is given.
    pub fn numbers<T: FromStr + PartialOrd + Display>(
        &mut self,
        node: Node,
        attributes: &[&str],
        range: &RangeInclusive<T>,
    ) -> Result<&mut Self, ImportError> {
        for attribute in attributes {
            if let Some(value) = number(node, attribute, range)? {
                self.set(attribute, value);
            }
        }
        Ok(self)
    }

    pub fn visibility(&mut self, node: Node) -> &mut Self {
        match node.attribute("visible") {
            Some(value) => self.set("visible", u8::from(!matches!(value, "0" | "false"))),
            None => self,
        }
    }
}

/// Tiled has at times called the class the type.
pub(super) fn class_of<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    ["class", "type"].into_iter().filter_map(|key| node.attribute(key)).find(|it| !it.is_empty())
}

pub(super) fn escaped(text: &str) -> String {
    let plain = text.replace(is_control, " ");
    plain.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A name is studied for each thing that bears it, so it must not be long.
pub(super) fn short(name: &str) -> String {
    name.trim().chars().take(LONGEST_NAME).collect()
}

pub(super) fn number<T: FromStr + PartialOrd + Display>(
    node: Node,
    attribute: &str,
    range: &RangeInclusive<T>,
) -> Result<Option<T>, ImportError> {
    let Some(text) = node.attribute(attribute) else { return Ok(None) };
    let value = text.trim().parse().ok().filter(|value| range.contains(value));
    value.map(Some).ok_or_else(|| {
        let given = format!("this {}'s `{attribute}` is `{}`", tag(node), quoted(text));
        let (least, most) = (range.start(), range.end());
        ImportError::of(node, format!("{given}, and must be a number from {least} to {most}"))
    })
}

pub(super) fn required<T: FromStr + PartialOrd + Display>(
    node: Node,
    attribute: &str,
    range: &RangeInclusive<T>,
) -> Result<T, ImportError> {
    number(node, attribute, range)?
        .ok_or_else(|| ImportError::of(node, format!("this {} has no `{attribute}`", tag(node))))
}

pub(super) fn tag<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

pub(super) fn children<'a, 'i>(
    node: Node<'a, 'i>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |&child| tag(child) == name)
}

/// All the text directly inside, though comments may break it up.
pub(super) fn text_of(node: Node) -> String {
    node.children().filter(Node::is_text).filter_map(|part| part.text()).collect()
}

pub(super) fn check_depth(node: Node, depth: usize, what: &str) -> Result<(), ImportError> {
    match depth > DEEPEST {
        true => Err(ImportError::of(
            node,
            format!("{what} are nested past the limit of {DEEPEST} deep"),
        )),
        false => Ok(()),
    }
}
