//! Busts for the cards, stacked from shared parts.

use std::sync::LazyLock;

use resvg::tiny_skia::Transform;

use super::{canvas::Canvas, colour::Team, dress::Dress, sheet::PartSheet};

static PARTS: LazyLock<PartSheet> = LazyLock::new(|| {
    PartSheet::new(&[
        include_str!("../../assets/art/portraits/coats.svg"),
        include_str!("../../assets/art/portraits/faces.svg"),
        include_str!("../../assets/art/portraits/hats.svg"),
    ])
});

/// Skin, its shade and lips. The sheets are drawn in the first.
const SKINS: [[u32; 3]; 5] = [
    [0xF4C49C, 0xD69C80, 0xB4503E],
    [0xB87A52, 0x935A44, 0x74302C],
    [0xE0A672, 0xBE805C, 0x9C4434],
    [0x8A5A3E, 0x6C4236, 0x4E2226],
    [0xF9D8BC, 0xE0AE9A, 0xC05C50],
];

/// Hair and its shade. The sheets are drawn in the first.
const HAIRS: [[u32; 2]; 7] = [
    [0x94481F, 0x6C3220],
    [0x3A3038, 0x28222E],
    [0x5E4030, 0x422C28],
    [0xDCAE58, 0xA87A3C],
    [0x342C34, 0x241F2A],
    [0xC4C0C0, 0x8C8896],
    [0x70482C, 0x4E3226],
];

/// Hair behind the head, hair over the brow, and a last touch over the coat or face.
type Style = [&'static str; 3];

const WOMEN: [Style; 4] = [
    ["hair-long", "fringe-parted", "braid"],
    ["hair-curls", "fringe-swept", "earrings"],
    ["hair-bob", "fringe-swept", "freckles"],
    ["hair-bun", "fringe-parted", "earrings"],
];

const MEN: [Style; 6] = [
    ["hair-short", "fringe-short", "moustache"],
    ["hair-queue", "fringe-short", "scar"],
    ["hair-short", "fringe-short", "beard"],
    ["hair-short", "fringe-short", "whiskers"],
    ["hair-bob", "fringe-swept", "goatee"],
    ["hair-queue", "fringe-short", "stubble"],
];

const LOOKS: [&str; 3] = ["look-resolute", "look-calm", "look-wry"];

/// Paints a bust 128 units square about the origin. An even `face` is a woman's.
pub(super) fn paint(canvas: &mut Canvas, team: Team, dress: &str, armour: bool, face: u8) {
    let dress = Dress::named(dress);
    // The lists' lengths mostly share no factor, so neighbouring numbers differ in every feature.
    let number = usize::from(face);
    let (head, [hair, fringe, touch]) = match face % 2 {
        0 => ("head-woman", WOMEN[number / 2 % WOMEN.len()]),
        _ => ("head-man", MEN[number / 2 % MEN.len()]),
    };
    let mut swaps = [dress.swaps(), team.swaps()].concat();
    swaps.extend(SKINS[0].into_iter().zip(SKINS[number % SKINS.len()]));
    swaps.extend(HAIRS[0].into_iter().zip(HAIRS[number % HAIRS.len()]));

    let mut put = |part| PARTS.stamp_in(canvas, part, Transform::identity(), &swaps);
    for part in ["ground", hair, "neck", dress.coat] {
        put(part);
    }
    if armour {
        put("breastplate");
    }
    let look = LOOKS[(number + number / 12) % LOOKS.len()];
    for part in [head, look, touch, fringe, dress.hat(team)] {
        put(part);
    }
}
