//! Playing orders out on copies of the battle, through the real rules, with each band of each roll
//! weighed by its exact odds.

use super::{evaluation::Judge, prospect::Score};
use crate::rules::{Battle, Decision, Order, Unwitnessed};

/// A line of play less likely than this is judged where it stands.
const NEGLIGIBLE: f32 = 0.01;

/// The battle once `order` has gone as far as it can without dice.
pub(super) fn after(battle: &Battle, order: &Order) -> Option<Battle> {
    let mut copy = battle.clone();
    copy.begin(order, &mut Unwitnessed).ok().map(|_| copy)
}

impl Judge<'_> {
    /// What can be expected of giving these orders in turn. Any that no longer fit are skipped.
    pub fn expect(&self, battle: &Battle, orders: &[Order]) -> Score {
        match orders.split_first() {
            Some((order, rest)) => {
                after(battle, order).map_or(Score::MIN, |next| self.play_out(next, rest, 1.0))
            }
            None => self.evaluate(battle),
        }
    }

    fn play_out(&self, mut battle: Battle, mut orders: &[Order], likelihood: f32) -> Score {
        loop {
            if let Some(stakes) = battle.pending_roll() {
                if likelihood < NEGLIGIBLE {
                    return self.evaluate(&battle);
                }
                let weighed = stakes.capability.chances().map(|chance| {
                    let (mut rolled, odds) = (battle.clone(), f32::from(chance.ways) / 36.0);
                    rolled.resolve_roll(chance.dice, &mut Unwitnessed);
                    odds * self.play_out(rolled, orders, likelihood * odds)
                });
                return weighed.iter().sum();
            }
            let order = match (battle.decision(), orders) {
                // Everyone is taken to React whenever they may.
                (Some(Decision::React(..)), _) => Order::React(None),
                (Some(Decision::Choose(shooter)), _) => {
                    return self.best_choice(
                        &battle,
                        battle.side_of(shooter) == Some(self.side),
                        orders,
                        likelihood,
                    );
                }
                (Some(Decision::Act(_)), [order, rest @ ..]) => {
                    orders = rest;
                    *order
                }
                _ => return self.evaluate(&battle),
            };
            if battle.begin(&order, &mut Unwitnessed).is_err() && order == Order::React(None) {
                return self.evaluate(&battle);
            }
        }
    }

    fn best_choice(&self, battle: &Battle, ours: bool, orders: &[Order], likelihood: f32) -> Score {
        let worth_choosing =
            |order: &Order| matches!(order, Order::Choose(unit) if battle.unit(*unit).is_able());
        let choices = battle
            .legal()
            .into_iter()
            .filter(worth_choosing)
            .filter_map(|order| after(battle, &order));
        let scores = choices.map(|chosen| self.play_out(chosen, orders, likelihood));
        scores
            .reduce(if ours { Score::max } else { Score::min })
            .unwrap_or_else(|| self.evaluate(battle))
    }
}
