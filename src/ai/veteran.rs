//! The `veteran` player: it looks one Activation ahead, and plans afresh at every decision.

use super::{
    evaluation::Judge, lookahead::after, plans::Planner, prospect::Score, purpose::Purpose,
};
use crate::rules::{Battle, Decision, Order, Routes, Side, UnitId};

/// How many of the combatants nearest the enemy are considered for the next Activation.
const CONSIDERED: usize = 6;

pub(super) fn decide(battle: &Battle, routes: &mut Routes) -> Option<Order> {
    let side = battle.deciding_side()?;
    let purpose = Purpose::of(battle, side);
    match battle.decision()? {
        Decision::First(_) => Some(Order::First(side)),
        Decision::Activate(_) => keenest(battle, side, &purpose, routes).map(Order::Activate),
        Decision::Act(unit) => {
            let judge = Judge::around(battle, unit, &purpose);
            Some(Planner { judge: &judge, routes, unit }.best(battle).0)
        }
        Decision::React(unit, _) | Decision::Choose(unit) => {
            let judge = Judge::around(battle, unit, &purpose);
            best_by(battle.legal(), |&answer| judge.expect(battle, &[answer]))
        }
    }
}

/// The combatant whose best plan gains the most over doing nothing.
fn keenest(battle: &Battle, side: Side, purpose: &Purpose, routes: &mut Routes) -> Option<UnitId> {
    let mut ready: Vec<_> = battle.ready_of(side).collect();
    if let [only] = ready[..] {
        return Some(only);
    }
    let gap = |unit: &UnitId| purpose.fight.gap(battle, battle.unit(*unit).space);
    ready.sort_by(|one, other| gap(one).total_cmp(&gap(other)));
    ready.truncate(CONSIDERED);
    best_by(ready, |&unit| {
        let judge = Judge::around(battle, unit, purpose);
        after(battle, &Order::Activate(unit)).map_or(Score::MIN, |active| {
            let (_, best) = Planner { judge: &judge, routes, unit }.best(&active);
            best - judge.expect(&active, &[Order::End])
        })
    })
}

/// The first of those that score highest.
fn best_by<T>(options: Vec<T>, mut score: impl FnMut(&T) -> Score) -> Option<T> {
    let scored = options.into_iter().map(|option| (score(&option), option));
    scored.min_by(|one, other| other.0.total_cmp(&one.0)).map(|(_, option)| option)
}
