//! What is selected, and the commands that act on it.

use bevy::prelude::*;

use super::{
    Bench, Opened,
    commands::Command,
    hand::{Hand, Tool, Tray},
    work::{Work, is_revised},
};
use crate::{
    game::{
        board::{View, centre},
        theme::ButtonApp,
    },
    manuscript::{Block, Flip, Sort, Trail},
    rules::Space,
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_buttons::<Show>()
        .add_observer(|_: On<Opened>, mut selection: ResMut<Selection>| *selection = default())
        .add_systems(
            Update,
            ((show, obey).in_set(Bench::Edit), prune.run_if(is_revised).in_set(Bench::Reckon)),
        );
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Selection {
    /// Whose form is shown: by default, the level's.
    pub entry: Trail,
    pub block: Option<Block>,
    /// Whether the entry was chosen already when it was last pressed on the map.
    pub is_pressed_again: bool,
}

/// Selects an entry, and brings a space into view: by default, the entry's own.
#[derive(Message, Clone)]
pub(super) struct Show(pub Trail, pub Option<Space>);

impl Selection {
    pub fn of(entry: Trail) -> Self {
        Self { entry, ..default() }
    }

    pub fn holds(&self, field: &Trail) -> bool {
        field.is_within(&self.entry) && (self.entry.parent().is_some() || field.depth() == 1)
    }
}

fn show(
    mut requests: MessageReader<Show>,
    work: Res<Work>,
    mut selection: ResMut<Selection>,
    mut view: ResMut<View>,
) {
    for Show(entry, space) in requests.read() {
        let own = work.space_of(entry);
        let block = space.filter(|_| *space != own).map(|space| Block::between(space, space));
        *selection = Selection { block, ..Selection::of(entry.clone()) };
        space.or(own).into_iter().for_each(|space| view.reveal(centre(space)));
    }
}

fn obey(
    mut commands: MessageReader<Command>,
    mut work: ResMut<Work>,
    mut hand: ResMut<Hand>,
    mut selection: ResMut<Selection>,
) {
    for &command in commands.read() {
        let (entry, map) = (selection.entry.clone(), work.map());
        let stands = || work.things().into_iter().find(|thing| thing.entry == entry);
        let block =
            selection.block.or_else(|| stands().map(|it| Block::between(it.space, it.space)));
        let flip = |way: u8| Flip::ALL[usize::from(way)];
        match (command, block) {
            (Command::SelectAll, _) => {
                *selection = Selection { block: Some(map), ..default() };
                (hand.tray, hand.borrowed) = (Tray::Select, None);
            }
            (Command::Turn(by), _) if work.facing(&entry).is_some() => {
                work.change(|text| text.turn(&entry, |facing| facing.turned(by)));
                hand.facing = work.facing(&entry).unwrap_or(hand.facing);
            }
            (Command::Turn(by), _) => hand.facing = hand.facing.turned(by),
            (Command::Paste, _) if hand.clip.is_some() => hand.borrowed = Some(Tool::Paste),
            (Command::Flip(way), _) if *hand.tool() == Tool::Paste => {
                hand.clip.iter_mut().for_each(|clip| clip.flip(flip(way)));
            }
            (Command::Flip(way), _) => {
                _ = work.change(|text| text.flip(block.unwrap_or(map), flip(way)))
            }
            (Command::Delete, _) if work.sort_of(&entry).is_some_and(|sort| sort != Sort::Side) => {
                work.change(|text| text.delete(&[entry]));
                *selection = default();
            }
            (Command::Copy, Some(block)) => hand.clip = Some(work.copy(block)),
            (Command::Cut | Command::Delete, Some(block)) => {
                if command == Command::Cut {
                    hand.clip = Some(work.copy(block));
                }
                work.change(|text| text.clear(block));
                selection.entry = default();
            }
            (Command::Mirror(way), Some(block)) => {
                work.change(|text| text.mirror(block, flip(way)));
                *selection = Selection { block: Some(block), ..default() };
            }
            (Command::Copy | Command::Cut | Command::Mirror(_), None) => {
                work.objection = Some(say!("objection-no-selection"))
            }
            _ => {}
        }
    }
}

/// After an undo or a reload, what was selected may be gone.
fn prune(work: Res<Work>, mut selection: ResMut<Selection>) {
    let entry = Some(selection.entry.clone()).filter(|entry| work.has(entry)).unwrap_or_default();
    let block = selection.block.and_then(|block| block.cropped(work.map()));
    selection.set_if_neq(Selection { entry, block, ..*selection });
}
