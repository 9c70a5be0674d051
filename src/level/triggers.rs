//! A level's triggers: each one's cause, and the others that it waits on.

use super::{
    cast::Cast,
    ids::Taken,
    reader::{Form, Reader, Record},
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

fn spaces_touched(upshot: &Upshot, cast: &Cast) -> usize {
    match upshot {
        Upshot::Terrain(zone, _) | Upshot::Smoke(zone) => zone.spaces().count(),
        Upshot::Spread(_) => cast.board.map_or(0, |board| board.columns() * board.rows()),
        _ => 0,
    }
}

impl Reader<'_> {
    pub fn triggers(&mut self, level: Record, cast: &mut Cast) {
        let (mut results, mut touched) = (0, 0);
        let mut rows = Vec::new();
        for (index, node) in self.items(level, "triggers", MOST_TRIGGERS).iter().enumerate() {
            let Some(row) = self.record(node, "a trigger", TRIGGER) else { continue };
            let occasion = self.required(row, "when").and_then(|node| self.occasion(node, cast));
            let listed = self.required(row, "then").map_or(&[][..], Node::items);
            // One with an id may be there only for others to name.
            let is_idle = listed.is_empty() && row.get("id").is_none();
            if let Some(node) = row.get("then").filter(|_| is_idle) {
                self.fault::<()>(node, "this trigger has no results", "");
            }
            let (listed, past) =
                listed.split_at(listed.len().min(MOST_RESULTS.saturating_sub(results)));
            past.iter().for_each(|node| self.doubts.pass_over(node));
            if results <= MOST_RESULTS && !past.is_empty() {
                let message =
                    format!("the triggers have more results than the limit of {MOST_RESULTS}");
                self.fault::<()>(node, message, "");
            }
            results += listed.len() + past.len();
            let upshots: Vec<_> =
                listed.iter().filter_map(|node| self.upshot(node, index, cast)).collect();
            let was_within = touched <= MOST_SPACES_TOUCHED;
            touched += upshots.iter().map(|upshot| spaces_touched(upshot, cast)).sum::<usize>();
            if was_within && touched > MOST_SPACES_TOUCHED {
                let message = format!(
                    "the triggers' results touch more spaces than the limit of {MOST_SPACES_TOUCHED}"
                );
                self.fault::<()>(node, message, "a `Spread` counts as the whole map");
            }
            rows.push((row, occasion, upshots));
        }
        let names = self.trigger_names(&rows);
        for (index, (row, occasion, upshots)) in rows.into_iter().enumerate() {
            let (after, until) = (self.after(row, index, &names), self.until(row, &names));
            cast.scenario.awaits_deeds |= matches!(occasion, Some(Occasion::Did { .. }));
            let trigger = |occasion| LevelTrigger { occasion, upshots, after, until };
            cast.scenario.triggers.extend(occasion.map(trigger));
        }
    }

    fn trigger_names<'a>(
        &mut self,
        rows: &[(Record<'a>, Option<Occasion>, Vec<Upshot>)],
    ) -> Vec<Name<'a>> {
        let (mut names, mut taken) = (Vec::new(), Taken::new());
        for (index, (row, occasion, _)) in rows.iter().enumerate() {
            let Some((node, id)) = row.get("id").and_then(|node| Some((node, self.id(node)?)))
            else {
                continue;
            };
            self.claim(&mut taken, node, id, "two triggers have the id");
            names.push(Name {
                id,
                index,
                repeats: occasion.as_ref().is_some_and(Occasion::repeats),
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

    fn after(&mut self, row: Record, index: usize, names: &[Name]) -> Option<usize> {
        let node = row.get("after")?;
        match self.trigger_named(node, names)? {
            earlier if earlier < index => Some(earlier),
            _ => self.fault(node, "`after` must name an earlier trigger", "list that one first"),
        }
    }

    fn until(&mut self, row: Record, names: &[Name]) -> TriggerSet {
        let named = |node| self.several(node, |reader, node| reader.trigger_named(node, names));
        let mut until = TriggerSet::default();
        row.get("until")
            .and_then(named)
            .into_iter()
            .flatten()
            .for_each(|index| until.insert(index));
        until
    }

    fn occasion(&mut self, node: &Node, cast: &Cast) -> Option<Occasion> {
        let (form, row) = self.form(node, "cause", CAUSES)?;
        Some(match form {
            "Filled" => Occasion::Filled(
                self.required(row, "clock").and_then(|node| self.clock_named(node, cast))?,
            ),
            "Round" => {
                let every = self.number_in(row, "every", 1..=999);
                let node = self.required(row, "first")?;
                let first = self.number(
                    node,
                    "the round, in a battle of this length,",
                    1..=cast.last_round.0,
                )?;
                Occasion::Round { first: Round(first), every }
            }
            "Entered" => {
                let by = self.doer(row, cast);
                let repeat = self.flag_or(row, "repeat", false);
                Occasion::Entered { zone: self.zone_in(row, "zone", cast)?, by: by?, repeat }
            }
            "Used" => {
                let ploys = PloyKind::orders().map(|kind| (kind.id(), kind));
                let kind =
                    self.required(row, "ploy").and_then(|node| self.one_of(node, "ploy", ploys));
                let (by, repeat) = (self.doer(row, cast), self.flag_or(row, "repeat", false));
                Occasion::Did { doing: Doing::Ploy(kind?), by: by?, band: None, repeat }
            }
            "Did" => {
                let deeds = [&Doing::UNROLLED[..], &Doing::ROLLED].concat();
                let doing =
                    self.required(row, "deed").and_then(|node| self.variant(node, "deed", &deeds));
                if doing.is_some_and(|doing| Doing::UNROLLED.contains(&doing)) {
                    self.forbid(row, &["band"], "this deed is not a roll, so it has no band", "");
                }
                let band = self.variant_in(row, "band", &Band::ALL);
                let (by, repeat) = (self.doer(row, cast), self.flag_or(row, "repeat", false));
                Occasion::Did { doing: doing?, by: by?, band, repeat }
            }
            _ => Occasion::Falls(
                self.required(row, "unit").and_then(|node| self.unit_named(node, cast))?,
            ),
        })
    }

    fn doer(&mut self, row: Record, cast: &Cast) -> Option<Doer> {
        let Some(node) = row.get("by") else { return Some(Doer::Anyone) };
        let sides = cast.sides.iter().map(|side| side.id.as_str());
        let ids: Vec<_> = sides.chain(cast.sheets.iter().map(|sheet| sheet.id.as_str())).collect();
        let place = self.place_among(node, "side or unit", &ids)?;
        if place < 2 && ids[2..].iter().any(|id| same_id(id, ids[place])) {
            return self.fault(
                node,
                "both a side and a unit have this id",
                "give the unit another",
            );
        }
        Some(match place {
            side @ (0 | 1) => Doer::Side(Side::BOTH[side]),
            unit => Doer::Unit(UnitId(unit as u16 - 2)),
        })
    }
}
