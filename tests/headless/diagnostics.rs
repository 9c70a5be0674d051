//! What `check` says.
