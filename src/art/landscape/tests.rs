use std::collections::HashSet;

use super::cell::Cell;
use super::noise::Luck;
use super::survey::Look;
use super::{Area, Landscape};

const SETTINGS: [&str; 2] = ["farmland", "quay"];
const KEY: &str = ".,#o~^_:=;-thcf";
const LOOKS: [&str; 15] = [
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
];

fn area(left: u32, top: u32, columns: u32, rows: u32) -> Area {
    Area { left, top, columns, rows }
}

fn level(rows: &[&str]) -> Landscape {
    let looks = rows.iter().flat_map(|row| row.chars());
    let spaces = looks.map(|symbol| (LOOKS[KEY.find(symbol).unwrap()], 0));
    Landscape::new(rows[0].len() as u32, "farmland", spaces)
}

/// Every look and several heights, in clumps `clump` spaces across.
fn jumble(setting: &str, side: i32, clump: i32) -> Landscape {
    let spaces = (0..side * side).map(|index| {
        let (x, y) = (index % side, index / side);
        let look = Luck::new(x / clump, (y + 1) / clump, 0).pick(&LOOKS);
        (look, Luck::new((x + 1) / 3, y / 3, 1).below(4) as u8)
    });
    Landscape::new(side as u32, setting, spaces)
}

#[test]
fn every_look_and_height_has_its_own_opaque_picture() {
    for setting in SETTINGS {
        let mut seen = HashSet::new();
        let raised = (1..=9).map(|height| ("ground", height));
        for middle in LOOKS.map(|look| (look, 0)).into_iter().chain(raised) {
            let spaces = (0..9).map(|index| if index == 4 { middle } else { ("ground", 0) });
            let picture = Landscape::new(3, setting, spaces).paint(area(1, 1, 1, 1), 16);
            assert!(picture.rgba.chunks(4).all(|pixel| pixel[3] == 255));
            assert!(seen.insert(picture.rgba), "{middle:?} in {setting}");
        }
    }
}

#[test]
fn a_chunk_matches_the_same_part_of_the_whole() {
    const PX: usize = 24;
    for (setting, clump) in [("farmland", 1), ("farmland", 3), ("quay", 1), ("quay", 3)] {
        let landscape = jumble(setting, 12, clump);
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
                "{setting} {clump} at {left},{top}: {stray} stray, mean {mean}"
            );
        }
    }
}

#[test]
fn unknown_names_are_farmland_ground() {
    let paint = |setting, look| Landscape::new(1, setting, [(look, 0)]).paint(area(0, 0, 1, 1), 16);
    assert_eq!(paint("<moon>", "<lava>").rgba, paint("farmland", "ground").rgba);
}

#[test]
fn odd_maps_and_areas_are_painted() {
    for setting in SETTINGS {
        for look in LOOKS {
            // No columns, no spaces, one space, one column, and a short last row.
            for (columns, count) in [(0, 2), (3, 0), (1, 1), (1, 5), (3, 4)] {
                let landscape = Landscape::new(columns, setting, vec![(look, 200); count]);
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
    assert_eq!([0, 1, 3].map(floor), [Look::Ground, Look::Road, Look::Ground]);
}

#[test]
fn water_runs_under_a_bridge_but_not_under_a_floor() {
    let survey = level(&[".~....", ":=:==.", ".~.==."]).survey;
    let bed = |x| survey.at(Cell { x, y: 1 }).bed;
    assert_eq!([1, 3].map(bed), [Look::Water, Look::Ground]);
}

#[test]
fn only_spaces_that_share_a_side_are_one_house() {
    let survey = level(&["h.h.", "hhh.", "...h"]).survey;
    let house = |x, y| survey.at(Cell { x, y }).house;
    assert_eq!(house(0, 0), house(2, 0));
    assert_ne!(house(2, 1), house(3, 2));
}
