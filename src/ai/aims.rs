//! What a side is after, as the network sees it. Unlike a side's posts, this includes the objectives
//! that a later round will bring, so that a bot can be in place for them.

use std::sync::Arc;

use super::{
    distance_field::{DistanceField, Journey},
    strategy::Strategy,
};
use crate::rules::*;

#[derive(Default)]
pub(super) struct Aims {
    /// The places of its objectives in the level, each with the round that brings it into play.
    objectives: Vec<(Side, usize, Round)>,
    /// The way to the zones that it must hold, its tasks, and its loads.
    pub prize: Option<Arc<DistanceField>>,
    /// The way to where its errands end, and what it must carry or lead there.
    pub end: Option<Arc<DistanceField>>,
    pub loads: Vec<Load>,
    pub is_favoured_by_time: bool,
}

impl Aims {
    pub fn of(strategy: &Strategy) -> Self {
        let (battle, side) = (strategy.battle, strategy.side);
        let present = battle.main_objectives(side).map(|(place, _)| (place, battle.round()));
        let objectives = present.chain(coming(strategy)).map(|(place, from)| (side, place, from));
        let aims = Self { objectives: objectives.collect(), ..Self::default() };

        let tasks = strategy.tasks.iter().filter(|&&clock| !battle.is_full(clock));
        let tasks = tasks.filter_map(|&clock| battle.level().clock(clock).task.as_ref());
        let mut prizes = Vec::from_iter(tasks.map(|task| task.space));
        let (mut ends, mut loads) = (Vec::new(), Vec::new());
        for (goal, _) in aims.unmet(battle) {
            let Some(zone) = goal.zone() else { continue };
            let is_outside =
                |&load: &Load| battle.space_of(load).is_some_and(|it| !zone.contains(it));
            match goal {
                Goal::Reach(it) | Goal::Leave(it) => {
                    let neutrals = it.these.iter().filter(|&&it| battle.side_of(it).is_none());
                    loads.extend(neutrals.map(|&it| Load::Follower(it)).filter(is_outside));
                }
                Goal::Deliver(it) => {
                    loads.extend(it.these.iter().map(|&it| Load::Loot(it)).filter(is_outside))
                }
                _ => {
                    prizes.extend(zone.spaces());
                    continue;
                }
            }
            ends.extend(zone.spaces());
        }
        prizes.extend(loads.iter().filter_map(|&load| battle.space_of(load)));
        let [prize, end] = [Journey::beside(prizes), Journey::to(ends)]
            .map(|it| (!it.goals.is_empty()).then(|| strategy.map_cache.distances(it)));
        Self { prize, end, loads, is_favoured_by_time: strategy.is_favoured_by_time(), ..aims }
    }

    /// Those that are open, or still to come.
    pub fn unmet<'a>(
        &self,
        battle: &'a Battle,
    ) -> impl Iterator<Item = (&'a Goal, ObjectiveScore)> {
        self.objectives.iter().filter_map(move |&(side, place, from)| {
            let goal = &battle.level().side(side).objectives[place].goal;
            let standing = battle.standing(side, place);
            (standing.status == ObjectiveStatus::Open || from > battle.round())
                .then_some((goal, standing))
        })
    }

    /// How many rounds it is until the next of its objectives comes into play, or 0.
    pub fn wait(&self, battle: &Battle) -> f32 {
        let waits =
            self.objectives.iter().map(|(.., from)| from.0.saturating_sub(battle.round().0));
        waits.filter(|&wait| wait > 0).min().unwrap_or(0).into()
    }

    /// Where the side must go first. One who has a load is sent on by its post.
    pub fn goal(&self) -> Option<&DistanceField> {
        self.prize.as_deref().or(self.end.as_deref())
    }
}

/// The objectives that a trigger will give the side when a certain round comes.
fn coming(strategy: &Strategy) -> impl Iterator<Item = (usize, Round)> {
    let (battle, own) = (strategy.battle, strategy.side);
    let triggers = strategy.agenda.live.iter().map(|it| &battle.level().scenario.triggers[it]);
    let timed = triggers.filter_map(|trigger| match trigger.cause {
        TriggerCause::Round { first, .. } if first > battle.round() => Some((trigger, first)),
        _ => None,
    });
    timed.flat_map(move |(trigger, round)| {
        let given = trigger.actions.iter().flat_map(move |action| match action {
            TriggerAction::Objectives { side, places, .. } if *side == own => places.clone(),
            _ => 0..0,
        });
        let is_main =
            move |&place: &usize| battle.level().side(own).objectives[place].bonus.is_none();
        given.filter(is_main).map(move |place| (place, round))
    })
}
