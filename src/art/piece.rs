//! Everything that is not terrain.

use std::sync::LazyLock;

use resvg::tiny_skia::Transform;

use super::{
    SPACE,
    ambient_animation::AmbientKind,
    canvas::{Canvas, Picture},
    colour::{SHADOW, Swap, Team},
    dial,
    figure::{self, Figure},
    portrait,
    sheet::{self, PartSheet},
};

#[cfg(test)]
mod tests;

static TOKENS: LazyLock<PartSheet> =
    LazyLock::new(|| PartSheet::new(&[include_str!("../../assets/art/tokens.svg")]));
static LOOT: LazyLock<PartSheet> =
    LazyLock::new(|| PartSheet::new(&[include_str!("../../assets/art/loot.svg")]));
static MARKERS: LazyLock<PartSheet> =
    LazyLock::new(|| PartSheet::new(&[include_str!("../../assets/art/markers.svg")]));
static ICONS: LazyLock<PartSheet> = LazyLock::new(|| {
    PartSheet::new(&[
        include_str!("../../assets/art/icons/actions.svg"),
        include_str!("../../assets/art/icons/badges.svg"),
    ])
});
const TITLE: &str = include_str!("../../assets/art/title.svg");

/// Greys a base's face and dulls its rim.
const SPENT: [Swap; 9] = [
    (0xBCE3FF, 0xC3C4CF),
    (0x2F74D8, 0x2C559F),
    (0x1F4796, 0x243C74),
    (0xFFD5B5, 0xC3C4CF),
    (0xDC3F2E, 0xA42E2E),
    (0x8F2324, 0x74242C),
    (0xFAF0D2, 0xC3C4CF),
    (0xC2963E, 0x8E7440),
    (0x7E5E2C, 0x5E4C30),
];

/// A picture to ask for.
///
/// Board pieces, from `Base` to `Marker`, are two spaces square, centred on their space and facing
/// north. `Portrait`, `Icon`, `Dial` and `Die` fill a square. `Title` is 16:9.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Piece {
    /// Blue's disc, Red's diamond or a neutral's hexagon, with its own shadow; greyed when `spent`.
    Base { team: Team, spent: bool },
    /// The base's shape, dashed.
    Outline(Team),
    /// A combatant, with no base or shadow.
    Figure(Figure),
    /// That figure's silhouette in the shadow colour, not offset.
    Shadow(Figure),
    /// A saddled mount with no rider.
    Mount(String),
    /// The prop that a long mount pulls.
    Towed(String),
    /// A weapon on the ground, lying aslant with its own shadow.
    Weapon(String),
    /// A "chest", "sack", "papers" or "colours", with its own shadow. Anything else is a chest.
    Loot(String),
    /// A cloud; the number picks a variant.
    Smoke(u8),
    /// A part of `assets/art/markers.svg`.
    Marker(&'static str),
    /// A bust. Even values of `face` are women and odd ones men.
    Portrait { team: Team, dress: String, armour: bool, face: u8 },
    /// A part of a sheet in `assets/art/icons/`.
    Icon(&'static str),
    /// A clock, marked clockwise from the top: brass for a task, red and toothed for `pressure`.
    Dial { segments: u8, marked: u8, pressure: bool },
    /// A die showing 1 to 6.
    Die(u8),
    /// One frame of a loop, on a canvas [`AmbientKind::width`] units square.
    Stirring(AmbientKind, u8),
    /// The backdrop of the title screen.
    Title,
}

impl Piece {
    /// Paints the piece `px` pixels wide.
    pub fn paint(&self, px: u32) -> Picture {
        let Some(mut canvas) = self.canvas(px.max(1)) else {
            return Picture::default();
        };
        self.draw(&mut canvas);
        let mut picture = canvas.finish();
        if matches!(self, Self::Shadow(_)) {
            let [red, green, blue, _] = SHADOW.bytes();
            for pixel in picture.rgba.as_chunks_mut().0 {
                let alpha = (f32::from(pixel[3]) * SHADOW.alpha + 0.5) as u8;
                *pixel = [red, green, blue, alpha];
            }
        }
        picture
    }

    fn canvas(&self, px: u32) -> Option<Canvas> {
        let width = px as f32;
        let units = match self {
            Self::Title => {
                let height = (width * 9.0 / 16.0).round();
                let view = Transform::from_scale(width / 1600.0, height / 900.0);
                return Canvas::new(px, height as u32, view);
            }
            Self::Icon(_) | Self::Dial { .. } | Self::Die(_) => 32.0,
            Self::Stirring(stir, _) => stir.width().into(),
            _ => 2.0 * SPACE,
        };
        let centred = Transform::from_translate(width / 2.0, width / 2.0);
        Canvas::new(px, px, centred.pre_scale(width / units, width / units))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let centre = Transform::identity();
        match self {
            Self::Base { team, spent } => {
                let part = ["base-blue", "base-red", "base-neutral"][*team as usize];
                TOKENS.stamp_in(canvas, part, centre, if *spent { &SPENT } else { &[] });
            }
            Self::Outline(team) => {
                let part = ["outline-blue", "outline-red", "outline-neutral"][*team as usize];
                TOKENS.stamp(canvas, part, centre);
            }
            Self::Figure(figure) | Self::Shadow(figure) => figure.paint(canvas),
            Self::Mount(name) => figure::paint_mount(canvas, name),
            Self::Towed(prop) => {
                // The props are drawn facing east.
                let (parts, north) = (&super::landscape::PARTS, centre.pre_rotate(-90.0));
                let part = if parts.has(prop) { prop } else { "cart" };
                canvas.shadows(|canvas| parts.stamp(canvas, part, north.post_translate(2.5, 3.0)));
                parts.stamp(canvas, part, north);
            }
            Self::Weapon(name) => figure::paint_weapon(canvas, name),
            Self::Loot(name) => {
                let part = if LOOT.has(name) { name } else { "chest" };
                canvas.shadows(|canvas| LOOT.stamp(canvas, part, centre.post_translate(2.5, 3.0)));
                LOOT.stamp(canvas, part, centre);
            }
            Self::Smoke(variant) => {
                TOKENS.stamp(canvas, &format!("smoke-{}", variant % 4), centre);
            }
            Self::Marker(name) => {
                let part = if MARKERS.has(name) { name } else { "dot" };
                MARKERS.stamp(canvas, part, centre);
            }
            Self::Portrait { team, dress, armour, face } => {
                portrait::paint(canvas, *team, dress, *armour, *face)
            }
            Self::Icon(name) => {
                let part = if ICONS.has(name) { name } else { "unknown" };
                ICONS.stamp(canvas, part, centre);
            }
            Self::Dial { segments, marked, pressure } => {
                dial::paint(canvas, *segments, *marked, *pressure)
            }
            Self::Die(pips) => {
                TOKENS.stamp(canvas, &format!("die-{}", pips.clamp(&1, &6)), centre);
            }
            Self::Stirring(stir, frame) => stir.paint(canvas, *frame),
            Self::Title => canvas.render(&sheet::parse(TITLE)),
        }
    }
}
