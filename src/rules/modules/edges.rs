//! The ploys that are in force on a combatant, and how long each lasts.

use bevy_ecs::component::Component;

use super::{Ploy, PloyKind};
use crate::rules::UnitId;

/// When an edge ends, if it has not been used.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    ActivationEnds,
    ActivationBegins,
    RoundEnds,
    Used,
    /// It only records that something was done once.
    BattleEnds,
}

const LASTING: [(PloyKind, Until); 16] = {
    use {PloyKind::*, Until::*};
    [
        (Push, ActivationEnds),
        (Disengage, ActivationEnds),
        (Prepare, ActivationEnds),
        (Press, ActivationEnds),
        (Defend, ActivationBegins),
        (Support, ActivationBegins),
        (Steady, ActivationBegins),
        (Brace, ActivationBegins),
        (Recover, ActivationBegins),
        (Call, RoundEnds),
        (Pass, RoundEnds),
        (Outmanoeuvre, Used),
        (Insight, Used),
        (Direct, BattleEnds),
        (Resolve, BattleEnds),
        (Revive, BattleEnds),
    ]
};

fn bit(kind: PloyKind) -> u16 {
    LASTING.iter().position(|&(known, _)| known == kind).map_or(0, |place| 1 << place)
}

/// The ploys that are in force on a combatant.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edges {
    /// A bit for each of [`LASTING`].
    plain: u16,
    /// Those that hold against one enemy, the latest first. A fourth puts out the oldest.
    aimed: [Option<(PloyKind, UnitId)>; 3],
}

impl Edges {
    /// Each, with the enemy that it holds against, if that is only one.
    pub fn iter(self) -> impl Iterator<Item = Ploy> {
        let plain =
            LASTING.into_iter().enumerate().filter(move |(place, _)| self.plain >> place & 1 == 1);
        let aimed = self.aimed.into_iter().rev().flatten().map(|(kind, unit)| Ploy::on(kind, unit));
        plain.map(|(_, (kind, _))| Ploy::plain(kind)).chain(aimed)
    }

    /// Those that do something, and do not only record what has been used up.
    pub(crate) fn working(self) -> impl Iterator<Item = Ploy> {
        let is_a_record = |kind| {
            [Until::RoundEnds, Until::BattleEnds].iter().any(|&end| LASTING.contains(&(kind, end)))
        };
        self.iter().filter(move |ploy| !is_a_record(ploy.kind))
    }

    pub(crate) fn has(self, kind: PloyKind) -> bool {
        self.plain != 0 && self.plain & bit(kind) != 0
    }

    pub(crate) fn has_on(self, kind: PloyKind, enemy: UnitId) -> bool {
        self.aimed.contains(&Some((kind, enemy)))
    }

    /// Returns whether it is a ploy that can last.
    pub(crate) fn add(&mut self, ploy: Ploy) -> bool {
        match ploy.target() {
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
