//! What a level says about the rule modules, and the table of their numbers.

use super::{name_scope::NameScope, prelude::*};

impl Reader<'_> {
    pub(super) fn modules(&mut self, listed: &Field<List<Module>>) -> Modules {
        let mut modules = Modules::default();
        for (field, &module) in listed.records() {
            match Modules::of(modules.iter().chain([module])) {
                Ok(more) => modules = more,
                Err(why) => _ = self.fault::<()>(field, why.to_string(), "keep one of them"),
            }
        }
        modules
    }

    /// Whose retainer `unit` is. `retainers` are all those that name a master.
    pub(super) fn master(
        &mut self,
        id: &Field<String>,
        unit: UnitId,
        retainers: &[(UnitId, Field<String>)],
        scope: &NameScope,
    ) -> Option<UnitId> {
        let master = self.unit_named(id, scope)?;
        if scope.side_of(unit).is_none() || scope.side_of(unit) != scope.side_of(master) {
            self.fault(id, "a retainer and its master must be on one side", "")
        } else if retainers.iter().any(|&(retainer, _)| retainer == master) {
            self.fault(id, "a retainer cannot be a master", "name one who has no `master`")
        } else {
            Some(master)
        }
    }

    /// An option that has to be learnt.
    pub(super) fn advanced_option(&mut self, id: &Field<String>) -> Option<PloyKind> {
        let known: Vec<_> = self.data.advanced_options().map(|kind| (kind.id(), kind)).collect();
        self.one_of(id, "advanced option", known)
    }

    /// The table has a row for every ploy that has none yet.
    pub(super) fn ploys(&mut self, table: &Field<List<PloyFormat>>) -> Option<()> {
        let mut rows =
            Vec::from_iter((0..ModuleRule::COUNT).map(|it| self.data.ploys.get(it).copied()));
        for row in table.get()?.iter().filter_map(Field::get) {
            let rules = ModuleRule::all().map(|rule| (rule.id(), rule));
            let Some(rule) = self.one_of(&row.id, "ploy", rules) else { continue };
            rows[rule.index()] = Some(RuleNumbers {
                cost: row.cost.or(0),
                modifier: row.modifier.or(0),
                steps: row.steps.or(0),
                partial: row.partial.or(0),
                against: row.against.or(0),
                hinders: row.hinders.or(0),
                forgoes: row.forgoes.value.unwrap_or_default(),
                suits: row.suits.value.unwrap_or_default(),
                is_advanced: row.advanced.or(false),
                range: Distance(row.range.or(0)),
                amount: row.amount.or(0),
            });
        }
        if let Some(rule) = ModuleRule::all().find(|rule| rows[rule.index()].is_none()) {
            let message = format!("there is no row for `{}`", rule.id());
            return self.fault(table, message, "");
        }
        Arc::make_mut(&mut self.data).ploys = rows.into_iter().flatten().collect();
        Some(())
    }
}
