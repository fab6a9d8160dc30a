//! The `ambush` binary.

fn main() -> std::process::ExitCode {
    ambush::main()
}
