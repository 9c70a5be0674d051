//! The whole state of a battle, as one value that is cheap to copy.

use std::sync::Arc;

use crate::rules::{
    Allegiance, Board, Capability, Combatant, Flow, Ground, Initiative, Level, MountKind, Presence,
    Roll, Round, Side, Skill, Space, Tile, TriggerEvent, UnitId, UnitSheet, Weapon, WeaponKind,
    state::weapon::WeaponRules,
};

/// A battle at one moment. The dice are not part of it, so no one can see the next roll in it.
///
/// [`Clone::clone_from`] reuses its memory, so a search need not allocate. A method that is given a
/// [`UnitId`] of another level, or a [`Space`] that is off the [`Board`], may panic. Only an
/// [`Order`](crate::rules::Order) is checked for those.
#[derive(Debug)]
pub struct Battle {
    pub(in crate::rules) level: Arc<Level>,
    pub(in crate::rules) units: Vec<Combatant>,
    pub(in crate::rules) ground: Ground,
    pub(in crate::rules) flow: Flow,
}

impl Battle {
    /// The level as it stands before anyone has decided anything.
    pub fn new(level: Arc<Level>) -> Self {
        let start = |unit| Combatant {
            allegiance: Allegiance(level.side_of(unit)),
            ..level.sheet(unit).start
        };
        let units = level.units().map(start).collect();
        let (ground, flow) = (level.ground.clone(), Flow::new(&level));
        let mut battle = Self::assemble(level, units, ground, flow);
        for unit in battle.level.units() {
            if !battle.meets(&battle.sheet(unit).only_if) {
                battle.unit_mut(unit).presence = Presence::Awaited;
            }
        }
        battle.refresh_everyone();
        for unit in battle.level.units() {
            if battle.unit(unit).has_fallen() {
                battle.collapse(unit);
            }
            battle.unit_mut(unit).cover.0 =
                !battle.is_surprised(unit) && battle.could_take_cover(unit);
        }
        battle.level.units().for_each(|unit| battle.lay_tail(unit));
        battle.lay_riderless_tails();
        if let Initiative::First(_) = battle.level.initiative {
            battle.note(TriggerEvent::RoundBegan(Round(1)));
        }
        battle
    }

    /// Puts together the parts that the ECS holds apart. `units` are in level order.
    pub(crate) fn assemble(
        level: Arc<Level>,
        units: Vec<Combatant>,
        ground: Ground,
        flow: Flow,
    ) -> Self {
        Self { level, units, ground, flow }
    }

    /// The level that is being fought over.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The state of one of the level's combatants.
    pub fn unit(&self, unit: UnitId) -> &Combatant {
        &self.units[unit.index()]
    }

    /// The round being played, from 1.
    pub fn round(&self) -> Round {
        self.flow.round
    }

    /// The latest 2d6 roll.
    pub fn last_roll(&self) -> Option<&Roll> {
        self.flow.last_roll.as_ref()
    }

    pub(crate) fn ground(&self) -> &Ground {
        &self.ground
    }

    pub(crate) fn flow(&self) -> &Flow {
        &self.flow
    }

    /// The map as it now stands.
    pub fn board(&self) -> &Board {
        &self.ground.board
    }

    /// Every rule reads the terrain through here.
    pub(crate) fn tile(&self, space: Space) -> Tile {
        self.ground.board.tile(space)
    }

    pub(crate) fn sheet(&self, unit: UnitId) -> &UnitSheet {
        match self.unit(unit).altered.sheet {
            None => self.level.sheet(unit),
            Some(changed) => &self.level.scenario.changed_sheets[usize::from(changed)],
        }
    }

    /// What `unit` adds to a roll of `skill`.
    pub fn capability(&self, unit: UnitId, skill: Skill) -> Capability {
        self.sheet(unit).kit.skills.of(skill)
    }

    /// The weapons that lie in `space`, those that have lain longest first.
    pub fn weapons_at(&self, space: Space) -> impl Iterator<Item = Weapon> {
        self.ground.weapons.iter().filter(move |it| it.space == space).map(|it| it.weapon)
    }

    /// The riderless mount that stands in `space`.
    pub fn mount_at(&self, space: Space) -> Option<MountKind> {
        self.ground.mount_at(space)
    }

    pub(crate) fn weapon(&self, kind: WeaponKind) -> &WeaponRules {
        self.level.data.weapon(kind)
    }

    /// The side that `unit` fights for, or `None` for a neutral.
    pub fn side_of(&self, unit: UnitId) -> Option<Side> {
        self.unit(unit).allegiance.0
    }

    /// Everyone who is now of `side`, in level order.
    pub(crate) fn units_of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone {
        self.members::<false>(Some(side))
    }

    pub(crate) fn neutrals(&self) -> impl Iterator<Item = UnitId> + Clone {
        self.level.neutrals().filter(|&unit| self.side_of(unit).is_none())
    }

    /// Whether the two fight for one side.
    pub fn are_allies(&self, one: UnitId, other: UnitId) -> bool {
        self.side_of(one).is_some() && self.side_of(one) == self.side_of(other)
    }

    /// Whether the two fight for opposite sides.
    pub fn are_enemies(&self, one: UnitId, other: UnitId) -> bool {
        self.side_of(one).is_some_and(|side| Some(side.enemy()) == self.side_of(other))
    }

    /// The other side's able combatants, in level order. A neutral has no enemies.
    pub fn enemies_of(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        self.members::<true>(self.side_of(unit).map(Side::enemy))
    }

    /// Those whom `unit` may attack: its able enemies, and then the able neutrals.
    pub(crate) fn targets_of(&self, unit: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        let neutrals = self.neutrals().filter(|&neutral| self.unit(neutral).is_able());
        self.enemies_of(unit).chain(neutrals)
    }

    /// The Broken whom `unit` may attack.
    pub(crate) fn broken_targets_of(&self, unit: UnitId) -> impl Iterator<Item = UnitId> {
        self.level.units().filter(move |&other| {
            let lying = self.unit(other);
            lying.has_fallen() && lying.at().is_some() && !self.are_allies(unit, other)
        })
    }

    /// One side's able combatants, in level order.
    pub fn able_of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone {
        self.members::<true>(Some(side))
    }

    /// The one able combatant that a space can hold.
    pub fn able_at(&self, space: Space) -> Option<UnitId> {
        let found = self.units.iter().position(|unit| unit.space == space && unit.is_able());
        found.map(|index| UnitId(index as u16))
    }

    /// Who is seen in a space: the able combatant, or else one of the Broken.
    pub fn uppermost_at(&self, space: Space) -> Option<UnitId> {
        let fallen = || self.level.units().find(|&unit| self.unit(unit).at() == Some(space));
        self.able_at(space).or_else(fallen)
    }

    /// Rule 1.5: no able combatant and no mount is there.
    pub fn is_free(&self, space: Space) -> bool {
        !self.units.iter().any(|unit| unit.fills(space))
            && !self.ground.mounts.iter().any(|mount| mount.fills(space))
    }

    pub(in crate::rules) fn unit_mut(&mut self, unit: UnitId) -> &mut Combatant {
        &mut self.units[unit.index()]
    }
}

impl Clone for Battle {
    fn clone(&self) -> Self {
        let level = Arc::clone(&self.level);
        Self::assemble(level, self.units.clone(), self.ground.clone(), self.flow.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.level, &source.level) {
            self.level = Arc::clone(&source.level);
        }
        self.units.clone_from(&source.units);
        self.ground.clone_from(&source.ground);
        self.flow.clone_from(&source.flow);
    }
}

/// Two battles are equal if they share one level and stand the same in it.
impl PartialEq for Battle {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.level, &other.level)
            && self.units == other.units
            && self.ground == other.ground
            && self.flow == other.flow
    }
}
