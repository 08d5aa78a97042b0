//! The `defis` program.

#![forbid(unsafe_code)]

fn main() -> std::process::ExitCode {
    defis::run_command_line()
}
