//! Busts for the cards, stacked from shared parts.

use std::sync::LazyLock;

use resvg::tiny_skia::{Pixmap, Transform};

use super::{
    canvas::Canvas,
    colour::{Team, coat_swaps},
    dress::Dress,
    sheet::PartSheet,
};
use crate::rules::{Coat, Face, Head};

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

/// In the order of [`Hair`](crate::rules::Hair) and of [`Detail`](crate::rules::Detail).
const HAIR_STYLES: [[&str; 2]; 6] = [
    ["hair-long", "fringe-parted"],
    ["hair-curls", "fringe-swept"],
    ["hair-bob", "fringe-swept"],
    ["hair-bun", "fringe-parted"],
    ["hair-short", "fringe-short"],
    ["hair-queue", "fringe-short"],
];
const DETAILS: [Option<&str>; 10] = [
    None,
    Some("braid"),
    Some("earrings"),
    Some("freckles"),
    Some("moustache"),
    Some("scar"),
    Some("beard"),
    Some("whiskers"),
    Some("goatee"),
    Some("stubble"),
];

const LOOKS: [&str; 3] = ["look-resolute", "look-calm", "look-wry"];

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Portrait {
    pub team: Team,
    pub dress: String,
    pub coat: Option<Coat>,
    pub armour: bool,
    /// It decides each part that `face` leaves open. An even number is a woman's.
    pub number: u8,
    pub face: Face,
}

impl Portrait {
    /// Paints a bust 128 units square about the origin.
    pub(super) fn paint(&self, canvas: &mut Canvas) {
        let Self { team, face, .. } = self;
        // The lists' lengths mostly share no factor, so neighbouring numbers differ in every feature.
        let (dress, number) = (Dress::named(&self.dress), usize::from(self.number));
        let (head, [hair, fringe, touch]) = match face.head.unwrap_or(Head::ALL[number % 2]) {
            Head::Woman => ("head-woman", WOMEN[number / 2 % WOMEN.len()]),
            Head::Man => ("head-man", MEN[number / 2 % MEN.len()]),
        };
        let [hair, fringe] = face.hair.map_or([hair, fringe], |it| HAIR_STYLES[it as usize]);
        let touch = face.detail.map_or(Some(touch), |it| DETAILS[it as usize]);
        let look =
            LOOKS[face.expression.map_or(number + number / 12, |it| it as usize) % LOOKS.len()];
        let mut swaps = [&coat_swaps(self.coat), dress.swaps(), team.swaps()].concat();
        swaps.extend(
            SKINS[0]
                .into_iter()
                .zip(SKINS[face.skin.map_or(number, |it| it as usize) % SKINS.len()]),
        );
        swaps.extend(
            HAIRS[0]
                .into_iter()
                .zip(HAIRS[face.hair_colour.map_or(number, |it| it as usize) % HAIRS.len()]),
        );

        PARTS.stamp_in(canvas, "ground", Transform::identity(), team.swaps());
        if let Some(picture) = face.picture.as_ref().and_then(|png| Pixmap::decode_png(png).ok()) {
            return canvas.cover_square(&picture, 128.0);
        }
        let breastplate = self.armour.then_some("breastplate");
        let parts = [hair, "neck", dress.coat].into_iter().chain(breastplate).chain([head, look]);
        for part in parts.chain(touch).chain([fringe, dress.hat(*team)]) {
            PARTS.stamp_in(canvas, part, Transform::identity(), &swaps);
        }
    }
}
