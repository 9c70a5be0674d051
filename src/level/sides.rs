//! A level's two sides and its neutrals, with their units.

use super::{
    ids::Taken,
    reader::{Reader, StructReader},
    roster::Roster,
    tree::Node,
};
use crate::{
    notation::same_id,
    rules::{Presence, Side, SideSheet},
};

pub(crate) const MOST_UNITS: usize = 128;

const FIELDS: &[&str] = &[
    "id",
    "name",
    "surprised",
    "units",
    "reinforcements",
    "objectives",
    "needs",
    "briefing",
    "exits",
    "morale",
];

impl Reader<'_> {
    /// Each side with its units but not yet its aims, and its fields if it has any.
    pub fn sides<'a>(
        &mut self,
        level: StructReader<'a>,
        roster: &mut Roster,
    ) -> [(SideSheet, Option<StructReader<'a>>); 2] {
        let node = self.required(level, "sides");
        let listed = node.and_then(|node| self.list(node, "sides", usize::MAX));
        if let Some((node, listed)) = node.zip(listed).filter(|(_, listed)| listed.len() != 2) {
            let message = format!("a level has exactly two sides, and this has {}", listed.len());
            self.fault::<()>(node, message, "");
        }
        let (listed, mut taken) = (listed.unwrap_or_default(), Taken::new());
        let sides = [0, 1].map(|place| self.side(listed.get(place), roster, &mut taken));
        // Any two of them may be the ones that stay.
        for extra in listed.iter().skip(2).take(MOST_UNITS) {
            self.side(Some(extra), &mut Roster::new(roster.board, roster.opens), &mut Taken::new());
            self.suppressed.pass_over(extra);
        }
        let neutrals = self.items(level, "neutrals", MOST_UNITS);
        self.enlist(neutrals, roster, Presence::Present);
        sides
    }

    fn enlist(&mut self, listed: &[Node], roster: &mut Roster, presence: Presence) {
        for node in listed {
            if let Some(sheet) = self.unit(node, roster, presence) {
                let place = (roster.sheets.len(), node.span.clone());
                roster.awaited.extend((presence == Presence::Awaited).then_some(place));
                roster.sheets.push(sheet);
            }
        }
    }

    /// One that is missing or unreadable is given as a side with no id and no units.
    fn side<'a>(
        &mut self,
        node: Option<&'a Node>,
        roster: &mut Roster,
        taken: &mut Taken,
    ) -> (SideSheet, Option<StructReader<'a>>) {
        let record = node.and_then(|node| self.record(node, "a side", FIELDS));
        let id = record.and_then(|record| self.side_id(record, taken));
        if id.is_none() {
            self.suppressed.add_nameless("side");
        }
        let first = roster.sheets.len();
        roster.is_short |= record.and_then(|record| self.force(record, roster)).is_none();
        let sheet = SideSheet {
            id: id.unwrap_or_default().to_owned(),
            name: record.map(|record| self.name(record, id)).unwrap_or_default(),
            surprised: record.is_some_and(|record| self.flag_or(record, "surprised", false)),
            units: first as u16..roster.sheets.len() as u16,
            briefing: String::new(),
            objectives: Vec::new(),
            needs_all: false,
            exits: None,
            morale: None,
        };
        (sheet, record)
    }

    fn side_id<'a>(&mut self, side: StructReader<'a>, taken: &mut Taken) -> Option<&'a str> {
        let node = self.required(side, "id")?;
        let id = self.id(node)?;
        if same_id(id, "draw") {
            self.suppressed.add(id);
            let hint = "that word stands for a battle with no winner";
            return self.fault(node, "no side may be called `draw`", hint);
        }
        self.claim(taken, node, id, "both sides have the id").then_some(id)
    }

    /// Musters a side's units and reinforcements. Gives `None` if any could not be read.
    fn force(&mut self, side: StructReader, roster: &mut Roster) -> Option<()> {
        let units = self.required(side, "units");
        let listed = units.and_then(|units| self.list(units, "units on this side", MOST_UNITS));
        let (present, first) = (listed.unwrap_or_default(), roster.sheets.len());
        let awaited = self.items(side, "reinforcements", usize::MAX);
        let all = units.map_or(0, |units| units.items().len())
            + side.get("reinforcements").map_or(0, |node| node.items().len());
        let awaited = self.at_most(awaited, MOST_UNITS - present.len(), || {
            format!("there are {all} units on this side with its reinforcements, and the limit is {MOST_UNITS}")
        });
        self.enlist(present, roster, Presence::Present);
        self.enlist(awaited, roster, Presence::Awaited);
        let sheets = &roster.sheets[first..];
        listed.filter(|_| sheets.len() == all)?;
        if sheets.iter().all(|sheet| sheet.start.has_fallen()) {
            let hint = "it would lose before the battle began";
            return self.fault(units?, "this side has no able unit", hint);
        }
        Some(())
    }

    pub fn side_named(&mut self, node: &Node, sides: &[SideSheet; 2]) -> Option<Side> {
        let ids = sides.each_ref().map(|side| side.id.as_str());
        self.place_among(node, "side", &ids).map(|place| Side::BOTH[place])
    }
}
