//! Changing space or stance, on foot or mounted, and everything else that uses the Move.

pub(super) mod burden;
pub(super) mod climb_and_jump;
pub(super) mod cover;
pub(super) mod crawl;
pub(super) mod door;
pub(super) mod gait;
pub(super) mod long_mount;
pub(super) mod move_in_progress;
pub(super) mod path;
pub(super) mod pathfinding;
pub(super) mod riding;
pub(super) mod stance;
pub(super) mod step_cost;
pub(super) mod swap;
