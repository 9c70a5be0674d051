//! The board as it now stands, with what lies on it; and rule 4.9, taking a weapon from there.

use std::sync::Arc;

use bevy_ecs::resource::Resource;

use crate::rules::{
    Battle, Board, Direction, Event, Loot, MountKind, Nature, Referee, Refusal, Space, UnitId,
    Weapon, WeaponKind,
};

/// Everything on the board but the combatants.
#[derive(Resource, Debug, PartialEq)]
pub(crate) struct Ground {
    /// Shared by every copy of the battle, until one of them changes it.
    pub board: Arc<Board>,
    pub loot: Vec<Loot>,
    /// Those that have lain longest come first.
    pub weapons: Vec<LyingWeapon>,
    pub mounts: Vec<RiderlessMount>,
    pub spare: SpareBoard,
}

/// A board that is no longer needed, kept so that changing the next one allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct SpareBoard(Option<Arc<Board>>);

impl PartialEq for SpareBoard {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LyingWeapon {
    pub space: Space,
    pub weapon: Weapon,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RiderlessMount {
    pub space: Space,
    pub kind: MountKind,
    pub steed: crate::rules::Steed,
    /// The second space of a long mount.
    pub tail: Option<Space>,
}

impl RiderlessMount {
    pub fn spaces(self) -> impl Iterator<Item = Space> {
        [self.space].into_iter().chain(self.tail)
    }

    pub fn fills(self, space: Space) -> bool {
        self.space == space || self.tail == Some(space)
    }

    /// The way that it is drawn facing.
    pub fn facing(self) -> Direction {
        self.tail.map_or(Direction::NE, |tail| tail.direction_to(self.space))
    }
}

impl Clone for Ground {
    fn clone(&self) -> Self {
        Self {
            board: Arc::clone(&self.board),
            loot: self.loot.clone(),
            weapons: self.weapons.clone(),
            mounts: self.mounts.clone(),
            spare: SpareBoard::default(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.share_board(&source.board);
        self.loot.clone_from(&source.loot);
        self.weapons.clone_from(&source.weapons);
        self.mounts.clone_from(&source.mounts);
    }
}

impl Ground {
    /// Goes by `board`, and keeps its own as the spare if no other copy goes by that.
    fn share_board(&mut self, board: &Arc<Board>) {
        if !Arc::ptr_eq(&self.board, board) {
            let old = std::mem::replace(&mut self.board, Arc::clone(board));
            if Arc::strong_count(&old) == 1 {
                self.spare.0 = Some(old);
            }
        }
    }

    pub fn board_mut(&mut self) -> &mut Board {
        if let Some(mut spare) = self.spare.0.take_if(|_| Arc::strong_count(&self.board) > 1) {
            Arc::make_mut(&mut spare).clone_from(&self.board);
            self.board = spare;
        }
        Arc::make_mut(&mut self.board)
    }

    pub fn mount_at(&self, space: Space) -> Option<MountKind> {
        self.riderless_at(space).map(|mount| mount.kind)
    }

    pub(in crate::rules) fn riderless_at(&self, space: Space) -> Option<RiderlessMount> {
        self.mounts.iter().copied().find(|mount| mount.space == space)
    }

    /// Which weapon `take` means: a Loaded one first, and then the one that has lain longest.
    fn pick(&self, space: Space, kind: Option<WeaponKind>) -> Option<usize> {
        let fits = |lying: &LyingWeapon| {
            lying.space == space && kind.is_none_or(|kind| kind == lying.weapon.kind)
        };
        let loaded = self.weapons.iter().position(|lying| fits(lying) && lying.weapon.is_loaded());
        loaded.or_else(|| self.weapons.iter().position(fits))
    }
}

impl Battle {
    /// For a copy that is being put away, so that it keeps no other copy from reusing a board.
    pub(crate) fn give_up_board(&mut self) {
        self.ground.share_board(&self.level.ground.board);
    }

    /// The kind of weapon that `unit` would take from `space`.
    pub(in crate::rules) fn check_take(
        &self,
        unit: UnitId,
        space: Space,
        kind: Option<WeaponKind>,
    ) -> Result<WeaponKind, Refusal> {
        self.require_not_held(unit)?;
        self.require_on_board(space)?;
        let index = self.ground.pick(space, kind).ok_or(Refusal::NothingToTake(space, kind))?;
        let kind = self.ground.weapons[index].weapon.kind;
        if self.tile(space).nature == Nature::Wall {
            Err(Refusal::Impassable(space, self.tile(space).terrain))
        } else if !self.within_arms_reach(self.unit(unit).space, space) {
            Err(Refusal::NotAdjacent(space))
        } else if !self.has_room_for(unit, kind) {
            Err(Refusal::HandsFull(unit))
        } else {
            Ok(kind)
        }
    }

    pub(in crate::rules) fn has_room_for(&self, unit: UnitId, kind: WeaponKind) -> bool {
        !self.unit(unit).arms.is_full() || self.slot_given_up_for(unit, kind).is_some()
    }

    /// No one carries two long firearms.
    fn slot_given_up_for(&self, unit: UnitId, kind: WeaponKind) -> Option<usize> {
        let is_long = |kind| self.weapon(kind).is_long_firearm();
        let mut carried = self.unit(unit).arms.iter();
        carried.position(|weapon| is_long(weapon.kind)).filter(|_| is_long(kind))
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn take(&mut self, unit: UnitId, space: Space, kind: Option<WeaponKind>) {
        if let Some(index) = self.ground.pick(space, kind) {
            let weapon = self.ground.weapons.remove(index).weapon;
            self.gain_weapon(unit, weapon, space, true);
        }
    }

    /// `unit` takes `weapon` from `space`, and leaves its old long firearm there if it must. Where a
    /// module stows weapons, it is at hand if it was taken `to_use`, or replaces one that was.
    pub(in crate::rules) fn gain_weapon(
        &mut self,
        unit: UnitId,
        weapon: Weapon,
        space: Space,
        mut to_use: bool,
    ) {
        if let Some(slot) = self.slot_given_up_for(unit, weapon.kind) {
            to_use |= slot < self.most_at_hand();
            let old = self.unit_mut(unit).arms.remove(slot);
            self.ground.weapons.push(LyingWeapon { space, weapon: old });
            self.tell(Event::LaidDown { unit, weapon: old.kind, space });
        }
        let slot = self.unit(unit).arms.iter().count();
        self.unit_mut(unit).arms.push(weapon);
        if to_use && slot >= self.most_at_hand() {
            self.unit_mut(unit).arms.bring_to_front(slot);
        }
        self.tell(Event::Took { unit, weapon: weapon.kind, space });
    }
}
