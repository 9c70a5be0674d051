//! `ramrod import`, on maps that are built here.

mod custom_types;
mod fuzz;
mod json;
mod large_tiles;
mod masks;
mod objects;
mod reading;
mod refusals;
mod terrain;

use std::{fs, io::Write};

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::{Ran, ramrod, ron_spellings::assert_is_ron};

/// Tile 1 says nothing, 2 is a wall, 3 is water and 4 is a bridge.
const TILES: &str =
    r#"<tile id="1" class="wall"/><tile id="2" type="Water"/><tile id="3" class="bridge"/>"#;

fn tileset(tiles: &str) -> String {
    format!(r#"<tileset firstgid="1" name="set" tilewidth="16" tileheight="16">{tiles}</tileset>"#)
}

/// A map of 16-pixel tiles. What is `inside` starts on line 3.
fn map(columns: usize, rows: usize, inside: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" orientation=\"orthogonal\" \
         width=\"{columns}\" height=\"{rows}\" tilewidth=\"16\" tileheight=\"16\" infinite=\"0\">\n{inside}\n</map>\n"
    )
}

fn infinite(inside: &str) -> String {
    map(30, 20, inside).replace(r#"infinite="0""#, r#"infinite="1""#)
}

/// A layer whose `rows` are digits, one to a tile, with a space between rows.
fn layer(attributes: &str, rows: &str) -> String {
    let (width, height) = (rows.split(' ').next().unwrap().len(), rows.split(' ').count());
    let csv: Vec<_> = rows.replace(' ', "").chars().map(String::from).collect();
    format!(
        r#"<layer {attributes} width="{width}" height="{height}"><data encoding="csv">{}</data></layer>"#,
        csv.join(",")
    )
}

/// From `name=value|name=value`.
fn properties(all: &str) -> String {
    let pairs = all.split('|').filter_map(|pair| pair.split_once('='));
    let all = pairs.map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!("<properties>{}</properties>", all.collect::<String>())
}

fn tile(id: u32, attributes: &str, inside: &str) -> String {
    format!(r#"<tile id="{id}" {attributes}>{inside}</tile>"#)
}

/// A point in the middle of the space at this column and row, from 0.
fn point([column, row]: [i32; 2], attributes: &str, all: &str) -> String {
    let (x, y) = (column * 16 + 8, row * 16 + 8);
    format!(r#"<object x="{x}" y="{y}" {attributes}>{}<point/></object>"#, properties(all))
}

fn objects(name: &str, all: &[String]) -> String {
    format!(r#"<objectgroup name="{name}">{}</objectgroup>"#, all.concat())
}

fn packed(compression: &str, tiles: &[u32]) -> Vec<u8> {
    let (bytes, mut out): (Vec<_>, _) =
        (tiles.iter().flat_map(|t| t.to_le_bytes()).collect(), vec![]);
    match compression {
        "zlib" => ZlibEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => out = compress_to_vec(&bytes[..], CompressionLevel::Fastest),
        _ => out = bytes,
    }
    out
}

/// A layer of 3×2 tiles.
fn base64_layer(compression: &str, bytes: &[u8]) -> String {
    format!(
        r#"<layer name="Main" width="3" height="2"><data encoding="base64" compression="{compression}">
        {}
        </data></layer>"#,
        STANDARD.encode(bytes)
    )
}

struct Imported {
    ran: Ran,
    /// Empty if none was written.
    level: String,
}

/// Imports the first of these files. A level must be sound, and a failure must leave none.
fn import_files(files: &[(&str, &[u8])], options: &[&str]) -> Imported {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    let [from, to] = [files[0].0, "out.ron"].map(|name| folder.path().join(name));
    let call = ["import", from.to_str().unwrap(), "-o", to.to_str().unwrap()];
    let ran = ramrod(&[&call, options].concat(), "");
    let level = fs::read_to_string(to).unwrap_or_default();
    assert_eq!(ramrod::level::parse("out", &level).is_ok(), ran.status == 0, "{}", ran.err);
    if ran.status == 0 {
        assert_is_ron("the level", &level);
    }
    let shown = [&ran.out, &ran.err, &level];
    assert!(shown.iter().all(|text| text.chars().all(|c| c == '\n' || !c.is_control())));
    Imported { ran, level }
}

fn import_texts(files: &[(&str, &str)], options: &[&str]) -> Imported {
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    import_files(&files, options)
}

fn import(map: &str, options: &[&str]) -> Imported {
    import_files(&[("map.tmx", map.as_bytes())], options)
}

impl Imported {
    /// The rows of `map` or `heights`, with a space between.
    #[track_caller]
    fn rows(&self, field: &str) -> String {
        let start = format!("    {field}: [\n");
        let (_, rest) = self.level.split_once(&start).unwrap_or_else(|| panic!("{}", self.ran.err));
        let rows =
            rest.lines().map_while(|line| line.trim().strip_prefix('"')?.strip_suffix("\","));
        rows.collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn holds(&self, text: &str) -> &Self {
        assert!(self.level.contains(text), "no {text} in\n{}{}", self.level, self.ran.err);
        self
    }

    #[track_caller]
    fn reports(&self, text: &str) -> &Self {
        assert!(self.ran.out.contains(text), "no {text} in\n{}{}", self.ran.out, self.ran.err);
        self
    }

    #[track_caller]
    fn never_says(&self, text: &str) -> &Self {
        let all = format!("{}{}", self.level, self.ran.out);
        assert!(self.ran.status == 0 && !all.contains(text), "{text} in\n{all}{}", self.ran.err);
        self
    }

    #[track_caller]
    fn is_refused(&self, text: &str) -> &Self {
        assert!(self.ran.err.contains(text), "no {text} in\n{}{}", self.ran.err, self.ran.out);
        assert_eq!((self.ran.status, self.ran.out.as_str()), (1, ""));
        self
    }
}
