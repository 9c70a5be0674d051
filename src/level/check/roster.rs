//! What a level's units, mounts and loot must not share: an id, or a space.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use super::{Taken, prelude::*};
use crate::level::PlaceOffset;

/// The units read so far.
pub(super) struct Roster<'a> {
    /// `None` if the map has no space at all.
    pub board: Option<&'a Board>,
    pub sheets: Vec<UnitSheet>,
    /// Of units and of loot, which orders must be able to tell apart.
    pub ids: Taken,
    /// Whether some units or loot could not be read, so that no count of them can be trusted.
    pub is_short: bool,
    pub opens: UseLimit,
    /// Each reinforcement, and where it is written.
    pub awaited: Vec<(usize, Range<usize>)>,
    /// Roles may name units that come later, so they are read last.
    pub roles: Vec<(UnitId, Field<RoleFormat>)>,
    /// So may retainers, conditions and ambushes.
    pub masters: Vec<(UnitId, Field<String>)>,
    pub conditions: Vec<(UnitId, Conditions)>,
    pub hidden: Vec<(UnitId, Field<u8>)>,
    /// Who is in each space, and where that is written.
    filled: BTreeMap<Space, (String, Range<usize>)>,
    /// The spaces of markers that have been given out.
    allotted: BTreeSet<Space>,
}

impl<'a> Roster<'a> {
    pub fn new(board: Option<&'a Board>, opens: UseLimit) -> Self {
        Self {
            board,
            opens,
            sheets: Vec::new(),
            ids: Vec::new(),
            is_short: false,
            awaited: Vec::new(),
            roles: Vec::new(),
            masters: Vec::new(),
            conditions: Vec::new(),
            hidden: Vec::new(),
            filled: BTreeMap::new(),
            allotted: BTreeSet::new(),
        }
    }
}

impl Reader<'_> {
    /// A space, or the next empty one of a named place.
    fn allot(&mut self, at: &Field<String>, roster: &mut Roster, fills: bool) -> Option<Space> {
        let name = at.text()?;
        let Some((zone, PlaceOffset { offset, .. })) = self.places.source_of(name) else {
            let is_in_doubt =
                name.contains('+') && self.suppressed.cover(PlaceOffset::read(name).marker);
            return if is_in_doubt { None } else { self.space(at, roster.board) };
        };
        // A marker that was never drawn has been told of.
        zone.spaces().next()?;
        let empty = || zone.spaces().filter(|space| !roster.filled.contains_key(space));
        let space =
            empty().find(|space| !roster.allotted.contains(space)).or_else(|| empty().next());
        let space = space.or(zone.spaces().next().filter(|_| !fills));
        roster.allotted.extend(space);
        let Some(space) = space else {
            return self.fault(
                at,
                "every space of this place is taken",
                "draw its marker once more",
            );
        };
        let aside =
            space.shifted(offset).filter(|&to| roster.board.is_none_or(|it| it.contains(to)));
        aside.or_else(|| {
            self.fault(at, format!("so far from {space} is off the map"), "take fewer steps")
        })
    }

    /// The space in `at`, where `who` must be able to stand, and alone if it `fills` its space.
    pub(super) fn place(
        &mut self,
        at: &Field<String>,
        roster: &mut Roster,
        who: &str,
        fills: bool,
    ) -> Option<Space> {
        let space = self.allot(at, roster, fills)?;
        if let Some(tile) =
            roster.board.map(|board| board.tile(space)).filter(|tile| tile.cost.is_none())
        {
            return self.fault(
                at,
                format!("{who} cannot stand in the {} at {space}", self.data.terrain(tile).name),
                "move it to a space that can be stepped into",
            );
        }
        match roster.filled.get(&space).filter(|_| fills) {
            Some((other, first)) => {
                let message = format!("{who} and {other} are both in {space}");
                let problem = Problem::error(at.span.clone(), message, "move one of them");
                self.note(problem.with_note(first.clone(), "the first is here"));
                None
            }
            None => {
                roster.filled.extend(fills.then(|| (space, (who.to_owned(), at.span.clone()))));
                Some(space)
            }
        }
    }
}
