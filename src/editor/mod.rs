//! The level editor. Its truth is the level's text: every tool makes an edit to that text, and
//! everything on the screen is drawn from it.

mod active_tool;
pub(crate) mod balance;
mod commands;
mod disk;
mod drafts;
mod faults;
mod filing;
mod lenses;
mod marks;
mod open_level;
mod panels;
mod playtest;
mod selection;
mod shapes;
mod strokes;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    game::{
        board::{BoardLevel, PreviewFigures},
        notice::Notice,
        screens::{Editing, EditorRequest, Go, HasEditor, Screen},
    },
    level::{FileKind, Problems},
    rules::Side,
    ui::FrameSystems,
};
use filing::Question;
use open_level::{OpenLevel, is_revised};
use panels::campaign_graph::OpenCampaign;

/// The level editor. Add it after [`GamePlugin`](crate::game::GamePlugin), whose menus lead to it.
pub struct EditorPlugin;

impl Plugin for EditorPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(HasEditor).add_plugins(plugin);
    }
}

fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Editor).and_then(resource_exists::<OpenLevel>);
    app.configure_sets(
        Update,
        (
            EditorSystems::Edit.in_set(FrameSystems::Order).run_if(is_open()),
            EditorSystems::Reckon.in_set(FrameSystems::Play).run_if(is_open()),
            EditorSystems::Draw.in_set(FrameSystems::Draw).run_if(is_open()),
        ),
    )
    .add_plugins((
        (
            commands::plugin,
            active_tool::plugin,
            strokes::plugin,
            selection::plugin,
            open_level::plugin,
        ),
        (filing::plugin, disk::plugin, drafts::plugin),
        (faults::plugin, lenses::plugin, balance::plugin, playtest::plugin),
        (marks::plugin, panels::plugin),
    ))
    .add_systems(
        Update,
        (
            open.run_if(in_state(Screen::Editor).and_then(resource_exists::<EditorRequest>))
                .before(FrameSystems::Listen),
            lay_out
                .run_if(is_revised.or_eager(not(resource_exists::<BoardLevel>)))
                .in_set(EditorSystems::Reckon),
        ),
    );
}

/// The parts of a frame in the editor, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum EditorSystems {
    /// Change the work, or what is in hand.
    Edit,
    /// Work out what follows from it.
    Reckon,
    Draw,
}

/// Another level has been opened, and whatever was kept for the last is void.
#[derive(Event)]
struct LevelOpened;

/// Whether the editor could open this.
pub(crate) fn check(request: &EditorRequest) -> Result<(), Problems> {
    read(request).map(drop)
}

/// A campaign is opened at its first battle.
fn read(request: &EditorRequest) -> Result<(OpenLevel, Option<OpenCampaign>), Problems> {
    let (source, _) = disk::source_of(request)?;
    if FileKind::of(&source) != FileKind::Campaign {
        return Ok((OpenLevel::open(request)?, None));
    }
    let campaign = OpenCampaign::read(&source)?;
    Ok((OpenLevel::open(&campaign.request(0))?, Some(campaign)))
}

fn open(
    request: Res<EditorRequest>,
    old: Option<Res<OpenLevel>>,
    mut notices: MessageWriter<Notice>,
    mut go: MessageWriter<Go>,
    mut commands: Commands,
) {
    commands.remove_resource::<EditorRequest>();
    match read(&request) {
        Ok((open_level, campaign)) => {
            campaign.into_iter().for_each(|it| commands.insert_resource(Question::Campaign(it)));
            commands.insert_resource(open_level);
            commands.insert_resource(Editing);
            commands.trigger(LevelOpened);
        }
        Err(problems) => {
            notices.write(Notice::Warning(disk::unopenable(&request, &problems)));
            go.write_batch(old.is_none().then_some(Go::To(Screen::Choice)));
        }
    }
}

fn lay_out(
    open_level: Res<OpenLevel>,
    board_level: Option<Res<BoardLevel>>,
    mut painted: Local<String>,
    mut commands: Commands,
) {
    let (level, scenery) = (open_level.level().clone(), open_level.scenery());
    if board_level.is_none() || *painted != scenery {
        commands.insert_resource(BoardLevel(level.clone()));
        *painted = scenery;
    }
    commands.insert_resource(PreviewFigures {
        level,
        hidden: Vec::new(),
        viewers: Side::BOTH.into(),
    });
}
