//! The table of Techniques, and the lists that name its rows.

use super::{
    prelude::*,
    tables::{Heading, put},
};
use crate::text::capitalised;

impl Reader<'_> {
    pub(super) fn technique_row(&mut self, field: &Field<TechniqueFormat>, row: &TechniqueFormat) {
        let data = Arc::clone(&self.data);
        let Heading { id, name, base, place, is_new } =
            self.heading(&row.header, "Technique", &data.techniques, |row| (&row.id, &row.name));
        if is_new {
            let needed = [("text", row.text.is_given), ("grants", row.grants.is_given)];
            self.require(field, "a Technique", &needed);
        }
        if row.grants.get().is_some_and(Vec::is_empty) {
            self.fault::<()>(&row.grants, "this list is empty", "");
        }
        let base = base.unwrap_or_default();
        let needs = row.needs.get().and_then(|needs| self.needs(&row.needs, needs));
        let technique = TechniqueRules {
            text: row.text.value.clone().unwrap_or(base.text),
            grants: match row.grants.is_given {
                true => row.grants.values().filter_map(|it| self.grant(it)).collect(),
                false => base.grants,
            },
            when: match row.when.is_given {
                true => row.when.values().map(circumstance).collect(),
                false => base.when,
            },
            limit: row.limit.overriding(base.limit),
            needs: needs.or(base.needs),
            name: capitalised(&name),
            id,
        };
        self.check_circumstances(
            if row.when.is_given { &row.when.span } else { &field.span },
            &technique,
        );
        put(&mut Arc::make_mut(&mut self.data).techniques, place, technique);
    }

    fn needs(
        &mut self,
        field: &Field<Pairs<Skill, u8>>,
        needs: &Pairs<Skill, u8>,
    ) -> Option<(Skill, Capability)> {
        match &needs.0[..] {
            [(skill, least)] => Some((skill.value?, Capability(least.value?))),
            [] => None,
            _ => self.fault(field, "a Technique builds on one Skill", "keep one of them"),
        }
    }

    fn grant(&mut self, grant: &GrantFormat) -> Option<Grant> {
        let mut deeds = |list: &Field<List<DeedKind>>| self.several(list, |_, deed| deed.value);
        Some(match grant {
            GrantFormat::Allows { permission } => Grant::Allows(permission.value?),
            GrantFormat::Extra { orders, after, costs_move } => Grant::Extra {
                orders: deeds(orders)?,
                after: deeds(after).unwrap_or_default(),
                costs_the_move: costs_move.or(false),
            },
            GrantFormat::Boost { on } => Grant::Boost(deeds(on)?),
            GrantFormat::OnHit { on, result } => Grant::OnHit(deeds(on)?, result.value?),
            GrantFormat::React { to, with, free, hurried } => Grant::React {
                cue: to.value?,
                shoots: with.value? == DeedKind::Shoot,
                is_free: free.or(false),
                is_hurried: hurried.or(false),
            },
            GrantFormat::KeepsReaction { on } => Grant::KeepsReaction(deeds(on)?),
            GrantFormat::Rally { range } => Grant::Rally(Distance(range.value?)),
        })
    }

    /// Faults circumstances that can never all be so, or that a grant has no way to judge.
    fn check_circumstances(&mut self, span: &std::ops::Range<usize>, technique: &TechniqueRules) {
        let has = |circumstance| technique.when.contains(&circumstance);
        let has_no_roll = |grant: &Grant| {
            matches!(grant, Grant::Allows(_) | Grant::KeepsReaction(_) | Grant::Rally(_))
        };
        let (message, hint) = if has(Circumstance::Riding) && has(Circumstance::OnFoot) {
            ("no one is both `Riding` and `OnFoot`", "keep one of them")
        } else if has(Circumstance::WithReach) && has(Circumstance::WithPistol) {
            ("no weapon is both `WithReach` and `WithPistol`", "keep one of them")
        } else if technique.when.iter().any(|it| it.is_about_a_roll())
            && technique.grants.iter().any(has_no_roll)
        {
            (
                "`Allows`, `KeepsReaction` and `Rally` have no target or weapon for `when` to ask about",
                "make that grant a Technique of its own",
            )
        } else {
            return;
        };
        self.note(Problem::error(span.clone(), message, hint));
    }

    /// The Techniques that `list` names, each once, or else the `usual` ones.
    pub fn techniques(
        &mut self,
        list: &Field<List<String>>,
        usual: &[TechniqueKind],
    ) -> Vec<TechniqueKind> {
        let (data, mut known) = (Arc::clone(&self.data), Vec::new());
        for id in list.items() {
            let technique = self.one_of(id, "Technique", data.technique_kinds());
            known.extend(technique.filter(|it| !known.contains(it)));
        }
        if list.is_given { known } else { usual.to_vec() }
    }
}

fn circumstance(format: &CircumstanceFormat) -> Circumstance {
    match format {
        CircumstanceFormat::Riding => Circumstance::Riding,
        CircumstanceFormat::OnFoot => Circumstance::OnFoot,
        CircumstanceFormat::InCover => Circumstance::InCover,
        CircumstanceFormat::Holding => Circumstance::Holding,
        CircumstanceFormat::BackToTheWall => Circumstance::BackToTheWall,
        CircumstanceFormat::OneOnOne => Circumstance::OneOnOne,
        CircumstanceFormat::Run { steps } => Circumstance::Run(steps.or(1)),
        CircumstanceFormat::FromBehind => Circumstance::FromBehind,
        CircumstanceFormat::AgainstRider => Circumstance::AgainstRider,
        CircumstanceFormat::WithReach => Circumstance::WithReach,
        CircumstanceFormat::WithPistol => Circumstance::WithPistol,
    }
}
