//! The Python of the page on bots, run as it is printed.

use std::{env, path::Path, time::Duration};

use super::{blocks, page};

#[test]
fn the_python_bot_fights_a_battle_to_its_end() {
    let page = page("docs/bots.md");
    let (_, bot) = blocks(&page).into_iter().find(|block| block.0 == "python").unwrap();
    assert!(bot.lines().count() <= 20);

    let built = Path::new(env!("CARGO_BIN_EXE_ramrod")).parent().unwrap().to_owned();
    let usual = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([built].into_iter().chain(env::split_paths(&usual))).unwrap();
    let mut python = assert_cmd::Command::new(if cfg!(windows) { "python" } else { "python3" });
    python.args(["-c", bot]).env("PATH", path).timeout(Duration::from_secs(120));
    let output = python.output().expect("Python is installed: see scripts/test");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(["winner: blue", "winner: red", "winner: draw"].contains(&said.trim()), "{said}");
}
