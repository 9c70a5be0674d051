//! Threat and sight, attacks and manoeuvres, and the Harm that they do.

pub(super) mod attack;
pub(super) mod disarm;
pub(super) mod guard;
pub(super) mod harm;
pub(super) mod help;
pub(super) mod hold;
pub(super) mod keg;
pub(super) mod manoeuvre;
pub(super) mod melee;
pub(super) mod reload;
pub(super) mod scatter;
pub(super) mod shot;
pub(super) mod shove;
pub(super) mod sight;
pub(super) mod threat;
pub(super) mod treat;
pub(super) mod working;
