//! What must hold of every new road.

use std::{collections::BTreeSet, sync::Arc};

use super::new_road;
use crate::{
    ai::Grade,
    campaign::CampaignState,
    level::{self, Source, campaign::Campaign},
    rules::Side,
    sim::CampaignTrial,
};

fn campaign(seed: u64) -> Arc<Campaign> {
    let sources = new_road(seed);
    Campaign::from_sources("road", &sources)
        .unwrap_or_else(|it| panic!("{seed}: {it}\n{}", sources.campaign))
        .into()
}

#[test]
fn a_road_has_six_to_eight_battles_that_fork_grow_harder_and_end_with_a_champion() {
    let mut lengths = BTreeSet::new();
    for seed in 0..12 {
        let campaign = campaign(seed);
        let way = CampaignState::begin(Arc::clone(&campaign), Grade::Veteran, 1).road_ahead();
        lengths.insert(way.len());
        assert_eq!(campaign.stages.len(), way.len() + 2, "{seed}");
        let enemies = |place: usize| campaign.stages[place].level.units_of(Side::Second).count();
        assert!(enemies(way[0]) < enemies(way[way.len() - 2]), "{seed}");
        let last = campaign.stages.last().unwrap();
        assert!(last.lost.is_none() && last.level.sheets.iter().any(|it| it.kit.activations > 1));
        for (name, text) in &campaign.sources.levels {
            let (_, warnings) =
                level::proofread(&Source::from_bytes(name, text.as_bytes()).unwrap()).unwrap();
            assert_eq!(warnings.to_string(), "", "{seed}: {text}");
        }
    }
    assert_eq!(lengths, BTreeSet::from([6, 7, 8]));
}

#[test]
fn a_seed_always_makes_the_same_road_and_another_seed_another() {
    assert_eq!(new_road(7), new_road(7));
    assert_ne!(new_road(7).campaign, new_road(8).campaign);
}

#[test]
fn a_road_can_be_won() {
    let trial = CampaignTrial { campaign: campaign(3), players: [Grade::Veteran, Grade::Recruit] };
    assert!((1..=3).any(|seed| trial.play(vec![seed], || ())[0].is_finished()));
}
