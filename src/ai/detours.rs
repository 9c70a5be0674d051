//! Moves that pay no heed to a combatant's post. The weights would never choose one, but the network
//! can tell when one is right: to run for the goal, to stand in the enemy's way, to fight, or to hide.

use smallvec::SmallVec;

use super::{destination::DestinationEstimate, planner::Planner, weights::Score};
use crate::rules::*;

/// The Score of each point nearer a goal.
const PULL: Score = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detour {
    /// Towards what this side is after.
    Goal(Side),
    Attack,
    Safety,
}

impl Detour {
    /// The likeliest to be right come first.
    pub fn all(side: Side) -> [Self; 4] {
        [Self::Goal(side), Self::Attack, Self::Safety, Self::Goal(side.enemy())]
    }
}

impl Planner<'_> {
    /// The first so many detours, each with its best of the places that have just been sized up.
    pub fn detours(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
        count: usize,
    ) -> SmallVec<[(Detour, Order); 4]> {
        let count = if self.evaluator.network.is_some() { count } else { 0 };
        let detours = Detour::all(side).into_iter().take(count);
        detours.filter_map(|it| Some((it, self.best_for(battle, unit, it)?))).collect()
    }

    /// Adds the Sprint that goes farthest on each of `detours` to `orders`.
    pub fn detour_sprints(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
        detours: impl Iterator<Item = Detour>,
        orders: &mut Vec<Order>,
    ) {
        let mut detours = detours.filter(|&it| it != Detour::Attack).peekable();
        if self.evaluator.network.is_none()
            || detours.peek().is_none()
            || self.sprint_gain(battle, unit, side).is_none()
        {
            return;
        }
        for detour in detours {
            orders.extend(self.best_for(battle, unit, detour).filter(|it| !orders.contains(it)));
        }
    }

    fn best_for(&mut self, battle: &Battle, unit: UnitId, detour: Detour) -> Option<Order> {
        let may_attack = self.scratch.gait != Gait::Sprint
            && battle.activation().is_some_and(|it| !it.action_spent);
        let (attack, goal) = match detour {
            Detour::Goal(side) => (0.5, Some(self.evaluator.aims(side).goal()?)),
            Detour::Attack => (1.0, None),
            Detour::Safety => (0.0, None),
        };
        let attack = attack * f32::from(may_attack);
        let score = |it: &DestinationEstimate| {
            let gap = goal.map_or(0.0, |way| way.gap(battle, it.route.end));
            Some(it.place + it.lag + attack * it.attack - PULL * gap)
        };
        self.best_destination(battle, unit, score).map(|it| it.order)
    }
}
