//! The settings that a level can choose, and what each makes of open ground.

use serde::{Deserialize, Serialize};

use super::{
    cell::{Cell, CellSide},
    look::TerrainLook,
    survey::Survey,
};
use crate::rules::Surface;

/// How far off a wall can be and still enclose a fort's parade.
const PARADE: i32 = 12;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
pub(super) enum Setting {
    #[default]
    Farmland,
    Quay,
    Town,
    Deck,
    Fort,
}

impl Setting {
    pub fn named(name: &str) -> Self {
        match name {
            "quay" => Self::Quay,
            "town" => Self::Town,
            "deck" => Self::Deck,
            "fort" => Self::Fort,
            _ => Self::Farmland,
        }
    }

    /// The share of houses roofed with slate rather than tile.
    pub fn slate(self) -> f32 {
        match self {
            Self::Farmland => 0.2,
            Self::Town => 0.35,
            Self::Quay | Self::Deck => 0.6,
            Self::Fort => 0.9,
        }
    }

    /// What the ground is made of where the level does not say.
    pub fn surface(self, survey: &Survey, cell: Cell) -> Surface {
        let here = survey.at(cell);
        let near = |reach, looks: &[TerrainLook]| {
            let mut spaces = cell.around(reach).map(|other| survey.at(other));
            spaces.any(|it| looks.contains(&it.look) && it.height.abs_diff(here.height) < 2)
        };
        let is_green =
            |reach| near(reach, &[TerrainLook::Tree, TerrainLook::Scrub, TerrainLook::Crops]);
        let is_terrace = here.height >= survey.datum + 2;
        let is_street = here.bed == TerrainLook::Road;
        match self {
            Self::Deck => Surface::Deck,
            Self::Farmland if is_beach(survey, cell) => Surface::Sand,
            Self::Farmland => Surface::Grass,
            Self::Quay if near(1, &[TerrainLook::Shallows]) => Surface::Sand,
            Self::Quay | Self::Town if !is_street && is_green(1) => Surface::Grass,
            Self::Quay if !is_terrace => Surface::Cobbles,
            Self::Quay | Self::Town => Surface::Flagstones,
            Self::Fort if is_terrace || is_enclosed(survey, cell) => Surface::Flagstones,
            Self::Fort if is_beach(survey, cell) => Surface::Sand,
            Self::Fort if is_green(2) && !near(1, &[TerrainLook::Wall, TerrainLook::Door]) => {
                Surface::Grass
            }
            Self::Fort => Surface::Earth,
        }
    }
}

/// Open ground beside a wide water is all sand; a stream has only a narrow strand.
fn is_beach(survey: &Survey, cell: Cell) -> bool {
    let height = survey.at(cell).height;
    let laps = |other: &Cell| survey.at(*other).bed.is_wet() && survey.at(*other).height >= height;
    cell.around(1).any(|other| laps(&other)) && cell.around(3).filter(laps).count() >= 15
}

/// Whether defences stand on three sides, which leaves room for an open gate.
fn is_enclosed(survey: &Survey, cell: Cell) -> bool {
    let is_defence = |other: Cell| {
        let space = survey.at(other);
        matches!(space.look, TerrainLook::Wall | TerrainLook::Building)
            || space.look.is_door()
            || space.height >= survey.datum + 2
    };
    let is_shut =
        |&side: &CellSide| (1..=PARADE).any(|steps| is_defence(cell.towards(side, steps)));
    !is_defence(cell) && CellSide::ALL.into_iter().filter(is_shut).count() >= 3
}
