//! A level's triggers: each cause, and its results.

use super::{
    cast::Cast,
    objectives::LONGEST_TEXT,
    reader::{Form, Reader, Record},
    tree::Node,
};
use crate::{notation::same_id, rules::*};

/// Of all a level's triggers together, since all may fire for one order, and the AI tries hundreds.
const MOST_RESULTS: usize = 256;
const MOST_SPACES_TOUCHED: usize = 300_000;

const CAUSES: &[Form] = &[
    ("Filled", &["clock"]),
    ("Round", &["first", "every"]),
    ("Entered", &["zone", "by", "repeat"]),
    ("Falls", &["unit"]),
];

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

fn spaces_touched(upshot: &Upshot, cast: &Cast) -> usize {
    match upshot {
        Upshot::Terrain(zone, _) | Upshot::Smoke(zone) => zone.spaces().count(),
        Upshot::Spread(_) => cast.board.map_or(0, |board| board.columns() * board.rows()),
        _ => 0,
    }
}

impl Reader<'_> {
    pub fn triggers(&mut self, level: Record, cast: &mut Cast) {
        let (mut results, mut touched) = (0, 0);
        for (index, node) in self.items(level, "triggers", MOST_TRIGGERS).iter().enumerate() {
            let Some(row) = self.record(node, "a trigger", &["when", "then"]) else { continue };
            let occasion = self.required(row, "when").and_then(|node| self.occasion(node, cast));
            let listed = self.required(row, "then").map_or(&[][..], Node::items);
            if let Some(node) = row.get("then").filter(|_| listed.is_empty()) {
                self.fault::<()>(node, "this trigger has no results", "");
            }
            results += listed.len();
            if results > MOST_RESULTS {
                let message =
                    format!("the triggers have more results than the limit of {MOST_RESULTS}");
                self.fault::<()>(node, message, "");
                return;
            }
            let upshots: Vec<_> =
                listed.iter().filter_map(|node| self.upshot(node, index, cast)).collect();
            touched += upshots.iter().map(|upshot| spaces_touched(upshot, cast)).sum::<usize>();
            if touched > MOST_SPACES_TOUCHED {
                let message = format!(
                    "the triggers' results touch more spaces than the limit of {MOST_SPACES_TOUCHED}"
                );
                self.fault::<()>(node, message, "a `Spread` counts as the whole map");
                return;
            }
            cast.scenario
                .triggers
                .extend(occasion.map(|occasion| LevelTrigger { occasion, upshots }));
        }
    }

    fn occasion(&mut self, node: &Node, cast: &Cast) -> Option<Occasion> {
        let (form, row) = self.form(node, "cause", CAUSES)?;
        Some(match form {
            "Filled" => Occasion::Filled(
                self.required(row, "clock").and_then(|node| self.clock_named(node, cast))?,
            ),
            "Round" => {
                let every = self.number_in(row, "every", 1..=999);
                let node = self.required(row, "first")?;
                let first = self.number(
                    node,
                    "the round, in a battle of this length,",
                    1..=cast.last_round.0,
                )?;
                Occasion::Round { first: Round(first), every }
            }
            "Entered" => {
                let by =
                    row.get("by").map_or(Some(Entrant::Anyone), |node| self.entrant(node, cast));
                let repeat = self.flag_or(row, "repeat", false);
                Occasion::Entered { zone: self.zone_in(row, "zone", cast)?, by: by?, repeat }
            }
            _ => Occasion::Falls(
                self.required(row, "unit").and_then(|node| self.unit_named(node, cast))?,
            ),
        })
    }

    fn entrant(&mut self, node: &Node, cast: &Cast) -> Option<Entrant> {
        let sides = cast.sides.iter().map(|side| side.id.as_str());
        let ids: Vec<_> = sides.chain(cast.sheets.iter().map(|sheet| sheet.id.as_str())).collect();
        let place = self.place_among(node, "side or unit", &ids)?;
        if ids[place + 1..].iter().any(|id| same_id(id, ids[place])) {
            return self.fault(
                node,
                "both a side and a unit have this id",
                "give the unit another",
            );
        }
        Some(match place {
            side @ (0 | 1) => Entrant::Side(Side::BOTH[side]),
            unit => Entrant::Unit(UnitId(unit as u16 - 2)),
        })
    }

    fn upshot(&mut self, node: &Node, trigger: usize, cast: &mut Cast) -> Option<Upshot> {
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
        let unit = self.unit_named(node, cast)?;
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
                symbols.chars().map(tile).collect::<Option<_>>()?
            }
            None => self.data.tiles().filter(|&tile| self.data.terrain(tile).burns).collect(),
        };
        let kinds = self.data.tiles().map(|tile| tile.terrain);
        let feeds = kinds.filter(|&kind| feeds.iter().any(|tile| tile.terrain == kind)).collect();
        Some(Spread { tile: tile?, feeds, towards: towards?, leaves })
    }
}
