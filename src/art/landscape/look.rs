//! The kinds of terrain that can be drawn.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub(super) enum TerrainLook {
    Ground,
    Scrub,
    Wall,
    Barricade,
    Water,
    Fire,
    Drop,
    Road,
    Planks,
    Crops,
    Shallows,
    Tree,
    Building,
    Crates,
    Fence,
    Door,
    Doorway,
    Keg,
    Ladder,
    Rail,
    Portcullis,
    Ashes,
    Rubble,
    Hay,
    Gas,
    Spikes,
    Machinery,
}

impl TerrainLook {
    pub fn named(name: &str) -> Self {
        match name {
            "scrub" => Self::Scrub,
            "wall" => Self::Wall,
            "barricade" => Self::Barricade,
            "water" => Self::Water,
            "fire" => Self::Fire,
            "drop" => Self::Drop,
            "road" => Self::Road,
            "planks" => Self::Planks,
            "crops" => Self::Crops,
            "shallows" => Self::Shallows,
            "tree" => Self::Tree,
            "building" => Self::Building,
            "crates" => Self::Crates,
            "fence" => Self::Fence,
            "door" => Self::Door,
            "doorway" => Self::Doorway,
            "keg" => Self::Keg,
            "ladder" => Self::Ladder,
            "rail" => Self::Rail,
            "portcullis" => Self::Portcullis,
            "ashes" => Self::Ashes,
            "rubble" => Self::Rubble,
            "hay" => Self::Hay,
            "gas" => Self::Gas,
            "spikes" => Self::Spikes,
            "machinery" => Self::Machinery,
            _ => Self::Ground,
        }
    }

    /// Whether it stands on some other surface.
    pub fn is_prop(self) -> bool {
        use TerrainLook::{Crops, Drop, Ground, Planks, Road, Scrub, Shallows, Water};
        !matches!(self, Ground | Scrub | Water | Drop | Road | Planks | Crops | Shallows)
    }

    pub fn is_door(self) -> bool {
        matches!(self, Self::Door | Self::Doorway)
    }

    /// Whether it gives no footing, so that its edge is a brink.
    pub fn is_gulf(self) -> bool {
        self.is_wet() || self == Self::Drop
    }

    pub fn is_wet(self) -> bool {
        matches!(self, Self::Water | Self::Shallows)
    }
}
