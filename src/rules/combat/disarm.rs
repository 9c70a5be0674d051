//! Rules 8.1 and 8.4: what is Disarmed falls behind its owner. At Great Effect the actor takes it,
//! or throws it.

use crate::rules::{
    Battle, Distance, Event, GreatResult, Load, LootId, LyingWeapon, ManoeuvreChoice, Referee,
    Refusal, Space, UnitId, WeaponKind,
};

/// How far from its owner a Great Disarm can throw an item.
const THROW: Distance = Distance(3);

/// What a Disarm is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeldItem {
    /// A weapon that is at hand.
    Weapon(WeaponKind),
    /// The loot that the target carries.
    Loot,
    /// A shield, which only a module has a use for.
    Shield,
}

impl Battle {
    /// Everything that `unit` could be Disarmed of, weapons first.
    pub(in crate::rules) fn held_items(&self, unit: UnitId) -> impl Iterator<Item = HeldItem> {
        let weapons = self.at_hand(unit).map(|weapon| HeldItem::Weapon(weapon.kind));
        let has_a_shield = self.level.modules.any() && self.has_shield(unit);
        weapons
            .chain(self.loot_of(unit).map(|_| HeldItem::Loot))
            .chain(has_a_shield.then_some(HeldItem::Shield))
    }

    fn loot_of(&self, unit: UnitId) -> Option<LootId> {
        if let Some(Load::Loot(loot)) = self.unit(unit).burden.0 { Some(loot) } else { None }
    }

    /// The item that a Disarm is after: the named one, or the target's first.
    pub(in crate::rules) fn check_disarm(
        &self,
        target: UnitId,
        ManoeuvreChoice { item, great }: ManoeuvreChoice,
    ) -> Result<HeldItem, Refusal> {
        if let Some(GreatResult::Throw(to)) = great {
            self.check_throw(target, to)?;
        }
        let mut held = self.held_items(target);
        match item {
            None => held.next().ok_or(Refusal::NoWeapon(target)),
            Some(item) if held.any(|it| it == item) => Ok(item),
            Some(HeldItem::Weapon(WeaponKind::UNARMED)) => Err(Refusal::DisarmHands),
            Some(HeldItem::Weapon(kind)) => {
                self.require_at_hand(target, kind).map(|()| HeldItem::Weapon(kind))
            }
            Some(HeldItem::Loot) => Err(Refusal::NoLoot(target)),
            Some(HeldItem::Shield) => Err(Refusal::NoShield(target)),
        }
    }

    fn check_throw(&self, target: UnitId, to: Space) -> Result<(), Refusal> {
        self.require_on_board(to)?;
        let (from, tile) = (self.unit(target).space, self.tile(to));
        if from.distance(to) > THROW {
            Err(Refusal::ThrownTooFar(THROW))
        } else if tile.cost.is_none() {
            Err(Refusal::Impassable(to, tile.terrain))
        } else {
            self.has_sightline(from, to).then_some(()).ok_or(Refusal::NoSightlineTo(to))
        }
    }

    /// As far straight behind `target` as `unit` could throw what it holds.
    pub(in crate::rules) fn farthest_throw(&self, unit: UnitId, target: UnitId) -> Option<Space> {
        let (from, away) = (self.unit(target).space, self.away_from(unit, target));
        let line = std::iter::successors(Some(from), |&it| self.board().neighbour(it, away));
        line.skip(1).take(THROW.0.into()).filter(|&to| self.check_throw(target, to).is_ok()).last()
    }

    /// The first Adjacent space with a terrain cost, clockwise from straight away from the actor.
    fn where_it_falls(&self, unit: UnitId, target: UnitId) -> Space {
        let (own, away) = (self.unit(target).space, self.away_from(unit, target));
        let mut clockwise =
            (0..8).filter_map(|eighths| self.board().neighbour(own, away.turned(eighths)));
        clockwise
            .find(|&space| self.adjacent(own, space) && self.tile(space).cost.is_some())
            .unwrap_or(own)
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn disarm(
        &mut self,
        unit: UnitId,
        target: UnitId,
        choice: ManoeuvreChoice,
        great: bool,
    ) {
        match choice.great {
            Some(GreatResult::Throw(to)) if great => self.knock_away(target, choice.item, to),
            _ if great && self.seize(unit, target, choice.item) => {}
            _ => self.knock_away(target, choice.item, self.where_it_falls(unit, target)),
        }
    }

    /// Returns whether `unit` was able to take the item.
    fn seize(&mut self, unit: UnitId, target: UnitId, item: Option<HeldItem>) -> bool {
        match (item, self.loot_of(target)) {
            _ if self.require_not_held(unit).is_err() => return false,
            (Some(HeldItem::Weapon(kind)), _) if self.has_room_for(unit, kind) => {
                let Some(slot) = self.unit(target).arms.slot_of(kind) else { return false };
                let weapon = self.unit_mut(target).arms.remove(slot);
                self.tell(Event::Disarmed { unit: target, weapon: kind, space: None });
                self.gain_weapon(unit, weapon, self.unit(target).space, false);
            }
            (Some(HeldItem::Loot), Some(loot))
                if self.unit(unit).burden.0.is_none() && self.require_no_hold(unit).is_ok() =>
            {
                self.let_go(target);
                self.take_up(unit, Load::Loot(loot));
            }
            _ => return false,
        }
        true
    }

    pub(in crate::rules) fn knock_away(&mut self, unit: UnitId, item: Option<HeldItem>, to: Space) {
        match (item, self.loot_of(unit)) {
            (Some(HeldItem::Weapon(kind)), _) => {
                let Some(slot) = self.unit(unit).arms.slot_of(kind) else { return };
                let weapon = self.unit_mut(unit).arms.remove(slot);
                self.ground.weapons.push(LyingWeapon { space: to, weapon });
                self.tell(Event::Disarmed { unit, weapon: kind, space: Some(to) });
            }
            (Some(HeldItem::Loot), Some(loot)) => {
                self.ground.loot_mut(loot).space = to;
                self.let_go(unit);
            }
            (Some(HeldItem::Shield), _) => self.lose_shield(unit),
            _ => {}
        }
    }
}
