//! The sounds that play once. Most are a mix of layers, each written as (time, peak, wave).

pub(super) mod arms;
pub(super) mod body;
pub(super) mod footsteps;
pub(super) mod signals;
pub(super) mod table;
pub(super) mod world;
