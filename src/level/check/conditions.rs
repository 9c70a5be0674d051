//! Flags and counters, and the conditions that test them.

use super::{Taken, name_scope::NameScope, prelude::*};

type ReadFact<'a, F> = dyn FnMut(&mut Reader, &Field<ConditionFormat>) -> Option<F> + 'a;

impl Reader<'_> {
    pub(super) fn variables(&mut self, level: &LevelFormat, scope: &mut NameScope) {
        let mut taken = Taken::new();
        for row in level.flags.values() {
            let id = self.fresh_id(&row.id, "flag", &mut taken, "two flags have the id");
            let (starts_set, is_shared) = (row.set.or(false), row.shared.or(false));
            scope.scenario.flags.extend(id.map(|id| FlagSheet {
                id: id.to_owned(),
                starts_set,
                is_shared,
            }));
        }
        taken.clear();
        for row in level.counters.values() {
            let id = self.fresh_id(&row.id, "counter", &mut taken, "two counters have the id");
            scope
                .scenario
                .counters
                .extend(id.map(|id| CounterSheet { id: id.to_owned(), start: row.start.or(0) }));
        }
    }

    pub(super) fn flag_named(&mut self, id: &Field<String>, scope: &NameScope) -> Option<FlagId> {
        let ids: Vec<_> = scope.scenario.flags.iter().map(|flag| flag.id.as_str()).collect();
        self.place_among(id, "flag", &ids).map(|place| FlagId(place as u8))
    }

    pub(super) fn flags_named(
        &mut self,
        ids: &Field<List<String>>,
        scope: &NameScope,
    ) -> Option<Vec<FlagId>> {
        self.several(ids, |reader, id| reader.flag_named(id, scope))
    }

    pub(super) fn counter_named(
        &mut self,
        id: &Field<String>,
        scope: &NameScope,
    ) -> Option<CounterId> {
        let ids: Vec<_> = scope.scenario.counters.iter().map(|it| it.id.as_str()).collect();
        self.place_among(id, "counter", &ids).map(|place| CounterId(place as u8))
    }

    /// All of `listed`. One that is left out always holds.
    pub(super) fn only_if(&mut self, listed: &Conditions, scope: &NameScope) -> Requirement {
        Requirement::All(
            self.conditions(listed, &mut |reader, fact| reader.battle_fact(fact, scope)),
        )
    }

    /// `fact` reads each condition that is not made of others.
    pub fn conditions<F>(
        &mut self,
        listed: &Conditions,
        fact: &mut ReadFact<F>,
    ) -> Vec<Requirement<F>> {
        if listed.get().is_some_and(Vec::is_empty) {
            self.fault::<()>(listed, "this list is empty", "");
        }
        let read = |(field, condition): (&Field<ConditionFormat>, &ConditionFormat)| {
            self.conditions_read += 1;
            if self.conditions_read == MOST_CONDITIONS + 1 {
                self.fault::<()>(
                    field,
                    format!("there are more conditions than the limit of {MOST_CONDITIONS}"),
                    "",
                );
            }
            Some(match condition {
                ConditionFormat::All { of } => Requirement::All(self.conditions(of, fact)),
                ConditionFormat::Any { of } => Requirement::Any(self.conditions(of, fact)),
                ConditionFormat::Not { of } => Requirement::Not(self.conditions(of, fact)),
                _ => Requirement::Is(fact(self, field)?),
            })
        };
        listed.records().filter_map(read).collect()
    }

    fn battle_fact(
        &mut self,
        field: &Field<ConditionFormat>,
        scope: &NameScope,
    ) -> Option<BattleFact> {
        use ConditionFormat::*;
        Some(match field.get()? {
            Flag { flag } => BattleFact::Flag(self.flag_named(flag, scope)?),
            Count { counter, at_least, at_most } => {
                let range = at_least.or(0)..=at_most.or(HIGHEST_COUNT);
                if at_least.is_absent() && at_most.is_absent() {
                    self.fault::<()>(field, "`Count` needs `at_least` or `at_most`", "");
                } else if range.is_empty() {
                    self.fault::<()>(field, "`at_least` is more than `at_most`", "");
                }
                BattleFact::Count(self.counter_named(counter, scope)?, range)
            }
            Able { unit } => BattleFact::Able(self.unit_named(unit, scope)?),
            In { zone, by } => {
                let (zone, by) = (self.zone(zone, scope.board), self.subject(by, scope));
                BattleFact::In(zone?, by?)
            }
            Full { clock } => BattleFact::Full(self.clock_named(clock, scope)?),
            Alarmed { side } => BattleFact::Alarmed(self.watchful_side(side, scope)?),
            FromRound { round } => BattleFact::FromRound(self.round(round, scope)?),
            All { .. } | Any { .. } | Not { .. } => return None,
        })
    }

    pub(super) fn watchful_side(&mut self, id: &Field<String>, scope: &NameScope) -> Option<Side> {
        let side = self.side_named(id, &scope.sides)?;
        let mut units = scope.sides[side.index()].units.clone();
        match units.any(|unit| scope.sheets[usize::from(unit)].watch.is_some()) || scope.is_short {
            true => Some(side),
            false => self.fault(
                id,
                "this side has no sentry, so it has no alarm",
                "give a unit `sentry: 6`",
            ),
        }
    }
}
