//! One unit of a level: its profile, and the fields that override it.

use super::{
    reader::{Reader, Record},
    sides::Muster,
    tree::{Node, Value},
};
use crate::{
    notation::{find, same_id},
    rules::*,
};

pub(super) const LONGEST_NAME: usize = 100;
const MOST_ACTIVATIONS: u8 = 4;
const MOST_LISTED: usize = 64;

const FIELDS: &[&str] = &[
    "id",
    "name",
    "at",
    "facing",
    "profile",
    "skills",
    "weapons",
    "fired",
    "armour",
    "mount",
    "techniques",
    "items",
    "condition",
    "activations",
];

impl Reader<'_> {
    pub fn unit(&mut self, node: &Node, muster: &mut Muster) -> Option<Sheet> {
        let unit = self.record(node, "a unit", FIELDS)?;
        let id = self.unit_id(unit, muster);
        let (data, blank) = (self.data, Profile::default());
        let profiles = data.profiles.iter().map(|profile| (profile.id.as_str(), profile));
        let profile = unit
            .get("profile")
            .and_then(|node| self.one_of(node, "profile", profiles))
            .unwrap_or(&blank);

        let facing = self
            .required(unit, "facing")
            .and_then(|node| self.variant(node, "direction", &Direction::ALL));
        let mut start = Combatant::new(Space::default(), facing.unwrap_or(Direction::N));
        start.condition = unit
            .get("condition")
            .and_then(|node| self.variant(node, "condition", &Condition::ALL))
            .unwrap_or(start.condition);
        start.arms = self.arms(unit, profile);
        start.mount.0 = match unit.given("mount") {
            Some(node) if node.is_none() => None,
            Some(node) => self.one_of(node, "mount", data.mount_kinds()),
            None => profile.mount.as_ref().and_then(|id| find(id, data.mount_kinds())),
        };
        let who = format!("`{}`", id.unwrap_or("this unit"));
        let space = self.place(unit, muster, &who, start.is_able() || start.is_rider());

        let activations = unit
            .get("activations")
            .and_then(|node| self.number(node, "`activations`", 1..=MOST_ACTIVATIONS));
        let techniques =
            self.overriding(unit, "techniques", &profile.techniques, |reader, node| {
                reader.variant(node, "Technique", &Technique::ALL)
            });
        let items = self.overriding(unit, "items", &profile.items, |reader, node| {
            Some(reader.text(node, LONGEST_NAME)?.trim().to_lowercase().replace([' ', '-'], "_"))
        });
        Some(Sheet {
            name: self.name(unit, id),
            role: profile.name.clone(),
            dress: profile.dress.clone(),
            skills: self.skills(unit, profile),
            armour: unit.get("armour").and_then(|node| self.flag(node)).unwrap_or(profile.armour),
            techniques,
            items,
            activations: activations.or(profile.activations).unwrap_or(1),
            id: id?.to_owned(),
            start: Combatant { space: space?, ..start },
        })
    }

    fn unit_id<'a>(&mut self, unit: Record<'a>, muster: &mut Muster) -> Option<&'a str> {
        let node = self.required(unit, "id")?;
        let id = self.id(node)?;
        if muster.ids.iter().any(|other| same_id(id, other)) {
            return self.fault(
                node,
                format!("two units have the id `{id}`"),
                "give each its own; letter case does not tell them apart",
            );
        }
        muster.ids.push(id.to_owned());
        Some(id)
    }

    /// A list that, if it is given, replaces the profile's.
    fn overriding<T: Clone>(
        &mut self,
        unit: Record,
        field: &str,
        usual: &[T],
        read: impl Fn(&mut Self, &Node) -> Option<T>,
    ) -> Vec<T> {
        match unit.get(field) {
            Some(_) => self
                .items(unit, field, MOST_LISTED)
                .iter()
                .filter_map(|node| read(self, node))
                .collect(),
            None => usual.to_vec(),
        }
    }

    fn skills(&mut self, unit: Record, profile: &Profile) -> Skills {
        let mut skills = Skills::default();
        for (&skill, &capability) in &profile.skills {
            skills.set(skill, capability);
        }
        let entries = unit.get("skills").and_then(|node| match &node.value {
            Value::Map(entries) | Value::Record(entries) => Some(entries),
            _ => self.mismatch(node, "Skills", "write them as `{Firearms: 2}`"),
        });
        let mut seen = Vec::new();
        for (key, value) in entries.into_iter().flatten() {
            let capability = self.number(value, "a Skill", 0..=Capability::MASTER.0);
            match self.variant(key, "Skill", &Skill::ALL) {
                Some(skill) if seen.contains(&skill) => {
                    _ = self.fault::<()>(
                        key,
                        format!("`{skill:?}` is given twice"),
                        "keep one of them",
                    )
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
        match self.one_of(node, "weapon", self.data.weapon_kinds())? {
            WeaponKind::UNARMED => self.fault(
                node,
                "`unarmed` is not a weapon to carry",
                "everyone can fight unarmed; leave it out",
            ),
            kind => Some(kind),
        }
    }

    fn arms(&mut self, unit: Record, profile: &Profile) -> Arms {
        let (data, mut arms) = (self.data, Arms::default());
        let is_long = |kind| data.weapon(kind).is_long_firearm();
        let listed = unit
            .get("weapons")
            .map(|node| self.list(node, "weapons carried", MOST_WEAPONS).unwrap_or_default());
        for node in listed.unwrap_or_default() {
            let Some(kind) = self.weapon(node) else { continue };
            if is_long(kind) && arms.kinds().any(is_long) {
                self.fault::<()>(
                    node,
                    "a unit carries at most one long firearm",
                    "lay the spare beside it, in the level's own `weapons`",
                );
            }
            arms.push(data.issue(kind));
        }
        for id in profile.weapons.iter().filter(|_| listed.is_none()) {
            find(id, data.weapon_kinds()).into_iter().for_each(|kind| arms.push(data.issue(kind)));
        }
        for node in self.items(unit, "fired", MOST_WEAPONS) {
            let Some(kind) = self.weapon(node) else { continue };
            match arms.as_mut_slice().iter_mut().find(|gun| gun.kind == kind && gun.is_loaded()) {
                Some(gun) => gun.powder = Some(Powder::FIRED),
                None => {
                    _ = self.fault::<()>(
                        node,
                        format!(
                            "this unit has no Loaded `{}` to mark as Fired",
                            data.weapon(kind).id
                        ),
                        "each entry of `fired` marks one firearm in `weapons`",
                    )
                }
            }
        }
        arms
    }
}
