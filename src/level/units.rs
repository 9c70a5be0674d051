//! One unit of a level: its profile, the fields that override it, and how it begins.

use std::sync::Arc;

use super::{
    reader::{Reader, StructReader},
    roster::Roster,
    tree::Node,
};
use crate::rules::*;

pub(crate) const LONGEST_NAME: usize = 100;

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
    "workings",
    "used",
    "condition",
    "activations",
    "role",
    "threshold",
    "strain",
    "master",
    "value",
    "options",
    "size",
    "flyer",
];

impl Reader<'_> {
    pub fn unit(
        &mut self,
        node: &Node,
        roster: &mut Roster,
        presence: Presence,
    ) -> Option<UnitSheet> {
        let unit = self.record(node, "a unit", FIELDS)?;
        let id = self.fresh_id(unit, "unit", &mut roster.ids, "two units have the id");
        let profile = self.profile(unit);
        // What it has of its profile can be judged only if that was found, and is sound.
        let is_sure = profile
            .as_ref()
            .map_or(unit.get("profile").is_none(), |found| !self.suppressed.cover(&found.id));
        let profile = profile.unwrap_or_default();
        let kit = self.kit(unit, &profile.kit);
        // The level's own rules may have made a profile's guns long.
        if let (Some(node), None) = (unit.get("profile"), unit.get("weapons")) {
            self.check_long_firearms(node, &kit.weapons);
        }

        self.required(unit, "facing");
        let facing =
            unit.get("facing").and_then(|node| self.variant(node, "direction", &Direction::ALL));
        let mut start = Combatant::new(Space::default(), facing.unwrap_or(Direction::N));
        start.presence = presence;
        let condition =
            unit.get("condition").map(|node| self.variant(node, "condition", &Condition::ALL));
        start.condition = condition.flatten().unwrap_or(start.condition);
        let is_whole =
            |field, read: usize| unit.get(field).map_or(is_sure, |node| node.items().len() == read);
        start.arms = self.arms(unit, &kit, is_whole("weapons", kit.weapons.len()));
        start.used = self.used(unit, &kit, roster.opens, is_whole("workings", kit.workings.len()));
        start.mount.0 = kit.mount;
        if presence == Presence::Awaited && start.has_fallen() {
            self.forbid(unit, &["condition"], "a reinforcement must be able", "");
        }
        let who = id.map_or("a unit".to_owned(), |id| format!("`{id}`"));
        let fills = start.is_able() || start.is_rider() && presence == Presence::Present;
        let fills = fills && condition != Some(None);
        start.space = self.place(unit, roster, &who, fills).unwrap_or_default();

        let (name, id) = (self.name(unit, id), id.unwrap_or_default().to_owned());
        let for_later =
            |field| unit.get(field).map(|node| (UnitId(roster.sheets.len() as u16), node.clone()));
        roster.roles.extend(for_later("role"));
        roster.masters.extend(for_later("master"));
        let threshold = kit.threshold.unwrap_or(Strain::USUAL_THRESHOLD);
        start.strain = Strain(self.number_in(unit, "strain", 0..=threshold.0 - 1).unwrap_or(0));
        Some(UnitSheet {
            name,
            id,
            profile: profile.name,
            role: None,
            dress: kit.dress,
            skills: kit.skills,
            armour: kit.armour,
            techniques: kit.techniques,
            items: kit.items,
            workings: kit.workings,
            activations: kit.activations.unwrap_or(1),
            threshold,
            creed: kit.creed,
            options: kit.options,
            size: kit.size,
            flies: kit.flies,
            master: None,
            summons: TriggerSet::default(),
            start,
        })
    }

    /// `fired` is judged against the weapons only if their list `is_whole`.
    fn arms(&mut self, unit: StructReader, kit: &Kit, is_whole: bool) -> Arms {
        let mut arms = Arms::default();
        kit.weapons.iter().for_each(|&kind| arms.push(self.data.issue(kind)));
        for node in self.items(unit, "fired", MOST_WEAPONS) {
            let Some(kind) = self.weapon(node) else { continue };
            match arms.as_mut_slice().iter_mut().find(|gun| gun.kind == kind && gun.is_loaded()) {
                Some(gun) => gun.powder = Some(Powder::FIRED),
                None if !is_whole || self.suppressed.cover(&self.data.weapon(kind).id) => {}
                None => {
                    let gun = &self.data.weapon(kind).id;
                    let message = format!("this unit has no Loaded `{gun}` to mark as Fired");
                    self.fault::<()>(
                        node,
                        message,
                        "each entry of `fired` marks one firearm in `weapons`",
                    );
                }
            }
        }
        arms
    }

    /// Rule 12.5: the earlier uses that the span which this level `opens` does not give back.
    fn used(&mut self, unit: StructReader, kit: &Kit, opens: UseLimit, is_whole: bool) -> Used {
        let (data, mut named, mut used) =
            (Arc::clone(&self.data), Used::default(), Used::default());
        for node in self.items(unit, "used", MOST_WORKINGS) {
            let Some(kind) = self.one_of(node, "Working", data.working_kinds()) else { continue };
            let mut slots = 0..kit.workings.len();
            let Some(slot) =
                slots.find(|&slot| kit.workings[slot] == kind && !named.contains(slot))
            else {
                let message = format!("this unit has no unused `{}`", data.working(kind).id);
                if is_whole {
                    self.fault::<()>(node, message, "each entry of `used` marks one in `workings`");
                }
                continue;
            };
            named.insert(slot);
            if data.working(kind).outlasts(opens) {
                used.insert(slot);
            }
        }
        used
    }
}
