//! Sharing a side's errands out among its combatants, by what each can cross.

use std::sync::Arc;

use super::{
    agenda::{Agenda, Job},
    distance_field::{DistanceField, Journey},
    errand::Errand,
    move_graph::Mobility,
    post::{Post, PostReason},
    strategy::{Assignment, Haul, Strategy},
};
use crate::rules::*;

/// A side goes about no more jobs than this at once.
const MOST_JOBS: usize = 12;

/// One who could run an errand.
pub(super) struct Runner {
    pub unit: UnitId,
    pub way: Arc<DistanceField>,
    /// The way on from there, with the cargo.
    pub home: Option<Arc<DistanceField>>,
    is_barred: bool,
    /// The points of both ways, less its head start.
    gap: f32,
}

/// Errands are given out in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Priority {
    InHand,
    Needed,
    Optional,
    /// Everyone who is left goes.
    Flight,
    /// It must wait for a gate, or cannot be run at all.
    Barred,
}

impl<'a> Strategy<'a> {
    pub(super) fn give_errands(&mut self, enemy: &Agenda) {
        let (battle, gates) = (self.battle, self.gates(enemy));
        let mut needed = self.needed_errands();
        let mut keys = Vec::new();
        if !gates.is_empty() {
            needed.iter_mut().for_each(|errand| keys.extend(self.open_the_way(errand, gates)));
            if needed.is_empty() && !self.is_favoured_by_time() {
                let mut fight = Errand::new(self.fight.journey.clone(), self.idle(), 0);
                keys.extend(self.open_the_way(&mut fight, gates));
            }
        }
        let optional = self.optional_errands(enemy);
        let all = (needed.into_iter().chain(keys).map(|it| (it, Priority::Needed)))
            .chain(optional.into_iter().map(|it| (it, Priority::Optional)));
        let mut ranked = Vec::new();
        for (errand, usual) in all {
            let mut runners = self.runners(&errand);
            runners.retain(|it| usual == Priority::Needed || !it.is_barred);
            let Some(first) = runners.first() else { continue };
            let priority = match errand.cargo {
                _ if first.is_barred || !errand.journey.opened.is_empty() => Priority::Barred,
                Some((load, _)) if battle.unit(first.unit).burden.0 == Some(load) => {
                    Priority::InHand
                }
                None if errand.why == PostReason::Exit => Priority::Flight,
                _ => usual,
            };
            ranked.push(((priority, first.gap), errand, runners));
        }
        ranked.sort_by(|(one, ..), (other, ..)| {
            one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal)
        });
        // Each errand gets those that it needs before any gets a spare.
        for is_for_spares in [false, true] {
            for ((priority, _), errand, runners) in &ranked {
                if *priority < Priority::Flight || is_for_spares {
                    self.staff(
                        errand,
                        runners,
                        if is_for_spares { errand.crew } else { errand.needed },
                    );
                }
            }
        }
    }

    fn needed_errands(&self) -> Vec<Errand<'a>> {
        let (battle, jobs) = (self.battle, self.agenda.jobs.iter().copied());
        // Where all must be done, no one goes away until the rest is.
        let is_other_work = |(index, objective): (usize, &Objective)| {
            battle.standing(self.side, index).status == ObjectiveStatus::Open
                && !matches!(
                    objective.goal,
                    Goal::Leave(_) | Goal::Protect(_) | Goal::Rout | Goal::Last(_)
                )
        };
        let may_go = !battle.level().side(self.side).needs_all
            || !battle.main_objectives(self.side).any(is_other_work);
        let jobs = jobs.filter(|job| may_go || !matches!(job, Job::Objective(Goal::Leave(_), _)));
        jobs.take(MOST_JOBS).flat_map(|job| self.errands_for(job)).collect()
    }

    /// Bonus objectives, tasks that the level gives to this side, cannon, and weapons for the unarmed.
    fn optional_errands(&mut self, enemy: &Agenda) -> Vec<Errand<'a>> {
        let (battle, side) = (self.battle, self.side);
        let (mut jobs, mut errands) = (Vec::new(), Vec::new());
        let bonuses = battle.objectives(side).filter(|(it, standing)| {
            it.bonus.is_some() && standing.status == ObjectiveStatus::Open
        });
        for (bonus, standing) in bonuses {
            jobs.push(match bonus.goal {
                Goal::Fill(clock) => Job::Work(clock),
                ref goal => Job::Objective(goal, (standing.needed - standing.done).into()),
            });
        }
        for (id, clock) in battle.level().clocks() {
            let is_spoken_for = self.agenda.clocks.contains(&id)
                || enemy.clocks.contains(&id)
                || jobs.iter().any(|job| matches!(*job, Job::Work(it) if it == id));
            let Some(task) = clock.task.as_ref().filter(|_| !is_spoken_for) else { continue };
            if task.side == Some(side) && !battle.is_full(id) {
                jobs.push(Job::Work(id));
            } else if let Some(errand) = self.gun_crew(id).filter(|it| !it.fit.is_empty()) {
                self.tasks.extend((!battle.is_full(id)).then_some(id));
                errands.push(errand);
            }
        }
        for job in self.agenda.jobs.iter().chain(&jobs) {
            if let Job::Work(clock) = *job
                && !self.tasks.contains(&clock)
            {
                self.tasks.push(clock);
            }
        }
        errands.extend(jobs.into_iter().take(MOST_JOBS).flat_map(|job| self.errands_for(job)));
        if battle.able_of(side.enemy()).next().is_some() {
            let rearming = battle.ground().weapons.iter().map(|lying| self.rearming(lying));
            errands.extend(rearming.filter(|errand| !errand.fit.is_empty()).take(MOST_JOBS));
        }
        errands
    }

    /// Those who are fit for `errand`, best first.
    pub(super) fn runners(&self, errand: &Errand<'a>) -> Vec<Runner> {
        let battle = self.battle;
        let spare = battle.ground().mounts.first().map(|mount| mount.kind);
        let home = errand.cargo.map(|(load, zone)| {
            let is_blocked = |space: &Space| {
                matches!(load, Load::Follower(_)) && self.obstacles.blockers.contains(space)
            };
            (
                load,
                Journey {
                    opened: errand.journey.opened,
                    ..Journey::to(zone.spaces().filter(|it| !is_blocked(it)))
                },
            )
        });
        let runner = |&(unit, head_start): &(UnitId, f32)| {
            let here = battle.unit(unit).space;
            let way = self.way_for(&errand.journey, Mobility::of(battle, unit, None, spare), here);
            let (mut is_barred, mut gap) = (!way.reaches(battle, here), way.gap(battle, here));
            let home =
                home.as_ref().zip(errand.journey.goals.first()).map(|((load, journey), &there)| {
                    let home = self.way_for(
                        journey,
                        Mobility::of(battle, unit, Some(*load), spare),
                        there,
                    );
                    (is_barred, gap) =
                        (is_barred || !home.reaches(battle, there), gap + home.gap(battle, there));
                    home
                });
            Runner { unit, way, home, is_barred, gap: gap - head_start }
        };
        let mut runners: Vec<_> = errand.fit.iter().map(runner).collect();
        let rank = |it: &Runner| (it.is_barred, errand.cargo.is_some() && !self.is_eager(it.unit));
        runners
            .sort_by(|one, other| rank(one).cmp(&rank(other)).then(one.gap.total_cmp(&other.gap)));
        runners
    }

    pub(super) fn can_be_run(&self, errand: &Errand<'a>) -> bool {
        self.runners(errand).iter().filter(|it| !it.is_barred).count() >= errand.needed
    }

    /// Sends the best of `runners` who are free, until so many have been sent.
    pub(super) fn staff(&mut self, errand: &Errand<'a>, runners: &[Runner], count: usize) {
        let is_sent = |it: &&Runner| {
            self.assignments[it.unit.index()]
                .as_ref()
                .is_some_and(|own| Arc::ptr_eq(&own.way, &it.way))
        };
        let mut sent = runners.iter().filter(is_sent).count();
        for Runner { unit, way, home, is_barred, .. } in runners {
            let is_wanted = sent < count && (!is_barred || sent < errand.needed)
                || errand.cargo.is_none() && count == errand.crew && self.is_eager(*unit);
            let bears_it = errand
                .cargo
                .is_some_and(|(load, _)| self.battle.unit(*unit).burden.0 == Some(load));
            // A role does not make a bearer drop its load, but a gate to open does.
            if !is_wanted
                || self.assignments[unit.index()].is_some()
                    && !(bears_it
                        && self.battle.role(*unit).is_some_and(|it| !matches!(it, Role::Objective)))
            {
                continue;
            }
            sent += 1;
            let post = match errand.cargo.zip(home.clone()) {
                Some(((load, zone), home)) => {
                    self.hauls.push(Haul {
                        load,
                        zone,
                        leaves: errand.why == PostReason::Exit,
                        fetch: Arc::clone(way),
                        home,
                    });
                    Post::Haul(self.hauls.len() - 1)
                }
                None => Post::Go { slack: f32::from(errand.journey.is_beside), why: errand.why },
            };
            self.assignments[unit.index()] = Some(Assignment {
                last_step: errand.last_step,
                ..Assignment::new(post, Arc::clone(way))
            });
        }
    }

    /// Whether its role puts `unit` first for any errand.
    fn is_eager(&self, unit: UnitId) -> bool {
        matches!(self.battle.role(unit), Some(Role::Objective))
    }
}
