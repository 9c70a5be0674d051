//! Maps, tilesets and templates in JSON, alone and mixed with XML.

use super::*;

/// As `TILES`.
const SET: &str = r#"{ "firstgid": 1, "name": "set", "tilewidth": 16, "tileheight": 16, "tiles": [
    { "id": 1, "class": "wall" }, { "id": 2, "type": "Water" }, { "id": 3, "type": "bridge" } ] }"#;

/// A map of 3×2 tiles, whose `fields` start on line 2.
fn json_map(fields: &str) -> String {
    let size = r#""width": 3, "height": 2, "tilewidth": 16, "tileheight": 16"#;
    format!("{{ \"type\": \"map\", \"orientation\": \"orthogonal\", {size},\n{fields} }}")
}

fn tile_layer(fields: &str) -> String {
    format!(r#"{{ "type": "tilelayer", "name": "Main", "width": 3, "height": 2, {fields} }}"#)
}

fn with_set(set: &str, layers: &str) -> String {
    json_map(&format!(r#""layers": [{layers}], "tilesets": [{set}]"#))
}

fn import_json(text: &str) -> Imported {
    import_texts(&[("map.tmj", text)], &[])
}

/// A map, its tileset and its template, which between them have one of everything.
pub(super) fn sample() -> [String; 3] {
    let map = json_map(
        r#""infinite": false, "tilesets": [{ "firstgid": 1, "source": "set.tsj" }],
        "properties": [{ "name": "name", "type": "string", "value": "A <\"ford\"> & \u00e9" },
            { "name": "visibility", "type": "class", "value": { "limit": 8, "clear": 4 } },
            { "name": "rounds", "type": "int", "value": 9 }],
        "layers": [
            { "type": "tilelayer", "name": "a", "width": 3, "height": 2, "data": [1, 2, 3, 4, 0, 0] },
            { "type": "tilelayer", "name": "Walls", "visible": false, "width": 3, "height": 2,
              "data": [1, 1, 1, 1, 1, 1] },
            { "type": "imagelayer", "name": "Sky", "image": "sky.png" },
            { "type": "group", "name": "g", "offsetx": 16, "layers": [
            { "type": "objectgroup", "name": "things", "objects": [
                { "template": "a.tj", "x": 0, "y": 32 },
                { "name": "ana", "type": "player", "x": 24.5, "y": 24, "point": true, "properties": [
                    { "name": "armour", "type": "bool", "value": true },
                    { "name": "weapons", "type": "list", "value": [
                        { "type": "string", "value": "sabre" }, { "type": "string", "value": "pistol" }] }] },
                { "name": "yard", "class": "zone", "x": 0, "y": 0, "ellipse": false,
                  "polygon": [{ "x": 0, "y": 0 }, { "x": 40, "y": 0 }, { "x": 20, "y": 24 }] },
                { "name": "Gate", "x": 0, "y": 0, "width": 9, "height": 9, "text": { "text": "a" } }] }] }]"#,
    );
    let set = r#"{ "type": "tileset", "name": "set", "tilewidth": 16, "tileheight": 16,
        "tileoffset": { "x": 0, "y": 0 },
        "tiles": [
            { "id": 1, "image": "art\/barrel.png", "imagewidth": 16, "imageheight": 16 },
            { "id": 2, "objectgroup": { "type": "objectgroup", "objects": [
                { "x": 0, "y": 0, "width": 16, "height": 16, "ellipse": true }] } },
            { "id": 3, "properties": [{ "name": "height", "type": "int", "value": 2 }] }],
        "wangsets": [{ "name": "w", "type": "edge", "colors": [{ "name": "road" }],
            "wangtiles": [{ "tileid": 0, "wangid": [1, 0, 0, 0, 1, 0, 0, 0] }] }] }"#;
    let template = r#"{ "type": "template", "tileset": { "firstgid": 1, "source": "set.tsj" },
        "object": { "name": "Bo", "type": "unit", "gid": 5, "width": 16, "height": 16,
            "properties": [{ "name": "side", "type": "string", "value": "red" }] } }"#;
    [map, set.to_owned(), template.to_owned()]
}

#[test]
fn a_map_its_tileset_and_its_template_are_read_in_full() {
    let [map, set, template] = sample();
    let imported = import_texts(&[("map.json", &map), ("set.tsj", &set), ("a.tj", &template)], &[]);
    imported
        .holds(r##"name: r#"A <"ford"> & é"#"##)
        .holds("rounds: 9,\n    visibility: (clear: 4, limit: 8),")
        .holds(r#"(id: "ana", at: "C2", facing: W, weapons: ["sabre", "pistol"], armour: true)"#)
        .holds("\"red\", units: [\n            (id: \"bo\", name: \"Bo\", at: \"B2\"")
        .holds(r#"(id: "yard", spaces: ["B1:C1"])"#)
        .reports("the layer `Walls`")
        .reports("the image layer `Sky`")
        .reports("`Gate`, which is text");
    assert_eq!(
        (imported.rows("map"), imported.rows("heights")),
        (":c# ...".into(), "000 200".into())
    );
}

#[test]
fn every_encoding_gives_the_same_ground_in_a_finite_map_and_in_chunks() {
    let tiles = [1, 2 | 1 << 31, 3, 1, 4, 1];
    let mut forms = vec![(String::new(), format!("{tiles:#?}").replace(",\n]", "]"))];
    for way in ["", "zlib", "gzip", "zstd"] {
        let data = STANDARD.encode(packed(way, &tiles)).replace('/', "\\/");
        forms.push((
            format!(r#""encoding": "base64", "compression": "{way}","#),
            format!("\"{data}\""),
        ));
    }
    for (format, data) in forms {
        let finite = with_set(SET, &tile_layer(&format!(r#"{format} "data": {data}"#)));
        let chunk = format!(r#"{{ "x": -17, "y": 15, "width": 3, "height": 2, "data": {data} }}"#);
        let endless = with_set(SET, &tile_layer(&format!(r#"{format} "chunks": [{chunk}]"#)));
        for text in [finite, endless.replacen('{', r#"{ "infinite": true,"#, 1)] {
            assert_eq!(import_json(&text).rows("map"), ".#~ .=.");
        }
    }
}

#[test]
fn json_and_xml_files_may_name_each_other() {
    let rest = r#"<objectgroup><object template="t" x="0" y="32"/></objectgroup>"#;
    let json_rest =
        r#"{ "type": "objectgroup", "objects": [{ "template": "t", "x": 0, "y": 32 }] }"#;
    let maps = [
        map(3, 2, &format!(r#"<tileset firstgid="1" source="s"/>{}{rest}"#, layer("", "121 111"))),
        with_set(
            r#"{ "firstgid": 1, "source": "s" }"#,
            &format!("{},{json_rest}", tile_layer(r#""data": [1, 2, 1, 1, 1, 1]"#)),
        ),
    ];
    let templates = [
        r#"<template><tileset firstgid="1" source="s"/><object gid="3"/></template>"#,
        r#"{ "tileset": { "firstgid": 1, "source": "s" }, "object": { "gid": 3 } }"#,
    ];
    for map in &maps {
        for set in [&tileset(TILES), &format!("\u{FEFF}{SET}")] {
            for template in templates {
                let imported = import_texts(&[("m", map), ("s", set), ("t", template)], &[]);
                assert_eq!(imported.rows("map"), ".#. ~..");
            }
        }
    }
}

#[test]
fn the_json_of_an_older_tiled_is_read() {
    let set = r#"{ "firstgid": 1, "tilewidth": 16.0, "terrains": [{ "name": "Sea" }],
        "tiles": { "1": { "terrain": [0, -1, 0, 0] }, "2": { "type": "tree" } },
        "tileproperties": { "2": { "terrain": "fence" }, "3": { "solid": true } } }"#;
    let text = with_set(set, &tile_layer(r#""data": [2, 3, 4, 1, 1, 1]"#));
    let text = text.replace(r#""type": "map""#, r#""properties": { "rounds": "7" }"#);
    assert_eq!(import_json(&text).holds("rounds: 7").rows("map"), "~f# ...");
}

#[test]
fn a_fault_in_json_is_named_with_its_file_line_and_column() {
    let layers = |all: &str| json_map(&format!("\"layers\": [\n{all}]"));
    let object =
        |all: &str| layers(&format!("{{ \"type\": \"objectgroup\", \"objects\": [\n {all}] }}"));
    for (text, fault) in [
        (json_map(r#""é": 1 "b": 2"#), "2:8: the JSON is malformed: expected `,` or `}`"),
        ("{\n \"layers\": [".to_owned(), "2:13: the JSON is cut short"),
        ("[1]".to_owned(), "1:1: a Tiled map must be an object"),
        (r#"{ "a": 1 }"#.to_owned(), "1:1: this JSON is not a Tiled map"),
        (SET.to_owned(), "1:1: this file holds a `tileset`, not a Tiled map"),
        (r#" { "type": "map" }"#.to_owned(), "1:2: this map has no `width`"),
        (layers("").replace("orthogonal", "isometric"), "1:1: this map is isometric"),
        (json_map(r#""layers": 4"#), "2:11: `layers` must be an array in [ ], and is `4`"),
        (layers(r#"{ "type": "tiles" }"#), "3:1: this layer's `type` is `tiles`"),
        (layers(&tile_layer("\n\"data\": [1, 1]")), "4:9: the layer `Main` is cut short"),
        (layers(&tile_layer("\n\"data\": [-1]")), "4:9: the layer `Main` holds `-1`"),
        (object(r#"{ "x": "left" }"#), "4:2: this object's `x` is `left`"),
        (object(r#"{ "x": [] }"#), "4:9: `x` must be a number or a string"),
        (object(r#"{ "polygon": [{ "x": 1 }] }"#), "4:16: this point has no `y`"),
    ] {
        import_json(&text).is_refused(&format!("map.tmj:{fault}"));
    }
    let [map, set, _] = sample();
    import_texts(&[("map.tmj", &map), ("set.tsj", &set.replace("[1, 0", "[300, 0"))], &[])
        .is_refused("set.tsj:9:27: `300` is not the number of a Wang colour");
}

#[test]
fn json_meets_the_same_limits() {
    let nested = |open: &str, close: &str| open.repeat(20_000) + "1" + &close.repeat(20_000);
    let group = r#"{ "type": "group" }"#;
    for (fields, limit) in [
        (
            format!(r#""layers": [{}]"#, nested(r#"{ "type": "group", "layers": ["#, "]}")),
            "groups are nested past the limit of 32",
        ),
        (format!(r#""properties": {}"#, nested(r#"{"a":"#, "}")), "nested past the limit of 32"),
        (format!(r#""properties": {{"a":{}}}"#, nested("[", "]")), "nested past the limit of 32"),
        (format!(r#""layers": [{}]"#, [group; 1025].join(",")), "more layers than the limit"),
        (format!(r#""properties": {{"a":[{}1]}}"#, "1,".repeat(1_000_000)), "more parts than"),
    ] {
        import_json(&json_map(&fields)).is_refused(limit);
    }
}
