//! Writing, adding and removing the value at the end of a node path.

use super::{
    EditError, EditResult, EntryKind, LevelDocument, NodePath,
    layout::Brackets,
    node_path::{PathStep, items, member_called},
};
use crate::level::{
    Node, Value,
    format::{FieldSpec, Kind},
};

impl LevelDocument {
    /// Writes `ron` there, with whatever must be written to hold it.
    pub fn set(&mut self, node_path: &NodePath, ron: &str) -> EditResult {
        if let Some(node) = self.follow(node_path).ok_or(EditError::Astray)?.0 {
            return self.splice(vec![(node.span.clone(), ron.to_owned())]);
        }
        let Some((parent, PathStep::Field(name))) = node_path.split() else {
            return Err(EditError::Astray);
        };
        self.name_the_fields(&parent)?;
        let (node, kind) = self.follow(&parent).ok_or(EditError::Astray)?;
        let field = format!("{name}: {ron}");
        match (node.filter(|node| !node.is_none()), kind) {
            (None, Kind::Table(_)) => self.set(&parent, &format!("{{{field}}}")),
            (None, _) => self.set(&parent, &format!("({field})")),
            (Some(Node { value: Value::Word(form), .. }), _) => {
                self.set(&parent, &format!("{form}({field})"))
            }
            (Some(node), _) => {
                let place = place_for(name, node, kind.slots(Some(node)));
                self.splice(self.brackets(node)?.insert(place, &field))
            }
        }
    }

    /// Takes a field or an item out, if it is there.
    pub fn remove(&mut self, node_path: &NodePath) -> EditResult {
        let Some((parent, step)) = node_path.split().filter(|_| self.has(node_path)) else {
            return Ok(());
        };
        self.name_the_fields(&parent)?;
        let node = self.find(&parent).ok_or(EditError::Astray)?;
        let member = match (step, &node.value) {
            (PathStep::Item(index), Value::List(_) | Value::Map(_)) => index,
            (PathStep::Item(_), _) => return self.remove(&parent),
            (PathStep::Field(name), _) => member_called(node, name, 0).ok_or(EditError::Astray)?,
        };
        self.splice(self.brackets(node)?.remove(member))
    }

    /// Adds to the end of a list, which is begun if it must be, and gives the new item's node path.
    pub fn push(&mut self, list: &NodePath, ron: &str) -> EditResult<NodePath> {
        self.bracket(list)?;
        let Some((Some(node), kind)) = self.follow(list) else { return Err(EditError::Astray) };
        let brackets = self.brackets(node)?;
        let index = brackets.len();
        self.splice(match kind {
            Kind::Entries(..) | Kind::Legend(_) | Kind::Rows => brackets.add_line(ron),
            _ => brackets.insert(index, ron),
        })?;
        Ok(list.item(index))
    }

    pub(super) fn push_front(&mut self, list: &NodePath, ron: &str) -> EditResult {
        let node = self.find(list).ok_or(EditError::Astray)?;
        self.splice(self.brackets(node)?.insert(0, ron))
    }

    pub(super) fn count(&self, list: &NodePath) -> usize {
        match self.find(list) {
            Some(Node { value: Value::Map(entries), .. }) => entries.len(),
            node => items(node).len(),
        }
    }

    fn brackets(&self, node: &Node) -> EditResult<Brackets<'_>> {
        Brackets::of(self.text(), node).ok_or(EditError::Astray)
    }

    /// Makes a list of a single value, or of none.
    fn bracket(&mut self, list: &NodePath) -> EditResult {
        match self.find(list).filter(|node| !node.is_none()) {
            Some(Node { value: Value::List(_) | Value::Map(_), .. }) => Ok(()),
            None if *list == NodePath::to("legend") => self.set(list, "{}"),
            Some(single) => self.set(list, &format!("[{}]", self.written(single))),
            None => self.set(list, "[]"),
        }
    }

    /// Turns `Hold("yard", 3)` into `Hold(zone: "yard", rounds: 3)`, where fields can come and go.
    fn name_the_fields(&mut self, node_path: &NodePath) -> EditResult {
        if let Some(marker @ Node { value: Value::Text(_), .. }) = self.find(node_path)
            && self.sort_of(node_path) == Some(EntryKind::Terrain)
        {
            return self.set(node_path, &format!("(marks: {})", self.written(marker)));
        }
        let Some((Some(node @ Node { value: Value::Tuple(..), .. }), kind)) =
            self.follow(node_path)
        else {
            return Ok(());
        };
        let brackets = self.brackets(node)?;
        let name = |(member, slot): (usize, &FieldSpec)| {
            let start = brackets.start_of(member);
            (start..start, format!("{}: ", slot.name))
        };
        self.splice((0..brackets.len()).zip(kind.slots(Some(node))).map(name).collect())
    }
}

/// A new field goes after the nearest of those that usually come before it.
fn place_for(name: &str, node: &Node, slots: impl Iterator<Item = &'static FieldSpec>) -> usize {
    let earlier: Vec<_> = slots.take_while(|slot| slot.name != name).collect();
    let nearest = earlier.iter().rev().find_map(|slot| member_called(node, slot.name, 0));
    nearest.map_or(0, |member| member + 1)
}
