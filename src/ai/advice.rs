//! What a bot would do, and the plainest reason for it. Odds in a reason come from the rules' forecast.

use serde::{Deserialize, Serialize};

use super::{
    fighter::LineUp,
    lookahead::Plan,
    planner::{Planner, best_of},
    post::Post,
    weights::Score,
};
use crate::rules::*;

/// A change in a threat that is smaller than this is no reason.
const TELLING: Score = 6.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    /// To be given in turn. Any after the first may no longer be best when its time comes.
    pub orders: Vec<Order>,
    pub reason: Reason,
}

/// `ways` are out of 36.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Reason {
    Wins,
    Breaks { target: UnitId, ways: u8, flanks: bool },
    Harms { target: UnitId, ways: u8 },
    Catches { enemies: usize, ways: u8 },
    Hinders { target: UnitId },
    Marks { ways: u8 },
    Errand,
    Helps(UnitId),
    Saves(UnitId),
    Ambush,
    Loads,
    Shelters { from: UnitId, in_cover: bool },
    Threatens(UnitId),
    Closes,
    NothingBetter,
    Guards,
    Faces,
    KeepsReaction,
    Tempo,
}

impl Planner<'_> {
    pub fn explain(&self, battle: &Battle, plan: Plan) -> Advice {
        let (mut now, mut orders, mut reason) = (battle.clone(), Vec::new(), None);
        for order in
            plan.orders().filter(|&order| order != Order::End || Some(order) == plan.first())
        {
            let Ok(preview) = now.preview(&order) else { break };
            reason = self.reason_in(&now, &preview).or(reason);
            orders.push(preview.order);
            now = preview.after;
            if preview.forecast.is_some() {
                break;
            }
        }
        let unit = match orders.first() {
            Some(&Order::Activate(unit)) => Some(unit),
            _ => battle.active(),
        };
        let by_place = || self.reason_to_stand(battle, &now, unit?);
        // Anyone idle Reloads or Readies. Where it goes to do so may matter more.
        let reason = match (reason, by_place()) {
            (
                Some(Reason::Loads | Reason::Ambush),
                Some(place @ (Reason::Errand | Reason::Shelters { .. })),
            ) => place,
            (reason, place) => reason.or(place).unwrap_or(Reason::NothingBetter),
        };
        Advice { orders, reason }
    }

    fn reason_in(&self, before: &Battle, preview: &Preview) -> Option<Reason> {
        if preview
            .after
            .verdict()
            .is_some_and(|verdict| verdict.winner == Some(self.evaluator.side))
        {
            return Some(Reason::Wins);
        }
        Some(match (preview.order, &preview.forecast) {
            (Order::Attempt(Attempt::Help(ally, _)), _) => Reason::Helps(ally),
            (Order::Attempt(Attempt::Treat(ally)), _) => Reason::Saves(ally),
            (_, Some(forecast)) => self.reason_to_roll(before, forecast)?,
            (Order::Ready(_), _) => Reason::Ambush,
            (Order::Reload(_), _) => Reason::Loads,
            (Order::Leave | Order::TakeUp(_), _) => Reason::Errand,
            (Order::First(_), _) => Reason::Tempo,
            (Order::Decline, _) => Reason::KeepsReaction,
            (Order::Choose(target), _) => Reason::Harms { target, ways: 36 },
            (Order::React(_), _) => match before.decision()? {
                Decision::React(_, Reaction::Guard) => Reason::Guards,
                _ => Reason::Faces,
            },
            _ => return None,
        })
    }

    fn reason_to_roll(&self, before: &Battle, forecast: &Forecast) -> Option<Reason> {
        let (stakes, side) = (&forecast.stakes, self.evaluator.side);
        let is_a_foe = |unit| self.evaluator.valuer.protecting_side(unit) == Some(side.enemy());
        let hurt = |event: &Event, least: Condition| match *event {
            Event::Harmed { unit, was, now, .. } if now > was && now >= least => Some(unit),
            Event::Subdued { unit, .. } | Event::Plunged { unit, .. } => Some(unit),
            _ => None,
        };
        let victims = |least| {
            let events = forecast.outcomes[0].events.iter();
            events.filter_map(move |event| hurt(event, least)).filter(|&unit| is_a_foe(unit))
        };
        let ways_to_hurt =
            |target, least| ways(forecast, |event| hurt(event, least) == Some(target));
        let landing = stakes.chances()[..2].iter().map(|chance| chance.ways).sum();
        let mut caught: Vec<_> = victims(Condition::Strained).collect();
        caught.sort_unstable();
        caught.dedup();
        Some(match (victims(Condition::Broken).next(), &caught[..], stakes.deed) {
            (_, [_, _, ..], _) => Reason::Catches { enemies: caught.len(), ways: landing },
            (Some(target), ..) => Reason::Breaks {
                target,
                ways: ways_to_hurt(target, Condition::Broken),
                flanks: before.flanks(stakes.roller, target),
            },
            (_, &[target], _) => {
                Reason::Harms { target, ways: ways_to_hurt(target, Condition::Strained) }
            }
            (.., Deed::Manoeuvre { target, .. }) => Reason::Hinders { target },
            (.., Deed::Work { .. }) => Reason::Marks { ways: landing },
            _ => return None,
        })
    }

    /// What is better about where `unit` ends than where it began.
    fn reason_to_stand(&self, before: &Battle, after: &Battle, unit: UnitId) -> Option<Reason> {
        let (evaluator, side) = (self.evaluator, self.evaluator.side);
        let strategy = evaluator.strategy(side);
        let lag = |battle: &Battle| strategy.lag(battle, unit, battle.unit(unit).space);
        let is_nearer = lag(after) < lag(before);
        if is_nearer && !matches!(strategy.post(unit), Post::Fight | Post::Stay) {
            return Some(Reason::Errand);
        }
        let [then, now] = [before, after].map(|battle| LineUp::of(evaluator, battle, side));
        let [was, is] = [&then, &now]
            .map(|line_up| line_up.of_side(side).iter().find(|fighter| fighter.unit == unit));
        let (was, is, enemies) = (was?, is?, now.of_side(side.enemy()));
        let changes = enemies.iter().flat_map(|enemy| {
            let in_cover = is.in_cover && after.shelters(is.space, enemy.space);
            [
                (
                    evaluator.threat(enemy, was) - evaluator.threat(enemy, is),
                    Reason::Shelters { from: enemy.unit, in_cover },
                ),
                (
                    evaluator.threat(is, enemy) - evaluator.threat(was, enemy),
                    Reason::Threatens(enemy.unit),
                ),
            ]
        });
        let best = best_of(changes).filter(|&(change, _)| change >= TELLING);
        best.map(|(_, reason)| reason).or(is_nearer.then_some(Reason::Closes))
    }
}

/// How many rolls bring about such an event, whatever the enemy then chooses.
fn ways(forecast: &Forecast, such: impl Fn(&Event) -> bool) -> u8 {
    let bands = forecast.by_rolls();
    let does = |outcome: &Outcome| outcome.events.iter().any(&such);
    let sure = bands.filter(|band| match band[0].answer {
        Some(Order::Choose(_)) => band.iter().any(does),
        _ => band.iter().all(does),
    });
    sure.map(|band| band[0].ways).sum()
}
