//! Carrying a battle over to its level as that has just been saved.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    BattleSetup, Start,
    notice::Notice,
    replay::Watching,
    screens::{Go, Screen},
};
use crate::{ecs::CurrentRecord, record::Save, rules::Level, text::say, ui::FrameSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Reread>().add_systems(Update, reload.in_set(FrameSystems::Order));
}

/// The setup's level as it now is, or what is wrong with its file.
#[derive(Message)]
pub(crate) struct Reread(pub Result<Arc<Level>, String>);

fn reload(
    mut news: MessageReader<Reread>,
    screen: Res<State<Screen>>,
    (record, watching): (Option<Res<CurrentRecord>>, Option<Res<Watching>>),
    mut setup: ResMut<BattleSetup>,
    mut notices: MessageWriter<Notice>,
    mut go: MessageWriter<Go>,
) {
    let in_play = record.filter(|_| *screen == Screen::Battle && watching.is_none());
    match (news.read().last(), in_play) {
        (Some(Reread(Err(fault))), Some(_)) => {
            notices.write(Notice::Warning(say!("reload-refused", fault = fault)));
        }
        (Some(Reread(Ok(level))), Some(_)) if level.is_played_as(&setup.level) => {
            notices.write(Notice::AllClear(say!("reload-mended")));
        }
        (Some(Reread(Ok(level))), Some(old)) => {
            let (record, lost) = old.carried_to(Arc::clone(level));
            notices.write(Notice::AllClear(say!("reload-done", lost = lost)));
            let save = Save { record, players: setup.bots, notice: None };
            go.write(Go::Begin(Start::Resume(Box::new(save), None)));
        }
        (Some(Reread(Ok(level))), None) if watching.is_none() => setup.level = Arc::clone(level),
        _ => {}
    }
}
