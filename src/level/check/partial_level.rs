//! As much of a level as can be shown while it has faults: its ground, and who and what is on it.

use std::{collections::BTreeMap, mem::take};

use super::{Places, prelude::*, roster::Roster};
use crate::level::{Node, PlaceOffset, Problems, RuleTables, Source};

/// It has no objectives, clocks or triggers, and its units may stand anywhere. It is never played.
pub(crate) struct PartialLevel {
    pub level: Arc<Level>,
    /// The space of whatever has an `at`, by where that thing is written.
    pub spaces: BTreeMap<usize, Space>,
    /// The same, for each unit's place in the level order.
    pub units: BTreeMap<usize, UnitId>,
    places: Places,
}

impl PartialLevel {
    /// It fails only if there is no map to show.
    pub fn read(source: &Source) -> Result<Self, Problems> {
        Reader::read(source, RuleTables::standard(), |reader, root| reader.partial_level(root))
            .map(|(partial_level, _)| partial_level)
    }

    /// A marker's spaces, or a zone's.
    pub fn place(&self, name: &str) -> Option<&Zone> {
        self.places.zone(name)
    }

    /// `name` as a marker and the steps from it, if it is that.
    pub fn aside<'a>(&self, name: &'a str) -> Option<PlaceOffset<'a>> {
        self.places.source_of(name).map(|(_, aside)| aside)
    }

    pub fn places(&self) -> impl Iterator<Item = &(String, Zone)> {
        self.places.named.iter()
    }

    /// Each character that is only a marker.
    pub fn marker_symbols(&self) -> impl Iterator<Item = char> {
        self.places.aliases.iter().map(|&(alias, _)| alias)
    }

    /// The terrain's character, if `symbol` is only a marker.
    pub fn under(&self, symbol: char) -> Option<char> {
        self.places.aliases.iter().find(|&&(alias, _)| alias == symbol).map(|&(_, under)| under)
    }
}

/// What has been found so far.
struct Found<'a> {
    board: &'a Board,
    /// It has no board, so that it lets a unit stand in a wall.
    roster: Roster<'a>,
    spaces: BTreeMap<usize, Space>,
    units: BTreeMap<usize, UnitId>,
}

impl Found<'_> {
    /// A space that is spelt out stands even if the reader refused it.
    fn note<T>(
        &mut self,
        entry: &Field<T>,
        at: &Field<String>,
        allotted: Option<Space>,
    ) -> Option<Space> {
        let spelt = Space::named(at.text()?.trim());
        let space = spelt.or(allotted).filter(|&space| self.board.contains(space))?;
        self.spaces.insert(entry.span.start, space);
        Some(space)
    }
}

// The problems are cleared as reading goes on, so that the reader never runs out of patience.
impl Reader<'_> {
    fn partial_level(&mut self, root: &Node) -> Option<PartialLevel> {
        let level: LevelFormat = self.decode_record(root, LevelFormat::RECORD)?;
        if level.map.is_given {
            self.problems.retain(|problem| problem.is_within(&level.map.span));
        }
        let board = self.board(&level)?;
        self.problems.clear();
        let (setting, visibility) = (self.setting(&level), self.visibility(&level.visibility));
        let (props, surfaces) =
            (self.props(&level, Some(&board)), self.surfaces(&level, Some(&board)));

        let (roster, (spaces, units)) = (Roster::new(None, UseLimit::Session), Default::default());
        let found = &mut Found { board: &board, roster, spaces, units };
        let weapons = level.weapons.records().filter_map(|(entry, row)| {
            let (space, kind) = (self.find_space(entry, &row.at, found)?, self.weapon(&row.kind)?);
            Some(LyingWeapon { space, weapon: self.data.issue(kind) })
        });
        let weapons = weapons.collect();
        let mounts = level.mounts.records().filter_map(|(entry, row)| {
            let space = self.find_place(entry, &row.at, true, found)?;
            Some(RiderlessMount {
                space,
                kind: self.mount(&row.kind)?,
                steed: Steed::default(),
                tail: None,
            })
        });
        let (mounts, missing) = (mounts.collect(), SideFormat::default());
        let sides = Side::BOTH.map(|side| {
            let row =
                level.sides.items().get(side.index()).and_then(Field::get).unwrap_or(&missing);
            let first = found.units.len();
            self.find_units(&row.units, Presence::Present, found);
            self.find_units(&row.reinforcements, Presence::Awaited, found);
            row.sheet(first..found.units.len())
        });
        self.find_units(&level.neutrals, Presence::Present, found);
        let loot = level.loot.records().filter_map(|(entry, row)| {
            Some(row.lying_at(self.find_place(entry, &row.at, false, found)?))
        });
        let (loot_sheets, loot) = loot.unzip();
        level.props.records().for_each(|(entry, row)| _ = self.find_space(entry, &row.at, found));
        level.clocks.records().for_each(|(entry, row)| _ = self.find_space(entry, &row.at, found));
        self.problems.clear();
        let (sheets, spaces, units) =
            (take(&mut found.roster.sheets), take(&mut found.spaces), take(&mut found.units));
        let board = Arc::new(board);
        let level = Arc::new(Level {
            name: level.name.or_empty(),
            description: String::new(),
            setting: setting.to_owned(),
            weather: level.weather(),
            props,
            surfaces,
            data: Arc::clone(&self.data),
            modules: Modules::default(),
            initiative: Initiative::Roll,
            last_round: Round(1),
            time_winner: None,
            visibility,
            is_windy: false,
            ground: Ground { board, loot, weapons, mounts, spare: Default::default() },
            kegs: Vec::new(),
            sides,
            sheets,
            scenario: Scenario { loot: loot_sheets, ..Scenario::default() },
            origin: SourceTexts::default(),
        });
        Some(PartialLevel { level, spaces, units, places: take(&mut self.places) })
    }

    fn find_space<T>(
        &mut self,
        entry: &Field<T>,
        at: &Field<String>,
        found: &mut Found,
    ) -> Option<Space> {
        self.problems.clear();
        let named = self.space(at, Some(found.board));
        found.note(entry, at, named)
    }

    /// For what takes the next space of a marker.
    fn find_place<T>(
        &mut self,
        entry: &Field<T>,
        at: &Field<String>,
        fills: bool,
        found: &mut Found,
    ) -> Option<Space> {
        self.problems.clear();
        let allotted = self.place(at, &mut found.roster, "", fills);
        found.note(entry, at, allotted)
    }

    fn find_units(
        &mut self,
        listed: &Field<List<UnitFormat>>,
        presence: Presence,
        found: &mut Found,
    ) {
        for (entry, unit) in listed.records() {
            self.problems.clear();
            found.roster.ids.clear();
            let mut sheet = self.unit(unit, &mut found.roster, presence);
            let space = sheet.start.space;
            let is_allotted = |(zone, PlaceOffset { offset: (east, south), .. }): (&Zone, _)| {
                space.shifted((-east, -south)).is_some_and(|home| zone.contains(home))
            };
            let is_allotted =
                unit.at.text().and_then(|at| self.places.source_of(at)).is_some_and(is_allotted);
            let Some(space) = found.note(entry, &unit.at, is_allotted.then_some(space)) else {
                continue;
            };
            sheet.start.space = space;
            found.units.insert(entry.span.start, UnitId(found.roster.sheets.len() as u16));
            found.roster.sheets.push(sheet);
        }
    }
}
