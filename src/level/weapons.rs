//! One row of a table of weapons.

use std::sync::Arc;

use super::{
    reader::{Reader, StructReader},
    tables::{FARTHEST, RowHeader, put},
    tree::Node,
};
use crate::rules::*;

const SLOWEST_RELOAD: u8 = 4;

/// Those from `extended` on are for a firearm.
const WEAPON: &[&str] = &[
    "id", "like", "name", "look", "effect", "guards", "head", "reach", "normal", "extended",
    "reload", "long", "scatter", "engaged",
];

impl Reader<'_> {
    pub fn weapon_row(&mut self, node: &Node) -> Option<()> {
        let (data, book) = (Arc::clone(&self.data), Arc::clone(&self.book.data));
        let row = self.record(node, "a weapon", WEAPON)?;
        let RowHeader { row, id, name, base, place } =
            self.heading(row, "weapon", &data.weapons, |row| (&row.id, &row.name));
        let like = row.get("like").map(|node| node.name().unwrap_or_default());
        let is_sure =
            !id.is_empty() && like.is_none_or(|id| base.is_some() && !self.suppressed.cover(id));
        let class = self.class(row, base.as_ref().map(|base| base.class), is_sure);
        if place.unwrap_or(data.weapons.len()) == 0 && matches!(class, WeaponClass::Firearm(_)) {
            self.fault::<()>(
                node,
                "bare hands cannot be a firearm",
                "give the gun an id of its own",
            );
        }
        let usual_look = match (&base, class) {
            (Some(base), _) => &base.look,
            _ if book.weapons.is_empty() => &id,
            (_, WeaponClass::Firearm(gun)) => {
                if gun.long {
                    "musket"
                } else {
                    "pistol"
                }
            }
            (_, WeaponClass::Melee { reach }) => {
                if reach {
                    "pike"
                } else {
                    "sabre"
                }
            }
        };
        let weapon = WeaponRules {
            look: self.look(row, book.weapon_kinds().map(|(id, _)| id).collect(), usual_look),
            effect: self
                .effect(row)
                .or(base.as_ref().map(|base| base.effect))
                .unwrap_or(Effect::Standard),
            head: self
                .variant_in(row, "head", &WeaponHead::ALL)
                .or(base.as_ref().map(|base| base.head))
                .unwrap_or(WeaponHead::Edged),
            guards: self.flag_or(row, "guards", base.is_some_and(|base| base.guards)),
            class,
            id,
            name,
        };
        put(&mut Arc::make_mut(&mut self.data).weapons, place, weapon)
    }

    /// Unless the reader `is_sure` of its `base`, any field of a firearm makes it one.
    fn class(
        &mut self,
        row: StructReader,
        base: Option<WeaponClass>,
        is_sure: bool,
    ) -> WeaponClass {
        let normal = self.number_in(row, "normal", 1..=FARTHEST).map(Distance);
        let usual = match (base, normal) {
            (Some(WeaponClass::Firearm(gun)), _) => gun,
            (_, Some(normal)) => Firearm::plain(normal),
            // Its `normal` is at fault, and has been told of.
            (_, None) if row.get("normal").is_some() => Firearm::plain(Distance(1)),
            (_, None) if !is_sure && WEAPON[9..].iter().any(|field| row.get(field).is_some()) => {
                Firearm::plain(Distance(1))
            }
            (_, None) => {
                self.forbid(
                    row,
                    &WEAPON[9..],
                    "this is for a firearm",
                    "give `normal` too, to make it one",
                );
                let had_reach = matches!(base, Some(WeaponClass::Melee { reach: true }));
                return WeaponClass::Melee { reach: self.flag_or(row, "reach", had_reach) };
            }
        };
        self.forbid(
            row,
            &["reach"],
            "this is for a melee weapon",
            "a firearm has `normal` and `extended`",
        );
        let normal = normal.unwrap_or(row.get("normal").map_or(usual.normal, |_| Distance(1)));
        let extended = self.number_in(row, "extended", normal.0..=FARTHEST).map(Distance);
        let engaged =
            [WhileEngaged::Handy, WhileEngaged::Hampered, WhileEngaged::HamperedIfThreatened];
        WeaponClass::Firearm(Firearm {
            normal,
            extended: extended.unwrap_or(usual.extended.max(normal)),
            reload: self.number_in(row, "reload", 1..=SLOWEST_RELOAD).unwrap_or(usual.reload),
            long: self.flag_or(row, "long", usual.long),
            scatter: self.flag_or(row, "scatter", usual.scatter),
            engaged: self.variant_in(row, "engaged", &engaged).unwrap_or(usual.engaged),
        })
    }
}
