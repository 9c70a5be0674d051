//! Takes two fonts out of `typst-assets`. That crate offers its fonts only as a list, and naming
//! the list would build all seventeen into the game.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let names = ["LibertinusSerif-Bold.otf", "LibertinusSerif-Italic.otf"];
    let mut fonts = names.into_iter().zip(typst_assets::fonts().skip(1));
    fonts.try_for_each(|(name, font)| fs::write(folder.join(name), font))
}
