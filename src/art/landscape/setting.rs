//! What differs from one setting to another. A new setting is one more entry in `SETTINGS`.

use super::masonry::{self, Bond};

/// What open ground and roads are made of.
pub(super) enum Surface {
    /// Grass, dirt roads and sand, with soft edges; heights are banks and crags.
    Turf,
    /// Laid square, with coping at every brink; heights are steps and walls.
    Laid { ground: &'static Bond, road: &'static Bond },
}

pub(super) struct Setting {
    name: &'static str,
    pub surface: Surface,
    /// The share of houses roofed with slate rather than tile.
    pub slate: f32,
}

/// The first is the default.
static SETTINGS: [Setting; 2] = [
    Setting { name: "farmland", surface: Surface::Turf, slate: 0.2 },
    Setting {
        name: "quay",
        surface: Surface::Laid { ground: &masonry::COBBLES, road: &masonry::FLAGS },
        slate: 0.6,
    },
];

impl Setting {
    pub fn named(name: &str) -> &'static Self {
        let known = SETTINGS.iter().find(|setting| setting.name == name);
        known.unwrap_or(&SETTINGS[0])
    }

    pub fn is_laid(&self) -> bool {
        matches!(self.surface, Surface::Laid { .. })
    }
}
