//! The plate at the foot of a figure's space: who it is, its condition, and its Strain.

use resvg::tiny_skia::Transform;

use super::{
    canvas::Canvas,
    colour::{BLUE_LIGHT, Colour, INK, PAPER, RED_LIGHT, Team, hex},
    lettering::LetterStyle,
    sheet::PartSheet,
    sketch::{Block, Sketch, point},
};

/// Half of the plate's width and height.
const HALF: (f32, f32) = (30.5, 6.5);
/// The room for the name, and the x of its middle.
const NAME: (f32, f32) = (37.0, -9.5);

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct NamePlate {
    pub team: Team,
    pub name: String,
    /// The icon for its condition.
    pub notches: &'static str,
    pub turn: TurnState,
    /// Its Strain, and the most that it can bear, if that module is on.
    pub strain: Option<(u8, u8)>,
}

/// Where a combatant stands in the round.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum TurnState {
    Fresh,
    Active,
    Spent,
}

impl NamePlate {
    pub(super) fn paint(&self, canvas: &mut Canvas, icons: &PartSheet) {
        let (fill, ink) = self.colours();
        let shape = Block::between(point(-HALF.0, -HALF.1), point(HALF.0, HALF.1));
        canvas.fill(Sketch::default().rounded(&shape.grown(1.0).corners(), 6.0), INK);
        canvas.fill(Sketch::default().rounded(&shape.corners(), 5.0), fill);

        let name = LetterStyle::Strong.line(&self.name, 10.0);
        let squeeze = (NAME.0 / name.width).min(1.0);
        let place = Transform::from_translate(NAME.1 - name.width * squeeze / 2.0, 3.6);
        if let Some(outline) = &name.outline {
            canvas.fill_path(outline, ink, place.pre_scale(squeeze, 1.0));
        }
        icons.stamp(canvas, self.notches, point(20.3, 0.0).place().pre_scale(0.64, 0.74));
        self.strain.into_iter().for_each(|(now, most)| strain_bar(canvas, now, most));
    }

    fn colours(&self) -> (Colour, Colour) {
        let team = self.team as usize;
        match self.turn {
            TurnState::Fresh => ([BLUE_LIGHT, RED_LIGHT, PAPER][team], INK),
            TurnState::Active => (hex(0xFFD66E), INK),
            TurnState::Spent => (hex([0x2A3660, 0x54242E, 0x4A4034][team]), hex(0xDADCE6)),
        }
    }
}

/// It lies along the plate's top, and is red past half, where Strain brings Fatigue.
fn strain_bar(canvas: &mut Canvas, now: u8, most: u8) {
    let width = 2.0 * (HALF.0 - 4.0);
    let bar = |share: f32| Block::sized(point(-width / 2.0, -HALF.1 - 4.0), width * share, 3.0);
    let colour = hex(if now > most / 2 { 0xFF6A4A } else { 0xF0BD54 });
    canvas.fill(Sketch::default().block(bar(1.0).grown(1.0)), INK);
    let share = f32::from(now.min(most)) / f32::from(most.max(1));
    canvas.fill(Sketch::default().block(bar(share)), colour);
}
