//! A trigger's results.

use std::{collections::BTreeSet, ops::Range};

use super::{
    cast::Cast,
    doubts::meant,
    objectives::LONGEST_TEXT,
    problem::Problem,
    reader::{Form, Reader, Record},
    tree::Node,
};
use crate::{notation::same_id, rules::*};

/// The sort of a name in `Reinforce` that is no unit's.
const SUMMONS: &str = "summons";

const RESULTS: &[Form] = &[
    ("Victory", &["side", "text"]),
    ("Reinforce", &["units"]),
    ("Terrain", &["area", "to"]),
    ("Spread", &["terrain", "into", "towards", "leaves"]),
    ("Harm", &["area", "harm"]),
    ("Smoke", &["area"]),
    ("Start", &["clock"]),
    ("Story", &["text", "by"]),
];

impl Reader<'_> {
    pub fn upshot(&mut self, node: &Node, trigger: usize, cast: &mut Cast) -> Option<Upshot> {
        let (form, row) = self.form(node, "result", RESULTS)?;
        Some(match form {
            "Victory" => {
                let why = row.get("text").and_then(|node| self.line(node, None, cast));
                match self.required(row, "side")? {
                    node if node.name().is_some_and(|name| same_id(name, "draw")) => {
                        Upshot::Victory(None, why)
                    }
                    node => Upshot::Victory(Some(self.side_named(node, &cast.sides)?), why),
                }
            }
            "Reinforce" => {
                let node = self.required(row, "units")?;
                Upshot::Reinforce(
                    self.several(node, |reader, node| reader.summon(node, trigger, cast))?,
                )
            }
            "Terrain" => {
                let tile = self.required(row, "to").and_then(|node| self.new_terrain(node));
                Upshot::Terrain(self.zone_in(row, "area", cast)?, tile?)
            }
            "Spread" => Upshot::Spread(self.spread(row)?),
            "Harm" => {
                self.required(row, "harm");
                let harm = self.variant_in(row, "harm", &Harm::ALL);
                Upshot::Harm(self.zone_in(row, "area", cast)?, harm?)
            }
            "Smoke" => Upshot::Smoke(self.zone_in(row, "area", cast)?),
            "Start" => Upshot::Start(
                self.required(row, "clock").and_then(|node| self.pressure_clock(node, cast))?,
            ),
            _ => {
                let speaker = row.get("by").and_then(|node| self.unit_named(node, cast));
                Upshot::Story(
                    self.required(row, "text").and_then(|node| self.line(node, speaker, cast))?,
                )
            }
        })
    }

    fn line(&mut self, node: &Node, speaker: Option<UnitId>, cast: &mut Cast) -> Option<LineId> {
        let (text, lines) = (self.prose(node, LONGEST_TEXT)?, &mut cast.scenario.lines);
        if text.is_empty() {
            return self.fault(node, "this text is empty", "");
        }
        lines.push(Line { speaker, text });
        Some(LineId((lines.len() - 1) as u8))
    }

    fn summon(&mut self, node: &Node, trigger: usize, cast: &mut Cast) -> Option<UnitId> {
        let problems_before = self.problems.len();
        let Some(unit) = self.unit_named(node, cast) else {
            // The reinforcement that was meant is not at fault for having no trigger.
            let ids: Vec<_> = cast.sheets.iter().map(|sheet| sheet.id.as_str()).collect();
            match node.name().filter(|_| self.problems.len() > problems_before) {
                Some(name) if let Some(id) = meant(name, &ids) => self.doubts.add(id),
                Some(_) => self.doubts.add_nameless(SUMMONS),
                None => {}
            }
            return None;
        };
        let sheet = &mut cast.sheets[unit.index()];
        sheet.summons.insert(trigger);
        match sheet.start.presence {
            Presence::Awaited => Some(unit),
            _ => self.fault(
                node,
                format!("`{}` is on the board from the start", sheet.id),
                "list it in its side's `reinforcements`",
            ),
        }
    }

    /// Faults a reinforcement, which is written at `span`, if it could never come.
    pub fn check_summons(&mut self, sheet: &Sheet, span: Range<usize>) {
        let is_named = !sheet.id.is_empty() && !self.doubts.cover(&sheet.id);
        if sheet.summons.is_empty() && is_named && !self.doubts.christen(SUMMONS, &sheet.id) {
            let hint = "name it in a trigger's `Reinforce`";
            self.note(Problem::error(span, "no trigger brings this reinforcement", hint));
        }
    }

    fn pressure_clock(&mut self, node: &Node, cast: &Cast) -> Option<ClockId> {
        let clock = self.clock_named(node, cast)?;
        match cast.scenario.clocks[usize::from(clock.0)].task {
            Some(_) => self.fault(
                node,
                "this is a task clock, and only a pressure clock can be started",
                "",
            ),
            None => Some(clock),
        }
    }

    fn new_terrain(&mut self, node: &Node) -> Option<Tile> {
        match self.terrain_named(node)? {
            tile if tile.is_keg() => {
                self.fault(node, "a trigger cannot make a powder keg", "draw it in the map")
            }
            tile => Some(tile),
        }
    }

    fn spread(&mut self, row: Record) -> Option<Spread> {
        let tile = self.required(row, "terrain").and_then(|node| self.new_terrain(node));
        let leaves = row.get("leaves").and_then(|node| self.new_terrain(node));
        let towards = match row.get("towards") {
            Some(node) => self
                .several(node, |reader, node| reader.variant(node, "direction", &Direction::ALL)),
            None => Some(vec![Direction::N, Direction::E, Direction::S, Direction::W]),
        };
        let feeds: Vec<_> = match row.get("into") {
            Some(node) => {
                let symbols = node
                    .characters()
                    .or_else(|| self.mismatch(node, "map characters", "put them in one string"))?;
                let tile =
                    |symbol| self.tile_of(symbol).or_else(|| self.no_such_character(node, symbol));
                BTreeSet::from_iter(symbols.chars()).into_iter().filter_map(tile).collect()
            }
            None => self.data.tiles().filter(|&tile| self.data.terrain(tile).burns).collect(),
        };
        let kinds = self.data.tiles().map(|tile| tile.terrain);
        let feeds = kinds.filter(|&kind| feeds.iter().any(|tile| tile.terrain == kind)).collect();
        Some(Spread { tile: tile?, feeds, towards: towards?, leaves })
    }
}
