//! The button that a keyboard or a gamepad is on, and moving from one to the next.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

use super::{Look, Shortcut, layout::Scrolls};
use crate::ui::{
    FrameSystems,
    input::{Control, Controls, Device, Nudge},
    pacing::Awake,
};

pub(super) fn plugin(app: &mut App) {
    // After the orders, so that all of them see the focus that the press was made in.
    app.init_resource::<Focus>().add_systems(Update, steer.in_set(FrameSystems::Play)).add_systems(
        PostUpdate,
        (keep, reveal.run_if(resource_changed::<Focus>))
            .chain()
            .in_set(Refocus)
            .after(UiSystems::Layout),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Refocus;

/// While there is one of these, only what is inside it, or inside an [`Aloft`], can be used.
#[derive(Component)]
pub struct Modal;

#[derive(Component)]
pub struct Aloft;

/// Takes the nudges itself, while no button is in focus.
#[derive(Component, Default)]
pub struct Steered {
    /// Whether it takes Confirm too.
    pub takes_confirm: bool,
}

#[derive(Resource, Default, PartialEq)]
pub struct Focus(Option<Focused>);

/// Panels are built afresh when they change, so a button is known again by its name and place.
#[derive(Clone, PartialEq)]
struct Focused {
    entity: Entity,
    name: Name,
    rect: Rect,
}

impl Focus {
    pub fn button(&self) -> Option<Entity> {
        self.0.as_ref().map(|focused| focused.entity)
    }
}

/// What the player can use now.
#[derive(SystemParam)]
pub struct Scope<'w, 's> {
    modals: Query<'w, 's, (), With<Modal>>,
    aloft: Query<'w, 's, (), With<Aloft>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Scope<'_, '_> {
    pub fn has(&self, node: Entity) -> bool {
        let admits = |above| self.modals.contains(above) || self.aloft.contains(above);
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
    all: Query<'w, 's, (Entity, &'static Name, Placed), With<Look>>,
    kinds: Query<'w, 's, (&'static Look, Option<&'static Shortcut>)>,
    board: Query<'w, 's, (Entity, Placed), With<Steered>>,
}

impl Buttons<'_, '_> {
    fn usable(&self) -> impl Iterator<Item = Focused> {
        let shown = self.all.iter().filter(|(_, _, (node, _))| !node.is_empty());
        shown.filter(|&(entity, ..)| self.scope.has(entity)).map(|(entity, name, (node, place))| {
            Focused { entity, name: name.clone(), rect: bounds(node, place) }
        })
    }

    fn board(&self) -> Option<Rect> {
        let (_, (node, place)) = self.board.iter().find(|&(board, _)| self.scope.has(board))?;
        Some(bounds(node, place))
    }

    fn key_of(&self, button: Entity) -> Option<Control> {
        self.kinds.get(button).ok()?.1.map(|shortcut| shortcut.0)
    }

    /// The thing to do next, or else what is nearest the cards or the top of the page.
    fn first(&self) -> Option<Focused> {
        let near = self.board().map(|board| Vec2::new(board.max.x, board.center().y));
        least(self.usable(), |button| {
            let key = self.key_of(button.entity);
            let is_chosen = self.kinds.get(button.entity).is_ok_and(|kind| *kind.0 == Look::Chosen);
            let rank = match (key, near) {
                (Some(Control::Confirm), _) => 0.0,
                (_, None) if is_chosen => 1.0,
                _ => 2.0,
            };
            let middle = button.rect.center();
            1e6 * rank + near.map_or(8.0 * middle.y + middle.x, |near| near.distance(middle))
        })
    }

    /// The nearest button that way, with one in line before one to the side.
    fn beyond(&self, from: Rect, way: Vec2) -> Option<Focused> {
        let gap = |to: Rect, axis: Vec2| {
            (to.center() - from.center()).dot(axis).abs()
                - (to.half_size() + from.half_size()).dot(axis.abs())
        };
        let ahead = self.usable().filter(|button| {
            (button.rect.center() - from.center()).dot(way) > 0.0 && gap(button.rect, way) > -2.0
        });
        least(ahead, |button| {
            let aside = gap(button.rect, way.perp());
            let off_centre = (button.rect.center() - from.center()).dot(way.perp()).abs();
            // A short row must not be jumped over, but sideways the row is kept.
            let straying = if way.y == 0.0 { 12.0 } else { 0.25 };
            gap(button.rect, way) + straying * (aside + 2.0).max(0.0) + 0.01 * off_centre
        })
    }
}

fn least(all: impl Iterator<Item = Focused>, cost: impl Fn(&Focused) -> f32) -> Option<Focused> {
    all.min_by(|one, other| cost(one).total_cmp(&cost(other)))
}

fn steer(
    controls: Controls,
    mut nudges: MessageReader<Nudge>,
    buttons: Buttons,
    mut focus: ResMut<Focus>,
) {
    let (way, pressed) = (nudges.read().last(), |control| controls.just_pressed(&control));
    let has_board = buttons.board().is_some();
    let Some(focused) = &focus.0 else {
        if has_board && pressed(Control::Panels) {
            focus.0 = buttons.first();
        }
        return;
    };
    // A button with a key of its own is a whole step, and the next is on the board.
    let is_done = pressed(Control::Confirm) && buttons.key_of(focused.entity).is_some();
    if has_board && (is_done || pressed(Control::Panels) || pressed(Control::Back)) {
        focus.0 = None;
    } else if let Some(next) = way.and_then(|&Nudge(way)| {
        buttons.beyond(focused.rect, if way.y == 0 { way } else { way.with_x(0) }.as_vec2())
    }) {
        focus.0 = Some(next);
    }
}

/// Follows the button in focus through rebuilding. Off the board, something is always in focus.
fn keep(device: Res<Device>, buttons: Buttons, mut focus: ResMut<Focus>) {
    if *device == Device::Mouse {
        focus.set_if_neq(Focus(None));
        return;
    }
    let same = focus.0.as_ref().and_then(|was| {
        let is_same = |button: &Focused| match buttons.all.contains(was.entity) {
            true => button.entity == was.entity,
            false => button.name == was.name || button.rect.min == was.rect.min,
        };
        least(buttons.usable().filter(is_same), |button| {
            1e6 * f32::from(button.name != was.name) + button.rect.min.distance(was.rect.min)
        })
    });
    let has_board = buttons.board().is_some();
    focus.set_if_neq(Focus(same.or_else(|| buttons.first().filter(|_| !has_board))));
}

/// Scrolls the button in focus into view.
fn reveal(
    focus: Res<Focus>,
    parents: Query<&ChildOf>,
    mut lists: Query<(Placed, &mut ScrollPosition), With<Scrolls>>,
    mut revealed: Local<Option<Entity>>,
    mut awake: ResMut<Awake>,
) {
    awake.stay();
    // Once it has been shown, the player may scroll away from it.
    if std::mem::replace(&mut *revealed, focus.button()) == focus.button() {
        return;
    }
    let Some(Focused { entity, rect, .. }) = &focus.0 else { return };
    let list = parents.iter_ancestors(*entity).find(|&above| lists.contains(above));
    let Some(((node, place), mut scroll)) = list.and_then(|list| lists.get_mut(list).ok()) else {
        return;
    };
    let (window, rect) = (bounds(node, place), rect.inflate(3.0));
    let beyond = (rect.max.y - window.max.y).max(0.0) + (rect.min.y - window.min.y).min(0.0);
    if beyond.abs() > 1.0 {
        scroll.y = ((node.scroll_position.y + beyond) * node.inverse_scale_factor).max(0.0);
    }
}
