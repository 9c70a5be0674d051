//! What each side is fighting for: its objectives, exits and morale.

use super::{name_scope::NameScope, prelude::*};

type Names = Field<List<String>>;

impl SideSheet {
    fn add(&mut self, objective: Objective) {
        if let Goal::Leave(Delivery { zone, .. }) = &objective.goal {
            self.exits.get_or_insert_with(|| zone.clone()).join(zone);
            if !objective.is_given_later {
                self.open_exits.get_or_insert_with(|| zone.clone()).join(zone);
            }
        }
        self.objectives.push(objective);
    }
}

impl Reader<'_> {
    /// Completes a side, now that all that it may name is known.
    pub(super) fn aims(
        &mut self,
        row: &SideFormat,
        side: Side,
        scope: &mut NameScope,
        briefing: &str,
    ) {
        let listed = row.objectives.items().iter();
        let mut objectives: Vec<_> =
            listed.filter_map(|it| self.objective(it, side, scope)).collect();
        if objectives.iter().all(|objective| matches!(objective.goal, Goal::Protect(_)))
            && objectives.len() < MOST_OBJECTIVES
        {
            objectives.insert(0, Objective::new(Goal::Rout, None));
        }
        let exits = self.zone(&row.exits, scope.board);
        let morale = self.morale(&row.morale, side, scope);
        let sheet = &mut scope.sides[side.index()];
        sheet.briefing = row.briefing.text().unwrap_or(briefing).to_owned();
        (sheet.open_exits, sheet.exits, sheet.morale) = (exits.clone(), exits, morale);
        objectives.into_iter().for_each(|objective| sheet.add(objective));
        for (field, BonusFormat { objective, sets, reward }) in row.bonuses.records() {
            let bonus =
                self.flag_named(sets, scope).map(|sets| Bonus { sets, reward: reward.or_empty() });
            if let Some(objective) = self.objective(objective, side, scope) {
                self.add_objective(field, side, Objective { bonus, ..objective }, scope);
            }
        }
    }

    /// Those that a trigger gives wait, out of play, at the end of their side's list.
    pub(super) fn later_objectives(
        &mut self,
        side: &Field<String>,
        listed: &Field<List<ObjectiveFormat>>,
        replaces: bool,
        scope: &mut NameScope,
    ) -> Option<TriggerAction> {
        let side = self.side_named(side, &scope.sides)?;
        let first = scope.sides[side.index()].objectives.len();
        for field in listed.items() {
            if let Some(objective) = self.objective(field, side, scope) {
                self.add_objective(
                    field,
                    side,
                    Objective { is_given_later: true, ..objective },
                    scope,
                );
            }
        }
        let places = first..scope.sides[side.index()].objectives.len();
        Some(TriggerAction::Objectives { side, places, replaces })
    }

    fn add_objective<T>(
        &mut self,
        at: &Field<T>,
        side: Side,
        objective: Objective,
        scope: &mut NameScope,
    ) {
        let sheet = &mut scope.sides[side.index()];
        if sheet.objectives.len() < MOST_OBJECTIVES {
            return sheet.add(objective);
        }
        let message = format!("this side has more objectives than the limit of {MOST_OBJECTIVES}");
        self.fault::<()>(at, message, "its bonuses count, and so do those that triggers give it");
    }

    /// A percentage, as the number who must fall.
    fn morale(&mut self, share: &Field<usize>, side: Side, scope: &NameScope) -> Option<usize> {
        let units = scope.sides[side.index()].units.clone();
        let breaks_at = (units.len() * share.value?).div_ceil(100);
        let fallen =
            units.filter(|&unit| scope.sheets[usize::from(unit)].start.has_fallen()).count();
        match fallen < breaks_at || scope.is_short {
            true => Some(breaks_at),
            false => {
                self.fault(share, "this side would flee before the battle began", "raise `morale`")
            }
        }
    }

    fn objective(
        &mut self,
        field: &Field<ObjectiveFormat>,
        side: Side,
        scope: &NameScope,
    ) -> Option<Objective> {
        use ObjectiveFormat::*;
        let (goal, text) = match field.get()? {
            Rout { text } => (Goal::Rout, text),
            Reach { zone, units, count, text } => {
                (Goal::Reach(self.party(zone, units, count, side, scope)?), text)
            }
            Leave { zone, units, count, text } => {
                (Goal::Leave(self.party(zone, units, count, side, scope)?), text)
            }
            Deliver { zone, loot, count, text } => {
                (Goal::Deliver(self.delivery(field, zone, loot, count, scope)?), text)
            }
            Hold { zone, rounds, text } => {
                let (zone, rounds) = (self.zone(zone, scope.board), self.rounds(rounds, scope));
                (Goal::Hold { zone: zone?, rounds: rounds? }, text)
            }
            Fill { clock, text } => (Goal::Fill(self.own_clock(clock, side, scope)?), text),
            Last { rounds, text } => (Goal::Last(Round(self.rounds(rounds, scope)?)), text),
            Protect { unit, text } => {
                (Goal::Protect(self.subject_of(unit, side.enemy(), scope)?), text)
            }
            Break { unit, text } => (Goal::Break(self.subject_of(unit, side, scope)?), text),
            Subdue { unit, text } => (Goal::Subdue(self.subject_of(unit, side, scope)?), text),
        };
        Some(Objective::new(goal, text.value.clone()))
    }

    /// `count`, which is of those that are `named`, or else of `all`.
    fn quota(
        &mut self,
        count: &Field<i64>,
        named: &Names,
        all: usize,
        scope: &NameScope,
    ) -> Option<u16> {
        match u16::try_from(if named.is_given { self.count(named) } else { all }) {
            Ok(all @ 1..) if !scope.is_short => {
                self.within(count, &format!("`count`, with {all} to choose from,"), 1..=all)
            }
            _ => self.within(count, "`count`", 1..=u16::MAX),
        }
    }

    fn rounds(&mut self, rounds: &Field<i64>, scope: &NameScope) -> Option<u16> {
        self.within(rounds, "`rounds`, in a battle of this length,", 1..=scope.last_round.0)
    }

    fn own_clock(&mut self, id: &Field<String>, side: Side, scope: &NameScope) -> Option<ClockId> {
        let clock = self.clock_named(id, scope)?;
        match &scope.scenario.clocks[usize::from(clock.0)].task {
            Some(task) if task.side == Some(side.enemy()) => {
                self.fault(id, "only the other side may work on this clock", "see its `side`")
            }
            _ => Some(clock),
        }
    }

    /// A unit that is not of the side `barred`.
    fn unit_not_of(
        &mut self,
        named: &Field<String>,
        barred: Side,
        scope: &NameScope,
    ) -> Option<UnitId> {
        let unit = self.unit_named(named, scope)?;
        if scope.side_of(unit) != Some(barred) || scope.scenario.changes_sides {
            return Some(unit);
        }
        let [side, other] = [barred, barred.enemy()].map(|side| &scope.sides[side.index()].id);
        self.fault(
            named,
            format!("`{}` is on the side `{side}`", scope.sheets[unit.index()].id),
            format!("this objective needs one of `{other}`, or a neutral"),
        )
    }

    /// The one unit that an objective turns on.
    fn subject_of(
        &mut self,
        id: &Field<String>,
        barred: Side,
        scope: &NameScope,
    ) -> Option<UnitId> {
        let unit = self.unit_not_of(id, barred, scope)?;
        match scope.sheets[unit.index()].start.has_fallen() {
            true => self.fault(id, "this unit has fallen before the battle begins", ""),
            false => Some(unit),
        }
    }

    fn party(
        &mut self,
        zone: &Names,
        named: &Names,
        count: &Field<i64>,
        side: Side,
        scope: &NameScope,
    ) -> Option<Delivery<UnitId>> {
        let (zone, own) = (self.zone(zone, scope.board), &scope.sides[side.index()].units);
        let count = self.quota(count, named, own.len(), scope);
        let these = match named.is_given {
            true => {
                self.several(named, |reader, id| reader.unit_not_of(id, side.enemy(), scope))?
            }
            false => own.clone().map(UnitId).collect(),
        };
        let count = count.unwrap_or(if named.is_given { these.len() as u16 } else { 1 });
        Some(Delivery { zone: zone?, these, count })
    }

    fn delivery(
        &mut self,
        objective: &Field<ObjectiveFormat>,
        zone: &Names,
        named: &Names,
        count: &Field<i64>,
        scope: &NameScope,
    ) -> Option<Delivery<LootId>> {
        let (zone, all) = (self.zone(zone, scope.board), scope.scenario.loot.len());
        let count = self.quota(count, named, all, scope);
        let these: Vec<_> = match all {
            _ if named.is_given => {
                self.several(named, |reader, id| reader.loot_named(id, scope))?
            }
            0 if !scope.is_short => {
                let hint = "list some in the level's `loot`";
                return self.fault(objective, "there is no loot to deliver", hint);
            }
            all => (0..all as u8).map(LootId).collect(),
        };
        Some(Delivery { count: count.unwrap_or(these.len() as u16), zone: zone?, these })
    }
}
