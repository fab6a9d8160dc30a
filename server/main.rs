//! The `ambush` binary.

/// A move makes many small allocations, which the system's allocator serves more slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ambush::main()
}
