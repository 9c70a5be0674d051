//! Setting the party out on the next battle's map.

use std::sync::Arc;

use bevy::prelude::*;

use super::{CampView, is_in_camp};
use crate::{
    campaign::CampOrder,
    game::{
        board::{BoardLevel, BoardView, OnTable, PreviewFigures, centre},
        campaign::{self, CurrentCampaign, GiveCampOrder},
        orders::Intent,
        screens::{Screen, forces::shade_the_camp},
    },
    level::campaign::PersonId,
    rules::Side,
    ui::FrameSystems,
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Picked>
        .or_eager(resource_changed::<CampView>)
        .or_eager(resource_exists_and_changed::<CurrentCampaign>);
    let is_deploying = |camp: Res<CampView>| camp.is_deploying;
    app.init_resource::<Picked>().add_systems(OnEnter(Screen::Camp), spawn).add_systems(
        Update,
        (
            deploy.run_if(is_deploying).before(campaign::obey).in_set(FrameSystems::Order),
            set_out.run_if(is_stale.and_eager(is_deploying)).in_set(FrameSystems::Preview),
        )
            .run_if(is_in_camp),
    );
}

#[derive(Resource, Default)]
struct Picked(Option<PersonId>);

#[derive(Component)]
#[require(Transform, Visibility, OnTable)]
struct Shading;

fn spawn(mut commands: Commands) {
    commands.insert_resource(Picked(None));
    commands.spawn(Shading);
}

/// A click picks someone. The next moves them, changes their place with another's, or turns them.
fn deploy(
    mut intents: MessageReader<Intent>,
    current_campaign: Res<CurrentCampaign>,
    (mut picked, mut camp): (ResMut<Picked>, ResMut<CampView>),
    mut orders: MessageWriter<GiveCampOrder>,
) {
    let campaign_state = &current_campaign.campaign_state;
    for intent in intents.read() {
        let was = picked.0.take().and_then(|person| campaign_state.placing(person));
        let &Intent::Space(space) = intent else { continue };
        let there = campaign_state.party().iter().find(|it| it.space == space).map(|it| it.person);
        picked.0 = there.filter(|&person| was.is_none_or(|was| was.person == person));
        if let Some(person) = picked.0 {
            camp.person = Some(person);
        }
        orders.write_batch(was.map(|was| {
            let facing = was.facing.turned((was.space == space).into());
            GiveCampOrder(CampOrder::Send(was.person, Some(space), Some(facing)))
        }));
    }
}

fn set_out(
    shading: Single<Entity, With<Shading>>,
    (current_campaign, picked, table): (Res<CurrentCampaign>, Res<Picked>, Option<Res<BoardLevel>>),
    mut view: ResMut<BoardView>,
    mut commands: Commands,
) {
    let (campaign_state, stage) =
        (&current_campaign.campaign_state, current_campaign.campaign_state.stage());
    if table.is_none_or(|table| !Arc::ptr_eq(&table.0, &stage.level)) {
        commands.insert_resource(BoardLevel(Arc::clone(&stage.level)));
        stage.deployment.first().into_iter().for_each(|&space| view.reveal(centre(space)));
    }
    let (level, hidden) = match campaign_state.field() {
        Ok(level) => (level.into(), Vec::new()),
        // Too few are going for it to be a level.
        Err(_) => (Arc::clone(&stage.level), vec![Side::First]),
    };
    commands.insert_resource(PreviewFigures { level, hidden, viewers: vec![Side::First] });
    let picked = picked.0.and_then(|person| campaign_state.placing(person)).map(|it| it.space);
    shade_the_camp(commands.entity(*shading), &stage.deployment, Side::First, picked);
}
