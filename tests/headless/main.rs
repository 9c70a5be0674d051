//! Everything that can be tested without a window.

mod advice;
mod bad_levels;
mod bad_scenarios;
mod campaign;
mod commands;
mod diagnostics;
mod ecs;
mod errands;
mod fuzz_levels;
mod fuzz_records;
mod generate;
mod import;
mod layout;
mod lessons;
mod lsp;
mod manual;
mod modules;
mod opponent;
mod packs;
mod paths;
mod properties;
mod render;
mod ron_spellings;
mod saves;
mod scenarios;
mod secrets;
mod sim;
mod sketch;
mod soak;
mod stakes;
mod stories;
mod text_play;

use std::{path::PathBuf, time::Duration};

const LEVELS: [&str; 18] = [
    "toll-gate",
    "mill-brook",
    "saltmarsh-quay",
    "st-orrins",
    "widows-causeway",
    "customs-house",
    "powder-mill",
    "ropewalk",
    "stormglass",
    "gannet-stair",
    "kestrel-edge",
    "tidewater-lock",
    "taproom",
    "yardarm",
    "first-blood",
    "hedge-maze",
    "arsenal",
    "salt-stack",
];

const CAMPAIGN_LEVELS: [&str; 14] = [
    "sorting-house",
    "coach-yard",
    "hallow-bridge",
    "wool-loft",
    "tarry-yard",
    "grain-barge",
    "gull-path",
    "lydd-gaol",
    "thornes-ford",
    "third-parallel",
    "long-gallery",
    "water-gate",
    "glovers-row",
    "generals-table",
];

const VERRIN_LEVELS: [&str; 3] = ["verrin-road", "verrin-manor", "verrin-redoubt"];

const LESSONS: [&str; 10] = [
    "lesson-stakes",
    "lesson-reactions",
    "lesson-powder",
    "lesson-scatter",
    "lesson-manoeuvres",
    "lesson-riding",
    "lesson-techniques",
    "lesson-strain",
    "lesson-options",
    "lesson-momentum",
];

/// What a run of the command printed, and its exit status.
struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// Runs `ramrod` in the checkout.
fn ramrod(arguments: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ramrod"));
    command.current_dir(env!("CARGO_MANIFEST_DIR")).timeout(Duration::from_secs(120));
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().expect("it ends by itself"), out, err }
}

/// A file that lasts as long as its folder is kept.
fn scratch_file(name: &str, contents: impl AsRef<[u8]>) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path: PathBuf = folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    (folder, path.to_str().unwrap().to_owned())
}
