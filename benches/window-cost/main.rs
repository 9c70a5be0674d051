//! What the window costs, beside a bare Bevy window in the same run. Both are drawn in software on
//! a private X server, so a frame's cost is the processor time of all the process's threads.
//!
//! Run it with `scripts/weigh`, on a Linux machine that is otherwise idle.

mod bare;
mod stand;

use std::{fs, path::Path, thread::sleep, time::Duration};

use stand::{Running, Stand};

const STARTS: usize = 7;
const SWEEP: Duration = Duration::from_secs(12);
const WAIT: Duration = Duration::from_secs(24);

/// The middle of a sweep and how far it goes each way, in pixels. On the large level, the second
/// is over the enemy's ranks, where every space that is pointed at plans a Move and an attack.
const THE_BOARD: [f64; 4] = [400.0, 430.0, 330.0, 300.0];
const THE_ENEMY: [f64; 4] = [700.0, 170.0, 140.0, 0.0];

fn main() {
    if std::env::args().any(|argument| argument == "bare") {
        return bare::run();
    }
    let stand = Stand::new();
    let (this, game) = (std::env::current_exe().unwrap(), Path::new(env!("CARGO_BIN_EXE_ramrod")));

    let time = |program: &Path, arguments: &[&str]| stand.start(program, arguments).took;
    let starts = [(); STARTS].map(|()| [time(&this, &["bare"]), time(game, &[])]);
    let [bare_start, title] = [0, 1].map(|which| {
        let mut times = starts.map(|pair| pair[which].as_secs_f64());
        times.sort_by(f64::total_cmp);
        times[STARTS / 2]
    });
    println!(
        "start-up: bare {bare_start:.2} s, title screen {title:.2} s, {:.2} times",
        title / bare_start
    );

    let bare = stand.start(&this, &["bare"]);
    let bare_frame = frame_cost(&stand, &bare, THE_BOARD);
    println!("bare: {bare_frame:.1} ms a frame, {} MB", bare.peak_megabytes());
    drop(bare);

    let large = stand.folder().join("large.ron");
    fs::write(&large, large_level()).unwrap();
    for (name, level) in
        [("Saltmarsh Quay", "saltmarsh-quay"), ("64×48, 60 a side", large.to_str().unwrap())]
    {
        let battle = open(&stand, game, level);
        let frame = frame_cost(&stand, &battle, THE_BOARD);
        let (times, memory) = (frame / bare_frame, battle.peak_megabytes());
        println!("{name}: {frame:.1} ms a frame, {times:.2} times, {memory} MB");
        if level.ends_with(".ron") {
            let aiming = frame_cost(&stand, &battle, THE_ENEMY);
            println!(
                "{name}, pointing at enemies: {aiming:.1} ms a frame, {:.2} times",
                aiming / bare_frame
            );
        }
        println!("{name}, the slowest answer to the pointer: {} ms", stand.slowest_preview());
        for key in [["equal"; 8], ["Right"; 8], ["Down"; 8], ["minus"; 8]].concat() {
            stand.xdotool(&["key", key, "sleep", "0.3"]);
        }
        println!(
            "{name}, after zooming right in, panning, and zooming out: {} MB",
            battle.peak_megabytes()
        );
    }

    for (name, level) in [("The Ropewalk", "ropewalk"), ("64×48", large.to_str().unwrap())] {
        let battle =
            stand.start(game, &["play", level, "--players", "veteran,veteran", "--seed", "1"]);
        stand.give_focus();
        sleep(Duration::from_secs(2));
        stand.xdotool(&["key", "Return", "keydown", "f", "sleep", "40", "keyup", "f"]);
        println!(
            "{name}, after 40 s of bots with animations skipped: {} MB",
            battle.peak_megabytes()
        );
    }

    let battle = open(&stand, game, "saltmarsh-quay");
    println!("waiting, with water looping: {:.1}% of a core", idle_share(&battle));
    stand.take_focus_away();
    println!("waiting, unfocused: {:.1}% of a core", idle_share(&battle));
    drop(battle);
    stand.adopt(r#"{"version": 1, "settings": {"reduced_motion": true}}"#);
    let battle = open(&stand, game, "saltmarsh-quay");
    println!("waiting, with reduced motion: {:.1}% of a core", idle_share(&battle));
}

/// A battle with a combatant selected, and its Move in hand.
fn open(stand: &Stand, game: &Path, level: &str) -> Running {
    let battle = stand.start(game, &["play", level, "--players", "human,human", "--seed", "1"]);
    stand.give_focus();
    for key in ["Return", "Tab"] {
        sleep(Duration::from_secs(3));
        stand.xdotool(&["key", key]);
    }
    sleep(Duration::from_secs(2));
    battle
}

/// Milliseconds, while the pointer sweeps the board, so that previews are redrawn all the time.
fn frame_cost(stand: &Stand, window: &Running, [x, y, across, down]: [f64; 4]) -> f64 {
    const PAUSE: f64 = 0.02;
    let moves = (0..(SWEEP.as_secs_f64() / PAUSE) as u32).map(|step| {
        let turn = f64::from(step) * PAUSE;
        let (x, y) = (x + across * turn.sin(), y + down * (1.7 * turn).cos());
        format!("mousemove {x:.0} {y:.0} sleep {PAUSE}")
    });
    let script = moves.collect::<Vec<_>>().join(" ");
    let before = (window.busy_seconds(), stand.frames());
    stand.xdotool(&script.split(' ').collect::<Vec<_>>());
    1000.0 * (window.busy_seconds() - before.0) / (stand.frames() - before.1) as f64
}

fn idle_share(window: &Running) -> f64 {
    sleep(Duration::from_secs(3));
    let before = window.busy_seconds();
    sleep(WAIT);
    100.0 * (window.busy_seconds() - before) / WAIT.as_secs_f64()
}

/// All 120 combatants are in view, and within gunshot of the enemy.
fn large_level() -> String {
    let patch = ["..,,.o..", "...t....", "::::::::", "hh..~~..", "hh..~~.c", "........"];
    let rows: Vec<_> = patch.iter().cycle().take(48).map(|row| row.repeat(8)).collect();
    let profiles = ["musketeer", "pikeman", "rifleman", "officer", "dragoon"];
    let side = |id: &str, columns: &str, facing: &str| {
        let spaces = [3, 6, 9, 12, 15, 18]
            .into_iter()
            .flat_map(|row| columns.chars().map(move |column| (column, row)));
        let units = spaces.zip(profiles.iter().cycle()).map(|((column, row), profile)| {
            format!(r#"(id: "{id}{column}{row}", at: "{column}{row}", facing: {facing}, profile: "{profile}")"#)
        });
        format!(r#"(id: "{id}", units: [{}])"#, units.collect::<Vec<_>>().join(", "))
    };
    let (blue, red) = (side("blue", "JIHGFEDCBA", "E"), side("red", "QRSTUVWXYZ", "W"));
    format!(r#"(version: 1, name: "Large", map: {rows:?}, sides: [{blue}, {red}])"#)
}
