//! What objectives and triggers can name: units, loot and clocks.

use super::{
    ids::Taken,
    reader::{Reader, StructReader},
    roster::Roster,
    tables::MOST_ROWS,
    tree::Node,
    units::LONGEST_NAME,
};
use crate::rules::*;

const MOST_SEGMENTS: u8 = 60;
/// More than a level has of anything that a list can name.
const MOST_NAMED: usize = 512;
pub(crate) const LOOT_LOOKS: [&str; 4] = ["chest", "sack", "papers", "colours"];

/// Those from `skill` on are for a task.
const CLOCK: &[&str] = &[
    "id", "name", "segments", "marked", "running", "at", "skill", "side", "effect", "risk",
    "trained", "item", "lever",
];

/// A level as far as it has been read, once its units are known.
pub(super) struct NameScope<'a> {
    /// `None` if the map has no space at all.
    pub board: Option<&'a Board>,
    pub sides: [SideSheet; 2],
    pub sheets: Vec<UnitSheet>,
    pub scenario: Scenario,
    pub last_round: Round,
    /// As for a [`Roster`].
    pub is_short: bool,
}

impl NameScope<'_> {
    pub fn side_of(&self, unit: UnitId) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.sides[side.index()].units.contains(&unit.0))
    }
}

impl Reader<'_> {
    pub fn loot(
        &mut self,
        level: StructReader,
        roster: &mut Roster,
    ) -> (Vec<LootSheet>, Vec<Loot>) {
        let listed = self.items(level, "loot", MOST_ROWS);
        let read = |node| {
            let row = self.record(node, "loot", &["id", "at", "name", "look"])?;
            let clash = "a unit or other loot already has the id";
            let id = self.fresh_id(row, "loot", &mut roster.ids, clash).unwrap_or_default();
            let looks = LOOT_LOOKS.map(|look| (look, look));
            let look = row.get("look").and_then(|node| self.one_of(node, "look", looks));
            let space = self.place(row, roster, "loot", false).unwrap_or_default();
            let sheet = LootSheet {
                id: id.to_owned(),
                name: self.plain_name(row, id),
                look: look.unwrap_or(LOOT_LOOKS[0]).to_owned(),
            };
            Some((sheet, Loot { space, location: LootLocation::Lying }))
        };
        let (sheets, loot): (Vec<_>, _) = listed.iter().filter_map(read).unzip();
        roster.is_short |= level.get("loot").is_some_and(|node| node.items().len() != sheets.len());
        (sheets, loot)
    }

    pub fn clocks(&mut self, level: StructReader, scope: &mut NameScope) {
        let mut taken = Taken::new();
        for node in self.items(level, "clocks", MOST_CLOCKS) {
            let clock = self.clock(node, scope, &mut taken);
            scope.scenario.clocks.extend(clock);
        }
    }

    fn clock(&mut self, node: &Node, scope: &NameScope, taken: &mut Taken) -> Option<Clock> {
        let row = self.record(node, "a clock", CLOCK)?;
        let id = self.fresh_id(row, "clock", taken, "two clocks have the id");
        let segments = self.required(row, "segments").and_then(|node| {
            match self.number(node, "`segments`", 4..=MOST_SEGMENTS)? {
                5 | 7 => self.fault(node, "a clock has 4, 6, 8 or more segments", ""),
                segments => Some(segments),
            }
        });
        let segments = segments.unwrap_or(MOST_SEGMENTS);
        let task = row.get("at").map(|at| self.clock_task(row, at, scope));
        match task {
            Some(_) => self.forbid(row, &["running"], "a task clock does not run by itself", ""),
            None => self.forbid(
                row,
                &CLOCK[6..],
                "this is for a task clock",
                "give `at` too, to make it one",
            ),
        }
        let start = ClockState {
            marked: self.number_in(row, "marked", 0..=segments - 1).unwrap_or(0),
            running: task.is_none() && self.flag_or(row, "running", true),
        };
        Some(Clock { name: self.name(row, id), id: id?.to_owned(), segments, start, task })
    }

    fn clock_task(&mut self, row: StructReader, at: &Node, scope: &NameScope) -> ClockTask {
        self.required(row, "skill");
        ClockTask {
            space: self.space(at, scope.board).unwrap_or_default(),
            skill: self.variant_in(row, "skill", &Skill::ALL).unwrap_or(Skill::Mechanics),
            side: row.get("side").and_then(|node| self.side_named(node, &scope.sides)),
            effect: self.effect(row).unwrap_or(Effect::Standard),
            risk: self
                .variant_in(row, "risk", &[Risk::Low, Risk::Serious, Risk::Deadly])
                .unwrap_or(Risk::Low),
            trained: self.flag_or(row, "trained", false),
            item: row.get("item").and_then(|node| self.item(node)),
            is_a_lever: self.flag_or(row, "lever", false),
        }
    }

    pub fn item(&mut self, node: &Node) -> Option<String> {
        Some(self.text(node, LONGEST_NAME)?.trim().to_lowercase().replace([' ', '-'], "_"))
    }

    pub fn unit_named(&mut self, node: &Node, scope: &NameScope) -> Option<UnitId> {
        let ids: Vec<_> = scope.sheets.iter().map(|sheet| sheet.id.as_str()).collect();
        self.place_among(node, "unit", &ids).map(|place| UnitId(place as u16))
    }

    pub fn clock_named(&mut self, node: &Node, scope: &NameScope) -> Option<ClockId> {
        let ids: Vec<_> = scope.scenario.clocks.iter().map(|clock| clock.id.as_str()).collect();
        self.place_among(node, "clock", &ids).map(|place| ClockId(place as u8))
    }

    pub fn loot_named(&mut self, node: &Node, scope: &NameScope) -> Option<LootId> {
        let ids: Vec<_> = scope.scenario.loot.iter().map(|loot| loot.id.as_str()).collect();
        self.place_among(node, "loot", &ids).map(|place| LootId(place as u8))
    }

    /// One name or a list of them, with none twice.
    pub fn several<T: PartialEq>(
        &mut self,
        node: &Node,
        mut read: impl FnMut(&mut Self, &Node) -> Option<T>,
    ) -> Option<Vec<T>> {
        let (mut found, mut is_sound) = (Vec::new(), true);
        let excess = || format!("this list is longer than the limit of {MOST_NAMED}");
        for item in self.at_most(node.items(), MOST_NAMED, excess) {
            let fresh = read(self, item).and_then(|named| match found.contains(&named) {
                true => self.fault(item, "this is named twice", "keep one of them"),
                false => Some(named),
            });
            is_sound &= fresh.is_some();
            found.extend(fresh);
        }
        match found.is_empty() && is_sound {
            true => self.fault(node, "this list is empty", ""),
            false => is_sound.then_some(found),
        }
    }
}
