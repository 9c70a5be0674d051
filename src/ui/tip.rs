//! The small panel that explains whatever is pointed at: a button, or any of the game's terms.

use bevy::{
    ecs::system::SystemParam,
    picking::{hover::HoverMap, pointer::PointerId},
    prelude::*,
    text::ComputedTextBlock,
    ui_widgets::popover::{Popover, PopoverAlign, PopoverPlacement, PopoverSide},
};

use super::{
    Face, Focus, Look, Pressed, UpdateChildren, WholeText, bounds, column, palette, panel, text,
};
use crate::{
    rulebook,
    text::say,
    ui::{
        FrameSystems,
        input::{Caps, Control, Controls, Cursor, Device},
        pacing::Awake,
    },
};

const WIDTH: f32 = 290.0;
const ON_ONE_LINE: usize = 30;
const MARGIN: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Explanation>().add_systems(
        Update,
        (
            // From anywhere else, the rulebook would not close onto what it was opened over.
            look_up.run_if(resource_exists::<BoardInView>).in_set(FrameSystems::Listen),
            (explain, show.run_if(resource_changed::<Explanation>))
                .chain()
                .in_set(FrameSystems::Preview),
        ),
    );
}

/// A battle is on the screen, with nothing over it.
#[derive(Resource)]
pub struct BoardInView;

/// Opens the rulebook at an entry.
#[derive(Message, Clone, Copy)]
pub struct LookUp(pub usize);

/// What a button says while it is pointed at, and the control whose key is named after that.
#[derive(Component)]
pub struct Tip(pub String, pub Option<Control>);

#[derive(Resource, Default, PartialEq)]
struct Explanation(Option<TipPanel>);

#[derive(PartialEq)]
struct TipPanel {
    /// What it points to, in physical pixels.
    anchor: Rect,
    words: String,
    /// A term's entry in the rulebook, and whether a click would open that.
    entry: Option<(usize, bool)>,
}

/// An unseen node over what is pointed at, which the tip pops out of.
#[derive(Component)]
#[require(Node, GlobalZIndex(30), Pickable::IGNORE)]
struct TipAnchor;

#[derive(SystemParam)]
struct Pointed<'w, 's> {
    cursor: Cursor<'w, 's>,
    device: Res<'w, Device>,
    hovered: Res<'w, HoverMap>,
    focus: Focus<'w, 's>,
    board_in_view: Option<Res<'w, BoardInView>>,
    parents: Query<'w, 's, &'static ChildOf>,
    buttons: Query<'w, 's, (), With<Look>>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    tips: Query<'w, 's, &'static Tip>,
    texts: Query<'w, 's, &'static ComputedTextBlock>,
    words: WholeText<'w, 's>,
}

impl Pointed<'_, '_> {
    fn node(&self) -> Option<Entity> {
        match *self.device {
            Device::Mouse => self.hovered.get(&PointerId::Mouse)?.keys().next().copied(),
            _ => self.focus.button(),
        }
    }

    fn self_and_ancestors(&self, node: Entity) -> impl Iterator<Item = Entity> {
        [node].into_iter().chain(self.parents.iter_ancestors(node))
    }

    fn tip(&self, node: Entity, caps: &Caps) -> Option<TipPanel> {
        let button = self.self_and_ancestors(node).find(|&above| self.tips.contains(above))?;
        let (Tip(words, key), (node, place)) =
            (self.tips.get(button).ok()?, self.places.get(button).ok()?);
        let words = match key.and_then(|key| caps.of(key)) {
            Some(key) => say!("tip-with-key", words = words, key = key),
            None => words.clone(),
        };
        Some(TipPanel { anchor: bounds(node, place), words, entry: None })
    }

    fn term(&self, label: Entity) -> Option<TipPanel> {
        let (block, (node, place)) = (self.texts.get(label).ok()?, self.places.get(label).ok()?);
        let corner = place.translation + node.content_box().min;
        let (letter, line) = letter_at(block, self.cursor.physical()? - corner)?;
        let terms = rulebook::terms_in(&self.words.of(label)?);
        let (term, entry) = terms.into_iter().find(|(term, _)| term.contains(&letter))?;
        let start = letters(block).find(|(at, rect)| *at >= term.start && rect.min.y == line.min.y);
        let rect = start.map_or(line, |(_, rect)| rect);
        let opens = !self.self_and_ancestors(label).any(|above| self.buttons.contains(above));
        // Outside a battle, a word on a button is no term: Ready is not the Action there.
        (opens || self.board_in_view.is_some()).then_some(())?;
        Some(TipPanel {
            anchor: Rect::from_corners(corner + rect.min, corner + rect.max),
            words: rulebook::entries()[entry].gist.clone(),
            entry: Some((entry, opens)),
        })
    }
}

/// Each letter's place in its string, and its box in the laid-out text.
fn letters(block: &ComputedTextBlock) -> impl Iterator<Item = (usize, Rect)> {
    let mut boxes = Vec::new();
    for line in block.buffer().lines() {
        let metrics = *line.metrics();
        let mut left = metrics.offset;
        for run in line.runs() {
            for letter in run.visual_clusters() {
                let right = left + letter.advance();
                let rect = Rect::new(left, metrics.block_min_coord, right, metrics.block_max_coord);
                boxes.push((letter.text_range().start, rect));
                left = right;
            }
        }
    }
    boxes.into_iter()
}

fn letter_at(block: &ComputedTextBlock, point: Vec2) -> Option<(usize, Rect)> {
    letters(block).find(|(_, rect)| rect.contains(point))
}

/// A press puts the panel away until something else is pointed at, as it would cover what the
/// press brings up.
fn explain(
    (pointed, caps): (Pointed, Caps),
    mut presses: MessageReader<Pressed>,
    mut put_away: Local<Option<Rect>>,
    mut explanation: ResMut<Explanation>,
) {
    let panel = pointed.node().and_then(|node| pointed.tip(node, &caps).or(pointed.term(node)));
    if presses.read().filter(|press| !press.in_vain).count() > 0 {
        *put_away = panel.as_ref().map(|panel| panel.anchor);
    }
    let cursor = pointed.cursor.physical();
    put_away.take_if(|rect| match &panel {
        Some(panel) => panel.anchor != *rect,
        None => cursor.is_none_or(|cursor| !rect.contains(cursor)),
    });
    explanation.set_if_neq(Explanation(panel.filter(|_| put_away.is_none())));
}

fn look_up(controls: Controls, explanation: Res<Explanation>, mut requests: MessageWriter<LookUp>) {
    if let Some(TipPanel { entry: Some((entry, true)), .. }) = explanation.0
        && controls.just_pressed(&Control::Select)
    {
        requests.write(LookUp(entry));
    }
}

fn show(
    explanation: Res<Explanation>,
    old: Option<Single<Entity, With<TipAnchor>>>,
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.stay();
    let holder = old.map_or_else(|| commands.spawn(TipAnchor).id(), |old| *old);
    let Some(TipPanel { anchor, words, entry }) = &explanation.0 else {
        commands
            .entity(holder)
            .insert(Node { display: Display::None, ..default() })
            .despawn_children();
        return;
    };
    let [min, size] = [anchor.min, anchor.size()].map(|it| it / (scale.0 * window.scale_factor()));
    let (left, top, width, height) = (px(min.x), px(min.y), px(size.x), px(size.y));
    let over =
        Node { position_type: PositionType::Absolute, left, top, width, height, ..default() };
    let is_low = anchor.min.y > window.physical_height() as f32 / 2.0;
    let side = if is_low { PopoverSide::Top } else { PopoverSide::Bottom };
    let positions = [PopoverAlign::Start, PopoverAlign::End].map(|align| PopoverPlacement {
        side,
        align,
        gap: MARGIN,
    });
    let is_long = words.chars().count() > ON_ONE_LINE;
    let node = Node {
        position_type: PositionType::Absolute,
        // The layout engine misjudges the height of text that wraps at a greatest width.
        width: if is_long { px(WIDTH) } else { Val::Auto },
        padding: UiRect::axes(px(10), px(7)),
        ..column(2)
    };
    // A short line must not wrap to the width of its anchor.
    let layout = if is_long { TextLayout::default() } else { TextLayout::no_wrap() };
    commands.entity(holder).insert(over).update_children(|holder| {
        let popover = Popover { positions: positions.into(), window_margin: MARGIN };
        let mut panel = holder.spawn((panel(node), popover, Pickable::IGNORE));
        panel.insert((BackgroundColor(palette::INK), BorderColor::all(palette::FADED)));
        let title = entry.map(|(entry, _)| &rulebook::entries()[entry].title);
        let title = title.map(|title| text(title, Face::Strong, 13.0, palette::BRASS));
        for line in title.into_iter().chain([text(words, Face::Plain, 13.0, palette::PAPER)]) {
            panel.with_child((line, layout, Pickable::IGNORE));
        }
    });
}
