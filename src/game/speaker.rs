//! The audio device. Bevy's own output cannot tell that its device has gone, and then spins on the
//! dead stream, so the game opens the stream itself.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, cpal::StreamError, mixer::Mixer};

use crate::ui::pacing::Alarm;

/// How long after losing a device, or finding none, another is looked for.
const RETRY: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, connect);
}

/// It exists only while there is a device.
#[derive(Resource)]
pub(super) struct Speaker {
    stream: MixerDeviceSink,
    is_lost: Arc<AtomicBool>,
}

impl Speaker {
    fn open(wake: impl Fn() + Clone + Send + 'static) -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_lost);
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) && !flag.swap(true, Ordering::Relaxed)
            {
                wake();
            }
        };
        let device = DeviceSinkBuilder::from_default_device().ok()?;
        let mut stream = device.with_error_callback(on_error).open_sink_or_fallback().ok()?;
        stream.log_on_drop(false);
        Some(Self { stream, is_lost })
    }

    pub fn mixer(&self) -> &Mixer {
        self.stream.mixer()
    }
}

/// With no device at the start, none is looked for again, since ALSA complains of each try.
fn connect(
    speaker: Option<Res<Speaker>>,
    (time, alarm): (Res<Time<Real>>, Alarm),
    mut tries: Local<Tries>,
    mut commands: Commands,
) {
    if speaker.is_some_and(|speaker| speaker.is_lost.load(Ordering::Relaxed)) {
        commands.remove_resource::<Speaker>();
        *tries = Tries { left: 12, due: time.elapsed() + RETRY };
    } else if tries.left > 0 && time.elapsed() >= tries.due {
        *tries = Tries { left: tries.left - 1, due: time.elapsed() + RETRY };
        if let Some(speaker) = Speaker::open(alarm.waker()) {
            commands.insert_resource(speaker);
            tries.left = 0;
        }
    }
}

/// How many more times a device is looked for, and when next.
struct Tries {
    left: u8,
    due: Duration,
}

impl Default for Tries {
    fn default() -> Self {
        Self { left: 1, due: Duration::ZERO }
    }
}
