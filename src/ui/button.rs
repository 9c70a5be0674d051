//! Buttons. Each holds the message that it sends, and may have a key that sends it too.

use bevy::{ecs::system::SystemParam, picking::hover::Hovered, prelude::*};

use super::{Face, Focus, Scope, Steered, focus::Refocus, line, palette, row};
use crate::ui::{
    FrameSystems,
    input::{Control, Controls, KeyCap, Typed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pressed>().add_systems(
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

/// Some button has been pressed.
#[derive(Message)]
pub struct Pressed {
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
        self.add_message::<M>().add_systems(Update, press::<M>.in_set(FrameSystems::Listen))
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
        Does(does),
        look,
        Hovered::default(),
        node,
        Outline::new(px(3), px(0), Color::NONE),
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
    (Does(does), Shortcut(key), Hovered::default(), Node { display: Display::None, ..default() })
}

/// What decides whether a button is being pressed.
#[derive(SystemParam)]
struct Hand<'w, 's> {
    controls: Controls<'w, 's>,
    focus: Res<'w, Focus>,
    scope: Scope<'w, 's>,
    boards: Query<'w, 's, (Entity, &'static Steered)>,
    blockers: Query<'w, 's, (), With<BlocksInput>>,
}

impl Hand<'_, '_> {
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

    fn presses(&self, button: Entity, hovered: &Hovered, key: Option<Control>) -> bool {
        let is_down = |control| self.controls.just_pressed(&control);
        // Back does nothing else while it is leaving the buttons for the board.
        let has_board = || self.boards.iter().any(|(board, _)| self.scope.has(board));
        let key = key
            .filter(|_| !(self.focus.button().is_some() && is_down(Control::Back) && has_board()));
        let is_meant = hovered.get() && is_down(Control::Select)
            || self.focus.button() == Some(button) && is_down(Control::Confirm)
            || key.is_some_and(|key| is_down(key) && self.answers_to(button, key));
        is_meant && self.scope.has(button) && self.blockers.is_empty()
    }
}

fn press<M: Message + Clone>(
    hand: Hand,
    buttons: Query<(Entity, &Does<M>, &Hovered)>,
    kinds: Query<(Option<&Shortcut>, Option<&Look>)>,
    mut messages: MessageWriter<M>,
    mut presses: MessageWriter<Pressed>,
) {
    for (button, Does(message), hovered) in &buttons {
        let (key, look) = kinds.get(button).unwrap_or_default();
        if hand.presses(button, hovered, key.map(|key| key.0)) {
            messages.write(message.clone());
            presses.write(Pressed { in_vain: look == Some(&Look::Dimmed) });
        }
    }
}

type Paint = (&'static mut BackgroundColor, &'static mut BorderColor, &'static mut Outline);

fn light_up(focus: Res<Focus>, mut buttons: Query<(Entity, &Look, Ref<Hovered>, Paint)>) {
    for (button, look, hovered, (mut background, mut border, mut outline)) in &mut buttons {
        if hovered.is_changed() || focus.is_changed() {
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
    hand: Hand,
    mut caps: Query<(Entity, &KeyCap, &mut Visibility)>,
    parents: Query<&ChildOf>,
    buttons: Query<(), With<Shortcut>>,
) {
    for (cap, &KeyCap(key), mut visibility) in &mut caps {
        let button = parents.iter_ancestors(cap).find(|&above| buttons.contains(above));
        let is_true = button.is_none_or(|button| hand.answers_to(button, key));
        visibility.set_if_neq(if is_true { Visibility::Inherited } else { Visibility::Hidden });
    }
}
