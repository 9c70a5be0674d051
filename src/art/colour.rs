//! The shared palette, and the colours that tell the sides apart.

use crate::rules::Coat;

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug)]
pub(super) struct Colour {
    pub rgb: u32,
    pub alpha: f32,
}

pub(super) const INK: Colour = hex(0x1B1D2B);
pub(super) const CREAM: Colour = hex(0xFFF8E6);
pub(super) const PAPER: Colour = hex(0xF5EAD0);
pub(super) const BLUE_LIGHT: Colour = hex(0xA9DCFF);
pub(super) const RED_LIGHT: Colour = hex(0xFFC9A0);
pub(super) const SHADOW: Colour = hex(0x1D2250).at(0.3);

/// The opaque colour `0xRRGGBB`.
pub(super) const fn hex(rgb: u32) -> Colour {
    Colour { rgb, alpha: 1.0 }
}

impl Colour {
    /// The same colour at another opacity.
    pub const fn at(self, alpha: f32) -> Self {
        Self { alpha, ..self }
    }

    /// The opaque colour `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.rgb.to_be_bytes(), other.rgb.to_be_bytes());
        let mix = |it: usize| f32::from(from[it]) * (1.0 - share) + f32::from(to[it]) * share;
        hex(u32::from_be_bytes([0, 1, 2, 3].map(|channel| mix(channel).round() as u8)))
    }

    /// Red, green, blue and alpha.
    pub fn bytes(self) -> [u8; 4] {
        let [_, red, green, blue] = self.rgb.to_be_bytes();
        [red, green, blue, (self.alpha * 255.0).round() as u8]
    }
}

/// A colour as drawn on a sheet, and the colour to paint instead.
pub(super) type Swap = (u32, u32);

/// Whose colours a piece wears.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Team {
    Blue,
    Red,
    Neutral,
}

/// The sheets give sleeves a blue of their own, so that a dress can change them alone.
pub(super) const SLEEVE: u32 = 0x4A96F4;

/// Turns the sheets' blue cloth into a side's own colour. They come before the side's swaps.
pub(super) fn coat_swaps(coat: Option<Coat>) -> Vec<Swap> {
    let Some(coat) = coat else { return Vec::new() };
    let cloth = hex(match coat {
        Coat::Green => 0x3F8F58,
        Coat::Grey => 0x8C929E,
        Coat::White => 0xE6E2D6,
        Coat::Black => 0x3C3A48,
        Coat::Brown => 0x8E6238,
        Coat::Yellow => 0xDDB23C,
        Coat::Purple => 0x8650B0,
    });
    let lighter = [(0x3F8DF0, 0.1), (SLEEVE, 0.14), (0x74B2F8, 0.35)]
        .map(|(blue, share)| (blue, cloth.towards(CREAM, share).rgb));
    let darker = [(0x2F74D8, 0.0), (0x2A5CB8, 0.22), (0x1F4796, 0.4)]
        .map(|(blue, share)| (blue, cloth.towards(INK, share).rgb));
    [lighter, darker].concat()
}

impl Team {
    /// Turns the sheets, which are drawn in Blue, into this side's colours.
    pub(super) fn swaps(self) -> &'static [Swap] {
        match self {
            Self::Blue => &[],
            Self::Red => &[
                (0x2F74D8, 0xDC3F2E),
                (0x3F8DF0, 0xF04A34),
                (SLEEVE, 0xF4553C),
                (0x74B2F8, 0xFF8562),
                (0xA9DCFF, 0xFFC9A0),
                (0x2A5CB8, 0xB5302B),
                (0x1F4796, 0x8F2324),
                // The three rings behind a portrait.
                (0x203C80, 0x74202C),
                (0x4B7BBE, 0xB3554A),
                (0x6C9CD2, 0xCE7F68),
            ],
            Self::Neutral => &[
                (0x2F74D8, 0xB08A44),
                (0x3F8DF0, 0xC8A255),
                (SLEEVE, 0xD0AC62),
                (0x74B2F8, 0xE6CC8C),
                (0xA9DCFF, 0xF5EAD0),
                (0x2A5CB8, 0x8E6C3C),
                (0x1F4796, 0x6E5434),
                (0x203C80, 0x54483C),
                (0x4B7BBE, 0x8E7E5E),
                (0x6C9CD2, 0xB4A47C),
            ],
        }
    }

    /// As [`Self::swaps`], with the colour drained, for the Broken.
    pub(super) fn faded_swaps(self) -> [Swap; 5] {
        let (coat, shade) = match self {
            Self::Blue => (0x6688B6, 0x52699A),
            Self::Red => (0xAC5E54, 0x8A4848),
            Self::Neutral => (0xA89878, 0x857662),
        };
        [(0x3F8DF0, coat), (SLEEVE, coat), (0x74B2F8, coat), (0x2F74D8, shade), (0x2A5CB8, shade)]
    }
}
