//! Who could attack whom, now or after a Move. No rule turns on it: it is for reading the battle,
//! and every answer comes from the stakes that the attack itself would have.

use std::collections::BTreeSet;

use crate::rules::{
    Attempt, Battle, Direction, Distance, Effect, Forecast, Gait, Hold, NoWitness, Order,
    OrderKind, Routes, Space, Stakes, UnitId, WeaponKind,
    turn::flow::{Activation, Phase, Task},
};

/// The farthest that any melee weapon threatens.
const REACH: Distance = Distance(2);

/// One combatant's best attack on another.
#[derive(Clone, Debug)]
pub(crate) struct Attack {
    pub target: UnitId,
    pub forecast: Forecast,
    /// The Facing that it takes, if that is not the one the attacker has.
    pub facing: Option<Direction>,
}

impl Battle {
    /// The best attack that `unit` could make on each enemy from where it stands, turning to make
    /// it if it `may_turn`.
    pub(crate) fn attacks_by(&self, unit: UnitId, may_turn: bool) -> Vec<Attack> {
        let mut turned = self.clone();
        let attack = |target| {
            let as_it_stands = self.best_stakes(unit, target);
            turned.square_up(unit, self.unit(target).space);
            let is_better = |stakes: &Stakes| Some(rank(stakes)) > as_it_stands.as_ref().map(rank);
            match turned.best_stakes(unit, target).filter(|stakes| may_turn && is_better(stakes)) {
                Some(stakes) => {
                    let facing = Some(turned.unit(unit).facing.0);
                    Some(Attack { facing, ..turned.attack(stakes, target)? })
                }
                None => self.attack(as_it_stands?, target),
            }
        };
        self.enemies_of(unit).filter_map(attack).collect()
    }

    /// The best attack that each enemy could make on `target` in its next Activation.
    pub(crate) fn attacks_on(&self, target: UnitId) -> Vec<Attack> {
        let space = self.unit(target).space;
        let could_close = |&enemy: &UnitId| {
            let farthest = self.farthest_attack(enemy).0.saturating_add(self.move_points(enemy).0);
            self.unit(enemy).space.distance(space) <= Distance(farthest)
        };
        let attack = |enemy| {
            let mut best: Option<(Stakes, Battle)> = None;
            self.visit_destinations(enemy, |trial| {
                trial.square_up(enemy, space);
                let is_better =
                    |stakes: &Stakes| best.as_ref().is_none_or(|best| rank(stakes) > rank(&best.0));
                if let Some(stakes) = trial.best_stakes(enemy, target).filter(is_better) {
                    best = Some((stakes, trial.clone()));
                }
            });
            best.and_then(|(stakes, trial)| trial.attack(stakes, target))
        };
        self.enemies_of(target).filter(could_close).filter_map(attack).collect()
    }

    /// The spaces that `unit` could shoot into from where it stands.
    pub fn field_of_fire(&self, unit: UnitId) -> BTreeSet<Space> {
        self.within_attack(unit).filter(|&space| self.could_shoot_into(unit, space)).collect()
    }

    /// The spaces that `unit` could attack into in its next Activation.
    pub fn danger_from(&self, unit: UnitId) -> BTreeSet<Space> {
        let mut spaces = BTreeSet::new();
        self.visit_destinations(unit, |trial| {
            let fresh: Vec<_> =
                trial.within_attack(unit).filter(|space| !spaces.contains(space)).collect();
            spaces.extend(fresh.into_iter().filter(|&space| {
                trial.square_up(unit, space);
                trial.threatens(unit, space) || trial.could_shoot_into(unit, space)
            }));
        });
        spaces
    }

    /// Shows `visit` the battle with `unit` where it is, and then wherever a Move could take it.
    pub(super) fn visit_destinations(&self, unit: UnitId, mut visit: impl FnMut(&mut Self)) {
        let mut start = self.clone();
        start.referee(&mut NoWitness).reload(unit, self.reload_before_a_shot(unit));
        let (mut trial, mut routes) = (start.clone(), Routes::default());
        // One who stays may spend the Move on aiming.
        let aimed = self.check_aim(unit).is_ok();
        trial.flow.phase =
            Phase::Acting(Activation { move_spent: true, aimed, ..Activation::of(unit) });
        visit(&mut trial);
        if self.unit(unit).is_helpless() || routes.survey(self, unit, Gait::Move).is_err() {
            return;
        }
        for route in routes.best() {
            trial.clone_from(&start);
            let mut unwitnessed = NoWitness;
            let mut referee = trial.referee(&mut unwitnessed);
            for &space in routes.path(route).iter() {
                referee.change_space(unit, space);
                referee.enter_terrain(unit);
            }
            if trial.unit(unit).is_able() {
                visit(&mut trial);
            }
        }
    }

    /// The Fired gun that `unit` could Reload and still have a shot, by a Technique.
    fn reload_before_a_shot(&self, unit: UnitId) -> Option<WeaponKind> {
        let gun = self.check_reload(unit, None).ok()?;
        let last = Some(self.deed_of(&Order::Reload(Some(gun))));
        let reloaded = Activation { action_spent: true, last, ..Activation::of(unit) };
        self.extra_order(reloaded, OrderKind::Attack, None).map(|_| gun)
    }

    /// Faces `space`, as a Move may. One who is held cannot.
    pub(super) fn square_up(&mut self, unit: UnitId, space: Space) {
        let combatant = self.unit_mut(unit);
        if !matches!(combatant.hold, Hold::Grappled(_) | Hold::Pinned(_)) {
            combatant.facing.0 = combatant.space.direction_to(space);
        }
    }

    pub(super) fn farthest_attack(&self, unit: UnitId) -> Distance {
        let loaded = self.at_hand(unit).filter(|weapon| weapon.is_loaded());
        let guns = loaded.map(|gun| gun.kind).chain(self.reload_before_a_shot(unit));
        guns.map(|gun| self.weapon(gun).range()).fold(REACH, Distance::max)
    }

    /// The spaces near enough to attack into, where someone could stand.
    fn within_attack(&self, unit: UnitId) -> impl Iterator<Item = Space> {
        let here = self.unit(unit).space;
        let near = self.board().within(here, self.farthest_attack(unit));
        near.filter(move |&space| space != here && self.tile(space).cost.is_some())
    }

    fn could_shoot_into(&self, unit: UnitId, space: Space) -> bool {
        let combatant = self.unit(unit);
        !combatant.is_helpless()
            && combatant.arms.kinds().any(|gun| self.could_fire_into(unit, space, gun))
    }

    /// Whether a shot at someone in `space` would be legal, and have any Effect.
    pub(in crate::rules) fn could_fire_into(
        &self,
        unit: UnitId,
        space: Space,
        gun: WeaponKind,
    ) -> bool {
        self.line_of_fire(unit, space, gun).is_ok_and(|(sum, _)| sum.total() != Effect::None)
    }

    pub(super) fn best_stakes(&self, unit: UnitId, target: UnitId) -> Option<Stakes> {
        let weapons = self.unit(unit).arms.kinds_or_unarmed();
        let each =
            weapons.filter_map(|kind| self.stakes(unit, Attempt::Attack(target, Some(kind))).ok());
        each.min_by_key(|stakes| std::cmp::Reverse(rank(stakes)))
    }

    pub(super) fn attack(&self, stakes: Stakes, target: UnitId) -> Option<Attack> {
        let mut trial = self.clone();
        trial.flow.tasks.push(Task::Roll(stakes));
        Some(Attack { target, forecast: trial.forecast_pending()?, facing: None })
    }
}

/// The greater Effect is better, and then no protection, and then the better Skill.
pub(super) fn rank(stakes: &Stakes) -> impl Ord + use<> {
    (stakes.total_effect(), stakes.deed.protection().is_none(), stakes.capability.0)
}

#[cfg(test)]
mod tests;
