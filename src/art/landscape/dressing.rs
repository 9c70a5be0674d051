//! Chooses the fixtures that a plain map is dressed with.
//!
//! None may mislead: boats lie only in wide, deep water, and anything that looks like Cover stands
//! on a wall.

use std::collections::HashSet;

use super::{
    cell::{Cell, CellSide},
    fixture::Fixture,
    look::TerrainLook,
    noise::Noise,
    setting::Setting,
    survey::Survey,
};
use crate::rules::{Surface, Weather};

/// A kind of fixture, the fewest spaces between two of them, and where it suits.
type Rule = (&'static str, i32, fn(&Survey, Cell) -> Option<Fixture>);

const CUTTER: Rule = ("cutter", 20, cutter);
const ROWING_BOAT: Rule = ("rowing_boat", 9, rowing_boat);
const BUOY: Rule = ("buoy", 12, buoy);
const LANTERN: Rule = ("lantern", 4, lantern);

/// A level that places a kind itself gets no more of that kind.
pub(super) fn choose(
    survey: &Survey,
    setting: Setting,
    weather: Weather,
    given: &[Fixture],
) -> Vec<Fixture> {
    let rules: &[Rule] = match setting {
        Setting::Farmland => &[ROWING_BOAT],
        Setting::Quay => &[CUTTER, ROWING_BOAT, BUOY, ("flag", 16, flag)],
        Setting::Town => &[ROWING_BOAT, ("flag", 12, flag)],
        Setting::Deck => &[ROWING_BOAT, ("hatch", 5, hatch)],
        Setting::Fort => {
            &[ROWING_BOAT, ("flag", 7, flag), ("cannon", 4, cannon), ("shot_pile", 5, shot_pile)]
        }
    };
    let is_lit = weather == Weather::Night || setting == Setting::Town;
    let mut taken: HashSet<_> = given.iter().flat_map(berth).collect();
    let mut chosen = Vec::new();
    for &(kind, spacing, suits) in rules.iter().chain(is_lit.then_some(&LANTERN)) {
        if given.iter().any(|fixture| fixture.kind.ends_with(kind)) {
            continue;
        }
        let mut candidates: Vec<_> = survey.cells().filter_map(|it| suits(survey, it)).collect();
        candidates.sort_by_cached_key(|it| Noise::of(it.cell, 130).below(1 << 16));
        let mut crowded = HashSet::new();
        for fixture in candidates {
            if !crowded.contains(&fixture.cell) && berth(&fixture).all(|it| !taken.contains(&it)) {
                crowded.extend(fixture.cell.around(spacing - 1));
                taken.extend(berth(&fixture));
                chosen.push(fixture);
            }
        }
    }
    chosen
}

/// The spaces that a fixture keeps to itself.
fn berth(fixture: &Fixture) -> impl Iterator<Item = Cell> {
    fixture.cell.around(3).filter(|cell| fixture.covers(cell.centre()))
}

fn is_deep(survey: &Survey, cell: Cell) -> bool {
    survey.at(cell).look == TerrainLook::Water
}

fn degrees(side: CellSide) -> f32 {
    90.0 * (side as usize as f32 - 1.0)
}

fn cutter(survey: &Survey, cell: Cell) -> Option<Fixture> {
    let fits = |&side: &CellSide| {
        let mut keel = (-2..=2).map(|steps| cell.towards(side, steps));
        keel.all(|keel| {
            let beam = [keel, keel.beside(side.turned(1)), keel.beside(side.turned(3))];
            beam.into_iter().all(|it| survey.contains(it) && is_deep(survey, it))
        })
    };
    let side = [CellSide::East, CellSide::North].into_iter().find(fits)?;
    let is_moored = cell.around(3).any(|other| !survey.at(other).look.is_wet());
    is_moored.then(|| Fixture { turn: degrees(side), ..Fixture::new(cell, "cutter") })
}

/// Clear of the shore, so that it cannot be taken for a way across.
fn rowing_boat(survey: &Survey, cell: Cell) -> Option<Fixture> {
    let is_on_map = [-1, 1].into_iter().all(|east| survey.contains(cell.offset(east, 0)));
    let is_clear = is_on_map && cell.around(1).all(|other| is_deep(survey, other));
    let suits = is_clear && !cell.around(2).all(|other| is_deep(survey, other));
    let mut noise = Noise::of(cell, 131);
    let turn = noise.pick(&[0.0, 180.0]) + noise.between(-28.0, 28.0);
    suits.then(|| Fixture { turn, ..Fixture::new(cell, "rowing_boat") })
}

fn buoy(survey: &Survey, cell: Cell) -> Option<Fixture> {
    cell.around(1).all(|other| is_deep(survey, other)).then(|| Fixture::new(cell, "buoy"))
}

/// Whether the wall in this space goes on to the north, east, south and west.
fn joins(survey: &Survey, cell: Cell) -> Option<[bool; 4]> {
    let is_wall = |cell| survey.contains(cell) && survey.at(cell).look == TerrainLook::Wall;
    is_wall(cell).then(|| CellSide::ALL.map(|side| is_wall(cell.beside(side))))
}

/// At the corner of a wall.
fn flag(survey: &Survey, cell: Cell) -> Option<Fixture> {
    let [north, east, south, west] = joins(survey, cell)?;
    (north != south && east != west).then(|| Fixture::new(cell, "flag"))
}

/// On a straight wall, pointing away from the parade.
fn cannon(survey: &Survey, cell: Cell) -> Option<Fixture> {
    let across = match joins(survey, cell)? {
        [false, true, false, true] => [CellSide::North, CellSide::South],
        [true, false, true, false] => [CellSide::East, CellSide::West],
        _ => return None,
    };
    let is_parade = |&side: &CellSide| survey.at(cell.beside(side)).surface == Surface::Flagstones;
    let out = across.into_iter().find(|side| !is_parade(side))?;
    Some(Fixture { turn: degrees(out), ..Fixture::new(cell, "cannon") })
}

fn shot_pile(survey: &Survey, cell: Cell) -> Option<Fixture> {
    joins(survey, cell).map(|_| Fixture::new(cell, "shot_pile"))
}

fn hatch(survey: &Survey, cell: Cell) -> Option<Fixture> {
    let here = survey.at(cell);
    let is_clear = |other| {
        let space = survey.at(other);
        survey.contains(other)
            && matches!(space.look, TerrainLook::Ground | TerrainLook::Planks)
            && (space.bed, space.height, space.surface)
                == (TerrainLook::Ground, here.height, Surface::Deck)
    };
    let is_amidships = CellSide::ALL.into_iter().all(|side| is_clear(cell.beside(side)));
    (is_clear(cell) && is_amidships).then(|| Fixture::new(cell, "hatch"))
}

/// Tucked into a corner of its space, by a wall or a brink. A house has its own windows.
fn lantern(survey: &Survey, cell: Cell) -> Option<Fixture> {
    let is_floor =
        |look| matches!(look, TerrainLook::Ground | TerrainLook::Road | TerrainLook::Planks);
    let side = CellSide::ALL.into_iter().find(|&side| {
        let beyond = survey.at(cell.beside(side)).look;
        matches!(
            beyond,
            TerrainLook::Water
                | TerrainLook::Drop
                | TerrainLook::Wall
                | TerrainLook::Fence
                | TerrainLook::Rail
        )
    })?;
    let is_dark = || cell.around(1).all(|other| survey.at(other).look != TerrainLook::Building);
    let at = cell.edge(side).at(13.0, -12.0);
    (is_floor(survey.at(cell).look) && is_dark())
        .then(|| Fixture { at, ..Fixture::new(cell, "lantern") })
}
