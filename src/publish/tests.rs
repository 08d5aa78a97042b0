//! Publishing, on real folders.
