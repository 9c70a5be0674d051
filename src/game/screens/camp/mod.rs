//! The camp: the next battle's map, the company beside it, and the story or one person over them.

mod deployment;
mod person;
mod roster;
mod tale;

use bevy::prelude::*;

use super::Screen;
use crate::{
    art::{Piece, Team, likeness::portrait_of},
    campaign::Phase,
    game::{Stage, board, campaigning::Campaigning, theme::*},
    level::campaign::{Person, PersonId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Turn>()
        .init_resource::<Leaf>()
        .add_plugins(deployment::plugin)
        .add_systems(OnEnter(Screen::Camp), spawn)
        .add_systems(
            Update,
            (
                turn.in_set(Stage::Play),
                (roster::draw, draw_the_leaf)
                    .run_if(
                        resource_changed::<Leaf>
                            .or_eager(resource_exists_and_changed::<Campaigning>),
                    )
                    .in_set(Stage::Draw),
            )
                .run_if(is_in_camp),
        );
}

fn is_in_camp(screen: Res<State<Screen>>, campaigning: Option<Res<Campaigning>>) -> bool {
    **screen == Screen::Camp && campaigning.is_some()
}

/// What lies over the camp.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Leaf {
    #[default]
    None,
    Tale,
    Person(PersonId),
}

#[derive(Message, Clone, Copy)]
struct Turn(Leaf);

#[derive(Component)]
struct Veil;

fn face_of(person: &Person) -> Piece {
    portrait_of(&person.id, &person.kit.dress, person.kit.armour, Team::Blue)
}

fn spawn(mut commands: Commands) {
    commands.insert_resource(Leaf::None);
    let card = Node { width: px(430), padding: UiRect::all(px(14)), ..column(7) };
    commands.spawn((
        Node { width: percent(100), height: percent(100), ..default() },
        DespawnOnExit(Screen::Camp),
        children![board::frame(), (roster::Card, card, BackgroundColor(palette::PANEL))],
    ));
}

fn turn(
    mut turns: MessageReader<Turn>,
    mut campaigning: ResMut<Campaigning>,
    mut leaf: ResMut<Leaf>,
) {
    turns.read().for_each(|&Turn(to)| *leaf = to);
    // A choice and an ending have no camp to go back to.
    let must_be_read = matches!(campaigning.journey.phase(), Phase::Choice { .. })
        || campaigning.journey.is_over();
    if std::mem::take(&mut campaigning.bypass_change_detection().has_news) || must_be_read {
        leaf.set_if_neq(Leaf::Tale);
    }
}

fn draw_the_leaf(
    (leaf, campaigning): (Res<Leaf>, Res<Campaigning>),
    old: Query<Entity, With<Veil>>,
    mut commands: Commands,
) {
    old.iter().for_each(|old| commands.entity(old).despawn());
    let journey = &campaigning.journey;
    let veil = match *leaf {
        Leaf::None => return,
        Leaf::Tale => super::dialog(&mut commands, Screen::Camp, 860, |it| tale::fill(it, journey)),
        Leaf::Person(who) => {
            super::dialog(&mut commands, Screen::Camp, 860, |it| person::fill(it, journey, who))
        }
    };
    commands.entity(veil).insert(Veil);
}
