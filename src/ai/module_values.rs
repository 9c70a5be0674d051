//! What the modules' state is worth: Strain, Momentum, and the ploys that are in force.

use super::{evaluation::Evaluator, weights::Score};
use crate::rules::*;

/// What a point of Strain costs, what Fatigue does on top, and what a point of Momentum is worth.
const STRAIN: Score = 2.5;
const FATIGUE: Score = 14.0;
const MOMENTUM: Score = 3.0;
/// What it is worth to keep what can be done only once in a battle.
const ONCE: Score = 12.0;
/// What each +1 on some later attack is worth, and each step of its Effect.
const EDGE: Score = 4.0;
const STEP: Score = 8.0;
/// What an Action is worth, and a shield or armour, and what a cut that will Wound costs.
const ACTION: Score = 28.0;
const GEAR: Score = 20.0;
const BLEEDING: Score = 30.0;
/// What it is worth to lie in wait for something likely.
const WAITING: Score = 10.0;
/// About how much of an attack's harm each −1 takes away.
const PARRIED: f32 = 0.18;

impl Evaluator<'_> {
    /// The modules' part of the position, for the evaluator's own side.
    pub fn reserves(&self, battle: &Battle) -> Score {
        if !battle.level().modules().any() || battle.verdict().is_some() {
            return 0.0;
        }
        let of_side = |side: Side| {
            let units = battle.able_of(side).map(|unit| reserves_of(battle, unit));
            self.credit(
                Some(side),
                units.sum::<Score>() + MOMENTUM * Score::from(battle.momentum(side).0),
            )
        };
        let fuses = battle.flow().momentum_state.fuses.into_iter().flatten();
        Side::BOTH.map(of_side).iter().sum::<Score>()
            + fuses.map(|keg| self.blast(battle, keg)).sum::<Score>()
    }

    /// Those beside a lit keg who have no Activation left cannot get away.
    fn blast(&self, battle: &Battle, keg: Space) -> Score {
        let near = battle.board().neighbours(keg).filter_map(|space| battle.able_at(space));
        let loss = |unit: UnitId| {
            let share = if battle.unit(unit).can_activate() { 0.1 } else { 1.0 };
            self.credit(
                self.valuer.protecting_side(unit),
                -share * self.valuer.loss(battle, unit, Some(Harm::Wounded)),
            )
        };
        near.map(loss).sum()
    }
}

pub(super) fn reserves_of(battle: &Battle, unit: UnitId) -> Score {
    use ModuleRule::{Ploy, Status};
    use PloyKind::*;
    use StatusKind::*;
    let combatant = battle.unit(unit);
    let boon = |rule| {
        let numbers = battle.numbers(rule);
        EDGE * Score::from(numbers.modifier) + STEP * Score::from(numbers.steps)
    };
    let hindrance = |rule| EDGE * Score::from(battle.numbers(rule).hinders);
    let in_force = combatant.in_force.iter().map(|lasting @ Lasting { rule, .. }| match rule {
        Ploy(Direct | Resolve) => -ONCE,
        Ploy(Outmanoeuvre) | Status(Assisted | WellAssisted) => boon(rule),
        // Whoever has not yet acted looks more of a threat than it is.
        Ploy(Pass) => -ONCE,
        Ploy(Insight) if battle.has_armour(unit) => -EDGE,
        Status(Stunned) => -ACTION,
        Status(Bleeding) if combatant.condition == Condition::Strained => -BLEEDING,
        Status(BrokenArmour | BrokenShield) => -GEAR,
        Ploy(TakeAim) if battle.at_hand(unit).any(Weapon::is_loaded) => boon(rule),
        Ploy(Consider) | Status(Considered) => boon(Status(Considered)) / 2.0,
        Ploy(GiveGround) => hindrance(rule),
        Ploy(GoAggressive | GoDefensive | GoHeedless) => -EDGE,
        Ploy(Trigger) if combatant.readied.0.is_some() => boon(rule) / 2.0,
        Ploy(Distract | ComplexFeint) => -hindrance(rule),
        Status(Feinted) => -EDGE * Score::from(battle.numbers(rule).against),
        Ploy(Timed | Receive | Bodyguard) => worth_of_waiting(battle, unit, lasting),
        _ => 0.0,
    });
    in_force.sum::<Score>()
        - STRAIN * Score::from(combatant.strain.0)
        - FATIGUE * Score::from(battle.is_fatigued(unit))
        - EDGE * Score::from(combatant.steed.0 as u8)
}

/// What it is worth to be waiting for an enemy who is still to act, and is placed to oblige.
fn worth_of_waiting(battle: &Battle, unit: UnitId, Lasting { rule, target }: Lasting) -> Score {
    let own = battle.unit(unit);
    let obliges = |enemy: UnitId| {
        let there = battle.unit(enemy).space;
        let (gap, move_points) = (own.space.distance(there).0, battle.move_points(enemy).0);
        let is_faced = is_ahead(own.space, own.facing.0, there);
        match target.map(|ward| battle.unit(ward)) {
            Some(ward) => ward.condition > own.condition && gap <= 2 * move_points,
            None if rule == PloyKind::Timed.into() => battle.threatens(unit, there),
            None => {
                is_faced
                    && (4..=move_points + 1).contains(&gap)
                    && !battle.at_hand(enemy).any(Weapon::is_loaded)
            }
        }
    };
    let is_ready = own.reaction.0 || rule == PloyKind::Receive.into();
    let mut enemies = battle.enemies_of(unit).filter(|&enemy| battle.unit(enemy).can_activate());
    WAITING * Score::from(is_ready && enemies.any(obliges))
}

/// The share of the usual harm that `unit` can expect from an attack.
#[inline]
pub(super) fn openness(battle: &Battle, unit: UnitId) -> f32 {
    if !battle.level().modules().any() {
        return 1.0;
    }
    let against = battle.unit(unit).in_force.iter().map(|Lasting { rule, .. }| match rule {
        ModuleRule::Ploy(PloyKind::Defend) => {
            battle.numbers(battle.way_of_defending(unit)).modifier
        }
        ModuleRule::Ploy(PloyKind::Brace) => battle.numbers(rule).modifier,
        _ => battle.numbers(rule).against,
    });
    1.0 + PARRIED * f32::from(against.sum::<i8>().clamp(-Modifiers::MOST, Modifiers::MOST))
}
