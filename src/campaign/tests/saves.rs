//! A campaign's files.

use std::fs;

use serde_json::{Value, json};

use super::{CAMPAIGN, CampaignState, WIN, after, begin};
use crate::{
    campaign::campaign_states,
    record::{Save, SaveFolder, SaveKind, Sealed, Series, unseal},
};

#[test]
fn a_campaign_state_that_is_saved_and_opened_after_every_line_goes_the_same_way() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut kept, mut twin) =
        (folder.path().join("j.json"), begin(CAMPAIGN, 3), begin(CAMPAIGN, 3));
    let lines = "give bo carbine; march; activate ana; move B3; activate rex; end; concede; retry; march; activate ana; \
                 move B3; activate rex; end; concede; onward; choose 1; rest 4; muster; march; concede; onward; march; \
                 concede; onward; rest 3; muster; keep di; send bo B1; march; activate bo; move C1; onward";
    for line in lines.split(';') {
        [&mut kept, &mut twin].into_iter().for_each(|campaign_state| campaign_state.play(line));
        kept.sealed().write(&path).unwrap();
        kept = CampaignState::open(&path).unwrap().campaign_state;
        assert_eq!(kept.state(), twin.state(), "{line}");
        let [one, other] =
            [&kept, &twin].map(|it| it.battle().map(|it| crate::notation::state(&it.battle())));
        assert_eq!(one, other, "{line}");
    }
    assert!(kept.has_told("Home at last"));
    assert!(Save::open(&path).err().unwrap().why.contains("saved campaign"));
}

#[test]
fn a_damaged_autosave_is_passed_over_for_the_one_before() {
    let folder = tempfile::tempdir().unwrap();
    let (save_folder, mut series) =
        (SaveFolder::at(folder.path().to_owned()), Series::new("Four Lanes"));
    let mut campaign_state = begin(CAMPAIGN, 1);
    let autosave = |_| {
        campaign_state.play("rest");
        campaign_state.autosave(&save_folder, &mut series).unwrap()
    };
    let latest = (0..8).map(autosave).collect::<Vec<_>>().pop().unwrap();
    assert_eq!(fs::read_dir(latest.parent().unwrap()).unwrap().count(), 5);
    fs::write(&latest, fs::read_to_string(&latest).unwrap().replace("\"day\":9", "\"day\":1"))
        .unwrap();
    let kept = campaign_states(&save_folder, None).next().unwrap().kept.unwrap();
    assert!(kept.campaign_state.day().0 == 8 && kept.notice.unwrap().contains("checksum"));
    assert!(save_folder.list().is_empty());
}

/// Every value in `state`, as a pointer to it.
fn pointers(state: &Value, at: String) -> Vec<String> {
    let within: Vec<_> = match state {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(key, it)| (key.to_string(), it)).collect()
        }
        _ => Vec::new(),
    };
    let mut all: Vec<_> =
        within.into_iter().flat_map(|(key, it)| pointers(it, format!("{at}/{key}"))).collect();
    all.push(at);
    all
}

#[test]
fn a_forged_state_is_refused_or_can_be_played_on() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut outcomes) = (folder.path().join("j.json"), [0, 0]);
    let lies = [
        json!(0),
        json!(65535),
        json!("bo"),
        json!("Dead"),
        json!("choice"),
        json!([]),
        json!(null),
    ];
    for lines in ["march; activate bo; move C1", &format!("{WIN}; choose 1")] {
        after(lines).sealed().write(&path).unwrap();
        let (file, _): (Value, _) = unseal(&path, SaveKind::Campaign).unwrap();
        let places = pointers(&file["state"], "/state".to_owned());
        for at in places.iter().filter(|at| !at.contains("skills/") || at.ends_with("Firearms")) {
            for lie in &lies {
                let mut forged = file.clone();
                *forged.pointer_mut(at).unwrap() = lie.clone();
                Sealed::new(SaveKind::Campaign, &forged, None).write(&path).unwrap();
                let opened = CampaignState::open(&path).map(|kept| kept.campaign_state);
                outcomes[usize::from(opened.is_ok())] += 1;
                let Ok(mut campaign_state) = opened else { continue };
                for _ in 0..12 {
                    let Some(order) = campaign_state.ai_order() else { break };
                    campaign_state.step(order).unwrap();
                }
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn a_battle_that_will_not_open_leaves_the_company_in_the_camp_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("j.json");
    after("rest 2; march; activate bo").sealed().write(&path).unwrap();
    let (mut file, _): (Value, _) = unseal(&path, SaveKind::Campaign).unwrap();
    file["battle"]["level"] = "(".into();
    Sealed::new(SaveKind::Campaign, &file, None).write(&path).unwrap();
    let kept = CampaignState::open(&path).unwrap();
    assert!(kept.campaign_state.battle().is_none() && kept.campaign_state.day().0 == 3);
    assert!(kept.notice.unwrap().contains("back in camp"));
}

#[test]
fn a_save_of_each_format_opens_in_the_middle_of_its_battle() {
    for version in [1, 2] {
        let path =
            format!("{}/tests/saves/campaign-version-{version}.json", env!("CARGO_MANIFEST_DIR"));
        let campaign_state = CampaignState::open(path.as_ref()).unwrap().campaign_state;
        assert_eq!((campaign_state.day().0, campaign_state.members().len()), (2, 4));
        assert!(campaign_state.battle().unwrap().battle().activation().is_some());
    }
}
