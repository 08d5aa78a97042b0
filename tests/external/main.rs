//! Tests that need an outside program.

mod spelling;
