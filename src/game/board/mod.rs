//! The board: terrain, figures, and what is drawn over them.

mod aiming;
mod badges;
mod consequences;
mod cursor;
mod danger;
mod effects;
mod figures;

mod ambient_animation;
mod board_level;
mod marks;
mod overlay;
mod pins;
mod pointer;
mod preview_figures;
mod props;
mod reading;
mod review;
mod rulers;
mod scenario;
mod terrain;
mod tiles;
mod trace;
mod view;

use bevy::prelude::*;

pub(super) use danger::{DANGER_GRADES, DangerMap, ShowsDanger, ToggleDanger};

pub(crate) use board_level::{BoardLevel, OnTable, is_in_reach};
pub(crate) use marks::Pen;
pub(crate) use pointer::{PointedSide, Pointing, ShowsSpace};
pub(crate) use preview_figures::PreviewFigures;
pub(crate) use rulers::{GUTTER, frame};
pub(crate) use view::{BoardFrame, BoardView, ZoomRest};

use crate::rules::{Direction, Level, Space};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        view::plugin,
        pointer::plugin,
        terrain::plugin,
        props::plugin,
        scenario::plugin,
        figures::plugin,
        badges::plugin,
        overlay::plugin,
        effects::plugin,
        pins::plugin,
        cursor::plugin,
        danger::plugin,
        ambient_animation::plugin,
        (board_level::plugin, preview_figures::plugin, rulers::plugin, trace::plugin),
    ));
}

/// The width of a space, in world units.
pub(crate) const SPACE: f32 = 64.0;

/// What is drawn over what, lowest first.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
    Terrain,
    Stirring,
    Danger,
    Area,
    Fallen,
    Lying,
    Smoke,
    Path,
    Figure,
    Ghost,
    Aim,
    Badge,
    Effect,
}

impl Layer {
    pub fn z(self) -> f32 {
        10.0 * f32::from(self as u8)
    }

    pub fn at(self, point: Vec2) -> Transform {
        Transform::from_translation(point.extend(self.z()))
    }
}

/// What the weather does to the colours of whatever stands on the board.
fn light(level: &Level) -> Color {
    let [red, green, blue] = crate::art::light(level);
    Color::srgb_u8(red, green, blue)
}

/// The middle of a space. Rows run down and the world's y runs up: this and [`space_at`] convert.
pub(crate) fn centre(space: Space) -> Vec2 {
    Vec2::new(f32::from(space.column) + 0.5, -(f32::from(space.row) + 0.5)) * SPACE
}

fn space_at(point: Vec2) -> Option<Space> {
    let index = |distance: f32| u8::try_from((distance / SPACE).floor() as i32).ok();
    Some(Space { row: index(-point.y)?, column: index(point.x)? })
}

/// The turn that makes a piece drawn facing north face this way.
pub(crate) fn bearing(direction: Direction) -> Quat {
    Quat::from_rotation_z(-f32::from(direction as u8) * std::f32::consts::FRAC_PI_4)
}

/// A vector of length 1 that points this way.
fn towards(direction: Direction) -> Vec2 {
    (bearing(direction) * Vec3::Y).truncate()
}

/// The turn that points a piece drawn facing north along `way`.
fn heading(way: Vec2) -> Quat {
    Quat::from_rotation_z(way.to_angle() - std::f32::consts::FRAC_PI_2)
}
