//! Rule 1.2: what each kind of ground costs, and what it does to whoever enters it or stays in it.

use serde::{Deserialize, Serialize};

use crate::rules::{Condition, Event, Harm, HarmSource, Points, Powder, Referee, UnitId};

/// A kind of terrain: a row of the level's terrain table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerrainKind(pub(in crate::rules) u8);

impl TerrainKind {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// One row of the terrain table.
#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    pub symbol: char,
    pub name: String,
    pub look: String,
    pub nature: Nature,
    pub cost: Option<Points>,
    /// Dealt on entering, and on ending an Activation here.
    pub harm: Option<Harm>,
    /// Whether fire spreads into it.
    pub burns: bool,
    pub feature: Option<Feature>,
    /// The map character that a door or keg turns into.
    pub becomes: Option<char>,
}

/// What section 12 makes of a terrain, besides its nature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Feature {
    /// It can be opened or shut.
    Door,
    /// A powder keg, which can explode.
    Keg,
    /// A step into it or out of it may change height by any amount.
    Ladder,
    /// A barricade that a Shove can push a combatant over.
    Rail,
    /// A barricade that cannot be vaulted.
    Portcullis,
}

/// How a terrain plays, whatever it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Nature {
    /// Ordinary ground.
    Open,
    /// It is slow to cross.
    Rough,
    /// It cannot be entered, stops sight and offers Cover.
    Wall,
    /// It cannot be entered and offers Cover, but can be seen and vaulted over.
    Barricade,
    /// It soaks guns, and wears down whoever stays in it.
    DeepWater,
    /// It burns whoever enters it or stays in it.
    Fire,
    /// It cannot be entered, and kills whoever is Shoved into it.
    Drop,
}

impl Terrain {
    /// Nameless open ground, for the first terrain of each nature to start from.
    pub fn blank(symbol: char) -> Self {
        Self {
            symbol,
            name: String::new(),
            look: String::new(),
            nature: Nature::Open,
            cost: None,
            harm: None,
            burns: false,
            feature: None,
            becomes: None,
        }
    }
}

impl Nature {
    /// Walls and barricades give Cover, and no one squeezes between two of them.
    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Wall | Self::Barricade)
    }
}

impl Referee<'_> {
    /// The terrain acts on one who has just entered it, by a step or a push.
    pub(in crate::rules) fn enter_terrain(&mut self, unit: UnitId) {
        let Some(space) = self.unit(unit).at() else { return };
        let tile = self.tile(space);
        if tile.nature == Nature::DeepWater {
            self.soak_powder(unit);
        }
        if let Some(harm) = tile.harm {
            self.harm(unit, harm, HarmSource::Terrain);
        }
    }

    /// The terrain acts on one who ends an Activation in it.
    pub(in crate::rules) fn linger_in_terrain(&mut self, unit: UnitId) {
        let combatant = self.unit(unit);
        let tile = self.tile(combatant.space);
        let harm = match (tile.nature, combatant.condition) {
            _ if !combatant.is_able() => None,
            (Nature::DeepWater, Condition::Wounded) => Some(Harm::Wounded),
            (Nature::DeepWater, _) => Some(Harm::Strained),
            _ => tile.harm,
        };
        // A neutral may stand in one place for a thousand rounds, so only what hurts it is told.
        let is_news = |&harm: &Harm| {
            self.side_of(unit).is_some() || combatant.condition.after(harm) != combatant.condition
        };
        if let Some(harm) = harm.filter(is_news) {
            self.harm(unit, harm, HarmSource::Terrain);
        }
    }

    /// Rule 9.2: as a round ends, fire kills the Broken, and deep water makes them Unstable.
    pub(in crate::rules) fn afflict_the_broken(&mut self) {
        for unit in self.level.units() {
            let lying = *self.unit(unit);
            match lying.at().filter(|_| lying.has_fallen()).map(|space| self.tile(space).nature) {
                Some(Nature::Fire) => self.harm(unit, Harm::Wounded, HarmSource::Terrain),
                Some(Nature::DeepWater) if lying.unstable.0.is_none() => self.begin_dying(unit),
                _ => {}
            }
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
