//! `ramrod generate`.
