//! A level's triggers: each one's cause, and the others that it waits on.

use super::{Taken, name_scope::NameScope, prelude::*};
use crate::notation::same_id;

/// By all of a level's triggers together, since all may fire for one order.
const MOST_SPACES_TOUCHED: usize = 300_000;

/// A trigger that has an id, and its place in the list.
#[derive(Clone, Copy)]
struct Name<'a> {
    id: &'a str,
    index: usize,
    repeats: bool,
}

fn spaces_touched(action: &TriggerAction, scope: &NameScope) -> usize {
    match action {
        TriggerAction::Terrain(zone, _) | TriggerAction::Smoke(zone) => zone.spaces().count(),
        TriggerAction::Spread(_) => scope.board.map_or(0, |board| board.columns() * board.rows()),
        _ => 0,
    }
}

impl Reader<'_> {
    pub(super) fn triggers(&mut self, listed: &Field<List<TriggerFormat>>, scope: &mut NameScope) {
        let (mut results, mut touched) = (0, 0);
        let (mut rows, mut names, mut taken) = (Vec::new(), Vec::new(), Taken::new());
        for (index, (field, row)) in listed.records().enumerate() {
            let cause = row.when.get().and_then(|cause| self.cause(cause, scope));
            // One with an id may be there only for others to name.
            if row.then.get().is_some_and(Vec::is_empty) && row.id.is_absent() {
                self.fault::<()>(&row.then, "this trigger has no results", "");
            }
            let then = row.then.items();
            let (within, past) =
                then.split_at(then.len().min(MOST_RESULTS.saturating_sub(results)));
            past.iter().for_each(|result| self.pass_over(result));
            if results <= MOST_RESULTS && !past.is_empty() {
                let message =
                    format!("the triggers have more results than the limit of {MOST_RESULTS}");
                self.fault::<()>(field, message, "");
            }
            results += then.len();
            let actions: Vec<_> =
                within.iter().filter_map(|it| self.action(it, index, scope)).collect();
            let was_within = touched <= MOST_SPACES_TOUCHED;
            touched += actions.iter().map(|action| spaces_touched(action, scope)).sum::<usize>();
            if was_within && touched > MOST_SPACES_TOUCHED {
                let message = format!(
                    "the triggers' results touch more spaces than the limit of {MOST_SPACES_TOUCHED}"
                );
                self.fault::<()>(field, message, "a `Spread` counts as the whole map");
            }
            self.claim(&mut taken, &row.id, "two triggers have the id");
            let repeats = cause.as_ref().is_some_and(TriggerCause::repeats);
            // Each `Change` issues weapons, so it would make them without end.
            for change in within
                .iter()
                .filter(|it| repeats && matches!(it.get(), Some(ResultFormat::Change { .. })))
            {
                self.fault::<()>(change, "a trigger that repeats cannot `Change` a unit", "");
            }
            names.extend(row.id.text().map(|id| Name { id, index, repeats }));
            rows.push((row, cause, actions));
        }
        for (index, (row, cause, actions)) in rows.into_iter().enumerate() {
            let (after, mut until) = (self.after(&row.after, index, &names), TriggerSet::default());
            let named = self.several(&row.until, |reader, id| reader.trigger_named(id, &names));
            named.into_iter().flatten().for_each(|index| until.insert(index));
            let label = row
                .id
                .value
                .clone()
                .unwrap_or_else(|| format!("#{} {}", index + 1, to_ron(&row.when)));
            let only_if = self.only_if(&row.only_if, scope);
            let trigger = |cause| LevelTrigger { label, cause, actions, after, until, only_if };
            scope.scenario.triggers.extend(cause.map(trigger));
        }
    }

    /// Only a trigger that fires once can be named, since a battle remembers no other.
    fn trigger_named(&mut self, id: &Field<String>, names: &[Name]) -> Option<usize> {
        let ids: Vec<_> = names.iter().map(|name| name.id).collect();
        match names[self.place_among(id, "trigger with the id", &ids)?] {
            Name { repeats: true, .. } => {
                self.fault(id, "this trigger repeats", "name one that fires once")
            }
            Name { index, .. } => Some(index),
        }
    }

    fn after(&mut self, id: &Field<String>, index: usize, names: &[Name]) -> Option<usize> {
        match self.trigger_named(id, names)? {
            earlier if earlier < index => Some(earlier),
            _ => self.fault(id, "`after` must name an earlier trigger", "list that one first"),
        }
    }

    fn cause(&mut self, cause: &CauseFormat, scope: &NameScope) -> Option<TriggerCause> {
        Some(match cause {
            CauseFormat::Round { first, every } => {
                TriggerCause::Round { first: self.round(first, scope)?, every: every.value }
            }
            CauseFormat::Filled { clock, repeat } => TriggerCause::Filled {
                clock: self.clock_named(clock, scope)?,
                repeat: repeat.or(false),
            },
            CauseFormat::Hurt { unit, condition } => {
                TriggerCause::Hurt(self.unit_named(unit, scope)?, condition.or(Condition::Wounded))
            }
            CauseFormat::Once { condition } => TriggerCause::Once(self.only_if(condition, scope)),
            CauseFormat::Seen { who } => TriggerCause::Seen(self.subject(who, scope)?),
            CauseFormat::Opened { zone, by, repeat } => {
                let what = self.zone(zone, scope.board).map(Handling::Door);
                self.handled(what, by, repeat, scope)?
            }
            CauseFormat::Took { loot, by, repeat } => {
                let what = self.loot_named(loot, scope).map(Handling::Loot);
                self.handled(what, by, repeat, scope)?
            }
            CauseFormat::UsedWorking { working, by, repeat } => {
                let what = self.working(working).map(Handling::Working);
                self.handled(what, by, repeat, scope)?
            }
            CauseFormat::Entered { zone, by, repeat } => {
                let (zone, by) = (self.zone(zone, scope.board), self.subject(by, scope));
                TriggerCause::Entered { zone: zone?, by: by?, repeat: repeat.or(false) }
            }
            CauseFormat::Falls { unit } => TriggerCause::Falls(self.unit_named(unit, scope)?),
            CauseFormat::Did { deed, by, band, repeat } => {
                if deed.value.is_some_and(|deed| !deed.is_rolled()) {
                    self.forbid(band, "this deed is not a roll, so it has no band", "");
                }
                let (by, band, repeat) = (self.subject(by, scope)?, band.value, repeat.or(false));
                TriggerCause::Did { deed_kind: deed.value?, by, band, repeat }
            }
            CauseFormat::Used { ploy, by, repeat } => {
                let ploy = self.one_of(ploy, "ploy", PloyKind::orders().map(|it| (it.id(), it)));
                let (by, repeat) = (self.subject(by, scope)?, repeat.or(false));
                TriggerCause::Did { deed_kind: DeedKind::Ploy(ploy?), by, band: None, repeat }
            }
        })
    }

    fn handled(
        &mut self,
        what: Option<Handling>,
        by: &Field<String>,
        repeat: &Field<bool>,
        scope: &NameScope,
    ) -> Option<TriggerCause> {
        Some(TriggerCause::Handled {
            by: self.subject(by, scope)?,
            what: what?,
            repeat: repeat.or(false),
        })
    }

    pub(super) fn round(&mut self, round: &Field<i64>, scope: &NameScope) -> Option<Round> {
        self.within(round, "the round, in a battle of this length,", 1..=scope.last_round.0)
            .map(Round)
    }

    pub(super) fn subject(
        &mut self,
        by: &Field<String>,
        scope: &NameScope,
    ) -> Option<TriggerSubject> {
        if by.is_absent() {
            return Some(TriggerSubject::Anyone);
        }
        let sides = scope.sides.iter().map(|side| side.id.as_str());
        let ids: Vec<_> = sides.chain(scope.sheets.iter().map(|sheet| sheet.id.as_str())).collect();
        match self.place_among(by, "side or unit", &ids)? {
            side @ (0 | 1) if ids[2..].iter().any(|id| same_id(id, ids[side])) => {
                self.fault(by, "both a side and a unit have this id", "give the unit another")
            }
            side @ (0 | 1) => Some(TriggerSubject::Side(Side::BOTH[side])),
            unit => Some(TriggerSubject::Unit(UnitId(unit as u16 - 2))),
        }
    }
}
