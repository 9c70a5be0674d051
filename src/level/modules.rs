//! What a level says about the rule modules, and the table of their numbers.

use std::sync::Arc;

use super::{
    name_scope::NameScope,
    reader::{Reader, StructReader},
    tables::{FARTHEST, MOST_ROWS},
    tree::Node,
};
use crate::rules::*;

pub(super) const HIGHEST_THRESHOLD: u8 = 30;
const MOST_AMOUNT: u8 = 20;

const PLOY: &[&str] = &[
    "id", "cost", "modifier", "steps", "partial", "against", "hinders", "forgoes", "suits",
    "advanced", "range", "amount",
];

impl Reader<'_> {
    pub fn modules(&mut self, level: StructReader) -> Modules {
        let mut modules = Modules::default();
        for node in self.items(level, "modules", MOST_ROWS) {
            let Some(module) = self.variant(node, "module", &Module::ALL) else { continue };
            match Modules::of(modules.iter().chain([module])) {
                Ok(more) => modules = more,
                Err(why) => _ = self.fault::<()>(node, why.to_string(), "keep one of them"),
            }
        }
        modules
    }

    /// Whose retainer `unit` is. `retainers` are all those that name a master.
    pub fn master(
        &mut self,
        node: &Node,
        unit: UnitId,
        retainers: &[(UnitId, Node)],
        scope: &NameScope,
    ) -> Option<UnitId> {
        let master = self.unit_named(node, scope)?;
        if scope.side_of(unit).is_none() || scope.side_of(unit) != scope.side_of(master) {
            self.fault(node, "a retainer and its master must be on one side", "")
        } else if retainers.iter().any(|&(retainer, _)| retainer == master) {
            self.fault(node, "a retainer cannot be a master", "name one who has no `master`")
        } else {
            Some(master)
        }
    }

    /// An option that has to be learnt.
    pub fn advanced_option(&mut self, node: &Node) -> Option<PloyKind> {
        let known: Vec<_> = self.data.advanced_options().map(|kind| (kind.id(), kind)).collect();
        self.one_of(node, "advanced option", known)
    }

    /// The table has a row for every ploy.
    pub fn ploys(&mut self, table: &Node) -> Option<()> {
        let mut rows = vec![None; PloyKind::ALL.len()];
        for node in self.list(table, "`ploys`", 2 * MOST_ROWS)? {
            let Some(row) = self.record(node, "a ploy", PLOY) else { continue };
            let kinds = PloyKind::ALL.iter().map(|&kind| (kind.id(), kind));
            let Some(kind) = self.required(row, "id").and_then(|id| self.one_of(id, "ploy", kinds))
            else {
                continue;
            };
            let [modifier, steps, partial, against, hinders] =
                ["modifier", "steps", "partial", "against", "hinders"].map(|field| {
                    self.number_in(row, field, -Modifiers::MOST..=Modifiers::MOST).unwrap_or(0)
                });
            rows[kind as usize] = Some(PloyRules {
                cost: self.number_in(row, "cost", 0..=MOST_AMOUNT).unwrap_or(0),
                modifier,
                steps,
                partial,
                against,
                hinders,
                forgoes: self
                    .variant_in(row, "forgoes", &[Forgoes::Guard, Forgoes::Reactions])
                    .unwrap_or_default(),
                suits: self
                    .variant_in(
                        row,
                        "suits",
                        &[Suits::Melee, Suits::OneHanded, Suits::Blunt, Suits::Edged],
                    )
                    .unwrap_or_default(),
                is_advanced: self.flag_or(row, "advanced", false),
                range: Distance(self.number_in(row, "range", 0..=FARTHEST).unwrap_or(0)),
                amount: self.number_in(row, "amount", 0..=MOST_AMOUNT).unwrap_or(0),
            });
        }
        if let Some(place) = rows.iter().position(Option::is_none) {
            return self.fault(
                table,
                format!("there is no row for `{}`", PloyKind::ALL[place].id()),
                "",
            );
        }
        Arc::make_mut(&mut self.data).ploys = rows.into_iter().flatten().collect();
        Some(())
    }
}
