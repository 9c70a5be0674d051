//! How far every space is from some others on foot, so that the AI finds its way round walls.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::rules::{Battle, Direction, Distance, Gait, Space};

/// What these are reckoned to cost, in points: crossing fire or deep water, a Move spent on a door,
/// and a roll to climb or jump.
const HAZARD_DETOUR: u32 = 8;
const DOOR: u32 = 4;
const LEAP: u32 = 10;

/// Of many goals, so many are enough to steer by where no walk leads.
const MOST_LANDMARKS: usize = 128;

pub(super) struct Bearings {
    points: Vec<Option<u32>>,
    goals: Vec<Space>,
    shut_doors: Vec<Space>,
}

impl Bearings {
    /// The burdened cannot climb or jump, and need a way that is not `nimble`.
    pub fn towards(battle: &Battle, goals: impl IntoIterator<Item = Space>, nimble: bool) -> Self {
        let (board, mut goals) = (battle.board(), Vec::from_iter(goals));
        let (mut points, mut shut_doors) = (vec![None; board.columns() * board.rows()], Vec::new());
        let mut frontier: BinaryHeap<_> = goals.iter().map(|&space| Reverse((0, space))).collect();
        while let Some(Reverse((so_far, space))) = frontier.pop() {
            if points[board.index(space)].is_some() {
                continue;
            }
            points[board.index(space)] = Some(so_far);
            shut_doors.extend(battle.tile(space).is_shut_door().then_some(space));
            for way in Direction::ALL {
                let leaps = nimble.then(|| leaps(battle, space, way)).into_iter().flatten();
                for (next, cost) in walk(battle, space, way).into_iter().chain(leaps) {
                    if points[board.index(next)].is_none() {
                        let detour = if battle.tile(next).is_hazard() { HAZARD_DETOUR } else { 0 };
                        frontier.push(Reverse((so_far + cost + detour, next)));
                    }
                }
            }
        }
        goals.truncate(MOST_LANDMARKS);
        Self { points, goals, shut_doors }
    }

    /// The walk to the nearest goal, or the straight distance where no walk leads.
    pub fn gap(&self, battle: &Battle, space: Space) -> f32 {
        let points = |space| self.points[battle.board().index(space)];
        let straight = || self.goals.iter().map(|&goal| u32::from(space.distance(goal).0)).min();
        let has_opened_the_way = self.shut_doors.iter().any(|&door| {
            door.distance(space) <= Distance(1)
                && !battle.tile(door).is_shut_door()
                && points(door) <= points(space)
        });
        let gap = points(space).or_else(straight).unwrap_or(0);
        gap.saturating_sub(if has_opened_the_way { DOOR } else { 0 }) as f32
    }
}

fn walk(battle: &Battle, from: Space, way: Direction) -> Option<(Space, u32)> {
    let door = || {
        let next = battle.board().neighbour(from, way)?;
        (battle.tile(next).is_shut_door() && battle.adjacent(from, next))
            .then_some((next, 1 + DOOR))
    };
    battle.stride(from, way).map(|(next, cost)| (next, cost.0.into())).or_else(door)
}

/// A climb and a jump may both lead the same way: down into the water, or over it.
fn leaps(battle: &Battle, from: Space, way: Direction) -> impl Iterator<Item = (Space, u32)> {
    let next = battle.board().neighbour(from, way);
    let beyond = next.and_then(|next| battle.board().neighbour(next, way));
    [(Gait::Climb, next), (Gait::Jump, beyond)].into_iter().filter_map(move |(gait, to)| {
        to.filter(|&to| battle.check_leap(gait, from, to).is_ok()).map(|to| (to, LEAP))
    })
}
