//! What a profile, a unit and a campaign's person have in common: Skills, weapons and the rest.

use super::prelude::*;

impl KitFormat {
    /// Every field of `kit` but its face, as a level would write it.
    pub fn of(kit: &Kit, data: &RuleData) -> Self {
        Self {
            weapons: kit.weapons.iter().map(|&kind| &*data.weapon(kind).id).collect(),
            armour: kit.armour.into(),
            mount: kit.mount.map(|kind| data.mount(kind).id.clone()).into(),
            activations: kit.activations.into(),
            techniques: kit.techniques.iter().map(|&kind| &*data.technique(kind).id).collect(),
            items: kit.items.iter().cloned().collect(),
            workings: kit.workings.iter().map(|&kind| &*data.working(kind).id).collect(),
            skills: Skill::ALL.into_iter().map(|skill| (skill, kit.skills.of(skill).0)).collect(),
            threshold: kit.threshold.0.into(),
            value: kit.creed.into(),
            options: kit.options.iter().map(|option| option.id()).collect(),
            size: kit.size.into(),
            flyer: kit.flies.into(),
            face: Field::default(),
        }
    }
}

/// An item's name, in the form that the rules compare.
pub(super) fn item_id(name: &Field<String>) -> Option<String> {
    Some(name.text()?.trim().to_lowercase().replace([' ', '-'], "_"))
}

/// A list that, if it is given, replaces the `usual` one.
fn replacing<I, T: Clone>(
    list: &Field<List<I>>,
    usual: &[T],
    read: impl FnMut(&Field<I>) -> Option<T>,
) -> Vec<T> {
    if list.is_given { list.items().iter().filter_map(read).collect() } else { usual.to_vec() }
}

impl Reader<'_> {
    /// `usual`, with whatever `row` overrides.
    pub fn kit(&mut self, row: &KitFormat, usual: &Kit) -> Kit {
        let (mut skills, mut carried) = (usual.skills, Vec::new());
        for (skill, capability) in row.skills.get().into_iter().flat_map(|pairs| &pairs.0) {
            skill.value.into_iter().for_each(|it| skills.set(it, Capability(capability.or(0))));
        }

        Kit {
            dress: usual.dress.clone(),
            face: self.face(&row.face, &usual.face),
            weapons: replacing(&row.weapons, &usual.weapons, |it| self.carry(it, &mut carried)),
            armour: row.armour.or(usual.armour),
            mount: if row.mount.is_given {
                self.mount(&row.mount.unless_none())
            } else {
                usual.mount
            },
            activations: row.activations.or(usual.activations),
            techniques: self.techniques(&row.techniques, &usual.techniques),
            items: replacing(&row.items, &usual.items, item_id),
            workings: replacing(&row.workings, &usual.workings, |it| self.working(it)),
            skills,
            threshold: Strain(row.threshold.or(usual.threshold.0)),
            creed: row.value.overriding(usual.creed),
            options: replacing(&row.options, &usual.options, |it| self.advanced_option(it)),
            size: row.size.or(usual.size),
            flies: row.flyer.or(usual.flies),
        }
    }

    pub fn profile(&mut self, id: &Field<String>) -> Option<Profile> {
        let data = Arc::clone(&self.data);
        let profiles = data.profiles.iter().map(|profile| (profile.id.as_str(), profile));
        self.one_of(id, "profile", profiles).cloned()
    }

    pub(super) fn mount(&mut self, id: &Field<String>) -> Option<MountKind> {
        self.one_of(id, "mount", Arc::clone(&self.data).mount_kinds())
    }

    pub(super) fn working(&mut self, id: &Field<String>) -> Option<WorkingKind> {
        self.one_of(id, "Working", Arc::clone(&self.data).working_kinds())
    }

    /// A weapon that can be carried or lie on the ground.
    pub fn weapon(&mut self, id: &Field<String>) -> Option<WeaponKind> {
        match self.one_of(id, "weapon", Arc::clone(&self.data).weapon_kinds())? {
            WeaponKind::UNARMED => self.fault(
                id,
                "`unarmed` is not a weapon to carry",
                "everyone can fight unarmed; leave it out",
            ),
            kind => Some(kind),
        }
    }

    /// Adds a weapon to those that are `carried`.
    fn carry(&mut self, id: &Field<String>, carried: &mut Vec<WeaponKind>) -> Option<WeaponKind> {
        let kind = self.weapon(id)?;
        carried.push(kind);
        if self.data.weapon(kind).is_long_firearm() {
            self.check_long_firearms(id, carried);
        }
        Some(kind)
    }

    pub(super) fn check_long_firearms(&mut self, at: &Field<String>, carried: &[WeaponKind]) {
        if carried.iter().filter(|&&kind| self.data.weapon(kind).is_long_firearm()).count() > 1 {
            self.fault::<()>(
                at,
                "a unit carries at most one long firearm",
                "lay the spare beside it, in the level's own `weapons`",
            );
        }
    }
}
