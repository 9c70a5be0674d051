//! The screens, and getting from one to another.

mod backdrop;
mod briefing;
mod camp;
mod campaigns;
mod choice;
mod forces;
mod keys;
mod kit_card;
mod lessons;
mod level_list;
mod menu;
mod result;
mod review;
mod rulebook;
mod saves;
mod settings;
mod skirmish;
#[cfg(target_family = "wasm")]
pub(super) mod stored_files;
mod thumbnail;
mod title;
mod unsaved;

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{Start, autosave::SaveContext, campaign, notice::Notice};
use crate::{
    level::{Neighbours, Source},
    rules::Level,
    text::say,
    ui::{input::Control, pacing::Awake, *},
};

pub(super) use review::Reviewed;
pub(crate) use thumbnail::Thumbnail;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Overlay>()
        .add_computed_state::<Page>()
        .add_buttons::<Go>()
        .add_plugins((
            title::plugin,
            choice::plugin,
            saves::plugin,
            briefing::plugin,
            menu::plugin,
            result::plugin,
            review::plugin,
            unsaved::plugin,
            (settings::plugin, keys::plugin, rulebook::plugin),
            lessons::plugin,
            (skirmish::plugin, forces::plugin, campaigns::plugin, camp::plugin),
            (thumbnail::plugin, backdrop::plugin, kit_card::plugin),
        ))
        .add_systems(
            Update,
            (quit.run_if(on_message::<WindowCloseRequested>), go)
                .chain()
                .in_set(FrameSystems::Draw),
        );
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    Title,
    Choice,
    Saves,
    /// All that a browser has stored. A desktop has folders instead.
    Files,
    Lessons,
    /// Buying and deploying the forces of a skirmish.
    ForceChoice,
    Campaigns,
    /// A campaign, between its battles.
    Camp,
    /// `crate::editor` fills this one.
    Editor,
    Page(Page),
    /// One frame on the way into a battle, so that one battle can follow another.
    Starting,
    Battle,
}

/// What lies over the battle, and holds it still.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Battle)]
pub(crate) enum Overlay {
    #[default]
    None,
    Briefing,
    Menu,
    Conceding,
    Result,
    Review,
    Page(Page),
    /// The battle is being left, and could not be saved.
    Unsaved,
}

/// What can be opened from the title screen and over a battle alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    Settings,
    StandingOrders,
    Keys,
    Rulebook,
}

impl ComputedStates for Page {
    type SourceStates = (Screen, Option<Overlay>);

    fn compute(sources: Self::SourceStates) -> Option<Self> {
        match sources {
            (Screen::Page(page), _) | (_, Some(Overlay::Page(page))) => Some(page),
            _ => None,
        }
    }
}

#[derive(Message, Clone)]
pub(crate) enum Go {
    Read(Page),
    /// Closes the page.
    Close,
    To(Screen),
    Begin(Start),
    Over(Overlay),
    Edit(EditorRequest),
    Quit,
    /// Leaves the battle without trying to save it.
    Regardless(Box<Go>),
}

/// What the editor is to open.
#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) enum EditorRequest {
    New,
    /// If there is no such file, a new level that will be saved there.
    File(PathBuf),
    /// A copy of it.
    BuiltIn(&'static str),
    Copy(Source),
}

impl EditorRequest {
    /// With the factions and pictures that the level was read with.
    pub fn copy_of(level: &Level) -> Self {
        let neighbours = Neighbours::Held(level.origin.files.clone());
        Self::Copy(Source { neighbours, ..Source::of_text("level", level.origin.level.clone()) })
    }
}

/// The editor has a level open. Any battle is a playtest, which is not saved and leads back there,
/// and it is for the editor to answer [`Go::Quit`].
#[derive(Resource)]
pub(crate) struct Editing;

/// The editor's plugin has been added.
#[derive(Resource)]
pub(crate) struct HasEditor;

fn quit(mut go: MessageWriter<Go>) {
    go.write(Go::Quit);
}

fn go(
    (mut requests, has_editor): (MessageReader<Go>, Option<Res<HasEditor>>),
    (now, mut screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut overlay: ResMut<NextState<Overlay>>,
    (mut keeper, editing): (Option<SaveContext>, Option<Res<Editing>>),
    mut exit: MessageWriter<AppExit>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for request in requests.read() {
        awake.stay();
        let request = match (request, &mut keeper) {
            (Go::Regardless(request), _) => request,
            (Go::Over(_) | Go::Read(_) | Go::Close, _) | (_, None) => request,
            (_, Some(keeper)) => match keeper.secure() {
                Ok(()) => request,
                Err(why) => {
                    commands.insert_resource(unsaved::HeldBack { request: request.clone(), why });
                    &Go::Over(Overlay::Unsaved)
                }
            },
        };
        match *request {
            Go::To(Screen::Title) | Go::Quit if **now == Screen::Camp => {
                commands.run_system_cached_with(campaign::leave, request.clone());
            }
            Go::Read(page) if **now == Screen::Battle => {
                NextState::set_if_neq(&mut overlay, Overlay::Page(page))
            }
            Go::Read(page) => NextState::set_if_neq(&mut screen, Screen::Page(page)),
            Go::Close if **now == Screen::Battle => overlay.set(Overlay::None),
            Go::Close => screen.set(Screen::Title),
            Go::To(next) if editing.is_some() && next != Screen::Battle => {
                NextState::set_if_neq(&mut screen, Screen::Editor)
            }
            Go::To(next) => screen.set(next),
            Go::Edit(_) if has_editor.is_none() => {
                commands.write_message(Notice::Passing(say!("window-no-editor")));
            }
            Go::Edit(ref request) => {
                commands.insert_resource(request.clone());
                screen.set(Screen::Editor);
            }
            Go::Begin(ref start) => {
                commands.insert_resource(start.clone());
                screen.set(Screen::Starting);
            }
            Go::Over(next) => NextState::set_if_neq(&mut overlay, next),
            Go::Quit if editing.is_some() => {}
            Go::Quit => _ = exit.write(AppExit::Success),
            Go::Regardless(_) => {}
        }
    }
}

fn full_screen(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..node
    }
}

/// Fills the window, and holds its child in the middle.
fn centring_screen() -> Node {
    full_screen(Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    })
}

/// A column of a screen's contents, which gives up width and height to a small window.
fn sheet(width: i32) -> Node {
    Node {
        width: px(width),
        flex_shrink: 1.0,
        min_width: px(0),
        margin: UiRect::horizontal(px(12)),
        max_height: percent(97),
        ..column(14)
    }
}

fn back_button(foot: &mut ChildSpawnerCommands, to: Screen) {
    labelled_button(foot, say!("choice-back"), 15.0, Look::Plain, Go::To(to), Some(Control::Back));
}

/// The foot of a page.
fn close_button(foot: &mut ChildSpawnerCommands) {
    labelled_button(foot, say!("page-close"), 15.0, Look::Plain, Go::Close, Some(Control::Back));
}

/// Spawns a panel in the middle of a veil that covers the screen, and gives the veil.
pub(crate) fn dialog(
    commands: &mut Commands,
    state: impl States,
    width: i32,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) -> Entity {
    let veil = (
        centring_screen(),
        BackgroundColor(palette::INK.with_alpha(0.6)),
        GlobalZIndex(10),
        Modal,
        DespawnOnExit(state),
    );
    commands
        .spawn(veil)
        .with_children(|veil| {
            veil.spawn(panel(Node { padding: UiRect::axes(px(28), px(22)), ..sheet(width) }))
                .insert(BorderColor::all(palette::BRASS))
                .with_children(fill);
        })
        .id()
}
