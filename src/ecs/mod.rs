//! A battle in Bevy's ECS, and the systems that enforce the rules on it. It needs no window.
//!
//! Each combatant is an entity, and its components ([`Facing`](crate::rules::Facing),
//! [`Condition`](crate::rules::Condition), [`Arms`](crate::rules::Arms) and the rest) are the
//! truth. A player sends a [`GiveOrder`]. The order leaves a stack of tasks, and the systems in
//! [`Enforce`] work through those until someone must decide again. There is a file of systems for
//! each subject: Activations, Actions, movement, mounts, Reactions, Scatter, triggers and modules.
//!
//! Whatever the systems do is reported twice: as a [`Happened`] message, and as a
//! [`CombatantEvent`] on the entity that it concerns.
//!
//! ```
//! use bevy_app::App;
//! use ramrod::ecs::{BattlePlugin, BeginBattle};
//! use ramrod::rules::{Dice, Facing};
//!
//! let level = ramrod::level::load("toll-gate")?;
//! let combatants = level.units().count();
//!
//! let mut app = App::new();
//! app.add_plugins(BattlePlugin);
//! app.world_mut().trigger(BeginBattle::new(level.into(), Dice::seeded(1)));
//! app.update();
//!
//! let world = app.world_mut();
//! assert_eq!(world.query::<&Facing>().iter(world).count(), combatants);
//! # Ok::<(), ramrod::level::Problems>(())
//! ```
//!
//! # Extending the rules
//!
//! The AI searches by copying a [`Battle`](crate::rules::Battle), and a copy has no observers. So
//! each system here calls the same function of [`crate::rules`] that the search calls, and a new
//! rule belongs in a level's data or in that module. To change a combatant from outside the rules,
//! send a [`ChangeCombatant`], which undo and saves keep. They would lose a change that you made
//! straight to a component. Despawning a combatant is an error.

mod actions;
mod activations;
mod crash_context;
mod lifecycle;
mod messages;
mod modules;
mod mounts;
mod movement;
mod outside_changes;
mod reactions;
mod scatter;
mod schedule;
mod seek;
mod state;
mod triggers;

use bevy_app::{App, Plugin};

pub use lifecycle::{BeginBattle, EndBattle};
pub use messages::{Answered, CombatantEvent, GiveOrder, Happened};
pub use outside_changes::{ChangeCombatant, CombatantChanged};
pub use schedule::Enforce;
pub use state::CurrentBattle;

pub(crate) use crash_context::{CrashContext, Job};
pub(crate) use seek::{Jumped, Seek};
pub(crate) use state::CurrentRecord;

use schedule::{EnforceStage, RunRules};
use state::Rules;

/// Holds one battle at a time, and enforces the rules on it.
pub struct BattlePlugin;

impl Plugin for BattlePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((lifecycle::plugin, messages::plugin, schedule::plugin, seek::plugin))
            .add_plugins((
                activations::plugin,
                actions::plugin,
                movement::plugin,
                mounts::plugin,
                reactions::plugin,
                scatter::plugin,
                triggers::plugin,
                modules::plugin,
                outside_changes::plugin,
            ));
    }
}
