//! As much of a level as can be shown while it has faults: its ground, and who and what is on it.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    PlaceOffset, Problems, RuleTables, Source,
    places::Places,
    reader::{Reader, StructReader},
    roster::Roster,
    tree::Node,
};
use crate::rules::*;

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
        Reader::read(source, RuleTables::standard(), Reader::partial_level)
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

fn listed<'a>(node: Option<&'a Node>, field: &str) -> &'a [Node] {
    node.and_then(|node| node.field(field)).map_or(&[], Node::items)
}

/// What has been found so far.
struct FoundUnits<'a> {
    board: &'a Board,
    /// It has no board, so that it lets a unit stand in a wall.
    roster: Roster<'a>,
    spaces: BTreeMap<usize, Space>,
    units: BTreeMap<usize, UnitId>,
}

impl FoundUnits<'_> {
    /// A space that is spelt out stands even if the reader refused it.
    fn note(&mut self, node: &Node, allotted: Option<Space>) -> Option<Space> {
        let spelt = node.field("at")?.name().and_then(|name| Space::named(name.trim()));
        let space = spelt.or(allotted).filter(|&space| self.board.contains(space))?;
        self.spaces.insert(node.span.start, space);
        Some(space)
    }
}

impl Reader<'_> {
    fn partial_level(&mut self, root: &Node) -> Option<PartialLevel> {
        let level = self.record(root, "a level", super::fields::FIELDS)?;
        let (setting, weather) = (self.setting(level), self.weather(level));
        let visibility = level.get("visibility").and_then(|node| self.visibility(node));
        self.own_rules(level);
        level.get("legend").into_iter().for_each(|node| self.legend(node));
        let board = self.board(level)?;
        self.problems.clear();
        let (props, surfaces) =
            (self.props(level, Some(&board)), self.surfaces(level, Some(&board)));

        let (spaces, units) = Default::default();
        let mut roll = FoundUnits {
            board: &board,
            roster: Roster::new(None, UseLimit::Session),
            spaces,
            units,
        };
        let (weapons, mounts) = self.roll_ground(root, &mut roll);
        let sides = Side::BOTH.map(|side| {
            let (node, first) = (listed(Some(root), "sides").get(side.index()), roll.units.len());
            self.roll_units(listed(node, "units"), Presence::Present, &mut roll);
            self.roll_units(listed(node, "reinforcements"), Presence::Awaited, &mut roll);
            partial_level_side(node, first as u16..roll.units.len() as u16)
        });
        self.roll_units(listed(Some(root), "neutrals"), Presence::Present, &mut roll);
        let (loot_sheets, loot) = self.roll_loot(root, &mut roll);
        for node in ["props", "clocks"].into_iter().flat_map(|field| listed(Some(root), field)) {
            self.roll_space(node, &mut roll);
        }
        let FoundUnits { roster: Roster { sheets, .. }, spaces, units, .. } = roll;
        self.problems.clear();
        let board = Arc::new(board);
        let level = Arc::new(Level {
            name: name_of(Some(root), "name").to_owned(),
            description: String::new(),
            setting: setting.to_owned(),
            weather,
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
        Some(PartialLevel { level, spaces, units, places: std::mem::take(&mut self.places) })
    }

    fn roll_space(&mut self, node: &Node, roll: &mut FoundUnits) -> Option<Space> {
        self.problems.clear();
        let named = self.space(node.field("at")?, Some(roll.board));
        roll.note(node, named)
    }

    /// For what takes the next space of a marker.
    fn roll_place(&mut self, node: &Node, fills: bool, roll: &mut FoundUnits) -> Option<Space> {
        self.problems.clear();
        let record: StructReader = self.record(node, "", &["at"])?;
        let allotted = self.place(record, &mut roll.roster, "", fills);
        roll.note(node, allotted)
    }

    fn roll_ground(
        &mut self,
        root: &Node,
        roll: &mut FoundUnits,
    ) -> (Vec<LyingWeapon>, Vec<RiderlessMount>) {
        let data = Arc::clone(&self.data);
        let lying = |node| {
            let space = self.roll_space(node, roll)?;
            Some(LyingWeapon { space, weapon: data.issue(self.weapon(node.field("kind")?)?) })
        };
        let weapons = listed(Some(root), "weapons").iter().filter_map(lying).collect();
        let riderless = |node| {
            let space = self.roll_place(node, true, roll)?;
            let kind = self.one_of(node.field("kind")?, "mount", data.mount_kinds())?;
            Some(RiderlessMount { space, kind, steed: Steed::default() })
        };
        (weapons, listed(Some(root), "mounts").iter().filter_map(riderless).collect())
    }

    fn roll_units(&mut self, nodes: &[Node], presence: Presence, roll: &mut FoundUnits) {
        for node in nodes.iter().take(super::sides::MOST_UNITS) {
            self.problems.clear();
            roll.roster.ids.clear();
            let Some(mut sheet) = self.unit(node, &mut roll.roster, presence) else { continue };
            let allotted =
                self.places.source_of(name_of(Some(node), "at")).filter(|(zone, aside)| {
                    let (east, south) = aside.offset;
                    sheet
                        .start
                        .space
                        .shifted((-east, -south))
                        .is_some_and(|home| zone.contains(home))
                });
            let Some(space) = roll.note(node, allotted.map(|_| sheet.start.space)) else {
                continue;
            };
            sheet.start.space = space;
            roll.units.insert(node.span.start, UnitId(roll.roster.sheets.len() as u16));
            roll.roster.sheets.push(sheet);
        }
    }

    fn roll_loot(&mut self, root: &Node, roll: &mut FoundUnits) -> (Vec<LootSheet>, Vec<Loot>) {
        let lying = |node| {
            let space = self.roll_place(node, false, roll)?;
            let [id, name, look] =
                ["id", "name", "look"].map(|field| name_of(Some(node), field).to_owned());
            Some((LootSheet { id, name, look }, Loot { space, location: LootLocation::Lying }))
        };
        listed(Some(root), "loot").iter().take(super::tables::MOST_ROWS).filter_map(lying).unzip()
    }
}

fn name_of<'a>(node: Option<&'a Node>, field: &str) -> &'a str {
    node.and_then(|node| node.field(field)?.name()).unwrap_or_default()
}

fn partial_level_side(node: Option<&Node>, units: std::ops::Range<u16>) -> SideSheet {
    let (id, name) = (name_of(node, "id"), name_of(node, "name"));
    SideSheet {
        id: id.to_owned(),
        name: if name.is_empty() { crate::text::capitalised(id) } else { name.to_owned() },
        surprised: false,
        units,
        briefing: String::new(),
        objectives: Vec::new(),
        needs_all: false,
        exits: None,
        morale: None,
    }
}
