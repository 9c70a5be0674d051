//! The panels round the map: files above, tools on the left, forms on the right, problems below.

mod balance;
pub(super) mod campaign_graph;
mod contents;
mod details;
mod filling;
mod problems;
mod questions;
mod resizing;
mod status;
mod top_bar;
mod tray;
mod widgets;

use bevy::prelude::*;

use super::{EditorSystems, LevelOpened, selection::Selection};
use crate::{
    game::{board, screens::Screen},
    text::say,
    ui::{input::Workbench, *},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Tab::Contents)
        .add_buttons::<Tab>()
        .add_plugins((
            top_bar::plugin,
            tray::plugin,
            status::plugin,
            problems::plugin,
            questions::plugin,
            campaign_graph::plugin,
        ))
        .add_plugins((
            details::plugin,
            filling::plugin,
            contents::plugin,
            balance::plugin,
            resizing::plugin,
        ))
        .add_observer(|_: On<LevelOpened>, mut tab: ResMut<Tab>| *tab = Tab::Contents)
        .add_systems(OnEnter(Screen::Editor), spawn)
        .add_systems(
            Update,
            (turn.in_set(EditorSystems::Reckon), draw_tabs.in_set(EditorSystems::Draw)),
        );
}

/// A page of the right-hand panel. As a resource, the one that is shown.
#[derive(Resource, Message, Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Contents,
    Details,
    Balance,
}

/// The node that holds a page.
#[derive(Component)]
struct TabPage(Tab);

#[derive(Component)]
struct Tabs;

/// A panel's node, and whether it has yet to be filled.
type Panel<'w, 's, P> = Single<'w, 's, (Entity, Ref<'static, P>)>;

fn spawn(mut commands: Commands) {
    let aside =
        || (Node { padding: UiRect::all(px(8)), ..column(6) }, BackgroundColor(palette::PANEL));
    let page = |tab| {
        (TabPage(tab), Node { flex_grow: 1.0, flex_basis: px(0), ..scrolling(5) }, ScrollArea)
    };
    let left = (
        aside(),
        Adapts(|node, room| node.width = px(if room == Room::Cramped { 216 } else { 256 })),
        tray::contents(),
    );
    let middle = (
        Node { flex_direction: FlexDirection::Column, ..stretch() },
        children![status::clash(), board::frame(), status::frame(), problems::frame()],
    );
    let right = (
        aside(),
        Adapts(|node, room| node.width = px(if room == Room::Cramped { 300 } else { 350 })),
        children![
            (Tabs, row(4)),
            (page(Tab::Contents), contents::ContentsPanel),
            (page(Tab::Details), details::Details::default()),
            (page(Tab::Balance), balance::BalanceReport)
        ],
    );
    commands.spawn((
        Workbench,
        bevy::input_focus::tab_navigation::TabGroup::default(),
        Node { width: percent(100), height: percent(100), ..column(0) },
        DespawnOnExit(Screen::Editor),
        children![top_bar::frame(), (stretch(), children![left, middle, right])],
    ));
}

/// Choosing an entry opens its form.
fn turn(
    mut requests: MessageReader<Tab>,
    mut shown: MessageReader<super::selection::Show>,
    selection: Res<Selection>,
    mut last: Local<crate::level::edit::NodePath>,
    mut tab: ResMut<Tab>,
) {
    let is_new = std::mem::replace(&mut *last, selection.entry.clone()) != selection.entry;
    let is_chosen = shown.read().count() > 0 || is_new && selection.entry.parent().is_some();
    if let Some(next) = requests.read().last().copied().or(is_chosen.then_some(Tab::Details)) {
        tab.set_if_neq(next);
    }
}

fn draw_tabs(
    tabs: Panel<Tabs>,
    tab: Res<Tab>,
    mut pages: Query<(&TabPage, &mut Node)>,
    mut commands: Commands,
) {
    if !tab.is_changed() && !tabs.1.is_added() {
        return;
    }
    for (page, mut node) in &mut pages {
        node.display = if page.0 == *tab { Display::Flex } else { Display::None };
    }
    commands.entity(tabs.0).update_children(|tabs| {
        for (label, page) in [
            (say!("tab-contents"), Tab::Contents),
            (say!("tab-details"), Tab::Details),
            (say!("tab-balance"), Tab::Balance),
        ] {
            labelled_button(tabs, label, 14.0, Look::chosen_if(page == *tab), page, None);
        }
    });
}
