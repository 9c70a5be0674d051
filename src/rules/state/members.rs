//! Going through the combatants of one side. Nearly every rule does, and a chain of iterator adapters
//! for it showed in the profile.

use std::ops::Range;

use crate::rules::{Battle, Combatant, Side, UnitId};

#[derive(Clone)]
pub(super) struct Members<'a, const ONLY_THE_ABLE: bool> {
    units: &'a [Combatant],
    left: Range<u16>,
    side: Option<Side>,
}

impl<const ONLY_THE_ABLE: bool> Iterator for Members<'_, ONLY_THE_ABLE> {
    type Item = UnitId;

    #[inline(always)]
    fn next(&mut self) -> Option<UnitId> {
        loop {
            let place = self.left.next()?;
            let unit = &self.units[usize::from(place)];
            if unit.allegiance.0 == self.side && (!ONLY_THE_ABLE || unit.is_able()) {
                return Some(UnitId(place));
            }
        }
    }
}

impl Battle {
    /// Those who are now of `side`, or no one. In most levels, only those who began on it need be looked at.
    #[inline]
    pub(super) fn members<const ONLY_THE_ABLE: bool>(
        &self,
        side: Option<Side>,
    ) -> Members<'_, ONLY_THE_ABLE> {
        let left = match side {
            None => 0..0,
            Some(_) if self.level.scenario.changes_sides => 0..self.units.len() as u16,
            Some(side) => self.level.side(side).units.clone(),
        };
        Members { units: &self.units, left, side }
    }
}
