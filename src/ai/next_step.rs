//! What a post asks of a combatant besides walking: doors, leaps, mounts, loads, and allies in the way.

use smallvec::SmallVec;

use super::{
    distance_field::{DistanceField, Journey},
    move_graph::Crossing,
    post::{Post, PostReason},
    strategy::{Haul, Strategy},
    weights::Score,
};
use crate::rules::*;

/// The Score of such an order, where the distance to the post does not show what it gains.
const NEXT_STEP: Score = 25.0;
/// A holder stands aside for one who is so many steps away.
const IN_THE_WAY: usize = 4;

/// The spaces that are a step nearer than `here`, if every one of them is taken.
fn corks(battle: &Battle, way: &DistanceField, here: Space) -> SmallVec<[Space; 8]> {
    let is_nearer = |&space: &Space| {
        way.reaches(battle, space) && way.gap(battle, space) < way.gap(battle, here)
    };
    let nearer: SmallVec<_> = battle.board().neighbours(here).filter(is_nearer).collect();
    let is_open =
        |&space: &Space| battle.is_free(space) && battle.step_or_vault_cost(here, space).is_some();
    if nearer.iter().any(is_open) { SmallVec::new() } else { nearer }
}

impl Strategy<'_> {
    /// A use of the Move that its post plainly asks of `unit`, other than a walk.
    pub fn task(&self, battle: &Battle, unit: UnitId) -> Option<Order> {
        let is_down = battle.unit(unit).stance != Stance::Standing;
        let stand = is_down.then_some(Order::Stand).filter(|order| battle.check(order).is_ok());
        stand.or_else(|| self.next_step(battle, unit))
    }

    pub fn next_step(&self, battle: &Battle, unit: UnitId) -> Option<Order> {
        let (own, assignment) = (battle.unit(unit), self.assignment(unit));
        let haul = match assignment.post {
            Post::Haul(haul) => {
                Some(&self.hauls[haul]).filter(|it| it.on_its_way(battle).is_some())
            }
            _ => None,
        };
        let way = self
            .course(battle, unit)
            .filter(|(way, slack, _)| way.gap_as(battle, own.space, own.is_rider()) > *slack);
        let ahead = way.and_then(|(way, ..)| way.path(battle, own.space, own.is_rider()).next());
        let shed = own.burden.0.filter(|&load| haul.is_none_or(|haul| haul.load != load)).and_then(
            |load| match load {
                Load::Loot(_) => self.has_an_objective(unit).then_some(Order::Drop),
                // Whoever is being led out of the way is kept until it has been passed.
                _ if way.is_some_and(|(way, ..)| {
                    battle
                        .space_of(load)
                        .is_some_and(|it| corks(battle, way, own.space).contains(&it))
                }) =>
                {
                    None
                }
                // One that was taken up in the course of a search is there for a reason.
                _ => (self.battle.unit(unit).burden == own.burden).then_some(Order::Release),
            },
        );
        let crossing = ahead.and_then(|(to, crossing)| match crossing {
            Crossing::Step | Crossing::Vault => None,
            Crossing::Door => Some(Order::Open(to)),
            Crossing::Travel(gait) => Some(Order::Travel(gait, Path::to(to), None)),
            Crossing::Lead => {
                Some(Order::TakeUp(battle.able_at(to).map_or(Load::Mount(to), Load::Follower)))
            }
        });
        let swap = assignment
            .swap
            .filter(|&ally| self.is_worth_a_swap(battle, unit, ally))
            .map(|ally| Order::Swap(ally, None));
        let steps =
            [shed, haul.map(|haul| Order::TakeUp(haul.load)), assignment.last_step, crossing, swap];
        steps.into_iter().flatten().find(|order| battle.check(order).is_ok())
    }

    /// What giving `order` at the decision is worth, beyond what the evaluation will see of it.
    pub fn credit_for(&self, order: &Order) -> Score {
        let Some(unit) = self.battle.active() else { return 0.0 };
        let is_unseen = match *order {
            Order::Travel(gait, ..) => matches!(gait, Gait::Mount | Gait::Dismount),
            Order::Release | Order::Drop | Order::TakeUp(_) | Order::Take(..) => true,
            _ => self.assignment(unit).last_step == Some(*order),
        };
        NEXT_STEP * Score::from(is_unseen && self.next_step(self.battle, unit) == Some(*order))
    }

    /// No one can Swap and keep hold of a ward, so whoever is in a doorway stands aside for the two.
    pub(super) fn stand_aside(&mut self) {
        let battle = self.battle;
        for haul in 0..self.hauls.len() {
            let Haul { load: load @ Load::Follower(_), ref home, .. } = self.hauls[haul] else {
                continue;
            };
            let Some(leader) = battle.bearer_of(load).map(|it| battle.unit(it)) else { continue };
            let ahead: Vec<_> = home
                .path(battle, leader.space, leader.is_rider())
                .map(|(space, _)| space)
                .take(IN_THE_WAY)
                .collect();
            let is_as_good = |one, other| {
                home.reaches(battle, other) && home.gap(battle, other) == home.gap(battle, one)
            };
            let is_narrow = |&space: &Space| {
                battle.board().neighbours(space).all(|near| !is_as_good(space, near))
            };
            for doorway in Vec::from_iter(ahead.iter().copied().filter(is_narrow)) {
                let holds_it = |&unit: &UnitId| {
                    let is_its_post =
                        matches!(self.post(unit), Post::Go { why: PostReason::Garrison, .. })
                            && self.gap(battle, unit, doorway) == 0.0;
                    is_its_post
                        || battle.unit(unit).space == doorway && !self.has_an_objective(unit)
                };
                let Some(holder) = battle.able_of(self.side).find(holds_it) else { continue };
                let aside = battle
                    .board()
                    .within(doorway, Distance(2))
                    .filter(|it| !ahead.contains(it) && *it != leader.space);
                self.assign(
                    holder,
                    Post::Go { slack: 0.0, why: PostReason::Garrison },
                    &Journey::to(aside),
                );
            }
        }
    }

    /// An ally who corks the active combatant's errand, and is going nowhere, may be swapped aside.
    pub(super) fn make_room(&mut self) {
        let battle = self.battle;
        let Some(unit) = battle.active().filter(|&it| self.has_an_objective(it)) else { return };
        let Some((way, ..)) = self.course(battle, unit) else { return };
        let musters = |it| matches!(self.post(it), Post::Go { why: PostReason::Muster, .. });
        let gives_way = |&ally: &UnitId| {
            let there = battle.unit(ally).space;
            let is_going_on = self.has_an_objective(ally)
                && self.course(battle, ally).is_some_and(|(own, slack, _)| {
                    own.journey.opened.is_empty() && own.gap(battle, there) > slack
                });
            let has_my_place = self.has_an_objective(ally)
                && (way.gap(battle, there) <= self.assignment(unit).post.slack()
                    || musters(unit) && musters(ally));
            battle.are_allies(unit, ally) && !is_going_on && !has_my_place
        };
        let in_the_way = corks(battle, way, battle.unit(unit).space)
            .into_iter()
            .filter_map(|space| battle.able_at(space));
        for ally in Vec::from_iter(in_the_way.filter(gives_way)) {
            self.assignments[unit.index()].iter_mut().for_each(|own| own.swap = Some(ally));
            self.assignments[ally.index()].iter_mut().for_each(|own| own.post = Post::Stay);
        }
    }

    /// Whether a Swap would take neither farther from an errand. Otherwise two could swap for ever.
    pub fn is_worth_a_swap(&self, battle: &Battle, unit: UnitId, ally: UnitId) -> bool {
        let gains = |one, other| {
            let [from, to] = [one, other].map(|it| self.lag(battle, one, battle.unit(it).space));
            to < from || !self.has_an_objective(one)
        };
        gains(unit, ally) && gains(ally, unit)
    }

    /// One of the side's Broken who lies where it will be hurt, and could crawl clear.
    pub fn crawl(&self, battle: &Battle) -> Option<Order> {
        let is_deadly = |space| battle.tile(space).is_hazard() || self.trigger_harm.contains(space);
        let fallen = battle.units_of(self.side).filter(|&it| battle.unit(it).has_fallen());
        let mut crawls = fallen
            .filter_map(|it| Some((it, battle.unit(it).at().filter(|&it| is_deadly(it))?)))
            .flat_map(|(unit, from)| {
                battle
                    .board()
                    .neighbours(from)
                    .filter(|&to| !is_deadly(to))
                    .map(move |to| Order::Crawl(unit, to))
            });
        crawls.find(|order| battle.check(order).is_ok())
    }
}
