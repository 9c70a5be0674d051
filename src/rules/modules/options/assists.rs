//! Assist attack: one who threatens an enemy sets it up for the next attack by anyone else.

use crate::rules::{
    Band, Battle, Deed, Effect, EffectSum, Lasting, Ploy, PloyKind, Referee, Refusal, Skill,
    Stakes, StatusKind, UnitId,
};

impl Battle {
    pub(super) fn assist_stakes(&self, unit: UnitId, enemy: UnitId) -> Result<Stakes, Refusal> {
        self.require_able_enemy(unit, enemy)?;
        self.require_reach(unit, enemy, self.carries(unit, |weapon| weapon.has_reach()))?;
        let deed = Deed::Ploy(Ploy::on(PloyKind::AssistAttack, enemy));
        self.set_stakes(unit, deed, Skill::CloseCombat, EffectSum::from(Effect::Standard))
    }

    /// The best that an ally has done for an attack by `unit` on `target`.
    pub(super) fn assistance(&self, unit: UnitId, target: UnitId) -> Option<(UnitId, StatusKind)> {
        [StatusKind::WellAssisted, StatusKind::Assisted].into_iter().find_map(|kind| {
            let mut allies = self.able_of(self.side_of(unit)?).filter(|&ally| ally != unit);
            Some((allies.find(|&ally| self.unit(ally).in_force.has_on(kind, target))?, kind))
        })
    }
}

impl Referee<'_> {
    pub(super) fn assist(&mut self, unit: UnitId, enemy: UnitId, band: Band) {
        let kind =
            if band == Band::Success { StatusKind::WellAssisted } else { StatusKind::Assisted };
        self.gain(unit, Lasting::on(kind, enemy));
    }
}
