//! Tables of rule data, built in or a level's own: weapons, mounts, Workings and profiles.

use std::sync::Arc;

use super::{
    problem::Problem,
    reader::{Reader, StructReader},
    tree::Node,
    units::LONGEST_NAME,
};
use crate::{notation::same_name, rules::*, text::capitalised};

pub(crate) const MOST_ROWS: usize = 64;
pub(super) const FARTHEST: u8 = 64;
const WIDEST_AREA: u8 = 4;
const FARTHEST_PUSH: u8 = 4;
pub(super) const MOST_POINTS: u8 = Path::LONGEST as u8;

const TABLES: &[&str] = &["weapons", "mounts", "workings", "profiles"];
const MOUNT: &[&str] = &["id", "like", "name", "look", "points", "war"];
const WORKING: &[&str] = &[
    "id", "like", "name", "skill", "range", "area", "effect", "limit", "limited", "standard",
    "great", "prepared",
];
const PROFILE: &[&str] = &[
    "id",
    "like",
    "name",
    "dress",
    "skills",
    "weapons",
    "armour",
    "mount",
    "techniques",
    "items",
    "workings",
    "activations",
    "threshold",
    "value",
    "options",
    "size",
    "flyer",
];

/// What every row has.
pub(super) struct RowHeader<'a, T> {
    pub row: StructReader<'a>,
    pub id: String,
    pub name: String,
    /// The row that it starts from.
    pub base: Option<T>,
    /// The place of the row that it replaces.
    pub place: Option<usize>,
}

impl Reader<'_> {
    /// A level's `rules`.
    pub fn own_rules(&mut self, level: StructReader) {
        let Some(rules) = level.get("rules").and_then(|node| self.record(node, "`rules`", TABLES))
        else {
            return;
        };
        for &name in TABLES {
            rules.get(name).into_iter().for_each(|node| self.table(name, node));
        }
    }

    /// One file of the rule data, which must hold what the rules take for granted.
    pub fn standard_table(&mut self, name: &str, node: &Node) -> Option<()> {
        match name {
            "terrain" => self.legend(node),
            "ploys" => self.ploys(node)?,
            _ => self.table(name, node),
        }
        let has_hands = self.data.weapons.first().is_some_and(|weapon| weapon.id == "unarmed");
        match name {
            "terrain" if self.data.tile('.').is_none() => {
                self.fault(node, "there is no `.` terrain", "")
            }
            "weapons" if !has_hands => self.fault(node, "the first weapon must be `unarmed`", ""),
            _ => Some(()),
        }
    }

    fn table(&mut self, name: &str, node: &Node) {
        let rows = self.list(node, &format!("`{name}`"), MOST_ROWS).unwrap_or_default();
        let ids: Vec<_> = rows.iter().filter_map(|row| row.field("id")).collect();
        for (place, id) in ids.iter().enumerate() {
            let is_it = |other: &&Node| {
                other.name().zip(id.name()).is_some_and(|(one, other)| same_name(one, other))
            };
            if let Some(first) = ids[..place].iter().copied().find(is_it) {
                let message = format!("two of `{name}` have this id");
                let problem = Problem::error(id.span.clone(), message, "make them one");
                self.note(problem.with_note(first.span.clone(), "the first is here"));
            }
        }
        for node in rows {
            let problems_before = self.problems.len();
            match name {
                "weapons" => self.weapon_row(node),
                "mounts" => self.mount_row(node),
                "workings" => self.working_row(node),
                _ => self.profile_row(node),
            };
            // Whatever is made from a faulty row may not be as its designer thinks.
            let like = node.field("like").and_then(Node::name);
            if self.problems.len() > problems_before
                || like.is_some_and(|id| self.suppressed.cover(id))
            {
                node.field("id").into_iter().for_each(|id| self.suppressed.pass_over(id));
            }
        }
    }

    pub fn heading<'a, T: Clone>(
        &mut self,
        row: StructReader<'a>,
        what: &'static str,
        rows: &[T],
        naming: impl Fn(&T) -> (&str, &str),
    ) -> RowHeader<'a, T> {
        let id = self.id_of(row, what).and_then(|node| self.id(node)).unwrap_or_default();
        let place = rows.iter().position(|other| same_name(naming(other).0, id));
        let known: Vec<_> = rows.iter().map(|other| (naming(other).0, other)).collect();
        let like = row.get("like").and_then(|node| self.one_of(node, what, known));
        let old = place.map(|place| &rows[place]);
        let name = row.get("name").and_then(|node| self.text(node, LONGEST_NAME));
        let name =
            name.or(old.map(|old| naming(old).1)).map_or(id.replace('_', " "), str::to_owned);
        let id = old.map_or(id, |old| naming(old).0).to_owned();
        RowHeader { row, id, name, base: like.or(old).cloned(), place }
    }

    /// A row's `look`: one of the built-in `looks`, or else its base's, or else `usual`.
    pub fn look<'a>(&mut self, row: StructReader, looks: Vec<&'a str>, usual: &'a str) -> String {
        let looks: Vec<_> = looks.into_iter().map(|look| (look, look)).collect();
        let given = row.get("look").and_then(|node| self.one_of(node, "look", looks));
        given.unwrap_or(usual).to_owned()
    }

    pub fn effect(&mut self, row: StructReader) -> Option<Effect> {
        self.variant_in(row, "effect", &[Effect::Limited, Effect::Standard, Effect::Great])
    }

    fn mount_row(&mut self, node: &Node) -> Option<()> {
        let (data, book) = (Arc::clone(&self.data), Arc::clone(&self.book.data));
        let row = self.record(node, "a mount", MOUNT)?;
        let RowHeader { row, id, name, base, place } =
            self.heading(row, "mount", &data.mounts, |row| (&row.id, &row.name));
        if base.is_none() && row.get("like").is_none() && !id.is_empty() {
            self.required(row, "points");
        }
        let points = self.number_in(row, "points", 1..=MOST_POINTS).map(Points);
        let own_look = if book.mounts.is_empty() { &id } else { "horse" };
        let usual_look = base.as_ref().map_or(own_look, |base| &base.look);
        let mount = MountRules {
            look: self.look(row, book.mount_kinds().map(|(id, _)| id).collect(), usual_look),
            points: points.or(base.as_ref().map(|base| base.points)).unwrap_or(Points(1)),
            war: self.flag_or(row, "war", base.is_some_and(|base| base.war)),
            id,
            name,
        };
        put(&mut Arc::make_mut(&mut self.data).mounts, place, mount)
    }

    fn working_row(&mut self, node: &Node) -> Option<()> {
        let data = Arc::clone(&self.data);
        let row = self.record(node, "a Working", WORKING)?;
        let RowHeader { row, id, name, base, place } =
            self.heading(row, "Working", &data.workings, |row| (&row.id, &row.name));
        let is_new = base.is_none();
        if is_new && row.get("like").is_none() && !id.is_empty() {
            _ = ["skill", "range", "standard"].map(|field| self.required(row, field));
        }
        let base = base.unwrap_or_else(WorkingRules::blank);
        let [limited, standard, great] = ["limited", "standard", "great"]
            .map(|field| row.get(field).and_then(|node| self.impact(node)));
        let standard = standard.unwrap_or(base.impacts[1]);
        let great = great.unwrap_or(if is_new { standard } else { base.impacts[2] });
        let spans = [UseLimit::Combat, UseLimit::Scene, UseLimit::Session];
        let working = WorkingRules {
            skill: self.variant_in(row, "skill", &Skill::ALL).unwrap_or(base.skill),
            range: self.number_in(row, "range", 0..=FARTHEST).map_or(base.range, Distance),
            area: self.number_in(row, "area", 0..=WIDEST_AREA).map_or(base.area, Distance),
            effect: self.effect(row).unwrap_or(base.effect),
            limit: self.optional_variant(row, "limit", &spans, base.limit),
            impacts: [limited.unwrap_or(base.impacts[0]), standard, great],
            prepared: self.flag_or(row, "prepared", base.prepared),
            id,
            name,
        };
        put(&mut Arc::make_mut(&mut self.data).workings, place, working)
    }

    fn impact(&mut self, node: &Node) -> Option<WorkingEffect> {
        let row = self.record(
            node,
            "an Effect's result",
            &["harm", "push", "stabilise", "fire", "smoke"],
        )?;
        Some(WorkingEffect {
            harm: self.variant_in(row, "harm", &Harm::ALL),
            push: Distance(self.number_in(row, "push", 0..=FARTHEST_PUSH).unwrap_or(0)),
            stabilise: self.flag_or(row, "stabilise", false),
            fire: self.flag_or(row, "fire", false),
            smoke: self.flag_or(row, "smoke", false),
        })
    }

    fn profile_row(&mut self, node: &Node) -> Option<()> {
        let (data, book) = (Arc::clone(&self.data), Arc::clone(&self.book.data));
        let row = self.record(node, "a profile", PROFILE)?;
        let RowHeader { row, id, name, base, place } =
            self.heading(row, "profile", &data.profiles, |row| (&row.id, &row.name));
        let mut kit = self.kit(row, &base.unwrap_or_default().kit);
        if let Some(node) = row.get("dress") {
            let mut known: Vec<_> =
                book.profiles.iter().map(|row| (&*row.kit.dress, &*row.kit.dress)).collect();
            known.sort_unstable();
            known.dedup();
            let dress = match known.is_empty() {
                true => self.text(node, LONGEST_NAME),
                false => self.one_of(node, "dress", known),
            };
            kit.dress = dress.unwrap_or_default().to_owned();
        }
        let profile = Profile { id, name: capitalised(&name), kit };
        put(&mut Arc::make_mut(&mut self.data).profiles, place, profile)
    }
}

/// Replaces the row at `place`, so that whatever names it gets the new one, or else adds a row.
pub(super) fn put<T>(rows: &mut Vec<T>, place: Option<usize>, row: T) -> Option<()> {
    match place {
        Some(place) => rows[place] = row,
        None => rows.push(row),
    }
    Some(())
}
