//! What lies on a floor and can be walked through: ashes, rubble, spikes, gears and gas.

use super::{
    cell::{Cell, Edge},
    look::TerrainLook,
    noise::{Noise, drift},
    outline::{Outline, Region},
    scene::{PARTS, PaintedArea},
};
use crate::art::{
    canvas::Canvas,
    colour::hex,
    sketch::{Sketch, point},
};

pub(super) fn paint(scene: &PaintedArea, canvas: &mut Canvas) {
    let dust = patch(scene, &[TerrainLook::Rubble]);
    canvas.fill(&dust(0.0), hex(0x9C9290).at(0.6));
    scorch(scene, canvas);
    strew(scene, canvas, TerrainLook::Ashes, &["ashes-0", "ashes-1", "ashes-2"]);
    strew(scene, canvas, TerrainLook::Rubble, &["rubble-0", "rubble-1", "rubble-2"]);

    for cell in scene.all(TerrainLook::Spikes) {
        caltrops(canvas, cell);
    }
    for cell in scene.all(TerrainLook::Machinery) {
        // Mirroring along the light varies the gears and leaves them lit from the north-west.
        let place = cell.centre().place();
        let mirrored = place.pre_rotate(90.0).pre_scale(1.0, -1.0);
        PARTS.stamp(canvas, "machinery", Noise::of(cell, 112).pick(&[place, mirrored]));
    }
}

/// The stain under spaces of these looks, at any spread. It stops short of a brink.
fn patch(scene: &PaintedArea, looks: &[TerrainLook]) -> impl Fn(f32) -> Sketch {
    let region = Region::new(scene, |cell| looks.iter().any(|&look| scene.is(cell, look)));
    move |grow| {
        let is_brink = |edge: Edge| scene.at(edge.beyond()).floor.is_gulf();
        let outline = region.soft(2, 6.5, |edge| if is_brink(edge) { grow - 7.0 } else { grow });
        outline.sketch()
    }
}

/// Fire and ashes share one stain, thin enough for boards and cobbles to show through.
fn scorch(scene: &PaintedArea, canvas: &mut Canvas) {
    let burnt = patch(scene, &[TerrainLook::Fire, TerrainLook::Ashes]);
    canvas.fill(&burnt(4.0), hex(0x5A3420).at(0.3));
    canvas.fill(&burnt(0.0), hex(0x4A3434).at(0.35));
    glow(scene, canvas, 68.0, 0.5);
    canvas.fill(&burnt(-5.0), hex(0x44404C).at(0.62));
    glow(scene, canvas, 38.0, 0.6);
    strew(scene, canvas, TerrainLook::Fire, &["coals"]);
}

fn glow(scene: &PaintedArea, canvas: &mut Canvas, radius: f32, strength: f32) {
    for cell in scene.all(TerrainLook::Fire) {
        canvas.glow(cell.centre(), radius, hex(0xFF7E24).at(strength));
    }
}

fn strew(scene: &PaintedArea, canvas: &mut Canvas, look: TerrainLook, parts: &[&str]) {
    for cell in scene.all(look) {
        let mut noise = Noise::of(cell, 110);
        let place =
            (cell.centre() + noise.nudge(2.5)).place().pre_rotate(noise.between(-16.0, 16.0));
        PARTS.stamp(canvas, noise.pick(parts), place);
    }
}

fn caltrops(canvas: &mut Canvas, cell: Cell) {
    let mut noise = Noise::of(cell, 111);
    for (x, y) in [(-16.0, -15.0), (16.0, -15.0), (0.0, 1.0), (-16.0, 17.0), (16.0, 17.0)] {
        let place = (cell.centre() + point(x, y) + noise.nudge(3.0)).place();
        PARTS.stamp(canvas, "caltrop", place.pre_rotate(noise.between(-25.0, 25.0)));
    }
}

/// Painted over the shadows, which it would otherwise seem to lie under.
pub(super) fn gas(scene: &PaintedArea, canvas: &mut Canvas) {
    let cloud = Region::new(scene, |cell| scene.is(cell, TerrainLook::Gas));
    let billow = |grow: f32| lobed(&cloud.soft(1, 4.0, |_| grow));
    // Violet parts it from grass, and keeps it from looking like an island in water.
    canvas.fill(&billow(-5.0), hex(0x6A3C8C).at(0.4));
    canvas.fill(&billow(-9.0), hex(0xD8A8E0).at(0.42));
    strew(scene, canvas, TerrainLook::Gas, &["gas-0", "gas-1"]);
}

/// An outline with a round lobe of varying size at each of its points.
fn lobed(outline: &Outline) -> Sketch {
    let mut sketch = outline.sketch();
    for &at in outline.rings.iter().flatten() {
        sketch.disc(at, 10.5 + 3.5 * drift(at, 9.0).x);
    }
    sketch
}
