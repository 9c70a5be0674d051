//! The editor's small buttons and headings.

use bevy::prelude::*;

use crate::{
    editor::commands::EditorCommand,
    rules::{Level, Side},
    text::{Named, say},
    ui::*,
};

/// A small button. `name` tells it from others with the same label.
pub fn chip<'a, M: Message + Clone>(
    parent: &'a mut ChildSpawnerCommands,
    name: String,
    label: impl Into<String>,
    look: Look,
    does: M,
) -> EntityCommands<'a> {
    let node = Node {
        padding: UiRect::axes(px(6), px(3)),
        max_width: percent(100),
        overflow: Overflow::clip(),
        ..row(5)
    };
    let mut chip = parent.spawn(button(name, does, look, node));
    chip.with_child(line(label, Face::Strong, 12.0, look.lettering()));
    chip
}

/// A short key is printed on its button, and any key is in its tip.
pub fn command<'a>(
    parent: &'a mut ChildSpawnerCommands,
    label: String,
    look: Look,
    command: EditorCommand,
) -> EntityCommands<'a> {
    let mut button = labelled_button(parent, label.clone(), 13.0, look, command, None);
    button.queue(move |mut button: EntityWorldMut| match command.key_name(button.resource()) {
        Some(key) if key.chars().count() <= 2 => {
            button.with_child(line(key, Face::Strong, 11.0, look.key_colour()));
        }
        Some(key) => _ = button.insert(Tip(say!("tip-with-key", words = label, key = key), None)),
        None => {}
    });
    button
}

pub fn look_if(is_possible: bool) -> Look {
    if is_possible { Look::Plain } else { Look::Dimmed }
}

/// Each side and then the neutrals, with the label for its button.
pub fn parties(level: &Level) -> [(Option<Side>, String); 3] {
    [Some(Side::First), Some(Side::Second), None].map(|party| {
        (party, party.map_or_else(|| say!("contents-neutral"), |side| side.name_in(level)))
    })
}

/// A heading, and under it a row that wraps.
pub fn group(
    parent: &mut ChildSpawnerCommands,
    heading: &str,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    parent.spawn((caption(heading, palette::BRASS), Node { margin: UiRect::top(px(5)), ..row(0) }));
    parent.spawn(wrapping_row(4)).with_children(fill);
}

pub fn remark(parent: &mut ChildSpawnerCommands, words: String, colour: Color) {
    let breaks = TextLayout::linebreak(LineBreak::WordOrCharacter);
    parent.spawn((column(0), children![(text(words, Face::Plain, 12.0, colour), breaks)]));
}
