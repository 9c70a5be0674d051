//! What stands in a space: placing it, moving it, turning it and taking it away.

use super::{Manuscript, Objection, Outcome, Sort, Trail};
use crate::{
    level::{Aside, in_quotes},
    rules::{Direction, Side, Space, UnitId},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Thing {
    pub entry: Trail,
    pub sort: Sort,
    pub space: Space,
    /// Who it is in [`Manuscript::level`].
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

impl Trail {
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

impl Manuscript {
    /// Units come last, as they are on top.
    pub fn things(&self) -> Vec<Thing> {
        let stand_in = self.stand_in();
        let thing = |super::Entry { trail, sort }| {
            let start = self.find(&trail)?.span.start;
            let (space, unit) =
                (*stand_in.spaces.get(&start)?, stand_in.units.get(&start).copied());
            Some(Thing { entry: trail, sort, space, unit })
        };
        self.entries().into_iter().filter_map(thing).collect()
    }

    /// The uppermost first.
    pub fn things_at(&self, space: Space) -> Vec<Thing> {
        self.things().into_iter().rev().filter(|thing| thing.space == space).collect()
    }

    /// Refuses only what is never meant: the reader judges the rest.
    fn check_room(&self, entry: &Trail, space: Space) -> Outcome {
        let fills = |sort| matches!(sort, Some(Sort::Unit | Sort::Mount));
        let is_in_the_way = |other: &Thing| fills(Some(other.sort)) && other.entry != *entry;
        match fills(self.sort_of(entry)) {
            _ if !self.map().contains(space) => Err(Objection::Astray),
            true if self.level().board().tile(space).cost.is_none() => {
                Err(Objection::NoFooting(space))
            }
            true if self.things_at(space).iter().any(is_in_the_way) => Err(Objection::Taken(space)),
            _ => Ok(()),
        }
    }

    pub fn place(&mut self, stamp: &Stamp, space: Space, facing: Direction) -> Outcome<Trail> {
        let (at, id) = (in_quotes(&space.to_string()), |stem| in_quotes(&self.fresh_id(stem)));
        let plain = |kind| format!("(at: {at}, kind: {})", in_quotes(kind));
        let (list, ron) = match stamp {
            Stamp::Unit(side, profile) => {
                let (id, profile) = (id(profile), in_quotes(profile));
                let ron = format!("(id: {id}, at: {at}, facing: {facing}, profile: {profile})");
                (Trail::to_units(*side), ron)
            }
            Stamp::Prop(kind) if facing == Direction::E => (Trail::to("props"), plain(kind)),
            Stamp::Prop(kind) => {
                (Trail::to("props"), format!("(at: {at}, kind: \"{kind}\", facing: {facing})"))
            }
            Stamp::Weapon(kind) => (Trail::to("weapons"), plain(kind)),
            Stamp::Mount(kind) => (Trail::to("mounts"), plain(kind)),
            Stamp::Loot(look) => {
                (Trail::to("loot"), format!("(id: {}, at: {at}, look: \"{look}\")", id(look)))
            }
        };
        self.check_room(&list.item(self.count(&list)), space)?;
        self.push(&list, &ron)
    }

    /// One that shares a marker keeps its turn there and steps aside, so that no other line changes.
    pub fn shift(&mut self, entry: &Trail, space: Space) -> Outcome {
        let (mut things, at) = (self.things(), entry.field("at"));
        let moved = things.iter_mut().find(|thing| thing.entry == *entry);
        let was = moved.map(|thing| std::mem::replace(&mut thing.space, space));
        if was == Some(space) {
            return Ok(());
        }
        self.check_room(entry, space)?;
        let aside = self.shared_marker(entry).zip(was).map(|(aside, was)| {
            let (east, south) = was.offset_to(space);
            Aside { offset: (aside.offset.0 + east, aside.offset.1 + south), ..aside }.to_string()
        });
        self.set(&at, &in_quotes(&aside.unwrap_or_else(|| space.to_string())))?;
        self.keep_in_place(things)
    }

    fn shared_marker(&self, entry: &Trail) -> Option<Aside<'_>> {
        let aside = self.stand_in().aside(self.name_at(&entry.field("at"))?)?;
        let takes_turns = matches!(self.sort_of(entry)?, Sort::Unit | Sort::Mount | Sort::Loot);
        self.stand_in().place(aside.marker)?.spaces().nth(1).filter(|_| takes_turns).map(|_| aside)
    }

    /// `None` for what has no front.
    pub fn facing(&self, entry: &Trail) -> Option<Direction> {
        let written = self.name_at(&entry.field("facing")).and_then(Direction::named);
        let turns = matches!(self.sort_of(entry), Some(Sort::Unit | Sort::Prop));
        turns.then_some(written.unwrap_or(Direction::E))
    }

    pub fn turn(&mut self, entry: &Trail, to: impl FnOnce(Direction) -> Direction) -> Outcome {
        match self.facing(entry).map(|facing| (facing, to(facing))) {
            Some((was, now)) if was != now => self.set(&entry.field("facing"), now.name()),
            _ => Ok(()),
        }
    }

    /// `doomed` are in the order of [`Self::entries`].
    pub fn delete(&mut self, doomed: &[Trail]) -> Outcome {
        let mut things = self.things();
        for gone in doomed.iter().rev() {
            self.remove(gone)?;
            let stays = |thing: Thing| Some(Thing { entry: thing.entry.without(gone)?, ..thing });
            things = things.into_iter().filter_map(stays).collect();
        }
        self.keep_in_place(things)
    }

    /// Moves a unit to another list of units, as it is written.
    pub fn transfer(&mut self, unit: &Trail, list: &Trail) -> Outcome<Trail> {
        if unit.is_within(list) {
            return Ok(unit.clone());
        }
        let ron = self.written(self.find(unit).ok_or(Objection::Astray)?).to_owned();
        let stood = self.things().into_iter().find(|it| it.entry == *unit);
        self.delete(std::slice::from_ref(unit))?;
        let mut things = self.things();
        let entry = self.push(list, &ron)?;
        things.extend(stood.map(|thing| Thing { entry: entry.clone(), ..thing }));
        self.keep_in_place(things).map(|()| entry)
    }

    /// Those that share a marker take its spaces in turn, so a change to one can move the rest.
    /// Any that has moved has its old space spelt out.
    pub(super) fn keep_in_place(&mut self, mut things: Vec<Thing>) -> Outcome {
        let has_moved = |text: &Self, thing: &Thing| {
            let node = text.find(&thing.entry);
            node.and_then(|node| text.stand_in().spaces.get(&node.span.start)) != Some(&thing.space)
        };
        while let Some(moved) = things.iter().rposition(|thing| has_moved(self, thing)) {
            let Thing { entry, space, .. } = things.remove(moved);
            self.set_space(&entry.field("at"), space)?;
        }
        Ok(())
    }
}
