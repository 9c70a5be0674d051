//! Installing a pack that is dropped on the window.

use bevy::{prelude::*, window::FileDragAndDrop};

use super::{UserFolders, library::first_fault, notice::Notice};
use crate::{
    level::pack::{Manifest, Pack, is_a_pack},
    text::say,
    ui::{FrameSystems, pacing::Awake},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>()
        .add_message::<PackInstalled>()
        .add_systems(Update, install.in_set(FrameSystems::Listen));
}

#[derive(Message)]
pub(super) struct PackInstalled;

pub(super) fn credit(pack: &Manifest) -> String {
    say!("pack-credit", name = pack.name, version = pack.version, author = pack.author)
}

fn install(
    mut drops: MessageReader<FileDragAndDrop>,
    home: Res<UserFolders>,
    mut installed: MessageWriter<PackInstalled>,
    mut notices: MessageWriter<Notice>,
    mut awake: ResMut<Awake>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: file, .. } = drop else { continue };
        notices.write(match &home.levels {
            _ if !is_a_pack(file) => Notice::Warning(say!("pack-not-one", file = file.display())),
            None => Notice::Warning(say!("pack-no-folder")),
            Some(levels) => match Pack::install(file, levels) {
                Ok((pack, _)) => {
                    installed.write(PackInstalled);
                    Notice::AllClear(say!("pack-installed", pack = credit(&pack.manifest)))
                }
                Err(problems) => Notice::Warning(first_fault(file, &problems)),
            },
        });
        awake.stay();
    }
}
