//! `ramrod render`.
