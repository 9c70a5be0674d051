//! Making sure, before leaving a battle that could not be saved.

use bevy::prelude::*;

use super::{Go, Overlay, dialog};
use crate::{
    text::say,
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Unsaved), spawn);
}

/// Where the player was going, and why the save failed.
#[derive(Resource)]
pub(super) struct HeldBack {
    pub request: Go,
    pub why: String,
}

fn spawn(held: Res<HeldBack>, mut commands: Commands) {
    dialog(&mut commands, Overlay::Unsaved, 640, |panel| {
        panel.spawn(text(say!("unsaved-heading"), Face::Serif, 32.0, palette::PAPER));
        panel.spawn(text(held.why.clone(), Face::Plain, 14.0, palette::WARNING));
        panel.spawn(text(say!("unsaved-loss"), Face::Plain, 14.0, palette::PAPER));
        panel.spawn(row(10)).with_children(|buttons| {
            let (stay, again) = (Go::Over(Overlay::None), held.request.clone());
            let leave = Go::Regardless(Box::new(again.clone()));
            labelled_button(
                buttons,
                say!("unsaved-stay"),
                16.0,
                Look::Chosen,
                stay,
                Some(Control::Back),
            );
            labelled_button(buttons, say!("unsaved-again"), 16.0, Look::Plain, again, None);
            buttons.spawn(spacer());
            labelled_button(buttons, say!("unsaved-leave"), 16.0, Look::Plain, leave, None);
        });
    });
}
