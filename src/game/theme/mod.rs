//! One palette, one set of typefaces, and one set of widgets.

mod button;
mod field;
mod fitting;
mod focus;
mod glyphs;
mod layout;
pub mod palette;
mod scrollbar;
mod tip;
mod typeface;

use bevy::prelude::*;

pub use button::{
    ButtonApp, Deafens, Look, Pressed, Shortcut, button, hidden_shortcut, key_cap, keypad,
    labelled_button,
};
pub use field::{Field, Lines, Retyped, TakesKeys, field};
pub use fitting::{Adapts, Elides, IF_CRAMPED, IF_ROOMY, IF_WIDE, Room};
pub use focus::{Aloft, Focus, Modal, Scope, Steered, bounds};
pub use tip::Tip;

pub use layout::{
    Scrolls, clipped, column, panel, row, rule, scrolling, spacer, spread, stretch, wrapping_row,
};
pub use typeface::{Face, caption, line, text};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        typeface::plugin,
        button::plugin,
        layout::plugin,
        field::plugin,
        focus::plugin,
        fitting::plugin,
        tip::plugin,
        glyphs::plugin,
        scrollbar::plugin,
    ));
}
