//! Asking a bot's opinion, for hints and reviews.

use super::{Advice, Bot, lookahead::Plan, planner::Planner, plans::Breadth, search::Depth};
use crate::rules::{Battle, NoWitness, Order};

/// How hard a decision is looked at.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SearchEffort {
    /// To the end of the Activation.
    Glance,
    /// With the bot's whole search, and through the reply.
    Search,
}

impl Bot {
    /// The work that it has done so far, in the units that limit a search.
    pub(crate) fn effort(&self) -> u64 {
        self.memory.scratch.effort
    }

    /// What it would do. A choice of combatant comes with that one's orders.
    pub(crate) fn advise(&mut self, battle: &Battle) -> Option<Advice> {
        let battle = &*battle.as_seen_by(battle.deciding_side());
        let mut plan = self.plan(battle)?;
        if let Some(order @ Order::Activate(unit)) = plan.first() {
            let mut active = battle.clone();
            active.begin(&order, &mut NoWitness).ok()?;

            plan = self.plan(&active)?.by(unit);
        }
        self.think(battle, |planner| Some(planner.explain(battle, plan)))
    }

    /// What it would have done in place of `played`, if anything, and the chance of winning after each.
    pub(crate) fn second_guess(
        &mut self,
        battle: &Battle,
        played: &[Order],
        effort: SearchEffort,
    ) -> Option<(Advice, [f32; 2])> {
        let (first, battle) = (*played.first()?, &*battle.as_seen_by(battle.deciding_side()));
        let better = match effort {
            SearchEffort::Search => self.advise(battle)?,
            SearchEffort::Glance => self.think(battle, |planner| {
                let best = planner.prospects(battle, Breadth::FULL).first()?.plan;
                Some(planner.explain(battle, best))
            })?,
        };
        // A later order of the same plan is judged when its own turn comes.
        let orders = if let Order::Activate(_) = first { 2 } else { 1 };
        if played.iter().take(orders).eq(better.orders.iter().take(orders)) {
            return None;
        }
        let chances = self.think(battle, |planner| {
            let [best, left] = [&better.orders, played].map(|orders| {
                planner.chance(
                    battle,
                    orders.iter().copied().fold(Plan::default(), Plan::then),
                    effort,
                )
            });
            Some([best?, left?])
        })?;
        Some((better, chances))
    }
}

impl Planner<'_> {
    /// The chance of winning after `plan`, with a draw counting half.
    fn chance(&mut self, battle: &Battle, plan: Plan, effort: SearchEffort) -> Option<f32> {
        // A blast among many riders has hundreds of ends, and not all can have a reply.
        let limit = self.scratch.effort + Depth::CAPTAIN.effort;
        let expected_result = self.expect_by(battle, plan, &mut |planner, end, _| {
            let now = planner.evaluator.expected_result(end);
            let looks_on = effort == SearchEffort::Search && planner.scratch.effort < limit;
            let reply = looks_on.then(|| planner.best_reply(end)).flatten();
            let then = reply.and_then(|reply| {
                planner.expect_by(end, reply.plan, &mut |planner, end, _| {
                    planner.evaluator.expected_result(end)
                })
            });
            (now + then.unwrap_or(now)) / 2.0
        })?;
        Some((1.0 + expected_result) / 2.0)
    }
}
