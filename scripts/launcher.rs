//! Opens the game on Windows with no console window. `ramrod.exe` itself is a console program, so
//! that its commands work in a terminal.

#![windows_subsystem = "windows"]

use std::{env, io, process::Command};

fn main() -> io::Result<()> {
    let mut game = Command::new(env::current_exe()?.with_file_name("bin").join("ramrod"));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut game, CREATE_NO_WINDOW);
    }
    game.args(env::args_os().skip(1)).status().map(drop)
}
