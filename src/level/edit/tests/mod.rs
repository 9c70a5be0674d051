mod forms;
mod layout;
mod map;
mod monkey;
mod references;

use super::*;

fn open(text: &str) -> LevelDocument {
    LevelDocument::new(Source::of_text("test", text.to_owned())).unwrap()
}

fn built_in() -> impl Iterator<Item = LevelDocument> {
    let names = level::built_in().unwrap().into_iter().chain(level::lessons().unwrap());
    names.map(|(name, _)| LevelDocument::new(level::built_in_text(name).unwrap()).unwrap())
}

fn at(name: &str) -> Space {
    Space::named(name).unwrap()
}

fn block(name: &str) -> SpaceBlock {
    SpaceBlock::named(name).unwrap()
}

fn unit(side: usize, index: usize) -> NodePath {
    NodePath::to("sides").item(side).field("units").item(index)
}

#[track_caller]
fn after<T>(
    text: &LevelDocument,
    edit: impl FnOnce(&mut LevelDocument) -> EditResult<T>,
) -> LevelDocument {
    text.edited(edit).unwrap().0
}

/// The lines that only the first has, and those that only the second has.
fn changes<'a>(was: &'a LevelDocument, is: &'a LevelDocument) -> [Vec<&'a str>; 2] {
    let only = |one: &'a LevelDocument, other: &'a LevelDocument| {
        let is_new = |line: &&str| other.text().split('\n').all(|other| other != *line);
        one.text().split('\n').filter(is_new).collect()
    };
    [only(was, is), only(is, was)]
}

#[track_caller]
fn assert_sound(text: &LevelDocument) {
    level::parse("test", text.text())
        .unwrap_or_else(|problems| panic!("{problems}\n{}", text.text()));
}

const YARD: &str = r#"// A yard.
(
    version: 1,
    name: "Yard",
    map: [
        // ABCDE
        "..#...", // one
        ".o....", // two
        "......", // three
    ],
    zones: [(id: "gate", spaces: ["A1:B1", "F3"])],
    sides: [
        (id: "blue", objectives: [Hold("gate", 2)], units: [
            // She leads.
            (id: "ana", name: "Ana Ferro", at: "a2", facing: NE, profile: "musketeer"), // first
            (id: "bo", at: Some("A3"), facing: E /* for now */, profile: "sailor")
        ]),
        (id: "red", units: [(id: "rex", at: "F2", facing: W)]),
    ],
)"#;
