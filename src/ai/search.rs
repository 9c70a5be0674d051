//! Looking past one Activation. Each plan is followed through every band of its rolls, the enemy's best
//! reply to each, the best reply to that, and so on. Each time that it looks one Activation farther, the
//! worse half of the plans is dropped, unless there is effort to spare for them all.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};

use super::{
    Bot,
    lookahead::Plan,
    memory::Memory,
    planner::Planner,
    plans::{Breadth, ScoredPlan},
    weights::Score,
};
use crate::{
    platform::tasks,
    rules::{Battle, Decision, Order},
};

/// No line is followed for more Activations than this, or once it is less likely than this.
const FARTHEST: u8 = 6;
const UNLIKELY: f32 = 0.03;

/// One more Activation costs about so many times the effort.
const BRANCHING: u64 = 6;

/// The say that each position on a line has, beside all that follows it. It steadies the answer.
const SAY: f32 = 0.3;

/// A plan that seems this much worse than the best is not followed, but for in the last round,
/// whose end the search can see for itself.
const HOPELESS: Score = 30.0;
/// What a plan loses in the shortlist for each order that it shares with one already there.
const SAMENESS: Score = 6.0;

/// How hard a grade searches.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    /// The effort for a whole Activation, which its decisions share.
    pub effort: u64,
    /// How many plans are weighed, and how many of those are followed.
    pub breadth: Breadth,
    pub plans: usize,
    pub uses_every_core: bool,
}

impl Depth {
    pub const CAPTAIN: Self =
        Self { effort: 800_000, breadth: Breadth::FULL, plans: 8, uses_every_core: false };
    pub const MARSHAL: Self =
        Self { effort: 8_000_000, breadth: Breadth::WIDE, plans: 16, uses_every_core: true };
}

impl Bot {
    /// The best plan for the decision in hand.
    pub(super) fn search(&mut self, battle: &Battle, depth: &Depth) -> Option<Plan> {
        let limit = self.effort() + (share(battle) * depth.effort as f32) as u64;
        let is_the_last_round = battle.round() == battle.level().last_round;
        let margin = if is_the_last_round { Score::INFINITY } else { HOPELESS };
        let usual = self.veterans_plan(battle)?;
        let prospects = self.think(battle, |planner| {
            let mut prospects = planner.prospects(battle, depth.breadth);
            // Whatever `veteran` would find, a higher grade must at least consider.
            if prospects.iter().all(|it| it.plan != usual) {
                planner.weigh(battle, usual, &mut |it| prospects.push(it));
                prospects.sort_by(|one, other| other.score.total_cmp(&one.score));
            }
            Some(prospects)
        })?;
        let mut plans = shortlist(prospects, depth.plans, margin);
        let threads = if depth.uses_every_core { tasks::cores().min(depth.plans) } else { 1 };
        for replies in 1..=FARTHEST {
            if plans.iter().all(|prospect| prospect.plan.first() == plans[0].plan.first()) {
                break;
            }
            let before = self.effort();
            let mut followed =
                self.follow(battle, &plans, replies, limit.saturating_sub(before), threads);
            if followed.len() < 2 {
                break;
            }
            followed.sort_by(|one, other| other.score.total_cmp(&one.score));
            if self.effort() + BRANCHING * (self.effort() - before) > limit {
                followed.truncate(followed.len().div_ceil(2).max(2));
            }
            plans = followed;
        }
        plans.first().map(|best| best.plan)
    }

    /// Scores `plans` in turn by so many replies, for as long as `budget` lasts.
    ///
    /// Threads take the plans in order, so each has at least the effort that one thread alone would
    /// have had left for it. Only those that one thread would have finished are kept, so the number
    /// of threads cannot change the answer.
    fn follow(
        &mut self,
        battle: &Battle,
        plans: &[ScoredPlan],
        replies: u8,
        budget: u64,
        threads: usize,
    ) -> Vec<ScoredPlan> {
        let (before, denied) = (self.effort(), self.memory.scratch.denied);
        let (next, spent) = (AtomicUsize::new(0), AtomicU64::new(0));
        let take = || {
            let left = budget.checked_sub(spent.load(SeqCst))?;
            Some((next.fetch_add(1, SeqCst), left)).filter(|&(place, _)| place < plans.len())
        };
        let work = |memory: &mut Memory| {
            let first = take()?;
            memory.scratch.denied = denied;
            memory.think(self.grade, &self.weights, battle, |planner| {
                let follow = |(place, left): (usize, u64)| {
                    let start = planner.scratch.effort;
                    let score =
                        planner.expect_by(battle, plans[place].plan, &mut |planner, end, odds| {
                            planner.search_ahead(end, replies, odds, start + left)
                        });
                    spent.fetch_add(planner.scratch.effort - start, SeqCst);
                    (place, score, planner.scratch.effort - start)
                };
                Some(Vec::from_iter(
                    [first].into_iter().chain(std::iter::from_fn(take)).map(follow),
                ))
            })
        };
        self.helpers.resize_with(threads - 1, Memory::default);
        let results = match threads {
            1 => vec![work(&mut self.memory)],
            _ => tasks::parallel_map([&mut self.memory].into_iter().chain(&mut self.helpers), work),
        };
        let (mut results, mut total) = (Vec::from_iter(results.into_iter().flatten().flatten()), 0);
        results.sort_by_key(|&(place, ..)| place);
        // Those that it had no time for were the least promising.
        let kept = results.into_iter().map_while(|(place, score, effort)| {
            total += effort;
            Some(ScoredPlan { score: score.filter(|_| total < budget)?, ..plans[place] })
        });
        let kept = kept.collect();
        self.memory.scratch.effort = before + total.min(budget);
        kept
    }
}

impl Planner<'_> {
    /// What `battle` is worth, given so many more Activations.
    fn search_ahead(&mut self, battle: &Battle, replies: u8, odds: f32, limit: u64) -> Score {
        let now = self.evaluate(battle);
        let is_worth_it = odds >= UNLIKELY && self.scratch.effort < limit;
        let Some(reply) = is_worth_it.then(|| self.best_reply(battle)).flatten() else {
            return now;
        };
        let then = match replies {
            1 => Some(self.evaluator.credit(battle.deciding_side(), reply.score)),
            _ => self.expect_by(battle, reply.plan, &mut |planner, end, more| {
                planner.search_ahead(end, replies - 1, odds * more, limit)
            }),
        };
        SAY * now + (1.0 - SAY) * then.unwrap_or(now)
    }

    /// The best of a few plans for the next Activation, if that is what comes next.
    pub fn best_reply(&mut self, battle: &Battle) -> Option<ScoredPlan> {
        let Some(Decision::Activate(side)) = battle.decision() else { return None };
        let mut best = None::<ScoredPlan>;
        self.activations(battle, side, Breadth::REPLY, &mut |next| {
            best = best.filter(|best| best.score >= next.score).or(Some(next))
        });
        best
    }
}

/// The share of an Activation's effort that this decision gets.
fn share(battle: &Battle) -> f32 {
    match (battle.decision(), battle.activation()) {
        (Some(Decision::Act(_)), Some(activation))
            if activation.move_spent || activation.action_spent =>
        {
            0.2
        }
        (Some(Decision::Act(_)), _) => 0.45,
        (Some(Decision::React(..) | Decision::Choose(_)), _) => 0.06,
        _ => 0.35,
    }
}

/// So many of the best of `prospects`, which are best first, with room kept for plans unlike them.
fn shortlist(prospects: Vec<ScoredPlan>, count: usize, margin: Score) -> Vec<ScoredPlan> {
    let least = prospects.first().map_or(0.0, |best| best.score - margin);
    let mut left: Vec<_> =
        prospects.into_iter().take_while(|prospect| prospect.score >= least).collect();
    let mut chosen = Vec::new();
    while chosen.len() < count && !left.is_empty() {
        let next = left.remove(0);
        left.iter_mut().for_each(|other| other.score -= SAMENESS * likeness(next.plan, other.plan));
        left.sort_by(|one, other| other.score.total_cmp(&one.score));
        chosen.push(next);
    }
    chosen
}

/// How many of their orders are the same, with a walk to a neighbouring space counting half.
fn likeness(one: Plan, other: Plan) -> f32 {
    let alike = one.orders().zip(other.orders()).map(|pair| match pair {
        (Order::Travel(_, one, _), Order::Travel(_, other, _)) => {
            match one.last().zip(other.last()) {
                _ if one.last() == other.last() => 1.0,
                Some((one, &other)) if one.distance(other).0 == 1 => 0.5,
                _ => 0.0,
            }
        }
        (one, other) => 0.5 * f32::from(one == other),
    });
    alike.sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::{Bot, Grade},
        rules::{Dice, NoWitness},
    };

    #[test]
    fn following_a_line_allocates_nothing_once_the_scratch_is_warm() {
        for name in ["saltmarsh-quay", "powder-mill", "customs-house"] {
            let mut battle = Battle::new(crate::level::load(name).unwrap().into());
            let (mut veteran, mut marshal) =
                (Bot::new(Grade::Veteran, 1), Bot::new(Grade::Marshal, 1));
            let (mut dice, mut followed) = (Dice::seeded(1), 0);
            battle.roll_initiative(&mut dice, &mut NoWitness);
            while let Some(order) = veteran.decide(&battle) {
                if let Order::Activate(_) = order {
                    followed += 1;
                    marshal.think(&battle, |planner| {
                        let mut follow = || _ = planner.search_ahead(&battle, 2, 1.0, u64::MAX);
                        follow();
                        assert_eq!(
                            allocation_counter::measure(follow).count_total,
                            0,
                            "{name}, {followed}"
                        );
                        Some(())
                    });
                }
                battle.step(&order, &mut dice, &mut NoWitness).unwrap();
            }
            assert!(followed > 10);
        }
    }
}
