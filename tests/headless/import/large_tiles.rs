//! Tiles that are larger than a space, and the collision shapes on them.

use super::*;

const ACROSS: u32 = 1 << 31;
const DOWN: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

/// At the bottom left of a picture that is two spaces wide and three high.
const TRUNK: &str = r#"<objectgroup><object y="32" width="16" height="16"/></objectgroup>"#;

/// Tile 1, whose picture has this `name` and is two spaces wide and three high.
fn tall(name: &str, inside: &str) -> String {
    tileset(&tile(
        0,
        "",
        &format!(r#"<image source="{name}.png" width="32" height="48"/>{inside}"#),
    ))
}

/// A map of 4×4 with only the tile `number`, at B4.
fn on_layer(set: &str, number: u32) -> String {
    let layer = layer("", "0000 0000 0000 0900").replace('9', &number.to_string());
    import(&map(4, 4, &format!("{set}{layer}")), &[]).rows("map")
}

/// A map of 4×4 with only the tile `number`, as an object.
fn as_object(set: &str, number: u32, attributes: &str) -> String {
    let object = objects("", &[format!(r#"<object gid="{number}" {attributes}/>"#)]);
    import(&map(4, 4, &format!("{set}{object}")), &[]).rows("map")
}

#[test]
fn a_large_tile_covers_all_its_spaces_from_the_bottom_left() {
    let house = tall("house", "");
    assert_eq!(on_layer(&house, 1), ".... .hh. .hh. .hh.");
    assert_eq!(on_layer(&house, 1 | DIAGONAL), ".... .... .hhh .hhh");
    assert_eq!(as_object(&house, 1, r#"x="16" y="64""#), ".... .hh. .hh. .hh.");
    let sheet = |size| tileset(&tile(0, r#"class="wall""#, "")).replace("16", size);
    assert_eq!(on_layer(&sheet("32"), 1), ".... .... .##. .##.");
    assert_eq!(on_layer(&sheet("24"), 1), ".... .... .... .#..");
    assert_eq!(on_layer(&sheet("999"), 1), ".### .### .### .###");
}

#[test]
fn a_tile_is_drawn_as_its_tileset_shifts_shrinks_or_crops_it() {
    let house = tall("house", "");
    let shifted = house.replace("<tile ", r#"<tileoffset x="-16" y="-16"/><tile "#);
    assert_eq!(on_layer(&shifted, 1), "hh.. hh.. hh.. ....");
    let shrunk = house.replace("name=", r#"tilerendersize="grid" name="#);
    assert_eq!(on_layer(&shrunk, 1), ".... .... .... .h..");
    let cropped = house.replace("<tile ", r#"<tile width="16" height="32" "#);
    assert_eq!(on_layer(&cropped, 1), ".... .... .h.. .h..");
}

#[test]
fn large_tiles_overlap_in_the_order_that_tiled_draws_them() {
    let set = tileset(TILES).replace(r#"tilewidth="16""#, r#"tilewidth="32""#);
    let text = map(5, 1, &(set + &layer("", "23000")));
    assert_eq!(import(&text, &[]).rows("map"), "#~~..");
    let backwards = text.replace("<map ", r#"<map renderorder="left-down" "#);
    assert_eq!(import(&backwards, &[]).rows("map"), "##~..");
}

#[test]
fn an_infinite_map_holds_the_whole_of_a_large_tile() {
    let chunk = r#"<chunk x="-9" y="-9" width="1" height="1">1</chunk>"#;
    let inside =
        format!(r#"{}<layer><data encoding="csv">{chunk}</data></layer>"#, tall("pier", ""));
    assert_eq!(import(&infinite(&inside), &[]).rows("map"), "== == ==");
}

#[test]
fn an_obstacle_stands_only_where_its_collision_shapes_are_however_it_is_flipped() {
    let oak = tall("oak", TRUNK);
    for (flips, rows) in [
        (0, ".... .... .... .t.."),
        (ACROSS, ".... .... .... ..t."),
        (DOWN, ".... .t.. .... ...."),
        (ACROSS | DOWN, ".... ..t. .... ...."),
    ] {
        assert_eq!(on_layer(&oak, 1 | flips), rows);
        assert_eq!(as_object(&oak, 1 | flips, r#"x="16" y="64" width="32" height="48""#), rows);
    }
    assert_eq!(on_layer(&oak, 1 | DIAGONAL), ".... .... ...t ....");
    assert_eq!(on_layer(&oak, 1 | DIAGONAL | ACROSS), ".... .... .t.. ....");
}

#[test]
fn the_ground_under_a_canopy_is_left_as_it_was() {
    let layers = layer("", "33 33 33") + &layer("", "00 00 10");
    let text = map(2, 3, &(tall("oak", TRUNK) + &tileset("").replace("\"1\"", "\"3\"") + &layers));
    assert_eq!(import(&text, &[]).reports("tile 3: 5 spaces").rows("map"), ".. .. t.");
}

#[test]
fn collision_shapes_are_scaled_and_turned_with_their_object() {
    let oak = tall("oak", TRUNK);
    assert_eq!(as_object(&oak, 1, r#"y="64" width="64" height="96""#), ".... .... tt.. tt..");
    assert_eq!(as_object(&oak, 1, r#"x="16" y="16" rotation="90""#), ".... .t.. .... ....");
}

#[test]
fn shapes_make_a_nameless_picture_solid_and_are_only_rails_on_a_bridge() {
    let thin = r#"<objectgroup><object x="22" y="40" width="4" height="4"/>
        <object x="8" y="8"><point/></object></objectgroup>"#;
    assert_eq!(on_layer(&tall("img_7", thin), 1), ".... .... .... ..#.");
    assert_eq!(as_object(&tall("img_7", thin), 1, r#"y="48""#), ".... .... .#.. ....");
    assert_eq!(on_layer(&tall("bridge", TRUNK), 1), ".... .==. .==. .==.");
}

#[test]
fn huge_tiles_or_many_shapes_used_many_times_meet_the_limit() {
    let huge = tileset("").replace("16", "60000");
    let everywhere = layer("", &vec!["1".repeat(256); 256].join(" "));
    import(&map(256, 256, &(huge + &everywhere)), &[]).is_refused("large tiles and shapes cover");
    let points = "0,0 ".repeat(20_000);
    let shape =
        format!(r#"<objectgroup><object><polygon points="{points}"/></object></objectgroup>"#);
    let far = objects("", &vec![r#"<object gid="1" x="-999"/>"#.to_owned(); 1000]);
    import(&map(4, 4, &(tall("oak", &shape) + &far)), &[])
        .is_refused("large tiles and shapes cover");
}
