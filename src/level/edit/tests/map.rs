//! Painting, resizing, copying and mirroring.

use super::*;
use crate::rules::{Direction, Height};

fn rows(text: &LevelDocument, field: &'static str) -> Vec<String> {
    text.grid(field).into_iter().map(String::from_iter).collect()
}

fn painted(text: &LevelDocument, ink: Ink, name: &str) -> LevelDocument {
    after(text, |text| text.paint(&ink, &block(name).spaces().collect()))
}

#[test]
fn paint_changes_only_the_rows_that_it_touches() {
    let (text, wet) = (open(YARD), painted(&open(YARD), Ink::Terrain('~'), "D2:E2"));
    assert_eq!(changes(&text, &wet)[1], [r#"        ".o.~~.", // two"#]);
}

#[test]
fn heights_are_written_only_once_there_are_some() {
    let text = open(YARD);
    assert_eq!(painted(&text, Ink::Height(Height(0)), "A1:F3").text(), YARD);
    let raised = painted(&text, Ink::Height(Height(2)), "E1:F1");
    assert!(
        raised.text().contains("],\n    heights: [\n        \"000022\",\n        \"000000\",\n")
    );
    assert_sound(&raised);
}

#[test]
fn a_fill_stops_at_other_terrain_and_does_not_leak_by_a_corner() {
    let text = painted(&open(YARD), Ink::Terrain('#'), "A3");
    assert_eq!(
        Vec::from_iter(text.flood(&Ink::Terrain('~'), at("A1"))),
        ["A1", "B1", "A2"].map(at)
    );
}

#[test]
fn drawing_in_a_zone_keeps_the_names_that_still_hold() {
    let gate = NodePath::to("zones").item(0).field("spaces");
    let more = painted(&open(YARD), Ink::Zone(gate.clone(), true), "D1:E2");
    assert_eq!(more.typed(&gate), "A1:B1, F3, D1:E2");
    assert_eq!(
        painted(&more, Ink::Zone(gate.clone(), false), "B1:D3").typed(&gate),
        "F3, A1, E1:E2"
    );
}

#[test]
fn a_surface_takes_its_spaces_from_the_others() {
    let lay = |text: &LevelDocument, kind: Option<&str>, name| {
        painted(text, Ink::Surface(kind.map(str::to_owned)), name)
    };
    let both = lay(&lay(&open(YARD), Some("sand"), "A1:D1"), Some("earth"), "C1:F1");
    assert!(
        both.text().contains(
            "(at: \"A1:B1\", kind: \"sand\"),\n        (at: \"C1:F1\", kind: \"earth\"),"
        )
    );
    assert_eq!(lay(&both, None, "A1:B2").count(&NodePath::to("surfaces")), 1);
}

#[test]
fn a_larger_map_moves_every_place_with_its_ground_and_each_comment_with_its_row() {
    let margins = Margins { north: 1, west: 2, south: 1, east: 0 };
    let larger = after(&open(YARD), |text| text.resize(margins));
    assert_eq!(rows(&larger, "map"), ["........", "....#...", "...o....", "........", "........"]);
    assert!(
        larger.text().contains(r#""...o....", // two"#)
            && larger.text().contains(r#"["C2:D2", "H4"]"#)
    );
    assert_eq!(
        larger.things().iter().map(|it| it.space).collect::<Vec<_>>(),
        ["C3", "C4", "H3"].map(at)
    );
    let back =
        after(&larger, |text| text.resize(Margins { north: -1, west: -2, south: -1, east: 0 }));
    assert_eq!(back.text(), YARD.replace("a2", "A2"));
}

#[test]
fn a_smaller_map_loses_only_what_was_cut_off() {
    let smaller =
        after(&open(YARD), |text| text.resize(Margins { south: -1, ..Margins::default() }));
    assert!(smaller.text().contains(r#"spaces: ["A1:B1"]"#) && !smaller.text().contains(r#""bo""#));
    assert_sound(&smaller);
    for east in [-6, 251, i32::MAX] {
        let refusal = open(YARD).resize(Margins { east, ..Margins::default() });
        assert!(matches!(refusal, Err(EditError::Size)));
    }
}

#[test]
fn mirroring_gives_the_far_side_the_same_ground_and_force() {
    let fair = after(&open(YARD), |text| text.mirror(block("A1:C3"), Flip::EastWest));
    assert_eq!(rows(&fair, "map"), ["..##..", ".o..o.", "......"]);
    assert_eq!(
        fair.typed(&unit(1, 0)),
        r#"(id: "ana_2", at: "F2", facing: NW, profile: "musketeer")"#
    );
    assert_eq!(
        (fair.count(&unit(1, 0).parent().unwrap()), fair.facing(&unit(1, 1))),
        (2, Some(Direction::W))
    );
    assert_sound(&fair);
}

#[test]
fn what_is_cut_and_pasted_keeps_its_id_and_name() {
    let text = open(YARD);
    let clip = text.copy(block("A2:B2"));
    let moved =
        after(&text, |text| text.cut(block("A2:B2")).and_then(|()| text.paste(clip, at("D3"))));
    assert_eq!(rows(&moved, "map"), ["..#...", "......", "....o."]);
    assert!(moved.text().contains(r#"(id: "ana", name: "Ana Ferro", at: "D3", facing: NE,"#));
}

#[test]
fn a_flipped_level_is_sound_with_everything_at_its_image() {
    for (text, flip) in built_in().zip(Flip::ALL.into_iter().cycle()) {
        let map = text.map();
        let flipped = after(&text, |text| text.flip(map, flip));
        assert_sound(&flipped);
        let images = text.things().into_iter().map(|thing| flip.space(thing.space, map));
        assert!(flipped.things().into_iter().map(|thing| thing.space).eq(images));
        let tile = |text: &LevelDocument, space| text.level().board().tile(space);
        assert!(
            map.spaces().all(|space| tile(&text, space) == tile(&flipped, flip.space(space, map)))
        );
    }
}

#[test]
fn a_unit_in_a_wall_is_still_shown_there() {
    let walled = painted(&open(YARD), Ink::Terrain('#'), "A2");
    assert_eq!(walled.things_at(at("A2"))[0].entry, unit(0, 0));
    let problems = level::parse("test", walled.text()).unwrap_err();
    let place = walled.place_of(problems.findings()[0].span.start);
    assert_eq!(place, (unit(0, 0).field("at"), Some(at("A2"))));
}

#[test]
fn a_stray_character_is_found_at_its_space() {
    let text = open(&YARD.replace(".o....", ".o.é?."));
    assert_eq!(text.place_of(text.text().find('?').unwrap()).1, Some(at("E2")));
}

#[test]
fn a_cut_through_a_marker_removes_those_who_stood_on_it_and_moves_no_one() {
    let mill = LevelDocument::new(level::built_in_text("powder-mill").unwrap()).unwrap();
    let cut = after(&mill, |text| text.resize(Margins { west: -1, ..Margins::default() }));
    let blue = |text: &LevelDocument| -> Vec<_> {
        let units = text
            .things()
            .into_iter()
            .filter(|it| it.entry.is_within(&unit(0, 0).parent().unwrap()));
        units.map(|it| format!("{} {}", text.title(&it.entry), it.space)).collect()
    };
    assert_eq!(blue(&cut), ["Ana Ferro A6", "Bram Tully A8", "Dob Tinker A9"]);
}
