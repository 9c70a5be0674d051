//! Updating a panel in place.
//!
//! A panel's code spawns a draft of what the panel should now hold, and the draft is merged into
//! what is there. So a node that is still wanted keeps its entity, and with that its focus, its
//! scroll position and its laid-out text.

use bevy::{
    ecs::{archetype::ArchetypeId, component::Mutable, entity::EntityCloner},
    picking::hover::Hovered,
    prelude::*,
    text::{
        ComputedTextBlock, EditableText, FontHinting, LetterSpacing, LineHeight, TextLayoutInfo,
    },
    ui::{
        ComputedStackIndex, ContentSize,
        widget::{ImageNodeSize, TextNodeFlags},
    },
};

use super::scrollbar::Scrollbars;

pub trait UpdateChildren {
    /// Makes this node's children those that `draft` spawns, reusing those that it has.
    fn update_children(&mut self, draft: impl FnOnce(&mut ChildSpawnerCommands)) -> &mut Self;
}

impl UpdateChildren for EntityCommands<'_> {
    fn update_children(&mut self, draft: impl FnOnce(&mut ChildSpawnerCommands)) -> &mut Self {
        let (panel, mut commands) = (self.id(), self.commands());
        let draft = commands.spawn(Node::default()).with_children(draft).id();
        commands.queue(move |world: &mut World| {
            if world.get_entity(panel).is_ok() {
                Merge::new(world).children(draft, panel);
            }
            world.despawn(draft);
        });
        self
    }
}

/// The components that a node was spawned with. It can stand for a draft that has just the same.
#[derive(Component, Clone, Copy, PartialEq)]
#[component(storage = "SparseSet")]
struct Shape(ArchetypeId);

/// What Bevy or the player has made of a node, which a draft must not overwrite.
type Kept = (
    (ChildOf, Children, Scrollbars, ScrollPosition, Hovered, InheritedVisibility, ViewVisibility),
    (ComputedNode, ComputedStackIndex, ComputedUiTargetCamera, ComputedUiRenderTargetInfo),
    (
        UiGlobalTransform,
        ContentSize,
        ImageNodeSize,
        ComputedTextBlock,
        TextLayoutInfo,
        TextNodeFlags,
    ),
);

/// A change to one of these lays the text out again, so they are compared first.
type Compared = (Node, Text, TextFont, TextLayout, LineHeight, LetterSpacing, FontHinting);

struct Merge<'w> {
    world: &'w mut World,
    mover: EntityCloner,
}

impl<'w> Merge<'w> {
    fn new(world: &'w mut World) -> Self {
        let mut mover = EntityCloner::build_opt_out(world);
        mover.move_components(true).without_required_by_components(|mover| {
            mover.deny::<(Kept, Compared)>();
        });
        Self { mover: mover.finish(), world }
    }

    fn children_of(&self, node: Entity) -> Vec<Entity> {
        self.world.get::<Children>(node).map_or_else(Vec::new, |children| children.to_vec())
    }

    fn shape_of(&self, draft: Entity) -> Shape {
        Shape(self.world.entity(draft).archetype().id())
    }

    fn can_stand_for(&self, node: Entity, draft: Entity) -> bool {
        self.world.get::<Shape>(node) == Some(&self.shape_of(draft))
            && self.world.get::<Name>(node) == self.world.get::<Name>(draft)
            // Its words are the draft's, whatever has been typed in it.
            && self.world.get::<EditableText>(node).is_none()
    }

    fn children(&mut self, draft: Entity, node: Entity) {
        let before = self.children_of(node);
        let (mut spare, mut after) = (before.clone(), Vec::new());
        for wanted in self.children_of(draft) {
            after.push(match spare.iter().position(|&old| self.can_stand_for(old, wanted)) {
                Some(place) => self.node(wanted, spare.remove(place)),
                None => self.adopt(wanted),
            });
        }
        spare.into_iter().for_each(|old| _ = self.world.despawn(old));
        if after != before {
            // Not detached first, because Bevy would show a detached node in a hidden panel.
            self.world.entity_mut(node).add_children(&after).replace_children(&after);
        }
    }

    fn node(&mut self, draft: Entity, node: Entity) -> Entity {
        self.children(draft, node);
        self.copy_unless(draft, node, Node::eq);
        self.copy_unless(draft, node, Text::eq);
        self.copy_unless(draft, node, TextFont::eq);
        self.copy_unless(draft, node, LineHeight::eq);
        self.copy_unless(draft, node, LetterSpacing::eq);
        self.copy_unless(draft, node, |old: &TextLayout, new| {
            (old.justify, old.linebreak) == (new.justify, new.linebreak)
        });
        self.mover.clone_entity(self.world, draft, node);
        node
    }

    fn copy_unless<C: Component<Mutability = Mutable> + Clone>(
        &mut self,
        draft: Entity,
        node: Entity,
        is_same: impl Fn(&C, &C) -> bool,
    ) {
        if let Some((old, new)) = self.world.get(node).zip(self.world.get(draft))
            && !is_same(old, new)
        {
            let new: C = new.clone();
            self.world.entity_mut(node).insert(new);
        }
    }

    /// The draft itself becomes part of the panel.
    fn adopt(&mut self, draft: Entity) -> Entity {
        let shape = self.shape_of(draft);
        self.children_of(draft).into_iter().for_each(|child| _ = self.adopt(child));
        self.world.entity_mut(draft).insert(shape).id()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Component, Debug, PartialEq)]
    struct Count(u8);

    /// Updates `panel` to hold a list of these rows, and gives the list and each row's entity.
    fn show(world: &mut World, panel: Entity, rows: &[(&str, u8)]) -> (Entity, Vec<Entity>) {
        world.commands().entity(panel).update_children(|panel| {
            panel.spawn(Node::default()).with_children(|list| {
                for &(name, count) in rows {
                    list.spawn((
                        Name::new(name.to_owned()),
                        Text(name.repeat(count.into())),
                        Count(count),
                    ));
                }
            });
        });
        world.flush();
        let list = world.get::<Children>(panel).unwrap()[0];
        (list, world.get::<Children>(list).unwrap().to_vec())
    }

    #[test]
    fn what_is_still_wanted_keeps_its_entity_and_its_scroll_position() {
        let mut world = World::new();
        let panel = world.spawn(Node::default()).id();
        let (list, old) = show(&mut world, panel, &[("a", 1), ("b", 1), ("c", 1)]);
        world.get_mut::<ScrollPosition>(list).unwrap().y = 7.0;
        world.clear_trackers();

        let (same, new) = show(&mut world, panel, &[("c", 1), ("d", 1), ("a", 2)]);
        assert_eq!((same, new[0], new[2]), (list, old[2], old[0]));
        assert_eq!(world.get::<ScrollPosition>(list).unwrap().y, 7.0);
        assert_eq!(world.get::<Count>(new[2]), Some(&Count(2)));
        let text = |row: Entity| {
            world.entity(row).get_ref::<Text>().map(|it| (it.0.clone(), it.is_changed()))
        };
        assert_eq!(
            [text(new[0]), text(new[2])],
            [Some(("c".into(), false)), Some(("aa".into(), true))]
        );
        assert_eq!(world.query::<&Node>().iter(&world).count(), 5);
    }
}
