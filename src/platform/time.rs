//! The time of day. Animations go by Bevy's clock, and the rules by none.

use std::time::{Duration, SystemTime};

/// The time since 1970 began.
pub(crate) fn now() -> Duration {
    since(SystemTime::UNIX_EPOCH)
}

/// No time at all, if `then` is still to come.
pub(crate) fn since(then: SystemTime) -> Duration {
    super::system::now().duration_since(then).unwrap_or_default()
}
