//! A campaign as JSON, for bots and saves alike. Things go by their ids, so that a save outlives any
//! change to the order of the rule data.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    CampOrder, CampaignPhase, CampaignState, Member, StoryMessage, advancement::Experience,
    deeds::Deeds, order::variant,
};
use crate::{
    ai::Grade,
    level::campaign::{Campaign, Day, Days, Flag, Gear},
    notation::find,
    record::Record,
    rules::{
        Capability, Condition, Direction, MOST_WEAPONS, MOST_WORKINGS, Skill, Space, Strain,
        WeaponKind,
    },
};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CampaignJson {
    phase: PhaseName,
    day: u16,
    /// The level of the battle that is ahead, under way, or just fought.
    level: String,
    /// In a choice, the level that follows unless the option names another.
    next: Option<String>,
    enemy: String,
    seed: u64,
    marches: u32,
    fought: u16,
    /// Whether each battle that has been fought was won, by its level.
    #[serde(default)]
    results: BTreeMap<String, bool>,
    flags: Vec<String>,
    stores: Vec<String>,
    company: Vec<MemberJson>,
    party: Vec<PlacingJson>,
    tidings: Vec<StoryMessage>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PhaseName {
    Camp,
    Battle,
    Choice,
    Victory,
    Defeat,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct MemberJson {
    id: String,
    condition: String,
    rested: Option<u16>,
    experience: u16,
    skills: BTreeMap<String, u8>,
    techniques: Vec<String>,
    weapons: Vec<String>,
    used: Vec<String>,
    #[serde(default)]
    was_unstable: bool,
    #[serde(default)]
    strain: u8,
    #[serde(default)]
    has_directed: bool,
    /// Their Workings, mount and armour. Without it, they have those that they joined with.
    #[serde(default)]
    gear: Option<GearJson>,
    #[serde(default)]
    deeds: Deeds,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct GearJson {
    workings: Vec<String>,
    mount: Option<String>,
    armour: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct PlacingJson {
    id: String,
    at: String,
    facing: String,
}

fn weapon_ids(campaign: &Campaign, kinds: &[WeaponKind]) -> Vec<String> {
    kinds.iter().map(|&kind| campaign.data.weapon(kind).id.clone()).collect()
}

fn weapons_called(campaign: &Campaign, ids: &[String]) -> Option<Vec<WeaponKind>> {
    ids.iter().map(|id| find(id, campaign.data.carried_kinds())).collect()
}

impl MemberJson {
    fn of(member: &Member, campaign: &Campaign) -> Self {
        let kit = &member.kit;
        Self {
            id: campaign.person(member.person).id.clone(),
            condition: member.condition.to_string(),
            rested: member.rested.map(|days| days.0),
            experience: member.experience.0,
            skills: Skill::ALL.iter().map(|&it| (it.to_string(), kit.skills.of(it).0)).collect(),
            techniques: kit
                .techniques
                .iter()
                .map(|&it| campaign.data.technique(it).id.clone())
                .collect(),
            was_unstable: member.was_unstable,
            strain: member.strain.0,
            has_directed: member.has_directed,
            gear: Some(GearJson {
                workings: kit
                    .workings
                    .iter()
                    .map(|&it| campaign.data.working(it).id.clone())
                    .collect(),
                mount: kit.mount.map(|it| campaign.data.mount(it).id.clone()),
                armour: kit.armour,
            }),
            deeds: member.deeds.clone(),
            weapons: weapon_ids(campaign, &kit.weapons),
            used: member.used.iter().map(|&it| campaign.data.working(it).id.clone()).collect(),
        }
    }

    fn member(&self, campaign: &Campaign, stage: usize) -> Option<Member> {
        let mut member = Member::joining(campaign, campaign.person_called(&self.id)?, stage);
        member.condition = variant(&self.condition, &Condition::ALL)?;
        (member.rested, member.experience) = (self.rested.map(Days), Experience(self.experience));
        (member.was_unstable, member.has_directed) = (self.was_unstable, self.has_directed);
        member.strain = Strain(self.strain);
        for (skill, &rank) in &self.skills {
            let rank = Some(Capability(rank)).filter(|&rank| rank <= Capability::MASTER)?;
            member.kit.skills.set(variant(skill, &Skill::ALL)?, rank);
        }
        for technique in &self.techniques {
            let technique = find(technique, campaign.data.technique_kinds())?;
            if !member.kit.techniques.contains(&technique) {
                member.learn(technique, &campaign.data);
            }
        }
        member.kit.weapons =
            weapons_called(campaign, &self.weapons).filter(|it| it.len() <= MOST_WEAPONS)?;
        let workings = |ids: &[String]| -> Option<Vec<_>> {
            ids.iter().map(|id| find(id, campaign.data.working_kinds())).collect()
        };
        member.used = workings(&self.used)?;
        if let Some(gear) = &self.gear {
            member.kit.workings =
                workings(&gear.workings).filter(|it| it.len() <= MOST_WORKINGS)?;
            member.kit.mount = match &gear.mount {
                Some(id) => Some(find(id, campaign.data.mount_kinds())?),
                None => None,
            };
            member.kit.armour = gear.armour;
        }
        member.deeds = self.deeds.made_safe();
        Some(member)
    }
}

impl CampaignState {
    pub fn state(&self) -> CampaignJson {
        let (campaign, level) = (&self.campaign, |place: usize| self.campaign.stages.get(place));
        let (phase, next) = match self.phase {
            CampaignPhase::Camp => (PhaseName::Camp, None),
            CampaignPhase::Battle(_) => (PhaseName::Battle, None),
            CampaignPhase::Choice { next } => (PhaseName::Choice, level(next)),
            CampaignPhase::Victory => (PhaseName::Victory, None),
            CampaignPhase::Defeat => (PhaseName::Defeat, None),
        };
        let party = self.party.iter().map(|placing| PlacingJson {
            id: campaign.person(placing.person).id.clone(),
            at: placing.space.to_string(),
            facing: placing.facing.name().to_owned(),
        });
        CampaignJson {
            phase,
            day: self.day.0,
            level: self.stage().id.clone(),
            next: next.map(|stage| stage.id.clone()),
            enemy: self.enemy.name().to_owned(),
            seed: self.seed,
            marches: self.marches,
            fought: self.fought,
            results: self
                .results
                .iter()
                .map(|(&place, &is_won)| (campaign.stages[place].id.clone(), is_won))
                .collect(),
            flags: self.flags.iter().map(|flag| campaign.flags[flag.0].clone()).collect(),
            stores: self.stores.iter().map(|gear| gear.id(&campaign.data).to_owned()).collect(),
            company: self.members.iter().map(|member| MemberJson::of(member, campaign)).collect(),
            party: party.collect(),
            tidings: self.messages.clone(),
        }
    }

    /// The campaign that `state` tells of, or else the part of it that cannot be true.
    pub(super) fn restored(
        campaign: Arc<Campaign>,
        state: CampaignJson,
        battle: Option<Record>,
    ) -> Result<Self, &'static str> {
        let place_of = |id: &str| campaign.stages.iter().position(|stage| stage.id == id);
        let stage = place_of(&state.level).ok_or("level")?;
        let next = state.next.as_deref().map_or(Some(campaign.stages.len()), place_of);
        let flag = |name| campaign.flags.iter().position(|flag| flag == name).map(Flag);
        let members = state.company.iter().map(|member| member.member(&campaign, stage));
        let members: Vec<_> = members.collect::<Option<_>>().ok_or("company")?;
        let people: std::collections::BTreeSet<_> = members.iter().map(|it| it.person).collect();
        if people.len() < members.len() {
            return Err("company");
        }
        let results = state.results.iter().map(|(id, &is_won)| Some((place_of(id)?, is_won)));
        let stores = state.stores.iter().map(|id| find(id, Gear::all(&campaign.data)));
        let mut campaign_state = Self {
            results: results.collect::<Option<_>>().ok_or("results")?,
            seed: state.seed,
            enemy: Grade::named(&state.enemy).ok_or("enemy")?,
            day: Day(state.day),
            stage,
            phase: CampaignPhase::Camp,
            marches: state.marches,
            fought: state.fought,
            flags: state.flags.iter().map(flag).collect::<Option<_>>().ok_or("flags")?,
            stores: stores.collect::<Option<_>>().ok_or("stores")?,
            members,
            party: Vec::new(),
            messages: state.tidings.into_iter().map(StoryMessage::made_safe).collect(),
            campaign: Arc::clone(&campaign),
        };
        for PlacingJson { id, at, facing } in &state.party {
            let (space, facing) = Space::named(at).zip(Direction::named(facing)).ok_or("party")?;
            let person = campaign.person_called(id).ok_or("party")?;
            campaign_state
                .step(CampOrder::Send(person, Some(space), Some(facing)))
                .or(Err("party"))?;
        }
        campaign_state.phase = match (state.phase, battle) {
            (PhaseName::Battle, Some(record)) => CampaignPhase::Battle(Box::new(record)),
            (PhaseName::Choice, None) if !campaign_state.stage().choice.is_empty() => {
                CampaignPhase::Choice { next: next.filter(|&next| next > stage).ok_or("next")? }
            }
            (PhaseName::Camp | PhaseName::Battle, None) => CampaignPhase::Camp,
            (PhaseName::Victory, None) => CampaignPhase::Victory,
            (PhaseName::Defeat, None) => CampaignPhase::Defeat,
            _ => return Err("phase"),
        };
        Ok(campaign_state)
    }
}
