//! The camp: the road or the next battle's ground, the company below it, and one person's sheet and
//! the next battle beside it. The story is staged over it all.

mod company;
mod deployment;
mod next_battle;
mod route;
mod scene;
mod sheet;
mod story;
mod top_bar;

use bevy::prelude::*;

use super::Screen;
use crate::{
    art::{Piece, Team, likeness::portrait_of},
    campaign::{CampOrder, CampaignState},
    game::{
        board,
        campaign::{CurrentCampaign, GiveCampOrder},
    },
    level::campaign::PersonId,
    rules::Side,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_changed::<CampView>.or_eager(resource_exists_and_changed::<CurrentCampaign>);
    app.add_buttons::<Show>()
        .init_resource::<CampView>()
        .add_plugins(deployment::plugin)
        .add_systems(OnEnter(Screen::Camp), spawn)
        .add_systems(
            Update,
            (
                follow_the_player.in_set(FrameSystems::Play),
                (draw, draw_the_map, draw_the_dialog).run_if(is_stale).in_set(FrameSystems::Draw),
            )
                .run_if(is_in_camp),
        );
}

fn is_in_camp(screen: Res<State<Screen>>, current_campaign: Option<Res<CurrentCampaign>>) -> bool {
    **screen == Screen::Camp && current_campaign.is_some()
}

/// What the player is looking at.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct CampView {
    dialog: CampDialog,
    /// Whether the next battle's ground is shown in place of the road.
    is_deploying: bool,
    /// Whose sheet is shown, once the player has picked someone.
    person: Option<PersonId>,
}

/// What lies over the camp.
#[derive(Clone, Copy, Default, PartialEq)]
enum CampDialog {
    #[default]
    None,
    /// This page of the story that has not yet been seen.
    Scene(usize),
    /// All the story since the last battle.
    Story,
}

#[derive(Message, Clone, Copy)]
enum Show {
    Dialog(CampDialog),
    Person(PersonId),
    Deployment(bool),
}

#[derive(Component, Clone, Copy)]
enum CampPanel {
    TopBar,
    Company,
    Sheet,
    NextBattle,
}

/// It holds the road or the board, and says which.
#[derive(Component, Default)]
struct MapArea {
    has_the_board: bool,
}

#[derive(Component)]
struct Veil;

fn face_of(campaign_state: &CampaignState, who: PersonId) -> Piece {
    let (person, coat) = (
        campaign_state.campaign().person(who),
        campaign_state.stage().level.side(Side::First).coat,
    );
    let kit = campaign_state.member(who).map_or(&person.kit, |member| &member.kit);
    portrait_of(&person.id, kit, Team::Blue, coat)
}

/// A button for an order, which is dimmed if the order would be refused.
fn order_button<'a>(
    parent: &'a mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    label: String,
    order: CampOrder,
) -> EntityCommands<'a> {
    let look = if campaign_state.check(order).is_ok() { Look::Plain } else { Look::Dimmed };
    let mut button = labelled_button(parent, label, 13.0, look, GiveCampOrder(order), None);
    button.insert(Name::new(order.write(campaign_state.campaign())));
    button
}

/// One of three sizes, for a cramped, a wide and a roomy window.
fn sized(room: Room, sizes: [i32; 3]) -> Val {
    px(sizes[room as usize])
}

fn spawn(mut commands: Commands) {
    commands.insert_resource(CampView::default());
    // The board is seen through the map area, so each other part has its own background.
    let ink = BackgroundColor(palette::INK);
    let top_bar = Node { padding: UiRect::axes(px(14), px(8)), ..row(12) };
    let company = Node { padding: UiRect::new(px(11), px(0), px(6), px(9)), ..column(3) };
    let left = children![(MapArea::default(), stretch()), (CampPanel::Company, company, ink)];
    let sheet =
        Node { flex_direction: FlexDirection::Column, overflow: Overflow::clip(), ..stretch() };
    let next_battle = Node { padding: UiRect::all(px(10)), ..column(7) };
    let right = (
        Node { padding: UiRect::new(px(10), px(12), px(2), px(12)), ..column(8) },
        Adapts(|node, room| node.width = sized(room, [330, 400, 454])),
        ink,
        children![(CampPanel::Sheet, panel(sheet)), (CampPanel::NextBattle, panel(next_battle))],
    );
    let body =
        children![(Node { flex_direction: FlexDirection::Column, ..stretch() }, left), right];
    commands.spawn((
        Node { width: percent(100), height: percent(100), ..column(0) },
        DespawnOnExit(Screen::Camp),
        children![(CampPanel::TopBar, top_bar, ink), (stretch(), body)],
    ));
}

fn follow_the_player(
    mut requests: MessageReader<Show>,
    mut current_campaign: ResMut<CurrentCampaign>,
    mut shown: ResMut<CampView>,
) {
    let mut view = *shown;
    for &request in requests.read() {
        match request {
            Show::Dialog(dialog) => view.dialog = dialog,
            Show::Person(person) => view.person = Some(person),
            Show::Deployment(is_deploying) => view.is_deploying = is_deploying,
        }
    }
    if std::mem::take(&mut current_campaign.bypass_change_detection().has_news) {
        view = CampView { dialog: CampDialog::Scene(0), ..default() };
    }
    let campaign_state = &current_campaign.campaign_state;
    if matches!(view.dialog, CampDialog::Scene(page) if page >= scene::pages(campaign_state).len())
    {
        view.dialog = CampDialog::None;
    }
    // An ending has no camp to go back to.
    if campaign_state.is_over() && view.dialog == CampDialog::None {
        view.dialog = CampDialog::Story;
    }
    shown.set_if_neq(view);
}

fn draw(
    panels: Query<(Entity, &CampPanel)>,
    (view, current_campaign): (Res<CampView>, Res<CurrentCampaign>),
    mut commands: Commands,
) {
    let campaign_state = &current_campaign.campaign_state;
    let living = || campaign_state.survivors();
    let picked = living().find(|member| Some(member.person) == view.person);
    let member = picked.or(living().find(|it| campaign_state.can_advance(it))).or(living().next());
    for (entity, panel) in &panels {
        commands.entity(entity).update_children(|parent| match panel {
            CampPanel::TopBar => top_bar::fill(parent, campaign_state, view.is_deploying),
            CampPanel::Company => {
                company::fill(parent, campaign_state, member.map(|it| it.person), view.is_deploying)
            }
            CampPanel::Sheet => {
                member.into_iter().for_each(|it| sheet::fill(parent, campaign_state, it))
            }
            CampPanel::NextBattle => next_battle::fill(parent, campaign_state),
        });
    }
}

fn draw_the_map(
    area: Single<(Entity, &mut MapArea)>,
    (view, current_campaign): (Res<CampView>, Res<CurrentCampaign>),
    mut commands: Commands,
) {
    let (entity, mut area) = area.into_inner();
    let mut entity = commands.entity(entity);
    if std::mem::replace(&mut area.has_the_board, view.is_deploying) != view.is_deploying {
        entity.despawn_children();
        if view.is_deploying {
            entity.with_child(board::frame());
        }
    }
    if !view.is_deploying {
        entity.update_children(|area| route::fill(area, &current_campaign.campaign_state));
    }
}

fn draw_the_dialog(
    (view, current_campaign): (Res<CampView>, Res<CurrentCampaign>),
    old: Option<Single<(Entity, &Children), With<Veil>>>,
    mut commands: Commands,
) {
    let campaign_state = &current_campaign.campaign_state;
    let fill = |panel: &mut ChildSpawnerCommands| match view.dialog {
        CampDialog::Scene(page) => scene::fill(panel, campaign_state, page),
        _ => story::fill(panel, campaign_state),
    };
    match (old.map(Single::into_inner), view.dialog) {
        (None, CampDialog::None) => {}
        (Some((veil, _)), CampDialog::None) => commands.entity(veil).despawn(),
        (Some((_, panel)), _) => _ = commands.entity(panel[0]).update_children(fill),
        (None, _) => {
            let veil = super::dialog(&mut commands, Screen::Camp, 860, fill);
            commands.entity(veil).insert(Veil);
        }
    }
}
