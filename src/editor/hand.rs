//! What the designer has in hand: a tray of tools, one of those, and its shape and Facing.

use bevy::prelude::*;

use super::{Bench, Opened, commands::Command, shapes::Shape, work::Work};
use crate::{
    game::theme::ButtonApp,
    manuscript::{Clip, Ink, Stamp, Trail},
    rules::{Direction, Height, Side},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_buttons::<Take>()
        .add_observer(|_: On<Opened>, mut hand: ResMut<Hand>| {
            *hand = Hand { clip: hand.clip.take(), ..default() }
        })
        .add_systems(Update, (take.in_set(Bench::Edit), drop_the_stale.in_set(Bench::Reckon)));
}

#[derive(Resource)]
pub(super) struct Hand {
    pub tray: Tray,
    /// What was last taken from each tray.
    tools: [Tool; Tray::ALL.len()],
    /// Taken up for one job, after which the tray's tool is back.
    pub borrowed: Option<Tool>,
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
pub(super) enum Tool {
    Select,
    Paint(Ink),
    Place(Stamp),
    /// Gives this field a space.
    Pick(Trail),
    Paste,
}

/// Takes up a tool of the open tray.
#[derive(Message, Clone)]
pub(super) struct Take(pub Tool);

impl Default for Hand {
    fn default() -> Self {
        let tools = [
            Tool::Select,
            Tool::Paint(Ink::Terrain('#')),
            Tool::Paint(Ink::Height(Height(1))),
            Tool::Place(Stamp::Unit(Some(Side::First), "musketeer".to_owned())),
            Tool::Place(Stamp::Prop("flag")),
        ];
        let (shape, facing) = (Shape::Brush, Direction::E);
        Self { tray: Tray::Select, tools, borrowed: None, shape, facing, clip: None }
    }
}

impl Hand {
    pub fn tool(&self) -> &Tool {
        self.borrowed.as_ref().unwrap_or(self.tool_of(self.tray))
    }

    pub fn tool_of(&self, tray: Tray) -> &Tool {
        &self.tools[tray as usize]
    }

    pub fn take(&mut self, tool: Tool) {
        // A new side's units face the other way.
        if let (Tool::Place(Stamp::Unit(Some(was), _)), Tool::Place(Stamp::Unit(Some(now), _))) =
            (self.tool_of(self.tray), &tool)
            && was != now
        {
            self.facing = self.facing.turned(4);
        }
        (self.tools[self.tray as usize], self.borrowed) = (tool, None);
    }

    /// Borrows whichever tool fills in a field that names spaces.
    pub fn point_for(&mut self, field: &Trail, work: &Work) {
        self.borrowed = Some(match work.takes_a_zone(field) {
            true => Tool::Paint(Ink::Zone(field.clone(), true)),
            false => Tool::Pick(field.clone()),
        });
        if work.takes_a_zone(field) && self.shape == Shape::Brush {
            self.shape = Shape::Rectangle;
        }
    }

    /// The field that a borrowed tool is filling in.
    pub fn field(&self) -> Option<&Trail> {
        match self.borrowed.as_ref()? {
            Tool::Paint(Ink::Zone(field, _)) | Tool::Pick(field) => Some(field),
            _ => None,
        }
    }
}

fn take(
    mut tools: MessageReader<Take>,
    mut commands: MessageReader<Command>,
    mut hand: ResMut<Hand>,
) {
    tools.read().for_each(|Take(tool)| hand.take(tool.clone()));
    for command in commands.read() {
        match *command {
            Command::Tray(tray) => {
                (hand.tray, hand.borrowed) = (Tray::ALL[usize::from(tray)], None)
            }
            Command::Shape(shape) => {
                hand.shape = Shape::ALL[usize::from(shape)];
                if !matches!(hand.tool(), Tool::Paint(_)) {
                    (hand.tray, hand.borrowed) = (Tray::Terrain, None);
                }
            }
            _ => {}
        }
    }
}

/// A tool for an entry's field is of no use once another entry is chosen.
fn drop_the_stale(selection: Res<super::selection::Selection>, mut hand: ResMut<Hand>) {
    if hand.field().is_some_and(|field| field.parent().is_some() && !selection.holds(field)) {
        hand.borrowed = None;
    }
}
