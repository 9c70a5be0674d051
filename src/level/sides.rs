//! A level's two sides, and what their units must not share: an id, or a space.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{
    reader::{Reader, Record, suggestion},
    tree::Node,
    units::LONGEST_NAME,
};
use crate::{
    notation::{quoted, same_id},
    rules::{Board, Presence, Sheet, Side, SideSheet, Space, Span, UnitId},
    text::capitalised,
};

pub(super) const MOST_UNITS: usize = 128;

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

/// The units read so far.
pub(super) struct Muster<'a> {
    /// `None` if the map has faults of its own.
    pub board: Option<&'a Board>,
    pub sheets: Vec<Sheet>,
    pub ids: Vec<String>,
    pub opens: Span,
    /// Each reinforcement, and where it is written.
    pub awaited: Vec<(usize, Range<usize>)>,
    /// Roles may name units that come later, so they are read last.
    pub roles: Vec<(UnitId, Node)>,
    filled: BTreeMap<Space, String>,
    /// The spaces of markers that have been given out.
    allotted: BTreeSet<Space>,
}

impl<'a> Muster<'a> {
    pub fn new(board: Option<&'a Board>, opens: Span) -> Self {
        Self {
            board,
            opens,
            sheets: Vec::new(),
            ids: Vec::new(),
            awaited: Vec::new(),
            roles: Vec::new(),
            filled: BTreeMap::new(),
            allotted: BTreeSet::new(),
        }
    }
}

impl Reader<'_> {
    /// Each side with its units but not yet its aims, and its fields.
    pub fn sides<'a>(
        &mut self,
        level: Record<'a>,
        muster: &mut Muster,
    ) -> Option<[(SideSheet, Record<'a>); 2]> {
        let node = self.required(level, "sides")?;
        let listed = self.list(node, "sides", usize::MAX)?;
        let [first, second] = listed else {
            return self.fault(
                node,
                format!("a level has exactly two sides, and this has {}", listed.len()),
                "",
            );
        };
        let first = self.side(first, muster, None);
        let second = self.side(second, muster, first.as_ref().map(|(side, _)| side));
        let neutrals = self.items(level, "neutrals", MOST_UNITS);
        self.enlist(neutrals, muster, Presence::Present);
        Some([first?, second?])
    }

    fn enlist(&mut self, listed: &[Node], muster: &mut Muster, presence: Presence) {
        for node in listed {
            if let Some(sheet) = self.unit(node, muster, presence) {
                let place = (muster.sheets.len(), node.span.clone());
                muster.awaited.extend((presence == Presence::Awaited).then_some(place));
                muster.sheets.push(sheet);
            }
        }
    }

    fn side<'a>(
        &mut self,
        node: &'a Node,
        muster: &mut Muster,
        other: Option<&SideSheet>,
    ) -> Option<(SideSheet, Record<'a>)> {
        let record = self.record(node, "a side", FIELDS)?;
        let id = self.required(record, "id").and_then(|node| match self.id(node)? {
            id if same_id(id, "draw") => self.fault(
                node,
                "no side may be called `draw`",
                "that word stands for a battle with no winner",
            ),
            id if other.is_some_and(|other| same_id(id, &other.id)) => {
                self.fault(node, format!("both sides have the id `{id}`"), "give each its own")
            }
            id => Some(id),
        });
        let name = self.name(record, id);
        let surprised = record.get("surprised").and_then(|node| self.flag(node));
        let units = self.required(record, "units")?;
        let listed = self.list(units, "units on this side", MOST_UNITS)?;
        let awaited = self.items(record, "reinforcements", usize::MAX);
        if let Some(extra) = awaited.get(MOST_UNITS - listed.len()) {
            let all = listed.len() + awaited.len();
            return self.fault(extra, format!("there are {all} units on this side with its reinforcements, and the limit is {MOST_UNITS}"), "");
        }
        let first = muster.sheets.len();
        self.enlist(listed, muster, Presence::Present);
        self.enlist(awaited, muster, Presence::Awaited);
        let sheets = &muster.sheets[first..];
        if sheets.len() == listed.len() + awaited.len()
            && sheets.iter().all(|sheet| sheet.start.has_fallen())
        {
            self.fault::<()>(
                units,
                "this side has no able unit",
                "it would lose before the battle began",
            );
        }
        let sheet = SideSheet {
            id: id?.to_owned(),
            name,
            surprised: surprised.unwrap_or(false),
            units: first as u16..muster.sheets.len() as u16,
            briefing: String::new(),
            objectives: Vec::new(),
            needs_all: false,
            exits: None,
            morale: None,
        };
        Some((sheet, record))
    }

    pub fn side_named(&mut self, node: &Node, sides: &[SideSheet; 2]) -> Option<Side> {
        let name = node
            .name()
            .or_else(|| self.mismatch(node, "a side's id", "put it in double quotes"))?;
        let found = Side::BOTH.into_iter().find(|side| same_id(name, &sides[side.index()].id));
        found.or_else(|| {
            self.fault(
                node,
                format!("there is no side `{}`", quoted(name)),
                suggestion(name, &[&sides[0].id, &sides[1].id]),
            )
        })
    }

    /// An id, which must be one word of an order and one part of a dotted path.
    pub fn id<'a>(&mut self, node: &'a Node) -> Option<&'a str> {
        match self.text(node, LONGEST_NAME)? {
            "" => self.fault(node, "an id cannot be empty", ""),
            id if id.contains(|c: char| c.is_whitespace() || c == '.' || c == '#') => self.fault(
                node,
                format!("the id `{}` holds a space, `.` or `#`", quoted(id)),
                "use `_` in the id, and give the full name in `name`",
            ),
            id => Some(id),
        }
    }

    /// The `name` that players see, which is by default made from the id.
    pub fn name(&mut self, record: Record, id: Option<&str>) -> String {
        let given = record.get("name").and_then(|node| self.text(node, LONGEST_NAME));
        given.map_or_else(|| capitalised(&id.unwrap_or_default().replace('_', " ")), str::to_owned)
    }

    /// The same, for a name that stands in the middle of a sentence.
    pub fn plain_name(&mut self, record: Record, id: &str) -> String {
        let given = record.get("name").and_then(|node| self.text(node, LONGEST_NAME));
        given.map_or_else(|| id.replace('_', " "), str::to_owned)
    }

    /// A space, or the next empty one of a named place.
    fn allot(&mut self, at: &Node, muster: &mut Muster, fills: bool) -> Option<Space> {
        let Some(zone) = at.name().and_then(|name| self.places.zone(name)) else {
            return self.space(at, muster.board);
        };
        // A marker that was never drawn has been told of.
        zone.spaces().next()?;
        let empty = || zone.spaces().filter(|space| !muster.filled.contains_key(space));
        let space =
            empty().find(|space| !muster.allotted.contains(space)).or_else(|| empty().next());
        let space = space.or(zone.spaces().next().filter(|_| !fills));
        muster.allotted.extend(space);
        space.or_else(|| {
            self.fault(at, "every space of this place is taken", "draw its marker once more")
        })
    }

    /// The space in `at`, where `who` must be able to stand, and alone if it `fills` its space.
    pub fn place(
        &mut self,
        record: Record,
        muster: &mut Muster,
        who: &str,
        fills: bool,
    ) -> Option<Space> {
        let at = self.required(record, "at")?;
        let space = self.allot(at, muster, fills)?;
        if let Some(tile) =
            muster.board.map(|board| board.tile(space)).filter(|tile| tile.cost.is_none())
        {
            return self.fault(
                at,
                format!("{who} cannot stand in the {} at {space}", self.data.terrain(tile).name),
                "move it to a space that can be stepped into",
            );
        }
        match fills.then(|| muster.filled.insert(space, who.to_owned())).flatten() {
            Some(other) => {
                self.fault(at, format!("{who} and {other} are both in {space}"), "move one of them")
            }
            None => Some(space),
        }
    }
}
