//! What each side is fighting for: its objectives, exits and morale.

use super::{
    name_scope::NameScope,
    reader::{Form, Reader, StructReader},
    tree::Node,
};
use crate::rules::*;

pub(super) const LONGEST_TEXT: usize = 500;
pub(super) const LONGEST_BRIEFING: usize = 2000;

const FORMS: &[Form] = &[
    ("Rout", &["text"]),
    ("Reach", &["zone", "units", "count", "text"]),
    ("Leave", &["zone", "units", "count", "text"]),
    ("Deliver", &["zone", "loot", "count", "text"]),
    ("Hold", &["zone", "rounds", "text"]),
    ("Fill", &["clock", "text"]),
    ("Last", &["rounds", "text"]),
    ("Protect", &["unit", "text"]),
    ("Break", &["unit", "text"]),
    ("Subdue", &["unit", "text"]),
];

impl Reader<'_> {
    /// Completes a side, now that all that it may name is known.
    pub fn aims(&mut self, row: StructReader, side: Side, scope: &mut NameScope, briefing: &str) {
        let listed = self.items(row, "objectives", MOST_OBJECTIVES).iter();
        let mut objectives: Vec<_> =
            listed.filter_map(|node| self.objective(node, side, scope)).collect();
        if objectives.iter().all(|objective| matches!(objective.goal, Goal::Protect(_)))
            && objectives.len() < MOST_OBJECTIVES
        {
            objectives.insert(0, Objective { goal: Goal::Rout, text: None });
        }
        let mut exits = row.get("exits").and_then(|node| self.zone(node, scope.board));
        for objective in &objectives {
            if let Goal::Leave(Delivery { zone, .. }) = &objective.goal {
                exits.get_or_insert_with(|| zone.clone()).join(zone);
            }
        }
        let own = row.get("briefing").and_then(|node| self.prose(node, LONGEST_BRIEFING));
        let needs = row.get("needs").and_then(|node| {
            self.one_of(node, "choice of `needs` called", [("Any", false), ("All", true)])
        });
        let morale = row.get("morale").and_then(|node| self.morale(node, side, scope));
        let sheet = &mut scope.sides[side.index()];
        sheet.briefing = own.unwrap_or_else(|| briefing.to_owned());
        (sheet.objectives, sheet.exits, sheet.morale) = (objectives, exits, morale);
        sheet.needs_all = needs.unwrap_or(false);
    }

    /// A percentage, as the number who must fall.
    fn morale(&mut self, node: &Node, side: Side, scope: &NameScope) -> Option<usize> {
        let share: usize = self.number(node, "`morale`, a percentage,", 1..=100)?;
        let units = scope.sides[side.index()].units.clone();
        let breaks_at = (units.len() * share).div_ceil(100);
        let fallen =
            units.filter(|&unit| scope.sheets[usize::from(unit)].start.has_fallen()).count();
        match fallen < breaks_at || scope.is_short {
            true => Some(breaks_at),
            false => {
                self.fault(node, "this side would flee before the battle began", "raise `morale`")
            }
        }
    }

    fn objective(&mut self, node: &Node, side: Side, scope: &NameScope) -> Option<Objective> {
        let (form, row) = self.form(node, "objective", FORMS)?;
        let text = row.get("text").and_then(|node| self.prose(node, LONGEST_TEXT));
        let goal = match form {
            "Rout" => Goal::Rout,
            "Reach" => Goal::Reach(self.party(row, side, scope)?),
            "Leave" => Goal::Leave(self.party(row, side, scope)?),
            "Deliver" => Goal::Deliver(self.delivery(row, scope)?),
            "Hold" => {
                let (zone, rounds) = (self.zone_in(row, "zone", scope), self.rounds(row, scope));
                Goal::Hold { zone: zone?, rounds: rounds? }
            }
            "Fill" => Goal::Fill(self.own_clock(row, side, scope)?),
            "Last" => Goal::Last(Round(self.rounds(row, scope)?)),
            "Protect" => Goal::Protect(self.mark(row, side.enemy(), scope)?),
            "Break" => Goal::Break(self.mark(row, side, scope)?),
            _ => Goal::Subdue(self.mark(row, side, scope)?),
        };
        Some(Objective { goal, text })
    }

    pub fn zone_in(&mut self, row: StructReader, field: &str, scope: &NameScope) -> Option<Zone> {
        self.required(row, field).and_then(|node| self.zone(node, scope.board))
    }

    fn count(&mut self, row: StructReader, all: usize, scope: &NameScope) -> Option<u16> {
        let node = row.get("count")?;
        match u16::try_from(all) {
            Ok(all @ 1..) if !scope.is_short => {
                self.number(node, &format!("`count`, with {all} to choose from,"), 1..=all)
            }
            _ => self.number(node, "`count`", 1..=u16::MAX),
        }
    }

    fn rounds(&mut self, row: StructReader, scope: &NameScope) -> Option<u16> {
        let node = self.required(row, "rounds")?;
        self.number(node, "`rounds`, in a battle of this length,", 1..=scope.last_round.0)
    }

    fn own_clock(&mut self, row: StructReader, side: Side, scope: &NameScope) -> Option<ClockId> {
        let node = self.required(row, "clock")?;
        let clock = self.clock_named(node, scope)?;
        match &scope.scenario.clocks[usize::from(clock.0)].task {
            Some(task) if task.side == Some(side.enemy()) => {
                self.fault(node, "only the other side may work on this clock", "see its `side`")
            }
            _ => Some(clock),
        }
    }

    /// A unit that is not of the side `barred`.
    fn unit_not_of(&mut self, node: &Node, barred: Side, scope: &NameScope) -> Option<UnitId> {
        let unit = self.unit_named(node, scope)?;
        if scope.side_of(unit) != Some(barred) {
            return Some(unit);
        }
        let (id, side) = (&scope.sheets[unit.index()].id, &scope.sides[barred.index()].id);
        self.fault(
            node,
            format!("`{id}` is on the side `{side}`"),
            format!(
                "this objective needs one of `{}`, or a neutral",
                scope.sides[barred.enemy().index()].id
            ),
        )
    }

    /// The one unit that an objective turns on.
    fn mark(&mut self, row: StructReader, barred: Side, scope: &NameScope) -> Option<UnitId> {
        let node = self.required(row, "unit")?;
        let unit = self.unit_not_of(node, barred, scope)?;
        match scope.sheets[unit.index()].start.has_fallen() {
            true => self.fault(node, "this unit has fallen before the battle begins", ""),
            false => Some(unit),
        }
    }

    fn party(
        &mut self,
        row: StructReader,
        side: Side,
        scope: &NameScope,
    ) -> Option<Delivery<UnitId>> {
        let zone = self.zone_in(row, "zone", scope);
        let named = row.get("units");
        let own = &scope.sides[side.index()].units;
        let count = self.count(row, named.map_or(own.len(), |node| node.items().len()), scope);
        let these = match named {
            Some(node) => {
                self.several(node, |reader, node| reader.unit_not_of(node, side.enemy(), scope))?
            }
            None => own.clone().map(UnitId).collect(),
        };
        let count = count.unwrap_or(if named.is_some() { these.len() as u16 } else { 1 });
        Some(Delivery { zone: zone?, these, count })
    }

    fn delivery(&mut self, row: StructReader, scope: &NameScope) -> Option<Delivery<LootId>> {
        let zone = self.zone_in(row, "zone", scope);
        let (named, all) = (row.get("loot"), scope.scenario.loot.len());
        let count = self.count(row, named.map_or(all, |node| node.items().len()), scope);
        let these: Vec<_> = match (named, all) {
            (Some(node), _) => self.several(node, |reader, node| reader.loot_named(node, scope))?,
            (None, 0) if !scope.is_short => {
                return self.fault(
                    row.node,
                    "there is no loot to deliver",
                    "list some in the level's `loot`",
                );
            }
            (None, all) => (0..all as u8).map(LootId).collect(),
        };
        Some(Delivery { count: count.unwrap_or(these.len() as u16), zone: zone?, these })
    }
}
