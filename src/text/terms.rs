//! The names of things.

use super::say;
use crate::rules::*;

/// Something with a name that players see.
pub trait Named: Copy {
    /// The name, which `level` may have chosen.
    fn name_in(self, level: &Level) -> String;
}

/// Implements [`Named`] with one `match`.
macro_rules! named {
    ($($kind:ty { $($variant:pat => $name:expr,)* })*) => {
        $(impl Named for $kind {
            fn name_in(self, _: &Level) -> String {
                match self { $($variant => $name,)* }
            }
        })*
    };
}

named! {
    Condition {
        Self::Unhurt => say!("condition-unhurt"),
        Self::Strained => say!("condition-strained"),
        Self::Wounded => say!("condition-wounded"),
        Self::Broken => say!("condition-broken"),
        Self::Dead => say!("condition-dead"),
    }
    Capability {
        Self(0) => say!("rank-familiar"),
        Self(1) => say!("rank-trained"),
        Self(2) => say!("rank-expert"),
        Self(_) => say!("rank-master"),
    }

    Harm {
        Self::Strained => say!("condition-strained"),
        Self::Wounded => say!("condition-wounded"),
        Self::Broken => say!("condition-broken"),
    }
    Effect {
        Self::None => say!("effect-none"),
        Self::Limited => say!("effect-limited"),
        Self::Standard => say!("effect-standard"),
        Self::Great => say!("effect-great"),
    }
    Risk {
        Self::Low => say!("risk-low"),
        Self::Serious => say!("risk-serious"),
        Self::Deadly => say!("risk-deadly"),
    }
    Lapse {
        Self::NoBlade => say!("lapse-no-blade"),
        Self::Down => say!("lapse-down"),
        Self::Exposed => say!("lapse-exposed"),
        Self::Surprised => say!("lapse-surprised"),
    }
    Band {
        Self::Success => say!("band-success"),
        Self::Partial => say!("band-partial"),
        Self::Failure => say!("band-failure"),
    }
    Stance {
        Self::Standing => say!("stance-standing"),
        Self::Low => say!("stance-low"),
        Self::Down => say!("stance-down"),
    }
    Skill {
        Self::CloseCombat => say!("skill-close-combat"),
        Self::Firearms => say!("skill-firearms"),
        Self::Athletics => say!("skill-athletics"),
        Self::Mobility => say!("skill-mobility"),
        Self::Medicine => say!("skill-medicine"),
        Self::Mechanics => say!("skill-mechanics"),
        Self::Workings => say!("skill-workings"),
        Self::Willpower => say!("skill-willpower"),
        Self::Command => say!("skill-command"),
        Self::Insight => say!("skill-insight"),
    }
    Manoeuvre {
        Self::Grapple => say!("manoeuvre-grapple"),
        Self::Pin => say!("manoeuvre-pin"),
        Self::Shove => say!("manoeuvre-shove"),
        Self::Disarm => say!("manoeuvre-disarm"),
        Self::KnockDown => say!("manoeuvre-knock-down"),
    }

    Protection {
        Self::Cover => say!("protection-cover"),
        Self::Low => say!("protection-low"),
        Self::Armour => say!("protection-armour"),
        Self::Guard => say!("protection-guard"),
    }
    Setup {
        Self::Effect => say!("setup-effect"),
        Self::Risk => say!("setup-risk"),
    }
    Cause {
        Self::LongRange => say!("cause-long-range"),
        Self::Engaged => say!("cause-engaged"),
        Self::Screened => say!("cause-screened"),
        Self::Obscured => say!("cause-obscured"),
        Self::AgainstRider => say!("cause-against-rider"),
        Self::Outmatched => say!("cause-outmatched"),
        Self::WarMount => say!("cause-war-mount"),
        Self::TargetDown => say!("cause-target-down"),
        Self::Flanking => say!("cause-flanking"),
        Self::Setup => say!("cause-setup"),
        Self::Advancing => say!("cause-advancing"),
        Self::Hurried => say!("cause-hurried"),
        Self::Technique => say!("cause-technique"),
    }
    UseLimit {
        Self::Combat => say!("span-combat"),
        Self::Scene => say!("span-scene"),
        Self::Session => say!("span-session"),
    }
    Direction {
        Self::N => say!("direction-n"),
        Self::NE => say!("direction-ne"),
        Self::E => say!("direction-e"),
        Self::SE => say!("direction-se"),
        Self::S => say!("direction-s"),
        Self::SW => say!("direction-sw"),
        Self::W => say!("direction-w"),
        Self::NW => say!("direction-nw"),
    }
}

impl Named for Reaction {
    fn name_in(self, level: &Level) -> String {
        match self {
            Self::Guard => say!("reaction-guard"),
            Self::Turn => say!("reaction-turn"),
            Self::Strike => say!("reaction-strike"),
            Self::Readied => say!("reaction-readied"),
            Self::Defence => say!("defence-name"),
            Self::Technique(technique) => technique.name_in(level),
        }
    }
}

impl Named for TechniqueKind {
    fn name_in(self, level: &Level) -> String {
        level.data.technique(self).name.clone()
    }
}

impl Named for HeldItem {
    fn name_in(self, level: &Level) -> String {
        match self {
            Self::Weapon(weapon) => weapon.name_in(level),
            Self::Loot => say!("held-loot"),
            Self::Shield => Passive::Shield.name_in(level),
        }
    }
}

impl Named for UnitId {
    fn name_in(self, level: &Level) -> String {
        level.sheet(self).name.clone()
    }
}

impl Named for Side {
    fn name_in(self, level: &Level) -> String {
        level.side(self).name.clone()
    }
}

impl Named for WeaponKind {
    fn name_in(self, level: &Level) -> String {
        level.data.weapon(self).name.clone()
    }
}

impl Named for MountKind {
    fn name_in(self, level: &Level) -> String {
        level.data.mount(self).name.clone()
    }
}

/// Whoever has no side is neutral.
impl Named for Option<Side> {
    fn name_in(self, level: &Level) -> String {
        self.map_or_else(|| say!("status-neutral"), |side| side.name_in(level))
    }
}

impl Named for WorkingKind {
    fn name_in(self, level: &Level) -> String {
        level.data.working(self).name.clone()
    }
}

impl Named for ClockId {
    fn name_in(self, level: &Level) -> String {
        level.clock(self).name.clone()
    }
}

impl Named for LootId {
    fn name_in(self, level: &Level) -> String {
        level.loot(self).name.clone()
    }
}

impl Named for Load {
    fn name_in(self, level: &Level) -> String {
        match self {
            Self::Loot(loot) => loot.name_in(level),
            Self::Body(unit) | Self::Follower(unit) => unit.name_in(level),
            Self::Mount(_) => say!("load-mount"),
        }
    }
}

impl Named for TerrainKind {
    fn name_in(self, level: &Level) -> String {
        level.data.terrain(self).name.clone()
    }
}

/// A tile goes by the name of its terrain.
impl Named for Tile {
    fn name_in(self, level: &Level) -> String {
        self.terrain.name_in(level)
    }
}

pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A step of Effect, with a true minus sign.
pub(crate) fn signed(change: i8) -> String {
    format!("{change:+}").replace('-', "−")
}

/// Why these stakes have a step of Effect. A Technique goes by its own name.
pub(crate) fn cause(level: &Level, stakes: &Stakes, cause: Cause) -> String {
    let technique = stakes.boost.filter(|_| cause == Cause::Technique);
    technique.map_or_else(|| cause.name_in(level), |technique| technique.name_in(level))
}

pub(crate) fn ready_action(level: &Level, action: ReadyAction) -> String {
    match action {
        ReadyAction::Attack(None) => say!("ready-any-attack"),
        ReadyAction::Attack(Some(weapon)) => {
            say!("ready-attack-with", weapon = weapon.name_in(level))
        }
        ReadyAction::Manoeuvre(manoeuvre) => {
            say!("ready-manoeuvre", manoeuvre = manoeuvre.name_in(level))
        }
        ReadyAction::Reload(_) => say!("ready-reload"),
        ReadyAction::Sprint(to) => say!("ready-sprint", space = to),
        ReadyAction::Help(ally, setup) => {
            say!("ready-help", unit = ally.name_in(level), setup = setup.name_in(level))
        }
        ReadyAction::Treat(patient) => say!("ready-treat", unit = patient.name_in(level)),
        ReadyAction::Work(clock) => say!("ready-work", task = clock.name_in(level)),
        ReadyAction::Use(working, _) => say!("ready-working", working = working.name_in(level)),
        ReadyAction::Shoot(keg, _) => say!("ready-keg", space = keg),
    }
}

pub(crate) fn trigger(trigger: Trigger) -> String {
    match trigger {
        Trigger::Within(distance) => say!("trigger-within", distance = distance.0),
        Trigger::Attacked => say!("trigger-attacked"),
        Trigger::Enters(one, other) if one == other => say!("trigger-enters", spaces = one),
        Trigger::Enters(one, other) => say!("trigger-enters", spaces = format!("{one}:{other}")),
        Trigger::AllyFalls => say!("trigger-ally-falls"),
    }
}

/// Who must decide what.
pub(crate) fn decision(level: &Level, decision: Decision) -> String {
    match decision {
        Decision::First(None) => say!("decision-initiative"),
        Decision::First(Some(side)) => say!("decision-first", side = side.name_in(level)),
        Decision::Activate(side) => say!("decision-activate", side = side.name_in(level)),
        Decision::Answer(side) => say!("decision-answer", side = side.name_in(level)),
        Decision::Act(unit) => say!("decision-act", unit = unit.name_in(level)),
        Decision::React(unit, reaction) => {
            say!("decision-react", unit = unit.name_in(level), reaction = reaction.name_in(level))
        }
        Decision::Choose(unit) => say!("decision-choose", unit = unit.name_in(level)),
    }
}
