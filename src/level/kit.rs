//! What a profile, a unit and a campaign's person have in common: Skills, weapons and the rest.

use std::sync::Arc;

use super::{
    modules::HIGHEST_THRESHOLD,
    reader::{Reader, StructReader},
    tree::{Node, Value},
};
use crate::rules::*;

const MOST_ACTIVATIONS: u8 = 4;
const MOST_LISTED: usize = 64;

impl Reader<'_> {
    /// The profile that `row` names, if it names one that exists.
    pub fn profile(&mut self, row: StructReader) -> Option<Profile> {
        let data = Arc::clone(&self.data);
        let profiles = data.profiles.iter().map(|profile| (profile.id.as_str(), profile));
        self.one_of(row.get("profile")?, "profile", profiles).cloned()
    }

    /// `usual`, with whatever `row` overrides.
    pub fn kit(&mut self, row: StructReader, usual: &Kit) -> Kit {
        let data = Arc::clone(&self.data);
        let weapons = row.get("weapons").map(|node| self.weapons_carried(node));
        Kit {
            dress: usual.dress.clone(),
            skills: self.skills(row, usual.skills),
            weapons: weapons.unwrap_or_else(|| usual.weapons.clone()),
            armour: self.flag_or(row, "armour", usual.armour),
            mount: match row.given("mount") {
                Some(node) if node.is_none() => None,
                Some(node) => self.one_of(node, "mount", data.mount_kinds()),
                None => usual.mount,
            },
            techniques: self.overriding(
                row,
                "techniques",
                MOST_LISTED,
                &usual.techniques,
                |reader, node| reader.variant(node, "Technique", &Technique::ALL),
            ),
            items: self.overriding(row, "items", MOST_LISTED, &usual.items, Self::item),
            workings: self.overriding(
                row,
                "workings",
                MOST_WORKINGS,
                &usual.workings,
                |reader, node| reader.one_of(node, "Working", data.working_kinds()),
            ),
            activations: self
                .number_in(row, "activations", 1..=MOST_ACTIVATIONS)
                .or(usual.activations),
            threshold: self
                .number_in(row, "threshold", 2..=HIGHEST_THRESHOLD)
                .map(Strain)
                .or(usual.threshold),
            creed: self.optional_variant(row, "value", &Creed::ALL, usual.creed),
            options: self.overriding(
                row,
                "options",
                MOST_LISTED,
                &usual.options,
                Self::advanced_option,
            ),
            size: self.variant_in(row, "size", &Size::ALL).unwrap_or(usual.size),
            flies: self.flag_or(row, "flyer", usual.flies),
        }
    }

    /// A list that, if it is given, replaces the usual one.
    fn overriding<T: Clone>(
        &mut self,
        row: StructReader,
        field: &str,
        most: usize,
        usual: &[T],
        read: impl Fn(&mut Self, &Node) -> Option<T>,
    ) -> Vec<T> {
        match row.get(field) {
            Some(_) => {
                self.items(row, field, most).iter().filter_map(|node| read(self, node)).collect()
            }
            None => usual.to_vec(),
        }
    }

    fn skills(&mut self, row: StructReader, mut skills: Skills) -> Skills {
        let entries = row.get("skills").and_then(|node| match &node.value {
            Value::Map(entries) | Value::Record(_, entries) => Some(entries),
            _ => self.mismatch(node, "Skills", "write them as `{Firearms: 2}`"),
        });
        let mut seen = Vec::new();
        for (key, value) in entries.into_iter().flatten() {
            let capability = self.number(value, "a Skill", 0..=Capability::MASTER.0);
            match self.variant(key, "Skill", &Skill::ALL) {
                Some(skill) if seen.contains(&skill) => {
                    self.fault::<()>(key, format!("`{skill}` is given twice"), "keep one of them");
                }
                Some(skill) => {
                    seen.push(skill);
                    skills.set(skill, Capability(capability.unwrap_or(0)));
                }
                None => {}
            }
        }
        skills
    }

    /// A weapon that can be carried or lie on the ground.
    pub fn weapon(&mut self, node: &Node) -> Option<WeaponKind> {
        let data = Arc::clone(&self.data);
        match self.one_of(node, "weapon", data.weapon_kinds())? {
            WeaponKind::UNARMED => self.fault(
                node,
                "`unarmed` is not a weapon to carry",
                "everyone can fight unarmed; leave it out",
            ),
            kind => Some(kind),
        }
    }

    fn weapons_carried(&mut self, node: &Node) -> Vec<WeaponKind> {
        let mut carried = Vec::new();
        for node in self.list(node, "weapons carried", MOST_WEAPONS).unwrap_or_default() {
            let Some(kind) = self.weapon(node) else { continue };
            carried.push(kind);
            if self.data.weapon(kind).is_long_firearm() {
                self.check_long_firearms(node, &carried);
            }
        }
        carried
    }

    pub fn check_long_firearms(&mut self, node: &Node, carried: &[WeaponKind]) {
        if carried.iter().filter(|&&kind| self.data.weapon(kind).is_long_firearm()).count() > 1 {
            self.fault::<()>(
                node,
                "a unit carries at most one long firearm",
                "lay the spare beside it, in the level's own `weapons`",
            );
        }
    }
}
