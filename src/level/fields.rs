//! A level's own fields, and what lies on its ground.

use std::sync::Arc;

use super::{
    name_scope::NameScope,
    objectives::LONGEST_BRIEFING,
    places::Places,
    reader::{Form, Reader, StructReader},
    roster::Roster,
    suppressed_errors::SuppressedErrors,
    tree::{Node, Value},
    units::LONGEST_NAME,
};
use crate::rules::*;

const VERSION: i64 = 1;
const USUAL_ROUNDS: u16 = 30;
const MOST_ROUNDS: u16 = 999;
const LONGEST_DESCRIPTION: usize = 500;
/// Of lying weapons, and of riderless mounts. Every copy of a battle carries them.
pub(crate) const MOST_ON_THE_GROUND: usize = 1024;

const INITIATIVES: &[Form] = &[("Roll", &[]), ("Advantage", &["side"]), ("First", &["side"])];

pub(super) const FIELDS: &[&str] = &[
    "version",
    "name",
    "description",
    "setting",
    "weather",
    "props",
    "surfaces",
    "map",
    "heights",
    "initiative",
    "rounds",
    "time_winner",
    "visibility",
    "wind",
    "smoke",
    "weapons",
    "mounts",
    "modules",
    "sides",
    "briefing",
    "legend",
    "zones",
    "rules",
    "opens",
    "neutrals",
    "loot",
    "clocks",
    "triggers",
];

impl Reader<'_> {
    pub fn level(&mut self, node: &Node) -> Option<Level> {
        (self.data, self.places) = (Arc::clone(&self.book.data), Places::default());
        self.suppressed = SuppressedErrors::default();
        let problems_before = self.problems.len();
        if let Some(title) = node.field("campaign") {
            return self.fault(
                title,
                "this is a campaign, not a level",
                "`ramrod campaign` plays it",
            );
        }
        let level = self.record(node, "a level", FIELDS)?;
        if let Some(version) = self.required(level, "version") {
            if let Value::Integer(newer @ 2..) = version.value {
                // Its other fields cannot be judged by this version's.
                self.problems.truncate(problems_before);
                let message = format!(
                    "this level is in format version {newer}, and this Ramrod reads version {VERSION}"
                );
                return self.fault(version, message, "a newer Ramrod may open it");
            }
            self.number(version, "`version`", VERSION..=VERSION);
        }
        let name = self.required(level, "name").and_then(|node| self.text(node, LONGEST_NAME));
        let description =
            level.get("description").and_then(|node| self.prose(node, LONGEST_DESCRIPTION));
        let briefing = level.get("briefing").and_then(|node| self.prose(node, LONGEST_BRIEFING));
        let setting = self.setting(level);
        let rounds = level.get("rounds").map_or(USUAL_ROUNDS, |node| {
            self.number(node, "`rounds`", 1..=MOST_ROUNDS).unwrap_or(MOST_ROUNDS)
        });
        let visibility = level.get("visibility").and_then(|node| self.visibility(node));
        let weather = self.weather(level);
        let (modules, is_windy) = (self.modules(level), self.flag_or(level, "wind", false));
        let opens = self.variant_in(
            level,
            "opens",
            &[UseLimit::Combat, UseLimit::Scene, UseLimit::Session],
        );
        self.own_rules(level);
        level.get("legend").into_iter().for_each(|node| self.legend(node));
        let board = self.board(level);
        let kegs = board.as_ref().and_then(|board| self.kegs(level, board));
        let props = self.props(level, board.as_ref());
        let surfaces = self.surfaces(level, board.as_ref());

        let mut roster = Roster::new(board.as_ref(), opens.unwrap_or(UseLimit::Session));
        let (weapons, mounts) = self.ground(level, &mut roster);
        let [(first, first_row), (second, second_row)] = self.sides(level, &mut roster);
        let (loot_sheets, loot) = self.loot(level, &mut roster);
        let mut scope = NameScope {
            board: board.as_ref(),
            sides: [first, second],
            sheets: roster.sheets,
            scenario: Scenario { loot: loot_sheets, ..Scenario::default() },
            last_round: Round(rounds),
            is_short: roster.is_short,
        };
        let briefing = briefing.or(description.clone()).unwrap_or_default();
        self.scenario(level, [first_row, second_row], &mut scope, &briefing);
        for (unit, node) in &roster.roles {
            scope.sheets[unit.index()].role = self.role(node, *unit, &scope);
        }
        for (unit, node) in &roster.masters {
            scope.sheets[unit.index()].master = self.master(node, *unit, &roster.masters, &scope);
        }
        for (unit, span) in roster.awaited {
            self.check_summons(&scope.sheets[unit], span);
        }

        let NameScope { sides, sheets, scenario, last_round, .. } = scope;
        let initiative = level.get("initiative").and_then(|node| self.initiative(node, &sides));
        let time_winner = level.get("time_winner").and_then(|node| self.side_named(node, &sides));
        let text = self.source.text[node.span.clone()].to_owned();
        Some(Level {
            name: name?.to_owned(),
            description: description.unwrap_or_default(),
            setting: setting.to_owned(),
            weather,
            props,
            surfaces,
            data: Arc::clone(&self.data),
            modules,
            initiative: initiative.unwrap_or(Initiative::Roll),
            last_round,
            time_winner,
            visibility,
            is_windy,
            ground: Ground {
                board: Arc::new(board?),
                loot,
                weapons,
                mounts,
                spare: Default::default(),
            },
            kegs: kegs?,
            sides,
            sheets,
            scenario,
            origin: SourceTexts { level: text, rules: Arc::clone(&self.book.tables), modules },
        })
    }

    fn scenario(
        &mut self,
        level: StructReader,
        sides: [Option<StructReader>; 2],
        scope: &mut NameScope,
        briefing: &str,
    ) {
        self.clocks(level, scope);
        for (side, row) in Side::BOTH.into_iter().zip(sides) {
            row.into_iter().for_each(|row| self.aims(row, side, scope, briefing));
        }
        self.triggers(level, scope);
    }

    pub fn visibility(&mut self, node: &Node) -> Option<Visibility> {
        let record = self.record(node, "`visibility`", &["clear", "limit"])?;
        let [clear, limit] = ["clear", "limit"].map(|field| {
            let node = self.required(record, field)?;
            let distance = self.number(node, &format!("`{field}`"), 0..=u16::MAX)?;
            Some(Distance(u8::try_from(distance).unwrap_or(u8::MAX)))
        });
        match (clear?, limit?) {
            (clear, limit) if clear > limit => self.fault(
                node,
                "`clear` is farther than `limit`",
                "shots are clear up to `clear`, and obscured from there to `limit`",
            ),
            (clear, limit) => Some(Visibility { clear, limit }),
        }
    }

    fn initiative(&mut self, node: &Node, sides: &[SideSheet; 2]) -> Option<Initiative> {
        match self.form(node, "way to settle initiative", INITIATIVES)? {
            ("Roll", _) => Some(Initiative::Roll),
            (form, row) => {
                let side = self.required(row, "side").and_then(|node| self.side_named(node, sides));
                side.map(if form == "First" { Initiative::First } else { Initiative::Advantage })
            }
        }
    }

    pub fn ground(
        &mut self,
        level: StructReader,
        roster: &mut Roster,
    ) -> (Vec<LyingWeapon>, Vec<RiderlessMount>) {
        let weapons = self.items(level, "weapons", MOST_ON_THE_GROUND).iter();
        let weapons = weapons.filter_map(|node| self.lying(node, roster.board)).collect();
        let mounts = self.items(level, "mounts", MOST_ON_THE_GROUND).iter();
        let mounts = mounts.filter_map(|node| self.riderless(node, roster)).collect();
        (weapons, mounts)
    }

    fn lying(&mut self, node: &Node, board: Option<&Board>) -> Option<LyingWeapon> {
        let record = self.record(node, "a lying weapon", &["at", "kind"])?;
        let kind = self.required(record, "kind").and_then(|node| self.weapon(node));
        let at = self.required(record, "at")?;
        let space = self.space(at, board)?;
        let tile = board?.tile(space);
        if matches!(tile.nature, Nature::Wall | Nature::Drop) {
            return self.fault(
                at,
                format!("a weapon cannot lie in the {} at {space}", self.data.terrain(tile).name),
                "move it to open ground",
            );
        }
        Some(LyingWeapon { space, weapon: self.data.issue(kind?) })
    }

    fn riderless(&mut self, node: &Node, roster: &mut Roster) -> Option<RiderlessMount> {
        let record = self.record(node, "a riderless mount", &["at", "kind"])?;
        let data = Arc::clone(&self.data);
        let kind = self
            .required(record, "kind")
            .and_then(|node| self.one_of(node, "mount", data.mount_kinds()));
        let space = self.place(record, roster, "a mount", true)?;
        Some(RiderlessMount { space, kind: kind?, steed: Steed::default() })
    }
}
