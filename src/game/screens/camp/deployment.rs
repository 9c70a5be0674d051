//! Setting the party out on the next battle's map.

use std::sync::Arc;

use bevy::prelude::*;

use super::is_in_camp;
use crate::{
    campaign::CampOrder,
    game::{
        Stage,
        board::{OnTable, Table, Tableau, View, centre},
        campaigning::{self, Campaigning, Command},
        orders::Intent,
        screens::{Screen, muster::shade_the_camp},
    },
    level::campaign::PersonId,
    rules::Side,
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Picked>.or_eager(resource_exists_and_changed::<Campaigning>);
    app.init_resource::<Picked>().add_systems(OnEnter(Screen::Camp), spawn).add_systems(
        Update,
        (
            deploy.before(campaigning::obey).in_set(Stage::Order),
            set_out.run_if(is_stale).in_set(Stage::Preview),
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
    campaigning: Res<Campaigning>,
    mut picked: ResMut<Picked>,
    mut orders: MessageWriter<Command>,
) {
    let journey = &campaigning.journey;
    for intent in intents.read() {
        let was = picked.0.take().and_then(|person| journey.placing(person));
        let &Intent::Space(space) = intent else { continue };
        let there = journey.party().iter().find(|it| it.space == space).map(|it| it.person);
        picked.0 = there.filter(|&person| was.is_none_or(|was| was.person == person));
        orders.write_batch(was.map(|was| {
            let facing = was.facing.turned((was.space == space).into());
            Command(CampOrder::Send(was.person, Some(space), Some(facing)))
        }));
    }
}

fn set_out(
    shading: Single<Entity, With<Shading>>,
    (campaigning, picked, table): (Res<Campaigning>, Res<Picked>, Option<Res<Table>>),
    mut view: ResMut<View>,
    mut commands: Commands,
) {
    let (journey, stage) = (&campaigning.journey, campaigning.journey.stage());
    if table.is_none_or(|table| !Arc::ptr_eq(&table.0, &stage.level)) {
        commands.insert_resource(Table(Arc::clone(&stage.level)));
        stage.deployment.first().into_iter().for_each(|&space| view.reveal(centre(space)));
    }
    commands.insert_resource(match journey.field() {
        Ok(level) => Tableau { level: level.into(), hidden: Vec::new() },
        // Too few are going for it to be a level.
        Err(_) => Tableau { level: Arc::clone(&stage.level), hidden: vec![Side::First] },
    });
    let picked = picked.0.and_then(|person| journey.placing(person)).map(|it| it.space);
    shade_the_camp(commands.entity(*shading), &stage.deployment, Side::First, picked);
}
