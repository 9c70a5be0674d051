//! A level's two sides and its neutrals, with their units.

use super::{Taken, name_or_id, prelude::*, roster::Roster};
use crate::notation::same_id;

impl SideFormat {
    /// The side with these units, and as yet no aims.
    pub(super) fn sheet(&self, units: std::ops::Range<usize>) -> SideSheet {
        SideSheet {
            id: self.id.or_empty(),
            name: name_or_id(&self.name, &self.id),
            coat: self.coat.value,
            temper: self.temper.value,
            surprised: self.surprised.or(false),
            units: units.start as u16..units.end as u16,
            briefing: String::new(),
            objectives: Vec::new(),
            needs_all: self.needs.value == Some(NeedsFormat::All),
            exits: None,
            open_exits: None,
            morale: None,
        }
    }
}

impl Reader<'_> {
    pub(super) fn sides(&mut self, level: &LevelFormat, roster: &mut Roster) -> [SideSheet; 2] {
        let (listed, count, mut taken) =
            (level.sides.items(), self.count(&level.sides), Taken::new());
        if level.sides.value.is_some() && count != 2 {
            let message = format!("a level has exactly two sides, and this has {count}");
            self.fault::<()>(&level.sides, message, "");
        }
        let sides =
            [0, 1].map(|at| self.side(listed.get(at).and_then(Field::get), roster, &mut taken));
        // Any two of them may be the ones that stay.
        for extra in listed.iter().skip(2) {
            self.side(extra.get(), &mut Roster::new(roster.board, roster.opens), &mut Taken::new());
            self.pass_over(extra);
        }
        self.enlist(level.neutrals.items(), roster, Presence::Present);
        sides
    }

    fn enlist(&mut self, listed: &[Field<UnitFormat>], roster: &mut Roster, presence: Presence) {
        for field in listed {
            let is_hidden = field.get().is_some_and(|it| it.hidden.is_given);
            let presence = if is_hidden { Presence::Awaited } else { presence };
            let Some(sheet) = field.get().map(|it| self.unit(it, roster, presence)) else {
                continue;
            };
            let place = (roster.sheets.len(), field.span.clone());
            roster.awaited.extend((presence == Presence::Awaited).then_some(place));
            roster.sheets.push(sheet);
        }
    }

    /// One that is missing or unreadable is given as a side with no id and no units.
    fn side(
        &mut self,
        side: Option<&SideFormat>,
        roster: &mut Roster,
        taken: &mut Taken,
    ) -> SideSheet {
        let id = side.and_then(|side| self.side_id(&side.id, taken));
        if id.is_none() {
            self.suppressed.add_nameless("side");
        }
        let first = roster.sheets.len();
        roster.is_short |= side.and_then(|side| self.force(side, roster)).is_none();
        let sheet = side.unwrap_or(&SideFormat::default()).sheet(first..roster.sheets.len());
        SideSheet { id: id.unwrap_or_default().to_owned(), ..sheet }
    }

    fn side_id<'a>(&mut self, id: &'a Field<String>, taken: &mut Taken) -> Option<&'a str> {
        if same_id(id.text()?, "draw") {
            self.pass_over(id);
            let hint = "that word stands for a battle with no winner";
            return self.fault(id, "no side may be called `draw`", hint);
        }
        self.claim(taken, id, "both sides have the id")
    }

    /// Adds a side's units and reinforcements. Gives `None` if any could not be read.
    fn force(&mut self, side: &SideFormat, roster: &mut Roster) -> Option<()> {
        let (present, first) = (side.units.items(), roster.sheets.len());
        let all = self.count(&side.units) + self.count(&side.reinforcements);
        let awaited = self.at_most(side.reinforcements.items(), MOST_UNITS - present.len(), || {
            format!("there are {all} units on this side with its reinforcements, and the limit is {MOST_UNITS}")
        });
        self.enlist(present, roster, Presence::Present);
        self.enlist(awaited, roster, Presence::Awaited);
        let sheets = &roster.sheets[first..];
        side.units.get().filter(|_| sheets.len() == all)?;
        if sheets.iter().all(|sheet| sheet.start.has_fallen()) {
            let hint = "it would lose before the battle began";
            return self.fault(&side.units, "this side has no able unit", hint);
        }
        Some(())
    }

    pub(super) fn side_named(
        &mut self,
        id: &Field<String>,
        sides: &[SideSheet; 2],
    ) -> Option<Side> {
        let ids = sides.each_ref().map(|side| side.id.as_str());
        self.place_among(id, "side", &ids).map(|place| Side::BOTH[place])
    }
}
