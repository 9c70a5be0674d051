//! The shapes that overlays are made of: markers, lines, outlines and paths.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{Layer, SPACE, centre, heading, towards};
use crate::{
    art::{Piece, markings},
    game::texture_cache::{small_sprite, tinted_sprite},
    rules::{Path, Space},
    ui::palette,
};

/// Draws under one parent, so that all of it can be cleared at once.
pub struct Pen<'a, 'w>(pub &'a mut ChildSpawnerCommands<'w>);

/// A straight stroke.
pub(super) fn stroke(from: Vec2, to: Vec2, width: f32, colour: Color, z: f32) -> impl Bundle {
    let place =
        Transform::from_translation(from.midpoint(to).extend(z)).with_rotation(heading(to - from));
    (Sprite::from_color(colour, Vec2::new(width, from.distance(to))), place)
}

impl Pen<'_, '_> {
    pub fn piece(&mut self, piece: Piece, place: Transform, alpha: f32) {
        self.0.spawn((tinted_sprite(piece, Color::WHITE.with_alpha(alpha)), place));
    }

    pub fn mark(&mut self, marker: &'static str, space: Space, layer: Layer) {
        self.piece(Piece::Marker(marker), layer.at(centre(space)), 1.0);
    }

    pub fn icon(&mut self, icon: &'static str, at: Vec2) {
        self.0.spawn((small_sprite(Piece::Icon("tray-end"), 19), Layer::Badge.at(at)));
        self.0.spawn((small_sprite(Piece::Icon(icon), 13), Layer::Effect.at(at)));
    }

    /// A stroke with a darker edge.
    fn cord(&mut self, from: Vec2, to: Vec2, width: f32, [colour, edge]: [Color; 2], z: f32) {
        let overshoot = (to - from).normalize_or_zero() * width / 2.0;
        self.0.spawn(stroke(from - 1.8 * overshoot, to + 1.8 * overshoot, width + 2.5, edge, z));
        self.0.spawn(stroke(from - overshoot, to + overshoot, width, colour, z + 0.1));
    }

    /// Calls `edge` for each side of these spaces that faces outwards, with its ends and the way in.
    fn edges(spaces: &BTreeSet<Space>, mut edge: impl FnMut(Vec2, Vec2, Vec2)) {
        for (space, side) in markings::rim(spaces) {
            let out = towards(side);
            let (middle, along) = (centre(space) + out * SPACE / 2.0, out.perp() * SPACE / 2.0);
            edge(middle - along, middle + along, -out);
        }
    }

    /// A rectangle round these two spaces and all between.
    pub fn frame(&mut self, top_left: Space, bottom_right: Space, colour: Color) {
        let Rect { min, max } =
            Rect::from_corners(centre(top_left), centre(bottom_right)).inflate(SPACE / 2.0);
        let corners = [min, min.with_x(max.x), max, min.with_y(max.y), min];
        for side in corners.windows(2) {
            self.cord(side[0], side[1], 3.0, [colour, palette::INK], Layer::Aim.z());
        }
    }

    /// Where a mover can go: an outline that glows inwards.
    pub fn range(&mut self, spaces: &BTreeSet<Space>, colour: Color) {
        Self::edges(spaces, |from, to, inwards| {
            for (depth, alpha) in [(6.0, 0.22), (12.0, 0.14)] {
                let shift = inwards * depth / 2.0;
                self.0.spawn(stroke(
                    from + shift,
                    to + shift,
                    depth,
                    colour.with_alpha(alpha),
                    Layer::Area.z() + 1.0,
                ));
            }
            self.cord(from, to, 2.2, [Color::WHITE, colour], Layer::Area.z() + 2.0);
        });
    }

    /// Spaces filled with a pattern, and outlined.
    pub fn hatch(&mut self, marker: &'static str, spaces: &BTreeSet<Space>, colour: Color) {
        spaces.iter().for_each(|&space| self.mark(marker, space, Layer::Area));
        self.outline(spaces, colour);
    }

    pub fn outline(&mut self, spaces: &BTreeSet<Space>, colour: Color) {
        Self::edges(spaces, |from, to, inwards| {
            self.0.spawn(stroke(from + inwards, to + inwards, 1.6, colour, Layer::Area.z() + 0.5));
        });
    }

    /// A path that ends in an arrow, just short of its last space.
    pub fn path(&mut self, start: Space, path: &Path) {
        for (index, (from, to)) in path.steps(start).enumerate() {
            let (from, mut to, is_last) = (centre(from), centre(to), index + 1 == path.len());
            if is_last {
                to -= (to - from).normalize_or_zero() * 0.55 * SPACE;
            }
            self.cord(from, to, 4.5, [Color::WHITE, palette::BLUE_DARK], Layer::Path.z());
            let place = Transform::from_translation(to.extend(Layer::Path.z() + 1.0))
                .with_rotation(heading(to - from));
            self.piece(Piece::Marker(if is_last { "arrow" } else { "node" }), place, 1.0);
        }
    }

    /// A gold arrow from a figure to where it would be driven.
    pub fn arrow(&mut self, from: Space, to: Space) {
        let way = (centre(to) - centre(from)).normalize_or_zero();
        let (tail, head) = (centre(from) + way * 0.4 * SPACE, centre(to) - way * 0.42 * SPACE);
        self.cord(tail, head, 7.0, [palette::BRASS, palette::INK], Layer::Aim.z());
        let place = Transform::from_translation(head.extend(Layer::Aim.z() + 1.0));
        self.piece(Piece::Marker("push"), place.with_rotation(heading(way)), 1.0);
    }

    /// A faint line on the ground between two figures.
    pub fn dotted_line(&mut self, from: Space, to: Space, colour: Color) {
        let (from, to) = (centre(from), centre(to));
        let dots = (from.distance(to) / 9.0) as u16;
        for share in (1..dots).map(|dot| f32::from(dot) / f32::from(dots)) {
            let dot = Sprite::from_color(colour.with_alpha(0.8), Vec2::splat(3.0));
            self.0.spawn((dot, Layer::Fallen.at(from.lerp(to, share))));
        }
    }

    /// A dashed line between two figures.
    pub fn sightline(&mut self, from: Space, to: Space, colour: Color) {
        const DASH: f32 = 9.0;
        let (from, to) = (centre(from), centre(to));
        let (way, clear) = ((to - from).normalize_or_zero(), 0.42 * SPACE);
        let starts = (0_u16..).map(|dash| clear + 2.0 * DASH * f32::from(dash));
        for start in starts.take_while(|start| start + DASH < from.distance(to) - clear) {
            self.cord(
                from + way * start,
                from + way * (start + DASH),
                3.0,
                [colour, palette::INK],
                Layer::Aim.z(),
            );
        }
    }
}
