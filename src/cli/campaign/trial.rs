//! What `ramrod campaign --trial` reports.

use std::io::{self, Write};

use serde_json::json;

use crate::{
    cli::{Failure, progress, run::dialogue::OutputStyle},
    sim::{CampaignRun, CampaignTrial},
    text::Plain,
};

pub(super) fn run(
    trial: &CampaignTrial,
    seed: u64,
    games: u16,
    manner: OutputStyle,
) -> Result<(), Failure> {
    let (seeds, bar) =
        ((0..games).map(|game| seed.wrapping_add(game.into())), progress(games.into()));
    let runs = trial.play(seeds.collect(), || bar.inc(1));
    bar.finish_and_clear();

    let mean = |of: fn(&CampaignRun) -> usize| {
        runs.iter().map(of).sum::<usize>() as f64 / f64::from(games)
    };
    let finished = runs.iter().filter(|run| run.is_finished()).count();
    let day = mean(|run| run.campaign_state.day().0.into());
    let dead = mean(|run| run.campaign_state.members().iter().filter(|it| !it.is_alive()).count());
    let battles = trial.campaign.stages.iter().map(|stage| {
        let fought = runs.iter().flat_map(|run| &run.battles).filter(|(id, _)| *id == stage.id);
        (&stage.id, fought.clone().filter(|(_, is_won)| *is_won).count(), fought.count())
    });
    let (out, players) = (&mut Plain(io::stdout().lock()), trial.players.map(|grade| grade.name()));
    if manner == OutputStyle::Json {
        let battles: Vec<_> = battles
            .map(|(id, won, fought)| json!({"level": id, "won": won, "fought": fought}))
            .collect();
        let report = json!({
            "players": players,
            "seed": seed,
            "games": games,
            "finished": finished,
            "mean_day": day,
            "mean_dead": dead,
            "battles": battles,
        });
        return Ok(writeln!(out, "{report}")?);
    }
    let [player, enemy] = players;
    writeln!(out, "{player} finished {finished} of {games} against {enemy}.")?;
    writeln!(out, "On average it ended on day {day:.1}, with {dead:.1} Dead.\n")?;
    for (id, won, fought) in battles {
        writeln!(out, "  {id:<18} won {won} of {fought}")?;
    }
    Ok(())
}
