//! The recovery roll: Willpower, with a modifier for the Wounded. A 7–9 removes half what a 10+ does.

use super::{REFRESHMENTS, Strain};
use crate::rules::{
    Band, Bar, Battle, Condition, Dice, ModuleEvent, Ploy, PloyKind, Referee, Refusal, Roll, Skill,
    Stakes, Thrown, UnitId,
};

impl Battle {
    pub(super) fn check_recovery(&self, unit: UnitId, ploy: Ploy) -> Result<Stakes, Refusal> {
        let here = self.unit(unit).space;
        let is_beside = |squire| self.presses(squire, here);
        match ploy.kind {
            PloyKind::Consult if !self.retainers_of(unit).into_iter().any(is_beside) => {
                Err(Bar::NoSquire(unit).into())
            }
            PloyKind::Refresh if !self.sheet(unit).has_item(REFRESHMENTS) => {
                Err(Bar::NoRefreshments(unit).into())
            }
            _ if self.is_engaged(unit) => Err(Refusal::Engaged(unit)),
            _ if self.unit(unit).strain == Strain(0) => Err(Bar::NoStrain(unit).into()),
            _ => Ok(self.recovery_stakes(unit, ploy)),
        }
    }

    fn recovery_stakes(&self, unit: UnitId, ploy: Ploy) -> Stakes {
        let mut stakes = self.plain_stakes(unit, ploy, Skill::Willpower);
        if self.unit(unit).condition == Condition::Wounded {
            stakes.modifiers.add(PloyKind::Recovery, self.numbers(PloyKind::Recovery).modifier);
        }
        stakes
    }
}

impl Referee<'_> {
    pub(super) fn recover_strain(&mut self, unit: UnitId, band: Band) {
        let most = self.numbers(PloyKind::Recovery).amount;
        let eased = [most, most / 2, 0][band as usize];
        self.set_strain(unit, Strain(self.unit(unit).strain.0.saturating_sub(eased)));
    }

    /// As the battle ends, each who has not fallen makes the roll, in level order.
    pub(super) fn rest(&mut self, dice: &mut Dice) {
        for unit in self.level.units() {
            if !self.unit(unit).has_fallen() && self.unit(unit).strain > Strain(0) {
                let stakes = self.recovery_stakes(unit, Ploy::plain(PloyKind::Recovery));
                let two = dice.roll_two();
                let roll = Roll { stakes, dice: two, thrown: Thrown::two(two) };
                self.report(ModuleEvent::Rested { unit, dice: roll.dice });
                self.recover_strain(unit, roll.band());
            }
        }
    }
}
