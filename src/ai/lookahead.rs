//! Playing one Activation out on copies of the battle, through the real rules, with each band of each
//! roll weighed by its exact odds.

use super::{planner::Planner, weights::Score};
use crate::rules::{Battle, Decision, NoWitness, Order, UnitId};

/// A line of play less likely than this is judged where it stands.
const NEGLIGIBLE: f32 = 0.01;

/// Some orders for one player to give in turn. Greedy play gives whatever else the Activation needs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Plan([Option<Order>; 3]);

impl Plan {
    pub fn of(order: Order) -> Self {
        Self([Some(order), None, None])
    }

    pub fn then(mut self, order: Order) -> Self {
        self.0
            .iter_mut()
            .find(|slot| slot.is_none())
            .into_iter()
            .for_each(|slot| *slot = Some(order));
        self
    }

    /// This, for a combatant who has first to be activated.
    pub fn by(self, unit: UnitId) -> Self {
        self.orders().fold(Self::of(Order::Activate(unit)), Self::then)
    }

    pub fn orders(self) -> impl Iterator<Item = Order> + Clone {
        self.0.into_iter().flatten()
    }

    pub fn first(self) -> Option<Order> {
        self.0[0]
    }

    pub fn take_first(&mut self) -> Option<Order> {
        self.0.rotate_left(1);
        self.0[2].take()
    }
}

impl Planner<'_> {
    /// Gives the next order: that of `plan` if it is for the active combatant and still legal, or else
    /// greedy play's. Returns whether there was one to give.
    pub fn play_on(&mut self, battle: &mut Battle, plan: &mut Plan) -> bool {
        let is_acting = matches!(battle.decision(), Some(Decision::Act(_)));
        let give = |battle: &mut Battle, order: Option<Order>| {
            order.is_some_and(|order| battle.begin(&order, &mut NoWitness).is_ok())
        };
        if is_acting {
            let planned = plan
                .take_first()
                .filter(|order| !has_a_gap(battle, order) && self.would_give(battle, order));
            if give(battle, planned) {
                return true;
            }
        }
        let order = self.greedy_order(battle);
        give(battle, order) || give(battle, Some(Order::End))
    }

    /// What can be expected by the end of the Activation, for the evaluator's side.
    pub fn expect(&mut self, battle: &Battle, plan: Plan) -> Option<Score> {
        self.expect_by(battle, plan, &mut |planner, end, _| planner.evaluate(end))
    }

    /// The same, where `evaluator` says what each end is worth, given how likely it is.
    pub fn expect_by(
        &mut self,
        battle: &Battle,
        mut plan: Plan,
        evaluator: &mut impl FnMut(&mut Self, &Battle, f32) -> Score,
    ) -> Option<Score> {
        let (first, strategy) = (plan.take_first()?, self.evaluator.strategy(self.evaluator.side));
        let is_the_decision = std::ptr::eq(battle, strategy.battle)
            && matches!(battle.decision(), Some(Decision::Act(_)));
        let credit = if is_the_decision { strategy.credit_for(&first) } else { 0.0 };
        self.imagine(battle, |planner, battle| {
            battle.begin(&first, &mut NoWitness).ok()?;
            Some(credit + planner.play_out(battle, plan, 1.0, evaluator))
        })
    }

    pub fn play_out(
        &mut self,
        battle: &mut Battle,
        mut plan: Plan,
        likelihood: f32,
        evaluator: &mut impl FnMut(&mut Self, &Battle, f32) -> Score,
    ) -> Score {
        while battle.active().is_some() && likelihood >= NEGLIGIBLE {
            if let Some(stakes) = battle.pending_roll() {
                let weighed = stakes.chances().map(|chance| {
                    self.imagine(battle, |planner, rolled| {
                        rolled.resolve_roll(chance.dice, &mut NoWitness);
                        chance.odds()
                            * planner.play_out(rolled, plan, likelihood * chance.odds(), evaluator)
                    })
                });
                return weighed.iter().sum();
            } else if !self.play_on(battle, &mut plan) {
                break;
            }
        }
        evaluator(self, battle, likelihood)
    }

    pub fn evaluate(&mut self, battle: &Battle) -> Score {
        self.scratch.effort +=
            30 + 12 * self.evaluator.cast.iter().map(|cast| cast.len() as u64).sum::<u64>();
        self.evaluator.evaluate(battle)
    }

    /// Lets `think` see where `order` leads if no one interferes and every roll goes well.
    pub fn suppose(
        &mut self,
        battle: &Battle,
        order: &Order,
        think: impl FnOnce(&mut Self, &Battle),
    ) {
        self.imagine(battle, |planner, battle| {
            let mut going = battle.begin(order, &mut NoWitness).is_ok();
            while going {
                if let Some(stakes) = battle.pending_roll() {
                    battle.resolve_roll(stakes.chances()[0].dice, &mut NoWitness);
                } else if let Some(Decision::Act(_)) = battle.decision() {
                    return think(planner, battle);
                } else {
                    going = battle.begin(&Order::Decline, &mut NoWitness).is_ok();
                }
            }
        });
    }
}

/// Whether a planned walk no longer starts from where its walker is. The rules would fill the gap,
/// but they allocate to do it.
fn has_a_gap(battle: &Battle, order: &Order) -> bool {
    matches!((order, battle.active()), (Order::Travel(gait, path, _), Some(unit))
        if !gait.is_one_step() && battle.path_cost(unit, path).is_none())
}
