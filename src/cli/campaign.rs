//! `ramrod campaign`

mod camp;
mod session;
mod trial;

use std::{io, path::PathBuf, sync::Arc};

use super::{
    Failure, complain, fresh_seed, players::grade, run::dialogue::OutputStyle, saver::SaveFlags,
};
use crate::{
    ai::Grade,
    campaign::{CampaignState, NORMAL_GRADE},
    level::campaign::Campaign,
    record::{self, SaveFolder},
    sim::CampaignTrial,
    text::say,
};

#[derive(clap::Args)]
pub(super) struct CampaignArgs {
    /// A campaign's path, or `late-post` or `verrin`
    #[arg(default_value = Campaign::BUILT_IN[0])]
    campaign: PathBuf,
    /// Go on with a saved campaign
    #[arg(long, value_name = "FILE", conflicts_with_all = ["campaign", "seed", "enemy"])]
    resume: Option<PathBuf>,
    /// The enemy's grade [default: veteran]
    #[arg(long, value_name = "GRADE", value_parser = grade)]
    enemy: Option<Grade>,
    /// The seed for the dice [default: a new one, or 1 for a trial]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    saving: SaveFlags,
    /// Have this AI play it through in the player's seat, and report how it fares
    #[arg(long, value_name = "GRADE", value_parser = grade, conflicts_with_all = ["resume", "save"])]
    trial: Option<Grade>,
    /// How many times the trial plays it, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 10, requires = "trial")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=10_000))]
    games: u16,
    /// Answer each line with one line of JSON, or report a trial as one object
    #[arg(long)]
    json: bool,
}

impl CampaignArgs {
    pub fn run(self) -> Result<(), Failure> {
        let enemy = self.enemy.unwrap_or(NORMAL_GRADE);
        let load = || Campaign::load(&self.campaign).map(Arc::new);
        let manner = if self.json { OutputStyle::Json } else { OutputStyle::Words };
        if let Some(player) = self.trial {
            let contest = CampaignTrial { campaign: load()?, players: [player, enemy] };
            return trial::run(&contest, self.seed.unwrap_or(1), self.games, manner);
        }
        let mut saver = self.saving.claim(self.resume.as_deref())?;
        let campaign_state = match self.resume.as_deref().map(SaveFolder::find) {
            Some(path) => {
                let kept = CampaignState::open(&path)?;
                let cut_off = record::was_interrupted(&path).then(|| say!("save-interrupted"));
                kept.notice.or(cut_off).into_iter().for_each(complain);
                kept.campaign_state
            }
            None => CampaignState::begin(load()?, enemy, self.seed.unwrap_or_else(fresh_seed)),
        };
        self.saving.begin(&mut saver, &campaign_state.campaign().name, &campaign_state.sealed())?;
        session::CampaignSession::begin(campaign_state, manner, saver)?.hear(io::stdin().lock())
    }
}
