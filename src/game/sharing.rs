//! Asking for a link to a level or a replay. Only a browser knows the address that a link needs.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{rules::Level, ui::ButtonApp};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Share>();
}

#[derive(Message, Clone)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "`browser.rs` reads it"))]
pub(crate) enum Share {
    Level(Arc<Level>),
    /// Of the battle on the screen.
    Replay,
}
