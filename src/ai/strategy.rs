//! What one side is here for: who goes where, given its own objectives and the enemy's.

use std::sync::Arc;

use super::{
    distance_field::DistanceField,
    goals::{is_task_of, open_goals, open_tasks, priority_targets},
    map_cache::MapCache,
    post::{Post, PostReason},
    urgency::Urgency,
    weights::Weights,
};
use crate::rules::*;

/// How many are sent to one task clock, or to contest one zone.
const CREW: usize = 2;
/// How far from what it guards a sentry may stand.
const SENTRY_BEAT: f32 = 4.0;

/// Each load costs two surveys of the map.
const MOST_HAULS: usize = 4;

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

pub(super) struct Strategy<'a> {
    pub side: Side,
    pub weights: &'a Weights,
    /// For each unit, how it makes for its post.
    pub courses: Vec<Urgency>,
    /// Towards the allies who have errands, if any have.
    pub rally: Option<Arc<DistanceField>>,
    /// Towards whoever is to be fought.
    pub fight: Arc<DistanceField>,
    /// No one is drawn nearer the fight than this, so that the quick do not arrive alone.
    pub front_line: f32,

    /// Where the level is about to do Harm, and where a keg might.
    pub trigger_harm: Zone,
    pub by_a_keg: Zone,
    pub tasks: Vec<ClockId>,
    pub ways: Vec<Arc<DistanceField>>,
    pub hauls: Vec<Haul<'a>>,
    pub(super) posts: Vec<Option<Post>>,
    /// For those with no post of their own.
    usual: Post,
    battle: &'a Battle,
    map_cache: &'a MapCache,
}

impl<'a> Strategy<'a> {
    pub fn of(
        battle: &'a Battle,
        side: Side,
        map_cache: &'a MapCache,
        weights: &'a Weights,
    ) -> Self {
        let level = battle.level();

        let mut by_a_keg = Zone::empty(String::new(), battle.board());
        let kegs = level.kegs.iter().filter(|&&keg| battle.is_keg(keg));
        kegs.flat_map(|&keg| battle.blast_of(keg)).for_each(|space| by_a_keg.add(space, space));
        let mut strategy = Self {
            side,
            weights,
            courses: Vec::new(),
            rally: None,
            front_line: 0.0,
            fight: map_cache.distances(priority_targets(battle, side), true),

            trigger_harm: battle.trigger_harm(),
            by_a_keg,
            tasks: level
                .clocks()
                // Firing a loaded cannon must not count as undoing work.
                .filter(|&(id, clock)| {
                    !(battle.is_full(id)
                        && clock.task.as_ref().is_some_and(|it| it.fires.is_some()))
                })
                .map(|(id, _)| id)
                .filter(|&id| is_task_of(level, side, id))
                .collect(),
            ways: Vec::new(),
            hauls: Vec::new(),
            posts: vec![None; level.units().count()],
            usual: Post::Fight,
            battle,
            map_cache,
        };
        strategy.play_roles(battle);
        strategy.pursue();
        strategy.defend();
        strategy.stand_by();
        strategy.courses = level.units().map(|unit| strategy.set_course(battle, unit)).collect();
        strategy.front_line = strategy.front_line(battle);
        let is_escorted = |&unit: &UnitId| {
            battle.unit(unit).is_able()
                && (strategy.has_an_objective(unit) || battle.is_marked(unit))
        };
        let escorted: Vec<_> =
            battle.units_of(side).filter(is_escorted).map(|unit| battle.unit(unit).space).collect();
        strategy.rally = (!escorted.is_empty()).then(|| map_cache.distances(escorted, true));
        strategy
    }

    pub fn post(&self, unit: UnitId) -> Post {
        self.posts[unit.index()].unwrap_or(self.usual)
    }

    pub(super) fn add_way(&mut self, goals: Vec<Space>) -> usize {
        self.ways.push(self.map_cache.distances(goals, true));
        self.ways.len() - 1
    }

    /// Whether its role puts `unit` first for any errand.
    fn is_eager(&self, unit: UnitId) -> bool {
        matches!(self.battle.role(unit), Some(Role::Objective))
    }

    fn pursue(&mut self) {
        let (battle, side) = (self.battle, self.side);
        for (clock, space) in open_tasks(battle, side) {
            let skill = |unit| {
                Some(battle.sheet(unit).kit.skills.of(battle.fit_for(unit, clock).ok()?.skill))
            };
            self.send([space], CREW, 1.0, false, |unit| {
                skill(unit).map(|skill| 6.0 * f32::from(skill.0))
            });
        }
        // Where all must be done, no one goes away until the rest is.
        let is_other_work = |(goal, _): (&Goal, ObjectiveScore)| {
            !matches!(goal, Goal::Leave(_) | Goal::Protect(_) | Goal::Rout | Goal::Last(_))
        };
        let may_go =
            !battle.level().side(side).needs_all || !open_goals(battle, side).any(is_other_work);
        for (goal, standing) in open_goals(battle, side) {
            let wanting = usize::from(standing.needed - standing.done);
            match goal {
                Goal::Reach(delivery) => self.run(delivery, false),
                Goal::Leave(delivery) if may_go => self.run(delivery, true),
                Goal::Deliver(delivery) => self.haul(
                    delivery.these.iter().map(|&loot| Load::Loot(loot)),
                    &delivery.zone,
                    wanting,
                    false,
                ),
                Goal::Hold { zone, .. } if !self.is_contested(zone) => {
                    self.send(zone.spaces(), CREW + 1, 0.0, false, |_| Some(0.0))
                }
                &Goal::Protect(ward) if battle.able_of(side).count() > 1 => {
                    _ = self.posts[ward.index()].get_or_insert(Post::Stay)
                }
                _ => {}
            }
        }
    }

    /// With both sides in a zone, more bodies in it win nothing, and the enemy has to be driven out.
    fn is_contested(&self, zone: &Zone) -> bool {
        Side::BOTH.into_iter().all(|side| self.battle.occupies(side, zone))
    }

    /// Sends the side's own among `delivery`, and someone to lead each neutral.
    fn run(&mut self, delivery: &'a Delivery<UnitId>, leaves: bool) {
        let battle = self.battle;
        let neutrals =
            delivery.these.iter().copied().filter(|&unit| battle.side_of(unit).is_none());
        let load = |unit| {
            if battle.unit(unit).is_able() {
                Some(Load::Follower(unit))
            } else {
                leaves.then_some(Load::Body(unit))
            }
        };
        self.haul(neutrals.filter_map(load), &delivery.zone, delivery.count.into(), leaves);
        // A spare goes too, in case one falls. In a flight, everyone does.
        let count = if leaves { usize::MAX } else { usize::from(delivery.count) + 1 };
        self.send(delivery.zone.spaces(), count, 0.0, leaves, |unit| {
            delivery.these.contains(&unit).then_some(0.0)
        });
    }

    /// The side's able combatants who have no post yet.
    fn idle(&self) -> impl Iterator<Item = UnitId> {
        self.battle.able_of(self.side).filter(|unit| self.posts[unit.index()].is_none())
    }

    /// Posts the `count` nearest to `goal` for whom `merit` gives a head start.
    fn send(
        &mut self,
        goal: impl IntoIterator<Item = Space>,
        count: usize,
        slack: f32,
        leaves: bool,
        merit: impl Fn(UnitId) -> Option<f32>,
    ) {
        let battle = self.battle;
        let mut fit: Vec<_> = self.idle().filter_map(|unit| Some((unit, merit(unit)?))).collect();
        if fit.is_empty() {
            return;
        }
        let way = self.add_way(goal.into_iter().collect());
        let lag = |&(unit, merit): &(UnitId, f32)| {
            self.ways[way].gap(battle, battle.unit(unit).space) - merit
        };
        fit.sort_by(|one, other| lag(one).total_cmp(&lag(other)));
        let why = if leaves { PostReason::Exit } else { PostReason::Errand };
        for (rank, (unit, _)) in fit.into_iter().enumerate() {
            if rank < count || self.is_eager(unit) {
                self.posts[unit.index()] = Some(Post::Go { way, slack, why });
            }
        }
    }

    /// Gives a bearer to so many of `loads`: those in hand first, and then the nearest.
    fn haul(
        &mut self,
        loads: impl Iterator<Item = Load>,
        zone: &'a Zone,
        count: usize,
        leaves: bool,
    ) {
        let (battle, side) = (self.battle, self.side);
        let own_bearer =
            |load| battle.bearer_of(load).filter(|&bearer| battle.side_of(bearer) == Some(side));
        let placed = loads.filter_map(|load| Some((load, battle.space_of(load)?)));
        let mut wanted: Vec<_> =
            placed.filter(|&(_, space)| leaves || !zone.contains(space)).collect();
        wanted.sort_by_key(|&(load, space)| {
            (
                own_bearer(load).is_none(),
                self.idle().map(|unit| battle.unit(unit).space.distance(space)).min(),
            )
        });
        for (load, space) in wanted.into_iter().take(count.min(MOST_HAULS)) {
            let fetch = self.map_cache.distances(vec![space], true);
            let gap = |&unit: &UnitId| {
                (!self.is_eager(unit), fetch.gap(battle, battle.unit(unit).space) as u32)
            };
            let nearest = || self.idle().min_by_key(gap);
            let Some(bearer) = own_bearer(load).or_else(nearest) else { return };
            self.posts[bearer.index()] = Some(Post::Haul(self.hauls.len()));
            self.hauls.push(Haul {
                load,
                zone,
                leaves,
                fetch,
                home: self.map_cache.distances(zone.spaces().collect(), false),
            });
        }
    }

    /// With no one to fight, the rest keep near the work in hand.
    fn stand_by(&mut self) {
        let battle = self.battle;
        if battle.able_of(self.side.enemy()).next().is_none() {
            let loads = self.hauls.iter().filter_map(|haul| battle.space_of(haul.load));
            let tasks = open_tasks(battle, self.side).map(|(_, space)| space);
            self.stand_guard(loads.chain(tasks).collect());
        }
    }

    /// Keeps those with no post near `spaces`, if there are any.
    fn stand_guard(&mut self, spaces: Vec<Space>) {
        if !spaces.is_empty() {
            self.usual =
                Post::Go { way: self.add_way(spaces), slack: SENTRY_BEAT, why: PostReason::Sentry };
        }
    }

    /// Contests the enemy's zones. With time on its side, the rest guard what the enemy is after.
    fn defend(&mut self) {
        let (battle, side, enemy) = (self.battle, self.side, self.side.enemy());
        let mut prizes: Vec<_> = open_tasks(battle, enemy).map(|(_, space)| space).collect();
        let mut must_chase = battle.able_of(enemy).any(|unit| battle.unit(unit).burden.0.is_some());
        for (goal, _) in open_goals(battle, enemy) {
            match goal {
                Goal::Hold { zone, .. } => {
                    let crew = if self.is_contested(zone) { 0 } else { CREW };
                    self.send(zone.spaces(), crew, 0.0, false, |_| Some(0.0));
                    prizes.extend(zone.spaces());
                }
                Goal::Deliver(Delivery { these, zone, .. }) => {
                    let lying = these.iter().filter_map(|&loot| battle.ground().loot(loot).at());
                    prizes.extend(lying.filter(|&space| !zone.contains(space)));
                }
                Goal::Reach(_) | Goal::Leave(_) => must_chase = true,
                _ => {}
            }
        }
        if must_chase {
            return;
        }
        let must_last = open_goals(battle, side).any(|(goal, _)| matches!(goal, Goal::Last(_)));
        if must_last {
            self.usual = Post::Stay;
        }
        // With nothing to guard, a side that time favours is still there to fight.
        if must_last || battle.level().time_winner == Some(side) {
            self.stand_guard(prizes);
        }
    }
}
