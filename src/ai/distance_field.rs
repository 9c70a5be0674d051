//! How far every space is from some others on foot, so that the AI finds its way round walls.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::rules::{Battle, Board, Direction, Distance, Gait, Order, Path, Space};

/// What these are reckoned to cost, in points: crossing fire or deep water, a Move spent on a door,
/// and a roll to climb or jump.
const HAZARD_DETOUR: u32 = 8;
const DOOR: u8 = 4;
const LEAP: u8 = 10;

/// Of many goals, so many are enough to steer by where no walk leads.
const MOST_LANDMARKS: usize = 128;

#[derive(Clone, Copy, PartialEq)]
enum Mobility {
    Stride,
    Door,
    Leap,
}

/// Every way from each space to the next.
pub(super) struct MoveGraph {
    all: Vec<(Space, u8, Mobility)>,
    /// Where each space's ways begin, in reading order.
    starts: Vec<u32>,
}

impl MoveGraph {
    pub fn of(battle: &Battle) -> Self {
        let (mut all, mut starts) = (Vec::new(), vec![0]);
        for from in battle.board().spaces() {
            for way in Direction::ALL {
                let step = battle
                    .step_or_vault(from, way)
                    .map(|(to, cost)| (to, cost.0, Mobility::Stride));
                let door = battle
                    .board()
                    .neighbour(from, way)
                    .filter(|&to| battle.tile(to).is_shut_door() && battle.adjacent(from, to));
                all.extend(step.or(door.map(|to| (to, 1 + DOOR, Mobility::Door))));
                all.extend(leaps(battle, from, way).map(|(_, to)| (to, LEAP, Mobility::Leap)));
            }
            starts.push(all.len() as u32);
        }
        Self { all, starts }
    }

    fn from(&self, board: &Board, space: Space) -> &[(Space, u8, Mobility)] {
        let index = board.index(space);
        &self.all[self.starts[index] as usize..self.starts[index + 1] as usize]
    }

    /// Each step or vault, and its points.
    pub fn steps_from(&self, board: &Board, space: Space) -> impl Iterator<Item = (Space, u8)> {
        let ways = self.from(board, space).iter();
        ways.filter(|(.., means)| *means == Mobility::Stride).map(|&(to, cost, _)| (to, cost))
    }
}

/// A climb and a jump may both lead the same way: down into the water, or over it.
fn leaps(battle: &Battle, from: Space, way: Direction) -> impl Iterator<Item = (Gait, Space)> {
    let next = battle.board().neighbour(from, way);
    let beyond = next.and_then(|next| battle.board().neighbour(next, way));
    [(Gait::Climb, next), (Gait::Jump, beyond)].into_iter().filter_map(move |(gait, to)| {
        to.filter(|&to| battle.check_leap(gait, from, to).is_ok()).map(|to| (gait, to))
    })
}

pub(super) struct DistanceField {
    points: Vec<Option<u32>>,
    goals: Vec<Space>,
    nimble: bool,
    shut_doors: Vec<Space>,
    /// The spaces from which the best way on is a climb or a jump, in reading order.
    brinks: Vec<Space>,
}

impl DistanceField {
    pub fn towards(battle: &Battle, ways: &MoveGraph, goals: Vec<Space>, nimble: bool) -> Self {
        let board = battle.board();
        let mut points = vec![None; board.columns() * board.rows()];
        let (mut shut_doors, mut brinks) = (Vec::new(), Vec::new());
        goals.iter().for_each(|&goal| points[board.index(goal)] = Some(0));
        let mut frontier: BinaryHeap<_> =
            goals.iter().map(|&goal| Reverse((0, goal, false))).collect();
        while let Some(Reverse((so_far, space, has_leapt))) = frontier.pop() {
            if points[board.index(space)] != Some(so_far) {
                continue;
            }
            shut_doors.extend(battle.tile(space).is_shut_door().then_some(space));
            brinks.extend(has_leapt.then_some(space));
            for &(next, cost, means) in ways.from(board, space) {
                let detour = if battle.tile(next).is_hazard() { HAZARD_DETOUR } else { 0 };
                let (total, known) =
                    (so_far + u32::from(cost) + detour, &mut points[board.index(next)]);
                if known.is_none_or(|known| total < known) && (nimble || means != Mobility::Leap) {
                    *known = Some(total);
                    frontier.push(Reverse((total, next, means == Mobility::Leap)));
                }
            }
        }
        brinks.sort_unstable();
        Self { points, goals, nimble, shut_doors, brinks }
    }

    pub fn leads_to(&self, goals: &[Space], nimble: bool) -> bool {
        self.nimble == nimble && self.goals == goals
    }

    fn points(&self, battle: &Battle, space: Space) -> Option<u32> {
        self.points[battle.board().index(space)]
    }

    /// The doors beside `space` that were shut, and are on the way.
    fn doors_ahead(&self, battle: &Battle, space: Space) -> impl Iterator<Item = Space> {
        self.shut_doors.iter().copied().filter(move |&door| {
            door.distance(space) <= Distance(1)
                && self.points(battle, door) <= self.points(battle, space)
        })
    }

    /// The walk to the nearest goal, or the straight distance where no walk leads.
    pub fn gap(&self, battle: &Battle, space: Space) -> f32 {
        let landmarks = self.goals.iter().take(MOST_LANDMARKS);
        let straight = || landmarks.map(|&goal| u32::from(space.distance(goal).0)).min();
        let has_opened_the_way =
            self.doors_ahead(battle, space).any(|door| !battle.tile(door).is_shut_door());
        let gap = self.points(battle, space).or_else(straight).unwrap_or(0);
        gap.saturating_sub(if has_opened_the_way { DOOR.into() } else { 0 }) as f32
    }

    /// The door to open, or the climb or jump to make, if that is the way on from `space`.
    pub fn way_on(&self, battle: &Battle, space: Space) -> Option<Order> {
        let door = self.doors_ahead(battle, space).find(|&door| battle.tile(door).is_shut_door());
        door.map(Order::Open).or_else(|| {
            self.brinks.binary_search(&space).ok()?;
            let leaps = Direction::ALL.into_iter().flat_map(|way| leaps(battle, space, way));
            let (gait, to) =
                leaps.min_by_key(|&(_, to)| self.points(battle, to).unwrap_or(u32::MAX))?;
            Some(Order::Travel(gait, Path::to(to), None))
        })
    }
}
