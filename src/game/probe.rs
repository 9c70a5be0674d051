//! What the window is showing, written to the file that `RAMROD_PROBE` names, so that a test can
//! aim real clicks and read the result. It only looks: it cannot give an order.
//!
//! That is too much work for a benchmark, so the file that `RAMROD_PULSE` names gains a byte a frame:
//! the milliseconds that the frame spent on working out what the pointer proposes.

use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
};

use bevy::{
    ecs::system::SystemParam, picking::hover::Hovered, platform::time::Instant, prelude::*,
    ui_widgets::ScrollbarThumb,
};
use serde_json::{Value, json};

use super::{
    BattleSetup,
    board::{BoardView, Pointing},
    orders::{Prompt, Propose},
    playback::Shown,
    screens::{Overlay, Screen},
};
use crate::{
    ecs::{Answered, CurrentRecord},
    notation,
    ui::{
        Focus, FrameSystems, WholeText, bounds,
        input::{Cursor, Device},
        pacing::{Awake, FramePacer},
    },
};

pub(super) fn plugin(app: &mut App) {
    if let Some(file) = std::env::var_os("RAMROD_PROBE").map(PathBuf::from) {
        report_to(app, move |seen| {
            // A reader must never see half a file.
            let draft = file.with_extension("part");
            fs::write(&draft, seen)?;
            Ok(fs::rename(draft, &file)?)
        });
    }
    if let Some(Ok(mut file)) = std::env::var_os("RAMROD_PULSE").map(File::create) {
        let start = |mut began: ResMut<PreviewBegan>| began.0 = Instant::now();
        let stop = move |began: Res<PreviewBegan>| {
            let took = u8::try_from(began.0.elapsed().as_millis()).unwrap_or(u8::MAX);
            _ = file.write_all(&[took]);
        };
        app.insert_resource(PreviewBegan(Instant::now())).add_systems(
            Update,
            (start.before(Propose), stop.after(Propose)).in_set(FrameSystems::Preview),
        );
    }
}

/// Gives `report` what is shown, as JSON, at the end of every frame.
pub(super) fn report_to(app: &mut App, report: impl Fn(&str) -> Result + Send + Sync + 'static) {
    let look = move |probe: Res<Probe>, sights: Sights| report(&look(&probe, sights).to_string());
    app.init_resource::<Probe>().add_systems(Last, (count, look).chain().after(FramePacer));
}

#[derive(Resource)]
struct PreviewBegan(Instant);

#[derive(Resource, Default)]
struct Probe {
    frame: u64,
    presses: usize,
    /// Each order so far, as it was carried out.
    orders: Vec<String>,
}

fn count(
    (keys, clicks): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>),
    mut answers: MessageReader<Answered>,
    setup: Res<BattleSetup>,
    mut probe: ResMut<Probe>,
) {
    probe.frame += 1;
    probe.presses += keys.get_just_pressed().len() + clicks.get_just_pressed().len();
    probe.orders.extend(answers.read().map(|Answered(answer)| match answer {
        Ok(order) => notation::write_order(&setup.level, order),
        Err(why) => why.to_string(),
    }));
}

#[derive(SystemParam)]
struct Sights<'w, 's> {
    cursor: Cursor<'w, 's>,
    screen: Res<'w, State<Screen>>,
    overlay: Option<Res<'w, State<Overlay>>>,
    shown: Option<Res<'w, Shown>>,
    prompt: Option<Res<'w, Prompt>>,
    view: Res<'w, BoardView>,
    awake: Res<'w, Awake>,
    device: Res<'w, Device>,
    focus: Focus<'w, 's>,
    pointing: Res<'w, Pointing>,
    buttons: Query<'w, 's, (&'static Name, &'static UiGlobalTransform), With<Hovered>>,
    thumbs:
        Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<ScrollbarThumb>>,
    record: Option<Res<'w, CurrentRecord>>,
    texts: Query<
        'w,
        's,
        (Entity, &'static InheritedVisibility, &'static ComputedNode, &'static UiGlobalTransform),
        With<Text>,
    >,
    words: WholeText<'w, 's>,
}

fn look(probe: &Probe, sights: Sights) -> Value {
    let buttons = sights
        .buttons
        .iter()
        .map(|(name, place)| (name.as_str(), json!(place.translation.to_array())));
    let shown = || sights.texts.iter().filter(|(_, visible, ..)| visible.get());
    let texts = shown().filter_map(|(label, ..)| sights.words.of(label));
    let starts =
        shown().map(|(_, _, node, place)| json!([bounds(node, place).min.x, place.translation.y]));
    let thumbs = sights.thumbs.iter().filter(|(node, _)| !node.is_empty());
    let thumbs = thumbs.map(|(_, place)| json!(place.translation.to_array()));
    let focus = sights.focus.button().and_then(|button| sights.buttons.get(button).ok());
    json!({
        "settled": sights.awake.has_settled(),
        "device": format!("{:?}", *sights.device),
        "focus": focus.map(|(name, _)| name.as_str()),
        "frame": probe.frame,
        "presses": probe.presses,
        "pointer": sights.cursor.physical().map(|pointer| pointer.to_array()),
        "pointing": sights.pointing.0.map(|space| space.to_string()),
        "screen": format!("{:?}", sights.screen.get()),
        "overlay": sights.overlay.map(|overlay| format!("{:?}", overlay.get())),
        "prompting": sights.prompt.is_some(),
        "board": {"corner": sights.view.to_window(Vec2::ZERO).to_array(), "space": sights.view.space()},
        "buttons": buttons.collect::<Value>(),
        "texts": texts.collect::<Value>(),
        "starts": starts.collect::<Value>(),
        "scrollbars": thumbs.collect::<Value>(),
        "orders": probe.orders,
        "place": sights.record.map(|record| record.place()),
        "state": sights.shown.map(|shown| notation::state(&shown)),
    })
}
