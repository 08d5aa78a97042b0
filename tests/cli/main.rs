//! Tests of the `defis` program as users run it, one module a topic.

mod classes;
mod determinism;
mod editions;
mod errors;
mod forgeries;
mod frozen;
mod generate;
mod init;
mod leaks;
mod limits;
mod pictures;
mod published_values;
mod publishing;
mod readers;
mod rosters;
mod saved_files;
mod serve;
mod show;
mod snapshots;
mod solve;
mod support;
mod table;
mod text_stays_text;
mod usage;
mod verify;
