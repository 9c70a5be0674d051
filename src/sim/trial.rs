//! A campaign played from start to end by the AI, many times over.

use std::sync::Arc;

use rayon::prelude::*;

use crate::{
    ai::{Bot, Grade},
    campaign::{CampaignPhase, CampaignState},
    level::campaign::Campaign,
    rules::{NoWitness, Side},
};

pub(crate) struct CampaignTrial {
    pub campaign: Arc<Campaign>,
    /// The grade in the player's seat, and the enemy's.
    pub players: [Grade; 2],
}

pub(crate) struct CampaignRun {
    /// As it ended.
    pub campaign_state: CampaignState,
    /// The level of each battle, and whether it was won.
    pub battles: Vec<(String, bool)>,
}

impl CampaignRun {
    pub fn is_finished(&self) -> bool {
        matches!(self.campaign_state.phase(), CampaignPhase::Victory)
    }
}

impl CampaignTrial {
    /// One run for each seed, in their order. `played` is called after each.
    pub fn play(&self, seeds: Vec<u64>, played: impl Fn() + Sync) -> Vec<CampaignRun> {
        let runs = seeds.into_par_iter().with_max_len(1).map(|seed| self.run(seed));
        runs.inspect(|_| played()).collect()
    }

    /// It goes just as it would in `ramrod campaign`, with an `ai` line for each decision.
    fn run(&self, seed: u64) -> CampaignRun {
        let mut campaign_state =
            CampaignState::begin(Arc::clone(&self.campaign), self.players[1], seed);
        let mut battles = Vec::new();
        while let Some(order) = campaign_state.ai_order() {
            campaign_state.step(order).expect("the steward's order is open");
            let Some(mut record) = campaign_state.battle().cloned() else { continue };
            let (mut battle, mut bots) =
                (record.battle(), self.players.map(|it| Bot::new(it, seed)));
            record.open(&mut battle, &mut NoWitness);
            while let Some(side) = battle.deciding_side() {
                let bot = &mut bots[side.index()];
                bot.reseed(record.bot_seed());
                let order = bot.decide(&battle).expect("someone must decide");
                record.step(&mut battle, &order, &mut NoWitness).expect("a bot's order is legal");
            }
            let is_won = battle.verdict().is_some_and(|it| it.winner == Some(Side::First));
            battles.push((campaign_state.stage().id.clone(), is_won));
            campaign_state.follow(&record);
        }
        CampaignRun { campaign_state, battles }
    }
}
