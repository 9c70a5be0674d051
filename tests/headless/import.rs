//! `ramrod import`.
