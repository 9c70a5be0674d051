//! `ramrod render`, judged by the pixels that it writes.

use std::fs;

use resvg::tiny_skia::Pixmap;

use super::{LESSONS, LEVELS, Ran, ramrod, scratch_file};

/// What the command said, and the file that it wrote.
fn render(level: &str, options: &str) -> (Ran, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.png");
    let mut call = vec!["render", level, "-o", path.to_str().unwrap()];
    call.extend(options.split_whitespace());
    (ramrod(&call, ""), fs::read(path).ok())
}

fn picture(text: &str, options: &str) -> Pixmap {
    let (_folder, level) = scratch_file("level.ron", text);
    let (ran, png) = render(&level, options);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    Pixmap::decode_png(&png.unwrap()).unwrap()
}

/// Seven by three, with Ana in A2 and Bo in G2. Each `$` word may be replaced.
const FIELD: &str = r#"(version: 1, name: "Field", map: [".......", ".......", "......."], $level
    sides: [(id: "blue", $side units: [(id: "ana", at: "A2", facing: E, $unit)]),
            (id: "red", units: [(id: "bo", at: "G2", facing: W)])])"#;

fn field(changes: &[(&str, &str)]) -> String {
    let blanks = [("$level", ""), ("$side", ""), ("$unit", "")];
    changes.iter().chain(&blanks).fold(FIELD.to_owned(), |text, (old, new)| text.replace(old, new))
}

/// The spaces whose middles differ between two bare pictures of the field.
fn changed_spaces(one: &Pixmap, other: &Pixmap) -> String {
    changed_spaces_inside(one.width() / 7 / 4, one, other)
}

/// The spaces that differ at more than `margin` pixels from their edges.
fn changed_spaces_inside(margin: u32, one: &Pixmap, other: &Pixmap) -> String {
    let space = one.width() / 7;
    let middle = |index: u32| index * space + margin..(index + 1) * space - margin;
    let differs = |&(column, row): &(u32, u32)| {
        middle(column).any(|x| middle(row).any(|y| one.pixel(x, y) != other.pixel(x, y)))
    };
    let spaces = (0..3).flat_map(|row| (0..7).map(move |column| (column, row))).filter(differs);
    let name =
        |(column, row): (u32, u32)| format!("{}{}", char::from(b'A' + column as u8), row + 1);
    spaces.map(name).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_built_in_level_is_drawn_at_the_size_that_is_reported() {
    for level in LEVELS.iter().chain(&LESSONS) {
        let (ran, png) = render(level, "--space 8");
        let picture = Pixmap::decode_png(&png.expect(&ran.err)).unwrap();
        let size = format!(": {} × {} pixels, 8 to a space\n", picture.width(), picture.height());
        assert!(ran.out.ends_with(&size), "{}", ran.out);
    }
}

#[test]
fn each_thing_shows_in_its_own_space_and_in_no_other() {
    let draw = |changes: &[_]| picture(&field(changes), "--bare --space 32");
    let plain = draw(&[]);
    assert_eq!((plain.width(), plain.height()), (7 * 32, 3 * 32));
    for (change, spaces) in [
        (("$level", r#"smoke: "C1","#), "C1"),
        (("$level", r#"weapons: [(at: "D3", kind: "musket")],"#), "D3"),
        (("$level", r#"mounts: [(at: "E1", kind: "mule")],"#), "E1"),
        (("$level", r#"loot: [(id: "chest", at: "C3")],"#), "C3"),
        (("$level", r#"neutrals: [(id: "miller", at: "D1", facing: S)],"#), "D1"),
        (("$level", r#"clocks: [(id: "c", segments: 4, at: "E3", skill: Command)],"#), "E3"),
        (("$level", r#"triggers: [(when: Round(2), then: [Harm("D2", Broken)])],"#), "D2"),
        (("$side", r#"objectives: [Hold("C1:D1", 2)],"#), "C1 D1"),
        (("$side", r#"exits: "D3","#), "D3"),
        (("$unit", "condition: Wounded"), "A2"),
        (("$unit", "armour: true"), "A2"),
        (("facing: E", "facing: SE"), "A2"),
    ] {
        assert_eq!(changed_spaces(&plain, &draw(&[change])), spaces, "{change:?}");
    }
    assert_eq!(
        changed_spaces(&plain, &picture(&field(&[]), "--bare --space 32 --no-units")),
        "A2 G2"
    );
}

#[test]
fn a_figure_points_its_pike_the_way_that_it_faces() {
    for (facing, spaces) in [("N", "D1 D2"), ("E", "D2 E2"), ("S", "D2 D3"), ("W", "C2 D2")] {
        let [unarmed, armed] = ["", r#""pike""#].map(|weapon| {
            let unit = format!(r#"at: "D2", facing: {facing}, weapons: [{weapon}]"#);
            picture(&field(&[(r#"at: "A2", facing: E"#, &unit)]), "--bare --space 32")
        });
        assert_eq!(changed_spaces_inside(3, &unarmed, &armed), spaces, "{facing}");
    }
}

#[test]
fn a_print_is_an_inch_to_a_space_on_white_and_has_no_figures() {
    let (_, png) = render("toll-gate", "--print --space 30");
    let png = png.unwrap();
    // 30 pixels an inch is 1,181 a metre.
    let chunk = [&b"pHYs"[..], &1181_u32.to_be_bytes(), &1181_u32.to_be_bytes(), &[1]].concat();
    assert!(png.windows(chunk.len()).any(|bytes| bytes == chunk));
    assert_eq!(Pixmap::decode_png(&png).unwrap().data()[..4], [255; 4]);

    let draw = |unit| picture(&field(&[("$unit", unit)]), "--print --bare --space 32");
    assert_eq!(changed_spaces(&draw(""), &draw(r#"profile: "lancer""#)), "");
}

#[test]
fn a_print_marks_each_height_but_the_commonest() {
    let heights = [("$level", r#"heights: ["1111111", "1112111", "0111111"],"#)];
    let print = picture(&field(&heights), "--print --bare --no-units --space 64");
    let is_marked = |&(column, row): &(u32, u32)| {
        print.pixel(64 * column + 2, 64 * row + 54).unwrap().green() < 70
    };
    let spaces = (0..3).flat_map(|row| (0..7).map(move |column| (column, row)));
    assert_eq!(spaces.filter(is_marked).collect::<Vec<_>>(), [(3, 1), (0, 2)]);
}

#[test]
fn markup_in_a_name_is_drawn_as_letters_and_reads_no_file() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>"#;
    let (_folder, other) = scratch_file("o.svg", svg);
    let name = format!(r#"</text><image href="{other}"/><text>&{{$a}}"#);
    let level =
        field(&[(r#""Field""#, &format!("{:?}", name.chars().take(100).collect::<String>()))]);
    let with_file = picture(&level, "--space 8");
    fs::remove_file(other).unwrap();
    assert!(with_file == picture(&level, "--space 8"));

    let named = |name| picture(&field(&[("Field", name)]), "--space 8");
    assert!(named("&amp;") != named("&"));
    assert!(named("<b>x</b>") != named("x"));
}

#[test]
fn the_longest_names_keep_within_the_margins() {
    for letters in ["W", "Ж", "Ὥ", "é "] {
        let name = format!("name: \"{}\",", letters.repeat(100 / letters.chars().count()));
        let level = field(&[(r#"name: "Field","#, &name), ("$side", &name), ("$unit", &name)]);
        let plate = picture(&level, "--space 8");
        let (right, ground) = (plate.width() - 1, plate.pixel(0, 0));
        let is_clear = |x| (0..plate.height()).all(|y| plate.pixel(x, y) == ground);
        assert!((0..20).all(|x| is_clear(x) && is_clear(right - x)), "{letters}");
    }
}

#[test]
fn a_picture_that_is_too_large_is_refused_with_a_size_that_fits() {
    let map = format!("{:?}", vec![".".repeat(256); 256]);
    let (_folder, level) =
        scratch_file("vast.ron", field(&[(r#"[".......", ".......", "......."]"#, &map)]));
    let (ran, png) = render(&level, "--bare --space 40");
    assert_eq!((ran.status, png), (1, None));
    assert!(ran.err.contains("10240 × 10240 pixels, past the limit of 100 million"), "{}", ran.err);
    assert!(ran.err.ends_with("use --space 39 or less\n"), "{}", ran.err);
}

#[test]
fn a_bad_level_or_a_wrong_call_writes_nothing() {
    for (level, options, status) in
        [("no-such-level", "", 1), ("toll-gate", "--space 7", 2), ("toll-gate", "--space 401", 2)]
    {
        let (ran, png) = render(level, options);
        assert_eq!((ran.status, png), (status, None), "{}", ran.err);
    }
    let (_folder, level) = scratch_file("mine.ron", field(&[]));
    assert_eq!(ramrod(&["render", "toll-gate", "-o", &level], "").status, 2);
    let ran = ramrod(&["render", &level, "--space", "8", "-o", &format!("{level}/out.png")], "");
    assert!(ran.status == 1 && ran.err.contains("cannot be written"), "{}", ran.err);
}

#[test]
fn only_a_picture_that_ramrod_made_is_replaced_unasked() {
    let photograph = Pixmap::new(4, 4).unwrap().encode_png().unwrap();
    let calls: [&[_]; 2] =
        [&["render", "toll-gate", "-o"], &["sim", "toll-gate", "--games", "1", "--heatmap"]];
    for call in calls {
        let (_folder, file) = scratch_file("mine.png", &photograph);
        let status = |more: &[&str]| ramrod(&[call, &[&file], more].concat(), "").status;
        assert!(status(&[]) == 1 && fs::read(&file).unwrap() == photograph, "{call:?}");
        assert_eq!([status(&["--force"]), status(&[])], [0, 0], "{call:?}");
    }
}

#[test]
fn the_key_lists_the_last_combatant_of_a_large_side() {
    let with_last = |name: &str| {
        let unit = |row| format!(r#"(id: "u{row}", at: "A{row}", facing: E),"#);
        let text = format!(
            r#"(version: 1, name: "t", map: {:?}, sides: [
                (id: "blue", units: [{} (id: "z", name: "{name}", at: "B1", facing: E)]),
                (id: "red", units: [(id: "bo", at: "G2", facing: W)])])"#,
            ["......."; 20],
            String::from_iter((1..=20).map(unit)),
        );
        picture(&text, "--print")
    };
    // The board shows no more of a name than its start.
    assert!(with_last("Zachary") != with_last("Zachariah"));
}
