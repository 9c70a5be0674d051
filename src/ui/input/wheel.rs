//! The mouse wheel and the touchpad. `leafwing` does not say which of them has scrolled.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};

/// How far a list moves for one notch of a wheel.
pub const NOTCH: f32 = 48.0;

#[derive(SystemParam)]
pub struct Wheel<'w, 's> {
    scroll: Res<'w, AccumulatedMouseScroll>,
    window: Single<'w, 's, &'static Window>,
}

impl Wheel<'_, '_> {
    /// How far it has turned upwards in this frame.
    pub fn notches(&self) -> f32 {
        match self.scroll.unit {
            MouseScrollUnit::Line => self.scroll.delta.y.clamp(-1.0, 1.0),
            MouseScrollUnit::Pixel => self.scroll.delta.y / (NOTCH * self.window.scale_factor()),
        }
    }
}
