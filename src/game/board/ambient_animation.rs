//! Water, flames and flags, which loop over the painted terrain.

use std::time::Duration;

use bevy::prelude::*;

use super::{Layer, is_in_reach};
use crate::{
    art::{AmbientAnimation, AmbientKind, Piece},
    game::{
        settings::Settings,
        texture_cache::{Drawn, small_sprite},
    },
    ui::{FrameSystems, pacing::Awake},
};

const FRAME: Duration = Duration::from_millis(160);

pub(super) fn plugin(app: &mut App) {
    let is_lively = |settings: Res<Settings>, window: Single<&Window>| {
        window.focused && !settings.reduced_motion
    };
    app.add_systems(
        Update,
        turn_over.run_if(is_in_reach.and_then(is_lively)).in_set(FrameSystems::Draw),
    );
}

#[derive(Component)]
pub(super) struct Looping {
    stir: AmbientKind,
    phase: u8,
}

impl Looping {
    fn frame(&self, ticks: u128) -> (Drawn, Sprite) {
        let frame = (ticks + u128::from(self.phase)) % u128::from(AmbientKind::FRAMES);
        small_sprite(Piece::Stirring(self.stir, frame as u8), self.stir.width())
    }
}

/// A child of something at `origin`. A flame makes its own light.
pub(super) fn looping(animation: AmbientAnimation, origin: Vec2, light: Color) -> impl Bundle {
    let AmbientAnimation { stir, at: [x, y], phase } = animation;
    let looping = Looping { stir, phase };
    let (drawn, sprite) = looping.frame(0);
    let color = if stir == AmbientKind::Flame { Color::WHITE } else { light };
    (looping, drawn, Sprite { color, ..sprite }, Layer::Stirring.at(Vec2::new(x, -y) - origin))
}

fn turn_over(
    time: Res<Time<Real>>,
    mut all: Query<(&Looping, &ViewVisibility, &mut Drawn)>,
    mut awake: ResMut<Awake>,
) {
    let ticks = time.elapsed().as_millis() / FRAME.as_millis();
    for (looping, _, mut drawn) in all.iter_mut().filter(|(_, seen, _)| seen.get()) {
        drawn.set_if_neq(looping.frame(ticks).0);
        awake.every(FRAME);
    }
}
