//! A side that stands still, to show whether a level can be won without stirring.

use crate::rules::{Attempt, Battle, Decision, Dice, NoWitness, Order};

/// `order`, unless it would take the combatant from its space. Then it attacks from where it is, or
/// Reloads, or does nothing.
pub(super) fn rooted(battle: &Battle, order: Order) -> Order {
    let Some(Decision::Act(unit)) = battle.decision() else { return order };
    let mut after = battle.clone();
    let stirs = matches!(order, Order::Travel(..) | Order::Swap(..) | Order::Ploy(_))
        && after.step(&order, &mut Dice::seeded(0), &mut NoWitness).is_ok()
        // A Strike may have been offered before the first step.
        && (after.unit(unit).space != battle.unit(unit).space
            || !matches!(order, Order::Ploy(_)) && after.decision() != battle.decision());
    if !stirs {
        return order;
    }
    let attacks = battle.enemies_of(unit).map(|enemy| Order::Attempt(Attempt::Attack(enemy, None)));
    let mut instead = attacks.chain([Order::Reload(None)]);
    instead.find(|order| battle.check(order).is_ok()).unwrap_or(Order::End)
}
