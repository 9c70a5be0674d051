//! The answers to an attack before it is rolled: Give Ground, Desperate Evasion, and a bodyguard's.

use crate::rules::{
    Bar, Battle, Cause, Deed, Forgoes, Object, Ploy, PloyKind, Protection, Reaction, Referee,
    Refusal, Skill, Space, Stakes, StatusKind, Task, UnitId,
};

impl Battle {
    /// Whether `unit` may so answer the roll that it is being asked about.
    pub(super) fn check_answer(&self, unit: UnitId, kind: PloyKind) -> Result<(), Refusal> {
        let is_open = match (self.flow.tasks.last(), kind) {
            (Some(Task::Defend(stakes, _)), PloyKind::Catch) => stakes.roller == unit,
            (Some(Task::Defend(stakes, _)), PloyKind::Grab) => {
                stakes.roller == unit && self.shover_of(unit).is_some()
            }
            (Some(Task::Defend(stakes, _)), PloyKind::Interpose) => {
                stakes.deed.attacked().is_some_and(|target| target != unit)
            }
            (Some(Task::Defend(stakes, _)), _) => self.may_dodge(stakes, unit, kind),
            _ => false,
        };
        is_open.then_some(()).ok_or(Bar::NoAnswer(kind).into())
    }

    fn may_dodge(&self, stakes: &Stakes, unit: UnitId, kind: PloyKind) -> bool {
        let target = self.unit(unit);
        let is_alert = !target.is_helpless() && !self.is_surprised(unit);
        let is_able_to = match kind {
            PloyKind::GiveGround => {
                matches!(stakes.deed, Deed::Melee { .. })
                    && self.can_react(unit, Reaction::Guard)
                    && self.way_back(unit, stakes.roller).is_some()
            }
            _ => {
                !target.in_force.has(StatusKind::Stunned) && self.forgone(unit) < Forgoes::Reactions
            }
        };
        stakes.deed.attacked() == Some(unit)
            && self.are_enemies(unit, stakes.roller)
            && is_alert
            && is_able_to
    }

    /// The target of an attack, if it has some way to dodge it.
    pub(super) fn dodger(&self, stakes: &Stakes) -> Option<UnitId> {
        let ways = [PloyKind::Desperate, PloyKind::GiveGround];
        stakes.deed.attacked().filter(|&unit| {
            ways.into_iter()
                .any(|way| self.may_dodge(stakes, unit, way) && self.has_stamina_for(unit, way))
        })
    }

    /// The first safe space that is farther from `attacker`: straight back, or to either side of that.
    fn way_back(&self, unit: UnitId, attacker: UnitId) -> Option<Space> {
        let (here, away) = (self.unit(unit).space, self.away_from(attacker, unit));
        let gap = |space: Space| space.distance(self.unit(attacker).space);
        let mut spaces = [0, 1, 7]
            .into_iter()
            .filter_map(|turn| self.board().neighbour(here, away.turned(turn)));
        spaces.find(|&to| {
            gap(to) > gap(here)
                && !self.tile(to).is_hazard()
                && self.check_free_step(unit, here, to).is_ok()
        })
    }

    pub(super) fn check_bodyguard(&self, unit: UnitId, ally: UnitId) -> Result<(), Refusal> {
        self.require_ally(unit, ally)?;
        self.require_able(ally)?;
        if !self.adjacent(self.unit(unit).space, self.unit(ally).space) {
            Err(self.too_far_from(unit, ally))
        } else {
            self.unit(unit).reaction.0.then_some(()).ok_or(Bar::NoReaction(unit).into())
        }
    }

    /// The first who guards the target of the active combatant's attack, and can get in its way.
    pub(super) fn bodyguard(&self, stakes: &Stakes) -> Option<UnitId> {
        let ward = stakes.deed.attacked().filter(|_| self.active() == Some(stakes.roller))?;
        self.enemies_of(stakes.roller).find(|&unit| {
            self.unit(unit).in_force.has_on(PloyKind::Bodyguard, ward)
                && stakes.style != Some(PloyKind::AtMount)
                && self.can_react(unit, Reaction::Guard)
                && self.require_not_held(unit).is_ok()
                && self.adjacent(self.unit(unit).space, self.unit(ward).space)
        })
    }
}

impl Referee<'_> {
    pub(super) fn answer(&mut self, unit: UnitId, kind: PloyKind) {
        let Some(Task::Defend(mut stakes, _)) = self.flow.tasks.pop() else { return };
        let rules = *self.numbers(kind);
        if kind != PloyKind::Desperate {
            self.unit_mut(unit).reaction.0 = false;
        }
        match kind {
            PloyKind::GiveGround => {
                if let Some(to) = self.way_back(unit, stakes.roller) {
                    let step = Ploy { kind, object: Object::Space(to) };
                    self.afterwards(unit, step, Some(self.unit(unit).space));
                }
                if !self.unit(unit).in_force.has(kind) {
                    stakes.modifiers.add_for_the_target(kind, rules.against);
                }
            }
            PloyKind::Grab => {
                if let Deed::Ploy(ploy) = &mut stakes.deed {
                    ploy.kind = kind;
                }
            }
            PloyKind::Desperate => {
                self.apply(&mut stakes, kind);
                self.unit_mut(unit).in_force.add(StatusKind::Stunned);
            }
            _ => {}
        }
        self.unit_mut(unit).in_force.add(kind);
        self.next(Task::Roll(stakes));
        if kind == PloyKind::Interpose {
            self.next(Task::Roll(self.plain_stakes(unit, Ploy::plain(kind), Skill::Mobility)));
        }
    }

    /// The attack that is about to be rolled falls on `unit` instead.
    pub(super) fn interpose(&mut self, unit: UnitId) {
        let Some(mut stakes) = self.pending_roll() else { return };
        match &mut stakes.deed {
            Deed::Melee { target, protection, .. } => {
                (*target, *protection) =
                    (unit, self.is_armoured(unit).then_some(Protection::Armour))
            }
            Deed::Shot { target, protection, .. } => {
                (*target, *protection) = (unit, self.protection_from_a_shot(stakes.roller, unit))
            }
            _ => return,
        }
        // These were the ward's troubles.
        let effect =
            stakes.effect.map(|sum| sum.without(Cause::Flanking).without(Cause::TargetDown));
        let mut stakes = self.amended(Stakes { effect, modifiers: Default::default(), ..stakes });
        self.apply(&mut stakes, PloyKind::Interpose);
        self.flow.tasks.pop();
        self.next(Task::Roll(stakes));
        self.report(crate::rules::ModuleEvent::Interposed { unit });
    }
}
