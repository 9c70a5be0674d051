//! Where one combatant should be, what it costs to be anywhere else, and how far its side has got.

use super::{
    distance_field::DistanceField,
    strategy::{Assignment, Haul, Strategy},
    urgency::{ROLE_SHORTFALL, Urgency},
    weights::Score,
};
use crate::rules::*;

/// Of standing where a trigger is about to strike, and of an objective that can no longer be met.
const MENACED: Score = 35.0;
const FAILURE: Score = 200.0;

/// Of being outside a zone that its role is to hold.
const DESERTION: Score = 120.0;
/// Of not having left, for one whose role is to flee. It outweighs what its side loses by that.
const NOT_FLED: Score = 500.0;
/// One who flees feels safe so many points from the enemy.
const OUT_OF_HARM: f32 = 20.0;

/// What each point costs by which a combatant is out of touch with the fight.
const ABSENCE: Score = 5.0;

/// An escort may stray so many points.
const ESCORT: f32 = 3.0;

#[derive(Clone, Copy)]
pub(super) enum Post {
    /// Wherever the fight is.
    Fight,
    /// It has only to survive.
    Stay,
    /// Within `slack` of the end of its way.
    Go { slack: f32, why: PostReason },
    /// Fetching or bringing one of the strategy's `hauls`.
    Haul(usize),
    /// Far from the end of its way.
    Shun,
}

impl Post {
    pub fn slack(self) -> f32 {
        if let Self::Go { slack, .. } = self { slack } else { 0.0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PostReason {
    /// To guard what is there.
    Sentry,
    /// For an objective.
    Errand,
    /// To be one of several who must be in a zone together.
    Muster,
    /// For a weapon, or a cannon.
    Arms,
    /// To leave the board.
    Exit,
    /// For its role.
    Duty,
    /// For its role, never to stir from there.
    Garrison,
    /// For its role, to leave the board.
    Flight,
}

impl Strategy<'_> {
    pub fn has_an_objective(&self, unit: UnitId) -> bool {
        matches!(
            self.post(unit),
            Post::Haul(_)
                | Post::Go { why: PostReason::Errand | PostReason::Muster | PostReason::Exit, .. }
        )
    }

    pub fn is_a_sentry(&self, unit: UnitId) -> bool {
        matches!(
            self.post(unit),
            Post::Stay
                | Post::Shun
                | Post::Go { why: PostReason::Sentry | PostReason::Garrison, .. }
        )
    }

    /// Whether `unit` is on its way off the board.
    pub fn is_leaving(&self, unit: UnitId) -> bool {
        match self.post(unit) {
            Post::Go { why, .. } => matches!(why, PostReason::Exit | PostReason::Flight),
            Post::Haul(haul) => self.hauls[haul].leaves,
            _ => false,
        }
    }

    /// What it costs, beyond its lag, that `unit` is more than `in_touch` points from the fight.
    pub fn absence(&self, battle: &Battle, unit: UnitId, in_touch: f32) -> Score {
        let gap = || self.gap(battle, unit, battle.unit(unit).space);
        match self.post(unit) {
            Post::Fight => ABSENCE * (gap() - in_touch).max(0.0),
            _ => 0.0,
        }
    }

    /// Whether leaving from where it stands is what `unit` is for.
    pub fn should_leave(&self, battle: &Battle, unit: UnitId) -> bool {
        let combatant = battle.unit(unit);
        let is_there = match self.post(unit) {
            Post::Go { why: PostReason::Exit | PostReason::Flight, .. } => {
                self.gap(battle, unit, combatant.space) == 0.0
            }
            Post::Haul(haul) => {
                let Haul { load, zone, leaves, .. } = self.hauls[haul];
                leaves && combatant.burden.0 == Some(load) && zone.contains(combatant.space)
            }
            _ => false,
        };
        is_there && battle.check(&Order::Leave).is_ok()
    }

    /// How far along its way `unit` would have to go from `space`.
    #[inline]
    pub fn gap(&self, battle: &Battle, unit: UnitId, space: Space) -> f32 {
        self.assignment(unit).way.gap_as(battle, space, battle.unit(unit).is_rider())
    }

    /// The way that `unit` should follow, how near is near enough, and the Score of each point.
    pub(super) fn course(
        &self,
        battle: &Battle,
        unit: UnitId,
    ) -> Option<(&DistanceField, f32, Score)> {
        let Assignment { post, way, urgency: Urgency { slope, carriage, .. }, .. } =
            self.assignment(unit);
        Some(match *post {
            Post::Stay | Post::Shun => return None,
            Post::Haul(haul) if battle.unit(unit).burden.0 == Some(self.hauls[haul].load) => {
                (&self.hauls[haul].home, 0.0, 1.5 * carriage)
            }
            post => (way, post.slack(), *slope),
        })
    }

    /// What it costs that `unit` stands in `space`, and not at its post.
    #[inline]
    pub fn lag(&self, battle: &Battle, unit: UnitId, space: Space) -> Score {
        let (weights, Urgency { slope, range, .. }) = (self.weights, self.assignment(unit).urgency);
        let gap = || self.gap(battle, unit, space);
        let lag = match self.post(unit) {
            Post::Fight => {
                let gap = gap().max(self.front_line);
                let straying =
                    self.rally.as_ref().map_or(0.0, |it| (it.gap(battle, space) - ESCORT).max(0.0));
                slope * (gap - (1.0 - weights.in_range.min(1.0)) * gap.min(range))
                    + weights.escort * straying
            }
            Post::Stay => 0.0,
            Post::Go { slack, why } => {
                let gap = (gap() - slack).max(0.0);
                slope * gap
                    + match why {
                        PostReason::Garrison if gap > 0.0 => DESERTION,
                        PostReason::Flight if battle.unit(unit).presence != Presence::Left => {
                            NOT_FLED
                        }
                        _ => 0.0,
                    }
            }
            Post::Haul(haul) => self.carrying_lag(battle, unit, space, &self.hauls[haul]),
            Post::Shun => slope * (OUT_OF_HARM - gap()).max(0.0),
        };
        let perils = MENACED * Score::from(self.trigger_harm.contains(space))
            + weights.keg * Score::from(self.by_a_keg.contains(space));
        lag + if battle.unit(unit).is_able() { perils } else { 0.0 }
    }

    /// The lag of a load and of its bearer, who is in `space`.
    fn carrying_lag(&self, battle: &Battle, unit: UnitId, space: Space, haul: &Haul) -> Score {
        let Some(load) = haul.on_its_way(battle) else { return -self.weights.in_hand };
        let (own, is_riding) = (battle.unit(unit), battle.unit(unit).is_rider());
        // If the bearer is only thinking of going to `space`, its load would come at least this far.
        let load =
            if own.burden.0 == Some(haul.load) && space != own.space { own.space } else { load };
        let load = self.assignment(unit).urgency.carriage * haul.home.gap(battle, load);
        let walk = self
            .course(battle, unit)
            .map_or(0.0, |(way, _, slope)| slope * way.gap_as(battle, space, is_riding));
        // Whoever is led trails a step behind. The leader counts for more, so that it will step past.
        match battle.unit(unit).burden.0 == Some(haul.load) {
            true => walk + 0.5 * load - self.weights.in_hand,
            false => walk + 2.0 * load,
        }
    }

    /// The most that `unit` could gain by a Sprint towards its post.
    pub fn to_gain(&self, battle: &Battle, unit: UnitId) -> Score {
        let space = battle.unit(unit).space;
        let gain = |(way, slack, slope): (&DistanceField, f32, Score)| {
            slope * (way.gap(battle, space) - slack).clamp(0.0, 4.0)
        };
        match self.post(unit) {
            Post::Shun => 4.0 * ROLE_SHORTFALL,
            _ => self.course(battle, unit).map_or(0.0, gain),
        }
    }

    /// How far all the side's loads are from home.
    pub fn to_go(&self, battle: &Battle) -> f32 {
        let gaps = self
            .hauls
            .iter()
            .filter_map(|haul| Some(haul.home.gap(battle, haul.on_its_way(battle)?)));
        gaps.sum()
    }

    /// What the side has done towards its objectives.
    pub fn achieved(&self, battle: &Battle) -> Score {
        let weights = self.weights;
        let goals = battle.objectives(self.side).map(|(objective, standing)| {
            let (each, now) = match &objective.goal {
                Goal::Rout | Goal::Protect(_) | Goal::Last(_) | Goal::Fill(_) => return 0.0,
                Goal::Reach(_) => (weights.deed / 3.0, 0.0),
                Goal::Hold { zone, .. } => (
                    weights.held_round,
                    weights.holding * Score::from(battle.holds(self.side, zone)),
                ),
                _ => (weights.deed, 0.0),
            };
            now + each * Score::from(standing.done)
                - FAILURE * Score::from(standing.status == ObjectiveStatus::Failed)
        });
        let segments = self
            .tasks
            .iter()
            .map(|&clock| weights.segment * Score::from(battle.dial(clock).marked));
        goals.chain(segments).sum()
    }
}
