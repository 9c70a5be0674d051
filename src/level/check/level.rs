//! A level's own fields, and what lies on its ground.

use super::{Places, name_scope::NameScope, prelude::*, roster::Roster};
use crate::{
    level::{Node, Value, read::SuppressedErrors},
    notation::same_name,
};

const USUAL_ROUNDS: u16 = 30;

impl Scenario {
    /// Fills in what follows from the rest, once all is read.
    fn finish(&mut self, sheets: &[UnitSheet]) {
        self.awaits_events = sheets.iter().any(|sheet| sheet.watch.is_some())
            || self.triggers.iter().any(|trigger| trigger.cause.awaits_events());
        for changed in &mut self.changed_sheets {
            let Some(own) = sheets.iter().find(|sheet| sheet.id == changed.id) else { continue };
            *changed = UnitSheet {
                profile: changed.profile.clone(),
                kit: changed.kit.clone(),
                ..own.clone()
            };
        }
    }
}

impl Reader<'_> {
    pub fn level(&mut self, node: &Node) -> Option<(Level, LevelFormat)> {
        self.level_after(&[], node)
    }

    /// A level that takes in these factions of its campaign's `first`.
    pub fn level_after(&mut self, first: &[String], node: &Node) -> Option<(Level, LevelFormat)> {
        self.conditions_read = 0;
        (self.data, self.places) = (Arc::clone(&self.book.data), Places::default());
        self.suppressed = SuppressedErrors::default();
        if let Some(title) = node.field("campaign") {
            let hint = "`ramrod campaign` plays it, and `--battle` picks one of its battles";
            return self.fault(title, "this is a campaign, not a level", hint);
        }
        if let Some(title) = node.field("faction") {
            return self.fault(
                title,
                "this is a faction, not a level",
                "name it in a level's `factions`",
            );
        }
        // Its other fields cannot be judged by this version's.
        if let Some(version @ Node { value: Value::Integer(newer @ 2..), .. }) =
            node.field("version")
        {
            let message = format!(
                "this level is in format version {newer}, and this Ramrod reads version {VERSION}"
            );
            return self.fault(version, message, "a newer Ramrod may open it");
        }
        let mut format: LevelFormat = self.decode_record(node, LevelFormat::RECORD)?;
        if !first.is_empty() {
            let is_new =
                |own: &&Field<String>| !first.iter().any(|it| same_name(it, &own.or_empty()));
            let own = format.factions.items().iter().filter(is_new).cloned();
            format.factions =
                first.iter().map(|name| Field::from(name.as_str())).chain(own).collect();
        }
        Some((self.check_level(&format, &self.source.text[node.span.clone()])?, format))
    }

    fn check_level(&mut self, level: &LevelFormat, text: &str) -> Option<Level> {
        let rounds =
            level.rounds.or(if level.rounds.is_given { MOST_ROUNDS } else { USUAL_ROUNDS });
        let (setting, visibility) = (self.setting(level), self.visibility(&level.visibility));
        let modules = self.modules(&level.modules);
        let board = self.board(level);
        let kegs = board.as_ref().map(|board| self.kegs(level, board));
        let mut props = self.props(level, board.as_ref());
        let surfaces = self.surfaces(level, board.as_ref());

        let mut roster = Roster::new(board.as_ref(), level.opens.or(UseLimit::Session));
        let weapons =
            level.weapons.values().filter_map(|it| self.lying(it, roster.board)).collect();
        let mounts =
            level.mounts.values().filter_map(|it| self.riderless(it, &mut roster)).collect();
        let sides = self.sides(level, &mut roster);
        let (loot_sheets, loot) = self.loot(&level.loot, &mut roster);
        let mut results = level.triggers.values().flat_map(|trigger| trigger.then.values());
        let changes_sides =
            results.any(|result| matches!(result, ResultFormat::ChangeSides { .. }));
        let mut scope = NameScope {
            board: board.as_ref(),
            sides,
            sheets: roster.sheets,
            scenario: Scenario { loot: loot_sheets, changes_sides, ..Scenario::default() },
            last_round: Round(rounds),
            is_short: roster.is_short,
        };
        self.clocks(&level.clocks, &mut scope);
        self.variables(level, &mut scope);
        let briefing = level.briefing.text().or(level.description.text()).unwrap_or_default();
        for (side, row) in Side::BOTH.into_iter().zip(level.sides.items()) {
            row.get().into_iter().for_each(|row| self.aims(row, side, &mut scope, briefing));
        }
        self.triggers(&level.triggers, &mut scope);
        for (unit, near) in &roster.hidden {
            self.ambush(*unit, near, &mut scope);
        }
        for (unit, only_if) in &roster.conditions {
            scope.sheets[unit.index()].only_if = self.only_if(only_if, &scope);
        }
        for (unit, role) in &roster.roles {
            scope.sheets[unit.index()].role = self.role(role, *unit, &scope);
        }
        for (unit, master) in &roster.masters {
            scope.sheets[unit.index()].master = self.master(master, *unit, &roster.masters, &scope);
        }
        for (unit, span) in roster.awaited {
            self.check_summons(&scope.sheets[unit], span);
        }

        let NameScope { sides, sheets, mut scenario, last_round, .. } = scope;
        scenario.finish(&sheets);
        for task in scenario.clocks.iter().filter_map(|clock| clock.task.as_ref()) {
            let is_bare = props.iter().all(|prop| prop.space != task.space);
            props.extend(task.fires.filter(|_| is_bare).map(|(_, facing)| Prop {
                space: task.space,
                kind: "cannon",
                facing,
            }));
        }
        let initiative = level.initiative.get().and_then(|way| self.initiative(way, &sides));
        let time_winner = self.side_named(&level.time_winner, &sides);
        let rules = Arc::clone(&self.book.tables);
        Some(Level {
            name: level.name.value.clone()?,
            description: level.description.or_empty(),
            setting: setting.to_owned(),
            weather: level.weather(),
            props,
            surfaces,
            data: Arc::clone(&self.data),
            modules,
            initiative: initiative.unwrap_or(Initiative::Roll),
            last_round,
            time_winner,
            visibility,
            is_windy: level.wind.or(false),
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
            origin: SourceTexts {
                level: text.to_owned(),
                rules,
                files: self.attachments.clone().into(),
                modules,
            },
        })
    }

    pub(super) fn visibility(&mut self, field: &Field<VisibilityFormat>) -> Option<Visibility> {
        let VisibilityFormat { clear, limit } = field.get()?;
        let distance = |spaces| Distance(u8::try_from(spaces).unwrap_or(u8::MAX));
        match (distance(clear.value?), distance(limit.value?)) {
            (clear, limit) if clear > limit => self.fault(
                field,
                "`clear` is farther than `limit`",
                "shots are clear up to `clear`, and obscured from there to `limit`",
            ),
            (clear, limit) => Some(Visibility { clear, limit }),
        }
    }

    fn initiative(&mut self, way: &InitiativeFormat, sides: &[SideSheet; 2]) -> Option<Initiative> {
        Some(match way {
            InitiativeFormat::Roll => Initiative::Roll,
            InitiativeFormat::Advantage { side } => {
                Initiative::Advantage(self.side_named(side, sides)?)
            }
            InitiativeFormat::First { side } => Initiative::First(self.side_named(side, sides)?),
        })
    }

    fn lying(&mut self, row: &LyingWeaponFormat, board: Option<&Board>) -> Option<LyingWeapon> {
        let kind = self.weapon(&row.kind);
        let space = self.space(&row.at, board)?;
        let tile = board?.tile(space);
        if matches!(tile.nature, Nature::Wall | Nature::Drop) {
            return self.fault(
                &row.at,
                format!("a weapon cannot lie in the {} at {space}", self.data.terrain(tile).name),
                "move it to open ground",
            );
        }
        Some(LyingWeapon { space, weapon: self.data.issue(kind?) })
    }

    fn riderless(&mut self, row: &RiderlessFormat, roster: &mut Roster) -> Option<RiderlessMount> {
        let kind = self.mount(&row.kind);
        let space = self.place(&row.at, roster, "a mount", true)?;
        Some(RiderlessMount { space, kind: kind?, steed: Steed::default(), tail: None })
    }
}
