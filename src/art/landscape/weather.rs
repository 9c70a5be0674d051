//! Night and fog.

use crate::rules::{Level, Weather};

/// What figures, ripples and flags are multiplied by. It is paler than the light on the ground, so
/// that they stand out.
pub(crate) fn light(level: &Level) -> [u8; 3] {
    match level.weather {
        Weather::Clear => [255; 3],
        Weather::Fog => [244, 247, 252],
        Weather::Night => [212, 216, 250],
    }
}
