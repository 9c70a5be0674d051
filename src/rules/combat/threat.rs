//! Section 5: a combatant threatens its three front spaces, and with Reach the five beyond. It is
//! Engaged beside an enemy, and Flanked between two.

use crate::rules::{
    Battle, Direction, Distance, Hold, Permission, Space, Stance, UnitId,
    state::weapon::WeaponRules,
};

impl Battle {
    /// Whether `unit` threatens `space` with anything that it has (section 5).
    #[inline(always)]
    pub fn threatens(&self, unit: UnitId, space: Space) -> bool {
        match self.unit(unit).space.distance(space) {
            Distance(1) => self.reaches(unit, space, false),
            Distance(2) => {
                self.carries(unit, WeaponRules::has_reach) && self.reaches(unit, space, true)
            }
            _ => false,
        }
    }

    /// Every space that `unit` threatens.
    pub fn threatened_spaces(&self, unit: UnitId) -> impl Iterator<Item = Space> {
        let (centre, ahead) = (self.unit(unit).space, self.unit(unit).facing.0.front());
        let close = ahead.map(Direction::offset);
        let add = |one: usize, other: usize| {
            (close[one].0 + close[other].0, close[one].1 + close[other].1)
        };
        // Each space that Reach adds is two steps ahead, the same or next to each other.
        let far = [add(0, 0), add(0, 1), add(1, 1), add(1, 2), add(2, 2)];
        let far =
            far.into_iter().take(if self.carries(unit, WeaponRules::has_reach) { 5 } else { 0 });
        let near = close
            .into_iter()
            .chain(far)
            .filter_map(move |offset| self.board().shifted(centre, offset));
        near.filter(move |&space| self.threatens(unit, space))
    }

    /// Whether `unit` threatens `space` with a weapon that has Reach, or with one that has not.
    pub(in crate::rules) fn reaches(&self, unit: UnitId, space: Space, reach: bool) -> bool {
        let combatant = self.unit(unit);
        let reach = reach && combatant.stance != Stance::Down && combatant.hold == Hold::Free;
        !combatant.is_helpless()
            && self.spans(combatant.space, combatant.facing.0, space, reach)
            && self.side_of(unit).is_some()
    }

    /// The same, for anyone who stood in `from` and was free to fight.
    #[inline]
    pub(in crate::rules) fn spans(
        &self,
        from: Space,
        facing: Direction,
        space: Space,
        reach: bool,
    ) -> bool {
        if !is_ahead(from, facing, space) {
            return false;
        }
        match from.distance(space) {
            Distance(1) => self.adjacent(from, space),
            Distance(2) => {
                reach
                    && self.tile(from).height.is_near(self.tile(space).height)
                    && self.has_sightline(from, space)
            }
            _ => false,
        }
    }

    /// Whether it has such a weapon at hand.
    pub(crate) fn carries(&self, unit: UnitId, such: impl Fn(&WeaponRules) -> bool) -> bool {
        self.at_hand(unit).any(|weapon| such(self.weapon(weapon.kind)))
    }

    /// Whether `unit` is Adjacent to an enemy who is not Helpless.
    pub fn is_engaged(&self, unit: UnitId) -> bool {
        self.would_be_engaged(unit, self.unit(unit).space)
    }

    pub(in crate::rules) fn would_be_engaged(&self, unit: UnitId, space: Space) -> bool {
        self.enemies_near(unit, space).any(|enemy| self.presses(enemy, space))
    }

    /// Whether `unit` is one of two who Flank `target`.
    pub fn flanks(&self, unit: UnitId, target: UnitId) -> bool {
        self.flanking_partner(unit, target).is_some()
    }

    /// The ally with whom `unit` Flanks `target`.
    pub(in crate::rules) fn flanking_partner(
        &self,
        unit: UnitId,
        target: UnitId,
    ) -> Option<UnitId> {
        let centre = self.unit(target).space;
        if !self.presses(unit, centre)
            || !self.unit(target).is_able()
            || self.are_allies(unit, target)
        {
            return None;
        }
        let opposite = centre.shifted(self.unit(unit).space.offset_to(centre))?;
        let partner = self.able_at(opposite)?;
        let flanks = self.are_allies(unit, partner) && self.presses(partner, centre);
        (flanks && !self.is_permitted(target, Permission::Unflankable)).then_some(partner)
    }

    /// Whether `unit` is Adjacent to `space`, and not Helpless.
    pub(in crate::rules) fn presses(&self, unit: UnitId, space: Space) -> bool {
        let combatant = self.unit(unit);
        self.adjacent(combatant.space, space) && !combatant.is_helpless()
    }
}

/// Whether `space` lies within 45° of `facing`.
pub(crate) fn is_ahead(from: Space, facing: Direction, space: Space) -> bool {
    let (east, south) = from.offset_to(space);
    let (ahead_east, ahead_south) = facing.offset();
    let forward = east * ahead_east + south * ahead_south;
    let sideways = east * ahead_south - south * ahead_east;
    forward > 0 && forward >= sideways.abs()
}
