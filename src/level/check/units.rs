//! One unit of a level: its profile, the fields that override it, and how it begins.

use super::{name_or_id, prelude::*, roster::Roster};

impl Reader<'_> {
    pub(super) fn unit(
        &mut self,
        unit: &UnitFormat,
        roster: &mut Roster,
        presence: Presence,
    ) -> UnitSheet {
        let id = self.fresh_id(&unit.id, "unit", &mut roster.ids, "two units have the id");
        let profile = self.profile(&unit.profile);
        // What it has of its profile can be judged only if that was found, and is sound.
        let is_sure =
            profile.as_ref().map_or(unit.profile.is_absent(), |it| !self.suppressed.cover(&it.id));
        let profile = profile.unwrap_or_default();
        let kit = self.kit(&unit.kit, &profile.kit);
        // The level's own rules may have made a profile's guns long.
        if unit.profile.is_given && unit.kit.weapons.is_absent() {
            self.check_long_firearms(&unit.profile, &kit.weapons);
        }

        let mut start = Combatant::new(Space::default(), unit.facing.or(Direction::N));
        start.presence = presence;
        start.condition = unit.condition.or(start.condition);
        let is_whole = |list: &Field<List<String>>, read: usize| match list.is_given {
            true => self.count(list) == read,
            false => is_sure,
        };
        let has_its_weapons = is_whole(&unit.kit.weapons, kit.weapons.len());
        let has_its_workings = is_whole(&unit.kit.workings, kit.workings.len());
        start.arms = self.arms(unit, &kit, has_its_weapons);
        start.used = self.used(unit, &kit, roster.opens, has_its_workings);
        start.mount.0 = kit.mount;
        if unit.directed.or(false) {
            start.in_force.add(PloyKind::Direct);
        }
        start.strain =
            Strain(self.within(&unit.strain, "`strain`", 0..=kit.threshold.0 - 1).unwrap_or(0));
        if presence == Presence::Awaited && start.has_fallen() {
            self.forbid(&unit.condition, "a reinforcement must be able", "");
        }
        let who = id.map_or("a unit".to_owned(), |id| format!("`{id}`"));
        let fills = start.is_able() || start.is_rider() && presence == Presence::Present;
        let fills = fills && !unit.condition.is_faulty();
        start.space = self.place(&unit.at, roster, &who, fills).unwrap_or_default();

        let place = UnitId(roster.sheets.len() as u16);
        roster.roles.extend(unit.role.is_given.then(|| (place, unit.role.clone())));
        roster.masters.extend(unit.master.is_given.then(|| (place, unit.master.clone())));
        roster.conditions.extend(unit.only_if.is_given.then(|| (place, unit.only_if.clone())));
        roster.hidden.extend(unit.hidden.is_given.then(|| (place, unit.hidden.clone())));
        UnitSheet {
            only_if: Requirement::default(),
            is_an_ally: unit.ally.or(false),
            watch: unit.sentry.value.map(Distance),
            id: unit.id.or_empty(),
            name: name_or_id(&unit.name, &unit.id),
            profile: profile.name,
            role: None,
            kit,
            master: None,
            summons: TriggerSet::default(),
            start,
            handicap: Handicap::default(),
        }
    }

    /// `fired` is judged against the weapons only if their list `is_whole`.
    fn arms(&mut self, unit: &UnitFormat, kit: &Kit, is_whole: bool) -> Arms {
        let mut arms = Arms::default();
        kit.weapons.iter().for_each(|&kind| arms.push(self.data.issue(kind)));
        for fired in unit.fired.items() {
            let Some(kind) = self.weapon(fired) else { continue };
            match arms.as_mut_slice().iter_mut().find(|gun| gun.kind == kind && gun.is_loaded()) {
                Some(gun) => gun.powder = Some(Powder::FIRED),
                None if !is_whole || self.suppressed.cover(&self.data.weapon(kind).id) => {}
                None => {
                    let gun = &self.data.weapon(kind).id;
                    let message = format!("this unit has no Loaded `{gun}` to mark as Fired");
                    let hint = "each entry of `fired` marks one firearm in `weapons`";
                    self.fault::<()>(fired, message, hint);
                }
            }
        }
        arms
    }

    /// Rule 12.5: the earlier uses that the span which this level `opens` does not give back.
    fn used(&mut self, unit: &UnitFormat, kit: &Kit, opens: UseLimit, is_whole: bool) -> Used {
        let (mut named, mut used) = (Used::default(), Used::default());
        for entry in unit.used.items() {
            let Some(kind) = self.working(entry) else { continue };
            let is_it = |&slot: &usize| kit.workings[slot] == kind && !named.contains(slot);
            let Some(slot) = (0..kit.workings.len()).find(is_it) else {
                let message = format!("this unit has no unused `{}`", self.data.working(kind).id);
                if is_whole {
                    self.fault::<()>(
                        entry,
                        message,
                        "each entry of `used` marks one in `workings`",
                    );
                }
                continue;
            };
            named.insert(slot);
            if self.data.working(kind).outlasts(opens) {
                used.insert(slot);
            }
        }
        used
    }
}
