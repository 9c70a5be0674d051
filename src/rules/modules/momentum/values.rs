//! Who leads a side, and when a combatant's Value lets it take a second Task.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::rules::{Battle, Capability, Level, Side, Skill, UnitId};

/// A combatant's Value, which applies only at some times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Creed {
    /// While an ally lies Broken or Dead.
    Loyal,
    /// While its side has fewer able than the enemy.
    Defiant,
    /// In the zone of one of its side's objectives, or at a task that it could work on.
    Dutiful,
}

impl Creed {
    pub(crate) const ALL: [Self; 3] = [Self::Loyal, Self::Defiant, Self::Dutiful];
}

impl Level {
    /// The first of a side with the best Command, if any has some.
    pub(crate) fn leader(&self, side: Side) -> Option<UnitId> {
        let command = |&unit: &UnitId| self.sheet(unit).kit.skills.of(Skill::Command);
        self.units_of(side)
            .filter(|it| command(it) > Capability(0))
            .min_by_key(|it| Reverse(command(it)))
    }
}

impl Battle {
    pub(super) fn does_value_apply(&self, unit: UnitId) -> bool {
        let Some((side, creed)) = self.side_of(unit).zip(self.sheet(unit).kit.creed) else {
            return false;
        };
        match creed {
            Creed::Loyal => self.losses(side) > 0,
            Creed::Defiant => self.able_of(side).count() < self.able_of(side.enemy()).count(),
            Creed::Dutiful => {
                let mut zones = self.in_play(side).filter_map(|(_, it)| it.goal.zone());
                zones.any(|zone| zone.contains(self.unit(unit).space))
                    || self.level.clocks().any(|(clock, _)| self.work_stakes(unit, clock).is_ok())
            }
        }
    }
}
