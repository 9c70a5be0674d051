//! Rule 12.2: the results of triggers that act on one combatant.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use crate::rules::{
    Arms, Battle, Condition, Direction, Event, Presence, Referee, Role, Side, Space, Stance,
    Strain, TriggerEvent, UnitId, Used,
};

/// The side that a combatant fights for now, or `None` for a neutral.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Allegiance(pub Option<Side>);

/// The kit and the role that triggers have given a combatant, in place of those it began with.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Component)]
pub struct Altered {
    /// Places in the scenario's lists.
    pub(crate) sheet: Option<u8>,
    pub(crate) role: Option<u8>,
}

#[derive(Clone, Debug)]
pub(crate) enum UnitChange {
    Heal(Condition),
    Sheet(u8),
    Move(Space, Option<Direction>),
    Remove,
    Side(Side),
    Role(u8),
}

impl Battle {
    pub(crate) fn role(&self, unit: UnitId) -> Option<&Role> {
        match self.unit(unit).altered.role {
            None => self.sheet(unit).role.as_ref(),
            Some(given) => self.level.scenario.roles[usize::from(given)].as_ref(),
        }
    }
}

impl Referee<'_> {
    /// Only a role can be given to one who is not on the board.
    pub(super) fn change_unit(&mut self, unit: UnitId, change: &UnitChange) {
        match *change {
            UnitChange::Role(role) => self.unit_mut(unit).altered.role = Some(role),
            _ if self.unit(unit).at().is_none() => {}
            UnitChange::Heal(to) => self.heal(unit, to),
            UnitChange::Sheet(sheet) => self.change_sheet(unit, sheet),
            UnitChange::Move(to, facing) => self.relocate(unit, to, facing),
            UnitChange::Remove => self.withdraw_from_play(unit),
            UnitChange::Side(side) => self.change_sides(unit, side),
        }
    }

    /// Ends whatever ties `unit` to its space, or to another combatant.
    fn unbind(&mut self, unit: UnitId) {
        self.halt(unit);
        self.end_hold(unit);
        self.part_company(unit);
        let combatant = self.unit_mut(unit);
        (combatant.cover.0, combatant.readied.0, combatant.setup.0) = (false, None, None);
    }

    fn heal(&mut self, unit: UnitId, now: Condition) {
        let was = *self.unit(unit);
        if now >= was.condition {
            return;
        }
        if was.has_fallen() {
            // Someone may be standing over it.
            let Some(space) = self.room_near(was.space) else { return };
            self.unbind(unit);
            let risen = self.unit_mut(unit);
            (risen.space, risen.stance, risen.strain) = (space, Stance::Standing, Strain(0));
            (risen.unstable.0, risen.activations.0) = (None, 0);
        }
        self.unit_mut(unit).condition = now;
        self.tell(Event::Healed { unit, now });
    }

    fn change_sheet(&mut self, unit: UnitId, sheet: u8) {
        self.unit_mut(unit).altered.sheet = Some(sheet);
        let (kit, mut arms) = (&self.sheet(unit).kit, Arms::default());
        kit.weapons.iter().for_each(|&kind| arms.push(self.level.data.issue(kind)));
        let (activations, threshold) = (kit.activations, kit.threshold);
        let changed = self.unit_mut(unit);
        (changed.arms, changed.used, changed.readied.0) = (arms, Used::default(), None);
        changed.activations.0 = changed.activations.0.min(activations);
        changed.strain.0 = changed.strain.0.min(threshold.0 - 1);
        self.tell(Event::Changed { unit });
    }

    fn relocate(&mut self, unit: UnitId, wanted: Space, facing: Option<Direction>) {
        let from = self.unit(unit).space;
        let Some(to) = (from == wanted).then_some(from).or_else(|| self.room_near(wanted)) else {
            return;
        };
        self.unbind(unit);
        let moved = self.unit_mut(unit);
        (moved.space, moved.facing.0, moved.tail.0) = (to, facing.unwrap_or(moved.facing.0), None);
        self.lay_tail(unit);
        self.tell(Event::Placed { unit, from, to });
        self.note(TriggerEvent::Moved { unit, from, to });
    }

    /// It waits off the board as a reinforcement does, so it counts as neither fallen nor fled.
    fn withdraw_from_play(&mut self, unit: UnitId) {
        self.unbind(unit);
        let activations = self.sheet(unit).kit.activations;
        let gone = self.unit_mut(unit);
        (gone.presence, gone.tail.0, gone.unstable.0) = (Presence::Awaited, None, None);
        gone.activations.0 = activations;
        self.tell(Event::Left { unit });
    }

    fn change_sides(&mut self, unit: UnitId, side: Side) {
        if self.side_of(unit) != Some(side) {
            self.unbind(unit);
            let turned = self.unit_mut(unit);
            (turned.allegiance.0, turned.activations.0) = (Some(side), 0);
            self.tell(Event::ChangedSides { unit, side });
        }
    }
}
