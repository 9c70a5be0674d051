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

const TRIGGER: &[&str] = &["when", "then", "id", "after", "until"];

const CAUSES: &[Form] = &[
    ("Filled", &["clock"]),
    ("Round", &["first", "every"]),
    ("Entered", &["zone", "by", "repeat"]),
    ("Falls", &["unit"]),
    ("Did", &["deed", "by", "band", "repeat"]),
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

/// A trigger that has an id, and its place in the list.
#[derive(Clone, Copy)]
struct Name<'a> {
    id: &'a str,
    index: usize,
    repeats: bool,
}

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
        let mut rows = Vec::new();
        for (index, node) in self.items(level, "triggers", MOST_TRIGGERS).iter().enumerate() {
            let Some(row) = self.record(node, "a trigger", TRIGGER) else { continue };
            let occasion = self.required(row, "when").and_then(|node| self.occasion(node, cast));
            let listed = self.required(row, "then").map_or(&[][..], Node::items);
            // One with an id may be there only for others to name.
            let is_idle = listed.is_empty() && row.get("id").is_none();
            if let Some(node) = row.get("then").filter(|_| is_idle) {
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
            rows.push((row, occasion, upshots));
        }
        let names = self.trigger_names(&rows);
        for (index, (row, occasion, upshots)) in rows.into_iter().enumerate() {
            let (after, until) = (self.after(row, index, &names), self.until(row, &names));
            cast.scenario.awaits_deeds |= matches!(occasion, Some(Occasion::Did { .. }));
            let trigger = |occasion| LevelTrigger { occasion, upshots, after, until };
            cast.scenario.triggers.extend(occasion.map(trigger));
        }
    }

    fn trigger_names<'a>(
        &mut self,
        rows: &[(Record<'a>, Option<Occasion>, Vec<Upshot>)],
    ) -> Vec<Name<'a>> {
        let mut names: Vec<Name> = Vec::new();
        for (index, (row, occasion, _)) in rows.iter().enumerate() {
            let Some((node, id)) = row.get("id").and_then(|node| Some((node, self.id(node)?)))
            else {
                continue;
            };
            if names.iter().any(|other| same_id(id, other.id)) {
                self.fault::<()>(
                    node,
                    format!("two triggers have the id `{id}`"),
                    "give each its own",
                );
            }
            names.push(Name {
                id,
                index,
                repeats: occasion.as_ref().is_some_and(Occasion::repeats),
            });
        }
        names
    }

    /// Only a trigger that fires once can be named, since a battle remembers no other.
    fn trigger_named(&mut self, node: &Node, names: &[Name]) -> Option<usize> {
        let ids: Vec<_> = names.iter().map(|name| name.id).collect();
        match names[self.place_among(node, "trigger with the id", &ids)?] {
            Name { repeats: true, .. } => {
                self.fault(node, "this trigger repeats", "name one that fires once")
            }
            Name { index, .. } => Some(index),
        }
    }

    fn after(&mut self, row: Record, index: usize, names: &[Name]) -> Option<usize> {
        let node = row.get("after")?;
        match self.trigger_named(node, names)? {
            earlier if earlier < index => Some(earlier),
            _ => self.fault(node, "`after` must name an earlier trigger", "list that one first"),
        }
    }

    fn until(&mut self, row: Record, names: &[Name]) -> TriggerSet {
        let named = |node| self.several(node, |reader, node| reader.trigger_named(node, names));
        let mut until = TriggerSet::default();
        row.get("until")
            .and_then(named)
            .into_iter()
            .flatten()
            .for_each(|index| until.insert(index));
        until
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
                let by = self.doer(row, cast);
                let repeat = self.flag_or(row, "repeat", false);
                Occasion::Entered { zone: self.zone_in(row, "zone", cast)?, by: by?, repeat }
            }
            "Did" => {
                let deeds = [&Doing::UNROLLED[..], &Doing::ROLLED].concat();
                let doing =
                    self.required(row, "deed").and_then(|node| self.variant(node, "deed", &deeds));
                if doing.is_some_and(|doing| Doing::UNROLLED.contains(&doing)) {
                    self.forbid(row, &["band"], "this deed is not a roll, so it has no band", "");
                }
                let band = self.variant_in(row, "band", &Band::ALL);
                let (by, repeat) = (self.doer(row, cast), self.flag_or(row, "repeat", false));
                Occasion::Did { doing: doing?, by: by?, band, repeat }
            }
            _ => Occasion::Falls(
                self.required(row, "unit").and_then(|node| self.unit_named(node, cast))?,
            ),
        })
    }

    fn doer(&mut self, row: Record, cast: &Cast) -> Option<Doer> {
        let Some(node) = row.get("by") else { return Some(Doer::Anyone) };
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
            side @ (0 | 1) => Doer::Side(Side::BOTH[side]),
            unit => Doer::Unit(UnitId(unit as u16 - 2)),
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
