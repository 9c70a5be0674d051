//! The way from a level's root to one of its values, and following it.

use std::fmt;

use super::{LevelDocument, inputs::Input};
use crate::{
    level::{
        Node, Value,
        format::{Kind, LevelFormat},
    },
    notation::same_name,
};

const LEVEL: Kind = Kind::Record(LevelFormat::RECORD);

/// The default is the level itself. The value need not be written yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NodePath(Vec<PathStep>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PathStep {
    Field(&'static str),
    Item(usize),
}

impl NodePath {
    /// One of the level's own fields.
    pub fn to(name: &'static str) -> Self {
        Self::default().field(name)
    }

    pub fn field(&self, name: &'static str) -> Self {
        Self([&self.0[..], &[PathStep::Field(name)]].concat())
    }

    pub fn item(&self, index: usize) -> Self {
        Self([&self.0[..], &[PathStep::Item(index)]].concat())
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn is_an_item(&self) -> bool {
        matches!(self.0.last(), Some(PathStep::Item(_)))
    }

    pub fn parent(&self) -> Option<Self> {
        self.split().map(|(parent, _)| parent)
    }

    /// The nearest field's name.
    pub fn name(&self) -> &'static str {
        let name =
            |step: &PathStep| if let PathStep::Field(name) = *step { Some(name) } else { None };
        self.0.iter().rev().find_map(name).unwrap_or_default()
    }

    pub(super) fn split(&self) -> Option<(Self, PathStep)> {
        self.0.split_last().map(|(&last, rest)| (Self(rest.to_vec()), last))
    }

    /// What is written at the same place within `other`, as this is within `entry`.
    pub(super) fn counterpart<'a>(&self, entry: &Self, other: &'a Node) -> Option<&'a Node> {
        self.0.get(entry.0.len()..)?.iter().try_fold(other, |node, step| match *step {
            PathStep::Field(name) => child(node, name, 0),
            PathStep::Item(index) => node.items().get(index),
        })
    }

    /// The same value's node path once the item `gone` has left its list, unless it went too.
    pub(super) fn without(mut self, gone: &Self) -> Option<Self> {
        if let Some((list, PathStep::Item(gone))) = gone.split()
            && self.is_within(&list)
            && let Some(PathStep::Item(index)) = self.0.get_mut(list.0.len())
        {
            *index = (*index != gone).then(|| *index - usize::from(*index > gone))?;
        }
        Some(self)
    }
}

impl fmt::Display for NodePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| match step {
            PathStep::Field(name) => write!(f, "/{name}"),
            PathStep::Item(index) => write!(f, "/{index}"),
        })
    }
}

/// `None` is no items, and any other single value is one.
pub(super) fn items(node: Option<&Node>) -> &[Node] {
    node.filter(|node| !node.is_none()).map_or(&[], Node::items)
}

/// The same, but that the items of a legend are the values of its characters.
pub(super) fn nth_item(node: Option<&Node>, index: usize) -> Option<&Node> {
    match &node?.value {
        Value::Map(entries) => entries.get(index).map(|(_, value)| value),
        _ => items(node).get(index),
    }
}

/// Which of a node's members is the field `name`, which is `position` when they go unnamed.
pub(super) fn member_called(node: &Node, name: &str, position: usize) -> Option<usize> {
    match &node.value {
        Value::Record(_, fields) | Value::Map(fields) => {
            fields.iter().position(|(key, _)| key.name().is_some_and(|key| same_name(key, name)))
        }
        Value::Tuple(_, values) => (position < values.len()).then_some(position),
        _ => None,
    }
}

fn child<'a>(node: &'a Node, name: &str, position: usize) -> Option<&'a Node> {
    // In a legend, a string is short for the first field.
    if matches!(node.value, Value::Text(_)) {
        return Some(node).filter(|_| name == "marks");
    }
    let member = member_called(node, name, position)?;
    match &node.value {
        Value::Record(_, fields) | Value::Map(fields) => Some(&fields[member].1),
        Value::Tuple(_, values) => Some(&values[member]),
        _ => None,
    }
}

impl LevelDocument {
    /// What is written there, if anything, and what belongs there.
    pub(super) fn follow(&self, node_path: &NodePath) -> Option<(Option<&Node>, Kind)> {
        node_path.0.iter().try_fold((Some(&*self.tree), LEVEL), |(node, kind), &step| match step {
            PathStep::Item(index) => Some((nth_item(node, index), kind.item()?)),
            PathStep::Field(name) => {
                let (position, slot) =
                    kind.slots(node).enumerate().find(|(_, it)| it.name == name)?;
                Some((node.and_then(|node| child(node, name, position)), slot.kind))
            }
        })
    }

    pub(super) fn find(&self, node_path: &NodePath) -> Option<&Node> {
        self.follow(node_path)?.0
    }

    pub(super) fn input_at(&self, node_path: &NodePath) -> Option<Input> {
        Some(self.follow(node_path)?.1.input())
    }

    pub fn has(&self, node_path: &NodePath) -> bool {
        self.find(node_path).is_some()
    }

    /// The letters of the string or word there.
    pub fn name_at(&self, node_path: &NodePath) -> Option<&str> {
        self.find(node_path).filter(|node| !node.is_none())?.name()
    }

    /// Every value that is written, each before what it holds, and each list in order.
    pub(super) fn everything(&self) -> Vec<(NodePath, &Node, Kind)> {
        let (mut all, mut left) = (Vec::new(), vec![(NodePath::default(), &*self.tree, LEVEL)]);
        while let Some((node_path, node, kind)) = left.pop() {
            let first_part = left.len();
            if let (Input::Forms | Input::Entries(_), Some(item)) = (kind.input(), kind.item()) {
                let listed = (0..).map_while(|index| nth_item(Some(node), index)).enumerate();
                left.extend(listed.map(|(index, node)| (node_path.item(index), node, item)));
            }
            for (position, slot) in kind.slots(Some(node)).enumerate() {
                let value = child(node, slot.name, position);
                left.extend(value.map(|value| (node_path.field(slot.name), value, slot.kind)));
            }
            left[first_part..].reverse();
            all.push((node_path, node, kind));
        }
        all
    }
}
