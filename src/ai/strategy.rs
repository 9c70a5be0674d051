//! What one side is here for: who goes where, given its own agenda and the enemy's.

use std::sync::Arc;

use super::{
    agenda::{Agenda, Job},
    distance_field::{DistanceField, Journey, Obstacles},
    errand::{CREW, Errand},
    goals::{open_goals, priority_targets},
    map_cache::MapCache,
    move_graph::Mobility,
    post::{Post, PostReason},
    pressure::Pressure,
    urgency::Urgency,
    weights::Weights,
};
use crate::rules::*;

/// How far from what it guards a sentry may stand.
const SENTRY_BEAT: f32 = 4.0;

/// Something to be brought to a zone.
pub(super) struct Haul<'a> {
    pub load: Load,
    pub zone: &'a Zone,
    /// Whether it must go off the board there.
    pub leaves: bool,
    pub fetch: Arc<DistanceField>,
    pub home: Arc<DistanceField>,
}

impl Haul<'_> {
    /// Where the load is, if it has still to be brought.
    pub fn on_its_way(&self, battle: &Battle) -> Option<Space> {
        battle.space_of(self.load).filter(|&space| self.leaves || !self.zone.contains(space))
    }

    /// How far `bearer` has to go for the load, and then with it.
    pub fn gaps(&self, battle: &Battle, bearer: UnitId) -> (f32, f32) {
        let (bearer, Some(load)) = (battle.unit(bearer), self.on_its_way(battle)) else {
            return (0.0, 0.0);
        };
        match bearer.burden.0 == Some(self.load) {
            true => {
                (0.0, (self.home.gap(battle, load) + self.home.gap(battle, bearer.space)) / 2.0)
            }
            // Taking it up costs a Move.
            false => (self.fetch.gap(battle, bearer.space) + 3.0, self.home.gap(battle, load)),
        }
    }
}

/// One combatant's part in a strategy.
#[derive(Clone)]
pub(super) struct Assignment {
    pub post: Post,
    pub way: Arc<DistanceField>,
    pub urgency: Urgency,
    /// The order to give on reaching the post.
    pub last_step: Option<Order>,
    /// An ally who is in the way, and can be swapped aside.
    pub swap: Option<UnitId>,
}

impl Assignment {
    pub fn new(post: Post, way: Arc<DistanceField>) -> Self {
        Self { post, way, urgency: Urgency::default(), last_step: None, swap: None }
    }
}

pub(super) struct Strategy<'a> {
    pub side: Side,
    pub weights: &'a Weights,
    pub agenda: Agenda<'a>,
    pub pressure: Pressure,
    /// Towards the allies who have errands, if any have.
    pub rally: Option<Arc<DistanceField>>,
    /// Towards whoever is to be fought.
    pub fight: Arc<DistanceField>,
    /// No one is drawn nearer the fight than this, so that the quick do not arrive alone.
    pub front_line: f32,
    /// Where the level is about to do Harm, and where a keg might.
    pub trigger_harm: Zone,
    pub by_a_keg: Zone,
    pub obstacles: Arc<Obstacles>,
    pub tasks: Vec<ClockId>,
    pub hauls: Vec<Haul<'a>>,
    pub assignments: Vec<Option<Assignment>>,
    /// For one who joins the side in the course of a search.
    newcomer: Assignment,
    /// The position at the decision.
    pub battle: &'a Battle,
    pub map_cache: &'a MapCache,
}

impl<'a> Strategy<'a> {
    pub fn of(
        battle: &'a Battle,
        side: Side,
        agendas: &[Agenda<'a>; 2],
        map_cache: &'a MapCache,
        weights: &'a Weights,
    ) -> Self {
        let (level, agenda, enemy) =
            (battle.level(), &agendas[side.index()], &agendas[side.enemy().index()]);
        let mut by_a_keg = Zone::empty(String::new(), battle.board());
        let kegs = level.kegs.iter().filter(|&&keg| battle.is_keg(keg));
        kegs.flat_map(|&keg| battle.blast_of(keg)).for_each(|space| by_a_keg.add(space, space));
        let obstacles = Arc::new(obstacles(battle, side, agenda, enemy));
        let targets = Journey::beside(priority_targets(battle, side, agenda));
        let fight =
            map_cache.distances(Journey { obstacles: Some(Arc::clone(&obstacles)), ..targets });
        // What is done still counts, but firing a cannon must not count as undoing work.
        let done = level.clocks().filter(|&(id, clock)| {
            let is_named = level
                .side(side)
                .objectives
                .iter()
                .any(|it| matches!(it.goal, Goal::Fill(named) if named == id));
            battle.is_full(id)
                && clock
                    .task
                    .as_ref()
                    .is_some_and(|it| it.fires.is_none() && (is_named || it.side == Some(side)))
        });
        let mut strategy = Self {
            side,
            weights,
            agenda: agenda.clone(),
            pressure: Pressure::on(battle, side),
            rally: None,
            front_line: 0.0,
            newcomer: Assignment::new(Post::Fight, Arc::clone(&fight)),
            fight,
            trigger_harm: battle.trigger_harm(),
            by_a_keg,
            obstacles,
            tasks: done.map(|(id, _)| id).collect(),
            hauls: Vec::new(),
            assignments: vec![None; level.units().count()],
            battle,
            map_cache,
        };
        strategy.play_roles();
        strategy.give_errands(enemy);
        strategy.post_the_rest(enemy);
        strategy.stand_aside();
        strategy.make_room();
        strategy.set_urgencies();
        let is_escorted =
            |&unit: &UnitId| strategy.has_an_objective(unit) || battle.is_marked(unit);
        let escorted: Vec<_> =
            battle.able_of(side).filter(is_escorted).map(|unit| battle.unit(unit).space).collect();
        strategy.rally = (!escorted.is_empty()).then(|| map_cache.distances(Journey::to(escorted)));
        strategy
    }

    #[inline]
    pub fn assignment(&self, unit: UnitId) -> &Assignment {
        self.assignments[unit.index()].as_ref().unwrap_or(&self.newcomer)
    }

    #[inline]
    pub fn post(&self, unit: UnitId) -> Post {
        self.assignment(unit).post
    }

    /// The field for `journey`. It keeps out of traps, unless then no way would lead from `start`.
    pub(super) fn way_for(
        &self,
        journey: &Journey,
        mobility: Mobility,
        start: Space,
    ) -> Arc<DistanceField> {
        let among = |obstacles| {
            self.map_cache.distances(Journey {
                mobility,
                obstacles: Some(obstacles),
                ..journey.clone()
            })
        };
        let (way, Obstacles { traps, blockers, mounts }) =
            (among(Arc::clone(&self.obstacles)), &*self.obstacles);
        let bolder = || {
            among(
                Obstacles { traps: Vec::new(), blockers: blockers.clone(), mounts: mounts.clone() }
                    .into(),
            )
        };
        let is_trapped = !traps.is_empty() && !way.reaches(self.battle, start);
        is_trapped.then(bolder).filter(|it| it.reaches(self.battle, start)).unwrap_or(way)
    }

    pub(super) fn assign(&mut self, unit: UnitId, post: Post, journey: &Journey) {
        let mobility = Mobility::of(self.battle, unit, None, None);
        let way = self.way_for(journey, mobility, self.battle.unit(unit).space);
        self.assignments[unit.index()] = Some(Assignment::new(post, way));
    }

    /// The side's able combatants who have no post yet.
    pub(super) fn idle(&self) -> impl Iterator<Item = UnitId> {
        self.battle.able_of(self.side).filter(|unit| self.assignments[unit.index()].is_none())
    }

    /// Those of them who may be sent on any errand. A ward goes only if no one else can.
    pub(super) fn spare(&self) -> impl Iterator<Item = UnitId> {
        let has_others = self.idle().any(|unit| !self.is_a_ward(unit));
        self.idle().filter(move |&unit| !has_others || !self.is_a_ward(unit))
    }

    /// Whether the side must protect `unit`, and has anyone else to do it.
    fn is_a_ward(&self, unit: UnitId) -> bool {
        self.battle
            .in_play(self.side)
            .any(|(_, it)| matches!(it.goal, Goal::Protect(ward) if ward == unit))
            && self.battle.able_of(self.side).nth(1).is_some()
    }

    fn must_last(&self) -> bool {
        open_goals(self.battle, self.side).any(|(goal, _)| matches!(goal, Goal::Last(_)))
    }

    pub(super) fn is_favoured_by_time(&self) -> bool {
        self.must_last() || self.battle.level().time_winner == Some(self.side)
    }

    /// Contests the enemy's zones. The rest fight, or with time on their side, guard what the enemy is after.
    fn post_the_rest(&mut self, enemy: &Agenda) {
        let battle = self.battle;
        let task_space = |clock| battle.level().clock(clock).task.as_ref().map(|task| task.space);
        let mut prizes = Vec::new();
        let mut must_chase =
            battle.able_of(self.side.enemy()).any(|it| battle.unit(it).burden.0.is_some());
        for &job in &enemy.jobs {
            match job {
                Job::Objective(Goal::Hold { zone, .. }, _) => {
                    if !self.is_contested(zone) && self.idle().any(|unit| !self.is_a_ward(unit)) {
                        let errand = Errand::new(Journey::to(zone.spaces()), self.spare(), CREW);
                        self.staff(&errand, &self.runners(&errand), CREW);
                    }
                    prizes.extend(zone.spaces());
                }
                Job::Objective(Goal::Deliver(Delivery { these, zone, .. }), _) => {
                    let lying = these.iter().filter_map(|&loot| battle.ground().loot(loot).at());
                    prizes.extend(lying.filter(|&space| !zone.contains(space)));
                }
                Job::Objective(Goal::Reach(_) | Goal::Leave(_), _)
                | Job::Enter(..)
                | Job::Stand(..) => must_chase = true,
                Job::Work(clock) => prizes.extend(task_space(clock)),
                Job::Open(zone, _) => prizes.extend(zone.spaces()),
                Job::Take(loot, _) => prizes.extend(battle.space_of(Load::Loot(loot))),
                Job::Objective(..) => {}
            }
        }
        let waits = !must_chase && self.is_favoured_by_time();
        prizes.retain(|_| waits);
        // With no one to fight, they keep near the work in hand.
        if battle.able_of(self.side.enemy()).next().is_none() {
            prizes.extend(self.hauls.iter().filter_map(|haul| battle.space_of(haul.load)));
            prizes.extend(
                self.tasks
                    .iter()
                    .filter(|&&it| !battle.is_full(it))
                    .filter_map(|&it| task_space(it)),
            );
        }
        let (post, journey) = match prizes.is_empty() {
            false => {
                (Post::Go { slack: SENTRY_BEAT, why: PostReason::Sentry }, Journey::beside(prizes))
            }
            true if waits && self.must_last() => (Post::Stay, self.fight.journey.clone()),
            true => (Post::Fight, self.fight.journey.clone()),
        };
        for unit in battle.units_of(self.side).filter(|&unit| !battle.unit(unit).has_fallen()) {
            if self.assignments[unit.index()].is_none() {
                self.assign(unit, if self.is_a_ward(unit) { Post::Stay } else { post }, &journey);
            }
        }
    }
}

/// A trap is a space where one of `side` would set off something that the enemy needs.
fn obstacles(battle: &Battle, side: Side, own: &Agenda, enemy: &Agenda) -> Obstacles {
    let mut traps = Vec::new();
    for index in enemy.triggers.iter().filter(|&index| !own.triggers.contains(index)) {
        let trigger = &battle.level().scenario.triggers[index];
        if let TriggerCause::Entered { zone, by, .. } = &trigger.cause
            && battle.is_armed(trigger)
            && battle.able_of(side).any(|unit| battle.is_among(unit, *by))
        {
            traps.extend(zone.spaces());
        }
    }
    if enemy.wants_the_alarm && !battle.is_unaware(side) {
        traps.extend(battle.watched_spaces());
    }
    let loose = battle.ground().mounts.iter().map(|mount| Load::Mount(mount.space));
    let neutrals = battle.neutrals().filter(|&it| battle.unit(it).is_able()).map(Load::Follower);
    let standing = loose.chain(neutrals).filter(|&load| battle.bearer_of(load).is_none());
    let mut blockers: Vec<_> = standing.filter_map(|load| battle.space_of(load)).collect();
    traps.sort_unstable();
    blockers.sort_unstable();
    let mounts =
        blockers.iter().copied().filter(|&space| battle.mount_at(space).is_some()).collect();
    Obstacles { traps, blockers, mounts }
}
