//! Tables of rule data, built in or a level's own: weapons, mounts, Workings, Techniques and profiles.

use super::prelude::*;
use crate::{level::Node, notation::same_name, text::capitalised};

/// What every row has.
pub(super) struct Heading<T> {
    pub id: String,
    pub name: String,
    /// The row that it starts from.
    pub base: Option<T>,
    /// The place of the row that it replaces.
    pub place: Option<usize>,
    /// Whether it has nothing to start from, and so must give every field that has no default.
    pub is_new: bool,
}

impl Reader<'_> {
    pub(super) fn own_rules(&mut self, rules: &RulesFormat) {
        self.rows("weapons", &rules.weapons, |row| &row.header, Self::weapon_row);
        self.rows("techniques", &rules.techniques, |row| &row.header, Self::technique_row);
        self.rows("mounts", &rules.mounts, |row| &row.header, Self::mount_row);
        self.rows("workings", &rules.workings, |row| &row.header, Self::working_row);
        self.rows("profiles", &rules.profiles, |row| &row.header, Self::profile_row);
    }

    /// One file of the rule data, which must hold what the rules take for granted.
    pub fn standard_table(&mut self, name: &str, node: &Node) -> Option<()> {
        let mut rules = RulesFormat::default();
        match (name, RulesFormat::RECORD.field(name)) {
            ("weapons", Some(spec)) => rules.weapons = self.decode(node, spec),
            ("mounts", Some(spec)) => rules.mounts = self.decode(node, spec),
            ("workings", Some(spec)) => rules.workings = self.decode(node, spec),
            ("techniques", Some(spec)) => rules.techniques = self.decode(node, spec),
            (_, Some(spec)) => rules.profiles = self.decode(node, spec),
            ("terrain", None) => {
                let legend = self.decode(node, LevelFormat::RECORD.field("legend")?);
                self.legend(&legend);
            }
            (_, None) => {
                let ploys = self.decode(node, &PloyFormat::TABLE);
                self.ploys(&ploys)?;
            }
        }
        self.own_rules(&rules);
        let has_hands = self.data.weapons.first().is_some_and(|weapon| weapon.id == "unarmed");
        match name {
            "terrain" if self.data.tile('.').is_none() => {
                self.fault(node, "there is no `.` terrain", "")
            }
            "weapons" if !has_hands => self.fault(node, "the first weapon must be `unarmed`", ""),
            _ => Some(()),
        }
    }

    fn rows<R>(
        &mut self,
        table: &str,
        rows: &Field<List<R>>,
        header: fn(&R) -> &HeaderFormat,
        add: fn(&mut Self, &Field<R>, &R),
    ) {
        let ids: Vec<_> = rows.values().map(|row| &header(row).id).collect();
        for (place, id) in ids.iter().enumerate() {
            let is_it = |other: &&&Field<String>| {
                other.text().zip(id.text()).is_some_and(|(one, other)| same_name(one, other))
            };
            if let Some(first) = ids[..place].iter().find(is_it) {
                let message = format!("two of `{table}` have this id");
                let problem = Problem::error(id.span.clone(), message, "make them one");
                self.note(problem.with_note(first.span.clone(), "the first is here"));
            }
        }
        for (field, row) in rows.records() {
            add(self, field, row);
            // Whatever is made from a faulty row may not be as its designer thinks.
            let HeaderFormat { id, like, .. } = header(row);
            if self.problems.iter().any(|problem| problem.is_within(&field.span))
                || like.text().is_some_and(|like| self.suppressed.cover(like))
            {
                self.pass_over(id);
            }
        }
    }

    pub(super) fn heading<T: Clone>(
        &mut self,
        header: &HeaderFormat,
        what: &'static str,
        rows: &[T],
        naming: impl Fn(&T) -> (&str, &str),
    ) -> Heading<T> {
        let id = self.id_of(&header.id, what).unwrap_or_default();
        let place = rows.iter().position(|other| same_name(naming(other).0, id));
        let known: Vec<_> = rows.iter().map(|other| (naming(other).0, other)).collect();
        let (like, old) = (self.one_of(&header.like, what, known), place.map(|place| &rows[place]));
        let name = header.name.text().or(old.map(|old| naming(old).1));
        Heading {
            is_new: old.is_none() && header.like.is_absent() && !id.is_empty(),
            name: name.map_or(id.replace('_', " "), str::to_owned),
            id: old.map_or(id, |old| naming(old).0).to_owned(),
            base: like.or(old).cloned(),
            place,
        }
    }

    fn mount_row(&mut self, field: &Field<MountFormat>, row: &MountFormat) {
        let data = Arc::clone(&self.data);
        let Heading { id, name, base, place, is_new } =
            self.heading(&row.header, "mount", &data.mounts, |row| (&row.id, &row.name));
        if is_new {
            self.require(field, "a mount", &[("points", row.points.is_given)]);
        }
        let own_look = if self.book.data.mounts.is_empty() { &id } else { "horse" };
        let usual_look = base.as_ref().map_or(own_look, |base| &base.look);
        let mount = MountRules {
            look: row.look.text().unwrap_or(usual_look).to_owned(),
            points: Points(row.points.or(base.as_ref().map_or(1, |base| base.points.0))),
            war: row.war.or(base.as_ref().is_some_and(|base| base.war)),
            tows: row
                .tows
                .text()
                .or(base.as_ref().map(|it| &*it.tows))
                .unwrap_or("cart")
                .to_owned(),
            is_long: row
                .length
                .value
                .map_or(base.as_ref().is_some_and(|it| it.is_long), |it| it > 1),
            techniques: self
                .techniques(&row.techniques, base.as_ref().map_or(&[], |it| &it.techniques)),
            id,
            name,
        };
        if !mount.war && !row.war.is_faulty() && !row.techniques.items().is_empty() {
            self.forbid(&row.techniques, "only a war-mount gives Techniques", "add `war: true`");
        }
        put(&mut Arc::make_mut(&mut self.data).mounts, place, mount);
    }

    fn working_row(&mut self, field: &Field<WorkingFormat>, row: &WorkingFormat) {
        let data = Arc::clone(&self.data);
        let Heading { id, name, base, place, is_new } =
            self.heading(&row.header, "Working", &data.workings, |row| (&row.id, &row.name));
        if is_new {
            let needed = [
                ("skill", row.skill.is_given),
                ("range", row.range.is_given),
                ("standard", row.standard.is_given),
            ];
            self.require(field, "a Working", &needed);
        }
        let great = base.as_ref().map(|base| base.impacts[2]);
        let base = base.unwrap_or_else(WorkingRules::blank);
        let standard = row.standard.get().map_or(base.impacts[1], impact);
        let working = WorkingRules {
            skill: row.skill.or(base.skill),
            range: Distance(row.range.or(base.range.0)),
            area: Distance(row.area.or(base.area.0)),
            effect: row.effect.or(base.effect),
            limit: row.limit.overriding(base.limit),
            impacts: [
                row.limited.get().map_or(base.impacts[0], impact),
                standard,
                row.great.get().map(impact).or(great).unwrap_or(standard),
            ],
            prepared: row.prepared.or(base.prepared),
            id,
            name,
        };
        put(&mut Arc::make_mut(&mut self.data).workings, place, working);
    }

    fn profile_row(&mut self, _: &Field<ProfileFormat>, row: &ProfileFormat) {
        let data = Arc::clone(&self.data);
        let Heading { id, name, base, place, .. } =
            self.heading(&row.header, "profile", &data.profiles, |row| (&row.id, &row.name));
        let mut kit = self.kit(&row.kit, &base.unwrap_or_default().kit);
        kit.dress = row.dress.value.clone().unwrap_or(kit.dress);
        let profile = Profile { id, name: capitalised(&name), kit };
        put(&mut Arc::make_mut(&mut self.data).profiles, place, profile);
    }
}

fn impact(row: &ImpactFormat) -> WorkingEffect {
    WorkingEffect {
        harm: row.harm.value,
        push: Distance(row.push.or(0)),
        stabilise: row.stabilise.or(false),
        fire: row.fire.or(false),
        smoke: row.smoke.or(false),
    }
}

/// Replaces the row at `place`, so that whatever names it gets the new one, or else adds a row.
pub(super) fn put<T>(rows: &mut Vec<T>, place: Option<usize>, row: T) {
    match place {
        Some(place) => rows[place] = row,
        None => rows.push(row),
    }
}
