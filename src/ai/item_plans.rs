//! The few uses of a Working or a powder keg that are worth playing out.

use smallvec::{SmallVec, smallvec};

use super::planner::Planner;
use crate::rules::*;

/// How many centres are tried for each Working.
const CENTRES: usize = 2;

impl Planner<'_> {
    pub fn item_plans(&self, battle: &Battle, unit: UnitId, side: Side, orders: &mut Vec<Order>) {
        let kegs = battle.level().kegs.iter();
        let kegs = kegs.filter(|&&keg| self.foes(battle, side).any(|it| it.distance(keg).0 <= 1));
        let shots = kegs.map(|&keg| Order::Attempt(Attempt::Shoot(keg, None)));
        orders.extend(shots.filter(|order| battle.check(order).is_ok()));
        let own = battle.workings_of(unit).filter(|&(_, used)| !used).map(|(working, _)| working);
        for working in own.chain(battle.cannons_of(unit).filter_map(|(_, it)| Some(it.fires?.0))) {
            orders.extend(self.best_uses(battle, unit, side, working));
        }
    }

    fn foes(&self, battle: &Battle, side: Side) -> impl Iterator<Item = Space> {
        let cast =
            self.evaluator.cast[side.enemy().index()].iter().map(|&enemy| battle.unit(enemy));
        cast.filter(|enemy| enemy.is_able()).map(|enemy| enemy.space)
    }

    /// Those that catch the most foes and the fewest friends, and of those the first in reading order.
    fn best_uses(
        &self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
        working: WorkingKind,
    ) -> impl Iterator<Item = Order> + use<> {
        let (rules, here) = (battle.level().data.working(working), battle.unit(unit).space);
        let order = move |centre| Order::Attempt(Attempt::Use(working, centre));
        let mut centres: SmallVec<[_; 128]> = match rules.is_hostile() {
            true => self
                .foes(battle, side)
                .filter(|foe| foe.distance(here).0 <= rules.range.0.saturating_add(rules.area.0))
                .flat_map(|foe| battle.board().within(foe, rules.area))
                .collect(),
            // Smoke is for oneself, and a cure for whoever is near.
            false => smallvec![here],
        };
        centres.sort_unstable();
        centres.dedup();

        let is_near = |space: Space| {
            let mut anchors = self.foes(battle, side).chain([here]);
            anchors.any(|anchor| anchor.distance(space).0 <= 2 * rules.area.0)
        };
        let costs: SmallVec<[(Space, i32); 32]> = (battle.level().units())
            .filter(|&other| battle.unit(other).is_able())
            .map(|other| {
                let is_a_foe = self.evaluator.valuer.protecting_side(other) == Some(side.enemy());
                (battle.unit(other).space, if is_a_foe { -2 } else { 3 })
            })
            .filter(|&(space, _)| is_near(space))
            .collect();
        // Sightlines are the dear part, so each centre is first given the least that it could cost.
        let least_cost = |centre: Space| {
            let within = costs.iter().filter(|(space, _)| centre.distance(*space) <= rules.area);
            within.map(|&(_, cost)| cost.min(0)).sum::<i32>()
        };
        let mut hopes: SmallVec<[_; 128]> =
            centres.iter().map(|&it| (least_cost(it), it)).collect();
        hopes.sort_unstable();

        let mut best = SmallVec::<[_; CENTRES + 1]>::new();
        for hope @ (_, centre) in hopes {
            if best.get(CENTRES - 1).is_some_and(|&worst| worst < hope) {
                break;
            } else if battle.check(&order(centre)).is_ok() {
                let caught = costs.iter().filter(|it| battle.covers(working, centre, it.0));
                best.push((caught.map(|&(_, cost)| cost).sum(), centre));
                best.sort_unstable();
                best.truncate(CENTRES);
            }
        }
        best.into_iter().map(move |(_, centre)| order(centre))
    }
}
