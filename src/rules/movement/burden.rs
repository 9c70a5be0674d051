//! Rule 12.7: with its Move a combatant takes up loot or the Broken, or leads a neutral or a mount.
//! While burdened its Move is 2 less, and it cannot Sprint.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::rules::{Battle, Event, Ground, Points, Presence, Referee, Refusal, Space, UnitId};

/// What a burden takes off a Move.
pub(super) const WEIGHT: Points = Points(2);

/// One of a level's pieces of loot.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct LootId(pub(crate) u8);

/// Something that can be carried or led.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Load {
    /// Loot, which is carried.
    Loot(LootId),
    /// One of the Broken, who is dragged.
    Body(UnitId),
    /// An able neutral, who is led.
    Follower(UnitId),
    /// The riderless mount in this space, which is led.
    Mount(Space),
}

/// What a combatant carries or leads.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Burden(pub Option<Load>);

/// How one piece of loot stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Loot {
    /// Where it is, or last was.
    pub space: Space,
    pub location: LootLocation,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LootLocation {
    Lying,
    Carried,
    /// Carried off the board.
    Away,
    /// Fallen into a drop.
    Lost,
}

impl Loot {
    pub fn at(self) -> Option<Space> {
        matches!(self.location, LootLocation::Lying | LootLocation::Carried).then_some(self.space)
    }
}

impl Ground {
    pub(crate) fn loot(&self, loot: LootId) -> Loot {
        self.loot[usize::from(loot.0)]
    }

    pub(in crate::rules) fn loot_mut(&mut self, loot: LootId) -> &mut Loot {
        &mut self.loot[usize::from(loot.0)]
    }
}

impl Battle {
    /// Whoever carries or leads `load`.
    pub fn bearer_of(&self, load: Load) -> Option<UnitId> {
        self.level.units().find(|&unit| self.unit(unit).burden.0 == Some(load))
    }

    /// Where `load` is, if it is on the board.
    pub fn space_of(&self, load: Load) -> Option<Space> {
        match load {
            Load::Loot(loot) => self.ground.loot.get(usize::from(loot.0))?.at(),
            Load::Body(unit) | Load::Follower(unit) => self.units.get(unit.index())?.at(),
            Load::Mount(space) => self.ground.mount_at(space).map(|_| space),
        }
    }

    /// Whether whatever fills `space` is being led by `unit`, and so would make way.
    pub(super) fn is_led_by(&self, unit: UnitId, space: Space) -> bool {
        let led = self
            .unit(unit)
            .burden
            .0
            .filter(|load| matches!(load, Load::Follower(_) | Load::Mount(_)));
        led.and_then(|load| self.space_of(load)) == Some(space)
    }

    pub(in crate::rules) fn check_take_up(&self, unit: UnitId, load: Load) -> Result<(), Refusal> {
        self.require_no_hold(unit)?;
        if self.unit(unit).burden.0.is_some() {
            return Err(Refusal::Burdened(unit));
        }
        let space = self.space_of(load).ok_or(match load {
            Load::Mount(space) => Refusal::NoMountAt(space),
            _ => Refusal::NotOnTheBoard,
        })?;
        match load {
            Load::Body(other) if self.unit(other).is_able() => Err(Refusal::NotBroken(other)),
            Load::Body(other) if self.are_enemies(unit, other) => Err(Refusal::NotAnAlly(other)),
            Load::Follower(other) if self.side_of(other).is_some() => {
                Err(Refusal::NotANeutral(other))
            }
            Load::Follower(other) => self.require_able(other).and(self.require_not_held(other)),
            _ => Ok(()),
        }?;
        match self.bearer_of(load) {
            Some(bearer) => Err(Refusal::BorneBy(bearer)),
            None if self.within_arms_reach(self.unit(unit).space, space) => Ok(()),
            None => Err(Refusal::NotAdjacent(space)),
        }
    }

    pub(in crate::rules) fn check_drop(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_no_hold(unit)?;
        let has_loot = matches!(self.unit(unit).burden.0, Some(Load::Loot(_)));
        has_loot.then_some(()).ok_or(Refusal::NoLoot(unit))
    }

    /// Whether `unit` has hold of someone or a mount, which it may release for free.
    pub(in crate::rules) fn has_someone_in_tow(&self, unit: UnitId) -> bool {
        self.unit(unit).burden.0.is_some_and(|load| !matches!(load, Load::Loot(_)))
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn take_up(&mut self, unit: UnitId, load: Load) {
        self.unit_mut(unit).burden.0 = Some(load);
        let here = self.unit(unit).space;
        match load {
            Load::Loot(loot) => {
                *self.ground.loot_mut(loot) = Loot { space: here, location: LootLocation::Carried }
            }
            Load::Body(body) if self.unit(body).space != here => {
                self.change_space(body, here);
                self.tell(Event::TookUp { unit, load });
                return self.enter_terrain(body);
            }
            Load::Body(_) | Load::Follower(_) | Load::Mount(_) => {}
        }
        self.tell(Event::TookUp { unit, load });
    }

    /// `unit` has stepped out of `vacated`, and its burden comes after. Gives whoever was moved.
    pub(super) fn bring_burden(&mut self, unit: UnitId, vacated: Space) -> Option<UnitId> {
        let here = self.unit(unit).space;
        let (other, to) = match self.unit(unit).burden.0? {
            Load::Loot(loot) => {
                self.ground.loot_mut(loot).space = here;
                return None;
            }
            Load::Body(body) => (body, here),
            _ if !self.is_free(vacated) => {
                self.let_go(unit);
                return None;
            }
            Load::Follower(follower) => (follower, vacated),
            Load::Mount(space) => {
                let mount = self.ground.mounts.iter_mut().find(|mount| mount.space == space)?;
                (mount.tail, mount.space) = (mount.tail.map(|_| space), vacated);
                self.unit_mut(unit).burden.0 = Some(Load::Mount(vacated));
                return None;
            }
        };
        let from = self.unit(other).space;
        self.unit_mut(other).facing.0 = from.direction_to(to);
        self.change_space(other, to);
        self.tell(Event::Followed { unit: other, from, to });
        Some(other)
    }

    pub(in crate::rules) fn let_go(&mut self, unit: UnitId) {
        let Some(load) = self.unit_mut(unit).burden.0.take() else { return };
        if let Load::Loot(loot) = load {
            self.ground.loot_mut(loot).location = LootLocation::Lying;
        }
        self.tell(Event::LetGo { unit, load });
    }

    /// Something has happened to `unit` that parts it from its burden, and from whoever bears it.
    pub(in crate::rules) fn part_company(&mut self, unit: UnitId) {
        self.let_go(unit);
        if self.unit(unit).presence == Presence::Present {
            for load in [Load::Body(unit), Load::Follower(unit)] {
                self.bearer_of(load).into_iter().for_each(|bearer| self.let_go(bearer));
            }
        }
    }

    /// Whoever leads the mount in `space` lets go of it.
    pub(in crate::rules) fn unhitch(&mut self, space: Space) {
        if let Some(leader) = self.bearer_of(Load::Mount(space)) {
            self.let_go(leader);
        }
    }
}
