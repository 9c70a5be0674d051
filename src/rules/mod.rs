//! The game itself: no I/O, no clock, and one rule to a file.
//!
//! A [`Battle`] changes only through [`Battle::step`], which takes an [`Order`] and [`Dice`], and
//! either tells a [`Witness`] each [`Event`] or gives a [`Refusal`] and changes nothing.
//! Numbers such as 7.5 name sections of the manual's rules.

mod arms;
mod attack;
mod battle;
mod board;
mod combatant;
mod cover;
mod data;
mod dice;
mod disarm;
mod effect;
mod event;
mod flow;
mod forecast;
mod ground;
mod guard;
mod harm;
mod help;
mod hold;
mod legal;
mod level;
mod manoeuvre;
mod melee;
mod movement;
mod order;
mod path;
mod reaction;
mod ready;
mod refusal;
mod reload;
mod riding;
mod risk;
mod roll;
mod rounds;
mod route;
mod scatter;
mod shot;
mod shove;
mod sight;
mod skill;
mod space;
mod stakes;
mod stance;
mod step;
mod stride;
mod terrain;
mod threat;
mod treat;
mod victory;
mod weapon;

pub use arms::{Arms, Powder, Weapon};
pub use attack::Protection;
pub use battle::Battle;
pub use board::Height;
pub use combatant::{
    ActivationsLeft, Combatant, Cover, Exposed, Facing, Helped, Mounted, OffBalance,
    ReactionAvailable, Readied, UnitId, Unstable,
};
pub use dice::{Dice, Die};
pub use effect::{Cause, Effect, EffectSum};
pub use event::{Event, Witness};
pub use flow::Decision;
pub use forecast::{Forecast, Outcome};
pub use harm::{Condition, Harm, HarmSource};
pub use help::Setup;
pub use hold::Hold;
pub use level::{Level, Side};
pub use manoeuvre::Manoeuvre;
pub use movement::Gait;
pub use order::{Attempt, Order, OrderKind};
pub use path::Path;
pub use reaction::Reaction;
pub use ready::{Ready, ReadyAction, Trigger};
pub use refusal::Refusal;
pub use riding::MountKind;
pub use risk::{Danger, Lapse, Risk};
pub use roll::{Band, Roll};
pub use rounds::Round;
pub use skill::{Capability, Skill};
pub use space::{Direction, Distance, Space};
pub use stakes::{Deed, Stakes};
pub use stance::Stance;
pub use stride::Points;
pub use victory::Verdict;
pub use weapon::WeaponKind;

pub(crate) use arms::MOST_WEAPONS;
pub(crate) use board::{Board, LARGEST_MAP, Tile};
pub(crate) use combatant::CombatantParts;
pub(crate) use data::{Profile, RuleData};
pub(crate) use event::{Chronicle, Unwitnessed};
pub(crate) use flow::Flow;
pub(crate) use forecast::{Peril, Preview};
pub(crate) use ground::{Ground, Lying, Riderless};
pub(crate) use harm::UNSTABLE_SEGMENTS;
pub(crate) use level::{Initiative, Sheet, SideSheet, Visibility};
pub(crate) use order::Allowance;
pub(crate) use route::Routes;
pub(crate) use skill::{Skills, Technique};
pub(crate) use terrain::Nature;
