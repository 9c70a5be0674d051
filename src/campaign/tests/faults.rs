//! What is wrong with a campaign is told at its place.

use super::{CAMPAIGN, LANE, sources};
use crate::level::campaign::Campaign;

#[test]
fn each_mistake_in_a_campaign_is_one_error_on_its_line() {
    for (old, new, words) in [
        ("days: 20", "days: 0", "from 1 to 999"),
        ("version: 1", "version: 2", "format version 1"),
        ("stores: [\"carbine\"]", "stores: [\"carbin\"]", "carbin"),
        ("epitaph:", "epitaf:", "no field `epitaf`"),
        ("by: \"ana\", text: \"Off", "by: \"anna\", text: \"Off", "anna"),
        ("when: \"beaten\"", "when: \"beatn\"", "beatn"),
        ("joins: \"di\"", "joins: \"bo\"", "recruit"),
        ("next: \"fourth-lane\"", "next: \"lane\"", "not a later one"),
        ("level: \"third-lane\"", "level: \"../lane\"", "no level"),
        ("level: \"third-lane\"", "level: \"second-lane\"", "two battles"),
        ("joined: true", "deploy: \"A1\"", "room to deploy 1"),
        ("joined: true", "deploy: \"Z9\"", "off the map"),
        (", (text: \"Cut across\", next: \"fourth-lane\")", "", "no choice"),
    ] {
        let text = CAMPAIGN.replacen(old, new, 1);
        let problems = Campaign::from_sources("test", &sources(&text, LANE)).unwrap_err();
        let line = 1 + CAMPAIGN[..CAMPAIGN.find(old).unwrap()].matches('\n').count();
        let [only] = problems.findings() else { panic!("{new}: {problems}") };
        assert!(only.message.contains(words) && only.line == line, "{new}: {problems}");
    }
}

#[test]
fn a_level_that_could_not_take_the_company_is_refused_beforehand() {
    let latecomers = LANE
        .replacen("units: [", "units: [], reinforcements: [", 1)
        .replace(r#"Story("Bo's line.", "bo")"#, r#"Reinforce(["ana", "bo"])"#);
    for (campaign, lane, words) in [
        (CAMPAIGN.into(), latecomers, "no one of the first side"),
        (CAMPAIGN.into(), LANE.replace("Reach(\"gate\")", "Protect(\"ana\")"), "`ana`"),
        (CAMPAIGN.into(), LANE.replace("\"rex\"", "\"cy\""), "`cy` is the id"),
        (CAMPAIGN.into(), LANE.replace("muster", "camp"), "no place called `muster`"),
        (CAMPAIGN.into(), LANE.replace("facing: W", "facing: Q"), "has errors"),
        (CAMPAIGN.replace("F2", "F1"), LANE.into(), "both in F1"),
    ] {
        let problems = Campaign::from_sources("test", &sources(&campaign, &lane)).unwrap_err();
        assert!(problems.first().contains(words), "{problems}");
    }
}

#[test]
fn an_objective_for_two_takes_a_party_of_two() {
    let lane = LANE.replace("Reach(\"gate\")", "Leave(zone: \"gate\", count: 2)");
    let campaign = Campaign::from_sources("test", &sources(CAMPAIGN, &lane)).unwrap();
    assert_eq!((campaign.stages[0].fewest, campaign.stages[0].most), (2, 2));
}

#[test]
fn no_cut_in_a_campaign_panics_and_what_is_still_sound_can_be_set_out_on() {
    let cuts =
        (0..CAMPAIGN.len() - 40).flat_map(|from| [1, 7, 40].map(|length| from..from + length));
    let mut sound = 0;
    for cut in cuts {
        let mut text = CAMPAIGN.to_owned();
        text.replace_range(cut, "");
        if let Ok(campaign) = Campaign::from_sources("test", &sources(&text, LANE)) {
            let campaign_state =
                super::CampaignState::begin(campaign.into(), super::NORMAL_GRADE, 1);
            assert!(campaign_state.field().is_ok(), "{text}");
            sound += 1;
        }
    }
    assert!(sound > 100, "{sound}");
}
