//! What several games are made of. None of it knows the games that use it.

pub(super) mod boards;
pub(super) mod heaps;
pub(super) mod numbered;
pub(super) mod rows;
pub(super) mod two_heaps;
