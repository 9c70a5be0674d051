//! The Strain module. Each combatant has a track apart from its condition. Above half it has −1 on
//! every roll, and at its threshold it collapses. An Activation is an Action and a Gambit, or two
//! Gambits, or for some Strain all three.

mod gambits;
mod hooks;
mod recovery;
mod retainers;
mod rolls;

pub(super) use hooks::StrainHooks;

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use super::{Bar, ModuleEvent, PloyKind};
use crate::rules::{
    Allowance, Battle, Condition, Event, ModuleRule, Passive, Referee, Refusal, UnitId,
    turn::flow::Activation,
};

const MOST_GAMBITS: u8 = 2;

/// The items that the module reads.
pub(crate) const SHIELD: &str = "shield";
pub(crate) const REFRESHMENTS: &str = "refreshments";

/// How much Strain a combatant has, or something costs.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[reflect(Component)]
pub struct Strain(pub u8);

impl Strain {
    pub(crate) const USUAL_THRESHOLD: Self = Self(10);
}

impl Battle {
    pub(crate) fn is_fatigued(&self, unit: UnitId) -> bool {
        2 * self.unit(unit).strain.0 > self.sheet(unit).kit.threshold.0
    }

    /// No one may spend what would collapse it.
    pub(super) fn require_stamina(
        &self,
        unit: UnitId,
        rule: impl Into<ModuleRule>,
    ) -> Result<(), Refusal> {
        self.require_stamina_for_all(unit, &[rule.into()])
    }

    /// The same, counting the exertion if the ploy would make the third part of the Activation.
    pub(super) fn require_stamina_for_the_whole(
        &self,
        unit: UnitId,
        kind: PloyKind,
    ) -> Result<(), Refusal> {
        let parts = u8::from(kind.spends().is_some()) + u8::from(kind.needs_the_move());
        match self.activation().map(parts_taken) {
            Some(taken @ ..=2) if taken + parts > 2 => {
                self.require_stamina_for_all(unit, &[kind.into(), Passive::Exertion.into()])
            }
            _ => self.require_stamina(unit, kind),
        }
    }

    fn require_stamina_for_all(&self, unit: UnitId, rules: &[ModuleRule]) -> Result<(), Refusal> {
        let cost = Strain(rules.iter().map(|&rule| self.numbers(rule).cost).sum());
        let has_it = self.unit(unit).strain.0 + cost.0 < self.sheet(unit).kit.threshold.0;
        has_it.then_some(()).ok_or(Bar::WouldCollapse(unit, cost).into())
    }

    pub(super) fn afford_in_strain(
        &self,
        activation: Activation,
        spends: Allowance,
    ) -> Result<(), Refusal> {
        if spends == Allowance::Move && activation.spending.parts >= MOST_GAMBITS {
            Err(Bar::NoGambitLeft(activation.unit).into())
        } else if is_the_third_part(activation) {
            self.require_stamina(activation.unit, Passive::Exertion)
        } else {
            Ok(())
        }
    }
}

pub(super) fn is_the_third_part(activation: Activation) -> bool {
    parts_taken(activation) == 2
}

fn parts_taken(Activation { action_spent, spending, .. }: Activation) -> u8 {
    spending.parts + u8::from(action_spent && !spending.has_lost_its_action)
}

impl Referee<'_> {
    pub(super) fn pay_in_strain(&mut self, activation: Activation) {
        if is_the_third_part(activation) {
            self.spend_strain(activation.unit, Passive::Exertion);
        }
    }

    pub(super) fn spend_strain(&mut self, unit: UnitId, rule: impl Into<ModuleRule>) {
        self.add_strain(unit, self.numbers(rule).cost);
    }

    /// One who collapses counts as Broken, and is never Unstable.
    fn add_strain(&mut self, unit: UnitId, more: u8) {
        let threshold = self.sheet(unit).kit.threshold;
        if self.unit(unit).is_able() {
            self.set_strain(unit, Strain(self.unit(unit).strain.0 + more).min(threshold));
            if self.unit(unit).strain == threshold {
                self.worsen(
                    unit,
                    Condition::Broken,
                    Event::Module(ModuleEvent::Collapsed { unit }),
                );
            }
        }
    }

    fn set_strain(&mut self, unit: UnitId, now: Strain) {
        let was = std::mem::replace(&mut self.unit_mut(unit).strain, now);
        if was != now {
            self.report(ModuleEvent::Strain { unit, was, now });
        }
    }
}
