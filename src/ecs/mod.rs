//! A battle in Bevy's ECS. It needs no window.
//!
//! Each combatant is an entity, and its components ([`Facing`](crate::rules::Facing),
//! [`Condition`](crate::rules::Condition), [`Arms`](crate::rules::Arms) and the rest) are the
//! truth. Players only send a [`GiveOrder`]. The systems in [`Enforce`] gather the components, run
//! the rules on them, write back what changed, and report it as [`Happened`].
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

mod enforce;
mod lifecycle;
mod state;
mod underway;

use bevy_app::{App, Plugin};

pub use enforce::{Answered, Enforce, GiveOrder, Happened};
pub use lifecycle::{BeginBattle, EndBattle};
pub use state::CurrentBattle;

pub(crate) use enforce::{Jumped, Wind};
pub(crate) use state::CurrentRecord;
pub(crate) use underway::{Job, Underway};

/// Holds one battle at a time, and enforces the rules on it.
pub struct BattlePlugin;

impl Plugin for BattlePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((lifecycle::plugin, enforce::plugin));
    }
}
