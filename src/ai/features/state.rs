//! What a combatant is and carries, and the ground that it stands on.

use super::{A_THREAT, flag};
use crate::{
    ai::{
        evaluation::Evaluator,
        fighter::{Fighter, GunOdds},
        module_values::reserves_of,
    },
    rules::*,
};

pub(super) const STATE: usize = 47;

impl Evaluator<'_> {
    pub(super) fn state(&self, battle: &Battle, side: Side, fighter: &Fighter) -> [f32; STATE] {
        let (unit, space) = (fighter.unit, fighter.space);
        let (combatant, sheet, strategy) =
            (battle.unit(unit), battle.sheet(unit), self.strategy(side));
        let gun = |such: fn(&GunOdds) -> bool| flag(fighter.gun.as_ref().is_some_and(such));
        let skill = |skill| f32::from(sheet.kit.skills.of(skill).0) / 2.0;
        let is_an_enemy = |other| battle.are_enemies(unit, other);
        let is_half_loaded =
            |gun: Weapon| matches!(gun.powder, Some(Powder::Fired { rammed: 1.. }));
        let behind = fighter.pincer.map(|space| battle.able_at(space));

        [
            flag(combatant.condition == Condition::Strained),
            flag(combatant.condition == Condition::Wounded),
            skill(Skill::CloseCombat),
            skill(Skill::Firearms),
            flag(fighter.armour),
            flag(combatant.is_rider()),
            flag(fighter.is_dangerous),
            flag(fighter.reach > 1),
            flag(fighter.reach == 0),
            gun(|gun| gun.is_loaded),
            gun(|gun| !gun.is_loaded),
            gun(|gun| gun.is_loaded && gun.scatters),
            fighter.gun.map_or(0.0, |gun| f32::from(gun.normal.min(16)) / 8.0),
            flag(combatant.arms.iter().filter(|weapon| weapon.is_loaded()).count() > 1),
            flag(fighter.throw > 0),
            flag(fighter.is_fresh),
            flag(combatant.activations.0 > 1),
            flag(sheet.kit.activations > 1),
            flag(!fighter.reacts),
            flag(combatant.off_balance.0),
            flag(combatant.exposed.0),
            flag(fighter.in_cover),
            flag(combatant.stance == Stance::Low),
            flag(fighter.is_prone),
            flag(combatant.hold.holder().is_some()),
            flag(matches!(combatant.hold, Hold::Holding(_))),
            flag(combatant.setup.0.is_some()) * if fighter.is_fresh { 1.0 } else { 0.5 },
            flag(fighter.watch > 0),
            flag(combatant.burden.0.is_some()),
            flag(battle.is_marked(unit)),
            flag(behind.is_some()),
            flag(behind == Some(None)),
            flag(behind.flatten().is_some_and(is_an_enemy)),
            fighter.shove_danger,
            flag(battle.tile(space).is_hazard()),
            flag(strategy.trigger_harm.contains(space)),
            flag(strategy.by_a_keg.contains(space)),
            flag(battle.tile(space).is_smoky()),
            flag(fighter.move_points < 3),
            flag(battle.side_of(unit).is_none()),
            f32::from(fighter.move_points.saturating_sub(4)) / 4.0,
            skill(Skill::Athletics),
            flag(fighter.guards),
            flag(combatant.arms.iter().next().is_none()),
            flag(combatant.arms.iter().any(is_half_loaded)),
            if battle.level().modules().any() { reserves_of(battle, unit) / A_THREAT } else { 0.0 },
            f32::from(combatant.strain.0) / 4.0,
        ]
    }
}
