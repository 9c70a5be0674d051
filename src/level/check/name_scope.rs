//! What objectives and triggers can name: units, loot and clocks.

use super::{Taken, ids::plain_name, kit::item_id, name_or_id, prelude::*, roster::Roster};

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

impl LootFormat {
    pub(super) fn lying_at(&self, space: Space) -> (LootSheet, Loot) {
        let sheet = LootSheet {
            id: self.id.or_empty(),
            name: plain_name(&self.name, &self.id),
            look: self.look.text().unwrap_or(LOOT_LOOKS[0]).to_owned(),
        };
        (sheet, Loot { space, location: LootLocation::Lying })
    }
}

impl Reader<'_> {
    pub(super) fn loot(
        &mut self,
        listed: &Field<List<LootFormat>>,
        roster: &mut Roster,
    ) -> (Vec<LootSheet>, Vec<Loot>) {
        roster.is_short |= self.count(listed) != listed.values().count();
        let read = |row: &LootFormat| {
            self.fresh_id(
                &row.id,
                "loot",
                &mut roster.ids,
                "a unit or other loot already has the id",
            );
            row.lying_at(self.place(&row.at, roster, "loot", false).unwrap_or_default())
        };
        listed.values().map(read).unzip()
    }

    pub(super) fn clocks(&mut self, listed: &Field<List<ClockFormat>>, scope: &mut NameScope) {
        let mut taken = Taken::new();
        for (field, row) in listed.records() {
            let id = self.fresh_id(&row.id, "clock", &mut taken, "two clocks have the id");
            let segments = match row.segments.value {
                Some(1) if row.at.is_given => Some(1),
                Some(..=3 | 5 | 7) => {
                    self.fault(&row.segments, "a clock has 4, 6, 8 or more segments", "")
                }
                segments => segments,
            };
            let segments = segments.unwrap_or(MOST_SEGMENTS);
            let task = self.clock_task(field, row, scope);
            let start = ClockState {
                marked: self
                    .within(
                        &row.marked,
                        "`marked`",
                        0..=segments - u8::from(row.task.fires.is_absent()),
                    )
                    .unwrap_or(0),
                running: task.is_none() && row.running.or(true),
            };
            let name = name_or_id(&row.name, &row.id);
            let clock = |id: &str| Clock { name, id: id.to_owned(), segments, start, task };
            scope.scenario.clocks.extend(id.map(clock));
        }
    }

    fn clock_task(
        &mut self,
        field: &Field<ClockFormat>,
        ClockFormat { at, running, task, segments, .. }: &ClockFormat,
        scope: &NameScope,
    ) -> Option<ClockTask> {
        if at.is_absent() {
            self.forbid(task, "this is for a task clock", "give `at` too, to make it one");
            return None;
        }
        self.forbid(running, "a task clock does not run by itself", "");
        let needs_no_roll = segments.value == Some(1) && task.skill.is_absent();
        self.require(field, "a clock", &[("skill", task.skill.is_given || needs_no_roll)]);
        match task.fires.is_given {
            true => self.require(field, "a cannon", &[("facing", task.facing.is_given)]),
            false => self.forbid(&task.facing, "only a cannon points anywhere", "see `fires`"),
        }
        if needs_no_roll {
            self.forbid(&task.risk, "a lever with no `skill` needs no roll", "");
            self.forbid(&task.trained, "a lever with no `skill` needs no training", "");
        }
        Some(ClockTask {
            needs_no_roll,
            fires: self.working(&task.fires).zip(task.facing.value),
            space: self.space(at, scope.board).unwrap_or_default(),
            skill: task.skill.or(Skill::Mechanics),
            side: self.side_named(&task.side, &scope.sides),
            effect: task.effect.or(Effect::Standard),
            risk: task.risk.or(Risk::Low),
            trained: task.trained.or(false),
            item: item_id(&task.item),
            is_a_lever: task.lever.or(false),
        })
    }

    pub(super) fn unit_named(&mut self, id: &Field<String>, scope: &NameScope) -> Option<UnitId> {
        let ids: Vec<_> = scope.sheets.iter().map(|sheet| sheet.id.as_str()).collect();
        self.place_among(id, "unit", &ids).map(|place| UnitId(place as u16))
    }

    pub(super) fn clock_named(&mut self, id: &Field<String>, scope: &NameScope) -> Option<ClockId> {
        let ids: Vec<_> = scope.scenario.clocks.iter().map(|clock| clock.id.as_str()).collect();
        self.place_among(id, "clock", &ids).map(|place| ClockId(place as u8))
    }

    pub(super) fn loot_named(&mut self, id: &Field<String>, scope: &NameScope) -> Option<LootId> {
        let ids: Vec<_> = scope.scenario.loot.iter().map(|loot| loot.id.as_str()).collect();
        self.place_among(id, "loot", &ids).map(|place| LootId(place as u8))
    }
}
