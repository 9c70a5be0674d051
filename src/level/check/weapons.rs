//! One row of a table of weapons.

use super::{
    prelude::*,
    tables::{Heading, put},
};

impl Reader<'_> {
    pub(super) fn weapon_row(&mut self, field: &Field<WeaponFormat>, row: &WeaponFormat) {
        let data = Arc::clone(&self.data);
        let Heading { id, name, base, place, .. } =
            self.heading(&row.header, "weapon", &data.weapons, |row| (&row.id, &row.name));
        let like = &row.header.like;
        let is_like_sound = || base.is_some() && !self.suppressed.cover(&like.or_empty());
        let is_sure = !id.is_empty() && (like.is_absent() || is_like_sound());
        let class = self.class(row, base.as_ref().map(|base| base.class), is_sure);
        if place.unwrap_or(data.weapons.len()) == 0 && matches!(class, WeaponClass::Firearm(_)) {
            let hint = "give the gun an id of its own";
            self.fault::<()>(field, "bare hands cannot be a firearm", hint);
        }
        let usual_look = match (&base, class) {
            (Some(base), _) => &base.look,
            _ if self.book.data.weapons.is_empty() => &id,
            (_, WeaponClass::Firearm(Firearm { long: true, .. })) => "musket",
            (_, WeaponClass::Firearm(_)) => "pistol",
            (_, WeaponClass::Melee { reach: true }) => "pike",
            (_, WeaponClass::Melee { .. }) => "sabre",
        };
        let weapon = WeaponRules {
            look: row.look.text().unwrap_or(usual_look).to_owned(),
            effect: row.effect.or(base.as_ref().map_or(Effect::Standard, |base| base.effect)),
            head: row.head.or(base.as_ref().map_or(WeaponHead::Edged, |base| base.head)),
            guards: row.guards.or(base.is_some_and(|base| base.guards)),
            class,
            id,
            name,
        };
        put(&mut Arc::make_mut(&mut self.data).weapons, place, weapon);
    }

    /// Unless the reader `is_sure` of its `base`, any field of a firearm makes it one.
    fn class(
        &mut self,
        row: &WeaponFormat,
        base: Option<WeaponClass>,
        is_sure: bool,
    ) -> WeaponClass {
        let gun = &row.firearm;
        // A `normal` that is at fault has been told of.
        let normal = row.normal.is_given.then(|| Distance(row.normal.or(1)));
        let usual = match (base, normal) {
            (Some(WeaponClass::Firearm(gun)), _) => gun,
            (_, Some(normal)) => Firearm::plain(normal),
            (_, None) if !is_sure && gun.has_any() => Firearm::plain(Distance(1)),
            (_, None) => {
                self.forbid(gun, "this is for a firearm", "give `normal` too, to make it one");
                let had_reach = matches!(base, Some(WeaponClass::Melee { reach: true }));
                return WeaponClass::Melee { reach: row.reach.or(had_reach) };
            }
        };
        let hint = "a firearm has `normal` and `extended`";
        self.forbid(&row.reach, "this is for a melee weapon", hint);
        let normal = normal.unwrap_or(usual.normal);
        let extended = self.within(&gun.extended, "`extended`", normal.0..=FARTHEST as u8);
        WeaponClass::Firearm(Firearm {
            normal,
            extended: extended.map_or(usual.extended.max(normal), Distance),
            reload: gun.reload.or(usual.reload),
            long: gun.long.or(usual.long),
            scatter: gun.scatter.or(usual.scatter),
            engaged: gun.engaged.or(usual.engaged),
        })
    }
}
