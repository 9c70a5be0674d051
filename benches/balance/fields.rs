//! Small generated maps, on which any two forces can be set against each other.

use std::{fs, process::Command};

use ramrod::rules::{Battle, Side, Space};
use serde_json::Value;

const MAPS: usize = 20;

/// A generated level without its sides, and the spaces that each side would start in, best first.
struct Field {
    head: String,
    spaces: [Vec<Space>; 2],
}

pub struct Fields(Vec<Field>);

/// The sort of map.
#[derive(Clone, Copy)]
pub enum Ground {
    /// Of every setting.
    Any,
    /// Ships' decks, which are open enough for a firing line.
    Decks,
    /// Farmland, with a ditch between each camp and the middle.
    Ditches,
}

/// Digs two columns of a 16×12 map into drops, but for their last two rows.
fn with_ditches(head: &str) -> String {
    let (before, map) = head.split_once("map: [\n").unwrap();
    let dig = |(row, line): (usize, &str)| {
        let mut line = line.to_owned();
        for column in [4, 11].into_iter().filter(|_| row < 10) {
            let place = line.find('"').unwrap() + 1 + column;
            line.replace_range(place..=place, "_");
        }
        line + "\n"
    };
    format!("{before}map: [\n{}", String::from_iter(map.lines().enumerate().map(dig)))
}

impl Fields {
    pub fn generate(size: &str, ground: Ground) -> Self {
        let setting = match ground {
            Ground::Any => None,
            Ground::Decks => Some("--setting=deck"),
            Ground::Ditches => Some("--setting=farmland"),
        };
        let field = |seed: usize| {
            // So many points buy a unit for every space that is needed.
            let call = ["generate", "--size", size, "--points=140", &format!("--seed={seed}")];
            let text = ramrod(call.into_iter().chain(setting));
            let battle = Battle::new(ramrod::level::parse("field", &text).unwrap().into());
            let spaces = |side| battle.able_of(side).map(|unit| battle.unit(unit).space).collect();
            let head = text.split_once("sides: [").unwrap().0;
            let head =
                if let Ground::Ditches = ground { with_ditches(head) } else { head.to_owned() };
            Field { head, spaces: [Side::First, Side::Second].map(spaces) }
        };
        Self((1..=MAPS).map(field).collect())
    }

    /// The first player's share, as `sim` reports it. Each unit of a force is its fields in RON.
    pub fn share(&self, forces: [&[String]; 2], games: usize, flags: &[&str]) -> Value {
        let folder = tempfile::tempdir().unwrap();
        let mut arguments = vec!["sim".to_owned(), "--json".to_owned(), format!("--games={games}")];
        for (number, field) in self.0.iter().enumerate() {
            let file = folder.path().join(format!("{number}.ron"));
            fs::write(&file, field.level(forces)).unwrap();
            arguments.push(file.display().to_string());
        }
        let report = ramrod(arguments.iter().map(String::as_str).chain(flags.iter().copied()));
        serde_json::from_str::<Value>(&report).unwrap()["win_rates"][0].take()
    }
}

impl Field {
    fn level(&self, forces: [&[String]; 2]) -> String {
        let [blue, red] = [(0, "E"), (1, "W")].map(|(side, facing)| {
            let unit = |(place, fields)| {
                let at: Space = self.spaces[side][place];
                format!(r#"(id: "u{at}", at: "{at}", facing: {facing}, {fields}),"#)
            };
            forces[side].iter().enumerate().map(unit).collect::<String>()
        });
        format!(
            r#"{}sides: [
                (id: "blue", objectives: [Hold("middle", 3)], units: [{blue}]),
                (id: "red", objectives: [Hold("middle", 3)], units: [{red}]),
            ])"#,
            self.head
        )
    }
}

pub fn percent(fraction: &Value) -> f64 {
    100.0 * fraction.as_f64().unwrap()
}

fn ramrod<'a>(arguments: impl IntoIterator<Item = &'a str>) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_ramrod")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
