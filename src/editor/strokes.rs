//! What a press, a drag and a release on the map do, with each tool.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    EditorSystems, LevelOpened,
    active_tool::{ActiveTool, EditorTool, Tray},
    open_level::{Gesture, OpenLevel},
    selection::Selection,
    shapes::Shape,
};
use crate::{
    game::{board::Pointing, orders::Intent},
    level::edit::{Ink, NodePath, SpaceBlock, Stamp},
    rules::Space,
    ui::{
        Focus, Modal,
        input::{Control, Controls, Device, TextField},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_free = not(any_with_component::<Modal>);
    let backs_out = is_free.clone().and_then(not(any_with_component::<TextField>));
    app.init_resource::<Stroke>()
        .add_observer(|_: On<LevelOpened>, mut stroke: ResMut<Stroke>| stroke.0 = None)
        .add_systems(
            Update,
            (press.run_if(is_free), drag, back_out.run_if(backs_out))
                .chain()
                .in_set(EditorSystems::Edit),
        );
}

/// The drag in progress, and each space that it has been seen in.
#[derive(Resource, Default)]
struct Stroke(Option<(Drag, Vec<Space>)>);

enum Drag {
    Painting(Ink),
    Moving(NodePath),
    /// What has just been placed turns towards the pointer.
    Facing(Stamp),
    Selecting,
}

#[derive(SystemParam)]
struct StrokeContext<'w> {
    open_level: ResMut<'w, OpenLevel>,
    active_tool: ResMut<'w, ActiveTool>,
    selection: ResMut<'w, Selection>,
}

impl StrokeContext<'_> {
    fn begin(&mut self, space: Space) -> Option<Drag> {
        self.open_level.finish();
        match self.active_tool.tool().clone() {
            EditorTool::Select => Some(self.select(space)),
            // Beginning inside a zone rubs it out.
            EditorTool::Paint(Ink::Zone(field, _)) => {
                let adds = !self.open_level.spaces_at(&field).contains(&space);
                Some(Drag::Painting(Ink::Zone(field, adds)))
            }
            EditorTool::Paint(ink) => Some(Drag::Painting(ink)),
            EditorTool::Place(Stamp::Unit(..))
                if self.open_level.things_at(space).iter().any(|it| it.unit.is_some()) =>
            {
                Some(self.select(space))
            }
            EditorTool::Place(stamp) => Some(Drag::Facing(stamp)),
            EditorTool::Pick(field) => {
                let is_done = self.open_level.change(|text| text.pick(&field, space)).is_some();
                self.active_tool.borrowed.take_if(|_| is_done && field.name() != "route");
                None
            }
            EditorTool::Paste => {
                let clip = self.active_tool.clip.clone()?;
                let block = clip.block_at(space, self.open_level.map());
                self.open_level.change(|text| text.paste(clip, space))?;
                (*self.selection, self.active_tool.borrowed) =
                    (Selection { block, ..default() }, None);
                None
            }
        }
    }

    /// The uppermost thing there. [`Self::release`] goes on to those under it.
    fn select(&mut self, space: Space) -> Drag {
        let things = self.open_level.things_at(space);
        let was_chosen = things.iter().find(|thing| thing.entry == self.selection.entry);
        self.selection.is_pressed_again = was_chosen.is_some();
        match was_chosen.or(things.first()) {
            Some(thing) => {
                (self.selection.entry, self.selection.block) = (thing.entry.clone(), None);
                Drag::Moving(thing.entry.clone())
            }
            None => Drag::Selecting,
        }
    }

    fn follow(&mut self, drag: &Drag, path: &[Space]) {
        let (first, last, shape) = (path[0], path[path.len() - 1], self.active_tool.shape);
        match drag {
            Drag::Painting(ink) => {
                self.open_level
                    .amend(Gesture::Stroke, |text| text.paint(ink, &shape.spaces(path, ink, text)));
            }
            Drag::Moving(entry) => {
                _ = self.open_level.amend(Gesture::Stroke, |text| text.shift(entry, last))
            }
            Drag::Facing(stamp) => {
                if first != last {
                    self.active_tool.facing = first.direction_to(last);
                }
                let facing = self.active_tool.facing;
                let placed =
                    self.open_level.amend(Gesture::Stroke, |text| text.place(stamp, first, facing));
                placed.into_iter().for_each(|entry| *self.selection = Selection::of(entry));
            }
            Drag::Selecting => {
                *self.selection =
                    Selection { block: Some(SpaceBlock::between(first, last)), ..default() }
            }
        }
    }

    fn release(&mut self, drag: &Drag, path: &[Space]) {
        self.open_level.finish();
        if let (Drag::Moving(entry), &[space], true) = (drag, path, self.selection.is_pressed_again)
        {
            let pile: Vec<_> =
                self.open_level.things_at(space).into_iter().map(|it| it.entry).collect();
            let next =
                pile.iter().cycle().take(2 * pile.len()).skip_while(|&it| it != entry).nth(1);
            next.into_iter().for_each(|next| *self.selection = Selection::of(next.clone()));
        }
    }

    /// A right click takes up the terrain or the height that is there.
    fn sample(&mut self, space: Space) {
        let had_borrowed = self.active_tool.borrowed.take().is_some();
        let ink = match self.active_tool.tray {
            _ if had_borrowed => None,
            Tray::Terrain => self.open_level.symbol_at(space).map(Ink::Terrain),
            Tray::Heights => Some(Ink::Height(self.open_level.level().board().tile(space).height)),
            _ => None,
        };
        ink.into_iter().for_each(|ink| self.active_tool.take(EditorTool::Paint(ink)));
    }
}

/// With no mouse, one press begins a drag and the next ends it.
fn press(
    mut intents: MessageReader<Intent>,
    (device, pointing): (Res<Device>, Res<Pointing>),
    mut stroke: ResMut<Stroke>,
    mut tools: StrokeContext,
) {
    for intent in intents.read() {
        let map = tools.open_level.map();
        if let Some((drag, path)) = stroke.0.take() {
            tools.release(&drag, &path);
            if *device != Device::Mouse {
                continue;
            }
        }
        match (*intent, pointing.0) {
            (Intent::Space(space), _) if map.contains(space) => {
                let Some(drag) = tools.begin(space) else { continue };
                tools.follow(&drag, &[space]);
                let is_a_dab = matches!(tools.active_tool.shape, Shape::Brush | Shape::Fill);
                match drag {
                    Drag::Painting(_) if is_a_dab && *device != Device::Mouse => {
                        tools.open_level.finish()
                    }
                    _ => stroke.0 = Some((drag, vec![space])),
                }
            }
            (Intent::Back, Some(space)) if map.contains(space) => tools.sample(space),
            _ => {}
        }
    }
}

fn drag(
    controls: Controls,
    (device, pointing): (Res<Device>, Res<Pointing>),
    mut stroke: ResMut<Stroke>,
    mut tools: StrokeContext,
) {
    let Some((drag, path)) = &mut stroke.0 else { return };
    // An undo or a reload has come between, and the drag's start is gone.
    if !matches!(drag, Drag::Selecting) && !tools.open_level.is_in(Gesture::Stroke) {
        stroke.0 = None;
        return;
    }
    if let Some(space) = pointing.0.filter(|space| path.last() != Some(space)) {
        path.push(space);
        tools.follow(drag, path);
    }
    if *device == Device::Mouse && !controls.pressed(&Control::Select) {
        tools.release(drag, path);
        stroke.0 = None;
    }
}

/// Each press of Back gives up one thing: the drag, the borrowed tool, the selection, the tray.
fn back_out(
    controls: Controls,
    focus: Focus,
    mut stroke: ResMut<Stroke>,
    mut tools: StrokeContext,
) {
    if !controls.just_pressed(&Control::Back) || focus.button().is_some() {
        return;
    }
    if stroke.0.take().is_some() {
        tools.open_level.abandon();
    } else if tools.active_tool.borrowed.take().is_none() && !tools.selection.set_if_neq(default())
    {
        tools.active_tool.tray = Tray::Select;
    }
}
