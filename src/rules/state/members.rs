//! Going through the combatants of one side. Nearly every rule does, and a chain of iterator adapters
//! for it showed in the profile.

use std::ops::Range;

use crate::rules::{Battle, Combatant, Distance, Side, Space, UnitId};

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
    /// Those who are now of `side`, or no one.
    #[inline]
    pub(super) fn members<const ONLY_THE_ABLE: bool>(
        &self,
        side: Option<Side>,
    ) -> Members<'_, ONLY_THE_ABLE> {
        Members { units: &self.units, left: self.places_of(side), side }
    }

    /// The able enemies of `unit` who are `such`. That is asked first, so it is quickest if few are.
    #[inline]
    pub(in crate::rules) fn enemies_who(
        &self,
        unit: UnitId,
        such: impl Fn(&Combatant) -> bool + Clone,
    ) -> impl Iterator<Item = UnitId> + Clone {
        let side = self.side_of(unit).map(Side::enemy);
        let places = self.places_of(side);
        let units = self.units[places.start.into()..places.end.into()].iter().zip(places);
        units
            .filter(move |(it, _)| such(it) && it.allegiance.0 == side && it.is_able())
            .map(|(_, place)| UnitId(place))
    }

    /// The able enemies of `unit` who are near enough to threaten `space`, even with Reach.
    #[inline]
    pub(in crate::rules) fn enemies_near(
        &self,
        unit: UnitId,
        space: Space,
    ) -> impl Iterator<Item = UnitId> + Clone {
        self.enemies_who(unit, move |it| it.space.is_within(space, Distance(2)))
    }

    /// Where to look for the members of `side`. In most levels, only those who began on it can be.
    #[inline]
    fn places_of(&self, side: Option<Side>) -> Range<u16> {
        match side {
            None => 0..0,
            Some(_) if self.level.scenario.changes_sides => 0..self.units.len() as u16,
            Some(side) => self.level.side(side).units.clone(),
        }
    }
}
