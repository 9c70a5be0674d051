//! Writing, adding and removing the value at the end of a trail.

use super::{
    Manuscript, Objection, Outcome, Trail,
    layout::Brackets,
    schema::{Kind, Slot},
    trail::{Step, items, member_called},
};
use crate::level::{Node, Value};

impl Manuscript {
    /// Writes `ron` there, with whatever must be written to hold it.
    pub fn set(&mut self, trail: &Trail, ron: &str) -> Outcome {
        if let Some(node) = self.follow(trail).ok_or(Objection::Astray)?.0 {
            return self.splice(vec![(node.span.clone(), ron.to_owned())]);
        }
        let Some((parent, Step::Field(name))) = trail.split() else {
            return Err(Objection::Astray);
        };
        self.name_the_fields(&parent)?;
        let (node, kind) = self.follow(&parent).ok_or(Objection::Astray)?;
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
    pub fn remove(&mut self, trail: &Trail) -> Outcome {
        let Some((parent, step)) = trail.split().filter(|_| self.has(trail)) else { return Ok(()) };
        self.name_the_fields(&parent)?;
        let node = self.find(&parent).ok_or(Objection::Astray)?;
        let member = match (step, &node.value) {
            (Step::Item(index), Value::List(_)) => index,
            (Step::Item(_), _) => return self.remove(&parent),
            (Step::Field(name), _) => member_called(node, name, 0).ok_or(Objection::Astray)?,
        };
        self.splice(self.brackets(node)?.remove(member))
    }

    /// Adds to the end of a list, which is begun if it must be, and gives the new item's trail.
    pub fn push(&mut self, list: &Trail, ron: &str) -> Outcome<Trail> {
        self.bracket(list)?;
        let Some((Some(node), kind)) = self.follow(list) else { return Err(Objection::Astray) };
        let brackets = self.brackets(node)?;
        let index = brackets.len();
        self.splice(match kind {
            Kind::Entries(..) | Kind::Rows => brackets.add_line(ron),
            _ => brackets.insert(index, ron),
        })?;
        Ok(list.item(index))
    }

    pub(super) fn push_front(&mut self, list: &Trail, ron: &str) -> Outcome {
        let node = self.find(list).ok_or(Objection::Astray)?;
        self.splice(self.brackets(node)?.insert(0, ron))
    }

    pub(super) fn count(&self, list: &Trail) -> usize {
        items(self.find(list)).len()
    }

    fn brackets(&self, node: &Node) -> Outcome<Brackets<'_>> {
        Brackets::of(self.text(), node).ok_or(Objection::Astray)
    }

    /// Makes a list of a single value, or of none.
    fn bracket(&mut self, list: &Trail) -> Outcome {
        match self.find(list).filter(|node| !node.is_none()) {
            Some(Node { value: Value::List(_), .. }) => Ok(()),
            Some(single) => self.set(list, &format!("[{}]", self.written(single))),
            None => self.set(list, "[]"),
        }
    }

    /// Turns `Hold("yard", 3)` into `Hold(zone: "yard", rounds: 3)`, where fields can come and go.
    fn name_the_fields(&mut self, trail: &Trail) -> Outcome {
        let Some((Some(node @ Node { value: Value::Tuple(..), .. }), kind)) = self.follow(trail)
        else {
            return Ok(());
        };
        let brackets = self.brackets(node)?;
        let name = |(member, slot): (usize, &Slot)| {
            let start = brackets.start_of(member);
            (start..start, format!("{}: ", slot.name))
        };
        self.splice((0..brackets.len()).zip(kind.slots(Some(node))).map(name).collect())
    }
}

/// A new field goes after the nearest of those that usually come before it.
fn place_for(name: &str, node: &Node, slots: &[Slot]) -> usize {
    let earlier: Vec<_> = slots.iter().take_while(|slot| slot.name != name).collect();
    let nearest = earlier.iter().rev().find_map(|slot| member_called(node, slot.name, 0));
    nearest.map_or(0, |member| member + 1)
}
