//! The regions that a side can stand in, and those that it can only strike into.

use std::collections::BTreeSet;

use super::regions::Regions;
use crate::rules::*;

/// Spaces of sightline to trace for a side. Past this, it is supposed that a shot can be found.
const PATIENCE: usize = 12_000_000;

pub(super) struct SideReach {
    pub stands_in: BTreeSet<usize>,
    /// For each region, whether those in it can come to harm other than by their own doing.
    pub harms: Vec<bool>,
}

impl SideReach {
    pub fn of(level: &Level, side: Side, regions: &Regions) -> Self {
        let fighters =
            || level.units_of(side).filter(|&unit| !level.sheet(unit).start.has_fallen());
        let stands_in: BTreeSet<_> = fighters().map(|unit| regions.of_unit(unit)).collect();
        // Whatever is carried where it can walk, it may take.
        let met = level.units().filter(|&unit| stands_in.contains(&regions.of_unit(unit)));
        let carried = met.flat_map(|unit| level.sheet(unit).start.arms.iter().map(|arm| arm.kind));
        let lying = level.ground.weapons.iter().map(|lying| lying.weapon.kind);
        let kinds = carried.chain(lying).chain([WeaponKind::UNARMED]);
        let farthest = |is_melee: bool| {
            let weapons = kinds.clone().map(|kind| level.data.weapon(kind));
            let range =
                weapons.filter(|it| it.is_melee() == is_melee).map(WeaponRules::range).max();
            range.map(|range| (range, Distance(0), is_melee))
        };
        let workings = fighters().flat_map(|unit| &level.sheet(unit).kit.workings);
        let workings =
            workings.map(|&kind| level.data.working(kind)).filter(|one| one.is_hostile());
        let mut attacks: BTreeSet<_> = workings.map(|one| (one.range, one.area, false)).collect();
        attacks.extend([true, false].into_iter().filter_map(farthest));

        let (open, mut rows) = (&regions.open, vec![Vec::new(); LARGEST_MAP]);
        let is_own = |&space: &Space| regions.at(space).is_some_and(|at| stands_in.contains(&at));
        open.board().spaces().filter(is_own).for_each(|at| rows[usize::from(at.row)].push(at));
        let (mut spent, in_view) = (0, may_be_in_view(open.board(), rows.iter().flatten()));
        let mut is_seen = |target: Space, range: Distance, is_melee: bool| {
            let near = target.row.saturating_sub(range.0)..=target.row.saturating_add(range.0);
            let mut stands = near.flat_map(|row| {
                let row: &Vec<Space> = &rows[usize::from(row)];
                let first =
                    row.partition_point(|at| at.column < target.column.saturating_sub(range.0));
                row[first..].iter().take_while(|at| at.distance(target) <= range)
            });
            if !in_view[open.board().index(target)] {
                return false;
            }
            spent += usize::from(range.0);
            spent > PATIENCE
                || stands.any(|&stand| {
                    spent += usize::from(stand.distance(target).0);
                    let is_level = open.tile(stand).height.is_near(open.tile(target).height);
                    (is_level || !is_melee) && open.has_sightline(target, stand)
                })
        };
        let mut is_struck = |target: Space| {
            attacks.iter().any(|&(range, area, is_melee)| {
                open.board().within(target, area).any(|centre| {
                    open.tile(centre).nature != Nature::Wall
                        && open.has_sightline(centre, target)
                        && is_seen(centre, range, is_melee)
                })
            })
        };
        let harms = regions.spaces.iter().enumerate().map(|(region, spaces)| {
            stands_in.contains(&region)
                || regions.is_perilous(region)
                || spaces.iter().any(|&space| is_struck(space))
        });
        Self { harms: harms.collect(), stands_in }
    }
}

/// For each space, whether any sightline from `stands` could get there, judged without tracing one.
/// A sightline crosses no wall and nothing higher than both its ends, so it stays within a flood.
fn may_be_in_view<'a>(board: &Board, stands: impl Iterator<Item = &'a Space> + Clone) -> Vec<bool> {
    let mut in_view = vec![false; board.columns() * board.rows()];
    let heights: BTreeSet<_> = board.spaces().map(|space| board.tile(space).height).collect();
    for (higher_end, looks_down) in heights.into_iter().flat_map(|it| [(it, true), (it, false)]) {
        let is_at_the_end = |space: Space| board.tile(space).height == higher_end;
        let mut edge: Vec<_> =
            stands.clone().copied().filter(|&it| is_at_the_end(it) == looks_down).collect();
        let mut flooded = vec![false; in_view.len()];
        while let Some(space) = edge.pop() {
            let (tile, at) = (board.tile(space), board.index(space));
            if tile.nature != Nature::Wall && tile.height <= higher_end && !flooded[at] {
                flooded[at] = true;
                in_view[at] |= looks_down || is_at_the_end(space);
                let ways = Direction::ALL.into_iter().filter(|way| !way.is_diagonal());
                edge.extend(ways.filter_map(|way| board.neighbour(space, way)));
            }
        }
    }
    in_view
}
