//! The modules' own events and refusals.

use super::{Creed, Gear, Lasting, Module, Momentum, Ploy, PloyKind, Strain};
use crate::rules::{Condition, Die, Distance, Side, Space, UnitId, WeaponKind, WorkingKind};

/// Something that happens only with a module on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are named in the game's own words")]
pub enum ModuleEvent {
    /// A ploy that needs no roll is carried out.
    Used { unit: UnitId, ploy: Ploy },
    /// A roll has put a ploy or a status in force on `unit`.
    Gained { unit: UnitId, lasting: Lasting },
    /// Strain is spent, dealt or recovered.
    Strain { unit: UnitId, was: Strain, now: Strain },
    /// Strain has reached the threshold.
    Collapsed { unit: UnitId },
    /// The recovery roll at a battle's end.
    Rested { unit: UnitId, dice: [Die; 2] },
    /// A pool fills or drains.
    Momentum { side: Side, was: Momentum, now: Momentum },
    /// One of the Broken stands up.
    Revived { unit: UnitId },
    /// An Activation begins with no Action.
    LostAction { unit: UnitId },
    /// A bodyguard becomes the target of an attack.
    Interposed { unit: UnitId },
    /// A push will end in a fall, unless the ledge is caught.
    Teetering { unit: UnitId },
    /// The ledge is caught.
    Clung { unit: UnitId },
    /// A lanyard keeps a weapon from a Disarm.
    Retained { unit: UnitId },
    /// Something is broken for good.
    Sundered { unit: UnitId, gear: Gear },
    /// The mount that `unit` rides takes Harm.
    MountHarmed { unit: UnitId, was: Condition, now: Condition },
    /// A riderless mount takes Harm. Unless it is only Strained, it is gone.
    RiderlessHarmed { at: Space, now: Condition },
}

impl ModuleEvent {
    pub(crate) fn unit(self) -> Option<UnitId> {
        match self {
            Self::Used { unit, .. }
            | Self::Gained { unit, .. }
            | Self::Strain { unit, .. }
            | Self::Collapsed { unit }
            | Self::Rested { unit, .. }
            | Self::LostAction { unit, .. }
            | Self::Interposed { unit, .. }
            | Self::Teetering { unit, .. }
            | Self::Clung { unit, .. }
            | Self::Retained { unit, .. }
            | Self::Sundered { unit, .. }
            | Self::MountHarmed { unit, .. }
            | Self::Revived { unit } => Some(unit),
            Self::Momentum { .. } | Self::RiderlessHarmed { .. } => None,
        }
    }
}

/// The rule of a module that forbids an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "assets/text/en/modules.ftl explains each")]
pub enum Bar {
    Off(Module),
    AlreadyInForce(PloyKind),
    NotWithin(UnitId, Distance),
    NotAtHand(WeaponKind),
    AlreadyAtHand(WeaponKind),
    OnlyOneAction(UnitId),

    NoGambitLeft(UnitId),
    WouldCollapse(UnitId, Strain),
    NoStrain(UnitId),
    NoAllyNear(Distance),

    NoSquire(UnitId),
    NoRefreshments(UnitId),
    NothingToFend,

    TooLittleMomentum(Momentum),
    MinorRepeated,
    MoveAndSprint,
    MustWithdraw(UnitId),
    NothingToWork(Space),
    Unprepared(WorkingKind),
    NotTheLeader(UnitId),
    AlreadyDone(PloyKind),
    NoSuccess(PloyKind),
    NotStrained(UnitId),
    HasActed(UnitId),
    SecondTaskTaken,
    ValueIdle(UnitId, Option<Creed>),

    NotKnown(UnitId, PloyKind),
    Unsuited(PloyKind, WeaponKind),
    NoSecondWeapon(UnitId),
    NoEffectLeft,
    NoRunAt(UnitId, u8),
    NotAFlyer(UnitId),
    NotJustMounted(UnitId),
    GoneTooFar(UnitId),
    TooHurtToEvade(UnitId),
    NoReaction(UnitId),
    NoAnswer(PloyKind),
    NoPlainAnswer,
    NothingToSunder(UnitId),
}

impl From<Bar> for crate::rules::Refusal {
    fn from(bar: Bar) -> Self {
        Self::Module(bar)
    }
}
