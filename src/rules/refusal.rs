//! Why an order cannot be carried out.

use super::{Decision, Direction, Distance, EffectSum, Points, Space, UnitId, WeaponKind};

/// The rule that forbids an order. [`crate::text::refusal`] puts it in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the order is refused: {self:?}")]
#[non_exhaustive]
#[expect(missing_docs, reason = "assets/text/en/refusals.ftl explains each")]
pub enum Refusal {
    BattleOver,
    NotNow(Decision),
    UnknownUnit,
    OffBoard(Space),
    NotYours(UnitId),
    NotAble(UnitId),
    NoActivationLeft(UnitId),
    MoveSpent(UnitId),
    ActionSpent(UnitId),

    Grappled(UnitId),
    Pinned(UnitId),
    Engaged(UnitId),
    Mounted(UnitId),
    NotMounted(UnitId),
    NotStanding(UnitId),
    AlreadyStanding(UnitId),
    TooHurtToSprint(UnitId),
    NoDeadeye(UnitId),

    NeedsAStep,
    NeedsOneStep,
    AlreadyThere(Space),
    Impassable(Space),
    Occupied(Space),
    NotAdjacent(Space),
    Squeeze(Space),
    BesideAnEnemy(Space),
    TooFar(Space, Points),
    NoMountAt(Space),
    NothingToTake(Space, Option<WeaponKind>),
    HandsFull(UnitId),

    NotCarried(UnitId, WeaponKind),
    NotAnEnemy(UnitId),
    NotAnAlly(UnitId),
    NotInFront(UnitId),
    OutOfReach(UnitId),
    NotMelee(WeaponKind),
    NotAFirearm(WeaponKind),
    NotLoaded(WeaponKind),
    NoSightline(UnitId),
    OutOfRange(WeaponKind, Distance),
    TooMuchSmoke,
    BeyondVisibility(Distance),
    NoEffect(EffectSum),
    LongGunInHold,
    OnlyAtOtherParty(UnitId),
    DoesNotScatter(WeaponKind),
    NoScatterGun(UnitId),
    NoEnemyInArea(Direction),
    NotInArea(UnitId),

    NothingToReload(UnitId),
    AlreadyLoaded(WeaponKind),
    ReloadInWater,
    ReloadInHold,
    ReloadLyingDown(WeaponKind),

    InAHold(UnitId),
    NotHolding(UnitId),
    NotGrappledBy(UnitId),
    NotHeld(UnitId),
    NoRoomToShove(UnitId),
    NoWeapon(UnitId),
    AlreadyDown(UnitId),

    HelpingOneself,
    AlreadyHelped(UnitId),
    NotUnstable(UnitId),
    TriggerTooNear,
    NotTheReadiedWeapon(WeaponKind),
    DoesNotGuard(WeaponKind),
    NeedsNoWeapon,
}
