//! One palette, one set of typefaces, and one set of widgets.

mod button;
mod layout;
pub mod palette;
mod typeface;

use bevy::prelude::*;

pub use button::{ButtonApp, Look, Shortcut, button, hidden_shortcut, labelled_button};
pub use layout::{Scrolls, column, panel, row, rule, spacer, spread, wrapping_row};
pub use typeface::{Face, caption, line, text};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((typeface::plugin, button::plugin, layout::plugin));
}
