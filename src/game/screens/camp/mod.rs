//! The camp: the next battle's map, the company beside it, and the story or one person over them.

mod deployment;
mod person;
mod roster;
mod story;

use bevy::prelude::*;

use super::Screen;
use crate::{
    art::{Piece, Team, likeness::portrait_of},
    campaign::{CampaignPhase, CampaignState},
    game::{board, campaign::CurrentCampaign},
    level::campaign::{Person, PersonId},
    rules::Side,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<ShowDialog>()
        .init_resource::<CampDialog>()
        .add_plugins(deployment::plugin)
        .add_systems(OnEnter(Screen::Camp), spawn)
        .add_systems(
            Update,
            (
                turn.in_set(FrameSystems::Play),
                (roster::draw, draw_the_dialog)
                    .run_if(
                        resource_changed::<CampDialog>
                            .or_eager(resource_exists_and_changed::<CurrentCampaign>),
                    )
                    .in_set(FrameSystems::Draw),
            )
                .run_if(is_in_camp),
        );
}

fn is_in_camp(screen: Res<State<Screen>>, current_campaign: Option<Res<CurrentCampaign>>) -> bool {
    **screen == Screen::Camp && current_campaign.is_some()
}

/// What lies over the camp.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum CampDialog {
    #[default]
    None,
    Tale,
    Person(PersonId),
}

#[derive(Message, Clone, Copy)]
struct ShowDialog(CampDialog);

#[derive(Component)]
struct Veil(CampDialog);

fn face_of(campaign_state: &CampaignState, person: &Person) -> Piece {
    let coat = campaign_state.stage().level.side(Side::First).coat;
    portrait_of(&person.id, &person.kit, Team::Blue, coat)
}

fn spawn(mut commands: Commands) {
    commands.insert_resource(CampDialog::None);
    let card = Node { width: px(430), padding: UiRect::all(px(14)), ..column(7) };
    commands.spawn((
        Node { width: percent(100), height: percent(100), ..default() },
        DespawnOnExit(Screen::Camp),
        children![board::frame(), (roster::RosterCard, card, BackgroundColor(palette::PANEL))],
    ));
}

fn turn(
    mut turns: MessageReader<ShowDialog>,
    mut current_campaign: ResMut<CurrentCampaign>,
    mut dialog: ResMut<CampDialog>,
) {
    turns.read().for_each(|&ShowDialog(to)| *dialog = to);
    // A choice and an ending have no camp to go back to.
    let must_be_read =
        matches!(current_campaign.campaign_state.phase(), CampaignPhase::Choice { .. })
            || current_campaign.campaign_state.is_over();
    if std::mem::take(&mut current_campaign.bypass_change_detection().has_news) || must_be_read {
        dialog.set_if_neq(CampDialog::Tale);
    }
}

fn draw_the_dialog(
    (dialog, current_campaign): (Res<CampDialog>, Res<CurrentCampaign>),
    old: Option<Single<(Entity, &Veil, &Children)>>,
    mut commands: Commands,
) {
    let campaign_state = &current_campaign.campaign_state;
    let fill = |panel: &mut ChildSpawnerCommands| match *dialog {
        CampDialog::Person(who) => person::fill(panel, campaign_state, who),
        _ => story::fill(panel, campaign_state),
    };
    match old.map(Single::into_inner) {
        // The story starts again from the top whenever it has news.
        Some((_, Veil(shown @ CampDialog::Person(_)), panel)) if *shown == *dialog => {
            commands.entity(panel[0]).update_children(fill);
            return;
        }
        Some((veil, ..)) => commands.entity(veil).despawn(),
        None => {}
    }
    if *dialog != CampDialog::None {
        let veil = super::dialog(&mut commands, Screen::Camp, 860, fill);
        commands.entity(veil).insert(Veil(*dialog));
    }
}
