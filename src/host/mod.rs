//! All that touches the system: the disk, the Typst process, the preview server, the command line.

mod build;
mod cli;
mod dealt;
mod disk;
mod publish;
mod scratch;
mod serve;
mod starter;
mod typst;
mod verify;

pub use build::build;
pub use cli::run_command_line;
pub use publish::Summary;
pub use verify::verify_path;
