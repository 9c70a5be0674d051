//! Deeds, advances and gear.

use super::*;

fn offers(campaign_state: &mut CampaignState, id: &str) -> Vec<String> {
    let member = campaign_state.called(id).clone();
    let offered = campaign_state.offered_to(&member).into_iter();
    offered.map(|it| campaign_state.campaign.data.technique(it).id.clone()).collect()
}

fn fielded_kit(campaign_state: &CampaignState, id: &str) -> crate::rules::Kit {
    let level = campaign_state.field().unwrap();
    level.sheets.iter().find(|sheet| sheet.id == id).unwrap().kit.clone()
}

#[test]
fn a_battle_a_win_and_a_feat_each_earn_experience_and_the_feat_is_remembered() {
    let mut campaign_state = after(WIN);
    assert_eq!(["ana", "bo", "cy"].map(|id| campaign_state.called(id).experience.0), [2, 3, 0]);
    let told = ["ana", "bo", "cy"].map(|id| campaign_state.called(id).deeds.in_words());
    assert_eq!(told, ["1 battle.", "1 battle. Saw it through at Lane.", "No battles yet."]);
}

#[test]
fn a_foe_is_credited_to_whoever_fells_him_and_not_if_he_walks_into_something() {
    let lane = LANE.replace(r#"profile: "militia""#, r#"profile: "militia", condition: Wounded"#);
    let campaign = Campaign::from_sources(
        "test",
        &sources(CAMPAIGN, &lane.replace("\"F1\"", "\"C3\"").replace("WB_", "WB.")),
    )
    .unwrap();
    let mut campaign_state = CampaignState::begin(campaign.into(), NORMAL_GRADE, 1);
    campaign_state.play("march");
    let mut record = campaign_state.battle().unwrap().clone();
    record.script_dice([6; 4].map(|pips| crate::rules::Die::new(pips).unwrap()));
    campaign_state.follow(&record);
    let mut walked = campaign_state.clone();
    campaign_state.play("activate ana; attack rex with sabre; onward");
    assert_eq!(campaign_state.called("ana").deeds.in_words(), "1 battle and 1 foe felled.");
    assert_eq!(campaign_state.called("bo").deeds.in_words(), "1 battle.");

    walked.play("activate ana; move A1; decline; end; activate rex; move B3; onward");
    assert_eq!(walked.result_at(0), Some(true));
    assert_eq!(walked.called("ana").deeds.in_words(), "1 battle.");
}

#[test]
fn an_advance_is_one_of_two_techniques_or_a_skill_and_each_costs_more() {
    let learns = r#"weapons: ["sabre"], learns: [Deadeye, Wary, Riposte])"#;
    let mut campaign_state = begin(&CAMPAIGN.replace(r#"weapons: ["sabre"])"#, learns), 1);
    campaign_state.refuses("learn bo deadeye", "needs 1 experience");
    campaign_state.play(&format!("{WIN}; choose 1"));
    assert_eq!(offers(&mut campaign_state, "bo"), ["Deadeye", "Wary"]);
    campaign_state.refuses("learn bo riposte", "only Deadeye and Wary");
    campaign_state.play("learn bo deadeye");
    assert_eq!(offers(&mut campaign_state, "bo"), ["Wary", "Riposte"]);
    campaign_state.refuses("train bo firearms", "needs 4");

    campaign_state.called("bo").experience.0 = 4 + 6 + 8;
    campaign_state
        .play("train bo firearms; train bo firearms; train bo firearms; keep ana; send bo");
    campaign_state.refuses("train bo firearms", "nothing more");
    assert_eq!(campaign_state.called("bo").experience.0, 0);
    let kit = fielded_kit(&campaign_state, "bo");
    assert_eq!(kit.skills.of(Skill::Firearms), Capability::MASTER);
    assert!(
        kit.techniques.iter().any(|&it| campaign_state.campaign.data.technique(it).id == "Deadeye")
    );
}

#[test]
fn no_first_advance_makes_an_expert_and_no_third_a_master() {
    let mut campaign_state = begin(CAMPAIGN, 1);
    campaign_state.called("ana").experience.0 = 99;
    campaign_state.refuses("train ana firearms", "Expert before their advance number 2");
    campaign_state.play("train ana insight; train ana firearms");
    campaign_state.refuses("train ana firearms", "Master before their advance number 4");
}

#[test]
fn someone_with_no_list_is_offered_only_what_they_could_use() {
    for seed in 0..40 {
        let mut campaign_state = begin(CAMPAIGN, seed);
        let offered = offers(&mut campaign_state, "ana");
        let useless = [
            "Volley",
            "SetPike",
            "BraceOfPistols",
            "CloseChoke",
            "HeavyCharge",
            "Deadeye",
            "RideBy",
        ];
        assert!(
            offered.len() == 2 && offered.iter().all(|it| !useless.contains(&it.as_str())),
            "{offered:?}"
        );
    }
}

#[test]
fn a_horse_armour_and_a_working_are_won_handed_out_saved_and_fielded() {
    let campaign =
        CAMPAIGN.replace(r#"gains: ["rifle"]"#, r#"gains: ["horse", "armour", "cordial"]"#);
    let mut campaign_state = begin(&campaign.replace("joined: true", "on_foot: true"), 1);
    campaign_state
        .play(&format!("{WIN}; choose 1; give ana horse; give ana armour; give ana cordial"));
    campaign_state.refuses("give bo horse", "no horse");
    let folder = tempfile::tempdir().unwrap();
    campaign_state.sealed().write(&folder.path().join("j.json")).unwrap();
    let mut campaign_state =
        CampaignState::open(&folder.path().join("j.json")).unwrap().campaign_state;
    let kit = fielded_kit(&campaign_state, "ana");
    assert!(kit.mount.is_some() && kit.armour && kit.workings.len() == 3);

    campaign_state.play("march; concede; onward");
    assert!(fielded_kit(&campaign_state, "ana").mount.is_none());
    assert_eq!(campaign_state.warnings(), ["The horses stay behind for this battle."]);
    campaign_state.play("stow ana horse; give bo horse");
}

#[test]
fn a_used_working_cannot_be_made_new_by_way_of_the_stores() {
    let mut campaign_state = after(&format!("{WIN}; choose 1"));
    campaign_state.play("march; activate ana; use fire_pot D2; move C1; onward; stow ana grenade");
    campaign_state.refuses("stow ana fire_pot", "has been used");
}
