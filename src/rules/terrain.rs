//! Rule 1.2: what each kind of ground costs, and what it does to whoever enters it or stays in it.

use serde::Deserialize;

use super::{Condition, Event, Harm, HarmSource, Points, Powder, UnitId, step::Referee};

/// One row of the terrain table.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Terrain {
    pub symbol: char,
    pub name: String,
    pub look: String,
    pub nature: Nature,
    #[serde(default)]
    pub cost: Option<Points>,
    /// Dealt on entering, and on ending an Activation here.
    #[serde(default)]
    pub harm: Option<Harm>,
}

/// How a terrain plays, whatever it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Nature {
    Open,
    Rough,
    Wall,
    Barricade,
    DeepWater,
    Fire,
    Drop,
}

impl Nature {
    /// Walls and barricades give Cover, and no one squeezes between two of them.
    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Wall | Self::Barricade)
    }
}

impl Referee<'_> {
    /// The terrain acts on one who has just entered it, by a step or a push.
    pub(super) fn enter_terrain(&mut self, unit: UnitId) {
        let tile = self.tile(self.unit(unit).space);
        if tile.nature == Nature::DeepWater {
            self.soak_powder(unit);
        }
        if let Some(harm) = tile.harm {
            self.harm(unit, harm, HarmSource::Terrain);
        }
    }

    /// The terrain acts on one who ends an Activation in it.
    pub(super) fn linger_in_terrain(&mut self, unit: UnitId) {
        let combatant = self.unit(unit);
        let tile = self.tile(combatant.space);
        let harm = match (tile.nature, combatant.condition) {
            (_, Condition::Broken | Condition::Dead) => None,
            (Nature::DeepWater, Condition::Wounded) => Some(Harm::Wounded),
            (Nature::DeepWater, _) => Some(Harm::Strained),
            _ => tile.harm,
        };
        if let Some(harm) = harm {
            self.harm(unit, harm, HarmSource::Terrain);
        }
    }

    fn soak_powder(&mut self, unit: UnitId) {
        let before = self.unit(unit).arms;
        for weapon in self.unit_mut(unit).arms.as_mut_slice() {
            weapon.powder = weapon.powder.map(|_| Powder::FIRED);
        }
        if self.unit(unit).arms != before {
            self.tell(Event::Soaked { unit });
        }
    }
}
