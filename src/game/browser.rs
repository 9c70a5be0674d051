//! What the game does only in a browser: it opens a link, and takes files from the page.

use std::{
    path::Path,
    sync::{Mutex, mpsc},
};

use bevy::prelude::*;

use super::{
    BattleSetup, Start,
    audio::Loop,
    dropped_files::{DroppedFile, LARGEST_MIB},
    notice::Notice,
    painting::{PaintLevel, PaintTiles},
    probe,
    replay::Watching,
    screens::{Go, Screen, stored_files},
    sharing::Share,
    thinking::{Advise, Decide, Review},
};
use crate::{
    ecs::CurrentRecord,
    link::{self, Linked},
    platform::browser::{
        jobs::{JobKind, kind},
        page,
    },
    record::Record,
    ui::{
        FrameSystems,
        pacing::{Alarm, FramePacer, has_drawn},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(stored_files::plugin)
        .add_systems(Startup, (listen_for_files, open_link))
        .add_systems(Update, (take_files.in_set(FrameSystems::Listen), show_links))
        .add_systems(Last, page::show_game.run_if(has_drawn.and_then(run_once)).before(FramePacer))
        .add_systems(OnEnter(Screen::Battle), page::show_game);
    if page::is_probed() {
        probe::report_to(app, |seen| {
            page::probe(seen);
            Ok(())
        });
    }
}

/// Every job that the game may start.
pub(crate) fn job_kinds() -> Vec<JobKind> {
    vec![
        kind::<Advise>(),
        kind::<Decide>(),
        kind::<Loop>(),
        kind::<PaintLevel>(),
        kind::<PaintTiles>(),
        kind::<Review>(),
    ]
}

fn open_link(mut go: MessageWriter<Go>, mut notices: MessageWriter<Notice>) {
    let Some(fragment) = page::take_link() else { return };
    let start = |linked| match linked {
        Linked::Level(level) => Start::Fresh(BattleSetup::usual(level)),
        Linked::Replay(save) => Start::Watch(save),
    };
    match link::open(&fragment).map(start) {
        Ok(start) => _ = go.write(Go::Begin(start)),
        Err(why) => _ = notices.write(Notice::Warning(why)),
    }
}

fn show_links(
    mut requests: MessageReader<Share>,
    (record, setup): (Option<Res<CurrentRecord>>, Res<BattleSetup>),
    watching: Option<Res<Watching>>,
    mut notices: MessageWriter<Notice>,
) {
    let fragment = |request: &Share| match request {
        Share::Level(level) => Some(link::to_level(level)),
        Share::Replay => {
            let mut record = Record::clone(record.as_ref()?);
            if watching.is_some() {
                record.seek(record.len());
            }
            Some(link::to_replay(&record, setup.bots))
        }
    };
    for fragment in requests.read().filter_map(fragment) {
        match fragment {
            Ok(fragment) => page::show_link(&fragment),
            Err(why) => _ = notices.write(Notice::Warning(why)),
        }
    }
}

#[derive(Resource)]
struct IncomingFiles(Mutex<mpsc::Receiver<DroppedFile>>);

fn listen_for_files(alarm: Alarm, mut commands: Commands) {
    let ((sender, files), wake) = (mpsc::channel(), alarm.waker());
    page::receive_files((LARGEST_MIB << 20) as usize, move |name, bytes| {
        let name = Path::new(&name).file_name().unwrap_or_default().into();
        _ = sender.send(DroppedFile { name, bytes });
        wake();
    });
    commands.insert_resource(IncomingFiles(files.into()));
}

fn take_files(mut incoming: ResMut<IncomingFiles>, mut dropped: MessageWriter<DroppedFile>) {
    dropped.write_batch(incoming.0.get_mut().into_iter().flat_map(|files| files.try_iter()));
}
