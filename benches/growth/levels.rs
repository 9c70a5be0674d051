//! Levels at the limits, each of which strains one thing.

use ramrod::rules::Space;

const LARGEST: usize = 256;

fn level(name: &str, map: Vec<String>, fields: &str, [blue, red]: [String; 2]) -> (String, String) {
    let text = format!(
        r#"(version: 1, name: "{name}", initiative: First("blue"), map: {map:?}, {fields}
        sides: [(id: "blue", units: [{blue}]), (id: "red", units: [{red}])])"#
    );
    (name.to_owned(), text)
}

/// Two who stand far apart, below whatever happens to the map.
fn bystanders(row: usize, last_column: &str) -> [String; 2] {
    [("b0", "A"), ("r0", last_column)]
        .map(|(id, column)| format!(r#"(id: "{id}", at: "{column}{row}", facing: N)"#))
}

/// Open ground with some Cover, which is clear in the `lanes` of columns.
fn field(columns: usize, rows: usize, lanes: &[usize]) -> Vec<String> {
    let tile = |column: usize, row: usize| match (column * 7 + row * row * 13) % 41 {
        _ if lanes.contains(&column) => '.',
        0 => 't',
        1 => 'o',
        2 | 3 => ',',
        _ => '.',
    };
    (0..rows).map(|row| (0..columns).map(|column| tile(column, row)).collect()).collect()
}

/// Each side in two files of `depth`, in these `columns`.
fn armies(columns: [usize; 4], first_row: usize, depth: usize, profiles: &[&str]) -> [String; 2] {
    [("b", "E", 0), ("r", "W", 2)].map(|(side, facing, first)| {
        let unit = |index: usize| {
            let (column, row) = (columns[first + index / depth], first_row + index % depth);
            let at = Space { column: column as u8, row: row as u8 };
            let profile = profiles[index % profiles.len()];
            format!(r#"(id: "{side}{index}", at: "{at}", facing: {facing}, profile: "{profile}"),"#)
        };
        (0..2 * depth).map(unit).collect()
    })
}

/// Nearly every space changes in every round.
fn tide() -> (String, String) {
    let triggers = r#"rounds: 200, triggers: [
        (when: Round(first: 1, every: 2), then: [Terrain("A1:IV250", '-')]),
        (when: Round(first: 2, every: 2), then: [Terrain("A1:IV250", ',')]),
    ],"#;
    level("tide", vec![".".repeat(LARGEST); LARGEST], triggers, bystanders(LARGEST, "IV"))
}

/// A few spaces change in every round, and more and more have changed.
fn fire() -> (String, String) {
    let mut map = vec![";".repeat(LARGEST); LARGEST - 2];
    map[0].replace_range(..1, "^");
    map.extend(["#", "."].map(|tile| tile.repeat(LARGEST)));
    let triggers = "rounds: 999,
        triggers: [(when: Round(first: 2, every: 1), then: [Spread(terrain: '^', leaves: 'a')])],";
    level("fire", map, triggers, bystanders(LARGEST, "IV"))
}

/// The most units, each with the most Workings, of the greatest range and area.
fn workings() -> (String, String) {
    let ids: Vec<_> = (0..8).map(|index| format!("w{index}")).collect();
    let working = |id| {
        format!(
            "(id: {id:?}, skill: Mechanics, range: 64, area: 4,
              standard: (harm: Wounded, push: 4, fire: true, smoke: true)),"
        )
    };
    let rules = format!(
        r#"rules: (workings: [{}], mounts: [(id: "racer", points: 16)], profiles: [
            (id: "mage", like: "musketeer", workings: {ids:?}, mount: "racer", activations: 4)]),"#,
        String::from_iter(ids.iter().map(working))
    );
    let columns = [112, 111, 143, 144];
    level("workings", field(LARGEST, LARGEST, &columns), &rules, armies(columns, 96, 64, &["mage"]))
}

fn sixty_a_side() -> (String, String) {
    let profiles = ["musketeer", "officer", "sailor", "pikeman", "dragoon", "grenadier", "boarder"];
    let columns = [26, 25, 37, 38];
    level("sixty a side", field(64, 48, &columns), "", armies(columns, 9, 30, &profiles))
}

/// Each one's name and text.
pub fn all() -> Vec<(String, String)> {
    vec![tide(), fire(), workings(), sixty_a_side()]
}

/// A battle in which nothing need happen, for as long as a battle can last.
pub fn longest() -> String {
    level("longest", vec![".".repeat(20); 14], "rounds: 999,", bystanders(14, "T")).1
}
