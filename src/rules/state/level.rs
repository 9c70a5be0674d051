//! A checked level: everything about a battle that play does not change.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::rules::{
    Attachments, Board, Coat, Combatant, Direction, Distance, Ground, Kit, Modules, Objective,
    Requirement, Role, Round, RuleData, Scenario, Space, Temper, TriggerSet, UnitId, Zone,
};

/// One of the two sides, by its place in the level.
#[derive(bevy_reflect::Reflect, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The side that the level lists first.
    First,
    /// The other.
    Second,
}

impl Side {
    /// Both, in level order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The side that this one fights.
    pub fn enemy(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, for a pair kept in level order.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// A map and two sides, checked and ready to fight over. [`crate::level`] reads one from RON.
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) setting: String,
    pub(crate) weather: Weather,
    pub(crate) props: Vec<Prop>,
    /// Later ones lie over earlier.
    pub(crate) surfaces: Vec<(Zone, Surface)>,
    pub(crate) data: Arc<RuleData>,
    pub(crate) modules: Modules,
    pub(crate) initiative: Initiative,
    pub(crate) last_round: Round,
    pub(crate) time_winner: Option<Side>,
    pub(crate) visibility: Option<Visibility>,
    pub(crate) is_windy: bool,
    pub(crate) ground: Ground,
    /// Where the powder kegs start. Play makes no more.
    pub(crate) kegs: Vec<Space>,
    pub(crate) sides: [SideSheet; 2],
    /// In level order.
    pub(crate) sheets: Vec<UnitSheet>,
    pub(crate) scenario: Scenario,
    pub(crate) origin: SourceTexts,
}

/// The texts that a level was read from, which a save keeps.
#[derive(Clone, Debug, Default)]
pub(crate) struct SourceTexts {
    pub level: String,
    /// Each table of the rule data, by name.
    pub rules: Arc<[(String, String)]>,
    pub files: Arc<Attachments>,
    /// Those that the text switches on.
    pub modules: Modules,
}

/// Rule 3.1: how the side that goes first is found.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Initiative {
    Roll,
    Advantage(Side),
    First(Side),
}

/// Only a look: what fog or darkness does to a shot is [`Visibility`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub(crate) enum Weather {
    Clear,
    Fog,
    Night,
}

/// Something that is drawn on the map, and that no rule reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Prop {
    pub space: Space,
    pub kind: &'static str,
    pub facing: Direction,
}

/// What open ground looks to be made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Surface {
    Grass,
    Sand,
    Earth,
    Cobbles,
    Flagstones,
    Deck,
}

/// Fog or darkness.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visibility {
    pub clear: Distance,
    pub limit: Distance,
}

#[derive(Clone, Debug)]
pub(crate) struct SideSheet {
    pub id: String,
    pub name: String,
    pub coat: Option<Coat>,
    pub surprised: bool,
    pub temper: Option<Temper>,
    /// Its part of the level order.
    pub units: Range<u16>,
    pub briefing: String,
    pub objectives: Vec<Objective>,
    /// Whether it must meet every objective, and not just one.
    pub needs_all: bool,
    pub exits: Option<Zone>,
    /// Those of the `exits` that are open from the start, and do not wait for a trigger's objective.
    pub open_exits: Option<Zone>,
    /// How many must fall for the rest to flee.
    pub morale: Option<usize>,
}

/// Who a combatant is, and how it begins.
#[derive(Clone, Debug)]
pub(crate) struct UnitSheet {
    pub id: String,
    pub name: String,
    /// The name of its profile, or nothing.
    pub profile: String,
    pub role: Option<Role>,
    /// Its weapons and its mount are those that it begins with.
    pub kit: Kit,
    /// Whose retainer it is.
    pub master: Option<UnitId>,
    /// For a reinforcement, the triggers that bring it.
    pub summons: TriggerSet,
    pub start: Combatant,
    pub handicap: Handicap,
    /// It takes no part unless this holds when it would come onto the board.
    pub only_if: Requirement,
    /// Whether the AI gives its orders, whoever plays its side.
    pub is_an_ally: bool,
    /// How far it sees, if it is a sentry.
    pub watch: Option<Distance>,
}

/// What a combatant does without, when `sim` measures what that is worth. Both sides can see it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Handicap {
    pub no_cover: bool,
    pub no_reactions: bool,
    pub no_techniques: bool,
}

impl UnitSheet {
    pub fn has_item(&self, item: &str) -> bool {
        self.kit.items.iter().any(|own| own == item)
    }
}

impl Level {
    /// The title that players see.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Every combatant, in level order: the first side's as listed, the second's, then the neutrals.
    pub fn units(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (0..self.sheets.len() as u16).map(UnitId)
    }

    /// One side's combatants, as listed.
    pub fn units_of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.side(side).units.clone().map(UnitId)
    }

    /// The side that a combatant begins on, or `None` for a neutral. A trigger can change that, and
    /// [`Battle::side_of`](crate::rules::Battle::side_of) gives its side now.
    pub fn side_of(&self, unit: UnitId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| unit.0 < self.side(side).units.end)
    }

    pub(crate) fn neutrals(&self) -> impl Iterator<Item = UnitId> + Clone + use<> {
        (self.sides[1].units.end..self.sheets.len() as u16).map(UnitId)
    }

    /// The map as it is before anything has changed it.
    pub fn board(&self) -> &Board {
        &self.ground.board
    }

    /// The id by which orders name a combatant.
    pub fn unit_id(&self, unit: UnitId) -> &str {
        &self.sheet(unit).id
    }

    /// The id by which orders name a side.
    pub fn side_id(&self, side: Side) -> &str {
        &self.side(side).id
    }

    pub(crate) fn side_with_id(&self, id: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.side_id(side) == id)
    }

    pub(crate) fn side(&self, side: Side) -> &SideSheet {
        &self.sides[side.index()]
    }

    pub(crate) fn sheet(&self, unit: UnitId) -> &UnitSheet {
        &self.sheets[unit.index()]
    }
}
