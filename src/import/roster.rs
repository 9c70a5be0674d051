//! The two sides and the neutrals, each unit in a space of its own.

use std::collections::HashMap;

use super::{
    allegiance::{self, Party},
    deploy::deploy,
    error::ImportError,
    ids::Ids,
    objects::{MapObject, ObjectKind},
    report::{ImportReport, Topic, counted},
    room::{Occupancy, squared_distance},
    units::Unit,
};
use crate::{
    level::limits::MOST_UNITS,
    rules::{Direction, Side},
};

/// What a side with no units is given: as many of these as its enemy has, and three at least.
const BAND: [&str; 6] = ["musketeer", "pikeman", "officer", "musketeer", "rifleman", "militia"];
const SMALLEST_BAND: usize = 3;

pub(super) struct ImportedUnits {
    pub side_ids: [String; 2],
    /// For each [`Party`].
    pub units: [Vec<Unit>; 3],
}

impl ImportedUnits {
    pub fn new(
        things: &[&MapObject],
        room: &mut Occupancy,
        report: &mut ImportReport,
    ) -> Result<Self, ImportError> {
        let mut found: Vec<_> =
            things.iter().copied().filter(|t| t.sort == Some(ObjectKind::Unit)).collect();
        // Far more than a level can hold, and few enough to compare each with each.
        for _ in found.split_off(found.len().min(16 * MOST_UNITS)) {
            note_excess(report);
        }
        let (side_ids, parties) = allegiance::settle(&found, report);
        let (mut roster, mut ids) = (Self { side_ids, units: Default::default() }, Ids::default());
        let mut recruits: Vec<(Party, Unit, [i64; 2])> = Vec::new();
        for (thing, party) in found.into_iter().zip(parties) {
            if recruits.iter().filter(|other| other.0 == party).count() == MOST_UNITS {
                note_excess(report);
            } else {
                let stem = roster.side_ids.get(party.index()).map_or("neutral", String::as_str);
                recruits.push((party, Unit::from(thing, stem, &mut ids, report), thing.shape.cell));
            }
        }
        roster.place(recruits, room, report);
        for side in Side::BOTH {
            if !roster.has_able(side) {
                roster.raise(side, room, &mut ids, report)?;
            }
        }
        Ok(roster)
    }

    fn has_able(&self, side: Side) -> bool {
        self.units[side.index()].iter().any(|unit| unit.is_able)
    }

    /// Those who can stay where they are come first, so that no one who is moved displaces them.
    fn place(
        &mut self,
        all: Vec<(Party, Unit, [i64; 2])>,
        room: &mut Occupancy,
        report: &mut ImportReport,
    ) {
        let mut waiting: Vec<_> = all.into_iter().enumerate().collect();
        let mut order = HashMap::new();
        for may_move in [false, true] {
            for (turn, (party, mut unit, cell)) in std::mem::take(&mut waiting) {
                // A space is kept for each side that has yet to get an able unit.
                let leads = |side| party == Party::Side(side) && unit.is_able;
                let kept =
                    Side::BOTH.into_iter().filter(|&s| !self.has_able(s) && !leads(s)).count();
                if !may_move && room.vacancy(cell).is_err() {
                    waiting.push((turn, (party, unit, cell)));
                } else if room.free().take(kept + 1).count() <= kept && kept > 0 {
                    report.note(Topic::Changed, format!("there was no room for `{}`", unit.id));
                } else if let Some(space) = room.find(cell, &format!("`{}`", unit.id), report) {
                    room.take(space);
                    order.insert(space, turn);
                    unit.at = space;
                    self.units[party.index()].push(unit);
                }
            }
        }
        self.units.iter_mut().for_each(|units| units.sort_by_key(|unit| order[&unit.at]));
    }

    fn raise(
        &mut self,
        side: Side,
        room: &mut Occupancy,
        ids: &mut Ids,
        report: &mut ImportReport,
    ) -> Result<(), ImportError> {
        let enemies = self.units[side.enemy().index()].iter().filter(|unit| unit.is_able);
        let enemies: Vec<_> = enemies.map(|unit| unit.at).collect();
        let spaces = deploy(room, &enemies, enemies.len().clamp(SMALLEST_BAND, BAND.len()))?;
        let (id, units) = (&self.side_ids[side.index()], &mut self.units[side.index()]);
        units.truncate(MOST_UNITS - spaces.len());
        let places: Vec<_> = spaces.iter().map(ToString::to_string).collect();
        let given = format!("{} at {}", counted(spaces.len(), "unit"), places.join(", "));
        report.note(Topic::Placed, format!("`{id}` was given {given}"));
        for (space, profile) in spaces.into_iter().zip(BAND) {
            room.take(space);
            units.push(Unit::of_profile(profile, ids.fresh(&format!("{id} {profile}"), id), space));
        }
        Ok(())
    }

    /// As the map has it, or else towards the nearest unit that is not of its party.
    pub fn facing(&self, party: Party, unit: &Unit) -> Direction {
        let others = Side::BOTH.into_iter().filter(|&side| Party::Side(side) != party);
        let others = others.flat_map(|side| &self.units[side.index()]).map(|other| other.at);
        let nearest = others.min_by_key(|&other| squared_distance(unit.at, other));
        unit.facing.unwrap_or_else(|| unit.at.direction_to(nearest.unwrap_or(unit.at)))
    }
}

fn note_excess(report: &mut ImportReport) {
    report
        .note(Topic::Changed, format!("a unit past the limit of {MOST_UNITS} a side was left out"));
}
