//! What is selected, and the commands that act on it.

use bevy::prelude::*;

use super::{
    EditorSystems, LevelOpened,
    active_tool::{ActiveTool, EditorTool, Tray},
    commands::EditorCommand,
    open_level::{OpenLevel, is_revised},
};
use crate::{
    game::board::{BoardView, centre},
    level::edit::{EntryKind, Flip, NodePath, SpaceBlock},
    rules::Space,
    text::say,
    ui::ButtonApp,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_buttons::<Show>()
        .add_observer(|_: On<LevelOpened>, mut selection: ResMut<Selection>| *selection = default())
        .add_systems(
            Update,
            (
                (show, obey).in_set(EditorSystems::Edit),
                prune.run_if(is_revised).in_set(EditorSystems::Reckon),
            ),
        );
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Selection {
    /// Whose form is shown: by default, the level's.
    pub entry: NodePath,
    pub block: Option<SpaceBlock>,
    /// Whether the entry was chosen already when it was last pressed on the map.
    pub is_pressed_again: bool,
}

/// Selects an entry, and brings a space into view: by default, the entry's own.
#[derive(Message, Clone)]
pub(super) struct Show(pub NodePath, pub Option<Space>);

impl Selection {
    pub fn of(entry: NodePath) -> Self {
        Self { entry, ..default() }
    }

    pub fn holds(&self, field: &NodePath) -> bool {
        field.is_within(&self.entry) && (self.entry.parent().is_some() || field.depth() == 1)
    }
}

fn show(
    mut requests: MessageReader<Show>,
    open_level: Res<OpenLevel>,
    mut selection: ResMut<Selection>,
    mut view: ResMut<BoardView>,
) {
    for Show(entry, space) in requests.read() {
        let own = open_level.space_of(entry);
        let block = space.filter(|_| *space != own).map(|space| SpaceBlock::between(space, space));
        *selection = Selection { block, ..Selection::of(entry.clone()) };
        space.or(own).into_iter().for_each(|space| view.reveal(centre(space)));
    }
}

fn obey(
    mut commands: MessageReader<EditorCommand>,
    mut open_level: ResMut<OpenLevel>,
    mut active_tool: ResMut<ActiveTool>,
    mut selection: ResMut<Selection>,
) {
    for &command in commands.read() {
        let (entry, map) = (selection.entry.clone(), open_level.map());
        let stands = || open_level.things().into_iter().find(|thing| thing.entry == entry);
        let block =
            selection.block.or_else(|| stands().map(|it| SpaceBlock::between(it.space, it.space)));
        let flip = |way: u8| Flip::ALL[usize::from(way)];
        match (command, block) {
            (EditorCommand::SelectAll, _) => {
                *selection = Selection { block: Some(map), ..default() };
                (active_tool.tray, active_tool.borrowed) = (Tray::Select, None);
            }
            (EditorCommand::Turn(by), _) if open_level.facing(&entry).is_some() => {
                open_level.change(|text| text.turn(&entry, |facing| facing.turned(by)));
                active_tool.facing = open_level.facing(&entry).unwrap_or(active_tool.facing);
            }
            (EditorCommand::Turn(by), _) => active_tool.facing = active_tool.facing.turned(by),
            (EditorCommand::Paste, _) if active_tool.clip.is_some() => {
                active_tool.borrowed = Some(EditorTool::Paste)
            }
            (EditorCommand::Flip(way), _) if *active_tool.tool() == EditorTool::Paste => {
                active_tool.clip.iter_mut().for_each(|clip| clip.flip(flip(way)));
            }
            (EditorCommand::Flip(way), _) => {
                _ = open_level.change(|text| text.flip(block.unwrap_or(map), flip(way)))
            }
            (EditorCommand::Delete, _)
                if open_level.sort_of(&entry).is_some_and(|sort| sort != EntryKind::Side) =>
            {
                open_level.change(|text| text.delete(&[entry]));
                *selection = default();
            }
            (EditorCommand::Copy, Some(block)) => active_tool.clip = Some(open_level.copy(block)),
            (EditorCommand::Cut, Some(block)) => {
                active_tool.clip = Some(open_level.copy(block));
                open_level.change(|text| text.cut(block));
                selection.entry = default();
            }
            (EditorCommand::Delete, Some(block)) => {
                open_level.change(|text| text.clear(block));
                selection.entry = default();
            }
            (EditorCommand::Mirror(way), Some(block)) => {
                open_level.change(|text| text.mirror(block, flip(way)));
                *selection = Selection { block: Some(block), ..default() };
            }
            (EditorCommand::Copy | EditorCommand::Cut | EditorCommand::Mirror(_), None) => {
                open_level.error = Some(say!("objection-no-selection"))
            }
            _ => {}
        }
    }
}

/// After an undo or a reload, what was selected may be gone.
fn prune(open_level: Res<OpenLevel>, mut selection: ResMut<Selection>) {
    let entry =
        Some(selection.entry.clone()).filter(|entry| open_level.has(entry)).unwrap_or_default();
    let block = selection.block.and_then(|block| block.cropped(open_level.map()));
    selection.set_if_neq(Selection { entry, block, ..*selection });
}
