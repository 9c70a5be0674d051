//! What the game and the editor share: one palette, one set of typefaces, one set of widgets, and
//! the input that works them.

mod button;
mod field;
mod fitting;
mod focus;
mod glyphs;
pub mod input;
mod layout;
pub mod pacing;
pub mod palette;
mod scrollbar;
mod scrolling;
mod tip;
mod typeface;
mod update;

use bevy::prelude::*;
pub use bevy::ui_widgets::ScrollArea;

pub use button::{
    BlocksInput, ButtonApp, Look, Pressed, Shortcut, button, hidden_shortcut, key_cap, keypad,
    labelled_button,
};
pub use field::{Field, Lines, Retyped, TakesKeys, field};
pub use fitting::{Adapts, Elides, IF_ROOMY, IF_WIDE, Room, UNLESS_ROOMY};
pub use focus::{AboveModals, Focus, Modal, Scope, Steered, bounds};
pub use tip::{BoardInView, LookUp, Tip};

pub use update::UpdateChildren;

pub use layout::{
    clipped, column, panel, row, rule, scrolling, spacer, spread, stretch, wrapping_row,
};
pub use typeface::{Face, WholeText, caption, line, text, wrapping_caption};

/// The parts of a frame, in order. [`Enforce`](crate::ecs::Enforce) comes between `Order` and `Play`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Turn clicks and keys into messages.
    Listen,
    /// Act on them, and send orders.
    Order,
    /// Show the next beat, or find who must decide next.
    Play,
    /// Work out what the order being drafted would do.
    Preview,
    /// Bring sprites and panels up to date.
    Draw,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        typeface::plugin,
        button::plugin,
        scrolling::plugin,
        field::plugin,
        focus::plugin,
        fitting::plugin,
        tip::plugin,
        glyphs::plugin,
        scrollbar::plugin,
        input::plugin,
        pacing::plugin,
    ));
}
