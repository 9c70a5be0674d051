//! The game itself: no I/O, no clock, and one rule to a file.
//!
//! A [`Battle`] changes only through [`Battle::step`], which takes an [`Order`] and [`Dice`], and
//! either tells a [`Witness`] each [`Event`] or gives a [`Refusal`] and changes nothing.
//! Numbers such as 7.5 name sections of the manual's rules.

mod analysis;
mod combat;
mod modules;
mod movement;
mod rolls;
mod scenario;
mod state;
mod techniques;
mod turn;

pub use analysis::{
    forecast::{Forecast, Outcome},
    preview::{Peril, PerilKind, Preview},
};
pub(crate) use combat::treat::MEDICAL_KIT;
pub use combat::{
    attack::Protection,
    disarm::HeldItem,
    harm::{Condition, Harm, HarmSource},
    help::Setup,
    hold::Hold,
    manoeuvre::{GreatResult, Manoeuvre, ManoeuvreChoice},
    working::{Used, WorkingKind},
};
pub use modules::{
    Bar, Creed, Gear, InForce, Incompatible, Lasting, Modifier, Modifiers, Module, ModuleEvent,
    ModuleRule, Modules, Momentum, Object, Passive, Ploy, PloyKind, StatusKind, Steed, Strain,
};
use modules::{CoreAction, Exception, ModuleOpening, Moment, Request, Value};
pub use movement::{
    burden::{Burden, Load, LootId},
    crawl::Crawled,
    gait::Gait,
    long_mount::Tail,
    path::Path,
    riding::MountKind,
    stance::Stance,
    step_cost::Points,
};
pub use rolls::{
    dice::{Dice, Die},
    effect::{Cause, Effect, EffectSum},
    odds::{Throw, Thrown},
    risk::{Danger, Lapse, Risk},
    roll::{Band, Roll},
    stakes::{Deed, Stakes},
};
pub use scenario::{
    clock::ClockId,
    presence::Presence,
    progress::LineId,
    unit_changes::{Allegiance, Altered},
    variables::{CounterId, FlagId},
    victory::Verdict,
};
pub use state::{
    arms::{Arms, Powder, Weapon},
    battle::Battle,
    board::{Board, Height, Tile},
    combatant::{
        ActivationsLeft, Combatant, Cover, Exposed, Facing, Helped, Mounted, OffBalance,
        ReactionAvailable, Readied, UnitId, Unstable,
    },
    event::{Event, Witness},
    level::{Level, Side},
    skill::{Capability, Skill},
    space::{Direction, Distance, Space},
    terrain::{Feature, Nature, TerrainKind},
    weapon::WeaponKind,
};
pub use techniques::{SpentTechniques, TechniqueKind};
pub use turn::{
    flow::Decision,
    order::{Attempt, Order, OrderKind},
    reaction::Reaction,
    ready::{Ready, ReadyAction, Trigger},
    refusal::Refusal,
    rounds::Round,
};

pub(crate) use analysis::{
    possible_attacks::Attack, preview::LaterChance, readies::ReadyObstacle, worst_case::WorstCase,
};
pub(crate) use combat::{
    harm::UNSTABLE_SEGMENTS,
    threat::is_ahead,
    working::{MOST_WORKINGS, UseLimit, WorkingEffect, WorkingRules},
};
pub(crate) use modules::{
    ActivationSpending, Asked, FollowUp, Forgoes, LANYARD, MomentumState, Needs, REFRESHMENTS,
    RuleNumbers, SHIELD, Size, Suits,
};
pub(crate) use movement::{
    burden::{Loot, LootLocation},
    pathfinding::{Route, Routes},
    riding::MountRules,
};
pub(crate) use rolls::odds::{Chance, THROWS};
pub(crate) use scenario::{
    clock::{Clock, ClockState, ClockTask, MOST_CLOCKS},
    deeds::{DeedKind, OrderDeed},
    objective::{
        Bonus, Delivery, Goal, MOST_OBJECTIVES, Objective, ObjectiveScore, ObjectiveStatus,
    },
    progress::{LootSheet, ObjectiveProgress, Scenario, ScenarioProgress, StoryLine},
    question::{Answer, MOST_QUESTIONS, Question},
    requirement::{BattleFact, Requirement},
    smoke::Smoke,
    terrain_change::Spread,
    trigger::{Handling, LevelTrigger, MOST_TRIGGERS, TriggerCause, TriggerSet, TriggerSubject},
    trigger_actions::TriggerAction,
    unit_changes::UnitChange,
    variables::{CounterSheet, FlagSet, FlagSheet, HIGHEST_COUNT, MOST_COUNTERS, MOST_FLAGS},
    victory::Ending,
};
pub(crate) use state::{
    arms::MOST_WEAPONS,
    attachments::Attachments,
    board::LARGEST_MAP,
    combatant::{CombatantParts, CombatantPartsReadOnly},
    data::{Kit, Profile, RuleData},
    event::{EventLog, NoWitness},
    ground::{Ground, LyingWeapon, RiderlessMount},
    level::{
        Handicap, Initiative, Prop, SideSheet, SourceTexts, Surface, UnitSheet, Visibility, Weather,
    },
    looks::{Coat, Detail, Expression, Face, Hair, HairColour, Head, Skin},
    role::{Role, Temper},
    skill::Skills,
    terrain::Terrain,
    weapon::{Firearm, WeaponClass, WeaponHead, WeaponRules, WhileEngaged},
    zone::Zone,
};
pub(crate) use techniques::{
    Circumstance, Cue, Grant, HitResult, Permission, TechniqueLimit, TechniqueRules,
};
pub(crate) use turn::{
    flow::{Flow, Pause, Task},
    order::Allowance,
    step::Referee,
};

use movement::path::PackedPath;
use scenario::trigger::TriggerEvent;
use state::space::Spaces;
