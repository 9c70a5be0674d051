//! What stands in a space: placing it, moving it, turning it and taking it away.

use super::{EditError, EditResult, EntryKind, LevelDocument, NodePath};
use crate::{
    level::{
        PlaceOffset,
        format::{LootFormat, LyingWeaponFormat, PropFormat, RiderlessFormat, UnitFormat, to_ron},
        in_quotes,
    },
    rules::{Direction, Side, Space, UnitId},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Thing {
    pub entry: NodePath,
    pub sort: EntryKind,
    pub space: Space,
    /// Who it is in [`LevelDocument::level`].
    pub unit: Option<UnitId>,
}

/// Something to be placed, by its id in the rules.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stamp {
    /// With no side, a neutral.
    Unit(Option<Side>, String),
    Prop(&'static str),
    Weapon(String),
    Mount(String),
    Loot(&'static str),
}

impl NodePath {
    /// A side's units, or the neutrals.
    pub fn to_units(side: Option<Side>) -> Self {
        side.map_or(Self::to("neutrals"), |side| Self::to_side(side).field("units"))
    }

    pub fn to_side(side: Side) -> Self {
        Self::to("sides").item(side.index())
    }

    /// The side that this is a part of.
    pub fn side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_within(&Self::to_side(side)))
    }
}

impl LevelDocument {
    /// Units come last, as they are on top.
    pub fn things(&self) -> Vec<Thing> {
        let partial_level = self.partial_level();
        let thing = |super::Entry { node_path, sort }| {
            let start = self.find(&node_path)?.span.start;
            let (space, unit) =
                (*partial_level.spaces.get(&start)?, partial_level.units.get(&start).copied());
            Some(Thing { entry: node_path, sort, space, unit })
        };
        self.entries().into_iter().filter_map(thing).collect()
    }

    /// The uppermost first.
    pub fn things_at(&self, space: Space) -> Vec<Thing> {
        self.things().into_iter().rev().filter(|thing| thing.space == space).collect()
    }

    /// Refuses only what is never meant: the reader judges the rest.
    fn check_room(&self, entry: &NodePath, space: Space) -> EditResult {
        let fills = |sort| matches!(sort, Some(EntryKind::Unit | EntryKind::Mount));
        let is_in_the_way = |other: &Thing| fills(Some(other.sort)) && other.entry != *entry;
        match fills(self.sort_of(entry)) {
            _ if !self.map().contains(space) => Err(EditError::Astray),
            true if self.level().board().tile(space).cost.is_none() => {
                Err(EditError::NoFooting(space))
            }
            true if self.things_at(space).iter().any(is_in_the_way) => Err(EditError::Taken(space)),
            _ => Ok(()),
        }
    }

    pub fn place(
        &mut self,
        stamp: &Stamp,
        space: Space,
        facing: Direction,
    ) -> EditResult<NodePath> {
        let at = space.into();
        let (list, ron) = match stamp {
            Stamp::Unit(side, profile) => {
                let unit = UnitFormat::new(&self.fresh_id(profile), space, facing);
                (NodePath::to_units(*side), to_ron(&unit.with_profile(profile)))
            }
            Stamp::Prop(kind) => {
                let facing = Some(facing).filter(|&facing| facing != Direction::E);
                (NodePath::to("props"), to_ron(&PropFormat::new(space, kind, facing)))
            }
            Stamp::Weapon(kind) => (
                NodePath::to("weapons"),
                to_ron(&LyingWeaponFormat { at, kind: kind.clone().into() }),
            ),
            Stamp::Mount(kind) => {
                (NodePath::to("mounts"), to_ron(&RiderlessFormat { at, kind: kind.clone().into() }))
            }
            &Stamp::Loot(look) => {
                let (id, look) = (self.fresh_id(look).into(), look.into());
                (
                    NodePath::to("loot"),
                    to_ron(&LootFormat { id, at, look, ..LootFormat::default() }),
                )
            }
        };
        self.check_room(&list.item(self.count(&list)), space)?;
        self.push(&list, &ron)
    }

    /// One that shares a marker keeps its turn there and steps aside, so that no other line changes.
    pub fn shift(&mut self, entry: &NodePath, space: Space) -> EditResult {
        let (mut things, at) = (self.things(), entry.field("at"));
        let moved = things.iter_mut().find(|thing| thing.entry == *entry);
        let was = moved.map(|thing| std::mem::replace(&mut thing.space, space));
        if was == Some(space) {
            return Ok(());
        }
        self.check_room(entry, space)?;
        let aside = self.shared_marker(entry).zip(was).map(|(aside, was)| {
            let (east, south) = was.offset_to(space);
            PlaceOffset { offset: (aside.offset.0 + east, aside.offset.1 + south), ..aside }
                .to_string()
        });
        self.set(&at, &in_quotes(&aside.unwrap_or_else(|| space.to_string())))?;
        self.keep_in_place(things)
    }

    fn shared_marker(&self, entry: &NodePath) -> Option<PlaceOffset<'_>> {
        let aside = self.partial_level().aside(self.name_at(&entry.field("at"))?)?;
        let takes_turns =
            matches!(self.sort_of(entry)?, EntryKind::Unit | EntryKind::Mount | EntryKind::Loot);
        self.partial_level()
            .place(aside.marker)?
            .spaces()
            .nth(1)
            .filter(|_| takes_turns)
            .map(|_| aside)
    }

    /// `None` for what has no front.
    pub fn facing(&self, entry: &NodePath) -> Option<Direction> {
        let written = self.name_at(&entry.field("facing")).and_then(Direction::named);
        let turns = matches!(self.sort_of(entry), Some(EntryKind::Unit | EntryKind::Prop));
        turns.then_some(written.unwrap_or(Direction::E))
    }

    pub fn turn(
        &mut self,
        entry: &NodePath,
        to: impl FnOnce(Direction) -> Direction,
    ) -> EditResult {
        match self.facing(entry).map(|facing| (facing, to(facing))) {
            Some((was, now)) if was != now => self.set(&entry.field("facing"), now.name()),
            _ => Ok(()),
        }
    }

    /// What names them goes too. `doomed` are in the order of [`Self::entries`].
    pub fn delete(&mut self, doomed: &[NodePath]) -> EditResult {
        let ids = doomed.iter().flat_map(|entry| self.given_only_in(entry)).collect();
        self.take_out(doomed)?;
        self.forget(ids)
    }

    /// Leaves whatever names them, for when they are to be put back.
    pub fn take_out(&mut self, doomed: &[NodePath]) -> EditResult {
        let mut things = self.things();
        for gone in doomed.iter().rev() {
            self.remove(gone)?;
            let stays = |thing: Thing| Some(Thing { entry: thing.entry.without(gone)?, ..thing });
            things = things.into_iter().filter_map(stays).collect();
        }
        self.keep_in_place(things)
    }

    /// Moves a unit to another list of units, as it is written.
    pub fn transfer(&mut self, unit: &NodePath, list: &NodePath) -> EditResult<NodePath> {
        if unit.is_within(list) {
            return Ok(unit.clone());
        }
        let ron = self.written(self.find(unit).ok_or(EditError::Astray)?).to_owned();
        let stood = self.things().into_iter().find(|it| it.entry == *unit);
        self.take_out(std::slice::from_ref(unit))?;
        let mut things = self.things();
        let entry = self.push(list, &ron)?;
        things.extend(stood.map(|thing| Thing { entry: entry.clone(), ..thing }));
        self.keep_in_place(things).map(|()| entry)
    }

    /// Those that share a marker take its spaces in turn, so a change to one can move the rest.
    /// Any that has moved has its old space spelt out.
    pub(super) fn keep_in_place(&mut self, mut things: Vec<Thing>) -> EditResult {
        let has_moved = |text: &Self, thing: &Thing| {
            let node = text.find(&thing.entry);
            node.and_then(|node| text.partial_level().spaces.get(&node.span.start))
                != Some(&thing.space)
        };
        while let Some(moved) = things.iter().rposition(|thing| has_moved(self, thing)) {
            let Thing { entry, space, .. } = things.remove(moved);
            self.set_space(&entry.field("at"), space)?;
        }
        Ok(())
    }
}
