//! The `defis` program.

fn main() -> std::process::ExitCode {
    defis::run_command_line()
}
