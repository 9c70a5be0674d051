//! Settings, weather, props, dressing and ambient animation.

use std::collections::HashSet;

use super::{WEATHERS, area, assert_seamless, jumbled, plain, spaces, under};
use crate::{
    art::{
        AmbientKind, Landscape, Picture, Piece, Team,
        landscape::{cell::Cell, look::TerrainLook},
        light,
    },
    level::{self, PROPS, SETTINGS},
    rules::{Level, Surface, Weather},
};

/// Five spaces square, with crates in C3.
fn yard(fields: &str) -> Level {
    let text = format!(
        r#"(version: 1, name: "Yard", {fields}
            map: [".....", ".....", "..c..", ".....", "....."],
            sides: [
                (id: "blue", units: [(id: "ana", at: "A1", facing: E)]),
                (id: "red", units: [(id: "bo", at: "E5", facing: W)]),
            ])"#
    );
    level::parse("yard.ron", &text).unwrap()
}

fn picture(landscape: &Landscape) -> Vec<u8> {
    landscape.paint(area(0, 0, 5, 5), 24).rgba
}

fn greys(picture: &Picture) -> impl Iterator<Item = f32> {
    let pixels = picture.rgba.as_chunks::<4>().0.iter().map(|pixel| pixel.map(f32::from));
    pixels.map(|[red, green, blue, _]| 0.3 * red + 0.59 * green + 0.11 * blue)
}

#[test]
fn every_setting_weather_prop_and_surface_has_its_own_picture() {
    let settings = SETTINGS.map(|setting| format!("setting: {setting:?},"));
    let weathers = ["weather: Fog,", "weather: Night,"].map(String::from);
    let props = PROPS.map(|(kind, _)| format!("props: [(at: \"C3\", kind: {kind:?})],"));
    let turned = ["N", "SW"].map(|way| format!("props: [(at: C3, kind: cannon, facing: {way})],"));
    let surfaces = ["sand", "earth", "cobbles", "flagstones", "deck"]
        .map(|kind| format!("surfaces: [(at: \"B2:D4\", kind: {kind:?})],"));
    let mut seen = HashSet::new();
    for fields in [&settings[..], &weathers, &props, &turned, &surfaces].concat() {
        assert!(seen.insert(picture(&Landscape::of(&yard(&fields)))), "{fields}");
    }
}

#[test]
fn the_built_in_levels_are_seamless_repeatable_and_free_of_warnings() {
    for (name, _) in level::built_in().unwrap() {
        let (level, warnings) = level::proofread(&level::find(name.as_ref()).unwrap()).unwrap();
        assert_eq!(warnings.to_string(), "");
        let [one, other] = [(); 2].map(|()| Landscape::of(&level));
        assert_eq!(one.fixtures, other.fixtures, "{name}");
        assert!(picture(&one) == picture(&other), "{name}");
        assert_seamless(&one, name);
    }
}

#[test]
fn visibility_brings_fog_unless_the_level_says_otherwise() {
    let murk = "visibility: (clear: 1, limit: 2),";
    let levels = ["", murk, &format!("{murk} weather: Night,")].map(yard);
    assert_eq!(levels.each_ref().map(|level| level.weather), WEATHERS);
    assert_eq!(light(&levels[0]), [255; 3]);
    assert!(light(&levels[2]).iter().all(|channel| (200..255).contains(channel)));
}

#[test]
fn terrain_stands_out_from_open_ground_in_grey_in_any_weather() {
    let looks =
        ["scrub", "crops", "shallows", "water", "wall", "tree", "barricade", "crates", "drop"];
    for (setting, weather) in SETTINGS.into_iter().flat_map(|it| WEATHERS.map(|sky| (it, sky))) {
        let paint = |look| {
            let spaces = (0..9).map(|index| (if index == 4 { look } else { "ground" }, 0));
            under(weather, 3, setting, spaces).paint(area(1, 1, 1, 1), 32)
        };
        let open = paint("ground");
        for look in looks {
            let other = paint(look);
            let unlike = greys(&open).zip(greys(&other)).filter(|(a, b)| (a - b).abs() > 12.0);
            assert!(unlike.count() > 32 * 32 / 6, "{look} in {setting}, {weather:?}");
        }
    }
}

#[test]
fn a_prop_stands_in_for_cover_and_goes_with_it() {
    let [bare, armed] =
        ["", "props: [(at: C3, kind: cannon)],"].map(|fields| Landscape::of(&yard(fields)));
    let burnt = || (0..25).map(|index| (if index == 12 { "ashes" } else { "ground" }, 0));
    assert!(picture(&bare.changed(burnt())) == picture(&armed.changed(burnt())));

    let scene = super::scene(&armed);
    assert_eq!((scene.all(TerrainLook::Crates).count(), scene.fixtures.len()), (0, 1));
}

#[test]
fn dressing_puts_boats_only_on_deep_water_and_guns_only_on_walls() {
    let mut kinds = HashSet::new();
    for setting in SETTINGS {
        for clump in [1, 2, 6] {
            let landscape = under(Weather::Night, 96, setting, jumbled(96, clump));
            for fixture in &landscape.fixtures {
                let is = |cell, look| landscape.survey.at(cell).look == look;
                let suits = match fixture.kind {
                    "cutter" | "rowing_boat" | "buoy" => {
                        fixture.cell.around(1).all(|cell| is(cell, TerrainLook::Water))
                    }
                    "cannon" | "shot_pile" | "flag" => is(fixture.cell, TerrainLook::Wall),
                    kind => ["lantern", "hatch"].contains(&kind),
                };
                assert!(suits, "{fixture:?} in {setting}");
                kinds.insert(fixture.kind);
            }
        }
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
}

#[test]
fn a_fort_is_flagged_within_its_walls() {
    let fort = plain(7, "fort", spaces(&[".......", ".#####.", ".#...#.", ".##.##.", "......."]));
    let surface = |x, y| fort.survey.at(Cell { x, y }).surface;
    assert_eq!([surface(3, 2), surface(0, 0)], [Surface::Flagstones, Surface::Earth]);
}

#[test]
fn on_a_ship_only_a_gangway_has_water_under_it() {
    let rows =
        ["~~~~~~~~~", "~====~==~", "~=======~", "~====~==~", "~====~==~", "~~=~~~~~~", "~~~~~~~~~"];
    let survey = plain(9, "deck", spaces(&rows)).survey;
    let afloat: Vec<_> = survey
        .cells()
        .filter(|&cell| {
            survey.at(cell).look == TerrainLook::Planks && survey.at(cell).bed == TerrainLook::Water
        })
        .collect();
    assert_eq!(afloat, [Cell { x: 5, y: 2 }]);
}

#[test]
fn each_animation_belongs_to_one_area() {
    let landscape = plain(32, "fort", jumbled(32, 2));
    let whole = landscape.animations(area(0, 0, 40, 40));
    let parts: Vec<_> = (0..16)
        .flat_map(|index| landscape.animations(area(index % 4 * 8, index / 4 * 8, 8, 8)))
        .collect();
    assert_eq!(parts.len(), whole.len());
    assert!(whole.iter().all(|it| parts.contains(it) && it.phase < AmbientKind::FRAMES));
    let kinds: HashSet<_> = whole.iter().map(|animation| animation.stir).collect();
    assert_eq!(
        kinds,
        [AmbientKind::Ripple, AmbientKind::Flame, AmbientKind::Flag(Team::Neutral)].into()
    );
}

#[test]
fn every_frame_of_a_loop_differs_and_fits_its_canvas() {
    let flags = [Team::Blue, Team::Red, Team::Neutral].map(AmbientKind::Flag);
    let mut seen = HashSet::new();
    for stir in [AmbientKind::Ripple, AmbientKind::Flame].into_iter().chain(flags) {
        for frame in 0..AmbientKind::FRAMES {
            let rgba = Piece::Stirring(stir, frame).paint(128).rgba;
            for (index, pixel) in rgba.chunks(4).enumerate() {
                let is_rim = [index % 128, index / 128].iter().any(|at| [0, 127].contains(at));
                assert!(!is_rim || pixel[3] == 0, "{stir:?} {frame} is cut off");
            }
            assert!(seen.insert(rgba), "{stir:?} {frame} repeats another");
        }
    }
}
