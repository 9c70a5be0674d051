//! Which clue gives a space its terrain and its height.

use super::*;

#[test]
fn each_clue_gives_way_to_the_one_before_it() {
    let tiles = [
        tile(0, r#"class="tree""#, &properties("Terrain=f")),
        tile(1, r#"class="tree""#, &properties("Terrain=f")),
        tile(2, r#"class="tree""#, &properties("isWater=true")),
        tile(3, r#"class="tree""#, ""),
        tile(4, "", r#"<image source="art/barrel_02.png"/>"#),
        tile(5, "", r#"<image source="art/barrel_02.png"/>"#),
    ];
    let painted = [3, 4].map(|id| format!(r#"<wangtile tileid="{id}" wangid="0,1,0,1,0,1,0,0"/>"#));
    let set = format!(
        r#"<wangsets><wangset type="corner"><wangcolor name="Wheat"/>{}</wangset></wangsets>"#,
        painted.concat()
    );
    let layers = layer(r#"name="Roads""#, "123456700") + &layer(r#"name="Layer 2""#, "000000070");
    let inside =
        format!(r#"{}<group name="Buildings">{layers}</group>"#, tileset(&(tiles.concat() + &set)));
    let imported = import(&map(9, 1, &inside), &["--terrain", "1=="]);
    assert_eq!(imported.rows("map"), "=f~t;c:h.");
    imported.reports("1 : road, from the layer `Roads`").reports("1 taken as open ground");
}

#[test]
fn an_option_names_tiles_a_class_or_a_layer_and_is_reported_if_it_names_nothing() {
    let layers = layer("", "11235678") + &layer(r#"name="My Fringe" visible="0""#, "01000000");
    let keys = ["WALL=fence", "my_fringe=t", "5,7-8=^", "set:5=drop", "8=none", "walz=#"];
    let options: Vec<_> = keys.into_iter().flat_map(|key| ["--terrain", key]).collect();
    let imported = import(&map(8, 1, &(tileset(TILES) + &layers)), &options);
    assert_eq!(imported.reports("this map:\n  --terrain walz\n\n").rows("map"), ".tf~^_^.");
}

#[test]
fn upper_layers_cover_lower_ones_but_collision_holds_and_is_read_though_hidden() {
    let layers = [
        layer(r#"name="Collision" visible="0""#, "100100"),
        layer(r#"name="Ground""#, "113331"),
        layer(r#"name="Layer 2""#, "004010"),
        layer(r#"name="Tree tops""#, "010000"),
        layer(r#"name="Old walls" visible="0""#, "000001"),
    ];
    let text = map(6, 1, &(tileset(TILES) + &layers.concat()));
    assert_eq!(import(&text, &[]).reports("the layer `Old walls`").rows("map"), "#.=~~.");
    assert_eq!(import(&text, &["--hidden"]).rows("map"), "#.=~~#");
}

#[test]
fn a_tile_is_solid_by_a_property_or_by_shapes_that_fill_enough_of_it() {
    let shape =
        |side| format!(r#"<objectgroup><object width="{side}" height="{side}"/></objectgroup>"#);
    let tiles = [
        tile(0, "", &properties("collides=true")),
        tile(1, "", &properties("collides=false")),
        tile(2, r#"class="grass""#, &properties("walkable=false")),
        tile(3, r#"class="water""#, &properties("solid=true")),
        tile(4, "", &shape(16)),
        tile(5, "", &shape(3)),
        tile(6, r#"class="bridge""#, &shape(16)),
    ];
    let inside = tileset(&tiles.concat()) + &layer(r#"name="Ground""#, "1234567");
    assert_eq!(import(&map(7, 1, &inside), &[]).rows("map"), "#.#~#.=");
}

#[test]
fn the_terrains_of_an_older_tiled_are_read_and_sand_is_a_surface() {
    let kinds = r#"<terraintypes><terrain name="Sand"/><terrain name="Sea"/></terraintypes>"#;
    let tiles = tile(0, r#"terrain="0,0,0,1""#, "") + &tile(1, r#"terrain="1,,1,1""#, "");
    let imported = import(&map(3, 1, &(tileset(&(tiles + kinds)) + &layer("", "112"))), &[]);
    assert_eq!(imported.holds(r#"(at: ["A1:B1"], kind: "sand")"#).rows("map"), "..~");
}

#[test]
fn shapes_cover_the_spaces_whose_middles_they_hold() {
    let shapes = r#"<objectgroup name="collisions">
        <object x="0" y="0" width="32" height="2"/>
        <object x="0" y="32" width="64" height="64" class="pond"><ellipse/></object>
        <object x="80" y="0"><polygon points="0,0 50,0 50,50"/></object>
        <object x="88" y="56" name="fence"><polyline points="0,0 0,32 32,32"/></object>
        <object x="80" y="0" width="32" height="16" rotation="90" class="tree"/>
    </objectgroup>"#;
    let rows = import(&map(8, 6, shapes), &[]).rows("map");
    assert_eq!(rows, "##..t### ....t.## .~~....# ~~~~.f.. ~~~~.f.. .~~..fff");
}

#[test]
fn the_offsets_of_a_layer_and_its_groups_add_up() {
    let inside = format!(
        r#"<group offsetx="16"><group offsety="15">{}</group></group>"#,
        layer(r#"name="walls" offsetx="18""#, "1001 0000")
    );
    assert_eq!(import(&map(4, 2, &inside), &[]).rows("map"), ".... ..#.");
}

#[test]
fn heights_come_from_a_property_or_a_layers_name() {
    let tiles =
        tile(4, "", &properties("height=3")) + &tile(5, "", &properties("height=32")) + TILES;
    let layers = layer("", "1516") + &layer(r#"name="Height 2" visible="0""#, "0020");
    let imported = import(&map(4, 1, &(tileset(&tiles) + &layers)), &[]);
    assert_eq!((imported.rows("map"), imported.rows("heights")), ("....".into(), "0320".into()));
    imported
        .reports("the height `32` is not from 0 to 9")
        .reports("height 2: 1 space, first at C1");
}

#[test]
fn ground_that_no_level_may_have_is_changed_and_reported() {
    let text = map(5, 1, &layer("", "12010"));
    let imported = import(&text, &["--terrain", "1=keg", "--terrain", "2=lava", "--empty", "wall"]);
    assert_eq!(
        imported.reports("next to fire became crates").reports("B1 was cleared").rows("map"),
        "..#k#"
    );
    let kegs = import(&map(20, 20, ""), &["--empty", "keg"]);
    assert_eq!(kegs.reports("(144 times)").rows("map").matches('c').count(), 144);
}

#[test]
fn the_report_on_a_map_of_unknown_tiles_is_brief_and_names_the_commonest() {
    let tiles: Vec<_> =
        (0..10_000).map(|at| if at % 2 == 1 { 7 } else { 100 + at }.to_string()).collect();
    let data = format!(r#"<data encoding="csv">{}</data>"#, tiles.join(","));
    let imported =
        import(&map(100, 100, &format!(r#"<layer width="100" height="100">{data}</layer>"#)), &[]);
    imported.reports("(--terrain NUMBER=TERRAIN):\n  tile 7: 5000 spaces, first at B1");
    assert!(imported.reports("and 4993 more").ran.out.lines().count() < 25);
}

#[test]
fn a_tilesets_name_speaks_only_above_the_bottom_layer_and_never_for_open_ground() {
    let sets = tileset("").replace("\"set\"", "\"trees\"")
        + r#"<tileset firstgid="5" name="beach"><tile id="1" class="sea"/></tileset>"#;
    let layers = layer("", "1116") + &layer("", "0105");
    assert_eq!(import(&map(4, 1, &(sets + &layers)), &[]).rows("map"), ".t.~");
}
