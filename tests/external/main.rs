//! Tests that need an outside program.
