//! The forms that a map's files come in.

use super::*;
use crate::scratch_file;

const FLIPPED: u32 = 0xF000_0000;

#[test]
fn every_encoding_gives_the_same_ground_however_its_tiles_are_flipped() {
    let tiles = [1, 2 | FLIPPED, 3, 0, 4 | 1 << 31, 1];
    let encoded = ["", "zlib", "gzip", "zstd"].map(|way| base64_layer(way, &packed(way, &tiles)));
    let csv = layer("", "123 041").replace(",2,", &format!(",\n{},", 2 | FLIPPED));
    for layer in encoded.into_iter().chain([csv]) {
        assert_eq!(import(&map(3, 2, &(tileset(TILES) + &layer)), &[]).rows("map"), ".#~ .=.");
    }
}

#[test]
fn an_external_tileset_is_found_by_any_path_or_else_beside_the_map() {
    let set =
        format!("\u{FEFF}<tileset name=\"s\">\r\n{TILES}<image source=\"gone.png\"/></tileset>");
    for (named, kept) in [
        (r"..\tuiles é\a set.tsx", "tuiles é/a set.tsx"),
        (r"C:\Users\Zoë\a set.tsx", "cartes/a set.tsx"),
    ] {
        let inside = format!(r#"<tileset firstgid="5" source="{named}"/>{}"#, layer("", "5671"));
        let text = map(4, 1, &inside);
        let files = [("cartes/la forêt.tmx", text.as_bytes()), (kept, set.as_bytes())];
        assert_eq!(import_files(&files, &[]).holds(r#"name: "La forêt""#).rows("map"), ".#~.");
    }
}

#[test]
fn a_missing_tileset_or_template_is_reported_and_the_rest_is_imported() {
    let objects = r#"<objectgroup><object template="hero.tx" x="20" y="4"/></objectgroup>"#;
    let inside =
        format!(r#"<tileset firstgid="1" source="gone.tsx"/>{}{objects}"#, layer("", "1121"));
    let imported = import(&map(4, 1, &inside), &["--terrain", "gone:1=tree"]);
    imported.reports("gone.tsx").reports("hero.tx").holds(r#"(id: "hero", at: "B1""#);
    assert_eq!(imported.rows("map"), "..t.");
}

#[test]
fn a_map_reads_the_same_as_windows_or_an_old_tiled_saves_it() {
    let clean = map(3, 1, &(tileset(TILES) + &layer("", "121")));
    let doctype = clean.replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map");
    let utf16 = format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let marked = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    for bytes in [doctype.into_bytes(), utf16, marked.into_bytes()] {
        assert_eq!(import_files(&[("map.tmx", &bytes)], &[]).level, import(&clean, &[]).level);
    }
}

#[test]
fn an_infinite_map_is_cropped_to_its_tiles_and_units() {
    let chunk = |x, y, tiles: &[u32]| {
        let data = STANDARD.encode(packed("zstd", tiles));
        format!(r#"<chunk x="{x}" y="{y}" width="2" height="2">{data}</chunk>"#)
    };
    let chunks = chunk(-18, -1, &[0, 2, 0, 1]) + &chunk(-16, -1, &[1, 1, 3, 0]);
    let inside = format!(
        r#"{}<layer><data encoding="base64" compression="zstd">{chunks}</data></layer>
        <objectgroup><object name="ana" class="player" x="-248" y="24"/></objectgroup>"#,
        tileset(TILES)
    );
    let imported = import(&infinite(&inside), &[]);
    assert_eq!(imported.holds(r#"(id: "ana", at: "B3""#).rows("map"), "#.. .~. ...");
}

#[test]
fn a_tileset_that_claims_billions_of_tiles_costs_nothing() {
    let set = tileset(&format!(r#"<image source="a.png" width="0" height="-1"/>{TILES}"#));
    let set = set.replace("name=", r#"tilecount="4294967295" margin="9" name="#);
    assert_eq!(import(&map(3, 1, &(set + &layer("", "121"))), &[]).rows("map"), ".#.");
}

#[test]
fn a_level_that_exists_is_replaced_only_by_force_and_the_map_never() {
    let (_map_folder, from) = scratch_file("map.tmx", map(4, 4, ""));
    let (_folder, to) = scratch_file("mine.ron", "my work");
    let ran = ramrod(&["import", &from, "-o", &to], "");
    assert!(ran.status == 1 && ran.err.contains("--force"), "{}", ran.err);
    assert_eq!(fs::read_to_string(&to).unwrap(), "my work");
    assert_eq!(ramrod(&["import", &from, "-o", &from, "--force"], "").status, 2);
    assert_eq!(ramrod(&["import", &from, "-o", &to, "--force"], "").status, 0);
    let checked = ramrod(&["check", &to], "");
    assert_eq!((checked.status, checked.err.as_str()), (0, ""));
}
