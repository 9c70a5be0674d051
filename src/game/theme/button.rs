//! Buttons. Each holds the message that it sends, and may have a key that sends it too.

use bevy::{picking::hover::Hovered, prelude::*};

use super::{Face, line, palette, row};
use crate::game::{
    Stage,
    input::{Control, Controls},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, light_up);
}

/// The message that a button sends.
#[derive(Component)]
pub struct Does<M: Message + Clone>(pub M);

/// The key that presses a button.
#[derive(Component)]
pub struct Shortcut(pub Control);

pub trait ButtonApp {
    /// Lets buttons send messages of this type.
    fn add_buttons<M: Message + Clone>(&mut self) -> &mut Self;
}

impl ButtonApp for App {
    fn add_buttons<M: Message + Clone>(&mut self) -> &mut Self {
        self.add_message::<M>().add_systems(Update, press::<M>.in_set(Stage::Listen))
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// The one of a set that is in force, or the thing to do next.
    Chosen,
    /// The same, among the Move's buttons.
    ChosenMove,
    Outlined,
    /// Not available. It can still be pressed, to learn why.
    Dimmed,
    /// On the stakes card's paper.
    Ink,
    /// Unseen on a panel until it is pointed at.
    Bare,
}

impl Look {
    pub fn chosen_if(chosen: bool) -> Self {
        if chosen { Self::Chosen } else { Self::Plain }
    }

    fn fill_and_edge(self) -> (Color, Color) {
        match self {
            Self::Plain => (palette::BUTTON, palette::EDGE),
            Self::Chosen => (palette::BRASS, palette::BRASS),
            Self::ChosenMove => (palette::BLUE_DARK, palette::BLUE_LIGHT),
            Self::Outlined => (palette::PANEL, palette::BRASS),
            Self::Dimmed => (palette::PANEL, palette::BUTTON),
            Self::Ink => (palette::INK, palette::INK),
            Self::Bare => (palette::PANEL, palette::PANEL),
        }
    }

    pub fn lettering(self) -> Color {
        match self {
            Self::Chosen => palette::INK,
            Self::Dimmed => palette::FADED,
            _ => palette::PAPER,
        }
    }

    pub fn key_colour(self) -> Color {
        match self {
            Self::Chosen | Self::Dimmed => self.lettering(),
            _ => palette::BRASS,
        }
    }
}

/// A button with nothing in it yet.
pub fn button<M: Message + Clone>(name: String, does: M, look: Look, node: Node) -> impl Bundle {
    let node = Node { border: UiRect::all(px(1)), border_radius: BorderRadius::all(px(6)), ..node };
    (Name::new(name), Does(does), look, Hovered::default(), node)
}

/// Spawns a button that is as large as its label, with its key printed after that.
pub fn labelled_button<'a, M: Message + Clone>(
    parent: &'a mut ChildSpawnerCommands,
    label: String,
    size: f32,
    look: Look,
    does: M,
    key: Option<Control>,
) -> EntityCommands<'a> {
    let padding = UiRect::axes(px(size * 0.75), px((size - 9.0).max(3.0)));
    let node = Node { padding, justify_content: JustifyContent::Center, ..row(8) };
    let mut button = parent.spawn(button(label.clone(), does, look, node));
    button.with_child(line(label, Face::Strong, size, look.lettering()));
    if let Some(key) = key {
        button.insert(Shortcut(key)).with_child(line(
            key.key_cap(),
            Face::Strong,
            11.0,
            look.key_colour(),
        ));
    }
    button
}

/// A key that sends a message, with no button to show for it.
pub fn hidden_shortcut<M: Message + Clone>(does: M, key: Control) -> impl Bundle {
    (Does(does), Shortcut(key), Hovered::default(), Node { display: Display::None, ..default() })
}

fn press<M: Message + Clone>(
    controls: Controls,
    buttons: Query<(&Does<M>, &Hovered, Option<&Shortcut>)>,
    mut messages: MessageWriter<M>,
) {
    for (Does(message), hovered, key) in &buttons {
        let clicked = hovered.get() && controls.just_pressed(&Control::Select);
        if clicked || key.is_some_and(|Shortcut(key)| controls.just_pressed(key)) {
            messages.write(message.clone());
        }
    }
}

fn light_up(
    mut buttons: Query<(&Look, &Hovered, &mut BackgroundColor, &mut BorderColor), Changed<Hovered>>,
) {
    for (look, hovered, mut background, mut border) in &mut buttons {
        let (fill, edge) = look.fill_and_edge();
        let glow = if hovered.get() && *look != Look::Dimmed { 0.12 } else { 0.0 };
        background.0 = fill.mix(&palette::PAPER, glow);
        *border = BorderColor::all(edge.mix(&palette::PAPER, 2.0 * glow));
    }
}
