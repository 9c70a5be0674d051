//! Turning a job into errands: where to go, who may go, and what to do on getting there.

use super::{agenda::Job, distance_field::Journey, post::PostReason, strategy::Strategy};
use crate::rules::*;

/// How many are sent to one task clock, or to contest one zone.
pub(super) const CREW: usize = 2;
/// Each load costs two surveys of the map.
const MOST_HAULS: usize = 4;
/// The points of a walk that each point of a task's Skill is worth.
const SKILL: f32 = 6.0;
/// No one leaves the fight for a cannon or a weapon that is farther than this.
const NEARBY: u8 = 6;

#[derive(Clone)]
pub(super) struct Errand<'a> {
    pub journey: Journey,
    pub why: PostReason,
    /// Who may go, each with a head start in points.
    pub fit: Vec<(UnitId, f32)>,
    /// How many must get there, and how many are sent.
    pub needed: usize,
    pub crew: usize,
    /// The order to give on getting there, unless the search finds it by itself.
    pub last_step: Option<Order>,
    /// What is to be brought on from there, and where to.
    pub cargo: Option<(Load, &'a Zone)>,
}

impl Errand<'_> {
    pub fn new(journey: Journey, fit: impl IntoIterator<Item = UnitId>, crew: usize) -> Self {
        let fit = fit.into_iter().map(|unit| (unit, 0.0)).collect();
        Self {
            journey,
            why: PostReason::Errand,
            fit,
            needed: 1,
            crew,
            last_step: None,
            cargo: None,
        }
    }
}

impl<'a> Strategy<'a> {
    pub(super) fn errands_for(&self, job: Job<'a>) -> Vec<Errand<'a>> {
        let battle = self.battle;
        let among = |who| self.spare().filter(move |&unit| battle.is_among(unit, who));
        let then = |order, errand| Errand { last_step: Some(order), ..errand };
        match job {
            Job::Objective(goal, wanting) => self.errands_towards(goal, wanting),
            Job::Work(clock) => self.work(clock).into_iter().collect(),
            Job::Enter(zone, TriggerSubject::Unit(ward))
            | Job::Stand(zone, TriggerSubject::Unit(ward))
                if battle.side_of(ward).is_none() =>
            {
                self.hauls_of([Load::Follower(ward)], zone, 1, PostReason::Errand)
            }
            // With everyone inside, someone has first to step out.
            Job::Enter(zone, who)
                if among(who).all(|unit| zone.contains(battle.unit(unit).space)) =>
            {
                let around = zone.spaces().flat_map(|space| battle.board().neighbours(space));
                vec![Errand::new(
                    Journey::to(around.filter(|&it| !zone.contains(it))),
                    among(who),
                    1,
                )]
            }
            Job::Enter(zone, who) => {
                let outside = among(who).filter(|&unit| !zone.contains(battle.unit(unit).space));
                vec![Errand::new(Journey::to(zone.spaces()), outside, CREW)]
            }
            Job::Stand(zone, who) => vec![Errand::new(Journey::to(zone.spaces()), among(who), 1)],
            Job::Open(zone, who) => {
                let doors = zone.spaces().filter(|&space| battle.tile(space).is_shut_door());
                doors
                    .take(CREW)
                    .map(|door| {
                        then(Order::Open(door), Errand::new(Journey::beside([door]), among(who), 1))
                    })
                    .collect()
            }
            Job::Take(loot, who) => {
                let errand = |space| Errand::new(Journey::beside([space]), among(who), 1);
                Vec::from_iter(
                    battle
                        .space_of(Load::Loot(loot))
                        .map(|it| then(Order::TakeUp(Load::Loot(loot)), errand(it))),
                )
            }
        }
    }

    fn errands_towards(&self, goal: &'a Goal, wanting: usize) -> Vec<Errand<'a>> {
        match goal {
            Goal::Reach(delivery) => self.run(delivery, wanting, PostReason::Errand),
            Goal::Leave(delivery) => self.run(delivery, wanting, PostReason::Exit),
            Goal::Deliver(Delivery { these, zone, .. }) => self.hauls_of(
                these.iter().map(|&loot| Load::Loot(loot)),
                zone,
                wanting,
                PostReason::Errand,
            ),
            Goal::Hold { zone, .. } if !self.is_contested(zone) => {
                vec![Errand::new(Journey::to(zone.spaces()), self.spare(), CREW + 1)]
            }
            _ => Vec::new(),
        }
    }

    /// With both sides in a zone, more bodies in it win nothing, and the enemy has to be driven out.
    pub(super) fn is_contested(&self, zone: &Zone) -> bool {
        Side::BOTH.into_iter().all(|side| self.battle.occupies(side, zone))
    }

    fn work(&self, clock: ClockId) -> Option<Errand<'a>> {
        let (battle, task) = (self.battle, self.battle.level().clock(clock).task.as_ref()?);
        let fit = self.spare().filter(|&unit| battle.fit_for(unit, clock).is_ok());
        let fit = fit.map(|unit| (unit, SKILL * f32::from(battle.capability(unit, task.skill).0)));
        Some(Errand { fit: fit.collect(), ..Errand::new(Journey::beside([task.space]), [], CREW) })
    }

    /// Someone near a cannon serves it, while it bears on an enemy.
    pub(super) fn gun_crew(&self, clock: ClockId) -> Option<Errand<'a>> {
        let (battle, task) = (self.battle, self.battle.level().clock(clock).task.as_ref()?);
        let (working, facing) = task.fires?;
        let bears_on = |there: Space| {
            task.space.distance(there) <= battle.level().data.working(working).range
                && is_ahead(task.space, facing, there)
                && battle.has_sightline(task.space, there)
        };
        let near = self.spare().filter(|&unit| {
            battle.unit(unit).space.distance(task.space).0 <= NEARBY
                && battle.qualified_for(unit, clock).is_ok()
        });
        let has_a_target =
            battle.able_of(self.side.enemy()).any(|it| bears_on(battle.unit(it).space));
        has_a_target.then(|| Errand {
            why: PostReason::Arms,
            ..Errand::new(Journey::beside([task.space]), near, 1)
        })
    }

    /// The unarmed fetch a weapon that is near. Those who cannot get at the enemy go any way for a gun.
    pub(super) fn rearming(&self, lying: &LyingWeapon) -> Errand<'a> {
        let battle = self.battle;
        let needs_it = |&unit: &UnitId| {
            let Combatant { arms, space, .. } = battle.unit(unit);
            match self.fight.reaches(battle, *space) {
                true => arms.iter().next().is_none() && space.distance(lying.space).0 <= NEARBY,
                false => {
                    lying.weapon.powder.is_some()
                        && arms.iter().all(|it| it.powder.is_none())
                        && !arms.is_full()
                }
            }
        };
        Errand {
            why: PostReason::Arms,
            last_step: Some(Order::Take(lying.space, Some(lying.weapon.kind))),
            ..Errand::new(Journey::beside([lying.space]), self.spare().filter(needs_it), 1)
        }
    }

    /// Sends the side's own among `delivery`, and someone to lead each neutral.
    fn run(
        &self,
        delivery: &'a Delivery<UnitId>,
        wanting: usize,
        why: PostReason,
    ) -> Vec<Errand<'a>> {
        let (battle, Delivery { zone, these, count }) = (self.battle, delivery);
        let load = |&unit: &UnitId| match battle.unit(unit).is_able() {
            _ if battle.side_of(unit).is_some() => None,
            true => Some(Load::Follower(unit)),
            false => (why == PostReason::Exit).then_some(Load::Body(unit)),
        };
        let mut errands = self.hauls_of(these.iter().filter_map(load), zone, wanting, why);
        let own = || self.idle().filter(|unit| these.contains(unit));
        let is_inside = |&unit: &UnitId| zone.contains(battle.unit(unit).space);
        let everyone = Errand {
            why,
            needed: wanting.min(own().count()),
            ..Errand::new(Journey::to(zone.spaces()), own(), usize::MAX)
        };
        if why == PostReason::Exit {
            errands.push(everyone);
            return errands;
        }
        // Those who are in already go farther in, if the rest would have to get past them.
        let free = Vec::from_iter(
            zone.spaces().filter(|&it| battle.is_free(it) && battle.tile(it).cost.is_some()),
        );
        let (inside, outside): (Vec<_>, Vec<_>) = own().partition(is_inside);
        for &unit in &inside {
            let behind = self
                .map_cache
                .distances(Journey::to(outside.iter().map(|&it| battle.unit(it).space)));
            let lead = behind.gap(battle, battle.unit(unit).space);
            let is_in_the_way = !outside.is_empty()
                && !free.is_empty()
                && lead <= f32::from(count + 1)
                && free.iter().all(|&space| behind.gap(battle, space) > lead);
            let journey =
                if is_in_the_way { Journey::to(free.clone()) } else { everyone.journey.clone() };
            errands.push(Errand { why: PostReason::Muster, ..Errand::new(journey, [unit], 1) });
        }
        // A spare goes too, in case one falls.
        let journey =
            if inside.is_empty() || free.is_empty() { everyone.journey } else { Journey::to(free) };
        errands.push(Errand {
            why: PostReason::Muster,
            needed: wanting.min(outside.len()),
            ..Errand::new(journey, outside, wanting + 1)
        });
        errands
    }

    /// An errand for so many of `loads`: those in hand first, and then the nearest.
    fn hauls_of(
        &self,
        loads: impl IntoIterator<Item = Load>,
        zone: &'a Zone,
        count: usize,
        why: PostReason,
    ) -> Vec<Errand<'a>> {
        let battle = self.battle;
        let own_bearer =
            |load| battle.bearer_of(load).filter(|&it| battle.side_of(it) == Some(self.side));
        let placed = loads.into_iter().filter_map(|load| Some((load, battle.space_of(load)?)));
        let mut wanted: Vec<_> =
            placed.filter(|&(_, space)| why == PostReason::Exit || !zone.contains(space)).collect();
        wanted.sort_by_key(|&(load, space)| {
            (
                own_bearer(load).is_none(),
                self.idle().map(|unit| battle.unit(unit).space.distance(space)).min(),
            )
        });
        let errand = |(load, space)| {
            let fit =
                own_bearer(load).map_or_else(|| self.spare().collect(), |bearer| vec![bearer]);
            Errand {
                why,
                cargo: Some((load, zone)),
                ..Errand::new(Journey::beside([space]), fit, 1)
            }
        };
        wanted.into_iter().take(count.min(MOST_HAULS)).map(errand).collect()
    }
}
