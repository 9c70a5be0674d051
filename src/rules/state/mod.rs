//! What a battle is made of: the level, the board, the combatants and their equipment.

pub(super) mod arms;
pub(super) mod attachments;
pub(super) mod battle;
pub(super) mod board;
pub(super) mod combatant;
pub(super) mod data;
pub(super) mod event;
pub(super) mod ground;
pub(super) mod level;
pub(super) mod looks;
mod members;
pub(super) mod role;
pub(super) mod skill;
pub(super) mod space;
pub(super) mod terrain;
pub(super) mod weapon;
pub(super) mod zone;
