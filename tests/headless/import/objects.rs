//! Units, scenery and the map's own properties.

use super::*;

#[test]
fn a_units_properties_become_its_fields() {
    let kit = "side=The Guard|profile=Officer|facing=south-west|weapons=sabre, pistol|fired=pistol|\
               skills=Firearms: 2|closeCombat=3|armor=1|mount=horse|condition=Wounded|activations=2";
    let units = [
        point([1, 0], r#"name="Ana Ferro""#, kit),
        point([4, 2], r#"class="pikeman" rotation="-90""#, "team=draw|id=bo"),
        point([2, 2], r#"name="Bishop" class="npc""#, "profile=civilian"),
    ];
    import(&map(5, 3, &objects("", &units)), &[])
        .holds(r#"(id: "ana_ferro", name: "Ana Ferro", at: "B1", facing: SW, profile: "Officer", "#)
        .holds(
            r#"condition: Wounded, weapons: ["sabre", "pistol"], armour: true, mount: "horse", "#,
        )
        .holds(r#"activations: 2, skills: {Firearms: 2, CloseCombat: 3}, fired: ["pistol"])"#)
        .holds(r#"(id: "bo", at: "E3", facing: W, profile: "pikeman")"#)
        .holds("neutrals: [\n        (id: \"bishop\"")
        .reports("1 draw_2 against 1 the_guard");
}

#[test]
fn a_property_that_a_level_would_refuse_is_left_out_with_the_readers_reason() {
    let units = [point(
        [0, 0],
        r#"name="ana""#,
        "profile=muskateer|weapons=musket,rifle|facing=in|armour=yes",
    )];
    let inside = properties("rounds=0|setting=moon|time_winner=green") + &objects("Units", &units);
    import(&map(5, 3, &inside), &[])
        .holds(r#"profile: "musketeer", armour: true)"#)
        .reports("did you mean `musketeer`?")
        .reports("at most one long firearm")
        .reports("`in` is no direction")
        .reports("`rounds` must be from 1 to 999")
        .reports("`moon` is none of")
        .reports("there is no side `green`");
}

#[test]
fn a_tile_object_stands_where_its_feet_are_and_takes_after_its_template_and_tile() {
    let set = format!(
        r#"<tileset><tile id="0" class="unit">{}</tile></tileset>"#,
        properties("side=red")
    );
    let template = format!(
        r#"<template><tileset firstgid="1" source="../set.tsx"/>
        <object name="Bo" gid="1" width="16" height="48">{}</object></template>"#,
        properties("profile=lancer|facing=N")
    );
    let copies =
        r#"<object template="t/bo.tx" x="16" y="48"/><object template="t/bo.tx" x="32" y="64"/>"#;
    let text = map(5, 5, &format!(r#"<objectgroup offsetx="16">{copies}</objectgroup>"#));
    let files = [("map.tmx", &text), ("t/bo.tx", &template), ("set.tsx", &set)];
    import_files(&files.map(|(name, text)| (name, text.as_bytes())), &[])
        .holds("\"red\", units: [\n            (id: \"bo\", name: \"Bo\", at: \"C3\", facing: N, profile: \"lancer\")")
        .holds(r#"(id: "bo_2", name: "Bo", at: "D4""#);
}

#[test]
fn a_unit_with_no_room_moves_to_the_nearest_space_that_no_other_has_claimed() {
    let unit = |at, name: &str| point(at, &format!(r#"name="{name}""#), "");
    let blue = [unit([0, 0], "walled"), unit([1, 0], "stays"), unit([5, 0], "first")];
    let red = [unit([5, 0], "second"), unit([40, -3], "lost")];
    let inside =
        layer(r#"name="walls""#, "1000000") + &objects("Red", &red) + &objects("Blue team", &blue);
    import(&map(7, 1, &inside), &[])
        .holds(r#"(id: "stays", at: "B1""#)
        .reports("`walled`, from the wall at A1 to C1")
        .reports("`first`, from F1, which was taken, to E1")
        .reports("`lost`, from off the map to G1")
        .reports("3 blue against 2 red");
}

#[test]
fn units_with_no_side_are_parted_by_their_layers_or_by_where_they_stand() {
    let unit = |column| point([column, 0], r#"class="spawn""#, "");
    let layers = objects("French", &[unit(0), unit(8)]) + &objects("Dutch", &[unit(4)]);
    import(&map(9, 1, &layers), &[]).reports("2 french against 1 dutch");
    import(&map(9, 1, &objects("", &[8, 0, 7, 1].map(unit))), &[])
        .holds(r#"at: "B1", facing: E"#)
        .holds(r#"at: "H1", facing: W"#)
        .reports("2 blue against 2 red");
}

#[test]
fn a_side_with_no_units_is_placed_where_it_can_walk_to_its_enemy() {
    let rows =
        layer("", "1111112111111 1111112111111").replace("<layer", &(tileset(TILES) + "<layer"));
    let spaces = |imported: &Imported| -> Vec<char> {
        imported.level.split("at: \"").skip(1).filter_map(|rest| rest.chars().next()).collect()
    };
    let alone = import(
        &map(13, 2, &(rows.clone() + &objects("", &[point([0, 0], r#"name="Player""#, "")]))),
        &[],
    );
    assert_eq!(alone.reports("`red` was given 3 units").ran.err, "");
    assert!(spaces(&alone)[1..].iter().all(|column| "EF".contains(*column)), "{}", alone.level);
    let columns = spaces(&import(&map(13, 2, &rows), &[]));
    assert!(columns.len() == 6 && columns.iter().all(|&c| (c < 'G') == (columns[0] < 'G')));
}

#[test]
fn a_crowd_is_cut_to_the_limit_or_to_the_room_and_leaves_a_space_for_its_enemy() {
    let crowd: Vec<_> = (0..140).map(|_| point([0, 0], "", "")).collect();
    let crowd = objects("Enemies", &crowd);
    import(&map(20, 20, &crowd), &[]).reports("6 blue against 128 red").reports("(12 times)");
    import(&map(2, 2, &crowd), &[]).reports("1 blue against 3 red").reports("no room");
}

#[test]
fn objects_become_zones_smoke_props_weapons_and_mounts() {
    let area =
        |x, attributes| format!(r#"<object x="{x}" y="0" width="32" height="32" {attributes}/>"#);
    let all = [
        area(0, r#"class="zone" name="B2""#),
        area(48, r#"class="zone" name="B2""#),
        area(32, r#"name="Smoke""#),
        point([0, 2], r#"class="cannon" rotation="90""#, ""),
        point([1, 2], r#"class="weapon""#, "kind=Boarding gun"),
        point([2, 2], r#"name="horse""#, ""),
        point([3, 2], r#"class="prop""#, "kind=piano"),
        point([3, 2], r#"class="coin""#, ""),
        point([4, 2], r#"class="trigger" name="open the gate""#, ""),
    ];
    let imported = import(&map(5, 3, &objects("Objects", &all)), &[]);
    imported
        .holds(r#"(id: "zone_b2", name: "B2", spaces: ["A1:B2", "D1:E2"])"#)
        .holds(r#"smoke: ["C1:D2"]"#)
        .holds(r#"(at: "A3", kind: "cannon", facing: S)"#)
        .holds(r#"(at: "B3", kind: "boarding_gun")"#)
        .holds(r#"(at: "C3", kind: "horse")"#)
        .reports("`prop`: its `kind` is none of")
        .reports("`coin`: nothing says what it is");
    assert_eq!(imported.rows("map"), "..... ..... o....");
}

#[test]
fn the_maps_properties_become_the_levels() {
    let all = "Name=The Ford|description=Wet.|setting=Quay|rounds=12|visibility=4, 8|weather=Night|\
               initiative=first Red|timeWinner=blue|surprised=red";
    import(&map(5, 3, &properties(all)), &[])
        .holds("name: \"The Ford\",\n    description: \"Wet.\",")
        .holds("setting: \"quay\",\n    weather: Night,")
        .holds("initiative: First(side: \"red\"),\n    rounds: 12,\n    time_winner: \"blue\",")
        .holds("visibility: (clear: 4, limit: 8),")
        .holds(r#"(id: "red", surprised: true"#);
}

#[test]
fn names_from_the_map_are_only_ever_text() {
    let name = "a&quot;), rounds: 1, /* \\&#10;&#155;2J";
    let all = ["name", "side", "id", "items", "condition", "skills", "initiative"];
    let all = all.map(|key| format!("{key}={name}")).join("|");
    let inside = properties(&all)
        + &objects(name, &[point([0, 0], "", &all), point([1, 1], "", &format!("terrain={name}"))]);
    let imported = import(&map(5, 3, &inside), &[]);
    let level = ramrod::level::parse("out", &imported.level).unwrap();
    assert_eq!(level.name(), r#"a"), rounds: 1, /* \  2J"#);
    imported.holds(r#"(id: "a_rounds_1_2j""#);
}

#[test]
fn a_named_object_among_walls_is_a_wall_only_if_it_says_so() {
    let all = [
        point([0, 0], "", ""),
        point([1, 0], r#"name="north wall""#, ""),
        point([2, 0], r#"name="ghoul""#, ""),
        point([3, 0], r#"class="potion""#, ""),
        point([4, 0], r#"name="player""#, ""),
        point([5, 0], r#"name="wolf""#, "side=red"),
        point([6, 0], r#"name="anvil""#, "solid=true"),
    ];
    for name in ["Obstacles", "Collision", "Walls"] {
        let text = map(7, 1, &objects(name, &all));
        let imported = import(&text, &[]);
        imported
            .reports("`ghoul`: nothing says what it is")
            .reports("`potion`: nothing says what it is")
            .reports("(give them a class):\n  `anvil`, from the")
            .reports("1 blue against 1 red");
        assert_eq!(imported.rows("map"), "##....#");
        assert_eq!(import(&text, &["--terrain", "ghoul=wall"]).rows("map"), "###...#");
    }
}

#[test]
fn a_named_object_takes_other_terrain_from_its_layer_and_is_reported() {
    let imported =
        import(&map(3, 1, &objects("Houses", &[point([0, 0], r#"name="Inn""#, "")])), &[]);
    assert_eq!(imported.reports("`Inn`, from the layer `Houses`").rows("map"), "h..");
}

#[test]
fn images_and_text_lay_nothing_and_are_named_as_left_out() {
    let note = |attributes| {
        format!(r#"<object {attributes} width="32" height="16"><text>to do</text></object>"#)
    };
    let inside = format!(
        r#"<group><imagelayer name="Lake"><image source="a.png"/></imagelayer></group>{}"#,
        objects("Walls", &[r#"name="Gate""#, r#"class="unit""#, ""].map(note))
    );
    let imported = import(&map(3, 1, &inside), &[]);
    imported
        .reports("left out (draw terrain with tiles or shapes):\n  the image layer `Lake`")
        .reports("`Gate`, which is text")
        .reports("an object of the class `unit`, which is text")
        .reports("an object in `Walls`, which is text");
    assert_eq!(imported.rows("map"), "...");
}
