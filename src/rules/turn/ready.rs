//! Rule 6.4: Ready names an attack or manoeuvre and a trigger. When the trigger occurs and the
//! Action would be legal, the combatant may React to resolve it at once.

use bevy_reflect::Reflect;

use crate::rules::{
    Attempt, Battle, Distance, Event, Manoeuvre, Reaction, Referee, Refusal, Space, Stakes, UnitId,
    Value, WeaponKind, turn::reaction::Opening,
};

/// An Action, and what it waits for.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ready {
    /// What will be done.
    pub action: ReadyAction,
    /// When.
    pub trigger: Trigger,
}

/// An Action that can be held Ready.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadyAction {
    /// An attack. With no weapon named, one is chosen when the trigger occurs.
    Attack(Option<WeaponKind>),
    /// A manoeuvre.
    Manoeuvre(Manoeuvre),
}

/// What a Ready waits for.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// An enemy finishes a step within this distance.
    Within(Distance),
    /// The active enemy declares an attack or manoeuvre, on anyone.
    Attacked,
}

/// Why a Ready whose trigger has occurred is not offered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReadyObstacle {
    Helpless,
    Surprised,
    OffBalance,
    ReactionSpent,
    Refused(Refusal),
}

impl Battle {
    /// Each Ready that `event`, which has just happened, triggers in vain.
    pub(crate) fn blocked_readies(
        &self,
        event: &Event,
    ) -> impl Iterator<Item = (UnitId, ReadyObstacle)> {
        let opened = match *event {
            Event::Stepped { unit, .. } => Some((unit, Opening::Stepped)),
            Event::Staked(Stakes { roller, deed, .. })
                if self.active() == Some(roller)
                    && deed.attempt().is_some_and(|attempt| self.is_hostile(attempt)) =>
            {
                Some((roller, Opening::Declared))
            }
            _ => None,
        };
        opened.into_iter().flat_map(move |(by, opening)| {
            self.enemies_of(by)
                .filter(move |&unit| self.is_triggered(unit, opening, self.unit(by).space))
                .filter_map(move |unit| Some((unit, self.obstacle(unit, by)?)))
        })
    }

    fn obstacle(&self, unit: UnitId, target: UnitId) -> Option<ReadyObstacle> {
        if self.can_react(unit, Reaction::Readied) {
            return self.readied_stakes(unit, target, None).err().map(ReadyObstacle::Refused);
        }
        let combatant = self.unit(unit);
        let causes = [
            (combatant.is_helpless(), ReadyObstacle::Helpless),
            (!combatant.reaction.0, ReadyObstacle::ReactionSpent),
            (combatant.off_balance.0, ReadyObstacle::OffBalance),
            (self.is_surprised(unit), ReadyObstacle::Surprised),
        ];
        causes.into_iter().find_map(|(applies, obstacle)| applies.then_some(obstacle))
    }

    /// The spaces where a step would set `ready` off, and `unit` could carry it out.
    pub(crate) fn lane(&self, unit: UnitId, ready: Ready) -> impl Iterator<Item = Space> {
        let here = self.unit(unit).space;
        let distance = match ready.trigger {
            Trigger::Within(distance) => distance.min(self.ready_range(unit, ready.action)),
            Trigger::Attacked => self.ready_range(unit, ready.action),
        };
        let uses = move |kind| match ready.action {
            ReadyAction::Attack(named) => named.is_none_or(|named| named == kind),
            ReadyAction::Manoeuvre(_) => kind == WeaponKind::UNARMED,
        };
        let serves = move |space, kind| match self.weapon(kind) {
            weapon if weapon.is_melee() => self.reaches(unit, space, weapon.has_reach()),
            _ => self.could_fire_into(unit, space, kind),
        };
        self.board().within(here, distance).filter(move |&space| {
            let mut weapons = self.unit(unit).arms.kinds_or_unarmed();
            space != here
                && self.tile(space).cost.is_some()
                && weapons.any(|kind| uses(kind) && serves(space, kind))
        })
    }

    pub(in crate::rules) fn check_ready(&self, unit: UnitId, ready: Ready) -> Result<(), Refusal> {
        if self.is_engaged(unit) {
            return Err(Refusal::Engaged(unit));
        }
        match ready {
            Ready { trigger: Trigger::Within(Distance(0)), .. } => Err(Refusal::TriggerTooNear),
            Ready { action: ReadyAction::Attack(Some(weapon)), .. } => {
                self.require_weapon(unit, weapon)
            }
            _ => Ok(()),
        }
    }

    /// Each Action that `unit` could name.
    pub(crate) fn ready_actions(&self, unit: UnitId) -> impl Iterator<Item = ReadyAction> {
        let weapons = [None].into_iter().chain(self.unit(unit).arms.kinds_or_unarmed().map(Some));
        weapons.map(ReadyAction::Attack).chain(Manoeuvre::ALL.map(ReadyAction::Manoeuvre))
    }

    /// The farthest that `action` could ever reach.
    pub(crate) fn ready_range(&self, unit: UnitId, action: ReadyAction) -> Distance {
        let range = |kind| {
            let weapon = self.weapon(kind);
            let limit = self.level.visibility.filter(|_| !weapon.is_melee());
            limit.map_or(weapon.range(), |visibility| weapon.range().min(visibility.limit))
        };
        let farthest = match action {
            ReadyAction::Attack(Some(weapon)) => Some(range(weapon)),
            ReadyAction::Attack(None) => self.unit(unit).arms.kinds().map(range).max(),
            ReadyAction::Manoeuvre(_) => None,
        };
        farthest.unwrap_or(Distance(1)).max(Distance(1))
    }

    /// Whether an enemy in `space` has done what `unit` is waiting for.
    pub(super) fn is_triggered(&self, unit: UnitId, opening: Opening, space: Space) -> bool {
        let combatant = self.unit(unit);
        combatant.readied.0.is_some_and(|ready| match ready.trigger {
            Trigger::Within(distance) => {
                opening == Opening::Stepped && combatant.space.distance(space) <= distance
            }
            Trigger::Attacked => opening == Opening::Declared,
        })
    }

    /// The stakes of `unit`'s Readied Action, with the weapon `chosen` now if none was named.
    pub(super) fn readied_stakes(
        &self,
        unit: UnitId,
        target: UnitId,
        chosen: Option<WeaponKind>,
    ) -> Result<Stakes, Refusal> {
        let attempt = match self.unit(unit).readied.0.map(|ready| ready.action) {
            Some(ReadyAction::Manoeuvre(manoeuvre)) => Attempt::Manoeuvre(manoeuvre, target, None),
            Some(ReadyAction::Attack(Some(named)))
                if chosen.is_some_and(|chosen| chosen != named) =>
            {
                return Err(Refusal::NotTheReadiedWeapon(named));
            }
            Some(ReadyAction::Attack(Some(named))) => Attempt::Attack(target, Some(named)),
            Some(ReadyAction::Attack(None)) | None => Attempt::Attack(target, chosen),
        };
        let (stakes, mut style) = (self.stakes(unit, attempt)?, None);
        self.adjust(Value::ReadiedStyle(unit, &mut style));
        style.map_or(Ok(stakes), |style| self.styled(stakes, style))
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn ready(&mut self, unit: UnitId, ready: Ready) {
        self.unit_mut(unit).readied.0 = Some(ready);
        self.tell(Event::Readied { unit, ready });
    }
}
