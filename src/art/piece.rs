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
    name_plate::NamePlate,
    portrait::Portrait,
    route_map::{self, RouteMap},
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
const APP_ICON: &str = include_str!("../../assets/desktop/ramrod.svg");

/// A figure is drawn larger than it stands. It is shrunk to fit its base, and set back by so many
/// units to clear the wedge.
const FIGURE_SCALE: f32 = 0.76;
const FIGURE_SETBACK: f32 = 6.0;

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
/// north. `Portrait`, `Icon`, `Emblem`, `Dial` and `Die` fill a square. `Title` is 16:9.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Piece {
    /// Blue's disc, Red's diamond or a neutral's hexagon; greyed when `spent`.
    Base { team: Team, spent: bool },
    /// The point on the front of a base, which shows the Facing.
    Wedge(Team),
    /// The base's shape, dashed.
    Outline(Team),
    /// A combatant, with no base or shadow.
    Figure(Figure),
    /// The same, with half its colour gone.
    SpentFigure(Figure),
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
    /// One space wide.
    NamePlate(NamePlate),
    /// A bust.
    Portrait(Portrait),
    /// A part of a sheet in `assets/art/icons/`.
    Icon(&'static str),
    /// A clock, marked clockwise from the top: brass for a task, red and toothed for `pressure`.
    Dial { segments: u8, marked: u8, pressure: bool },
    /// A die showing 1 to 6.
    Die(u8),
    /// One frame of a loop, on a canvas [`AmbientKind::width`] units square.
    Stirring(AmbientKind, u8),
    /// A campaign's road, in the proportions of [`RouteMap::SIZE`].
    Route(RouteMap),
    /// The picture on a Technique's card: a `school-` part of `assets/art/route.svg`.
    Emblem(&'static str),
    /// The banner over a person's sheet, in the proportions of [`Piece::NIGHT_CAMP`].
    NightCamp,
    /// The backdrop of the title screen.
    Title,
    /// The window's icon.
    AppIcon,
}

impl Piece {
    pub const NIGHT_CAMP: [f32; 2] = [430.0, 150.0];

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
        } else if matches!(self, Self::SpentFigure(_)) {
            picture.rgba.as_chunks_mut().0.iter_mut().for_each(drain_colour);
        }
        picture
    }

    fn canvas(&self, px: u32) -> Option<Canvas> {
        let width = px as f32;
        let oblong = |[across, down]: [f32; 2]| {
            let height = (width * down / across).round();
            Canvas::new(px, height as u32, Transform::from_scale(width / across, height / down))
        };
        let units = match self {
            Self::Title => return oblong([1600.0, 900.0]),
            Self::Route(_) => return oblong(RouteMap::SIZE),
            Self::NightCamp => return oblong(Self::NIGHT_CAMP),
            Self::Emblem(_) => 96.0,
            Self::AppIcon => {
                let scale = width / sheet::parse(APP_ICON).size().width();
                return Canvas::new(px, px, Transform::from_scale(scale, scale));
            }
            Self::Icon(_) | Self::Dial { .. } | Self::Die(_) => 32.0,
            Self::Stirring(stir, _) => stir.width().into(),
            Self::NamePlate(_) => SPACE,
            Self::Figure(_) | Self::SpentFigure(_) | Self::Shadow(_) | Self::Mount(_) => {
                2.0 * SPACE / FIGURE_SCALE
            }
            _ => 2.0 * SPACE,
        };
        let centred = Transform::from_translate(width / 2.0, width / 2.0);
        let is_a_figure = matches!(self, Self::Figure(_) | Self::SpentFigure(_) | Self::Shadow(_));
        let view = centred.pre_scale(width / units, width / units);
        Canvas::new(px, px, view.pre_translate(0.0, FIGURE_SETBACK * f32::from(is_a_figure)))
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
            Self::Wedge(team) => TOKENS.stamp_in(canvas, "wedge", centre, team.swaps()),
            Self::NamePlate(plate) => plate.paint(canvas, &ICONS),
            Self::Figure(figure) | Self::SpentFigure(figure) | Self::Shadow(figure) => {
                figure.paint(canvas)
            }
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
            Self::Portrait(portrait) => portrait.paint(canvas),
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
            Self::Route(route) => route.paint(canvas),
            Self::Emblem(name) => route_map::PARTS.stamp(canvas, name, centre),
            Self::NightCamp => route_map::PARTS.stamp(canvas, "night-camp", centre),
            Self::Title => canvas.render(&sheet::parse(TITLE)),
            Self::AppIcon => canvas.render(&sheet::parse(APP_ICON)),
        }
    }
}

/// Takes a pixel half of the way to a darker grey.
fn drain_colour([red, green, blue, _]: &mut [u8; 4]) {
    let grey = (u16::from(*red) + 2 * u16::from(*green) + u16::from(*blue)) / 5;
    for channel in [red, green, blue] {
        *channel = ((2 * u16::from(*channel) + 3 * grey) / 5) as u8;
    }
}
