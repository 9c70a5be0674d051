//! The game's colours.

use bevy::prelude::*;

use crate::rules::{Band, Side};

const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const INK: Color = rgb(0x1B1D2B);
pub const PANEL: Color = rgb(0x252A3C);
pub const BUTTON: Color = rgb(0x333A52);
pub const EDGE: Color = rgb(0x3E4663);
pub const MUTED: Color = rgb(0xA3ABC2);
pub const FADED: Color = rgb(0x6C7491);
pub const PAPER: Color = rgb(0xF5EAD0);
pub const PAPER_RULE: Color = rgb(0xD9C9A0);
pub const PENCIL: Color = rgb(0x6A6458);
pub const BRASS: Color = rgb(0xF0BD54);
pub const WARNING: Color = rgb(0xFFD23E);
/// Of middle brightness, to show on ink and on paper.
pub const FOCUS: Color = rgb(0x4AA3FF);
pub const BLUE: Color = rgb(0x2F74D8);
pub const BLUE_LIGHT: Color = rgb(0xA9DCFF);
pub const BLUE_DARK: Color = rgb(0x1F4796);
pub const RED: Color = rgb(0xDC3F2E);
pub const RED_LIGHT: Color = rgb(0xFFC9A0);
pub const RED_DARK: Color = rgb(0x8F2324);
/// Behind the worst that could happen to oneself, and nothing else.
pub const ALARM: Color = rgb(0xB81E2C);

pub fn side_light(side: Side) -> Color {
    [BLUE_LIGHT, RED_LIGHT][side.index()]
}

pub fn side_dark(side: Side) -> Color {
    [BLUE_DARK, RED_DARK][side.index()]
}

/// A band's own colour, the colour of lettering on it, and its wash on paper.
pub fn band(band: Band) -> (Color, Color, Color) {
    match band {
        Band::Success => (rgb(0x24806F), PAPER, rgb(0xD8DCC3)),
        Band::Partial => (rgb(0xE3A02C), INK, rgb(0xF3DFB6)),
        Band::Failure => (rgb(0x5A2A45), PAPER, rgb(0xE1D1BE)),
    }
}
