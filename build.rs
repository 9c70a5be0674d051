//! Rebuilds when a level or a piece is added, which `include_dir!` would not notice, and slims a
//! development build.

use std::{env, process::Command};

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=assets/skirmish/pieces");
    // Unpacked, its relocations take 16 MB of memory. A release may run on an older C library.
    let runs_here = cfg!(all(target_os = "linux", target_env = "gnu"))
        && env::var("PROFILE").is_ok_and(|profile| profile == "debug")
        && env::var("HOST") == env::var("TARGET");
    if runs_here && glibc_version() >= Some((2, 36)) {
        println!("cargo::rustc-link-arg=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let (major, minor) =
        str::from_utf8(&answer).ok()?.trim().strip_prefix("glibc ")?.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}
