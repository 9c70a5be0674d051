//! The ploys and statuses that are in force on a combatant, and how long each lasts.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use super::{ModuleRule, Ploy, PloyKind, StatusKind};
use crate::rules::UnitId;

/// When something that is in force ends, if it has not been used.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    ActivationEnds,
    ActivationBegins,
    /// It only records that something was done in this round.
    RoundEnds,
    /// The same moment, for what was gained as the last round ended.
    NextRoundEnds,
    Used,
    /// It only records that something was done once.
    BattleEnds,
}

#[rustfmt::skip]
const LASTING: &[(ModuleRule, Until)] = {
    use {ModuleRule::{Ploy, Status}, PloyKind::*, StatusKind::*, Until::*};
    &[
        (Ploy(Push), Used),
        (Ploy(Disengage), ActivationEnds),
        (Ploy(Prepare), ActivationEnds),
        (Ploy(Press), ActivationEnds),
        (Ploy(Defend), ActivationBegins),
        (Ploy(Support), ActivationBegins),
        (Ploy(Steady), Used), (Ploy(Hedge), Used),
        (Ploy(Brace), ActivationBegins),
        (Ploy(Recover), ActivationBegins),
        (Ploy(Call), RoundEnds),
        (Ploy(Pass), RoundEnds),
        (Ploy(Outmanoeuvre), Used),
        (Ploy(Insight), Used),
        (Ploy(Direct), BattleEnds),
        (Ploy(Resolve), BattleEnds),
        (Ploy(Revive), BattleEnds),
        (Ploy(CutAndRun), ActivationEnds),
        (Ploy(GiveGround), ActivationEnds),
        (Ploy(Aggressive), ActivationBegins),
        (Ploy(Defensive), ActivationBegins),
        (Ploy(Heedless), ActivationBegins),
        (Ploy(AllIn), ActivationBegins),
        (Ploy(Distract), ActivationBegins),
        (Ploy(ComplexFeint), ActivationBegins),
        (Ploy(Charge), ActivationBegins),
        (Ploy(MountedCharge), ActivationBegins),
        (Ploy(Swoop), ActivationBegins),
        (Ploy(Receive), ActivationBegins),
        (Ploy(FullDefence), ActivationBegins),
        (Ploy(Evade), ActivationBegins),
        (Ploy(Trigger), ActivationBegins),
        (Ploy(Timed), ActivationBegins),
        (Ploy(Bodyguard), ActivationBegins),
        (Ploy(Desperate), ActivationBegins),
        (Ploy(GoAggressive), ActivationBegins), (Ploy(GoDefensive), ActivationBegins),
        (Ploy(GoHeedless), ActivationBegins), (Ploy(SecondWeapon), ActivationBegins),
        (Status(Assisted), ActivationBegins),
        (Status(WellAssisted), ActivationBegins),
        (Status(Considered), NextRoundEnds),
        (Ploy(Consider), Used),
        (Ploy(TakeAim), Used),
        (Status(Stunned), Used),
        (Status(Bleeding), Used),
        (Status(Feinted), Used),
        (Status(BrokenShield), Used),
        (Status(BrokenArmour), Used),
    ]
};

/// Its bit, by its place in [`LASTING`], or 0.
fn bit(rule: ModuleRule) -> u64 {
    const BITS: [u64; ModuleRule::COUNT] = {
        let (mut bits, mut place) = ([0; ModuleRule::COUNT], 0);
        while place < LASTING.len() {
            bits[LASTING[place].0.index()] = 1 << place;
            place += 1;
        }
        bits
    };
    BITS[rule.index()]
}

/// A ploy or a status that is in force.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lasting {
    /// Which it is.
    pub rule: ModuleRule,
    /// The one combatant that it bears on, if it bears on only one.
    pub target: Option<UnitId>,
}

impl Lasting {
    pub(crate) fn on(rule: impl Into<ModuleRule>, unit: UnitId) -> Self {
        Self { rule: rule.into(), target: Some(unit) }
    }

    fn until(self) -> Option<Until> {
        LASTING.get(bit(self.rule).trailing_zeros() as usize).map(|&(_, until)| until)
    }
}

impl<T: Into<ModuleRule>> From<T> for Lasting {
    fn from(rule: T) -> Self {
        Self { rule: rule.into(), target: None }
    }
}

impl From<Ploy> for Lasting {
    fn from(ploy: Ploy) -> Self {
        Self { rule: ploy.kind.into(), target: ploy.target() }
    }
}

/// The ploys and statuses that are in force on a combatant.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Component)]
pub struct InForce {
    /// A bit for each of [`LASTING`].
    plain: u64,
    /// Those that have a target, the latest first. A fourth puts out the oldest.
    aimed: [Option<(ModuleRule, UnitId)>; 3],
}

impl InForce {
    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = Lasting> {
        let rests =
            std::iter::successors(Some(self.plain), |bits| Some(bits & bits.wrapping_sub(1)));
        let plain = rests
            .take_while(|&bits| bits != 0)
            .map(|bits| LASTING[bits.trailing_zeros() as usize].0.into());
        plain.chain(
            self.aimed.into_iter().rev().flatten().map(|(rule, unit)| Lasting::on(rule, unit)),
        )
    }

    /// Those that do something, and do not only record what has been used up.
    pub(crate) fn working(self) -> impl Iterator<Item = Lasting> {
        self.iter().filter(|it| !matches!(it.until(), Some(Until::RoundEnds | Until::BattleEnds)))
    }

    pub(crate) fn has(self, rule: impl Into<ModuleRule>) -> bool {
        self.plain & bit(rule.into()) != 0
    }

    pub(crate) fn has_on(self, rule: impl Into<ModuleRule>, target: UnitId) -> bool {
        self.aimed.contains(&Some((rule.into(), target)))
    }

    /// Returns whether it is something that can last.
    pub(crate) fn add(&mut self, lasting: impl Into<Lasting>) -> bool {
        let Lasting { rule, target } = lasting.into();
        match target {
            Some(unit) if self.has_on(rule, unit) => {}
            Some(unit) => {
                self.aimed.rotate_right(1);
                self.aimed[0] = Some((rule, unit));
            }
            None => self.plain |= bit(rule),
        }
        bit(rule) != 0
    }

    pub(super) fn remove(&mut self, gone: impl Into<Lasting>) {
        let gone = gone.into();
        self.retain(|lasting| lasting != gone);
    }

    pub(super) fn lapse(&mut self, moment: Until) {
        self.retain(|lasting| lasting.until() != Some(moment));
    }

    fn retain(&mut self, keeps: impl Fn(Lasting) -> bool) {
        if *self != Self::default() {
            std::mem::take(self).iter().filter(|&it| keeps(it)).for_each(|it| _ = self.add(it));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::RuleTables;

    #[test]
    fn every_row_with_numbers_for_while_it_is_in_force_can_be_in_force() {
        for (kind, row) in ModuleRule::all().zip(&RuleTables::standard().data.ploys) {
            if row.lingers() || row.hinders != 0 {
                assert_ne!(bit(kind), 0, "`LASTING` must say when `{}` ends", kind.id());
            }
        }
    }
}
