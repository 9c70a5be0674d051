//! Asking a bot's opinion, for hints and reviews.

use super::{Advice, Bot, lookahead::Plan, mind::Mind, plans::Breadth};
use crate::rules::{Battle, Order, Unwitnessed};

/// How hard a decision is looked at.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scrutiny {
    /// To the end of the Activation.
    Glance,
    /// With the bot's whole search, and through the reply.
    Search,
}

impl Bot {
    /// What it would do. A choice of combatant comes with that one's orders.
    pub(crate) fn advise(&mut self, battle: &Battle) -> Option<Advice> {
        let mut plan = self.plan(battle)?;
        if let Some(order @ Order::Activate(unit)) = plan.first() {
            let mut active = battle.clone();
            active.begin(&order, &mut Unwitnessed).ok()?;

            plan = self.plan(&active)?.by(unit);
        }
        self.think(battle, |mind| Some(mind.explain(battle, plan)))
    }

    /// What it would have done in place of `played`, if anything, and the chance of winning after each.
    pub(crate) fn second_guess(
        &mut self,
        battle: &Battle,
        played: &[Order],
        scrutiny: Scrutiny,
    ) -> Option<(Advice, [f32; 2])> {
        let first = *played.first()?;
        let better = match scrutiny {
            Scrutiny::Search => self.advise(battle)?,
            Scrutiny::Glance => self.think(battle, |mind| {
                let best = mind.prospects(battle, Breadth::FULL).first()?.plan;
                Some(mind.explain(battle, best))
            })?,
        };
        // A later order of the same plan is judged when its own turn comes.
        let orders = if let Order::Activate(_) = first { 2 } else { 1 };
        if played.iter().take(orders).eq(better.orders.iter().take(orders)) {
            return None;
        }
        let chances = self.think(battle, |mind| {
            let [best, left] = [&better.orders, played].map(|orders| {
                mind.chance(
                    battle,
                    orders.iter().copied().fold(Plan::default(), Plan::then),
                    scrutiny,
                )
            });
            Some([best?, left?])
        })?;
        Some((better, chances))
    }
}

impl Mind<'_> {
    /// The chance of winning after `plan`, with a draw counting half.
    fn chance(&mut self, battle: &Battle, plan: Plan, scrutiny: Scrutiny) -> Option<f32> {
        let outlook = self.expect_by(battle, plan, &mut |mind, end, _| {
            let now = mind.judge.outlook(end);
            let reply = (scrutiny == Scrutiny::Search).then(|| mind.best_reply(end)).flatten();
            let then = reply.and_then(|reply| {
                mind.expect_by(end, reply.plan, &mut |mind, end, _| mind.judge.outlook(end))
            });
            (now + then.unwrap_or(now)) / 2.0
        })?;
        Some((1.0 + outlook) / 2.0)
    }
}
