//! The whole game with no window or GPU. Input, layout and text all run, so these can try what an X
//! server cannot: a gamepad, and any size of screen.

mod campaign;
mod crashes;
mod devices;
mod dropped_files;
pub(crate) mod fit;
mod gamepad;
mod modules;
mod plans;
mod reading;
pub(crate) mod rig;
mod shelves;
mod stories;
mod truth;
