//! How far every space is from some others, for one kind of mover, and which way leads there.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use super::move_graph::{Crossing, Edge, Mobility, MoveGraph, PARTS};
use crate::rules::{Battle, Distance, Gait, Space, TriggerSet};

/// What these are reckoned to cost, in points: crossing fire or deep water, a Move spent on a door or
/// a saddle, a roll to climb or jump, and leading someone aside.
const HAZARD_DETOUR: u32 = 8;
const A_MOVE: u32 = 4;
const LEAP: u32 = 10;
const LEADING: u32 = 10;
/// Of many goals, so many are enough to steer by where no walk leads.
const MOST_LANDMARKS: usize = 128;
const UNREACHED: u32 = u32::MAX;

/// What lies on the ground that a mover must reckon with. Each list is in reading order.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Obstacles {
    /// Where it must not set foot.
    pub traps: Vec<Space>,
    /// Neutrals and riderless mounts, who will not move unless they are led.
    pub blockers: Vec<Space>,
    pub mounts: Vec<Space>,
}

/// All that decides a [`DistanceField`].
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Journey {
    pub mobility: Mobility,
    /// Whether it is enough to be Adjacent to a goal. That counts as one point from it.
    pub is_beside: bool,
    /// The triggers that are supposed to have changed the terrain.
    pub opened: TriggerSet,
    pub goals: Arc<[Space]>,
    pub obstacles: Option<Arc<Obstacles>>,
}

impl Journey {
    pub fn to(goals: impl IntoIterator<Item = Space>) -> Self {
        let (goals, opened) = (goals.into_iter().collect(), TriggerSet::default());
        Self { mobility: Mobility::NIMBLE, is_beside: false, opened, goals, obstacles: None }
    }

    pub fn beside(goals: impl IntoIterator<Item = Space>) -> Self {
        Self { is_beside: true, ..Self::to(goals) }
    }

    /// What `edge` costs one who is riding or not, in [`PARTS`] of a point, if it can take it.
    fn cost(&self, edge: Edge, is_riding: bool) -> Option<u32> {
        let Mobility { stride, leaps, ride, .. } = self.mobility;
        let (stride, parts) =
            ride.filter(|_| is_riding).map_or((stride, PARTS), |it| (it.stride, it.parts));
        let points = match edge.crossing {
            Crossing::Travel(_) => (leaps && !is_riding).then_some(LEAP)?,
            Crossing::Door => u32::from(edge.points) + A_MOVE,
            _ => (edge.points <= stride).then_some(edge.points.into())?,
        };
        Some(points * u32::from(parts))
    }
}

/// A cost, a space and whether that is in the saddle, as one number so that the heap compares quickly.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Reached(Reverse<u64>);

impl Reached {
    fn new(cost: u32, Space { row, column }: Space, is_riding: bool) -> Self {
        Self(Reverse(
            u64::from(cost) << 32
                | u64::from(u32::from_be_bytes([0, row, column, is_riding.into()])),
        ))
    }

    fn parts(self) -> (u32, Space, bool) {
        let [.., row, column, is_riding] = self.0.0.to_be_bytes();
        ((self.0.0 >> 32) as u32, Space { row, column }, is_riding == 1)
    }
}

pub(super) struct DistanceField {
    pub journey: Journey,
    /// For each space on foot, and then for each in the saddle, if there is a mount to ride.
    costs: Vec<u32>,
    next: Vec<Option<(Space, Crossing)>>,
    shut_doors: Vec<Space>,
    /// What a point costs the mover as it now goes.
    parts: f32,
}

impl DistanceField {
    /// Dijkstra's search, backwards from the goals.
    pub fn new(graph: &MoveGraph, journey: Journey) -> Self {
        let (ground, board) = (&graph.ground, graph.ground.board());
        let (area, mobility) = (board.columns() * board.rows(), journey.mobility);
        let layers = &[false, true][..1 + usize::from(mobility.ride.is_some())];
        let parts = mobility.ride.filter(|_| mobility.is_mounted).map_or(PARTS, |ride| ride.parts);
        let (mut costs, mut next) =
            (vec![UNREACHED; area * layers.len()], vec![None; area * layers.len()]);
        let index = |space, is_riding: bool| board.index(space) + usize::from(is_riding) * area;
        let (mut frontier, mut shut_doors) = (BinaryHeap::new(), Vec::new());
        for &goal in journey.goals.iter() {
            let beside = board
                .neighbours(goal)
                .filter(|&near| journey.is_beside && ground.adjacent(near, goal));
            for (space, cost) in beside.map(|near| (near, parts.into())).chain([(goal, 0)]) {
                for &is_riding in layers {
                    if cost < costs[index(space, is_riding)] {
                        costs[index(space, is_riding)] = cost;
                        frontier.push(Reached::new(cost, space, is_riding));
                    }
                }
            }
        }
        let none = Obstacles::default();
        let Obstacles { traps, blockers, mounts } = journey.obstacles.as_deref().unwrap_or(&none);
        let is_in = |spaces: &[Space], space| spaces.binary_search(&space).is_ok();
        while let Some((so_far, to, is_riding)) = frontier.pop().map(Reached::parts) {
            if costs[index(to, is_riding)] != so_far {
                continue;
            }
            let (tile, is_blocked, is_a_trap) =
                (ground.tile(to), is_in(blockers, to), is_in(traps, to));
            shut_doors.extend((tile.is_shut_door() && !is_riding).then_some(to));
            let there = so_far + u32::from(PARTS) * HAZARD_DETOUR * u32::from(tile.is_hazard());
            for &edge in
                graph.edges_into(to).iter().filter(|edge| !is_a_trap || is_in(traps, edge.space))
            {
                let mut offer = |was_riding, cost: u32, crossing| {
                    let from = index(edge.space, was_riding);
                    if there + cost < costs[from] {
                        (costs[from], next[from]) = (there + cost, Some((to, crossing)));
                        frontier.push(Reached::new(there + cost, edge.space, was_riding));
                    }
                };
                match journey.cost(edge, is_riding) {
                    Some(cost) if is_blocked => {
                        offer(is_riding, cost + LEADING * u32::from(PARTS), Crossing::Lead)
                    }
                    Some(cost) => offer(is_riding, cost, edge.crossing),
                    None => {}
                }
                if layers.len() > 1
                    && edge.crossing == Crossing::Step
                    && if is_riding { is_in(mounts, to) } else { !is_blocked }
                {
                    let gait = if is_riding { Gait::Mount } else { Gait::Dismount };
                    offer(!is_riding, (A_MOVE + 1) * u32::from(PARTS), Crossing::Travel(gait));
                }
            }
        }
        Self { journey, costs, next, shut_doors, parts: parts.into() }
    }

    #[inline]
    fn index(&self, battle: &Battle, space: Space, is_riding: bool) -> usize {
        let is_riding = is_riding && self.journey.mobility.ride.is_some();
        battle.board().index(space) + usize::from(is_riding) * self.costs.len() / 2
    }

    /// Whether any way leads from `space`, for the mover as it now goes.
    pub fn reaches(&self, battle: &Battle, space: Space) -> bool {
        self.costs[self.index(battle, space, self.journey.mobility.is_mounted)] != UNREACHED
    }

    /// The points to the nearest goal, or the straight distance where no way leads.
    pub fn gap(&self, battle: &Battle, space: Space) -> f32 {
        self.gap_as(battle, space, self.journey.mobility.is_mounted)
    }

    /// The same, for a mover who may since have mounted or dismounted.
    #[inline]
    pub fn gap_as(&self, battle: &Battle, space: Space, is_riding: bool) -> f32 {
        let cost_at = |space| self.costs[self.index(battle, space, is_riding)];
        let cost = cost_at(space);
        if cost == UNREACHED {
            let landmarks = self.journey.goals.iter().take(MOST_LANDMARKS);
            return landmarks.map(|&goal| space.distance(goal).0).min().unwrap_or(0).into();
        }
        let has_opened_the_way = self.shut_doors.iter().any(|&door| {
            door.distance(space) <= Distance(1)
                && cost_at(door) < cost
                && !battle.tile(door).is_shut_door()
        });
        (cost as f32 / self.parts - if has_opened_the_way { A_MOVE as f32 } else { 0.0 }).max(0.0)
    }

    /// Each space of the best way on from `space`, and how it is entered.
    pub fn path(
        &self,
        battle: &Battle,
        mut space: Space,
        mut is_riding: bool,
    ) -> impl Iterator<Item = (Space, Crossing)> {
        std::iter::from_fn(move || {
            let (to, crossing) = self.next[self.index(battle, space, is_riding)]?;
            is_riding ^= matches!(crossing, Crossing::Travel(Gait::Mount | Gait::Dismount));
            space = to;
            Some((to, crossing))
        })
    }
}
