//! Whether cost follows the work: memory, saving, thinking and review, on levels at the limits.
//! Everything is timed through `ramrod run`, and memory is read from Linux's `/proc`.
//!
//! Run it with `cargo bench --no-default-features --bench growth`. Any level files that follow
//! `--` are measured in place of its own.

mod levels;

use std::{
    fs,
    io::{self, BufRead, BufReader, PipeReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    time::Instant,
};

/// A long battle is so many lines, or for two combatants so many rounds of doing nothing.
const LINES: usize = 3000;
const ROUNDS: usize = 180;
/// How many decisions of each grade are timed, at the start of a battle and again later on.
const DECISIONS: usize = 12;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let files = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let mut all: Vec<_> =
        files.map(|file| (file.clone(), fs::read_to_string(file).unwrap())).collect();
    if all.is_empty() {
        all = levels::all();
    }
    let [level, save] = ["level.ron", "save.json"].map(|name| folder.path().join(name));
    for (name, text) in all {
        fs::write(&level, &text).unwrap();
        let is_a_duel = ramrod::level::parse(&name, &text).unwrap().units().count() == 2;
        println!("{name}");
        long_battle(&level, &save, is_a_duel);
        thinking(&level);
    }
    fs::write(&level, levels::longest()).unwrap();
    saving(&level, &save);
}

fn long_battle(level: &Path, save: &Path, is_a_duel: bool) {
    let mut game = Game::saved(level, save);
    let played = match is_a_duel {
        true => (0..ROUNDS).map(|_| game.pass_a_round()).sum::<f64>(),
        false => (0..LINES).map(|_| game.time("ai random")).sum(),
    };
    let kilobytes = fs::metadata(save).unwrap().len() / 1000;
    println!("  played and saved in {played:.1} s, {} MB, to {kilobytes} kB", game.finish());

    let mut game = Game::start(Command::new(RAMROD).args(["run", "--resume"]).arg(save));
    let resumed = game.time("");
    // Only a battle that is over can be reviewed.
    game.time("concede");
    let reviewed = game.time("review");
    println!("  resumed in {resumed:.1} s, reviewed in {reviewed:.1} s, {} MB", game.finish());
}

fn thinking(level: &Path) {
    let slowest = ["veteran", "captain", "marshal"].map(|grade| {
        let mut game = Game::start(Command::new(RAMROD).args(["run", "--seed", "1"]).arg(level));
        let (line, mut slowest) = (format!("ai {grade}"), 0.0_f64);
        game.time("");
        for _ in 0..2 {
            slowest = (0..DECISIONS).map(|_| game.time(&line)).fold(slowest, f64::max);
            (0..200).for_each(|_| _ = game.time("ai random"));
        }
        game.finish();
        format!("{grade} {slowest:.2} s")
    });
    println!("  slowest decision: {}", slowest.join(", "));
}

fn saving(level: &Path, save: &Path) {
    let mut game = Game::saved(level, save);
    let rounds: Vec<_> = (0..998).map(|_| game.pass_a_round()).collect();
    game.finish();
    let [early, late] = [&rounds[1..51], &rounds[948..]]
        .map(|rounds| 1000.0 * rounds.iter().sum::<f64>() / (4 * rounds.len()) as f64);
    println!(
        "saving an order: {early:.2} ms in rounds 2 to 51, {late:.2} ms in 949 to 998, {:.2} times",
        late / early
    );
}

const RAMROD: &str = env!("CARGO_BIN_EXE_ramrod");

struct Game {
    process: Child,
    /// Standard output and standard error together, since refusals go to the second.
    answers: BufReader<PipeReader>,
}

impl Game {
    fn start(command: &mut Command) -> Self {
        let (reader, writer) = io::pipe().unwrap();
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let process = command.spawn().unwrap();
        // Its copies of the pipe would keep the reader waiting if the game stopped.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        Self { process, answers: BufReader::new(reader) }
    }

    fn saved(level: &Path, save: &Path) -> Self {
        let arguments = ["run", "--seed", "1", "--force", "--save"];
        Self::start(Command::new(RAMROD).args(arguments).args([save, level]))
    }

    /// Seconds until `line` has been answered. The refusal of a word that is no order marks the end.
    fn time(&mut self, line: &str) -> f64 {
        let (began, input) = (Instant::now(), self.process.stdin.as_mut().unwrap());
        input.write_all(format!("{line}\nzzz\n").as_bytes()).unwrap();
        let mut lines = (&mut self.answers).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.contains("zzz")), "the game has stopped");
        began.elapsed().as_secs_f64()
    }

    fn pass_a_round(&mut self) -> f64 {
        self.time("activate b0\nend\nactivate r0\nend")
    }

    /// Ends the game, and gives its peak memory in megabytes.
    fn finish(mut self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        drop(self.process.stdin.take());
        self.process.wait().unwrap();
        peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() / 1024
    }
}
