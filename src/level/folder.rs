//! The user's own folder of levels, with the folders and packs in it.

use std::path::{Path, PathBuf};

use super::{
    FileKind, Neighbours, Problems, Source,
    pack::{Manifest, Pack, is_a_pack},
};
use crate::platform::{files, folders};

/// A level or a campaign for a menu to offer, or else a file that cannot be read.
#[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window has menus"))]
pub(crate) struct Offered {
    /// For one in a pack, the pack stands for its folder.
    pub path: PathBuf,
    pub source: Result<Source, Problems>,
    pub pack: Option<Manifest>,
}

/// `None` if the user has no home folder.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    folders::data().map(|data| data.join("levels"))
}

/// `levels`, and the folders and packs within it. An unzipped folder is often one too deep, so those
/// count too.
fn shelves(levels: &Path) -> Vec<PathBuf> {
    let is_shown = |path: &PathBuf| {
        path.file_name()
            .is_some_and(|it| !it.as_encoded_bytes().starts_with(b".") && it != "__MACOSX")
            && (files::is_folder(path) || is_a_pack(path))
    };
    let within = |folder: &PathBuf| files::list(folder).filter(is_shown);
    let near: Vec<_> = within(&levels.to_owned()).collect();
    let mut all = [vec![levels.to_owned()], near.iter().flat_map(within).collect(), near].concat();
    all.sort();
    all
}

/// Every file of one kind. A folder or a pack that has a campaign does not offer its levels singly.
#[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window has menus"))]
pub(crate) fn offered_in(levels: &Path, wanted: FileKind) -> Vec<Offered> {
    let on_shelf = |shelf: PathBuf| {
        let (neighbours, pack) =
            match (!files::is_folder(&shelf) && is_a_pack(&shelf)).then(|| Pack::open(&shelf)) {
                None => (Neighbours::Folder(shelf.clone()), None),
                Some(Ok(pack)) => (pack.contents(), Some(pack.manifest)),
                Some(Err(problems)) => {
                    return vec![Offered { path: shelf, source: Err(problems), pack: None }];
                }
            };
        let all = neighbours.sources();
        let is_a_campaigns = shelf != levels && all.iter().any(|it| it.1 == FileKind::Campaign);
        let is_wanted = |kind| kind == wanted && !(is_a_campaigns && kind == FileKind::Level);
        let offer = |(name, _, source): (String, _, _)| Offered {
            path: shelf.join(name),
            source,
            pack: pack.clone(),
        };
        all.into_iter().filter(|it| is_wanted(it.1)).map(offer).collect()
    };
    shelves(levels).into_iter().flat_map(on_shelf).collect()
}

/// `PACK/FILE` is a file in a pack. The pack alone means its first campaign, or else its first level.
pub(super) fn find_in_a_pack(path: &Path) -> Option<Result<Source, Problems>> {
    let pack = path.ancestors().take(2).find(|it| is_a_pack(it) && files::is_file(it))?;
    let find = |contents: Neighbours| {
        let name = match path.file_name().filter(|_| pack != path).map(|it| it.to_string_lossy()) {
            Some(name) => contents.ron_called(super::neighbours::ron_stem(&name).unwrap_or(&name)),
            None => contents.sources().into_iter().min_by_key(|it| it.1 as u8).map(|it| it.0),
        };
        let hint = format!("it has: {}", contents.names().join(", "));
        contents.source(&name.ok_or_else(|| {
            Problems::of_file(&path.to_string_lossy(), "the pack has no such file", &hint)
        })?)
    };
    Some(Pack::open(pack).and_then(|pack| find(pack.contents())))
}
