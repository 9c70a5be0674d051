//! A trigger's results.

use std::{collections::BTreeSet, ops::Range};

use super::{
    name_scope::NameScope,
    objectives::LONGEST_TEXT,
    problem::Problem,
    reader::{Form, Reader, StructReader},
    suppressed_errors::meant,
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
    pub fn action(
        &mut self,
        node: &Node,
        trigger: usize,
        scope: &mut NameScope,
    ) -> Option<TriggerAction> {
        let (form, row) = self.form(node, "result", RESULTS)?;
        Some(match form {
            "Victory" => {
                let why = row.get("text").and_then(|node| self.line(node, None, scope));
                match self.required(row, "side")? {
                    node if node.name().is_some_and(|name| same_id(name, "draw")) => {
                        TriggerAction::Victory(None, why)
                    }
                    node => TriggerAction::Victory(Some(self.side_named(node, &scope.sides)?), why),
                }
            }
            "Reinforce" => {
                let node = self.required(row, "units")?;
                TriggerAction::Reinforce(
                    self.several(node, |reader, node| reader.summon(node, trigger, scope))?,
                )
            }
            "Terrain" => {
                let tile = self.required(row, "to").and_then(|node| self.new_terrain(node));
                TriggerAction::Terrain(self.zone_in(row, "area", scope)?, tile?)
            }
            "Spread" => TriggerAction::Spread(self.spread(row)?),
            "Harm" => {
                self.required(row, "harm");
                let harm = self.variant_in(row, "harm", &Harm::ALL);
                TriggerAction::Harm(self.zone_in(row, "area", scope)?, harm?)
            }
            "Smoke" => TriggerAction::Smoke(self.zone_in(row, "area", scope)?),
            "Start" => TriggerAction::Start(
                self.required(row, "clock").and_then(|node| self.pressure_clock(node, scope))?,
            ),
            _ => {
                let speaker = row.get("by").and_then(|node| self.unit_named(node, scope));
                TriggerAction::Story(
                    self.required(row, "text").and_then(|node| self.line(node, speaker, scope))?,
                )
            }
        })
    }

    fn line(
        &mut self,
        node: &Node,
        speaker: Option<UnitId>,
        scope: &mut NameScope,
    ) -> Option<LineId> {
        let (text, lines) = (self.prose(node, LONGEST_TEXT)?, &mut scope.scenario.lines);
        if text.is_empty() {
            return self.fault(node, "this text is empty", "");
        }
        lines.push(StoryLine { speaker, text });
        Some(LineId((lines.len() - 1) as u8))
    }

    fn summon(&mut self, node: &Node, trigger: usize, scope: &mut NameScope) -> Option<UnitId> {
        let problems_before = self.problems.len();
        let Some(unit) = self.unit_named(node, scope) else {
            // The reinforcement that was meant is not at fault for having no trigger.
            let ids: Vec<_> = scope.sheets.iter().map(|sheet| sheet.id.as_str()).collect();
            match node.name().filter(|_| self.problems.len() > problems_before) {
                Some(name) if let Some(id) = meant(name, &ids) => self.suppressed.add(id),
                Some(_) => self.suppressed.add_nameless(SUMMONS),
                None => {}
            }
            return None;
        };
        let sheet = &mut scope.sheets[unit.index()];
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
    pub fn check_summons(&mut self, sheet: &UnitSheet, span: Range<usize>) {
        let is_named = !sheet.id.is_empty() && !self.suppressed.cover(&sheet.id);
        if sheet.summons.is_empty() && is_named && !self.suppressed.christen(SUMMONS, &sheet.id) {
            let hint = "name it in a trigger's `Reinforce`";
            self.note(Problem::error(span, "no trigger brings this reinforcement", hint));
        }
    }

    fn pressure_clock(&mut self, node: &Node, scope: &NameScope) -> Option<ClockId> {
        let clock = self.clock_named(node, scope)?;
        match scope.scenario.clocks[usize::from(clock.0)].task {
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

    fn spread(&mut self, row: StructReader) -> Option<Spread> {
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
