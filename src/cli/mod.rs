//! The `ramrod` command. Each subcommand has a file, but those that open a window share `play`.

mod bench;
mod campaign;
mod check;
mod completions;
mod console;
mod diagram;
mod figures;
mod generate;
mod import;
mod levels;
mod lines;
mod link;
mod lsp;
mod man;
mod new;
mod output;
mod pack;
#[cfg(test)]
pub(crate) mod pinned;
mod play;
mod players;
mod render;
mod run;
mod saver;
mod sim;
mod soak;
mod starting_point;
mod test;
mod text_battle;
mod train;
mod tune;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    level::Problems,
    record::{self, Save, SaveError, SaveFolder},
    text::{plain, say},
};

/// A black-powder skirmish tactics game. With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "ramrod", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a battle, in a window
    Play(play::PlayArgs),
    /// Open the level editor, in a window
    Edit(play::EditArgs),
    /// Watch a saved battle as a replay, in a window
    Watch(play::WatchArgs),
    /// List the built-in levels
    Levels,
    /// Write a commented level to start from
    New(new::NewArgs),
    /// Make a skirmish level from a seed
    Generate(generate::GenerateArgs),
    /// Make a level from a Tiled map
    Import(import::ImportArgs),
    /// Draw a level as a picture, to share or to print
    Render(render::RenderArgs),
    /// Report every error and warning in levels
    Check(check::CheckArgs),
    /// Check a folder of levels, and make one file of it to share
    Pack(pack::PackArgs),
    /// Add a pack to the menus
    Install(pack::InstallArgs),
    /// Print a link that opens a level or a replay in a browser
    Link(link::LinkArgs),
    /// Serve a text editor with problems, completion and renaming, as a language server
    Lsp {
        /// Use standard input and output, as it always does. Some editors pass this
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Play a battle in text, with orders on standard input
    Run(run::RunArgs),
    /// Play a campaign in text, or have the AI play it through
    Campaign(campaign::CampaignArgs),
    /// Run scenario tests
    Test(test::TestArgs),
    /// Play AI against AI, and report who wins
    Sim(sim::SimArgs),
    /// Measure the speed of the rules and the AI
    Bench(bench::BenchArgs),
    /// Print a script that completes these commands in a shell
    Completions(completions::CompletionsArgs),
    /// Write the man pages
    #[command(hide = true)]
    Man(man::ManArgs),
    /// Fight very many battles, and check that each ends and replays
    #[command(hide = true)]
    Soak(soak::SoakArgs),
    /// Tune the AI's weights by self-play
    #[command(hide = true)]
    Tune(tune::TuneArgs),
    /// Train the AI's network by self-play
    #[command(hide = true)]
    Train(train::TrainArgs),
}

/// Why a command gave up.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Level(#[from] Problems),
    #[error("error: {0}")]
    Io(#[from] io::Error),
    #[error("error: {0}")]
    Save(#[from] SaveError),
    #[error("error: {0}")]
    Other(String),
}

/// Opens a save by its path, or by its name in the folder of saves.
fn open_save(name: &Path) -> Result<Save, Failure> {
    let path = SaveFolder::find(name);
    let mut save = Save::open(&path)?;
    if record::was_interrupted(&path) {
        save.notice = save.notice.or(Some(say!("save-interrupted")));
    }
    Ok(save)
}

/// Runs the command on this process's arguments. The status is 0 for success, 1 for a bad file or
/// a failed test, and 2 for a wrong call.
pub fn main() -> ExitCode {
    // On Windows the shell leaves `*.ron` for the program to expand.
    let call = match Cli::try_parse_from(wild::args_os()) {
        Ok(call) => call,
        // The message may quote a file's name.
        Err(wrong) if wrong.use_stderr() => {
            complain(wrong.to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => return exit_code(help.print().map_err(Failure::Io)),
    };
    exit_code(match call.command {
        None => play::title_screen(),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Edit(edit)) => edit.run(),
        Some(Command::Watch(watch)) => watch.run(),
        Some(Command::Levels) => levels::run(),
        Some(Command::New(new)) => new.run(),
        Some(Command::Generate(generate)) => generate.run(),
        Some(Command::Import(import)) => import.run(),
        Some(Command::Render(render)) => render.run(),
        Some(Command::Check(check)) => check.run(),
        Some(Command::Pack(pack)) => pack.run(),
        Some(Command::Install(install)) => install.run(),
        Some(Command::Link(link)) => link.run(),
        Some(Command::Lsp { .. }) => {
            lsp::serve(io::BufReader::new(io::stdin()), io::stdout().lock()).map_err(Failure::Io)
        }
        Some(Command::Run(run)) => run.run(),
        Some(Command::Campaign(campaign)) => campaign.run(),
        Some(Command::Test(test)) => test.run(),
        Some(Command::Sim(sim)) => sim.run(),
        Some(Command::Bench(bench)) => bench.run(),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Man(man)) => man.run(),
        Some(Command::Soak(soak)) => soak.run(),
        Some(Command::Tune(tune)) => tune.run(),
        Some(Command::Train(train)) => train.run(),
    })
}

fn exit_code(result: Result<(), Failure>) -> ExitCode {
    match result.and_then(|()| Ok(io::stdout().flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has had enough, as with `| head`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            complain(&failure);
            ExitCode::FAILURE
        }
    }
}

/// A new seed, which the player is told.
fn fresh_seed() -> u64 {
    let seed = crate::random::fresh_seed();
    complain(say!("console-seed", seed = seed));
    seed
}

/// A bar on standard error, if that is a terminal.
fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", plain(message));
}

/// A line of a verdict that the exit status also gives, and which a closed pipe must not cut short.
fn report(message: impl std::fmt::Display) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", plain(message)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
