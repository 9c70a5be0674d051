//! What the designer has in hand: a tray of tools, one of those, and its shape and Facing.

use bevy::prelude::*;

use super::{
    EditorSystems, LevelOpened, commands::EditorCommand, open_level::OpenLevel, shapes::Shape,
};
use crate::{
    level::edit::{Clip, Ink, NodePath, Stamp},
    rules::{Direction, Height, Side},
    ui::ButtonApp,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveTool>()
        .add_buttons::<SelectTool>()
        .add_observer(|_: On<LevelOpened>, mut active_tool: ResMut<ActiveTool>| {
            *active_tool = ActiveTool { clip: active_tool.clip.take(), ..default() }
        })
        .add_systems(
            Update,
            (take.in_set(EditorSystems::Edit), drop_the_stale.in_set(EditorSystems::Reckon)),
        );
}

#[derive(Resource)]
pub(super) struct ActiveTool {
    pub tray: Tray,
    /// What was last taken from each tray.
    tools: [EditorTool; Tray::ALL.len()],
    /// Taken up for one job, after which the tray's tool is back.
    pub borrowed: Option<EditorTool>,
    pub shape: Shape,
    pub facing: Direction,
    pub clip: Option<Clip>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tray {
    Select,
    Terrain,
    Heights,
    Units,
    Things,
}

impl Tray {
    pub const ALL: [Self; 5] =
        [Self::Select, Self::Terrain, Self::Heights, Self::Units, Self::Things];
}

#[derive(Clone, PartialEq)]
pub(super) enum EditorTool {
    Select,
    Paint(Ink),
    Place(Stamp),
    /// Gives this field a space.
    Pick(NodePath),
    Paste,
}

/// Takes up a tool of the open tray.
#[derive(Message, Clone)]
pub(super) struct SelectTool(pub EditorTool);

impl Default for ActiveTool {
    fn default() -> Self {
        let tools = [
            EditorTool::Select,
            EditorTool::Paint(Ink::Terrain('#')),
            EditorTool::Paint(Ink::Height(Height(1))),
            EditorTool::Place(Stamp::Unit(Some(Side::First), "musketeer".to_owned())),
            EditorTool::Place(Stamp::Prop("flag")),
        ];
        let (shape, facing) = (Shape::Brush, Direction::E);
        Self { tray: Tray::Select, tools, borrowed: None, shape, facing, clip: None }
    }
}

impl ActiveTool {
    pub fn tool(&self) -> &EditorTool {
        self.borrowed.as_ref().unwrap_or(self.tool_of(self.tray))
    }

    pub fn tool_of(&self, tray: Tray) -> &EditorTool {
        &self.tools[tray as usize]
    }

    pub fn take(&mut self, tool: EditorTool) {
        // A new side's units face the other way.
        if let (
            EditorTool::Place(Stamp::Unit(Some(was), _)),
            EditorTool::Place(Stamp::Unit(Some(now), _)),
        ) = (self.tool_of(self.tray), &tool)
            && was != now
        {
            self.facing = self.facing.turned(4);
        }
        (self.tools[self.tray as usize], self.borrowed) = (tool, None);
    }

    /// Borrows whichever tool fills in a field that names spaces.
    pub fn point_for(&mut self, field: &NodePath, open_level: &OpenLevel) {
        self.borrowed = Some(match open_level.takes_a_zone(field) {
            true => EditorTool::Paint(Ink::Zone(field.clone(), true)),
            false => EditorTool::Pick(field.clone()),
        });
        if open_level.takes_a_zone(field) && self.shape == Shape::Brush {
            self.shape = Shape::Rectangle;
        }
    }

    /// The field that a borrowed tool is filling in.
    pub fn field(&self) -> Option<&NodePath> {
        match self.borrowed.as_ref()? {
            EditorTool::Paint(Ink::Zone(field, _)) | EditorTool::Pick(field) => Some(field),
            _ => None,
        }
    }
}

fn take(
    mut tools: MessageReader<SelectTool>,
    mut commands: MessageReader<EditorCommand>,
    mut active_tool: ResMut<ActiveTool>,
) {
    tools.read().for_each(|SelectTool(tool)| active_tool.take(tool.clone()));
    for command in commands.read() {
        match *command {
            EditorCommand::Tray(tray) => {
                (active_tool.tray, active_tool.borrowed) = (Tray::ALL[usize::from(tray)], None)
            }
            EditorCommand::Shape(shape) => {
                active_tool.shape = Shape::ALL[usize::from(shape)];
                if !matches!(active_tool.tool(), EditorTool::Paint(_)) {
                    (active_tool.tray, active_tool.borrowed) = (Tray::Terrain, None);
                }
            }
            _ => {}
        }
    }
}

/// A tool for an entry's field is of no use once another entry is chosen.
fn drop_the_stale(
    selection: Res<super::selection::Selection>,
    mut active_tool: ResMut<ActiveTool>,
) {
    if active_tool.field().is_some_and(|field| field.parent().is_some() && !selection.holds(field))
    {
        active_tool.borrowed = None;
    }
}
