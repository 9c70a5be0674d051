//! The part that a level gives a unit when the AI plays it. The only rule that turns on it is that a
//! patrol walks while its side is unaware.

use crate::rules::{Space, UnitId, Zone};

/// The style in which the AI plays a whole side.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum Temper {
    Bold,
    Wary,
}

#[derive(Clone, Debug)]
pub(crate) enum Role {
    /// Stay in a zone, and fight from there.
    Hold(Zone),
    /// Keep close to a unit.
    Guard(UnitId),
    /// Walk round these spaces until the alarm is raised.
    Patrol(Vec<Space>),
    /// Put the side's objective before any fight.
    Objective,
    /// Leave by an exit, or else keep away from the enemy.
    Flee,
}
