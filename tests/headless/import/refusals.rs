//! What cannot be imported is refused by name, at its place.

use super::*;

#[test]
fn other_orientations_encodings_and_formats_are_refused_by_name() {
    for way in ["isometric", "staggered", "hexagonal"] {
        let imported = import(&map(4, 4, "").replace("orthogonal", way), &[]);
        imported.is_refused(&format!("map.tmx:2:1: this map is {way}")).is_refused("Orientation");
    }
    for (data, name) in [
        ("<data><tile gid=\"1\"/></data>", "plain XML"),
        ("<data encoding=\"hex\"/>", "encoding `hex`"),
        ("<data encoding=\"base64\" compression=\"lzma\"/>", "compression `lzma`"),
    ] {
        let text =
            map(2, 1, &format!("<layer name=\"A\" width=\"2\" height=\"1\">\n{data}</layer>"));
        import(&text, &[]).is_refused("4:1: the layer `A`").is_refused(name).is_refused("to CSV");
    }
    import("return { width = 4 }", &[]).is_refused("neither XML nor JSON").is_refused("Save As");
    import("", &[]).is_refused("empty");
    import(&tileset(""), &[]).is_refused("holds a `tileset`, not a Tiled map");
    import(&map(4, 4, "<layer>"), &[]).is_refused("map.tmx:4:1: the XML is malformed");
    import_files(&[("map.tmx", b"<map>\n\xE9")], &[]).is_refused("2:1: this is not UTF-8");
}

#[test]
fn data_of_the_wrong_length_names_its_layer_and_line() {
    for way in ["", "zlib", "gzip", "zstd"] {
        let with = |bytes: &[u8]| import(&map(3, 2, &base64_layer(way, bytes)), &[]);
        with(&packed(way, &[1; 5]))
            .is_refused("3:41: the layer `Main` is cut short: it holds 5 of");
        with(&packed(way, &[1; 99_999])).is_refused("`Main`").is_refused("its size allows");
    }
    let chunk = r#"<chunk x="0" y="0" width="2" height="2">1,1,1</chunk>"#;
    let text =
        infinite(&format!("<layer name=\"B\"><data encoding=\"csv\">\n{chunk}</data></layer>"));
    import(&text, &[]).is_refused("4:1: the layer `B` is cut short");
    import(&map(2, 1, &layer("", "1x")), &[]).is_refused("`x`, which is not a tile's number");
}

#[test]
fn zstd_that_would_unpack_to_gigabytes_is_stopped_at_its_first_block() {
    // The largest window that is commonly allowed, and then blocks that repeat a byte 131,072 times.
    let mut bomb = vec![0x28, 0xB5, 0x2F, 0xFD, 0x00, 0x88];
    bomb.extend([0x02, 0x00, 0x10, 0x01].repeat(100_000));
    import(&map(3, 2, &base64_layer("zstd", &bomb)), &[]).is_refused("its size allows");
}

#[test]
fn a_map_past_the_limit_is_refused_and_one_at_it_is_not() {
    let limit = "the limit for a map is 256×256";
    import(&map(257, 4, ""), &[]).is_refused("257×4").is_refused(limit);
    import(&map(256, 256, ""), &[]).reports("256×256 spaces");
    let chunks = |x: i64| {
        let chunk = |x| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#);
        infinite(&format!(
            r#"<layer><data encoding="csv">{}{}</data></layer>"#,
            chunk(-1),
            chunk(x)
        ))
    };
    import(&chunks(254), &[]).reports("256×1 spaces");
    import(&chunks(255), &[]).is_refused(limit);
    import(&chunks(i32::MAX.into()), &[]).is_refused("this chunk's `x` is `2147483647`");
    import(&map(1, 1, ""), &[]).is_refused("two sides need two");
}

#[test]
fn a_template_cannot_name_a_template() {
    let text = map(4, 4, r#"<objectgroup><object template="a.tx"/></objectgroup>"#);
    let naming = |name| format!("<template>\n<object template=\"{name}\"/></template>");
    for (a, b) in [(naming("a.tx"), String::new()), (naming("b.tx"), naming("a.tx"))] {
        let files = [("map.tmx", text.as_bytes()), ("a.tx", a.as_bytes()), ("b.tx", b.as_bytes())];
        import_files(&files, &[]).is_refused("a.tx:2:1: a template cannot name a template");
    }
    let itself = map(4, 4, r#"<tileset firstgid="1" source="map.tmx"/>"#);
    import(&itself, &[]).is_refused("holds a `map`, not a Tiled tileset");
}

#[test]
fn what_would_exhaust_the_stack_the_memory_or_the_user_meets_a_limit() {
    let nested = |open: &str, close: &str| open.repeat(20_000) + &close.repeat(20_000);
    let class =
        nested(r#"<properties><property name="a" type="class">"#, "</property></properties>");
    let attributes: String = (0..999).map(|n| format!(" a{n}=\"\"")).collect();
    let object = |attributes, count| {
        format!("<objectgroup>{}</objectgroup>", format!("<object {attributes}/>").repeat(count))
    };
    for (inside, limit) in [
        (nested("<group>", "</group>"), "groups are nested past the limit of 32"),
        (class, "properties are nested past the limit of 32"),
        (format!("<group{attributes}/>"), "256 attributes"),
        ("<group/>".repeat(1025), "more layers than the limit of 1024"),
        (object(r#"class="wall" width="5000" height="5000""#, 300), "shapes cover more than"),
        (object(r#"x="NaN""#, 1), "this object's `x` is `NaN`"),
        (object(r#"template="big.tx""#, 400), "over the limit of 32 MiB"),
        (" ".repeat(16 << 20), "larger than the limit of 16 MiB"),
    ] {
        let big = format!("<template><object/>{}</template>", " ".repeat(100_000));
        let text = map(256, 256, &inside);
        import_files(&[("map.tmx", text.as_bytes()), ("big.tx", big.as_bytes())], &[])
            .is_refused(limit);
    }
    let entity = map(4, 4, "").replace("<map", "<!DOCTYPE map [<!ENTITY a \"b\">]><map");
    import(&entity, &[]).is_refused("XML entities");
}

#[test]
fn only_an_ordinary_file_is_opened() {
    let text = map(4, 4, r#"<tileset firstgid="1" source="folder"/>"#);
    let files = [("map.tmx", text.as_bytes()), ("folder/file", b"")];
    import_files(&files, &[]).is_refused("folder: this is not an ordinary file");
}

#[test]
fn a_mapping_that_makes_no_sense_is_a_wrong_call() {
    for (mapping, why) in [("17", "17=wall"), ("=wall", "17=wall"), ("3=watr", "mean `water`?")] {
        let ran = import(&map(4, 4, ""), &["--terrain", mapping]).ran;
        assert!(ran.status == 2 && ran.err.contains(why), "{}", ran.err);
    }
}
