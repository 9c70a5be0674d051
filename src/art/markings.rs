//! Where a scenario marks the board: the sides' zones, their ways out, and what is about to strike.

use std::collections::BTreeSet;

use crate::rules::{Battle, Board, Direction, Level, Side, Space};

/// The spaces that matter to the first side, to the second, and to both, each with its marker.
pub(crate) fn zones(battle: &Battle) -> [(&'static str, BTreeSet<Space>); 3] {
    let [first, second] = Side::BOTH.map(|side| {
        let sheet = battle.level().side(side);
        let goals = battle.in_play(side).filter_map(|(_, objective)| objective.goal.zone());
        goals.chain(&sheet.exits).flat_map(|zone| zone.spaces()).collect::<BTreeSet<_>>()
    });
    let both = &first & &second;
    [("zone-blue", &first - &both), ("zone-red", &second - &both), ("zone-both", both)]
}

/// Each side of these spaces that faces outwards.
pub(crate) fn rim(spaces: &BTreeSet<Space>) -> impl Iterator<Item = (Space, Direction)> {
    let sides = [Direction::N, Direction::E, Direction::S, Direction::W];
    spaces.iter().flat_map(move |&space| sides.map(|side| (space, side))).filter(|(space, side)| {
        !space.shifted(side.offset()).is_some_and(|next| spaces.contains(&next))
    })
}

/// Each space that a side may leave by, and the way to the nearest edge.
pub(crate) fn exits(level: &Level) -> impl Iterator<Item = (Space, Direction)> {
    let zones = level.sides.iter().flat_map(|side| &side.exits);
    zones.flat_map(|zone| zone.spaces()).map(|space| (space, way_out(level.board(), space)))
}

fn way_out(board: &Board, space: Space) -> Direction {
    let (column, row) = (usize::from(space.column), usize::from(space.row));
    let edges = [
        (column, Direction::W),
        (board.columns() - 1 - column, Direction::E),
        (row, Direction::N),
        (board.rows() - 1 - row, Direction::S),
    ];
    edges.into_iter().min_by_key(|&(distance, _)| distance).map_or(Direction::N, |(_, way)| way)
}

/// Where someone could stand, and would be hurt as the round turns.
pub(crate) fn warnings(battle: &Battle) -> Vec<Space> {
    battle.trigger_harm().spaces().filter(|&space| battle.tile(space).cost.is_some()).collect()
}
