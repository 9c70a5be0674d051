//! Playing at a glance, with no looking ahead. It is how `recruit` plays, and how the other grades
//! take Reactions to be answered, and an Activation to be finished, in the plans that they try.

use smallvec::SmallVec;

use super::{
    Habit,
    destination::Destination,
    fighter::LineUp,
    map_cache::TargetView,
    planner::{Planner, best_of},
    ploys::{plain_defence, rearming},
    weights::Score,
};
use crate::rules::*;

/// The effort of one decision, besides its scouting.
const DECISION_EFFORT: u64 = 60;

/// An attack that is worth less than this does not turn anyone from a door or a load.
const WORTHWHILE_ATTACK: Score = 25.0;

/// No one Sprints who has less than this to gain by arriving.
const WORTH_A_SPRINT: Score = 4.0;

/// The best Move that a combatant had before its Action. It will do afterwards, unless much has changed.
#[derive(Clone, Copy)]
pub(super) struct KnownMove {
    /// How good it is to stay put.
    staying: Score,
    best: Destination,
    found_for: Situation,
}

/// A combatant, its space and condition, and how many enemies it has.
type Situation = (UnitId, Space, Condition, usize);

fn situation(battle: &Battle, unit: UnitId) -> Situation {
    let own = battle.unit(unit);
    (unit, own.space, own.condition, battle.enemies_of(unit).count())
}

impl KnownMove {
    pub fn new(battle: &Battle, unit: UnitId, staying: Score, best: Destination) -> Self {
        // There will be no attack left to make from there.
        Self {
            staying,
            best: Destination { attack: 0.0, ..best },
            found_for: situation(battle, unit),
        }
    }

    fn still_holds(&self, battle: &Battle, unit: UnitId) -> bool {
        self.found_for == situation(battle, unit) && battle.check(&self.best.order).is_ok()
    }
}

impl Planner<'_> {
    /// An order for whoever must decide. It does not choose whom to activate.
    pub fn greedy_order(&mut self, battle: &Battle) -> Option<Order> {
        self.scratch.effort += DECISION_EFFORT;
        match battle.decision()? {
            Decision::First(side) => side.map(Order::First),
            Decision::Activate(_) | Decision::Answer(_) => None,
            Decision::Act(unit) => Some(self.act(battle, unit).unwrap_or(Order::End)),
            Decision::React(_, Reaction::Defence) => Some(plain_defence(battle)),
            Decision::React(..) => Some(self.reflex(battle)),
            Decision::Choose(_) => self.victim(battle).map(Order::Choose),
        }
    }

    /// Any Reaction is taken, but for a roll that stands to lose.
    fn reflex(&self, battle: &Battle) -> Order {
        match battle.reaction_stakes(None) {
            Ok(Some(stakes)) if self.evaluator.valuer.expected(battle, &stakes) <= 0.0 => {
                Order::Decline
            }
            Ok(_) if self.would_give(battle, &Order::React(None)) => Order::React(None),
            _ => Order::Decline,
        }
    }

    fn victim(&self, battle: &Battle) -> Option<UnitId> {
        let (evaluator, stakes) = (self.evaluator, battle.last_roll()?.stakes);
        let gains = battle.caught(&stakes).map(|unit| {
            let more = evaluator.valuer.loss(battle, unit, Some(Harm::Wounded))
                - evaluator.valuer.loss(battle, unit, Some(Harm::Strained));
            (if battle.are_enemies(stakes.roller, unit) { more } else { -more }, unit)
        });
        best_of(gains).map(|(_, unit)| unit)
    }

    fn act(&mut self, battle: &Battle, unit: UnitId) -> Option<Order> {
        let (side, activation) = (battle.side_of(unit)?, battle.activation()?);
        let (evaluator, strategy) = (self.evaluator, self.evaluator.strategy(side));
        if strategy.should_leave(battle, unit) {
            return Some(Order::Leave);
        } else if let Some(order) = rearming(battle, unit) {
            return Some(order);
        } else if battle.unit(unit).burden.0.is_some()
            && let Some(order @ Order::Release) = strategy.next_step(battle, unit)
        {
            return Some(order);
        }
        let action = battle.may_act().then(|| self.plain_action(battle, unit, side)).flatten();
        let must_stay = battle.has(Module::Momentum) && battle.is_engaged(unit);
        if activation.move_spent || must_stay || battle.unit(unit).is_helpless() {
            if let Some(order) = self.handling(battle, unit, side) {
                return Some(order);
            }
            let to_gain = strategy.to_gain(battle, unit);
            let is_idle = action.is_none_or(|(score, _)| score < to_gain);
            let may_sprint = !activation.action_spent && is_idle && to_gain > WORTH_A_SPRINT;
            let sprint = may_sprint.then(|| self.sprint(battle, unit, side)).flatten();
            let best = best_of(action.into_iter().chain(sprint));
            return best.or_else(|| self.extra_walk(battle, unit, side)).map(|(_, order)| order);
        }

        let known = self.scratch.known_move.filter(|it| it.still_holds(battle, unit));
        let (staying, destination) = match known.filter(|_| activation.action_spent) {
            Some(known) => (known.staying, known.best),
            None => (
                self.finder(battle, &LineUp::of(evaluator, battle, side), unit, Gait::Move)?,
                self.next_destination(battle, unit, f32::from(!activation.action_spent))?,
            ),
        };
        let task = (destination.attack < WORTHWHILE_ATTACK || activation.action_spent)
            .then(|| strategy.task(battle, unit))
            .flatten();
        let moving_first = destination.place + destination.attack;
        match action {
            // An Action that is not the first may cost the Move.
            Some((score, order)) if activation.action_spent => {
                Some(if score + staying > moving_first {
                    order
                } else {
                    task.unwrap_or(destination.order)
                })
            }
            Some((score, order @ Order::Attempt(_)))
                if score + self.best_place(battle)?.place > moving_first =>
            {
                Some(order)
            }
            _ => task.or(Some(destination.order)),
        }
    }

    /// The best Sprint, and how much better it is than standing still.
    pub fn sprint(&mut self, battle: &Battle, unit: UnitId, side: Side) -> Option<(Score, Order)> {
        self.sprint_gain(battle, unit, side).filter(|&(gain, _)| gain > 0.0)
    }

    /// The same, even if it is worse. It leaves every Sprint sized up.
    pub fn sprint_gain(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
    ) -> Option<(Score, Order)> {
        (!self.is_denied(battle, Habit::Sprint)).then_some(())?;
        battle
            .check_kind(OrderKind::Travel(Gait::Sprint))
            .and(battle.allowance(unit, Gait::Sprint))
            .ok()?;
        self.best_walk(battle, unit, side, Gait::Sprint)
    }

    /// The best of the everyday Actions from where `unit` stands, if any is worth making.
    fn plain_action(&self, battle: &Battle, unit: UnitId, side: Side) -> Option<(Score, Order)> {
        let mut best = (0.0, None);
        let mut weigh =
            |score, order| best = if score > best.0 { (score, Some(order)) } else { best };
        self.attempts(battle, unit, side, &mut weigh);
        let (weights, arms) = (self.evaluator.weights, &battle.unit(unit).arms);
        if arms.iter().any(Weapon::is_fired)
            && !self.is_denied(battle, Habit::Reload)
            && battle.check(&Order::Reload(None)).is_ok()
        {
            weigh(weights.reloading, Order::Reload(None));
        }
        self.ready(battle, unit, side).into_iter().for_each(|order| weigh(weights.readying, order));
        best.1.map(|order| (best.0, order))
    }

    /// Each attack, useful Shove, free manoeuvre, piece of work and Escape that the rules allow, with its Score.
    pub fn attempts(
        &self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
        found: &mut impl FnMut(Score, Order),
    ) {
        let (evaluator, combatant) = (self.evaluator, battle.unit(unit));
        let is_extra = battle.activation().is_some_and(|it| it.action_spent);
        let mut weigh = |attempt| {
            let order = Order::Attempt(attempt);
            if let Ok(stakes) = battle.stakes(unit, attempt)
                && (!is_extra || battle.check(&order).is_ok())
                && self.would_give(battle, &order)
            {
                found(evaluator.valuer.expected(battle, &stakes), order);
            }
        };
        let extra: SmallVec<[_; 4]> = (battle.extra_kinds())
            .filter_map(|kind| if let OrderKind::Manoeuvre(it) = kind { Some(it) } else { None })
            .collect();
        for &enemy in evaluator.cast[side.enemy().index()]
            .iter()
            .filter(|&&enemy| battle.unit(enemy).is_able())
        {
            let there = battle.unit(enemy).space;
            let distance = combatant.space.distance(there);
            let usable =
                combatant.arms.iter().filter(|weapon| !weapon.is_fired()).map(|weapon| weapon.kind);
            for weapon in usable.chain([WeaponKind::UNARMED]) {
                if distance <= battle.weapon(weapon).range()
                    && (distance.0 <= 2
                        || evaluator.map_cache.view(there, combatant.space) != TargetView::Hidden)
                {
                    weigh(Attempt::Attack(enemy, Some(weapon)));
                }
            }
            if distance == Distance(1) && evaluator.map_cache.shove_danger(there) > 0.0 {
                weigh(Attempt::Manoeuvre(Manoeuvre::Shove, enemy, ManoeuvreChoice::default()));
            }
            for &manoeuvre in extra.iter().filter(|_| distance == Distance(1)) {
                weigh(Attempt::Manoeuvre(manoeuvre, enemy, ManoeuvreChoice::default()));
            }
        }
        // Only with Momentum can the Broken fight again.
        if battle.has(Module::Momentum) {
            let broken = battle.broken_targets_of(unit).filter(|&it| battle.are_enemies(unit, it));
            let near = broken.filter(|&it| battle.unit(it).space.distance(combatant.space).0 <= 1);
            near.for_each(|enemy| weigh(Attempt::Attack(enemy, None)));
        }
        evaluator.strategy(side).tasks.iter().for_each(|&clock| weigh(Attempt::Work(clock)));
        combatant.hold.holder().into_iter().for_each(|_| weigh(Attempt::Escape));
    }

    /// An attack on whoever comes within the best range, if anyone soon might.
    pub fn ready(&self, battle: &Battle, unit: UnitId, side: Side) -> Option<Order> {
        let combatant = battle.unit(unit);
        let clear =
            battle.level().visibility.map_or(Distance(u8::MAX), |fog| fog.clear.max(Distance(1)));
        let ranges = combatant.arms.iter().filter(|weapon| !weapon.is_fired()).map(|weapon| {
            let rules = battle.weapon(weapon.kind);
            rules.firearm().map_or(rules.range(), |firearm| firearm.normal.min(clear))
        });
        let range = ranges.max()?;
        let might_come = |&enemy: &UnitId| {
            let (there, points) = (battle.unit(enemy).space, battle.move_points(enemy).0);
            let is_near = there.distance(combatant.space).0.saturating_sub(range.0) <= points;
            // Only one who must come into range in order to attack is likely to.
            let must_come = || {
                let approach = self.evaluator.map_cache.approach(there, combatant.space);
                match battle.at_hand(enemy).any(Weapon::is_loaded) {
                    true => {
                        (1..=points).contains(&approach.peek) && range.0 > 2
                            || approach.close <= points
                    }
                    false => approach.close <= points,
                }
            };
            battle.unit(enemy).is_able() && is_near && must_come() && !battle.is_engaged(enemy)
        };
        let order = Order::Ready(Ready {
            action: ReadyAction::Attack(None),
            trigger: Trigger::Within(range),
        });
        (self.evaluator.cast[side.enemy().index()].iter().any(might_come)
            && !battle.is_engaged(unit)
            && self.would_give(battle, &order)
            && battle.check(&order).is_ok())
        .then_some(order)
    }
}
