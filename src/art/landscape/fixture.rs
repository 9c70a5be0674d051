//! Boats, guns, flags and the like: a level's props, and those that `dressing` adds.

use resvg::tiny_skia::Transform;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{
    cell::Cell,
    scene::{PARTS, PaintedArea},
};
use crate::{
    art::{
        ambient_animation,
        canvas::Canvas,
        colour::Team,
        sketch::{Point, point},
    },
    level::PROPS,
    rules::{Direction, Prop},
};

/// How many spaces from its own a fixture, or its light, can show.
pub(super) const REACH: i32 = 3;

/// From the middle of a flag's space to the middle of its cloth.
const HOIST: Point = point(8.0, -13.0);

/// Something drawn on a space until play changes that space.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub(super) struct Fixture {
    pub cell: Cell,
    pub at: Point,
    /// Except for flags, which share a staff, this is the name of its part.
    #[serde(deserialize_with = "known_kind")]
    pub kind: PropKind,
    /// Degrees clockwise from east.
    pub turn: f32,
}

/// Under this name, serde does not try to borrow it from its input.
type PropKind = &'static str;

fn known_kind<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PropKind, D::Error> {
    let name = String::deserialize(deserializer)?;
    let kind = PROPS.into_iter().map(|(kind, _)| kind).find(|&kind| kind == name);
    kind.ok_or_else(|| D::Error::custom(format!("there is no prop `{name}`")))
}

/// How a kind of fixture stands.
#[derive(Clone, Copy, PartialEq)]
enum Build {
    /// On the ground and under the shadows.
    Flat,
    /// Seen from above, so it can turn.
    Low,
    /// As `Low`, with a ring of foam.
    Afloat,
    /// It shows its south face, so it cannot turn.
    Upright,
}

impl Fixture {
    pub fn new(cell: Cell, kind: &'static str) -> Self {
        Self { cell, at: cell.centre(), kind, turn: 0.0 }
    }

    pub fn of(prop: &Prop) -> Self {
        let eighths = prop.facing as i32 - Direction::E as i32;
        Self { turn: 45.0 * eighths as f32, ..Self::new(prop.space.into(), prop.kind) }
    }

    /// Moved to the middle of a wall's top, which is north of the middle of its space.
    pub fn hoisted(self) -> Self {
        let lift = match self.flag() {
            // The foot of a staff is south-west of its middle, and the cloth must stay on the map.
            Some(_) => point(13.0, if self.cell.y == 0 { -2.0 } else { -24.0 }),
            None => point(0.0, -7.0),
        };
        Self { at: self.at + lift, ..self }
    }

    fn build(&self) -> Build {
        match self.kind {
            "anchor" | "hatch" | "nets" | "rope" => Build::Flat,
            "cannon" | "capstan" | "cart" | "mast" => Build::Low,
            "cutter" | "rowing_boat" | "mill_wheel" => Build::Afloat,
            _ => Build::Upright,
        }
    }

    /// Whether it looks like Cover, and so is drawn instead of the Cover in its space.
    pub fn is_bulky(&self) -> bool {
        matches!(self.kind, "barrels" | "cannon" | "capstan" | "cart" | "mast" | "tent" | "well")
    }

    /// Whether something small at this point would run into it.
    pub fn covers(&self, at: Point) -> bool {
        let (length, beam) = if self.kind == "cutter" { (180.0, 60.0) } else { (52.0, 48.0) };
        let ((sin, cos), to) = (self.turn.to_radians().sin_cos(), at - self.at);
        (to.x * cos + to.y * sin).abs() < length && (to.y * cos - to.x * sin).abs() < beam
    }

    /// Whose flag it is, and the middle of the cloth.
    pub fn flag(&self) -> Option<(Team, Point)> {
        let team = match self.kind {
            "blue_flag" => Team::Blue,
            "red_flag" => Team::Red,
            "flag" => Team::Neutral,
            _ => return None,
        };
        Some((team, self.at + HOIST))
    }

    fn place(&self) -> Transform {
        if self.build() == Build::Upright {
            return self.at.place();
        }
        // Parts are lit along their north side; mirroring keeps that side towards the light.
        let is_backlit = (self.turn + 45.0).to_radians().cos() < -0.1;
        self.at.place().pre_rotate(self.turn).pre_scale(1.0, if is_backlit { -1.0 } else { 1.0 })
    }
}

pub(super) fn lay(scene: &PaintedArea, canvas: &mut Canvas) {
    for fixture in &scene.fixtures {
        match fixture.build() {
            Build::Flat => PARTS.stamp(canvas, fixture.kind, fixture.place()),
            Build::Afloat => {
                PARTS.stamp(canvas, &format!("{}-foam", fixture.kind), fixture.place())
            }
            _ => {}
        }
    }
}

pub(super) fn cast(scene: &PaintedArea, canvas: &mut Canvas) {
    for fixture in scene.fixtures.iter().filter(|it| it.build() != Build::Flat) {
        let (part, offset) = match fixture.kind {
            _ if fixture.flag().is_some() => ("staff-shadow", 0.0),
            "cutter" | "mast" => (fixture.kind, 8.0),
            "lantern" | "shot_pile" | "buoy" => (fixture.kind, 2.5),
            kind => (kind, 4.5),
        };
        PARTS.stamp(canvas, part, fixture.place().post_translate(offset, offset));
    }
}

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    for fixture in scene.fixtures.iter().filter(|it| it.build() != Build::Flat) {
        if let Some((team, cloth)) = fixture.flag() {
            PARTS.stamp(canvas, "staff", fixture.place());
            ambient_animation::still_flag(canvas, team, cloth.place());
        } else {
            PARTS.stamp(canvas, fixture.kind, fixture.place());
        }
    }
}
