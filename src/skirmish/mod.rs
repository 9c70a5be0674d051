//! Levels and campaigns made from a seed, and forces bought with points.
//!
//! A `layout` draws the bones of a place on a `plan`, and fills the rest with ready-drawn `pieces`.
//! Every stroke lands on both halves, so the ground is fair. A `survey` then walks it by the rules.

mod connectivity;
mod field;
mod force;
mod hires;
mod layouts;
mod marks;
mod mission;
mod names;
mod patch;
mod pieces;
mod plan;
mod recipe;
mod road;
#[cfg(test)]
mod tests;
mod writing;

pub(crate) use field::Battlefield;
pub(crate) use force::{Force, Recruit, Unfit, cost};
pub(crate) use hires::{Hire, Price, hires};
pub(crate) use mission::Mission;
pub(crate) use recipe::{MapSize, Recipe};
pub(crate) use road::new_road;
