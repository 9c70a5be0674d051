//! The deeds that a trigger (12.2) or a Technique can name, and how each is recognised.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Attempt, Band, Battle, Cause, Deed, Event, Gait, Manoeuvre, ModuleEvent, Order, OrderKind,
    PloyKind, Reaction, Referee, Stance, TriggerEvent, UnitId,
};

/// A deed as a level names it. One roll may be several, as a Strike is also `Melee`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub(crate) enum DeedKind {
    Move,
    Withdraw,
    Sprint,
    Mount,
    Dismount,
    Climb,
    Jump,
    Swap,
    GoLow,
    Stand,
    TakeCover,
    TakeWeapon,
    Reload,
    Ready,
    Help,
    EndActivation,
    Guard,
    Turn,
    Strike,
    ReadiedAction,
    Shoot,
    Scatter,
    Melee,
    Grapple,
    Pin,
    Shove,
    Disarm,
    KnockDown,
    Flank,
    Treat,
    RidingRoll,
    /// A level names it with `Used`.
    #[serde(skip)]
    Ploy(PloyKind),
}

impl DeedKind {
    /// Those from `Shoot` on are rolls.
    #[rustfmt::skip]
    pub const NAMED: [Self; 31] = {
        use DeedKind::*;
        [
            Move, Withdraw, Sprint, Mount, Dismount, Climb, Jump, Swap, GoLow, Stand, TakeCover,
            TakeWeapon, Reload, Ready, Help, EndActivation, Guard, Turn, Strike, ReadiedAction, Shoot,
            Scatter, Melee, Grapple, Pin, Shove, Disarm, KnockDown, Flank, Treat, RidingRoll,
        ]
    };

    /// Those that are orders.
    #[rustfmt::skip]
    pub const ORDERS: [Self; 23] = {
        use DeedKind::*;
        [
            Move, Withdraw, Sprint, Mount, Dismount, Climb, Jump, Swap, GoLow, Stand, TakeWeapon,
            Reload, Ready, Help, Shoot, Scatter, Melee, Grapple, Pin, Shove, Disarm, KnockDown, Treat,
        ]
    };

    /// Those that are done to another able combatant.
    pub const AIMED: [Self; 10] = {
        use DeedKind::*;
        [Melee, Strike, Shoot, Scatter, Grapple, Pin, Shove, Disarm, KnockDown, Help]
    };

    pub const REACTIONS: [Self; 4] = [Self::Guard, Self::Turn, Self::Strike, Self::ReadiedAction];

    /// The kind of order that does it.
    #[inline]
    pub fn order_kind(self) -> Option<OrderKind> {
        Some(match self {
            Self::Move => OrderKind::Travel(Gait::Move),
            Self::Withdraw => OrderKind::Travel(Gait::Withdraw),
            Self::Sprint => OrderKind::Travel(Gait::Sprint),
            Self::Mount => OrderKind::Travel(Gait::Mount),
            Self::Dismount => OrderKind::Travel(Gait::Dismount),
            Self::Climb => OrderKind::Travel(Gait::Climb),
            Self::Jump => OrderKind::Travel(Gait::Jump),
            Self::Swap => OrderKind::Swap,
            Self::GoLow => OrderKind::Low,
            Self::Stand => OrderKind::Stand,
            Self::TakeWeapon => OrderKind::Take,
            Self::Reload => OrderKind::Reload,
            Self::Ready => OrderKind::Ready,
            Self::Help => OrderKind::Help,
            Self::Shoot | Self::Melee => OrderKind::Attack,
            Self::Scatter => OrderKind::Scatter,
            Self::Grapple => OrderKind::Manoeuvre(Manoeuvre::Grapple),
            Self::Pin => OrderKind::Manoeuvre(Manoeuvre::Pin),
            Self::Shove => OrderKind::Manoeuvre(Manoeuvre::Shove),
            Self::Disarm => OrderKind::Manoeuvre(Manoeuvre::Disarm),
            Self::KnockDown => OrderKind::Manoeuvre(Manoeuvre::KnockDown),
            Self::Treat => OrderKind::Treat,
            _ => return None,
        })
    }

    /// Only a roll has a band.
    pub fn is_rolled(self) -> bool {
        Self::NAMED.into_iter().skip_while(|&deed| deed != Self::Shoot).any(|deed| deed == self)
    }

    fn of_gait(gait: Gait) -> Self {
        match gait {
            Gait::Move => Self::Move,
            Gait::Withdraw => Self::Withdraw,
            Gait::Sprint => Self::Sprint,
            Gait::Mount => Self::Mount,
            Gait::Dismount => Self::Dismount,
            Gait::Climb => Self::Climb,
            Gait::Jump => Self::Jump,
        }
    }

    fn of_manoeuvre(manoeuvre: Manoeuvre) -> Self {
        match manoeuvre {
            Manoeuvre::Grapple => Self::Grapple,
            Manoeuvre::Pin => Self::Pin,
            Manoeuvre::Shove => Self::Shove,
            Manoeuvre::Disarm => Self::Disarm,
            Manoeuvre::KnockDown => Self::KnockDown,
        }
    }

    /// What `deed` is, whether or not it is rolled for.
    pub(in crate::rules) fn of_deed(deed: Deed) -> Option<Self> {
        if let Deed::Help { .. } = deed { Some(Self::Help) } else { Self::of_roll(deed) }
    }

    fn of_roll(deed: Deed) -> Option<Self> {
        Some(match deed {
            Deed::Shot { .. } | Deed::KegShot { .. } => Self::Shoot,
            Deed::Scatter { .. } => Self::Scatter,
            Deed::Melee { .. } => Self::Melee,
            Deed::Manoeuvre { manoeuvre, .. } => Self::of_manoeuvre(manoeuvre),
            Deed::Treat { .. } => Self::Treat,
            Deed::Riding => Self::RidingRoll,
            // An option has been noted already, as it was used.
            Deed::Ploy(ploy) if !ploy.kind.is_announced() => Self::Ploy(ploy.kind),
            _ => return None,
        })
    }

    pub(in crate::rules) fn of_reaction(reaction: Reaction) -> Self {
        match reaction {
            Reaction::Guard | Reaction::Defence => Self::Guard,
            Reaction::Turn => Self::Turn,
            Reaction::Strike | Reaction::Technique(_) => Self::Strike,
            Reaction::Readied => Self::ReadiedAction,
        }
    }
}

/// As much of an order as tells which deed it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OrderDeed {
    kind: OrderKind,
    is_melee: bool,
}

impl OrderDeed {
    pub fn is(self, deed: DeedKind) -> bool {
        deed.order_kind() == Some(self.kind) && self.is_melee == (deed == DeedKind::Melee)
    }
}

impl Battle {
    /// What an order does, once it has been spelled in full.
    #[inline]
    pub(in crate::rules) fn deed_of(&self, order: &Order) -> OrderDeed {
        let is_melee = matches!(*order, Order::Attempt(Attempt::Attack(_, Some(it))) if self.weapon(it).is_melee());
        OrderDeed { kind: order.kind(), is_melee }
    }
}

impl Referee<'_> {
    /// Notes whichever deeds `event` reports.
    pub(super) fn note_deeds(&mut self, event: &Event) {
        let (unit, deed_kind) = match *event {
            Event::Swapping { unit, .. } => (unit, DeedKind::Swap),
            Event::StanceChanged { unit, stance: Stance::Low } => (unit, DeedKind::GoLow),
            Event::StanceChanged { unit, stance: Stance::Standing } => (unit, DeedKind::Stand),
            Event::TookCover { unit } => (unit, DeedKind::TakeCover),
            Event::Took { unit, .. } => (unit, DeedKind::TakeWeapon),
            Event::Reloaded { unit, .. } => (unit, DeedKind::Reload),
            Event::Readied { unit, .. } => (unit, DeedKind::Ready),
            Event::Helped { by, .. } => (by, DeedKind::Help),
            Event::ActivationEnded { unit } => (unit, DeedKind::EndActivation),
            Event::Reacted { unit, reaction } => (unit, DeedKind::of_reaction(reaction)),
            Event::Module(ModuleEvent::Used { unit, ploy }) => (unit, DeedKind::Ploy(ploy.kind)),
            Event::Rolled(roll) => {
                let stakes = roll.stakes;
                let flanks = match stakes.deed {
                    Deed::Scatter { flanked, .. } => flanked.iter().any(Option::is_some),
                    _ => stakes.effect.is_some_and(|effect| {
                        effect.steps().any(|(cause, _)| cause == Cause::Flanking)
                    }),
                };
                for deed_kind in DeedKind::of_roll(stakes.deed)
                    .into_iter()
                    .chain(flanks.then_some(DeedKind::Flank))
                {
                    self.note_deed(stakes.roller, deed_kind, Some(roll.band()));
                }
                return;
            }
            _ => return,
        };
        self.note_deed(unit, deed_kind, None);
    }

    /// No event marks the end of a path that was walked in full.
    pub(in crate::rules) fn note_arrival(&mut self, unit: UnitId, gait: Gait) {
        if self.level.scenario.awaits_events {
            self.note_deed(unit, DeedKind::of_gait(gait), None);
        }
    }

    fn note_deed(&mut self, unit: UnitId, deed_kind: DeedKind, band: Option<Band>) {
        self.note(TriggerEvent::Did { unit, deed_kind, band });
    }
}
