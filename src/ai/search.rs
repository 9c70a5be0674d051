//! Looking past one Activation. Each plan is followed through every band of its rolls, the enemy's best
//! reply to each, the best reply to that, and so on. Each time that it looks one Activation farther, the
//! worse half of the plans is dropped, unless there is effort to spare for them all.

use super::{
    lookahead::Plan,
    planner::Planner,
    plans::{Breadth, ScoredPlan},
    weights::Score,
};
use crate::rules::{Battle, Decision, Order};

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
}

impl Depth {
    pub const CAPTAIN: Self = Self { effort: 600_000, breadth: Breadth::FULL, plans: 8 };
    pub const MARSHAL: Self = Self { effort: 3_200_000, breadth: Breadth::WIDE, plans: 16 };
}

impl Planner<'_> {
    /// The best plan for the decision in hand.
    pub fn search(&mut self, battle: &Battle, depth: &Depth) -> Option<Plan> {
        let limit = self.scratch.effort + (share(battle) * depth.effort as f32) as u64;
        let is_the_last_round = battle.round() == battle.level().last_round;
        let margin = if is_the_last_round { Score::INFINITY } else { HOPELESS };
        let mut plans = shortlist(self.prospects(battle, depth.breadth), depth.plans, margin);
        for replies in 1..=FARTHEST {
            if plans.iter().all(|prospect| prospect.plan.first() == plans[0].plan.first()) {
                break;
            }
            let effort_before = self.scratch.effort;
            let follow = |&ScoredPlan { plan, .. }: &ScoredPlan| {
                let score = self.expect_by(battle, plan, &mut |planner, end, odds| {
                    planner.search_ahead(end, replies, odds, limit)
                })?;
                (self.scratch.effort < limit).then_some(ScoredPlan { plan, score })
            };
            // Those that it had no time for were the least promising.
            let mut followed: Vec<_> = plans.iter().map_while(follow).collect();
            if followed.len() < 2 {
                break;
            }
            followed.sort_by(|one, other| other.score.total_cmp(&one.score));
            if self.scratch.effort + BRANCHING * (self.scratch.effort - effort_before) > limit {
                followed.truncate(followed.len().div_ceil(2).max(2));
            }
            plans = followed;
        }
        plans.first().map(|best| best.plan)
    }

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
