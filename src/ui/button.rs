//! Bevy's buttons, in our colours. Each holds the message that it sends, and may have a key too.

use bevy::{
    ecs::system::SystemParam,
    input::{keyboard::KeyboardInput, mouse::MouseButtonInput},
    picking::hover::Hovered,
    prelude::*,
    ui_widgets::{Activate, ActivateOnPress, Button},
};

use super::{Face, Focus, Scope, Steered, focus::Refocus, line, palette, row};
use crate::ui::{
    FrameSystems,
    input::{Control, Controls, KeyCap, Typed},
};

/// The width of the ring round the button in focus.
pub(super) const RING: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Activated>()
        .add_message::<Pressed>()
        .add_observer(note_activation)
        .add_systems(Update, (activate_by_keys, accept).chain().in_set(FrameSystems::Listen))
        .add_systems(
            PostUpdate,
            (light_up, hide_idle_caps)
                .after(Refocus)
                .before(bevy::camera::visibility::VisibilitySystems::VisibilityPropagate),
        );
}

/// The message that a button sends.
#[derive(Component)]
pub struct Does<M: Message + Clone>(pub M);

/// The key that presses a button.
#[derive(Component)]
pub struct Shortcut(pub Control);

/// An [`Activate`] that has yet to be accepted.
#[derive(Message)]
struct Activated(Entity);

/// A button that can be used has been pressed.
#[derive(Message)]
pub struct Pressed {
    button: Entity,
    pub in_vain: bool,
}

/// While there is one of these, no button can be pressed.
#[derive(Component)]
pub struct BlocksInput;

pub trait ButtonApp {
    /// Lets buttons send messages of this type.
    fn add_buttons<M: Message + Clone>(&mut self) -> &mut Self;

    /// The same, but a press lasts only its own frame, so that it cannot act on a later prompt.
    fn add_fleeting_buttons<M: Message + Clone>(&mut self) -> &mut Self;
}

impl ButtonApp for App {
    fn add_buttons<M: Message + Clone>(&mut self) -> &mut Self {
        self.add_message::<M>()
            .add_systems(Update, send::<M>.after(accept).in_set(FrameSystems::Listen))
    }

    fn add_fleeting_buttons<M: Message + Clone>(&mut self) -> &mut Self {
        self.add_buttons::<M>().add_systems(Last, |mut sent: ResMut<Messages<M>>| sent.clear())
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
    /// A value that is only the default.
    Quiet,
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
            Self::Quiet => (palette::PANEL, palette::EDGE),
            Self::Ink => (palette::INK, palette::INK),
            Self::Bare => (palette::PANEL, palette::PANEL),
        }
    }

    pub fn lettering(self) -> Color {
        match self {
            Self::Chosen => palette::INK,
            Self::Dimmed => palette::FADED,
            Self::Quiet => palette::MUTED,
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
    (
        Name::new(name),
        (Button, ActivateOnPress, Hovered::default()),
        Does(does),
        look,
        node,
        Outline::new(px(RING), px(0), Color::NONE),
    )
}

/// What presses `control` on the device in use.
pub fn key_cap(control: Control, colour: Color) -> impl Bundle {
    (KeyCap(control), line("", Face::Strong, 11.0, colour))
}

/// Buttons that type, for those with no keyboard.
pub fn keypad(parent: &mut ChildSpawnerCommands, letters: &str) {
    let keys = letters.chars().map(|letter| (letter, Typed::Letter(letter)));
    for (label, typed) in keys.chain([('←', Typed::Erase)]) {
        let node = Node {
            width: px(25),
            height: px(26),
            justify_content: JustifyContent::Center,
            ..row(0)
        };
        parent.spawn((
            button(format!("type/{label}"), typed, Look::Plain, node),
            children![line(label, Face::Strong, 13.0, palette::PAPER)],
        ));
    }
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
        button.insert(Shortcut(key)).with_child(key_cap(key, look.key_colour()));
    }
    button
}

/// A key that sends a message, with no button to show for it.
pub fn hidden_shortcut<M: Message + Clone>(does: M, key: Control) -> impl Bundle {
    (Does(does), Shortcut(key), Node { display: Display::None, ..default() })
}

/// Which buttons the keys and the gamepad press.
#[derive(SystemParam)]
struct ButtonKeys<'w, 's> {
    controls: Controls<'w, 's>,
    focus: Focus<'w, 's>,
    shortcuts: Query<'w, 's, (Entity, &'static Shortcut)>,
    scope: Scope<'w, 's>,
    boards: Query<'w, 's, (Entity, &'static Steered)>,
}

impl ButtonKeys<'_, '_> {
    /// Whether `button`, whose key is `key`, would answer to it now.
    fn answers_to(&self, button: Entity, key: Control) -> bool {
        let takes_it =
            |(board, steered): (Entity, &Steered)| steered.takes_confirm && self.scope.has(board);
        match (key, self.focus.button()) {
            (Control::Confirm, Some(focused)) => focused == button,
            (Control::Confirm, None) => !self.boards.iter().any(takes_it),
            _ => true,
        }
    }

    /// The buttons that are pressed in this frame.
    fn pressed(&self) -> Vec<Entity> {
        let (is_down, focused) =
            (|control| self.controls.just_pressed(&control), self.focus.button());
        // Back does nothing else while it is leaving the buttons for the board.
        let has_board = || self.boards.iter().any(|(board, _)| self.scope.has(board));
        if focused.is_some() && is_down(Control::Back) && has_board() {
            return Vec::new();
        }
        let keyed =
            self.shortcuts.iter().filter(|&(it, key)| is_down(key.0) && self.answers_to(it, key.0));
        let mut buttons: Vec<_> = keyed.map(|(button, _)| button).collect();
        buttons.extend(focused.filter(|it| is_down(Control::Confirm) && !buttons.contains(it)));
        buttons.retain(|&button| self.scope.has(button));
        buttons
    }
}

fn activate_by_keys(keys: ButtonKeys, mut commands: Commands) {
    keys.pressed().into_iter().for_each(|entity| commands.trigger(Activate { entity }));
}

fn note_activation(
    activate: On<Activate>,
    mut activated: MessageWriter<Activated>,
    mut commands: Commands,
) {
    activated.write(Activated(activate.entity));
    // A dialog that the press opens would keep the release from the button.
    commands.entity(activate.entity).try_remove::<bevy::ui::Pressed>();
}

fn accept(
    mut activated: MessageReader<Activated>,
    (mut strokes, mut clicks): (MessageReader<KeyboardInput>, MessageReader<MouseButtonInput>),
    keys: ButtonKeys,
    (looks, blockers): (Query<&Look>, Query<(), With<BlocksInput>>),
    mut presses: MessageWriter<Pressed>,
) {
    let mut buttons: Vec<_> = activated.read().map(|activated| activated.0).collect();
    // Bevy also takes Enter, Space and every mouse button for a press, whatever they are bound to.
    let strokes = strokes.read().filter(|it| it.state.is_pressed());
    let strokes = strokes.filter(|it| matches!(it.key_code, KeyCode::Enter | KeyCode::Space));
    let clicks = clicks.read().filter(|it| it.state.is_pressed() && it.button != MouseButton::Left);
    if strokes.count() + clicks.count() > 0 && !keys.controls.just_pressed(&Control::Select) {
        buttons = keys.pressed();
    }
    for button in buttons.into_iter().filter(|&it| keys.scope.has(it) && blockers.is_empty()) {
        presses.write(Pressed { button, in_vain: looks.get(button) == Ok(&Look::Dimmed) });
    }
}

fn send<M: Message + Clone>(
    mut presses: MessageReader<Pressed>,
    buttons: Query<&Does<M>>,
    mut messages: MessageWriter<M>,
) {
    let pressed = buttons.iter_many(presses.read().map(|press| press.button));
    messages.write_batch(pressed.map(|Does(message)| message.clone()));
}

type Paint = (&'static mut BackgroundColor, &'static mut BorderColor, &'static mut Outline);

fn light_up(focus: Focus, mut buttons: Query<(Entity, Ref<Look>, Ref<Hovered>, Paint)>) {
    for (button, look, hovered, (mut background, mut border, mut outline)) in &mut buttons {
        if look.is_changed() || hovered.is_changed() || focus.is_changed() {
            let (is_focused, (fill, edge)) = (focus.button() == Some(button), look.fill_and_edge());
            let glow =
                if (hovered.get() || is_focused) && *look != Look::Dimmed { 0.12 } else { 0.0 };
            background.0 = fill.mix(&palette::PAPER, glow);
            *border = BorderColor::all(edge.mix(&palette::PAPER, 2.0 * glow));
            outline.color = if is_focused { palette::FOCUS } else { Color::NONE };
        }
    }
}

/// A button does not show a key that would do something else just now.
fn hide_idle_caps(
    keys: ButtonKeys,
    mut caps: Query<(Entity, &KeyCap, &mut Visibility)>,
    parents: Query<&ChildOf>,
    buttons: Query<(), With<Shortcut>>,
) {
    for (cap, &KeyCap(key), mut visibility) in &mut caps {
        let button = parents.iter_ancestors(cap).find(|&above| buttons.contains(above));
        let is_true = button.is_none_or(|button| keys.answers_to(button, key));
        visibility.set_if_neq(if is_true { Visibility::Inherited } else { Visibility::Hidden });
    }
}
