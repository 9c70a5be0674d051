//! A level's triggers: each one's cause, and the others that it waits on.

use super::{
    ids::Taken,
    name_scope::NameScope,
    reader::{Form, Reader, StructReader},
    tree::Node,
};
use crate::{notation::same_id, rules::*};

/// Of all a level's triggers together, since all may fire for one order, and the AI tries hundreds.
const MOST_RESULTS: usize = 256;
const MOST_SPACES_TOUCHED: usize = 300_000;

const TRIGGER: &[&str] = &["when", "then", "id", "after", "until"];

const CAUSES: &[Form] = &[
    ("Filled", &["clock"]),
    ("Round", &["first", "every"]),
    ("Entered", &["zone", "by", "repeat"]),
    ("Falls", &["unit"]),
    ("Did", &["deed", "by", "band", "repeat"]),
    ("Used", &["ploy", "by", "repeat"]),
];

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
    pub fn triggers(&mut self, level: StructReader, scope: &mut NameScope) {
        let (mut results, mut touched) = (0, 0);
        let mut rows = Vec::new();
        for (index, node) in self.items(level, "triggers", MOST_TRIGGERS).iter().enumerate() {
            let Some(row) = self.record(node, "a trigger", TRIGGER) else { continue };
            let cause = self.required(row, "when").and_then(|node| self.cause(node, scope));
            let listed = self.required(row, "then").map_or(&[][..], Node::items);
            // One with an id may be there only for others to name.
            let is_idle = listed.is_empty() && row.get("id").is_none();
            if let Some(node) = row.get("then").filter(|_| is_idle) {
                self.fault::<()>(node, "this trigger has no results", "");
            }
            let (listed, past) =
                listed.split_at(listed.len().min(MOST_RESULTS.saturating_sub(results)));
            past.iter().for_each(|node| self.suppressed.pass_over(node));
            if results <= MOST_RESULTS && !past.is_empty() {
                let message =
                    format!("the triggers have more results than the limit of {MOST_RESULTS}");
                self.fault::<()>(node, message, "");
            }
            results += listed.len() + past.len();
            let actions: Vec<_> =
                listed.iter().filter_map(|node| self.action(node, index, scope)).collect();
            let was_within = touched <= MOST_SPACES_TOUCHED;
            touched += actions.iter().map(|action| spaces_touched(action, scope)).sum::<usize>();
            if was_within && touched > MOST_SPACES_TOUCHED {
                let message = format!(
                    "the triggers' results touch more spaces than the limit of {MOST_SPACES_TOUCHED}"
                );
                self.fault::<()>(node, message, "a `Spread` counts as the whole map");
            }
            rows.push((row, cause, actions));
        }
        let names = self.trigger_names(&rows);
        for (index, (row, cause, actions)) in rows.into_iter().enumerate() {
            let (after, until) = (self.after(row, index, &names), self.until(row, &names));
            scope.scenario.awaits_deeds |= matches!(cause, Some(TriggerCause::Did { .. }));
            let trigger = |cause| LevelTrigger { cause, actions, after, until };
            scope.scenario.triggers.extend(cause.map(trigger));
        }
    }

    fn trigger_names<'a>(
        &mut self,
        rows: &[(StructReader<'a>, Option<TriggerCause>, Vec<TriggerAction>)],
    ) -> Vec<Name<'a>> {
        let (mut names, mut taken) = (Vec::new(), Taken::new());
        for (index, (row, cause, _)) in rows.iter().enumerate() {
            let Some((node, id)) = row.get("id").and_then(|node| Some((node, self.id(node)?)))
            else {
                continue;
            };
            self.claim(&mut taken, node, id, "two triggers have the id");
            names.push(Name {
                id,
                index,
                repeats: cause.as_ref().is_some_and(TriggerCause::repeats),
            });
        }
        names
    }

    /// Only a trigger that fires once can be named, since a battle remembers no other.
    fn trigger_named(&mut self, node: &Node, names: &[Name]) -> Option<usize> {
        let ids: Vec<_> = names.iter().map(|name| name.id).collect();
        match names[self.place_among(node, "trigger with the id", &ids)?] {
            Name { repeats: true, .. } => {
                self.fault(node, "this trigger repeats", "name one that fires once")
            }
            Name { index, .. } => Some(index),
        }
    }

    fn after(&mut self, row: StructReader, index: usize, names: &[Name]) -> Option<usize> {
        let node = row.get("after")?;
        match self.trigger_named(node, names)? {
            earlier if earlier < index => Some(earlier),
            _ => self.fault(node, "`after` must name an earlier trigger", "list that one first"),
        }
    }

    fn until(&mut self, row: StructReader, names: &[Name]) -> TriggerSet {
        let named = |node| self.several(node, |reader, node| reader.trigger_named(node, names));
        let mut until = TriggerSet::default();
        row.get("until")
            .and_then(named)
            .into_iter()
            .flatten()
            .for_each(|index| until.insert(index));
        until
    }

    fn cause(&mut self, node: &Node, scope: &NameScope) -> Option<TriggerCause> {
        let (form, row) = self.form(node, "cause", CAUSES)?;
        Some(match form {
            "Filled" => TriggerCause::Filled(
                self.required(row, "clock").and_then(|node| self.clock_named(node, scope))?,
            ),
            "Round" => {
                let every = self.number_in(row, "every", 1..=999);
                let node = self.required(row, "first")?;
                let first = self.number(
                    node,
                    "the round, in a battle of this length,",
                    1..=scope.last_round.0,
                )?;
                TriggerCause::Round { first: Round(first), every }
            }
            "Entered" => {
                let by = self.subject(row, scope);
                let repeat = self.flag_or(row, "repeat", false);
                TriggerCause::Entered { zone: self.zone_in(row, "zone", scope)?, by: by?, repeat }
            }
            "Used" => {
                let ploys = PloyKind::orders().map(|kind| (kind.id(), kind));
                let kind =
                    self.required(row, "ploy").and_then(|node| self.one_of(node, "ploy", ploys));
                let (by, repeat) = (self.subject(row, scope), self.flag_or(row, "repeat", false));
                TriggerCause::Did { deed_kind: DeedKind::Ploy(kind?), by: by?, band: None, repeat }
            }
            "Did" => {
                let deeds = [&DeedKind::UNROLLED[..], &DeedKind::ROLLED].concat();
                let deed_kind =
                    self.required(row, "deed").and_then(|node| self.variant(node, "deed", &deeds));
                if deed_kind.is_some_and(|deed_kind| DeedKind::UNROLLED.contains(&deed_kind)) {
                    self.forbid(row, &["band"], "this deed is not a roll, so it has no band", "");
                }
                let band = self.variant_in(row, "band", &Band::ALL);
                let (by, repeat) = (self.subject(row, scope), self.flag_or(row, "repeat", false));
                TriggerCause::Did { deed_kind: deed_kind?, by: by?, band, repeat }
            }
            _ => TriggerCause::Falls(
                self.required(row, "unit").and_then(|node| self.unit_named(node, scope))?,
            ),
        })
    }

    fn subject(&mut self, row: StructReader, scope: &NameScope) -> Option<TriggerSubject> {
        let Some(node) = row.get("by") else { return Some(TriggerSubject::Anyone) };
        let sides = scope.sides.iter().map(|side| side.id.as_str());
        let ids: Vec<_> = sides.chain(scope.sheets.iter().map(|sheet| sheet.id.as_str())).collect();
        let place = self.place_among(node, "side or unit", &ids)?;
        if place < 2 && ids[2..].iter().any(|id| same_id(id, ids[place])) {
            return self.fault(
                node,
                "both a side and a unit have this id",
                "give the unit another",
            );
        }
        Some(match place {
            side @ (0 | 1) => TriggerSubject::Side(Side::BOTH[side]),
            unit => TriggerSubject::Unit(UnitId(unit as u16 - 2)),
        })
    }
}
