//! Rule 12.6: to climb or jump uses the Move and rolls Athletics. Failure is a fall, or no progress.

use crate::rules::{
    Battle, Danger, Deed, Distance, Effect, EffectSum, Gait, Nature, Referee, Refusal, Skill,
    Space, Stakes, Stance, UnitId,
};

impl Battle {
    /// Whether `unit` is in any state to climb or jump.
    pub(super) fn check_can_climb_or_jump(&self, unit: UnitId, gait: Gait) -> Result<(), Refusal> {
        let combatant = self.unit(unit);
        let wades = gait == Gait::Climb && self.tile(combatant.space).nature == Nature::DeepWater;
        if combatant.is_rider() {
            Err(Refusal::Mounted(unit))
        } else if combatant.burden.0.is_some() {
            Err(Refusal::Burdened(unit))
        } else if combatant.stance != Stance::Standing && !wades {
            Err(Refusal::NotStanding(unit))
        } else {
            Ok(())
        }
    }

    /// Whether the ground allows this climb or jump. Who is in the way is not considered.
    pub(crate) fn check_leap(&self, gait: Gait, from: Space, to: Space) -> Result<(), Refusal> {
        let (here, there) = (self.tile(from), self.tile(to));
        there.cost.ok_or(Refusal::Impassable(to, there.terrain))?;
        if gait == Gait::Jump {
            let is_a_gap =
                |space| matches!(self.tile(space).nature, Nature::Drop | Nature::DeepWater);
            let clears = self.gap_between(from, to).is_some_and(is_a_gap);
            return (clears && here.height.is_near(there.height))
                .then_some(())
                .ok_or(Refusal::NotAJump(to));
        }
        let out_of_water = here.nature == Nature::DeepWater && there.nature != Nature::DeepWater;
        let is_sheer = matches!(here.height.0.abs_diff(there.height.0), 2 | 3);
        if from.distance(to) != Distance(1) || !(is_sheer || out_of_water) {
            Err(Refusal::NotAClimb(to))
        } else if self.squeezes(from, to) || !self.has_sightline(from, to) {
            Err(Refusal::Squeeze(to))
        } else {
            Ok(())
        }
    }

    /// The one space between two that are in a row or a column.
    fn gap_between(&self, from: Space, to: Space) -> Option<Space> {
        let is_straight = matches!(from.offset_to(to), (0, 2 | -2) | (2 | -2, 0));
        self.board().neighbour(from, from.direction_to(to)).filter(|_| is_straight)
    }

    pub(super) fn leap_stakes(
        &self,
        unit: UnitId,
        gait: Gait,
        to: Space,
    ) -> Result<Stakes, Refusal> {
        let effect = EffectSum::from(Effect::Standard);
        let stakes = self.set_stakes(unit, Deed::Leap { gait, to }, Skill::Athletics, effect)?;
        let from = self.unit(unit).space;
        let fall = self.slips_to(from, gait, to).and_then(|landing| self.fall(from, landing).1);
        Ok(Stakes { danger: fall.map(Danger::Fall).or(stakes.danger), ..stakes })
    }

    /// Where a failed climb or jump ends, unless that is where it began.
    fn slips_to(&self, from: Space, gait: Gait, to: Space) -> Option<Space> {
        let (here, there) = (self.tile(from), self.tile(to));
        match gait {
            Gait::Jump => self
                .gap_between(from, to)
                .filter(|&gap| self.tile(gap).nature == Nature::DeepWater && self.is_free(gap)),
            _ => (there.height < here.height && here.nature != Nature::DeepWater).then_some(to),
        }
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn slip(&mut self, unit: UnitId, gait: Gait, to: Space) {
        self.halt(unit);
        if let Some(landing) = self.slips_to(self.unit(unit).space, gait, to) {
            self.tumble(unit, landing);
        }
    }
}
