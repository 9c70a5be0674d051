//! How far every space is from the enemy on foot, so that the AI finds its way round walls.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::rules::{Battle, Direction, Side, Space};

/// What crossing fire or deep water is reckoned to cost, in points.
const HAZARD_DETOUR: u32 = 8;

pub(super) struct Bearings {
    points: Vec<Option<u32>>,
    enemies: Vec<Space>,
}

impl Bearings {
    pub fn towards(battle: &Battle, enemy: Side) -> Self {
        let board = battle.board();
        let enemies: Vec<_> = battle.able_of(enemy).map(|unit| battle.unit(unit).space).collect();
        let mut points = vec![None; board.columns() * board.rows()];
        let mut frontier: BinaryHeap<_> =
            enemies.iter().map(|&space| Reverse((0, space))).collect();
        while let Some(Reverse((so_far, space))) = frontier.pop() {
            if points[board.index(space)].is_some() {
                continue;
            }
            points[board.index(space)] = Some(so_far);
            for (next, cost) in Direction::ALL.iter().filter_map(|&way| battle.stride(space, way)) {
                if points[board.index(next)].is_none() {
                    let detour = if battle.tile(next).is_hazard() { HAZARD_DETOUR } else { 0 };
                    frontier.push(Reverse((so_far + u32::from(cost.0) + detour, next)));
                }
            }
        }
        Self { points, enemies }
    }

    /// The walk to the nearest enemy, or the straight distance where no walk leads.
    pub fn gap(&self, battle: &Battle, space: Space) -> f32 {
        let straight =
            || self.enemies.iter().map(|&enemy| u32::from(space.distance(enemy).0)).min();
        self.points[battle.board().index(space)].or_else(straight).unwrap_or(0) as f32
    }
}
