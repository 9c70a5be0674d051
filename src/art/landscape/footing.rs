//! Judges from its surroundings what lies under a prop, or under planks.

use super::{
    cell::{Cell, CellSide},
    look::TerrainLook,
    survey::{Survey, SurveyedSpace},
};

/// How many spaces of props or planks to look past for the surface beyond.
const SIGHT: usize = 6;

/// How far to look round for the surface under a patch of fire or the like.
const PATCH_SIGHT: i32 = 4;

/// The widest that a gangway can be, in spaces.
const GANGWAY: usize = 3;

/// The first thing that `see` makes out on each side.
fn horizon(
    survey: &Survey,
    cell: Cell,
    see: impl Fn(SurveyedSpace) -> Option<TerrainLook>,
) -> [Option<TerrainLook>; 4] {
    CellSide::ALL.map(|side| {
        std::iter::successors(Some(cell.beside(side)), |cell| Some(cell.beside(side)))
            .take(SIGHT)
            .find_map(|cell| see(survey.at(cell)))
    })
}

/// The surface that a prop stands on; otherwise the look itself.
pub(super) fn floor(survey: &Survey, cell: Cell) -> TerrainLook {
    use TerrainLook::{Barricade, Building, Crates, Fence, Tree, Wall};
    match survey.at(cell).look {
        look if !look.is_prop() => look,
        Wall | Barricade | Tree | Building | Crates | Fence => floor_through(survey, cell),
        _ => floor_nearby(survey, cell),
    }
}

/// For props that lie in patches or along a brink, where the nearest surface may be on one side.
fn floor_nearby(survey: &Survey, cell: Cell) -> TerrainLook {
    use TerrainLook::{Ground, Planks, Rail, Road, Water};
    let here = survey.at(cell);
    let seen = horizon(survey, cell, |space| (!space.look.is_prop()).then_some(space.look));
    let shoals = seen.iter().filter(|&&look| look == Some(TerrainLook::Shallows)).count();
    if here.look == TerrainLook::Gas && shoals >= 2 {
        return TerrainLook::Shallows;
    }
    let lands = seen.iter().filter(|look| matches!(look, Some(Ground | Road))).count();
    let is_pier = runs_through(seen, Water) && lands < 2;
    let mut near = cell.around(1).map(|other| survey.at(other));
    let rims_planks = (here.look == Rail || here.look.is_door())
        && near.any(|space| space.look == Planks && space.height == here.height);
    if is_pier || rims_planks {
        return Planks;
    }
    let crossing = [Planks, Road].into_iter().find(|&floor| runs_through(seen, floor));
    let nearest = || (1..=PATCH_SIGHT).find_map(|reach| commonest(survey, cell, reach));
    crossing.or_else(nearest).unwrap_or(Ground)
}

/// The likeliest dry floor within `reach`, favouring those at the same height.
fn commonest(survey: &Survey, cell: Cell, reach: i32) -> Option<TerrainLook> {
    let here = survey.at(cell);
    let burns = matches!(here.look, TerrainLook::Fire | TerrainLook::Ashes);
    // A road counts for little, or it would bulge under everything on its verge.
    let floors = [
        (TerrainLook::Road, 1),
        (TerrainLook::Ground, 3),
        (TerrainLook::Crops, 3 * u32::from(burns)),
        (TerrainLook::Planks, 3),
    ];
    let weights = floors.map(|(floor, worth)| {
        let alike = cell.around(reach).map(|other| survey.at(other)).filter(|it| it.look == floor);
        let count: u32 = alike.map(|space| if space.height == here.height { 4 } else { 1 }).sum();
        (floor, count * worth)
    });
    let best = weights.into_iter().max_by_key(|&(_, weight)| weight);
    best.filter(|&(_, weight)| weight > 0).map(|(floor, _)| floor)
}

fn runs_through(seen: [Option<TerrainLook>; 4], look: TerrainLook) -> bool {
    (0..2).any(|side| seen[side] == Some(look) && seen[side + 2] == Some(look))
}

/// Whatever runs through the space, or clearly surrounds it.
fn floor_through(survey: &Survey, cell: Cell) -> TerrainLook {
    let here = survey.at(cell);
    let seen = horizon(survey, cell, |space| (!space.look.is_prop()).then_some(space.look));
    let count = |look| seen.iter().filter(|&&other| other == Some(look)).count();

    let suits = |look| match look {
        TerrainLook::Water | TerrainLook::Shallows => {
            matches!(here.look, TerrainLook::Wall | TerrainLook::Fence) && runs_through(seen, look)
        }
        TerrainLook::Scrub => here.look == TerrainLook::Tree && count(look) >= 2,
        TerrainLook::Road if here.look == TerrainLook::Tree => count(look) >= 3,
        _ => runs_through(seen, look) || count(look) > count(TerrainLook::Ground).max(1),
    };
    use TerrainLook::{Planks, Road, Scrub, Shallows, Water};
    let floors = [Planks, Road, Shallows, Water, Scrub];
    let floor = floors.into_iter().find(|&look| suits(look));
    floor.unwrap_or(TerrainLook::Ground)
}

/// Planks are a bridge or a pier if water or a drop lies on two sides.
pub(super) fn bed(survey: &Survey, cell: Cell) -> TerrainLook {
    let floor = survey.at(cell).floor;
    if floor != TerrainLook::Planks {
        return floor;
    }
    let seen = horizon(survey, cell, |space| Some(space.floor).filter(|&it| it != floor));
    let count = |look| seen.iter().filter(|&&other| other == Some(look)).count();
    match (count(TerrainLook::Water), count(TerrainLook::Shallows), count(TerrainLook::Drop)) {
        (0, 2.., _) => TerrainLook::Shallows,
        (2.., ..) | (1, 1.., _) => TerrainLook::Water,
        (.., 2..) => TerrainLook::Drop,
        _ => TerrainLook::Ground,
    }
}

/// On a ship, planks are the deck itself, unless they are a gangway from one hull to another.
pub(super) fn bed_aboard(survey: &Survey, cell: Cell) -> TerrainLook {
    let floor = survey.at(cell).floor;
    let outwards = |from: Cell, side: CellSide| {
        std::iter::successors(Some(from), move |cell| Some(cell.beside(side))).take(SIGHT)
    };
    let is_wet = |cell| survey.at(cell).floor.is_wet();
    let is_narrow = |cell, across: CellSide| {
        let [one, other] =
            [across, across.turned(2)].map(|side| outwards(cell, side).position(is_wet));
        one.zip(other).is_some_and(|(one, other)| (1..=GANGWAY + 1).contains(&(one + other)))
    };
    let is_gangway = |across: CellSide| {
        let lands = |turn| {
            let end = outwards(cell, across.turned(turn)).find(|&it| !is_narrow(it, across));
            end.is_some_and(|end| !is_wet(end))
        };
        is_narrow(cell, across) && lands(1) && lands(3)
    };
    match floor {
        TerrainLook::Planks if is_gangway(CellSide::North) || is_gangway(CellSide::East) => {
            TerrainLook::Water
        }
        TerrainLook::Planks if bed(survey, cell) == TerrainLook::Drop => TerrainLook::Drop,
        TerrainLook::Planks => TerrainLook::Ground,
        _ => floor,
    }
}
