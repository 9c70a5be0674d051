//! The Momentum module. Each side has a pool that good rolls fill, and that drains with each round.
//! An Activation is one Task and Minor Actions, of which only the first is free.

mod hooks;
mod minor;
mod tasks;
mod values;

pub(super) use hooks::MomentumHooks;
pub(super) use tasks::Tasks;
pub use values::Creed;

use super::{Bar, ModuleEvent, Ploy, PloyKind};
use crate::rules::{
    Band, Battle, Deed, ModuleRule, Passive, Referee, Refusal, Roll, Side, Space, Stakes, Stance,
    UnitId,
};

/// The least total that adds twice as much to the pool.
const TRIUMPH: u8 = 12;

/// How much Momentum a side has, or something costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Momentum(pub u8);

/// What the module keeps that is no one combatant's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MomentumState {
    pub pools: [Momentum; 2],
    /// The kegs that go up as the round ends.
    pub fuses: [Option<Space>; 4],
}

impl Battle {
    pub(crate) fn momentum(&self, side: Side) -> Momentum {
        self.flow.momentum_state.pools[side.index()]
    }

    fn require_momentum(&self, unit: UnitId, rule: impl Into<ModuleRule>) -> Result<(), Refusal> {
        let cost = Momentum(self.numbers(rule).cost);
        let has_it = self.side_of(unit).is_some_and(|side| self.momentum(side) >= cost);
        has_it.then_some(()).ok_or(Bar::TooLittleMomentum(cost).into())
    }

    /// The target of an attack, if it is Low, and whether it is far enough off for that to help it.
    fn prone_target(&self, stakes: &Stakes) -> Option<bool> {
        let target = self.unit(stakes.deed.attacked()?);
        let distance = target.space.distance(self.unit(stakes.roller).space);
        (target.stance == Stance::Low).then_some(distance > self.numbers(Passive::Prone).range)
    }

    pub(super) fn amend_for_momentum(&self, stakes: &mut Stakes) {
        use PloyKind::*;
        let (roller, target) = (self.unit(stakes.roller), stakes.deed.attacked());
        let causes: [(ModuleRule, _); _] = [
            (Press.into(), roller.in_force.has(Press) && is_a_task(stakes.deed)),
            (Brace.into(), target.is_some_and(|target| self.unit(target).in_force.has(Brace))),
            (Passive::Prone.into(), self.prone_target(stakes) == Some(true)),
            (Recover.into(), stakes.deed == Deed::Ploy(Ploy::plain(Recover)) && roller.cover.0),
        ];
        for (cause, _) in causes.into_iter().filter(|&(_, applies)| applies) {
            stakes.modifiers.add(cause, self.numbers(cause).modifier);
        }
        let [steadies, hedges] =
            [Steady, Hedge].map(|it| roller.in_force.has(it) && stakes.deed.weapon().is_some());
        (stakes.throw.rerolls, stakes.throw.keeps_partial) = (steadies || hedges, hedges);
    }
}

fn is_a_task(deed: Deed) -> bool {
    !matches!(
        deed,
        Deed::Riding | Deed::Leap { .. } | Deed::Ploy(Ploy { kind: PloyKind::Bolt, .. })
    )
}

impl Referee<'_> {
    fn shift_momentum(&mut self, side: Side, change: i8) {
        let (was, most) = (self.momentum(side), self.numbers(Passive::Pool).amount);
        let now = Momentum(was.0.saturating_add_signed(change).min(most));
        self.flow.momentum_state.pools[side.index()] = now;
        if was != now {
            self.report(ModuleEvent::Momentum { side, was, now });
        }
    }

    fn spend_momentum(&mut self, unit: UnitId, rule: impl Into<ModuleRule>) {
        if let Some(side) = self.side_of(unit) {
            self.shift_momentum(side, -self.numbers(rule).cost.cast_signed());
        }
    }

    pub(super) fn gather_momentum(&mut self, roll: &Roll) {
        let (stakes, band) = (roll.stakes, roll.band());
        if stakes.throw.rerolls {
            let in_force = &mut self.unit_mut(stakes.roller).in_force;
            [PloyKind::Steady, PloyKind::Hedge].into_iter().for_each(|it| in_force.remove(it));
        }
        if is_a_task(stakes.deed) && self.active() == Some(stakes.roller) {
            self.note_task(stakes.deed, band);
        }
        let hits_the_prone = band != Band::Failure && self.prone_target(&stakes) == Some(false);
        let gained = u8::from(band == Band::Success)
            + u8::from(roll.total() >= TRIUMPH)
            + u8::from(hits_the_prone) * self.numbers(Passive::Prone).amount;
        if let Some(side) = self.side_of(stakes.roller) {
            self.shift_momentum(side, gained.cast_signed());
        }
    }

    /// The fuses burn down, and each pool drains.
    pub(super) fn burn_fuses_and_drain_pools(&mut self) {
        let fuses = std::mem::take(&mut self.flow.momentum_state.fuses);
        self.set_off_kegs(fuses.into_iter().flatten());
        for side in Side::BOTH {
            self.shift_momentum(side, -self.numbers(Passive::Pool).cost.cast_signed());
        }
    }
}
