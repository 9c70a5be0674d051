//! The camera: which part of the board fills its frame. It pans, zooms, and follows the action.

use bevy::{picking::hover::Hovered, prelude::*};

use super::{BoardLevel, Pointing, SPACE, centre, is_in_reach};
use crate::{
    game::{orders::Prompt, playback::Cue, settings::Settings},
    ui::{
        FrameSystems, Steered,
        input::{Control, Controls, Cursor, Swipe, Wheel},
        pacing::Awake,
    },
};

use crate::rules::Event;

/// Interface pixels to a space: the least, the most, and the range that a whole map is fitted to.
const FARTHEST: f32 = 20.0;
const NEAREST: f32 = 128.0;
const FITTED: (f32, f32) = (32.0, 96.0);

const ZOOM_STEP: f32 = 1.2;

/// How far a shot shakes the board, in pixels, and for how many seconds.
const SHAKE: (f32, f32) = (3.0, 0.25);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardView>()
        .init_resource::<CameraShake>()
        .init_resource::<ZoomRest>()
        .add_systems(
            Update,
            (
                reset.run_if(resource_exists_and_changed::<BoardLevel>),
                measure_frame,
                steer.run_if(is_in_reach),
                follow,
                shake,
                aim_camera,
                count_rest,
            )
                .chain()
                .in_set(FrameSystems::Preview)
                .run_if(resource_exists::<BoardLevel>),
        );
}

/// How long the zoom has been still. The renderer takes some frames to free a texture, so painting
/// for every step of a zoom would hold many sizes at once.
#[derive(Resource, Default)]
pub struct ZoomRest {
    space: f32,
    frames_to_wait: u8,
}

impl ZoomRest {
    const FRAMES: u8 = 8;

    pub fn is_zooming(&self) -> bool {
        self.frames_to_wait > 0
    }
}

fn count_rest(view: Res<BoardView>, mut rest: ResMut<ZoomRest>, mut awake: ResMut<Awake>) {
    if rest.space != view.space() {
        *rest = ZoomRest { space: view.space(), frames_to_wait: ZoomRest::FRAMES };
    }
    if rest.is_zooming() {
        rest.frames_to_wait -= 1;
        awake.stay();
    }
}

/// The hole in the interface that the board is seen through.
#[derive(Component)]
#[require(Hovered, Steered)]
pub struct BoardFrame;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct BoardView {
    /// Where the board's frame is, in the window's logical pixels.
    pub frame: Rect,
    /// The whole board, in the world.
    board: Rect,
    /// The point of the world in the middle of the frame.
    focus: Vec2,
    /// Logical pixels to a space, or `None` to fit the board.
    space: Option<f32>,
    /// Logical pixels to an interface pixel, so that a large screen may show larger spaces.
    interface_scale: f32,
    /// A point that the camera is gliding to.
    goal: Option<Vec2>,
    is_kept: bool,
}

impl BoardView {
    /// Logical pixels to a space: a whole number, so that tiles meet exactly.
    pub fn space(&self) -> f32 {
        let fit = || {
            (SPACE * self.frame.size() / self.board.size().max(Vec2::ONE))
                .min_element()
                .clamp(FITTED.0, FITTED.1 * self.interface_scale.max(1.0))
        };
        self.space.map_or_else(|| fit().floor(), f32::round)
    }

    /// Logical pixels to a world unit.
    pub fn zoom(&self) -> f32 {
        self.space() / SPACE
    }

    pub fn to_window(self, point: Vec2) -> Vec2 {
        let corner = (self.frame.center() - flipped(self.focus) * self.zoom()).round();
        corner + flipped(point) * self.zoom()
    }

    pub fn to_world(self, pixel: Vec2) -> Vec2 {
        flipped(pixel - self.to_window(Vec2::ZERO)) / self.zoom()
    }

    /// The part of the world that is in the frame.
    pub fn visible(&self) -> Rect {
        Rect::from_corners(self.to_world(self.frame.min), self.to_world(self.frame.max))
    }

    /// This view, to be put back as the table is next laid.
    pub fn kept(self) -> Self {
        Self { is_kept: true, ..self }
    }

    /// Drags the board by so many pixels.
    pub fn drag(&mut self, pixels: Vec2) {
        self.focus = self.within_bounds(self.focus - flipped(pixels) / self.zoom());
        self.goal = None;
    }

    /// Glides just far enough to bring `point`, and what lies next to it, into the frame.
    pub fn reveal(&mut self, point: Vec2) {
        let slack = (self.visible().half_size() - 1.5 * SPACE).max(Vec2::ZERO);
        let from = self.goal.unwrap_or(self.focus);
        self.goal = Some(from.clamp(point - slack, point + slack));
    }

    /// Zooms, keeping what is at `pixel` there.
    fn zoom_about(&mut self, pixel: Vec2, factor: f32) {
        let held = self.to_world(pixel);
        // It is kept unrounded, so that a touchpad's small steps add up.
        let nearest = NEAREST * self.interface_scale.max(1.0);
        self.space = Some((self.space.unwrap_or(self.space()) * factor).clamp(FARTHEST, nearest));
        self.drag(pixel - self.to_window(held));
    }

    /// The nearest focus that keeps the frame full, or else the board in its middle.
    fn within_bounds(&self, focus: Vec2) -> Vec2 {
        let slack = (self.board.half_size() - self.frame.half_size() / self.zoom()).max(Vec2::ZERO);
        focus.clamp(self.board.center() - slack, self.board.center() + slack)
    }
}

fn flipped(point: Vec2) -> Vec2 {
    Vec2::new(point.x, -point.y)
}

/// A map of the same size is seen as the last was, if it takes that one's place or was `kept` for.
fn reset(level: Res<BoardLevel>, mut view: ResMut<BoardView>) {
    let corner = Vec2::new(level.board().columns() as f32, -(level.board().rows() as f32)) * SPACE;
    let focus = level.sheets.first().map_or(Vec2::ZERO, |sheet| centre(sheet.start.space));
    let board = Rect::from_corners(Vec2::ZERO, corner);
    if !std::mem::take(&mut view.is_kept) && level.is_added() || view.board != board {
        *view = BoardView { board, focus, ..default() };
    }
}

fn measure_frame(
    frame: Single<(&ComputedNode, &UiGlobalTransform), With<BoardFrame>>,
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut view: ResMut<BoardView>,
) {
    let (node, transform) = *frame;
    let mut measured = BoardView { interface_scale: scale.0, ..*view };
    measured.frame = Rect::from_center_size(
        transform.translation / window.scale_factor(),
        node.size / window.scale_factor(),
    );
    measured.focus = measured.within_bounds(measured.focus);
    view.set_if_neq(measured);
}

fn steer(
    (controls, wheel, cursor): (Controls, Wheel, Cursor),
    mut swipes: MessageReader<Swipe>,
    over: Single<&Hovered, With<BoardFrame>>,
    pointing: Res<Pointing>,
    mut view: ResMut<BoardView>,
) {
    let wheel = wheel.notches();
    for swipe in swipes.read().filter(|_| over.get()) {
        view.drag(swipe.by);
        if swipe.spread != 1.0 {
            view.zoom_about(swipe.at, swipe.spread);
        }
    }
    if let Some(cursor) = cursor.position().filter(|_| over.get() && wheel != 0.0) {
        view.zoom_about(cursor, ZOOM_STEP.powf(wheel));
    }
    for (key, factor) in [(Control::ZoomIn, ZOOM_STEP), (Control::ZoomOut, ZOOM_STEP.recip())] {
        if controls.just_pressed(&key) {
            let held =
                pointing.0.map_or(view.frame.center(), |space| view.to_window(centre(space)));
            view.zoom_about(held, factor);
        }
    }
    if controls.just_pressed(&Control::Fit) {
        view.space = None;
    }
}

/// Glides to whoever is acting or must decide, if they are out of sight.
fn follow(
    mut cues: MessageReader<Cue>,
    prompt: Option<Res<Prompt>>,
    (time, settings): (Res<Time>, Res<Settings>),
    mut view: ResMut<BoardView>,
    mut awake: ResMut<Awake>,
) {
    let acting =
        cues.read().filter_map(|cue| Some(cue.battle.unit(cue.event.unit()?).space)).last();
    let deciding = prompt
        .filter(|prompt| prompt.is_changed())
        .and_then(|prompt| Some(prompt.battle.unit(prompt.battle.decision()?.unit()?).space));
    if let Some(point) = deciding
        .or(acting)
        .map(centre)
        .filter(|&point| !view.visible().inflate(-0.45 * SPACE).contains(point))
    {
        view.goal = Some(point);
    }
    if let Some(goal) = view.goal.map(|goal| view.within_bounds(goal)) {
        match settings.reduced_motion {
            true => view.focus = goal,
            false => view.focus.smooth_nudge(&goal, 10.0, time.delta_secs()),
        }
        view.goal = (view.focus.distance(goal) > 1.0).then_some(goal);
        awake.stay();
    }
}

/// The seconds of shaking that are left.
#[derive(Resource, Default)]
struct CameraShake(f32);

fn shake(
    mut cues: MessageReader<Cue>,
    (time, settings): (Res<Time>, Res<Settings>),
    mut shake: ResMut<CameraShake>,
    mut awake: ResMut<Awake>,
) {
    let is_loud = |cue: &&Cue| matches!(cue.event, Event::Fired { .. } | Event::Exploded { .. });
    if cues.read().filter(is_loud).count() > 0 && !settings.reduced_motion {
        shake.0 = SHAKE.1;
    } else if shake.0 > 0.0 {
        shake.0 = (shake.0 - time.delta_secs()).max(0.0);
        awake.stay();
    }
}

fn aim_camera(
    shake: Res<CameraShake>,
    view: Res<BoardView>,
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
) {
    let scale = Vec2::splat(view.zoom().recip()).extend(1.0);
    let jolt = (Vec2::from_angle(70.0 * shake.0) * SHAKE.0 * shake.0 / SHAKE.1).round();
    camera.set_if_neq(
        Transform::from_translation(view.to_world(window.size() / 2.0 + jolt).extend(0.0))
            .with_scale(scale),
    );
}
