//! Taking up a campaign again, or choosing one to begin.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screen, back_button, centring_screen, saves::age, sheet, thumbnail::Thumbnail};
use crate::{
    ai::Grade,
    campaign::{CampaignFiles, CampaignState, NORMAL_GRADE, campaign_states},
    game::{
        UserFolders,
        autosave::Saves,
        campaign::StartCampaign,
        dropped_files::{FileInstalled, credit},
    },
    level::{self, FileKind, Offered, campaign::Campaign, pack::Manifest},
    random::fresh_seed,
    skirmish::new_road,
    text::say,
    ui::{input::Control, *},
};

const PICTURE: Vec2 = Vec2::new(170.0, 124.0);

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Against>()
        .add_buttons::<AnotherRoad>()
        .add_systems(OnEnter(Screen::Campaigns), (spawn, look_about))
        .add_systems(OnExit(Screen::Campaigns), |mut commands: Commands| {
            commands.remove_resource::<Offer>()
        })
        .add_systems(
            Update,
            (
                (
                    regrade,
                    change_the_road.run_if(on_message::<AnotherRoad>),
                    look_about.run_if(on_message::<FileInstalled>),
                )
                    .in_set(FrameSystems::Order),
                draw.in_set(FrameSystems::Draw).run_if(resource_exists_and_changed::<Offer>),
            )
                .run_if(resource_exists::<Offer>),
        );
}

#[derive(Resource)]
struct Offer {
    campaign_states: Vec<CampaignFiles>,
    campaigns: Vec<Listed>,
    road: NewRoad,
    enemy: Grade,
}

/// A campaign or what is wrong with it, and the pack that it is from.
type Listed = (Result<Arc<Campaign>, String>, Option<Manifest>);

#[derive(Message, Clone, Copy)]
struct Against(Grade);

/// A generated campaign, and its seed.
struct NewRoad(Arc<Campaign>, u64);

impl NewRoad {
    fn fresh() -> Self {
        let seed = fresh_seed();
        let campaign = Campaign::from_sources("road", &new_road(seed));
        Self(campaign.expect("a generated campaign is sound").into(), seed)
    }
}

#[derive(Message, Clone, Copy)]
struct AnotherRoad;

#[derive(Component)]
struct Root;

fn spawn(mut commands: Commands) {
    commands.spawn((Root, centring_screen(), DespawnOnExit(Screen::Campaigns)));
}

fn look_about(home: Res<UserFolders>, saves: Res<Saves>, mut commands: Commands) {
    let built_in = Campaign::BUILT_IN.map(|name| Offered {
        path: name.into(),
        source: level::built_in_text(name),
        pack: None,
    });
    let own = home.levels.iter().flat_map(|levels| level::offered_in(levels, FileKind::Campaign));
    let campaigns = built_in.into_iter().chain(own).map(|Offered { path, source, pack }| {
        let read = source.and_then(|source| Campaign::proofread(&source, |_| ()));
        (read.map(|(it, _)| Arc::new(it)).map_err(|it| it.first_fault(&path)), pack)
    });
    commands.insert_resource(Offer {
        campaign_states: saves
            .0
            .iter()
            .flat_map(|save_folder| campaign_states(save_folder, None))
            .collect(),
        campaigns: campaigns.collect(),
        road: NewRoad::fresh(),
        enemy: NORMAL_GRADE,
    });
}

fn regrade(mut requests: MessageReader<Against>, mut offer: ResMut<Offer>) {
    requests.read().for_each(|&Against(grade)| offer.enemy = grade);
}

fn change_the_road(mut offer: ResMut<Offer>) {
    offer.road = NewRoad::fresh();
}

fn draw(root: Single<Entity, With<Root>>, offer: Res<Offer>, mut commands: Commands) {
    let latest = offer.campaign_states.iter().position(|it| it.under_way().is_some());
    commands.entity(*root).update_children(|root| {
        root.spawn(sheet(860)).with_children(|page| {
            page.spawn(line(say!("campaigns-heading"), Face::Serif, 40.0, palette::PAPER));
            page.spawn((scrolling(10), ScrollArea)).with_children(|list| {
                for (place, (campaign, pack)) in offer.campaigns.iter().enumerate() {
                    if let Some(pack) = pack {
                        list.spawn(wrapping_caption(&credit(pack), palette::BRASS));
                    }
                    match campaign {
                        Ok(it) => {
                            fresh(list, it, &it.name, offer.enemy, place == 0 && latest.is_none())
                        }
                        Err(fault) => {
                            _ = list.spawn(text(fault, Face::Plain, 13.0, palette::WARNING))
                        }
                    }
                }
                let NewRoad(road, seed) = &offer.road;
                list.spawn(row(8)).with_children(|heading| {
                    heading.spawn(clipped(caption(
                        &say!("campaigns-new-road", seed = seed.to_string()),
                        palette::BRASS,
                    )));
                    labelled_button(
                        heading,
                        say!("campaigns-another-road"),
                        13.0,
                        Look::Plain,
                        AnotherRoad,
                        None,
                    );
                });
                fresh(list, road, "a new road", offer.enemy, false);
                if !offer.campaign_states.is_empty() {
                    list.spawn(caption(&say!("campaigns-under-way"), palette::BRASS));
                }
                for (place, shelved) in offer.campaign_states.iter().enumerate() {
                    under_way(list, shelved, latest == Some(place));
                }
            });
            page.spawn(wrapping_row(8)).with_children(|foot| {
                back_button(foot, Screen::Title);
                foot.spawn(spacer());
                foot.spawn(caption(&say!("campaigns-grade"), palette::BRASS));
                for (grade, label) in [
                    (Grade::Recruit, say!("campaigns-easy")),
                    (NORMAL_GRADE, say!("campaigns-normal")),
                    (Grade::Captain, say!("campaigns-hard")),
                ] {
                    let look = if grade == offer.enemy { Look::Outlined } else { Look::Plain };
                    labelled_button(foot, label, 14.0, look, Against(grade), None);
                }
            });
        });
    });
}

fn fresh(
    list: &mut ChildSpawnerCommands,
    campaign: &Arc<Campaign>,
    id: &str,
    enemy: Grade,
    is_next: bool,
) {
    let campaign_state = CampaignState::begin(Arc::clone(campaign), enemy, fresh_seed());
    let facts = say!(
        "campaigns-facts",
        battles = campaign_state.road_ahead().len(),
        chapters = campaign.chapters.len(),
        days = campaign.last_day
    );
    list.spawn(panel(Node { padding: UiRect::all(px(12)), ..row(14) })).with_children(|card| {
        card.spawn(Thumbnail::filling(&campaign.stages[0].level, PICTURE));
        card.spawn(spread(4)).with_children(|words| {
            words.spawn(text(&campaign.name, Face::Serif, 24.0, palette::PAPER));
            words.spawn(text(&campaign.description, Face::Plain, 13.0, palette::MUTED));
            words.spawn(text(facts, Face::Plain, 13.0, palette::BRASS));
        });
        let (begin, key) = (
            StartCampaign { campaign_state, series: None, notice: None },
            is_next.then_some(Control::Confirm),
        );
        labelled_button(card, say!("campaigns-begin"), 16.0, Look::chosen_if(is_next), begin, key)
            .insert(Name::new(format!("begin/{id}")));
    });
}

fn under_way(list: &mut ChildSpawnerCommands, shelved: &CampaignFiles, is_next: bool) {
    let kept = match &shelved.kept {
        Ok(kept) => kept,
        Err(error) => {
            let breaks = TextLayout::linebreak(LineBreak::WordOrCharacter);
            list.spawn((text(error.to_string(), Face::Plain, 13.0, palette::WARNING), breaks));
            return;
        }
    };
    let campaign_state = &kept.campaign_state;
    let name = format!("{}: {}", campaign_state.campaign().name, campaign_state.stage().level.name);
    let facts = [campaign_state.chapter(), campaign_state.date(), age(shelved.written)].join(" · ");
    list.spawn(panel(Node { padding: UiRect::all(px(12)), ..row(14) })).with_children(|card| {
        let words = children![
            text(name, Face::Serif, 18.0, palette::PAPER),
            text(facts, Face::Plain, 13.0, palette::MUTED)
        ];
        card.spawn((spread(0), words));
        let resume = StartCampaign::again(kept, &shelved.series);
        let (look, key) = (Look::chosen_if(is_next), is_next.then_some(Control::Confirm));
        labelled_button(card, say!("title-continue"), 16.0, look, resume, key);
    });
}
