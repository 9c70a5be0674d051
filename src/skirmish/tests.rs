//! Properties of every field.
