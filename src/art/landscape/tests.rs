use std::collections::HashSet;

use super::{
    Area, Landscape,
    cell::{Cell, CellSide},
    door,
    look::TerrainLook,
    noise::Noise,
    props,
    scene::PaintedArea,
    setting::Setting,
    survey::Survey,
};
use crate::{art::REACH_OF_A_CHANGE, level::SETTINGS, rules::Weather};

mod scenery;

const WEATHERS: [Weather; 3] = [Weather::Clear, Weather::Fog, Weather::Night];
const KEY: &str = ".,#o~^_:=;-thcfDdkHrauygxm";
const LOOKS: [&str; 26] = [
    "ground",
    "scrub",
    "wall",
    "barricade",
    "water",
    "fire",
    "drop",
    "road",
    "planks",
    "crops",
    "shallows",
    "tree",
    "building",
    "crates",
    "fence",
    "door",
    "doorway",
    "keg",
    "ladder",
    "rail",
    "ashes",
    "rubble",
    "hay",
    "gas",
    "spikes",
    "machinery",
];

fn area(left: u32, top: u32, columns: u32, rows: u32) -> Area {
    Area { left, top, columns, rows }
}

fn spaces(rows: &[&str]) -> Vec<(&'static str, u8)> {
    let symbols = rows.iter().flat_map(|row| row.chars());
    symbols.map(|symbol| (LOOKS[KEY.find(symbol).unwrap()], 0)).collect()
}

fn plain<'a>(
    columns: u32,
    setting: &str,
    spaces: impl IntoIterator<Item = (&'a str, u8)>,
) -> Landscape {
    under(Weather::Clear, columns, setting, spaces)
}

fn under<'a>(
    weather: Weather,
    columns: u32,
    setting: &str,
    spaces: impl IntoIterator<Item = (&'a str, u8)>,
) -> Landscape {
    let setting = Setting::named(setting);
    Landscape::dressed(Survey::new(columns, setting, spaces), setting, weather, &[])
}

fn level(rows: &[&str]) -> Landscape {
    plain(rows[0].len() as u32, "farmland", spaces(rows))
}

fn scene(landscape: &Landscape) -> PaintedArea<'_> {
    PaintedArea::new(landscape, area(0, 0, 3, 3))
}

/// Every look and several heights, in clumps `clump` spaces across.
fn jumbled(side: i32, clump: i32) -> Vec<(&'static str, u8)> {
    let space = |index| {
        let (x, y) = (index % side, index / side);
        let look = Noise::new(x / clump, (y + 1) / clump, 0).pick(&LOOKS);
        (look, Noise::new((x + 1) / 3, y / 3, 1).below(4) as u8)
    };
    (0..side * side).map(space).collect()
}

fn jumble(setting: &str, side: i32, clump: i32) -> Landscape {
    plain(side as u32, setting, jumbled(side, clump))
}

#[test]
fn every_look_and_height_has_its_own_opaque_picture() {
    for (setting, weather) in SETTINGS.into_iter().flat_map(|it| WEATHERS.map(|sky| (it, sky))) {
        let mut seen = HashSet::new();
        let raised = (1..=9).map(|height| ("ground", height));
        for middle in LOOKS.map(|look| (look, 0)).into_iter().chain(raised) {
            let spaces = (0..9).map(|index| if index == 4 { middle } else { ("ground", 0) });
            let picture = under(weather, 3, setting, spaces).paint(area(1, 1, 1, 1), 16);
            assert!(picture.rgba.chunks(4).all(|pixel| pixel[3] == 255));
            assert!(seen.insert(picture.rgba), "{middle:?} in {setting}, {weather:?}");
        }
    }
}

fn assert_seamless(landscape: &Landscape, name: &str) {
    const PX: usize = 24;
    let whole = landscape.paint(area(0, 0, 12, 12), PX as u32);
    for (left, top) in (0..9).map(|index| (index % 3 * 4, index / 3 * 4)) {
        let chunk = landscape.paint(area(left as u32, top as u32, 4, 4), PX as u32);
        let lines = chunk.rgba.chunks(4 * PX * 4).enumerate();
        let errors: Vec<u8> = lines
            .flat_map(|(y, line)| {
                let same = &whole.rgba[((top * PX + y) * 12 + left) * PX * 4..];
                line.iter().zip(same).map(|(a, b)| a.abs_diff(*b))
            })
            .collect();
        // A curve cut by the picture's edge is flattened a little differently.
        let stray = errors.iter().filter(|&&error| error > 24).count();
        let mean = errors.iter().map(|&it| f32::from(it)).sum::<f32>() / errors.len() as f32;
        assert!(
            stray < errors.len() / 500 && mean < 0.3,
            "{name} at {left},{top}: {stray} stray, mean {mean}"
        );
    }
}

#[test]
fn a_chunk_matches_the_same_part_of_the_whole() {
    for (index, setting) in SETTINGS.into_iter().enumerate() {
        for clump in 1..=3 {
            let weather = WEATHERS[(index + clump as usize) % 3];
            let landscape = under(weather, 12, setting, jumbled(12, clump));
            assert_seamless(&landscape, &format!("{setting} {clump} {weather:?}"));
        }
    }
}

#[test]
fn unknown_names_are_farmland_ground() {
    let paint = |setting, look| plain(1, setting, [(look, 0)]).paint(area(0, 0, 1, 1), 16);
    assert_eq!(paint("<moon>", "<lava>").rgba, paint("farmland", "ground").rgba);
}

#[test]
fn odd_maps_and_areas_are_painted() {
    for setting in SETTINGS {
        for look in LOOKS {
            // No columns, no spaces, one space, one column, and a short last row.
            for (columns, count) in [(0, 2), (3, 0), (1, 1), (1, 5), (3, 4)] {
                let landscape = plain(columns, setting, vec![(look, 200); count]);
                let picture = landscape.paint(area(0, 0, 3, 2), 5);
                assert_eq!((picture.width, picture.height), (15, 10));
            }
        }
        let landscape = jumble(setting, 4, 1);
        assert_eq!(landscape.paint(area(250, 250, 2, 2), 8).width, 16);
        assert!(landscape.paint(area(0, 0, 0, 2), 8).rgba.is_empty());
        assert!(landscape.paint(area(0, 0, 2, 2), 0).rgba.is_empty());
    }
}

#[test]
fn a_prop_stands_on_what_runs_through_it() {
    let survey = level(&["..o..", "::o::", "::o::", "..o..", "..#.."]).survey;
    let floor = |y| survey.at(Cell { x: 2, y }).floor;
    assert_eq!([0, 1, 3].map(floor), [TerrainLook::Ground, TerrainLook::Road, TerrainLook::Ground]);
}

#[test]
fn water_runs_under_a_bridge_but_not_under_a_floor() {
    let survey = level(&[".~....", ":=:==.", ".~.==."]).survey;
    let bed = |x| survey.at(Cell { x, y: 1 }).bed;
    assert_eq!([1, 3].map(bed), [TerrainLook::Water, TerrainLook::Ground]);
}

#[test]
fn only_spaces_that_share_a_side_are_one_house() {
    let survey = level(&["h.h.", "hhh.", "...h"]).survey;
    let house = |x, y| survey.at(Cell { x, y }).house;
    assert_eq!(house(0, 0), house(2, 0));
    assert_ne!(house(2, 1), house(3, 2));
}

#[test]
fn a_change_shows_only_within_its_reach() {
    const SIDE: usize = 13;
    const PX: usize = 8;
    let harbour = ["~~~~~~~~~~~~~", "~=========~~~", "~~~~~=====~~~", "......;;;;;;;"];
    let harbour = spaces(&[0, 0, 0, 0, 2, 2, 1, 2, 0, 3, 3, 3, 3].map(|row| harbour[row]));
    let whole = area(0, 0, SIDE as u32, SIDE as u32);
    for (setting, weather, mut map) in [
        ("farmland", Weather::Clear, harbour.clone()),
        ("quay", Weather::Night, jumbled(SIDE as i32, 2)),
        ("deck", Weather::Fog, harbour),
        ("fort", Weather::Clear, jumbled(SIDE as i32, 3)),
    ] {
        // A roof is shaped as a whole, so it is outside the promise.
        map.iter_mut().filter(|it| it.0 == "building").for_each(|it| it.0 = "wall");
        let first = under(weather, SIDE as u32, setting, map.clone());
        let before = first.paint(whole, PX as u32);
        for look in LOOKS {
            map[SIDE * SIDE / 2].0 = look;
            let after = first.changed(map.clone()).paint(whole, PX as u32);
            let pairs = before.rgba.chunks(4).zip(after.rgba.chunks(4));
            for (index, _) in pairs.enumerate().filter(|(_, (a, b))| a != b) {
                let [x, y] = [index % (SIDE * PX), index / (SIDE * PX)].map(|at| at / PX);
                let distance = x.abs_diff(SIDE / 2).max(y.abs_diff(SIDE / 2));
                assert!(distance as u32 <= REACH_OF_A_CHANGE, "{look} in {setting} at {x},{y}");
            }
        }
    }
}

#[test]
fn fire_keeps_the_floor_that_it_spreads_over() {
    let first = level(&["~~~~~", ";:.==", "~~~~~"]);
    let survey = first.changed(spaces(&["~~~~~", "^^^a^", "~~~~~"])).survey;
    let spaces = [0, 1, 2, 3].map(|x| survey.at(Cell { x, y: 1 }));
    assert_eq!(
        spaces.map(|it| it.look),
        [TerrainLook::Fire, TerrainLook::Fire, TerrainLook::Fire, TerrainLook::Ashes]
    );
    assert_eq!(
        spaces.map(|it| it.floor),
        [TerrainLook::Crops, TerrainLook::Road, TerrainLook::Ground, TerrainLook::Planks]
    );
    assert_eq!(spaces[3].bed, TerrainLook::Water);
}

#[test]
fn a_ships_rail_stands_on_its_deck_even_at_a_quay() {
    let survey = level(&[".....", "~rrr~", "~r=r~", "~rrr~", "~~~~~"]).survey;
    let ship = Cell { x: 2, y: 2 }.around(1);
    assert_eq!(
        ship.map(|cell| survey.at(cell).floor).collect::<Vec<_>>(),
        [TerrainLook::Planks; 9]
    );
}

#[test]
fn a_door_turns_to_fit_its_wall() {
    let cases = [
        (["...", "#D#", "..."], true),
        ([".h.", ".d.", ".h."], false),
        ([".#.", "fD.", ".D."], false),
        (["...", ":D:", "..."], false),
        (["...", ".D.", "..."], true),
    ];
    for (rows, across) in cases {
        assert_eq!(door::is_across(&scene(&level(&rows)), Cell { x: 1, y: 1 }), across, "{rows:?}");
    }
}

#[test]
fn a_ladder_points_at_the_greatest_change_of_height() {
    let cases = [
        ([0, 1, 0, 0, 0, 3, 0, 0, 0], (CellSide::East, 3)),
        ([4, 5, 4, 4, 4, 4, 4, 0, 4], (CellSide::South, -4)),
        ([2, 0, 2, 4, 2, 2, 2, 2, 2], (CellSide::West, 2)),
    ];
    for (heights, climb) in cases {
        let landscape = plain(3, "quay", heights.map(|height| ("ladder", height)));
        assert_eq!(props::climb(&scene(&landscape), Cell { x: 1, y: 1 }), climb);
    }
}
