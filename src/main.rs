//! The `ramrod` command.

fn main() -> std::process::ExitCode {
    ramrod::cli::main()
}
