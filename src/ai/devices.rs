//! The few uses of a Working or a powder keg that are worth playing out.

use smallvec::{SmallVec, smallvec};

use super::judge::Judge;
use crate::rules::*;

/// How many centres are tried for each Working.
const CENTRES: usize = 2;

pub(super) fn devices(
    battle: &Battle,
    judge: &Judge,
    unit: UnitId,
    side: Side,
    orders: &mut Vec<Order>,
) {
    let foes = || {
        judge.cast[side.enemy().index()]
            .iter()
            .map(|&enemy| battle.unit(enemy))
            .filter(|enemy| enemy.is_able())
            .map(|enemy| enemy.space)
    };
    let here = battle.unit(unit).space;
    let is_legal = |order: &Order| battle.check(order).is_ok();
    let kegs = battle
        .level()
        .kegs
        .iter()
        .filter(|&&keg| foes().any(|foe| foe.distance(keg) <= Distance(1)));
    orders.extend(kegs.map(|&keg| Order::Attempt(Attempt::Shoot(keg, None))).filter(is_legal));

    for (working, _) in battle.workings_of(unit).filter(|&(_, used)| !used) {
        let rules = battle.level().data.working(working);
        let order = |centre| Order::Attempt(Attempt::Use(working, centre));
        let mut centres: SmallVec<[_; 128]> = match rules.is_hostile() {
            true => foes()
                .filter(|foe| foe.distance(here).0 <= rules.range.0.saturating_add(rules.area.0))
                .flat_map(|foe| battle.board().within(foe, rules.area))
                .collect(),
            // Smoke is for oneself, and a cure for whoever is near.
            false => smallvec![here],
        };
        centres.sort_unstable();
        centres.dedup();
        centres.retain(|&mut centre| is_legal(&order(centre)));
        let friends_less_foes = |&centre: &Space| {
            let caught = battle.covered(working, centre).filter_map(|space| battle.able_at(space));
            let is_a_foe = |other| judge.valuer.patron(other) == Some(side.enemy());
            caught.map(|other| if is_a_foe(other) { -2 } else { 3 }).sum::<i32>()
        };
        centres.sort_by_key(friends_less_foes);
        orders.extend(centres.into_iter().take(CENTRES).map(order));
    }
}
