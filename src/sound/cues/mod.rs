//! Which sound goes with what.

#[cfg(test)]
mod tests;

use super::{Footing, Gun, Place, Sound, Sting};
use crate::rules::{
    Band, Battle, Condition, Event, Harm, HarmSource, Hold, Level, ModuleEvent, Nature, Needs,
    Protection, ReadyAction, Space, Stance, UnitId, WeaponRules, WorkingRules,
};

impl Sound {
    /// The effect for an event, if it has one. `battle` is as it stands just after.
    pub fn of(event: &Event, battle: &Battle) -> Option<Self> {
        use Event::*;
        let data = &battle.level().data;
        Some(match *event {
            RoundBegan { .. } => Self::Drum,
            Ended(verdict) if verdict.winner.is_some() => Self::Finale,
            Ended(_) => Self::Stalemate,
            Rolled(roll) => Self::Sting(match roll.band() {
                Band::Success => Sting::Success,
                Band::Partial => Sting::Partial,
                Band::Failure => Sting::Failure,
            }),
            Offered { .. } => Self::Alert,

            Stepped { unit, to, .. } => step(battle, unit, to),
            Followed { unit, to, .. } if battle.unit(unit).is_able() => step(battle, unit, to),
            Pushed { to, .. } | Slipped { to, .. } if footing(battle, to) == Footing::Water => {
                Self::Splash
            }
            Pushed { .. }
            | Slipped { .. }
            | Followed { .. }
            | Crawled { .. }
            | OffBalance { .. } => Self::Scuffle,
            StanceChanged { stance: Stance::Down, .. }
            | Fell { .. }
            | Thrown { .. }
            | Subdued { .. } => Self::Fall,
            Plunged { .. } => Self::Plunge,
            StanceChanged { .. }
            | HoldChanged { hold: Hold::Free, .. }
            | TookCover { .. }
            | Mounted { .. }
            | Helped { .. }
            | TookUp { .. }
            | LetGo { .. } => Self::Rustle,
            HoldChanged { .. } => Self::Scuffle,

            Fired { weapon, .. } => Self::Shot(gun(battle.weapon(weapon))),
            Reloaded { .. } => Self::Ramrod,
            Aimed { .. } => Self::Cock,
            Readied { unit, ready } => readying(battle, unit, ready.action),
            Took { .. } => Self::Steel,
            LaidDown { .. } | Disarmed { .. } => Self::Clatter,
            WorkingUsed { working, .. } => loosing(data.working(working)),

            Protected { by: Protection::Guard, .. } => Self::Parry,
            Protected { by: Protection::Armour, .. } => Self::Clank,
            Protected { by: Protection::Cover | Protection::Low, .. } => Self::Ricochet,
            Harmed { was, now, .. } if was < Condition::Broken && now >= Condition::Broken => {
                Self::Felled
            }
            Harmed { unit, harm, source, .. } => {
                match (source, battle.tile(battle.unit(unit).space).nature, harm) {
                    (HarmSource::Terrain, Nature::Fire, _) => Self::Fire,
                    (HarmSource::Terrain, Nature::DeepWater, _) => Self::Splash,
                    (_, _, Harm::Strained) => Self::Graze,
                    _ => Self::Blow,
                }
            }
            Bleeding { .. } => Self::Heartbeat,
            BledOut { .. } | ClockStarted { .. } => Self::Knell,
            Stabilised { .. } | Healed { .. } | ObjectiveMet { .. } => Self::Chime,
            ObjectiveGiven { .. } => Self::Alert,

            DoorSwung { open: true, .. } => Self::DoorOpened,
            DoorSwung { open: false, .. } => Self::DoorShut,
            ClockMarked { .. } => Self::Tick,
            Exploded { .. } => Self::Blast,
            SmokeRose { .. } => Self::Smoke,
            TerrainChanged { first, .. } => reshaping(battle, first),
            Reinforced { .. } | ChangedSides { .. } | Alarm { .. } => Self::Muster,
            MoraleBroke(_) => Self::Retreat,
            Module(ModuleEvent::Used { ploy, .. }) if ploy.kind.needs() == Needs::Weapon => {
                Self::Steel
            }
            Module(ModuleEvent::Used { .. }) => Self::Rustle,
            Module(ModuleEvent::Collapsed { .. }) => Self::Fall,
            Module(ModuleEvent::Revived { .. }) => Self::Chime,

            // The dice are heard as they tumble, which only the window can time.
            InitiativeRolled(_) | Staked(_) => return None,
            // These are bookkeeping, or are heard in the event that comes before or after.
            Activated { .. }
            | ActivationEnded { .. }
            | SurpriseEnded(_)
            | SetOff { .. }
            | CutShort { .. }
            | Faced { .. }
            | Soaked { .. }
            | Foiled { .. }
            | Reacted { .. }
            | TechniqueUsed { .. }
            | Rallied { .. }
            | Declined { .. }
            | Exposed { .. }
            | Shaken { .. }
            | Swapping { .. }
            | Left { .. }
            | Changed { .. }
            | Placed { .. }
            | ClockStopped { .. }
            | FlagChanged { .. }
            | Counted { .. }
            | Answered { .. }
            | SmokeCleared
            | Module(_)
            | Story(_) => return None,
        })
    }
}

impl Place {
    /// Anywhere on land that is a sixth deep water is a shore. A brook is not enough.
    pub fn of(level: &Level) -> Self {
        let board = level.board();
        let water = board.spaces().filter(|&space| board.tile(space).nature == Nature::DeepWater);
        let is_coast = 6 * water.count() >= board.columns() * board.rows();
        match level.setting.as_str() {
            "deck" => Self::Ship,
            "quay" => Self::Shore,
            _ if is_coast => Self::Shore,
            "fort" | "town" => Self::Fort,
            _ => Self::Fields,
        }
    }
}

fn step(battle: &Battle, unit: UnitId, to: Space) -> Sound {
    // No two spaces that touch, even at a corner, share a tread.
    let tread = to.column % 2 + 2 * (to.row % 2);
    let sound = if battle.unit(unit).is_rider() { Sound::Hooves } else { Sound::Footstep };
    sound(footing(battle, to), tread)
}

fn footing(battle: &Battle, space: Space) -> Footing {
    let level = battle.level();
    match (level.data.terrain(battle.tile(space)).look.as_str(), level.setting.as_str()) {
        ("water" | "shallows" | "gas", _) => Footing::Water,
        ("planks" | "ladder" | "crates" | "fence" | "rail" | "keg", _) | (_, "deck") => {
            Footing::Planks
        }
        ("scrub" | "crops" | "hay", _) => Footing::Brush,
        ("rubble" | "ashes" | "fire", _) => Footing::Gravel,
        (_, "quay" | "town" | "fort") => Footing::Stone,
        ("road", _) => Footing::Gravel,
        _ => Footing::Grass,
    }
}

fn gun(weapon: &WeaponRules) -> Gun {
    match (weapon.scatters(), weapon.is_long_firearm()) {
        (true, _) => Gun::Scatter,
        (false, true) => Gun::Long,
        (false, false) => Gun::Pistol,
    }
}

/// With no weapon named, whoever has a Loaded gun cocks it.
fn readying(battle: &Battle, unit: UnitId, action: ReadyAction) -> Sound {
    let is_gun = match action {
        ReadyAction::Attack(Some(weapon)) => !battle.weapon(weapon).is_melee(),
        ReadyAction::Attack(None) => battle.unit(unit).arms.iter().any(|gun| gun.is_loaded()),
        _ => return Sound::Rustle,
    };
    if is_gun { Sound::Cock } else { Sound::Steel }
}

/// A level may have Workings of its own, so one is known by what it does.
fn loosing(working: &WorkingRules) -> Sound {
    if working.impacts.iter().any(|impact| impact.fire || impact.smoke) {
        Sound::Shatter
    } else if working.impacts.iter().any(|impact| impact.harm.is_some() || impact.push.0 > 0) {
        Sound::Grenade
    } else {
        Sound::Rustle
    }
}

/// The sound of `space` turning into what it now is.
fn reshaping(battle: &Battle, space: Space) -> Sound {
    match battle.level().data.terrain(battle.tile(space)).look.as_str() {
        "fire" => Sound::Fire,
        "water" | "shallows" => Sound::Splash,
        "gas" | "ashes" => Sound::Smoke,
        "doorway" => Sound::DoorOpened,
        "door" => Sound::DoorShut,
        _ => Sound::Collapse,
    }
}
