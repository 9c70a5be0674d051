//! Which of the art's pieces stands for each thing in the rules.

use super::{Figure, NamePlate, Piece, Pose, Team, TurnState, portrait::Portrait};
use crate::{rules::*, text::Status};

/// The most letters of a name that fit under a figure or a face.
const SHORT_NAME: usize = 7;

pub(crate) fn team(side: Option<Side>) -> Team {
    side.map_or(Team::Neutral, |side| [Team::Blue, Team::Red][side.index()])
}

/// Which cloud hangs in a smoky space, so that neighbours differ.
pub(crate) fn cloud(space: Space) -> Piece {
    Piece::Smoke(space.column.wrapping_add(space.row.wrapping_mul(3)) % 4)
}

pub(crate) fn dial(battle: &Battle, clock: ClockId) -> Piece {
    let sheet = battle.level().clock(clock);
    Piece::Dial {
        segments: sheet.segments,
        marked: battle.dial(clock).marked,
        pressure: sheet.task.is_none(),
    }
}

/// It holds its long firearm or Reach weapon if it has one, and otherwise its first.
pub(crate) fn figure(battle: &Battle, unit: UnitId) -> Figure {
    let (combatant, sheet) = (battle.unit(unit), battle.sheet(unit));
    let mut weapons: Vec<_> =
        battle.at_hand(unit).map(|weapon| battle.weapon(weapon.kind)).collect();
    weapons.sort_by_key(|weapon| !(weapon.is_long_firearm() || weapon.has_reach()));
    let mut ids = weapons.into_iter().map(|weapon| weapon.look.clone());
    Figure {
        team: team(battle.side_of(unit)),
        dress: sheet.kit.dress.clone(),
        coat: coat(battle.level(), unit),
        weapon: ids.next(),
        sidearm: ids.next(),
        armour: battle.has_armour(unit),
        shield: battle.has_shield(unit),
        kite: sheet.kit.flies,
        mount: combatant.mount.0.map(|mount| battle.level().data.mount(mount).look.clone()),
        pose: match combatant.stance {
            _ if combatant.has_fallen() => Pose::Broken,
            Stance::Standing => Pose::Standing,
            Stance::Low => Pose::Low,
            Stance::Down => Pose::Down,
        },
    }
}

pub(crate) fn turn_state(battle: &Battle, unit: UnitId) -> TurnState {
    if battle.active() == Some(unit) {
        TurnState::Active
    } else if battle.side_of(unit).is_none() || battle.unit(unit).can_activate() {
        TurnState::Fresh
    } else {
        TurnState::Spent
    }
}

/// `None` for the Broken and the Dead.
pub(crate) fn name_plate(battle: &Battle, unit: UnitId) -> Option<NamePlate> {
    let (combatant, sheet, side) = (battle.unit(unit), battle.sheet(unit), battle.side_of(unit));
    let bears_strain = side.is_some() && battle.has(Module::Strain);
    Some(NamePlate {
        team: team(side),
        name: short_name(&sheet.name, &sheet.id),
        notches: notches(combatant.condition)?,
        turn: turn_state(battle, unit),
        strain: bears_strain.then_some((combatant.strain.0, sheet.kit.threshold.0)),
    })
}

/// The word of `name` that is the `id`, or else its first, with any number that ends it.
pub(crate) fn short_name(name: &str, id: &str) -> String {
    let words = || name.split_whitespace();
    let word = words().find(|word| word.to_lowercase() == id).or(words().next()).unwrap_or(id);
    let number = words().skip(1).last().filter(|last| last.parse::<u8>().is_ok());
    let number = number.map(|number| format!(" {number}")).unwrap_or_default();
    word.chars()
        .take(SHORT_NAME.saturating_sub(number.len()).max(1))
        .chain(number.chars())
        .collect()
}

pub(crate) fn notches(condition: Condition) -> Option<&'static str> {
    ["notches-3", "notches-2", "notches-1"].get(condition as usize).copied()
}

/// The face comes from the id, so that someone looks the same in every level.
pub(crate) fn portrait(level: &Level, unit: UnitId) -> Piece {
    let sheet = level.sheet(unit);
    portrait_of(&sheet.id, &sheet.kit, team(level.side_of(unit)), coat(level, unit))
}

pub(crate) fn portrait_of(id: &str, kit: &Kit, team: Team, coat: Option<Coat>) -> Piece {
    let number = id.bytes().fold(0_u8, |number, byte| number.wrapping_mul(31).wrapping_add(byte));
    bust(kit, team, coat, number)
}

fn bust(kit: &Kit, team: Team, coat: Option<Coat>, number: u8) -> Piece {
    let Kit { dress, face, armour, .. } = kit.clone();
    Piece::Portrait(Portrait { team, dress, coat, armour, number, face })
}

/// One who changes sides keeps the old coat.
fn coat(level: &Level, unit: UnitId) -> Option<Coat> {
    level.side(level.side_of(unit)?).coat
}

pub(crate) fn pip(side: Option<Side>, ready: bool) -> &'static str {
    let Some(side) = side else { return "pip-neutral" };
    [["pip-blue-done", "pip-blue"], ["pip-red-done", "pip-red"]][side.index()][usize::from(ready)]
}

pub(crate) fn condition_icon(condition: Condition) -> Option<&'static str> {
    match condition {
        Condition::Unhurt => None,
        Condition::Strained => Some("strained"),
        Condition::Wounded => Some("wounded"),
        Condition::Broken | Condition::Dead => Some("broken"),
    }
}

pub(crate) fn status_icon(status: Status) -> Option<&'static str> {
    Some(match status {
        Status::Carries(weapon) if weapon.is_loaded() => "loaded",
        Status::Carries(weapon) => weapon.powder.map(|_| "fired")?,
        Status::Armour => "armour",
        Status::Unstable(marked) => {
            ["unstable-0", "unstable-1", "unstable-2", "unstable-3"].get(usize::from(marked))?
        }
        Status::Stance(Stance::Low) => "low",
        Status::Stance(_) => "down",
        Status::Hold(Hold::Pinned(_)) => "pinned",
        Status::Hold(_) => "grappled",
        Status::Cover => "cover",
        Status::Reaction => "reaction",
        Status::Surprised | Status::Absent(_) | Status::Technique(..) => return None,
        Status::Burden(Load::Loot(_) | Load::Body(_)) => "burden",
        Status::Burden(_) => "led",
        Status::Working(_, false) => "working",
        Status::Working(_, true) => "working-used",
        Status::OffBalance => "off-balance",
        Status::Exposed => "exposed",
        Status::Readied => "readied",
        Status::Setup => "setup",
        Status::Activated => "activated",
        Status::InForce(Lasting {
            rule: ModuleRule::Ploy(PloyKind::Defend | PloyKind::Brace),
            ..
        }) => "armour",
        Status::Meter(..)
        | Status::Stowed(_)
        | Status::InForce(_)
        | Status::Shield
        | Status::Lanyard
        | Status::Flyer
        | Status::Size(_)
        | Status::Steed(_)
        | Status::Leader
        | Status::Retainer(_)
        | Status::Value(_) => return None,
    })
}

/// A face for anyone of this profile.
pub(crate) fn likeness_of(profile: &Profile, team: Team) -> Piece {
    bust(&profile.kit, team, None, profile.id.len() as u8)
}
