//! Steering Bevy's [`InputFocus`] among the buttons with a keyboard or a gamepad, and between them
//! and the board.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
        tab_navigation::TabGroup,
    },
    math::CompassOctant,
    prelude::*,
    ui::UiSystems,
    ui_widgets::{Button, ScrollArea, ScrollIntoView},
};

use super::{
    Field, FrameSystems, Look, Shortcut,
    button::RING,
    input::{Control, Controls, Device, Nudge},
    pacing::Awake,
};

pub(super) fn plugin(app: &mut App) {
    // After the orders, so that all of them see the focus that the press was made in.
    app.add_systems(Update, steer.in_set(FrameSystems::Play)).add_systems(
        PostUpdate,
        (keep, reveal.run_if(resource_changed::<InputFocus>))
            .chain()
            .in_set(Refocus)
            .after(UiSystems::Layout),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Refocus;

/// While there is one of these, only what is inside it, or inside an [`AboveModals`], can be used.
#[derive(Component)]
#[require(TabGroup::modal())]
pub struct Modal;

#[derive(Component)]
pub struct AboveModals;

/// Takes the nudges itself, while no button is in focus.
#[derive(Component, Default)]
pub struct Steered {
    /// Whether it takes Confirm too.
    pub takes_confirm: bool,
}

#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    focus: Res<'w, InputFocus>,
    buttons: Query<'w, 's, (), With<Button>>,
}

impl Focus<'_, '_> {
    /// The button that is in focus, if a button is.
    pub fn button(&self) -> Option<Entity> {
        self.focus.get().filter(|&entity| self.buttons.contains(entity))
    }

    pub fn is_changed(&self) -> bool {
        self.focus.is_changed()
    }
}

/// What the player can use now.
#[derive(SystemParam)]
pub struct Scope<'w, 's> {
    modals: Query<'w, 's, (), With<Modal>>,
    above_modals: Query<'w, 's, (), With<AboveModals>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Scope<'_, '_> {
    pub fn has(&self, node: Entity) -> bool {
        let admits = |above| self.modals.contains(above) || self.above_modals.contains(above);
        self.modals.is_empty() || self.parents.iter_ancestors(node).any(admits)
    }
}

/// Where a node is, in the window's physical pixels.
pub fn bounds(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(place.translation, node.size)
}

type Placed = (&'static ComputedNode, &'static UiGlobalTransform);

#[derive(SystemParam)]
struct Buttons<'w, 's> {
    scope: Scope<'w, 's>,
    all: Query<'w, 's, (Entity, Placed), With<Button>>,
    kinds: Query<'w, 's, (&'static Look, Option<&'static Shortcut>)>,
    board: Query<'w, 's, (Entity, Placed), With<Steered>>,
}

impl Buttons<'_, '_> {
    fn usable(&self) -> impl Iterator<Item = (Entity, Rect)> {
        let shown =
            self.all.iter().filter(|&(it, (node, _))| !node.is_empty() && self.scope.has(it));
        shown.map(|(button, (node, place))| (button, bounds(node, place)))
    }

    fn board(&self) -> Option<Rect> {
        let (_, (node, place)) = self.board.iter().find(|&(board, _)| self.scope.has(board))?;
        Some(bounds(node, place))
    }

    fn key_of(&self, button: Entity) -> Option<Control> {
        self.kinds.get(button).ok()?.1.map(|shortcut| shortcut.0)
    }

    /// The thing to do next, or else what is nearest the cards or the top of the page.
    fn first(&self) -> Option<(Entity, Rect)> {
        let near = self.board().map(|board| Vec2::new(board.max.x, board.center().y));
        let cost = |&(button, rect): &(Entity, Rect)| {
            let is_chosen = self.kinds.get(button).is_ok_and(|kind| *kind.0 == Look::Chosen);
            let rank = match (self.key_of(button), near) {
                (Some(Control::Confirm), _) => 0.0,
                (_, None) if is_chosen => 1.0,
                _ => 2.0,
            };
            let middle = rect.center();
            1e6 * rank + near.map_or(8.0 * middle.y + middle.x, |near| near.distance(middle))
        };
        self.usable().min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    /// The next button that way. Sideways, one in the same row comes before any other.
    fn beyond(&self, from: Entity, way: IVec2) -> Option<Entity> {
        let area = |(entity, rect): (Entity, Rect)| FocusableArea {
            entity,
            position: rect.center(),
            size: rect.size(),
        };
        let way = if way.y == 0 { way } else { way.with_x(0) }.as_vec2();
        let octant = CompassOctant::from(Dir2::new(Vec2::new(way.x, -way.y)).ok()?);
        let origin = area(self.usable().find(|&(button, _)| button == from)?);
        // Bevy would take a taller neighbour in the same row to be below.
        let is_clear = |to: &FocusableArea| {
            (to.position - origin.position).dot(way) - (to.size + origin.size).dot(way.abs()) / 2.0
                > -2.0
        };
        let candidates: Vec<_> = self.usable().map(area).filter(is_clear).collect();
        let best = |min_alignment_factor| {
            let config = AutoNavigationConfig { min_alignment_factor, ..default() };
            find_best_candidate(&origin, octant, &candidates, &config)
        };
        best(if way.y == 0.0 { 0.1 } else { 0.0 }).or_else(|| best(0.0))
    }
}

fn move_focus(focus: &mut ResMut<InputFocus>, to: Option<Entity>) {
    match to {
        _ if focus.get() == to => {}
        Some(button) => focus.set(button, FocusCause::Navigated),
        None => focus.clear(),
    }
}

fn steer(
    controls: Controls,
    mut nudges: MessageReader<Nudge>,
    buttons: Buttons,
    mut focus: ResMut<InputFocus>,
) {
    let (way, pressed) = (nudges.read().last(), |control| controls.just_pressed(&control));
    let has_board = buttons.board().is_some();
    let Some(focused) = focus.get().filter(|&entity| buttons.all.contains(entity)) else {
        if has_board && pressed(Control::Panels) {
            move_focus(&mut focus, buttons.first().map(|(button, _)| button));
        }
        return;
    };
    // A button with a key of its own is a whole step, and the next is on the board.
    let is_done = pressed(Control::Confirm) && buttons.key_of(focused).is_some();
    if has_board && (is_done || pressed(Control::Panels) || pressed(Control::Back)) {
        move_focus(&mut focus, None);
    } else if let Some(next) = way.and_then(|&Nudge(way)| buttons.beyond(focused, way)) {
        move_focus(&mut focus, Some(next));
    }
}

/// A button that goes hands the focus to one that takes its place. Off the board, a keyboard or a
/// gamepad is always on some button.
fn keep(
    device: Res<Device>,
    (buttons, fields): (Buttons, Query<(), With<Field>>),
    mut focus: ResMut<InputFocus>,
    mut last: Local<Option<(Entity, Rect)>>,
) {
    let (current, was) = (focus.get(), last.take());
    if current.is_some_and(|it| fields.contains(it)) {
        return;
    }
    if *device != Device::Mouse {
        let vacated = was.filter(|&(it, _)| Some(it) == current && !buttons.all.contains(it));
        let is_it = |&(button, rect): &(Entity, Rect)| {
            Some(button) == current || vacated.is_some_and(|(_, place)| place.min == rect.min)
        };
        let first = || buttons.first().filter(|_| buttons.board().is_none());
        *last = buttons.usable().find(is_it).or_else(first);
    }
    move_focus(&mut focus, last.map(|(button, _)| button));
}

/// Scrolls the button in focus into view, with the ring round it.
fn reveal(
    focus: Focus,
    (parents, lists): (Query<&ChildOf>, Query<&ScrollPosition, With<ScrollArea>>),
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.stay();
    let Some(button) = focus.button() else { return };
    let scrolled = |list| Some((list, lists.get(list).ok()?.y));
    let Some((list, before)) = parents.iter_ancestors(button).find_map(scrolled) else { return };
    commands.trigger(ScrollIntoView { entity: button });
    commands.entity(list).entry::<ScrollPosition>().and_modify(move |mut position| {
        position.y = (position.y + (position.y - before).clamp(-RING, RING)).max(0.0);
    });
}
