//! The examples in the manual, and `ramrod new`.
