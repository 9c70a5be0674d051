//! Tiles that only fill a layer, and hidden layers that only mark where one can walk.

use super::*;

/// Tile 5 has these `attributes` and `inside`, and the `layers` lie on open ground.
fn over_ground(attributes: &str, inside: &str, layers: &str) -> String {
    let set = tileset(&(tile(4, attributes, inside) + TILES));
    map(4, 3, &(set + &layer(r#"name="Ground""#, "1111 1111 1111") + layers))
}

fn units_at(cells: &[[i32; 2]]) -> String {
    objects("Units", &cells.iter().map(|&cell| point(cell, "", "")).collect::<Vec<_>>())
}

#[test]
fn a_blank_tile_that_fills_an_upper_layer_is_ignored_and_reported() {
    let blanks = [
        (r#"class="void""#, String::new()),
        (r#"type="Empty""#, String::new()),
        ("", r#"<image source="blank.png"/>"#.to_owned()),
        ("", properties("transparent=true")),
        ("", String::new()),
    ];
    for (attributes, inside) in blanks {
        for (name, rows) in [("Collision", ".#.."), ("Trees", ".t.."), ("Roads", ".:..")] {
            let upper = layer(&format!(r#"name="{name}""#), "5655 5555 5555");
            let imported = import(&over_ground(attributes, &inside, &upper), &[]);
            imported.reports(&format!("tile 5: 11 spaces of the layer `{name}`"));
            assert_eq!(imported.rows("map"), format!("{rows} .... ...."), "{attributes}{inside}");
        }
    }
}

#[test]
fn a_filler_is_known_by_its_name_though_walls_outnumber_it_or_some_is_erased() {
    let with = |rows| over_ground(r#"class="void""#, "", &layer("", rows));
    assert_eq!(import(&with("2222 2552 2222"), &[]).rows("map"), "#### #..# ####");
    assert_eq!(import(&with("5555 5250 5555"), &[]).rows("map"), ".... .#.. ....");
    assert_eq!(import(&with("5555 5250 5000"), &[]).rows("map"), ".... .#.. ....");
}

#[test]
fn a_void_that_fills_nothing_or_is_asked_for_is_a_drop_and_a_sea_may_lie_under_islands() {
    let with = |layers: &str| over_ground(r#"class="void""#, "", layers);
    for (rows, wanted) in
        [("0550 0000 0000", ".__. .... ...."), ("4544 4444 4444", "=_== ==== ====")]
    {
        assert_eq!(import(&with(&layer("", rows)), &[]).never_says("ignored").rows("map"), wanted);
    }
    let asked = import(&with(&layer("", "5555 5445 5555")), &["--terrain", "5=drop"]);
    assert_eq!(asked.rows("map"), "____ _==_ ____");
    let sea = layer(r#"name="Sea""#, "6666 6666 6666") + &layer(r#"name="Land""#, "0000 0110 0000");
    assert_eq!(import(&with(&sea), &[]).rows("map"), "~~~~ ~..~ ~~~~");
}

#[test]
fn a_hidden_mask_is_read_so_that_the_units_stand_where_one_can_walk() {
    let mask = layer(r#"name="Walkable area" visible="0""#, "6600 6600 0000");
    let with = |units: &[_]| over_ground("", "", &(mask.clone() + &units_at(units)));
    let (on, off) = (with(&[[0, 0], [1, 1]]), with(&[[3, 0], [3, 2]]));
    let (as_walkable, as_blocked) = ("..## ..## ####", "##.. ##.. ....");
    for (text, rows, option, corrected) in [
        (on, as_walkable, "Walkable_area=wall", as_blocked),
        (off, as_blocked, "Walkable_area=open", as_walkable),
    ] {
        assert_eq!(import(&text, &[]).reports(&format!("--terrain {option}")).rows("map"), rows);
        assert_eq!(import(&text, &["--hidden"]).rows("map"), rows);
        assert_eq!(import(&text, &["--terrain", option]).rows("map"), corrected);
        assert_eq!(
            import(&text, &["--terrain", "Walkable_area=none"]).rows("map"),
            ".... .... ...."
        );
    }
}

#[test]
fn a_mask_may_be_of_two_tiles_or_of_shapes_and_leaves_water_as_water() {
    let water = layer("", "0000 0000 3000");
    let tiles = layer(r#"name="passable" visible="0""#, "6677 7677 7777");
    let shapes = r#"<objectgroup name="NavMesh" visible="0"><object width="32" height="16"/>
        <object x="16" y="16" width="16" height="16"/></objectgroup>"#;
    for mask in [&tiles, shapes] {
        let text = over_ground("", "", &format!("{water}{mask}{}", units_at(&[[0, 0], [1, 1]])));
        assert_eq!(import(&text, &[]).rows("map"), "..## #.## ~###");
    }
}

#[test]
fn a_hidden_layer_that_says_nothing_is_reported_with_the_option_that_works() {
    let text = over_ground("", "", &layer(r#"name="Meta 2" visible="0""#, "0600 0000 0000"));
    assert_eq!(import(&text, &[]).reports("--terrain Meta_2=wall").rows("map"), ".... .... ....");
    assert_eq!(import(&text, &["--terrain", "Meta_2=wall"]).rows("map"), ".#.. .... ....");
}
