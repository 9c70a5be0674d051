//! Fingers, which work the mouse. A finger points where it lands, a tap clicks, and a tap with two
//! fingers is a right click. A finger that is held only points, and one that is drawn along swipes.

use std::{collections::BTreeMap, time::Duration};

use bevy::{
    ecs::{message::MessageUpdateSystems, system::SystemParam},
    input::{ButtonState, mouse::MouseButtonInput, touch::TouchPhase},
    picking::{PickingSystems, input::PointerInputSettings},
    prelude::*,
    time::TimeSystems,
    window::WindowEvent,
};

use crate::ui::pacing::Awake;

/// A finger that strays further than this many pixels is not tapping.
const SLOP: f32 = 10.0;
/// How long a finger must stay to be held. One slow frame must not make a tap seem long.
const HOLD: (Duration, u8) = (Duration::from_millis(450), 3);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, is_mouse_enabled: true })
        .init_resource::<Hand>()
        .add_message::<Swipe>()
        .add_systems(
            First,
            (follow_the_mouse, click, follow_fingers)
                .chain()
                .after(MessageUpdateSystems)
                .after(TimeSystems)
                .before(PickingSystems::Input),
        );
}

/// Fingers have moved, over whatever the first of them landed on. It is in logical pixels.
#[derive(Message)]
pub struct Swipe {
    pub at: Vec2,
    pub by: Vec2,
    /// How many times further apart two fingers now are.
    pub spread: f32,
}

/// Where the mouse or a finger points.
#[derive(SystemParam)]
pub struct Cursor<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    hand: Res<'w, Hand>,
}

impl Cursor<'_, '_> {
    /// In logical pixels.
    pub fn position(&self) -> Option<Vec2> {
        self.hand.pointer.or(self.window.cursor_position())
    }

    pub fn physical(&self) -> Option<Vec2> {
        let finger = self.hand.pointer.map(|at| at * self.window.scale_factor());
        finger.or(self.window.physical_cursor_position())
    }
}

#[derive(Resource, Default)]
struct Hand {
    fingers: BTreeMap<u64, Vec2>,
    gesture: Gesture,
    /// When the first finger landed, and how many frames ago.
    landed: (Duration, u8),
    /// Where a finger last pointed, until the mouse moves.
    pointer: Option<Vec2>,
    /// What is left of a click. It follows the pointing by a frame, so as to meet what that brought up.
    click: Option<(MouseButton, ButtonState)>,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// It is a tap if the fingers lift now, with this button. They have come this far.
    Tap(MouseButton, Vec2),
    Hold,
    #[default]
    Swipe,
}

impl Hand {
    /// The middle of the fingers, and their mean distance from it.
    fn grip(&self) -> (Vec2, f32) {
        let (fingers, count) = (self.fingers.values(), self.fingers.len().max(1) as f32);
        let middle = fingers.clone().sum::<Vec2>() / count;
        (middle, fingers.map(|finger| finger.distance(middle)).sum::<f32>() / count)
    }

    fn land(&mut self, finger: u64, at: Vec2, now: Duration) {
        self.gesture = match self.gesture {
            _ if self.fingers.is_empty() => {
                (self.landed, self.pointer) = ((now, 0), Some(at));
                Gesture::Tap(MouseButton::Left, Vec2::ZERO)
            }
            Gesture::Tap(MouseButton::Left, so_far) => Gesture::Tap(MouseButton::Right, so_far),
            _ => Gesture::Swipe,
        };
        self.fingers.insert(finger, at);
    }

    fn slide(&mut self, finger: u64, to: Vec2) -> Option<Swipe> {
        let (was_at, was_apart) = self.grip();
        let step = to - std::mem::replace(self.fingers.get_mut(&finger)?, to);
        let (at, apart) = self.grip();
        let spread = if was_apart.min(apart) > 1.0 { apart / was_apart } else { 1.0 };
        match self.gesture {
            Gesture::Tap(button, so_far) if (so_far + step).length() < SLOP => {
                self.gesture = Gesture::Tap(button, so_far + step);
                None
            }
            Gesture::Hold => {
                self.pointer = Some(to);
                None
            }
            _ => {
                self.gesture = Gesture::Swipe;
                Some(Swipe { at, by: at - was_at, spread })
            }
        }
    }

    fn lift(&mut self, finger: u64) {
        let was_last = self.fingers.remove(&finger).is_some() && self.fingers.is_empty();
        if was_last && let Gesture::Tap(button, _) = self.gesture {
            self.click = Some((button, ButtonState::Pressed));
        }
    }

    fn wait(&mut self, now: Duration) {
        self.landed.1 = self.landed.1.saturating_add(1);
        let is_long = now >= self.landed.0 + HOLD.0 && self.landed.1 > HOLD.1;
        if is_long && matches!(self.gesture, Gesture::Tap(MouseButton::Left, _)) {
            self.gesture = Gesture::Hold;
        }
    }
}

fn follow_the_mouse(mut moves: MessageReader<CursorMoved>, mut hand: ResMut<Hand>) {
    // A finger's own moves come back here too.
    if moves.read().last().is_some_and(|moved| Some(moved.position) != hand.pointer) {
        hand.pointer = None;
    }
}

fn click(
    mut hand: ResMut<Hand>,
    window: Single<Entity, With<Window>>,
    (mut clicks, mut events): (MessageWriter<MouseButtonInput>, MessageWriter<WindowEvent>),
) {
    if let Some((button, state)) = hand.click.take() {
        let input = MouseButtonInput { button, state, window: *window };
        clicks.write(input);
        events.write(input.into());
        hand.click = state.is_pressed().then_some((button, ButtonState::Released));
    }
}

fn follow_fingers(
    (mut touches, time): (MessageReader<TouchInput>, Res<Time<Real>>),
    (mut hand, mut awake): (ResMut<Hand>, ResMut<Awake>),
    (mut moves, mut events): (MessageWriter<CursorMoved>, MessageWriter<WindowEvent>),
    mut swipes: MessageWriter<Swipe>,
) {
    for &TouchInput { phase, position, window, id, .. } in touches.read() {
        let before = hand.pointer;
        match phase {
            TouchPhase::Started => hand.land(id, position, time.elapsed()),
            TouchPhase::Moved => _ = swipes.write_batch(hand.slide(id, position)),
            TouchPhase::Ended => hand.lift(id),
            TouchPhase::Canceled => {
                hand.gesture = Gesture::Swipe;
                hand.lift(id);
            }
        }
        if let Some(position) = hand.pointer.filter(|&now| Some(now) != before) {
            let delta = Some(position - before.unwrap_or_default());
            let moved = CursorMoved { window, position, delta };
            moves.write(moved.clone());
            events.write(moved.into());
        }
    }
    if !hand.fingers.is_empty() {
        hand.wait(time.elapsed());
        awake.stay();
    }
}
