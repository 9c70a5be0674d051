//! The ploys that are in force on a combatant, and how long each lasts.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use super::{Ploy, PloyKind};
use crate::rules::UnitId;

/// When an edge ends, if it has not been used.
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

const LASTING: &[(PloyKind, Until)] = {
    use PloyKind::*;
    use Until::*;
    &[
        (Push, Used),
        (Disengage, ActivationEnds),
        (Prepare, ActivationEnds),
        (Press, ActivationEnds),
        (Defend, ActivationBegins),
        (Support, ActivationBegins),
        (Steady, Used),
        (Brace, ActivationBegins),
        (Recover, ActivationBegins),
        (Call, RoundEnds),
        (Pass, RoundEnds),
        (Outmanoeuvre, Used),
        (Insight, Used),
        (Direct, BattleEnds),
        (Resolve, BattleEnds),
        (Revive, BattleEnds),
        (CutAndRun, ActivationEnds),
        (GiveGround, ActivationEnds),
        (Aggressive, ActivationBegins),
        (Defensive, ActivationBegins),
        (Heedless, ActivationBegins),
        (AllIn, ActivationBegins),
        (Distract, ActivationBegins),
        (ComplexFeint, ActivationBegins),
        (Charge, ActivationBegins),
        (MountedCharge, ActivationBegins),
        (Swoop, ActivationBegins),
        (Receive, ActivationBegins),
        (FullDefence, ActivationBegins),
        (Evade, ActivationBegins),
        (Trigger, ActivationBegins),
        (Timed, ActivationBegins),
        (Bodyguard, ActivationBegins),
        (Desperate, ActivationBegins),
        (Assisted, ActivationBegins),
        (WellAssisted, ActivationBegins),
        (Considered, NextRoundEnds),
        (Consider, Used),
        (TakeAim, Used),
        (Stunned, Used),
        (Bleeding, Used),
        (Feinted, Used),
        (BrokenShield, Used),
        (BrokenArmour, Used),
    ]
};

/// Its bit, by its place in [`LASTING`], or 0.
fn bit(kind: PloyKind) -> u64 {
    const BITS: [u64; PloyKind::ALL.len()] = {
        let (mut bits, mut place) = ([0; PloyKind::ALL.len()], 0);
        while place < LASTING.len() {
            bits[LASTING[place].0 as usize] = 1 << place;
            place += 1;
        }
        bits
    };
    BITS[kind as usize]
}

/// The ploys that are in force on a combatant.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Component)]
pub struct Edges {
    /// A bit for each of [`LASTING`].
    plain: u64,
    /// Those that hold against one enemy, the latest first. A fourth puts out the oldest.
    aimed: [Option<(PloyKind, UnitId)>; 3],
}

impl Edges {
    /// Each, with the enemy that it holds against, if that is only one.
    pub fn iter(self) -> impl Iterator<Item = Ploy> {
        let rests =
            std::iter::successors(Some(self.plain), |bits| Some(bits & bits.wrapping_sub(1)));
        let plain = rests
            .take_while(|&bits| bits != 0)
            .map(|bits| LASTING[bits.trailing_zeros() as usize].0);
        let aimed = self.aimed.into_iter().rev().flatten().map(|(kind, unit)| Ploy::on(kind, unit));
        plain.map(Ploy::plain).chain(aimed)
    }

    /// Those that do something, and do not only record what has been used up.
    pub(crate) fn working(self) -> impl Iterator<Item = Ploy> {
        let is_a_record = |kind| {
            [Until::RoundEnds, Until::BattleEnds].iter().any(|&end| LASTING.contains(&(kind, end)))
        };
        self.iter().filter(move |ploy| !is_a_record(ploy.kind))
    }

    pub(crate) fn has(self, kind: PloyKind) -> bool {
        self.plain & bit(kind) != 0
    }

    pub(crate) fn has_on(self, kind: PloyKind, enemy: UnitId) -> bool {
        self.aimed.contains(&Some((kind, enemy)))
    }

    /// Returns whether it is a ploy that can last.
    pub(crate) fn add(&mut self, ploy: Ploy) -> bool {
        match ploy.target() {
            Some(enemy) if self.has_on(ploy.kind, enemy) => {}
            Some(enemy) => {
                self.aimed.rotate_right(1);
                self.aimed[0] = Some((ploy.kind, enemy));
            }
            None => self.plain |= bit(ploy.kind),
        }
        bit(ploy.kind) != 0
    }

    pub(super) fn remove(&mut self, gone: Ploy) {
        self.retain(|ploy| ploy != gone);
    }

    pub(super) fn lapse(&mut self, moment: Until) {
        self.retain(|ploy| !LASTING.contains(&(ploy.kind, moment)));
    }

    fn retain(&mut self, keeps: impl Fn(Ploy) -> bool) {
        if *self != Self::default() {
            std::mem::take(self).iter().filter(|&ploy| keeps(ploy)).for_each(|it| _ = self.add(it));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::RuleTables;

    #[test]
    fn every_row_with_numbers_for_while_it_is_in_force_can_be_in_force() {
        for (&kind, row) in PloyKind::ALL.iter().zip(&RuleTables::standard().data.ploys) {
            if row.lingers() || row.hinders != 0 {
                assert_ne!(bit(kind), 0, "`LASTING` must say when `{}` ends", kind.id());
            }
        }
    }
}
