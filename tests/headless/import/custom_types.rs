//! Enums, classes, and the project file that defines them.

use super::*;

const PROJECT: &str = r#"{ "folders": ["."], "propertyTypes": [
    { "type": "enum", "name": "Way", "storageType": "int", "values": ["S", "W", "NE"] },
    { "type": "enum", "name": "Arms", "valuesAsFlags": true, "values": ["sabre", "pike", "pistol"] },
    { "type": "class", "name": "Picket", "useAs": ["object"], "members": [
        { "name": "side", "type": "string", "value": "red" },
        { "name": "profile", "type": "string", "value": "pikeman" },
        { "name": "facing", "type": "int", "propertyType": "Way", "value": 1 } ] },
    { "type": "class", "name": "Hard", "useAs": ["tile", "layer"], "members": [
        { "name": "collides", "type": "bool", "value": true } ] },
    { "type": "class", "name": "Drill", "useAs": ["property"], "members": [
        { "name": "Athletics", "type": "int", "value": 1 },
        { "name": "Firearms", "type": "int", "value": 1 } ] } ] }"#;

/// A map with the unit `ana` at A1, who has these `<property>` elements.
fn ana_with(all: &str) -> String {
    let ana = format!(r#"<object name="ana" x="8" y="8"><properties>{all}</properties></object>"#);
    map(4, 1, &objects("Players", &[ana, point([3, 0], r#"name="enemy""#, "")]))
}

fn in_project(map: &str) -> Imported {
    import_texts(&[("maps/a/map.tmx", map), ("game.tiled-project", PROJECT)], &[])
}

#[test]
fn an_enum_that_is_saved_as_a_number_is_read_by_its_name_or_else_reported() {
    let text = ana_with(
        r#"<property name="facing" type="int" propertytype="Way" value="2"/>
        <property name="weapons" type="int" propertytype="Arms" value="5"/>"#,
    );
    in_project(&text).holds(r#"facing: NE, weapons: ["sabre", "pistol"]"#);
    import(&text, &[])
        .holds(r#"at: "A1", facing: E, profile"#)
        .reports("`facing` is a number in the enum `Way`, whose names were not found (--project");
    in_project(&text.replace(r#"value="2""#, r#"value="3""#))
        .holds(r#"at: "A1", facing: E"#)
        .reports("the enum `Way`, which has no such value");
    import(&ana_with(r#"<property name="facing" propertytype="Way" value="S"/>"#), &[])
        .holds(r#"at: "A1", facing: S"#);
}

#[test]
fn the_members_of_a_class_and_links_to_objects_are_not_taken_for_the_owners_values() {
    let gun = properties("name=Bess|side=red|terrain=wall");
    let text = ana_with(&format!(
        r#"<property name="gun" type="class" propertytype="Gun">{gun}</property>
        <property name="facing" type="object" value="180"/>"#
    ));
    import(&text, &[])
        .holds("\"blue\", units: [\n            (id: \"ana\", at: \"A1\", facing: E")
        .never_says("Bess")
        .reports("`gun.name` and the rest: the members of a class describe only `gun`")
        .reports("`facing` is a link to an object");
}

#[test]
fn skills_may_be_a_class() {
    let set = properties("Firearms=2|close_combat=1");
    let text = ana_with(&format!(
        r#"<property name="skills" type="class" propertytype="Drill">{set}</property>"#
    ));
    in_project(&text).holds("skills: {Athletics: 1, CloseCombat: 1, Firearms: 2}");
    import(&text, &[]).holds("skills: {CloseCombat: 1, Firearms: 2}").reports("`Drill`");
}

#[test]
fn the_defaults_of_a_class_give_way_to_the_tile_the_template_and_the_object() {
    let picket = |column, more: &str, all| {
        point([column, 0], &format!(r#"name="p{column}" class="Picket" {more}"#), all)
    };
    let all = [
        picket(0, "", ""),
        picket(1, "", "side=blue|facing=N"),
        picket(2, r#"template="a.tx""#, ""),
        r#"<object name="p3" class="Picket" gid="1" x="48" y="16"/>"#.to_owned(),
    ];
    let set = tileset(&tile(0, "", &properties("profile=officer")));
    let text = map(4, 1, &(set + &objects("", &all)));
    let template =
        format!("<template><object>{}</object></template>", properties("profile=militia"));
    import_texts(&[("map.tmx", &text), ("a.tx", &template), ("g.tiled-project", PROJECT)], &[])
        .holds(r#"(id: "p0", at: "A1", facing: W, profile: "pikeman")"#)
        .holds(r#"(id: "p1", at: "B1", facing: N, profile: "pikeman")"#)
        .holds(r#"(id: "p2", at: "C1", facing: W, profile: "militia")"#)
        .holds(r#"(id: "p3", at: "D1", facing: W, profile: "officer")"#)
        .reports("1 blue against 3 red")
        .reports("`Picket`, `Way`, from ")
        .never_says("Resolve object types");
}

#[test]
fn tiles_and_layers_have_the_defaults_of_classes_that_are_meant_for_them() {
    let tiles =
        tile(0, r#"class="Hard""#, "") + &tile(1, r#"class="Hard""#, &properties("collides=false"));
    let layers = layer("", "12333") + &layer(r#"class="Hard""#, "00300");
    let inside = tileset(&tiles) + &layers + &objects("", &[point([3, 0], r#"class="Hard""#, "")]);
    assert_eq!(in_project(&map(5, 1, &inside)).rows("map"), "#.#..");
}

#[test]
fn with_no_project_the_report_names_the_cures_and_the_option_is_one() {
    let text = map(4, 1, &objects("", &[point([0, 0], r#"class="Picket""#, "")]));
    import(&text, &[]).reports("\"Resolve object types and properties\"):\n  `Picket`");
    let (_folder, project) = crate::scratch_file("game.tiled-project", PROJECT);
    import(&text, &["--project", &project]).holds(r#"at: "A1", facing: W, profile: "pikeman""#);
}

#[test]
fn a_broken_project_is_refused_if_it_was_named_and_reported_if_it_was_found() {
    let text = map(4, 1, "");
    for (project, why) in [
        ("{\n \"propertyTypes\": [ {]", ":2:22: the JSON is malformed"),
        ("{\n\"propertyTypes\": 7 }", ":2:18: this is not what Tiled writes"),
        (r#"{ "type": "map" }"#, ": this JSON is not a Tiled project"),
    ] {
        let why = format!("g.tiled-project{why}");
        import_texts(&[("map.tmx", &text), ("g.tiled-project", project)], &[]).reports(&why);
        let (_folder, path) = crate::scratch_file("g.tiled-project", project);
        import(&text, &["--project", &path]).is_refused(&why);
    }
}

#[test]
fn defaults_count_towards_the_limit_for_each_use() {
    let project = PROJECT.replace("pikeman", &"a".repeat(100_000));
    let text = map(4, 1, &objects("", &vec![point([0, 0], r#"class="Picket""#, ""); 400]));
    import_texts(&[("map.tmx", &text), ("g.tiled-project", &project)], &[])
        .is_refused("over the limit of 32 MiB");
}
