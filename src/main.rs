//! The `ramrod` command, or in a browser, the game.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    ramrod::cli::main()
}

#[cfg(target_family = "wasm")]
fn main() {
    ramrod::web::main();
}
