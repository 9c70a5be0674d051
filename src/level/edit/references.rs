//! Keeping what names a thing true, when that thing is renamed or deleted.

use super::{EditResult, LevelDocument, NodePath, node_path::items};
use crate::{
    level::{self, Symbol, format::LevelFormat, in_quotes},
    rules::Space,
};

impl LevelDocument {
    fn symbols(&self) -> Vec<Symbol> {
        level::symbols(&self.tree, LevelFormat::RECORD)
    }

    /// Where each unit, clock or piece of loot is that `entry` names.
    pub fn spaces_named_by(&self, entry: &NodePath) -> Vec<Space> {
        let (Some(node), all) = (self.find(entry), self.symbols()) else { return Vec::new() };
        let used: Vec<_> = all.iter().filter(|it| node.span.contains(&it.span.start)).collect();
        let given =
            all.iter().filter(|it| it.is_a_definition && !node.span.contains(&it.span.start));
        let named = given.filter(|given| used.iter().any(|it| it.is_the_same_as(given)));
        let things = self.things();
        let stands = |symbol: &Symbol| {
            let holds =
                |entry| self.find(entry).is_some_and(|it| it.span.contains(&symbol.span.start));
            things.iter().find(|thing| holds(&thing.entry)).map(|thing| thing.space)
        };
        named.filter_map(stands).collect()
    }

    /// The ids that are given within `node_path` and nowhere else.
    pub(super) fn given_only_in(&self, node_path: &NodePath) -> Vec<Symbol> {
        let (Some(node), mut given) = (self.find(node_path), self.symbols()) else {
            return Vec::new();
        };
        given.retain(|it| it.is_a_definition && !it.is_built_in());
        let (mut inside, outside): (Vec<_>, Vec<_>) =
            given.into_iter().partition(|it| node.span.contains(&it.span.start));
        inside.retain(|own| !outside.iter().any(|other| other.is_the_same_as(own)));
        inside
    }

    /// Writes a new id, there and wherever the old one is used. One that clashes is written only there,
    /// or the uses of the two could not be told apart again.
    pub(super) fn rename(&mut self, id: &NodePath, name: &str) -> EditResult {
        let (all, old) = (self.symbols(), self.given_only_in(id).pop());
        let is_free = |old: &Symbol| {
            let new = Symbol { name: name.to_owned(), ..old.clone() };
            let clashes =
                |it: &Symbol| it.is_a_definition && it.is_the_same_as(&new) && it.span != old.span;
            old.check_rename(name).is_ok() && !all.iter().any(clashes)
        };
        let Some(old) = old.filter(is_free) else { return self.set(id, &in_quotes(name)) };
        let same = all.iter().filter(|it| it.is_the_same_as(&old));
        self.splice(same.map(|it| (it.span.clone(), it.renamed(self.text(), name))).collect())
    }

    /// Takes out each use of these ids, with whatever cannot stand without it.
    pub(super) fn forget(&mut self, mut gone: Vec<Symbol>) -> EditResult {
        while let Some(used) = self
            .symbols()
            .into_iter()
            .find(|it| !it.is_a_definition && gone.iter().any(|id| id.is_the_same_as(it)))
        {
            match self.dependent_on(used.span.start) {
                Some(doomed) => {
                    gone.extend(self.given_only_in(&doomed));

                    self.remove(&doomed)?;
                }
                // What stands there is left for the designer to place again.
                None => gone.retain(|id| !id.is_the_same_as(&used)),
            }
        }
        Ok(())
    }

    /// The least that must go with the value at `offset`. `None` if that would be something on the map.
    fn dependent_on(&self, offset: usize) -> Option<NodePath> {
        let (mut doomed, node, _) =
            self.everything().into_iter().rfind(|(_, node, _)| node.span.contains(&offset))?;
        let listed = items(Some(node));
        if let (2.., Some(index)) =
            (listed.len(), listed.iter().position(|it| it.span.contains(&offset)))
        {
            return Some(doomed.item(index));
        }
        loop {
            let holder = doomed.parent()?;
            let (node, kind) = self.follow(&holder)?;
            let can_go = match doomed.is_an_item() {
                _ if self.sort_of(&doomed).is_some() => {
                    return Some(doomed).filter(|it| !self.has(&it.field("at")));
                }
                // Without one of its conditions, a thing would happen when it was not meant to.
                true => {
                    self.count(&holder) > 1
                        && !matches!(holder.name(), "only_if" | "of" | "condition")
                }
                false => {
                    let narrows = matches!(
                        doomed.name(),
                        "by" | "who" | "after" | "only_if" | "units" | "loot"
                    );
                    let is_of_a_line =
                        doomed.name() == "by" && kind.slots(node).any(|it| it.name == "text");
                    let is_optional =
                        kind.slots(node).any(|it| it.name == doomed.name() && !it.is_required);
                    is_optional && (!narrows || is_of_a_line || self.has(&holder.field("at")))
                }
            };
            if can_go {
                return Some(doomed);
            }
            doomed = holder;
        }
    }
}
