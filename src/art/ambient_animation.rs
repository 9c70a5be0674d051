//! What loops over the painted terrain: ripples, flames and flags.

use std::{f32::consts::TAU, sync::LazyLock};

use resvg::tiny_skia::Transform;

use super::{canvas::Canvas, colour::Team, sheet::PartSheet};

static FRAMES: LazyLock<PartSheet> =
    LazyLock::new(|| PartSheet::new(&[include_str!("../../assets/art/stirrings.svg")]));

/// A short loop of pictures.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum AmbientKind {
    Ripple,
    Flame,
    Flag(Team),
}

/// A loop, and where it plays.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct AmbientAnimation {
    pub stir: AmbientKind,
    /// The middle of its canvas, in units from the map's top left; `y` runs down.
    pub at: [f32; 2],
    /// The frame that it starts on, so that neighbours are out of step.
    pub phase: u8,
}

impl AmbientKind {
    pub const FRAMES: u8 = 6;

    /// The side of its square canvas, in units.
    pub fn width(self) -> u16 {
        match self {
            Self::Ripple => 30,
            Self::Flame => 64,
            Self::Flag(_) => 48,
        }
    }

    pub(super) fn paint(self, canvas: &mut Canvas, frame: u8) {
        let (frame, centre) = (frame % Self::FRAMES, Transform::identity());
        match self {
            Self::Ripple => FRAMES.stamp(canvas, &format!("ripple-{frame}"), centre),
            Self::Flame => FRAMES.stamp(canvas, &format!("flame-{frame}"), centre),
            Self::Flag(team) => {
                FRAMES.stamp_in(canvas, &format!("flag-{frame}"), centre, team.swaps());
                // The device rides the wave that runs along the cloth.
                let lift = 2.0 * (2.4 - TAU * f32::from(frame) / f32::from(Self::FRAMES)).sin();
                FRAMES.stamp(canvas, device(team), centre.pre_translate(0.0, lift));
            }
        }
    }
}

fn device(team: Team) -> &'static str {
    ["device-blue", "device-red", "device-neutral"][team as usize]
}

/// The cloth that is painted into the terrain, where the looping one will hide it.
pub(super) fn still_flag(canvas: &mut Canvas, team: Team, place: Transform) {
    FRAMES.stamp_in(canvas, "flag-still", place, team.swaps());
    FRAMES.stamp(canvas, device(team), place);
}
