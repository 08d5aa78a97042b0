//! The `defis` program.

/// Rendering makes many small allocations, which the system allocators serve slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    defis::run_command_line()
}
